"""The frame of the Event card that is being played, which need not be the top one."""

from msgspec.structs import replace

from redbook.rules.core.play import Play
from redbook.rules.wotr.state.card_piles import Resolving
from redbook.rules.wotr.state.position import State


def opened(state: State) -> Resolving:
    assert state.open_card
    return state.open_card


def update(play: Play[State], **fields: object) -> None:
    card = opened(play.state)
    play.change(stack=tuple(replace(card, **fields) if frame is card else frame for frame in play.state.stack))
