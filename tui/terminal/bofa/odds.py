"""A battle's odds: three bars beside it, and a page with the rest."""

from collections.abc import Iterable, Mapping, Sequence

from textual.content import Content

from redbook.rules.bofa.battle import scoring
from redbook.rules.bofa.battle.odds import battle_odds, round_chances, trigger_chance
from redbook.rules.bofa.state.combat import Battle
from redbook.rules.bofa.state.position import State
from redbook.rules.bofa.table.views import ASSUMED, Chances, Page
from redbook.rules.core.combat import ROLES, Role, Thrown
from redbook.rules.core.deeds import Shows
from redbook.rules.core.dice import mean
from redbook.rules.core.words import count, percent
from redbook.tui.terminal.dialogs.dialog import Dialog
from redbook.tui.terminal.widgets.ink import (
    BLANK,
    FAINT,
    GOLD,
    MUTED,
    SIDE_STYLES,
    Part,
    at_most,
    clickable,
    fit,
    ink,
    wrap,
)
from redbook.tui.terminal.widgets.odds import chance_rows, spread
from redbook.tui.terminal.widgets.pane import Pane


def outcome_rows(battle: Battle, width: int, places: int = 0) -> list[Content]:
    odds, attack, defence = battle_odds(battle), *(SIDE_STYLES[battle.side_of(role)] for role in ROLES)
    rows = [("Attacker wins", odds.won, attack), ("Defender holds", odds.held, defence)]
    return chance_rows([*rows, ("Both destroyed", odds.both_destroyed, MUTED)], width, places)


def _breach_row(battle: Battle, width: int, places: int = 0) -> list[Content]:
    row = [("Walls breached", battle_odds(battle).breached, GOLD)]
    return chance_rows(row, width, places) if battle.standing.fortification else []


def _survivors(battle: Battle, role: Role) -> Mapping[int, float]:
    odds = battle_odds(battle)
    return odds.attacker_left if role == "attacker" else odds.defender_left


def _trigger(battle: Battle, role: Role) -> str:
    unrolled = battle.force(role).black and battle.force(role).thrown == Thrown() and not battle.left
    return f", maneuver {percent(trigger_chance(battle, role))}" if unrolled else ""


class OddsPane(Pane[State, Chances]):
    heading = "Odds"

    def caption(self, view: Chances) -> Part:
        return "to the end; no cards or tokens"

    def draw(self, view: Chances, width: int, height: int) -> Iterable[Part]:
        if not (battle := view.battle):
            return []
        lines = outcome_rows(battle, width) + _breach_row(battle, width)
        if height >= len(lines) + 5:
            lines += [BLANK, *(line for role in ROLES for line in self._details(battle, role, width))]
        return [clickable(Shows(Page.ODDS), fit(line, width)) for line in lines[:height]]

    def _details(self, battle: Battle, role: Role, width: int) -> Iterable[Content]:
        style, chances = SIDE_STYLES[battle.side_of(role)], round_chances(battle, role)
        if scoring.awaited(battle):
            yield ink(fit(f"{role.title()} hits", 15), (f"{mean(chances):.1f}", "bold"), _trigger(battle, role))
        if survivors := spread(_survivors(battle, role), style):
            yield ink(
                fit(f"{role.title()} left", 15), survivors, (" units, if it wins" if width > 44 else " units", MUTED)
            )


class OddsPage(Dialog):
    title = "The odds in full"
    place = "page"

    def __init__(self, battle: Battle) -> None:
        self.battle = battle

    def press(self, key: str) -> None:
        self.close()

    def draw(self, width: int, height: int) -> Sequence[Part]:
        battle, width = self.battle, min(width, 120)
        head = outcome_rows(battle, width, 1) + _breach_row(battle, width, 1)
        foot = wrap((ASSUMED, FAINT), width)
        room, half = height - len(head) - len(foot), width // 2 - 1
        left, right = (self._column(role, half, room) for role in ROLES)
        return [*head, *(ink(fit(a, half), "  ", b) for a, b in zip(left, right, strict=True)), *foot]

    def _column(self, role: Role, width: int, height: int) -> list[Content]:
        battle = scoring.next_round(self.battle) if self.battle.left else self.battle
        style, chances = SIDE_STYLES[battle.side_of(role)], round_chances(battle, role)
        hits = chance_rows([(f"{count(n, 'hit'):>8}", chance, style) for n, chance in enumerate(chances)], width, 1)
        survivors = _survivors(self.battle, role).items()
        lines = [
            ink(
                (f"{role.title()}, round {battle.round}", f"bold {GOLD}"),
                f": {mean(chances):.2f}",
                _trigger(battle, role),
            ),
            *hits,
            *[BLANK] * (6 - len(hits)),
            ink(("It wins with", f"bold {GOLD}")),
            *chance_rows([(f"{count(n, 'unit'):>8}", chance, style) for n, chance in survivors], width, 1),
        ]
        lines = [BLANK, *lines] if height > 13 else lines
        return (at_most(lines, height, width) + [BLANK] * height)[:height]
