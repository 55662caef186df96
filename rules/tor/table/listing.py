"""What the menus are made with."""

from collections.abc import Iterable, Sequence

from redbook.rules.core.deeds import Deed, Intent, Menu, Says


def menu(title: str, deeds: Sequence[Deed]) -> Menu | Says:
    return Menu(title, deeds) if deeds else Says(f"{title} There is none to choose now.")


def one_of(title: str, deeds: Sequence[Deed]) -> Menu | Intent:
    """A question with one answer isn't asked."""
    return deeds[0].intent if len(deeds) == 1 and not deeds[0].why_not else menu(title, deeds)


def those(*items: tuple[object, Deed]) -> list[Deed]:
    """Each with whether it applies now."""
    return [deed for applies, deed in items if applies]


def by_hero(heroes: Sequence[str], deeds: Iterable[tuple[str, Deed]]) -> list[Deed]:
    """The first deed about each hero has that hero's number."""
    keys = {name: str(n) for n, name in enumerate(heroes[:9], 1)}
    return [deed._replace(key=keys.pop(name, "")) for name, deed in deeds]


def numbered(deeds: Iterable[Deed]) -> list[Deed]:
    return [deed._replace(key=str(n) if n <= 9 else "") for n, deed in enumerate(deeds, 1)]
