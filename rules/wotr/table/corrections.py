"""Every figure that can be checked against the board."""

from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec.structs import replace

from redbook.rules.core.arguments import SWITCH, Kind, Name, Number, OrNone, Parsed, Several
from redbook.rules.core.combat import ROLES, Role
from redbook.rules.core.figures import Figure, stored
from redbook.rules.core.names import Names
from redbook.rules.core.objections import Invalid
from redbook.rules.core.play import Play
from redbook.rules.wotr.battle import sieges, stepper
from redbook.rules.wotr.battle.round_replay import corrected, standing
from redbook.rules.wotr.battle.round_state import nazgul_figures, opening
from redbook.rules.wotr.content import tiles
from redbook.rules.wotr.content.characters import CHARACTERS, COMPANIONS, GUIDES
from redbook.rules.wotr.content.nations import NATIONS, SIDES
from redbook.rules.wotr.content.regions import REGIONS, SETTLEMENTS
from redbook.rules.wotr.fellowship import character_moves, ring_bearers
from redbook.rules.wotr.state.armies import ARMY, Army
from redbook.rules.wotr.state.position import CRACK_OF_DOOM, MOST_CORRUPTION, MOST_IN_BOX, MOST_PROGRESS, Siege, State
from redbook.rules.wotr.turn.phases import PHASES

_TILES = Parsed("tiles, such as 3,2r,Er, or none", tiles.read_tiles)
_PHASES = Names("phase", PHASES)


def _region(play: Play[State], region: str) -> None:
    progress = play.state.progress
    ring_bearers.place_figure(play, region)
    if play.state.in_mordor:
        play.remind(f"That takes the Fellowship off step {play.state.mordor} of the Mordor Track.")
    play.change(progress=progress, mordor=None)


def _mordor(play: Play[State], step: int | None) -> None:
    if step is not None and not play.state.in_mordor:
        ring_bearers.open_mordor(play, step)
    play.change(mordor=step)


def _characters(place: str, play: Play[State], names: tuple[str, ...]) -> None:
    gone = tuple(name for name in getattr(play.state, place) if name not in names)
    character_moves.relocate(play, gone, "in_play" if place == "companions" else None)
    character_moves.relocate(play, names, place)
    for name in names if place == "in_play" else ():
        character_moves.replace_former(play, name)


def _box(play: Play[State], dice: int) -> None:
    allocated = play.state.hunt.allocated and min(dice, play.state.hunt.allocated)
    play.change_in("hunt", allocated=allocated, eyes=dice - (allocated or 0))


def _played(play: Play[State], named: tuple[str, ...]) -> None:
    """A special tile that is on the table must have been played."""
    specials = play.state.hunt.specials
    unknown = tiles.without([tile for tile in named if tile in tiles.SPECIAL], *specials)
    play.change_in("hunt", specials=tiles.in_order(specials + unknown))


def _pile(pile: str, play: Play[State], named: tuple[str, ...]) -> None:
    play.change_in("hunt", **{pile: named})
    _played(play, play.state.hunt.drawn + play.state.hunt.removed)


def _pool(play: Play[State], pool: tuple[str, ...]) -> None:
    _played(play, pool)
    tiles.check_supply("hunt.pool", pool + play.state.hunt.removed, tiles.STANDARD + tiles.SPECIAL)
    play.change_in("hunt", drawn=tiles.without(play.state.tiles_in_game, *pool, *play.state.hunt.removed))


def _siege(siege: Siege, part: str, play: Play[State], army: Army) -> None:
    sieges.keep(play, replace(siege, **{part: army}))


def _army(role: Role, play: Play[State], army: Army) -> None:
    play.change(battle=corrected(stepper.current(play.state), role, army))


def _nazgul(play: Play[State], nazgul: int) -> None:
    fought = stepper.current(play.state)
    leadership = fought.force(fought.role_of("shadow")).army.leadership
    if nazgul > leadership:
        raise Invalid(f"The Nazgûl are part of the Shadow army's Leadership, which is {leadership}.")
    play.change_in("battle", other_leadership=leadership - nazgul)


