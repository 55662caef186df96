"""Each step of a battle as a question to the table, and what is offered after it."""

from redbook.rules.core.combat import ROLES
from redbook.rules.core.dice import spell_target
from redbook.rules.core.questions import AUTO, FACES, Answer, Question
from redbook.rules.core.words import count
from redbook.rules.wotr.battle import aftermath, casualties, effects, on_map, rounds
from redbook.rules.wotr.battle.rolling import details, hits_possible
from redbook.rules.wotr.battle.round_replay import Progress, casualty_options, hits_given, progress, standing
from redbook.rules.wotr.battle.round_state import opening, volley
from redbook.rules.wotr.battle.stepper import card_title, fought, who
from redbook.rules.wotr.battle.withdrawals import may_go_inside
from redbook.rules.wotr.content.combat_cards import DECK
from redbook.rules.wotr.content.nations import NATIONS, enemy_of
from redbook.rules.wotr.content.regions import REGIONS, SETTLEMENTS
from redbook.rules.wotr.state.armies import Army
from redbook.rules.wotr.state.combat import Battle
from redbook.rules.wotr.state.hosts import Host
from redbook.rules.wotr.state.position import State
from redbook.rules.wotr.table.battle_decisions import usual_answer
from redbook.rules.wotr.table.map_questions import what_is_left
from redbook.rules.wotr.turn.politics import NOT_AT_WAR


def _inside(battle: Battle) -> list[Answer]:
    return (
        [Answer("i", "defender goes inside", "inside", seat=battle.side_of("defender"))]
        if may_go_inside(battle)
        else []
    )


def question(state: State) -> Question | None:
    if not (battle := fought(state)):
        return None
    now = progress(battle)
    if now.asks == "dice":
        return _dice(battle, now, hits_possible(state)[0])
    return _left(state, battle, now) if now.asks == "left" else _next(state, battle, now)


def _second_thoughts(battle: Battle) -> list[Answer]:
    """The choices of the cards whose players decide after seeing the dice."""
    answers: list[Answer] = []
    for role in ROLES:
        played = battle.force(role).card
        if not played or DECK[played.name].initiative < 6 or progress(battle).scene[role].void:
            continue
        ways = effects.ways_to_play(opening(battle), role, played.name)
        if len(ways) > 1:
            choice, all_hits = "who" if ways[-1].who else "spend", " all-hits" if played.all_hits else ""
            command = f"card {role} {played.name} {choice}=?{all_hits}"
            answers.append(
                Answer(
                    "P" if answers else "p", f"change {card_title(battle, role)}", command, seat=battle.side_of(role)
                )
            )
    return answers


def _dice(battle: Battle, now: Progress, so_far: int) -> Question:
    role, part, throw = now.role, now.halt.part, now.halt.throw
    dice = f"{count(throw.dice, 'die', 'dice')}, hitting on {spell_target(throw.target)}"
    rerolls = volley(now.scene, role).reroll(0).dice if part == "roll" else 0
    roller = f"{who(battle, role)}, {card_title(battle, role)}" if part == "attack" else who(battle, role)
    prompt = f"{roller}: {'re-roll' if part == 'reroll' else 'roll'} {dice}"
    none, some = ("".join(f" {name}=?" for name in details(battle, hits)) for hits in (0, 1))
    some = some or none
    answers = [
        Answer("0", "no more" if so_far else "no hit", f"hits {so_far}{none}"),
        Answer("s", "hits", f"hits{some}"),
        AUTO,
    ]
    given = hits_given(now.halt, battle.force(role))
    if given is not None and given <= throw.dice:
        asked = "".join(f" {name}=?" for name in details(battle, given))
        answers.insert(0, Answer("", f"still {count(so_far + given, 'hit')}", f"hits {so_far + given}{asked}", True))
    rule = (
        "Roll a die for each unit and Captain, 5 at most; then re-roll misses up to the Leadership. A 5 or 6 hits. "
        "The attacker needs 6 all through a siege, and in the first round against a City or Fortification. "
        "Whatever the modifiers, a 1 misses and a 6 hits."
    )
    if part == "attack":
        rule = "A card's own attack has no re-roll and takes no modifier. Its casualties fall at once."
    prompt += f", {count(rerolls, 're-roll')}." if rerolls else "."
    return Question("dice", prompt, (*answers, *_inside(battle)), FACES, rule, battle.side_of(role))


