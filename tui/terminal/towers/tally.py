"""The dialog that scores: a figure, then the players by their digits, with the sum shown as it is typed."""

from collections import Counter
from collections.abc import Sequence

from textual.content import Content

from redbook.rules.core.arguments import Number
from redbook.rules.core.game import Outcome
from redbook.rules.core.parsing import Call
from redbook.rules.towers.scoring import pad
from redbook.rules.towers.state.position import MOST
from redbook.rules.towers.table.tallies import Layout, tally_line
from redbook.rules.towers.tiles import maps
from redbook.tui.terminal.dialogs.dialog import MOVES, Line, Table
from redbook.tui.terminal.towers.previewed import Earlier, Previewed
from redbook.tui.terminal.towers.style import INKS, badge
from redbook.tui.terminal.widgets.ink import (
    FAINT,
    GOLD,
    MUTED,
    Part,
    apart,
    clickable,
    fit,
    flow,
    ink,
    key_hint,
)

_DIGITS = frozenset("0123456789")
_FIELDS, _PIGS = 10, 20  # a click on a figure or on a pig is `row:` this and up


class Tally(Previewed):
    takes_text = True

    def __init__(self, table: Table, layout: Layout, earlier: Earlier | None = None) -> None:
        super().__init__(table, earlier)
        self.layout, self.title = layout, f"{layout.title}, corrected" if earlier else layout.title
        self.help, self.verbs = table.game.commands[layout.verb].help, (layout.verb,)
        self.repeats = not earlier and layout.repeats(self.state)
        self.typed = {field.name: "" for field in layout.figures}
        self.ticked = set(layout.ticked)
        self.pigs: set[str] = set()
        self.followers: list[str] = []  # a name for each point of strength, in the order entered
        if earlier:
            self._fill(earlier.call)
        self.at = len(layout.figures) if self._lacking() is None and not earlier else 0
        self.fresh = bool(earlier)  # the first digit replaces the figure

    def _fill(self, call: Call) -> None:
        given = call.read(self.state)
        figures = [p.name for p in call.command.parameters if isinstance(p.kind, Number) and p.name in given]
        self.typed |= {name: str(given[name]) for name in figures}
        self.ticked = {p.name for p in call.command.parameters if p.flag and given.get(p.name)}
        self.pigs = set(given.get("pig", ()))
        claims = [given["who"]] if self.layout.alone else given["who"]
        self.followers = [name for name, strength in claims for _ in range(strength)]

    def sent(self) -> None:
        if self.repeats:
            self.table.open(Tally(self.table, self.layout))

    @property
    def between_entries(self) -> bool:
        return self.repeats and not self.followers and not any(self.typed.values())

    @property
    def at_players(self) -> bool:
        return self.at == len(self.layout.figures)

    def _lacking(self) -> int | None:
        return next((n for n, f in enumerate(self.layout.figures) if not f.key and not self.typed[f.name]), None)

    def line(self) -> str | None:
        strengths = Counter(self.followers)
        return tally_line(
            self.table.game.commands, self.state, self.layout, self.typed, self.ticked, strengths, self.pigs
        )

    def press(self, key: str) -> None:
        layout, objected, self.objected, self.problem = self.layout, self.objected, False, ""
        counted = next((f.name for f in layout.figures if f.key == key.lower()), None)
        flag = next((f.name for f in layout.flags if f.key == key), None)
        fresh, self.fresh = self.fresh, bool(self.earlier) and key in MOVES
        if key in ("enter", "t") and self.between_entries:
            self.close()
            if key == "t":
                self.table.start("next")
        elif key == "enter" or (key == "!" and objected):
            self._enter(forced=key == "!")
        elif key in _DIGITS and self.at_players:
            self._follow(int(key) - 1)
        elif key in _DIGITS:
            name = layout.figures[self.at].name
            self.typed[name] = key if fresh else (self.typed[name] + key)[:3]
        elif key in ("+", "-") and layout.figures:
            name = layout.figures[0 if self.at_players else self.at].name
            self.typed[name] = str(max(0, int(self.typed[name] or 0) + int(f"{key}1")))
        elif counted:
            self.typed[counted] = str(max(0, int(self.typed[counted] or 0) + (1 if key.islower() else -1)) or "")
        elif flag:
            self.ticked ^= {flag}
        elif key == "p" and layout.pigs:
            self._pig(self.followers[-1] if self.followers else None)
        elif key == "space":
            self.at = len(layout.figures)
        elif key in MOVES:
            self.at = (self.at + MOVES[key]) % (len(layout.figures) + 1)
        elif key == "backspace":
            self._erase()

    def _enter(self, forced: bool) -> None:
        if line := self.line():
            self.submit(line, forced)
        elif (lacking := self._lacking()) is not None:
            self.at = lacking
        else:
            self.at = len(self.layout.figures)

    def _follow(self, seat: int) -> None:
        if seat not in range(len(self.state.players)):
            self.problem = f"The players are 1 to {len(self.state.players)}."
            return
        name = self.state.players[seat].name
        if self.layout.alone:
            self.followers = [name]
        elif name in self.followers and not self.layout.contested:
            self.followers.remove(name)
        elif self.followers.count(name) < MOST:
            self.followers.append(name)

    def _pig(self, name: str | None) -> None:
        if name:
            self.pigs ^= {name}
        else:
            self.problem = "Pick the farmer first, then p for that player's pig."

    def _erase(self) -> None:
        if self.at_players and self.followers:
            self.followers.pop()
            self.pigs &= set(self.followers)
        elif not self.at_players and (text := self.typed[name := self.layout.figures[self.at].name]):
            self.typed[name] = text[:-1]
        elif self.at and any(self.typed.values()):
            self.at = 0
        else:
            self.close()

    def click(self, row: int) -> None:
        self.problem = ""
        if row >= _PIGS:
            self._pig(self.state.players[row - _PIGS].name)
        elif row >= _FIELDS:
            self.at = row - _FIELDS
        else:
            self.at = len(self.layout.figures)
            self._follow(row)

    def draw(self, width: int, height: int) -> Sequence[Part]:
        layout, line = self.layout, self.line()
        tried = self.trial(line) if line else None
        ticks = [key_hint(f.key, f"{'■' if f.name in self.ticked else '□'} {f.label}") for f in layout.flags]
        figures = [*map(self._figure, range(len(layout.figures)))]
        head = flow([*figures, *ticks], width)
        if len(head) > 1:
            head = flow(figures, width) + [ink("  ", line) for line in flow(ticks, width - 2, "   ")]
        how = "again for each more; big follower 2" if layout.contested and not layout.alone else ""
        if layout.verb == "city":
            how += ", mayor its pennants"
        who = ink(self._label(layout.who, self.at_players), (f"  {how}" if self.followers else "", FAINT))
        before = pad.scores(self.state)
        after = pad.scores(tried.state) if isinstance(tried, Outcome) else None
        rows = [self._player(seat, before, after, width) for seat in range(len(self.state.players))]
        return [*head, who, *rows, *self.verdict(tried, width, layout.about)]

    def _label(self, text: str, active: bool) -> Content:
        return ink(("▸ " if active else "  ", GOLD), (text, f"bold {GOLD}" if active else ""))

    def _figure(self, index: int) -> Content:
        field, active = self.layout.figures[index], index == self.at
        value = ink((self.typed[field.name] or ("0" if field.key and not active else ""), "bold"))
        value = fit(ink(value, (" " if active else "", "reverse")), 4)
        if field.key:
            return ink(("▸" if active else " ", GOLD), key_hint(field.key, field.label), " ", value)
        return clickable(f"row:{_FIELDS + index}", self._label(field.label, active), " ", value)

    def _player(self, seat: int, before: dict[str, int], after: dict[str, int] | None, width: int) -> Content:
        player, feature = self.state.players[seat], self.layout.feature
        name, piece = player.name, player.map.get(feature)
        strength = self.followers.count(name)
        figures = "●" * strength if strength < 6 else f"●×{strength}"
        effects = maps.effects(feature, piece, short=self.layout.pigs) if piece else "blank"
        sum_: Part = (f"{before[name]:>4}", MUTED)
        if after and strength and after[name] != before[name]:
            sum_ = ink((f"{after[name] - before[name]:+}", f"bold {GOLD}"), " → ", (f"{after[name]:>3}", "bold"))
        pig = ""
        if self.layout.pigs and strength:
            pig = f"{'■' if name in self.pigs else '□'} pig"
        left = ink(
            clickable(f"row:{seat}", "  ", fit(badge(seat + 1, name, player.colour), 18), " "),
            clickable(f"row:{seat}", fit((figures, INKS[player.colour]), 6)),
            clickable(f"row:{_PIGS + seat}", fit(pig, 7)) if self.layout.pigs else "",
            ("" if effects in ("blank", "no effect") else f"map: {effects}", GOLD if strength else MUTED),
        )
        return apart(left, sum_, width)

    def hints(self) -> list[tuple[str, str]]:
        hints = self.forcing()
        if self.between_entries:
            return [("", "type the next one, or"), ("enter", "no more"), ("t", "next step")]
        if self.line():
            hints.append(("enter", "take it"))
        if self.at_players:
            hints.append(("", f"1-{len(self.state.players)} player"))
            if self.layout.pigs and self.followers:
                hints.append(("p", "pig"))
        else:
            hints += [("", "type the number, then"), ("space", "players")]
        if counted := next((f for f in self.layout.figures if f.key and self.typed[f.name]), None):
            hints.append((counted.key.upper(), "one fewer"))
        elif len(self.layout.figures) > 1:
            hints.append(("tab", "next figure"))
        return [*hints, ("backspace", "erase")]


