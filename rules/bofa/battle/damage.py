"""A round's damage: what adds to it, what prevents it, and the casualties that it costs."""

from typing import Annotated

from msgspec.structs import replace

from redbook.rules.bofa.battle import scoring
from redbook.rules.bofa.battle.rounds import Whose, against_vampire
from redbook.rules.bofa.battle.stepper import commanded, current
from redbook.rules.bofa.state.armies import Army, Losses, removals, unit_name
from redbook.rules.bofa.state.combat import Battle, Use
from redbook.rules.bofa.state.position import State
from redbook.rules.bofa.turn import printed
from redbook.rules.bofa.turn.characters import relocate
from redbook.rules.core.arguments import Choice, Given, Name
from redbook.rules.core.combat import ROLES, Role
from redbook.rules.core.commands import command
from redbook.rules.core.names import Names
from redbook.rules.core.objections import Invalid
from redbook.rules.core.play import Play
from redbook.rules.core.words import sentence

_TOKENS: dict[Use, tuple[str, str]] = {
    "vampire": ("bats", "Great Bat"),
    "bilbo": ("ring", "Ring token"),
    "bodyguard": ("bodyguard", "Bodyguard token"),
}
_UNITS = Names(
    "kind of unit",
    ["ordinary", "two-dice"],
    aliases=dict.fromkeys(("great-orcs", "dwarf-veterans", "veterans"), "two-dice"),
)


def objection(state: State, use: Use) -> str | None:
    """The rule that bars it now, if any."""
    battle, (token, name) = current(state), _TOKENS[use]
    shadow, free = battle.role_of("shadow"), battle.role_of("free")
    needs = {
        "vampire": [(scoring.scored(battle, shadow), "Vampire-like needs the Shadow to have dealt damage this round.")],
        "bilbo": [
            ("bilbo" in battle.characters, "Bilbo is not in this battle."),
            (scoring.incoming(battle, free), "The Free Peoples have no new damage to prevent."),
        ],
        "bodyguard": [
            ("bolg" in battle.characters, "Bolg is not in this battle."),
            (scoring.incoming(battle, shadow), "The Shadow has no new damage to prevent."),
        ],
    }[use]
    needs.append((getattr(state.tokens, token) != 0, f"No {name} is left."))
    once = f"One {name} has been spent this round already." if use in battle.used else None
    return once or next((rule for holds, rule in needs if not holds), None)


def _spend(play: Play[State], use: Use, tokens: int | None = None) -> str:
    battle, (token, name) = current(play.state), _TOKENS[use]
    if use in battle.used:
        raise Invalid(f"{objection(play.state, use)} For a further change, modify the hits.")
    printed.enter(play, {token: tokens})
    rule = objection(play.state, use)
    play.require(not rule, rule or "")
    play.change_in("battle", used=(*battle.used, use))
    if (had := getattr(play.state.tokens, token)) is None:
        return f"Spend a {name}."
    play.change_in("tokens", **{token: max(0, had - 1)})
    return f"Spend a {name}: {max(0, had - 1)} left."


@command("Vampire-like: a Great Bat in the defender's territory adds 1 to the Shadow's damage.", answers="damage")
def vampire(play: Play[State]) -> None:
    play.tell(f"Vampire-like adds 1 damage. {_spend(play, 'vampire')}")
    play.remind("It comes from the defender's territory.")
    if clash := against_vampire(current(play.state)):
        play.warn(clash)


@command("Bilbo leaves the board and spends a Ring token to prevent 2 damage.", answers="damage")
def bilbo(play: Play[State], *, tokens: printed.RingTokens = None) -> None:
    play.tell(f"Bilbo's ring prevents up to {scoring.RING_CANCELS} damage. {_spend(play, 'bilbo', tokens)}")
    play.remind("Take Bilbo off the board.")
    if "bilbo" in play.state.in_play + current(play.state).characters:
        relocate(play, "bilbo", None)


@command("Bolg spends a Bodyguard token to prevent all of this round's damage.", answers="damage")
def bodyguard(play: Play[State], *, tokens: printed.BodyguardTokens = None) -> None:
    play.tell(f"Bolg's Bodyguard prevents all the damage. {_spend(play, 'bodyguard', tokens)}")


def _losing(battle: Battle, role: Role, two_dice: bool) -> Battle | None:
    """The battle with one more such casualty, if the army has one to give."""
    force, one = battle.force(role), Losses(int(not two_dice), int(two_dice))
    army = battle.left.army(role) if battle.left else force.army.without(force.chosen)
    if not (army.two_dice if two_dice else army.ordinary):
        return None
    if battle.left:
        return replace(battle, left=replace(battle.left, **{role: army.without(one)}))
    chosen = Losses(force.chosen.ordinary + one.ordinary, force.chosen.two_dice + one.two_dice)
    return battle.amended(role, chosen=chosen)


def _left(battle: Battle, role: Role) -> Army:
    return (battle.left or scoring.outcome(battle)).army(role)


def _casualties(state: State, given: Given) -> list[Choice]:
    if not (battle := state.fighting) or not (role := given.get("role")):
        return []
    return [
        Choice(kind, sentence(unit_name(battle.side_of(role), kind == "two-dice")), f"leaves {_left(after, role)}")
        for kind in _UNITS
        if (after := _losing(battle, role, kind == "two-dice"))
    ]


@command("Choose one casualty, forced or voluntary. It cancels 2 damage.", answers="damage next")
def lose(play: Play[State], role: Whose, unit: Annotated[str, Name(_UNITS, _casualties), "Which unit?"]) -> None:
    battle = commanded(play, role)
    two_dice = unit == "two-dice"
    name = unit_name(battle.side_of(role), two_dice)
    if not (after := _losing(battle, role, two_dice)):
        raise Invalid(f"The {role} has no {name} left to lose.")
    play.change(battle=after)
    play.tell(f"{role.title()} {'removes' if battle.left else 'will remove'} 1 {name}, leaving {_left(after, role)}.")


@command("Apply the damage, to the fortification first, and remove the casualties.", answers="damage")
def take(play: Play[State]) -> None:
    battle = current(play.state)
    left = scoring.outcome(battle)
    play.change_in("battle", left=left)
    worn = battle.fortification - left.fortification
    if worn:
        stands = f"stands at {left.fortification}" if left.fortification else "falls"
        play.tell(f"The fortification takes {worn} and {stands}.")
    for role in ROLES:
        damage = scoring.incoming(battle, role) - (worn if role == "defender" else 0)
        removed = removals(battle.force(role).army, left.army(role), battle.side_of(role))
        if damage or removed:
            remove = f"remove {removed}, " if removed else ""
            play.tell(f"{role.title()} takes {damage}: {remove}now {left.army(role)}.")
    if left == battle.standing:
        play.tell("No damage gets through.")
