"""The decisions that bear on the Ring, and the commands that take each choice."""

from collections.abc import Callable
from typing import NamedTuple

from redbook.rules.core.combat import MOST_DICE
from redbook.rules.core.deeds import NOTHING, Intent, verb_of
from redbook.rules.core.words import count
from redbook.rules.wotr.content.characters import COMPANIONS
from redbook.rules.wotr.content.regions import REGIONS
from redbook.rules.wotr.fellowship import hunt_box
from redbook.rules.wotr.odds import routes
from redbook.rules.wotr.odds.outset import MOVING_FACES, country
from redbook.rules.wotr.state.position import Damage, Reveal, State
from redbook.rules.wotr.table import hunt_questions
from redbook.rules.wotr.table.payment import paying

_PLACES = 3  # to declare in, besides a haven


class Choice(NamedTuple):
    label: str
    intent: Intent
    outcomes: tuple[tuple[str, ...], ...]  # equally likely; each is the commands that lead to it
    dice: int = 0  # that it takes from the Shadow's actions


def _command(label: str, intent: str) -> Choice:
    return Choice(label, intent, ((intent.replace(" to=?", ""),),))


def _answers(state: State) -> list[tuple[str, str]]:
    question = hunt_questions.question(state)
    return [(each.label, each.intent) for each in question.answers if isinstance(each.intent, str)] if question else []


def _damage(state: State) -> list[Choice]:
    found = []
    for label, intent in _answers(state):
        if intent == "lose":
            found.append(Choice(label, intent, tuple((f"lose {name}",) for name in state.companions)))
        elif intent == "redraw":
            found.append(_command("redraw", intent))
        elif verb_of(intent) in ("take", "lose", "separate", "gollum") or intent.startswith("reduce 1 "):
            found.append(_command(label.removesuffix(" Corruption").partition(" -")[0], intent))
    return found


def _route(state: State) -> list[Choice]:
    if state.hunting:
        places = [intent.removeprefix("at ") for _, intent in _answers(state) if intent.startswith("at ")]
        return [_command(REGIONS[region], f"at {region}") for region in places]
    in_reach = routes.in_reach(country(state), state.region, state.progress)
    places = in_reach[:_PLACES] + [*filter(state.is_haven, in_reach)][:1]
    declarations = [_command(REGIONS[region], f"declare {region}") for region in dict.fromkeys(places)]
    return [Choice("don't declare", NOTHING, (("set phase allocation",),)), *declarations]


def _move(state: State) -> list[Choice]:
    verb = "move" if state.hidden else "hide"
    label = "move again" if state.hidden and state.hunt.moves else verb
    ending = ("drop", "turn") if state.action_dice else ("turn",)
    return [_command(label, paying(state, verb)), Choice("wait", NOTHING, (ending,))]


def _separate(state: State) -> list[Choice]:
    leaving = [_command(COMPANIONS[name], paying(state, f"separate {name} to=?")) for name in state.companions]
    return [Choice("nobody", NOTHING, (("set phase actions",),)), *leaving]


def _allocate(state: State) -> list[Choice]:
    least, most = hunt_box.allocation_limits(state)
    counts = range(least, min(most, MOST_DICE, state.dice.shadow) + 1)
    return [_command(count(dice, "die", "dice"), f"allocate {dice}")._replace(dice=dice) for dice in counts]


class Decision(NamedTuple):
    title: str
    side: str
    choices: Callable[[State], list[Choice]]
    note: str = ""


DECISIONS = {
    "damage": Decision("Meet the damage", "free", _damage),
    "route": Decision("Which way", "free", _route),
    "allocate": Decision(
        "Allocate", "shadow", _allocate, "Each die is an action fewer for the war. Declaring is then over."
    ),
    "move": Decision("Move or wait", "free", _move, "To wait is to do no more with the Fellowship this turn."),
    "separate": Decision("Who leaves", "free", _separate, "No star: what he would do on the map is not counted."),
}


def _has_a_die(state: State, any_face: bool = False) -> bool:
    faces = state.action_dice.free if state.action_dice else None
    return faces is None or any(any_face or face in MOVING_FACES for face in faces)


def open_now(state: State) -> list[str]:
    """The most pressing first."""
    if state.stack:
        step = state.hunt_step
        return ["damage"] if isinstance(step, Damage) else ["route"] if isinstance(step, Reveal) else []
    early, outside = state.phase in ("recovery", "fellowship"), not state.in_mordor
    somewhere = state.progress or (state.corruption and state.is_haven(state.region))
    decisions = {
        "route": early and outside and state.hidden and not state.declared and somewhere,
        "allocate": not state.hunt.entered and state.phase != "actions",
        "move": _has_a_die(state, any_face=state.guide == "strider" and not state.hidden),
        "separate": outside and state.companions and _has_a_die(state),
    }
    return [topic for topic, is_open in decisions.items() if is_open]
