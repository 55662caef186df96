"""The dialogs of a battle: picking a Combat card, and the odds in full."""

from collections.abc import Sequence

from textual.content import Content

from redbook.rules.core.combat import Role
from redbook.rules.core.words import percent
from redbook.rules.wotr.battle.card_play import chosen, playable
from redbook.rules.wotr.battle.stepper import fought
from redbook.rules.wotr.content.combat_cards import CARDS, DECK
from redbook.rules.wotr.odds.battle_advice import CardWorth
from redbook.rules.wotr.odds.battle_odds import within_reach
from redbook.rules.wotr.state.combat import Battle
from redbook.rules.wotr.table import battle_menus
from redbook.rules.wotr.table.views import (
    next_assault,
)
from redbook.tui.terminal.dialogs.dialog import MOVES, Dialog, Table
from redbook.tui.terminal.dialogs.menu import MenuPicker
from redbook.tui.terminal.widgets.ink import BLANK, FAINT, GOLD, MUTED, Part, fit, ink, wrap
from redbook.tui.terminal.wotr.battle_outlook import (
    AIMS,
    TOO_LARGE,
    WORKING,
    OutlookPane,
    Worths,
    beside,
    best_ways,
    choice_rows,
    column,
    gain,
    result_rows,
    spread_table,
    stronghold_rows,
    style_of,
)

_ASSUMED = (
    "Exact, given the cards and dice entered so far. No more cards are played, nobody ceases or retreats, and "
    "Regulars to replace Elites never run out. After this round armies reduce Elites first, but a besieger takes "
    "its best losses and extends while it can. Between attacks on a Stronghold, neither army is reinforced. "
    "A card is valued at its best choice; net is what it adds to the hits scored less those taken, this round."
)


class HandPicker(MenuPicker):
    """Combat cards, or the ways to play one. Their worths fill in when ready; rows never move, so typing is safe."""

    def __init__(self, table: Table, pane: OutlookPane, hand: battle_menus.Hand) -> None:
        super().__init__(battle_menus.hand(table.sight, hand.role, hand.card), table.start)
        self.pane, self.hand, self.plain = pane, hand, self.choices
        self.battle, self.odds = battle_menus.open_to_cards(table.state), table.state.odds

    def _valued(self, worths: Worths) -> dict[str, CardWorth]:
        """By the choices' words."""
        if not self.hand.card:
            best = best_ways(worths)
            return {word: best[deed.id] for word, deed in self.deeds.items() if deed.id in best}
        ways = zip(self.deeds, battle_menus.ways_of(self.battle, self.hand.role, self.hand.card).values(), strict=True)
        # Deciding after the dice is worth at least the best of the others, which no one figure of ours tells.
        return {word: worths[way] for word, way in ways if way in worths and chosen(way)}

    def draw(self, width: int, height: int) -> Sequence[Part]:
        role, advised = self.hand.role, self.odds and within_reach(self.battle)
        worths = self.pane.worths(self.battle, role) if advised else None
        valued = self._valued(worths) if worths else {}
        figures = {word: gain(worth, worths[None]) for word, worth in valued.items()} if worths else {}
        if advised:
            self.choices = [c._replace(figure=f"{figures.get(c.word, ''):>7}") for c in self.plain]
        word = self.rows[self.cursor].word if self.rows else ""
        card = self.deeds[word].id if word else ""
        foot = [*wrap((DECK[card].text if card else "", "italic"), width), BLANK][: 1 if width >= 76 else 2]
        if worths and (worth := valued.get(word)) and not worth.escapes:
            base = worths[None]
            changes = f"{AIMS[role].title()} {percent(base.chance)} → {percent(worth.chance)}"
            changes += f" · scores {base.scores:.1f} → {worth.scores:.1f} · takes {base.takes:.1f} → {worth.takes:.1f}"
            foot.append(ink((changes, MUTED)))
        elif advised:
            foot.append(BLANK if worths else WORKING)
        return [*super().draw(width, height - len(foot) - 1), ("─" * width, FAINT), *foot]


class BattleOddsPage(Dialog):
    title = "The odds of the battle"
    place = "page"

    def __init__(self, table: Table, pane: OutlookPane) -> None:
        self.table, self.pane, self.top = table, pane, 0

    def press(self, key: str) -> None:
        if key in MOVES:
            self.top += MOVES[key]
        elif key == "o":
            self.table.take_key(key)
        elif key in ("O", "enter", "backspace", "q"):
            self.close()

    def draw(self, width: int, height: int) -> Sequence[Part]:
        state, battle = self.table.state, fought(self.table.state) or next_assault(self.table.state)
        if not state.odds:
            return ["Odds and advice are hidden."]
        if not battle:
            return ["No battle is being fought."]
        if not within_reach(battle) or not (outlook := self.pane.outlooks.get(battle)):
            return [WORKING if within_reach(battle) else TOO_LARGE]
        width = min(width, 140)
        half = column(width)
        choices = choice_rows(battle, outlook, half, height) or stronghold_rows(battle, outlook.taken, half, roomy=True)
        blocks = [
            beside(result_rows(battle, outlook, half), choices, width),
            spread_table(battle, outlook, width),
            beside(self._cards(battle, "attacker", half), self._cards(battle, "defender", half), width),
            wrap((_ASSUMED, MUTED), width),
        ]
        if not fought(state):
            blocks.insert(0, [ink(("If the besieger attacks again:", MUTED))])
        lines = [line for block in blocks for line in (*block, BLANK)][:-1]
        self.top = max(0, min(self.top, len(lines) - height))
        shown = lines[self.top : self.top + height]
        return [*shown[:-1], ink(("↓ more", FAINT))] if self.top + height < len(lines) else shown

    def _cards(self, battle: Battle, role: Role, width: int) -> list[Content]:
        heading = ink(fit((f"{role.title()}'s card", f"bold {GOLD}"), width - 14), (f"{AIMS[role]:>8}   net", MUTED))
        if not (worths := self.pane.worths(battle, role)):
            return [heading, WORKING]
        return [heading] + [
            ink(
                fit((CARDS[name], style_of(battle, role)), width - 14),
                (f"{gain(worth, worths[None]):>8}", "bold"),
                ("" if worth.escapes else f"{worth.net - worths[None].net:+z6.1f}", MUTED),
            )
            for name, worth in best_ways(worths).items()
            if playable(self.table.state, battle, role, name)
        ]

    def hints(self) -> list[tuple[str, str]]:
        return [
            ("up", ""),
            ("down", ""),
            ("pagedown", "scroll"),
            ("o", f"{'hide' if self.table.state.odds else 'show'} odds"),
        ]
