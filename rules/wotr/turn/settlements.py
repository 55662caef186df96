"""Control of settlements, and the victory points that it brings."""

from typing import Annotated

from msgspec.structs import replace

from redbook.rules.core.arguments import Choice, Given, Name, Offer
from redbook.rules.core.commands import command
from redbook.rules.core.objections import Invalid
from redbook.rules.core.play import Play
from redbook.rules.wotr.content.nations import NATIONS, SIDES, enemy_of
from redbook.rules.wotr.content.regions import MAP, REGIONS, SETTLEMENTS
from redbook.rules.wotr.state.position import State
from redbook.rules.wotr.turn import table_cards, teams
from redbook.rules.wotr.turn.endings import has_conquered
from redbook.rules.wotr.turn.objections import insist
from redbook.rules.wotr.turn.phases import reach
from redbook.rules.wotr.turn.politics import provoke


def describe(region: str) -> str:
    place = MAP[region]
    return " ".join(filter(None, [NATIONS.get(place.nation or ""), (place.holds or "").title()]))


class _Settlement(Name):
    """A few letters pick among settlements alone, but a whole region's name gets its own objection."""

    def read(self, word: str, state: State, given: Given) -> str:
        region = REGIONS.exactly(word)
        if region and region not in SETTLEMENTS:
            raise Invalid(f"{REGIONS[region]} has no Town, City or Stronghold, so it can't change hands.")
        return super().read(word, state, given)


def _settlements(captured: bool) -> Offer:
    def offer(state: State, given: Given) -> list[Choice]:
        regions = [region for region in SETTLEMENTS if (region in state.captured) == captured]
        regions.sort(key=lambda region: (not state.siege_of(region), MAP[region].owner, -MAP[region].points))
        return [Choice(region, REGIONS[region], f"{describe(region)}, {MAP[region].points} VP") for region in regions]

    return offer


def change_hands(play: Play[State], region: str) -> None:
    """The Settlement is captured, or retaken if it was."""
    state, taken = play.state, region not in play.state.captured
    invader, loser = enemy_of(MAP[region].owner or ""), state.holder(region)
    play.change(
        captured=SETTLEMENTS.ordered({*state.captured} ^ {region}),
        sieges=tuple(siege for siege in state.sieges if siege.region != region),
        survivors=tuple(
            replace(each, stands=True) if each.region == region else each
            for each in state.survivors
            if (each.region, each.side) != (region, loser)
        ),
    )
    if not state.board.followed:
        play.change(board=state.board.cleared(region, loser or ""))
    points = f"{SIDES[invader]} {play.state.points(invader)} VP"
    play.tell(f"{REGIONS[region]} {'captured' if taken else 'retaken'}. {points}.")
    if not taken:
        return
    teams.credit(play, region, invader)
    provoke(play, MAP[region].nation or "", region, attack=False)
    if region == "orthanc" and "saruman" in play.state.in_play:
        play.remind("If Saruman fell with Orthanc, eliminate him.")
    if has_conquered(play.state, invader):
        play.remind(f"That is enough for the {SIDES[invader]}, if it still stands at the Victory Check.")


def _hand_over(play: Play[State], region: str) -> None:
    board = play.state.board
    holders = board.host(region, play.state.holder(region) or "")
    rule = f"A Settlement changes hands only when undefended, and {REGIONS[region]} has {holders.in_brief}."
    play.require(not board.followed or not holders.units, rule)
    closed = table_cards.closure(play.state, region, enemy_of(play.state.holder(region) or ""))
    insist(play, not closed, closed or "")
    reach(play)
    change_hands(play, region)


@command("The enemy takes a settlement.")
def capture(
    play: Play[State], region: Annotated[str, _Settlement(SETTLEMENTS, _settlements(False)), "Which is captured?"]
) -> None:
    if region in play.state.captured:
        raise Invalid(f"{REGIONS[region]} is captured already. `retake` gives it back to its owner.")
    _hand_over(play, region)


@command("A captured settlement returns to its owner.")
def retake(
    play: Play[State], region: Annotated[str, _Settlement(SETTLEMENTS, _settlements(True)), "Which is retaken?"]
) -> None:
    if region not in play.state.captured:
        raise Invalid(f"{REGIONS[region]} is not captured, so there is nothing to retake.")
    _hand_over(play, region)
