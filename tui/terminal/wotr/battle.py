"""A pane of the battle page: an army with its card and dice."""

from collections.abc import Iterable

from textual.content import Content

from redbook.rules.core.combat import Role, Throw
from redbook.rules.core.deeds import Intent, opens
from redbook.rules.core.dice import spell_target
from redbook.rules.core.words import count
from redbook.rules.wotr.battle import round_state, rounds
from redbook.rules.wotr.battle.card_play import chosen
from redbook.rules.wotr.battle.round_replay import at_the_roll, progress, standing
from redbook.rules.wotr.battle.stepper import card_news, who
from redbook.rules.wotr.content.combat_cards import DECK
from redbook.rules.wotr.state.armies import JOINERS
from redbook.rules.wotr.state.combat import PEOPLE, Battle
from redbook.rules.wotr.state.position import State
from redbook.rules.wotr.table import battle_menus, views
from redbook.rules.wotr.table.views import (
    Fight,
)
from redbook.tui.terminal.widgets.combat import LABELS, NOTHING, figure_row, row
from redbook.tui.terminal.widgets.dice import rolled, unrolled
from redbook.tui.terminal.widgets.ink import (
    BAD,
    BLANK,
    FAINT,
    GOLD,
    MUTED,
    SIDE_STYLES,
    WARN,
    Part,
    at_most,
    clickable,
    clipped,
    ink,
    wrap,
)
from redbook.tui.terminal.widgets.pane import Pane

_NONE = ink(NOTHING)


def _row(label: Part, *parts: Part, intent: Intent = "") -> Content:
    return clickable(intent, row(label, *parts)) if intent else row(label, *parts)


class ArmyPane(Pane[State, Fight]):
    def __init__(self, role: Role) -> None:
        super().__init__(views.fight)
        self.role = role

    def title(self, view: Fight) -> Part:
        battle = view.battle
        return (who(battle, self.role), SIDE_STYLES[battle.side_of(self.role)]) if battle else self.role.title()

    def caption(self, view: Fight) -> Part:
        return str(standing(view.battle, self.role)) if view.battle else ""

    def draw(self, view: Fight, width: int, height: int) -> Iterable[Part]:
        if not (battle := view.battle):
            return []
        modifier = str(battle.force(self.role).modifier)
        by_hand = [_row("By hand", (modifier, WARN), intent=f"modify {self.role} ...")] if modifier else []
        extras, company = [*self._dice(battle, "attack"), *by_hand], [self._company(battle, view.on_map)]
        figures, card = self._figures(battle, apart=height > 8), [self._card(battle, width)]
        dice = [*self._dice(battle, "roll"), *self._dice(battle, "reroll"), self._score(battle)]
        spare = height - len(figures + card + dice)
        if spare < len(extras) + 1:
            company, extras = [], extras[:spare]
        room = spare - len(extras + company)
        about = at_most(self._about_card(battle, width - LABELS), room, width - LABELS) if room else []
        about += [BLANK] * min(3 - len(about), room - len(about))
        lines = figures + company + card + [_row("", line) for line in about] + extras + dice
        return [clipped(line, width) for line in lines]

    def _figures(self, battle: Battle, apart: bool) -> list[Content]:
        role, now = self.role, progress(battle).scene
        began, army, style = battle.force(role).army, now[role].army, SIDE_STYLES[battle.side_of(role)]

        def counted(label: str, number: int, glyphs: str, lost: int, *notes: Part) -> Content:
            intent = opens(battle_menus.battles) if battle.result else f"set battle.{role}"
            return clickable(intent, figure_row(label, number, (glyphs, style), ("✗ " * lost, FAINT), *notes))

        regulars, elites = "● " * army.regulars, "◆ " * army.elites
        units = [
            counted("Regulars", army.regulars, regulars, began.regulars - army.regulars),
            counted("Elites", army.elites, elites, began.elites - army.elites),
        ]
        if not apart:
            units = [counted("Units", army.units, regulars + elites, began.units - army.units)]
        leading, captains = round_state.leadership(now, role), army.strength - army.units
        stars = ink(("★" * leading, style), ("○" * (army.all_leadership - leading), FAINT))
        return [
            *units,
            counted("Leadership", leading, "", 0, stars, (f" {count(captains, 'Captain')}" if captains else "", MUTED)),
        ]

    def _company(self, battle: Battle, on_map: bool) -> Content:
        now = progress(battle).scene
        fighter = now[self.role]
        names: list[Part] = [(f"✗ {PEOPLE[name].removeprefix('a ')}", BAD) for name in fighter.fallen]
        names += [JOINERS[name] for name in fighter.army.joiners]
        if battle.result or on_map:
            return _row("With", Content(", ").join(map(ink, names)) or _NONE)
        nobody = self.hint("w", "name Characters", "characters", FAINT) or _NONE
        return _row("With", Content(", ").join(map(ink, names)) or nobody, intent="characters")

    def _card(self, battle: Battle, width: int) -> Content:
        played, void = battle.force(self.role).card, progress(battle).scene[self.role].void
        intent = "" if battle.result else battle_menus.hand_of(self.role)
        if not played:
            return _row("Card", (intent and self.hint(self.role[0], "play one", intent, FAINT)) or _NONE, intent=intent)
        title = (DECK[played.name].title, f"strike {MUTED}" if void else f"bold {WARN}")
        line, choice = ink(("✗ " if void else "", BAD), title), chosen(played)
        if played.spend is not None and LABELS + line.cell_length + len(choice) >= width:
            choice = f"({played.spend})"
        return _row("Card", line, (f" {choice}".rstrip(), MUTED), intent=intent)

    def _about_card(self, battle: Battle, width: int) -> list[Content]:
        played = battle.force(self.role).card
        return wrap((" ".join(card_news(battle, self.role)) or DECK[played.name].text, MUTED), width) if played else []

    def _dice(self, battle: Battle, part: rounds.Part) -> list[Content]:
        role, now = self.role, progress(battle)
        thrown, asked = now.thrown.get((role, part)), not battle.result and (now.role, now.halt.part) == (role, part)
        plan = round_state.volley(
            at_the_roll(battle) if now.scene[role].army.units else round_state.opening(battle), role
        )
        if thrown or (now.role, now.halt.part) == (role, part):
            throw = (thrown or now).halt.throw
        elif part == "attack":
            return []
        elif first := now.thrown.get((role, "roll")):
            throw = Throw(0, round_state.volley(first.halt.scene, role).reroll_target)
        else:
            throw = plan.roll if part == "roll" else plan.reroll(0)
        label = {"attack": "Extra", "roll": "Roll", "reroll": "Re-roll"}[part]
        style = f"bold {GOLD}" if asked else ""
        if thrown:
            dice = rolled(thrown.faces, throw.target) or (ink(count(thrown.hits, "hit")) if part == "attack" else _NONE)
        else:
            dice = (BLANK if battle.result or now.asks == "next" else unrolled(throw.dice, style or FAINT)) or _NONE
        return [_row((f"{label} {spell_target(throw.target)}", style), dice)]

    def _score(self, battle: Battle) -> Content:
        if (hits := progress(battle).score(self.role)) is None:
            return _row("Scores", _NONE)
        return _row("Scores", (count(hits, "hit"), f"bold {BAD}" if hits else "bold"))
