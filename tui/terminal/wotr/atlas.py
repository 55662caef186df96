"""The map page, and lists of regions with the map beside them."""

from collections.abc import Callable, Mapping, Sequence
from itertools import zip_longest
from typing import cast

from textual.content import Content

from redbook.rules.core import offering
from redbook.rules.core.arguments import Choice, Name
from redbook.rules.core.deeds import Menu, opens
from redbook.rules.core.drafts import Wanted
from redbook.rules.core.parsing import narrowed
from redbook.rules.core.words import percent
from redbook.rules.wotr.content.layout import toward
from redbook.rules.wotr.content.regions import MAP, REGIONS
from redbook.rules.wotr.state.combat import Battle
from redbook.rules.wotr.table import army_menus
from redbook.rules.wotr.table.atlas import Atlas, OnMap, atlas, attacks
from redbook.tui.terminal.dialogs.complete_intent import usual_picker
from redbook.tui.terminal.dialogs.dialog import Dialog, Line, Table
from redbook.tui.terminal.dialogs.menu import MenuPicker
from redbook.tui.terminal.dialogs.picker import Picker
from redbook.tui.terminal.widgets.background_odds import BackgroundOdds
from redbook.tui.terminal.widgets.ink import BLANK, GOLD, MUTED, SIDE_STYLES, Part, apart, at_most, fit, flow, ink, wrap
from redbook.tui.terminal.widgets.pane import Host
from redbook.tui.terminal.wotr.atlas_drawing import FIRST_ROW, LEGEND, ORDER, WHOLE, drawn

AttackOdds = BackgroundOdds[tuple[Battle, ...], tuple[float, ...]]
_ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
_EVERY_REGION = [Choice(key, name) for key, name in REGIONS.items()]


def _odds(worker: AttackOdds, battles: Mapping[str, Battle]) -> dict[str, str]:
    found = worker.get(tuple(battles.values())) if battles else None
    return dict(zip(battles, map(percent, found), strict=True)) if found else dict.fromkeys(battles, "…")


def _about(view: Atlas, region: str, width: int, height: int) -> list[Content]:
    place = view.places[region]
    parts: list[Part] = [(place.name, "bold"), (f" · {place.about}" if place.about else "", MUTED)]
    parts += [ink(" · ", (stack.figures, SIDE_STYLES[stack.side])) for stack in place.stacks]
    lines = wrap(ink(*parts, (" · the Fellowship" if place.fellowship else "", GOLD)), width)
    return at_most(lines, height, width) + [BLANK] * (height - len(lines))


class MapPage(Dialog):
    place = "page"
    title = "Middle-earth"

    def __init__(self, table: Table, worker: AttackOdds) -> None:
        self.table, self.worker, self.search = table, worker, Line()
        self.region = next(key for key, place in atlas(table.state).places.items() if place.fellowship)
        self.roomy = self.zoomed = False
        self.help = "Marked: where the chosen army can go (→), and each attack's chance to win."
        if not table.state.board.followed:
            self.help = "The app doesn't follow the board, so the only armies shown are those of sieges."

    @property
    def found(self) -> list[Choice]:
        return narrowed(_EVERY_REGION, self.search.text.strip())

    def press(self, key: str) -> None:
        if key in _ARROWS:
            self.search.set("")
            self.region = toward(self.region, *_ARROWS[key])
        elif key == "tab" and self.roomy:
            self.zoomed = not self.zoomed
        elif key == "enter" and self.found:
            self.close()
            self.table.start(opens(army_menus.region, self.region))
        elif key == "backspace" and not self.search.text:
            self.close()
        elif self.search.press(key) and self.search.text.strip() and self.found:
            self.region = self.found[0].word

    def click(self, row: int) -> None:
        """The first click looks, and the second acts."""
        again, self.region = self.region == ORDER[row - FIRST_ROW], ORDER[row - FIRST_ROW]
        self.search.set("")
        if again:
            self.press("enter")

    def _marks(self) -> dict[str, str]:
        table, board = self.table, self.table.state.board
        marks, battles = dict[str, str](), dict[str, Battle]()
        # In a siege the besiegers come last, and so theirs is the assault that is shown.
        sides = sorted(board.sides_in(self.region), key=lambda side: side != table.state.holder(self.region))
        for side in sides if board.followed else ():
            orders = offering.follow(table.game, table.sight, opens(army_menus.orders, self.region, side))
            marks |= {deed.id: "→" for deed in cast(Menu, orders).deeds if deed.id and not deed.why_not}
            battles |= attacks(table.sight, self.region, side)
        return marks | _odds(self.worker, battles)

    def draw(self, width: int, height: int) -> Sequence[Part]:
        view = atlas(self.table.state)
        hint = self.search.draw(24, "type a few letters")
        news = ("Nothing fits.", MUTED) if not self.found else ink(("◆ ", GOLD), (view.fellowship, MUTED))
        head = apart(ink(("› ", GOLD), hint), news, width)
        legend = flow(LEGEND, width)
        lines = 1 if width >= WHOLE[0] else 2
        about = _about(view, self.region, width, lines)
        size = width, max(3, height - 1 - lines - len(legend))
        self.roomy = size[0] >= WHOLE[0] and size[1] >= WHOLE[1]
        whole, plain = self.roomy and not self.zoomed, cast(Host, self.table).plain
        return [head, *drawn(view, size, self.region, self.region, self._marks(), whole, plain), *about, *legend]

    def hints(self) -> list[tuple[str, str]]:
        zoom = [("tab", "whole map" if self.zoomed else "closer")] if self.roomy else []
        return [("enter", "act there"), ("left", ""), ("up", ""), ("down", ""), ("right", "move"), *zoom]


