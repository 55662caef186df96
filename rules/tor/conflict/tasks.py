"""Skill rolls in a fight: combat tasks, Objective Focus, complications and advantages."""

from typing import Annotated, NamedTuple, cast

from redbook.rules.core.arguments import Choice, Given, Name, Number
from redbook.rules.core.commands import ASKED, command
from redbook.rules.core.names import Names
from redbook.rules.core.objections import Invalid
from redbook.rules.core.play import Play
from redbook.rules.core.words import count, listed
from redbook.rules.tor.conflict import abilities, boosts, tracker
from redbook.rules.tor.conflict.actions import require_action
from redbook.rules.tor.conflict.attacks import opponent
from redbook.rules.tor.content.skills import SKILLS
from redbook.rules.tor.field import engagement, modifiers, throws
from redbook.rules.tor.field.arguments import HERO, NEXT_ROUND, SKILL, Actor, HeroName, Hope
from redbook.rules.tor.field.throws import AIMS
from redbook.rules.tor.state.position import Aim, Modifier, State, Trial, retinue_names
from redbook.rules.tor.state.sheets import Hero


class Task(NamedTuple):
    needs: str  # a stance or a formation
    skills: tuple[str, ...]
    does: str


TASK = {
    "intimidate": Task("forward", ("awe",), "foes are Weary this round"),
    "rally": Task("open", ("enhearten",), "+1d on comrades' next attacks"),
    "protect": Task("defensive", ("athletics",), "the next attack on a comrade loses dice"),
    "prepare": Task("rearward", ("scan",), "more dice for the next shot"),
    "cut-a-path": Task("vanguard", ("battle", "athletics"), "displace enemies for this round"),
    "create-an-opening": Task("skirmish-line", ("battle", "scan"), "comrades ignore Parry once"),
    "hold-the-line": Task("shield-wall", ("battle", "awe"), "the wall takes comrades' attacks"),
    "cover-fire": Task("battery", ("battle", "hunting"), "more Rearward places next round"),
}
TASKS = Names("combat task", {name: AIMS[name] for name in TASK})
TACTICS = Names("tactic", {name: AIMS[name] for name in ("advantage", "complication", "remove")})


def open_to(state: State, hero: Hero) -> list[str]:
    return [name for name, task in TASK.items() if task.needs in (hero.stance, engagement.formation(state, hero))]


def _offered(state: State, given: Given) -> list[Choice]:
    names = open_to(state, state.hero(given["hero"])) if "hero" in given else TASK
    return [Choice(name, TASKS[name], TASK[name].does) for name in names]


def begin(play: Play[State], trial: Trial, hope: bool = False) -> None:
    play.push(trial)
    play.tell(f"{throws.title(play.state, trial)}.")
    if hope:
        boosts.boost(play, "hope")


def _require_main(play: Play[State], name: str) -> None:
    require_action(play, play.state.hero(name))
    play.require(not play.state.volleys, "Only attacks are made in the opening volleys.", NEXT_ROUND)


@command("Main action: the combat task of a hero's stance or formation.", starts=True)
def task(
    play: Play[State],
    hero: Actor,
    task: Annotated[str, Name(TASKS, _offered), "Which task?"],
    comrade: Annotated[str, HERO, "Who is protected?"] = "",
    *,
    skill: Annotated[str, SKILL, "The skill, if not the hero's best for it"] = "",
    hope: Hope = False,
) -> None:
    state, doer, (needs, skills, _) = play.state, play.state.hero(hero), TASK[task]
    _require_main(play, hero)
    place = (
        f"{needs.title()} stance" if needs in engagement.STANCES else f"a place in the {engagement.FORMATIONS[needs]}"
    )
    play.require(task in open_to(state, doer), f"{TASKS[task]} needs {place}.")
    play.require(not skill or skill in skills, f"{TASKS[task]} is a roll of {SKILLS.listed(skills, 'or')}.")
    if task == "protect":
        if not comrade:
            raise Invalid("Name the comrade to protect.")
        guarded = state.hero(comrade)
        close = comrade != hero and guarded.standing and guarded.stance != "rearward"
        play.require(close, "Protect Companion is for another hero in close combat.")
    other = opponent(state, doer).name if task in ("cut-a-path", "create-an-opening") else comrade
    best = max(skills, key=lambda name: (doer.skills.get(name, -1), name in doer.favoured))
    begin(play, Trial(hero, cast(Aim, task), skill or best, other), hope)


def _progress(state: State, given: Given) -> list[Choice]:
    ahead = sorted((each for each in state.standing if each.objective), key=lambda each: -each.objective)
    lower = [Choice(each.name, f"Lower {each.name}", f"now {each.objective}") for each in ahead]
    return [Choice("company", "Raise the Company's", f"now {state.company}"), *lower]


