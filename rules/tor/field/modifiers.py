"""Temporary modifiers: each has a source, and ends by being used or with its round."""

from collections.abc import Iterable

from msgspec.structs import replace

from redbook.rules.core.play import Play
from redbook.rules.core.words import count
from redbook.rules.tor.state.position import Bearing, Modifier, State


def on(state: State, who: str, *bearings: Bearing) -> list[Modifier]:
    return [each for each in state.modifiers if each.who == who and each.on in bearings]


def amount(state: State, who: str, bearing: Bearing) -> int:
    return sum(each.amount for each in on(state, who, bearing))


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
    what = {
        "attack": f"{size:+}d to {each.part + ' ' if each.part else ''}attack",
        "shot": f"{size:+}d to shoot",
        "incoming": f"{size:+}d when attacked",
        "parry": f"{size:+} Parry",
        "opening": f"ignores the Parry of {each.against}",
        "unhindered": "ignores complications",
        "weary": f"Weary up to Might {size}",
        "held": "behind the wall",
        "displaced": f"{size} displaced",
        "rearward": count(size, "more Rearward place"),
    }[each.on]
    return f"{what}, " + ("once" if each.until is None else "this round" if each.until <= now else "next round")
