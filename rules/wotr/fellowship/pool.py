"""The Hunt Pool."""

from typing import Annotated

from redbook.rules.core.arguments import Choice, Given, Name
from redbook.rules.core.commands import command
from redbook.rules.core.objections import Invalid
from redbook.rules.core.play import Play
from redbook.rules.wotr.content import tiles
from redbook.rules.wotr.content.events import EVENTS, in_game
from redbook.rules.wotr.content.nations import SIDES
from redbook.rules.wotr.content.tiles import SPECIAL_TILES, TILES
from redbook.rules.wotr.state.position import State
from redbook.rules.wotr.turn import decks


def tile_choices(among: tuple[str, ...]) -> list[Choice]:
    return [Choice(tile, tile, f"{tiles.describe(tile)} ×{among.count(tile)}") for tile in dict.fromkeys(among)]


def put_back(play: Play[State], tile: str) -> None:
    play.change_in("hunt", drawn=tiles.without(play.state.hunt.drawn, tile))


def settle(play: Play[State]) -> None:
    drawn = play.state.hunt.drawn
    if not play.state.pool and any(tile in tiles.STANDARD for tile in drawn):
        play.change_in("hunt", drawn=tuple(tile for tile in drawn if tile in tiles.SPECIAL))
        play.remind(f"The Hunt Pool ran out: put the standard tiles back, {len(play.state.pool)} in all.")


def _in_the_box(state: State) -> tuple[str, ...]:
    return tiles.without(filter(None, (EVENTS[name].tile for name in in_game(state.boxes))), *state.hunt.specials)


def _unplayed(state: State, given: Given) -> list[Choice]:
    return [Choice(tile, tiles.CARDS[tile], tiles.describe(tile)) for tile in dict.fromkeys(_in_the_box(state))]


@command("A card brings a special Hunt tile into play.")
def special(play: Play[State], tile: Annotated[str, Name(SPECIAL_TILES, _unplayed), "Which special tile?"]) -> None:
    bring(play, tile)
    bringers = [name for side in SIDES for name in decks.unseen(play.state, side) if EVENTS[name].tile == tile]
    if len(bringers) == 1:
        decks.play_from_hand(play, bringers[0])


def bring(play: Play[State], tile: str) -> None:
    played = play.state.hunt.specials
    if tile not in _in_the_box(play.state):
        raise Invalid(f"The box has no further {tile} tile.")
    play.change_in("hunt", specials=tiles.in_order((*played, tile)))
    where = "goes into the Hunt Pool" if play.state.in_mordor else "waits for Mordor"
    play.tell(f"{'The' if play.state.open_card else f'{tiles.CARDS[tile]}: the'} special tile {tile} {where}.")


@command("Put a drawn tile back into the Hunt Pool.")
def undraw(
    play: Play[State], tile: Annotated[str, Name(TILES, lambda s, _: tile_choices(s.hunt.drawn)), "Which goes back?"]
) -> None:
    if tile not in play.state.hunt.drawn:
        raise Invalid(f"No {tile} tile has been drawn. Drawn: {' '.join(play.state.hunt.drawn) or 'none'}.")
    put_back(play, tile)
    play.tell(f"The tile {tile} goes back into the Hunt Pool.")


def _removable(state: State, given: Given) -> list[Choice]:
    return tile_choices(state.hunt.drawn if given.get("drawn") else state.pool + state.waiting)


@command("Take a tile out of the game for good.")
def remove(
    play: Play[State],
    tile: Annotated[str, Name(TILES, _removable), "Which leaves the game?"],
    *,
    drawn: Annotated[bool, "One that was drawn earlier"] = False,
) -> None:
    state = play.state
    if drawn or tile not in state.pool + state.waiting:
        if tile not in state.hunt.drawn:
            raise Invalid(f"There is no {tile} tile {'among the drawn' if drawn else 'in the game'}.")
        put_back(play, tile)
    play.change_in("hunt", removed=tiles.in_order((*state.hunt.removed, tile)))
    play.tell(f"The tile {tile} leaves the game.")
