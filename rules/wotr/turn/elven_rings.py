"""The Elven Rings passing from the Free Peoples to the Shadow, and out of the game."""

from redbook.rules.core.objections import Invalid
from redbook.rules.core.play import Play
from redbook.rules.wotr.content.nations import SIDES
from redbook.rules.wotr.state.position import State


def objection(state: State, side: str) -> str | None:
    if not getattr(state.rings, side):
        return f"No Elven Ring is with the {SIDES[side]}."
    return "Each side may use one Elven Ring a turn." if side in state.rings.used else None


def give_up(play: Play[State], side: str) -> str:
    """Returns where it goes, in words."""
    rings = play.state.rings
    if not getattr(rings, side):
        raise Invalid(objection(play.state, side) or "")
    after = {"free": rings.free - 1, "shadow": rings.shadow + 1} if side == "free" else {"shadow": rings.shadow - 1}
    play.change_in("rings", used=SIDES.ordered((*rings.used, side)), **after)
    return "it passes to the Shadow" if side == "free" else "it leaves the game"
