"""The entries that are likely next while no question is open."""

from msgspec.structs import replace

from redbook.rules.core.combat import OPPONENT
from redbook.rules.core.figures import spell_value
from redbook.rules.core.questions import Answer
from redbook.rules.core.seats import MAIN_SCREEN
from redbook.rules.hott.combat import fighting
from redbook.rules.hott.content.armies import FORCES, ROLLERS, faction_of, phases_of, roller_of
from redbook.rules.hott.content.cast import CAST, ELEMENTS, HOBBITS, MAP
from redbook.rules.hott.content.factors import CREATURES, FIGHTERS
from redbook.rules.hott.muster import recruiting, reinforcements
from redbook.rules.hott.state.position import State
from redbook.rules.hott.table.questions import faces
from redbook.rules.hott.turn import duties, spending
from redbook.rules.hott.turn.player_turns import phase_label
from redbook.rules.hott.war import journeys, losses, ring


def _sequels(state: State) -> list[Answer]:
    """What the last combat did that the campaign has yet to hear of."""
    fought, found = state.combat, []
    if not fought or not fought.over or not fought.rolled:
        return []
    for fate in fighting.fates(state, fought):
        name, winner = fought.fighter(fate.role).name, fought.fighter(OPPONENT[fate.role]).name
        by = fighting.army_of(state, winner)
        credit = f" by={by}" if by else ""
        if name in MAP and fate.result in ("taken", "destroyed") and state.strongholds[name] != "razed":
            if name != "mount-doom" and by != losses.holder(state, name):
                found.append(_record(f"{FIGHTERS[name]} taken", f"capture {name}{credit} garrison=?"))
            elif name == "mount-doom" and winner == state.ring.bearer:
                found.append(_record("Mount Doom taken", "capture mount-doom by=companions"))
            elif name == "mount-doom" and winner in HOBBITS and not state.ring.bearer:
                found.append(Answer("", "they bear the Ring: reveal it", f"claim {winner}", seat=ring.KEEPER))
        elif name in CAST and state.on_table(name) and fate.result == "destroyed":
            warning = ring.warning(state, ", which ") if name in HOBBITS else ""
            found.append(_record(f"{ELEMENTS[name]} destroyed{warning}", f"destroy {name}{credit}"))
        elif name in CAST and state.on_table(name) and fate.result == "ensorcelled":
            found.append(_record(f"{ELEMENTS[name]} ensorcelled", f"ensorcel {name}"))
    return found


def _record(what: str, command: str) -> Answer:
    return Answer("", f"record: {what}", command, default=True)


def _follow_ups(state: State) -> list[Answer]:
    """What the last encounter or combat calls for. The table may have seen to it without the app."""
    if sequels := _sequels(state):
        return [replace(answer, key=key) for key, answer in zip("FG", sequels, strict=False)]
    met = state.encounter or ""
    lurking = met in CREATURES or (met in ELEMENTS and state.on_table(met))
    due = not state.turns_are_entered or (state.player_turn == "companions" and state.phase != "combat")
    if lurking and due and not state.combat:
        return [Answer("F", f"fight: {FIGHTERS[met]}", f"combat {met}", state.turn_is_opening)]
    return []


def _first_things(state: State) -> list[Answer]:
    """What comes before the dice of the turn."""
    if not state.ring.chosen and (state.turn, state.player_turn) == (1, "mordor") and state.turn_is_opening:
        choose = Answer("", "choose the Ringbearer", "bearer", seat=ring.KEEPER)
        return [choose, Answer("P", f"players: {state.players}", "players", seat=MAIN_SCREEN)]
    if state.succession_put_off:
        return [Answer("", "appoint Gondor's general", "general", seat="gondor")]
    if any(duty.command == "desert" and not duty.done for duty in duties.opening(state)):
        removed = Answer("", "a Southron is removed", "desert")
        return _of("mordor", removed, Answer("S", "their general", "desert general"))
    if group := next((g for g in state.groups if not g.checked and state.player_turn == "companions"), None):
        check = Answer("", f"check in {journeys.where(group)}", duties.check_command(group))
        return _of("companions", check, Answer("V", "gone from there", f"leave {group.range}"))
    return []