def figures(state: State) -> list[Figure]:
    found: list[Figure] = []
    group = ""

    def add(key: str, label: str, kind: Kind, path: str = "") -> None:
        found.append(stored(state, key, group, label, kind, path))

    def worked(key: str, label: str, kind: Kind, value: object, put: Callable[[Play[State], Any], None]) -> None:
        found.append(Figure(key, group, label, kind, value, put))

    if fought := stepper.fought(state):
        group = "Battle"
        for role in ROLES:
            worked(f"battle.{role}", role.title(), ARMY, standing(fought, role), partial(_army, role))
        add("battle.round", "Round", Number(1, 999))
        worked("battle.nazgul", "Nazgûl", Number(0, 40), nazgul_figures(opening(fought)), _nazgul)
    group = "Turn"
    add("turn", "Turn", Number(1, 999))
    add("phase", "Phase", Name(_PHASES))
    for side, label in SIDES.items():
        add(f"dice.{side}", f"{label} action dice", Number(1, 12))
        add(f"rings.{side}", f"{label} Elven Rings", Number(0, 3))
    add("rings.used", "Used a Ring this turn", Several(SIDES))
    group = "Fellowship"
    add("corruption", "Corruption", Number(0, MOST_CORRUPTION))
    add("progress", "Progress", Number(0, MOST_PROGRESS))
    add("hidden", "Hidden", SWITCH)
    worked("region", "Last known region", Name(REGIONS), state.region, _region)
    worked("mordor", "Step on the Mordor Track", OrNone(Number(0, CRACK_OF_DOOM)), state.mordor, _mordor)
    add("moved-or-hid", "Moved or hid this turn", SWITCH, "moved_or_hid")
    add("declared", "Declared this turn", SWITCH)
    add("guide", "Guide", Name(GUIDES))
    worked("companions", "Companions", Several(COMPANIONS), state.companions, partial(_characters, "companions"))
    worked("in-play", "Characters on the map", Several(CHARACTERS), state.in_play, partial(_characters, "in_play"))
    worked("eliminated", "Eliminated", Several(CHARACTERS), state.eliminated, partial(_characters, "eliminated"))
    group = "Hunt"
    worked("hunt.eyes", "Shadow dice in the box", Number(0, MOST_IN_BOX), state.hunt.shadow_dice, _box)
    add("hunt.moves", "Free Peoples dice in the box", Number(0, MOST_IN_BOX))
    add("hunt.must-allocate", "Moved last turn", SWITCH, "hunt.must_allocate")
    add("hunt.nazgul", "Nazgûl in the region", SWITCH)
    add("hunt.army", "Shadow army in the region", SWITCH)
    worked("hunt.drawn", "Tiles drawn", _TILES, state.hunt.drawn, partial(_pile, "drawn"))
    worked("hunt.pool", "Tiles in the pool", _TILES, state.pool, _pool)
    add("hunt.specials", "Special tiles played", _TILES)
    worked("hunt.removed", "Tiles out of the game", _TILES, state.hunt.removed, partial(_pile, "removed"))
    group = "Politics"
    for nation, label in NATIONS.items():
        add(f"steps.{nation}", f"{label}, steps from war", Number(0, 3))
    add("active", "Active nations", Several(NATIONS))
    group = "Settlements"
    add("captured", "Captured", Several(SETTLEMENTS))
    for siege in state.sieges:
        for part in ("besieger", "garrison"):
            label = f"{part.title()} of {sieges.name(siege)}"
            worked(sieges.key(siege, part), label, ARMY, getattr(siege, part), partial(_siege, siege, part))
    group = "Screen"
    add("odds.eye", "An Eye's worth in the odds", OrNone(Number(0, 12)), "assumed_eye")
    add("calculator", "Battles only", SWITCH)
    return found
