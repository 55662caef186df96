"""Beginning a battle: where it is fought, of what kind, and what it does to politics."""

from typing import Annotated, Any, get_args

from redbook.rules.core.arguments import Choice, Given, Name, Number, Several
from redbook.rules.core.commands import ASKED, command
from redbook.rules.core.names import Names
from redbook.rules.core.objections import Invalid
from redbook.rules.core.play import Play
from redbook.rules.wotr.battle import card_play
from redbook.rules.wotr.battle.sieges import Besieged, siege_at
from redbook.rules.wotr.content.nations import NATIONS, SIDES, enemy_of, side_of
from redbook.rules.wotr.content.regions import MAP, REGIONS
from redbook.rules.wotr.state.armies import ARMY, GARRISON, JOINERS, STACK, Army, joined
from redbook.rules.wotr.state.combat import Battle, Force, Kind, check
from redbook.rules.wotr.state.position import Fighting, Siege, State
from redbook.rules.wotr.turn.phases import reach
from redbook.rules.wotr.turn.politics import provoke
from redbook.rules.wotr.turn.settlements import describe

KINDS = Names("kind of battle", {kind: kind.title() for kind in get_args(Kind)})
PLACES = Names("region or kind of battle", {**KINDS, **REGIONS}, aliases={"shire": "the-shire", "town": "field"})


def _places(state: State, given: Given) -> list[Choice]:
    regions = sorted(REGIONS, key=lambda region: (-MAP[region].points, not MAP[region].holds))
    return [Choice(*kind) for kind in KINDS.items()] + [Choice(r, REGIONS[r], describe(r)) for r in regions]


def _usual_kind(state: State, region: str, side: str) -> str:
    if siege := state.siege_of(region):
        return "siege" if side == siege.side else "sortie"
    holds = MAP[region].holds or "field"
    # Only those who hold a Stronghold can go inside it.
    return "field" if holds == "town" or (holds == "stronghold" and state.holder(region) == side) else holds


Defenders = Annotated[tuple[str, ...] | None, Several(NATIONS), "Nations attacked, if not the region's"]


@command("Begin a battle.", starts=True)
def battle(
    play: Play[State],
    attacker: Annotated[Army, ARMY, "The attacking army"],
    defender: Annotated[Army, ARMY, "The defending army"],
    place: Annotated[str, Name(PLACES, _places), "A region, or just a kind of battle"],
    *,
    side: Annotated[Any, Name(SIDES), "Who attacks, if not the Shadow"] = None,
    with_: Annotated[tuple[str, ...], Several(JOINERS, card_play.on_the_map), "Characters, on either side"] = (),
    kind: Annotated[Any, Name(KINDS), "The kind, if not the region's"] = None,
    defenders: Defenders = None,
    nazgul: Annotated[int | None, Number(0, 20), "Nazgûl Leadership, if not all the Shadow's"] = None,
) -> None:
    region = place if place in REGIONS else None
    if not side:
        siege = play.state.siege_of(region)
        side = enemy_of(siege.side) if siege and kind in ("sortie", "relief") else "shadow"
    kind = kind or (_usual_kind(play.state, region, side) if region else place)
    leadership = (attacker if side == "shadow" else defender).leadership
    if nazgul is not None and nazgul > leadership:
        raise Invalid("Nazgûl Leadership is part of the Shadow army's Leadership, so it can't be more.")
    others = 0 if nazgul is None else leadership - nazgul
    check(fight := Battle(kind, side, Force(attacker), Force(defender), region, other_leadership=others))
    fight = card_play.with_joiners(fight, card_play.joiners(fight) + with_) if with_ else fight
    _begin(play, fight, defenders)


def _begin(play: Play[State], battle: Battle, defenders: tuple[str, ...] | None) -> None:
    attacker, defender = battle.attacker.army, battle.defender.army
    if not attacker.units or not defender.units:
        raise Invalid("Each army needs a Regular or an Elite. An undefended settlement is simply captured.")
    play.require(max(attacker.units, defender.units) <= STACK, f"A region holds {STACK} units at most.")
    garrison = {"siege": defender, "sortie": attacker}.get(battle.kind, Army())
    play.require(garrison.units <= GARRISON, f"A besieged Stronghold holds {GARRISON} units at most.")
    if own := [nation for nation in defenders or () if side_of(nation) == battle.side]:
        raise Invalid(f"The {SIDES[battle.side]} can't attack {NATIONS.listed(own)}. Did you mean the other side?")
    card_play.require_on_the_map(play, card_play.joiners(battle))
    reach(play)
    play.change(battle=battle)
    play.push(Fighting())
    play.tell(f"{title(battle)}: {SIDES[battle.side]} {attacker} attacks {defender}.")
    card_play.greet_rider(play)
    if play.state.calculator:
        return
    if defenders is None and battle.region:
        nation = MAP[battle.region].nation
        defenders = (nation,) if nation and side_of(nation) != battle.side else ()
        if not defenders and any(play.state.steps[n] for n in NATIONS if side_of(n) != battle.side):
            play.remind("If a nation not At War defends here, enter that it was attacked.")
    for nation in defenders or ():
        provoke(play, nation)


def title(battle: Battle) -> str:
    if not battle.region:
        return {"siege": "Siege", "sortie": "Sortie", "relief": "Relief"}.get(
            battle.kind, f"{KINDS[battle.kind]} battle"
        )
    opening = {"siege": "Assault on", "sortie": "Sortie from", "relief": "Relief of"}.get(battle.kind, "Battle of")
    return f"{opening} {REGIONS[battle.region]}"


def assault_on(siege: Siege) -> Battle:
    forces = Force(siege.besieger), Force(siege.garrison)
    return Battle("siege", siege.side, *forces, siege.region, other_leadership=siege.other_leadership or 0)


def _against_besieger(siege: Siege, kind: Kind, army: Army) -> Battle:
    # A Shadow army that comes from outside is not the one whose Leadership the siege remembers.
    others = (siege.other_leadership or 0) if siege.side == "shadow" or kind == "sortie" else 0
    return Battle(kind, enemy_of(siege.side), Force(army), Force(siege.besieger), siege.region, other_leadership=others)


@command("Attack a besieged Stronghold, with the armies as they were left.", starts=True)
def assault(play: Play[State], region: Besieged = "", *, defenders: Defenders = None) -> None:
    _begin(play, assault_on(siege_at(play.state, region)), defenders)


@command("The garrison attacks its besiegers.", starts=True)
def sortie(
    play: Play[State],
    region: Besieged = "",
    *,
    army: Annotated[Army | None, ARMY, "Who goes out, if not all", ASKED] = None,
    defenders: Defenders = None,
) -> None:
    siege = siege_at(play.state, region)
    army = army or siege.garrison
    rearguard = joined(siege.garrison, army, -1)
    play.require(joined(army, rearguard) == siege.garrison, f"The garrison is only {siege.garrison}.")
    play.require(rearguard.units or rearguard == Army(), "A rearguard needs at least one unit.")
    _begin(play, _against_besieger(siege, "sortie", army), defenders)
    play.change_in("battle", rearguard=rearguard)


@command("An army from outside attacks the besiegers. The garrison stays out of it.", starts=True)
def relieve(
    play: Play[State],
    army: Annotated[Army, ARMY, "The relieving army"],
    region: Besieged = "",
    *,
    defenders: Defenders = None,
) -> None:
    siege = siege_at(play.state, region)
    _begin(play, _against_besieger(siege, "relief", army), defenders)
