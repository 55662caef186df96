"""Stepping through a battle's rounds."""

from typing import Annotated, Any

from msgspec.structs import replace

from redbook.rules.arguments import Choice, Given, Name, Number, Parsed
from redbook.rules.commands import command
from redbook.rules.dice import expect_faces, hit_chances, hits_in, mean, spell_faces
from redbook.rules.events import Rolled
from redbook.rules.names import Names
from redbook.rules.objections import Invalid
from redbook.rules.play import Play
from redbook.rules.words import count, listed
from redbook.rules.wotr import combat, sieges
from redbook.rules.wotr.armies import ARMY, GARRISON, Army, cut_to, read_units
from redbook.rules.wotr.combat import ROLES, Battle, Force, Modifier, Result, Role
from redbook.rules.wotr.nations import SIDES
from redbook.rules.wotr.politics import NOT_AT_WAR
from redbook.rules.wotr.state import State

ROLE_NAMES = Names("role", {"attacker": "Attacker", "defender": "Defender"})
RESULTS = {
    "won": "The attacker wins",
    "held": "The defender holds",
    "both-destroyed": "Both armies are destroyed",
    "ceased": "The attack ceases",
    "retreated": "The defender retreats",
}
ANY_STEP = "dice left next"


def fought(state: State) -> Battle | None:
    return state.battle if state.battle and not state.battle.result else None


def current(state: State) -> Battle:
    if not (battle := fought(state)):
        raise Invalid("No battle is being fought.")
    return battle


def who(battle: Battle, role: Role) -> str:
    return f"{ROLE_NAMES[role]} ({SIDES[battle.side_of(role)]})"


def _destruction(attacker: Army, defender: Army) -> Result | None:
    if attacker.units:
        return None if defender.units else "won"
    return "held" if defender.units else "both-destroyed"


def end(play: Play[State], result: Result, *armies: Army, besieged: bool = False) -> None:
    battle = current(play.state)
    attacker, defender = armies or [combat.standing(battle, role) for role in ROLES]
    result = _destruction(attacker, defender) or result
    battle = battle.with_force("attacker", left=attacker).with_force("defender", left=defender)
    play.change(battle=replace(battle, result=result, just_ended=True))
    play.tell(f"{RESULTS[result]}: {attacker} against {defender}.")
    for role, army in zip(ROLES, (attacker, defender), strict=True):
        if not army.units and battle.force(role).army.leadership:
            play.remind(f"The {role}'s Leaders and Characters fall with its last unit.")
    sieges.remember(play, besieged)


def settle(play: Play[State]) -> None:
    battle = fought(play.state)
    if not battle:
        return
    attacker, defender = (combat.standing(battle, role) for role in ROLES)
    if not battle.attacker.army.units or not battle.defender.army.units:
        end(play, "held")
    elif combat.stage(battle).asks == "next":
        spent = battle.kind == "siege" and not attacker.elites
        if spent or _destruction(attacker, defender):
            end(play, "held")


def _report(play: Play[State], role: Role) -> None:
    """Says the army's hits, once it has nothing more to roll."""
    battle = current(play.state)
    awaited = combat.awaited_roll(battle)
    if awaited and awaited.role == role:
        return
    unrolled = battle.with_force(role, faces=())
    roll, reroll = combat.combat_roll(unrolled, role), combat.leader_reroll(unrolled, role)
    expected = mean(hit_chances(roll.dice, roll.target, reroll.dice, reroll.target))
    text = f"{who(battle, role)} scores {count(combat.hits_against(battle, combat.other(role)), 'hit')}."
    faces = battle.force(role).faces + battle.force(role).reroll
    play.record(Rolled(text, battle.side_of(role), "combat hits", combat.rolled_hits(battle, role), expected, faces))


def roll_faces(play: Play[State], faces: tuple[int, ...]) -> None:
    battle = current(play.state)
    stage, throw = combat.stage(battle), combat.throw_asked(battle)
    assert throw
    expect_faces(faces, throw.dice)
    play.change(battle=battle.with_force(stage.role, **{"reroll" if stage.reroll else "faces": faces}))
    play.tell(f"{ROLE_NAMES[stage.role]} {'re-rolls' if stage.reroll else 'rolls'} {spell_faces(faces)}.")
    _report(play, stage.role)


def hits_possible(state: State) -> tuple[int, int]:
    battle = current(state)
    role, throw = combat.stage(battle).role, combat.throw_asked(battle)
    so_far = hits_in(battle.force(role).faces, combat.combat_roll(battle, role).target)
    return so_far, so_far + (throw.dice if throw else 0)


def roll_hits(play: Play[State], hits: int) -> None:
    battle = current(play.state)
    role = combat.stage(battle).role
    play.change(battle=battle.with_force(role, hits=hits))
    _report(play, role)


def losses(before: Army, after: Army) -> str:
    """What to do with the figures on the board."""
    elites, regulars = before.elites - after.elites, before.regulars - after.regulars
    swapped = min(elites, max(0, -regulars))
    parts = [
        f"reduce {count(swapped, 'Elite')}" * bool(swapped),
        f"remove {count(elites - swapped, 'Elite')}" * (elites > swapped),
        f"remove {count(regulars, 'Regular')}" * (regulars > 0),
    ]
    return ", ".join(filter(None, parts))


def _survivors(state: State, given: Given) -> list[Choice]:
    battle = fought(state)
    if not battle or (stage := combat.stage(battle)).asks != "left":
        return []
    before, options = battle.force(stage.role).army, combat.casualty_options(battle, stage.role)
    return [Choice(f"{a.regulars}/{a.elites}", f"{a.regulars}/{a.elites}", losses(before, a)) for a in options]


