"""What the table is asked, offered and reminded of."""

from redbook.rules.core.arguments import Name
from redbook.rules.core.figures import Figure
from redbook.rules.core.parsing import spell
from redbook.rules.core.questions import AUTO, Answer, Question, Typed
from redbook.rules.core.words import count
from redbook.rules.tor import blows, boosts, field, gear, harm, procedure, tasks, throws
from redbook.rules.tor.field import Threat
from redbook.rules.tor.rolls import example
from redbook.rules.tor.sheets import Hero
from redbook.rules.tor.state import Attack, State, Trial, Use

_HOW_TO_TYPE = (
    "Type the Feat die (1 to 10, e for the Eye, g for the rune), then the Success dice: 7 46 or 746. "
    "With two Feat dice, both come first: e,9 15 or e915."
)
_KEYS = {"heavy": "h", "fend": "f", "pierce": "p", "thrust": "s", "seize": "m", "break-shield": "b", "break-free": "b"}
_OUTCOME = Answer("s", "outcome only", "outcome")


def question(state: State) -> Question | None:
    if not state.pending:
        return None
    step = state.pending[0]
    if wanted := procedure.missing(state):
        return _figure(wanted, step)
    if isinstance(step, Trial) and step.step == "heroes":
        return _heroes(state, step)
    if isinstance(step, Attack) and step.step == "icons":
        return _icons(state, step)
    if isinstance(step, Attack) and step.step in ("knockback", "damage"):
        return _knockback(state, step)
    return _dice(state, step)


def _figure(wanted: Figure, step: Attack | Trial) -> Question:
    rule = "It is asked once and remembered. A roll can also be settled by its outcome alone, with no figures."
    prompt, instead = f"{wanted.group}: {wanted.label}?", (_OUTCOME,) * (step.step in ("roll", "protection"))
    if isinstance(wanted.kind, Name):
        return Question("figure", prompt, (Answer("", "choose it", "figure", True), *instead), rule=rule)
    return Question("figure", prompt, instead, Typed("figure", "Figure", "0123456789"), rule)


def _dice(state: State, step: Attack | Trial) -> Question:
    throw, foe = throws.throw(state, step), throws.foe_rolls(step)
    feats = "2 Feat dice" if throw.terms.favour else "Feat die"
    typed = Typed("dice", f"Dice (as {example(throw.terms.feats, throw.dice)})", "0123456789eEgG")
    if step.step == "severity":
        rule = "The rune is a Moderate injury, a number is that many days to mend, and the Eye leaves the hero Dying."
        return Question("dice", f"{step.hero}'s Wound severity: {feats}.", (AUTO,), typed, rule)
    striking = isinstance(step, Attack) and step.step == "roll"
    answers = [Answer("0", "miss" if striking else "failure", "outcome miss"), _OUTCOME, AUTO]
    if isinstance(step, Attack) and foe:
        foes = state.retinue(step.retinue)
        answers += [Answer("h", foes.drive, "boost hate")] * (foes.hate != 0 and not boosts.has(step, "Hate"))
    elif not boosts.has(step, "Hope"):
        answers += [Answer("h", "Hope", "boost hope")] * (state.hero(step.hero).hope != 0)
    elif not boosts.has(step, "Inspired"):
        answers.append(Answer("i", "Inspired", "boost inspired"))
    roller = step.retinue if isinstance(step, Attack) and foe else step.hero
    what = "Protection, " * (step.step == "protection")
    prompt = f"{roller}: {what}{feats}{f' and {throw.dice}d' * bool(throw.dice)}, TN {throw.target}."
    return Question("dice", prompt, tuple(answers), typed, _HOW_TO_TYPE)


def _use(state: State, attack: Attack, use: Use) -> str:
    if use == "heavy":
        try:
            return f"Heavy Blow +{blows.heavy_blow(state, attack)}"
        except throws.Unknown:
            pass
    elif use == "fend":
        return f"Fend Off +{gear.FEND_OFF[throws.weapon_of(state, attack).proficiency]}"
    elif use == "pierce":
        return f"Pierce +{throws.pierce_step(state, attack)}"
    return "Seize the Moment" if use == "seize" and not attack.by_foe else blows.USES[use]


def _icons(state: State, attack: Attack) -> Question:
    uses = [use for use in blows.uses(state, attack) if use != "pierce" or blows.can_pierce(state, attack)]
    answers = [Answer(_KEYS[use], _use(state, attack, use), f"spend {use} more") for use in uses]
    if "seize" in uses and not attack.by_foe and state.enemy:
        furthest, *others = sorted((r for r in state.standing if r.objective), key=lambda foes: -foes.objective)
        answers.append(Answer("e", f"…against {furthest.name}", "spend seize more tracker=enemy"))
        if len(others) == 1:
            answers.append(Answer("r", f"…against {others[0].name}", spell("spend seize more", tracker=others[0].name)))
        answers += [Answer("r", "…against another", "spend seize more tracker=?")] * (len(others) > 1)
    rule = "Each icon buys one special result, and the same one may be bought again. Spending lowers no total."
    prompt = f"{count(attack.icons, 'icon')} to spend{', and it pierces' * attack.piercing}."
    return Question("icons", prompt, (*answers, Answer("0", "none", "spend none")), rule=rule)


