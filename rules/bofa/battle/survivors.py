"""The armies that earlier battles left, so that the next needn't be typed."""

from msgspec.structs import replace

from redbook.rules.bofa.content.pieces import Side
from redbook.rules.bofa.state.armies import Army
from redbook.rules.bofa.state.position import ARMIES_KEPT, State
from redbook.rules.core.play import Play


def _put(play: Play[State], side: Side, place: int, army: Army) -> None:
    kept = play.state.survivors.get(side, ())
    play.change(survivors=play.state.survivors | {side: (*kept[:place], army, *kept[place + 1 :])})


def call_up(play: Play[State], side: Side, army: Army) -> None:
    """One with the same figures is taken to be this army, whatever its damage."""
    kept = [replace(each, damage=army.damage) for each in play.state.survivors.get(side, ())]
    if army in kept:
        _put(play, side, kept.index(army), Army())


def keep(play: Play[State], side: Side, army: Army) -> None:
    """In the first free place, or else instead of the smallest."""
    sizes = [*(each.units for each in play.state.survivors.get(side, ())), 0][:ARMIES_KEPT]
    if army.units:
        _put(play, side, sizes.index(min(sizes)), army)
