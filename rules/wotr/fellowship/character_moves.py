"""Characters leaving the Fellowship, entering play, arriving and falling."""

from typing import Annotated

from redbook.rules.core.arguments import Choice, Given, Name
from redbook.rules.core.commands import ASKED, command
from redbook.rules.core.objections import Invalid, Remedy
from redbook.rules.core.play import Play
from redbook.rules.core.words import count
from redbook.rules.wotr.content.characters import CAST, CHARACTERS, COMPANIONS, HOBBITS, LATECOMERS, MINIONS, level
from redbook.rules.wotr.content.nations import FREE_NATIONS, NATIONS, SIDES
from redbook.rules.wotr.content.regions import MAP, REGIONS, distances, within
from redbook.rules.wotr.fellowship import pool, ring_bearers
from redbook.rules.wotr.state.position import Damage, Means, State
from redbook.rules.wotr.turn.phases import reach
from redbook.rules.wotr.turn.politics import rouse


def relocate(play: Play[State], names: tuple[str, ...], to: str | None) -> None:
    """Puts Characters in one of `companions`, `in_play` and `eliminated`, or in none."""
    for place in ("companions", "in_play", "eliminated"):
        there = set(getattr(play.state, place)) - set(names)
        play.change(**{place: CHARACTERS.ordered(there | set(names) if place == to else there)})


def replace_former(play: Play[State], name: str) -> None:
    """Aragorn takes Strider's place, and the White the Grey's."""
    former = CAST[name].replaces
    if former and former not in play.state.eliminated:
        relocate(play, (former,), None)


def _depart(play: Play[State], names: tuple[str, ...], to: str) -> None:
    usable = [card for card in play.state.cards if not pool.orphaned(play.state, card)]
    relocate(play, names, to)
    ring_bearers.settle(play)
    for card in usable:
        if pool.orphaned(play.state, card):
            play.remind(f"Discard {pool.title(card)}: its Companion has left the Fellowship.")


def fall(play: Play[State], name: str) -> None:
    state = play.state
    if name in HOBBITS and name in state.companions and not state.in_mordor:
        play.tell(f"{CHARACTERS[name]} is lost to the Fellowship, but lives.")
        play.remind(f"Place him up to {count(state.progress + 1, 'region')} from {REGIONS[state.region]}.")
        _depart(play, (name,), "in_play")
        return
    play.tell(f"{CHARACTERS[name]} is eliminated.")
    _depart(play, (name,), "eliminated")
    if CAST[name].brings_die:
        play.tell(f"The {SIDES[CAST[name].side]} will have one action die fewer from next turn.")


def _activated(state: State, names: tuple[str, ...], region: str) -> str | None:
    nation = MAP[region].nation
    able = any(nation in CAST[name].activates for name in names)
    return nation if able and state.is_haven(region) and nation not in state.active else None


def _arrive(play: Play[State], names: tuple[str, ...], region: str) -> None:
    if nation := _activated(play.state, names, region):
        rouse(play, nation)


def _destination(state: State, names: tuple[str, ...], region: str, note: str = "") -> Choice:
    nation = _activated(state, names, region)
    return Choice(region, REGIONS[region], ", ".join(filter(None, [note, nation and f"activates {NATIONS[nation]}"])))


def in_fellowship(state: State, given: Given) -> list[Choice]:
    notes = {name: f"Level {level(name)}" + (", Guide" if name == state.guide else "") for name in state.companions}
    return [Choice(name, COMPANIONS[name], note) for name, note in notes.items()]


def require_companion(state: State, name: str) -> None:
    if name not in state.companions:
        raise Invalid(f"{COMPANIONS[name]} is not in the Fellowship, which has {COMPANIONS.listed(state.companions)}.")


def _range(state: State, names: tuple[str, ...]) -> int:
    return state.progress + max(map(level, names), default=0)


def _in_range(state: State, given: Given) -> list[Choice]:
    names, far = given.get("names", ()), distances(state.region)
    regions = [] if state.in_mordor else within(state.region, _range(state, names))
    regions.sort(key=lambda region: (not _activated(state, names, region), -far[region]))
    return [_destination(state, names, region, f"{far[region]} away") for region in regions]


@command("Companions leave the Fellowship. A Hobbit Guide who leaves during a Hunt takes 1 off the damage.")
def separate(
    play: Play[State],
    *names: Annotated[str, Name(COMPANIONS, in_fellowship), "Who leaves?"],
    to: Annotated[str | None, Name(REGIONS, _in_range), "Where to?", ASKED] = None,
) -> None:
    state, names = play.state, COMPANIONS.ordered(names)
    for name in names:
        require_companion(state, name)
    reach(play)
    who, alone = COMPANIONS.listed(names), len(names) == 1
    if state.in_mordor:
        play.tell(f"Nobody separates in Mordor: {who} {'is' if alone else 'are'} eliminated.")
        _depart(play, names, "eliminated")
    else:
        play.tell(f"{who} {'leaves' if alone else 'leave'} the Fellowship{f' for {REGIONS[to]}' if to else ''}.")
        _depart(play, names, "in_play")
        if to:
            steps = _range(state, names)
            ring_bearers.require_in_reach(play, to, steps, f"Progress and Level give {steps}")
            _arrive(play, names, to)
    step = state.hunt_step
    if isinstance(step, Damage) and step.draw.source != "bane" and state.guide in HOBBITS and state.guide in names:
        # When both go, the second is Guide as soon as the first has left.
        soften(play, sum(name in HOBBITS for name in names), "hobbit")


