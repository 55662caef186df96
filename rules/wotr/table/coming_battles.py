"""The battle that a choice leads to, just as the rules will begin it, so that its odds can be given beforehand."""

from msgspec.structs import replace

from redbook.rules.core.combat import ROLES
from redbook.rules.wotr.armies import losses
from redbook.rules.wotr.battle import aftermath, attacking
from redbook.rules.wotr.battle.begin import assault_on
from redbook.rules.wotr.battle.round_replay import next_round, progress, standing
from redbook.rules.wotr.battle.withdrawals import may_go_inside
from redbook.rules.wotr.odds.battle_advice import as_begun
from redbook.rules.wotr.odds.theatre import strongest_five
from redbook.rules.wotr.state.armies import GARRISON, cut_to
from redbook.rules.wotr.state.combat import Battle, destruction
from redbook.rules.wotr.state.hosts import Host
from redbook.rules.wotr.state.position import Siege, State


def _may_go_on(battle: Battle) -> bool:
    now, (attacker, defender) = progress(battle), (standing(battle, role) for role in ROLES)
    paid = battle.kind != "siege" or battle.free_round or attacker.elites > 0
    return now.asks == "next" and not now.withdrawn and paid and not destruction(attacker, defender)


def lacks_regulars(state: State, battle: Battle, left: Host | None = None) -> bool:
    """Whether another round would cost an Elite that no Regular can replace, once the besieger is `left` so."""
    if not state.engaged or battle.kind != "siege" or battle.free_round:
        return False
    now = state.engaged.now.attacker
    return not any(
        losses.spare_regulars(state.board, nation) + now.of(nation).regulars > troops.regulars
        for nation, troops in (now if left is None else left).troops.items()
        if troops.elites
    )


def onward(battle: Battle, short: bool = False) -> Battle:
    """Between two rounds, the next one; and otherwise the battle as it stands."""
    return next_round(battle, short) if _may_go_on(battle) else battle


def ahead(state: State, battle: Battle) -> Battle:
    return onward(battle, lacks_regulars(state, battle))


def assault_at(state: State, siege: Siege) -> Battle | None:
    if not state.board.followed or not siege.region:
        return as_begun(assault_on(siege))
    assault = attacking.battle_of(state, siege.region, siege.region, siege.side)
    return assault if assault.attacker.army.units else None


def after_battle(state: State, battle: Battle) -> Battle | None:
    """The next assault on the Stronghold that a battle has left under siege."""
    siege = state.siege_of(battle.region) if battle.kind in ("siege", "stronghold", "sortie", "relief") else None
    return assault_at(state, siege) if siege else None


def _as_they_stand(battle: Battle) -> Battle:
    besieger, defender = (standing(battle, role) for role in ROLES)
    siege = Siege(battle.side, besieger, cut_to(defender, GARRISON), battle.region, battle.other_leadership)
    return as_begun(assault_on(siege))


def once_ceased(state: State, battle: Battle) -> Battle | None:
    """The next assault, if the besieger stops now. On the map his rearguard can join in it."""
    return after_battle(state, battle) if state.engaged else _as_they_stand(battle)


def once_inside(state: State, battle: Battle) -> Battle | None:
    """The first assault, if the defender goes inside now with its strongest five and all who can advance do."""
    if not may_go_inside(battle):
        return None
    if not (engaged := state.engaged):
        return _as_they_stand(battle)
    followers, defender = aftermath.followers(state), engaged.now.defender
    board = state.board.minus(engaged.origin, followers).plus(engaged.region, followers)
    return after_battle(replace(state, board=board.minus(engaged.region, defender - strongest_five(defender))), battle)
