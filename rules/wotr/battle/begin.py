"""Beginning a battle from typed armies or a siege: where, of what kind, and what it does to politics."""

from typing import Annotated, Any

from redbook.rules.core.arguments import Choice, Given, Name, Number, Several
from redbook.rules.core.commands import ASKED, command
from redbook.rules.core.names import Names
from redbook.rules.core.objections import Invalid
from redbook.rules.core.play import Play
from redbook.rules.wotr.battle import attacking, card_play
from redbook.rules.wotr.battle.forces import FORCES, Forces, as_army, as_listed
from redbook.rules.wotr.battle.opening import KINDS, open_battle, usual_kind
from redbook.rules.wotr.battle.sieges import Besieged, siege_at
from redbook.rules.wotr.content.nations import NATIONS, SIDES, enemy_of, side_of
from redbook.rules.wotr.content.regions import MAP, REGIONS
from redbook.rules.wotr.state.armies import GARRISON, JOINERS, STACK, Army, joined
from redbook.rules.wotr.state.combat import Battle, Force, Kind, check
from redbook.rules.wotr.state.position import Siege, State
from redbook.rules.wotr.turn.objections import insist, require_board
from redbook.rules.wotr.turn.politics import provoke
from redbook.rules.wotr.turn.settlements import describe

PLACES = Names("region or kind of battle", {**KINDS, **REGIONS}, aliases={"shire": "the-shire", "town": "field"})


def _places(state: State, given: Given) -> list[Choice]:
    regions = sorted(REGIONS, key=lambda region: (-MAP[region].points, not MAP[region].holds))
    return [Choice(*kind) for kind in KINDS.items()] + [Choice(r, REGIONS[r], describe(r)) for r in regions]


Defenders = Annotated[tuple[str, ...] | None, Several(NATIONS), "Nations attacked, if not the region's"]


@command("Begin a battle.", starts=True)
def battle(
    play: Play[State],
    attacker: Annotated[Forces, FORCES, "The attacking army"],
    defender: Annotated[Forces, FORCES, "The defending army"],
    place: Annotated[str, Name(PLACES, _places), "A region, or just a kind of battle"],
    *,
    side: Annotated[Any, Name(SIDES), "Who attacks, if not the Shadow"] = None,
    with_: Annotated[tuple[str, ...], Several(JOINERS, card_play.on_the_map), "Characters, on either side"] = (),
    kind: Annotated[Any, Name(KINDS), "The kind, if not the region's"] = None,
    defenders: Defenders = None,
    nazgul: Annotated[int | None, Number(0, 20), "Nazgûl Leadership, if not all the Shadow's"] = None,
) -> None:
    attacker, defender = as_army(play.state, attacker), as_army(play.state, defender)
    region = place if place in REGIONS else None
    if not side:
        siege = play.state.siege_of(region)
        side = enemy_of(siege.side) if siege and kind in ("sortie", "relief") else "shadow"
    kind = kind or (usual_kind(play.state, region, side) if region else place)
    leadership = (attacker if side == "shadow" else defender).leadership
    if nazgul is not None and nazgul > leadership:
        raise Invalid("Nazgûl Leadership is part of the Shadow army's Leadership, so it can't be more.")
    others = 0 if nazgul is None else leadership - nazgul
    check(fight := Battle(kind, side, Force(attacker), Force(defender), region, other_leadership=others))
    fight = card_play.with_joiners(fight, card_play.joiners(fight) + with_) if with_ else fight
    _begin(play, fight, defenders)


