"""The battle page: the two armies with their cards and dice, the ground, and the odds."""

from collections.abc import Iterable

from textual.content import Content

from redbook.rules.bofa.battle import scoring
from redbook.rules.bofa.content.pieces import CARDS, CHARACTERS, TOKEN_OF, UNIT_CARDS, side_of
from redbook.rules.bofa.state.armies import Army, removals
from redbook.rules.bofa.state.combat import RESULTS, Battle
from redbook.rules.bofa.state.position import State
from redbook.rules.bofa.table import battle_menus, views
from redbook.rules.bofa.table.deeds import CARD_KEYS
from redbook.rules.bofa.table.views import Fight
from redbook.rules.core.combat import OPPONENT, ROLES, Role, Thrown
from redbook.rules.core.deeds import opens
from redbook.rules.core.words import count, listed, sentence
from redbook.tui.terminal.bofa.style import tokens
from redbook.tui.terminal.widgets.combat import LABELS, NOTHING, figure_row, roll_rows, row
from redbook.tui.terminal.widgets.ink import (
    BAD,
    BLANK,
    CHOSEN,
    FAINT,
    GOLD,
    GOOD,
    MUTED,
    SIDE_STYLES,
    WARN,
    Part,
    at_most,
    clickable,
    clipped,
    flow,
    ink,
    track,
    wrap,
)
from redbook.tui.terminal.widgets.pane import Pane

_OBSTACLES = {"fortification": "fortification", "ford": "ford (round 1)", "mountain": "mountain"}

_STEPS = [
    ("cards", "Reveal a card each"),
    ("dice", "Roll, then re-roll misses"),
    ("damage", "Maneuvers, Bat, Ring, Bodyguard"),
    ("damage", "Fortification, damage, casualties"),
    ("next", "Withdraw, retreat or rout"),
]


class ArmyPane(Pane[State, Fight]):
    verbs = ("hits", "lose", "maneuver", "modify")

    def __init__(self, role: Role) -> None:
        super().__init__(views.fight)
        self.role = role

    def title(self, view: Fight) -> Part:
        return (view.battle.who(self.role), SIDE_STYLES[view.battle.side_of(self.role)]) if view.battle else ""

    def caption(self, view: Fight) -> Part:
        if not (battle := view.battle):
            return ""
        after = f" → {scoring.outcome(battle).army(self.role)}" if scoring.damage_pending(battle) else ""
        return f"{battle.standing.army(self.role)}{after}"

    def draw(self, view: Fight, width: int, height: int) -> Iterable[Part]:
        if not (battle := view.battle):
            return []
        role, force, roomy = self.role, battle.force(self.role), height > 10
        awaited = scoring.awaited(battle)
        asked = bool(awaited and awaited.role == role)
        throws = roll_rows(
            scoring.roll_of(battle, role), force.thrown, asked, bool(battle.left), scoring.black_dice(battle, role)
        )
        edit = opens(battle_menus.battles) if battle.result else f"set battle.{role}"
        gap = [BLANK] if roomy else []
        lines = [
            *(clickable(edit, line) for line in self._army(battle, width)),
            *gap,
            *self._cards(battle, width, roomy and width >= 51),
            *gap,
            *throws,
            self._score(battle, asked),
            clickable(opens(battle_menus.modifier, role), row("Modifier", self._modifiers(battle))),
        ]
        return [clipped(line, width) for line in lines]

    def _army(self, battle: Battle, width: int) -> Iterable[Content]:
        side, began, now = battle.side_of(self.role), battle.force(self.role).army, battle.standing.army(self.role)
        style, gap = SIDE_STYLES[side], " " if LABELS + 3 + 2 * max(began.units, now.units) <= width else ""
        figures = ink((f"◆{gap}" * now.two_dice + f"●{gap}" * now.ordinary, style))
        yield figure_row("Units", now.units, figures, (f"✗{gap}" * (began.units - now.units), FAINT))
        # A box a unit: once they are all filled, the next damage costs a casualty.
        yield figure_row("Damage", now.damage, track(now.damage, max(now.units, now.damage), BAD, gap=gap))
        present = [CHARACTERS[name] for name in battle.characters if side_of(name) == side]
        stars = "★ " * now.leadership if now.leadership <= 4 else "★… "
        yield figure_row("Leadership", now.leadership, (stars, style), (" ".join(present), "bold"))

    def _cards(self, battle: Battle, width: int, roomy: bool) -> Iterable[Content]:
        force, pick = battle.force(self.role), opens(battle_menus.card, self.role)
        out = [] if force.card == "regroup" else [CARDS[card] for card in force.out]
        slot = self.hint(CARD_KEYS[self.role], "play one" if roomy or len(out) < 2 else "", pick, FAINT) or NOTHING
        played = (CARDS[force.card], "bold") if force.card else NOTHING if battle.result else slot
        if roomy:
            yield clickable(pick, row("Card", played))
            cards = [
                clickable(
                    pick, (f"✗{label}", FAINT) if label in out else (label, CHOSEN if name == force.card else MUTED)
                )
                for name, label in UNIT_CARDS[battle.side_of(self.role)].items()
            ]
            for line in [*at_most(flow(cards, width - LABELS), 2, width - LABELS), ink()][:2]:
                yield row("", line)
            return
        line = row("Card", played, *((f" ✗{label.removeprefix('Elven ')}", MUTED) for label in out))
        yield clickable(pick, line if line.cell_length <= width else row("Card", played, (f"  {len(out)} out", MUTED)))

    def _score(self, battle: Battle, asked: bool) -> Content:
        force = battle.force(self.role)
        if asked or force.thrown == Thrown():
            return row("Scores", NOTHING)
        hits, through = scoring.scored(battle, self.role), scoring.incoming(battle, OPPONENT[self.role])
        ready = scoring.black_hit(battle, self.role) and not force.maneuver and not battle.left
        return row(
            "Scores",
            (count(hits, "hit"), f"bold {BAD}" if hits else "bold"),
            (f", {through} through" if through != hits else "", MUTED),
            clickable(f"maneuver {self.role} ...", (" maneuver!" if ready else "", f"bold {GOOD}")),
        )

    def _modifiers(self, battle: Battle) -> Part:
        return (text, WARN) if (text := views.modifiers(battle, self.role)) else ("none", FAINT)