def soften(play: Play[State], by: int, means: Means) -> None:
    """Takes something off the damage that is being asked about."""
    step, *later = play.state.hunt_steps
    assert isinstance(step, Damage)
    left = max(0, step.damage - by)
    play.change_top(steps=(Damage(step.draw, step.tile, left, (*step.used, means)), *later))
    play.tell(f"{left} damage is left." if left else "No damage is left.")


def _on_the_map(state: State, given: Given) -> list[Choice]:
    return [Choice(name, CHARACTERS[name]) for name in state.in_play if CAST[name].side == "free"]


def _havens(state: State, given: Given) -> list[Choice]:
    names = (given["name"],) if "name" in given else ()
    return sorted((_destination(state, names, r) for r in REGIONS if state.is_haven(r)), key=lambda c: not c.note)


@command("A Companion ends a move in a City or Stronghold, which may activate its nation.")
def arrive(
    play: Play[State],
    name: Annotated[str, Name(CHARACTERS, _on_the_map), "Who arrives?"],
    region: Annotated[str, Name(REGIONS, _havens), "Where?"],
) -> None:
    if name not in play.state.in_play:
        first = Remedy("Separate him first", f"separate {name}") if name in play.state.companions else None
        raise Invalid(f"{CHARACTERS[name]} is not on the map.", first)
    reach(play)
    play.tell(f"{CHARACTERS[name]} arrives in {REGIONS[region]}.")
    _arrive(play, (name,), region)


def barred(state: State, name: str) -> str | None:
    """Why a Character can't enter play now, if he can't."""
    at_war = [state.at_war(nation) for nation in FREE_NATIONS]
    come = {*state.in_play, *state.eliminated}
    crownable = any(map(state.is_haven, ("minas-tirith", "dol-amroth", "pelargir")))
    conditions = {
        "aragorn": (
            "strider" in state.in_play and crownable,
            "Strider in unconquered Minas Tirith, Dol Amroth or Pelargir",
        ),
        "gandalf-white": (
            "gandalf" not in state.companions and come & set(MINIONS),
            "the Grey out of the Fellowship, and a Minion to have entered play",
        ),
        "saruman": (
            state.at_war("isengard") and "orthanc" not in state.captured,
            "Isengard At War and Orthanc unconquered",
        ),
        "witch-king": (state.at_war("sauron") and any(at_war), "Sauron and a Free Peoples nation At War"),
        "mouth": (state.in_mordor or all(at_war), "the Fellowship in Mordor, or every Free Peoples nation At War"),
    }
    holds, needs = conditions.get(name, (True, ""))
    return None if holds else f"needs {needs}"


def latecomers(state: State, given: Given) -> list[Choice]:
    names = [name for name in LATECOMERS if name not in state.in_play + state.eliminated]
    return [Choice(name, LATECOMERS[name], barred(state, name) or "can enter") for name in names]


@command("Bring Aragorn, Gandalf the White or a Minion into play.")
def enter(play: Play[State], name: Annotated[str, Name(LATECOMERS, latecomers), "Who enters play?"]) -> None:
    state = play.state
    if name in state.in_play:
        raise Invalid(f"{CHARACTERS[name]} is in play already.")
    play.require(name not in state.eliminated, f"{CHARACTERS[name]} was eliminated, and Characters don't return.")
    nation = {"saruman": "isengard", "witch-king": "sauron"}.get(name, "")
    first = Remedy(f"Advance {NATIONS[nation]} first", f"advance {nation}") if state.steps.get(nation) == 1 else None
    if name == "aragorn" and "strider" in state.companions:
        first = Remedy("Separate Strider first", "separate strider")
    play.require(not barred(state, name), f"{CHARACTERS[name]} {barred(state, name)}.", first)
    reach(play)
    replace_former(play, name)
    relocate(play, (name,), "in_play")
    play.tell(f"{CHARACTERS[name]} enters play: one more {SIDES[CAST[name].side]} action die from next turn.")
    # Each place where these two can appear belongs to one nation.
    for roused in {"witch-king": FREE_NATIONS, "aragorn": ("gondor",)}.get(name, ()):
        rouse(play, roused)


def _living(state: State, given: Given) -> list[Choice]:
    return [Choice(name, CHARACTERS[name], "on the map") for name in state.in_play] + in_fellowship(state, given)


@command("Eliminate a Character.")
def kill(play: Play[State], name: Annotated[str, Name(CHARACTERS, _living), "Who is eliminated?"]) -> None:
    living = play.state.in_play + play.state.companions
    if name not in living:
        raise Invalid(f"{CHARACTERS[name]} is not in play. These are: {CHARACTERS.listed(living)}.")
    fall(play, name)
