"""The armies: their generals and named elements, and how each reinforces."""

from collections.abc import Iterable
from typing import NamedTuple

from textual.content import Content

from redbook.rules.core.parsing import spell
from redbook.rules.hott import generals, recruiting, reinforcements
from redbook.rules.hott.armies import ARMIES, FORCES, PAIRS, ROLLERS, VICTORS, roller_of, turn_of
from redbook.rules.hott.cast import CAST, ELEMENTS
from redbook.rules.hott.state import State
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

_ROWS = ("mordor", "allies", "saruman", "gondor", "rohan", "free-peoples", "companions")
_LABELS = 13


class Piece(NamedTuple):
    name: str
    status: str
    leads: bool
    by: str | None


class Force(NamedTuple):
    name: str
    pieces: tuple[Piece, ...]
    notes: tuple[str, ...]


def _force(state: State, force: str) -> Force:
    armies = PAIRS.get(force, (force,))
    leaders = [generals.general_of(state, army) for army in armies]
    names = [name for name in CAST if CAST[name].army in armies]
    names = [name for name in leaders if name and name not in names] + names
    notes = [f"{ARMIES[army]} out" if force in PAIRS else "knocked out" for army in armies if army in state.knocked_out]
    notes += ["out of command" for army in armies if generals.out_of_command(state, army)]
    pieces = (Piece(name, state.status(name), name in leaders, state.destroyed_by.get(name)) for name in names)
    return Force(force, tuple(pieces), tuple(notes))


def _piece(piece: Piece) -> Content:
    label, star = ELEMENTS[piece.name], "★" * piece.leads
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
    return clickable(f"@element {piece.name}", *shown[piece.status])


def _labelled(force: str, lines: list[Content]) -> list[Content]:
    label = fit((FORCES[force], f"bold {style_of(force)}"), _LABELS)
    return [ink(" " * _LABELS if n else label, line) for n, line in enumerate(lines)]


def _spaced(blocks: list[list[Content]], width: int, height: int) -> list[Content]:
    """With a blank line between the blocks, where there is room."""
    gap = [BLANK] * (sum(map(len, blocks)) + len(blocks) - 1 <= height)
    return at_most([line for block in blocks for line in (*gap, *block)][len(gap) :], height, width)


class ArmiesPane(Pane[State, tuple[Force, ...]]):
    heading = "Generals and named elements"

    def look(self, state: State) -> tuple[Force, ...]:
        return tuple(_force(state, force) for force in _ROWS)

    def caption(self, view: tuple[Force, ...]) -> Part:
        return ink("★ general  ✗ dead  ◇ bound  ( ) not yet  ", self.key("f"), " change")

    def draw(self, view: tuple[Force, ...], width: int, height: int) -> Iterable[Part]:
        def block(force: Force, hidden: str) -> list[Content]:
            notes = [(note.upper(), f"bold {BAD}") for note in force.notes]
            pieces = [_piece(piece) for piece in force.pieces if piece.status != hidden or piece.leads]
            return _labelled(force.name, flow([*notes, *pieces], width - _LABELS))

        blocks = [block(force, "") for force in view]
        if sum(map(len, blocks)) > height:  # those who have yet to come give way
            blocks = [block(force, "waiting") for force in view]
        return _spaced(blocks, width, height)


class Muster(NamedTuple):
    roller: str
    playing: bool
    modifiers: tuple[tuple[int, str], ...]
    restrictions: tuple[str, ...]
    points: tuple[int | None, ...]  # for each face of the die
    wares: tuple[tuple[str, str, str], ...]  # army, word and label of what its lists offer in this player turn


def _muster(state: State, roller: str) -> Muster:
    found = reinforcements.modifiers(state, roller)
    plus, wares = sum(amount for amount, _ in found), []
    for army in (army for army in ARMIES if roller_of(army) == roller and turn_of(army) == state.player_turn):
        listed = recruiting.wares(state, army)
        offered = [choice.word for choice in recruiting.on_offer(state, army) if listed[choice.word].entry]
        wares += [(army, word, f"{listed[word].label} {listed[word].cost} AP") for word in offered]
    points = tuple(state.tables.points(roller, face + plus) for face in range(1, 7))
    playing = turn_of(roller) == state.player_turn
    return Muster(
        roller, playing, tuple(found), tuple(reinforcements.restrictions(state, roller)), points, tuple(wares)
    )


class MusterPane(Pane[State, tuple[Muster, ...]]):
    heading = "Reinforcements"

    def look(self, state: State) -> tuple[Muster, ...]:
        return tuple(_muster(state, roller) for roller in ROLLERS)

    def caption(self, view: tuple[Muster, ...]) -> Part:
        known = any(points is not None for each in view for points in each.points)
        return ink("die→points  " * known, self.key("L"), " enter your chart and lists")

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
        chunks: list[Part] = [ink(" ").join(cells)] * any(points is not None for points in muster.points)
        chunks += [ink((f"{amount:+}", "bold"), (f" {why}", MUTED)) for amount, why in muster.modifiers]
        lines = flow(chunks or [("no modifier", FAINT)] * (not muster.restrictions), width)
        lines += wrap((" ".join(muster.restrictions), WARN), width) if muster.restrictions else []
        wares = [clickable(spell("recruit", army, word), label) for army, word, label in muster.wares]
        return lines + at_most(flow(wares, width, " · "), 2, width)
