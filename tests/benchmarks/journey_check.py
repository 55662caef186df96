"""The journey's odds beside games played through the rules with real dice. An argument gives the number of games."""

import sys
from math import sqrt
from statistics import mean, stdev

import common  # noqa: F401  (for its path)
from journey_driver import Dice, Driver

from redbook.rules.wotr.odds.journey import journey
from support import Table

POSITIONS = {
    "Rivendell, 4 Corruption, 2 dice a turn": "set corruption 4; set habits.allocates 2",
    "Morannon, 6 Corruption, two Companions, the red tiles": (
        "set region morannon; set corruption 6; set companions gimli,merry; set hunt.specials Ds,Ers,3s,1rs"
    ),
}


def main(games):
    for name, commands in POSITIONS.items():
        table = Table("wotr", *commands.split("; "))
        start, found, ends = table.state, journey(table.state), []
        for seed in range(games):
            table.state = start
            ends.append(Driver(table, Dice(seed)).play())
        turns = [turn for turn in ends if turn]
        won = len(turns) / games
        margin, spread = 1.96 * sqrt(won * (1 - won) / games), 1.96 * stdev(turns) / sqrt(len(turns))
        print(f"{name}: the odds {found.destroyed:.1%} ±{found.margin:.1%}, turn {found.turn:.2f}", end="; ")
        print(f"{games} games {won:.1%} ±{margin:.1%}, turn {mean(turns):.2f} ±{spread:.2f}", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 200)
