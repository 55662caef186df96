"""The Hunt Box, and the roll that it gives."""

from typing import Annotated

from redbook.rules.core.arguments import Choice, Given, Name, Number, digits
from redbook.rules.core.combat import MOST_DICE, Throw
from redbook.rules.core.commands import command
from redbook.rules.core.dice import hits_in, needed
from redbook.rules.core.names import Names
from redbook.rules.core.objections import Invalid
from redbook.rules.core.play import Play
from redbook.rules.core.words import count
from redbook.rules.wotr.content.regions import MAP, REGIONS
from redbook.rules.wotr.state.position import Eyes, Roll, State
from redbook.rules.wotr.turn.phases import NEW_TURN, reach

HUNTERS = Names("hunter", {"nazgul": "Nazgûl", "army": "Shadow army"})
AT_LEAST_ONE = "The Fellowship moved last turn, so the Shadow must allocate at least 1 die."


def allocation_limits(state: State) -> tuple[int, int]:
    return int(state.hunt.must_allocate), max(1, len(state.companions))


def in_shadow_stronghold(state: State) -> bool:
    return MAP[state.region].holds == "stronghold" and state.holder(state.region) == "shadow"


def rerolls(state: State, roll: Roll) -> int:
    if roll.rerolls is not None:
        return roll.rerolls
    return 0 if state.in_mordor else in_shadow_stronghold(state) + state.hunted.nazgul + state.hunted.army


def hunt_roll(state: State, roll: Roll) -> Throw:
    dice = len(roll.faces) or min(MOST_DICE, state.hunt.shadow_dice)
    return Throw(dice, needed(6, state.hunt.moves + roll.crebain))


def throw_asked(state: State, roll: Roll) -> Throw:
    first = hunt_roll(state, roll)
    if not roll.faces:
        return first
    return Throw(min(rerolls(state, roll), first.dice - hits_in(roll.faces, first.target)), first.target)


def _fill(play: Play[State], how: str, dice: int) -> None:
    hunt, pool = play.state.hunt, play.state.dice.shadow
    rolled = play.state.action_dice.unused("shadow") if play.state.action_dice and how == "allocated" else ()
    placed = hunt.shadow_dice + len(rolled)
    play.require(placed + dice <= pool, f"The Shadow has {pool} dice, and {placed} of them are in the box or rolled.")
    play.change_in("hunt", **{how: (getattr(hunt, how) or 0) + dice})


@command("The Shadow allocates dice to the Hunt Box.")
def allocate(
    play: Play[State],
    dice: Annotated[int, Number(0, 12, lambda s, _: digits(*allocation_limits(s))), "Dice allocated to the Hunt?"],
) -> None:
    least, most = allocation_limits(play.state)
    play.require(play.state.hunt.allocated is None, "The Hunt was allocated this turn already.", NEW_TURN)
    play.require(dice >= least, AT_LEAST_ONE)
    play.require(dice <= most, f"The Shadow may allocate {most} at most: one a Companion, and always 1.")
    reach(play, "allocation")
    play.change_in("hunt", allocated=None)
    _fill(play, "allocated", dice)
    play.tell(f"The Shadow allocates {count(dice, 'die', 'dice')} to the Hunt.")


def eye_choices(state: State, given: Given) -> list[Choice]:
    return digits(0, min(9, max(0, state.dice.shadow - state.hunt.shadow_dice)))


@command("Eyes go into the Hunt Box: rolled, or put there by a card.")
def eyes(play: Play[State], dice: Annotated[int, Number(0, 12, eye_choices), "How many Eyes?"]) -> None:
    hunt = play.state.hunt
    if isinstance(play.state.hunt_step, Eyes):
        play.require(dice or not hunt.must_allocate, AT_LEAST_ONE)
        play.change_in("hunt", allocated=0)  # this answer counts them too
    reach(play, "roll")
    _fill(play, "eyes", dice)
    play.tell(
        f"{count(dice, 'Eye')}: the Hunt Box holds {count(play.state.hunt.shadow_dice, 'Shadow die', 'Shadow dice')}."
    )


@command("Nazgûl or a Shadow army reach the Ring-bearers' region, or leave it. Each gives a Hunt re-roll.")
def hunters(play: Play[State], who: Annotated[str, Name(HUNTERS), "Who comes or goes?"]) -> None:
    if play.state.in_mordor:
        raise Invalid("On the Mordor Track there is no Hunt roll to re-roll.")
    if play.state.board.followed:
        raise Invalid("The Hunt reads its re-rolls from the map, so move or correct the figures there.")
    present = not getattr(play.state.hunt, who)
    play.change_in("hunt", **{who: present})
    if getattr(play.state.hunted, who) != present:
        play.warn(f"The siege of {REGIONS[play.state.region]} still gives that re-roll, until it is corrected.")
    play.tell(f"{HUNTERS[who]} {'in' if present else 'gone from'} {REGIONS[play.state.region]}.")