class GroundPane(Pane[State, Fight]):
    def title(self, view: Fight) -> Part:
        return f"{view.battle.title} · round {view.battle.round}" if view.battle else ""

    def draw(self, view: Fight, width: int, height: int) -> Iterable[Part]:
        if not (battle := view.battle):
            return []
        lines = [ink((f" {RESULTS[battle.result]} ", CHOSEN))] if battle.result else self._now(battle, width)
        walls = battle.standing.fortification
        if full := max(walls, battle.fortification):
            after = f"→ {scoring.outcome(battle).fortification}" if scoring.damage_pending(battle) else ""
            boxes = track(walls, full, GOLD, gap=" ") if 2 * full + 22 <= width else ""
            edit = opens(battle_menus.battles) if battle.result else "set battle.fortification"
            lines.insert(
                bool(battle.result),
                clickable(edit, "Fortification ", (f"{walls} ", "bold"), boxes, (after, WARN)),
            )
        held = [token for who, token in TOKEN_OF.items() if who in battle.characters]
        if view.tokens.bats is not None:
            held.append("bats")
        counts = [
            clickable(
                f"set tokens.{token}", f"{token.title()} ", tokens(getattr(view.tokens, token), None, GOLD, width // 6)
            )
            for token in held
        ]
        lines += flow(counts, width)
        if height >= 9 and not battle.result:
            steps = self._steps(battle)
            if len(lines) + len(steps) < height:
                lines.append(BLANK)
            lines += [clipped(step, width) for step in steps]
        return at_most(lines, height, width)

    def _steps(self, battle: Battle) -> list[Content]:
        """The round in order, marked where it stands."""
        asks = scoring.asks(battle)
        untouched = all(battle.force(role).thrown == Thrown() for role in ROLES)
        picking = asks == "dice" and untouched and not (battle.attacker.card and battle.defender.card)
        now = {asks, "cards"} if picking else {asks}
        return [ink((f"▸ {text}", "bold") if step in now else (f"  {text}", FAINT)) for step, text in _STEPS]

    def _now(self, battle: Battle, width: int) -> list[Content]:
        """Why the target is what it is, until the dice are in; then what the damage will cost."""
        if scoring.damage_pending(battle):
            left = scoring.outcome(battle)
            return [line for role in ROLES for line in wrap(self._cost(battle, role, left.army(role)), width, 2)]
        ahead = scoring.next_round(battle) if battle.left else battle
        reasons = listed(_OBSTACLES[each] for each in scoring.obstacles(ahead))
        text = f"attacker needs 6: {reasons}." if scoring.obstacles(ahead) else "both sides hit on 5+."
        text = f"Next: {text}" if battle.left else sentence(text)
        return wrap((text, WARN if scoring.obstacles(ahead) else MUTED), width)

    def _cost(self, battle: Battle, role: Role, left: Army) -> Content:
        removed = removals(battle.force(role).army, left, battle.side_of(role))
        cost = (f"loses {removed}", f"bold {BAD}") if removed else ("loses no unit", MUTED)
        return clickable(f"lose {role}", f"{role.title()} ", cost)
