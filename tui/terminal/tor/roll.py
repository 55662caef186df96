"""The open roll, itemised and with its chances; and what is in play."""

from collections.abc import Iterable, Sequence
from contextlib import suppress

from msgspec.structs import replace
from textual.content import Content

from redbook.rules.core.objections import Invalid
from redbook.rules.core.parsing import spell
from redbook.rules.core.words import percent
from redbook.rules.tor import blows, boosts, modifiers, throws
from redbook.rules.tor.rolls import read_roll, spell_feat, spell_icons
from redbook.rules.tor.state import Attack, LastRoll, State, Trial
from redbook.rules.tor.throws import Items, Throw
from redbook.tui.terminal.dialogs.dialog import Dialog
from redbook.tui.terminal.widgets.dice import rolled
from redbook.tui.terminal.widgets.ink import (
    BAD,
    BLANK,
    FAINT,
    FREE,
    GOLD,
    GOOD,
    MUTED,
    SHADOW,
    WARN,
    Part,
    at_most,
    chip,
    clickable,
    clipped,
    fit,
    flow,
    ink,
    wrap,
)
from redbook.tui.terminal.widgets.odds import bar, chance_rows
from redbook.tui.terminal.widgets.pane import Pane

_ICONS = ("no icon", "one icon", "two or more")


def _chunks(label: str, total: str, items: Items) -> list[Part]:
    parts = [ink((name, MUTED), f" {number:+}" if n else f" {number}") for n, (name, number) in enumerate(items)]
    return [ink((f"{label} ", MUTED), (total, f"bold {GOLD}")), *parts]


def _itemised(chunks: Sequence[Part], width: int) -> list[Content]:
    first, *rest = flow(chunks[1:], width - 10) or [BLANK]
    return [ink(fit(chunks[0], 10), first), *(ink(" " * 10, line) for line in rest)]


def _sums(throw: Throw, stakes: list[Part], width: int, height: int) -> list[Content]:
    """The dice and the TN in columns; run together, or at last cut short, where there is no room for that."""
    dice = _chunks("Dice", f"{throw.dice}d", throw.dice_items) + _terms(throw)
    target = _chunks("TN", str(throw.target), throw.target_items)
    for lines in (
        _itemised(dice, width) + _itemised(target + stakes, width),
        _itemised(dice, width) + _itemised(target, width),
        flow(dice + target, width),
    ):
        if len(lines) <= height:
            return lines
    return at_most(flow(dice, width), height - 1, width) + at_most(flow(target, width), 1, width)


def _terms(throw: Throw) -> list[Part]:
    terms = throw.terms
    notes = {
        ("Favoured", GOOD): terms.favour > 0,
        ("Ill-favoured", BAD): terms.favour < 0,
        ("Weary", WARN): terms.weary,
        ("Miserable", BAD): terms.miserable,
        (f"Skirmish Line: Feat +{terms.feat_bonus}", GOOD): terms.feat_bonus,
    }
    return [note for note, holds in notes.items() if holds]


def _stakes(state: State, step: Attack | Trial) -> list[Part]:
    if isinstance(step, Attack) and step.step == "roll" and not step.escape:
        with suppress(throws.Unknown):
            damage = sum(number for _, number in blows.loss_items(state, step))
            return [(f"· Damage {damage}, Injury {throws.injury_of(state, step) or '-'}", MUTED)]
    return []


def _spendable(state: State, step: Attack | Trial) -> str:
    """Hope or Hate, if a point could still go on this roll."""
    if isinstance(step, Attack) and throws.foe_rolls(step):
        foes = state.retinue(step.retinue)
        return foes.drive * (foes.hate != 0 and not boosts.has(step, "Hate"))
    return "Hope" * (state.hero(step.hero).hope != 0 and not boosts.has(step, "Hope"))


