"""The dialogs of a battle: picking a Combat card, and the odds in full."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from textual.content import Content

from redbook.rules.core.arguments import Choice
from redbook.rules.core.combat import Role
from redbook.rules.core.parsing import narrowed, spell
from redbook.rules.core.words import count, percent, sentence
from redbook.rules.wotr.battle import effects
from redbook.rules.wotr.battle.card_play import chosen, condition, playable
from redbook.rules.wotr.battle.round_replay import progress
from redbook.rules.wotr.battle.round_state import opening
from redbook.rules.wotr.battle.stepper import fought, who
from redbook.rules.wotr.content.combat_cards import CARDS, DECK, cards_of
from redbook.rules.wotr.content.mechanisms import Bleed
from redbook.rules.wotr.odds.battle_advice import CardWorth
from redbook.rules.wotr.odds.battle_odds import within_reach
from redbook.rules.wotr.state.combat import Battle, Played, other
from redbook.tui.terminal.dialogs.dialog import MOVES, Dialog
from redbook.tui.terminal.dialogs.picker import Picker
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
    next_assault,
    result_rows,
    spread_table,
    stronghold_rows,
    style_of,
)

if TYPE_CHECKING:
    from redbook.tui.terminal.screens.table import TableScreen

_ASSUMED = (
    "Exact, given the cards and dice entered so far. No more cards are played, nobody ceases or retreats, and "
    "Regulars to replace Elites never run out. After this round armies reduce Elites first, but a besieger takes "
    "its best losses and extends while it can. Between attacks on a Stronghold, neither army is reinforced. "
    "A card is valued at its best choice; net is what it adds to the hits scored less those taken, this round."
)


class _Valued(Picker):
    """A list of plays whose worths fill in when they are ready. Rows never move, so a fast typist is safe."""

    def __init__(self, table: "TableScreen", battle: Battle, role: Role, title: str, choices: list[Choice]) -> None:
        super().__init__(title, choices, table.start)
        self.table, self.battle, self.role, self.plain = table, battle, role, self.choices

    def valued(self, worths: Worths) -> dict[str, CardWorth]:
        """By the choices' words."""
        raise NotImplementedError

    def describe(self, word: str) -> str:
        raise NotImplementedError

    def draw(self, width: int, height: int) -> Sequence[Part]:
        advised = self.table.state.odds and within_reach(self.battle)
        worths = self.table.query_one(OutlookPane).worths(self.battle, self.role) if advised else None
        valued = self.valued(worths) if worths else {}
        figures = {word: gain(worth, worths[None]) for word, worth in valued.items()} if worths else {}
        self.choices = [c._replace(note=f"{figures.get(c.word, ''):>7}  " * advised + c.note) for c in self.plain]
        word = self.rows[self.cursor].word if self.rows else ""
        foot = [*wrap((self.describe(word), "italic"), width), BLANK][: 1 if width >= 76 else 2]
        if worths and (worth := valued.get(word)) and not worth.escapes:
            base = worths[None]
            changes = f"{AIMS[self.role].title()} {percent(base.chance)} → {percent(worth.chance)}"
            changes += f" · scores {base.scores:.1f} → {worth.scores:.1f} · takes {base.takes:.1f} → {worth.takes:.1f}"
            foot.append(ink((changes, MUTED)))
        elif advised:
            foot.append(BLANK if worths else WORKING)
        return [*super().draw(width, height - len(foot) - 1), ("─" * width, FAINT), *foot]


