"""The final count, one kind of feature at a time, and the result."""

from redbook.rules.core.commands import command
from redbook.rules.core.events import Began
from redbook.rules.core.objections import Invalid
from redbook.rules.core.play import Play
from redbook.rules.core.words import listed
from redbook.rules.towers.content.modules import MODULES, UNSCORED
from redbook.rules.towers.scoring import pad, trade
from redbook.rules.towers.state.arguments import seated
from redbook.rules.towers.state.position import STEPS, Counting, State


def _in_use(state: State, stage: str) -> bool:
    if stage == "others":
        return any(map(state.uses, UNSCORED))
    return stage not in ("barns", "goods") or state.uses(stage)


def steps(state: State) -> list[str]:
    return [stage for stage in STEPS if _in_use(state, stage) or stage == state.stage]


def neighbour(state: State, by: int) -> str:
    stages = ["play", *steps(state), "over"]
    return stages[stages.index(state.stage) + by]


def guidance(state: State) -> str:
    """What the step that is open is worth, under the modules in use and the tiles that are out."""
    uses, out = state.uses, [quest.tile for quest in state.quests if quest.arrow]
    swine = uses("pigs") or uses("herds")
    lines: dict[str, list[tuple[object, str]]] = {
        "roads": [(True, "1 a tile."), (uses("inns"), "With an inn, nothing.")],
        "cities": [
            (True, "1 a tile and 1 a pennant."),
            (uses("cathedrals"), "With a cathedral, nothing."),
            (uses("sieges"), "Besieged, nothing."),
            (uses("sieges") and "helms-deep" in out, "Helm's Deep is besieged."),
        ],
        "cloisters": [
            (True, "1, and 1 for each tile around it."),
            (uses("shrines"), "Shrines too, and both sides of an undecided challenge."),
        ],
        "farms": [
            (True, "3 for each completed city."),
            (uses("pigs"), "Own pig +1."),
            (uses("herds"), "Herd +1."),
            (uses("sieges"), "Besieged cities double."),
            (swine and "dead-marshes" in out, "The Dead Marshes cancel pigs and herds in their farm."),
        ],
        "barns": [(True, "4 for each completed city, to every barn."), (uses("sieges"), "Besieged cities double.")],
        "others": [(True, f"As plain points: {MODULES.listed(filter(uses, UNSCORED))}.")],
        "goods": [
            (True, f"{trade.MAJORITY} for the most of each, as the count ends."),
            *((True, f"{entry.what}: {listed(entry.points)}.") for entry in trade.majorities(state)),
        ],
    }
    return " ".join(text for holds, text in lines[state.stage] if holds)


def result(state: State) -> str | None:
    if not state.over:
        return None
    totals = pad.scores(state)
    first = pad.leaders(totals)
    return f"{listed(first)} {'wins' if len(first) == 1 else 'share the win'} with {totals[first[0]]}."


def settle(play: Play[State]) -> None:
    pad.keep_in_step(play, "goods", trade.majorities(play.state) if play.state.over else [])


def go_to(play: Play[State], stage: str) -> None:
    seated(play.state)
    was_over = play.state.over
    play.change(stack=(Counting(stage),) if stage in STEPS else (), over=stage == "over")
    settle(play)
    if play.state.over:
        play.tell(f"Standings: {pad.standings(play.state)}.")
    elif play.state.stack:
        play.tell(f"Counting the {STEPS[stage]}.")
    elif not was_over:  # or else the frame says so
        play.tell("Play goes on.")


def cancel(play: Play[State]) -> None:
    go_to(play, "play")


@command("The last tile is laid: begin the final count.", starts=True)
def count(play: Play[State]) -> None:
    play.record(Began("The final count.", "The final count"))
    go_to(play, "roads")


@command("Go on to the next step of the final count. The last one ends the game.", answers="count")
def next_(play: Play[State]) -> None:
    go_to(play, neighbour(play.state, 1))


@command("Go back a step in the final count.", answers="count")
def back(play: Play[State]) -> None:
    go_to(play, neighbour(play.state, -1))


@command("Open the final count again, for something that was missed.", after_end=True)
def reopen(play: Play[State]) -> None:
    if not play.state.over:
        raise Invalid("The game is not over.")
    go_to(play, neighbour(play.state, -1))
