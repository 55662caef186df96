"""Beginning a battle, the choices between its rounds, and its end."""

from typing import Annotated, Any

from msgspec.structs import replace

from redbook.rules.bofa.battle import scoring, survivors
from redbook.rules.bofa.content.pieces import CARDS, CHARACTERS, ENEMY, FORTIFIED, SIDES, Side, place, side_of
from redbook.rules.bofa.state.armies import ARMY, ENTERED, STACK, Army, Entered, removals
from redbook.rules.bofa.state.combat import RESULTS, Battle, Force, Result, Standing
from redbook.rules.bofa.state.position import Fighting, Settlement, State
from redbook.rules.bofa.turn import printed, settlements
from redbook.rules.bofa.turn.characters import relocate
from redbook.rules.core.arguments import Name
from redbook.rules.core.combat import ROLES, Role
from redbook.rules.core.commands import command
from redbook.rules.core.objections import Invalid
from redbook.rules.core.play import Play

ANY_STEP = "dice damage next"
_SETTLEMENT = settlements.AnySettlement(
    "a settlement", offer=lambda state, _: [c._replace(word=c.label) for c in settlements.offered(state)]
)


def current(state: State) -> Battle:
    """For commands that answer one of a battle's questions, so that one is being fought."""
    assert state.fighting
    return state.fighting


def commanded(play: Play[State], role: Role) -> Battle:
    """The battle, for a choice that is that army's owner's."""
    fought = current(play.state)
    side = fought.side_of(role)
    play.require(play.seat.plays(side), f"That is for whoever plays the {SIDES[side]}.")
    return fought


def usual_attacker(state: State, at: str | None) -> Side:
    return "free" if at in state.captured else "shadow"


def _with_old_damage(entered: Entered, old: Army | None, role: Role) -> Army:
    """The defender is the army that stayed. The attacker may be another, unless its units are the same."""
    army = entered.army
    if entered.with_damage or not old or (role == "attacker" and old.units != army.units):
        return army
    return replace(army, damage=min(old.damage, army.units))


def _walls(play: Play[State], at: str | None, given: int | None) -> int:
    standing = play.state.fortification(at) if at else 0
    if at and given is None:
        unknown = f"How strong is the fortification of {place(at)}? Give it once, as fortification=N."
        play.require(standing is not None, unknown)
    elif at in FORTIFIED and standing is None and given:  # a 0 tells only that it has fallen
        printed.enter(play, {at: given})
    return (standing or 0) if given is None else given


@command("Begin a battle.", starts=True)
def battle(
    play: Play[State],
    attacker: Annotated[Entered, ENTERED, "The attacking army, such as 4/1/1/0"],
    defender: Annotated[Entered, ENTERED, "The defending army"],
    *,
    side: Annotated[Any, Name(SIDES), "Who attacks, if not the Shadow"] = None,
    ford: Annotated[bool, "Across a ford"] = False,
    uphill: Annotated[bool, "Up into mountains"] = False,
    bilbo: Annotated[bool, "Bilbo is there"] = False,
    bolg: Annotated[bool, "Bolg is there"] = False,
    thorin: Annotated[bool, "Thorin is there"] = False,
    fortification: Annotated[int | None, printed.FEW, "What stands of it, if any"] = None,
    at: Annotated[str | None, _SETTLEMENT, "A settlement, which remembers the battle"] = None,
) -> None:
    if not attacker.army.units or not defender.army.units:
        raise Invalid("Each army needs a unit. An undefended settlement is simply captured.")
    side = side or usual_attacker(play.state, at)
    before = play.state.places.get(at or "", Settlement())
    attacking = _with_old_damage(attacker, before.army(side), "attacker")
    defending = _with_old_damage(defender, before.army(ENEMY[side]), "defender")
    for army in (attacking, defending):
        play.require(army.damage <= army.units, f"{army} has more damage than units, so casualties are due first.")
    named = tuple(name for name, there in (("bilbo", bilbo), ("bolg", bolg), ("thorin", thorin)) if there)
    for name in named:
        play.require(name not in play.state.eliminated, f"{CHARACTERS[name]} has been eliminated.")
        if name not in play.state.in_play + play.state.eliminated:
            play.warn(f"{CHARACTERS[name]} was not in play, and now is. If that was a slip, undo it.")
        relocate(play, name, "in_play")
    survivors.call_up(play, side, attacking)
    survivors.call_up(play, ENEMY[side], defending)
    walls = _walls(play, at, fortification)
    if at:
        settlements.amend(play, at, fortified=before.fortified or walls > 0)
    begun = Battle(side, Force(attacking), Force(defending), at, 1, walls, ford, uphill, named)
    play.change(battle=begun)
    play.push(Fighting())
    behind = f" behind a fortification of {walls}" if walls else ""
    play.tell(f"{begun.title}: {SIDES[side]} {attacking} against {defending}{behind}.")
    if max(attacking.units, defending.units) > STACK:
        play.remind(f"Only a mustering region holds more than {STACK} units.")


