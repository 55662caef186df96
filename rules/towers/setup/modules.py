"""The modules in use, and how the tiles are prepared for them."""

from typing import Annotated

from redbook.rules.core.arguments import Name, Several
from redbook.rules.core.commands import command
from redbook.rules.core.objections import Remedy
from redbook.rules.core.play import Play
from redbook.rules.core.words import listed
from redbook.rules.towers.content.box import TOWER_PIECES
from redbook.rules.towers.content.modules import MODULES, OTHER_PARTS
from redbook.rules.towers.content.quest_tiles import NEEDS, SPRING, TILES
from redbook.rules.towers.state.position import State


def need(play: Play[State], module: str, wanted: object = True) -> None:
    play.require(
        not wanted or play.state.uses(module),
        f"{MODULES[module]}: that module is not in use.",
        Remedy("Switch it on first", f"use {module}"),
    )


def left_out(state: State) -> list[str]:
    return [tile for tile, module in NEEDS.items() if not state.uses(module)]


def has_spring(state: State) -> bool:
    return state.uses("river") and not state.uses("fishermen")


def preparation(state: State) -> list[str]:
    steps = []
    if out := left_out(state):
        steps.append(f"Leave out {TILES.listed(out)}.")
    if has_spring(state):
        steps.append(f"{TILES[SPRING]} is the spring, and the first quest tile.")
    shuffled = len(TILES) - len(out) - has_spring(state)
    among = f", {TILES[SPRING]} among them," if state.uses("river") and not has_spring(state) else ""
    steps.append(f"Shuffle in {shuffled} quest tiles{among} and the 4 gift tiles: 1 tower, 3 map.")
    steps.append("Sort the 20 map pieces into four piles by type.")
    if parts := [name for part, name in OTHER_PARTS.items() if state.uses(part)]:
        steps.append(f"Prepare {listed(parts)} by the rules there; all quest tiles share one arrow.")
    if state.uses("tower") and state.players:
        steps.append(f"Each player takes {TOWER_PIECES[len(state.players)]} tower pieces.")
    steps.append("The honey token joins the trade goods." if state.uses("honey") else "The honey token stays out.")
    return steps


@command("Say which modules are in use, and hear how to prepare the tiles.")
def modules(play: Play[State], modules: Annotated[tuple[str, ...], Several(MODULES), "Which modules?"]) -> None:
    play.change(modules=modules)
    play.tell(f"Modules: {MODULES.listed(modules)}.")
    if not play.state.pad and not play.state.quests:
        play.remind(" ".join(preparation(play.state)))


@command("Switch one module on or off.")
def use(
    play: Play[State],
    module: Annotated[str, Name(MODULES), "Which module?"],
    *,
    off: Annotated[bool, "Switch it off"] = False,
) -> None:
    others = [each for each in play.state.modules if each != module]
    play.change(modules=MODULES.ordered(others if off else [*others, module]))
    play.tell(f"{MODULES[module]}: {'not in use' if off else 'in use'}.")