class MapPicker(Dialog):
    """The usual list, which takes every key as it would alone, with the map around its cursor."""

    place = "page"

    def __init__(self, table: Table, picker: Picker, regions: Mapping[str, str], origin: str = "") -> None:
        """`regions` are by the words of the choices that stand for one."""
        self.table, self.picker, self.regions, self.origin = table, picker, regions, origin
        self.title, self.takes_text, self.verbs = picker.title, picker.takes_text, picker.verbs
        self.view, self.centre = atlas(table.state), origin or table.state.region
        self.odds: Callable[[], Mapping[str, str]] = dict
        picker.stage = self

    # The list's stage

    def open(self, dialog: Dialog) -> None:
        self.stage.open(self)

    def close(self, dialog: Dialog | None = None) -> None:
        self.stage.close(self)

    def say(self, message: str) -> None:
        self.stage.say(message)

    def press(self, key: str) -> None:
        self.picker.press(key)

    def click(self, row: int) -> None:
        if row < FIRST_ROW:
            self.picker.click(row)
            return
        region, choices = ORDER[row - FIRST_ROW], self.picker.choices + self.picker.others
        if choice := next((each for each in choices if self.regions.get(each.word) == region), None):
            self.picker.take(choice)
        else:
            self.say(f"{REGIONS[region]} is not among the choices.")

    def draw(self, width: int, height: int) -> Sequence[Part]:
        picker, odds, marks = self.picker, self.odds(), {}
        for n, choice in enumerate(picker.choices):
            if (region := self.regions.get(choice.word)) and not choice.why_not:
                marks[region] = " ".join(filter(None, [choice.key, odds.get(region)])) or "→"
                picker.choices[n] = choice._replace(figure=odds.get(region, choice.figure))
        rows = picker.rows
        chosen = self.regions.get(rows[picker.cursor].word, "") if rows else ""
        self.centre = self.origin or chosen or self.centre
        left = min(60, width * 11 // 20)
        right = width - left - 2
        about = _about(self.view, chosen or self.centre, right, 2)
        marks = {} if len(marks) == len(MAP) else marks
        size, plain = (right, max(3, height - 2)), cast(Host, self.table).plain
        beside = [*drawn(self.view, size, self.centre, chosen, marks, False, plain), *about]
        lines = zip_longest(picker.draw(left, height), beside, fillvalue="")
        return [ink(fit(row, left), "  ", part) for row, part in lines]

    def hints(self) -> list[tuple[str, str]]:
        return self.picker.hints()


def menu_on_map(table: Table, topic: OnMap, worker: AttackOdds) -> MapPicker | None:
    menu = offering.follow(table.game, table.sight, topic.menu) if table.state.board.followed else None
    if not isinstance(menu, Menu) or not any(deed.id in MAP for deed in menu.deeds):
        return None
    picker = MenuPicker(menu, table.start)
    regions = {word: deed.id for word, deed in picker.deeds.items() if deed.id in MAP}
    dialog = MapPicker(table, picker, regions, topic.origin)
    if topic.side and (battles := attacks(table.sight, topic.origin, topic.side)):
        dialog.odds = lambda: _odds(worker, battles)
        dialog.help = "Each chance is to win by this one attack, without cards or retreats."
    return dialog


def region_picker(table: Table, wanted: Wanted, then: Callable[[str], None]) -> MapPicker | None:
    words = [choice.word for choice in (*wanted.choices, *wanted.others)]
    one_name = isinstance(wanted.kind, Name) and not wanted.parameter.many
    if not (table.state.board.followed and one_name and words and all(word in MAP for word in words)):
        return None
    return MapPicker(table, usual_picker(wanted, then), {word: word for word in words})
