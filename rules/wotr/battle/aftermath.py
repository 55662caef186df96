"""After a battle on the map: the capture, the retreat and the advance."""

from typing import Annotated

from redbook.rules.core.arguments import Choice, OrNone
from redbook.rules.core.commands import command
from redbook.rules.core.objections import Invalid
from redbook.rules.core.play import Play
from redbook.rules.wotr.armies import marching, stacking
from redbook.rules.wotr.armies.choosing import FIGURES, part_of
from redbook.rules.wotr.battle.on_map import engagement
from redbook.rules.wotr.content.characters import CHARACTERS
from redbook.rules.wotr.content.nations import NATIONS
from redbook.rules.wotr.content.regions import MAP, REGIONS
from redbook.rules.wotr.fellowship import character_moves
from redbook.rules.wotr.state.combat import Battle
from redbook.rules.wotr.state.hosts import Host, Listed
from redbook.rules.wotr.state.judging import is_free
from redbook.rules.wotr.state.manoeuvres import Following, Retreating
from redbook.rules.wotr.state.position import Fighting, Politics, State
from redbook.rules.wotr.turn import table_cards

_ALL = Listed({})


def refuges(state: State, region: str, side: str) -> list[Choice]:
    free = [r for r in MAP[region].borders if is_free(state, r, side) and not table_cards.closure(state, r, side)]
    hosts = {there: state.board.host(there, side) for there in free}
    return [Choice(there, REGIONS[there], host.in_brief if host else "") for there, host in hosts.items()]


def cornered(state: State, battle: Battle) -> bool:
    return bool(state.engaged) and not refuges(state, engagement(state).region, battle.side_of("defender"))


def conclude(play: Play[State], battle: Battle, inside: bool) -> None:
    """Puts whatever must still be asked in the battle's place."""
    state, engaged = play.state, engagement(play.state)
    region = engaged.region
    play.change(stack=tuple(frame for frame in state.stack if frame != Fighting()))
    if battle.kind in ("siege", "sortie", "relief") and not state.siege_of(region):
        marching.occupy(play, region)
        if play.state.captured == state.captured:
            play.tell(f"The siege of {REGIONS[region]} is over.")
        elif state.last_round:
            play.change_in("last_round", politics=Politics(state.captured, state.active, state.steps))
    emptied = engaged.origin != region and not state.board.units(engaged.origin, battle.side)
    if emptied and state.board.sides_in(engaged.origin):
        play.tell(f"With its besiegers gone, the siege of {REGIONS[engaged.origin]} is over.")
    if engaged.origin != region and battle.result in ("won", "retreated"):
        play.push(Following())
    if battle.result == "retreated" and not inside:
        play.push(Retreating(region, battle.side_of("defender")))


def retreating(state: State) -> Retreating:
    assert isinstance(state.top, Retreating)
    return state.top


def fall_back(play: Play[State], target: str) -> None:
    state, frame = play.state, retreating(play.state)
    origin, side = frame.region, frame.side
    if target == origin or marching.blocked(state, target, side):
        raise Invalid(f"An army retreats to a free region beside its own, and {REGIONS[target]} has an enemy army.")
    play.require(target in MAP[origin].borders, f"{REGIONS[target]} is not beside {REGIONS[origin]}.")
    play.require(is_free(state, target, side), f"{REGIONS[target]} is an enemy Settlement, so no army retreats there.")
    closed = table_cards.closure(state, target, side)
    play.require(not closed, closed or "")
    whole = state.board.host(origin, side)
    host = marching.mobile(whole)
    play.pop()
    play.tell(f"The retreat is to {REGIONS[target]}: {host.in_brief}.")
    marching.shift(play, origin, target, host, retreating=True)
    if behind := (whole - host).characters:
        play.tell(f"{CHARACTERS.listed(behind)} stays behind.")
    if guests := marching.kept_out(state, host, target):
        play.remind(f"Not At War, {NATIONS.listed(guests.troops)} must leave that nation with its next move.")
    stacking.enforce(play, target)


def resume_retreat(play: Play[State]) -> None:
    frame = retreating(play.state)
    if len(places := refuges(play.state, frame.region, frame.side)) == 1:
        fall_back(play, places[0].word)


def cancel_retreat(play: Play[State]) -> None:
    play.pop()
    if isinstance(play.state.top, Following):
        play.pop()
    play.tell("Both armies stay where they are.")


def followers(state: State) -> Host:
    """The attackers who can advance: never the rearguard."""
    engaged = engagement(state)
    host = engaged.now.attacker
    return marching.mobile(host - (host - state.board.host(engaged.origin, host.side)))


@command("After the battle, all, some or none of the attackers advance.", answers="follow")
def follow(
    play: Play[State], figures: Annotated[Listed | None, OrNone(FIGURES), "Which figures, if not all"] = _ALL
) -> None:
    state, engaged, frame = play.state, engagement(play.state), play.state.top
    assert isinstance(frame, Following)
    everyone, origin, region = followers(state), engaged.origin, engaged.region
    host = Host()
    if figures and (figures.unnamed is None or figures.unnamed or figures.characters):
        host = everyone if figures is _ALL else part_of(everyone, figures, "The attacking army")
    landed = state.battle and state.battle.terms.landing
    play.require(host == everyone or not landed, "An army that has come by sea advances whole.")
    if not host:
        stay(play)
        return
    rule = marching.split_objection(state.board.host(origin, host.side), host)
    play.require(not rule, rule or "")
    play.pop()
    play.tell(f"Into {REGIONS[region]}: {host.in_brief}.")
    marching.shift(play, origin, region, host)
    character_moves.settle_in(play, host.characters, region)
    if play.state.siege_of(region):
        play.tell(f"The siege of {REGIONS[region]} begins.")
        if frame.garrison:
            stacking.send_back(play, region, state.board.host(region, frame.garrison.side) - frame.garrison)
    stacking.enforce(play, region)


def stay(play: Play[State]) -> None:
    play.pop()
    play.tell(f"The attackers stay in {REGIONS[engagement(play.state).origin]}.")


def resume_following(play: Play[State]) -> None:
    if not followers(play.state).units:
        play.pop()