class Points(Previewed):
    """Plain points: the number, and any words after it as a note."""

    takes_text = True

    def __init__(self, table: Table, name: str, lost: bool, earlier: Earlier | None = None) -> None:
        super().__init__(table, earlier)
        self.player, self.text = self.state.player(name), Line()
        self.digit = self.state.players.index(self.player) + 1
        self.title, self.help, self.verbs = "Points", table.game.commands["points"].help, ("points",)
        self.text.set("-" if lost else "")
        if earlier:
            self.text = Line(" ".join([*earlier.call.words["points"], *earlier.call.words.get("note", ())]))

    @property
    def _meant_for_a_feature(self) -> bool:
        """In the final count the hand goes on with a size, a space and a player, even if no feature is open."""
        _, space, players = self.text.text.partition(" ")
        return self.state.stage != "play" and bool(space) and players.strip().isdecimal()

    def line(self) -> str | None:
        number, _, note = self.text.text.strip().partition(" ")
        if not number.strip("+-") or self._meant_for_a_feature:
            return None
        words = {"player": [self.player.name], "points": [number], "note": [note] if note.strip() else []}
        return Call(self.table.game.commands["points"], words).line()

    def press(self, key: str) -> None:
        objected, self.objected, self.problem = self.objected, False, ""
        line = self.line()
        if line and (key == "enter" or (key == "!" and objected)):
            self.submit(line, forced=key == "!")
        elif key == "enter" and self._meant_for_a_feature:
            self.problem = "These are plain points. For a feature, go back and press its key first."
        elif key == "enter":
            self.problem = "Type the points first."
        elif key == "backspace" and not self.text.text:
            self.close()
        else:
            self.text.press(key)

    def draw(self, width: int, height: int) -> Sequence[Part]:
        line, who = self.line(), badge(self.digit, self.player.name, self.player.colour).truncate(24, ellipsis=True)
        entry = ink(who, ("  › ", GOLD), self.text.draw(width - 30, "how many?"))
        about = "A minus takes points away. Words after the number are a note: 6 forest"
        return [entry, *self.verdict(self.trial(line) if line else None, width, about)]

    def hints(self) -> list[tuple[str, str]]:
        return [*self.forcing(), ("enter", "take it")]
