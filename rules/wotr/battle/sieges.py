"""Sieges, remembered between battles with their survivors."""

from typing import Annotated

from msgspec.structs import replace

from redbook.rules.core.arguments import Choice, Given, Name
from redbook.rules.core.combat import ROLES
from redbook.rules.core.commands import command
from redbook.rules.core.objections import Invalid
from redbook.rules.core.play import Play
from redbook.rules.wotr.armies import placing
from redbook.rules.wotr.armies.choosing import newcomers
from redbook.rules.wotr.battle import recall
from redbook.rules.wotr.battle.forces import FORCES, Forces, as_army, as_listed
from redbook.rules.wotr.battle.round_replay import standing
from redbook.rules.wotr.content.nations import SIDES, enemy_of, side_of
from redbook.rules.wotr.content.regions import REGIONS, STRONGHOLDS
from redbook.rules.wotr.state.armies import GARRISON, STACK, Army, joined
from redbook.rules.wotr.state.hosts import Troops
from redbook.rules.wotr.state.manoeuvres import Survivors
from redbook.rules.wotr.state.position import Siege, State
from redbook.rules.wotr.turn import table_cards


def _besieged(state: State, given: Given) -> list[Choice]:
    return [Choice(s.region or "", name(s), f"{s.besieger} against {s.garrison}") for s in state.besieged if s.region]


Besieged = Annotated[str, Name(STRONGHOLDS, _besieged), "Which Stronghold?"]


def name(siege: Siege) -> str:
    return REGIONS[siege.region] if siege.region else "the Stronghold"


def siege_at(state: State, region: str) -> Siege:
    """With no region: the siege that was given none, or else the only one."""
    sieges = state.besieged
    siege = state.siege_of(region or None) or (sieges[0] if len(sieges) == 1 and not region else None)
    if not siege:
        problem = f"{REGIONS[region]} is not under siege." if region else "Name a Stronghold under siege."
        raise Invalid(f"{problem} Besieged: {REGIONS.listed(s.region for s in sieges if s.region)}.")
    return siege


def keep(play: Play[State], siege: Siege) -> None:
    """Stores the siege, or drops it when either army is gone."""
    others = [other for other in play.state.sieges if other.region != siege.region]
    kept = [*others, siege] if siege.besieger.units and siege.garrison.units else others
    play.change(sieges=tuple(sorted(kept, key=lambda each: each.region or "")), last_round=None)
    if region := siege.region:
        besieger, garrison = (siege.side, siege.besieger), (enemy_of(siege.side), siege.garrison)
        recall.note(play, *(Survivors(region, side, army) for side, army in (besieger, garrison)))


def remember(play: Play[State], begun: bool) -> None:
    """Carries the battle that has just ended into its siege."""
    battle = play.state.battle
    assert battle
    if battle.region and battle.region not in STRONGHOLDS:
        return
    attacker, defender = (standing(battle, role) for role in ROLES)
    known = play.state.siege_of(battle.region)
    besieger = Army() if battle.result == "retreated" else defender
    region, others = battle.region, battle.other_leadership or None
    if begun or battle.kind == "siege":
        keep(play, Siege(battle.side, attacker, defender, region, others))
    elif battle.kind == "sortie":
        keep(play, Siege(enemy_of(battle.side), besieger, joined(attacker, battle.rearguard or Army()), region, others))
    elif battle.kind == "relief" and known:
        keep(play, replace(known, besieger=besieger))
    if known and battle.kind in ("sortie", "relief") and not besieger.units:
        play.tell(f"The siege of {name(known)} is lifted.")


def _stand(play: Play[State], region: str, side: str, typed: Forces) -> None:
    """The side has just these figures there."""
    figures, there = as_listed(typed), play.state.board.host(region, side)
    troops = newcomers(play.state, region, figures, side)
    if any(side_of(nation) != side for nation in troops):
        raise Invalid(f"The {SIDES[play.state.holder(region) or '']} hold {REGIONS[region]}. Name the besieger first.")
    placing.put(play, region, dict.fromkeys(there.troops, Troops()) | troops, figures.characters)


@command("Record a siege that began without the app.")
def besiege(
    play: Play[State],
    besieger: Annotated[Forces, FORCES, "The besieging army"],
    garrison: Annotated[Forces, FORCES, "The garrison"],
    region: Annotated[str, Name(STRONGHOLDS), "Which Stronghold?"],
) -> None:
    state, side = play.state, enemy_of(play.state.holder(region) or "")
    outside, inside = as_army(state, besieger), as_army(state, garrison)
    if not outside.units or not inside.units:
        raise Invalid("Each army needs a Regular or an Elite.")
    if state.board.followed:
        if state.stack:
            raise Invalid("Answer the open question before the map is corrected.")
        _stand(play, region, side, besieger)
        _stand(play, region, enemy_of(side), garrison)
        placing.require_lawful(play, region)
    else:
        play.require(inside.units <= GARRISON, f"A besieged Stronghold holds {GARRISON} units at most.")
        if outside.units > STACK:
            play.warn(f"A region holds {STACK} units at most, and the besiegers are {outside.units}.")
        keep(play, Siege(side, outside, inside, region))
    if closed := table_cards.closure(state, region, side):
        play.warn(closed)
    play.tell(f"{REGIONS[region]} is under siege: {outside} against {inside}.")


@command("The besiegers leave.")
def lift(play: Play[State], region: Besieged = "") -> None:
    siege = siege_at(play.state, region)
    if play.state.board.followed:
        raise Invalid(f"The siege of {name(siege)} is lifted when its besiegers `march` away.")
    play.change(sieges=tuple(other for other in play.state.sieges if other != siege), last_round=None)
    if siege.region:
        garrison = Survivors(siege.region, enemy_of(siege.side), siege.garrison)
        recall.note(play, garrison, Survivors(siege.region, siege.side, siege.besieger, stands=False))
    play.tell(f"The siege of {name(siege)} is lifted.")


def key(siege: Siege, part: str) -> str:
    return f"{part}.{siege.region}" if siege.region else part
