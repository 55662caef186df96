"""The page that mirrors the board: Fate, the settlements, the characters, and the watch on victory."""

from collections.abc import Iterable

from textual.app import ComposeResult
from textual.containers import Container, Horizontal, Vertical
from textual.content import Content

from redbook.rules.bofa.content.pieces import CHARACTERS, FATED, GENERALS, SIDES, TOKEN_OF, place, side_of
from redbook.rules.bofa.state.position import FATE_END, State
from redbook.rules.bofa.table import battle_menus, menus, views
from redbook.rules.bofa.table.views import Fate, Forces, Holding, Holdings, Race, Turn
from redbook.rules.bofa.turn.endings import ENDINGS, VP_AGAINST_BEORN, VP_TO_WIN
from redbook.rules.core.deeds import Intent, opens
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


class FatePane(Pane[State, Fate]):
    verbs = ("fate",)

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
            move: Intent = f"fate {space - view.space:+}" if not here else opens(menus.fate)
            number = (f" {space} ", CHOSEN if here else MUTED if passed else "")
            glyph = "◉" if here else "★" if last else "◆" if space in marked else "●" if passed else "○"
            style = f"bold {GOLD}" if here else FREE if passed or last or space in marked else FAINT
            onward = ("━" * (cell - 1), FREE) if passed else ("" if last else "─" * (cell - 1), FAINT)
            numbers = ink(numbers, clickable(move, fit(number, 4 if last else cell)))
            rail = ink(rail, clickable(move, (glyph, style), onward))
        yield ink(margin, numbers)
        yield ink(margin, " ", rail)
        yield self._arrivals(view, cell, len(margin) + 1, width)

    def _arrivals(self, view: Fate, cell: int, left: int, width: int) -> Content:
        """Each name under its space, or in a plain row where they would collide."""
        known = sorted((space, name) for name, space in view.arrivals if space is not None)
        labels = [
            clickable(opens(menus.character, name), (FATED[name], FREE if space <= view.space else MUTED))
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


class SettlementsPane(Pane[State, Holdings]):
    verbs = ("capture", "retake")
    heading = "Settlements"

    def caption(self, view: Holdings) -> Part:
        return f"Beorn wins under {VP_AGAINST_BEORN} VP" if view.beorn_would_win else ""

    def draw(self, view: Holdings, width: int, height: int) -> Iterable[Part]:
        points = track(view.vp, VP_TO_WIN, SHADOW, gap=" " if width >= 34 else "")
        yield clickable(opens(menus.victory), ("Shadow ", SHADOW), points, (f" {view.vp}/{VP_TO_WIN}", "bold"))
        room = height - 1
        # If the players' own settlements overfill the pane, those that nothing has happened to give way.
        quiet_last = sorted(view.places, key=lambda each: not each.settlement.captured)
        shown = quiet_last[: room - 1] if len(quiet_last) > room else quiet_last
        if len(view.places) < room:
            yield ""
        yield from (self._row(each, width) for each in view.places if each in shown)
        if hidden := len(view.places) - len(shown):
            yield clickable(opens(menus.places), (f"  and {hidden} more", MUTED))

    def _row(self, holding: Holding, width: int) -> Content:
        name, settlement, walls, full_strength = holding
        held = ("● ", SHADOW) if settlement.captured else ("○ ", FREE)
        label = fit((place(name), f"bold {SHADOW}" if settlement.captured else ""), 15)
        parts: list[Part] = [held, label, (f"{settlement.points} VP ", "bold" if settlement.captured else MUTED)]
        if settlement.fortified:
            full = max(walls or 0, full_strength or 0)
            boxes = track(walls or 0, full, GOLD) if 0 < full <= width - 30 else ink()
            parts += [(" fort ", MUTED), UNKNOWN if walls is None else f"{walls} ", boxes]
        line = ink(*parts)
        for side, style in SIDE_STYLES.items():
            army = settlement.free if side == "free" else settlement.shadow
            left = f"  {side.title()} {army}"
            if army and line.cell_length + len(left) <= width:
                line = ink(line, (left, style))
        return clickable(opens(menus.settlement, name), clipped(line, width))


class ForcesPane(Pane[State, Forces]):
    verbs = ("enter", "kill", "bats")
    heading = "Forces"

    def caption(self, view: Forces) -> Part:
        offer = view.remembered and self.hint("P", "for remembered figures", style=WARN)
        return ink(("Press ", WARN), offer) if offer else ""

    def draw(self, view: Forces, width: int, height: int) -> Iterable[Part]:
        for side, due in (("free", view.turn.free_dice), ("shadow", view.turn.shadow_dice)):
            intent: Intent = "territory" if side == "shadow" and view.several_held else opens(menus.characters)
            dice = ink(("■ " * due, SIDE_STYLES[side]), UNKNOWN if view.territory_in_doubt and side == "shadow" else "")
            yield clickable(intent, fit((SIDES[side], SIDE_STYLES[side]), 13), (f"{due} dice ", "bold"), dice)
        for name in (*FATED, "bolg"):
            yield self._character(view, name, width)
        yield clickable("bats", fit("  Great Bats", 13), tokens(view.turn.bats, None, SHADOW, width - 13))
        generals = [
            clickable(
                opens(menus.character, name),
                (label, FREE) if view.whereabouts[name] == "in play" else (f"✗{label}", FAINT),
            )
            for name, label in GENERALS.items()
        ]
        yield from flow([ink(" "), *generals], width, " ")

    def _character(self, view: Forces, name: str, width: int) -> Content:
        where = view.whereabouts[name]
        mark, style = {
            "in play": ("● ", SIDE_STYLES[side_of(name)]),
            "can enter": ("▸ ", f"bold {GOOD}"),
            "eliminated": ("✗ ", FAINT),
        }.get(where, ("○ ", MUTED))
        line = clickable(
            opens(menus.character, name), fit((mark + CHARACTERS[name], style), 9), fit((where, style), 11)
        )
        if not (token := TOKEN_OF.get(name)):
            return line
        label = f"{token.title()} "
        pieces = tokens(*view.tokens[token], GOLD, width - 20 - len(label))
        return ink(line, clickable(opens(menus.tokens, token), label, pieces))


class VictoryPane(Pane[State, Race]):
    heading = "Victory"

    def draw(self, view: Race, width: int, height: int) -> Iterable[Part]:
        return at_most([*self._conditions(view, width)], height, width)

    def _conditions(self, view: Race, width: int) -> Iterable[Content]:
        for side, style in SIDE_STYLES.items():
            yield ink((SIDES[side], style))
            for victory, ending in ENDINGS.items():
                if ending.winner == side:
                    near = (view.nearness[victory], CHOSEN if victory == view.won else MUTED)
                    yield clickable(opens(menus.victory), clipped(ink(" ", fit(ending.condition, 20), near), width))


class TurnPane(Pane[State, Turn]):
    def title(self, view: Turn) -> Part:
        return f"Turn {view.number}"

    def draw(self, view: Turn, width: int, height: int) -> Iterable[Part]:
        _, free, shadow, bats = view
        placed = (
            f"{shadow} Leadership and Bats in all"
            if bats is None
            else listed([f"{max(0, shadow - bats)} Leadership", count(bats, "Great Bat")])
        )
        steps: list[tuple[Intent, str]] = [
            ("turn", f"Dice: {free} Free, {shadow} Shadow. Cards."),
            (opens(menus.characters), "Activate up to 3 generals."),
            (opens(menus.fate), "Fate: a tile for each, at most; the last counts."),
            ("bats", f"Shadow: {placed}."),
            (opens(battle_menus.battles), "Roll, and take actions in turn."),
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
        yield FatePane(views.fate)
        holdings = Horizontal(SettlementsPane(views.holdings), ForcesPane(views.forces), id="holdings")
        aids = Horizontal(VictoryPane(views.race), TurnPane(views.turn), id="aids")
        yield Horizontal(Vertical(holdings, aids, id="west"), MovementPane(views.movement))
