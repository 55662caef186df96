"""Each step of a battle as a question to the table, and what is offered while none is open."""

from collections.abc import Iterator

from redbook.rules.bofa.battle import damage, movement, rounds, scoring
from redbook.rules.bofa.battle.scoring import Awaited
from redbook.rules.bofa.battle.stepper import current, may_retreat, without_an_army
from redbook.rules.bofa.content.pieces import CHARACTERS, FATE_TILES, FATED, GATE, Side, place
from redbook.rules.bofa.state.armies import Army
from redbook.rules.bofa.state.combat import Battle, Use
from redbook.rules.bofa.state.position import State
from redbook.rules.bofa.turn import endings, phases
from redbook.rules.core.combat import ROLES, Role, Thrown
from redbook.rules.core.dice import spell_target
from redbook.rules.core.questions import AUTO, FACES, Answer, Question
from redbook.rules.core.words import count, listed


def question(state: State) -> Question:
    battle = current(state)
    if awaited := scoring.awaited(battle):
        return _dice(battle, awaited)
    return _next(state, battle) if battle.left else _damage(state, battle)


def _dice(battle: Battle, awaited: Awaited) -> Question:
    role, throw = awaited.role, awaited.throw
    why = listed(scoring.obstacles(battle)) if role == "attacker" and scoring.obstacles(battle) else ""
    rerolls = 0 if awaited.again else scoring.roll_of(battle, role).rerolls
    black = f" ({awaited.black} black first)" if awaited.black else ""
    again = f", {count(rerolls, 're-roll')}" if rerolls else ""
    prompt = (
        f"{battle.who(role)}: {'re-roll' if awaited.again else 'roll'} {count(throw.dice, 'die', 'dice')}{black}, "
        f"hitting on {spell_target(throw.target)}{again}."
    )
    so_far = scoring.rolled(battle, role)
    answers = [Answer("0", "no more" if so_far else "no hit", f"hits {so_far}"), Answer("s", "hits", "hits"), AUTO]
    force = battle.force(role)
    if force.recount is not None and force.recount in scoring.roll_of(battle, role).possible(force.thrown):
        answers.insert(0, Answer("", f"still {count(force.recount, 'hit')}", f"hits {force.recount}", True))
    if "thorin" in battle.characters and battle.force(battle.role_of("free")).thrown == Thrown():
        answers.append(Answer("m", "Mighty Strokes", "strokes", seat="free"))
    rule = (
        "Both sides pick a card in secret and reveal together. Each rolls a die a unit, two for a Great Orc or Dwarf "
        "Veteran, 5 at most, and re-rolls misses up to its Leadership. A 5 or 6 hits."
    )
    if why:
        rule += f" The {why} makes it a 6."
    return Question("dice", prompt, tuple(answers), FACES, rule, battle.side_of(role))


def _spending(state: State, use: Use, side: Side, key: str, label: str, token: str = "") -> list[Answer]:
    """Asks for the starting tokens the first time that one is spent."""
    intent = f"{use} tokens=?" if token and getattr(state.tokens, token) is None else use
    return [] if damage.objection(state, use) else [Answer(key, label, intent, seat=side)]


def _maneuvers(state: State, battle: Battle) -> Iterator[Answer]:
    """What a card's maneuver does is asked the first time."""
    for key, role in zip("mM", ROLES, strict=True):
        if not rounds.may_trigger(battle, role):
            continue
        label, intent = f"{role}'s maneuver", f"maneuver {role} ..."
        if effect := state.printed.maneuvers.get(battle.force(role).card or ""):
            label = f"{label} ({effect})" if str(effect) else label
            intent = f"maneuver {role} hits={effect.hits} cancels={effect.cancels}"
        if not scoring.black_hit(battle, role):
            label += ", if black hit"
        yield Answer(key, label, intent, seat=battle.side_of(role))


def _takes(battle: Battle, role: Role) -> str:
    before, after = battle.force(role).army, scoring.outcome(battle).army(role)
    lost = "is destroyed" if after == Army() else f"loses {count(before.units - after.units, 'unit')}"
    hits, walls = scoring.incoming(battle, role), battle.walls(role)
    shared = f"fortification takes {min(hits, walls)}; the " if hits and walls else ""
    takes = f"{shared}{role} takes {max(0, hits - walls)}"
    return f"{takes} and {lost}" if after.units < before.units else takes


