"""The Battle of Five Armies as the frame sees it."""

from collections.abc import Mapping, Sequence

from redbook.rules.bofa import (
    battle,
    combat,
    corrections,
    damage,
    endings,
    movement,
    printed,
    questions,
    rounds,
    settlements,
    turn,
)
from redbook.rules.bofa.combat import Battle
from redbook.rules.bofa.state import State
from redbook.rules.core.combat import ROLES
from redbook.rules.core.dice import spell_faces
from redbook.rules.core.figures import Figure
from redbook.rules.core.game import Game
from redbook.rules.core.ruleset import Table
from redbook.rules.core.play import Play
from redbook.rules.core.questions import Answer, Question


class FiveArmies(Game[State]):
    key = "bofa"
    title = "The Battle of Five Armies"
    state_type = State
    modules = (turn, settlements, endings, battle, rounds, damage, movement, printed)

    def keys(self, state: State) -> Table:
        table: Table = {
            "turn": state.turn,
            "fate": state.fate,
            "winner": endings.ENDINGS[state.victory].winner if state.victory else None,
            "victory": state.victory,
            "vp.shadow": state.vp,
            "captured": state.captured,
            "dice.free": turn.dice_due(state, "free"),
            "dice.shadow": turn.dice_due(state, "shadow"),
            "in-play": [*state.in_play],
            "eliminated": [*state.eliminated],
            "available": turn.available(state),
            "tokens.ring": state.tokens.ring,
            "tokens.bodyguard": state.tokens.bodyguard,
            "tokens.bats": state.tokens.bats,
        }
        for name, settlement in state.places.items():
            if settlement.fortified:
                table[f"fortification.{name}"] = state.fortification(name)
            armies = {"free": settlement.free, "shadow": settlement.shadow}
            table |= {f"{side}.{name}": str(army) for side, army in armies.items() if army}
        table |= {f"printed.{name}": state.printed.figure(name) for name in printed.LABELS}
        return table | (_battle_keys(state.battle) if state.battle else dict.fromkeys(_BATTLE_KEYS))

    def headline(self, state: State) -> str:
        return self.ending(state) or f"Turn {state.turn}, Fate {state.fate}, Shadow {state.vp} VP"

    def figures(self, state: State) -> Sequence[Figure]:
        return [*corrections.figures(state)]

    def check(self, state: State) -> None:
        corrections.check(state)

    def ending(self, state: State) -> str | None:
        return endings.ENDINGS[state.victory].text if state.victory else None

    def question(self, state: State) -> Question | None:
        return questions.question(state)

    def offers(self, state: State) -> Sequence[Answer]:
        return [] if state.fighting else questions.offers(state)

    def reminders(self, state: State) -> Sequence[str]:
        return questions.reminders(state)

    def charts(self, state: State) -> Mapping[tuple[str, str], int]:
        return {("Fate", "Fate"): state.fate, ("Victory points", "Shadow"): state.vp}

    def roll_for(self, play: Play[State]) -> str | None:
        awaited = combat.awaited(battle.current(play.state))
        return f"dice {spell_faces(play.roll(awaited.throw.dice))}" if awaited else None

    def cancel(self, play: Play[State]) -> None:
        battle.end(play, "ceased")

    def settle(self, play: Play[State]) -> None:
        battle.settle(play)
        endings.settle(play)


_BATTLE_KEYS = (
    *(f"roll.{part}" for part in ("dice", "target", "black", "reasons")),
    *(f"battle.{part}" for part in ("round", "at", "side", "fortification", "characters", "result")),
    *(key.format(role) for role in ROLES for key in ("battle.{}", "card.{}", "out.{}", "damage.{}")),
)


def _battle_keys(fought: Battle) -> Table:
    table: Table = dict.fromkeys(_BATTLE_KEYS)
    if awaited := combat.awaited(fought):
        table |= {"roll.dice": awaited.throw.dice, "roll.target": awaited.throw.target, "roll.black": awaited.black}
        table["roll.reasons"] = combat.obstacles(fought) if awaited.role == "attacker" else []
    table |= {
        "battle.round": fought.round,
        "battle.at": fought.at,
        "battle.side": fought.side,
        "battle.fortification": fought.standing.fortification,
        "battle.characters": [*fought.characters],
        "battle.result": fought.result,
    }
    pending = not fought.result and combat.asks(fought) == "damage"
    for role in ROLES:
        table[f"battle.{role}"] = str(fought.standing.army(role))
        table[f"card.{role}"] = fought.force(role).card
        table[f"out.{role}"] = [*combat.cards_out(fought, role)]
        table[f"damage.{role}"] = combat.incoming(fought, role) if pending else None
    return table


GAME = FiveArmies()
