"""Encounters laid out ahead, and what is planned for their phases and rounds."""

from typing import Annotated

from msgspec.structs import replace

from redbook.rules.core.arguments import Choice, Given, Name, Number, Text
from redbook.rules.core.commands import command
from redbook.rules.core.events import Began
from redbook.rules.core.names import Names, fold
from redbook.rules.core.objections import Invalid
from redbook.rules.core.play import Play
from redbook.rules.core.words import listed
from redbook.rules.tor.campaign import calendar
from redbook.rules.tor.conflict import aftermath, enemy, harm, tracker
from redbook.rules.tor.field.arguments import RETINUE
from redbook.rules.tor.state.campaign import Cue, Encounter
from redbook.rules.tor.state.position import LOREMASTER, State

MOMENTS = Names(
    "moment", {"escalation": "Escalation", "climax": "Climax", **{str(n): f"Round {n}" for n in range(2, 21)}}
)
_LAID_OUT = Encounter.__struct_fields__[1:]  # all but the name


def _prepared(state: State) -> Names:
    return Names("prepared encounter", [each.name for each in state.encounters])


def outline(encounter: Encounter) -> str:
    later = [f"{cue.retinue.name} at {MOMENTS.get(cue.at, cue.at)}" for cue in encounter.cues if cue.retinue]
    return listed([*(foes.name for foes in encounter.retinues), *later])


def _outlines(state: State, given: Given) -> list[Choice]:
    return [Choice(each.name, each.name, outline(each)) for each in state.encounters]


_Prepared = Annotated[str, Name(_prepared, _outlines), "Which encounter?"]


def _due(state: State, at: str) -> bool:
    return int(at) <= state.round if at.isdigit() else at in state.prompted


@command("Plan what happens at Escalation, at Climax or in a round. The players don't see it.", only=LOREMASTER)
def cue(
    play: Play[State],
    at: Annotated[str, Name(MOMENTS), "When?"],
    text: Annotated[str, Text("what happens"), "What happens?"],
    *,
    dice: Annotated[int, Number(-2, 2), "Dice that the heroes gain or lose from then on"] = 0,
    retinue: Annotated[str, RETINUE, "A retinue that is held back until then"] = "",
) -> None:
    state = play.state
    held = state.retinue(retinue) if retinue else None
    others = tuple(foes for foes in state.retinues if foes.name != retinue)
    play.require(not _due(state, at), f"{MOMENTS[at]} has come already.")
    play.change(cues=(*state.cues, Cue(at, text, dice, held)), retinues=others)
    besides = ", ".join(filter(None, [f"{dice:+}d" if dice else "", retinue and f"{retinue} held back"]))
    play.confide(LOREMASTER, f"Planned for {MOMENTS[at]}: {text}{f' ({besides})' if besides else ''}")


def _plans(state: State) -> Names:
    return Names("plan", [each.text for each in state.cues])


@command("Take back a plan. A retinue that it held back is on the field again.", only=LOREMASTER)
def uncue(play: Play[State], plan: Annotated[str, Name(_plans), "Which plan?"]) -> None:
    dropped = next(each for each in play.state.cues if each.text == plan)
    play.change(cues=tuple(each for each in play.state.cues if each is not dropped))
    play.confide(LOREMASTER, f"No longer planned: {plan}")
    _bring_on(play, dropped)


def _bring_on(play: Play[State], plan: Cue) -> None:
    if plan.retinue and not plan.retinue.gone:
        taken = {fold(h.name) for h in play.state.heroes} | {fold(r.name) for r in play.state.retinues}
        name = plan.retinue.name
        while fold(name) in taken:
            name = f"More {name}"
        enemy.take_the_field(play, replace(plan.retinue, name=name))


def _keep_it_quiet(play: Play[State]) -> None:
    """Nothing that is entered while an encounter is prepared reaches the players. To play on it is to show it."""
    state = play.state
    if state.stack or state.fighting or state.result or state.round > 1:
        play.change(preparing=False)
        play.tell("The field is in the players' sight.")
    else:
        play.events[:] = [
            each if isinstance(each, Began) else replace(each, seat=LOREMASTER, overheard="") for each in play.events
        ]


