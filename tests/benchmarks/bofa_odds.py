"""How long the odds of The Battle of Five Armies take from cold, against one frame."""

import statistics
import time

from redbook.rules.bofa.battle.odds import battle_odds
from redbook.rules.bofa.game import GAME
from redbook.rules.core.dice import hit_chances

FRAME_MS = 16
BATTLES = {
    "full stacks": "battle 5/5/5/0 5/5/5/0 fortification=10 thorin",
    "the largest accepted": "battle 20/10/5/0 20/10/5/0 fortification=20 thorin",
}


def cold_ms(command: str) -> float:
    battle = GAME.apply(GAME.new(1), command).state.battle
    battle_odds.cache_clear()
    hit_chances.cache_clear()
    start = time.process_time()
    battle_odds(battle)
    return (time.process_time() - start) * 1000


def main() -> None:
    for name, command in BATTLES.items():
        times = [cold_ms(command) for _ in range(15)]
        verdict = "within" if max(times) <= FRAME_MS else "OVER"
        figures = f"median {statistics.median(times):.1f} ms, worst {max(times):.1f} ms of CPU"
        print(f"Five Armies odds, {name} ({command}): {figures}, {verdict} a {FRAME_MS} ms frame")


if __name__ == "__main__":
    main()
