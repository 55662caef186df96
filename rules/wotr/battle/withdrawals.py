"""The ways out of a battle but for ceasing: a retreat, going inside, and the table's own word."""

from typing import Annotated

from msgspec.structs import replace

from redbook.rules.core.arguments import Choice, Given, Name, Several
from redbook.rules.core.combat import ROLES, Role
from redbook.rules.core.commands import command
from redbook.rules.core.objections import Invalid
from redbook.rules.core.play import Play
from redbook.rules.core.words import count
from redbook.rules.wotr.armies import stacking
from redbook.rules.wotr.battle import aftermath, on_map, recall
from redbook.rules.wotr.battle.forces import FORCES, Forces, as_army, as_listed
from redbook.rules.wotr.battle.round_replay import progress, standing
from redbook.rules.wotr.battle.stepper import ANY_STEP, current, end
from redbook.rules.wotr.content.characters import CHARACTERS
from redbook.rules.wotr.content.regions import REGIONS
from redbook.rules.wotr.fellowship import character_moves
from redbook.rules.wotr.state.armies import GARRISON, Army, cut_to, joined
from redbook.rules.wotr.state.combat import Battle, Result
from redbook.rules.wotr.state.manoeuvres import Following, Retreating, Survivors
from redbook.rules.wotr.state.position import State
from redbook.rules.wotr.turn.politics import NOT_AT_WAR


def _refuges(state: State, given: Given) -> list[Choice]:
    battle, engaged = state.battle, state.engaged
    return aftermath.refuges(state, engaged.region, battle.side_of("defender")) if battle and engaged else []


Refuge = Annotated[str | None, Name(REGIONS, _refuges), "Where the defender retreats to"]


def _require_way_out(play: Play[State], battle: Battle) -> None:
    if battle.kind == "siege" and play.state.engaged:
        raise Invalid("A besieged army can't retreat.")
    play.require(not aftermath.cornered(play.state, battle), "No region beside the defender is free, so it fights on.")


def _retire_to(play: Play[State], region: str | None) -> None:
    battle = play.state.battle
    assert battle
    if region and isinstance(play.state.top, Retreating):
        aftermath.fall_back(play, region)
    elif region and not play.state.engaged:
        there = recall.likely_defender(play.state, region, battle.side)
        recall.note(play, Survivors(region, battle.side_of("defender"), joined(there, standing(battle, "defender"))))


@command("The defender retreats to an adjacent free region.", answers="next")
def retreat(play: Play[State], region: Refuge = None) -> None:
    battle = current(play.state)
    play.require(battle.kind != "siege", "A besieged army can't retreat.")
    _require_way_out(play, battle)
    end(play, "retreated")
    _retire_to(play, region)
    if not play.state.engaged:
        saruman = "; Saruman stays" if battle.side_of("defender") == "shadow" else ""
        play.remind(f"The whole army moves to an adjacent free region{saruman}.")
        play.remind(f"A nation not At War {NOT_AT_WAR}; after this one it must leave again with its next move.")


def _still_with(typed: Army, before: Army) -> Army:
    """An army typed as figures alone keeps its Characters."""
    army = typed if typed.joiners else replace(typed, characters=before.characters, isengard=before.isengard)
    return army.reduced_to(army.regulars, army.elites)


def may_go_inside(battle: Battle) -> bool:
    return battle.kind == "stronghold" and (progress(battle).asks == "next" or progress(battle).untouched)


def _require_walls(play: Play[State], battle: Battle, allowed: bool) -> None:
    rule = "A defender goes inside only at a Stronghold, before a round."
    if play.state.engaged and battle.kind != "stronghold":
        raise Invalid(rule)
    play.require(allowed, rule)


def _shut_the_gates(play: Play[State], typed: Forces | None, stay: bool) -> None:
    """On the map nobody is sent back until the attacker has advanced."""
    host, garrison = on_map.engagement(play.state).now.defender, None
    if typed is not None:
        garrison = stacking.staying(host, as_listed(typed), "The defending army")
        stacking.require_fit(play, host, garrison, GARRISON, f"A besieged Stronghold holds {GARRISON} units at most")
    play.tell("The defender goes into the Stronghold.")
    end(play, "retreated", inside=True)
    if isinstance(play.state.top, Following):
        play.pop(*([] if stay else [Following(garrison)]))


@command("The defender retreats into its Stronghold, before a round.", answers="dice next")
def inside(
    play: Play[State],
    garrison: Annotated[Forces | None, FORCES, "The garrison, if not the strongest five"] = None,
    *,
    stay: Annotated[bool, "The attacker doesn't advance, so no siege begins"] = False,
) -> None:
    battle = current(play.state)
    _require_walls(play, battle, may_go_inside(battle))
    if play.state.engaged:
        _shut_the_gates(play, garrison, stay)
        return
    attacker, defender = (standing(battle, role) for role in ROLES)
    usual = defender if stay else cut_to(defender, GARRISON)
    kept = usual if garrison is None else _still_with(as_army(play.state, garrison), defender)
    play.require(stay or kept.units <= GARRISON, f"A besieged Stronghold holds {GARRISON} units at most.")
    play.tell("The defender goes into the Stronghold" + ("." if stay else ", and the siege begins."))
    end(play, "retreated", attacker, kept, inside=not stay)
    if excess := max(0, defender.units - kept.units):
        play.remind(f"Return {count(excess, 'unit')} to reinforcements.")


def _as_left(play: Play[State], battle: Battle, role: Role, typed: Forces, fallen: tuple[str, ...]) -> Army:
    if play.state.engaged:
        host = on_map.survivors(play.state, role, as_listed(typed))
        on_map.book(play, role, host)
        army = play.state.army(host)
    else:
        army = _still_with(as_army(play.state, typed), standing(battle, role))
    return replace(army, characters=tuple(name for name in army.characters if name not in fallen))


def _fighting(state: State, given: Given) -> list[Choice]:
    names = [name for role in ROLES for name in standing(state.battle, role).characters] if state.battle else []
    return [Choice(name, CHARACTERS[name]) for name in names]


@command("End the battle at any step, with what is left on the board.", answers=ANY_STEP)
def finish(
    play: Play[State],
    attacker: Annotated[Forces, FORCES, "What is left of the attacker?"],
    defender: Annotated[Forces, FORCES, "What is left of the defender?"],
    *,
    retreated: Annotated[bool, "The defender retreated"] = False,
    to: Refuge = None,
    inside: Annotated[bool, "The defender went into its Stronghold"] = False,
    fallen: Annotated[
        tuple[str, ...], Several(CHARACTERS, _fighting), "Characters who fell, though their army lives"
    ] = (),
) -> None:
    battle, retreated = current(play.state), retreated or bool(to)
    if absent := {*fallen} - {choice.word for choice in _fighting(play.state, {})}:
        raise Invalid(f"The battle is without {CHARACTERS.listed(CHARACTERS.ordered(absent))}.")
    if inside and retreated:
        raise Invalid("The defender either retreats or goes inside.")
    if inside:
        _require_walls(play, battle, battle.kind == "stronghold")
    elif retreated:
        _require_way_out(play, battle)
    result: Result = "retreated" if retreated or inside else "held" if battle.kind == "siege" else "ceased"
    left = [_as_left(play, battle, role, each, fallen) for role, each in zip(ROLES, (attacker, defender), strict=True)]
    if inside and not play.state.engaged:
        left[1] = cut_to(left[1], GARRISON)
    end(play, result, *left, inside=inside, final=True)
    for name in fallen:
        if name in play.state.in_play:
            character_moves.fall(play, name)
    _retire_to(play, to)
