"""The list of saved games, new games and examples, with the housekeeping."""

from collections.abc import Callable, Iterable, Sequence
from datetime import datetime
from pathlib import Path
from typing import NamedTuple, cast

from textual.content import Content
from textual.widget import Widget

from redbook.rules import Refusal
from redbook.rules.catalogue import ABOUT, GAMES
from redbook.rules.core.arguments import Choice
from redbook.saves import Busy, Damaged, SaveError, Session, backups, salvage, shelf
from redbook.saves.shelf import Shelved
from redbook.tui.terminal.dialogs.dialog import MOVES, Line
from redbook.tui.terminal.dialogs.picker import Picker
from redbook.tui.terminal.screens.base import BaseScreen
from redbook.tui.terminal.widgets.ink import (
    BAD,
    BLANK,
    CHOSEN,
    GOLD,
    MUTED,
    WARN,
    Part,
    apart,
    at_most,
    clickable,
    clipped,
    fit,
    flow,
    ink,
    key_hint,
    window,
    wrap,
)
from redbook.tui.terminal.widgets.pane import Sheet

_ON_A_SAVE = {"r": "rename", "d": "duplicate", "x": "delete", "b": "backups"}
_SORTS = {"abandoned": "line left behind", "outside": "outside edit", "former": "earlier game"}
_NAME = ("┏━┓┏━╸╺┳┓┏┓ ┏━┓┏━┓╻┏ ", "┣┳┛┣╸  ┃┃┣┻┓┃ ┃┃ ┃┣┻┓", "╹┗╸┗━╸╺┻┛┗━┛┗━┛┗━┛╹ ╹")
_BESIDE_NAME = (
    "Enter what happened; it works out what follows.",
    "Any figure can be corrected, and any entry undone.",
    "Close it whenever you like: nothing is lost.",
)


class Row(NamedTuple):
    section: str
    title: str
    about: str
    act: Callable[[], None]
    save: Shelved | None = None


