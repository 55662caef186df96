"""Sid's War of the Ring as the frame sees it."""

from collections.abc import Mapping, Sequence

from redbook.rules.core.dice import spell_faces
from redbook.rules.core.figures import Figure
from redbook.rules.core.game import Game
from redbook.rules.core.ruleset import Table
from redbook.rules.core.objections import Invalid
from redbook.rules.core.play import Play
from redbook.rules.core.questions import Answer, Question
from redbook.rules.hott import (
    combat,
    corrections,
    duties,
    endings,
    generals,
    journeys,
    lists,
    losses,
    outcomes,
    questions,
    recruiting,
    reinforcements,
    ring,
    turn,
    wars,
)
from redbook.rules.hott.armies import ARMIES, FACTIONS, FORCES, PIP_ROLLERS, PLAYER_TURNS, faction_of, seat_of
from redbook.rules.hott.cast import CAST, MAP
from redbook.rules.hott.factors import ROLES, bonus, total
from redbook.rules.hott.state import State


class SidsWar(Game[State]):
    key = "hott"
    title = "Sid's War of the Ring"
    state_type = State
    sides = FORCES
    modules = (turn, reinforcements, recruiting, wars, losses, generals, journeys, ring, combat, lists)

    def keys(self, state: State) -> Table:
        table: Table = {
            "players": state.players,
            "turn": state.turn,
            "player-turn": state.player_turn,
            "phase": state.phase,
            "wars": [*state.wars],
            "out": [army for army in ARMIES if army in state.knocked_out],
            "out-of-command": [army for army in ARMIES if generals.out_of_command(state, army)],
            "challenged": [*state.challenged],
            "entered": [*state.entered],
            "gondor-east": state.gondor_east,
            "bearer": state.ring.bearer,
            "ring.chosen": state.ring.chosen,
            "ring.with-denethor": state.ring.with_denethor,
            "sixes": state.ring.sixes,
            "encounter": state.encounter,
            "gollum": state.on_table("gollum"),
            "ending": state.ending,
        }
        table |= _place_keys(state) | _roll_keys(state)
        table |= {f"general.{army}": generals.general_of(state, army) for army in ARMIES}
        table |= {f"stronghold.{name}": state.strongholds[name] for name in MAP}
        table |= {f"taken-by.{name}": state.taken_by.get(name) for name in MAP}
        table |= {f"element.{name}": state.status(name) for name in CAST}
        table |= {f"destroyed-by.{name}": state.destroyed_by.get(name) for name in CAST}
        for army in ARMIES:
            for entry in state.tables.lists.get(army, ()):
                if not recruiting.element_of(entry):
                    table[f"troops.{army}.{entry.name}"] = recruiting.stock(state, army, entry).in_play
        return table | _combat_keys(state)

    def headline(self, state: State) -> str:
        return self.ending(state) or f"Turn {state.turn}, {PLAYER_TURNS[state.player_turn]} to play"

    def figures(self, state: State) -> Sequence[Figure]:
        return corrections.figures(state)

    def ending(self, state: State) -> str | None:
        return endings.ENDINGS[state.ending] if state.ending else None

    def question(self, state: State) -> Question | None:
        return questions.question(state)

    def offers(self, state: State) -> Sequence[Answer]:
        return questions.offers(state)

    def reminders(self, state: State) -> Sequence[str]:
        return [] if state.ending else [duty.text for duty in duties.duties(state) if not duty.done]

    def charts(self, state: State) -> Mapping[tuple[str, str], int]:
        return {
            (chart, label): sum(faction_of(by) == faction for by in credits.values())
            for chart, credits in (
                ("Strongholds taken", state.taken_by),
                ("Named elements destroyed", state.destroyed_by),
            )
            for faction, label in FACTIONS.items()
        }

    def public(self, state: State) -> State:
        return ring.public(state)

    def roll_for(self, play: Play[State]) -> str | None:
        asked = self.question(play.state)
        if not asked or asked.name != "dice":
            return None
        return f"dice {spell_faces(play.roll(1 if play.state.check else 2))}"

    def cancel(self, play: Play[State]) -> None:
        if play.state.succession == "asked":
            play.change(succession="put-off")
            play.tell("Gondor is without a general until one is appointed.")
        elif play.state.check:
            play.change(check=None)
            play.tell("The mountain dice are closed where they stood.")
        else:
            play.change(combat=None)
            play.tell("The combat is called off.")

    def settle(self, play: Play[State]) -> None:
        for part in (losses, lists, wars, ring, generals, turn, combat, endings):
            part.settle(play)

    def check(self, state: State) -> None:
        for key, names in (("elements", CAST), ("strongholds", MAP)):
            if missing := [name for name in names if name not in getattr(state, key)]:
                raise Invalid(f"{key}.{missing[0]}: it is missing.")
        if state.check and not state.groups:
            raise Invalid("check: mountain dice are being rolled, but groups is empty.")
        if state.check and combat.open_combat(state):
            raise Invalid("check: mountain dice and a combat can't both be open.")
        ring.check(state)
        state.tables.check()


def _place_keys(state: State) -> Table:
    places = endings.places(state, state.ending) if state.ending else {}
    players = endings.player_places(state, state.ending) if state.ending else {}
    table: Table = {f"place.{name}": places[name].place if places else None for name in FACTIONS}
    table |= {f"reason.{name}": places[name].reason if places else None for name in FACTIONS}
    table |= {f"seat.{name}": seat_of(name, state.players) for name in FACTIONS}
    return table | {f"player-place.{name}": players.get(seat_of(name, state.players)) for name in FACTIONS}


def _roll_keys(state: State) -> Table:
    last = state.reinforcements.get(state.last_roller or "")
    table: Table = {"reinforce.army": state.last_roller}
    table |= {f"reinforce.{key}": getattr(last, key, None) for key in ("die", "roll", "points", "left")}
    return table | {f"pips.{name}": reinforcements.pips_of(state, name) for name in PIP_ROLLERS}


def _combat_keys(state: State) -> Table:
    fought, table = state.combat, Table()
    decided = fought if fought and fought.over and fought.rolled else None
    fates = {fate.role: fate.result for fate in combat.fates(state, decided)} if decided else {}
    for role in ROLES:
        table[f"combat.{role}"] = fought.fighter(role).name if fought else None
        table[f"combat.{role}.factor"] = bonus(fought, role) if fought else None
        table[f"combat.{role}.result"] = fates.get(role, "nothing") if decided else None
    table["combat.outcome"] = outcomes.outcome(*(total(decided, role) for role in ROLES)) if decided else None
    return table


GAME = SidsWar()
