"""What each procedure asks."""

from itertools import groupby

from msgspec.structs import replace

from redbook.rules.core.combat import Role
from redbook.rules.core.questions import AUTO, FACES, Answer, Question
from redbook.rules.hott.combat import fighting
from redbook.rules.hott.content.cast import ELEMENTS
from redbook.rules.hott.state.combat import Combat
from redbook.rules.hott.state.position import State
from redbook.rules.hott.war import generals, journeys, ring

_MOUNTAINS = (
    "The check has +2 in a pass and +1 after an encounter last turn: 4 blocks the route, 5 or more is an encounter. "
    "The encounter die has +1 in a pass: 1 eagles, 2-3 goblins, 4-5 spiders, 6 the Balrog or Shelob. "
    "After any encounter, a 5 or 6 brings Gollum."
)


def faces(command: str) -> list[Answer]:
    return [Answer(str(face), "", f"{command} {face}") for face in range(1, 7)]


def general(state: State) -> Question:
    answers = [
        Answer(str(number), ELEMENTS[name], f"general {name}")
        for number, name in enumerate(generals.candidates(state), 1)
    ]
    return Question(
        "general",
        "Gondor's new general: who is the first within 1200p of Minas Tirith?",
        (*answers, Answer("0", "none: Gondor is out", "general none")),
        rule="The order is Aragorn, Boromir, Faramir, Imrahil, Gandalf. With none of them in range, Gondor is out.",
        seat="gondor",
    )


def mountains(state: State) -> Question | None:
    if not (check := state.check):
        return None
    group, spans = state.groups[-1], []
    for meaning, span in groupby(range(1, 7), lambda face: journeys.meaning(state, group, check, face)):
        low, *higher = span
        spans.append(f"{low}{f'-{higher[-1]}' if higher else ''} {ELEMENTS.get(meaning, meaning)}")
    prompt = f"{check.die.capitalize()} die: {', '.join(spans)}."
    return Question("dice", prompt, (*faces("dice"), AUTO), rule=_MOUNTAINS, seat="companions")


def _ring(state: State, fought: Combat, role: Role) -> Question:
    return Question(
        "ring",
        f"{fighting.result(state, fought)} With the Ring: {fighting.result(state, replace(fought, ring=role))}",
        (Answer("s", "let it stand", "stand", True), Answer("R", "use the Ring, revealing its bearer", "ring use")),
        rule="The bearer may use the Ring after the dice, for +1. While he is secret, any hobbits are asked.",
        seat=ring.KEEPER,
    )


def combat(state: State) -> Question:
    fought = state.open_combat
    if fought and fought.rolled and (role := fighting.ring_role(state, fought)):
        return _ring(state, fought, role)
    rule = "Each adds a die to its factors. The lower total is beaten, or doubled if it is half the other or less."
    return Question("dice", "Roll two dice, the attacker's first.", (AUTO,), FACES, rule)
