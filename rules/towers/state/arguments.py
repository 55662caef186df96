"""How commands name the players."""

import re
from typing import Annotated, Any, NamedTuple

from redbook.rules.core.arguments import Choice, Given, Kind, Name
from redbook.rules.core.limits import shown
from redbook.rules.core.names import Names
from redbook.rules.core.objections import Invalid
from redbook.rules.towers.state.position import MOST, State, player_names


def seated(state: State) -> Names:
    if not state.players:
        raise Invalid("Nobody is seated yet. Name the players first, as in: players Ann Bob")
    return player_names(state)


class _Player(Name):
    def __init__(self) -> None:
        super().__init__(player_names)
        self.hint = "a player"

    def read(self, word: str, state: Any, given: Given) -> str:
        return seated(state).find(word)


class Claim(NamedTuple):
    name: str
    strength: int = 1


class Claimant(Kind):
    """A player, or NAME:N. A name may hold a colon itself, so a whole name comes first."""

    def __init__(self) -> None:
        super().__init__("a player, or NAME:N with the followers' strength")

    def read(self, word: str, state: Any, given: Given) -> Claim:
        names = seated(state)
        name, colon, strength = word.rpartition(":")
        if not colon or names.exactly(word):
            return Claim(names.find(word))
        if re.fullmatch("[0-9]{1,9}", strength) and int(strength) <= MOST:
            return Claim(names.find(name), int(strength))
        if names.exactly(name):
            raise Invalid(f"{shown(strength)} is not a strength from 0 to {MOST}.")
        return Claim(names.find(word))

    def everything(self, state: Any, given: Given) -> list[Choice]:
        return [Choice(name, name) for name in player_names(state)]


def spell_claim(state: State, name: str, strength: int) -> str:
    """A word that reads back as this claim, even where another player is called `Ann:2`."""
    figure = str(strength)
    while player_names(state).exactly(f"{name}:{figure}"):
        figure = f"0{figure}"
    return name if strength == 1 else f"{name}:{figure}"


class Owners(Claimant):
    """Players with commas between them. The longest run that spells a name is one name."""

    def __init__(self) -> None:
        Kind.__init__(self, "a player, or several with commas")

    def read(self, word: str, state: Any, given: Given) -> Any:
        names, parts, found = seated(state), word.split(","), []
        while parts:
            run = next((n for n in range(len(parts), 1, -1) if names.exactly(",".join(parts[:n]))), 1)
            found.append(names.find(",".join(parts[:run])))
            parts = parts[run:]
        return tuple(found)


PLAYER = _Player()
Who = Annotated[str, PLAYER, "Which player?"]
