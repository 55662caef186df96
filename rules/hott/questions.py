"""The open question, and the entries that are likely next while there is none."""

from itertools import groupby

from msgspec.structs import replace

from redbook.rules.hott import combat, duties, generals, journeys, recruiting, reinforcements, ring
from redbook.rules.hott.armies import ARMIES, FORCES, phases_of, roller_of, turn_of
from redbook.rules.hott.cast import ELEMENTS
from redbook.rules.hott.factors import Combat, Role
from redbook.rules.hott.state import Check, State
from redbook.rules.hott.turn import phase_label
from redbook.rules.questions import AUTO, FACES, Answer, Question

_MOUNTAINS = (
    "The check has +2 in a pass and +1 after an encounter last turn: 4 blocks the route, 5 or more is an encounter. "
    "The encounter die has +1 in a pass: 1 eagles, 2-3 goblins, 4-5 spiders, 6 the Balrog or Shelob. "
    "After any encounter, a 5 or 6 brings Gollum."
)


def _faces(command: str) -> list[Answer]:
    return [Answer(str(face), "", f"{command} {face}") for face in range(1, 7)]


def _general(state: State) -> Question:
    answers = [
        Answer(str(number), ELEMENTS[name], f"general {name}")
        for number, name in enumerate(generals.candidates(state), 1)
    ]
    return Question(
        "general",
        "Gondor needs a general. Who is the first of these within 1200p of Minas Tirith?",
        (*answers, Answer("0", "none: Gondor is out", "general none")),
        rule="The order is Aragorn, Boromir, Faramir, Imrahil, Gandalf. With none of them in range, Gondor is out.",
    )


def _mountains(state: State, check: Check) -> Question:
    group, spans = state.groups[-1], []
    for meaning, faces in groupby(range(1, 7), lambda face: journeys.meaning(state, group, check, face)):
        low, *higher = faces
        spans.append(f"{low}{f'-{higher[-1]}' if higher else ''} {ELEMENTS.get(meaning, meaning)}")
    prompt = f"{check.die.capitalize()} die: {', '.join(spans)}."
    return Question("dice", prompt, (*_faces("dice"), AUTO), rule=_MOUNTAINS)


def _ring(state: State, fought: Combat, role: Role) -> Question:
    return Question(
        "ring",
        f"{combat.result(state, fought)} With the Ring: {combat.result(state, replace(fought, ring=role))}",
        (Answer("s", "let it stand", "stand", True), Answer("R", "use the Ring, revealing its bearer", "ring use")),
        rule="The bearer may use the Ring after the dice, for +1. While he is secret, any hobbits are asked.",
    )


def question(state: State) -> Question | None:
    if state.succession == "asked":
        return _general(state)
    if state.check:
        return _mountains(state, state.check)
    if not (fought := combat.open_combat(state)):
        return None
    if role := combat.ring_role(state, fought) if fought.rolled else None:
        return _ring(state, fought, role)
    rule = "Each adds a die to its factors. The lower total is beaten, or doubled if it is half the other or less."
    return Question("dice", "Roll two dice, the attacker's first.", (AUTO,), FACES, rule)


def _first_things(state: State) -> list[Answer]:
    """What comes before the dice of the turn."""
    if recorded := combat.to_record(state):
        return [Answer("", label, command) for label, command in recorded]
    if not state.ring.chosen:
        return [Answer("", "choose the Ringbearer", "bearer")]
    if state.succession == "put-off":
        return [Answer("", "appoint Gondor's general", "general")]
    if state.encounter not in (None, "blocked", "eagles") and not state.combat and duties.opening_turn(state):
        gone = state.encounter in ELEMENTS and not state.on_table(state.encounter or "")
        if state.player_turn == "companions" and not gone:
            return [
                Answer(
                    "", f"fight: {ELEMENTS.get(state.encounter or '', state.encounter)}", f"combat {state.encounter}"
                )
            ]
    pending = [duty for duty in duties.opening(state) if not duty.done]
    if any(duty.command == "desert" for duty in pending):
        return [Answer("", "a Southron is removed", "desert"), Answer("G", "their general", "desert general")]
    if group := next((g for g in state.groups if not g.checked and state.player_turn == "companions"), None):
        return [
            Answer("", f"check in {journeys.where(group)}", duties.check_command(group)),
            Answer("G", "gone from there", f"leave {group.range}"),
        ]
    return []


def _spending(state: State) -> list[Answer]:
    roller = state.last_roller
    if not roller or state.pips:
        return []
    allowance, found = state.reinforcements[roller], []
    if roller == "companions" and allowance.open_six:
        found.append(Answer("i", "trade the 6", "trade"))
    if allowance.left is None:
        found.append(Answer("=", f"points for {FORCES[roller]} {allowance.roll}", "points"))
    elif any(recruiting.on_offer(state, army) for army in ARMIES if roller_of(army) == roller):
        found.append(Answer("y", f"spend {allowance.left}", "recruit"))
    return found


def _dice(state: State) -> list[Answer]:
    rollers = reinforcements.unrolled(state, state.phase) if state.phase in ("reinforcements", "pips") else []
    if not rollers:
        return []
    roller, verb = rollers[0], "pips" if state.phase == "pips" else "reinforce"
    plus = sum(amount for amount, _ in reinforcements.modifiers(state, roller))
    what = "PIPs" if verb == "pips" else f"recruits{f' {plus:+}' * bool(plus)}"
    found = [Answer("", f"{FORCES[roller]} {what}", f"{verb} {roller}"), *_faces(f"{verb} {roller}")]
    found.append(Answer("space", "roll", f"{verb} {roller} auto"))
    if (verb, roller) == ("reinforce", "mordor") and "gondor" not in state.knocked_out:
        now, flipped = ("yes", "no") if state.gondor_east else ("no", "yes")
        found.append(Answer("E", f"Gondor east of Anduin? {now}", f"east {flipped}"))
    if turn_of("gondor") == state.player_turn and duties.opening_turn(state) and not ring.objection(state, "back"):
        found.append(Answer("B", "take the Ring back", "ring back"))
    return found


def offers(state: State) -> list[Answer]:
    if state.ending:
        return []
    first, phases = _first_things(state), phases_of(state.player_turn)
    steps = first or _dice(state)
    if not steps and state.phase == phases[-1]:
        steps = [Answer("", "end the turn", "turn")]
    elif not steps:
        steps = [Answer("", f"on to {phase_label(state, phases[phases.index(state.phase) + 1])}", "phase")]
    elif first and not state.ring.chosen:
        steps = [*first, Answer("P", f"players: {state.players}", "players")]
    return [replace(steps[0], default=True), *steps[1:], *_spending(state)]
