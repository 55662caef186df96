"""Where the Companions go: the places that unlock things, and the three dice of the mountains."""

from typing import Annotated

from msgspec.structs import replace

from redbook.rules.core.arguments import SWITCH, Choice, Given, Name
from redbook.rules.core.commands import command
from redbook.rules.core.events import Rolled
from redbook.rules.core.names import Names
from redbook.rules.core.play import Play
from redbook.rules.hott.content.armies import the
from redbook.rules.hott.content.cast import ELEMENTS, LANDMARKS, PASSES, RANGES
from redbook.rules.hott.state.position import MOST_GROUPS, Check, Group, State
from redbook.rules.hott.war import losses, wars

_RANGE_OF = {"misty-mountains": "misty", "mountains-of-mordor": "mordor"}
PLACES = Names("place", {"edoras": "Edoras", **LANDMARKS, **{place: RANGES[name] for place, name in _RANGE_OF.items()}})
MONSTERS = {"misty": "balrog", "mordor": "shelob"}
BOATS = (
    "Boats from Lórien go 1200p a turn, downstream only and not past Rauros, and may be left at any time. "
    "An attack sinks them and lands the Companions on the far bank."
)
_EFFECTS = {
    "edoras": "Rohan goes to war",
    "lorien": "Galadriel, and boats",
    "fangorn": "two Ents become available",
    "paths-of-the-dead": "Aragorn only: the Grey Company",
}


def _places(state: State, given: Given) -> list[Choice]:
    done = (*state.entered, "edoras") if "rohan:saruman" in state.wars else state.entered
    return [
        Choice(place, label, "entered" if place in done else _EFFECTS.get(place, "a check each turn"))
        for place, label in PLACES.items()
    ]


def _add_group(play: Play[State], group: Group, instead: Group | None = None) -> None:
    groups = [each for each in play.state.groups if each is not instead]
    play.change(groups=(*groups, group)[-MOST_GROUPS:])


def _unlock(play: Play[State], place: str) -> None:
    play.change(entered=LANDMARKS.ordered([*play.state.entered, place]))
    if place == "fangorn":
        play.tell("Two Ents can be recruited, each for a 6 on the Companions' reinforcement roll.")
    elif place == "lorien":
        losses.bring_on(play, "galadriel", "Galadriel comes into play, and can't leave Lórien.")
    else:
        losses.bring_on(play, "grey-company", "The Grey Company, one element of knights, joins him.")
        play.tell("The Southrons recruit no more, and lose an element as each Mordor turn opens.")


@command("A Companion enters a place that starts a war, unlocks something, or calls for mountain checks.")
def enter(play: Play[State], place: Annotated[str, Name(PLACES, _places), "Where does a Companion go?"]) -> None:
    state = play.state
    if place == "paths-of-the-dead":
        play.require(state.on_table("aragorn"), "Only Aragorn can take the Paths of the Dead, and he is not in play.")
        play.tell("Aragorn enters the Paths of the Dead.")
    else:
        play.tell(f"A Companion enters {'the ' if place in _RANGE_OF else ''}{PLACES[place]}.")
    if place in _RANGE_OF:
        if state.check:  # the group that is being rolled for stays last
            play.change(groups=(Group(_RANGE_OF[place], checked=True), *state.groups)[-MOST_GROUPS:])
        else:
            _add_group(play, Group(_RANGE_OF[place], checked=True))
        play.remind("Its group rolls as each Companions turn opens.")
    elif place == "edoras":
        if "rohan" not in state.knocked_out:
            wars.begin(play, "rohan:saruman")
    elif place not in state.entered:
        _unlock(play, place)
    if place == "lorien":
        play.remind(BOATS)


def where(group: Group) -> str:
    return PASSES[group.range] if group.in_pass else f"the {RANGES[group.range]}"


def bonus(group: Group, check: Check) -> int:
    return {"check": 2 * group.in_pass + check.again, "encounter": int(group.in_pass), "gollum": 0}[check.die]


def meaning(state: State, group: Group, check: Check, face: int) -> str:
    """What a face of the die that is asked for would bring."""
    total = face + bonus(group, check)
    if check.die == "check":
        return "clear" if total < 4 else "blocked" if total == 4 else "encounter"
    if check.die == "gollum":
        return "gollum" if total >= 5 else "nothing"
    monster = MONSTERS[group.range]
    if total >= 6 and state.status(monster) == "waiting":
        return monster
    return "eagles" if total == 1 else "goblins" if total <= 3 else "spiders"


