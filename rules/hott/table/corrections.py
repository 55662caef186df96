"""Every figure that can be checked against the table."""

from functools import partial

from redbook.rules.core.arguments import SWITCH, Name, Number, OrNone
from redbook.rules.core.figures import Figures
from redbook.rules.core.objections import Invalid
from redbook.rules.core.play import Play
from redbook.rules.core.seats import MAIN_SCREEN
from redbook.rules.hott.content.armies import ARMIES, FORCES, PIP_ROLLERS, ROLLERS, VICTORS
from redbook.rules.hott.content.cast import ELEMENTS, STRONGHOLDS
from redbook.rules.hott.muster import recruiting
from redbook.rules.hott.state.players_tables import MOST, Entry
from redbook.rules.hott.state.position import State
from redbook.rules.hott.war import ring

_VICTOR = OrNone(Name(VICTORS))


def _bearer(play: Play[State], name: str | None) -> None:
    # The figure holds no secret, so all hear of the correction; but it overrides the secret one.
    if not play.seat.plays(ring.KEEPER):
        raise Invalid(f"bearer is only for whoever plays {ring.KEEPER}.")
    if name:
        play.change_in("ring", bearer=name)
    elif known := play.state.ring.bearer:
        ring.hide(play, known)


def _credit(name: str, play: Play[State], by: str | None) -> None:
    field, credits = (
        ("taken_by", play.state.taken_by) if name in STRONGHOLDS else ("destroyed_by", play.state.destroyed_by)
    )
    play.change(**{field: {each: army for each, army in {**credits, name: by}.items() if army}})


def _gollum(play: Play[State], there: bool) -> None:
    play.change(elements=play.state.elements | {"gollum": "on-table" if there else "waiting"})


def _in_play(army: str, entry: Entry, play: Play[State], number: int) -> None:
    recruiting.restock(play, army, entry, in_play=number, lost=False)


def _reseat(play: Play[State], players: int) -> None:
    """With fewer players a seat gains factions, and their secrets."""
    if not play.seat.plays(MAIN_SCREEN):
        raise Invalid("The number of players is changed only at the main screen.")
    play.change(players=players)


def figures(state: State) -> Figures:
    found = Figures(state)
    found.heading("Turn")
    found.stored("turn", "Turn")
    found.stored("player_turn", "Player turn")
    found.stored("phase", "Phase")
    found.stored("challenged", "Challenged by Galadriel")
    found.stored("done_this_turn", "Done this turn")
    for roller in ROLLERS.ordered(state.reinforcements):
        found.stored(f"reinforcements.{roller}.points", f"{FORCES[roller]}, points", f"points.{roller}")
        found.stored(
            f"reinforcements.{roller}.spent", f"{FORCES[roller]}, spent", f"spent.{roller}", kind=Number(0, MOST)
        )
    for roller in PIP_ROLLERS.ordered(state.pips):
        found.stored(f"pips.{roller}", f"{FORCES[roller]}, PIPs")
    for roller in PIP_ROLLERS.ordered(state.pips_spent):
        found.stored(f"pips_spent.{roller}", f"{FORCES[roller]}, PIPs spent")
    if state.pips_passed:
        found.stored("pips_passed", "PIPs passed to the Allies")
    found.heading("War")
    found.stored("wars", "Wars begun")
    found.stored("gondor_east", "Gondor east of the Anduin")
    found.stored("entered", "Places entered")
    found.stored("gondor_general", "Gondor's general", "general.gondor")
    found.worked("gollum", "Gollum in play", SWITCH, state.on_table("gollum"), _gollum)
    found.heading("Ring")
    found.stored("ring.bearer", "Bearer, if revealed", "bearer", put=_bearer)
    found.stored("ring.with_denethor", "With Denethor")
    found.stored("ring.denethor_mobile", "Denethor can move")
    found.stored("ring.sixes", "Denethor's sixes", "sixes")
    found.heading("Strongholds")
    for name, label in STRONGHOLDS.items():
        found.stored(f"strongholds.{name}", label, f"stronghold.{name}")
        if state.fallen(name):
            by = state.taken_by.get(name)
            found.worked(f"taken-by.{name}", f"{label}, taken by", _VICTOR, by, partial(_credit, name))
    found.heading("Named elements")
    for name, label in ELEMENTS.items():
        found.stored(f"elements.{name}", label, f"element.{name}")
        if state.dead(name):
            by = state.destroyed_by.get(name)
            found.worked(f"destroyed-by.{name}", f"{label}, destroyed by", _VICTOR, by, partial(_credit, name))
    for army, label in ARMIES.items():
        found.heading(f"{label} in play")
        for entry in state.tables.lists.get(army, ()):
            if not recruiting.element_of(entry):
                held, put = recruiting.stock(state, army, entry).in_play, partial(_in_play, army, entry)
                found.worked(f"troops.{army}.{entry.name}", entry.name, Number(0, 999), held, put)
    found.heading("Settings")
    found.stored("players", "Players", put=_reseat)
    found.stored("free_peoples_die", "Free Peoples have their own PIP die")
    found.stored("five_player_defection", "Rohan joins Saruman with 5 players too")
    return found
