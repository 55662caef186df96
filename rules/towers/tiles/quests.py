"""The chain of quest tiles, each laid along the last one's arrow."""

from typing import Annotated, Any

from msgspec.structs import replace

from redbook.rules.core.arguments import Choice, Given, Name, Text
from redbook.rules.core.commands import command
from redbook.rules.core.limits import shown
from redbook.rules.core.names import Names, fold
from redbook.rules.core.objections import Ambiguous, Invalid, Remedy
from redbook.rules.core.play import Play
from redbook.rules.core.words import sentence
from redbook.rules.towers.content.modules import MODULES, OTHER_PARTS
from redbook.rules.towers.content.quest_tiles import ARROWS, IN_A_PART, NEEDS, RULES, SPRING, TILES, label
from redbook.rules.towers.setup.modules import has_spring, left_out
from redbook.rules.towers.state.position import Quest, State

_LINES = {"up": "above", "down": "below", "left": "left of", "right": "right of"}


def last(state: State) -> Quest | None:
    """The tile whose arrow stands. One that was set aside changes nothing."""
    return next((quest for quest in reversed(state.quests) if quest.arrow), None)


def to_come(state: State) -> list[str]:
    gone = [*left_out(state), *(quest.tile for quest in state.quests)]
    return [tile for tile in TILES if tile not in gone]


def others_to_come(state: State) -> int:
    """Of the tiles mixed in from the other parts, at most: those parts leave some out too."""
    mixed = sum(IN_A_PART for part in OTHER_PARTS if state.uses(part))
    return max(0, mixed - sum(quest.tile not in TILES for quest in state.quests))


def awaits_spring(state: State) -> bool:
    return has_spring(state) and not state.quests


def where(state: State) -> list[str]:
    """Where the next tile may go, then the two fallbacks."""
    if awaits_spring(state):
        return [f"{TILES[SPRING]} first, as the spring"]
    quest = last(state)
    if not quest or not quest.arrow:
        return ["anywhere that it fits"]
    return [
        f"straight {_LINES[quest.arrow]} {label(quest.tile)}, at any distance",
        "anywhere in that tile's row or column",
        "set it aside and draw again",
    ]


def own_rule(state: State, tile: str) -> str:
    if tile not in TILES:
        return "It is from another part: see that part's rules."
    return " ".join(rule for modules, rule in RULES[tile] if not modules or any(map(state.uses, modules)))


def drawn_names(state: State) -> Names:
    return Names("quest tile that is out", {quest.tile: label(quest.tile) for quest in state.quests})


class _Tile(Text):
    """One of the eight, or any name while another part is mixed in."""

    def read(self, word: str, state: Any, given: Given) -> str:
        try:
            return TILES.find(word)
        except Ambiguous:
            raise
        except Invalid as unknown:
            if not any(map(state.uses, OTHER_PARTS)):
                raise Invalid(f"{unknown} For another part's tile, switch that part on.") from None
        return drawn_names(state).exactly(word) or super().read(word, state, given)


def _offer(state: State, given: Given) -> list[Choice]:
    return [Choice(tile, sentence(TILES[tile])) for tile in to_come(state)]


Tile = Annotated[str, _Tile("a quest tile", offer=_offer), "Which quest tile?"]


def check(state: State) -> None:
    seen = set()
    for quest in state.quests:
        if not quest.tile or fold(quest.tile) in seen:
            raise Invalid(f"quests: {shown(quest.tile)} needs a name of its own.")
        seen.add(fold(quest.tile))


def respelled(state: State) -> State:
    """A hand edit may spell one of the eight as it is printed."""
    return replace(state, quests=tuple(Quest(TILES.exactly(q.tile) or q.tile, q.arrow) for q in state.quests))


def _draw(play: Play[State], quest: Quest) -> None:
    state, name = play.state, sentence(label(quest.tile))
    if quest.tile in drawn_names(state):
        raise Invalid(f"{name} is out already. If that was a mistake, use `unquest`.")
    if quest.tile in left_out(state):
        module = NEEDS[quest.tile]
        play.require(
            False, f"{name} is left out without {MODULES[module]}.", Remedy("Switch it on first", f"use {module}")
        )
    play.require(quest.tile in TILES or others_to_come(state), "Each other part has 8 quest tiles, and all are out.")
    play.require(
        quest.tile == SPRING or not awaits_spring(state), f"With a River, {TILES[SPRING]} is the first quest tile."
    )
    play.change(quests=(*state.quests, quest))


def _tell_next(play: Play[State]) -> None:
    if not to_come(play.state) and not others_to_come(play.state):
        play.tell("That was the last quest tile.")
    else:
        play.tell(f"The next goes {where(play.state)[0]}.")


@command("A quest tile is placed, with its arrow pointing one way.")
def quest(play: Play[State], tile: Tile, arrow: Annotated[str, Name(ARROWS), "Which way does it point?"]) -> None:
    _draw(play, Quest(tile, arrow))
    play.tell(f"Quest tile: {label(tile)}, pointing {arrow}.")
    if rule := own_rule(play.state, tile):
        play.remind(rule)
    _tell_next(play)


@command("A quest tile fits nowhere, and leaves the game.")
def aside(play: Play[State], tile: Tile) -> None:
    _draw(play, Quest(tile))
    play.tell(f"Quest tile set aside: {label(tile)}. Draw another tile.")
    _tell_next(play)


@command("Take back a quest tile that was entered by mistake.")
def unquest(play: Play[State], tile: Annotated[str, Name(drawn_names), "Which quest tile?"]) -> None:
    play.change(quests=tuple(quest for quest in play.state.quests if quest.tile != tile))
    play.tell(f"Quest tile taken back: {label(tile)}.")
    _tell_next(play)
