"""The page of each side's cheapest ways to a military victory."""

from collections.abc import Sequence

from textual.content import Content

from redbook.rules.wotr.table import conquest
from redbook.rules.wotr.table.comparisons import Comparison
from redbook.rules.wotr.table.conquest import Front, Report
from redbook.tui.terminal.dialogs.dialog import Dialog, Table
from redbook.tui.terminal.widgets.background_odds import BackgroundOdds
from redbook.tui.terminal.widgets.ink import (
    BLANK,
    CHOSEN,
    FAINT,
    MUTED,
    SIDE_STYLES,
    Part,
    clickable,
    clipped,
    fit,
    ink,
    window,
    wrap,
)
from redbook.tui.terminal.widgets.odds import bar

_ARMY, _TARGET, _DEED = 25, 20, 18
_SIDE_ROW = 100  # clicks from here up choose a side


def _details(way: Comparison, width: int) -> list[Content]:
    bars = min(30, width - _ARMY - _TARGET - _DEED - 13)
    moves, by, odds = way.columns
    lines = [ink((f"{'Army':{_ARMY}}{moves:>5} {'to':{_TARGET}}{by:{_DEED}}{odds:>5}", MUTED))]
    for row in way.rows:
        style, (moves, by, odds) = SIDE_STYLES[row.side], row.figures
        army = (f"  {row.note}", MUTED) if row.note == conquest.THEN else (row.note, style)
        line = ink(fit(army, _ARMY), f"{moves:>5} ", fit(row.label, _TARGET), fit(by, _DEED), (f"{odds:>5} ", "bold"))
        lines.append(clipped(ink(line, bar(row.chance, bars, style) if row.chance and bars >= 8 else ""), width))
    return lines


class ConquestPage(Dialog):
    place = "page"
    title = "The cheapest ways to a military victory"

    def __init__(self, table: Table, reports: BackgroundOdds[Front, Report]) -> None:
        self.table, self.reports = table, reports
        self.front = self.way = self.top = 0

    def press(self, key: str) -> None:
        if key in ("tab", "shift+tab", "left", "right"):
            self.click(_SIDE_ROW + 1 - self.front)
        elif key in ("up", "down"):
            self.click(self.way + (1 if key == "down" else -1))
        elif key in ("pageup", "pagedown"):
            self.top += 5 if key == "pagedown" else -5
        elif key == "o":
            self.table.take_key(key)
        elif key in (self.table.key_for("V"), "enter", "backspace", "q"):
            self.close()

    def click(self, row: int) -> None:
        self.front, self.way = (row - _SIDE_ROW, 0) if row >= _SIDE_ROW else (self.front, max(0, row))
        self.top = 0

    def _sides(self, fronts: Sequence[Front]) -> Content:
        tabs = []
        for n, front in enumerate(fronts):
            style = f"bold reverse {SIDE_STYLES[front.side]}" if n == self.front else MUTED
            tabs.append(clickable(f"row:{_SIDE_ROW + n}", (f" {front.title} ", style)))
        return Content("  ").join(tabs)

    def _ways(self, summary: Comparison, width: int) -> list[Content]:
        actions, worst = summary.columns
        lines = [clipped((f"{actions:>7} {worst:>10}  {summary.title}", MUTED), width)]
        for n, row in enumerate(summary.rows):
            line = fit(ink((f"{row.figures[0]:>7} {row.figures[1]:>10}", "bold"), f"  {row.label}"), width)
            lines.append(clickable(f"row:{n}", line.stylize(CHOSEN) if n == self.way else line))
        return lines

    def draw(self, width: int, height: int) -> Sequence[Part]:
        if not (fronts := conquest.fronts(self.table.sight)):
            return wrap(conquest.why_not(self.table.sight), width)
        width = min(width, 120)
        head, foot = [clipped(self._sides(fronts), width)], wrap((conquest.ASSUMED, MUTED), width)
        body = self._body(self.reports.get(fronts[self.front]), width, height - len(head + foot))
        return [*head, *body, *[BLANK] * (height - len(head + body + foot)), *foot]

    def _body(self, report: Report | None, width: int, height: int) -> list[Content]:
        if not report:
            return [ink(("Working out the ways…", FAINT))]
        if not report.ways:
            return wrap(report.note, width)
        self.way = min(self.way, len(report.ways) - 1)
        way = report.ways[self.way]
        (heading, *ways), (columns, *details) = self._ways(report.summary, width), _details(way, width)
        title = wrap((way.title, "bold"), width)
        # The list of ways gives up its rows, down to three, before the chosen one must scroll.
        listed = window(ways, self.way, max(3, height - len(title + details) - 2))
        room = height - len(listed) - len(title) - 2
        gap = [BLANK] if room > len(details) else []
        self.top = max(0, min(self.top, len(details) - room))
        shown = details[self.top : self.top + room]
        if self.top + room < len(details):
            shown[-1:] = [ink(("↓ more: PgDn", FAINT))]
        return [heading, *listed, *gap, *title, columns, *shown]

    def hints(self) -> list[tuple[str, str]]:
        return [("up", ""), ("down", "another way"), ("tab", "the other side"), ("enter", "close")]
