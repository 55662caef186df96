"""Who plays, under which name and in which colour."""

from collections.abc import Callable
from typing import Annotated

from msgspec.structs import replace

from redbook.rules.core.arguments import Name, NewName, Parsed
from redbook.rules.core.commands import command
from redbook.rules.core.events import Began
from redbook.rules.core.limits import shown
from redbook.rules.core.names import fold
from redbook.rules.core.objections import Invalid
from redbook.rules.core.play import Play
from redbook.rules.core.words import listed
from redbook.rules.towers.content.box import COLOURS, SEATS, TOWER_PIECES
from redbook.rules.towers.state.arguments import Who
from redbook.rules.towers.state.position import MOST, Player, State, change_player, player_names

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
