"""The losses that cards deal outside a battle."""

from redbook.rules.core.arguments import Given
from redbook.rules.core.combat import MOST_DICE, Throw
from redbook.rules.core.dice import expect_faces, hits_in, spell_faces
from redbook.rules.core.events import Rolled
from redbook.rules.core.objections import Invalid
from redbook.rules.core.play import Play
from redbook.rules.core.words import count, listed
from redbook.rules.wotr.armies import losses, marching, travelling
from redbook.rules.wotr.armies.choosing import apportioned
from redbook.rules.wotr.battle import aftermath
from redbook.rules.wotr.cards import kinds
from redbook.rules.wotr.cards.kinds import Kind, at_once, note_part, target
from redbook.rules.wotr.content import effects
from redbook.rules.wotr.content.nations import enemy_of
from redbook.rules.wotr.content.regions import MAP, REGIONS
from redbook.rules.wotr.fellowship import character_moves
from redbook.rules.wotr.state import card_frame
from redbook.rules.wotr.state.card_frame import opened
from redbook.rules.wotr.state.hosts import Host, Listed, Troops, host_of
from redbook.rules.wotr.state.manoeuvres import Retreating
from redbook.rules.wotr.state.position import State
from redbook.rules.wotr.turn.politics import provoke

Harm = effects.Volley | effects.Lose


def victims(state: State, region: str = "") -> Host:
    """Without their Characters, whom no hit of a card touches."""
    return Host(state.board.host(region or target(state), enemy_of(opened(state).side)).troops)


def throw(state: State, volley: effects.Volley) -> Throw:
    """A Nazgûl's spell is cast by the army that has the most of them."""
    region, host = target(state), victims(state)
    casters = (state.board.host(near, "shadow") for near in (region, *MAP[region].borders))
    counts = {
        "nazgul": max((each.nazgul for each in casters if each.units), default=0),
        "lesser-nazgul": host.of("sauron").leaders,
        "elves": host.of("elves").units,
    }
    return Throw(
        min(MOST_DICE, volley.dice if isinstance(volley.dice, int) else counts[volley.dice]), volley.target or 1
    )


def _score(play: Play[State], volley: effects.Volley, hits: int) -> None:
    dice, needed = throw(play.state, volley)
    if hits > (dice if volley.target else 6):
        raise Invalid(f"This roll can't give {count(hits, 'hit')}.")
    expected = dice * (7 - needed) / 6 if volley.target else 3.5
    told = f"{count(hits, 'hit')} in {REGIONS[target(play.state)]}."
    play.record(Rolled(told, opened(play.state).side, "successes of cards", hits, expected))
    card_frame.update(play, hits=hits)
    for nation, troops in victims(play.state).troops.items() if volley.provokes else ():
        if troops.units:
            provoke(play, nation, target(play.state))


def _faces(play: Play[State], volley: effects.Volley, given: Given) -> None:
    faces = given["faces"]
    expect_faces(faces, throw(play.state, volley).dice)
    play.tell(f"The roll: {spell_faces(faces)}.")
    _score(play, volley, hits_in(faces, volley.target) if volley.target else faces[0])


def _without_one(state: State, lose: effects.Lose, region: str) -> list[Host]:
    host, nation = victims(state, region), opened(state).nation
    ones = (host_of({n: Troops(**{rank: 1})}) for n in host.troops if nation in (None, n) for rank in lose.ranks)
    return [host - one for one in ones if not one - host]


def outcomes(state: State, effect: Harm) -> list[Host]:
    """What can be left of the army. None until the dice are known."""
    if isinstance(effect, effects.Lose):
        return _without_one(state, effect, target(state))
    host, hits = victims(state), opened(state).hits
    if hits is None:
        return []
    if effect.kills_nazgul:
        return [host - host_of({"sauron": Troops(leaders=hits)})]
    ways = [way for way in losses.after_taking(state.board, host, hits) if way.units]
    unharmed = host_of({"sauron": Troops(leaders=0 if effect.annihilates else host.of("sauron").leaders)})
    return sorted(ways, key=lambda way: -way.units) or [unharmed]


def _suffer(play: Play[State], left: Host, annihilates: bool) -> None:
    state, region = play.state, target(play.state)
    before, besieged = victims(state), state.siege_of(region)
    note_part(play, region)
    if left == before:
        return
    play.change(board=losses.booked(state.board, region, before, left))
    play.tell(f"In {REGIONS[region]}, {losses.in_words(before, left)}.")
    for name in state.board.host(region, before.side).characters if annihilates and not left.units else ():
        character_moves.fall(play, name)
    if besieged and not left.units:
        play.tell(f"The siege of {REGIONS[region]} is over.")
        marching.occupy(play, region)


def _annihilates(effect: Harm) -> bool:
    return isinstance(effect, effects.Volley) and effect.annihilates


def _suffer_the_only(play: Play[State], effect: Harm) -> None:
    if len(ways := outcomes(play.state, effect)) == 1:
        _suffer(play, ways[0], _annihilates(effect))


def _left(play: Play[State], effect: Harm, given: Given) -> None:
    figures: Listed = given["survivors"]
    before, ways = victims(play.state), outcomes(play.state, effect)
    left = Host(apportioned(figures, before).troops) + figures.unsaid_leaders(before)
    if left not in ways:
        raise Invalid(f"{before.in_brief} can be left as {listed(map(str, ways[:6]), 'or')}.")
    _suffer(play, left, _annihilates(effect))


def _rout(play: Play[State], effect: effects.Rout) -> None:
    region, side = target(play.state), victims(play.state).side
    if aftermath.refuges(play.state, region, side):
        play.push(Retreating(region, side))
    else:
        play.tell("The army has nowhere to retreat to.")
        _suffer(play, Host(), annihilates=True)


def _roost(state: State) -> str:
    frame = opened(state)
    return (frame.former if frame.aimed else frame.target) or ""


def _banish(play: Play[State], effect: effects.Banish) -> None:
    origin, region = opened(play.state).former or "", target(play.state)
    if origin != region:
        travelling.fly(play, origin, region)


KINDS: dict[type, Kind] = {
    effects.Volley: Kind(
        _suffer_the_only,
        {"dice": _faces, "hits": lambda play, volley, given: _score(play, volley, given["total"]), "left": _left},
        needs_armies=True,
    ),
    effects.Lose: Kind(
        _suffer_the_only,
        {"left": _left},
        aims=lambda state, lose: [region for region in kinds.aims(state, lose) if _without_one(state, lose, region)],
        needs_armies=True,
    ),
    effects.Rout: at_once(_rout, needs_armies=True),
    effects.Banish: at_once(
        _banish, able=lambda state, _: _roost(state) in travelling.roosts(state), needs_armies=True
    ),
}
