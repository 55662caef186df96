"""The Company by stance, and the enemy's retinues. Each shows more of itself the more room it has."""

from collections.abc import Iterable, Sequence

from textual.content import Content

from redbook.rules.core.deeds import opens
from redbook.rules.core.parsing import spell
from redbook.rules.core.words import count, listed
from redbook.rules.tor.content import gear
from redbook.rules.tor.field.engagement import FORMATIONS
from redbook.rules.tor.state import sheets
from redbook.rules.tor.state.position import State
from redbook.rules.tor.state.sheets import LAST_SLOT, Hero, Retinue
from redbook.rules.tor.table import hero_menus, menus
from redbook.rules.tor.table.views import Band, Company, Enemy, Fighter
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
    clickable,
    clipped,
    fit,
    flow,
    ink,
    track,
    window,
)
from redbook.tui.terminal.widgets.pane import Pane

DETAILS = (2, 1, 0)
_GRAVE = ("dead", "dying", "unconscious", "wounded")
_BONUS = {
    "vanguard": "attack +{}d",
    "skirmish-line": "Feat die +{}",
    "shield-wall": "Parry +{}",
    "battery": "a hit costs {}d",
}


def _widest(names: Iterable[str], most: int) -> int:
    return min(most, max((Content(name).cell_length for name in names), default=1))


def _joined(parts: Iterable[Part], gap: str = "  ") -> Content:
    return Content(gap).join(inked for part in parts if (inked := ink(part)))


