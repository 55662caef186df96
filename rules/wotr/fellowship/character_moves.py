"""Characters leaving the Fellowship, arriving and falling."""

from typing import Annotated

from msgspec.structs import replace

from redbook.rules.core.arguments import Choice, Given, Name
from redbook.rules.core.commands import ASKED, command
from redbook.rules.core.objections import Invalid
from redbook.rules.core.play import Play
from redbook.rules.core.words import count
from redbook.rules.wotr.content.characters import CAST, CHARACTERS, COMPANIONS, HOBBITS, level
from redbook.rules.wotr.content.nations import NATIONS, SIDES
from redbook.rules.wotr.content.regions import MAP, REGIONS, distances, to_mordor
from redbook.rules.wotr.fellowship import paths, ring_bearers
from redbook.rules.wotr.state.hosts import Host
from redbook.rules.wotr.state.manoeuvres import Placing
from redbook.rules.wotr.state.position import Damage, Hunting, Means, State
from redbook.rules.wotr.turn.objections import insist
from redbook.rules.wotr.turn.phases import reach
from redbook.rules.wotr.turn.politics import rouse


def relocate(play: Play[State], names: tuple[str, ...], to: str | None) -> None:
    """Puts Characters in one of `companions`, `in_play` and `eliminated`, or in none."""
    for place in ("companions", "in_play", "eliminated"):
        there = set(getattr(play.state, place)) - set(names)
        play.change(**{place: CHARACTERS.ordered(there | set(names) if place == to else there)})


def replace_former(play: Play[State], name: str) -> None:
    """Aragorn takes Strider's place, and the White the Grey's."""
    former = CAST[name].replaces
    if former and former not in play.state.eliminated:
        relocate(play, (former,), None)


def _depart(play: Play[State], names: tuple[str, ...], to: str) -> None:
    relocate(play, names, to)
    ring_bearers.settle(play)


def _taken_alive(state: State, name: str) -> bool:
    return name in HOBBITS and name in state.companions and not state.in_mordor


def _refuges(state: State, given: Given) -> list[Choice]:
    return in_range(state, (given["name"],)) if _taken_alive(state, given.get("name", "")) else []


Refuge = Annotated[str | None, Name(REGIONS, _refuges), "A Hobbit lives: where does he go?", ASKED]


def fall(play: Play[State], name: str, to: str | None = None) -> None:
    state = play.state
    if _taken_alive(state, name):
        play.tell(f"{CHARACTERS[name]} is lost to the Fellowship, but lives{f', in {REGIONS[to]}' if to else ''}.")
        if not to and not state.board.followed:
            play.remind(f"Place him up to {count(state.progress + 1, 'region')} from {REGIONS[state.region]}.")
        _depart(play, (name,), "in_play")
        walk_off(play, (name,), to)
        return
    if to:
        raise Invalid(f"Only a Hobbit lost from the Fellowship goes anywhere. {CHARACTERS[name]} is eliminated.")
    play.tell(f"{CHARACTERS[name]} is eliminated.")
    _depart(play, (name,), "eliminated")
    if CAST[name].brings_die:
        play.tell(f"The {SIDES[CAST[name].side]} will have one action die fewer from next turn.")


def _activated(state: State, names: tuple[str, ...], region: str) -> str | None:
    nation = MAP[region].nation
    able = any(nation in CAST[name].activates for name in names)
    return nation if able and state.is_haven(region) and nation not in state.active else None


def settle_in(play: Play[State], names: tuple[str, ...], region: str) -> None:
    """They end a move there, which may activate its nation."""
    play.change(board=play.state.board.plus(region, Host({}, names)))
    if nation := _activated(play.state, names, region):
        rouse(play, nation, surely=True)


def settle(play: Play[State]) -> None:
    """Only a Character in play has a place."""
    board = play.state.board
    if gone := [name for name in board.characters if name not in play.state.in_play]:
        play.change(board=board.without(*gone))


def destination(state: State, names: tuple[str, ...], region: str, note: str = "") -> Choice:
    nation = _activated(state, names, region)
    return Choice(region, REGIONS[region], ", ".join(filter(None, [note, nation and f"activates {NATIONS[nation]}"])))