def _begin(play: Play[State], battle: Battle, defenders: tuple[str, ...] | None) -> None:
    state, attacker, defender = play.state, battle.attacker.army, battle.defender.army
    play.require(not state.board.followed, "A battle takes its armies from the map: `attack FROM TO` begins one.")
    if not attacker.units or not defender.units:
        raise Invalid("Each army needs a Regular or an Elite. An undefended settlement is simply captured.")
    play.require(max(attacker.units, defender.units) <= STACK, f"A region holds {STACK} units at most.")
    garrison = {"siege": defender, "sortie": attacker}.get(battle.kind, Army())
    play.require(garrison.units <= GARRISON, f"A besieged Stronghold holds {GARRISON} units at most.")
    if own := [nation for nation in defenders or () if side_of(nation) == battle.side]:
        raise Invalid(f"The {SIDES[battle.side]} can't attack {NATIONS.listed(own)}. Did you mean the other side?")
    card_play.require_on_the_map(play, card_play.joiners(battle))
    open_battle(play, battle)
    if state.calculator:
        return
    warring = any(state.at_war(nation) for nation in NATIONS if side_of(nation) == battle.side)
    insist(play, warring, f"Only a nation At War attacks, and none of the {SIDES[battle.side]} is.")
    if defenders is None and battle.region:
        nation = MAP[battle.region].nation
        defenders = (nation,) if nation and side_of(nation) != battle.side else ()
        if not defenders and any(play.state.steps[n] for n in NATIONS if side_of(n) != battle.side):
            play.remind("If a nation not At War defends here, enter that it was attacked.")
    for nation in defenders or ():
        provoke(play, nation, battle.region)


def assault_on(siege: Siege) -> Battle:
    forces = Force(siege.besieger), Force(siege.garrison)
    return Battle("siege", siege.side, *forces, siege.region, other_leadership=siege.other_leadership or 0)


def _against_besieger(siege: Siege, kind: Kind, army: Army) -> Battle:
    # A Shadow army that comes from outside is not the one whose Leadership the siege remembers.
    others = (siege.other_leadership or 0) if siege.side == "shadow" or kind == "sortie" else 0
    return Battle(kind, enemy_of(siege.side), Force(army), Force(siege.besieger), siege.region, other_leadership=others)


def _within(play: Play[State], siege: Siege, side: str, army: Forces | None) -> None:
    region, figures = siege.region or "", None if army is None else as_listed(army)
    attacking.engage(play, region, region, attacking.attackers(play.state, region, figures, side))


@command("Attack a besieged Stronghold, with the armies as they were left.", starts=True)
def assault(
    play: Play[State],
    region: Besieged = "",
    *,
    army: Annotated[Forces | None, FORCES, "Who attacks, if not all, of an army on the map"] = None,
    defenders: Defenders = None,
) -> None:
    siege = siege_at(play.state, region)
    if army is not None:
        require_board(play.state)
    if play.state.board.followed:
        _within(play, siege, siege.side, army)
    else:
        _begin(play, assault_on(siege), defenders)


@command("The garrison attacks its besiegers.", starts=True)
def sortie(
    play: Play[State],
    region: Besieged = "",
    *,
    army: Annotated[Forces | None, FORCES, "Who goes out, if not all", ASKED] = None,
    defenders: Defenders = None,
) -> None:
    siege = siege_at(play.state, region)
    if play.state.board.followed:
        _within(play, siege, enemy_of(siege.side), army)
        return
    army = siege.garrison if army is None else as_army(play.state, army)
    rearguard = joined(siege.garrison, army, -1)
    play.require(joined(army, rearguard) == siege.garrison, f"The garrison is only {siege.garrison}.")
    play.require(rearguard.units or rearguard == Army(), "A rearguard needs at least one unit.")
    _begin(play, _against_besieger(siege, "sortie", army), defenders)
    play.change_in("battle", rearguard=rearguard)


@command("An army from outside attacks the besiegers. The garrison stays out of it.", starts=True)
def relieve(
    play: Play[State],
    army: Annotated[Forces, FORCES, "The relieving army"],
    region: Besieged = "",
    *,
    defenders: Defenders = None,
) -> None:
    siege = siege_at(play.state, region)
    _begin(play, _against_besieger(siege, "relief", as_army(play.state, army)), defenders)