def endurance_bar(hero: Hero, width: int) -> Content:
    """The low part is what Load takes: once the tall part is gone, the hero is Weary."""
    if hero.endurance is None:
        return ink(" " * width)
    whole = hero.max_endurance or 1
    filled = min(width, -(-hero.endurance * width // whole))
    low = filled if hero.weary else min(filled - 1, round(hero.carried * width / whole))
    return ink(
        ("▃" * low, WARN if hero.weary else MUTED), ("▇" * (filled - low), GOOD), ("▁" * (width - filled), FAINT)
    )


def _place(fighter: Fighter, before: Hero | None) -> tuple[Part, str]:
    """The stance stands beside its first hero, and a formation's name beside its second."""
    hero, members = fighter.hero, fighter.comrades
    bracket = "" if not members else "┌" if hero.name == members[0] else "└" if hero.name == members[-1] else "│"
    if fighter.formation and hero.name == members[1]:
        return (FORMATIONS[fighter.formation], f"italic {GOLD}"), bracket
    label = "Out" if not hero.standing else (hero.stance or "no stance").capitalize()
    same = before and before.standing == hero.standing and (before.stance == hero.stance or not hero.standing)
    return ("" if same else label, "bold" if hero.stance and hero.standing else FAINT), bracket


def _conditions(hero: Hero, room: int = 999) -> list[Part]:
    """In full if there is room, or else each by its first letters, so that none is lost."""
    shown = [name for name in hero.conditions if name != "unconscious" or not hero.dying]
    days = {"wounded": f" {count(hero.days, 'day')}"} if hero.days else {}
    labels = [name.replace("-", " ").capitalize() + days.get(name, "") for name in shown]
    if len(" ".join(labels)) > room:
        labels = [label[:5] for label in labels]
    return [(label, f"bold {BAD if name in _GRAVE else WARN}") for name, label in zip(shown, labels, strict=True)]


def _marks(hero: Hero) -> dict[str, bool]:
    return {"shield broken": bool(hero.shield and hero.shield.broken), "alone": hero.alone, "ally": hero.ally}


def _sheet(fighter: Fighter) -> list[str]:
    hero = fighter.hero
    dice = sum(piece.rating for piece in (hero.armour, hero.helm) if piece and not piece.dropped)
    facts = [
        *(f"{weapon.name} {gear.describe(weapon)}" for weapon in hero.weapons[:1] if not weapon.dropped),
        "" if hero.parry is None else f"Parry {hero.parry + hero.shield_parry}",
        f"Protection {dice}d" if hero.armour else "",
        _BONUS[fighter.formation].format(fighter.bonus) if fighter.formation else "",
        f"Shadow {hero.shadow}" if hero.shadow else "",
        count(hero.scars, "Scar") if hero.scars else "",
        *(f"{item.name} dropped" for item in hero.gear if item.dropped),
    ]
    return [fact for fact in facts if fact]


def _name(view: Company, fighter: Fighter, width: int) -> Content:
    hero, current = fighter.hero, fighter.hero.name == view.up_next
    done = ("✓" if hero.acted and not view.travelling else "", MUTED)
    mark = ("▸", GOLD) if current else ("•", GOLD) if hero.name in view.to_act else done
    style = f"{'bold ' if current else ''}{'italic ' if hero.ally else ''}{FREE}" if hero.standing else FAINT
    return ink(fit(mark, 1), (f"{fighter.key:1} ", FAINT), fit((hero.name, style), width))


def _figures(hero: Hero, heroes: list[Hero], width: int) -> list[Content]:
    """A column stands if any hero has that figure."""
    figures = []
    if any(each.endurance is not None for each in heroes):
        load = (f" Load {hero.carried}", MUTED)
        amounts = BLANK if hero.endurance is None else ink((f" {hero.endurance:>2}", "bold"), load)
        bar = endurance_bar(hero, max(6, min(20, width // 9)))
        figures.append(clickable(spell("set", f"endurance.{hero.name}"), " ", bar, fit(amounts, 11)))
    if any(each.hope is not None for each in heroes):
        hope = BLANK if hero.hope is None else ink((" Hope ", MUTED), (str(hero.hope), "bold"))
        figures.append(clickable(spell("set", f"hope.{hero.name}"), fit(hope, 8)))
    return figures


def company_lines(view: Company, width: int, detail: int) -> list[Content]:
    heroes = [fighter.hero for fighter in view.fighters]
    if not view.fighting and all(hero.endurance is None and not hero.conditions for hero in heroes):
        named = sorted((fighter.number, fighter.key, fighter.hero.name) for fighter in view.fighters)
        chips = [
            clickable(opens(hero_menus.hero, name), (f"{key} " if key else "", FAINT), (name, FREE))
            for _, key, name in named
        ]
        return flow(chips, width)
    places = [_place(fighter, heroes[n - 1] if n else None) for n, fighter in enumerate(view.fighters)]
    column = max((ink(label).cell_length + 1 for label, _ in places), default=1) if view.fighting else 0
    names = _widest((hero.name for hero in heroes), max(10, width // 6))
    cards: list[Content] = []
    for fighter, hero, (label, bracket) in zip(view.fighters, heroes, places, strict=True):
        lead = clickable(opens(hero_menus.stances), fit(label, column), (f"{bracket:1}", GOLD)) if column else BLANK
        facing = (f"→ {hero.target}", SHADOW) if hero.target and hero.standing else ""
        marks = [(mark, MUTED) for mark, holds in _marks(hero).items() if holds]
        if view.travelling:
            burdens = {"Fatigue": hero.fatigue, "Shadow": hero.shadow + hero.scars}
            facing = (" ".join(f"{name} {points}" for name, points in burdens.items() if points), MUTED)
        tail: list[Part] = [facing, *_conditions(hero), *marks]
        menu = opens(hero_menus.hero, hero.name)
        row = ink(lead, clickable(menu, _name(view, fighter, names)), *_figures(hero, heroes, width), " ")
        below: list[Part] = []
        if row.cell_length + _joined(tail, " ").cell_length > width:
            # Conditions matter more than the target, so they get the next line or the first place.
            if detail:
                below.append(_joined(tail[1:], " "))
            tail = [facing] if detail else [*_conditions(hero, width - row.cell_length - 1), *marks, facing]
        lines = [ink(row, clickable(menu, _joined(tail, " ")))]
        indent = ink(" " * column, ("│" if bracket in ("┌", "│") else " ", GOLD), "   ") if column else ink("   ")
        room = width - indent.cell_length
        more = flow([*filter(None, below), *((text, MUTED) for text in _sheet(fighter))], room, " · ")[:detail]
        if detail > 1:
            more += [ink((text, f"italic {MUTED}")) for text in hero.virtues[:2]]
        lines += [ink(indent, clickable(menu, line)) for line in more]
        if detail > 1 and more and hero != heroes[-1]:
            lines.append(indent)
        cards += [clipped(line, width) for line in lines]
    return cards


def _kind(retinue: Retinue, part: sheets.Part) -> Content:
    number, pool, each = retinue.number(part), retinue.troop(part).pool, retinue.foe(part).endurance
    if not number:
        return ink(("minions", MUTED))
    last = "◎" if pool and each and pool % each else "●"
    heads = "●" * (number - 1) + last if number <= 6 // len(retinue.kinds) else f"●×{number}"
    return ink((heads, SHADOW), (f" {pool}" if pool else "", "bold"))


def _minions(retinue: Retinue) -> Content:
    if retinue.minions and not retinue.kinds:
        return ink(("no minions", MUTED))
    return _joined((_kind(retinue, part) for part in retinue.kinds), " ")


def _leader(retinue: Retinue) -> Content:
    if not (leader := retinue.leader) or retinue.leader_fell:
        return ink(("✗ leader", MUTED)) if leader else BLANK
    whole = f"/{leader.foe.endurance}" if leader.foe.endurance else ""
    left = (f" {leader.pool}", "bold") if leader.pool else (" leader", MUTED)
    return ink(("★", SHADOW), left, (whole, MUTED), (" Wounded" if leader.wounds else "", BAD))


def _standing(band: Band, fighting: bool) -> list[Part]:
    retinue = band.retinue
    notes = {"frozen": retinue.frozen, "surprised": retinue.surprised, "at work": retinue.working, "Weary": band.weary}
    return [
        *((note, f"bold {WARN}") for note, holds in notes.items() if holds),
        (f"← {', '.join(band.engaged_by)}", FREE) if band.engaged_by else ("unengaged" if fighting else "", MUTED),
        ("advanced" if retinue.advanced and not retinue.working else "", MUTED),
        (retinue.purpose, "italic"),
    ]


def _stat_blocks(retinue: Retinue, width: int, detail: int) -> Iterable[Content]:
    for part in retinue.parts:
        foe = retinue.foe(part)
        if foe.name or foe.level or foe.attacks or foe.armour is not None:
            facts = [foe.name or part.title(), *gear.stat_line(foe), *map(gear.spell_strike, foe.attacks)]
            rows = flow([(text, MUTED if n else "") for n, text in enumerate(facts)], width, " · ")
            yield from rows[:1] if detail == 1 else rows


def enemy_lines(view: Enemy, width: int, detail: int) -> list[Content]:
    standing = [band.retinue for band in view.bands]
    names = _widest((retinue.name for retinue in standing), max(16, width // 4))
    leaders, minions = (max((draw(each).cell_length for each in standing), default=0) for draw in (_leader, _minions))
    cards: list[Content] = []
    for band, retinue in zip(view.bands, standing, strict=True):
        menu, name = opens(menus.retinue, retinue.name), retinue.name
        race = ink(track(retinue.objective, LAST_SLOT, SHADOW), (f" {retinue.objective}", "bold"))
        hate = ink((f"{retinue.drive} ", MUTED), (str(retinue.hate), "bold")) if retinue.hate is not None else BLANK
        chunks = [
            clickable(menu, fit((name, f"bold {SHADOW}"), names), " ", race),
            clickable(menu, fit(_leader(retinue), leaders)) if leaders else BLANK,
            clickable(menu, fit(_minions(retinue), minions)) if minions else BLANK,
            clickable(opens(menus.hate, name), hate),
            clickable(menu, _joined(_standing(band, view.fighting), " ")),
        ]
        lines = flow(filter(None, chunks), width) if detail else [_joined(chunks)]
        if detail and not view.screened:
            lines += [clickable(menu, "  ", row) for row in _stat_blocks(retinue, width - 2, detail)]
        if detail > 1 and len(lines) > 1 and retinue != standing[-1]:
            lines.append(BLANK)
        cards += [clipped(line, width) for line in lines]
    return cards


def _fitted(versions: Iterable[list[Content]], focus: int, height: int) -> Sequence[Content]:
    """The fullest version that fits; failing all, the part of the briefest that is around the one in focus."""
    for lines in versions:
        if len(lines) <= height:
            return lines
        if len(packed := [line for line in lines if line.plain.strip(" │")]) <= height:
            return packed
    return window(lines, focus, height)


class CompanyPane(Pane[State, Company]):
    heading = "The Company"
    verbs = ("aid", "rest", "hearten", "shadow", "absent")

    def caption(self, view: Company) -> Part:
        if not view.fighting or view.over:
            return "Endurance and Load" if any(each.hero.endurance is not None for each in view.fighters) else ""
        if view.to_act:
            return f"to act: {listed(view.to_act)}"
        return f"to defend: {listed(view.to_defend)}" if view.to_defend else "all have acted"

    def draw(self, view: Company, width: int, height: int) -> Iterable[Part]:
        if not view.fighters:
            add, take = self.hint("h", "adds a hero", style=FAINT), self.hint("i", "imports a Company", style=FAINT)
            return [clipped(_joined([("Nobody yet.", FAINT), add, take]), width)]
        focus = next((n for n, each in enumerate(view.fighters) if each.hero.name == view.up_next), 0)
        return _fitted((company_lines(view, width, detail) for detail in DETAILS), focus, height)


class EnemyPane(Pane[State, Enemy]):
    heading = "Retinues"
    verbs = ("surge", "work", "hate", "reinforce")

    def caption(self, view: Enemy) -> Part:
        left = [sum(troop.pool or 0 for troop in band.retinue.troops.values()) for band in view.bands]
        gone = f"gone: {listed(view.gone)}" if view.gone else ""
        return _joined([gone, f"Endurance {' + '.join(map(str, left))}" if left and all(left) else ""], " · ")

    def draw(self, view: Enemy, width: int, height: int) -> Iterable[Part]:
        if not view.bands:
            none = ("None left." if view.gone else "None yet.", FAINT)
            return [clipped(_joined([none, self.hint("r", "adds one", style=FAINT)]), width)]
        focus = next((n for n, band in enumerate(view.bands) if band.retinue.name == view.in_focus), 0)
        return _fitted((enemy_lines(view, width, detail) for detail in DETAILS), focus, height)
