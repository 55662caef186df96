"""A battle between armies on the map: its losses are taken off the board as they fall."""

from msgspec.structs import replace

from redbook.rules.core.combat import ROLES, Role
from redbook.rules.core.objections import Invalid
from redbook.rules.core.play import Play
from redbook.rules.core.words import count, listed
from redbook.rules.wotr.armies import losses
from redbook.rules.wotr.armies.choosing import apportioned
from redbook.rules.wotr.battle.round_replay import casualty_options, progress, standing
from redbook.rules.wotr.content.nations import NATIONS
from redbook.rules.wotr.state.combat import Battle
from redbook.rules.wotr.state.hosts import Host, Listed, Troops, host_of
from redbook.rules.wotr.state.manoeuvres import Engagement, Hosts
from redbook.rules.wotr.state.position import State


def engagement(state: State) -> Engagement:
    assert state.engaged
    return state.engaged


def book(play: Play[State], role: Role, host: Host) -> None:
    """That army now has just these figures in the battle."""
    engaged = engagement(play.state)
    if host == engaged.now.of(role):
        return
    now, board = replace(engaged.now, **{role: host}), replace(play.state.board, casualties=engaged.casualties)
    for each in ROLES:
        region, began = engaged.place(each), engaged.began.of(each)
        board = board.minus(region, Host(engaged.now.of(each).troops)).plus(region, Host(began.troops))
        board = losses.booked(board, region, began, now.of(each))
    play.change(board=board, engaged=replace(engaged, now=now))


def follow_battle(play: Play[State]) -> None:
    """Whatever changed the armies' numbers, the map follows."""
    if not (engaged := play.state.engaged) or not (battle := play.state.battle):
        return
    for role in ROLES:
        began = engaged.began.of(role)
        nation = losses.main_nation(began) or ""
        book(play, role, losses.fitted(engaged.now.of(role), standing(battle, role), began, nation))


def settle(play: Play[State]) -> None:
    if play.state.battle and not play.state.battle.result:
        follow_battle(play)


def casualty_choices(state: State, battle: Battle) -> list[Host]:
    """By rule of thumb, best first. Where that ties, Isengard keeps its Elites and no nation is wiped out."""
    now = progress(battle)
    ranks = [(army.regulars, army.elites) for army in casualty_options(now.halt)]

    def rank(host: Host) -> tuple[int, ...]:
        numbers = host.total.counts[:2]
        place = ranks.index(numbers) if numbers in ranks else len(ranks)
        return place, -host.units, -state.army(host).isengard, -sum(bool(each.units) for each in host.troops.values())

    return sorted(losses.after_taking(state.board, engagement(state).now.of(now.role), now.wounds), key=rank)


def survivors(state: State, role: Role, figures: Listed) -> Host:
    """Those that are named, with the army's Characters, and with its Leaders unless they were counted."""
    before = engagement(state).now.of(role)
    after = Host(apportioned(figures, before).troops, before.characters) + figures.unsaid_leaders(before)
    for nation, troops in after.troops.items():
        had = before.of(nation)
        if troops.units > had.units or troops.elites > had.elites or troops.leaders > had.leaders:
            raise Invalid(f"The {role} had {NATIONS[nation]} {had}, and casualties can't make that {troops}.")
        if troops.regulars - had.regulars > (spare := losses.spare_regulars(state.board, nation)):
            raise Invalid(f"{NATIONS[nation]} has {count(spare, 'Regular')} to replace Elites, so any more are lost.")
    return after if after.units else Host()


def chosen_survivors(play: Play[State], battle: Battle, figures: Listed) -> Host:
    state, now = play.state, progress(battle)
    before, choices = engagement(state).now.of(now.role), casualty_choices(state, battle)
    bare = None if figures.named else figures.unnamed
    fitting = [host for host in choices if bare is not None and host.total.counts[:2] == bare.counts[:2]]
    if len(fitting) > 1:
        raise Invalid(f"Say whose figures are left: {listed((str(Host(host.troops)) for host in fitting[:4]), 'or')}.")
    if fitting and bare is not None and (not figures.leaders_given or bare.leaders == fitting[0].total.leaders):
        return fitting[0]
    after = survivors(state, now.role, figures)
    if after and (dropped := host_of({n: Troops(leaders=t.leaders) for n, t in (before - after).troops.items()})):
        raise Invalid(f"Hits fall on units, so {dropped.in_words} must be among what is left.")
    legal = listed((str(Host(host.troops)) for host in choices[:6]), "or")
    play.require(after in choices, f"After {count(now.wounds, 'hit')}, {before.in_brief} can be left as {legal}.")
    return after


def elite_givers(state: State) -> list[str]:
    """The besieger's nations that can give up an Elite: first those that have a Regular for it, and Isengard last."""
    host = engagement(state).now.attacker
    nations = [nation for nation, troops in host.troops.items() if troops.elites]
    return sorted(nations, key=lambda nation: (not losses.spare_regulars(state.board, nation), nation == "isengard"))


def begin_round(play: Play[State], giver: str | None, short: bool) -> None:
    """`giver` is the nation whose Elite pays for another round of a siege."""
    if giver:
        host = engagement(play.state).now.attacker - host_of({giver: Troops(0, 1)})
        book(play, "attacker", host if short else host + host_of({giver: Troops(1)}))
    state, now = play.state, engagement(play.state).now
    play.change_in("engaged", began=now, casualties=state.board.casualties)
    battle = state.battle
    assert battle
    for role in ROLES:
        battle = battle.with_force(
            role, army=replace(battle.force(role).army, isengard=state.army(now.of(role)).isengard)
        )
    play.change(battle=battle)


def engage(state: State, origin: str, region: str, attacker: Host, defender: Host) -> Engagement:
    hosts = Hosts(attacker, defender)
    return Engagement(origin, region, hosts, hosts, state.board.casualties)
