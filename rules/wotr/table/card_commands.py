"""While an Event card is open, the ordinary commands for the deeds that it grants are judged by its terms."""

import inspect
from typing import Any

from redbook.rules.core.arguments import Given
from redbook.rules.core.commands import Command
from redbook.rules.core.objections import Invalid
from redbook.rules.core.play import Frame, Play
from redbook.rules.wotr.cards import resolving
from redbook.rules.wotr.state.card_frame import opened
from redbook.rules.wotr.state.position import State
from redbook.rules.wotr.table.payment import CHEAPEST, SAME, judge_owner
from redbook.rules.wotr.table.prices import LEVIES, PRICES


def _muster(play: Play[State], given: Given) -> bool:
    """Its regions are taken one by one, and what they leave to be asked waits for the last."""
    asked: tuple[Frame, ...] = ()
    for region, figures in ((given[r], given[f]) for r, f in LEVIES if given[r]):
        if not figures:
            raise Invalid("Say what is recruited in each region, as in 1/0/0 for a Regular.")
        resolving.bring_forward(play, region)
        if not resolving.take(play, "muster", {"region": region, "figures": figures}):
            return False
        depth = play.state.stack.index(opened(play.state)) + 1
        asked += play.state.stack[depth:]
        play.change(stack=play.state.stack[:depth])
    play.push(*asked)
    return True


def on_its_terms(command: Command, play: Play[State], *words: Any, **options: Any) -> None:
    call = inspect.signature(command.run).bind(play, *words, **options)
    call.apply_defaults()
    if options.pop("by", None) not in (None, SAME, CHEAPEST):
        raise Invalid("The die that played the card has paid for this.")
    given = call.arguments
    if command.verb in ("march", "attack") and play.state.players > 2 and play.state.action_dice:
        judge_owner(play, PRICES[command.verb](play.state, given), strictly=False)
    if not (_muster(play, given) if command.verb == "muster" else resolving.take(play, command.verb, given)):
        command.run(play, *words, **options)
