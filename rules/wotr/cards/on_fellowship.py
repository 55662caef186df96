"""What cards do to the Fellowship, the Hunt and the Characters."""

from redbook.rules.core.arguments import Given
from redbook.rules.core.dice import expect_faces, hits_in, spell_faces
from redbook.rules.core.events import Rolled
from redbook.rules.core.objections import Invalid
from redbook.rules.core.play import Play
from redbook.rules.core.words import count
from redbook.rules.wotr.armies import travelling
from redbook.rules.wotr.cards.kinds import Kind, at_once, note_part, target
from redbook.rules.wotr.content import effects, tiles
from redbook.rules.wotr.content.characters import CAST, CHARACTERS, COMPANIONS, level
from redbook.rules.wotr.content.regions import REGIONS
from redbook.rules.wotr.fellowship import character_moves, damage, hunt, pool, ring_bearers
from redbook.rules.wotr.state import card_frame
from redbook.rules.wotr.state.card_frame import opened
from redbook.rules.wotr.state.hosts import Host
from redbook.rules.wotr.state.position import Damage, Draw, Hunting, State
from redbook.rules.wotr.turn import table_cards


def _successes(play: Play[State], roll: effects.Roll, successes: int) -> None:
    if successes > roll.dice:
        raise Invalid(f"This roll has {count(roll.dice, 'die', 'dice')}, so it can't give {successes}.")
    told, expected = f"{count(successes, 'success', 'successes')}.", roll.dice * (7 - roll.target) / 6
    play.record(Rolled(told, opened(play.state).side, "successes of cards", successes, expected))
    note_part(play)
    ring_bearers.corrupt(play, successes * roll.by)


def _faces(play: Play[State], roll: effects.Roll, given: Given) -> None:
    expect_faces(given["faces"], roll.dice)
    play.tell(f"The roll: {spell_faces(given['faces'])}.")
    _successes(play, roll, hits_in(given["faces"], roll.target))


def _hunt(play: Play[State], effect: effects.Hunt, given: Given) -> None:
    note_part(play)
    hunt.hunt(play, rerolls=given["rerolls"])


def _hide(play: Play[State], effect: effects.Steal, given: Given) -> None:
    note_part(play)
    ring_bearers.hide(play)


def _move(play: Play[State], effect: effects.Steal, given: Given) -> None:
    note_part(play)
    hunt.move(play, rerolls=given["rerolls"], card=True)


def _drift(play: Play[State], effect: effects.Drift) -> None:
    progress = play.state.progress
    ring_bearers.place_figure(play, target(play.state))
    play.change(progress=progress)
    play.tell(f"The Ring-bearers are driven to {REGIONS[play.state.region]}.")


def unmoved(state: State, side: str) -> list[str]:
    """The Characters on the map whom the open step can still move."""
    moved = {name for host in opened(state).arrived.values() for name in host.characters}
    return [name for name in state.in_play if CAST[name].side == side and CAST[name].level != 0 and name not in moved]


def may_travel(state: State, walk: effects.Walk) -> bool:
    return walk.travel and any(travelling.reachable(state, (name,)) for name in unmoved(state, "free"))


def _may_walk(state: State, walk: effects.Walk) -> bool:
    return bool(walk.separate and state.companions) or may_travel(state, walk)


def _separate(play: Play[State], walk: effects.Walk, given: Given) -> None:
    play.require(walk.separate, "This card moves only Companions who are on the map.")
    character_moves.separate(play, *given["names"], to=given["to"])
    note_part(play)


def move_once(play: Play[State], names: tuple[str, ...], region: str, able: list[str]) -> None:
    names, frame = CHARACTERS.ordered(names), opened(play.state)
    for name in names:
        play.require(name in able or name not in play.state.in_play, f"This card can't move {CHARACTERS[name]} now.")
    # Without the board, the moves that brought them near may never have been entered.
    travelling.go(play, names, region, judged=bool(play.state.board.followed))
    note_part(play, arrived=frame.arrived | {region: frame.arrived.get(region, Host()) + Host({}, names)})


def _travel(play: Play[State], walk: effects.Walk, given: Given) -> None:
    play.require(walk.travel, "This card moves only Companions who leave the Fellowship.")
    names, region = (given["names"], given["target"]) if "names" in given else ((given["name"],), given["region"])
    move_once(play, names, region, unmoved(play.state, "free"))


def owed(state: State) -> int:
    """The Companions who have yet to leave."""
    frame = opened(state)
    return min(frame.number - frame.parts, len(state.companions))


def _leave(play: Play[State], names: tuple[str, ...]) -> None:
    note_part(play, parts=len(names))
    character_moves.separate(play, *names, to=None if play.state.in_mordor else play.state.region)


def _scatter_all(play: Play[State], effect: effects.Scatter) -> None:
    if owed(play.state) == len(play.state.companions) and not may_redraw(play.state):
        _leave(play, play.state.companions)


def may_redraw(state: State) -> bool:
    return bool(table_cards.ruling(state, "redraws") and not opened(state).parts)


def _redraw(play: Play[State], effect: effects.Scatter, given: Given) -> None:
    frame = opened(play.state)
    if frame.parts:
        raise Invalid("This tile has taken effect. Undo back to it to replace it.")
    card_frame.update(play, number=0)
    play.push(Hunting((Damage(Draw("breaking"), frame.tiles[0], 0),)))
    damage.redraw(play, given["tile"])


