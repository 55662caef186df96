"""A front end without a screen: it reads deeds, menus, pickers and panes as the plain data that they are."""

import re
from collections.abc import Mapping
from functools import cache
from types import UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

from msgspec import Struct

from redbook.rules import catalogue
from redbook.rules.core import offering
from redbook.rules.core.deeds import NOTHING, Menu, Opens, Says, Shows, Steps
from redbook.rules.core.parsing import intended
from seating import sight_of
from support import Table

KEY = re.compile(r"|\S|enter|space|tab|up|down|left|right|backspace|f\d+|ctrl\+\w")
UNLISTED = ("stack", "last", "dice_rolled")
_hints = cache(get_type_hints)


def fits(value, hint):
    """Whether the value is of that type, all the way down."""
    origin, arguments = get_origin(hint) or hint, get_args(hint)
    if hint in (Any, object) or isinstance(hint, TypeVar):
        return True
    if origin is Annotated:
        return fits(value, arguments[0])
    if origin in (Union, UnionType):
        return any(fits(value, each) for each in arguments)
    if origin is Literal:
        return value in arguments
    if not isinstance(value, (int, float) if origin is float else origin):
        return False
    if isinstance(value, Struct) or hasattr(value, "_fields"):
        return all(fits(getattr(value, name), each) for name, each in _hints(type(value)).items())
    if isinstance(value, Mapping) and arguments:
        return all(fits(key, arguments[0]) and fits(item, arguments[-1]) for key, item in value.items())
    if origin is tuple and arguments and arguments[-1] is not ...:
        return len(value) == len(arguments) and all(map(fits, value, arguments))
    if isinstance(value, tuple | list | set | frozenset) and arguments:
        return all(fits(item, arguments[0]) for item in value)
    return True


def spelled(intent):
    """A command as it is; otherwise `menu`, `page`, `message`, `nothing`, or steps with `;` between them."""
    if isinstance(intent, Steps) and intent != NOTHING:
        return "; ".join(map(spelled, intent.intents))
    return (
        intent
        if isinstance(intent, str)
        else {Opens: "menu", Shows: "page", Says: "message", Steps: "nothing"}[type(intent)]
    )


def row(item):
    """A deed or an answer as `KEY: INTENT`, with `*` if Enter takes it, and `@PART` if it is one part's."""
    key = f"{item.key}: " if item.key else ""
    star = " *" if getattr(item, "default", False) else ""
    return f"{key}{spelled(item.intent)}{star}{f' @{item.seat}' if item.seat else ''}"


def rows(items):
    return [row(item) for item in items]


def keys(menu):
    return "".join(deed.key for deed in menu.deeds)


def notes(menu):
    return [deed.note for deed in menu.deeds]


def listed(text, seat=""):
    """Rows, written with bars between them."""
    return [f"{each.strip()}{seat and f' @{seat}'}" for each in text.split("|")]


def labels(menu):
    return [deed.label for deed in menu.deeds]


def open_ids(menu):
    """Of the deeds that stand for a region or a card, those that nothing speaks against."""
    return [deed.id for deed in menu.deeds if deed.id and not deed.why_not]


def flat(value, path=""):
    """By dotted path. Those in a list who have a name, such as heroes, are found under that alone."""
    if isinstance(value, Struct):
        inside = {name: getattr(value, name) for name in value.__struct_fields__ if name not in UNLISTED}
    elif isinstance(value, Mapping):
        inside = value
    elif isinstance(value, tuple) and value and all(getattr(each, "name", "") for each in value):
        inside, path = {each.name: each for each in value}, path.rpartition(".")[0]
    else:
        return {path: value}
    return {key: leaf for name, each in inside.items() for key, leaf in flat(each, f"{path}.{name}".strip(".")).items()}


@cache
def _played(game, commands):
    """States are frozen, so the tests that begin alike can share the beginning."""
    rules = catalogue.game(game)
    return rules.apply(_played(game, commands[:-1])[0], commands[-1])[:2] if commands else (rules.new(1), ())


