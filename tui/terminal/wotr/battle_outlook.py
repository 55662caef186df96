"""A battle's odds as bars: under the armies, and under the form while the armies are typed."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import zip_longest

from textual.content import Content

from redbook.rules.core.combat import ROLES, Role
from redbook.rules.core.deeds import Shows, opens
from redbook.rules.core.words import count, percent
from redbook.rules.wotr.battle import opening
from redbook.rules.wotr.battle.casualties import in_words
from redbook.rules.wotr.battle.round_replay import progress, standing
from redbook.rules.wotr.battle.stepper import RESULTS
from redbook.rules.wotr.content.combat_cards import CARDS
from redbook.rules.wotr.odds import battle_advice
from redbook.rules.wotr.odds.battle_advice import ATTACKS, CardWorth, Outlook, Pause, average
from redbook.rules.wotr.odds.battle_odds import MOST_UNITS, Spread, within_reach
from redbook.rules.wotr.state.combat import Battle, Played
from redbook.rules.wotr.state.position import State
from redbook.rules.wotr.table import battle_menus, views
from redbook.rules.wotr.table.views import (
    Odds,
    Prospect,
)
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
from redbook.tui.terminal.widgets.odds import chance_rows, spread
from redbook.tui.terminal.widgets.pane import Pane

WORKING = ink(("Working out the odds…", FAINT))
TOO_LARGE = ink((f"No odds for armies of over {MOST_UNITS} units.", MUTED))
AIMS = {"attacker": "win", "defender": "hold"}
Worths = Mapping[Played | None, CardWorth]
_GROUND = {
    "field": "In the open: both sides hit on 5+.",
    "city": "A City: the attacker needs 6 in the first round, then 5+.",
    "fortification": "A Fortification: the attacker needs 6 in the first round, then 5+.",
    "stronghold": "Before a Stronghold: the defender may go inside before any round.",
    "siege": "A siege: the attacker needs 6, and an Elite buys another round.",
    "sortie": "A sortie: both sides hit on 5+, and the attacker can't advance.",
    "relief": "A relief: the garrison stays out of it.",
}


def style_of(battle: Battle, role: Role) -> str:
    return SIDE_STYLES[battle.side_of(role)]


def beside(left: Sequence[Part], right: Sequence[Part], width: int) -> list[Content]:
    half = column(width)
    return [ink(fit(one, half), "   ", clipped(two, half)) for one, two in zip_longest(left, right, fillvalue="")]


def column(width: int) -> int:
    return (width - 3) // 2


def result_rows(battle: Battle, outlook: Outlook, width: int) -> list[Content]:
    result = outlook.result
    if result.retreated:
        return wrap("The defender gets away without a fight.", width)
    rows = [
        ("Attacker wins", result.won, style_of(battle, "attacker")),
        ("Defender holds", result.held, style_of(battle, "defender")),
        ("Both destroyed", result.both_destroyed, MUTED),
    ]
    return chance_rows(rows, width)


def _figures(chances: Iterable[float]) -> Content:
    return ink(("".join(f"{percent(chance):>5}" for chance in chances), "bold"))


def stronghold_rows(battle: Battle, taken: Sequence[float], width: int, roomy: bool) -> list[Content]:
    if not taken:
        return []
    heading = "Taken, once inside," if battle.kind == "stronghold" else "Stronghold taken"
    if roomy:
        rows = [(f"in {count(n, 'attack')}", chance, GOLD) for n, chance in zip(ATTACKS, taken, strict=True)]
        return [ink((heading.rstrip(","), MUTED)), *chance_rows([(f"{a:14}", b, c) for a, b, c in rows], width)]
    return [
        ink((f"{'within attacks':>19}" + "".join(f"{n:>5}" for n in ATTACKS), MUTED)),
        ink(f"{heading.rstrip(','):19}", _figures(taken)),
    ]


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


def choice_rows(battle: Battle, outlook: Outlook, width: int, height: int) -> list[Content]:
    """What the open question's answers are worth."""
    role = progress(battle).role
    if outlook.taken_if_ceased:
        heading = ink((f"{'Taken within attacks':21}" + "".join(f"{n:>5}" for n in ATTACKS), MUTED))
        ways = [
            ("fight", "Extend the siege", outlook.taken),
            ("cease", "Stop, keep the Elite", outlook.taken_if_ceased),
        ]
        return [heading, *(clickable(intent, fit(label, 21), _figures(chances)) for intent, label, chances in ways)]
    if not outlook.casualties:
        return []
    options = sorted(outlook.casualties.items(), key=lambda each: -round(each[1], 12))[: height - 1]
    labels = [
        f"{' ' if place else '★'}{army.regulars}/{army.elites}"
        + (f" {in_words(standing(battle, role), army)}" if width > 70 else "")
        for place, (army, _) in enumerate(options)
    ]
    rows = [(label, chance, style_of(battle, role)) for label, (_, chance) in zip(labels, options, strict=True)]
    bars = zip(options, chance_rows(rows, width, places=1), strict=True)
    heading = ink((f"Chance to {AIMS[role]}, by what is left", MUTED))
    return [heading, *(clickable(f"left {army.regulars}/{army.elites}", bar) for (army, _), bar in bars)]