class CardPicker(_Valued):
    def __init__(self, table: "TableScreen", battle: Battle, role: Role) -> None:
        scene, state = opening(battle), table.state
        names = sorted(cards_of(battle.side_of(role)), key=lambda name: not playable(state, battle, role, name))
        self.names, choices = {}, []
        for name in names:
            intent = f"@ways {role} {name}" if effects.ways_to_play(scene, role, name)[1:] else f"card {role} {name}"
            self.names[intent] = name
            choices.append(
                Choice(intent, CARDS[name], "✗ " * (not playable(state, battle, role, name)) + condition(name))
            )
        choices[:0] = [Choice(f"card {role} none", "No card")] * bool(battle.force(role).card)
        against = battle.force(other(role)).card
        title = f"{who(battle, role)}: which card{f', against {CARDS[against.name]}' if against else ''}?"
        super().__init__(table, battle, role, title, choices)
        if not fought(state):
            self.about = f"This goes back to round {battle.round} and scores it again."
        elif progress(battle).asks == "next" and progress(battle).thrown:
            self.about = f"This scores round {battle.round} again. For the next round's card, fight on first."

    @property
    def rows(self) -> list[Choice]:
        # The words are intents, which all start alike, so only the titles are searched.
        found = narrowed([choice._replace(word=choice.label) for choice in self.choices], self.line.text.strip())
        by_title = {choice.label: choice for choice in self.choices}
        return [by_title[choice.label] for choice in found]

    def valued(self, worths: Worths) -> dict[str, CardWorth]:
        best = best_ways(worths)
        return {intent: best[name] for intent, name in self.names.items() if name in best}

    def describe(self, word: str) -> str:
        return DECK[self.names[word]].text if word in self.names else ""


class WayPicker(_Valued):
    """The choices that a card leaves to its player."""

    def __init__(self, table: "TableScreen", battle: Battle, role: Role, name: str) -> None:
        self.card, ways = DECK[name], effects.ways_to_play(opening(battle), role, name)
        early = self.card.initiative >= 6 and not progress(battle).has_rolled("defender")
        self.ways = {spell("card", role, name, spend=way.spend, who=way.who): way for way in ways[not early :]}
        choices = [
            Choice(word, self._label(way), key=str(way.spend) * (way.spend is not None))
            for word, way in self.ways.items()
        ]
        super().__init__(table, battle, role, self.card.title, choices)
        self.cursor = 0 if early or ways[-1].who else len(choices) - 1

    def _label(self, way: Played) -> str:
        if way.spend is None:
            return sentence(chosen(way)) or "Decide after the dice"
        bleeds = any(isinstance(mechanism, Bleed) for mechanism in self.card.mechanisms)
        return f"Take {count(way.spend, 'hit')}" if bleeds else f"Give up {way.spend} Leadership"

    def valued(self, worths: Worths) -> dict[str, CardWorth]:
        # Deciding after the dice is worth at least the best of the others, which no one figure of ours tells.
        return {word: worths[way] for word, way in self.ways.items() if way in worths and chosen(way)}

    def describe(self, word: str) -> str:
        return self.card.text


class BattleOddsPage(Dialog):
    title = "The odds of the battle"
    place = "page"

    def __init__(self, table: "TableScreen") -> None:
        self.table, self.pane, self.top = table, table.query_one(OutlookPane), 0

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
            *[[ink(("If the besieger attacks again:", MUTED))]] * (not fought(state)),
            beside(result_rows(battle, outlook, half), choices, width),
            spread_table(battle, outlook, width),
            beside(self._cards(battle, "attacker", half), self._cards(battle, "defender", half), width),
            wrap((_ASSUMED, MUTED), width),
        ]
        lines = [line for block in blocks for line in (*block, BLANK)][:-1]
        self.top = max(0, min(self.top, len(lines) - height))
        more = self.top + height < len(lines)
        return lines[self.top : self.top + height - more] + [ink(("↓ more", FAINT))] * more

    def _cards(self, battle: Battle, role: Role, width: int) -> list[Content]:
        heading = ink(fit((f"{role.title()}'s card", f"bold {GOLD}"), width - 14), (f"{AIMS[role]:>8}   net", MUTED))
        if not (worths := self.pane.worths(battle, role)):
            return [heading, WORKING]
        return [heading] + [
            ink(
                fit((CARDS[name], style_of(battle, role)), width - 14),
                (f"{gain(worth, worths[None]):>8}", "bold"),
                (f"{worth.net - worths[None].net:+z6.1f}" * (not worth.escapes), MUTED),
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
