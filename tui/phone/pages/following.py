"""What a tap comes to: a sheet, a message, or a command for the page to send. It changes nothing."""

from typing import Any

from msgspec import Struct

from redbook.rules.core import offering
from redbook.rules.core.deeds import Intent, Menu, Says, Shows, Steps
from redbook.rules.core.drafts import Draft
from redbook.tui.phone.pages import fields, reading, table
from redbook.tui.phone.pages.blocks import Sheet, Tab
from redbook.tui.phone.pages.drawing import macro
from redbook.tui.phone.pages.look import Entered, Pause, look_of
from redbook.tui.phone.pages.marks import OFFERED, intents_in, mark_of
from redbook.tui.phone.scene import Scene

Reply = dict[str, Any]


class Tap(Struct, frozen=True, forbid_unknown_fields=True):
    line: str = ""  # a command, which may be unfinished
    mark: str = ""  # or any other intent
    fields: dict[str, list[str]] | None = None
    done: bool = False
    slow: bool = False  # the sheet is up, and now wants its odds


def follow(scene: Scene, tap: Tap, pause: Pause = lambda: None) -> Reply:
    """With one of `sheet`, `send`, `tab`, `says` or `lost`; and `then`, the taps that wait for the next command."""
    intent = _marked(scene, tap.mark) if tap.mark else tap.line
    if intent is None:
        return {"lost": True, "says": "That is no longer on offer: the game has moved on."}
    return _lead(scene, intent, Entered(tap.fields, tap.done, pause if tap.slow else None))


def _marked(scene: Scene, mark: str) -> Intent | None:
    if (kept := OFFERED.find(scene.base, mark)) is not None:
        return kept
    return next((intent for intent in intents_in(table.offered(scene)) if mark_of(intent) == mark), None)


def _tap(intent: Intent) -> dict[str, str]:
    return {"line": intent} if isinstance(intent, str) else {"mark": mark_of(intent)}


def _lead(scene: Scene, intent: Intent, entered: Entered) -> Reply:
    game, sight, look = scene.game, scene.sight, look_of(scene.game.key)
    match led := offering.follow(game, sight, intent):
        case Menu():
            return _open(scene, reading.menu(led), intent)
        case Says(text):
            return {"says": text}
        case Steps((first, *later)):
            OFFERED.keep(scene.base, later)
            reply = _lead(scene, first, entered)
            return reply | {"then": [*reply.get("then", ()), *map(_tap, later)]}
        case Shows(topic, otherwise):
            shown = reading.sheet(scene, topic) or look.sheet(game, sight, topic, entered) or otherwise
            if isinstance(shown, Tab):
                return {"tab": shown.name}
            if isinstance(shown, Sheet):
                return _open(scene, shown, led)
            return _lead(scene, shown or Says("That is for the main screen."), Entered())
        case str():
            draft = Draft.of(game, sight, led)
            asked = fields.form(draft, entered) if draft.form else fields.ask(look, draft, entered)
            if isinstance(asked, str):
                return {"send": asked}
            return _open(scene, asked, led, None if draft.form else entered.fields)
    return {"says": ""}


def _open(scene: Scene, sheet: Sheet, intent: Intent, answered: object = None) -> Reply:
    """`again` is the tap that draws it anew, to which its fields are added."""
    OFFERED.keep(scene.base, (intent, sheet))
    return {
        "sheet": str(macro("blocks", "sheet")(sheet)),
        "again": _tap(intent) | ({"fields": answered} if answered else {}),
        "live": sheet.live,
        "stays": sheet.stays,
        "pending": sheet.pending,
        "centre": sheet.centre,
    }
