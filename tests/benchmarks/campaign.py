"""Opening a campaign of 5,000 commands and 200 stat blocks, against opening a new game."""

import subprocess
import sys
import tempfile
from itertools import chain, cycle, islice
from pathlib import Path

from common import ms

from redbook.rules import catalogue
from redbook.saves import Session
from redbook.saves.history import Record

SKILLS = "courtesy 2, persuade 2, valour 1"
HEROES = [f'hero {n} culture=bree strength=5 heart=5 wits=5 weapon=sword skill=2 skills="{SKILLS}"' for n in "ABCD"]
FOES = [
    f'adversary "Foe {n}" level=3 endurance=12 hate=3 armour=2 attacks="Axe 2 4/14; Bow 2 3/14"' for n in range(200)
]
WEEK = """
council 3; roll A courtesy; dice 7:44; roll B persuade; dice 7:66; shadow 1 dread A; dice 9:6;
muster Orcs leader="Foe 1" minions="Foe 2" count=3; attack A; dice 7:44; attack B; dice 2:11; defend A; dice 2:11;
round; end victory; conflict; rest long; session
"""
DRAW = """
import sys
from pathlib import Path
sys.path.insert(0, sys.argv[2])
from support import drive
async def play(player):
    await player.settle()
drive(Path(sys.argv[1]), play)
"""


def campaign(path, commands):
    game = catalogue.game("tor")
    record = Record(game, "A campaign", game.new(1))
    for line in islice(chain(HEROES, FOES, cycle(WEEK.split(";"))), commands):
        state, events, command = game.apply(record.state, line.strip())
        record.add(record.entry_for(command, events, state), state)
    Session.begin(record, path).close()
    return path


def first_screen(path):
    command = [sys.executable, "-c", DRAW, path, Path(__file__).parents[1]]
    return ms(lambda: subprocess.run(command, check=True), 3)


def main():
    with tempfile.TemporaryDirectory() as folder:
        paths = [campaign(Path(folder, f"{commands}.toml"), commands) for commands in (0, 5000)]
        new, old = map(first_screen, paths)
        reading = ms(lambda: Session.open(paths[1]).close(), 3)
        print(f"from a cold start to the first screen: a new game {new:.0f} ms, the campaign {old:.0f} ms")
        print(f"  {old / new:.2f} times; reading its {paths[1].stat().st_size / 1000:.0f} kB takes {reading:.0f} ms")


if __name__ == "__main__":
    main()
