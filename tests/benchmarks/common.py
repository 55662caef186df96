"""Long games and a stopwatch."""

import sys
import time
from itertools import cycle
from pathlib import Path
from statistics import median

sys.path.insert(0, str(Path(__file__).parents[1]))

from redbook.rules import catalogue
from redbook.saves import Session
from redbook.saves.history import Record

TURN = (
    "allocate 2; eyes 1; move; dice 641; tile 2; take; capture dale; battle 4/2/2 2/1/1 pelargir; dice 66531; dice 64; "
    "dice 521; dice 6; left 2/2; left 1/0; cease; retake dale; corruption -2; undraw 2; set progress 0; turn"
)


def long_game(path, commands):
    game = catalogue.game("wotr")
    record = Record(game, "A long game", game.new(1))
    for _, line in zip(range(commands), cycle(TURN.split("; ")), strict=False):
        state, events, command = game.apply(record.state, line)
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