@command("What is left of the army after its casualties.", answers="left")
def left(
    play: Play[State],
    units: Annotated[tuple[int, int], Parsed("regulars/elites", read_units, _survivors), "Regulars/Elites left?"],
    *,
    short: Annotated[bool, "No Regular was free to replace an Elite"] = False,
) -> None:
    battle = current(play.state)
    role = combat.stage(battle).role
    before, hits = battle.force(role).army, combat.hits_against(battle, role)
    after, options = before.reduced_to(*units), combat.casualty_options(battle, role)
    if after.elites > before.elites or after.units > before.units:
        raise Invalid(f"The army was {before.regulars}/{before.elites}, and casualties can't add to it.")
    # Each Elite that was reduced without a Regular to replace it costs one Regular more.
    unreplaced = short and any(
        after.elites == legal.elites and 0 < legal.regulars - after.regulars <= before.elites - after.elites
        for legal in options
    )
    legal = listed((f"{army.regulars}/{army.elites}" for army in options), "or")
    play.require(after in options or unreplaced, f"After {count(hits, 'hit')}, {before} can be left as {legal}.")
    play.change(battle=battle.with_force(role, left=after))
    play.tell(f"{ROLE_NAMES[role]} is left with {after}: {losses(before, after) or 'no loss'}.")


@command("Fight another round. In a siege this reduces an Elite.", answers="next")
def fight(play: Play[State]) -> None:
    battle = current(play.state)
    attacker, defender = (combat.standing(battle, role) for role in ROLES)
    if battle.kind == "siege":
        attacker = attacker.reduced_to(attacker.regulars + 1, attacker.elites - 1)
        play.tell("The besieger reduces an Elite to fight on.")
    play.change_in("battle", round=battle.round + 1, attacker=Force(attacker), defender=Force(defender))
    play.tell(f"Round {battle.round + 1}: {attacker} against {defender}.")


@command("The attacker stops.", answers="next")
def cease(play: Play[State]) -> None:
    end(play, "ceased")


@command("The defender retreats to an adjacent free region.", answers="next")
def retreat(play: Play[State]) -> None:
    play.require(current(play.state).kind != "siege", "A besieged army can't retreat.")
    side = current(play.state).side_of("defender")
    end(play, "retreated")
    play.remind("The whole army moves to an adjacent free region" + ("; Saruman stays." if side == "shadow" else "."))
    play.remind(f"A nation not At War {NOT_AT_WAR}; after this one it must leave again with its next move.")


def may_go_inside(battle: Battle) -> bool:
    stage = combat.stage(battle)
    return battle.kind == "stronghold" and (stage.asks == "next" or stage == combat.Stage("dice"))


@command("The defender retreats into its Stronghold, before a round.", answers="dice next")
def inside(
    play: Play[State],
    garrison: Annotated[Army | None, ARMY, "The garrison, if not the strongest five"] = None,
    *,
    stay: Annotated[bool, "The attacker doesn't advance, so no siege begins"] = False,
) -> None:
    battle = current(play.state)
    play.require(may_go_inside(battle), "A defender goes inside only at a Stronghold, before a round.")
    attacker, defender = (combat.standing(battle, role) for role in ROLES)
    garrison = garrison or (defender if stay else cut_to(defender, GARRISON))
    play.require(stay or garrison.units <= GARRISON, f"A besieged Stronghold holds {GARRISON} units at most.")
    play.tell("The defender goes into the Stronghold" + ("." if stay else ", and the siege begins."))
    end(play, "retreated", attacker, garrison, besieged=not stay)
    if excess := max(0, defender.units - garrison.units):
        play.remind(f"Return {count(excess, 'unit')} to reinforcements.")


@command("End the battle at any step, with what is left on the board.", answers=ANY_STEP)
def finish(
    play: Play[State],
    attacker: Annotated[Army, ARMY, "What is left of the attacker?"],
    defender: Annotated[Army, ARMY, "What is left of the defender?"],
    *,
    retreated: Annotated[bool, "The defender retreated"] = False,
) -> None:
    result: Result = "retreated" if retreated else "held" if current(play.state).kind == "siege" else "ceased"
    end(play, result, *(army.reduced_to(army.regulars, army.elites) for army in (attacker, defender)))


_SHIFT = Number(-10, 10)
_CHANGES = {"dice": "dice", "roll": "on the roll", "rerolls": "re-rolls", "reroll": "on the re-roll", "hits": "hits"}


def describe(modifier: Modifier) -> str:
    return ", ".join(f"{by:+} {what}" for part, what in _CHANGES.items() if (by := getattr(modifier, part)))


@command("Change an army's roll for this round, as a card says. It replaces any earlier change.", answers=ANY_STEP)
def modify(
    play: Play[State],
    role: Annotated[Any, Name(ROLE_NAMES), "Whose roll?"],
    *,
    dice: Annotated[int, _SHIFT, "Dice more or fewer"] = 0,
    roll: Annotated[int, _SHIFT, "Added to each die of the roll"] = 0,
    rerolls: Annotated[int, _SHIFT, "Re-rolls more or fewer"] = 0,
    reroll: Annotated[int, _SHIFT, "Added to each die of the re-roll"] = 0,
    hits: Annotated[int, _SHIFT, "Hits added or cancelled"] = 0,
) -> None:
    battle, modifier = current(play.state), Modifier(dice, roll, rerolls, reroll, hits)
    play.change(battle=combat.rescored(battle, battle.with_force(role, modifier=modifier)))
    play.tell(f"{who(battle, role)} this round: {describe(modifier) or 'no modifier'}.")
