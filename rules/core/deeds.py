"""What can be done now, as data. Keys, menus, the palette and the line mode all draw these.

An intent is what choosing a deed leads to. Most are a command, which may be unfinished: missing arguments are
asked for one at a time; `key=?`, or a bare `?` for the next word, asks for an optional one too; and a last word
`...` calls for the form instead.
"""

from collections.abc import Callable, Hashable, Sequence
from enum import Enum
from typing import Any, Concatenate, NamedTuple, ParamSpec

from msgspec import Struct

from redbook.rules.core.seats import Sight

P = ParamSpec("P")


class Opens(Struct, frozen=True):
    """A menu, or another intent, that is worked out only once it is chosen. See `opens`."""

    lead: Callable[..., "Menu | Intent"]
    about: tuple[Any, ...] = ()


class Shows(Struct, frozen=True):
    """A page or an editor that a front end draws in its own way."""

    topic: Hashable
    otherwise: "Intent | None" = None  # for a front end that can't; only a page to read may have none


class Steps(Struct, frozen=True):
    """Each begins once the command of the one before is accepted."""

    intents: tuple["Intent", ...]


class Says(Struct, frozen=True):
    """A message for whoever chose it. It is not logged."""

    text: str


Intent = str | Opens | Shows | Steps | Says
NOTHING = Steps(())


class Deed(NamedTuple):
    intent: Intent
    label: str
    note: str = ""  # beside a menu item; for a game's own deed, what help and the palette call it
    key: str = ""  # picks it at once; a short menu without keys is numbered
    why_not: str = ""  # `offering` fills it in where the rules would refuse the command
    seat: str = ""  # the part whose deed it is, if not any player's
    # The rest is for a game's own list, not for menus.
    id: str = ""  # its name in the settings file
    group: str = ""
    likely: bool = True  # worth a place in the key bar now
    asking: bool = False  # worth it while a question is open, too

    @property
    def barred(self) -> bool:
        """It can only say why not. Any other that is dimmed is still tried, so that its refusal can be forced."""
        return bool(self.why_not) and self.intent == NOTHING

    @property
    def leads_to(self) -> Intent:
        return Says(self.why_not) if self.barred else self.intent


class Menu(NamedTuple):
    title: str
    deeds: Sequence[Deed]
    about: str = ""
    at: int | None = None  # the deed to start on, if not the first that is open


class Topic(Enum):
    """What every game can show."""

    CHECK = "the figures, to check against the board"
    LOG = "the whole log"


def opens(lead: Callable[Concatenate[Sight[Any], P], Menu | Intent], *about: P.args, **_: P.kwargs) -> Opens:
    """`lead` is a module's function, and gets the sight as it is by then."""
    return Opens(lead, about)


def verb_of(intent: Intent) -> str:
    """Empty for one that is no command."""
    return intent.partition(" ")[0] if isinstance(intent, str) else ""


def steps(*intents: Intent) -> Steps:
    return Steps(intents)


def only_if(applies: object, deed: Deed, why_not: str) -> Deed:
    """One that is not open keeps its place and its key."""
    return deed if applies else deed._replace(intent=NOTHING, why_not=why_not)


def grouped(group: str, *deeds: Deed) -> list[Deed]:
    return [deed._replace(group=group) for deed in deeds]
