"""The Hunt Pool and the cards on the table."""

from contextlib import suppress
from typing import Annotated

from redbook.rules.core.arguments import Choice, Given, Name, Text
from redbook.rules.core.commands import command
from redbook.rules.core.names import Names
from redbook.rules.core.objections import Invalid
from redbook.rules.core.play import Play
from redbook.rules.wotr.content import tiles
from redbook.rules.wotr.content.tiles import SPECIAL_TILES, TILES
from redbook.rules.wotr.state.position import State

_TABLE_CARDS = {
    "axe-and-bow": ("Axe and Bow", "takes 1 off Hunt damage"),
    "horn-of-gondor": ("Horn of Gondor", "takes 1 off Hunt damage"),
    "mithril-coat-and-sting": ("Mithril Coat and Sting", "replaces a drawn tile"),
    "wizards-staff": ("Wizard's Staff", "prevents one draw"),
    "the-last-battle": ("The Last Battle", "moving dice stay out of the Hunt Box"),
    "flocks-of-crebain": ("Flocks of Crebain", "+1 on one Hunt roll"),
    "balrog-of-moria": ("Balrog of Moria", "a tile for passing Moria"),
    "threats-and-promises": ("Threats and Promises", "Muster dice can't advance passive nations"),
    "wormtongue": ("Wormtongue", "Rohan is harder to activate"),
}
TABLE_CARDS = Names("card", {key: title for key, (title, _) in _TABLE_CARDS.items()})

_NEEDS = {"axe-and-bow": {"gimli", "legolas"}, "horn-of-gondor": {"boromir"}, "wizards-staff": {"gandalf"}}


def orphaned(state: State, card: str) -> bool:
    """Whether the card needs a Companion who is no longer in the Fellowship."""
    return card in _NEEDS and not _NEEDS[card] & set(state.companions)


def title(card: str) -> str:
    return TABLE_CARDS.get(card, card)


def on_table(state: State) -> Names:
    return Names("card on the table", {card: title(card) for card in state.cards})


def spend(play: Play[State], card: str) -> None:
    """Discards the card if the app was told of it. A card that it never heard of is taken on trust."""
    if card in play.state.cards:
        play.change(cards=tuple(other for other in play.state.cards if other != card))
        play.tell(f"{title(card)} is discarded.")


def tile_choices(among: tuple[str, ...]) -> list[Choice]:
    return [Choice(tile, tile, f"{tiles.describe(tile)} ×{among.count(tile)}") for tile in dict.fromkeys(among)]


def put_back(play: Play[State], tile: str) -> None:
    play.change_in("hunt", drawn=tiles.without(play.state.hunt.drawn, tile))


def settle(play: Play[State]) -> None:
    drawn = play.state.hunt.drawn
    if not play.state.pool and any(tile in tiles.STANDARD for tile in drawn):
        play.change_in("hunt", drawn=tuple(tile for tile in drawn if tile in tiles.SPECIAL))
        play.remind(f"The Hunt Pool ran out: put the standard tiles back, {len(play.state.pool)} in all.")


def _unplayed(state: State, given: Given) -> list[Choice]:
    left = dict.fromkeys(tiles.without(tiles.SPECIAL, *state.hunt.specials))
    return [Choice(tile, tiles.CARDS[tile], tiles.describe(tile)) for tile in left]


@command("A card brings a special Hunt tile into play.")
def special(play: Play[State], tile: Annotated[str, Name(SPECIAL_TILES, _unplayed), "Which special tile?"]) -> None:
    played = play.state.hunt.specials
    if tile not in tiles.without(tiles.SPECIAL, *played):
        raise Invalid(f"The box has no further {tile} tile.")
    play.change_in("hunt", specials=tiles.in_order((*played, tile)))
    where = "goes into the Hunt Pool" if play.state.in_mordor else "waits for Mordor"
    play.tell(f"{tiles.CARDS[tile]}: the special tile {tile} {where}.")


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


def _known_cards(state: State, given: Given) -> list[Choice]:
    return [Choice(name, name, effect) for key, (name, effect) in _TABLE_CARDS.items() if key not in state.cards]


@command("Put a card in play on the table: one that the app knows, or any text.", verb="play")
def play_card(play: Play[State], card: Annotated[str, Text("a card", offer=_known_cards), "Which card?"]) -> None:
    with suppress(Invalid):
        card = TABLE_CARDS.find(card) if len(card) > 2 else card
    if card in play.state.cards:
        raise Invalid(f"{title(card)} is on the table already.")
    play.change(cards=(*play.state.cards, card))
    play.tell(f"{title(card)} is on the table.")


@command("Take a card off the table.")
def discard(play: Play[State], card: Annotated[str, Name(on_table), "Which card is discarded?"]) -> None:
    spend(play, card)
