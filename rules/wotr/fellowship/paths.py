"""Where a Character can go on his own, and where he can enter play."""

from redbook.rules.core.words import count
from redbook.rules.wotr.content.characters import CAST, CHARACTERS, HOBBITS, level
from redbook.rules.wotr.content.effects import Walk
from redbook.rules.wotr.content.regions import MAP, REGIONS, STRONGHOLDS, distances
from redbook.rules.wotr.state import judging
from redbook.rules.wotr.state.position import State

CROWNING = ("minas-tirith", "dol-amroth", "pelargir")
ENTRIES = {
    "aragorn": "where Strider stands, in unconquered Minas Tirith, Dol Amroth or Pelargir",
    "gandalf-white": "where the Grey stands or, if he is dead, in Fangorn or an unconquered Elven Stronghold",
} | {name: each.enters.named for name, each in CAST.items() if each.enters}
_BY_A_DIE = Walk()


def shut_in(state: State, region: str, side: str) -> bool:
    """Whether the side's own Stronghold there is besieged."""
    siege = state.siege_of(region)
    return bool(siege and siege.side != side)


def closed_to_the_shadow(state: State, region: str) -> bool:
    """To its Nazgûl and Minions on their own."""
    return region in STRONGHOLDS and state.holder(region) == "free" and not state.siege_of(region)


def _halts(state: State, region: str, side: str) -> bool:
    return side == "free" and region in STRONGHOLDS and state.holder(region) == "shadow"


def _closed(state: State, region: str, side: str) -> bool:
    return shut_in(state, region, side) or (side == "shadow" and closed_to_the_shadow(state, region))


def _terms(state: State) -> Walk:
    """Those of the card that is moving Companions, if one is."""
    card = state.open_card
    return card.step if card and isinstance(card.step, Walk) else _BY_A_DIE


def walkable(state: State, start: str, steps: int, side: str = "free") -> dict[str, int]:
    """The regions that can be reached on foot, with the steps to each."""
    into_sieges = side == "free" and _terms(state).into_sieges
    found, queue = {start: 0}, [] if shut_in(state, start, side) else [start]
    for here in queue:
        if found[here] < steps and (here == start or not _halts(state, here, side)):
            fresh = [there for there in MAP[here].borders if there not in found]
            passable = [there for there in fresh if not _closed(state, there, side)]
            found |= dict.fromkeys(fresh if into_sieges else passable, found[here] + 1)
            queue += passable
    return found


def obstacle(state: State, names: tuple[str, ...], start: str, end: str, steps: int) -> str | None:
    """Why they can't walk there, if they can't."""
    side, who = CAST[names[0]].side, CHARACTERS.listed(names)
    if end in walkable(state, start, steps, side):
        return None
    if (far := distances(start)[end]) > steps:
        return f"{REGIONS[end]} is {count(far, 'region')} from {REGIONS[start]}, and {who} can go {steps}."
    if shut_in(state, start, side):
        return f"{who} can't leave {REGIONS[start]} while it is besieged."
    on_the_way = [r for r, out in distances(start).items() if r != start and out + distances(end)[r] <= steps]
    region = next(r for r in (end, *on_the_way) if _closed(state, r, side) or (r != end and _halts(state, r, side)))
    if shut_in(state, region, side):
        return f"{who} can't enter {REGIONS[region]} while it is besieged."
    if side == "shadow":
        return f"{who} can't enter {REGIONS[region]}, a Free Peoples Stronghold that is not besieged."
    return f"A Companion stops on entering a Shadow Stronghold, so {who} can't pass {REGIONS[region]}."


def pace(names: tuple[str, ...]) -> int:
    """Of a group that walks. Shadowfax carries Gandalf the White and one Hobbit."""
    others = [name for name in names if name != "gandalf-white"]
    if len(others) < len(names) and len(others) <= 1 and all(name in HOBBITS for name in others):
        return 4
    return max(map(level, names), default=0)


def stride(state: State, names: tuple[str, ...]) -> int:
    return (_terms(state).level or pace(names)) + _terms(state).bonus


def leaving_range(state: State, names: tuple[str, ...]) -> int:
    return state.progress + (_terms(state).level or max(map(level, names), default=0)) + _terms(state).bonus


def entries(state: State, name: str) -> list[str]:
    """Where he can enter play, as far as the app knows."""
    if where := CAST[name].enters:
        return judging.regions(state, where)
    former = state.board.characters.get(CAST[name].replaces)
    if name == "aragorn":
        return [region for region in CROWNING if state.is_haven(region) and former in (None, region)]
    if former or "gandalf" in state.in_play:
        return [former] if former else [*REGIONS]
    return ["fangorn", *(r for r in STRONGHOLDS if r not in state.captured and MAP[r].nation == "elves")]
