"""A battle's odds as bars: under the armies, and under the form while the armies are typed."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest

from textual.content import Content

from redbook.rules.core.combat import ROLES, Role
from redbook.rules.core.deeds import Shows, opens
from redbook.rules.core.words import percent
from redbook.rules.wotr.battle import opening
from redbook.rules.wotr.battle.round_replay import progress
from redbook.rules.wotr.battle.stepper import RESULTS
from redbook.rules.wotr.content.combat_cards import CARDS
from redbook.rules.wotr.odds.battle_advice import ATTACKS, Outlook, average
from redbook.rules.wotr.odds.battle_odds import MOST_UNITS, Spread
from redbook.rules.wotr.state.combat import Battle
from redbook.rules.wotr.state.position import State
from redbook.rules.wotr.table import battle_counsel, battle_menus, card_counsel
from redbook.rules.wotr.table.battle_counsel import GROUND, Counsel, Prospect, Stakes
from redbook.rules.wotr.table.card_counsel import AIMS, Holding, Valued
from redbook.rules.wotr.table.comparisons import Comparison
from redbook.rules.wotr.table.views import Odds
from redbook.tui.terminal.widgets.background_odds import BackgroundOdds
from redbook.tui.terminal.widgets.ink import (
    BLANK,
    FAINT,
    GOLD,
    MUTED,
    SIDE_STYLES,
    Part,
    clickable,
    clipped,
    fit,
    flow,
    ink,
    wrap,
)
from redbook.tui.terminal.widgets.odds import bar, chance_rows, spread
from redbook.tui.terminal.widgets.pane import Pane

WORKING = ink(("Working out the odds…", FAINT))
TOO_LARGE = ink((f"No odds for armies of over {MOST_UNITS} units.", MUTED))
_ROOMY = 10  # rows


def style_of(battle: Battle, role: Role) -> str:
    return SIDE_STYLES[battle.side_of(role)]


def beside(left: Sequence[Part], right: Sequence[Part], width: int) -> list[Content]:
    half = column(width)
    return [ink(fit(one, half), "   ", clipped(two, half)) for one, two in zip_longest(left, right, fillvalue="")]


def column(width: int) -> int:
    return (width - 3) // 2


def result_rows(result: Comparison, width: int) -> list[Content]:
    rows = [(row.label, row.chance or 0, SIDE_STYLES.get(row.side, MUTED)) for row in result.rows]
    return chance_rows(rows, width) or wrap(result.note, width)


def stronghold_rows(walls: Comparison | None, width: int, roomy: bool) -> list[Content]:
    if not walls:
        return []
    if roomy:
        rows = [(f"{row.label:14}", row.chance or 0, GOLD) for row in walls.rows]
        return [ink((walls.title, MUTED)), *chance_rows(rows, width)]
    return [
        ink((f"{'within attacks':>19}" + "".join(f"{n:>5}" for n in ATTACKS), MUTED)),
        ink(f"{walls.title:19}", ("".join(f"{row.figures[0]:>5}" for row in walls.rows), "bold")),
    ]


def compared_rows(compared: Comparison, width: int) -> list[Content]:
    """Under its heading. Notes, and then bars, take the room that is over."""
    rows = compared.rows
    columns = zip(compared.columns, *(row.figures for row in rows), strict=True)
    widths = [1 + max(4, *map(len, column)) for column in columns]
    room, labels = width - sum(widths), 2 + max((len(row.label) for row in rows), default=0)
    notes = min(room - labels, 1 + max((len(row.note) for row in rows), default=0))
    notes = notes if notes >= 20 else 0
    bars = room - labels - notes

    def cells(figures: Sequence[str]) -> str:
        return "".join(f"{figure:>{size}}" for figure, size in zip(figures, widths, strict=True))

    lines = [ink(fit((compared.title, MUTED), room), (cells(compared.columns), MUTED))]
    for row in rows:
        line = ink(("★" if row.starred else " ", GOLD), fit(row.label, labels - 1))
        line = ink(line, fit((row.note, MUTED), notes)) if notes else line
        if bars >= 8 and row.chance is not None:
            line = ink(line, bar(row.chance, bars, SIDE_STYLES.get(row.side, GOLD)))
        line = ink(fit(line, room), (cells(row.figures), "bold"))
        lines.append(clickable(row.intent, line) if row.intent else line)
    return lines


def spreads(battle: Battle, outlook: Outlook) -> list[tuple[str, Spread, str]]:
    hits = "next hits" if progress(battle).asks == "next" else "hits"
    return [
        *((f"{role.title()}'s {hits}", outlook.hits[role], style_of(battle, role)) for role in ROLES),
        *((f"{role.title()}'s units left", outlook.survivors[role], style_of(battle, role)) for role in ROLES),
        ("Ends in round", outlook.last_round, GOLD),
    ]


def spread_rows(battle: Battle, outlook: Outlook, width: int) -> list[Content]:
    """Each with its average. Where room is short, the rounds' long tail gives way."""
    rows = []
    for label, chances, style in spreads(battle, outlook):
        name = label if width >= 44 else label.replace("'s", "").replace(" units", "")
        labels = 22 if width >= 44 else 18
        shown = dict([*chances.items()][: width - labels - 8])
        shape = spread(shown, style) if sum(chance >= 0.005 for chance in shown.values()) > 1 else BLANK
        rows.append(ink(fit(name, labels), (f"{average(chances):4.1f} ", "bold"), shape))
    return rows


