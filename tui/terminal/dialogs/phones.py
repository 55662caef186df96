"""The page of seats: one seat's QR code and link at a time, and who is connected."""

from collections.abc import Callable, Sequence
from itertools import zip_longest

from textual.content import Content

from redbook.rules.core.arguments import Choice
from redbook.rules.core.words import count, sentence
from redbook.tui.phone import network, qr
from redbook.tui.phone.server import Server
from redbook.tui.terminal.dialogs.dialog import MOVES, Dialog
from redbook.tui.terminal.dialogs.picker import Picker
from redbook.tui.terminal.widgets.ink import (
    BAD,
    BLANK,
    CHOSEN,
    GOLD,
    GOOD,
    MUTED,
    Part,
    apart,
    clickable,
    fit,
    ink,
    window,
    wrap,
)

_BESIDE = 30  # the least room for the seats and the link
_LIST = 40
_ON_WHITE, _ON_BLACK = "#ffffff on #ffffff", "#ffffff on #000000"
_CAUTION = "Whoever has a link has that seat. This is plain HTTP, for a network you trust."
_NO_PLAYERS = "Each player gets a seat here once they are entered."


class PhonesPage(Dialog):
    title, place = "Phones", "page"
    help = "Esc goes back to the game, which is served until you stop it or leave."

    def __init__(self, server: Server, stop: Callable[[], None], plain: bool) -> None:
        self.server, self.stop, self.plain = server, stop, plain
        self._seat = next((seat for seat in server.links if seat not in server.connected), "")

    @property
    def seat(self) -> str:
        """Seats come and go while the page is open."""
        return self._seat if self._seat in self.server.links else next(iter(self.server.links))

    def press(self, key: str) -> None:
        seats = [*self.server.links]
        if step := MOVES.get(key) or {"enter": 1, "space": 1, "right": 1, "left": -1}.get(key):
            self.click((seats.index(self.seat) + step) % len(seats))
        elif key in map(str, range(1, len(seats) + 1)):
            self.click(int(key) - 1)
        elif key == "r":
            self._renew(self.seat)
        elif key == "a":
            self.server.next_address()
        elif key == "s":
            self.close()
            self.stop()
        elif key == "@":
            self.close()

    def click(self, row: int) -> None:
        self._seat = [*self.server.links][row]

    def _renew(self, seat: str) -> None:
        def then(word: str) -> None:
            if word == "renew":
                self.server.host.renew(seat)
                self.stage.say("The link is new, and the old one no longer works.")

        ways = [Choice("keep", "Keep it"), Choice("renew", "Renew it")]
        about = "Whoever has the old one is shut out at once."
        self.stage.open(Picker(f"A new link for {self.server.host.seats[seat]}?", ways, then, about=about))

    def draw(self, width: int, height: int) -> Sequence[Part]:
        code = self._code(width - _BESIDE, height) if self.server.addresses else []
        left = code[0].cell_length + 2 if code else 0
        words = self._words(min(width - left, 2 * _LIST), bool(code))
        seats = self._seats(min(width - left, _LIST), height - len(words) - 1)
        beside = zip_longest(code, [*seats, BLANK, *words], fillvalue=BLANK)
        return [ink(fit(row, left) if code else "", text) for row, text in beside]

    def _code(self, width: int, height: int) -> list[Content]:
        """With as much of its margin as there is room for."""
        link = self.server.links[self.seat]
        for border in (4, 3, 2, 1):
            if self.plain:
                rows = [[("  ", not dark) for dark in row] for row in qr.modules(link, border)]
            else:
                rows = qr.rows(link, border)
            code = [ink(*((run, _ON_WHITE if white else _ON_BLACK) for run, white in row)) for row in rows]
            if len(code) <= height and code[0].cell_length <= width:
                return code
        return []

    def _seats(self, width: int, height: int) -> Sequence[Content]:
        connected, rows = self.server.connected, []
        for row, (seat, label) in enumerate(self.server.host.seats.items()):
            pages = connected[seat]
            state = ("● connected" if pages == 1 else f"● {count(pages, 'page')}", GOOD) if pages else ("○", MUTED)
            line = apart(ink((f"{row + 1} " if row < 9 else "  ", f"bold {GOLD}"), sentence(label)), state, width)
            rows.append(clickable(f"row:{row}", (line.plain, CHOSEN) if seat == self.seat else line))
        return window(rows, [*self.server.links].index(self.seat), height)

    def _words(self, width: int, drawn: bool) -> list[Content]:
        if not self.server.addresses:
            return wrap((network.NO_NETWORK, BAD), width)
        link = self.server.links[self.seat]
        cut = link.rindex("/") + 1
        how = "On the same Wi-Fi, scan it or type:" if drawn else "There is no room for a QR code, so type:"
        lines = [
            (how, MUTED),
            *((part, "bold") for part in ([link] if len(link) <= width else [link[:cut], link[cut:]])),
        ]
        lines += [("", ""), (_NO_PLAYERS if len(self.server.links) == 1 else _CAUTION, MUTED)]
        return [row for line in lines for row in wrap(line, width)]

    def hints(self) -> list[tuple[str, str]]:
        others = [("a", "other address")] if len(self.server.addresses) > 1 else []
        return [("enter", "next seat"), ("r", "renew link"), *others, ("s", "stop serving")]