def best_ways(worths: Worths) -> dict[str, CardWorth]:
    """Each card at its best, the best card first."""
    best: dict[str, CardWorth] = {}
    for played, worth in sorted(worths.items(), key=lambda each: (-round(each[1].chance, 12), -each[1].net)):
        if played:
            best.setdefault(played.name, worth)
    return best


def gain(worth: CardWorth, base: CardWorth) -> str:
    """Added to the chance, not a share of it."""
    return "escapes" if worth.escapes else f"{100 * (worth.chance - base.chance):+z.1f}%"


class OutlookPane(Pane[State, Prospect]):
    def __init__(self) -> None:
        super().__init__(views.prospect)
        self.outlooks: BackgroundOdds[Battle, Outlook] = BackgroundOdds(self, battle_advice.outlook)
        self.previews: BackgroundOdds[Battle, Outlook] = BackgroundOdds(self, battle_advice.outlook)
        self._assaults: BackgroundOdds[Battle, tuple[float, ...]] = BackgroundOdds(self, battle_advice.next_attacks)
        self._cards = {role: BackgroundOdds(self, _card_worths) for role in ROLES}

    def worths(self, battle: Battle, role: Role) -> Worths | None:
        return self._cards[role].get((battle, role))

    def preview(self, battle: Battle, width: int) -> list[Content]:
        """Always as high, so that the form doesn't jump."""
        outlook = self.previews.get(battle) if within_reach(battle) else None
        lines = [WORKING if within_reach(battle) else TOO_LARGE]
        if outlook:
            half = column(width)
            left = result_rows(battle, outlook, half) + stronghold_rows(battle, outlook.taken, half, roomy=False)
            lines = beside(left, spread_rows(battle, outlook, half), width)
        return lines + [BLANK] * (5 - len(lines))

    def title(self, view: Prospect) -> Part:
        return f"{opening.title(view.battle)} · round {view.battle.round}" if view.battle else "Battle"

    def caption(self, view: Prospect) -> Part:
        fought = view.battle and not view.battle.result
        return "if no more cards are played and nobody retreats" if view.odds and fought else ""

    def draw(self, view: Prospect, width: int, height: int) -> Iterable[Part]:
        if not (battle := view.battle):
            return [ink("No battle yet.  ", self.hint("b", "begins one", opens(battle_menus.battles)))]
        ground = wrap((_GROUND[battle.kind], MUTED), width)
        if battle.result:
            result = ink((f" {RESULTS[battle.result]} ", f"bold reverse {GOLD}"), self._late_cards(view))
            return [clipped(result, width), *self._siege_goes_on(view, width)]
        if not view.odds or not within_reach(battle):
            return [*ground, TOO_LARGE] if view.odds else ground
        if not (outlook := self.outlooks.get(battle)):
            return [WORKING]
        half, roomy = column(width), height >= 10
        left = result_rows(battle, outlook, half)
        if ("attacker" if outlook.taken_if_ceased else progress(battle).role) not in view.advised:
            outlook = outlook._replace(casualties={}, taken_if_ceased=())
        choices, figures = choice_rows(battle, outlook, half, 5), spread_rows(battle, outlook, half)
        figures = spread_table(battle, outlook, half) if roomy and half >= 72 else figures
        taken = () if outlook.taken_if_ceased else outlook.taken
        if roomy:
            left.append(BLANK)
        left += stronghold_rows(battle, taken, half, roomy) or wrap((_GROUND[battle.kind], MUTED), half)
        right = choices or figures
        if choices and roomy:
            right = [*figures, BLANK][: height - len(choices)] + choices
        elif outlook.taken_if_ceased:
            right += figures[:2]
        lines = beside(left[:height], right[:height], width)
        if not choices:
            lines = [clickable(Shows(Odds.BATTLE), line) for line in lines]
        if roomy and progress(battle).untouched:
            if height - len(lines) > 2:
                lines.append(BLANK)
            lines += [self._best_cards(battle, role, cards, width) for role, cards in view.advised.items()]
        return lines[:height]

    def _late_cards(self, view: Prospect) -> Content:
        if not view.amendable or self.host.watching:
            return BLANK
        hints = (self.hint(role[0].upper(), f"{role}'s", battle_menus.hand_of(role)) for role in ROLES)
        return ink(("   A forgotten card?  ", MUTED), Content("  ").join(hints))

    def _siege_goes_on(self, view: Prospect, width: int) -> list[Content]:
        if not view.odds or not (assault := view.next_assault) or not within_reach(assault):
            return []
        taken = self._assaults.get(assault)
        return stronghold_rows(assault, taken, column(width), roomy=True) if taken else [WORKING]

    def _best_cards(self, battle: Battle, role: Role, cards: tuple[str, ...], width: int) -> Content:
        heading = ink((f"Cards, on the chance to {AIMS[role]:4}  ", MUTED))
        if not (worths := self.worths(battle, role)):
            return ink(heading, ("…", FAINT))
        ways = {name: worth for name, worth in best_ways(worths).items() if name in cards}
        chunks = [ink((CARDS[name], style_of(battle, role)), f" {gain(w, worths[None])}") for name, w in ways.items()]
        return clickable(battle_menus.hand_of(role), heading, *flow(chunks, width - heading.cell_length)[:1])


def _card_worths(position: tuple[Battle, Role], pause: Pause) -> Worths:
    return battle_advice.card_worths(*position, pause)
