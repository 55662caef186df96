"""The optional action dice, and the Elven Rings that change them. `payment` spends them with a deed."""

import re
from typing import Annotated, Any

from redbook.rules.core.arguments import Choice, Given, Name, Parsed
from redbook.rules.core.commands import ASKED, command
from redbook.rules.core.events import Rolled
from redbook.rules.core.limits import shown
from redbook.rules.core.names import Names
from redbook.rules.core.objections import Invalid, Remedy
from redbook.rules.core.play import Play
from redbook.rules.core.words import count, listed
from redbook.rules.wotr.content.nations import SIDES, enemy_of
from redbook.rules.wotr.fellowship import hunt_box
from redbook.rules.wotr.state.action_dice import Acted, Action, ActionDice
from redbook.rules.wotr.state.position import State
from redbook.rules.wotr.turn import elven_rings, teams
from redbook.rules.wotr.turn.phases import NEW_TURN, PHASES, reach

FACES = Names(
    "die result",
    {
        "character": "Character",
        "army": "Army",
        "muster": "Muster",
        "event": "Event",
        "army-muster": "Army/Muster",
        "will": "Will of the West",
        "eye": "Eye",
    },
    aliases={"hybrid": "army-muster", "palantir": "event"},
)
LETTERS = dict(zip("camehwy", FACES, strict=True))
DIE = {
    "free": ("character", "character", "muster", "event", "army-muster", "will"),
    "shadow": ("character", "army", "muster", "event", "army-muster", "eye"),
}
_USES = {
    "character": "move or attack with a led army, or play a Character card",
    "army": "move two armies, attack with one, or play an Army card",
    "muster": "advance a nation, recruit At War, or play a Muster card",
    "event": "draw a card, or play any card",
    "army-muster": "act as an Army or a Muster result",
    "will": "act as any result, or bring in Aragorn or Gandalf the White",
    "eye": "go to the Hunt Box",
}
_ALSO = {
    ("free", "character"): "move or hide the Fellowship, separate or move Companions",
    ("shadow", "character"): "move all Nazgûl and Minions",
    ("shadow", "muster"): "bring in a Minion",
}


def uses(side: str, face: str) -> str:
    return "; ".join(filter(None, [_ALSO.get((side, face)), _USES[face]]))


def _read_results(text: str) -> tuple[str, ...]:
    results: list[str] = []
    for word in re.findall(r"[^\s,]+", text.lower()):
        if face := FACES.exactly(word):
            results.append(face)
        elif set(word) <= set(LETTERS):
            results += [LETTERS[letter] for letter in word]
        else:
            letters = listed(f"{letter} {FACES[face]}" for letter, face in LETTERS.items())
            raise Invalid(f"{shown(word)} is no die result. Type a letter a die: {letters}.")
    return tuple(results)


def dice_to_roll(state: State, side: str) -> int:
    return state.dice.free if side == "free" else max(0, state.dice.shadow - (state.hunt.allocated or 0))


def may_pass(dice: ActionDice) -> bool:
    return len(dice.unused(dice.acting)) < len(dice.unused(enemy_of(dice.acting)))


def _keep(play: Play[State], side: str, faces: list[Any]) -> None:
    play.change(action_dice=rolled(play.state).keeping(side, faces))


def _spend(play: Play[State], side: str, face: str) -> None:
    faces = [*rolled(play.state).unused(side)]
    if face not in faces:
        raise Invalid(f"The {SIDES[side]} dice left are {FACES.listed(faces)}.")
    faces.remove(face)
    _keep(play, side, faces)


def rolled(state: State) -> ActionDice:
    if not state.action_dice:
        raise Invalid("No action roll was entered this turn. `roll` enters one.")
    return state.action_dice


def _hand_on(play: Play[State], side: str) -> None:
    """The side's next action is the other team-mate's."""
    play.change_in("action_dice", leaders_next=SIDES.ordered({*rolled(play.state).leaders_next} ^ {side}))


def begin(play: Play[State], side: Any, face: Any) -> None:
    """Spends the die on an action. The turn passes at once, though the action may have more parts."""
    player = teams.next_to_act(play.state, side)
    _spend(play, side, face)
    _hand_on(play, side)
    play.change(phase=max(play.state.phase, "actions", key=PHASES.index))
    play.change_in("action_dice", acting=enemy_of(side), action=Action(side, face))
    if side == "free":
        play.change_in("action_dice", acted=Acted(), acted_before=rolled(play.state).acted)
    play.tell(f"{teams.name(player)} action: {FACES[face]}.")


def take_back(play: Play[State], action: Action) -> None:
    _keep(play, action.side, [*rolled(play.state).unused(action.side), action.face])
    _hand_on(play, action.side)
    play.change_in("action_dice", acting=action.side, action=None)


def settle(play: Play[State]) -> None:
    """When one side has run out, the other takes its remaining actions in a row."""
    dice = play.state.action_dice
    if dice and getattr(dice, dice.acting) == () and dice.unused(enemy_of(dice.acting)):
        play.change_in("action_dice", acting=enemy_of(dice.acting))


Side = Annotated[str, Name(SIDES), "Which side?"]


class _Results(Parsed):
    blank = "roll for me"

    def title(self, state: State, given: Given) -> str:
        side = given.get("side")
        return f"The {SIDES[side]} roll: {count(dice_to_roll(state, side), 'die', 'dice')}" if side else ""


_RESULTS = _Results(
    "a letter a die: c Character, a Army, m Muster, e Event, h Army/Muster, w Will, y Eye", _read_results
)


