"""The one attacker: a battle between the armies on the map."""

from typing import Annotated, Any

from redbook.rules.core.arguments import Choice, Given, Name
from redbook.rules.core.commands import command
from redbook.rules.core.objections import Invalid, Remedy
from redbook.rules.core.play import Play
from redbook.rules.wotr.armies import marching
from redbook.rules.wotr.armies.choosing import Whose, army_in, part_of
from redbook.rules.wotr.battle import on_map
from redbook.rules.wotr.battle.opening import open_battle, usual_kind
from redbook.rules.wotr.content.effects import Attack
from redbook.rules.wotr.content.nations import NATIONS, acts, enemy_of
from redbook.rules.wotr.content.regions import MAP, REGIONS
from redbook.rules.wotr.fellowship.paths import shut_in
from redbook.rules.wotr.state.combat import Battle, Force
from redbook.rules.wotr.state.hosts import Host, Listed
from redbook.rules.wotr.state.position import State
from redbook.rules.wotr.turn import table_cards
from redbook.rules.wotr.turn.objections import require_board
from redbook.rules.wotr.turn.politics import provoke


def vanguard(state: State, whole: Host) -> Host:
    """All that may attack. Units not At War are the rearguard, and their Leaders with them."""
    peaceful = marching.at_peace(state, whole)
    return whole - peaceful if peaceful.units else whole


def targets(state: State, origin: str, side: str) -> list[str]:
    """The regions that the army can attack. Its own stands for an assault or a sortie."""
    if not vanguard(state, state.board.host(origin, side)).units:
        return []
    beside = () if shut_in(state, origin, side) else MAP[origin].borders
    found = [*([origin] if state.siege_of(origin) else []), *(r for r in beside if marching.blocked(state, r, side))]
    return [region for region in found if not table_cards.closure(state, region, side)]


def battle_of(state: State, origin: str, target: str, side: Any, host: Host | None = None) -> Battle:
    host = host or vanguard(state, state.board.host(origin, side))
    kind: Any = "relief" if origin != target and state.siege_of(target) else usual_kind(state, target, side)
    attacker, defender = state.army(host), state.army(state.board.host(target, enemy_of(side)))
    # By default Gandalf the White cancels the Nazgûl's Leadership wherever that gains more than it costs.
    shadow, free = (attacker, defender) if side == "shadow" else (defender, attacker)
    rider = "gandalf-white" in free.characters and (shadow.leadership > 1 or "witch-king" in shadow.characters)
    return Battle(kind, side, Force(attacker), Force(defender), target, white_rider=rider)


def attackers(state: State, origin: str, figures: Listed | None, side: str | None) -> Host:
    require_board(state)
    whole = army_in(state, origin, figures, side)
    if figures:
        return part_of(whole, figures, REGIONS[origin])
    return able if (able := vanguard(state, whole)).units else whole


def engage(play: Play[State], origin: str, target: str, host: Host, card: Attack | None = None) -> None:
    state, side = play.state, host.side
    defender = state.board.host(target, enemy_of(side))
    if not host.units:
        raise Invalid(f"An attack needs a Regular or an Elite, and this is only {host.in_words}.")
    if not defender.units:
        raise Invalid(f"{REGIONS[target]} has no enemy army. One that is undefended is entered by `march`.")
    if origin != target:
        if not marching.blocked(state, target, side):
            raise Invalid(f"The garrison of {REGIONS[target]} is attacked from within its region: march there first.")
        in_reach = target in MAP[origin].borders or (card and card.kind == "landing")
        play.require(in_reach, f"{REGIONS[target]} is not beside {REGIONS[origin]}.")
        play.require(
            not shut_in(state, origin, side), f"The garrison of {REGIONS[origin]} can attack only its besiegers."
        )
    if peaceful := marching.at_peace(state, host):
        nation = next(iter(peaceful.troops))
        near = state.steps[nation] == 1 and nation in state.active
        rule = f"{acts(nation, 'is', 'are')} not At War, so {peaceful.in_words} can't attack."
        play.require(False, rule, Remedy(f"Advance {NATIONS[nation]} first", f"advance {nation}") if near else None)
    rearguard = state.board.host(origin, side) - host
    play.require(rearguard.units or not rearguard, f"A rearguard needs a unit, and this is only {rearguard.in_words}.")
    engaged = on_map.engage(state, origin, target, host, defender)
    open_battle(play, battle_of(state, origin, target, side, host), engaged, card)
    if rearguard:
        play.tell(f"The rearguard: {rearguard.in_brief}.")
    for nation, troops in defender.troops.items():
        if troops.units:
            provoke(play, nation, target)


def _targets(state: State, given: Given) -> list[Choice]:
    if not state.board.sides_in(origin := given.get("origin", "")) or not state.board.followed:
        return []
    side = army_in(state, origin).side
    return [Choice(r, REGIONS[r], state.board.host(r, enemy_of(side)).in_brief) for r in targets(state, origin, side)]


@command("Attack with an army on the map. An attack on besiegers is a relief.", starts=True)
def attack(
    play: Play[State],
    origin: marching.Origin,
    target: Annotated[str, Name(REGIONS, _targets), "Attack where?"],
    figures: marching.Part = None,
    *,
    side: Whose = None,
) -> None:
    engage(play, origin, target, attackers(play.state, origin, figures, side))
