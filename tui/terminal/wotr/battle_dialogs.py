"""The dialogs of a battle: picking a Combat card, and the odds in full."""

from collections.abc import Sequence

from textual.content import Content

from redbook.rules.wotr.content.combat_cards import DECK
from redbook.rules.wotr.odds.battle_advice import CardWorth
from redbook.rules.wotr.odds.battle_odds import within_reach
from redbook.rules.wotr.table import battle_counsel, battle_menus, card_counsel
from redbook.rules.wotr.table.card_counsel import Holding, Valued
from redbook.tui.terminal.dialogs.dialog import MOVES, Dialog, Table
from redbook.tui.terminal.dialogs.menu import MenuPicker
from redbook.tui.terminal.widgets.ink import BLANK, FAINT, MUTED, Part, clipped, ink, wrap
from redbook.tui.terminal.wotr.battle_outlook import (
    TOO_LARGE,
    WORKING,
    OutlookPane,
    beside,
    column,
    compared_rows,
    result_rows,
    spread_table,
    stronghold_rows,
)


class HandPicker(MenuPicker):
    """Combat cards, or the ways to play one. Their worths fill in when ready; rows never move, so typing is safe."""

    def __init__(self, table: Table, pane: OutlookPane, hand: battle_menus.Hand) -> None:
        super().__init__(battle_menus.hand(table.sight, hand.role, hand.card), table.start)
        self.pane, self.card, self.plain = pane, hand.card, self.choices
        self.held = card_counsel.holding(table.sight, battle_menus.open_to_cards(table.state), hand.role)

    def _worths(self, valued: Valued) -> dict[str, CardWorth]:
        """By the choices' words."""
        worths = valued.for_menu([*self.deeds.values()], self.card)
        return {word: worth for word, worth in zip(self.deeds, worths, strict=True) if worth}

    def draw(self, width: int, height: int) -> Sequence[Part]:
        valued = self.pane.valued(self.held) if self.held else None
        worths = self._worths(valued) if valued else {}
        if self.held:
            figures = {word: valued.figure(worth) for word, worth in worths.items()} if valued else {}
            self.choices = [c._replace(figure=f"{figures.get(c.word, ''):>10}") for c in self.plain]
        word = self.rows[self.cursor].word if self.rows else ""
        card = self.deeds[word].id if word else ""
        foot = [*wrap((DECK[card].text if card else "", "italic"), width), BLANK][: 1 if width >= 76 else 2]
        if valued:
            foot.append(clipped((valued.changes(worths[word]), MUTED), width) if word in worths else BLANK)
        elif self.held:
            foot.append(WORKING)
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
        view = battle_counsel.prospect(self.table.sight)
        if not view.odds:
            return ["Odds and advice are hidden."]
        if not view.battle or not view.stakes:
            return [TOO_LARGE if view.battle and not within_reach(view.battle) else "No battle is being fought."]
        if not (found := self.pane.counsels.get(view.stakes)):
            return [WORKING]
        width = min(width, 140)
        half, choices = column(width), found.decision
        cards = [*(self._cards(hand, half) for hand in battle_counsel.hands(self.table.sight)), [], []]
        blocks = [
            [ink(("If the besieger attacks again:", MUTED))] if view.battle.result else [],
            beside(result_rows(found.result, half), stronghold_rows(found.stronghold, half, roomy=True), width),
            [*compared_rows(choices, min(width, 90)), *wrap((choices.note, MUTED), width)] if choices else [],
            spread_table(view.stakes.battle if view.battle.result else view.battle, found.outlook, width),
            beside(cards[0], cards[1], width),
            wrap((battle_counsel.ASSUMED, MUTED), width),
        ]
        lines = [line for block in blocks if block for line in (*block, BLANK)][:-1]
        self.top = max(0, min(self.top, len(lines) - height))
        shown = lines[self.top : self.top + height]
        return [*shown[:-1], ink(("↓ more", FAINT))] if self.top + height < len(lines) else shown

    def _cards(self, hand: Holding, width: int) -> list[Content]:
        valued = self.pane.valued(hand)
        return compared_rows(valued.comparison, width) if valued else [WORKING]

    def hints(self) -> list[tuple[str, str]]:
        return [
            ("up", ""),
            ("down", ""),
            ("pagedown", "scroll"),
            ("o", f"{'hide' if self.table.state.odds else 'show'} odds"),
        ]
