"""What each Combat card that a side may hold is worth: in chance or, where that says nothing, in units."""

from collections.abc import Sequence
from typing import NamedTuple

from redbook.rules.core.combat import Role
from redbook.rules.core.deeds import Deed, Intent
from redbook.rules.core.seats import Sight
from redbook.rules.core.words import percent
from redbook.rules.wotr.battle import card_play
from redbook.rules.wotr.content.combat_cards import CARDS
from redbook.rules.wotr.odds.attrition import Pause, no_pause
from redbook.rules.wotr.odds.battle_advice import CardWorth, card_worths
from redbook.rules.wotr.odds.battle_odds import within_reach
from redbook.rules.wotr.state.combat import Battle, Played
from redbook.rules.wotr.state.position import State
from redbook.rules.wotr.table import battle_menus
from redbook.rules.wotr.table.comparisons import NO_FIGURE, Comparison, Row

AIMS = {"attacker": "win", "defender": "hold"}
SLIGHT = 0.005  # a change of chance that would be shown as less than one point


class Holding(NamedTuple):
    battle: Battle
    role: Role
    cards: tuple[str, ...]


def holding(sight: Sight[State], battle: Battle, role: Role) -> Holding | None:
    """None where this seat gets no advice on them."""
    if not sight.advised(battle.side_of(role)) or not within_reach(battle):
        return None
    return Holding(battle, role, card_play.candidates(sight.state, battle, role))


def _playing(hand: Holding, card: str) -> Intent:
    choice = len(battle_menus.ways_of(hand.battle, hand.role, card)) > 1
    return battle_menus.hand_of(hand.role, card) if choice else f"card {hand.role} {card}"


class Valued(NamedTuple):
    hand: Holding
    base: CardWorth  # with no card
    ways: dict[Played, CardWorth]

    @property
    def in_units(self) -> bool:
        """No card adds to the chance, so they are told apart by the units that they save and slay."""
        return all(worth.chance - self.base.chance < SLIGHT for worth in self.ways.values())

    def _tells_in_units(self, worth: CardWorth) -> bool:
        """One that spoils the chance is still shown by that."""
        return self.base.chance - worth.chance < SLIGHT and self.in_units

    @property
    def best(self) -> dict[str, CardWorth]:
        """Each card at its best choice, the best card first."""

        def rank(way: Played) -> tuple[float, float]:
            worth = self.ways[way]
            return round(self.base.chance if self._tells_in_units(worth) else worth.chance, 12), round(worth.lead, 12)

        found: dict[str, CardWorth] = {}
        for way in sorted(self.ways, key=rank, reverse=True):
            found.setdefault(way.name, self.ways[way])
        return found

    def _gains(self, worth: CardWorth) -> tuple[str, str]:
        """Added to the chance, not a share of it; and to the lead in units."""
        if worth.escapes:
            return "escapes", NO_FIGURE
        return f"{100 * (worth.chance - self.base.chance):+z.1f}%", f"{worth.lead - self.base.lead:+z.1f}"

    def figure(self, worth: CardWorth) -> str:
        """The one that tells most."""
        chance, units = self._gains(worth)
        return f"{units} units" if self._tells_in_units(worth) and not worth.escapes else chance

    def changes(self, worth: CardWorth) -> str:
        if worth.escapes:
            return ""
        base, aim = self.base, AIMS[self.hand.role].title()
        return (
            f"{aim} {percent(base.chance)} → {percent(worth.chance)} · {self._gains(worth)[1]} units"
            f" · scores {base.scores:.1f} → {worth.scores:.1f} · takes {base.takes:.1f} → {worth.takes:.1f}"
        )

    def by_choice(self, card: str) -> list[CardWorth | None]:
        """For the menu of ways to play a card. To decide after the dice is worth more than any one figure tells."""
        ways = battle_menus.ways_of(self.hand.battle, self.hand.role, card).values()
        return [self.ways.get(way) if card_play.chosen(way) else None for way in ways]

    def for_menu(self, deeds: Sequence[Deed], card: str = "") -> list[CardWorth | None]:
        """For each deed of the menu of cards, or of the ways to play that one."""
        best = self.best
        return self.by_choice(card) if card else [best.get(deed.id) for deed in deeds]

    @property
    def comparison(self) -> Comparison:
        battle, role, _ = self.hand
        rows = [
            Row(CARDS[name], self._gains(worth), worth.chance, _playing(self.hand, name), side=battle.side_of(role))
            for name, worth in self.best.items()
        ]
        note = "what each adds to the chance, and to your lead in units when the battle ends"
        return Comparison(f"{role.title()}'s card", (AIMS[role], "units"), tuple(rows), note)


def valued(hand: Holding, pause: Pause = no_pause) -> Valued:
    worths = card_worths(*hand, pause)
    return Valued(hand, worths[None], {way: worth for way, worth in worths.items() if way})
