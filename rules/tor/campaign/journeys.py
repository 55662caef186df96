"""Journeys: roles, marching tests, events, Fatigue and days."""

from typing import Annotated, Any, cast

from msgspec.structs import replace

from redbook.rules.core.arguments import Name, Number
from redbook.rules.core.commands import command
from redbook.rules.core.events import Began
from redbook.rules.core.names import Names
from redbook.rules.core.objections import Invalid
from redbook.rules.core.play import Play
from redbook.rules.core.words import count, listed
from redbook.rules.tor.campaign import calendar
from redbook.rules.tor.conflict import boosts, harm, shadow
from redbook.rules.tor.content import lore
from redbook.rules.tor.content.rolls import RUNE, Reading
from redbook.rules.tor.field.arguments import HERO, HeroName
from redbook.rules.tor.state.campaign import Journey, Peril
from redbook.rules.tor.state.position import LOREMASTER, Extra, State, Trial, change_hero
from redbook.rules.tor.state.sheets import Hero

LANDS = Names("land", {"border": "Border lands", "wild": "Wild lands", "dark": "Dark lands"})
GROUND = Names("ground", {"road": "road", "hard": "hard terrain"})
_SEASONS = Names("season", {name: name.title() for name in ("spring", "summer", "autumn", "winter")})
_PACES = Names("pace", {"foot": "On foot", "mounted": "All mounted", "forced": "A forced march"})


def holders(state: State, role: str) -> list[Hero]:
    """The best at it first."""
    found = [hero for hero in state.present if role in hero.roles]
    return sorted(found, key=lambda hero: -hero.skills.get(lore.ROLE_SKILL[role], 0))


def unfilled(state: State) -> list[str]:
    return [role for role in lore.ROLES if not holders(state, role)]


@command("Give a hero a journey role. A new Guide relieves the old.", after_end=True)
def role(
    play: Play[State],
    hero: HeroName,
    role: Annotated[str, Name(lore.ROLES), "Which role?"],
    *,
    off: Annotated[bool, "The hero gives it up"] = False,
) -> None:
    for each in play.state.heroes:
        if each.name == hero or (role == "guide" and not off):
            others = tuple(held for held in each.roles if held != role)
            change_hero(play, each.name, roles=(*others, role) if each.name == hero and not off else others)
    play.tell(f"{hero} is {'no longer ' if off else ''}{lore.ROLES[role]}.")


def _keep(play: Play[State], journey: Journey) -> None:
    play.change_in("campaign", journey=journey)


def _taker(state: State, role: str) -> str:
    """Anyone, if a forced journey has left the role empty."""
    return (holders(state, role) or state.present or state.heroes)[0].name


def _march(play: Play[State]) -> None:
    play.push(Trial(_taker(play.state, "guide"), "march", "travel"))


def _under_way(state: State) -> Journey:
    if not state.journey:
        raise Invalid("The Company is not on a journey.")
    return state.journey


def _require_roles(play: Play[State]) -> None:
    if not play.state.present:
        raise Invalid("There is no hero to travel. Add the Company first.")
    empty = unfilled(play.state)
    play.require(not empty, f"A journey needs every role: nobody is {lore.ROLES.listed(empty, 'or')}.")


@command(
    "Set out on a journey. Its dice are asked until the Company arrives.", starts=True, after_end=True, only=LOREMASTER
)
def journey(
    play: Play[State],
    hexes: Annotated[int, Number(1, 99), "Hexes, without the first"],
    *,
    land: Annotated[str, Name(LANDS), "The lands crossed, Wild unless given"] = "wild",
    season: Annotated[str, Name(_SEASONS), "The season, summer unless given"] = "summer",
    hard: Annotated[int, Number(0, 99), "Hexes of hard terrain"] = 0,
    road: Annotated[bool, "By road all the way"] = False,
    pace: Annotated[str, Name(_PACES), "The pace, on foot unless given"] = "foot",
) -> None:
    if hard > hexes:
        raise Invalid(f"The journey has only {count(hexes, 'hex', 'hexes')}, so {hard} can't be hard.")
    play.require(not play.state.journey, "The Company is on a journey already.")
    play.require(hexes <= 20, "A journey of more than 20 hexes is split into legs.")
    _require_roles(play)
    calendar.begin_venture(play, "journey")
    _keep(play, Journey(hexes, hexes, cast(Any, land), season in ("autumn", "winter"), hard, road, cast(Any, pace)))
    told = f"The Company sets out: {count(hexes, 'hex', 'hexes')} of {LANDS[land]}, in {season}."
    play.record(Began(told, "A journey"))
    _march(play)


