"""A battle's odds and advice for one seat: what is compared, with its labels, figures and star."""

from typing import NamedTuple

from redbook.rules.core.combat import ROLES, Role
from redbook.rules.core.seats import Sight
from redbook.rules.core.words import count, percent
from redbook.rules.wotr.battle.amendments import amendable
from redbook.rules.wotr.battle.round_replay import progress, standing
from redbook.rules.wotr.battle.stepper import fought
from redbook.rules.wotr.odds import battle_advice
from redbook.rules.wotr.odds.attrition import Pause, no_pause
from redbook.rules.wotr.odds.battle_advice import ATTACKS, USUAL_BESIEGER, USUAL_GARRISON, Outlook, average
from redbook.rules.wotr.odds.battle_odds import Forecast, within_reach
from redbook.rules.wotr.state.combat import Battle
from redbook.rules.wotr.state.position import State
from redbook.rules.wotr.table import battle_decisions, card_counsel, coming_battles
from redbook.rules.wotr.table.battle_decisions import Course, Decision
from redbook.rules.wotr.table.card_counsel import AIMS, Holding
from redbook.rules.wotr.table.comparisons import NO_FIGURE, Comparison, Row

GROUND = {
    "field": "In the open: both sides hit on 5+.",
    "city": "A City: the attacker needs 6 in the first round, then 5+.",
    "fortification": "A Fortification: the attacker needs 6 in the first round, then 5+.",
    "stronghold": "Before a Stronghold: the defender may go inside before any round.",
    "siege": "A siege: the attacker needs 6, and an Elite buys another round.",
    "sortie": "A sortie: both sides hit on 5+, and the attacker can't advance.",
    "relief": "A relief: the garrison stays out of it.",
}
IN_BRIEF = "if no more cards are played and nobody retreats"
ASSUMED = (
    "Exact, given the cards and dice entered so far. No more cards are played, nobody ceases or retreats, and "
    "Regulars to replace Elites never run out. After this round armies reduce Elites first, but a besieger takes "
    "its best losses and extends while it can. Between attacks on a Stronghold, neither army is reinforced. "
    "A card is valued at its best choice. Its units are what it adds to your lead at the end, with an Elite as two."
)


class Stakes(NamedTuple):
    """All that a battle's odds are worked out from."""

    battle: Battle  # between rounds, the next one; once it is over, the next assault
    inside: Battle | None = None  # the first assault, if the defender went inside now
    decision: Decision | None = None
    advised: tuple[Role, ...] = ()


class Prospect(NamedTuple):
    battle: Battle | None
    odds: bool
    amendable: bool  # a forgotten card can still be entered
    stakes: Stakes | None  # None: odds are hidden, there is nothing to fight, or the armies are too large
    hands: tuple[Holding, ...]  # until a die of the round is rolled


class Counsel(NamedTuple):
    outlook: Outlook
    result: Comparison
    stronghold: Comparison | None
    decision: Comparison | None


def stakes(state: State, advised: tuple[Role, ...] = ()) -> Stakes | None:
    if not (battle := state.battle) or not state.odds or not within_reach(battle):
        return None
    if battle.result:
        assault = coming_battles.after_battle(state, battle)
        return Stakes(assault) if assault and within_reach(assault) else None
    asked = battle_decisions.decision(state, battle) if advised else None
    return Stakes(coming_battles.ahead(state, battle), coming_battles.once_inside(state, battle), asked, advised)


def _advised(sight: Sight[State]) -> tuple[Role, ...]:
    battle = fought(sight.state)
    return tuple(role for role in ROLES if battle and sight.advised(battle.side_of(role)))


def hands(sight: Sight[State]) -> tuple[Holding, ...]:
    """Of the roles that this seat is advised on."""
    battle = fought(sight.state)
    return tuple(filter(None, (card_counsel.holding(sight, battle, role) for role in ROLES))) if battle else ()


def prospect(sight: Sight[State]) -> Prospect:
    state, battle = sight.state, sight.state.battle
    held = hands(sight) if battle and not battle.result and progress(battle).untouched else ()
    return Prospect(battle, state.odds, bool(amendable(state)), stakes(state, _advised(sight)), held)


def attack_chances(battles: tuple[Battle, ...], pause: Pause = no_pause) -> tuple[float, ...]:
    return tuple(battle_advice.chance(battle, "attacker", pause) for battle in battles)


def _result(battle: Battle, outlook: Outlook) -> Comparison:
    won, held, both, retreated = outlook.result
    if retreated:
        return Comparison("The battle", (), (), "The defender gets away without a fight.")
    ends = [
        ("Attacker wins", won, battle.side_of("attacker")),
        ("Defender holds", held, battle.side_of("defender")),
        ("Both destroyed", both, ""),
    ]
    rows = tuple(Row(label, (percent(chance),), chance, side=side) for label, chance, side in ends)
    return Comparison("The battle", ("chance",), rows, IN_BRIEF)