def settle(play: Play[State]) -> None:
    if play.state.preparing:
        _keep_it_quiet(play)
    state = play.state
    due = [each for each in state.cues if _due(state, each.at)]
    if not due or state.result or state.preparing:
        return
    play.change(cues=tuple(each for each in state.cues if each not in due))
    for each in due:
        if each.dice:
            tracker.effect(play, each.text, dice=each.dice)
        else:
            play.confide(LOREMASTER, f"As planned: {each.text}")
        _bring_on(play, each)


def _next_conflict(play: Play[State]) -> int:
    state = play.state
    play.require(not state.preparing or not (state.retinues or state.cues), f"{state.encounter} is not put away yet.")
    play.require(state.result or harm.stalemate(state) or not state.standing, "This conflict is not decided yet.")
    return state.conflict + bool(not state.preparing and (state.result or state.retinues))


@command(
    "Lay out an encounter where the players don't see it: a new one, or a prepared one to change.",
    starts=True,
    after_end=True,
    only=LOREMASTER,
)
def draft(play: Play[State], name: Annotated[str, Text("a name", 60), "What is it called?"]) -> None:
    conflict = _next_conflict(play)
    if known := _prepared(play.state).exactly(name):
        _lay_out(play, known, conflict)
    else:
        aftermath.clear_the_field(play, conflict)
    play.change(encounter=known or name, before=(), preparing=True)
    play.tell(f"Preparing {known or name}, unseen by the players.")


@command("Stop preparing an encounter, and keep none of the changes.", only=LOREMASTER)
def scrap(play: Play[State]) -> None:
    if not play.state.preparing:
        raise Invalid("No encounter is being prepared.")
    aftermath.clear_the_field(play, play.state.conflict)
    play.confide(LOREMASTER, "The field is cleared.")


@command(
    "Put the field away as an encounter to begin later. One of that name is replaced.", starts=True, only=LOREMASTER
)
def prepare(play: Play[State], name: Annotated[str, Text("a name", 60), "What is it called?"]) -> None:
    state = play.state
    if not (state.retinues or state.cues):
        raise Invalid("The field is empty. Add the retinues, purposes and plans first.")
    play.require(state.round == 1 and not state.fighting, "An encounter is put away before its fight begins.")
    new = Encounter(name, **{field: getattr(state, field) for field in _LAID_OUT})
    play.change(encounters=(*(each for each in state.encounters if fold(each.name) != fold(name)), new))
    aftermath.clear_the_field(play, state.conflict)
    play.confide(LOREMASTER, f"{name} is prepared: {outline(new)}.", "" if state.preparing else "The field is cleared.")


def _lay_out(play: Play[State], name: str, conflict: int) -> Encounter:
    encounter = next(each for each in play.state.encounters if each.name == name)
    aftermath.clear_the_field(play, conflict)
    play.change(encounter=name, before=play.state.heroes, **{field: getattr(encounter, field) for field in _LAID_OUT})
    return encounter


@command("Begin a prepared encounter. It stays prepared.", starts=True, after_end=True, only=LOREMASTER)
def begin(play: Play[State], encounter: _Prepared) -> None:
    conflict = _next_conflict(play)
    foes = _lay_out(play, encounter, conflict).retinues
    calendar.set_out(play)
    against = f", against {listed(each.name for each in foes)}" if foes else ""
    play.record(Began(f"Conflict {conflict} begins{against}.", f"Conflict {conflict}"))


@command(
    "Put a prepared encounter, and the heroes, back to before the fight.", starts=True, after_end=True, only=LOREMASTER
)
def reset(play: Play[State]) -> None:
    state = play.state
    if state.preparing or state.encounter not in _prepared(state):
        raise Invalid("This conflict is not a prepared encounter.")
    before = {hero.name: hero for hero in state.before}
    play.change(heroes=tuple(replace(before.get(h.name, h), absent=h.absent) for h in state.heroes))
    _lay_out(play, state.encounter, state.conflict)
    play.tell("Everything stands as it did before the fight.")


@command("Throw a prepared encounter away.", after_end=True, only=LOREMASTER)
def discard(play: Play[State], encounter: _Prepared) -> None:
    play.change(encounters=tuple(each for each in play.state.encounters if each.name != encounter))
    play.confide(LOREMASTER, f"{encounter} is thrown away.")