def _cause(battle: Battle, now: Progress) -> str:
    """The card, where the hits are not the round's own."""
    step = rounds.agenda(battle)[now.scene.at - 1]
    if step.does == "casualties":
        return ""
    return f" {'for' if step.role == now.role else 'from'} {card_title(battle, step.role)}"


def _ways_to_lose(state: State, battle: Battle, now: Progress) -> list[Answer]:
    before, options = standing(battle, now.role), casualty_options(now.halt)
    best = usual_answer(state, battle)
    if state.engaged:
        ways = on_map.casualty_choices(state, battle)
        starred = next(way for way in ways if best == f"left {Host(way.troops)}")
        return what_is_left(state.engaged.now.of(now.role), ways, starred)
    answers = [
        Answer(key, f"{left}: {casualties.in_words(before, army)}", f"left {left}", best == f"left {left}")
        for key, army in zip("123456789", options, strict=False)
        for left in [f"{army.regulars}/{army.elites}"]
    ]
    if before.elites:
        answers.append(Answer("s", "short of Regulars", "left short=yes"))
    return answers


def _left(state: State, battle: Battle, now: Progress) -> Question:
    answers = _ways_to_lose(state, battle, now)
    rule = (
        "A hit removes a Regular or reduces an Elite to a Regular of its nation; two hits may remove an Elite. "
        "With no Regular among the casualties or reinforcements, a reduced Elite is simply lost."
    )
    prompt = f"{who(battle, now.role)} takes {count(now.wounds, 'hit')}{_cause(battle, now)}. What is left?"
    if now.has_rolled("defender"):
        answers += _second_thoughts(battle)
    return Question("left", prompt, tuple(answers), rule=rule, seat=battle.side_of(now.role))


def _next(state: State, battle: Battle, now: Progress) -> Question:
    if now.withdrawn:
        ways = [Answer("r", "defender retreats", "retreat", True), *_inside(battle)]
        rule = "Scouts acts before any dice, unless the Shadow's card cancels it. Enter that card now if it does."
        return Question("next", "Scouts: the army slips away.", tuple(ways), rule=rule, seat=battle.side_of("defender"))
    siege, usual = battle.kind == "siege", usual_answer(state, battle)
    paid = siege and not battle.free_round
    answers = [Answer("f", "reduce an Elite and fight on" if paid else "fight on", "fight", usual != "cease")]
    if not battle.terms.landing:
        ceases = "back inside" if battle.kind == "sortie" else "attacker ceases"
        answers.append(Answer("c", ceases, "cease", usual == "cease"))
    if not siege:
        if not aftermath.cornered(state, battle):
            answers.append(Answer("r", "defender retreats", "retreat", seat=battle.side_of("defender")))
    elif paid and state.engaged:
        others = zip("12", on_map.elite_givers(state)[1:], strict=False)
        answers += [Answer(key, f"reduce one of {NATIONS[n]}", f"fight nation={n}") for key, n in others]
    elif paid and standing(battle, "attacker").units > 1:
        answers.append(Answer("s", "short of Regulars", "fight short"))
    answers += _inside(battle) + _second_thoughts(battle)
    rule = (
        "A siege battle lasts one round, and one more for each Elite that the attacker reduces. "
        "With no Regular to replace it, the Elite is lost."
        if siege
        else "The attacker may cease. If he doesn't, the defender may retreat to an adjacent free region. "
        f"A nation not At War {NOT_AT_WAR}."
    )
    return Question("next", f"Round {battle.round} is over.", tuple(answers), rule=rule, seat=battle.side)


def offers(state: State) -> list[Answer]:
    """The capture, when the battle that has just ended leaves a settlement open."""
    battle = state.battle
    if not battle or not battle.just_ended or state.calculator or state.engaged or not (region := battle.region):
        return []
    if region not in SETTLEMENTS or state.siege_of(region):
        return []
    besieger_wins = battle.kind == "sortie" and battle.result == "held" and not (battle.rearguard or Army()).units
    opened = battle.kind not in ("sortie", "relief") and battle.result in ("won", "retreated")
    victor = enemy_of(battle.side) if besieger_wins else battle.side
    if not (besieger_wins or opened) or state.holder(region) == victor:
        return []
    verb = "retake" if region in state.captured else "capture"
    return [Answer("C" if verb == "retake" else "c", f"{verb} {REGIONS[region]}", f"{verb} {region}", True, victor)]