def in_fellowship(state: State, given: Given) -> list[Choice]:
    notes = {name: f"Level {level(name)}" + (", Guide" if name == state.guide else "") for name in state.companions}
    return [Choice(name, COMPANIONS[name], note) for name, note in notes.items()]


def require_companion(state: State, name: str) -> None:
    if name not in state.companions:
        raise Invalid(f"{COMPANIONS[name]} is not in the Fellowship, which has {COMPANIONS.listed(state.companions)}.")


def in_range(state: State, names: tuple[str, ...]) -> list[Choice]:
    """Of Companions who leave the Fellowship."""
    far = {} if state.in_mordor else paths.walkable(state, state.region, paths.leaving_range(state, names))
    regions = sorted(far, key=lambda region: (not _activated(state, names, region), -far[region], to_mordor(region)))
    return [destination(state, names, region, f"{far[region]} away") for region in regions]


def walk_off(play: Play[State], names: tuple[str, ...], to: str | None) -> None:
    """Places Companions who have just left the Fellowship. A table that follows the board is asked, if need be."""
    state, steps = play.state, paths.leaving_range(play.state, names)
    if not to:
        if state.board.followed:
            play.push(Placing(names, "leaves"))
        return
    ring_bearers.require_in_reach(play, to, steps, f"Progress and Level give {steps}")
    rule = paths.obstacle(state, names, state.region, to, steps) if distances(state.region)[to] <= steps else None
    insist(play, not rule, rule or "")
    settle_in(play, names, to)


@command("Companions leave the Fellowship. A Hobbit Guide who leaves during a Hunt takes 1 off the damage.")
def separate(
    play: Play[State],
    *names: Annotated[str, Name(COMPANIONS, in_fellowship), "Who leaves?"],
    to: Annotated[
        str | None, Name(REGIONS, lambda s, given: in_range(s, given.get("names", ()))), "Where to?", ASKED
    ] = None,
) -> None:
    state, names = play.state, COMPANIONS.ordered(names)
    for name in names:
        require_companion(state, name)
    reach(play)
    who, alone = COMPANIONS.listed(names), len(names) == 1
    if state.in_mordor:
        play.tell(f"Nobody separates in Mordor: {who} {'is' if alone else 'are'} eliminated.")
        _depart(play, names, "eliminated")
    else:
        play.tell(f"{who} {'leaves' if alone else 'leave'} the Fellowship{f' for {REGIONS[to]}' if to else ''}.")
        _depart(play, names, "in_play")
    step = state.hunt_step
    if isinstance(step, Damage) and step.draw.source != "bane" and state.guide in HOBBITS and state.guide in names:
        # When both go, the second is Guide as soon as the first has left.
        soften(play, sum(name in HOBBITS for name in names), "hobbit")
    if not state.in_mordor:
        walk_off(play, names, to)


def soften(play: Play[State], by: int, means: Means) -> None:
    """Takes something off the damage that is being asked about."""
    # A Hobbit's place may be being asked for above the Hunt.
    hunting = next(frame for frame in reversed(play.state.stack) if isinstance(frame, Hunting))
    step, *later = hunting.steps
    assert isinstance(step, Damage)
    left = max(0, step.damage - by)
    softened = replace(hunting, steps=(Damage(step.draw, step.tile, left, (*step.used, means)), *later))
    play.change(stack=tuple(softened if frame is hunting else frame for frame in play.state.stack))
    play.tell(f"{left} damage is left." if left else "No damage is left.")


def _living(state: State, given: Given) -> list[Choice]:
    return [Choice(name, CHARACTERS[name], "on the map") for name in state.in_play] + in_fellowship(state, given)


@command("Eliminate a Character.")
def kill(
    play: Play[State], name: Annotated[str, Name(CHARACTERS, _living), "Who is eliminated?"], *, to: Refuge = None
) -> None:
    living = play.state.in_play + play.state.companions
    if name not in living:
        raise Invalid(f"{CHARACTERS[name]} is not in play. These are: {CHARACTERS.listed(living)}.")
    fall(play, name, to)