def _knockback(state: State, attack: Attack) -> Question:
    loss, hero = blows.loss(state, attack), state.hero(attack.hero)

    def leaves(amount: int) -> str:
        left = (hero.endurance or 0) - amount
        return f"{amount}" + (" (unconscious)" if left <= 0 else " (Weary)" * (left <= hero.carried and not hero.weary))

    answers = (
        Answer("", f"stand and lose {leaves(loss)}", "knockback no", True),
        Answer("b", f"knocked back, lose {leaves(-(-loss // 2))}", "knockback yes"),
    )
    rule = "Once a round a hero may halve a loss, rounding up, and spend the next main action recovering."
    return Question("knockback", f"{hero.name} is hit{' by a Piercing Blow' * attack.piercing}.", answers, rule=rule)


def _heroes(state: State, trial: Trial) -> Question:
    first = tasks.candidates(state, trial)[: trial.places]
    answers = [Answer("", ", ".join(first), spell("choose", *first), True)] * bool(first)
    prompt = f"{throws.AIMS[trial.aim]} reaches {count(trial.places, 'hero', 'heroes')}. Who?"
    return Question("heroes", prompt, (*answers, Answer("c", "choose others", "choose")))


def defence(state: State, threat: Threat) -> tuple[str, str]:
    """Its label and its command."""
    foes = state.retinue(threat.retinue)
    several = len(field.strikes(foes, threat.part)) > 1
    line = spell("defend", threat.hero, foes.name, weapon=threat.strike.name if several else None)
    return f"{foes.called(threat.part)} {'shoots' if threat.strike.ranged else 'attacks'} {threat.hero}", (
        f"{line} {threat.part}"
    )


def _turn_of(state: State, hero: Hero) -> list[Answer]:
    if hero.knocked_back:
        return [Answer("", f"{hero.name} recovers", spell("recover", hero.name), True)]
    if not hero.target and len(state.standing) > 1:
        first, *others = (foes.name for foes in state.standing[:3])
        instead = [Answer("", f"or {name}", spell("attack", hero.name, name)) for name in others]
        return [Answer("", f"{hero.name} attacks {first}", spell("attack", hero.name, first), True), *instead]
    foes = state.retinue(hero.target or state.standing[0].name)
    attack = spell("attack", hero.name, foes.name)
    called = [Answer("v", "Called Shot", f"{attack} called")] * (len(foes.parts) > 1)
    return [Answer("", f"{hero.name} attacks {foes.name}", attack, True), *called]


def offers(state: State) -> list[Answer]:
    """The next thing in the round's order is always under Enter."""
    if state.result:
        return []
    if harm.stalemate(state):
        return [Answer("v", "the purpose was met", "end victory"), Answer("d", "it was not", "end defeat")]
    for foes in state.standing:
        if foes.leader_fell and foes.leader_fell < state.round:
            seize = Answer("", f"{foes.name}: a minion seizes command", spell("command", foes.name), True)
            flee = Answer("v", f"{foes.name}: they flee", spell("rout", foes.name), foes.hate == 0)
            return [flee] if foes.hate == 0 else [seize, flee]
    if not (state.fighting and state.standing):
        return []
    if waiting := field.to_act(state):
        return _turn_of(state, waiting[0])
    idle = [r.name for r in state.standing if can_work(state, r.name)]
    work = [Answer("w", f"{name}: work", spell("work", name)) for name in idle[:1]]
    if due := field.due(state):
        others = [t for t in due if t[:2] == due[0][:2] and t.part != due[0].part]
        swap = [Answer("v", f"a {t.part} instead", defence(state, t)[1]) for t in others[:1]]
        return [Answer("", *defence(state, due[0]), True), *swap, *work]
    following = (
        f"round {state.round + 1}" if not state.volleys else "next volley" if state.volleys > 1 else "close quarters"
    )
    return [Answer("", following, "round", True), *work]


def can_work(state: State, name: str) -> bool:
    foes = state.retinue(name)
    busy = foes.working or foes.leader_attacks or foes.minion_attacks or (foes.advanced and state.rules.one_advance)
    return not (busy or foes.frozen or foes.surprised or state.volleys or field.engaging(state, foes))


def reminders(state: State) -> list[str]:
    dying = [
        f"{hero.name} is Dying: a Healing roll must succeed within the hour." for hero in state.heroes if hero.dying
    ]
    if state.result:
        return dying
    if not state.retinues:
        return [*dying, "Name each side's purpose, then add the enemy's retinues."]
    if state.volleys:
        return [*dying, "In a volley only missiles fly, heroes first."]
    armed = not state.fighting and any(hero.weapons for hero in state.fighters)
    if state.round == 1 and not (state.opened or any(hero.acted for hero in state.heroes)):
        return [*dying, "One hero may make an opening Battle roll." + " Stances begin the fight." * armed]
    if armed:
        return [*dying, "Close quarters begin with each hero's stance."]
    return [*dying, "As Defense begins, each retinue may advance once: by work or by a surge."]
