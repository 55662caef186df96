"""A seat's page without a browser: its HTML is read, and taps go where the page's script would send them."""

from html.parser import HTMLParser
from itertools import count

import pytest

from redbook.saves import Session
from redbook.tui.phone import pages
from redbook.tui.phone.scene import Scene

_VOID = ("input", "meta", "link")
_links = count()


class Markup(HTMLParser):
    """Its elements in order, each as its attributes with its `tag` and its `text`."""

    def __init__(self, html):
        super().__init__()
        self.elements, self._open, self.text = [], [], ""
        self.feed(str(html))

    def handle_starttag(self, tag, attrs):
        self.elements.append(element := {**dict(attrs), "tag": tag, "text": ""})
        if tag not in _VOID:
            self._open.append(element)

    def handle_endtag(self, tag):
        self._open.pop()

    def handle_data(self, data):
        self.text += data
        for element in self._open:
            element["text"] += data

    def having(self, *names):
        return [each for each in self.elements if any(name in each for name in names)]

    def button(self, label):
        """The lowest, which is the nearest to the thumb, unless a higher one has just that label."""
        found = [each for each in self.elements if each["tag"] == "button" and each["text"].startswith(label)]
        return next((each for each in found if each["text"].strip() == label), found[-1])


class Phone:
    def __init__(self, session, seat):
        self.session, self.seat, self.link, self.reply = session, seat, f"/{next(_links)}", None

    @property
    def scene(self):
        return Scene.of(self.session, self.seat, base=self.link)

    @property
    def page(self):
        return Markup(pages.page(self.scene))

    @property
    def advice(self):
        return Markup("".join(pages.later(self.scene, lambda: None).values()))

    def part(self, name):
        return Markup(pages.parts(self.scene)[name])

    @staticmethod
    def tap_of(button):
        return {name: button[f"data-{name}"] for name in ("line", "mark") if f"data-{name}" in button}

    def follow(self, tap):
        self.reply = pages.follow(self.scene, pages.Tap(**tap))
        self.sheet = Markup(self.reply.get("sheet", ""))
        return self.reply

    def tap(self, *labels):
        """Each in the open sheet, or else on the page. A command that comes of it is entered."""
        for label in labels:
            button = (self.sheet if self.reply and "sheet" in self.reply else self.page).button(label)
            if "name" in button:
                self.submit(**{button["name"]: button["value"]})
            else:
                self._enter(self.follow(self.tap_of(button)))
        return self.reply

    def submit(self, done=True, **fields):
        again = self.reply["again"]
        words = {name: value if isinstance(value, list) else [value] for name, value in fields.items()}
        return self._enter(self.follow(again | {"fields": again.get("fields", {}) | words, "done": done}))

    def _enter(self, reply):
        if "send" in reply:
            self.session.do(reply["send"], self.seat)
        return reply


@pytest.fixture
def sit(tmp_path):
    """`sit(game, commands, *seats)` gives a Phone for each seat."""
    sessions = []

    def seat_them(game, commands, *seats):
        sessions.append(session := Session.create(game, tmp_path / f"{len(sessions)}.toml", seed=1))
        for command in commands:
            session.do(command)
        return [Phone(session, seat) for seat in seats or session.game.seats(session.state)]

    yield seat_them
    for session in sessions:
        session.close()
