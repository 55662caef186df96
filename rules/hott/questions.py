"""The open question, and the entries that are likely next while there is none."""

from itertools import groupby

from msgspec.structs import replace

from redbook.rules.core.questions import AUTO, FACES, Answer, Question
from redbook.rules.hott import combat, duties, generals, journeys, recruiting, reinforcements, ring
from redbook.rules.hott.armies import FORCES, ROLLERS, phases_of, roller_of
from redbook.rules.hott.cast import ELEMENTS
from redbook.rules.hott.factors import CREATURES, FIGHTERS, Combat, Role
from redbook.rules.hott.state import Check, State
from redbook.rules.hott.turn import phase_label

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
        "Gondor's new general: who is the first within 1200p of Minas Tirith?",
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


def _follow_ups(state: State) -> list[Answer]:
    """What the last encounter or combat calls for. The table may have seen to it without the app."""
    if recorded := combat.to_record(state):
        return [Answer(key, each.label, each.command, each.certain) for key, each in zip("FG", recorded, strict=False)]
    met = state.encounter or ""
    lurking = met in CREATURES or (met in ELEMENTS and state.on_table(met))
    if lurking and not state.combat and state.player_turn == "companions" and state.phase != "combat":
        return [Answer("F", f"fight: {FIGHTERS[met]}", f"combat {met}", duties.opening_turn(state))]
    return []


def _first_things(state: State) -> list[Answer]:
    """What comes before the dice of the turn."""
    if not state.ring.chosen and (state.turn, state.player_turn) == (1, "mordor") and duties.opening_turn(state):
        return [Answer("", "choose the Ringbearer", "bearer"), Answer("P", f"players: {state.players}", "players")]
    if state.succession == "put-off":
        return [Answer("", "appoint Gondor's general", "general")]
    pending = [duty for duty in duties.opening(state) if not duty.done]
    if any(duty.command == "desert" for duty in pending):
        return [Answer("", "a Southron is removed", "desert"), Answer("S", "their general", "desert general")]
    if group := next((g for g in state.groups if not g.checked and state.player_turn == "companions"), None):
        return [
            Answer("", f"check in {journeys.where(group)}", duties.check_command(group)),
            Answer("V", "gone from there", f"leave {group.range}"),
        ]
    return []


def _spending(state: State) -> list[Answer]:
    rolled = {roller: state.reinforcements[roller] for roller in ROLLERS if roller in state.reinforcements}
    if state.pips:
        return []
    found = [Answer("i", "trade the 6", "trade")] * ("companions" in rolled and rolled["companions"].open_six)
    if unread := next((roller for roller, allowance in rolled.items() if allowance.left is None), None):
        found.append(Answer("=", f"points for {FORCES[unread]} {rolled[unread].roll}", f"points army={unread}"))
    buyers = [choice.word for choice in recruiting.buyers(state) if rolled[roller_of(choice.word)].left is not None]
    if buyers:
        left = sum(rolled[roller].left or 0 for roller in {*map(roller_of, buyers)})
        found.append(Answer("y", f"spend {left}", f"recruit {buyers[0]}" if len(buyers) == 1 else "recruit"))
    return found


def _dice(state: State) -> list[Answer]:
    rollers = reinforcements.unrolled(state, state.phase) if state.phase in ("reinforcements", "pips") else []
    if not rollers:
        return []
    roller, verb = rollers[0], "pips" if state.phase == "pips" else "reinforce"
    plus = sum(amount for amount, _ in reinforcements.modifiers(state, roller))
    label = f"PIPs for {FORCES[roller]}" if verb == "pips" else f"reinforce {FORCES[roller]}{f' {plus:+}' * bool(plus)}"
    found = [Answer("", label, f"{verb} {roller}"), *_faces(f"{verb} {roller}")]
    found.append(Answer("space", "roll", f"{verb} {roller} auto"))
    if (verb, roller) == ("reinforce", "mordor") and "gondor" not in state.knocked_out:
        now, flipped = ("yes", "no") if state.gondor_east else ("no", "yes")
        found.append(Answer("A", f"Gondor east of Anduin? {now}", f"east {flipped}"))
    if state.player_turn == "gondor-rohan" and duties.opening_turn(state) and not ring.objection(state, "back"):
        found.append(Answer("B", "take the Ring back", "ring back"))
    return found


def offers(state: State) -> list[Answer]:
    if state.ending:
        return []
    phases, steps = phases_of(state.player_turn), _first_things(state) or _dice(state)
    if not steps and state.phase == phases[-1]:
        steps = [Answer("", "end the turn", "turn")]
    elif not steps:
        steps = [Answer("", f"on to {phase_label(state, phases[phases.index(state.phase) + 1])}", "phase")]
    # Enter must never reveal the bearer on a guess, so a follow-up that is uncertain doesn't come first.
    follow_ups = _follow_ups(state)
    likely, unsure = ([each for each in follow_ups if each.default == wanted] for wanted in (True, False))
    ordered = [*likely, *steps, *unsure, *_spending(state)]
    return [replace(answer, default=not index) for index, answer in enumerate(ordered)]