class Desk(Table):
    """A table, as one seat has it before its eyes."""

    seat = page = memory = None

    def __init__(self, game, *commands):
        self.game, (self.state, self.events) = catalogue.game(game), _played(game, commands)

    def at(self, seat=None, page=None, memory=None):
        self.seat, self.page, self.memory = seat, page, memory
        return self

    def after(self, *commands):
        self.do(*commands)
        return self

    @property
    def sight(self):
        return sight_of(self.game, self.state, self.seat, self.page, self.memory)

    @property
    def deeds(self):
        """The game's own, by id."""
        return {deed.id: deed for deed in self.game.deeds(self.sight)}

    @property
    def key_bar(self):
        """The ids of the deeds that are worth a place in it now."""
        return {name for name, deed in self.deeds.items() if deed.likely and (deed.asking or not self.state.stack)}

    @property
    def question(self):
        return self.game.question(self.state)

    @property
    def offers(self):
        """The open question's answers, or else what is offered."""
        return rows(self.question.answers if self.question else self.game.offers(self.state))

    @property
    def reminders(self):
        return " ".join(self.game.reminders(self.state))

    def follow(self, intent, *picks):
        """Where the intent leads, after an item of each menu is picked by its key, its id or its place from 1."""
        sight = self.sight
        led = offering.follow(self.game, sight, intent)
        for pick in picks:
            if isinstance(led, Shows):
                led = offering.follow(self.game, sight, led.otherwise)
            named = {name: deed for deed in led.deeds[::-1] for name in (deed.id, deed.key)}
            led = offering.follow(
                self.game, sight, (led.deeds[pick - 1] if isinstance(pick, int) else named[pick]).intent
            )
        return led

    def press(self, key, *picks):
        answers = self.question.answers if self.question else self.game.offers(self.state)
        return self.follow(next(each.intent for each in [*answers, *self.deeds.values()] if each.key == key), *picks)

    def opened(self, key, *picks):
        """The menu, or the one that stands in for a page."""
        led = self.press(key, *picks)
        led = self.follow(led.otherwise) if isinstance(led, Shows) else led
        assert isinstance(led, Menu), led
        return led

    def menu(self, key, *picks):
        return rows(self.opened(key, *picks).deeds)

    @property
    def captions(self):
        """The labels of the offers."""
        return [each.label for each in (self.question.answers if self.question else self.game.offers(self.state))]

    def choices(self, line, name=None):
        """What the picker offers for that argument, or for the first that the line lacks."""
        state, (_, call, wanted, _) = self.sight.state, intended(line, self.game.commands)
        parameter = next(p for p in call.command.parameters if p.word == name) if name else wanted[0]
        given = call.read(state, partly=True)
        return parameter.kind.resolve(given, state).choices(state, given)

    def words(self, line, name=None):
        return [choice.word for choice in self.choices(line, name)]

    def notes(self, line, name=None):
        return {choice.word: choice.note for choice in self.choices(line, name)}

    def pane(self, look):
        shown = look(self.sight)
        assert look in self.game.panes and fits(shown, _hints(look)["return"])
        return shown

    @property
    def said(self):
        return " ".join(event.text for event in self.events if event.text)

    def happened(self, kind):
        """The last command's events of that kind."""
        return [event for event in self.events if isinstance(event, kind)]

    def limits(self, line):
        """The lowest and the highest number that can be read in place of the line's `?`."""
        state, (_, call, wanted, _) = self.state, intended(line, self.game.commands)
        kind = wanted[0].kind.resolve(call.read(state, partly=True), state)
        kind = getattr(kind, "count", None) or getattr(kind, "kind", kind)
        return kind.low, kind.high

    def changes(self, *commands):
        """Every figure of the state that the commands change, with its new value, apart from the procedures."""
        before = flat(self.state)
        after = flat(self.after(*commands).state)
        return {key: value for key, value in after.items() if before.get(key) != value and (key in before or value)}