@command("Take up a journey that was broken off, as for a fight.", starts=True, after_end=True, only=LOREMASTER)
def onward(
    play: Play[State],
    *,
    land: Annotated[str, Name(LANDS), "The lands from here on, if others"] = "",
) -> None:
    way = _under_way(play.state)
    _require_roles(play)
    calendar.set_out(play)
    _keep(play, replace(way, land=land or way.land))
    play.tell("The Company goes on.")
    _march(play)


@command(
    "A Perilous area lies ahead. It stops the Company for as many events as its rating.",
    after_end=True,
    only=LOREMASTER,
)
def peril(
    play: Play[State],
    ahead: Annotated[int, Number(1, 99), "Hexes to its first one"],
    rating: Annotated[int, Number(1, 9), "Its Peril rating"],
) -> None:
    way = _under_way(play.state)
    if ahead > way.left:
        raise Invalid(f"The journey has only {count(way.left, 'hex', 'hexes')} left.")
    at = max(0, way.hexes - way.left) + ahead
    _keep(play, replace(way, perils=(*(each for each in way.perils if each.at != at), Peril(at, rating))))
    play.tell(f"A Perilous area lies {count(ahead, 'hex', 'hexes')} ahead, with a rating of {rating}.")


def days_of(way: Journey) -> int:
    days = way.hexes + way.hard
    return max(1, (days if way.pace == "foot" else -(-days // 2)) + way.delay)


def _tire(play: Play[State], name: str, points: int) -> None:
    change_hero(play, name, fatigue=max(0, min(99, play.state.hero(name).fatigue + points)))


def _arrive(play: Play[State], way: Journey) -> None:
    days, company = max(way.passed, days_of(way)), play.state.present
    _keep(play, replace(way, left=0, days=days, passed=days, perils=()))
    play.tell(f"The Company arrives after {count(days, 'day')}. Each rolls Travel to shed Fatigue.")
    for hero in company:
        _tire(play, hero.name, (days if way.pace == "forced" else 0) - hero.vigour)
    play.push(*(Trial(hero.name, "arrival", "travel") for hero in company))
    calendar.pass_days(play, days - way.passed)


def _move(play: Play[State], way: Journey, hexes: int) -> None:
    """The days pass in step with the hexes, so that a Wound mends only from where it was taken."""
    left = way.left - hexes
    passed = max(way.passed, days_of(way) * (way.hexes - left) // way.hexes)
    _keep(play, replace(way, left=left, passed=passed))
    calendar.pass_days(play, passed - way.passed)


def marched(play: Play[State], trial: Trial, reading: Reading) -> None:
    if not (way := play.state.journey):
        return
    hexes, done = 3 + reading.icons if reading.success else 1 if way.cold else 2, way.hexes - way.left
    entered = [each for each in way.perils if done < each.at <= done + min(hexes, way.left)]
    if area := min(entered, key=lambda each: each.at, default=None):
        way = replace(way, perils=tuple(each for each in way.perils if each != area), dangers=area.rating)
        play.tell(f"After {count(area.at - done, 'hex', 'hexes')} the Company enters a Perilous area.")
        _march(play)
        _move(play, way, area.at - done)
    elif hexes >= way.left:
        _arrive(play, way)
    else:
        play.tell(f"After {count(hexes, 'hex', 'hexes')}, with {way.left - hexes} to go, something happens.")
        play.push(Trial(trial.hero, "event", "travel", step="target"))
        _move(play, way, hexes)


def take_over(play: Play[State]) -> bool:
    """Whether the open marching test gave way: to an event of a Perilous area, or to arriving in one."""
    way, step = play.state.journey, play.state.top
    if not (way and isinstance(step, Trial) and step.aim == "march" and (way.dangers or not way.left)):
        return False
    if way.dangers:
        _keep(play, replace(way, dangers=way.dangers - 1))
        play.pop(Trial(step.hero, "event", "travel", step="target"))
        play.tell(f"Peril: an event, with {way.dangers - 1 or 'no'} more to come.")
    else:
        play.pop()
        _arrive(play, way)
    return True


def choose_target(play: Play[State], face: int) -> None:
    role = lore.TARGETS[face - 1]
    play.change_top(hero=(name := _taker(play.state, role)), skill=lore.ROLE_SKILL[role], step="event")
    play.tell(f"It falls to the {lore.ROLES[role]}, {name}.")


def choose_event(play: Play[State], face: int) -> None:
    if "ponder-maps" in play.state.campaign.undertakings and face < 10:
        face += 1
    play.change_top(step="roll", stake=face)
    play.tell(f"{lore.HAPPENING[face].name}: {lore.HAPPENING[face].stakes}.")


def stand_ins(state: State, trial: Trial) -> list[str]:
    roles = [role for role, skill in lore.ROLE_SKILL.items() if skill == trial.skill]
    fresh = (trial.aim, trial.step) == ("event", "roll")
    return [hero.name for role in roles for hero in holders(state, role) if fresh and hero.name != trial.hero]


def _open_event(state: State) -> Trial:
    if not (isinstance(state.top, Trial) and (state.top.aim, state.top.step) == ("event", "roll")):
        raise Invalid("No journey event is waiting for its skill roll.")
    return state.top


@command("Another hero of the same role meets the journey's event.", answers="dice")
def instead(play: Play[State], hero: Annotated[str, HERO, "Who rolls?"]) -> None:
    step = _open_event(play.state)
    play.require(hero in stand_ins(play.state, step), f"It takes another hero of {step.hero}'s role.")
    play.require(not boosts.has(step, "Hope"), f"{step.hero} has spent Hope on it.")
    play.change_top(hero=hero, extras=tuple(each for each in step.extras if each.source in GROUND.values()))
    play.tell(f"{hero} meets it instead.")


def unsaid(state: State, trial: Trial) -> list[str]:
    """The ground that the event may be on, where that doesn't follow from the whole journey's."""
    if not (way := state.journey) or (trial.aim, trial.step) != ("event", "roll"):
        return []
    possible = {"road": not way.road, "hard": 0 < way.hard < way.hexes}
    return [ground for ground, may in possible.items() if may and not boosts.has(trial, GROUND[ground])]


@command("The event is on a road, for +1d, or in hard terrain, for -1d.", answers="dice")
def ground(play: Play[State], kind: Annotated[str, Name(GROUND), "Where is the Company?"]) -> None:
    step = _open_event(play.state)
    play.require(
        kind in unsaid(play.state, step), f"The journey's own figures settle the {GROUND[kind]}, or it is counted."
    )
    dice = 1 if kind == "road" else -1
    play.change_top(extras=(*step.extras, Extra(GROUND[kind], dice)))
    play.tell(f"{GROUND[kind].capitalize()}: {dice:+}d.")


def faced(play: Play[State], trial: Trial, reading: Reading) -> None:
    if not (way := play.state.journey):
        return
    event, passed = lore.HAPPENING.get(trial.stake, lore.HAPPENING[RUNE]), reading.success
    company = play.state.present
    fatigue = 0 if passed and event == lore.MEETING else event.fatigue
    for hero in company:
        _tire(play, hero.name, fatigue)
    play.tell(f"Everyone gains {fatigue} Fatigue." if fatigue else "Nobody gains Fatigue.")
    _march(play)  # beneath whatever the event still asks
    if not passed and event == lore.MISFORTUNE and harm.wound_hero(play, trial.hero):
        play.push(replace(trial, step="severity", extras=()))
    elif not passed and event in (lore.DESPAIR, lore.ILL_CHOICES):
        shadow.call_tests(play, 1, "dread", [h.name for h in company] if event == lore.DESPAIR else [trial.hero])
    elif not passed and event == lore.MISHAP:
        _keep(play, replace(way, delay=way.delay + 1))
        _tire(play, trial.hero, 1)
        play.tell(f"A day is lost, and {trial.hero} gains 1 more.")
    elif passed and event == lore.SHORT_CUT:
        _keep(play, replace(way, delay=way.delay - 1))
        play.tell("A day is saved.")
    elif passed and event == lore.JOY:
        for hero in company:
            harm.restore(play, hero.name, hope=1)
        play.tell("Everyone regains 1 Hope.")
    elif passed and event == lore.MEETING:
        play.remind("The meeting is a helpful one.")
    if weary := [hero.name for hero in company if play.state.hero(hero.name).weary and not hero.weary]:
        play.tell(f"Now Weary: {listed(weary)}.")


def arrived(play: Play[State], trial: Trial, reading: Reading) -> None:
    _tire(play, trial.hero, -1 - reading.icons if reading.success else 0)
    play.tell(f"{trial.hero} is left with {play.state.hero(trial.hero).fatigue or 'no'} Fatigue.")
