"""The odds of the Hunt, as a line or a table; and the page that has them with the journey's."""

from collections.abc import Callable, Sequence
from itertools import zip_longest

from textual.content import Content

from redbook.rules.core.words import percent
from redbook.rules.wotr.odds.hunt_odds import move_rows
from redbook.rules.wotr.state.position import State
from redbook.rules.wotr.table import habits, journey_advice
from redbook.rules.wotr.table.journey_advice import TITLES, Advice, Asked
from redbook.tui.terminal.dialogs.dialog import Dialog, Table
from redbook.tui.terminal.widgets.ink import (
    BLANK,
    CHOSEN,
    FAINT,
    GOLD,
    MUTED,
    SHADOW,
    Part,
    clickable,
    fit,
    flow,
    ink,
    wrap,
)
from redbook.tui.terminal.widgets.odds import bar
from redbook.tui.terminal.wotr.journey import WORKING, comparison, headline

_HABITS_WIDTH = 32
_MOST_ROWS = 10  # the tabs, eight choices and a note


def move_table(state: State, width: int) -> list[Content]:
    size, first = max(3, min(16, (width - 31) // 2)), "stopped" if state.in_mordor else "found"
    lines = [ink((f"{'':12}{first:{size + 6}}{'revealed':{size + 6}}damage", MUTED))]
    for label, move in move_rows(state):
        chances = (move.stopped if state.in_mordor else move.found, move.revealed)
        cells = [ink(bar(chance, size, SHADOW), (f"{percent(chance):>5} ", "bold")) for chance in chances]
        lines.append(ink(fit(label, 12), *cells, (f"{move.damage:6.2f}", "bold")))
    return lines


class OddsPage(Dialog):
    """The journey, a tab for each decision that is open, and the Hunt beside the habits."""

    title = "The odds of the Hunt and the Ring"
    place = "page"

    def __init__(self, table: Table, advice: Callable[[str | None], Advice | None]) -> None:
        self.table, self.advice, self.tab = table, advice, 0
        self.habit = "in_mordor" if table.state.in_mordor else "allocates"

    def press(self, key: str) -> None:
        names = [*habits.LABELS]
        if key in ("left", "right", "tab", "shift+tab"):
            self.tab += 1 if key in ("right", "tab") else -1
        elif key in ("up", "down"):
            self.habit = names[(names.index(self.habit) + (1 if key == "down" else -1)) % len(names)]
        elif key in ("+", "-"):
            self.table.start(f"set {habits.key(self.habit)} {key}1")
        elif key == "o":
            self.table.take_key(key)
        elif key in ("O", "enter", "backspace", "q"):
            self.close()

    def click(self, row: int) -> None:
        names = [*habits.LABELS]
        if row < len(names):
            self.habit = names[row]
        else:
            self.tab = row - len(names)

    def _habits(self, state: State) -> list[Content]:
        return [
            clickable(
                f"row:{row}",
                fit((label, MUTED), _HABITS_WIDTH - 4),
                (f" {getattr(state.habits, habit):>2} ", CHOSEN if habit == self.habit else "bold"),
            )
            for row, (habit, label) in enumerate(habits.LABELS.items())
        ]

    def _decision(self, asked: Asked, topic: str, advice: Advice | None, width: int, height: int) -> list[Content]:
        tabs = [
            clickable(f"row:{row}", (f" {TITLES[each]} ", CHOSEN if each == topic else f"bold {GOLD}"))
            for row, each in enumerate(asked.topics, len(habits.LABELS))
        ]
        lines = flow(tabs, width, " ")
        if advice:
            note = wrap((advice.note, MUTED), width) if advice.note else []
            lines += comparison(advice, width, height - len(lines) - len(note)) + note
        return lines[:height]

    def draw(self, width: int, height: int) -> Sequence[Part]:
        state: State = self.table.state
        if not (asked := journey_advice.ask(self.table.sight)):
            return ["The game is over." if state.odds else "Odds and advice are hidden. The key o shows them."]
        width = min(width, 90)
        topic = asked.topics[self.tab % len(asked.topics)] if asked.topics else None
        advice, left = self.advice(topic), width - _HABITS_WIDTH - 2
        ring = [headline(advice.journey, width), _by_turn(advice, width)] if advice else [WORKING, BLANK]
        pool = f"From the {len(state.pool)} tiles in the pool, without cards or Stronghold tiles."
        hunt = [*move_table(state, left), *wrap((pool, FAINT), left)]
        beside = [
            ink(fit(one, left), "  ", other) for one, other in zip_longest(hunt, self._habits(state), fillvalue=BLANK)
        ]
        assumed = wrap((journey_advice.assumed(state), MUTED), width)
        gap = [BLANK] if height > 20 else []
        room = min(_MOST_ROWS, height - len(ring) - len(beside) - len(assumed) - 2 * len(gap))
        decision = self._decision(asked, topic, advice, width, room) if topic else []
        return [*ring, *gap, *decision, *[BLANK] * (room - len(decision)), *gap, *beside, *assumed]

    def hints(self) -> list[tuple[str, str]]:
        moving = [("left", ""), ("right", "decision"), ("up", ""), ("down", "habit")]
        return [*moving, ("+", ""), ("-", "change it"), ("o", "hide or show odds")]


def _by_turn(advice: Advice, width: int) -> Content:
    turns = journey_advice.by_turn(advice.journey, (width - len("By turn")) // len("  10: 100%"))
    chunks = [ink((f"{turn}: ", MUTED), percent(chance)) for turn, chance in turns]
    return flow([("By turn", MUTED), *chunks], width)[0] if chunks else BLANK
