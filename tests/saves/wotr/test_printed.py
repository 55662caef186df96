"""The chronicle's maps and the pack-up sheet."""

import re
from xml.etree import ElementTree

from redbook.saves import Session
from redbook.saves.chronicle.export import chronicle
from support import saved, shell


def maps(path):
    page = chronicle(Session.read(path).record, "html").decode()
    return [" ".join(ElementTree.fromstring(each).itertext()) for each in re.findall("<figure.*?</figure>", page)]


def test_each_turn_has_the_map_as_it_ended_and_as_amended(path):
    played = ["board on", "place bree north:2/0/0", "!turn", "place bree north:3/0/0", "!turn", "set region moria"]
    first, second, third = maps(saved(path, "wotr", *played, "amend 2 place bree north:4/0/0"))
    assert "Bree; North 4/0/0" in first
    assert "Bree; North 3/0/0" in second and "Hidden in Rivendell" in second
    assert "Hidden in Moria" in third


def test_another_game_has_neither_a_map_nor_a_sheet(path):
    assert maps(saved(path, "hott")) == []
    refused = shell("export", path, "--pack-up")
    assert refused.returncode and "has no pack-up page" in refused.stderr


def test_the_sheet_tells_how_to_lay_the_game_out(path):
    played = ["board on", "place helms-deep isengard:4/2/0", "set casualties.rohan 1/0/0", "allocate 1"]
    printed = shell("export", saved(path, "wotr", *played, "roll free ccmw"), "--pack-up").stdout
    for line in (
        "Helm's Deep, inside: 1 Regular",
        "Helm's Deep, besieging: 4 Regulars and 2 Elites",
        "Reinforcements: 5 Regulars, 4 Elites and 3 Leaders\n- Casualties: 1 Regular",
        "Free Peoples unused dice: Character, Character, Muster, Will of the West",
        "Shadow dice in the box: 1",
    ):
        assert f"- {line}\n" in printed
