"""Meeting Hunt damage: a card, the Guide's ability, one casualty, and the rest as Corruption."""

from typing import Annotated

from msgspec.structs import replace

from redbook.rules.core.arguments import Choice, Given, Name, Number, digits
from redbook.rules.core.commands import command
from redbook.rules.core.objections import Invalid
from redbook.rules.core.play import Play
from redbook.rules.wotr.content import tiles
from redbook.rules.wotr.content.characters import COMPANIONS, level
from redbook.rules.wotr.fellowship import character_moves, hunt, ring_bearers
from redbook.rules.wotr.state.position import Damage, Draw, Reveal, State
from redbook.rules.wotr.turn import table_cards, tabling
from redbook.rules.wotr.turn.objections import insist


def _reducible(play: Play[State]) -> Damage:
    step: Damage = hunt.asked(play.state)
    play.require(step.draw.source != "bane", "Nothing reduces the damage of Isildur's Bane.")
    return step


def _amounts(state: State, given: Given) -> list[Choice]:
    step = hunt.asked(state)
    return digits(1, min(9, step.damage)) if isinstance(step, Damage) else []


@command("A card on the table reduces the Hunt damage, or cancels it.", answers="damage")
def reduce(
    play: Play[State],
    by: Annotated[int, Number(1, 40, _amounts), "Reduce the damage by?"],
    *,
    card: Annotated[str | None, tabling.TABLED, "The card, to discard it"] = None,
) -> None:
    used = _reducible(play).used
    play.require("card" not in used, "Only one card on the table can be used against a tile.")
    play.require("casualty" not in used, "A card is used before the casualty is taken.")
    if card:
        title, does = table_cards.title(card), table_cards.lasting(card)
        able = card in play.state.cards and table_cards.in_force(play.state, card)
        play.require(able, f"{title} has left the table, or its Companion the Fellowship.")
        if does and does.rule != "reduces":
            insist(play, False, f"{title} doesn't reduce Hunt damage.")
    play.tell(f"{table_cards.title(card) if card else 'A card'} takes {by} off the damage.")
    table_cards.spend(play, card or "")
    character_moves.soften(play, by, "card")


def gollum_objection(state: State, step: Damage) -> str | None:
    if state.guide != "gollum":
        return "Gollum is not the Guide."
    if not state.hidden or "gollum" in step.used:
        return "The Fellowship is revealed already, so Gollum has nothing to give up."
    return "This tile reveals the Fellowship anyway." if hunt.tile_reveals(state, step.tile) else None


@command("Gollum reveals the Fellowship to take 1 off the damage.", answers="damage")
def gollum(play: Play[State]) -> None:
    objection = gollum_objection(play.state, _reducible(play))
    play.require(not objection, objection or "")
    play.tell("Gollum gives the Fellowship away.")
    character_moves.soften(play, 1, "gollum")


@command("The casualty: the Guide, or the Companion drawn at random.", answers="damage")
def lose(
    play: Play[State],
    name: Annotated[str, Name(COMPANIONS, character_moves.in_fellowship), "Who is the casualty?"],
    *,
    to: character_moves.Refuge = None,
) -> None:
    character_moves.require_companion(play.state, name)
    play.require("casualty" not in _reducible(play).used, "A tile can cost only one casualty.")
    if card := table_cards.ruling(play.state, "wearies"):
        table_cards.grant(play, card)
    character_moves.fall(play, name, to)
    character_moves.soften(play, level(name), "casualty")


def must_lose(state: State, step: Damage) -> bool:
    return step.draw.source == "foul" and "casualty" not in step.used and bool(state.companions)


@command("Take the remaining Hunt damage as Corruption.", answers="damage")
def take(play: Play[State]) -> None:
    step = hunt.asked(play.state)
    play.require(not must_lose(play.state, step), "Foul Thing from the Deep takes a random Companion first.")
    ring_bearers.corrupt(play, step.damage)
    hunt.conclude_tile(play, step)


@command(
    "Mithril Coat and Sting, or the like: draw another tile, then put this one back.", answers="tile damage region"
)
def redraw(play: Play[State], tile: hunt.Tile = "") -> None:
    step = hunt.asked(play.state)
    if isinstance(step, Draw):
        if not tile:
            raise Invalid("Name the tile that is replaced, as in `redraw 3`.")
        hunt.take_from_pool(play, step, tile)
        again = replace(step, aside=tile)
    else:
        if isinstance(step, Reveal):
            step = step.cause
            play.change(hidden=True)
        if step is None or step.used:
            raise Invalid("This tile has taken effect. Undo back to it to replace it.")
        if tile and tile != step.tile:
            raise Invalid(f"The tile drawn was {step.tile}.")
        again = replace(step.draw, aside=step.tile)
    play.tell(f"The tile {tiles.describe(again.aside or '')} is set aside for another.")
    table_cards.spend_for(play, "redraws")
    hunt.go_on(play, again)
