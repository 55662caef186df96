"""What an open roll asks, and of whom."""

from msgspec.structs import replace

from redbook.rules.core.arguments import Name
from redbook.rules.core.deeds import Intent, Says
from redbook.rules.core.figures import Figure
from redbook.rules.core.parsing import spell
from redbook.rules.core.questions import AUTO, Answer, Question, Typed
from redbook.rules.core.words import count
from redbook.rules.tor.campaign import journeys
from redbook.rules.tor.conflict import abilities, blows, boosts, tasks
from redbook.rules.tor.content import gear
from redbook.rules.tor.content.rolls import example
from redbook.rules.tor.field import powers, throws
from redbook.rules.tor.field.powers import Power
from redbook.rules.tor.state.position import LOREMASTER, Attack, State, Trial, Use
from redbook.rules.tor.table import rolling

_HOW_TO_TYPE = (
    "Type the Feat die (1 to 10, e for the Eye, g for the rune), then the Success dice: 7 46 or 746. "
    "With two Feat dice, both come first: e,9 15 or e915."
)
_KEYS = {"heavy": "h", "fend": "f", "pierce": "p", "thrust": "s", "seize": "m", "break-shield": "b", "break-free": "b"}
_GROUND_KEYS = {"road": "r", "hard": "t"}
_ABILITY_KEYS = "abcdf"
_MOMENTS = {
    "hit": "has hit",
    "struck": "is hit",
    "felled": "would drop to 0 Endurance",
    "wounded": "would be Wounded",
    "wounds": "gives a Wound",
    "kill": "has felled a foe",
}
_OUTCOME = Answer("s", "outcome only", "outcome")


def question(state: State) -> Question:
    step = state.stack[-1]
    if rolling.wanted_key(state):
        return _figure(rolling.missing(state), step)
    if step.step in powers.PAUSES:
        return _ability(state, step)
    return replace(_asked(state, step), seat=throws.roller(step))


def _asked(state: State, step: Attack | Trial) -> Question:
    if isinstance(step, Trial) and step.step == "heroes":
        return _heroes(state, step)
    if isinstance(step, Attack) and step.step == "icons":
        return _icons(state, step)
    if isinstance(step, Attack) and step.step in ("knockback", "damage"):
        return _knockback(state, step)
    return _dice(state, step)


def _using(state: State, found: list[Power]) -> list[Answer]:
    """Using one moves no other to its key. A hero's come first, so a player's keys tell nothing of the foe's."""
    step = state.stack[-1]
    every = [each for each in powers.bearing(state, replace(step, extras=())) if not each.ability.standing]
    if step.step in powers.PAUSES:  # each owner is asked apart
        every = [each for each in every if each.owner == found[0].owner]
    keys = dict(zip(every, _ABILITY_KEYS, strict=False))
    return [
        Answer(keys.get(each, ""), each.ability.name, spell("use", each.owner, each.ability.name), seat=each.seat)
        for each in found
    ]


def _ability(state: State, step: Attack | Trial) -> Question:
    if not (found := abilities.choosing(state)):
        return Question("ability", "The Loremaster considers.", seat=LOREMASTER)
    first = found[0]
    who = state.retinue(first.owner).called(first.part) if first.part else first.owner
    answers = [
        replace(answer, label=f"{answer.label}: {each.ability.summary(each.drive)}") if len(found) == 1 else answer
        for answer, each in zip(_using(state, found), found, strict=False)
    ]
    rule = " ".join(f"{each.ability.name}. {each.ability.in_full(each.drive)}." for each in found)
    moment = {"felled": "felled", "unprotected": "wounded"}[step.step] if first.ability.on == "mortal" else ""
    prompt = f"{who} {_MOMENTS.get(moment or first.ability.on, 'may have the failure rolled again')}."
    return Question("ability", prompt, (*answers, Answer("0", "no", "decline")), rule=rule, seat=first.seat)


def _figure(wanted: Figure | None, step: Attack | Trial) -> Question:
    rule = "It is asked once and remembered. A roll can also be settled by its outcome alone, with no figures."
    instead = (replace(_OUTCOME, seat=throws.roller(step)),) if step.step in ("roll", "protection") else ()
    if not wanted:
        return Question("figure", "The Loremaster looks up a figure.", instead, rule=rule, seat=LOREMASTER)
    prompt, seat = f"{wanted.group}: {wanted.label}?", wanted.seat or step.hero
    if isinstance(wanted.kind, Name):
        return Question("figure", prompt, (Answer("", "choose it", "figure", True), *instead), rule=rule, seat=seat)
    return Question("figure", prompt, instead, Typed("figure", "Figure", "0123456789"), rule, seat)


