"""A round up to its last die: cards, modifiers, the roll and the re-roll."""

from typing import Annotated, Any

from msgspec.structs import replace

from redbook.rules.bofa.battle import scoring
from redbook.rules.bofa.battle.stepper import ANY_STEP, commanded, current
from redbook.rules.bofa.content.pieces import ANY_SIDES_CARDS, CARDS, SIDES, TWO_DICE, UNIT_CARDS
from redbook.rules.bofa.state.combat import Battle, Maneuver
from redbook.rules.bofa.state.position import State
from redbook.rules.core.arguments import Choice, Faces, Given, Name, Number, OrNone
from redbook.rules.core.combat import MOST_DICE, ROLE_NAMES, ROLES, Modifier, Role, Roll, Thrown
from redbook.rules.core.commands import command
from redbook.rules.core.dice import mean, spell_faces
from redbook.rules.core.events import Rolled, Told
from redbook.rules.core.names import Names
from redbook.rules.core.objections import Invalid, Remedy
from redbook.rules.core.play import Play
from redbook.rules.core.words import count

STROKES = Names("throw", {"roll": "+1 on the roll", "reroll": "+1 on the re-roll", "none": "not used"})
Whose = Annotated[Any, Name(ROLE_NAMES), "Which army?"]
_SHIFT = Number(-10, 10)


def rescore(play: Play[State], battle: Battle) -> None:
    """Takes a change to a round. If it alters damage that was already taken, that is asked again."""
    before = current(play.state)
    for role in ROLES:
        battle = _refitted(play, battle, role, scoring.roll_of(before, role))
    changed = replace(battle, left=None)
    if before.left and (scoring.awaited(changed) or scoring.outcome(battle) != scoring.outcome(before)):
        battle = changed
        play.remind("This round's damage is worked out again.")
        for role in ROLES:
            if before.left.army(role) != battle.force(role).army:
                play.remind(f"Put the {role} back to {battle.force(role).army}.")
        if before.left.fortification != battle.fortification:
            play.remind(f"Put the fortification back to {battle.fortification}.")
    play.change(battle=battle)


def _refitted(play: Play[State], battle: Battle, role: Role, was: Roll) -> Battle:
    """Without what was entered for dice that have changed, unless its faces can be scored again."""
    roll, thrown = scoring.roll_of(battle, role), battle.force(role).thrown
    same = roll == was or (not roll.rerolls and roll == was._replace(reroll_target=roll.reroll_target))
    if thrown.hits is not None and not same:
        play.remind(f"The {role}'s hits came without their faces and can't be scored again, so count them again.")
        return battle.amended(role, thrown=roll.fitted(replace(thrown, hits=None)), recount=thrown.hits)
    if roll.fitted(thrown) != thrown:
        play.remind(f"The {role} has another number of dice now, so enter them again.")
    return battle.amended(role, thrown=roll.fitted(thrown))


def usual_black(battle: Battle, role: Role, card: str) -> int:
    """One for each unit that could be of the card's type. Great Bats are in no army."""
    army, side = battle.force(role).army, battle.side_of(role)
    if card in ANY_SIDES_CARDS or card == "great-bats":
        return 0
    return min(scoring.roll_of(battle, role).dice, army.two_dice if card == TWO_DICE[side] else army.ordinary)


def known_black(state: State, role: Role, card: str) -> int | None:
    """As last entered for that card, as far as the army's dice go."""
    black = state.printed.black.get(card)
    return None if black is None else min(black, scoring.roll_of(current(state), role).dice)


def against_vampire(battle: Battle) -> str | None:
    card = battle.force(battle.role_of("shadow")).card
    if card in UNIT_CARDS["shadow"] and card != "great-bats":
        return f"Vampire-like is the Great Bats' maneuver, and the Shadow's one card this round is {CARDS[card]}."
    return None


def hand(state: State, given: Given) -> list[Choice]:
    """Each card keeps its digit from round to round."""
    if not (battle := state.fighting) or "role" not in given:
        return []
    out = battle.force(given["role"]).out
    regroup = "unit cards return; allows a retreat" if given["role"] == "defender" else "unit cards return"
    notes = {"regroup": regroup, "event": "enter its effect as a modifier"}
    cards = ANY_SIDES_CARDS | UNIT_CARDS[battle.side_of(given["role"])]
    return [
        Choice(name, label, "out until Regroup" if name in out else notes.get(name, ""), str(key))
        for key, (name, label) in enumerate(cards.items(), 1)
    ]


