"""The menus that begin a battle, and those of its cards and modifiers."""

from collections.abc import Callable
from typing import NamedTuple

from msgspec.structs import asdict

from redbook.rules.bofa.battle import rounds, scoring
from redbook.rules.bofa.battle.stepper import usual_attacker
from redbook.rules.bofa.content.pieces import ANY_SIDES_CARDS, ENEMY, FORTIFIED, SETTLEMENTS, SIDES, Side, place
from redbook.rules.bofa.state.armies import Army
from redbook.rules.bofa.state.combat import Battle
from redbook.rules.bofa.state.position import ARMIES_KEPT, State
from redbook.rules.bofa.turn import settlements
from redbook.rules.core.combat import ROLES, Role
from redbook.rules.core.deeds import NOTHING, Deed, Intent, Menu, only_if, opens, steps
from redbook.rules.core.objections import Invalid
from redbook.rules.core.parsing import FORM, spell
from redbook.rules.core.seats import Sight


class Met(NamedTuple):
    """Who attacks, and the armies that were picked from earlier battles."""

    side: Side
    attacker: Army | None = None
    defender: Army | None = None


def battles(sight: Sight[State]) -> Menu:
    state, last = sight.state, sight.state.battle
    if state.fighting:
        return Menu("Battle", _in_battle(state.fighting))
    again = Deed(NOTHING, "The last battle again", "as it was left", "9", "None in the open was left unfinished.")
    if last and not last.at and (left := last.standing).attacker.units and left.defender.units:
        line = spell("battle", left.attacker, left.defender, side=last.side, fortification=left.fortification or None)
        again = again._replace(intent=" ".join([line, *_circumstances(state, last), FORM]), why_not="")
    earlier = Deed(opens(_attackers), "Armies of earlier battles", "as they were left", "0")
    earlier = only_if(any(_survivors(state, side) for side in ENEMY), earlier, "No battle has left one.")
    where = _where(sight, None)
    return where._replace(deeds=[*where.deeds, again, earlier])


def _where(sight: Sight[State], met: Met | None) -> Menu:
    state = sight.state
    line = spell("battle", met.attacker or "", met.defender or "", side=met.side) if met else "battle"
    keys = {name: str(digit) for digit, name in enumerate(SETTLEMENTS, 2)}
    deeds = [
        Deed(opens(attack, name, met), place(name), settlements.left_at(state, name), keys.get(name, ""))
        for name in state.places
    ]
    return Menu("Where is the battle?", [Deed(f"{line} {FORM}", "In the open", key="1"), *deeds])


def _survivors(state: State, side: Side) -> dict[int, Army]:
    """By their digits."""
    first = 1 if side == "shadow" else 1 + ARMIES_KEPT
    return {digit: army for digit, army in enumerate(state.survivors.get(side, ()), first) if army.units}


def _armies(state: State, side: Side, then: Callable[[Army | None], Intent]) -> list[Deed]:
    deeds = [
        Deed(then(army), f"{SIDES[side]} army {digit}", str(army), str(digit))
        for digit, army in _survivors(state, side).items()
    ]
    return [*deeds, Deed(then(None), f"Another {SIDES[side]} army", key=side[0])]


def _attackers(sight: Sight[State]) -> Menu:
    def of(side: Side) -> list[Deed]:
        return _armies(sight.state, side, lambda army: opens(_defenders, Met(side, army)))

    return Menu("Which army attacks?", of("shadow") + of("free"))


def _defenders(sight: Sight[State], met: Met) -> Menu | Intent:
    deeds = _armies(sight.state, ENEMY[met.side], lambda army: opens(_where, met._replace(defender=army)))
    return Menu("Which army defends?", deeds) if len(deeds) > 1 else deeds[0].intent


def _circumstances(state: State, last: Battle) -> list[str]:
    ground = [word for word, holds in (("ford", last.ford), ("uphill", last.uphill)) if holds]
    return ground + [name for name in last.characters if name in state.in_play]


def attack(sight: Sight[State], name: str, met: Met | None = None) -> Intent:
    state, form = sight.state, opens(_attack_form, name, met)
    unknown = name in FORTIFIED and state.fortification(name) is None and not state.fighting
    return steps(f"learn {name}=?", form) if unknown else form


def _attack_form(sight: Sight[State], name: str, met: Met | None) -> Intent:
    """Filled in with what the last battle at the settlement left."""
    state = sight.state
    side, attacker, defender = met or Met(usual_attacker(state, name))
    here, last = state.places[name], state.battle
    armies = (attacker or here.army(side) or "", defender or here.army(ENEMY[side]) or "")
    walls = state.fortification(name) if here.fortified else None
    same = _circumstances(state, last) if last and (last.at, last.side) == (name, side) else []
    return " ".join([spell("battle", *armies, side=side, fortification=walls, at=place(name)), *same, FORM])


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
    notes = {}
    for name in sight.state.printed.black:
        black = rounds.known_black(sight.state, role, name)
        intents[name], notes[name] = f"{_playing(battle, role, name)} black={black}", f"{black} black, as last time"
    deeds = [
        Deed(
            intents.get(c.word, opens(_black, role, c.word)),
            c.label,
            c.note or notes.get(c.word, ""),
            c.key,
            c.note if c.word in force.out else "",
        )
        for c in rounds.hand(sight.state, {"role": role})
    ]
    if force.card and force.card not in ANY_SIDES_CARDS:
        deeds.append(Deed(opens(_black, role, force.card), "Other black dice", f"{force.black} now", "b"))
    if force.card:
        deeds.append(Deed(f"card {role} none", "No card", "takes back the entry", "0"))
    return Menu(f"{battle.who(role)} reveals", deeds)


def _black(sight: Sight[State], role: Role, name: str) -> Menu:
    battle = _fought(sight)
    counts, line = rounds.black_counts(sight.state, {"role": role, "name": name}), _playing(battle, role, name)
    deeds = [Deed(f"{line} black={count.word}", count.label, count.note, count.key) for count in counts]
    return Menu("How many dice are black?", deeds, at=rounds.usual_black(battle, role, name))