def _damage(state: State, battle: Battle) -> Question:
    answers = (
        Answer("t", "take it", "take", True),
        *_maneuvers(state, battle),
        *([] if rounds.against_vampire(battle) else _spending(state, "vampire", "shadow", "g", "Great Bat +1")),
        *_spending(state, "bilbo", "free", "r", f"Bilbo's ring -{scoring.RING_CANCELS}", "ring"),
        *_spending(state, "bodyguard", "shadow", "y", "Bodyguard", "bodyguard"),
        Answer("v", "choose a casualty", "lose"),
    )
    rule = (
        "Maneuvers and a Great Bat come first, then Bilbo's ring and Bolg's Bodyguard. What gets through wears down "
        "the fortification, and the rest is damage on the army. A unit removed cancels 2 damage, and units must be "
        "removed while the damage exceeds their number."
    )
    prompt = f"The {_takes(battle, 'attacker')}; the {_takes(battle, 'defender')}."
    return Question("damage", prompt, answers, rule=rule)


def _next(state: State, battle: Battle) -> Question:
    attacker, defender = map(battle.side_of, ROLES)
    answers = [
        Answer("f", "fight on", "fight", True, attacker),
        Answer("c", "attacker withdraws", "cease", seat=attacker),
    ]
    if may_retreat(battle):
        answers.append(Answer("r", "defender retreats", "retreat", seat=defender))
    rout = "rout cost=?" if state.printed.rout is None else "rout"
    answers.append(Answer("R", "routs" if may_retreat(battle) else "defender routs", rout, seat=defender))
    if any(battle.standing.army(role).damage for role in ROLES):
        answers.append(Answer("v", "casualty", "lose"))
    rule = (
        "The attacker may withdraw, and needs no card for it. If he fights on, the defender may retreat, having "
        "played Regroup this round, or else rout at a price. The attacker may then advance, whole or in part."
    )
    return Question("next", f"Round {battle.round} is over.", tuple(answers), rule=rule)


def _after_battle(state: State, battle: Battle) -> list[Answer]:
    offered = []
    if movement.may_advance(state):
        into = f" into {place(battle.at)}" if battle.at else ""
        offered.append(Answer("", f"advance{into}", "advance", True, battle.side))
        if battle.standing.attacker.units > 1:
            offered.append(Answer("p", "advance in part", "advance ?", seat=battle.side))
    fallen = without_an_army(state) if battle.just_ended else []
    return offered + [Answer(str(n), f"{CHARACTERS[name]} falls", f"kill {name}") for n, name in enumerate(fallen, 1)]


def offers(state: State) -> list[Answer]:
    """One matter at a time, the most pressing first."""
    if state.fighting or state.victory:
        return []
    if GATE in state.captured and not state.printed.gate:
        labels = {"at-once": "The Gate wins now", "turn-end": "if held at the turn's end", "points": "only its VP"}
        return [Answer(str(n), label, f"learn gate={rule}") for n, (rule, label) in enumerate(labels.items(), 1)]
    if state.battle and (offered := _after_battle(state, state.battle)):
        return offered
    if "beorn" in phases.available(state) and endings.beorn_would_win(state):
        return [Answer("", "Beorn enters, and the Free Peoples win", "enter beorn", True, "free")]
    if phases.territory_in_doubt(state):
        return [
            Answer("1", "Two Shadow settlements share a territory: 7 dice", "territory yes"),
            Answer("2", "none do", "territory no"),
        ]
    if 0 < state.fate <= max(FATE_TILES) and all(state.printed.figure(name) is None for name in FATED):
        asking = " ".join(f"{name}=?" for name in FATED)
        return [Answer("", "read the arrival spaces off your Fate track, once", f"learn {asking}", True)]
    return []


def reminders(state: State) -> list[str]:
    if state.fighting or state.victory:
        return []
    found, beorn = [], state.printed.beorn
    if "bolg" in without_an_army(state):
        found.append("Bolg lost his army. If he fell with it, enter that: the Free Peoples win.")
    if GATE in state.captured and state.printed.gate == "turn-end":
        found.append("The Shadow wins if it still holds the Front Gate when this turn ends.")
    if beorn is not None and beorn - state.fate <= max(FATE_TILES) and endings.beorn_would_win(state):
        found.append(f"Beorn comes at Fate {beorn}, and wins unless the Shadow has {endings.VP_AGAINST_BEORN} VP.")
    if waiting := phases.available(state):
        found.append(f"{CHARACTERS.listed(waiting)} can enter play.")
    if state.tokens.bats is None:
        if state.fate_moved != state.turn:
            found.append("Fate: at most one tile for each activated general, and only the last counts.")
        found.append(f"The Shadow's Leadership tokens and Great Bats come to {phases.dice_due(state, 'shadow')}.")
    return found