def _odds(state: State, step: Attack | Trial, throw: Throw, width: int) -> list[Content]:
    found, length = throw.chances(), max(5, min(20, width // 9))

    def chance(label: Part, value: float, style: str, more: str) -> Content:
        return clickable("@chances", label, bar(value, length, style), (f" {percent(value)}", "bold"), (more, MUTED))

    spend = _spendable(state, step)
    label = fit(("Hit" if isinstance(step, Attack) and step.step == "roll" else "Success", MUTED), 10)
    hit = chance(label, found.success, GOOD, f", {percent(throw.chances(1).success)} with {spend}" * bool(spend))
    if throw.terms.pierce is None:
        return [hit]
    by_icons = f", {percent(found.with_pierce)} by icons" * (found.with_pierce > found.piercing)
    beside = ink(hit, chance(("  Pierce ", MUTED), found.piercing, BAD, by_icons))
    below = chance(fit(("Pierce", MUTED), 10), found.piercing, BAD, by_icons)
    return [beside] if beside.cell_length <= width else [hit, below]


def _icon_odds(throw: Throw) -> Content:
    shares = [ink((f"{name} ", MUTED), percent(c)) for name, c in zip(_ICONS, throw.chances().icons, strict=True)]
    return clickable("@chances", " " * 10, Content("  ").join(shares))


def last_line(last: LastRoll) -> Content:
    faces: list[Part] = []
    with suppress(Invalid):  # an outcome has no faces
        roll = read_roll(last.faces)
        faces = [*(ink(chip(f" {spell_feat(feat)} ", GOLD), " ") for feat in roll.feats), rolled(roll.dice, 6), " "]
    total = f"{last.total}{f' against {last.target}' * (last.target is not None)}: " * (last.total is not None)
    verdict = f"success{spell_icons(last.icons)}{', piercing' * last.piercing}" if last.success else "failure"
    return ink(*faces, total, (verdict, f"bold {GOOD if last.success else BAD}"))


def roll_lines(state: State, width: int, height: int) -> list[Content]:
    step, throw = state.pending[0], throws.open_throw(state)
    if step.step == "severity":
        return [
            ink(
                ("G", "bold"),
                " Moderate   ",
                ("1 to 10", "bold"),
                " Severe: that many days   ",
                ("E", "bold"),
                " Dying",
            )
        ]
    if throw:
        odds = _odds(state, step, throw, width) * state.odds
        lines = _sums(throw, _stakes(state, step), width, max(2, height - len(odds)))
        return lines + odds + [_icon_odds(throw)] * (state.odds and step.step == "roll" and len(lines + odds) < height)
    if step.step in ("roll", "protection"):
        return wrap(("A figure is missing: it is asked once. With the outcome only, none is needed.", MUTED), width)
    lines = [last_line(state.last)] if state.last else []
    if isinstance(step, Attack):
        with suppress(throws.Unknown):
            items = blows.loss_items(state, step)
            lines += _itemised(_chunks("Damage", str(sum(number for _, number in items)), items), width)
    return lines


class RollPane(Pane[State, State]):
    def look(self, state: State) -> State:
        return state if state.pending else State(last=state.last)

    def title(self, view: State) -> Part:
        return throws.title(view, view.pending[0]) if view.pending else view.last.title if view.last else "The roll"

    def draw(self, view: State, width: int, height: int) -> Iterable[Part]:
        idle = last_line(view.last) if view.last else ink(("Each roll is itemised here.", FAINT))
        return [clipped(line, width) for line in (roll_lines(view, width, height) if view.pending else [idle])[:height]]


def in_play(state: State) -> list[Content]:
    """Effects, then modifiers with those of one source together."""
    lines = [
        clickable(
            "clear", (f"{e.dice:+}d {'enemy' if e.enemy else 'heroes'} " * bool(e.dice), f"bold {WARN}"), (e.text, WARN)
        )
        for e in state.effects
    ]
    groups: dict[tuple[str, str], list[str]] = {}
    for each in state.modifiers:
        groups.setdefault((each.source, modifiers.describe(each, state.round)), []).append(each.who or "the Company")
    for (source, does), bearers in groups.items():
        style = SHADOW if any(retinue.name in bearers for retinue in state.retinues) else FREE
        lines.append(clickable("clear", (f"{source} ", GOLD), (", ".join(bearers), style), f" {does}"))
    return lines


def abilities(state: State) -> list[Content]:
    def written(owner: str, style: str, text: str) -> Content:
        name, colon, does = text.partition(":")
        return ink((f"{owner} ", style), name, (colon + does, MUTED))

    fell = [clickable(spell("@hate", r.name), written(r.name, SHADOW, t)) for r in state.standing for t in r.abilities]
    return fell + [
        clickable(spell("@hero", h.name), written(h.name, FREE, t)) for h in state.fighters for t in h.virtues
    ]


class PlayPane(Pane[State, State]):
    heading = "In play"

    def look(self, state: State) -> State:
        return replace(state, last=None, pending=(), dice_rolled=0)

    def draw(self, view: State, width: int, height: int) -> Iterable[Part]:
        lasting, texts = flow(in_play(view), width, "   "), abilities(view)
        in_full = lasting + [line for text in texts for line in wrap(text, width, 2)]
        lines = in_full if len(in_full) <= height else lasting + [clipped(text, width) for text in texts]
        more = clickable("@in_play", (f"and {len(lines) - height + 1} more: {self.desk.key_for('I')} shows all", MUTED))
        shown = [*lines[: height - 1], more] if len(lines) > height else lines
        return shown or [clipped(("No modifier, complication or ability.", FAINT), width)]


def all_in_play(state: State, width: int) -> list[Content]:
    texts = in_play(state) + abilities(state)
    return [line for text in texts for line in wrap(text, width, 2)] or [ink(("Nothing.", MUTED))]


class OddsPage(Dialog):
    title = "The odds of this roll"

    def __init__(self, throw: Throw) -> None:
        self.throw = throw

    def press(self, key: str) -> None:
        self.close()

    def draw(self, width: int, height: int) -> Sequence[Part]:
        found = self.throw.chances()
        rows = [
            ("Success", found.success, GOOD),
            *((f"  {n}", c, GOLD) for n, c in zip(_ICONS, found.icons, strict=True)),
        ]
        if self.throw.terms.pierce:
            rows.append(("Piercing Blow", found.piercing, BAD))
        if found.with_pierce > found.piercing:
            rows.append(("  with every icon on Pierce", found.with_pierce, BAD))
        rows += [(f"Success with {more:+}d", self.throw.chances(more).success, GOOD) for more in (1, 2, -1)]
        return [*_sums(self.throw, [], width, height), BLANK, *chance_rows(rows, width)]
