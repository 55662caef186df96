"""Each side's action dice and Elven Rings, in one line."""

from collections.abc import Iterable

from textual.content import Content

from redbook.rules.core.deeds import opens
from redbook.rules.wotr.state.position import State
from redbook.rules.wotr.table import dice_menus
from redbook.rules.wotr.table.action_dice import LETTERS
from redbook.rules.wotr.table.views import (
    Sides,
)
from redbook.tui.terminal.widgets.ink import FAINT, GOLD, MUTED, SIDE_STYLES, Part, apart, chip, clickable, ink
from redbook.tui.terminal.widgets.pane import Pane

_LETTERS = {face: letter.upper() for letter, face in LETTERS.items()}


class SidesPane(Pane[State, Sides]):
    def draw(self, view: Sides, width: int, height: int) -> Iterable[Part]:
        yield apart(self._side(view, "free", width), self._side(view, "shadow", width), width)

    def _side(self, view: Sides, side: str, width: int) -> Content:
        style, pool, due = SIDE_STYLES[side], getattr(view.dice, side), getattr(view.due, side)
        if view.unused and getattr(view.unused, side) is not None:
            pad = " " if width > 100 else ""
            faces = [
                clickable(opens(dice_menus.die, side, face), chip(pad + _LETTERS[face] + pad, style))
                for face in view.unused.unused(side)
            ]
            dice = Content(" ").join(faces) or ink(("no dice left", MUTED))
        else:
            dice = clickable(
                opens(dice_menus.dice), f"{pool} dice", ("" if due == pool else f", {due} next turn", MUTED)
            )
        acting = bool(view.unused and view.unused.acting == side and view.unused.unused(side))
        name = view.players.get(side, side.title()) + (" leads" if side in view.players and not view.unused else "")
        held, used = getattr(view.rings, side), side in view.rings.used
        rings = clickable(
            "ring",
            ("  Rings " if held else "", MUTED),
            ("◎" * held, FAINT if used else GOLD),
            (" used" if used and held else "", MUTED),
        )
        return ink(("▸" if acting else "", f"bold {GOLD}"), (f"{name} ", f"bold {style}"), dice, rings)
