"""What each pane shows, as plain data."""

from typing import NamedTuple

from redbook.rules.core.seats import Sight
from redbook.rules.hott.content.armies import ARMIES, FACTIONS, PAIRS, ROLLERS, roller_of, seats, turn_of
from redbook.rules.hott.content.cast import CAST, ELEMENTS, HOBBITS, MAP, STRONGHOLDS
from redbook.rules.hott.muster import recruiting, reinforcements
from redbook.rules.hott.state.position import Allowance, State
from redbook.rules.hott.table import combat_views
from redbook.rules.hott.turn import duties, player_turns, spending
from redbook.rules.hott.war import endings, generals, ring, wars

ENEMIES = ("mordor", "saruman")  # every war has one of them in it
_FORCES = ("mordor", "allies", "saruman", "gondor", "rohan", "free-peoples", "companions")


class Dice(NamedTuple):
    roller: str
    recruits: Allowance | str  # its roll, or what stands in its place
    pips: int | None
    pips_left: int


class Turn(NamedTuple):
    player_turn: str
    whose: str
    phase: str
    dice: tuple[Dice, ...]
    duties: tuple[duties.Duty, ...]


def _dice(state: State, roller: str) -> Dice:
    plus = reinforcements.modifier(state, roller)
    waiting = "none" if reinforcements.barred(state, roller) else f"[ ] {plus:+}" if plus else "[ ]"
    recruits = state.reinforcements.get(roller, waiting) if roller in ROLLERS else ""
    return Dice(roller, recruits, reinforcements.pips_of(state, roller), spending.left(state, roller))


def turn(sight: Sight[State]) -> Turn:
    state = sight.state
    own = [name for name in reinforcements.pip_rollers(state) if turn_of(name) == state.player_turn]
    dice, due = tuple(_dice(state, name) for name in own), () if state.ending else tuple(duties.duties(state))
    return Turn(state.player_turn, player_turns.whose(state), state.phase, dice, due)


class Wars(NamedTuple):
    fought: tuple[tuple[str, str], ...]  # a faction, and one of the ENEMIES
    out: tuple[str, ...]


def fronts(sight: Sight[State]) -> Wars:
    fought = tuple((one, other) for one in FACTIONS for other in ENEMIES if wars.at_war(sight.state, one, other))
    return Wars(fought, ARMIES.ordered(sight.state.knocked_out))


class Hold(NamedTuple):
    name: str
    condition: str
    taken_by: str | None


def strongholds(sight: Sight[State]) -> tuple[Hold, ...]:
    return tuple(Hold(name, sight.state.strongholds[name], sight.state.taken_by.get(name)) for name in MAP)


class TheRing(NamedTuple):
    holder: str
    note: str
    sixes: int | None = None


def the_ring(sight: Sight[State]) -> TheRing:
    state, held = sight.state, sight.state.ring
    if held.with_denethor:
        return TheRing("Denethor, a hero", ring.SIXES[held.sixes] if held.sixes < 3 else "", held.sixes)
    if held.bearer:
        return TheRing(
            HOBBITS[held.bearer], state.status(held.bearer) if ring.bearer_gone(state) else "revealed; +1 at will"
        )
    if known := ring.known_bearer(state):
        return TheRing(HOBBITS[known], "your secret")
    return TheRing("Hobbits ?", "the bearer is secret") if held.chosen else TheRing("No bearer yet", "")


class Endings(NamedTuple):
    progress: dict[int, endings.Progress]
    sarumans: tuple[str, ...]  # the steps that he has the credit for


def progress(sight: Sight[State]) -> Endings:
    lords, citadels = endings.saruman_credit(sight.state)
    his = (*(ELEMENTS[name] for name in lords), *(STRONGHOLDS[name] for name in citadels))
    return Endings(endings.progress(sight.state), his)


class Piece(NamedTuple):
    name: str
    status: str
    leads: bool
    by: str | None


class Force(NamedTuple):
    name: str
    pieces: tuple[Piece, ...]
    notes: tuple[str, ...]


def _force(state: State, force: str) -> Force:
    armies = PAIRS.get(force, (force,))
    leaders = [generals.general_of(state, army) for army in armies]
    names = [name for name in CAST if CAST[name].army in armies]
    names = [name for name in leaders if name and name not in names] + names
    notes = [f"{ARMIES[army]} out" if force in PAIRS else "knocked out" for army in armies if army in state.knocked_out]
    notes += ["out of command" for army in armies if generals.out_of_command(state, army)]
    pieces = (Piece(name, state.status(name), name in leaders, state.destroyed_by.get(name)) for name in names)
    return Force(force, tuple(pieces), tuple(notes))


def forces(sight: Sight[State]) -> tuple[Force, ...]:
    return tuple(_force(sight.state, force) for force in _FORCES)


class Muster(NamedTuple):
    roller: str
    playing: bool
    modifiers: tuple[tuple[int, str], ...]
    restrictions: tuple[str, ...]
    points: tuple[int | None, ...]  # for each face of the die
    wares: tuple[tuple[str, str, str], ...]  # army, word and label of what its lists offer in this player turn


def _muster(state: State, roller: str) -> Muster:
    found = reinforcements.modifiers(state, roller)
    plus, wares = sum(amount for amount, _ in found), []
    for army in (army for army in ARMIES if roller_of(army) == roller and turn_of(army) == state.player_turn):
        listed = recruiting.wares(state, army)
        offered = [choice.word for choice in recruiting.on_offer(state, army) if listed[choice.word].entry]
        wares += [(army, word, f"{listed[word].label} {listed[word].cost} AP") for word in offered]
    points = tuple(state.tables.points(roller, face + plus) for face in range(1, 7))
    playing = turn_of(roller) == state.player_turn
    return Muster(
        roller, playing, tuple(found), tuple(reinforcements.restrictions(state, roller)), points, tuple(wares)
    )


def musters(sight: Sight[State]) -> tuple[Muster, ...]:
    return tuple(_muster(sight.state, roller) for roller in ROLLERS)


class Standing(NamedTuple):
    place: int
    player: str
    factions: tuple[tuple[str, endings.Place], ...]


class Result(NamedTuple):
    ending: int | None
    standings: tuple[Standing, ...] = ()


def places(sight: Sight[State]) -> Result:
    state = sight.state
    if not state.ending:
        return Result(None)
    ranked, own = endings.places(state, state.ending).items(), seats(state.players)
    standings = (
        Standing(place, endings.player(state, seat), tuple(each for each in ranked if each[0] in own[seat]))
        for seat, place in endings.player_places(state, state.ending).items()
    )
    return Result(state.ending, tuple(standings))


PANES = (turn, fronts, strongholds, the_ring, progress, forces, musters, places, *combat_views.PANES)
