"""The menus that begin a battle, and those of its cards and modifiers."""

from msgspec.structs import asdict

from redbook.rules.bofa.battle import rounds, scoring
from redbook.rules.bofa.battle.stepper import usual_attacker
from redbook.rules.bofa.content.pieces import ENEMY, FORTIFIED, place
from redbook.rules.bofa.state.combat import Battle
from redbook.rules.bofa.state.position import State
from redbook.rules.bofa.turn import settlements
from redbook.rules.core.combat import ROLES, Role
from redbook.rules.core.deeds import Deed, Intent, Menu, opens, steps
from redbook.rules.core.objections import Invalid
from redbook.rules.core.parsing import FORM, spell
from redbook.rules.core.seats import Sight


def battles(sight: Sight[State]) -> Menu:
    state, last = sight.state, sight.state.battle
    if state.fighting:
        return Menu("Battle", _in_battle(state.fighting))
    deeds = [Deed(f"battle {FORM}", "In the open")]
    deeds += [Deed(opens(attack, name), place(name), settlements.left_at(state, name)) for name in state.places]
    if last and not last.at and (left := last.standing).attacker.units and left.defender.units:
        line = spell("battle", left.attacker, left.defender, side=last.side, fortification=left.fortification or None)
        deeds.append(
            Deed(" ".join([line, *_circumstances(state, last), FORM]), "The last battle again", "as it was left")
        )
    return Menu("Where is the battle?", deeds)


def _circumstances(state: State, last: Battle) -> list[str]:
    ground = [word for word, holds in (("ford", last.ford), ("uphill", last.uphill)) if holds]
    return ground + [name for name in last.characters if name in state.in_play]


def attack(sight: Sight[State], name: str) -> Intent:
    state, form = sight.state, opens(_attack_form, name)
    unknown = name in FORTIFIED and state.fortification(name) is None and not state.fighting
    return steps(f"learn {name}=?", form) if unknown else form


def _attack_form(sight: Sight[State], name: str) -> Intent:
    """Filled in with what the last battle at the settlement left."""
    state = sight.state
    side, here, last = usual_attacker(state, name), state.places[name], state.battle
    armies = (here.army(side) or "", here.army(ENEMY[side]) or "")
    walls = state.fortification(name) if here.fortified else None
    same = _circumstances(state, last) if last and (last.at, last.side) == (name, side) else []
    return " ".join([spell("battle", *armies, side=side, fortification=walls, at=name), *same, FORM])


def _in_battle(battle: Battle) -> list[Deed]:
    left = battle.standing
    deeds = [
        Deed(opens(modifier, "attacker"), "Modify the attacker's roll", "for an Event or a maneuver"),
        Deed(opens(modifier, "defender"), "Modify the defender's roll"),
        Deed(f"finish {left.attacker} {left.defender} {FORM}", "Finish now, with what is left on the board"),
        *(Deed(f"set battle.{role}", f"Correct the {role}", str(left.army(role))) for role in ROLES),
        Deed("set battle.fortification", "Correct the fortification", str(left.fortification)),
        Deed("set battle.characters", "Correct who is there", "Bilbo, Bolg, Thorin"),
        Deed(f"maneuver {FORM}", "Trigger a maneuver", "after a hit on a black die"),
    ]
    if scoring.asks(battle) == "dice" and "thorin" in battle.characters:
        deeds.append(Deed("strokes", "Mighty Strokes", seat="free"))
    return deeds


def _fought(sight: Sight[State]) -> Battle:
    if not sight.state.fighting:
        raise Invalid("No battle is being fought.")
    return sight.state.fighting


def modifier(sight: Sight[State], role: Role) -> Intent:
    """The form as it was last filled in, since a modifier replaces the one before."""
    given = {part: f"{by:+}" for part, by in asdict(_fought(sight).force(role).modifier).items() if by}
    return f"{spell('modify', role, **given)} {FORM}"


def card(sight: Sight[State], role: Role) -> Menu | Intent:
    battle, cards = _fought(sight), opens(_hand, role)
    if not battle.left:
        return cards
    # The next round's card, most likely, from someone who hasn't said that the fight goes on.
    ways = [
        Deed(steps("fight", opens(card, role)), "Fight on, and play a card", seat=battle.side),
        Deed(cards, f"Enter or correct the card of round {battle.round}"),
    ]
    return Menu(f"Round {battle.round} is over", ways)


def _playing(battle: Battle, role: Role, name: str) -> str:
    """The command for the round on the table, even if its damage has been taken."""
    return f"card {role} {name} late" if battle.left else f"card {role} {name}"


def _hand(sight: Sight[State], role: Role) -> Menu:
    battle = _fought(sight)
    force = battle.force(role)
    intents: dict[str, Intent] = {
        "regroup": _playing(battle, role, "regroup"),
        "event": steps(_playing(battle, role, "event"), opens(modifier, role)),
    }
    deeds = [
        Deed(
            intents.get(c.word, opens(_black, role, c.word)),
            c.label,
            c.note,
            c.key,
            c.note if c.word in force.out else "",
        )
        for c in rounds.hand(sight.state, {"role": role})
    ]
    if force.card:
        deeds.append(Deed(f"card {role} none", "No card", "takes back the entry", "0"))
    return Menu(f"{battle.who(role)} reveals", deeds)


def _black(sight: Sight[State], role: Role, name: str) -> Menu:
    battle = _fought(sight)
    counts, line = rounds.black_counts(sight.state, {"role": role, "name": name}), _playing(battle, role, name)
    deeds = [Deed(f"{line} black={count.word}", count.label, count.note, count.key) for count in counts]
    return Menu("How many dice are black?", deeds, at=rounds.usual_black(battle, role, name))
