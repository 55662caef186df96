"""What can be put on the open roll before the dice fall: Hope, Hate, help, and any free modifier."""

from typing import Annotated

from redbook.rules.core.arguments import Name, Number, Text
from redbook.rules.core.commands import command
from redbook.rules.core.names import Names, fold
from redbook.rules.core.objections import Invalid
from redbook.rules.core.play import Play
from redbook.rules.tor.conflict.tracker import spend_hate
from redbook.rules.tor.field import throws
from redbook.rules.tor.field.arguments import HERO, require_loremaster
from redbook.rules.tor.state.position import LOREMASTER, Attack, Extra, State, Trial, change_hero
from redbook.rules.tor.state.sheets import Hero

BOOSTS = Names(
    "boost",
    {"hope": "Hope", "inspired": "Inspired", "hate": "Hate", "favoured": "Favoured", "ill-favoured": "Ill-favoured"},
)


def has(step: Attack | Trial, source: str) -> bool:
    return any(extra.source == source for extra in step.extras)


def open_roll(play: Play[State]) -> Attack | Trial:
    """No hero's seat touches an adversary's roll, even by force: what it accepts would give its dice away."""
    if throws.foe_rolls(step := play.state.stack[-1]):
        require_loremaster(play, "An adversary's roll")
    return step


def spendable(state: State, step: Attack | Trial) -> str:
    """Hope, Hate or Resolve, if a point could still go on this roll."""
    if isinstance(step, Attack) and throws.foe_rolls(step):
        foes = state.retinue(step.retinue)
        return "" if foes.hate == 0 or has(step, "Hate") else foes.drive
    return "" if state.hero(step.hero).hope == 0 or has(step, "Hope") or throws.does(step, "hopeless") else "Hope"


def is_a_virtue(state: State, extra: Extra) -> bool:
    return not extra.fell and any(each.name == extra.source for hero in state.heroes for each in hero.powers)


def is_secret(state: State, step: Attack | Trial, extra: Extra) -> bool:
    """Whether it bears on an adversary's dice or a hidden TN, or names a Fell Ability."""
    if extra.fell or is_a_virtue(state, extra):
        return extra.fell
    named = any(fold(text).startswith(fold(extra.source)) for foes in state.retinues for text in foes.abilities)
    return named or (isinstance(step, Attack) and (throws.foe_rolls(step) or bool(extra.tn)))


def _add(play: Play[State], extra: Extra) -> None:
    play.change_top(extras=(*play.state.stack[-1].extras, extra))


def _refuse_on_a_table(step: Attack | Trial) -> None:
    if step.step == "severity":
        raise Invalid("Wound severity is a Feat die alone. It can only be Favoured or Ill-favoured.")
    if step.step in throws.TABLE_STEPS:
        raise Invalid("This die is rolled on a table, and takes no modifier.")


def spend_hope(play: Play[State], name: str) -> str:
    hope = play.state.hero(name).hope
    play.require(hope != 0, f"{name} has no Hope left.")
    change_hero(play, name, hope=hope and hope - 1)
    return f"{name} spends 1 Hope" + (f" ({hope - 1} left)" if hope else "")


@command("Spend Hope or Hate on the open roll, or make it Inspired, Favoured or Ill-favoured.", answers="dice")
def boost(play: Play[State], what: Annotated[str, Name(BOOSTS), "With what?"]) -> None:
    step = open_roll(play)
    if what in ("favoured", "ill-favoured"):
        _add(play, Extra(BOOSTS[what], favour=1 if what == "favoured" else -1))
        play.tell(f"The roll is {BOOSTS[what]}.")
        return
    _refuse_on_a_table(step)
    if (what == "hate") != throws.foe_rolls(step):
        raise Invalid("Hope goes on a hero's roll, and Hate on an adversary's.")
    play.require(not has(step, BOOSTS[what]), f"{BOOSTS[what]} counts once on a roll.")
    if isinstance(step, Attack) and what == "hate":
        spend_hate(play, step.retinue)
        play.tell(f"{step.retinue}: 1 {play.state.retinue(step.retinue).drive} buys +1d.")
    elif what == "hope":
        play.require(not throws.does(step, "hopeless"), f"{step.hero} can spend no Hope on this roll.")
        play.tell(f"{spend_hope(play, step.hero)} for +1d.")
    else:
        # Inspiration only doubles Hope's die, so it is never had for nothing.
        if not has(step, "Hope"):
            boost(play, "hope")
        play.tell(f"{step.hero} is Inspired, which makes it +2d.")
    _add(play, Extra(BOOSTS[what], dice=1))


def support_dice(helper: Hero, helped: str) -> int:
    return 2 if helper.focus == helped else 1


@command("Another hero spends 1 Hope to give the open skill roll +1d, or +2d for a Fellowship Focus.", answers="dice")
def support(play: Play[State], helper: Annotated[str, HERO, "Who helps?"]) -> None:
    step = play.state.stack[-1]
    if throws.foe_rolls(step) or helper == step.hero:
        raise Invalid("Support is given to another hero.")
    _refuse_on_a_table(step)
    play.require(isinstance(step, Trial), "Support is for skill rolls.")
    play.require(play.state.hero(helper).standing, f"{helper} is out of the fight.")
    play.require(not has(step, "Support"), "One hero can support a roll.")
    dice = support_dice(play.state.hero(helper), step.hero)
    play.tell(f"{spend_hope(play, helper)} to give {step.hero} +{dice}d.")
    _add(play, Extra("Support", dice))


@command("Put a free modifier on the open roll, as for a Virtue or a Fell Ability.", answers="dice")
def modify(
    play: Play[State],
    label: Annotated[str, Text("where it comes from"), "Where it comes from"],
    *,
    dice: Annotated[int, Number(-9, 9), "Success dice gained or lost"] = 0,
    tn: Annotated[int, Number(-20, 20), "Added to the Target Number"] = 0,
    damage: Annotated[int, Number(-20, 20), "Added to the damage of a hit"] = 0,
) -> None:
    _refuse_on_a_table(step := open_roll(play))
    if not (dice or tn or damage):
        raise Invalid("Give it dice, a change of TN, or damage.")
    _add(play, extra := Extra(label, dice, tn, damage))
    sizes = [f"{size:+}{unit}" for size, unit in ((dice, "d"), (tn, " TN"), (damage, " damage")) if size]
    told = f"{label}: {', '.join(sizes)}."
    if is_secret(play.state, step, extra):
        play.confide(LOREMASTER, told, "The roll is modified.")
    else:
        play.tell(told)
