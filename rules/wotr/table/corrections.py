"""Every figure that can be checked against the board."""

from functools import partial

from msgspec.structs import replace

from redbook.rules.core.arguments import Name, Number, Parsed, Several
from redbook.rules.core.combat import ROLES, Role
from redbook.rules.core.figures import Figures
from redbook.rules.core.objections import Invalid
from redbook.rules.core.play import Play
from redbook.rules.wotr.armies.choosing import COUNTED
from redbook.rules.wotr.battle import sieges, stepper
from redbook.rules.wotr.battle.round_replay import corrected, standing
from redbook.rules.wotr.battle.round_state import nazgul_figures, opening
from redbook.rules.wotr.content import tiles
from redbook.rules.wotr.content.boxes import EXPANSIONS
from redbook.rules.wotr.content.characters import CHARACTERS
from redbook.rules.wotr.content.events import DECKS
from redbook.rules.wotr.content.nations import FREE_NATIONS, NATIONS, SIDES
from redbook.rules.wotr.content.regions import REGIONS
from redbook.rules.wotr.content.teams import PLAYERS, TEAMS
from redbook.rules.wotr.fellowship import character_moves, ring_bearers
from redbook.rules.wotr.state.armies import ARMY, Army
from redbook.rules.wotr.state.hosts import Host, Troops, read_figures
from redbook.rules.wotr.state.position import MOST_IN_BOX, Siege, State
from redbook.rules.wotr.table import habits
from redbook.rules.wotr.turn import decks

_TILES = Parsed("tiles, such as 3,2r,Er, or none", tiles.read_tiles)


_CAPTORS = PLAYERS.only("Shadow player", TEAMS["shadow"])


def _read_troops(text: str) -> Troops:
    figures = read_figures(text)
    if figures.unnamed is None or figures.named or figures.characters:
        raise Invalid("Type Regulars, Elites and Leaders alone, such as 2/1/0.")
    return figures.unnamed


_TROOPS = Parsed("Regulars, Elites and Leaders, such as 2/1/0", _read_troops, counted=COUNTED)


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


def _captor(region: str, play: Play[State], player: str) -> None:
    play.change(captors=play.state.captors | {region: player})


def _where(name: str, play: Play[State], region: str) -> None:
    play.change(board=play.state.board.plus(region, Host({}, (name,))))


def _casualties(nation: str, play: Play[State], dead: Troops) -> None:
    play.change(board=play.state.board.with_dead(nation, dead), last_round=None)


def _hand(side: str, play: Play[State], cards: int) -> None:
    decks.hold_just(play, side, cards)


def _deck(side: str, deck: str, play: Play[State], cards: int) -> None:
    """What was drawn from an unknown deck is now accounted for, and the hand stays as it is."""
    held, piles = decks.held(play.state, side), play.state.decks.of(side)
    play.change_in("decks", **{side: replace(piles, **{deck: 0})})
    decks.tally(play, side, deck, decks.to_draw(play.state, side, deck) - cards)
    decks.tally(play, side, "either", -decks.drawn(play.state, side, "either"))
    decks.hold_just(play, side, held)


def figures(state: State) -> Figures:
    found = Figures(state)
    if fought := stepper.fought(state):
        found.heading("Battle")
        for role in ROLES:
            found.worked(f"battle.{role}", role.title(), ARMY, standing(fought, role), partial(_army, role))
        found.stored("battle.round", "Round")
        found.worked("battle.nazgul", "Nazgûl", Number(0, 40), nazgul_figures(opening(fought)), _nazgul)
    found.heading("Turn")
    found.stored("turn", "Turn")
    found.stored("phase", "Phase")
    for side, label in SIDES.items():
        found.stored(f"dice.{side}", f"{label} action dice")
        found.stored(f"rings.{side}", f"{label} Elven Rings")
    found.stored("rings.used", "Used a Ring this turn", kind=Several(SIDES))
    found.heading("Fellowship")
    found.stored("corruption", "Corruption")
    found.stored("progress", "Progress")
    found.stored("hidden", "Hidden")
    found.stored("region", "Last known region", put=_region)
    found.stored("mordor", "Step on the Mordor Track", put=_mordor)
    found.stored("moved_or_hid", "Moved or hid this turn")
    found.stored("declared", "Declared this turn")
    found.stored("guide", "Guide")
    for place, label in (
        ("companions", "Companions"),
        ("in_play", "Characters on the map"),
        ("eliminated", "Eliminated"),
    ):
        found.stored(place, label, put=partial(_characters, place))
    found.heading("Hunt")
    found.worked("hunt.eyes", "Shadow dice in the box", Number(0, MOST_IN_BOX), state.hunt.shadow_dice, _box)
    found.stored("hunt.moves", "Free Peoples dice in the box")
    found.stored("hunt.must_allocate", "Moved last turn")
    if not state.board.followed:
        found.stored("hunt.nazgul", "Nazgûl in the region")
        found.stored("hunt.army", "Shadow army in the region")
    found.stored("hunt.drawn", "Tiles drawn", kind=_TILES, put=partial(_pile, "drawn"))
    found.worked("hunt.pool", "Tiles in the pool", _TILES, state.pool, _pool)
    found.stored("hunt.specials", "Special tiles played", kind=_TILES)
    found.stored("hunt.removed", "Tiles out of the game", kind=_TILES, put=partial(_pile, "removed"))
    found.heading("Cards")
    for side, label in SIDES.items():
        hand = Number(0, decks.limit(state, side))
        found.worked(f"hand.{side}", f"{label} cards in hand", hand, decks.held(state, side), partial(_hand, side))
        for deck, name in DECKS.items():
            whole, put = Number(0, len(decks.cards_of(state, side, deck))), partial(_deck, side, deck)
            found.worked(f"deck.{side}.{deck}", f"{label} {name} deck", whole, decks.to_draw(state, side, deck), put)
    if EXPANSIONS:
        found.stored("expansions", "Expansions")
    found.heading("Politics")
    for nation, label in NATIONS.items():
        found.stored(f"steps.{nation}", f"{label}, steps from war")
    found.stored("active", "Active nations")
    found.heading("Settlements")
    found.stored("captured", "Captured")
    for siege in state.sieges:
        for part in ("besieger", "garrison"):
            label = f"{part.title()} of {sieges.name(siege)}"
            found.worked(sieges.key(siege, part), label, ARMY, getattr(siege, part), partial(_siege, siege, part))
    if state.players > 2:
        for region in state.conquests("shadow"):
            captor, put = state.captors.get(region), partial(_captor, region)
            found.worked(f"captor.{region}", f"{REGIONS[region]} taken by", Name(_CAPTORS), captor, put)
    found.heading("Figures")
    for name in state.in_play:
        stands = state.board.characters.get(name)
        found.worked(f"where.{name}", f"{CHARACTERS[name]} is in", Name(REGIONS), stands, partial(_where, name))
    # A battle books its own losses, from the casualties as its round began.
    for nation in FREE_NATIONS if state.board.followed and not fought else ():
        label, dead = f"{NATIONS[nation]} casualties", state.board.dead(nation)
        found.worked(f"casualties.{nation}", label, _TROOPS, dead, partial(_casualties, nation))
    habits.add_figures(found)
    found.heading("Screen")
    found.stored("assumed_eye", "An Eye's worth in `odds ring`", "odds.eye")
    found.stored("calculator", "Battles only")
    return found