def controller(state: State, group: Group) -> str:
    his = group.range == "misty" and group.encounter in ("goblins", "spiders")
    return "saruman" if his and "saruman" not in state.knocked_out else "mordor"


@command("Roll for a group of Companions in the mountains.", starts=True)
def mountains(
    play: Play[State],
    range_: Annotated[str, Name(RANGES), "Which mountains?"],
    *,
    pass_: Annotated[bool, "They use Moria or Cirith Ungol"] = False,
    again: Annotated[bool | None, SWITCH, "Had an encounter last turn (known, if left out)"] = None,
) -> None:
    due = [group for group in play.state.groups if group.range == range_ and not group.checked]
    known = min(due, key=lambda g: (again not in (None, g.met), g.in_pass != pass_), default=None)
    again = bool(known and known.met) if again is None else again
    group = Group(range_, pass_, checked=True)
    _add_group(play, group, instead=known)
    play.change(encounter=None, combat=None)
    play.push(Check("check", again))
    reasons = [why for why, applies in (("+2 for the pass", pass_), ("+1 for last turn's encounter", again)) if applies]
    play.tell(f"Mountain check in {', '.join([where(group), *reasons])}.")


def _meet(play: Play[State], group: Group) -> None:
    met, runs = group.encounter or "", controller(play.state, group)
    if met == "eagles":
        play.tell("Eagles: the group may move as an airboat.")
        return
    if met in ELEMENTS:
        losses.put(play, met, "on-table")
        play.tell(f"{'The ' if met == 'balrog' else ''}{ELEMENTS[met]} attacks the leading element, run by Mordor.")
    else:
        troops = "hordes" if met == "goblins" else "lurkers"
        play.tell(f"{met.capitalize()}: one element of {troops} attacks one of the group, run by {the(runs)}.")
    wars.follow(play, runs, "companions")
    play.remind("Fight at once. It stays until it is destroyed or the group leaves the mountains.")


def take_die(play: Play[State], check: Check, face: int) -> None:
    group = play.state.groups[-1]
    result, plus = meaning(play.state, group, check, face), bonus(group, check)
    shown = f"{face} + {plus} = {face + plus}" if plus else str(face)
    play.pop()
    if check.die == "gollum":
        if result == "gollum":
            losses.bring_on(play, "gollum", f"{shown}: Gollum appears in the mountains, within 600p of the group.")
        else:
            play.tell(f"{shown}: no sign of Gollum.")
        return
    if result not in ("clear", "encounter"):
        group = replace(group, encounter=result)
        play.change(groups=(*play.state.groups[:-1], group), encounter=result)
    if check.die == "encounter":
        play.tell(f"Encounter {shown}.")
        _meet(play, group)
        if play.state.status("gollum") == "waiting":
            play.push(Check("gollum"))
        return
    told = {"clear": "the way is clear", "blocked": "the route is blocked, and the group can't move this turn"}
    text = f"{shown}: {told.get(result, 'an encounter')}."
    play.record(Rolled(text, "companions", "safe mountain checks", int(result == "clear"), (3 - plus) / 6, (face,)))
    if result == "encounter":
        play.push(Check("encounter"))


def cancel(play: Play[State]) -> None:
    play.pop()
    play.tell("The mountain dice are closed where they stood.")


def _occupied(state: State, given: Given) -> list[Choice]:
    return [Choice(name, RANGES[name]) for name in RANGES if any(group.range == name for group in state.groups)]


@command("A group of Companions leaves the mountains, and what it met there goes.", starts=True)
def leave(play: Play[State], range_: Annotated[str, Name(RANGES, _occupied), "Which mountains?"]) -> None:
    there = [group for group in play.state.groups if group.range == range_]
    play.require(there, f"No Companions are known to be in the {RANGES[range_]}.")
    gone = min(there, key=lambda group: group.checked, default=None)
    play.change(groups=tuple(group for group in play.state.groups if group is not gone), encounter=None)
    play.tell(f"A group leaves the {RANGES[range_]}; take off whatever it met there.")
    if len(there) <= 1 and play.state.on_table(MONSTERS[range_]):
        losses.put(play, MONSTERS[range_], "waiting")
