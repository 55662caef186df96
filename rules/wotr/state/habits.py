"""How this table tends to play, for the odds of the journey."""

from typing import Annotated

from msgspec import Struct

from redbook.rules.core.schema import within


class Habits(Struct, frozen=True):
    allocates: Annotated[int, within(0, 7)] = 1  # a turn, before Mordor, as far as the rules allow
    in_mordor: Annotated[int, within(0, 7)] = 2
    rerolls: Annotated[int, within(0, 2)] = 1  # from the Nazgûl and armies that follow the Fellowship
    cards: Annotated[int, within(0, 10)] = 0  # Corruption in ten moves before Mordor, less what is healed
    war: Annotated[int, within(0, 50)] = 10  # the chance in 100 that a turn's delay loses the war; for the star
    pace: Annotated[int, within(1, 6)] = 2  # the Fellowship's most moves in a turn, before Mordor