def _stronghold(title: str, taken: tuple[float, ...]) -> Comparison:
    rows = [Row(f"in {count(n, 'attack')}", (percent(each),), each) for n, each in zip(ATTACKS, taken, strict=True)]
    return Comparison(title, ("chance",), tuple(rows))


def _afterwards(battle: Battle, role: Role) -> tuple[str, str]:
    """The heading of the figure that looks past this battle, and what it means."""
    if battle_advice.siege_goes_on(battle):
        return "in two", f"in two: the chance to {AIMS[role]} over this attack and the next"
    if battle_advice.will_besiege(battle, role):
        return "next siege", f"next siege: that army's chance to storm a garrison of {USUAL_GARRISON}"
    return "next siege", f"next siege: that army's chance to hold a Stronghold against {USUAL_BESIEGER}"


def footnote(view: Prospect) -> str:
    """What most needs saying of the figures that are shown."""
    if not view.battle or view.battle.result or not view.stakes:
        return ""
    now = progress(view.battle)
    return _afterwards(view.battle, now.role)[1] if now.asks == "left" and now.role in view.stakes.advised else IN_BRIEF


def _casualties(asked: Decision, star: Course | None, pause: Pause) -> Comparison:
    battle, role = asked.battle, asked.courses[0].role
    # Ways that differ only in their nations have the same odds, and the first of them stands for all.
    courses = {course.then: course for course in reversed(asked.courses) if course.then}
    figures = {
        course: (battle_advice.chance(then, role, pause), battle_advice.next_siege(then, role, pause))
        for then, course in reversed(courses.items())
    }
    order = sorted(figures, key=lambda course: (course != star, [-round(each, 9) for each in figures[course]]))
    rows = [
        Row(each.label, (percent(now, 1), percent(later, 1)), now, each.intent, each == star, each.note, side)
        for each in order
        for (now, later), side in [(figures[each], battle.side_of(role))]
    ]
    column, note = _afterwards(battle, role)
    return Comparison("What is left", (AIMS[role], column), tuple(rows), note)


def _siege_row(course: Course, pause: Pause) -> Row:
    taken = battle_advice.taken_within(course.then, pause) if course.then else (0.0,) * len(ATTACKS)
    taken = taken if course.intent == "fight" else (0.0, *taken[:-1])
    return Row(course.label, tuple(map(percent, taken)), taken[0])


def _field_row(battle: Battle, course: Course, pause: Pause) -> Row:
    if not course.then:
        return Row(course.label, (NO_FIGURE, NO_FIGURE, ":".join(str(standing(battle, r).units) for r in ROLES)))
    forecast = Forecast(course.then, pause)
    won, held, *_ = forecast.result
    left = ":".join(f"{average(forecast.survivors(role)):.1f}" for role in ROLES)
    return Row(course.label, (percent(won), percent(held), left), won, note=course.note)


def compared(asked: Decision, advised: tuple[Role, ...], pause: Pause = no_pause) -> Comparison | None:
    """None where the choice is not this seat's. To fight on is compared for both, though the attacker enters it."""
    if not any(course.role in advised for course in asked.courses):
        return None
    battle = asked.battle
    star = battle_decisions.starred(asked, pause) if asked.courses[0].role in advised else None
    if asked.about == "casualties":
        return _casualties(asked, star, pause)
    rows = []
    for course in asked.courses:
        own = course.role in advised
        if own or course.then:
            row = _siege_row(course, pause) if asked.about == "siege" else _field_row(battle, course, pause)
            intent, side = course.intent if own else "", battle.side_of(course.role)
            rows.append(row._replace(intent=intent, starred=course == star, side=side))
    if asked.about == "siege":
        return Comparison("Taken within attacks", tuple(map(str, ATTACKS)), tuple(rows))
    note = "the attacker wins, the defender holds, and the units that each keeps"
    return Comparison("What now", ("wins", "holds", "units"), tuple(rows), note)


def counsel(at_stake: Stakes, pause: Pause = no_pause) -> Counsel:
    battle, inside, asked, advised = at_stake
    outlook = battle_advice.outlook(battle, pause)
    walls = _stronghold("Stronghold taken", outlook.taken) if outlook.taken else None
    if inside:
        walls = _stronghold("Taken, once inside", battle_advice.taken_within(inside, pause))
    for role in advised if battle.kind != "siege" else ():
        battle_advice.next_siege(battle, role, pause)  # so that the key that enters a roll finds it worked out
    return Counsel(outlook, _result(battle, outlook), walls, compared(asked, advised, pause) if asked else None)


def advice(view: Prospect, pause: Pause = no_pause) -> tuple[Comparison, ...]:
    """Everything for the seat, the pressing choice first."""
    if not view.battle or not view.stakes:
        return ()
    found = counsel(view.stakes, pause)
    if view.battle.result:
        return tuple(filter(None, [found.stronghold]))
    cards = [card_counsel.valued(hand, pause).comparison for hand in view.hands]
    return tuple(filter(None, [found.decision, found.result, found.stronghold, *cards]))