class Shelf(Sheet):
    def lines(self, width: int, height: int) -> Iterable[Part]:
        screen = cast(StartScreen, self.screen)
        lines: list[Content] = []
        at, titles = 0, min(40, 1 + max(ink(row.title).cell_length for row in screen.rows), width // 3 + 3)
        for index, row in enumerate(screen.rows):
            if not index or screen.rows[index - 1].section != row.section:
                heading = ink((row.section, f"bold {GOLD}"))
                lines += [BLANK, heading] if index else [heading]
            when = f"{datetime.fromtimestamp(row.save.modified):%d %b %H:%M}" if row.save and row.save.modified else ""
            about = ink((row.about, BAD if row.save and row.save.problem else MUTED))
            line = apart(ink("  ", fit(row.title, titles), " ", about), (when, MUTED), width)
            at = len(lines) if index == screen.cursor else at
            lines.append(clickable(f"row:{index}", (line.plain, CHOSEN) if index == screen.cursor else line))
        spare = height - len(lines) - len(_NAME)
        return [*self._title_page(width), BLANK, *lines] if spare > 0 else window(lines, at, height)

    def _title_page(self, width: int) -> list[Content]:
        drawn = not self.host.plain
        return [
            clipped(ink((f"{letters}  " if drawn else "", "bold $shadow"), (text, f"italic {MUTED}")), width)
            for letters, text in zip(_NAME, _BESIDE_NAME, strict=True)
        ]


class StartScreen(BaseScreen):
    def __init__(self, opening: Path | None = None) -> None:
        super().__init__()
        self.shelf, self.cursor, self._opening = Shelf(), 0, opening
        self._restock()

    @property
    def chosen(self) -> Shelved | None:
        return self.rows[self.cursor].save

    def stage(self) -> Iterable[Widget]:
        return [self.shelf]

    def on_mount(self) -> None:
        if self._opening:
            self.resume(self._opening)

    def _restock(self, select: Path | None = None) -> None:
        def own(save: Shelved) -> Row:
            game = "" if save.title == save.game else f"{save.game}: "
            about = f"can't be opened: {save.problem}" if save.problem else game + save.headline
            return Row("Your games", save.title, about, lambda: self.resume(save.path), save)

        def example(save: Shelved) -> Row:
            return Row("Examples to look around in", save.game, save.title, lambda: self._copy(save.path))

        def new(game: str) -> Row:
            return Row("New game", GAMES[game], ABOUT[game], lambda: self._name_new(game))

        self.rows = [
            *map(own, shelf.saves()),
            *map(new, GAMES),
            Row("New game", "Battle calculator", "War of the Ring battles by themselves", self._calculator),
            *map(example, shelf.examples()),
        ]
        self.binned = shelf.deleted()
        found = [index for index, each in enumerate(self.rows) if each.save and each.save.path == select]
        self.cursor = found[0] if found else min(self.cursor, len(self.rows) - 1)

    def _try(self, act: Callable[[], object]) -> None:
        try:
            act()
        except (SaveError, Refusal) as problem:
            self.say(str(problem))

    def take_key(self, key: str) -> None:
        self.say("")
        if key in MOVES or key in ("j", "k"):
            self.cursor = max(0, min(len(self.rows) - 1, self.cursor + MOVES.get(key, 1 if key == "j" else -1)))
        elif key == "enter":
            self._try(self.rows[self.cursor].act)
        elif key in _ON_A_SAVE and (save := self.chosen):
            act = {"r": self._rename, "d": self._duplicate, "x": self._delete, "b": self._backups}[key]
            self._try(lambda: act(save))
        elif key == "n":
            self.open(Picker("New game", [Choice(*game) for game in GAMES.items()], self._name_new))
        elif key == "u" and self.binned:
            choices = [Choice(str(save.path), save.title, save.headline) for save in self.binned]
            self.open(
                Picker("Bring back", choices, lambda path: self._try(lambda: self._restock(shelf.undelete(Path(path)))))
            )
        elif key == "T":
            self.say(self.redbook.switch_theme())
        elif key == "q":
            self.app.exit()

    def click_row(self, row: int) -> None:
        """The first click on a saved game picks it for the housekeeping keys; the second opens it."""
        again, self.cursor = self.cursor == row, row
        if again or not self.chosen:
            self.take_key("enter")

    def scrolled(self, key: str) -> None:
        self.press(key)

    def resume(self, path: Path) -> None:
        try:
            self.redbook.play(Session.open(path))
        except Busy:
            watch = lambda _: self._try(lambda: self.redbook.play(Session.read(path)))  # noqa: E731
            about = "It is open in another Redbook, and only one can write to it."
            self.open(
                Picker("This game is open elsewhere", [Choice("watch", "Watch it from here")], watch, about=about)
            )
        except Damaged as damage:
            self._offer_backup(damage)
        except SaveError as error:
            self.say(str(error))

    def _offer_backup(self, damage: Damaged) -> None:
        if not (good := backups.newest_good(damage.path)):
            self._offer_salvage(damage)
            return

        def restore(_: str) -> None:
            self._try(lambda: backups.restore(damage.path))
            if not self.message:
                self.resume(damage.path)

        record = good[1].record
        choice = Choice("restore", "Restore the newest backup", record.game.headline(record.state))
        about = f"{damage.path.name}: {damage.problem} Mend it in an editor, or restore; the damaged file is kept."
        self.open(Picker("This game can't be opened", [choice], restore, about=about))

    def _offer_salvage(self, damage: Damaged) -> None:
        about = f"{damage.path.name}: {damage.problem} There is no good backup; the file is left as it is."
        if not (record := salvage.position(damage.path)):
            self.say(about)
            return

        def copy(_: str) -> None:
            self._try(lambda: self.redbook.play(Session.begin(record, shelf.new_path(record.game.key))))

        choice = Choice("copy", "Play on from a copy, without the history", record.game.headline(record.state))
        self.open(Picker("This game can't be opened", [choice], copy, about=about))

    def _name_new(self, game: str) -> None:
        def begin(title: str) -> None:
            try:
                self.redbook.play(Session.create(game, shelf.new_path(game), title=title))
            except SaveError as error:
                self.say(f"{error} Set REDBOOK_SAVES to a folder that can be written.")

        self.open(Picker("A name for this game", [], begin, hint="a name", line=Line(GAMES[game])))

    def _calculator(self) -> None:
        self.resume(shelf.calculator())

    def _copy(self, path: Path, suffix: str = "") -> None:
        self.redbook.play(shelf.duplicate(path, suffix))

    def _duplicate(self, save: Shelved) -> None:
        with shelf.duplicate(save.path, " (what if)") as copy:
            self._restock(copy.path)

    def _rename(self, save: Shelved) -> None:
        def rename(title: str) -> None:
            try:
                with Session.open(save.path) as session:
                    session.rename(title)
            except SaveError as error:
                self.say(str(error))
            self._restock(save.path)

        self.open(Picker("Rename", [], rename, hint="a name", line=Line(save.title)))

    def _delete(self, save: Shelved) -> None:
        shelf.delete(save.path)
        self._restock()
        self.say(f"Deleted {save.title}. The key u brings it back.")

    def _backups(self, save: Shelved) -> None:
        found = [(backup, shelf.look_at(backup.path)) for backup in backups.listed(save.path)[:50]]
        choices = [
            Choice(
                str(b.path),
                f"{datetime.fromtimestamp(s.modified):%d %b %H:%M} {_SORTS.get(b.sort, b.sort)}",
                s.headline,
            )
            for b, s in found
            if not s.problem
        ]
        self.open(
            Picker("Open a copy of", choices, lambda path: self._try(lambda: self._copy(Path(path), " (backup)")))
        )

    def looks(self) -> object:
        return super().looks(), self.cursor, self.rows

    def redraw(self) -> None:
        super().redraw()
        self.shelf.refresh()

    def head_line(self, width: int) -> Content:
        return apart(("Redbook", f"bold {GOLD}"), ("keeps the books beside the board", f"italic {MUTED}"), width)

    def ask_lines(self, width: int) -> Sequence[Part]:
        if self.message:
            return wrap((self.message, WARN), width)
        if save := self.chosen:
            return at_most(wrap((f"{save.path.name}: {save.problem or save.headline}", MUTED), width), 3, width)
        return [("Every game saves itself after each entry.", MUTED)]

    def key_lines(self, width: int) -> Sequence[Part]:
        hints = [("enter", "open"), ("n", "new"), *(_ON_A_SAVE.items() if self.chosen else ())]
        hints += [*([("u", "undelete")] if self.binned else ()), ("T", "theme"), ("q", "quit")]
        return flow([key_hint(*hint) for hint in hints], width)