@command("Main action: Objective Focus. A skill roll moves a tracker; an engaged hero loses 2d.", starts=True)
def focus(
    play: Play[State],
    hero: Actor,
    skill: Annotated[str, SKILL, "With which skill?"],
    where: Annotated[str, Name(tracker.trackers, _progress), "Which tracker?", ASKED] = "company",
    *,
    hope: Hope = False,
) -> None:
    _require_main(play, hero)
    begin(play, Trial(hero, "focus", skill, tracker.tracker_of(play.state, where)), hope)


@command("Main action: a Battle roll to gain an advantage, or to impose or remove a complication.", starts=True)
def tactic(
    play: Play[State],
    hero: Actor,
    tactic: Annotated[str, Name(TACTICS), "To what end?"],
    *,
    dice: Annotated[int, Number(1, 2), "Is it worth 1d or 2d?"] = 1,
    hope: Hope = False,
) -> None:
    _require_main(play, hero)
    begin(play, Trial(hero, cast(Aim, tactic), "battle", size=dice), hope)


@command("Any skill roll, outside the actions of a round.", starts=True, after_end=True)
def roll(
    play: Play[State],
    hero: HeroName,
    skill: Annotated[str, SKILL, "Which skill?"],
    *,
    hope: Hope = False,
    aside: Annotated[bool, "It doesn't count towards the Council or Endeavour"] = False,
) -> None:
    begin(play, Trial(hero, "venture" if play.state.venture and not aside else "skill", skill), hope)


def candidates(state: State, trial: Trial) -> list[str]:
    """Who may gain by a task that has places to give."""
    hero = state.hero(trial.hero)
    left_out = (
        engagement.comrades(state, hero) if trial.aim == "hold-the-line" else [hero] if trial.aim in TACTICS else []
    )
    heroes = [each for each in engagement.in_order(state.fighters) if each not in left_out]
    return [each.name for each in sorted(heroes, key=lambda each: (each.ally, each.target != hero.target))]


def _give(play: Play[State], trial: Trial, names: list[str]) -> None:
    state, source = play.state, AIMS[trial.aim]
    names = [*dict.fromkeys([trial.hero, *names] if trial.aim in TACTICS else names)]
    for name in names:
        given = {
            "advantage": Modifier("Advantage", name, "attack", trial.size, uses=1),
            "complication": Modifier("Complication", name, "incoming", -trial.size, uses=1),
            "remove": Modifier("Complication removed", name, "unhindered", uses=1),
            "create-an-opening": Modifier(source, name, "opening", uses=1, against=trial.other),
        }.get(trial.aim, Modifier(source, name, "held", until=state.round))
        modifiers.grant(play, given)
    play.tell(f"{listed(names)}: {modifiers.describe(given, state.round)}." if names else "Nobody gains by it.")
    play.pop()


def _places(state: State, given: Given) -> list[Choice]:
    step = state.top
    return [Choice(name, name) for name in candidates(state, step)] if isinstance(step, Trial) else []


@command("The heroes who gain by a task.", answers="heroes")
def choose(play: Play[State], *heroes: Annotated[str, Name(HERO.names, _places), "Who gains by it?"]) -> None:
    trial = cast(Trial, play.state.stack[-1])
    play.require(len(set(heroes)) <= trial.places, f"It reaches {count(trial.places, 'hero', 'heroes')}.")
    allowed = candidates(play.state, trial)
    play.require(set(heroes) <= set(allowed), f"It can go to {listed(allowed, 'or')}.")
    _give(play, trial, [*heroes])


def _share(play: Play[State], trial: Trial, places: int) -> None:
    names = candidates(play.state, trial)
    if 0 < places < len(names):
        play.change_top(step="heroes", places=places)
    else:
        _give(play, trial, names[:places])


def succeeded(play: Play[State], trial: Trial, icons: int) -> None:
    state, source = play.state, AIMS[trial.aim]
    reach = len(engagement.comrades(state, state.hero(trial.hero))) + icons
    if trial.aim in (*TACTICS, "create-an-opening", "hold-the-line"):
        _share(play, trial, icons if trial.aim in TACTICS else reach)
        return
    play.pop()
    if trial.aim == "focus":
        tracker.gain(play, trial.other, 1 + icons)
        return
    stances = [*engagement.STANCES, None][: icons + 1 if icons < 2 else None]
    given = {
        "intimidate": [Modifier(source, name, "weary", 1 + icons, until=state.round) for name in retinue_names(state)],
        "rally": [Modifier(source, h.name, "attack", 1, uses=1) for h in state.fighters if h.stance in stances],
        "protect": [Modifier(source, trial.other, "incoming", -1 - icons, uses=1)],
        "prepare": [Modifier(source, trial.hero, "shot", 1 + icons, uses=1)],
        "cut-a-path": [Modifier(source, trial.other, "displaced", reach, until=state.round)],
        "cover-fire": [Modifier(source, "", "rearward", reach, until=state.round + 1)],
    }[trial.aim]
    for each in given:
        modifiers.grant(play, each)
    who = listed(each.who or "The Company" for each in given)
    play.tell(f"{who}: {modifiers.describe(given[0], state.round)}." if given else "Nobody gains by it.")
    if trial.aim == "intimidate":
        abilities.trigger(play, "intimidated")
