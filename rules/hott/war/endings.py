"""How near each ending is, and the final places."""

from collections.abc import Mapping
from typing import NamedTuple

from redbook.rules.core.play import Play
from redbook.rules.core.words import count, listed
from redbook.rules.hott.content.armies import FACTIONS, faction_of, seats
from redbook.rules.hott.content.cast import ELEMENTS, STRONGHOLDS
from redbook.rules.hott.content.endings import BULWARKS, CITADELS, ENDINGS, LORDS
from redbook.rules.hott.state.position import State, Succession, close
from redbook.rules.hott.war.generals import why_out

ORDINALS = ("first", "second", "third", "fourth", "fifth")


class Place(NamedTuple):
    place: int
    reason: str


class Progress(NamedTuple):
    steps: tuple[tuple[str, bool], ...]  # what it takes, and whether each is done
    closed: bool = False  # it can no longer happen
    counted: bool = False  # its steps are all alike

    @property
    def done(self) -> int:
        return sum(done for _, done in self.steps)


def progress(state: State) -> dict[int, Progress]:
    ring = state.ring
    bearer_removed = bool(ring.bearer and state.status(ring.bearer) == "removed")
    doom = state.fallen("mount-doom") and state.taken_by.get("mount-doom") == "companions"
    sixes = 3 if ring.with_denethor and state.dead("denethor") else ring.sixes

    def razed(names: tuple[str, ...]) -> list[tuple[str, bool]]:
        return [(STRONGHOLDS[name], state.fallen(name)) for name in names]

    return {
        1: Progress((("the Ringbearer", bool(ring.bearer and state.dead(ring.bearer))),), bearer_removed),
        2: Progress(
            tuple((ELEMENTS[name], state.dead(name)) for name in LORDS),
            any(state.status(name) == "removed" for name in LORDS),
        ),
        3: Progress(tuple(razed(CITADELS))),
        4: Progress(
            tuple((f"{ORDINALS[n]} 6", sixes > n) for n in range(3)),
            sixes < 3 and state.status("denethor") in ("destroyed", "removed"),
            counted=True,
        ),
        5: Progress((("Mount Doom", doom),), not doom and (bearer_removed or state.fallen("mount-doom"))),
        6: Progress((("Witch King", state.dead("witch-king")), *razed(BULWARKS))),
    }


def saruman_credit(state: State) -> tuple[list[str], list[str]]:
    """Those of the four characters and of the three strongholds that he destroyed."""
    return (
        [name for name in LORDS if state.destroyed_by.get(name) == "saruman"],
        [name for name in CITADELS if state.taken_by.get(name) == "saruman"],
    )


def _saruman_claim(state: State) -> str | None:
    lords, citadels = saruman_credit(state)
    if state.ring.bearer and state.destroyed_by.get(state.ring.bearer) == "saruman":
        return "destroyed the Ringbearer"
    if len(lords) >= 2:
        return f"destroyed {ELEMENTS.listed(lords)}"
    return f"razed {STRONGHOLDS.listed(citadels)}" if len(citadels) >= 2 else None


def _gondor_claim(state: State) -> str | None:
    if state.ring.with_denethor:
        return "Denethor has the Ring"
    credits = [state.destroyed_by.get("witch-king"), *map(state.taken_by.get, BULWARKS)]
    return "destroyed the Witch King and both strongholds" if credits == ["gondor"] * 3 else None


def _tiers(state: State, ending: int) -> list[dict[str, str]]:
    """The order before knock-outs, with each faction's reason."""
    beaten = [{"saruman": "lost, but finishes above Mordor"}, {"mordor": "overthrown"}]
    if ending == 5:
        return [{"companions": "destroyed the Ring"}, dict.fromkeys(("gondor", "rohan"), "outlasted Mordor"), *beaten]
    if ending == 6:
        if claim := _gondor_claim(state):
            top = [{"gondor": claim}, {"rohan": "on the winning side, behind Gondor"}]
        else:
            top = [
                {"rohan": "Mordor fell, and Gondor has no claim"},
                {"gondor": "has neither the Ring nor all three of Mordor's losses"},
            ]
        return [*top, {"companions": "Mordor fell, but not through them"}, *beaten]
    if claim := _saruman_claim(state):
        top = [{"saruman": claim}, {"mordor": "the Shadow won, but Saruman has the credit"}]
    else:
        lords, citadels = map(len, saruman_credit(state))
        top = [
            {"mordor": "the Shadow won"},
            {"saruman": f"{count(lords, 'lord')} and {count(citadels, 'citadel')} to his name; it takes 2"},
        ]
    return [*top, dict.fromkeys(("gondor", "rohan", "companions"), "survived the Shadow's victory")]


def _ranked(scores: Mapping[str, int]) -> dict[str, int]:
    """Equals share a place and the next is skipped: 1, 2, 2, 4."""
    return {name: 1 + sum(other < score for other in scores.values()) for name, score in scores.items()}


def places(state: State, ending: int) -> dict[str, Place]:
    """By faction, best first."""
    tiers = _tiers(state, ending)
    out = {army: f"knocked out: {why_out(state, army)}" for army in state.knocked_out if faction_of(army) == army}
    found = {name: (tier, why) for tier, reasons in enumerate([*tiers, out]) for name, why in reasons.items()}
    ranks = _ranked({name: found[name][0] for name in FACTIONS})
    return {name: Place(ranks[name], found[name][1]) for name in sorted(FACTIONS, key=ranks.__getitem__)}


def player_places(state: State, ending: int) -> dict[str, int]:
    """By seat, best first. A player takes the place of the best of his factions."""
    by_faction = places(state, ending)
    best = {seat: min(by_faction[f].place for f in factions) for seat, factions in seats(state.players).items()}
    return dict(sorted(_ranked(best).items(), key=lambda item: item[1]))


def player(state: State, seat: str) -> str:
    return state.names.get(seat) or f"{FACTIONS[seat]} player"


def verdict(state: State, ending: int) -> str:
    winners = [player(state, seat) for seat, place in player_places(state, ending).items() if place == 1]
    return f"{ENDINGS[ending].text} First: {listed(winners)}."


def standings(state: State, ending: int) -> list[str]:
    return [f"{FACTIONS[name]} {ORDINALS[place - 1]} ({why})." for name, (place, why) in places(state, ending).items()]


def settle(play: Play[State]) -> None:
    """The first ending reached stands, unless a correction takes it away."""
    met = [number for number, each in progress(play.state).items() if each.done == len(each.steps)]
    old = play.state.ending
    new = old if old in met else next(iter(met), None)
    play.change(ending=new)
    if new:
        close(play, Succession)
