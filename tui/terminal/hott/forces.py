"""The armies: their generals and named elements, and how each reinforces."""

from collections.abc import Iterable

from textual.content import Content

from redbook.rules.core.deeds import opens
from redbook.rules.core.parsing import spell
from redbook.rules.hott.content.armies import FORCES, VICTORS
from redbook.rules.hott.content.cast import ELEMENTS
from redbook.rules.hott.state.position import State
from redbook.rules.hott.table import menus
from redbook.rules.hott.table.views import Force, Muster, Piece
from redbook.tui.terminal.hott.style import style_of
from redbook.tui.terminal.widgets.ink import (
    BAD,
    BLANK,
    FAINT,
    GOLD,
    MUTED,
    WARN,
    Part,
    at_most,
    clickable,
    fit,
    flow,
    ink,
    wrap,
)
from redbook.tui.terminal.widgets.pane import Pane

_LABELS = 13


def _piece(piece: Piece) -> Content:
    label, star = ELEMENTS[piece.name], "★" if piece.leads else ""
    shown: dict[str, list[Part]] = {
        "on-table": [(star + label, f"bold {GOLD}" if piece.leads else "")],
        "waiting": [(f"{star}({label})", FAINT)],
        "ensorcelled": [(f"{star}◇{label}", f"italic {WARN}")],
        "removed": [(f"-{label}", f"strike {FAINT}")],
        "destroyed": [
            ("✗", BAD),
            (label, f"strike {MUTED}"),
            (f" by {VICTORS[piece.by]}", style_of(piece.by)) if piece.by else "",
        ],
    }
    return clickable(opens(menus.element, piece.name), *shown[piece.status])


def _labelled(force: str, lines: list[Content]) -> list[Content]:
    label = fit((FORCES[force], f"bold {style_of(force)}"), _LABELS)
    return [ink(" " * _LABELS if n else label, line) for n, line in enumerate(lines)]


def _spaced(blocks: list[list[Content]], width: int, height: int) -> list[Content]:
    """With a blank line between the blocks, where there is room."""
    gap = [BLANK] if sum(map(len, blocks)) + len(blocks) - 1 <= height else []
    return at_most([line for block in blocks for line in (*gap, *block)][len(gap) :], height, width)


class ArmiesPane(Pane[State, tuple[Force, ...]]):
    verbs = ("destroy", "ensorcel", "free", "arrive")
    heading = "Generals and named elements"

    def caption(self, view: tuple[Force, ...]) -> Part:
        return ink("★ general  ✗ dead  ◇ bound  ( ) not yet  ", self.hint("f", "change"))

    def draw(self, view: tuple[Force, ...], width: int, height: int) -> Iterable[Part]:
        def block(force: Force, hidden: str) -> list[Content]:
            notes = [(note.upper(), f"bold {BAD}") for note in force.notes]
            pieces = [_piece(piece) for piece in force.pieces if piece.status != hidden or piece.leads]
            return _labelled(force.name, flow([*notes, *pieces], width - _LABELS))

        blocks = [block(force, "") for force in view]
        if sum(map(len, blocks)) > height:  # those who have yet to come give way
            blocks = [block(force, "waiting") for force in view]
        return _spaced(blocks, width, height)


class MusterPane(Pane[State, tuple[Muster, ...]]):
    verbs = ("recruit", "lose")
    heading = "Reinforcements"

    def caption(self, view: tuple[Muster, ...]) -> Part:
        known = any(points is not None for each in view for points in each.points)
        return ink("die→points  " if known else "", self.hint("L", "enter your chart and lists"))

    def draw(self, view: tuple[Muster, ...], width: int, height: int) -> Iterable[Part]:
        blocks = [self._lines(each, width - _LABELS) for each in view]
        # Where room is short, the armies whose turn it isn't give up their last lines.
        while sum(map(len, blocks)) > height:
            idle = [n for n, each in enumerate(view) if not each.playing and len(blocks[n]) > 1]
            if not idle:
                break
            longest = max(idle, key=lambda n: len(blocks[n]))
            blocks[longest] = at_most(blocks[longest], len(blocks[longest]) - 1, width - _LABELS)
        return _spaced([_labelled(each.roller, block) for each, block in zip(view, blocks, strict=True)], width, height)

    def _lines(self, muster: Muster, width: int) -> list[Content]:
        cells = [
            clickable(f"reinforce {muster.roller} {face}", (f"{face}→", FAINT), ("?", MUTED) if n is None else str(n))
            for face, n in enumerate(muster.points, 1)
        ]
        chunks: list[Part] = [ink(" ").join(cells)] if any(points is not None for points in muster.points) else []
        chunks += [ink((f"{amount:+}", "bold"), (f" {why}", MUTED)) for amount, why in muster.modifiers]
        lines = flow(chunks if chunks or muster.restrictions else [("no modifier", FAINT)], width)
        lines += wrap((" ".join(muster.restrictions), WARN), width) if muster.restrictions else []
        wares = [clickable(spell("recruit", army, word), label) for army, word, label in muster.wares]
        return lines + at_most(flow(wares, width, " · "), 2, width)
