"""Asking where Characters stand, for a table that follows the board."""

from redbook.rules.core.arguments import Choice
from redbook.rules.core.play import Play
from redbook.rules.wotr.content.characters import CHARACTERS
from redbook.rules.wotr.content.regions import REGIONS
from redbook.rules.wotr.fellowship import character_moves, latecomers, paths
from redbook.rules.wotr.state.hosts import Host
from redbook.rules.wotr.state.manoeuvres import Placing
from redbook.rules.wotr.state.position import State


def asked(state: State) -> Placing:
    assert isinstance(state.top, Placing)
    return state.top


def choices(state: State) -> list[Choice]:
    frame = asked(state)
    if frame.cause == "leaves":
        return character_moves.in_range(state, frame.names)
    if frame.cause == "enters":
        return latecomers.entry_choices(state, frame.names[0])
    return [Choice(region, name) for region, name in REGIONS.items()]


def stand(play: Play[State], region: str) -> None:
    frame = asked(play.state)
    play.pop()
    play.tell(f"{CHARACTERS.listed(frame.names)} {'is' if len(frame.names) == 1 else 'are'} in {REGIONS[region]}.")
    if frame.cause == "leaves":
        character_moves.walk_off(play, frame.names, region)
    elif frame.cause == "enters":
        latecomers.appear(play, frame.names[0], region, paths.entries(play.state, frame.names[0]))
    else:
        play.change(board=play.state.board.plus(region, Host({}, frame.names)))


def unplaced(state: State) -> list[str]:
    return [name for name in state.in_play if name not in state.board.characters]


def resume(play: Play[State]) -> None:
    if not {*asked(play.state).names} & {*unplaced(play.state)}:
        play.pop()
    elif len(places := choices(play.state)) == 1:
        stand(play, places[0].word)


def cancel(play: Play[State]) -> None:
    names = asked(play.state).names
    play.pop()
    play.remind(f"The map is without {CHARACTERS.listed(names)} until a place is entered.")
