"""The tracks, the Hunt and the Characters."""

from collections.abc import Iterator

from redbook.rules.core.deeds import opens
from redbook.rules.core.dice import spell_target
from redbook.rules.core.words import count
from redbook.rules.wotr.battle import sieges
from redbook.rules.wotr.content import tiles
from redbook.rules.wotr.content.characters import CAST, CHARACTERS, GUIDES, level
from redbook.rules.wotr.content.nations import NATIONS, SIDES, side_of
from redbook.rules.wotr.content.regions import REGIONS, to_mordor
from redbook.rules.wotr.state.position import CRACK_OF_DOOM, MOST_CORRUPTION, MOST_PROGRESS
from redbook.rules.wotr.table import battle_menus, card_menus, dice_menus, menus, views
from redbook.rules.wotr.table.action_dice import FACES
from redbook.rules.wotr.turn import table_cards
from redbook.rules.wotr.turn.endings import POINTS_TO_WIN
from redbook.tui.phone.pages.blocks import Block, Chip, Chips, Note, Row, Track, card, chips, joined

_STEPS_TO_WAR = 3


def tile_tone(tile: str) -> str:
    return "free" if tile in tiles.BLUE else "shadow" if tile in tiles.RED else "gold" if tiles.is_eye(tile) else ""


def _tiles(label: str, pile: tuple[str, ...]) -> Chips:
    return chips(label, *(Chip(tile, tile_tone(tile), shape="tile") for tile in pile))


def _companion(name: str, guide: str) -> Chip:
    intent = "" if name == "gollum" else opens(menus.character, name)
    label, tone = (f"★ {GUIDES[name]}", "gold") if name == guide else (GUIDES[name], "")
    return Chip(label, tone, intent, note=str(level(name)))


def fellowship(view: views.Fellowship) -> Iterator[Block]:
    nudges = ("corruption -1", "corruption +1")
    if view.mordor is None:
        where = joined(REGIONS[view.region], f"{to_mordor(view.region)} to Mordor")
        way = Track("Progress", view.progress, MOST_PROGRESS, "free", where, "set progress")
    else:
        way = Track("Mordor Track", view.mordor, CRACK_OF_DOOM, "free", intent="set mordor")
    yield card(
        "Fellowship",
        Track("Corruption", view.corruption, MOST_CORRUPTION, "shadow", intent="set corruption", nudges=nudges),
        way,
        chips("", *(_companion(name, view.guide) for name in view.companions or ("gollum",))),
        aside="hidden" if view.hidden else "REVEALED",
        tone="" if view.hidden else "shadow",
    )


def hunt(view: views.HuntView) -> Iterator[Block]:
    held = view.hunt
    hunters = {"Nazgûl": held.nazgul, "army": held.army, "Stronghold": view.stronghold}
    rerolls = ", ".join(name for name, there in hunters.items() if there)
    if view.target is None:
        terms = f"an Eye is worth {held.shadow_dice + held.moves}"
    else:
        terms = joined(f"succeeds on {spell_target(view.target)}", f"re-rolls: {rerolls}" if rerolls else "")
    box = joined(f"{held.shadow_dice} Shadow", f"{held.moves} Free") if held.entered or held.shadow_dice else "empty"
    yield card(
        "Hunt",
        Row("Hunt Box", box, terms),
        _tiles("", view.pool),
        _tiles("Waiting", view.waiting),
        _tiles("Drawn", held.drawn),
        _tiles("Out", held.removed),
        chips("", *(Chip(table_cards.title(name), "warn", opens(card_menus.card, name)) for name in view.cards)),
        aside=f"{count(len(view.pool), 'tile')} in the pool",
    )


def _side(view: views.Sides, side: str) -> Iterator[Block]:
    dice, due, rings = getattr(view.dice, side), getattr(view.due, side), getattr(view.rings, side)
    acting = bool(view.unused and view.unused.acting == side and view.unused.unused(side))
    name = view.players.get(side, SIDES[side])
    note = joined(count(rings, "Elven Ring") if rings else "", f"{due} dice next turn" if due != dice else "")
    yield Row(f"▸ {name}" if acting else name, f"{dice} dice", note, side)
    if view.unused and getattr(view.unused, side) is not None:
        unused = (Chip(FACES[face], side, opens(dice_menus.die, side, face)) for face in view.unused.unused(side))
        yield chips("", *unused) or Note("No dice left.")


def sides(view: views.Sides) -> Iterator[Block]:
    yield card("Action dice", *_side(view, "free"), *_side(view, "shadow"))


def politics(view: tuple[views.Standing, ...]) -> Iterator[Block]:
    def nation(name: str, steps: int, active: bool) -> Row:
        note = "At War" if not steps else f"{'active' if active else 'passive'}, {steps} from war"
        marks = "●" * (_STEPS_TO_WAR - steps) + "○" * steps
        return Row(NATIONS[name], marks, note, side_of(name), opens(menus.nation, name))

    yield card("Political Track", *(nation(*each) for each in view), paired=True)


def victory(view: views.Conquests) -> Iterator[Block]:
    points = (
        Track(SIDES[side], points, POINTS_TO_WIN[side], side, ", ".join(REGIONS[each] for each in regions))
        for side, points, regions in view.sides
    )
    besieged = (
        Row(
            sieges.name(s),
            "under siege",
            f"{s.besieger} against {s.garrison}",
            "warn",
            opens(battle_menus.siege, s.region),
        )
        for s in view.sieges
    )
    yield card("Victory", *points, *besieged)


def cast(view: views.Cast) -> Iterator[Block]:
    def character(name: str, note: str, tone: str) -> Chip:
        return Chip(CHARACTERS[name], tone, opens(menus.character, name), note=note)

    standing = (character(n, REGIONS[view.places[n]] if n in view.places else "", CAST[n].side) for n in view.in_play)
    ready = (character(name, "can enter", "gold") for name in view.ready)
    fallen = (Chip(CHARACTERS[name], "muted", shape="struck") for name in view.eliminated)
    yield card("Characters", chips("", *standing, *ready), chips("Fallen", *fallen))
