"""The page that mirrors the board: Fate, the settlements, the characters, and the watch on victory."""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec.structs import replace
from textual.app import ComposeResult
from textual.containers import Container, Horizontal, Vertical
from textual.content import Content

from redbook.rules.bofa import endings, turn
from redbook.rules.bofa.endings import ENDINGS, VP_AGAINST_BEORN, VP_TO_WIN
from redbook.rules.bofa.pieces import CHARACTERS, FATED, GENERALS, SIDES, place, side_of
from redbook.rules.bofa.state import FATE_END, State
from redbook.rules.core.parsing import quote
from redbook.rules.core.words import count, listed
from redbook.tui.terminal.bofa.movement import MovementPane
from redbook.tui.terminal.bofa.style import UNKNOWN, tokens
from redbook.tui.terminal.widgets.ink import (
    CHOSEN,
    FAINT,
    FREE,
    GOLD,
    GOOD,
    MUTED,
    SHADOW,
    SIDE_STYLES,
    WARN,
    Part,
    at_most,
    clickable,
    clipped,
    fit,
    flow,
    ink,
    track,
    wrap,
)
from redbook.tui.terminal.widgets.pane import Pane


class _BoardPane(Pane[State, State]):
    def look(self, state: State) -> State:
        """Of a battle, only the wear on a fortification shows on this page."""
        fighting = state.fighting
        if not fighting or not fighting.at:
            return replace(state, battle=None, dice_rolled=0)
        worn = replace(state.places[fighting.at], fortification=fighting.standing.fortification)
        return replace(state, battle=None, dice_rolled=0, settlements=state.places | {fighting.at: worn})


class Fate(NamedTuple):
    space: int
    arrivals: tuple[tuple[str, int | None], ...]


