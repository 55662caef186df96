"""Stepping through a battle's rounds."""

from typing import Annotated

from msgspec.structs import replace

from redbook.rules.core.arguments import Choice, Given, Parsed
from redbook.rules.core.combat import ROLE_NAMES, ROLES, Role
from redbook.rules.core.commands import command
from redbook.rules.core.objections import Invalid
from redbook.rules.core.play import Play
from redbook.rules.core.words import count, listed
from redbook.rules.wotr.battle import sieges
from redbook.rules.wotr.battle.round_replay import casualty_options, next_round, progress, standing, units
from redbook.rules.wotr.content.characters import CHARACTERS
from redbook.rules.wotr.content.combat_cards import CARDS
from redbook.rules.wotr.content.nations import SIDES
from redbook.rules.wotr.fellowship import character_moves
from redbook.rules.wotr.state.armies import ARMY, GARRISON, Army, cut_to, read_units
from redbook.rules.wotr.state.combat import PEOPLE, Battle, Casualties, Result, destruction, other
from redbook.rules.wotr.state.position import LastRound, State
from redbook.rules.wotr.turn.politics import NOT_AT_WAR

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


def card_title(battle: Battle, role: Role) -> str:
    played = battle.force(role).card
    return CARDS[played.name] if played else ""


def card_news(battle: Battle, role: Role) -> list[str]:
    """What the army's card has come to so far, beyond the dice that it changed."""
    now, title = progress(battle), card_title(battle, role)
    own, enemy = now.scene[role], now.scene[other(role)]
    if not title:
        return []
    if own.void:
        return [f"{title} is cancelled." if own.void == "cancelled" else f"{title} lacks what it needs now."]
    news = [f"{title} silences {PEOPLE[enemy.silenced]}."] if enemy.silenced else []
    news += [f"{title}: {PEOPLE[own.felled]} falls."] if own.felled else []
    if enemy.ones:
        news.append(f"{title}: {count(enemy.ones, 'hit')} on the Shadow.")
    if own.added:
        news.append(f"{title} {'adds' if own.added > 0 else 'cancels'} {count(abs(own.added), 'hit')}.")
    return news


def rescore(play: Play[State], battle: Battle) -> None:
    """Takes the changed battle, and tells whatever its cards have newly done."""
    before = current(play.state)
    play.change(battle=battle)
    for role in ROLES:
        for line in card_news(battle, role):
            if line not in card_news(before, role):
                play.tell(line)


def _bury(play: Play[State], battle: Battle) -> None:
    """A death reaches the game only as its round closes, since a late card can still undo it."""
    fighters = [progress(battle).scene[role] for role in ROLES]
    fallen = {name for fighter in fighters for name in fighter.fallen if name not in fighter.army.characters}
    for name in CHARACTERS.ordered(fallen):
        if play.state.calculator:
            play.tell(f"{CHARACTERS[name]} is eliminated.")
        elif name not in play.state.eliminated:
            character_moves.fall(play, name)


def end(play: Play[State], result: Result, *armies: Army, besieged: bool = False, final: bool = False) -> None:
    """A `final` end is the table's own word on what is left, which no late card changes."""
    battle, before = current(play.state), play.state
    attacker, defender = armies or [standing(battle, role) for role in ROLES]
    result = destruction(attacker, defender) or result
    battle = battle.with_force("attacker", left=attacker).with_force("defender", left=defender)
    battle = replace(battle, result=result, just_ended=True)
    play.change(battle=battle)
    play.tell(f"{RESULTS[result]}: {attacker} against {defender}.")
    for role, army in zip(ROLES, (attacker, defender), strict=True):
        if not army.units and battle.force(role).army.leadership:
            play.remind(f"The {role}'s Leaders and Characters fall with its last unit.")
    _bury(play, battle)
    sieges.remember(play, besieged)
    fallen = tuple(name for name in before.in_play if name in play.state.eliminated)
    play.change(last_round=None if final else LastRound(before.sieges, fallen))


def cancel(play: Play[State]) -> None:
    end(play, "ceased", final=True)


def resume(play: Play[State]) -> None:
    if not (battle := fought(play.state)):
        play.pop()
        return
    if progress(battle).asks != "next":
        return
    attacker, defender = (standing(battle, role) for role in ROLES)
    if (battle.kind == "siege" and not attacker.elites) or destruction(attacker, defender):
        end(play, "held")