def _of(force: str, *answers: Answer) -> list[Answer]:
    return [replace(answer, seat=faction_of(force)) for answer in answers]


def _pips(state: State) -> list[Answer]:
    if "movement" not in state.phase or not spending.spenders(state, {}):
        return []
    passing = spending.left(state, "mordor") and "allies" in reinforcements.pip_rollers(state)
    found = _of("mordor", Answer(">", "pass to the Allies", "pass")) if passing else []
    return [Answer("s", "spend PIPs", "spend"), *found]


def _spending(state: State) -> list[Answer]:
    rolled = {roller: state.reinforcements[roller] for roller in ROLLERS if roller in state.reinforcements}
    if state.pips:
        return _pips(state)
    found = []
    if "companions" in rolled and rolled["companions"].open_six:
        found += _of("companions", Answer("i", "trade the 6", "trade"))
    if unread := next((roller for roller, allowance in rolled.items() if allowance.left is None), None):
        found += _of(unread, Answer("=", f"points for {FORCES[unread]} {rolled[unread].roll}", f"points army={unread}"))
    buyers = [choice.word for choice in recruiting.buyers(state) if rolled[roller_of(choice.word)].left is not None]
    if buyers:
        left = sum(rolled[roller].left or 0 for roller in {*map(roller_of, buyers)})
        spend = Answer("y", f"spend {left}", f"recruit {buyers[0]}" if len(buyers) == 1 else "recruit")
        found += _of(buyers[0], spend) if len({*map(faction_of, buyers)}) == 1 else [spend]
    return found


def _dice(state: State) -> list[Answer]:
    rollers = reinforcements.unrolled(state, state.phase) if state.phase in ("reinforcements", "pips") else []
    if not rollers:
        return []
    roller, verb = rollers[0], "pips" if state.phase == "pips" else "reinforce"
    plus, line = reinforcements.modifier(state, roller), f"{verb} {roller}"
    signed = f" {plus:+}" if plus else ""
    label = f"PIPs for {FORCES[roller]}" if verb == "pips" else f"reinforce {FORCES[roller]}{signed}"
    found = _of(roller, Answer("", label, line), *faces(line), Answer("space", "roll", f"{line} auto"))
    if (verb, roller) == ("reinforce", "mordor") and "gondor" not in state.knocked_out:
        now, flipped = spell_value(state.gondor_east), spell_value(not state.gondor_east)
        found.append(Answer("A", f"Gondor east of Anduin? {now}", f"east {flipped}"))
    if state.player_turn == "gondor-rohan" and state.turn_is_opening and not ring.objection(state, "back"):
        found.append(Answer("B", "take the Ring back", "ring back", seat=ring.KEEPER))
    return found


def offers(state: State) -> list[Answer]:
    if state.ending:
        return []
    phases, steps = phases_of(state.player_turn), _first_things(state) or _dice(state)
    if not steps and state.phase == phases[-1]:
        steps = [Answer("t", "end the turn", "turn")]
    elif not steps:
        steps = [Answer("", f"on to {phase_label(state, phases[phases.index(state.phase) + 1])}", "phase")]
    # Enter must never reveal the bearer on a guess, so a follow-up that is uncertain doesn't come first.
    follow_ups = _follow_ups(state)
    likely, unsure = ([each for each in follow_ups if each.default == wanted] for wanted in (True, False))
    ordered = [*likely, *steps, *unsure, *_spending(state)]
    # Nor does it end the turn, or pass over what is still to be settled.
    safe = ordered[0].intent != "turn" and not (unsure and ordered[0].intent == "phase")
    return [replace(answer, default=safe and not index) for index, answer in enumerate(ordered)]
