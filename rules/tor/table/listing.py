"""What the menus are made with."""

from collections.abc import Iterable, Sequence

from redbook.rules.core.deeds import Deed, Menu, Says


def menu(title: str, deeds: Sequence[Deed]) -> Menu | Says:
    return Menu(title, deeds) if deeds else Says(f"{title} There is none to choose now.")


def those(*items: tuple[object, Deed]) -> list[Deed]:
    """Each with whether it applies now."""
    return [deed for applies, deed in items if applies]


def numbered(deeds: Iterable[Deed]) -> list[Deed]:
    return [deed._replace(key=str(n) if n <= 9 else "") for n, deed in enumerate(deeds, 1)]
