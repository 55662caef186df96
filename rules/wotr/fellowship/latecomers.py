"""Aragorn, Gandalf the White and the Minions entering play."""

from typing import Annotated

from redbook.rules.core.arguments import Choice, Given, Name
from redbook.rules.core.commands import command
from redbook.rules.core.objections import Invalid, Remedy
from redbook.rules.core.play import Play
from redbook.rules.wotr.content.characters import CAST, CHARACTERS, LATECOMERS, MINIONS
from redbook.rules.wotr.content.nations import FREE_NATIONS, NATIONS, SIDES
from redbook.rules.wotr.content.regions import REGIONS
from redbook.rules.wotr.fellowship import paths
from redbook.rules.wotr.fellowship.character_moves import destination, relocate, replace_former, settle_in
from redbook.rules.wotr.state import judging
from redbook.rules.wotr.state.manoeuvres import Placing
from redbook.rules.wotr.state.position import State
from redbook.rules.wotr.turn.objections import insist
from redbook.rules.wotr.turn.phases import reach
from redbook.rules.wotr.turn.politics import rouse


def barred(state: State, name: str) -> str | None:
    """Why a Character can't enter play now, if he can't."""
    at_war = [state.at_war(nation) for nation in FREE_NATIONS]
    come = {*state.in_play, *state.eliminated}
    crownable = any(map(state.is_haven, paths.CROWNING))
    conditions = {
        "aragorn": (
            "strider" in state.in_play and crownable,
            "Strider in unconquered Minas Tirith, Dol Amroth or Pelargir",
        ),
        "gandalf-white": (
            "gandalf" not in state.companions and come & set(MINIONS),
            "the Grey out of the Fellowship, and a Minion to have entered play",
        ),
        "witch-king": (state.at_war("sauron") and any(at_war), "Sauron and a Free Peoples nation At War"),
        "mouth": (state.in_mordor or all(at_war), "the Fellowship in Mordor, or every Free Peoples nation At War"),
    }
    stated = CAST[name].needs
    holds, needs = conditions.get(name, (judging.holds(state, stated) is not False, stated.say if stated else ""))
    return None if holds else f"needs {needs}"


def _misplaced(state: State, name: str) -> str | None:
    """Why he can't enter where the app has the figures."""
    if judging.anywhere(state, where) if (where := CAST[name].enters) else paths.entries(state, name):
        return None
    strider = state.board.characters.get("strider") if name == "aragorn" else None
    return f"enters {paths.ENTRIES[name]}, and {f'Strider is in {REGIONS[strider]}' if strider else 'there is none'}"


def hindrance(state: State, name: str) -> str | None:
    return barred(state, name) or _misplaced(state, name)


def to_come(state: State) -> list[str]:
    return [n for n in LATECOMERS if n not in state.in_play + state.eliminated and CAST[n].box in state.boxes]


def waiting(state: State, given: Given) -> list[Choice]:
    return [Choice(name, LATECOMERS[name], hindrance(state, name) or "can enter") for name in to_come(state)]


def entry_choices(state: State, name: str) -> list[Choice]:
    hosts = {region: state.board.host(region, CAST[name].side) for region in paths.entries(state, name)}
    known = state.board.followed
    return [destination(state, (name,), r, host.in_brief if host and known else "") for r, host in hosts.items()]


def appear(play: Play[State], name: str, region: str, places: list[str]) -> None:
    play.require(region in places, f"{CHARACTERS[name]} enters {paths.ENTRIES[name]}, not in {REGIONS[region]}.")
    settle_in(play, (name,), region)


@command("Bring Aragorn, Gandalf the White or a Minion into play.")
def enter(
    play: Play[State],
    name: Annotated[str, Name(LATECOMERS, waiting), "Who enters play?"],
    *,
    at: Annotated[
        str | None, Name(REGIONS, lambda s, given: entry_choices(s, given.get("name", "saruman"))), "Where?"
    ] = None,
) -> None:
    state = play.state
    if name in state.in_play:
        raise Invalid(f"{CHARACTERS[name]} is in play already.")
    if CAST[name].box not in state.boxes:
        raise Invalid(f"{CHARACTERS[name]} is from an expansion that is not in this game.")
    play.require(name not in state.eliminated, f"{CHARACTERS[name]} was eliminated, and Characters don't return.")
    nation = {"saruman": "isengard", "witch-king": "sauron"}.get(name, "")
    first = Remedy(f"Advance {NATIONS[nation]} first", f"advance {nation}") if state.steps.get(nation) == 1 else None
    if name == "aragorn" and "strider" in state.companions:
        first = Remedy("Separate Strider first", "separate strider")
    play.require(not barred(state, name), f"{CHARACTERS[name]} {barred(state, name)}.", first)
    if not barred(state, name):
        insist(play, not _misplaced(state, name), f"{CHARACTERS[name]} {_misplaced(state, name)}.")
    reach(play)
    places = paths.entries(state, name)
    at = at or (places[0] if len(places) == 1 else None)
    replace_former(play, name)
    relocate(play, (name,), "in_play")
    where, side = f" in {REGIONS[at]}" if at and state.board.followed else "", SIDES[CAST[name].side]
    play.tell(f"{CHARACTERS[name]} enters play{where}: one more {side} action die from next turn.")
    if at:
        appear(play, name, at, places or [at])
    elif state.board.followed:
        play.push(Placing((name,), "enters" if 0 < len(places) < len(REGIONS) else "unknown"))
    # Each place where these two can appear belongs to one nation.
    for roused in {"witch-king": FREE_NATIONS, "aragorn": ("gondor",)}.get(name, ()):
        rouse(play, roused)