def _scatter(play: Play[State], effect: effects.Scatter, given: Given) -> None:
    names, state = COMPANIONS.ordered(given["names"]), play.state
    play.require(len(names) <= owed(state), f"The tile calls for only {count(owed(state), 'more Companion')}.")
    if given["to"] not in (None, state.region):
        raise Invalid(f"They stay in {REGIONS[state.region]}.")
    _leave(play, names)


def _draw_lot(play: Play[State], name: str) -> None:
    character_moves.require_companion(play.state, name)
    card_frame.update(play, lot=name)
    play.tell(f"The lot falls on {COMPANIONS[name]}.")


def _lone_lot(play: Play[State], effect: effects.Lure) -> None:
    if len(play.state.companions) == 1 and not opened(play.state).lot:
        _draw_lot(play, play.state.companions[0])


def _lose(play: Play[State], effect: effects.Lure, given: Given) -> None:
    name, lot = given["name"], opened(play.state).lot
    character_moves.require_companion(play.state, name)
    play.require(lot in (None, name), f"The lot fell on {COMPANIONS.get(lot or '')}.")
    note_part(play)
    character_moves.fall(play, name, given["to"])


def _take(play: Play[State], effect: effects.Lure, given: Given) -> None:
    if not (lot := opened(play.state).lot):
        raise Invalid("Say first on whom the lot fell: `lot NAME`.")
    note_part(play)
    ring_bearers.corrupt(play, level(lot))


def tiles_left(state: State) -> tuple[str, ...]:
    return tiles.without(state.pool, *opened(state).tiles)


def _look_at(play: Play[State], challenge: effects.Challenge, given: Given) -> None:
    tile, left = given["tile"], tiles_left(play.state)
    if tile not in left:
        raise Invalid(f"No {tile} tile is in the Hunt Pool, which holds {' '.join(left)}.")
    play.tell(f"Tile drawn: {tiles.describe(tile)}.")
    card_frame.update(play, tiles=(*opened(play.state).tiles, tile))


def _judge_challenge(play: Play[State], challenge: effects.Challenge) -> None:
    drawn = opened(play.state).tiles
    if len(drawn) < challenge.tiles and tiles_left(play.state):
        return
    note_part(play)
    eyes = [tile for tile in drawn if tiles.is_eye(tile)]
    if len(eyes) == challenge.tiles:
        for name in {*challenge.who} & {*play.state.in_play}:
            character_moves.fall(play, name)
    else:
        for tile in eyes:
            pool.remove(play, tile)
    if back := drawn if len(eyes) == challenge.tiles else tiles.without(drawn, *eyes):
        play.remind(f"Put {' '.join(back)} back into the Hunt Pool.")


def party(state: State, carry: effects.Carry) -> tuple[str, ...]:
    """Who must go, and then those who may."""
    leader = tuple(name for name in carry.who if name in state.in_play)[:1]
    place = travelling.start_of(state, leader)
    mates = state.board.host(place, "free").characters if place and carry.company else ()
    return tuple(dict.fromkeys((*leader, *mates)))


def _carry_alone(play: Play[State], carry: effects.Carry) -> None:
    if len(names := party(play.state, carry)) == 1:
        travelling.go(play, names, target(play.state), judged=False)
        note_part(play)


def _carry(play: Play[State], carry: effects.Carry, given: Given) -> None:
    state, names, region = play.state, CHARACTERS.ordered(given["names"]), given["target"]
    able, places = party(state, carry), [target(state)] if opened(state).aimed else CARRY.aims(state, carry)
    play.require(region in places, f"They go to {REGIONS.listed(places, 'or')}.")
    play.require(able[0] in names and {*names} <= {*able}, f"{CHARACTERS[able[0]]} goes, and only those beside him.")
    travelling.go(play, names, region, judged=False)
    note_part(play, target=region)


CARRY = Kind(_carry_alone, {"travel": _carry}, party)
KINDS: dict[type, Kind] = {
    effects.Special: at_once(
        lambda play, special: pool.bring(play, special.tile),
        able=lambda state, special: special.tile in tiles.without(tiles.SPECIAL, *state.hunt.specials),
    ),
    effects.Corrupt: at_once(lambda play, effect: ring_bearers.corrupt(play, effect.by)),
    effects.Roll: Kind(
        takes={"dice": _faces, "hits": lambda play, roll, given: _successes(play, roll, given["total"])}
    ),
    effects.Tile: at_once(lambda play, effect: hunt.draw_by_card(play, effect.source)),
    effects.Hunt: Kind(takes={"hunt": _hunt}),
    effects.Reveal: at_once(lambda play, effect: hunt.reveal(play), able=lambda state, effect: state.hidden),
    effects.Steal: Kind(takes={"hide": _hide, "move": _move}),
    effects.Drift: at_once(_drift),
    effects.Walk: Kind(takes={"separate": _separate, "travel": _travel, "arrive": _travel}, able=_may_walk),
    effects.Scatter: Kind(
        _scatter_all, {"separate": _scatter, "redraw": _redraw}, lambda state, effect: owed(state) > 0
    ),
    effects.Lure: Kind(
        _lone_lot,
        {"lot": lambda play, effect, given: _draw_lot(play, given["name"]), "lose": _lose, "take": _take},
        lambda state, effect: state.companions,
    ),
    effects.Challenge: Kind(_judge_challenge, {"tile": _look_at}),
    effects.Carry: CARRY,
    effects.Kill: at_once(lambda play, effect: character_moves.fall(play, effect.who)),
}