def spread_table(battle: Battle, outlook: Outlook, width: int) -> list[Content]:
    """Every spread in figures, under one row of values."""
    rows = spreads(battle, outlook)
    most = max(value for _, chances, _ in rows for value, chance in chances.items() if chance >= 0.005 or not value)
    values = range(min(most + 1, (width - 28) // 4))
    lines = [ink((f"{'':21}{'mean':>5} " + "".join(f"{value:>4}" for value in values), MUTED))]
    for label, chances, style in rows:
        cells = "".join(f"{percent(chances[value]) if chances.get(value) else '':>4}" for value in values)
        lines.append(clipped(ink(fit((label, style), 21), (f"{average(chances):5.1f} ", "bold"), cells), width))
    return lines


class OutlookPane(Pane[State, Prospect]):
    def __init__(self) -> None:
        super().__init__(battle_counsel.prospect)
        self.counsels: BackgroundOdds[Stakes, Counsel] = BackgroundOdds(self, battle_counsel.counsel)
        self._previews: BackgroundOdds[Stakes, Counsel] = BackgroundOdds(self, battle_counsel.counsel)
        self._cards = {role: BackgroundOdds(self, card_counsel.valued) for role in ROLES}

    def valued(self, hand: Holding) -> Valued | None:
        return self._cards[hand.role].get(hand)

    def preview(self, state: State, width: int) -> list[Content]:
        """Always as high, so that the form doesn't jump."""
        stakes = battle_counsel.stakes(state)
        lines = [WORKING if stakes else TOO_LARGE]
        if stakes and (found := self._previews.get(stakes)):
            half = column(width)
            left = result_rows(found.result, half) + stronghold_rows(found.stronghold, half, roomy=False)
            lines = beside(left, spread_rows(state.battle or stakes.battle, found.outlook, half), width)
        return lines + [BLANK] * (5 - len(lines))

    def title(self, view: Prospect) -> Part:
        return f"{opening.title(view.battle)} · round {view.battle.round}" if view.battle else "Battle"

    def caption(self, view: Prospect) -> Part:
        return battle_counsel.footnote(view)

    def draw(self, view: Prospect, width: int, height: int) -> Iterable[Part]:
        if not (battle := view.battle):
            return [ink("No battle yet.  ", self.hint("b", "begins one", opens(battle_menus.battles)))]
        found = self.counsels.get(view.stakes) if view.stakes else None
        if battle.result:
            result = ink((f" {RESULTS[battle.result]} ", f"bold reverse {GOLD}"), self._late_cards(view))
            next_assault = stronghold_rows(found.stronghold, column(width), roomy=True) if found else [WORKING]
            return [clipped(result, width), *(next_assault if view.stakes else [])]
        if not view.stakes:
            return [*wrap((GROUND[battle.kind], MUTED), width), *([TOO_LARGE] if view.odds else [])]
        if not found:
            return [WORKING]
        lines = self._odds(battle, found, width, height)
        if height >= _ROOMY and view.hands:
            if height - len(lines) > 2:
                lines.append(BLANK)
            lines += [self._best_cards(hand, width) for hand in view.hands]
        return lines[:height]

    def _odds(self, battle: Battle, found: Counsel, width: int, height: int) -> list[Content]:
        half, roomy, asks = column(width), height >= _ROOMY, progress(battle).asks
        left = result_rows(found.result, half) + ([BLANK] if roomy else [])
        left += stronghold_rows(found.stronghold, half, roomy) or wrap((GROUND[battle.kind], MUTED), half)
        figures = (spread_table if roomy and half >= 72 else spread_rows)(battle, found.outlook, half)
        figures = [clickable(Shows(Odds.BATTLE), line) for line in figures]
        left = [clickable(Shows(Odds.BATTLE), line) for line in left]
        # Before the dice the Stronghold's own rows tell of going inside, and the cards need the room.
        choices = compared_rows(found.decision, half)[:5] if found.decision and asks != "dice" else []
        if not choices:
            right = figures
        elif roomy:
            right = [*figures, BLANK][: height - len(choices)] + choices
        else:
            right = choices + (figures[:2] if asks == "next" and len(choices) <= 3 else [])
        return beside(left[:height], right[:height], width)

    def _late_cards(self, view: Prospect) -> Content:
        if not view.amendable or self.host.watching:
            return BLANK
        hints = (self.hint(role[0].upper(), f"{role}'s", battle_menus.hand_of(role)) for role in ROLES)
        return ink(("   A forgotten card?  ", MUTED), Content("  ").join(hints))

    def _best_cards(self, hand: Holding, width: int) -> Content:
        valued, style = self.valued(hand), style_of(hand.battle, hand.role)
        measure = "the lead in units" if valued and valued.in_units else f"the chance to {AIMS[hand.role]}"
        heading = ink((f"Cards, on {measure:20}", MUTED))
        if not valued:
            return ink(heading, ("…", FAINT))
        chunks = [ink((CARDS[name], style), f" {valued.figure(worth)}") for name, worth in valued.best.items()]
        best = flow(chunks or [("none to play", FAINT)], width - heading.cell_length)[:1]
        return clickable(battle_menus.hand_of(hand.role), heading, *best)
