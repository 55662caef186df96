"""Long games and a stopwatch."""

import sys
import time
from pathlib import Path
from statistics import median

sys.path.insert(0, str(Path(__file__).parents[1]))

from redbook.rules import catalogue
from redbook.saves import Session
from redbook.saves.history import Record

OPENING = """
board on; set steps.sauron 0; set steps.isengard 0; set steps.southrons 0; set steps.gondor 0; enter saruman;
march near-harad west-harondor; place pelargir gondor:3/1/1; place west-harondor southrons:4/2/0+sauron:0/0/2
"""
# It ends by putting back what it changed, so that it can be played for ever.
TURN = """
allocate 2; eyes 1; move; dice 641; tile 2; take; march barad-dur gorgoroth; muster orthanc 0/1/0;
attack west-harondor pelargir; dice 65531; dice 14; dice 5211; dice 1; left 3/2; left 2/1; cease;
march gorgoroth barad-dur sauron:4/1/1; place orthanc 4/1/0; place west-harondor southrons:4/2/0;
set casualties.gondor 0/0/0; place pelargir gondor:3/1/1; corruption -2; undraw 2; set progress 0; turn
"""


def long_game(path, commands):
    """War of the Ring with the whole board on. Notes make up the number, so that each length ends in one position."""
    game = catalogue.game("wotr")
    record = Record(game, "A long game", game.new(1))
    opening, turn = OPENING.split(";"), TURN.split(";")
    turns, notes = divmod(commands - len(opening), len(turn))
    for line in opening + ["note Tea"] * notes + turn * turns:
        state, events, command = game.apply(record.state, line.strip())
        record.add(record.entry_for(command, events, state), state)
    Session.begin(record, path).close()
    return path


def ms(work, times=1):
    """The median time of the work."""
    taken = []
    for _ in range(times):
        start = time.perf_counter()
        work()
        taken.append(1000 * (time.perf_counter() - start))
    return median(taken)
