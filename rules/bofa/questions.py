"""Each step of a battle as a question to the table, and what is offered while none is open."""

from redbook.rules.bofa import combat, damage, endings, movement, rounds, turn
from redbook.rules.bofa.armies import Army
from redbook.rules.bofa.battle import may_retreat, without_an_army
from redbook.rules.bofa.combat import Awaited, Battle, Use
from redbook.rules.bofa.pieces import CHARACTERS, FATED, GATE, place
from redbook.rules.bofa.state import State
from redbook.rules.core.combat import ROLES, Role, Thrown
from redbook.rules.core.dice import spell_target
from redbook.rules.core.questions import AUTO, FACES, Answer, Question
from redbook.rules.core.words import count, listed

_HIGHEST_TILE = 3


def question(state: State) -> Question | None:
    if not (battle := state.fighting):
        return None
    if awaited := combat.awaited(battle):
        return _dice(battle, awaited)
    return _next(state, battle) if battle.left else _damage(state, battle)


def _dice(battle: Battle, awaited: Awaited) -> Question:
    role, throw = awaited.role, awaited.throw
    why = listed(combat.obstacles(battle)) if role == "attacker" and combat.obstacles(battle) else ""
    rerolls = 0 if awaited.again else combat.roll_of(battle, role).rerolls
    prompt = (
        f"{battle.who(role)}: {'re-roll' if awaited.again else 'roll'} {count(throw.dice, 'die', 'dice')}"
        + f" ({awaited.black} black first)" * bool(awaited.black)
        + f", hitting on {spell_target(throw.target)}"
        + f", {count(rerolls, 're-roll')}" * bool(rerolls)
    )
    so_far = combat.rolled(battle, role)
    answers = [Answer("0", "no more" if so_far else "no hit", f"hits {so_far}"), Answer("s", "hits", "hits"), AUTO]
    force = battle.force(role)
    if force.recount is not None and force.recount in combat.roll_of(battle, role).possible(force.thrown):
        answers.insert(0, Answer("", f"still {count(force.recount, 'hit')}", f"hits {force.recount}", True))
    if "thorin" in battle.characters and battle.force(battle.role_of("free")).thrown == Thrown():
        answers.append(Answer("m", "Mighty Strokes", "strokes"))
    rule = (
        "Both sides pick a card in secret and reveal together. Each rolls a die a unit, two for a Great Orc or Dwarf "
        "Veteran, 5 at most, and re-rolls misses up to its Leadership. A 5 or 6 hits."
    )
    return Question("dice", prompt + ".", tuple(answers), FACES, rule + f" The {why} makes it a 6." * bool(why))


def _spending(state: State, use: Use, key: str, label: str, token: str = "") -> list[Answer]:
    """Asks for the starting tokens the first time that one is spent."""
    unknown = bool(token) and getattr(state.tokens, token) is None
    return [] if damage.objection(state, use) else [Answer(key, label, use + " tokens=?" * unknown)]


def _maneuvers(battle: Battle) -> list[Answer]:
    ready = [role for role in ROLES if rounds.may_trigger(battle, role)]
    return [
        Answer(
            key,
            f"{role}'s " * (len(ready) > 1) + "maneuver" + ", if black hit" * (not combat.black_hit(battle, role)),
            f"maneuver {role} ...",
        )
        for key, role in zip("mM", ready, strict=False)
    ]


def _takes(battle: Battle, role: Role) -> str:
    before, after = battle.force(role).army, combat.outcome(battle).army(role)
    lost = "is destroyed" if after == Army() else f"loses {count(before.units - after.units, 'unit')}"
    hits, walls = combat.incoming(battle, role), battle.fortification * (role == "defender")
    shared = f"fortification takes {min(hits, walls)}; the " * bool(hits and walls)
    return f"{shared}{role} takes {max(0, hits - walls)}" + f" and {lost}" * (after.units < before.units)


def _damage(state: State, battle: Battle) -> Question:
    answers = (
        Answer("t", "take it", "take", True),
        *_maneuvers(battle),
        *_spending(state, "vampire", "g", "Great Bat +1"),
        *_spending(state, "bilbo", "r", f"Bilbo's ring -{combat.RING_CANCELS}", "ring"),
        *_spending(state, "bodyguard", "y", "Bodyguard", "bodyguard"),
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
    answers = (
        Answer("f", "fight on", "fight", True),
        Answer("c", "attacker withdraws", "cease"),
        *[Answer("r", "defender retreats", "retreat")] * may_retreat(battle),
        Answer(
            "R", "routs" if may_retreat(battle) else "defender routs", "rout" + " cost=?" * (state.printed.rout is None)
        ),
        *[Answer("v", "casualty", "lose")] * any(battle.standing.army(role).damage for role in ROLES),
    )
    rule = (
        "The attacker may withdraw, and needs no card for it. If he fights on, the defender may retreat, having "
        "played Regroup this round, or else rout at a price. The attacker may then advance, whole or in part."
    )
    return Question("next", f"Round {battle.round} is over.", answers, rule=rule)


def _after_battle(state: State, battle: Battle) -> list[Answer]:
    offered = []
    if movement.may_advance(state):
        into = f" into {place(battle.at)}" if battle.at else ""
        offered.append(Answer("", f"advance{into}", "advance", True))
        offered += [Answer("p", "advance in part", "advance ?")] * (battle.standing.attacker.units > 1)
    fallen = without_an_army(state) if battle.just_ended else []
    return offered + [Answer(str(n), f"{CHARACTERS[name]} falls", f"kill {name}") for n, name in enumerate(fallen, 1)]


def offers(state: State) -> list[Answer]:
    """One matter at a time, the most pressing first."""
    if state.victory:
        return []
    if GATE in state.captured and not state.printed.gate:
        labels = {"at-once": "The Gate wins now", "turn-end": "if held at the turn's end", "points": "only its VP"}
        return [Answer(str(n), label, f"learn gate={rule}") for n, (rule, label) in enumerate(labels.items(), 1)]
    if state.battle and (offered := _after_battle(state, state.battle)):
        return offered
    if "beorn" in turn.available(state) and endings.beorn_would_win(state):
        return [Answer("", "Beorn enters, and the Free Peoples win", "enter beorn", True)]
    if turn.territory_in_doubt(state):
        return [
            Answer("1", "Two Shadow settlements share a territory: 7 dice", "territory yes"),
            Answer("2", "none do", "territory no"),
        ]
    if 0 < state.fate <= _HIGHEST_TILE and all(state.printed.figure(name) is None for name in FATED):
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
    if beorn is not None and beorn - state.fate <= _HIGHEST_TILE and endings.beorn_would_win(state):
        found.append(f"Beorn comes at Fate {beorn}, and wins unless the Shadow has {endings.VP_AGAINST_BEORN} VP.")
    if waiting := turn.available(state):
        found.append(f"{CHARACTERS.listed(waiting)} can enter play.")
    if state.tokens.bats is None:
        if state.fate_moved != state.turn:
            found.append("Fate: at most one tile for each activated general, and only the last counts.")
        found.append(f"The Shadow's Leadership tokens and Great Bats come to {turn.dice_due(state, 'shadow')}.")
    return found