def losses(before: Army, after: Army) -> str:
    """What to do with the figures on the board."""
    elites, regulars = before.elites - after.elites, before.regulars - after.regulars
    swapped = min(elites, max(0, -regulars))
    parts = [("reduce", swapped, "Elite"), ("remove", elites - swapped, "Elite"), ("remove", regulars, "Regular")]
    return ", ".join(f"{verb} {count(number, unit)}" for verb, number, unit in parts if number > 0)


def _unreplaced(before: Army, options: list[Army]) -> list[Army]:
    """Each Elite that is reduced without a Regular to replace it costs one Regular more."""
    return [
        before.reduced_to(legal.regulars - lacking, legal.elites)
        for legal in options
        for lacking in range(1, min(legal.regulars, before.elites - legal.elites) + 1)
    ]


def _survivors(state: State, given: Given) -> list[Choice]:
    battle = fought(state)
    if not battle or (now := progress(battle)).asks != "left":
        return []
    before, options = standing(battle, now.role), casualty_options(now.halt)
    options = _unreplaced(before, options) if given.get("short") else options
    return [Choice(f"{a.regulars}/{a.elites}", f"{a.regulars}/{a.elites}", losses(before, a)) for a in options]


@command("What is left of the army after its casualties.", answers="left")
def left(
    play: Play[State],
    survivors: Annotated[tuple[int, int], Parsed("regulars/elites", read_units, _survivors), "Regulars/Elites left?"],
    *,
    short: Annotated[bool, "No Regular was free to replace an Elite"] = False,
) -> None:
    battle = current(play.state)
    now = progress(battle)
    role, before, hits = now.role, standing(battle, now.role), now.wounds
    after, options = before.reduced_to(*survivors), casualty_options(now.halt)
    if after.elites > before.elites or after.units > before.units:
        raise Invalid(f"The army was {before.regulars}/{before.elites}, and casualties can't add to it.")
    unreplaced = short and after in _unreplaced(before, options)
    legal = listed((f"{army.regulars}/{army.elites}" for army in options), "or")
    play.require(after in options or unreplaced, f"After {count(hits, 'hit')}, {before} can be left as {legal}.")
    kept = [each for each in battle.force(role).casualties if each.had != units(before)]
    play.tell(f"{ROLE_NAMES[role]} is left with {after}: {losses(before, after) or 'no loss'}.")
    rescore(play, battle.with_force(role, casualties=(*kept, Casualties(units(before), hits, units(after)))))


@command("Fight another round. In a siege this reduces an Elite.", answers="next")
def fight(
    play: Play[State], *, short: Annotated[bool, "No Regular is free to replace the Elite, so it is lost"] = False
) -> None:
    battle = current(play.state)
    play.require(not progress(battle).withdrawn, "Scouts takes the army away before any dice.")
    if short and (battle.kind != "siege" or standing(battle, "attacker").units == 1):
        raise Invalid("Only a besieger with another unit can give up an Elite to fight on.")
    if battle.kind == "siege":
        play.tell(f"The besieger {'loses' if short else 'reduces'} an Elite to fight on.")
    _bury(play, battle)
    play.change(battle=(battle := next_round(battle, short)))
    play.tell(f"Round {battle.round}: {battle.attacker.army} against {battle.defender.army}.")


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


def _still_with(typed: Army, before: Army) -> Army:
    """An army typed as figures alone keeps its Characters."""
    army = typed if typed.joiners else replace(typed, characters=before.characters, isengard=before.isengard)
    return army.reduced_to(army.regulars, army.elites)


def may_go_inside(battle: Battle) -> bool:
    return battle.kind == "stronghold" and (progress(battle).asks == "next" or progress(battle).untouched)


@command("The defender retreats into its Stronghold, before a round.", answers="dice next")
def inside(
    play: Play[State],
    garrison: Annotated[Army | None, ARMY, "The garrison, if not the strongest five"] = None,
    *,
    stay: Annotated[bool, "The attacker doesn't advance, so no siege begins"] = False,
) -> None:
    battle = current(play.state)
    play.require(may_go_inside(battle), "A defender goes inside only at a Stronghold, before a round.")
    attacker, defender = (standing(battle, role) for role in ROLES)
    garrison = _still_with(garrison, defender) if garrison else defender if stay else cut_to(defender, GARRISON)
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
    battle = current(play.state)
    result: Result = "retreated" if retreated else "held" if battle.kind == "siege" else "ceased"
    typed = zip((attacker, defender), ROLES, strict=True)
    end(play, result, *(_still_with(army, standing(battle, role)) for army, role in typed), final=True)
