"""The open roll, itemised and with its chances; and what is in play."""

from collections.abc import Iterable, Sequence
from contextlib import suppress

from textual.content import Content

from redbook.rules.core.deeds import Shows, opens
from redbook.rules.core.objections import Invalid
from redbook.rules.core.words import percent
from redbook.rules.tor.content import lore
from redbook.rules.tor.content.abilities import named
from redbook.rules.tor.content.rolls import Chances, read_roll, spell_feat, spell_icons
from redbook.rules.tor.field.throws import Items, Throw
from redbook.rules.tor.state.position import LastRoll, State
from redbook.rules.tor.table import ability_menus, hero_menus, menus
from redbook.rules.tor.table.topics import Page
from redbook.rules.tor.table.views import Ability, InPlay, OpenRoll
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
_TARGETS = {"1-2": " Scout   ", "3-4": " Look-out   ", "5-6": " Hunter"}
_CHANCES = opens(hero_menus.chances)


def _chunks(label: str, total: str, items: Items) -> list[Part]:
    parts = [ink((name, MUTED), f" {number:+}" if n else f" {number}") for n, (name, number) in enumerate(items)]
    return [ink((f"{label} ", MUTED), (total, f"bold {GOLD}")), *parts]


def _itemised(chunks: Sequence[Part], width: int) -> list[Content]:
    first, *rest = flow(chunks[1:], width - 10) or [BLANK]
    return [ink(fit(chunks[0], 10), first), *(ink(" " * 10, line) for line in rest)]


def _sums(throw: Throw, stakes: list[Part], width: int, height: int) -> list[Content]:
    """The dice and the TN in columns; run together, or at last cut short, where there is no room for that."""
    dice = _chunks("Dice", f"{throw.dice}d", throw.dice_items) + _terms(throw)
    target = _chunks("TN", str(throw.target) if throw.target_items else "hidden", throw.target_items)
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
        ("It succeeds", GOOD): terms.sure,
        ("Weary", WARN): terms.weary,
        ("Miserable", BAD): terms.miserable,
        (f"Skirmish Line: Feat +{terms.feat_bonus}", GOOD): terms.feat_bonus,
    }
    return [note for note, holds in notes.items() if holds]


def _damage(view: OpenRoll) -> int:
    return sum(number for _, number in view.damage)


def _stakes(view: OpenRoll) -> list[Part]:
    known = view.step == "roll" and view.injury is not None
    return [(f"· Damage {_damage(view)}, Injury {view.injury or '-'}", MUTED)] if known else []


