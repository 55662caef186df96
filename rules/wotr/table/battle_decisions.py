"""What a battle asks to be decided: each answer with what it leads to, and the one that is starred."""

from functools import lru_cache
from typing import Literal, NamedTuple

from redbook.rules.core.combat import Role
from redbook.rules.wotr.armies import losses
from redbook.rules.wotr.battle import aftermath, casualties, on_map
from redbook.rules.wotr.battle.round_replay import casualty_options, progress, standing
from redbook.rules.wotr.odds import battle_advice
from redbook.rules.wotr.odds.attrition import Pause, no_pause
from redbook.rules.wotr.odds.battle_advice import NEARLY
from redbook.rules.wotr.odds.battle_odds import Forecast, within_reach
from redbook.rules.wotr.state.armies import STACK
from redbook.rules.wotr.state.combat import Battle
from redbook.rules.wotr.state.hosts import Host
from redbook.rules.wotr.state.position import State
from redbook.rules.wotr.table import coming_battles


class Course(NamedTuple):
    intent: str  # empty where it needs no entry
    label: str
    role: Role  # whose choice it is
    then: Battle | None  # what is fought next: this battle, an assault, or nothing
    note: str = ""


class Decision(NamedTuple):
    """The first course is the one that a rule of thumb takes."""

    about: Literal["casualties", "siege", "field"]
    battle: Battle
    courses: tuple[Course, ...]


def _by_numbers(battle: Battle, role: Role) -> list[Course]:
    before, courses = standing(battle, role), []
    for army in casualty_options(progress(battle).halt):
        left, then = f"{army.regulars}/{army.elites}", coming_battles.onward(casualties.left_with(battle, army))
        courses.append(Course(f"left {left}", left, role, then, casualties.in_words(before, army)))
    return courses


def _by_nation(state: State, battle: Battle, role: Role) -> list[Course]:
    before, courses = on_map.engagement(state).now.of(role), []
    for host in on_map.casualty_choices(state, battle):
        short = coming_battles.lacks_regulars(state, battle, host if role == "attacker" else None)
        then = coming_battles.onward(casualties.left_with(battle, state.army(host)), short)
        label = f"{host.total.regulars}/{host.total.elites}"
        courses.append(Course(f"left {Host(host.troops)}", label, role, then, losses.in_words(before, host)))
    return courses


def _at_the_walls(state: State, battle: Battle) -> list[Course]:
    label = "Fight on" if battle.free_round else "Extend the siege"
    stop = "Stop" if battle.free_round else "Stop, keep the Elite"
    fight = Course("fight", label, "attacker", coming_battles.ahead(state, battle))
    cease = Course("cease", stop, "attacker", coming_battles.once_ceased(state, battle))
    return [fight] if battle.terms.landing else [fight, cease]


def _in_the_field(state: State, battle: Battle) -> list[Course]:
    now, courses = progress(battle), []
    if now.asks != "next":
        courses.append(Course("", "Stay in the field", "defender", battle))
    elif not now.withdrawn:
        courses.append(Course("fight", "Fight on", "attacker", coming_battles.ahead(state, battle)))
        if not battle.terms.landing:
            courses.append(Course("cease", "Back inside" if battle.kind == "sortie" else "Cease", "attacker", None))
    if now.asks == "next" and not aftermath.cornered(state, battle):
        courses.append(Course("retreat", "Retreat", "defender", None))
    if assault := coming_battles.once_inside(state, battle):
        courses.append(Course("inside", "Go inside", "defender", assault, "and meet one assault"))
    return courses


def decision(state: State, battle: Battle) -> Decision | None:
    now = progress(battle)
    if now.asks == "left":
        courses = _by_nation(state, battle, now.role) if state.engaged else _by_numbers(battle, now.role)
        return Decision("casualties", battle, tuple(courses))
    if battle.kind == "siege":
        between = now.asks == "next" and not now.withdrawn
        return Decision("siege", battle, tuple(_at_the_walls(state, battle))) if between else None
    courses = _in_the_field(state, battle)
    return Decision("field", battle, tuple(courses)) if len(courses) > 1 else None


def _best_casualties(asked: Decision, pause: Pause) -> Course:
    role = asked.courses[0].role
    battles = dict.fromkeys(course.then for course in asked.courses if course.then)
    chances = {then: battle_advice.chance(then, role, pause) for then in battles}
    best = battle_advice.best_of(chances, lambda then: battle_advice.next_siege(then, role, pause))
    return next(course for course in asked.courses if course.then == best)


def _better_to_stop(asked: Decision, pause: Pause) -> bool:
    """Only where the attack is all but hopeless; in a siege, the next attack must also gain by it."""
    fight, cease = asked.courses[:2]
    if not fight.then or battle_advice.chance(fight.then, "attacker", pause) >= NEARLY:
        return False
    if not cease.then:
        return True
    return battle_advice.chance(cease.then, "attacker", pause) > Forecast(fight.then, pause).worth(2).real


def starred(asked: Decision, pause: Pause = no_pause) -> Course | None:
    """Whether a defender stays, goes inside or retreats rests on more than this battle, and gets no star."""
    first, second, *_ = *asked.courses, None
    if asked.about != "casualties" and first.intent != "fight":
        return None
    if not second or not within_reach(asked.battle, STACK):
        return first
    if asked.about == "casualties":
        return _best_casualties(asked, pause)
    return second if second.intent == "cease" and _better_to_stop(asked, pause) else first


_remembered = lru_cache(maxsize=16)(starred)


def usual_answer(state: State, battle: Battle) -> str:
    """What Enter takes. It is worked out on the key if need be, so that Enter means the same however soon it comes."""
    asked = decision(state, battle)
    course = asked and (_remembered(asked) if state.odds else asked.courses[0])
    return course.intent if course else ""
