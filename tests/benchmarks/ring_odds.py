"""The Ring's odds against icepool's 5/5/5 battle, in the processor's time; and the app's memory with all odds shown."""

import asyncio
import resource
import tempfile
import time
from itertools import pairwise
from pathlib import Path
from statistics import median

from common import long_game

import ring_recursion
from redbook.rules import catalogue
from redbook.rules.core.seats import Sight
from redbook.rules.wotr.content import tiles
from redbook.rules.wotr.odds import journey, ring_odds, routes
from redbook.rules.wotr.table import journey_advice
from redbook.saves import Session
from redbook.tui.terminal.app import Redbook

GAME = catalogue.game("wotr")
POOL = tiles.STANDARD + tiles.SPECIAL
IN_MORDOR = f"set hunt.specials {','.join(tiles.SPECIAL)}; set mordor 0; set corruption 4; eyes 2; move; tile 2"
# Each is entered in turn, and then those keys open its odds.
ALL_ODDS = [
    ("set progress 3", "O right right right escape V escape"),
    ("attack west-harondor pelargir", "O escape a escape"),
    (f"cancel; {IN_MORDOR}", "O escape"),
    ("take; set mordor 3", "O right escape"),
]


def peak_megabytes(path):
    async def show(keys):
        async with Redbook(path).run_test(size=(120, 40)) as pilot:
            for key in ("escape", *keys.split()):
                await pilot.press(key)
                await pilot.app.workers.wait_for_complete()

    for commands, keys in ALL_ODDS:
        with Session.open(path) as session:
            for line in commands.split("; "):
                session.do(line)
        asyncio.run(show(keys))
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def position(commands):
    state = GAME.new(1)
    for line in commands.split("; "):
        state = GAME.apply(state, line).state
    return state


def cold(work, times=5):
    """The median time of `work(pause)`, and of its longest stretch without a pause."""
    from redbook.rules.wotr.odds import crowd

    whole, longest = [], []
    for _ in range(times):
        journey._known.clear()
        for value in (*vars(routes).values(), *vars(crowd).values()):
            getattr(value, "cache_clear", lambda: None)()
        marks = [time.process_time()]
        work(lambda marks=marks: marks.append(time.process_time()))
        marks.append(time.process_time())
        whole.append(1000 * (marks[-1] - marks[0]))
        longest.append(1000 * max(later - earlier for earlier, later in pairwise(marks)))
    return median(whole), median(longest)


def advice(commands, topic):
    asked = journey_advice.ask(Sight(position(commands)))
    return lambda pause: journey_advice.advise(GAME, asked, topic, pause)


def main():
    with tempfile.TemporaryDirectory() as folder:
        print(f"peak memory with all odds shown: {peak_megabytes(long_game(Path(folder) / 'game.toml', 500)):.0f} MB")
    from battle_odds import by_icepool, cpu_ms  # only now, so that icepool's memory isn't counted

    theirs = cpu_ms(by_icepool)
    print(f"icepool on 5/5/5 against 5/5/5: {theirs:.0f} ms")
    seven = ring_odds.Climb(POOL, (3, 3, 2, 2, 2, 1, 1), 0, 3, gollum=True)
    for name, work in {
        "odds ring: step 0, 24 tiles, seven Companions and Gollum": lambda pause: ring_odds.chances(seven, pause),
        "the journey from Rivendell": advice("board on", None),
        "with every allocation": advice("board on", "allocate"),
        "with every way to meet the first tile": advice("board on; eyes 1; move; hits 1; tile 2", "damage"),
        "the same on step 0, with 24 tiles and seven Companions": advice(IN_MORDOR, "damage"),
        "the journey from step 2, exactly": advice("set mordor 2; set corruption 5; set companions gimli", None),
    }.items():
        ours, unbroken = cold(work)
        print(f"{name}: {ours:.0f} ms, 1/{theirs / ours:.0f} of icepool; at most {unbroken:.1f} ms without a pause")
    ours, _ = cold(lambda pause: ring_odds.chances(ring_odds.Climb(POOL, (2, 2, 1), 0, 3)))
    plain = cpu_ms(lambda: ring_recursion.destroyed(POOL, (2, 2, 1), 0, 4, 3))
    print(f"odds ring, Companions 2, 2, 1: {ours:.0f} ms; a recursion {plain:.0f} ms; {plain / ours:.0f} times as fast")


if __name__ == "__main__":
    main()