def black_counts(state: State, given: Given) -> list[Choice]:
    if not (battle := state.fighting) or "role" not in given or not given.get("name"):
        return []
    usual, most = usual_black(battle, given["role"], given["name"]), scoring.roll_of(battle, given["role"]).dice
    notes = {usual: "one for each unit that may be of this type"}
    return [Choice(str(n), f"{n} black, {most - n} white", notes.get(n, ""), str(n)) for n in range(most + 1)]


@command("The card that an army reveals this round: a unit card, an Event or Regroup.", answers=ANY_STEP)
def card(
    play: Play[State],
    role: Whose,
    name: Annotated[str | None, OrNone(Name(CARDS, hand)), "Which card?"],
    *,
    black: Annotated[int | None, Number(0, MOST_DICE, black_counts), "How many of its dice are black?"] = None,
    late: Annotated[bool, "It belongs to the round that is over"] = False,
) -> None:
    battle = commanded(play, role)
    if not name:
        play.tell(f"{battle.who(role)} has no card entered.")
        rescore(play, battle.amended(role, card=None, black=0, maneuver=None))
        return
    force, side, dice = battle.force(role), battle.side_of(role), scoring.roll_of(battle, role).dice
    if name not in ANY_SIDES_CARDS | UNIT_CARDS[side]:
        raise Invalid(f"{CARDS[name]} is no card of the {SIDES[side]}.")
    if black and name in ANY_SIDES_CARDS:
        raise Invalid("Only a unit card brings black dice.")
    if black and black > dice:
        raise Invalid(f"Black dice replace white ones, and this army rolls {dice}.")
    if black is not None and name not in ANY_SIDES_CARDS and black != known_black(play.state, role, name):
        play.change_in("printed", black=play.state.printed.black | {name: black})
    black = usual_black(battle, role, name) if black is None else black
    play.require(late or not battle.left, f"Round {battle.round} is over.", Remedy("Next round first", "fight"))
    play.require(name not in force.out, f"The {CARDS[name]} card is out until its owner plays Regroup.")
    play.require(name != TWO_DICE[side] or force.army.two_dice, f"This army has no {CARDS[name]}.")
    maneuver = force.maneuver if name == force.card else None
    colours = f": {black} black, {dice - black} white" if black else ""
    play.tell(f"{battle.who(role)} plays {'an Event' if name == 'event' else CARDS[name]}{colours}.")
    if name == "regroup" and force.out:
        play.tell(f"Back in hand: {CARDS.listed(force.out)}.")
    if force.thrown.faces and 0 < black < dice:
        play.remind(f"Of the faces entered, {spell_faces(force.thrown.faces[:black])} are taken to be black.")
    rescore(play, battle.amended(role, card=name, black=black, maneuver=maneuver))
    if side == "shadow" and "vampire" in battle.used and (clash := against_vampire(current(play.state))):
        play.warn(clash)


@command("Change an army's roll for this round, as a card says. It replaces any earlier change.", answers=ANY_STEP)
def modify(
    play: Play[State],
    role: Whose,
    *,
    dice: Annotated[int, _SHIFT, "More dice, or fewer"] = 0,
    roll: Annotated[int, _SHIFT, "On each die of the roll"] = 0,
    rerolls: Annotated[int, _SHIFT, "More re-rolls, or fewer"] = 0,
    reroll: Annotated[int, _SHIFT, "On each die of the re-roll"] = 0,
    hits: Annotated[int, _SHIFT, "More hits scored, or fewer"] = 0,
) -> None:
    battle = current(play.state).amended(role, modifier=Modifier(dice, roll, rerolls, reroll, hits))
    play.tell(f"{battle.who(role)} this round: {str(battle.force(role).modifier) or 'no modifier'}.")
    rescore(play, battle)


