"""A card for each player: the score, large, and beneath it everything that is theirs alone."""

from collections.abc import Iterable
from itertools import zip_longest

from textual.content import Content

from redbook.rules.core.deeds import opens
from redbook.rules.core.words import count
from redbook.rules.towers.content.box import FEATURES
from redbook.rules.towers.scoring import pad
from redbook.rules.towers.state.position import Player, State
from redbook.rules.towers.table import menus, tile_menus
from redbook.rules.towers.table.tallies import tally
from redbook.rules.towers.table.views import Cards
from redbook.rules.towers.tiles import maps
from redbook.tui.terminal.towers.style import INKS, badge
from redbook.tui.terminal.widgets.ink import (
    BLANK,
    FAINT,
    GOLD,
    MUTED,
    Part,
    at_most,
    clickable,
    fit,
    flow,
    ink,
)
from redbook.tui.terminal.widgets.large import tall
from redbook.tui.terminal.widgets.pane import Pane

_LEAST_CARD = 16
_FIRST_KEYS = [
    ("r 3 space 1 ⏎", "a road of 3 for player 1"),
    ("c 4 space 1 2 ⏎", "a city of 4, shared by players 1 and 2"),
    ("2 7 ⏎", "7 plain points for player 2"),
]


def _marker(score: int) -> str:
    """Where it stands on the score track."""
    return f"{score // pad.LAP * pad.LAP} + {score % pad.LAP}" if score >= pad.LAP else ""


