"""The journey's odds beside games played through the rules with real dice. An argument gives the number of games."""

import sys
from functools import partial
from math import sqrt
from multiprocessing import Pool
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


def table_at(commands):
    return Table("wotr", *commands.split("; "))


def play(commands, seed):
    return Driver(table_at(commands), Dice(seed)).play()


def main(games):
    for name, commands in POSITIONS.items():
        with Pool() as pool:
            ends = pool.map(partial(play, commands), range(games))
        found = journey(table_at(commands).state)
        turns = [turn for turn in ends if turn]
        won = len(turns) / games
        margin, spread = 1.96 * sqrt(won * (1 - won) / games), 1.96 * stdev(turns) / sqrt(len(turns))
        print(f"{name}: the odds {found.destroyed:.1%} ±{found.margin:.1%}, turn {found.turn:.2f}", end="; ")
        print(f"{games} games {won:.1%} ±{margin:.1%}, turn {mean(turns):.2f} ±{spread:.2f}", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 800)
