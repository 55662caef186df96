"""The battle page: the two armies with their dice, and the ground that they fight on."""

from collections.abc import Iterable
from typing import NamedTuple

from redbook.rules.dice import spell_target
from redbook.rules.words import count
from redbook.rules.wotr import attacks, combat
from redbook.rules.wotr.battle import RESULTS, describe, who
from redbook.rules.wotr.combat import Battle, Role
from redbook.rules.wotr.state import State
from redbook.tui.widgets.dice import rolled, unrolled
from redbook.tui.widgets.ink import BAD, FAINT, GOLD, MUTED, WARN, Part, clickable, fit, flow, ink, wrap
from redbook.tui.widgets.pane import Pane
from redbook.tui.wotr.style import SIDE_STYLES

_GROUND = {
    "field": "In the open: both sides hit on 5+.",
    "city": "A City: the attacker needs 6 in the first round, then 5+.",
    "fortification": "A Fortification: the attacker needs 6 in the first round, then 5+.",
    "stronghold": "Before a Stronghold: the defender may go inside before any round.",
    "siege": "A siege: the attacker needs 6, and each round after the first costs an Elite.",
    "sortie": "A sortie: both sides hit on 5+, and the attacker can't advance.",
    "relief": "A relief: the garrison stays out of it.",
}


class Fight(NamedTuple):
    battle: Battle | None


class ArmyPane(Pane[State, Fight]):
    def __init__(self, role: Role) -> None:
        super().__init__()
        self.role = role

    def look(self, state: State) -> Fight:
        return Fight(state.battle)

    def title(self, view: Fight) -> Part:
        battle = view.battle
        return (who(battle, self.role), SIDE_STYLES[battle.side_of(self.role)]) if battle else self.role.title()

    def caption(self, view: Fight) -> Part:
        return str(combat.standing(view.battle, self.role)) if view.battle else ""

    def draw(self, view: Fight, width: int, height: int) -> Iterable[Part]:
        if not (battle := view.battle):
            return
        role, force, now = self.role, battle.force(self.role), combat.standing(battle, self.role)
        style, edit = SIDE_STYLES[battle.side_of(role)], "@battle" if battle.result else f"set battle.{role}"
        for label, glyph, part in [
            ("Regulars", "● ", "regulars"),
            ("Elites", "◆ ", "elites"),
            ("Leadership", "★ ", "leadership"),
        ]:
            left, lost = getattr(now, part), max(0, getattr(force.army, part) - getattr(now, part))
            captains = f" {count(now.captains, 'Captain')}" * (part == "leadership" and now.captains > 0)
            yield clickable(
                edit,
                fit(label, 11),
                (f"{left:>2} ", "bold"),
                (glyph * left, style),
                ("✗ " * lost, FAINT),
                (captains, MUTED),
            )
        if height > 7:
            yield ""
        yield from self._dice(battle)
        if not battle.result or describe(force.modifier):
            yield clickable(
                f"modify {role} ...",
                fit("Modifier", 11),
                (describe(force.modifier), WARN) if describe(force.modifier) else ("none", FAINT),
            )

    def _dice(self, battle: Battle) -> Iterable[Part]:
        role, force = self.role, battle.force(self.role)
        awaited = None if battle.result else combat.awaited_roll(battle)
        mine = awaited if awaited and awaited.role == role else None
        throws = [
            ("Roll", combat.combat_roll(battle, role), force.faces),
            ("Re-roll", combat.leader_reroll(battle, role), force.reroll),
        ]
        for again, (label, throw, faces) in enumerate(throws):
            asked = bool(mine and mine.reroll == bool(again))
            waiting = (
                unrolled(throw.dice, f"bold {GOLD}" if asked else FAINT)
                if force.hits is None and not battle.result
                else ink()
            )
            name = (f"{label} {spell_target(throw.target)}", f"bold {GOLD}" if asked else "")
            yield ink(fit(name, 11), rolled(faces, throw.target) if faces else waiting or ("–", FAINT))
        scored = not mine and (force.faces or force.hits is not None)
        hits = combat.hits_against(battle, combat.other(role))
        yield ink(
            fit("Scores", 11), (count(hits, "hit"), f"bold {BAD}" if hits else "bold") if scored else ("–", FAINT)
        )


class GroundPane(Pane[State, Fight]):
    def look(self, state: State) -> Fight:
        return Fight(state.battle)

    def title(self, view: Fight) -> Part:
        return f"{attacks.title(view.battle)} · round {view.battle.round}" if view.battle else "Battle"

    def draw(self, view: Fight, width: int, height: int) -> Iterable[Part]:
        if not (battle := view.battle):
            return [clickable("@battle", "No battle yet. The key ", ("b", f"bold {GOLD}"), " begins one.")]
        result = flow([(f" {RESULTS[battle.result]} ", f"bold reverse {GOLD}")], width) if battle.result else []
        return result + wrap((_GROUND[battle.kind], MUTED), width)