def _destruction(left: Standing) -> Result | None:
    fallen = (not left.attacker.units, not left.defender.units)
    results: dict[tuple[bool, bool], Result] = {
        (False, True): "won",
        (True, False): "held",
        (True, True): "both-destroyed",
    }
    return results.get(fallen)


def end(play: Play[State], result: Result, left: Standing | None = None) -> None:
    fought = current(play.state)
    left = left or fought.standing
    result = result if result == "routed" else _destruction(left) or result
    play.change(battle=replace(fought, left=left, result=result, just_ended=True))
    play.pop()
    play.tell(f"{RESULTS[result]}: {left.attacker} against {left.defender}.")
    for role in ROLES:
        survivors.keep(play, fought.side_of(role), left.army(role))
    if fought.at:
        gone = {"attacker": False, "defender": result in ("retreated", "routed")}
        armies = {fought.side_of(r): left.army(r) if left.army(r).units and not gone[r] else None for r in ROLES}
        fortified = play.state.places.get(fought.at, Settlement()).fortified or left.fortification > 0
        worn = left.fortification if fortified else None
        settlements.amend(
            play, fought.at, fortified=fortified, fortification=worn, free=armies["free"], shadow=armies["shadow"]
        )
    if stranded := without_an_army(play.state):
        play.remind(f"{CHARACTERS.listed(stranded)} lost the whole army: see to what becomes of characters.")


def without_an_army(state: State) -> list[str]:
    if not (fought := state.battle):
        return []
    present = [name for name in fought.characters if name in state.in_play]
    return [name for name in present if not fought.standing.army(fought.role_of(side_of(name))).units]


def cancel(play: Play[State]) -> None:
    end(play, "ceased")


def resume(play: Play[State]) -> None:
    """Drops dice that no longer fit, passes over a round without hits, and ends a battle that is decided."""
    fought = current(play.state)
    for role in ROLES:
        fought = fought.amended(role, thrown=scoring.roll_of(fought, role).fitted(fought.force(role).thrown))
    hits = sum(scoring.rolled(fought, role) + scoring.scored(fought, role) for role in ROLES)
    if scoring.asks(fought) == "damage" and not hits:
        fought = replace(fought, left=scoring.outcome(fought))
    play.change(battle=fought)
    if result := _destruction(fought.standing):
        end(play, result)


@command("Fight another round.", answers="next")
def fight(play: Play[State]) -> None:
    was = current(play.state)
    now = scoring.next_round(was)
    play.change(battle=now)
    play.tell(f"Round {now.round}: {now.attacker.army} against {now.defender.army}.")
    if scoring.obstacles(was) and not scoring.obstacles(now):
        play.tell("The attacker no longer needs a 6.")


@command("The attacker withdraws, which ends the battle.", answers="next")
def cease(play: Play[State]) -> None:
    end(play, "ceased")


def may_retreat(fought: Battle) -> bool:
    """A table that enters no cards is trusted to have played Regroup."""
    return fought.defender.card in (None, "regroup")


@command("The defender retreats, having played Regroup this round.", answers="next")
def retreat(play: Play[State]) -> None:
    fought = current(play.state)
    played = CARDS.get(fought.defender.card or "")
    play.require(may_retreat(fought), f"A retreat needs Regroup, and the defender played {played}. It may rout.")
    end(play, "retreated")
    if not played:
        play.remind("A retreat needs this round's card to have been Regroup.")


@command("The defender flees without Regroup, at a price.", answers="next")
def rout(play: Play[State], *, cost: printed.RoutCost = None) -> None:
    fought = current(play.state)
    if play.state.printed.rout is None:
        printed.enter(play, {"rout": cost})
    cost = play.state.printed.rout if cost is None else cost
    left = fought.standing.defender.less(cost or 0)
    if removed := removals(fought.standing.defender, left, fought.side_of("defender")):
        play.tell(f"Defender: remove {removed}.")
    end(play, "routed", replace(fought.standing, defender=left))
    if cost is None:
        play.remind("Take the losses that your rulebook gives for a rout; the app hasn't been told them.")


@command("End the battle at any step, with what is left on the board.", answers=ANY_STEP)
def finish(
    play: Play[State],
    attacker: Annotated[Army, ARMY, "What is left of the attacker?"],
    defender: Annotated[Army, ARMY, "What is left of the defender?"],
    *,
    fortification: Annotated[int | None, printed.FEW, "What stands of it, if that changed"] = None,
    retreated: Annotated[bool, "The defender retreated"] = False,
) -> None:
    walls = current(play.state).standing.fortification if fortification is None else fortification
    end(play, "retreated" if retreated else "ceased", Standing(attacker.damaged(), defender.damaged(), walls))