def _odds(view: OpenRoll, throw: Throw, found: Chances, width: int) -> list[Content]:
    def chance(label: Part, value: float, style: str, more: str) -> Content:
        drawn = bar(value, max(5, min(20, width // 9)), style)
        return clickable(_CHANCES, label, drawn, (f" {percent(value)}", "bold"), (more, MUTED))

    label = fit(("Hit" if view.attack and view.step == "roll" else "Success", MUTED), 10)
    boosted = f", {percent(view.with_a_point)} with {view.spendable}" if view.spendable else ""
    boosted += "".join(f", {percent(success)} with {name}" for name, success in view.with_abilities)
    hit = chance(label, found.success, GOOD, boosted)
    if throw.terms.pierce is None:
        return [hit]
    by_icons = f", {percent(found.with_pierce)} by icons" if found.with_pierce > found.piercing else ""
    beside = ink(hit, chance(("  Pierce ", MUTED), found.piercing, BAD, by_icons))
    below = chance(fit(("Pierce", MUTED), 10), found.piercing, BAD, by_icons)
    return [beside] if beside.cell_length <= width else [hit, below]


def _icon_odds(found: Chances) -> Content:
    shares = [ink((f"{name} ", MUTED), percent(c)) for name, c in zip(_ICONS, found.icons, strict=True)]
    return clickable(_CHANCES, " " * 10, Content("  ").join(shares))


def _last(last: LastRoll) -> Content:
    faces: list[Part] = []
    with suppress(Invalid):  # an outcome has no faces
        roll = read_roll(last.faces)
        faces = [*(ink(chip(f" {spell_feat(feat)} ", GOLD), " ") for feat in roll.feats), rolled(roll.dice, 6), " "]
    against = "" if last.target is None else f" against {last.target}"
    total = "" if last.total is None else f"{last.total}{against}: "
    verdict = f"success{spell_icons(last.icons)}{', piercing' if last.piercing else ''}" if last.success else "failure"
    return ink(*faces, total, (verdict, f"bold {GOOD if last.success else BAD}"))


def _lines(view: OpenRoll, width: int, height: int) -> list[Content]:
    if view.step == "severity":
        injuries = {"G": " Moderate   ", "1 to 10": " Severe: that many days   ", "E": " Dying"}
        return [ink(*(ink((face, "bold"), injury) for face, injury in injuries.items()))]
    if view.step == "harm":
        losses = {"G": " unhurt   ", "1 to 10": " that much Endurance   ", "E": " all of it   "}
        return [
            ink(
                *(ink((face, "bold"), loss) for face, loss in losses.items()),
                *(_terms(view.throw) if view.throw else ()),
            )
        ]
    if view.step == "target":
        return [ink(*(ink((faces, "bold"), role) for faces, role in _TARGETS.items()))]
    if view.step == "event":
        events = [*dict.fromkeys(lore.HAPPENING.values())]
        faces = ["-".join(map(spell_feat, dict.fromkeys([each.faces[0], each.faces[-1]]))) for each in events]
        table = [ink((face, "bold"), f" {each.name}") for face, each in zip(faces, events, strict=True)]
        return flow([*table, *(_terms(view.throw) if view.throw else ())], width, "   ")
    if view.throw:
        odds = _odds(view, view.throw, view.chances, width) if view.chances else []
        lines = _sums(view.throw, _stakes(view), width, max(2, height - len(odds))) + odds
        if view.chances and view.step == "roll" and len(lines) < height:
            lines.append(_icon_odds(view.chances))
        return lines
    if view.step in ("roll", "protection"):
        missing = "A figure is missing: it is asked once. With the outcome only, none is needed."
        return wrap((missing if view.waiting else "An adversary's dice are the Loremaster's to see.", MUTED), width)
    lines = [_last(view.last)] if view.last else []
    if view.damage:
        lines += _itemised(_chunks("Damage", str(_damage(view)), view.damage), width)
    return lines if view.step else lines or [ink(("Each roll is itemised here.", FAINT))]


class RollPane(Pane[State, OpenRoll]):
    def title(self, view: OpenRoll) -> Part:
        return view.title

    def draw(self, view: OpenRoll, width: int, height: int) -> Iterable[Part]:
        return [clipped(line, width) for line in _lines(view, width, height)[:height]]


def _lasting(view: InPlay) -> list[Content]:
    lines = [clickable(opens(ability_menus.scene), (", ".join(view.scene), "italic"))] if view.scene else []
    for effect in view.effects:
        dice = f"{effect.dice:+}d {'enemy' if effect.enemy else 'heroes'} " if effect.dice else ""
        lines.append(clickable("clear", (dice, f"bold {WARN}"), (effect.text, WARN)))
    for each in view.modifiers:
        bearers = (", ".join(each.bearers), SHADOW if each.enemy else FREE)
        lines.append(clickable("clear", (f"{each.source} ", GOLD), bearers, f" {each.does}"))
    return lines


def _ability(ability: Ability, in_full: bool = False) -> Content:
    name, does = named(ability.text)
    menu, style = opens(menus.hate, ability.owner), SHADOW
    if not ability.fell:
        menu, style = opens(hero_menus.hero, ability.owner), FREE
    said = [f"✓ {ability.does}" if ability.does else "", does if in_full or not ability.does else ""]
    return clickable(
        menu, (f"{ability.owner} ", style), name, (f": {'. '.join(filter(None, said))}" if any(said) else "", MUTED)
    )


class PlayPane(Pane[State, InPlay]):
    heading = "In play"

    def draw(self, view: InPlay, width: int, height: int) -> Iterable[Part]:
        lasting, texts = flow(_lasting(view), width, "   "), [*map(_ability, view.abilities)]
        in_full = lasting + [line for text in texts for line in wrap(text, width, 2)]
        lines = in_full if len(in_full) <= height else lasting + [clipped(text, width) for text in texts]
        if len(lines) > height:
            more = (f"and {len(lines) - height + 1} more  ", MUTED)
            return [*lines[: height - 1], ink(more, self.hint("I", "shows all", Shows(Page.IN_PLAY), MUTED))]
        return lines or [clipped(("No modifier, complication or ability.", FAINT), width)]


def all_in_play(view: InPlay, width: int) -> list[Content]:
    texts = [*_lasting(view), *(_ability(each, in_full=True) for each in view.abilities)]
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
