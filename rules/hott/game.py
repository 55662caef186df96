"""Sid's War of the Ring as the frame sees it."""

from collections.abc import Collection, Mapping, Sequence

from redbook.rules.core.combat import ROLES
from redbook.rules.core.deeds import Deed
from redbook.rules.core.figures import Figure
from redbook.rules.core.game import Game
from redbook.rules.core.names import Names
from redbook.rules.core.objections import Invalid
from redbook.rules.core.play import Play
from redbook.rules.core.questions import Answer
from redbook.rules.core.ruleset import Table
from redbook.rules.core.seats import Seat, Sight, seated
from redbook.rules.hott.combat import fighting, outcomes
from redbook.rules.hott.combat.totals import bonus
from redbook.rules.hott.content.armies import (
    ARMIES,
    FACTIONS,
    FORCES,
    PIP_ROLLERS,
    PLAYER_TURNS,
    faction_of,
    seat_of,
    seats,
)
from redbook.rules.hott.content.cast import CAST, MAP
from redbook.rules.hott.content.endings import ENDINGS
from redbook.rules.hott.muster import lists, recruiting, reinforcements
from redbook.rules.hott.muster.memory import KeptLists
from redbook.rules.hott.state.position import Fighting, State
from redbook.rules.hott.table import corrections, deeds, offers, rolls, views
from redbook.rules.hott.table.procedures import PROCEDURES
from redbook.rules.hott.turn import duties, player_turns, spending
from redbook.rules.hott.war import endings, generals, journeys, losses, ring, wars

_SOURCES = {
    "out-of-command": "each army's general, so correct `element.NAME`",
    "pips-left": "the PIP die and what was spent, so correct `pips.ARMY` or `pips-spent.ARMY`",
    **dict.fromkeys(("place", "player-place", "reason"), "the ending, so correct who took or destroyed what"),
    "seat": "the number of players, so correct `players`",
    "combat": "the factors and dice, so use `factor` or enter the combat again",
}


class SidsWar(Game[State]):
    key = "hott"
    title = "Sid's War of the Ring"
    state_type = State
    sides = FORCES
    procedures = PROCEDURES
    panes = views.PANES
    memory = KeptLists()
    sources = _SOURCES
    modules = (
        player_turns,
        reinforcements,
        recruiting,
        wars,
        losses,
        generals,
        journeys,
        ring,
        fighting,
        rolls,
        lists,
        spending,
    )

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
            "bearer": ring.known_bearer(state),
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
        return ENDINGS[state.ending].text if state.ending else None

    def verdict(self, state: State) -> str | None:
        return endings.verdict(state, state.ending) if state.ending else None

    def standings(self, state: State) -> Sequence[str]:
        return endings.standings(state, state.ending) if state.ending else ()

    def seats(self, state: State) -> Names:
        aliases = {faction: seat_of(faction, state.players) for faction in FACTIONS}
        return seated(FACTIONS.only("seat", seats(state.players)), aliases)

    def parts(self, state: State, seat: str) -> Collection[str]:
        return seats(state.players)[seat]

    def conceal(self, state: State, seat: Seat) -> State:
        return ring.conceal(state, seat)

    def deeds(self, sight: Sight[State]) -> Sequence[Deed]:
        return deeds.deeds(sight)

    def pages(self, state: State) -> Sequence[str]:
        passing = {"combat": state.combat, "places": state.ending}
        return ["war", "armies", "muster", *(page for page, there in passing.items() if there)]

    def page_for(self, before: State | None, after: State, page: str) -> str:
        """A finished combat stays in view until the next entry."""
        if after.ending and not (before and before.ending):
            return "places"
        if (after.combat and after.combat != before.combat) if before else after.open_combat:
            return "combat"
        return "war" if page == "combat" and not after.open_combat else page

    def large(self, state: State) -> Sequence[tuple[str, int]]:
        done = {number: each.done for number, each in endings.progress(state).items()}
        return [("Turn", state.turn), ("of 4 lords", done[2]), ("of 3 citadels", done[3]), ("of Mordor's 3", done[6])]

    def offers(self, state: State) -> Sequence[Answer]:
        return offers.offers(state)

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

    def settle(self, play: Play[State]) -> None:
        for part in (losses, lists, wars, ring, generals, player_turns, fighting, endings):
            part.settle(play)

    def check(self, state: State) -> None:
        for key, names in (("elements", CAST), ("strongholds", MAP)):
            if missing := [name for name in names if name not in getattr(state, key)]:
                raise Invalid(f"{key}.{missing[0]}: it is missing.")
        if len({type(frame) for frame in state.stack}) < len(state.stack):
            raise Invalid("stack: each procedure can stand there once.")
        if (Fighting() in state.stack) != bool(state.open_combat):
            raise Invalid('stack: a combat stands there, as procedure = "combat", for just as long as it is not over.')
        if state.check and not state.groups:
            raise Invalid("stack: mountain dice are being rolled, but groups is empty.")
        if state.check and state.open_combat:
            raise Invalid("stack: mountain dice and a combat can't both be open.")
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
    table |= {f"pips-left.{name}": spending.left(state, name) for name in PIP_ROLLERS}
    return table | {f"pips.{name}": reinforcements.pips_of(state, name) for name in PIP_ROLLERS}


def _combat_keys(state: State) -> Table:
    fought, table = state.combat, Table()
    decided = fought if fought and fought.over and fought.rolled else None
    fates = {fate.role: fate.result for fate in fighting.fates(state, decided)} if decided else {}
    for role in ROLES:
        table[f"combat.{role}"] = fought.fighter(role).name if fought else None
        table[f"combat.{role}.factor"] = bonus(fought, role) if fought else None
        table[f"combat.{role}.result"] = fates.get(role, "nothing") if decided else None
    table["combat.outcome"] = outcomes.rolled_outcome(decided) if decided else None
    return table


GAME = SidsWar()
