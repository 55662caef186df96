"""What a game may add to the printed pages, by having a module `printed` beside its formats."""

from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from redbook.rules.core.objections import Invalid
from redbook.rules.core.seats import WATCH
from redbook.saves.chronicle.story import Story
from redbook.saves.history import Record


def hook(record: Record, name: str) -> Callable[[Any], Any] | None:
    """That function of the game's, which is then given only what a spectator sees of a state."""
    game, module = record.game, f"redbook.saves.{record.game.key}.printed"
    function = getattr(import_module(module), name, None) if find_spec(module) else None
    return function and (lambda state: function(game.view(state, game.seat(state, WATCH))))


def illustrate(story: Story, record: Record) -> None:
    """Gives each chapter the game's `picture` of how it ended."""
    if not (picture := hook(record, "picture")):
        return
    earlier = Record(record.game, record.title, record.state, record.log, record.done)
    with suppress(Invalid):  # a damaged history still has its story
        for chapter in reversed(story.chapters):
            chapter.picture = picture(earlier.state)
            earlier.state, earlier.done = earlier.state_at(chapter.entry), chapter.entry