def _dice(state: State, step: Attack | Trial) -> Question:
    foe, what = throws.foe_rolls(step), "Protection, " if step.step == "protection" else ""
    roller = step.retinue if isinstance(step, Attack) and foe else step.hero
    using = _using(state, powers.offered(state, step))
    if foe and state.screen:
        return Question("dice", f"{roller}: {what}the Loremaster rolls.", tuple(using))
    throw = throws.throw(state, step)
    feats = "2 Feat dice" if throw.terms.favour else "Feat die"
    typed = Typed("dice", f"Dice (as {example(throw.terms.feats, throw.dice)})", "0123456789eEgG")
    if step.step == "severity":
        rule = "The rune is a Moderate injury, a number is that many days to mend, and the Eye leaves the hero Dying."
        return Question("dice", f"{step.hero}'s Wound severity: {feats}.", (AUTO, *using), typed, rule)
    if step.step == "harm":
        rule = "A number is the Endurance lost, the Eye takes it all, and the rune does no harm and ends a poison."
        return Question("dice", f"{throws.title(state, step)}: {feats}.", (AUTO,), typed, rule)
    if step.step == "target":
        die = Typed("dice", "Die (1 to 6)", "123456")
        return Question("dice", "Whom does it befall? One Success die.", (AUTO,), die)
    if step.step == "event":
        return Question("dice", f"What befalls {step.hero}? {feats}.", (AUTO,), typed)
    striking = isinstance(step, Attack) and step.step == "roll"
    answers = [Answer("0", "miss" if striking else "failure", "outcome miss"), _OUTCOME, AUTO]
    if point := boosts.spendable(state, step):
        answers.append(Answer("h", point, "boost hate" if foe else "boost hope"))
    elif boosts.has(step, "Hope") and not (boosts.has(step, "Inspired") or throws.does(step, "inspired")):
        answers.append(Answer("i", "Inspired", "boost inspired"))
    answers += [*using, *(_on_the_road(state, step) if isinstance(step, Trial) else ())]
    dice, target = f" and {throw.dice}d" if throw.dice else "", f", TN {throw.target}" if throw.target_items else ""
    return Question("dice", f"{roller}: {what}{feats}{dice}{target}.", tuple(answers), typed, _HOW_TO_TYPE)


def _on_the_road(state: State, trial: Trial) -> list[Answer]:
    if trial.aim == "march":
        return [Answer("p", "peril ahead", "peril ...", seat=LOREMASTER)]
    others = zip("vw", journeys.stand_ins(state, trial), strict=False)
    return [
        *(Answer(key, f"{name} instead", spell("instead", name)) for key, name in others),
        *(
            Answer(_GROUND_KEYS[each], journeys.GROUND[each], f"ground {each}")
            for each in journeys.unsaid(state, trial)
        ),
    ]


def _spending(state: State, attack: Attack, use: Use) -> Intent:
    if use == "thrust" and state.screen:
        return Says("Ask the Loremaster, who knows whether this foe can be pushed.")
    return f"spend {use} more"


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
    answers = [Answer(_KEYS[use], _use(state, attack, use), _spending(state, attack, use)) for use in uses]
    if "seize" in uses and not attack.by_foe and state.enemy:
        furthest, *others = sorted((r for r in state.standing if r.objective), key=lambda foes: -foes.objective)
        answers.append(Answer("e", f"…against {furthest.name}", "spend seize more tracker=enemy"))
        if len(others) == 1:
            answers.append(Answer("r", f"…against {others[0].name}", spell("spend seize more", tracker=others[0].name)))
        elif others:
            answers.append(Answer("r", "…against another", "spend seize more tracker=?"))
    rule = "Each icon buys one special result, and the same one may be bought again. Spending lowers no total."
    prompt = f"{count(attack.icons, 'icon')} to spend{', and it pierces' if attack.piercing else ''}."
    return Question("icons", prompt, (*answers, Answer("0", "none", "spend none")), rule=rule)


def _knockback(state: State, attack: Attack) -> Question:
    hero, loss = state.hero(attack.hero), (state.screen.loss or 0) if state.screen else blows.loss(state, attack)

    def leaves(amount: int) -> str:
        left = (hero.endurance or 0) - amount
        if left <= 0:
            return f"{amount} (unconscious)"
        return f"{amount} (Weary)" if left <= hero.carried and not hero.weary else str(amount)

    answers = (
        Answer("s", f"stand and lose {leaves(loss)}", "knockback no", True),
        Answer("b", f"knocked back, lose {leaves(-(-loss // 2))}", "knockback yes"),
    )
    rule = "Once a round a hero may halve a loss, rounding up, and spend the next main action recovering."
    return Question(
        "knockback", f"{hero.name} is hit{' by a Piercing Blow' if attack.piercing else ''}.", answers, rule=rule
    )


def _heroes(state: State, trial: Trial) -> Question:
    first = tasks.candidates(state, trial)[: trial.places]
    answers = [Answer("y", ", ".join(first), spell("choose", *first), True)] if first else []
    prompt = f"{throws.AIMS[trial.aim]} reaches {count(trial.places, 'hero', 'heroes')}. Who?"
    return Question("heroes", prompt, (*answers, Answer("c", "choose others", "choose")))