@command("Where Thorin's Mighty Strokes adds its +1, from this round on.", answers="dice")
def strokes(play: Play[State], throw: Annotated[Any, Name(STROKES), "Mighty Strokes"]) -> None:
    battle = current(play.state)
    if "thorin" not in battle.characters:
        raise Invalid("Mighty Strokes needs Thorin in the battle. `set battle.characters` puts him there.")
    unrolled = battle.force(battle.role_of("free")).thrown == Thrown()
    play.require(unrolled, "Mighty Strokes is placed before the Free Peoples roll.")
    play.tell(f"Mighty Strokes: {STROKES[throw]}.")
    rescore(play, replace(battle, strokes=throw))


def _record(play: Play[State], role: Role, thrown: Thrown) -> None:
    battle = current(play.state).amended(role, thrown=thrown)
    play.change(battle=battle)
    roll = scoring.roll_of(battle, role)
    if roll.awaited(thrown):
        return
    text = f"{battle.who(role)} scores {count(scoring.scored(battle, role), 'hit')}."
    expected, faces = mean(roll.chances(Thrown())), thrown.faces + thrown.reroll
    rolled = Rolled(text, battle.side_of(role), "combat hits", roll.hits(thrown), expected, faces)
    # Dice that are counted a second time are in the side's luck already.
    play.record(rolled if battle.force(role).recount is None else Told(text))
    play.change(battle=battle.amended(role, recount=None))
    if scoring.black_hit(battle, role):
        play.remind(f"A black die hit, so the {role} may trigger its maneuver.")


def _asked(state: State) -> tuple[Battle, Role, Thrown]:
    battle = current(state)
    awaited = scoring.awaited(battle)
    assert awaited
    return battle, awaited.role, battle.force(awaited.role).thrown


@command("The faces of the roll that is asked for, black dice first.", answers="dice")
def dice(play: Play[State], faces: Faces) -> None:
    battle, role, thrown = _asked(play.state)
    play.tell(f"{role.title()} {'re-rolls' if thrown.faces else 'rolls'} {spell_faces(faces)}.")
    _record(play, role, scoring.roll_of(battle, role).with_faces(thrown, faces))


def _totals(state: State, given: Given) -> list[Choice]:
    if not state.fighting or not scoring.awaited(state.fighting):
        return []
    battle, role, thrown = _asked(state)
    totals = scoring.roll_of(battle, role).possible(thrown)
    return [
        Choice(str(total), f"{more} more, {total} in all" if totals[0] else str(total), key=str(more))
        for more, total in enumerate(totals)
    ]


@command("The hits of roll and re-roll together.", answers="dice")
def hits(play: Play[State], total: Annotated[int, Number(0, 20, _totals), "How many, with any re-rolls?"]) -> None:
    battle, role, thrown = _asked(play.state)
    totals = scoring.roll_of(battle, role).possible(thrown)
    if total not in totals:
        raise Invalid(f"These dice can come to {totals[0]} to {totals[-1]} hits, not {total}.")
    _record(play, role, replace(thrown, hits=total))


def may_trigger(battle: Battle, role: Role) -> bool:
    return battle.force(role).maneuver is None and scoring.black_hit(battle, role) is not False


@command("Trigger a unit card's ability after a black die hit. Give what it does to the damage.", answers=ANY_STEP)
def maneuver(
    play: Play[State],
    role: Whose,
    *,
    hits: Annotated[int, _SHIFT, "More hits scored, or fewer"] = 0,
    cancels: Annotated[int, Number(0, 10), "Enemy hits cancelled"] = 0,
) -> None:
    battle = commanded(play, role)
    force, effect = battle.force(role), Maneuver(hits, cancels)
    play.require(force.maneuver is None, "A maneuver is triggered once a round, however many black dice hit.")
    # Where no card was entered, the table knows which dice were black and the app doesn't.
    earned = scoring.black_hit(battle, role) is not False if force.card else scoring.rolled(battle, role)
    play.require(earned, "A maneuver needs a hit on a black die.")
    if force.card and force.card not in ANY_SIDES_CARDS:
        play.change_in("printed", maneuvers=play.state.printed.maneuvers | {force.card: effect})
    name = f"the {CARDS[force.card]}" if force.card else "its"
    does = f": {effect}" if str(effect) else ""
    play.tell(f"{battle.who(role)} triggers {name} maneuver{does}.")
    rescore(play, battle.amended(role, maneuver=effect))