class ScoresPane(Pane[State, Cards]):
    verbs = ("points", "build", "ransom", "rename", "colour")
    heading = "Scores"

    def caption(self, view: Cards) -> Part:
        return "a player's digit adds plain points" if view.players and not view.over and not self.host.watching else ""

    def draw(self, view: Cards, width: int, height: int) -> Iterable[Part]:
        if not view.players:
            keys = [ink((f"{keys:>16}  ", f"bold {GOLD}"), what) for keys, what in _FIRST_KEYS]
            welcome = "A score pad that remembers each player's map pieces, and applies them."
            if self.host.watching:
                return [welcome, BLANK, ("Nobody is seated yet.", MUTED)]
            return [
                welcome,
                BLANK,
                self.hint("enter", "Name the players", opens(menus.begin)),
                BLANK,
                ("Then:", MUTED),
                *keys,
            ]
        each = (width + 1) // len(view.players) - 1
        if each < _LEAST_CARD:
            return self._rows(view, width, height)
        gap = 1 if each < 24 else 3
        each = (width + gap) // len(view.players) - gap
        cards = [self._card(view, seat, each, height) for seat in range(len(view.players))]
        between = ink((" │ " if gap > 1 else " ", FAINT))
        return [between.join(fit(line, each) for line in row) for row in zip_longest(*cards, fillvalue=BLANK)]

    def _rows(self, view: Cards, width: int, height: int) -> list[Content]:
        """A line each under headings, where cards would be too narrow to read."""
        names = min(20, 4 + max(6, *(Content(player.name).cell_length for player in view.players)))
        briefs = {f: [maps.effects(f, p.map[f], True) if f in p.map else "·" for p in view.players] for f in FEATURES}
        cells = {f: min(11, 2 + max(len(f), *map(len, briefs[f]))) for f in FEATURES}
        room, best = max(0, width - names - 9 - sum(cells.values())), max(view.scores.values())
        holds = "Holds" if view.towers or view.goods else ""
        heads = "".join(f"{feature.title():<{cells[feature]}}" for feature in FEATURES)
        lines = [ink((f"{'Player':<{names}} Score   {heads}{holds}", MUTED))]
        if height > len(view.players) + 1:  # or the columns read as points by kind of feature
            lines.insert(0, ink(" " * (names + 9), (f"{'Map pieces ':─<{sum(cells.values()) - 2}}", MUTED)))
        for seat, player in enumerate(view.players):
            score = view.scores[player.name]
            leads = score == best and min(view.scores.values()) < best
            row = [
                clickable(
                    menus.points(player.name),
                    fit(badge(seat + 1, player.name, player.colour), names),
                    (f"{score:>6}", f"bold {INKS[player.colour]}"),
                    (" ★ " if leads else "   ", GOLD),
                )
            ]
            for feature in FEATURES:
                held = feature in player.map
                intent = (
                    opens(tile_menus.held_piece, player.name, feature)
                    if held
                    else opens(tile_menus.side, feature, None, player.name)
                )
                text = briefs[feature][seat], f"bold {GOLD}" if held else FAINT
                row.append(clickable(intent, fit(text, cells[feature] - 1), " "))
            lines.append(ink(*row, *at_most(self._holdings(view, player, room, 1), 1, room)))
        return [fit(line, width) for line in lines]

    def _card(self, view: Cards, seat: int, width: int, height: int) -> list[Content]:
        player = view.players[seat]
        score, best = view.scores[player.name], max(view.scores.values())
        leads = score == best and any(other != best for other in view.scores.values())
        name = ink(
            badge(seat + 1, player.name, player.colour),
            (f" {score}", MUTED),
            (" ★" if leads else "", GOLD),
        )
        digits = tall(score, self.host.plain) if 3 * len(str(score)) <= width else ["", str(score), ""]
        standing = ("wins" if view.over else "leads") if leads else f"{best - score} behind" if score < best else ""
        room = width - len(digits[1]) - 1
        # Beside the digits, each fact only where it fits whole.
        facts = [fact if len(fact) <= room else "" for fact in (player.colour, standing, _marker(score))]
        top = [name]
        top += [
            ink((row, f"bold {INKS[player.colour]}"), " ", (fact, MUTED))
            for row, fact in zip(digits, facts, strict=True)
        ]
        lines = [clickable(menus.points(player.name), line.rstrip()) for line in top]
        slots = {feature: self._piece(player, feature, width) for feature in FEATURES}
        held = self._holdings(view, player, width, height - len(lines) - len(player.map))
        # Empty slots give way to what the player holds.
        for feature in reversed([*slots]):
            if feature not in player.map and len(lines) + len(slots) + len(held) > height:
                del slots[feature]
        return at_most([*lines, *slots.values(), *held], height, width)

    def _piece(self, player: Player, feature: str, width: int) -> Content:
        if not (piece := player.map.get(feature)):
            return clickable(opens(tile_menus.side, feature, None, player.name), (f"· {feature}", FAINT))
        brief, full = (maps.effects(feature, piece, short) for short in (True, False))
        style = MUTED if brief == "blank" else f"bold {GOLD}"
        number = (f" [{piece.number}]", MUTED)
        # Each with the least width at which it is used, so that a card's pieces are worded alike.
        wordings = [
            (0, ink(f"■ {feature:<9}", (full, style), number)),
            (23, ink(f"■ {feature:<9}", (brief, style), number)),
            (16, ink(f"■ {feature} ", (brief, style))),
            (0, ink(f"{feature} ", (brief, style))),
            (0, ink(f"{feature.replace('cloister', 'clo.')} ", (brief, style))),
        ]
        fitting = next((text for least, text in wordings if max(least, text.cell_length) <= width), ink((brief, style)))
        return clickable(opens(tile_menus.held_piece, player.name, feature), fitting)

    def _holdings(self, view: Cards, player: Player, width: int, height: int) -> list[Content]:
        """In words where they fit, or else by initials."""
        towers, goods = opens(tile_menus.towers), opens(tally, "goods")
        held = [(towers, count(player.towers, "tower"), f"T{player.towers}")] if view.towers else []
        if view.towers and player.black_towers:
            held.append((towers, f"{player.black_towers} black", f"B{player.black_towers}"))
        if view.towers and player.prisoners:
            held.append((towers, count(len(player.prisoners), "prisoner"), f"P{len(player.prisoners)}"))
        held += [(goods, f"{n} {g}", f"{g[0]}{n}") for g in view.goods if (n := player.goods.get(g))]
        lines = flow([clickable(intent, words) for intent, words, _ in held], width)
        for gap in (" ", ""):
            if len(lines) > height:
                lines = flow([clickable(intent, initial) for intent, _, initial in held], width, gap)
        return lines
