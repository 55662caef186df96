"""A card for each player: the score, large, and beneath it everything that is theirs alone."""

from collections.abc import Iterable
from itertools import zip_longest
from typing import NamedTuple

from textual.content import Content

from redbook.rules.core.words import count
from redbook.rules.towers import maps, pad, trade
from redbook.rules.towers.state import FEATURES, Player, State
from redbook.tui.terminal.towers.style import INKS, seated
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
    key_hint,
)
from redbook.tui.terminal.widgets.large import tall
from redbook.tui.terminal.widgets.pane import Pane

_FIRST_KEYS = [
    ("r 3 space 1 ⏎", "a road of 3 for player 1"),
    ("c 4 space 1 2 ⏎", "a city of 4, shared by players 1 and 2"),
    ("2 7 ⏎", "7 plain points for player 2"),
]


class Cards(NamedTuple):
    players: tuple[Player, ...]
    scores: dict[str, int]
    towers: bool
    goods: list[str]
    over: bool


def _marker(score: int) -> str:
    """Where it stands on the score track."""
    return f"{score // pad.LAP * pad.LAP} + {score % pad.LAP}" if score >= pad.LAP else ""


class ScoresPane(Pane[State, Cards]):
    heading = "Scores"

    def look(self, state: State) -> Cards:
        return Cards(state.players, pad.scores(state), state.uses("tower"), trade.traded(state), state.stage == "over")

    def caption(self, view: Cards) -> Part:
        return "a player's digit adds plain points" if view.players and not view.over else ""

    def draw(self, view: Cards, width: int, height: int) -> Iterable[Part]:
        if not view.players:
            keys = [ink((f"{keys:>16}  ", f"bold {GOLD}"), what) for keys, what in _FIRST_KEYS]
            welcome = "A score pad that remembers each player's map pieces, and applies them."
            return [welcome, BLANK, key_hint("enter", "Name the players", "@begin"), BLANK, ("Then:", MUTED), *keys]
        each = (width + 1) // len(view.players) - 1
        gap = 1 if each < 24 else 3
        each = (width + gap) // len(view.players) - gap
        cards = [self._card(view, seat, each, height) for seat in range(len(view.players))]
        between = ink((" │ " if gap > 1 else " ", FAINT))
        return [between.join(fit(line, each) for line in row) for row in zip_longest(*cards, fillvalue=BLANK)]

    def _card(self, view: Cards, seat: int, width: int, height: int) -> list[Content]:
        player = view.players[seat]
        score, best = view.scores[player.name], max(view.scores.values())
        leads = score == best and any(other != best for other in view.scores.values())
        name = ink(seated(seat, player.name, player.colour), (f" {score}" * (width > 15), MUTED), (" ★" * leads, GOLD))
        digits = tall(score, self.desk.redbook.ascii) if 3 * len(str(score)) <= width else ["", str(score), ""]
        standing = ("wins" if view.over else "leads") if leads else f"{best - score} behind" * (score < best)
        room = width - len(digits[1]) - 1
        # Beside the digits, each fact only where it fits whole.
        facts = [fact * (len(fact) <= room) for fact in (player.colour, standing, _marker(score))]
        top = [name]
        top += [
            ink((row, f"bold {INKS[player.colour]}"), " ", (fact, MUTED))
            for row, fact in zip(digits, facts, strict=True)
        ]
        lines = [clickable(f"@points {seat} +", line.rstrip()) for line in top]
        slots = {feature: self._piece(seat, player, feature, width) for feature in FEATURES}
        held = self._holdings(view, player, width, height - len(lines) - len(player.map))
        # Empty slots give way to what the player holds.
        for feature in reversed([*slots]):
            if feature not in player.map and len(lines) + len(slots) + len(held) > height:
                del slots[feature]
        return at_most([*lines, *slots.values(), *held], height, width)

    def _piece(self, seat: int, player: Player, feature: str, width: int) -> Content:
        if not (piece := player.map.get(feature)):
            return clickable(f"@side {feature} - {seat}", (f"{'· ' * (width > 15)}{feature}", FAINT))
        brief, full = (maps.effects(feature, piece, short) for short in (True, False))
        style = MUTED if brief == "blank" else f"bold {GOLD}"
        number = (f" [{piece.number}]", MUTED)
        wordings = [
            ink(f"■ {feature:<9}", (full, style), number),
            *[ink(f"■ {feature:<9}", (brief, style), number)] * (width > 22),
            *[ink(f"■ {feature} ", (brief, style))] * (width > 15),
            ink(f"{feature} ", (brief, style)),
            ink(f"{feature.replace('cloister', 'clo.')} ", (brief, style)),
        ]
        fitting = next((text for text in wordings if text.cell_length <= width), ink((brief, style)))
        return clickable(f"@piece {seat} {feature}", fitting)

    def _holdings(self, view: Cards, player: Player, width: int, height: int) -> list[Content]:
        """In words where they fit, or else by initials."""
        held = [("@towers", count(player.towers, "tower"), f"T{player.towers}")] * view.towers
        if view.towers and player.black_towers:
            held.append(("@towers", f"{player.black_towers} black", f"B{player.black_towers}"))
        if view.towers and player.prisoners:
            held.append(("@towers", count(len(player.prisoners), "prisoner"), f"P{len(player.prisoners)}"))
        held += [("@score goods", f"{n} {g}", f"{g[0]}{n}") for g in view.goods if (n := player.goods.get(g))]
        lines = flow([clickable(intent, words) for intent, words, _ in held], width)
        for gap in (" ", ""):
            if len(lines) > height:
                lines = flow([clickable(intent, initial) for intent, _, initial in held], width, gap)
        return lines
