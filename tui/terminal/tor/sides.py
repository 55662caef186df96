"""The Company by stance, and the enemy's retinues. Each shows more of itself the more room it has."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace
from textual.content import Content

from redbook.rules.core.parsing import spell
from redbook.rules.core.words import count, listed
from redbook.rules.tor import field, gear, modifiers
from redbook.rules.tor.sheets import LAST_SLOT, Foe, Hero, Retinue
from redbook.rules.tor.state import Attack, State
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


def up_next(state: State) -> str:
    waiting = field.to_act(state) if state.fighting and not state.result else []
    return state.pending[0].hero if state.pending else waiting[0].name if waiting else ""


def _place(state: State, hero: Hero, before: Hero | None) -> tuple[Part, str]:
    """The stance stands beside its first hero, and a formation's name beside its second."""
    members = field.in_order(field.comrades(state, hero))
    bracket = "" if not members else "┌" if hero == members[0] else "└" if hero == members[-1] else "│"
    if hero in members[1:2]:
        return (field.FORMATIONS[field.formation(state, hero) or ""], f"italic {GOLD}"), bracket
    label = "Out" if not hero.standing else (hero.stance or "no stance").capitalize()
    same = before and before.standing == hero.standing and (before.stance == hero.stance or not hero.standing)
    return ("" if same else label, "bold" if hero.stance and hero.standing else FAINT), bracket


def _conditions(hero: Hero, room: int = 999) -> list[Part]:
    """In full if there is room, or else each by its first letters, so that none is lost."""
    shown = [name for name in hero.conditions if name != "unconscious" or not hero.dying]
    days = {"wounded": f" {count(hero.days, 'day')}" * bool(hero.days)}
    labels = [name.replace("-", " ").capitalize() + days.get(name, "") for name in shown]
    if len(" ".join(labels)) > room:
        labels = [label[:5] for label in labels]
    return [(label, f"bold {BAD if name in _GRAVE else WARN}") for name, label in zip(shown, labels, strict=True)]


def _sheet(state: State, hero: Hero) -> list[str]:
    dice = sum(piece.rating for piece in (hero.armour, hero.helm) if piece and not piece.dropped)
    formation = field.formation(state, hero)
    return [
        *[f"{weapon.name} {gear.describe(weapon)}" for weapon in hero.weapons[:1] if not weapon.dropped],
        *[f"Parry {(hero.parry or 0) + hero.shield_parry}"] * (hero.parry is not None),
        *[f"Protection {dice}d"] * bool(hero.armour),
        *[_BONUS[formation].format(field.bonus(state, hero, formation)) for formation in [formation] if formation],
        *[f"Shadow {hero.shadow}"] * bool(hero.shadow),
        *[f"{item.name} dropped" for item in hero.gear if item.dropped],
    ]


