"""Stepping through a battle's rounds."""

from typing import Annotated

from msgspec.structs import replace

from redbook.rules.core.arguments import Choice, Given, Name
from redbook.rules.core.combat import ROLE_NAMES, ROLES, Role
from redbook.rules.core.commands import command
from redbook.rules.core.objections import Invalid
from redbook.rules.core.play import Play
from redbook.rules.core.words import count
from redbook.rules.wotr.armies import losses
from redbook.rules.wotr.battle import aftermath, on_map, recall, sieges
from redbook.rules.wotr.battle.round_replay import next_round, progress, standing
from redbook.rules.wotr.content.characters import CHARACTERS
from redbook.rules.wotr.content.combat_cards import CARDS
from redbook.rules.wotr.content.nations import NATIONS, SIDES
from redbook.rules.wotr.fellowship import character_moves
from redbook.rules.wotr.state.armies import Army
from redbook.rules.wotr.state.combat import PEOPLE, Battle, Result, destruction, other
from redbook.rules.wotr.state.position import LastRound, State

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


def end(play: Play[State], result: Result, *armies: Army, inside: bool = False, final: bool = False) -> None:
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
    on_map.follow_battle(play)
    _bury(play, battle)
    if not play.state.board.followed:
        recall.note_battle(play, battle)
        sieges.remember(play, inside)
    fallen = tuple(name for name in before.in_play if name in play.state.eliminated)
    play.change(last_round=None if final else LastRound(before.sieges, fallen, before.survivors))
    if play.state.engaged:
        aftermath.conclude(play, battle, inside)


def cancel(play: Play[State]) -> None:
    end(play, "ceased", final=True)


def _costs_an_elite(battle: Battle) -> bool:
    return battle.kind == "siege" and not battle.free_round


def resume(play: Play[State]) -> None:
    if not (battle := fought(play.state)):
        play.pop()
        return
    if progress(battle).asks != "next":
        return
    attacker, defender = (standing(battle, role) for role in ROLES)
    if (_costs_an_elite(battle) and not attacker.elites) or destruction(attacker, defender):
        end(play, "held")


def _elite_givers(state: State, given: Given) -> list[Choice]:
    return [Choice(nation, NATIONS[nation]) for nation in on_map.elite_givers(state)] if state.engaged else []


@command("Fight another round. In a siege this reduces an Elite.", answers="next")
def fight(
    play: Play[State],
    *,
    short: Annotated[bool, "No Regular is free to replace the Elite, so it is lost"] = False,
    nation: Annotated[str | None, Name(NATIONS, _elite_givers), "Whose Elite, in an army on the map"] = None,
) -> None:
    battle = current(play.state)
    play.require(not progress(battle).withdrawn, "Scouts takes the army away before any dice.")
    givers = on_map.elite_givers(play.state) if play.state.engaged and _costs_an_elite(battle) else []
    if nation and nation not in givers:
        raise Invalid(f"No besieging army on the map has an Elite of {NATIONS[nation]} to reduce here.")
    if giver := nation or next(iter(givers), None):
        short = short or not losses.spare_regulars(play.state.board, giver)
    if short and (not _costs_an_elite(battle) or standing(battle, "attacker").units == 1):
        raise Invalid("Only a besieger with another unit can give up an Elite to fight on.")
    if _costs_an_elite(battle):
        whose = f" of {NATIONS[giver]}" if giver and len(givers) > 1 else ""
        play.tell(f"The besieger {'loses' if short else 'reduces'} an Elite{whose} to fight on.")
    _bury(play, battle)
    play.change(battle=next_round(battle, short))
    if play.state.engaged:
        on_map.begin_round(play, giver, short)
    battle = current(play.state)
    play.tell(f"Round {battle.round}: {battle.attacker.army} against {battle.defender.army}.")


@command("The attacker stops.", answers="next")
def cease(play: Play[State]) -> None:
    play.require(not current(play.state).terms.landing, "An army that has come by sea can't cease its attack.")
    end(play, "ceased")
