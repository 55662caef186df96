"""From blocks to HTML. The templates escape all text."""

from collections import deque
from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from typing import Generic, TypeVar

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from redbook.rules.core.deeds import Intent
from redbook.rules.core.words import percent
from redbook.tui.phone.pages.blocks import Block
from redbook.tui.phone.pages.marks import mark_of

T = TypeVar("T")
_MOST_VIEWS = 12  # of one part: a full table's seats may each have their own


def _does(intent: Intent) -> Markup:
    """The attribute by which a tap begins the intent."""
    if isinstance(intent, str):
        return Markup('data-line="{}"').format(intent)
    return Markup('data-mark="{}"').format(mark_of(intent))


@cache
def _templates() -> Environment:
    templates = Environment(
        loader=PackageLoader("redbook.tui.phone.pages"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    templates.globals |= {"does": _does, "draw": draw, "percent": percent}
    return templates


@cache
def macro(template: str, name: str) -> Callable[..., Markup]:
    found: Callable[..., Markup] = getattr(_templates().get_template(f"{template}.html").module, name)
    return found


def draw(blocks: Iterable[Block | None], live: bool = True) -> Markup:
    """Unless they are `live`, nothing in them can be tapped."""
    return Markup("".join(_drawn(block, live) for block in blocks if block))


@lru_cache(maxsize=1024)
def _drawn(block: Block, live: bool) -> str:
    """A command changes few blocks, so the rest are drawn already."""
    return macro("blocks", type(block).__name__)(block, live)


class Recent(Generic[T]):
    """The last few results, by what each was made from. States and views hold dicts, so they can't be hashed."""

    def __init__(self) -> None:
        self._kept: deque[tuple[object, T]] = deque(maxlen=_MOST_VIEWS)

    def get(self, source: object, make: Callable[[], T]) -> T:
        for seen, made in self._kept.copy():  # another thread may add to it
            if seen == source:
                return made
        self._kept.appendleft((source, made := make()))
        return made
