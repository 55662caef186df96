"""All that the journey's odds depend on, read from the game. Equal outsets have equal odds."""

from typing import NamedTuple

from msgspec.structs import replace

from redbook.rules.core.combat import MOST_DICE
from redbook.rules.core.dice import hit_chances, hits_in
from redbook.rules.wotr.content import tiles
from redbook.rules.wotr.content.characters import COMPANIONS, level
from redbook.rules.wotr.content.nations import FREE_NATIONS
from redbook.rules.wotr.fellowship import hunt_box
from redbook.rules.wotr.odds.routes import Country
from redbook.rules.wotr.state.habits import Habits
from redbook.rules.wotr.state.position import Damage, Dice, Draw, Eyes, Hunting, Reveal, Roll, State
from redbook.rules.wotr.turn.phases import dice_due

MOVING_FACES = ("character", "will")
SHIELDS = {"horn-of-gondor": ("boromir",), "axe-and-bow": ("legolas", "gimli")}  # each with whom it needs
MITHRIL, LAST_BATTLE = "mithril-coat-and-sting", "the-last-battle"
STAFF, CREBAIN = "wizards-staff", "flocks-of-crebain"
COUNTED_CARDS = (*SHIELDS, MITHRIL, LAST_BATTLE, STAFF, CREBAIN)


class OpenHunt(NamedTuple):
    step: Roll | Draw | Damage | Reveal | None
    successes: tuple[tuple[float, ...], ...]  # of an open roll, by the Shadow's dice in the box
    owed: int  # the tiles that follow
    moving_die: bool
    sheltered: bool  # no tile reveals


class Outset(NamedTuple):
    turn: int
    corruption: int
    hidden: bool
    region: str
    progress: int
    mordor: int | None
    companions: tuple[str, ...]
    guide: str
    cards: frozenset[str]
    pool: tuple[str, ...]
    waiting: tuple[str, ...]
    standard: tuple[str, ...]  # what returns if the pool runs out
    country: Country
    habits: Habits
    dice: Dice
    dice_due: Dice
    unused: tuple[int, int] | None  # Free Peoples dice that can move the Fellowship, and others; None if not entered
    may_declare: bool
    may_enter: bool
    must_allocate: bool
    allocated: int | None
    eyes: int | None  # None: still to be rolled
    moves: int
    moved_or_hid: bool
    hunt: OpenHunt | None


def country(state: State) -> Country:
    if state.in_mordor:
        return Country()
    if state.board.followed:
        shadow = [
            (r, n, t) for r, there in state.board.figures.items() for n, t in there.items() if n not in FREE_NATIONS
        ]
        armies = {region for region, _, troops in shadow if troops.units}
        nazgul = {region for region, nation, troops in shadow if nation == "sauron" and troops.leaders}
        nazgul |= {region for name, region in state.board.characters.items() if name == "witch-king"}
        hunters = {region: (region in armies) + (region in nazgul) for region in armies | nazgul}
    else:
        hunters = {state.region: state.hunted.nazgul + state.hunted.army}
    return Country(frozenset(state.captured), frozenset(each for each in hunters.items() if each[1]))


def _successes(state: State, roll: Roll, dice: int) -> tuple[float, ...]:
    if roll.faces:
        throw = hunt_box.throw_asked(state, roll)
        return (0.0,) * hits_in(roll.faces, throw.target) + hit_chances(throw.dice, throw.target)
    roll = replace(roll, crebain=roll.crebain or CREBAIN in state.cards)
    return hit_chances(dice, hunt_box.hunt_roll(state, roll).target, hunt_box.rerolls(state, roll))


def _open_hunt(state: State) -> OpenHunt | None:
    """It needn't be on top: a Hobbit's place may be being asked for above it."""
    frames = [frame for frame in reversed(state.stack) if isinstance(frame, Hunting)]
    if not frames:
        return None
    steps = [step for frame in frames for step in frame.steps if not isinstance(step, Eyes)]
    step = steps[0] if steps else None
    return OpenHunt(
        Reveal() if isinstance(step, Reveal) else step,
        tuple(_successes(state, step, dice) for dice in range(MOST_DICE + 1)) if isinstance(step, Roll) else (),
        sum(isinstance(later, Draw) for later in steps[1:]),
        any(frame.moving_die for frame in frames),
        state.declared and state.phase == "fellowship" and state.is_haven(state.region),
    )


def _alike(state: State) -> tuple[tuple[str, ...], str]:
    """The Companions and the Guide, with the first of each Level standing for those who differ only in name."""
    if SHIELDS.keys() & {*state.cards}:
        return state.companions, state.guide
    spare, stand_ins = [name for name in COMPANIONS if level(name) < level("strider")], {}
    for name in sorted(state.companions, key=lambda name: name != state.guide):
        stand_ins[name] = next((other for other in spare if level(other) == level(name)), name)
        spare = [other for other in spare if other != stand_ins[name]]
    return COMPANIONS.ordered(stand_ins.values()), stand_ins.get(state.guide, state.guide)


def outset(state: State) -> Outset:
    box, open_hunt = state.hunt, _open_hunt(state)
    companions, guide = _alike(state)
    faces = state.action_dice.free if state.action_dice else None
    moving = sum(face in MOVING_FACES for face in faces or ())
    early = state.phase in ("recovery", "fellowship") and not state.in_mordor
    # Once the Fellowship acts, the box is taken as it was entered.
    settled = box.entered and (state.moved_or_hid or open_hunt)
    return Outset(
        turn=state.turn,
        corruption=state.corruption,
        hidden=state.hidden,
        region=state.region,
        progress=state.progress,
        mordor=state.mordor,
        companions=companions,
        guide=guide,
        cards=frozenset(state.cards) & {*COUNTED_CARDS},
        pool=state.pool,
        waiting=state.waiting,
        standard=tiles.without(state.standard_tiles, *box.removed),
        country=country(state),
        habits=replace(state.habits, war=0),
        dice=state.dice,
        dice_due=dice_due(state),
        unused=None if faces is None else (moving, len(faces) - moving),
        may_declare=early and not state.declared,
        may_enter=early,
        must_allocate=box.must_allocate,
        allocated=(box.allocated or 0) if box.entered else None,
        eyes=(box.eyes or 0) if settled else box.eyes,
        moves=box.moves,
        moved_or_hid=state.moved_or_hid,
        hunt=open_hunt,
    )
