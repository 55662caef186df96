"""Temporary modifiers: each has a source, and ends by being used or with its round."""

from collections.abc import Iterable

from msgspec.structs import replace

from redbook.rules.core.play import Play
from redbook.rules.core.words import count
from redbook.rules.tor.content.abilities import Ability
from redbook.rules.tor.state.position import Attack, Bearing, Modifier, State, Trial


def on(state: State, who: str, *bearings: Bearing) -> list[Modifier]:
    return [each for each in state.modifiers if each.who == who and each.on in bearings]


def amount(state: State, who: str, bearing: Bearing) -> int:
    return sum(each.amount for each in on(state, who, bearing))


def lingering(state: State, step: Attack | Trial) -> list[Modifier]:
    """What abilities have left on the attack and skill rolls of whoever makes this one."""
    if step.step != "roll":
        return []
    found = on(state, step.retinue if isinstance(step, Attack) and step.by_foe else step.hero, "rolls")
    return [each for each in found if each.uses or not state.result]


def grant(play: Play[State], new: Modifier) -> None:
    """A source doesn't stack with itself: the stronger one stands."""
    same = [each for each in on(play.state, new.who, new.on) if each.source == new.source]
    best = max([new, *same], key=lambda each: abs(each.amount))
    others = [each for each in play.state.modifiers if each not in same]
    play.change(modifiers=(*others, replace(new, amount=best.amount)))


def use(play: Play[State], used: Iterable[Modifier]) -> None:
    left = [*play.state.modifiers]
    for each in (each for each in used if each.uses):
        at = left.index(each)
        left[at : at + 1] = [replace(each, uses=each.uses - 1)] if each.uses > 1 else []
    play.change(modifiers=tuple(left))


def expire(play: Play[State], ended: int) -> None:
    play.change(modifiers=tuple(each for each in play.state.modifiers if each.until is None or each.until > ended))


def describe(each: Modifier, now: int) -> str:
    """What it does and for how long."""
    size = each.amount
    if put := each.extra:
        does = Ability(
            "", dice=put.dice, favour=put.favour, tn=put.tn, damage=put.damage, injury=put.injury, does=put.does
        )
        span = "once" if each.uses else "this fight" if each.until is None else "this round"
        return f"{does.summary('') or 'at work'}, {span}"
    what = {
        "attack": f"{size:+}d to {each.part.rstrip('234') + ' ' if each.part else ''}attack",
        "shot": f"{size:+}d to shoot",
        "incoming": f"{size:+}d when attacked",
        "parry": f"{size:+} Parry",
        "opening": f"ignores the Parry of {each.against}",
        "unhindered": "ignores complications",
        "weary": f"Weary up to Might {size}",
        "held": "behind the wall",
        "displaced": f"{size} displaced",
        "rolls": "at work",
        "action": "one more action",
        "reach": "reaches Rearward",
        "fearless": "not Intimidated",
        "rearward": count(size, "more Rearward place"),
    }[each.on]
    return f"{what}, " + ("once" if each.until is None else "this round" if each.until <= now else "next round")
