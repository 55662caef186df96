"""An expansion is a file of data. This one is made up."""

import json
import shutil
from pathlib import Path

import pytest

import redbook.rules
from support import check_claims, shell

BOX = """
title = "A Made-up Box"
tiles = ["4"]

[characters.warden]
name = "Warden"
kind = "minion"
side = "shadow"
key = "x"
level = 1
leadership = 2
brings_die = true
enters = { regions = ["moria"], named = "in Moria" }
needs = { say = "Sauron At War", at_war = ["sauron"] }

[free-character."A Longer Song"]
replaces = "bilbos-song"
combat = "fateful-strike"
steps = [{ do = "corrupt", by = -3 }, { do = "special", tile = "-3" }]
"""


@pytest.fixture
def play(tmp_path, path, monkeypatch):
    """Commands for a new game, in a copy of the rules that has the box: which were accepted, and the table."""
    rules = shutil.copytree(Path(redbook.rules.__file__).parent, tmp_path / "redbook" / "rules")
    (rules / "wotr" / "content" / "boxes" / "made-up.toml").write_text(BOX)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    shell("new", "wotr", path, "--no-open")

    def do(*commands):
        replies = shell("do", path, "--json", "--keep-going", stdin="\n".join(commands)).stdout.splitlines()
        return [json.loads(reply)["ok"] for reply in replies], json.loads(shell("show", path, "--json").stdout)

    return do


COMMANDS = ["set corruption 5", "event a-longer-song", "event bilbos-song", "advance sauron", "enter warden", "turn"]


def test_a_box_replaces_a_card_and_adds_a_character_and_tiles(play):
    accepted, table = play("set expansions made-up", "board on", *COMMANDS, "allocate 1", "move", "dice 6", "tile 4")
    assert accepted == [True] * 4 + [False] + [True] * 7
    check_claims(
        table,
        "corruption=2 hunt.waiting=-3 hunt.size=16 damage=4 where.warden=moria dice.shadow=8 deck.free.character=22",
    )


def test_a_game_without_the_box_is_as_it_was(play):
    accepted, table = play(*COMMANDS, "!special -3", "allocate 1", "move", "dice 6", "tile 4")
    assert accepted == [True, False, True, True, False, True, False, True, True, True, False]
    check_claims(table, "corruption=4 hunt.size=16 in-play= dice.shadow=7")
