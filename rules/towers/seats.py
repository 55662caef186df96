"""Who plays, and how commands name them."""

import re
from collections.abc import Callable
from typing import Annotated, Any, NamedTuple

from msgspec.structs import replace

from redbook.rules.core.arguments import Choice, Given, Kind, Name, NewName, Parsed
from redbook.rules.core.commands import command
from redbook.rules.core.events import Began
from redbook.rules.core.limits import shown
from redbook.rules.core.names import Names, fold
from redbook.rules.core.objections import Invalid
from redbook.rules.core.play import Play
from redbook.rules.core.words import listed
from redbook.rules.towers.state import COLOURS, MOST, SEATS, Player, State, change_player, player_names

TOWER_PIECES = {1: 10, 2: 10, 3: 9, 4: 7, 5: 6, 6: 5}  # for each player, by the number of players


def seated(state: State) -> Names:
    if not state.players:
        raise Invalid("Nobody is seated yet. Name the players first, as in: players Ann Bob")
    return player_names(state)


class Seat(Name):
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


SEAT = Seat()
Who = Annotated[str, SEAT, "Which player?"]
_COLOURS = Parsed("colours with commas, in the players' order", lambda word: tuple(map(COLOURS.find, word.split(","))))


def _renamed(state: State, now: Callable[[str], str]) -> State:
    """With every mention of a player changed."""
    pad = []
    for number, entry in enumerate(state.pad, 1):
        points = {now(name): points for name, points in entry.points.items()}
        if len(points) < len(entry.points):
            raise Invalid(f"pad[{number}] would name one player twice.")
        pad.append(entry if points == entry.points else replace(entry, points=points))
    table = tuple(replace(p, name=now(p.name), prisoners=tuple(map(now, p.prisoners))) for p in state.players)
    return replace(state, players=table, pad=tuple(pad))


def respelled(state: State) -> State:
    """A hand edit may spell a player's name in another case, or without its accents."""
    names = player_names(state)
    return _renamed(state, lambda name: names.exactly(name) or name)


def check(state: State) -> None:
    names = [player.name for player in state.players]
    folded = [*map(fold, names)]
    for player in state.players:
        if not player.name:
            raise Invalid("Every player needs a name.")
        if folded.count(fold(player.name)) > 1:
            raise Invalid(f"Two players can't both be called {shown(player.name)}.")
        if sum(other.colour == player.colour for other in state.players) > 1:
            raise Invalid(f"Two players can't both be {player.colour}.")
        for owner in player.prisoners:
            if owner not in names:
                raise Invalid(f"{player.name} holds a prisoner of {shown(owner)}, who is not one of the players.")
    for number, entry in enumerate(state.pad, 1):
        for name in entry.points:
            if name not in names:
                raise Invalid(f"pad[{number}]: {shown(name)} is not one of the players. Use `rename` to change a name.")


def _has_played(state: State, player: Player) -> bool:
    held = player.map or player.prisoners or any(player.goods.values())
    captive = any(player.name in other.prisoners for other in state.players)
    return bool(held) or captive or any(player.name in entry.points and not entry.struck for entry in state.pad)


@command("Seat two to six players. Those already seated keep what they have.")
def players(
    play: Play[State], *names: NewName, colours: Annotated[tuple[str, ...], _COLOURS, "Their colours"] = ()
) -> None:
    state = play.state
    if len(names) > SEATS:
        raise Invalid(f"There are seats for {SEATS} players, not {len(names)}.")
    if colours and len(colours) != len(names):
        raise Invalid(f"Give one colour for each of the {len(names)} players, not {len(colours)}.")
    play.require(len(names) > 1, "The game is for two to six players.")
    known = [player_names(state).exactly(name) for name in names]
    for leaver in state.players:
        if leaver.name not in known and _has_played(state, leaver):
            raise Invalid(f"{leaver.name} is on the pad and can't leave the table. Use `rename` to change a name.")
    taken = [state.player(name).colour for name in known if name]
    free = (colour for colour in COLOURS if colour not in taken)
    dealt, dealt_before = TOWER_PIECES[len(names)], TOWER_PIECES.get(len(state.players), 0)
    table = []
    for seat, (name, old) in enumerate(zip(names, known, strict=True)):
        player = state.player(old) if old else Player(name, next(free), dealt_before)
        towers = min(MOST, max(0, player.towers + dealt - dealt_before))
        table.append(replace(player, towers=towers, colour=colours[seat] if colours else player.colour))
    # Only struck entries can still name a player who leaves.
    pad = tuple(replace(entry, points={n: p for n, p in entry.points.items() if n in known}) for entry in state.pad)
    play.change(players=tuple(table), pad=pad)
    as_typed = dict(zip(known, names, strict=True))
    play.state = _renamed(play.state, lambda name: as_typed.get(name, name))
    text = f"At the table: {listed(f'{player.name} ({player.colour})' for player in play.state.players)}."
    if state.players:
        play.tell(text)
    else:
        play.record(Began(text, "Play"))


@command("Change a player's name.", after_end=True)
def rename(play: Play[State], player: Who, name: Annotated[NewName, "The new name"]) -> None:
    if player_names(play.state).exactly(name) not in (None, player):
        raise Invalid(f"Two players can't both be called {shown(name)}.")
    play.state = _renamed(play.state, lambda each: name if each == player else each)
    play.tell(f"{player} is now called {name}.")


@command("Change a player's colour. Whoever has it gets the old one.", after_end=True)
def colour(play: Play[State], player: Who, colour: Annotated[str, Name(COLOURS), "Which colour?"]) -> None:
    old = play.state.player(player).colour
    play.tell(f"{player} plays {colour}.")
    for other in play.state.players:
        if other.colour == colour and other.name != player:
            change_player(play, other.name, colour=old)
            play.tell(f"{other.name} plays {old}.")
    change_player(play, player, colour=colour)
