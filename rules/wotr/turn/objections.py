"""Objections that the app has the facts for only if the table has entered them."""

from redbook.rules.core.objections import Invalid, Remedy
from redbook.rules.core.play import Play
from redbook.rules.wotr.state.position import State


def insist(play: Play[State], holds: object, rule: str, first: Remedy | None = None) -> None:
    """A refusal while the whole board is followed. Otherwise the app may just not have been told, so it warns."""
    if play.state.board.followed:
        play.require(holds, rule, first)
    elif not holds:
        play.warn(rule)


def require_board(state: State) -> None:
    if not state.board.followed:
        raise Invalid("The app isn't following the figures on the board.", Remedy("Follow them first", "board on"))
