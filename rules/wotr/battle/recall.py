"""What the app remembers of the armies, as defaults for a table that doesn't follow the board."""

from msgspec.structs import replace

from redbook.rules.core.combat import ROLES
from redbook.rules.core.play import Play
from redbook.rules.wotr.armies.placing import remembered
from redbook.rules.wotr.battle.round_replay import standing
from redbook.rules.wotr.content.nations import enemy_of
from redbook.rules.wotr.content.regions import MAP
from redbook.rules.wotr.state.armies import Army, joined
from redbook.rules.wotr.state.combat import Battle
from redbook.rules.wotr.state.hosts import Host
from redbook.rules.wotr.state.manoeuvres import Survivors
from redbook.rules.wotr.state.position import State


def note(play: Play[State], *left: Survivors) -> None:
    state = play.state
    if state.calculator or state.board.followed:
        return
    replaced = [(each.region, each.side) for each in left]
    play.change(survivors=(*(each for each in state.survivors if (each.region, each.side) not in replaced), *left))
    for each in left:
        names = tuple(name for name in each.army.characters if name in state.in_play)
        board = play.state.board
        play.change(board=board.plus(each.region, Host({}, names)) if each.stands else board.without(*names))


def note_battle(play: Play[State], battle: Battle) -> None:
    if battle.region:
        stands = {"attacker": battle.kind in ("siege", "sortie"), "defender": battle.result != "retreated"}
        note(play, *(Survivors(battle.region, battle.side_of(r), standing(battle, r), stands[r]) for r in ROLES))


def _standing_in(state: State, regions: tuple[str, ...], side: str) -> list[Army]:
    board, told = remembered(state), {s.region: s.army for s in state.survivors if s.side == side and s.stands}
    armies = []
    for region in regions:
        host = board.host(region, side)
        # Survivors were typed whole; only the Characters may have come or gone since.
        army = joined(told[region].joined_by(()), Army(characters=host.characters)) if region in told else None
        led = state.army(host).isengard or (told[region].isengard if region in told else 0)
        armies.append(joined(army, Army(isengard=led)) if army else state.army(host))
    return armies


def likely_defender(state: State, region: str, side: str) -> Army:
    """Of an attack by that side."""
    return _standing_in(state, (region,), enemy_of(side))[0]


def likely_attacker(state: State, region: str, side: str) -> Army:
    """The side's last survivors there or beside it, or else its strongest army that the app knows of beside it."""
    near = (region, *MAP[region].borders)
    latest = next((s for s in reversed(state.survivors) if s.side == side and s.region in near and s.army.units), None)
    if latest:
        return _standing_in(state, (latest.region,), side)[0] if latest.stands else latest.army
    further = tuple(dict.fromkeys(beyond for each in near for beyond in MAP[each].borders))
    strongest = (
        max(_standing_in(state, each, side), key=lambda army: army.hits_to_destroy) for each in (near, further)
    )
    army = next((army for army in strongest if army.units), Army())
    # Saruman never leaves Orthanc.
    return army if "orthanc" in near else replace(army, characters=tuple(n for n in army.characters if n != "saruman"))
