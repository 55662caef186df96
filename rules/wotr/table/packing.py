"""How to lay the physical game out again. Each line has the deed that corrects it, for joining a game under way."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec import Struct

from redbook.rules.core.deeds import Intent, Says, opens
from redbook.rules.core.figures import Figure
from redbook.rules.core.parsing import spell
from redbook.rules.wotr.content.nations import NATIONS, SIDES
from redbook.rules.wotr.content.regions import REGIONS
from redbook.rules.wotr.state.hosts import Troops, host_of
from redbook.rules.wotr.state.position import State
from redbook.rules.wotr.table import army_menus, card_menus, corrections, dice_menus
from redbook.rules.wotr.table.action_dice import FACES
from redbook.rules.wotr.table.atlas import on_map
from redbook.rules.wotr.turn import table_cards

UNKNOWN = "Bag each hand, deck and discard pile as it lies: the app doesn't know them."
_POOL = Says("Reinforcements are whatever is neither on the map nor dead, so correct those.")


class Packing(Struct, frozen=True):
    """The pack-up page."""


class Item(NamedTuple):
    group: str
    label: str
    value: str
    edit: Intent


def _figure(state: State, figure: Figure) -> Item:
    return Item(figure.group, figure.label, figure.shown(state), figure.correction)


def _in_words(nation: str, troops: Troops) -> str:
    return host_of({nation: troops}).in_words.replace(f"{NATIONS[nation]} ", "") if troops else "none"


def _armies(state: State, casualties: dict[str, Figure]) -> Iterator[Item]:
    board = state.board
    if not board.followed:
        yield Item("Figures", "Armies", "not followed, so photograph the board", opens(army_menus.settings))
        return
    yield Item("Figures", "Any other region", "empty", on_map(opens(army_menus.corrections)))
    for nation, name in NATIONS.items():
        for region in sorted(region for region, there in board.figures.items() if nation in there):
            siege = state.siege_of(region)
            besieging = siege and nation in board.host(region, siege.side).troops
            label = REGIONS[region] + (", besieging" if besieging else ", inside" if siege else "")
            figures = _in_words(nation, board.figures[region][nation])
            yield Item(name, label, figures, opens(army_menus.correction, region, nation))
        yield Item(name, "Reinforcements", _in_words(nation, board.pool(nation)), _POOL)
        dead = casualties.get(f"casualties.{nation}")
        if dead or board.dead(nation):
            edit = spell("set", dead.key) if dead else Says("The battle books its own losses, so end it first.")
            yield Item(name, "Casualties", _in_words(nation, board.dead(nation)), edit)


def _table(state: State) -> Iterator[Item]:
    yield Item(
        "Table",
        "Cards on the table",
        ", ".join(map(table_cards.title, state.cards)) or "none",
        opens(card_menus.playable),
    )
    dice = state.action_dice
    for side, name in SIDES.items():
        faces = getattr(dice, side, None)
        unused = "not entered" if faces is None else ", ".join(FACES[face] for face in faces) or "none"
        yield Item("Table", f"{name} unused dice", unused, opens(dice_menus.dice))
    if dice:
        yield Item("Table", "Next to act", SIDES[dice.acting], opens(dice_menus.dice))
    yield Item("Table", "Players", str(state.players), opens(army_menus.settings))


def items(state: State) -> list[Item]:
    """In the order of their groups."""
    figures = [figure for figure in corrections.figures(state) if figure.group != "Screen"]
    casualties = {figure.key: figure for figure in figures if figure.key.startswith("casualties.")}
    tracks = [_figure(state, figure) for figure in figures if figure.key not in casualties]
    characters = [item for item in tracks if item.group == "Figures"]
    others = [item for item in tracks if item.group != "Figures"]
    return [*others, *_table(state), *characters, *_armies(state, casualties)]