class FatePane(Pane[State, Fate]):
    def look(self, state: State) -> Fate:
        return Fate(state.fate, tuple((name, state.printed.figure(name)) for name in FATED))

    def title(self, view: Fate) -> Part:
        return f"Fate {view.space}"

    def caption(self, view: Fate) -> Part:
        return f"the Free Peoples win at {FATE_END}"

    def draw(self, view: Fate, width: int, height: int) -> Iterable[Part]:
        cell, numbers, rail = (width - 1) // FATE_END, ink(), ink()
        cell -= cell * FATE_END + 4 > width
        margin = " " * ((width - cell * FATE_END - 4) // 2)
        marked = {space for _, space in view.arrivals}
        for space in range(FATE_END + 1):
            here, passed, last = space == view.space, space < view.space, space == FATE_END
            move = f"fate {space - view.space:+}" if not here else "@fate"
            number = (f" {space} ", CHOSEN if here else MUTED if passed else "")
            glyph = "◉" if here else "★" if last else "◆" if space in marked else "●" if passed else "○"
            style = f"bold {GOLD}" if here else FREE if passed or last or space in marked else FAINT
            onward = ("━" * (cell - 1), FREE) if passed else ("─" * (cell - 1) * (not last), FAINT)
            numbers = ink(numbers, clickable(move, fit(number, 4 if last else cell)))
            rail = ink(rail, clickable(move, (glyph, style), onward))
        yield ink(margin, numbers)
        yield ink(margin, " ", rail)
        yield self._arrivals(view, cell, len(margin) + 1, width)

    def _arrivals(self, view: Fate, cell: int, left: int, width: int) -> Content:
        """Each name under its space, or in a plain row where they would collide."""
        known = sorted((space, name) for name, space in view.arrivals if space is not None)
        labels = [
            clickable(f"@character {name}", (FATED[name], FREE if space <= view.space else MUTED))
            for space, name in known
        ]
        line, crowded = ink(), len(known) < len(FATED)
        for (space, name), label in zip(known, labels, strict=True):
            start = min(width - len(FATED[name]), max(0, left + space * cell - len(FATED[name]) // 2))
            crowded |= start < line.cell_length + bool(line)
            line = ink(line, " " * (start - line.cell_length), label)
        if not crowded:
            return line
        spaces = [
            clickable(f"learn {name}=?", (f"{FATED[name]} ", MUTED), UNKNOWN if space is None else str(space), "   ")
            for name, space in view.arrivals
        ]
        return ink(" " * left, ("Arrivals   ", FAINT), *spaces)


class SettlementsPane(_BoardPane):
    heading = "Settlements"

    def caption(self, view: State) -> Part:
        return f"Beorn wins under {VP_AGAINST_BEORN} VP" * endings.beorn_would_win(view)

    def draw(self, view: State, width: int, height: int) -> Iterable[Part]:
        points = track(view.vp, VP_TO_WIN, SHADOW, gap=" " * (width >= 34))
        yield clickable("@victory", ("Shadow ", SHADOW), points, (f" {view.vp}/{VP_TO_WIN}", "bold"))
        room = height - 1
        # If the players' own settlements overfill the pane, those that nothing has happened to give way.
        quiet_last = sorted(view.places, key=lambda name: not view.places[name].captured)
        names = [name for name in view.places if name in quiet_last[: room - (len(quiet_last) > room)]]
        yield from [""] * (len(view.places) < room)
        yield from (self._row(view, name, width) for name in names)
        if hidden := len(view.places) - len(names):
            yield clickable("@settlement", (f"  and {hidden} more", MUTED))

    def _row(self, view: State, name: str, width: int) -> Content:
        settlement, walls = view.places[name], view.fortification(name)
        held = ("● ", SHADOW) if settlement.captured else ("○ ", FREE)
        label = fit((place(name), f"bold {SHADOW}" if settlement.captured else ""), 15)
        parts: list[Part] = [held, label, (f"{settlement.points} VP ", "bold" if settlement.captured else MUTED)]
        if settlement.fortified:
            full = max(walls or 0, view.full_strength(name) or 0)
            boxes = track(walls or 0, full, GOLD) if 0 < full <= width - 30 else ink()
            parts += [(" fort ", MUTED), UNKNOWN if walls is None else f"{walls} ", boxes]
        line = ink(*parts)
        for side, style in SIDE_STYLES.items():
            army = settlement.free if side == "free" else settlement.shadow
            left = f"  {SIDES[side].split()[0]} {army}"
            if army and line.cell_length + len(left) <= width:
                line = ink(line, (left, style))
        return clickable(f"@settlement {quote(name)}", clipped(line, width))


class ForcesPane(_BoardPane):
    heading = "Forces"

    def draw(self, view: State, width: int, height: int) -> Iterable[Part]:
        doubt = turn.territory_in_doubt(view)
        for side in ("free", "shadow"):
            due = turn.dice_due(view, side)
            intent = "territory" if side == "shadow" and len(view.captured) > 1 else "@characters"
            dice = ink(("■ " * due, SIDE_STYLES[side]), UNKNOWN if doubt and side == "shadow" else "")
            yield clickable(intent, fit((SIDES[side], SIDE_STYLES[side]), 13), (f"{due} dice ", "bold"), dice)
        for name in (*FATED, "bolg"):
            yield self._character(view, name, width)
        yield clickable("bats", fit("  Great Bats", 13), tokens(view.tokens.bats, None, SHADOW, width - 13))
        generals = [
            clickable(f"@character {name}", (label, FREE) if name in view.in_play else (f"✗{label}", FAINT))
            for name, label in GENERALS.items()
        ]
        yield from flow([ink(" "), *generals], width, " ")

    def _character(self, view: State, name: str, width: int) -> Content:
        where = turn.whereabouts(view, name)
        mark, style = {
            "in play": ("● ", SIDE_STYLES[side_of(name)]),
            "can enter": ("▸ ", f"bold {GOOD}"),
            "eliminated": ("✗ ", FAINT),
        }.get(where, ("○ ", MUTED))
        line = clickable(f"@character {name}", fit((mark + CHARACTERS[name], style), 9), fit((where, style), 11))
        if not (token := {"bilbo": "ring", "bolg": "bodyguard"}.get(name)):
            return line
        left, label = getattr(view.tokens, token), f"{token.title()} "
        pieces = tokens(left, view.printed.figure(token), GOLD, width - 20 - len(label))
        return ink(line, clickable(f"learn {token}=?" if left is None else f"set tokens.{token}", label, pieces))


class VictoryPane(_BoardPane):
    heading = "Victory"

    def draw(self, view: State, width: int, height: int) -> Iterable[Part]:
        return at_most([*self._conditions(view, width)], height, width)

    def _conditions(self, view: State, width: int) -> Iterable[Content]:
        near = endings.nearness(view)
        for side, style in SIDE_STYLES.items():
            yield ink((SIDES[side], style))
            for victory, ending in ENDINGS.items():
                if ending.winner == side:
                    state = (near[victory], CHOSEN if victory == view.victory else MUTED)
                    yield clickable("@victory", clipped(ink(" ", fit(ending.condition, 20), state), width))


class TurnPane(_BoardPane):
    def title(self, view: State) -> Part:
        return f"Turn {view.turn}"

    def draw(self, view: State, width: int, height: int) -> Iterable[Part]:
        free, shadow = turn.dice_due(view, "free"), turn.dice_due(view, "shadow")
        bats = view.tokens.bats
        placed = (
            f"{shadow} Leadership and Bats in all"
            if bats is None
            else listed([f"{max(0, shadow - bats)} Leadership", count(bats, "Great Bat")])
        )
        steps = [
            ("turn", f"Dice: {free} Free, {shadow} Shadow. Cards."),
            ("@characters", "Activate up to 3 generals."),
            ("@fate", "Fate: a tile for each, at most; the last counts."),
            ("bats", f"Shadow: {placed}."),
            ("@battle", "Roll, and take actions in turn."),
            ("turn", "Check for victory."),
        ]
        lines = [
            clickable(intent, ("  " if index else f"{number} ", WARN), line)
            for number, (intent, text) in enumerate(steps, 1)
            for index, line in enumerate(wrap(text, width - 2))
        ]
        return at_most(lines, height, width)


class ValleyPage(Container):
    SCOPED_CSS = False
    DEFAULT_CSS = """
    ValleyPage FatePane { height: 5; }
    ValleyPage #holdings { height: 11; }
    ValleyPage #aids, ValleyPage MovementPane { display: none; }
    .-tall ValleyPage #aids { display: block; }
    ValleyPage #west { width: 2fr; }
    .-tall.-vast ValleyPage MovementPane { display: block; }
    """

    def compose(self) -> ComposeResult:
        yield FatePane()
        holdings = Horizontal(SettlementsPane(), ForcesPane(), id="holdings")
        aids = Horizontal(VictoryPane(), TurnPane(), id="aids")
        yield Horizontal(Vertical(holdings, aids, id="west"), MovementPane())
