"""The players' lists, chart and rulings, kept for later games. Those take them only by `recall`."""

from msgspec.structs import asdict

from redbook.rules.core.memory import Memory
from redbook.rules.hott.state.players_tables import Tables, carry_over
from redbook.rules.hott.state.position import State


class Kept(Tables, frozen=True, omit_defaults=True):
    """Written without empty parts, which would clash with ones that a player adds by hand."""


class KeptLists(Memory[State, Kept]):
    file = "hott-lists"
    kind = Kept

    def lesson(self, state: State) -> Tables:
        return state.tables

    def keep(self, kept: Kept, before: State, after: State) -> Kept:
        return Kept(**asdict(carry_over(kept, before.tables, after.tables)))
