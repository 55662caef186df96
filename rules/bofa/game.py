"""The Battle of Five Armies as the frame sees it."""

from collections.abc import Mapping, Sequence

from redbook.rules.bofa.battle import damage, movement, rounds, scoring, stepper
from redbook.rules.bofa.content.pieces import SIDES
from redbook.rules.bofa.state import checks
from redbook.rules.bofa.state.combat import Battle
from redbook.rules.bofa.state.position import FATE_END, State
from redbook.rules.bofa.table import corrections, deeds, questions, views
from redbook.rules.bofa.table.procedures import PROCEDURES
from redbook.rules.bofa.turn import characters, endings, phases, printed, settlements
from redbook.rules.core.combat import ROLES
from redbook.rules.core.deeds import Deed
from redbook.rules.core.figures import Figure
from redbook.rules.core.game import Game
from redbook.rules.core.names import Names
from redbook.rules.core.play import Play
from redbook.rules.core.questions import Answer
from redbook.rules.core.ruleset import Table
from redbook.rules.core.seats import Sight, seated

_SEATS = seated(SIDES)
_SOURCES = {
    "vp": "the captured settlements, so correct `captured`",
    "dice": "who is in play and what is captured, so correct `in-play` or `captured`",
    "available": "the Fate track, so correct `fate` or `printed.NAME`",
    "roll": "the armies and the ground, so correct `battle.attacker` or `battle.defender`, or use `modify`",
}


class FiveArmies(Game[State]):
    key = "bofa"
    title = "The Battle of Five Armies"
    state_type = State
    procedures = PROCEDURES
    panes = views.PANES
    memory = printed.OwnCopy()
    sources = _SOURCES
    modules = (phases, characters, settlements, endings, stepper, rounds, damage, movement, printed)

    def keys(self, state: State) -> Table:
        table: Table = {
            "turn": state.turn,
            "fate": state.fate,
            "winner": endings.ENDINGS[state.victory].winner if state.victory else None,
            "victory": state.victory,
            "vp.shadow": state.vp,
            "captured": state.captured,
            "dice.free": phases.dice_due(state, "free"),
            "dice.shadow": phases.dice_due(state, "shadow"),
            "in-play": [*state.in_play],
            "eliminated": [*state.eliminated],
            "available": phases.available(state),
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
        return endings.headline(state)

    def figures(self, state: State) -> Sequence[Figure]:
        return corrections.figures(state)

    def check(self, state: State) -> None:
        checks.check(state)

    def settle(self, play: Play[State]) -> None:
        endings.settle(play)

    def ending(self, state: State) -> str | None:
        return endings.ENDINGS[state.victory].text if state.victory else None

    def seats(self, state: State) -> Names:
        return _SEATS

    def deeds(self, sight: Sight[State]) -> Sequence[Deed]:
        return deeds.deeds(sight.state)

    def offers(self, state: State) -> Sequence[Answer]:
        return questions.offers(state)

    def reminders(self, state: State) -> Sequence[str]:
        return questions.reminders(state)

    def pages(self, state: State) -> Sequence[str]:
        return ["board", "battle"] if state.battle else ["board"]

    def page_called_for(self, state: State) -> str:
        return "battle" if state.fighting or (state.battle and state.battle.just_ended) else "board"

    def large(self, state: State) -> Sequence[tuple[str, int]]:
        points = f"Shadow VP, of {endings.VP_TO_WIN}"
        return [("Turn", state.turn), (f"Fate, of {FATE_END}", state.fate), (points, state.vp)]

    def charts(self, state: State) -> Mapping[tuple[str, str], int]:
        return {("Fate", "Fate"): state.fate, ("Victory points", "Shadow"): state.vp}


_BATTLE_KEYS = (
    *(f"roll.{part}" for part in ("dice", "target", "black", "reasons")),
    *(f"battle.{part}" for part in ("round", "at", "side", "fortification", "characters", "result")),
    *(key.format(role) for role in ROLES for key in ("battle.{}", "card.{}", "out.{}", "damage.{}")),
)


def _battle_keys(fought: Battle) -> Table:
    table: Table = dict.fromkeys(_BATTLE_KEYS)
    if awaited := scoring.awaited(fought):
        table |= {"roll.dice": awaited.throw.dice, "roll.target": awaited.throw.target, "roll.black": awaited.black}
        table["roll.reasons"] = scoring.obstacles(fought) if awaited.role == "attacker" else []
    table |= {
        "battle.round": fought.round,
        "battle.at": fought.at,
        "battle.side": fought.side,
        "battle.fortification": fought.standing.fortification,
        "battle.characters": [*fought.characters],
        "battle.result": fought.result,
    }
    pending = scoring.damage_pending(fought)
    for role in ROLES:
        table[f"battle.{role}"] = str(fought.standing.army(role))
        table[f"card.{role}"] = fought.force(role).card
        table[f"out.{role}"] = [*scoring.cards_out(fought, role)]
        table[f"damage.{role}"] = scoring.incoming(fought, role) if pending else None
    return table


GAME = FiveArmies()
