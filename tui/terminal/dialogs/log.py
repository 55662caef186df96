"""The whole log, where any entry can be gone back to, changed or struck out."""

from collections.abc import Sequence

from textual.content import Content

from redbook.rules import Refusal
from redbook.rules.core.arguments import Choice
from redbook.rules.core.common import STRIKE
from redbook.rules.core.events import Event
from redbook.rules.core.parsing import MASK, Call, parse
from redbook.saves.history import STRUCK, Entry
from redbook.tui.terminal.dialogs.dialog import Table
from redbook.tui.terminal.dialogs.form import Form
from redbook.tui.terminal.dialogs.pages import SearchPage
from redbook.tui.terminal.dialogs.picker import Picker
from redbook.tui.terminal.dialogs.prompt import Prompt
from redbook.tui.terminal.widgets.ink import CHOSEN, FAINT, GOLD, MUTED, Part, clickable, fit, ink, window, wrap
from redbook.tui.terminal.widgets.log import told


class LogPage(SearchPage):
    title = "The log"

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self.cursor = table.session.record.done

    @property
    def entries(self) -> list[Entry]:
        record = self.table.session.record
        # An undone entry may have revealed a secret that is one again.
        return record.log if self.table.watching else record.log + record.entries[record.done :]

    def _heard(self, entry: Entry) -> tuple[Event, ...]:
        return self.table.sight.seat.hears(entry.events)

    @property
    def moments(self) -> Sequence[int]:
        """Each as the number of entries done by then."""
        if not self.search.text:
            return range(len(self.entries) + 1)
        return [n for n, entry in enumerate(self.entries, 1) if self.found(*(e.text for e in self._heard(entry)))]

    @property
    def picked(self) -> int | None:
        moments = self.moments
        return moments[self.clamp(len(moments))] if moments and not self.table.watching else None

    def press(self, key: str) -> None:
        if key == "enter" and (moment := self.picked) is not None:
            self.close()
            self.table.jump(moment)
        elif key == "right" and (moment := self.picked) is not None:
            self._offer_changes(moment)
        elif key in ("home", "end"):
            self.cursor = len(self.moments) if key == "end" else 0
        else:
            super().press(key)

    def click(self, row: int) -> None:
        if self.cursor == row:
            self.press("enter")
        self.cursor = row

    def _offer_changes(self, number: int) -> None:
        if not 1 <= number <= self.table.session.record.done:
            self.table.say("Only an entry that stands can be changed. Redo brings an undone one back.")
            return
        if (entry := self.entries[number - 1]).is_amendment:
            number = int(entry.command.split()[1])
            entry = self.entries[number - 1]
        typed = "" if entry.command.startswith("(") else entry.command.partition(MASK)[0]
        call = parse(typed, self.table.game.commands) if typed else None
        ways = [
            Choice(
                "form", "Change it", key="c", why_not="" if call and call.command.parameters else "nothing to fill in"
            ),
            Choice("prompt", "Type another command in its place", key="t"),
            Choice("strike", "Strike it out", key="s", why_not="it is already" if entry.command == STRUCK else ""),
        ]

        def go(way: str) -> None:
            if way == "strike":
                self._strike(number)
            elif way == "form" and call and call.command.parameters:
                self._open_form(number, call)
            else:
                self.close()
                self.table.open(Prompt(self.table, f"amend {number} {typed}"))

        about = f"{told(self._heard(entry)).plain} What follows it is worked out again."
        self.table.open(Picker(f"Entry {number}", ways, go, about=about))

    def _strike(self, number: int) -> None:
        if self.table.send(f"amend {number} {STRIKE}"):
            self.close()  # the table's foot has the refusal, and the key that forces it

    def _open_form(self, number: int, call: Call) -> None:
        def amend(line: str) -> Refusal | None:
            return self.table.send(f"{'!' if line.startswith('!') else ''}amend {number} {line.lstrip('!')}")

        form = Form(self.table, call, self.table.session.sight_before(number), amend)
        form.title = f"Entry {number}: {form.title}"
        form.move(0)
        self.table.open(form)

    def draw(self, width: int, height: int) -> Sequence[Part]:
        entries, now, moments = self.entries, self.table.session.record.done, self.moments
        cursor, lines, at = self.clamp(len(moments)), list[Content](), 0
        for row in window(range(len(moments)), cursor, 2 * height):
            done = moments[row]
            text = told(self._heard(entries[done - 1])) if done else ink(("The game begins.", GOLD))
            if done > now:
                text = ink((f"(undone) {text.plain}", FAINT))
            at = len(lines) if row == cursor else at
            for n, line in enumerate(wrap(text, width - 7)):
                number = "" if n else f"▸{done}" if done == now else str(done)
                line = ink((fit(line, width - 7).plain, CHOSEN)) if row == cursor else line
                lines.append(clickable(f"row:{row}", (f"{number:>6} ", MUTED), line))
        return [self.search_line(width, "type to search"), *window(lines, at, height - 1)]

    def hints(self) -> list[tuple[str, str]]:
        moving = [("up", ""), ("down", "move")]
        if self.table.watching:
            return moving
        return [("right", "change or strike out"), ("enter", "take the game to this point"), *moving]