# Each is a tally of the chronicle's luck, with the results that count for it.
_LUCK = {
    "Character results": ("character",),
    "results that muster": ("muster", "army-muster"),
    "Wills of the West": ("will",),
    "Eyes rolled": ("eye",),
}


def _tally(play: Play[State], side: str, results: list[str]) -> None:
    for what, faces in _LUCK.items():
        if on_a_die := sum(face in faces for face in DIE[side]):
            got = sum(face in faces for face in results)
            play.record(Rolled("", side, what, got, len(results) * on_a_die / 6))


@command("Enter a side's action roll, or leave the results out to have the app roll.")
def roll(
    play: Play[State],
    side: Side,
    results: Annotated[tuple[str, ...], _RESULTS, "The results, or nothing to have the app roll", ASKED] = (),
) -> None:
    state = play.state
    dice, due = state.action_dice or ActionDice(), dice_to_roll(state, side)
    play.require(getattr(dice, side) is None, f"The {SIDES[side]} rolled this turn already.", NEW_TURN)
    unallocated = side == "shadow" and state.hunt.must_allocate and not state.hunt.entered
    play.require(not unallocated, hunt_box.AT_LEAST_ONE, Remedy("Allocate 1 first", "allocate 1"))
    who = f"The {SIDES[side]} roll" if results else f"The app rolls for the {SIDES[side]}"
    results = results or tuple(play.pick(DIE[side]) for _ in range(due))
    if strange := set(results) - set(DIE[side]):
        raise Invalid(f"The {SIDES[side]} dice have no {FACES.listed(sorted(strange), 'or')} face.")
    # A table that has entered its Eyes may well leave them out here.
    eyes = results.count("eye") or ((state.hunt.eyes or 0) if side == "shadow" else 0)
    rest = [face for face in results if face != "eye"]
    play.require(due in (len(results), len(rest) + eyes), f"That is {len(results)} dice, and {due} are rolled.")
    reach(play, "roll")
    play.change(action_dice=dice)
    _keep(play, side, rest)
    play.tell(f"{who}: {FACES.listed(results)}.")
    _tally(play, side, [*rest, *["eye"] * eyes])
    if side == "shadow" and (state.hunt.eyes is None or "eye" in results):
        play.change_in("hunt", eyes=None)
        hunt_box.eyes(play, eyes)


def _unused(state: State, given: Given) -> list[Choice]:
    dice = state.action_dice or ActionDice()
    side = given.get("side") or dice.acting
    faces = dice.unused(side)
    return [Choice(face, f"{FACES[face]} ×{faces.count(face)}", uses(side, face)) for face in dict.fromkeys(faces)]


@command("Spend an action die, to act or to skip.")
def use(
    play: Play[State],
    result: Annotated[str, Name(FACES, _unused), "Which die is used?"],
    *,
    side: Annotated[str | None, Name(SIDES), "Whose, if out of turn"] = None,
) -> None:
    side = side or rolled(play.state).acting
    begin(play, side, result)
    reach(play)
    play.remind(f"It can {uses(side, result)}.")


@command("Pass, with fewer unused dice than the opponent.")
def pass_(play: Play[State]) -> None:
    dice = rolled(play.state)
    play.require(may_pass(dice), "Only the side with fewer unused dice may pass.")
    reach(play)
    play.change_in("action_dice", acting=enemy_of(dice.acting), action=None)
    play.tell(f"{teams.name(teams.next_to_act(play.state, dice.acting))} action: a pass.")


@command("Stop following the action dice for this turn.")
def drop(play: Play[State]) -> None:
    rolled(play.state)
    play.change(action_dice=None)
    play.tell("The action dice are left to the table.")


def _holders(state: State, given: Given) -> list[Choice]:
    return [Choice(side, label, count(getattr(state.rings, side), "Ring")) for side, label in SIDES.items()]


def _changeable(state: State, given: Given) -> list[Choice]:
    return [choice._replace(note="") for choice in _unused(state, given)]


def _changes(state: State, given: Given) -> list[Choice]:
    side = given.get("side", "free")
    faces = [face for face in FACES if face in DIE[side] and face not in ("will", given.get("change"))]
    return [Choice(face, FACES[face]) for face in faces if "change" in given or face == "eye"]


@command("Use an Elven Ring to change a die.")
def ring(
    play: Play[State],
    side: Annotated[str, Name(SIDES, _holders), "Who uses an Elven Ring?"],
    *,
    change: Annotated[str | None, Name(FACES, _changeable), "Which die is changed?", ASKED] = None,
    to: Annotated[str | None, Name(FACES, _changes), "Into what?", ASKED] = None,
) -> None:
    rule = elven_rings.objection(play.state, side)
    gone = elven_rings.give_up(play, side)
    if change and not to:
        raise Invalid("Say what the die becomes, as in to=muster.")
    if to and to not in (*DIE[side], "army"):
        raise Invalid(f"The {SIDES[side]} dice have no {FACES[to]} face.")
    play.require(not rule, rule or "", NEW_TURN)
    play.require(to != "will", "A Ring can't make a Will of the West.")
    reach(play)
    play.tell(f"An Elven Ring changes a {SIDES[side]} die{f' to {FACES[to]}' if to else ''}, and {gone}.")
    if change:
        _spend(play, side, change)
        if to != "eye":
            _keep(play, side, [*rolled(play.state).unused(side), to])
    if to == "eye":
        hunt_box.eyes(play, 1)
    play.remind("That was not the action: now act, skip or pass.")