def company_lines(state: State, width: int, detail: int) -> list[Content]:
    """The lines of each hero, in the order of action."""
    heroes = field.in_order(state.fighters) + [hero for hero in state.heroes if not hero.standing]
    if not state.fighting and all(hero.endurance is None and not hero.conditions for hero in heroes):
        numbered = enumerate(state.heroes, 1)
        return flow(
            [clickable(spell("@hero", h.name), (f"{n} " * (n <= 9), FAINT), (h.name, FREE)) for n, h in numbered], width
        )
    places = [_place(state, hero, heroes[n - 1] if n else None) for n, hero in enumerate(heroes)]
    column = max((ink(label).cell_length + 1 for label, _ in places), default=1) if state.fighting else 0
    names, current = _widest((hero.name for hero in heroes), max(10, width // 6)), up_next(state)
    waiting = field.to_act(state) if state.fighting and not state.result else []
    cards: list[Content] = []
    for hero, (label, bracket) in zip(heroes, places, strict=True):
        number = state.heroes.index(hero) + 1
        mark = ("▸", GOLD) if hero.name == current else ("•", GOLD) if hero in waiting else ("✓" * hero.acted, MUTED)
        lead = ink(fit(label, column), (f"{bracket:1}", GOLD)) if column else BLANK
        style = FAINT if not hero.standing else f"{'bold ' * (hero.name == current)}{'italic ' * hero.ally}{FREE}"
        name = ink(fit(mark, 1), (f"{number if number <= 9 else ' '} ", FAINT), fit((hero.name, style), names))
        figures = []
        if any(each.endurance is not None for each in heroes):
            amounts = (
                ink((f" {hero.endurance:>2}", "bold"), (f" Load {hero.carried}", MUTED))
                if hero.endurance is not None
                else ""
            )
            bar = endurance_bar(hero, max(6, min(20, width // 9)))
            figures.append(clickable(spell("set", f"endurance.{hero.name}"), " ", bar, fit(amounts, 11)))
        if any(each.hope is not None for each in heroes):
            hope = ink((" Hope ", MUTED), (str(hero.hope), "bold")) if hero.hope is not None else ""
            figures.append(clickable(spell("set", f"hope.{hero.name}"), fit(hope, 8)))
        facing = (f"→ {hero.target}", SHADOW) if hero.target and hero.standing else ""
        tail: list[Part] = [facing, *_conditions(hero), ("alone" * hero.alone, MUTED), ("ally" * hero.ally, MUTED)]
        menu = spell("@hero", hero.name)
        row = ink(clickable("@stances", lead), clickable(menu, name), *figures, " ")
        below: list[Part] = []
        if row.cell_length + _joined(tail, " ").cell_length > width:
            # Conditions matter more than the target, so they get the next line or the first place.
            if detail:
                below.append(_joined(tail[1:], " "))
            tail = [facing] if detail else [*_conditions(hero, width - row.cell_length - 1), *tail[-2:], facing]
        lines = [ink(row, clickable(menu, _joined(tail, " ")))]
        indent = ink(" " * column, ("│" if bracket in ("┌", "│") else " ", GOLD), "   ") if column else ink("   ")
        room = width - indent.cell_length
        more = flow([*filter(None, below), *((text, MUTED) for text in _sheet(state, hero))], room, " · ")[:detail]
        if detail > 1:
            more += [ink((text, f"italic {MUTED}")) for text in hero.virtues[:2]]
        lines += [ink(indent, clickable(menu, line)) for line in more]
        lines += [indent] * (detail > 1 and bool(more) and hero != heroes[-1])
        cards += [clipped(line, width) for line in lines]
    return cards


def _minions(retinue: Retinue) -> Content:
    number, each = retinue.number("minion"), retinue.foe("minion").endurance
    if not retinue.minion:
        return BLANK
    if not number:
        return ink(("minions" if number is None else "no minions", MUTED))
    hurt = bool(retinue.pool and each and retinue.pool % each)
    heads = "●" * (number - hurt) + "◎" * hurt if number <= 6 else f"●×{number}"
    return ink((heads, SHADOW), (f" {retinue.pool}" * bool(retinue.pool), "bold"))


def _leader(retinue: Retinue) -> Content:
    if not retinue.leader or retinue.leader_fell:
        return ink(("✗ leader" * bool(retinue.leader), MUTED))
    whole = f"/{retinue.leader.endurance}" * bool(retinue.leader.endurance)
    left = (f" {retinue.leader_endurance}", "bold") if retinue.leader_endurance else (" leader", MUTED)
    return ink(("★", SHADOW), left, (whole, MUTED), (" Wounded" * bool(retinue.leader_wounds), BAD))


def stat_line(foe: Foe) -> list[str]:
    figures = {"Level": foe.level, "Might": foe.might, "Parry": f"{foe.parry:+}", "Armour": foe.armour}
    return [f"{name} {value}" for name, value in figures.items() if value is not None]


def _standing(state: State, retinue: Retinue) -> list[Part]:
    heroes = [hero.name for hero in field.engaging(state, retinue)]
    weary = retinue.weary or modifiers.on(state, retinue.name, "weary")
    notes = {"frozen": retinue.frozen, "surprised": retinue.surprised, "at work": retinue.working}
    notes["Weary"] = bool(weary) and any(field.weary(state, retinue, part) for part in retinue.parts)
    return [
        *((note, f"bold {WARN}") for note, holds in notes.items() if holds),
        (f"← {', '.join(heroes)}", FREE) if heroes else ("unengaged" * state.fighting, MUTED),
        ("advanced" * (retinue.advanced and not retinue.working), MUTED),
    ]


def enemy_lines(state: State, width: int, detail: int, secret: bool = False) -> list[Content]:
    standing = state.standing
    names = _widest((retinue.name for retinue in standing), max(16, width // 4))
    leaders, minions = (max((draw(each).cell_length for each in standing), default=0) for draw in (_leader, _minions))
    cards: list[Content] = []
    for retinue in standing:
        menu, name = spell("@retinue", retinue.name), retinue.name
        race = ink(track(retinue.objective, LAST_SLOT, SHADOW), (f" {retinue.objective}", "bold"))
        hate = ink((f"{retinue.drive} ", MUTED), (str(retinue.hate), "bold")) if retinue.hate is not None else BLANK
        chunks = [
            clickable(menu, fit((name, f"bold {SHADOW}"), names), " ", race),
            clickable(menu, fit(_leader(retinue), leaders)) if leaders else BLANK,
            clickable(menu, fit(_minions(retinue), minions)) if minions else BLANK,
            clickable(spell("@hate", name), hate),
            clickable(menu, _joined(_standing(state, retinue), " ")),
        ]
        lines = flow(filter(None, chunks), width) if detail else [_joined(chunks)]
        for part in retinue.parts * bool(detail and not secret):
            foe = retinue.foe(part)
            if foe.name or foe.level or foe.attacks or foe.armour is not None:
                facts = [foe.name or part.title(), *stat_line(foe), *map(gear.spell_strike, foe.attacks)]
                rows = flow([(text, MUTED if n else "") for n, text in enumerate(facts)], width - 2, " · ")
                rows = rows[: 1 if detail == 1 else None]
                lines += [clickable(menu, "  ", row) for row in rows]
        lines += [BLANK] * (detail > 1 and len(lines) > 1 and retinue != standing[-1])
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


def _on_the_field(state: State) -> State:
    return replace(state, last=None, dice_rolled=0, adversaries=(), effects=())


class CompanyPane(Pane[State, State]):
    heading = "The Company"

    def look(self, state: State) -> State:
        return _on_the_field(state)

    def caption(self, view: State) -> Part:
        if not view.fighting or view.result:
            return "Endurance and Load" * any(hero.endurance is not None for hero in view.heroes)
        waiting = field.to_act(view)
        attacked = dict.fromkeys(threat.hero for threat in field.due(view))
        if waiting:
            return f"to act: {listed(hero.name for hero in waiting)}"
        return f"to defend: {listed(attacked)}" if attacked else "all have acted"

    def draw(self, view: State, width: int, height: int) -> Iterable[Part]:
        if not view.heroes:
            add, take = map(self.desk.key_for, "hi")
            return [clickable("hero ...", (f"Nobody yet: {add} adds a hero, {take} imports a Company.", FAINT))]
        order = [hero.name for hero in field.in_order(view.fighters)]
        focus = order.index(name) if (name := up_next(view)) in order else 0
        return _fitted((company_lines(view, width, detail) for detail in DETAILS), focus, height)


class EnemyPane(Pane[State, State]):
    heading = "Retinues"
    secret = False

    def look(self, state: State) -> State:
        return _on_the_field(state)

    def caption(self, view: State) -> Part:
        left = [(each.leader_endurance or 0) + (each.pool or 0) for each in view.standing]
        gone = [each.name for each in view.retinues if each.gone]
        return " · ".join(
            [f"gone: {listed(gone)}"] * bool(gone) + [f"Endurance {' + '.join(map(str, left))}"] * all(left or [0])
        )

    def draw(self, view: State, width: int, height: int) -> Iterable[Part]:
        if not view.standing:
            text = f"None {'left' if view.retinues else 'yet'}: {self.desk.key_for('r')} adds one."
            return [clickable("retinue ...", (text, FAINT))]
        struck = [step.retinue for step in view.pending if isinstance(step, Attack)]
        wanted = struck or [hero.target for hero in view.heroes if hero.name == up_next(view)]
        focus = next((n for n, each in enumerate(view.standing) if each.name in wanted), 0)
        return _fitted((enemy_lines(view, width, detail, self.secret) for detail in DETAILS), focus, height)
