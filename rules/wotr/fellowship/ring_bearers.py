"""The Fellowship between Hunts: declaring, hiding, the Guide, Corruption and entering Mordor."""

from typing import Annotated

from redbook.rules.core.arguments import Change, Choice, Given, Name
from redbook.rules.core.commands import command
from redbook.rules.core.objections import Invalid, Remedy
from redbook.rules.core.play import Play
from redbook.rules.core.words import count
from redbook.rules.wotr.content import tiles
from redbook.rules.wotr.content.characters import CAST, COMPANIONS, GUIDES, highest, level
from redbook.rules.wotr.content.regions import GATES_OF_MORDOR, MAP, REGIONS, distances, to_mordor, within
from redbook.rules.wotr.state.position import MOST_CORRUPTION, State
from redbook.rules.wotr.turn import table_cards
from redbook.rules.wotr.turn.phases import NEW_TURN, reach
from redbook.rules.wotr.turn.politics import rouse


def corrupt(play: Play[State], change: int, cause: str = "") -> None:
    before = play.state.corruption
    play.change(corruption=min(MOST_CORRUPTION, max(0, before + change)))
    now = play.state.corruption
    play.tell(f"{cause}Corruption {'stays at' if now == before else 'rises to' if now > before else 'falls to'} {now}.")


def require_in_reach(play: Play[State], region: str, steps: int, why: str) -> None:
    start = play.state.region
    far = distances(start)[region]
    play.require(far <= steps, f"{REGIONS[region]} is {count(far, 'region')} from {REGIONS[start]}, and {why}.")


def place_figure(play: Play[State], region: str) -> None:
    if region != play.state.region:
        play.change_in("hunt", nazgul=False, army=False)
    play.change(region=region, progress=0)


def settle(play: Play[State]) -> None:
    """A lost Guide is followed by the first Companion of the highest Level, and the last by Gollum."""
    state = play.state
    if state.guide not in (state.companions or ("gollum",)):
        play.change(guide=(highest(state.companions) or ["gollum"])[0])
        play.tell(f"{GUIDES[play.state.guide]} is the Guide.")


def _require_fellowship_phase(play: Play[State], deed: str) -> None:
    rule = f"The Fellowship {deed} in the Fellowship phase, and this turn's actions have begun."
    play.require(play.state.phase != "actions", rule, NEW_TURN)
    reach(play, "fellowship")


def _declarable(state: State, given: Given) -> list[Choice]:
    regions = [] if state.in_mordor else within(state.region, state.progress)
    return [
        Choice(r, REGIONS[r], f"{to_mordor(r)} to Mordor" + (", heals 1" if state.is_haven(r) else "")) for r in regions
    ]


@command("Declare the Fellowship's position, in the Fellowship phase.", starts=True)
def declare(play: Play[State], region: Annotated[str, Name(REGIONS, _declarable), "Declare where?"]) -> None:
    state = play.state
    if state.in_mordor:
        raise Invalid("On the Mordor Track the Fellowship is in no region.")
    # A forgotten hiding belongs to an earlier turn, so it is a correction and not this turn's action.
    play.require(state.hidden, "Only a hidden Fellowship can be declared.", Remedy("Hidden first", "set hidden yes"))
    _require_fellowship_phase(play, "is declared")
    play.require(not state.declared, "The Fellowship was declared this turn already.", NEW_TURN)
    require_in_reach(play, region, state.progress, f"Progress is {state.progress}")
    place_figure(play, region)
    play.change(declared=True)
    play.tell(f"The Fellowship is declared in {REGIONS[region]}, {count(to_mordor(region), 'region')} from Mordor.")
    if state.is_haven(region):
        if state.corruption:
            corrupt(play, -1, "The Ring-bearers rest: ")
        rouse(play, MAP[region].nation or "", surely=True)
        table_cards.happened(play, "rested")
    table_cards.happened(play, "declared")
    risk_ambush(play, state, region)


def risk_ambush(play: Play[State], before: State, region: str) -> None:
    """The path is the Free Peoples' to say, so the card is offered if any could touch its regions."""
    for lair, far in distances(region).items() if region != before.region else ():
        card = table_cards.ruling(before, "ambushes", lair)
        if card and distances(before.region)[lair] + far <= before.progress:
            table_cards.grant(play, card)
            play.remind(f"{table_cards.title(card)} can be spent for a tile, if the path touches {REGIONS[lair]}.")


def open_mordor(play: Play[State], step: int) -> None:
    """Drawn Eyes go back; the waiting special tiles join the pool by themselves."""
    drawn = tuple(tile for tile in play.state.hunt.drawn if not tiles.is_eye(tile))
    play.change_in("hunt", drawn=drawn, nazgul=False, army=False)
    play.change(mordor=step, progress=0)


@command("Enter Mordor from Morannon or Minas Morgul, in the Fellowship phase.", starts=True)
def mordor(play: Play[State]) -> None:
    state = play.state
    if state.in_mordor:
        raise Invalid("The Fellowship is in Mordor already.")
    _require_fellowship_phase(play, "enters Mordor")
    gate = min(GATES_OF_MORDOR, key=distances(state.region).__getitem__)
    in_reach = state.hidden and to_mordor(state.region) <= state.progress
    play.require(
        state.region in GATES_OF_MORDOR,
        f"Mordor is entered from Morannon or Minas Morgul, and the Fellowship is in {REGIONS[state.region]}.",
        Remedy(f"Declare in {REGIONS[gate]} first", f"declare {gate}") if in_reach else None,
    )
    open_mordor(play, 0)
    play.tell("The Fellowship enters Mordor.")
    if added := tiles.without(play.state.pool, *state.pool):
        play.remind(f"Add to the Hunt Pool: {' '.join(added)}. It then holds {len(play.state.pool)} tiles.")


@command("Hide a revealed Fellowship.")
def hide(play: Play[State]) -> None:
    if play.state.hidden:
        raise Invalid("The Fellowship is hidden already.")
    if play.state.hunting:
        raise Invalid("Finish the Hunt first, or cancel it.")
    reach(play)
    play.change(hidden=True, moved_or_hid=True)
    play.tell("The Fellowship hides.")


def _guides(state: State, given: Given) -> list[Choice]:
    return [Choice(name, GUIDES[name], CAST[name].as_guide) for name in highest(state.companions)]


@command("Choose the Guide among the Companions of the highest Level.")
def guide(play: Play[State], name: Annotated[str, Name(GUIDES, _guides), "Who guides?"]) -> None:
    companions = play.state.companions
    if name not in (companions or ("gollum",)):
        raise Invalid(f"{GUIDES[name]} is not in the Fellowship.")
    best = highest(companions)
    rule = f"The Guide must be of the highest Level: {COMPANIONS.listed(best, 'or')}."
    play.require(not best or level(name) == level(best[0]), rule)
    reach(play, "fellowship")
    play.change(guide=name)
    play.tell(f"{GUIDES[name]} is the Guide.")


@command("Add or heal Corruption, as a card says.")
def corruption(play: Play[State], change: Annotated[int, Change(MOST_CORRUPTION), "Corruption up or down?"]) -> None:
    corrupt(play, change)
