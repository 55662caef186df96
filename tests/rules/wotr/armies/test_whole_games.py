"""Seeded games made only of the deeds that the menus offer."""

import random
from collections import Counter

import pytest

from card_cases import ARAGORN, DEEP, SIEGE, WAR, WHITE, stands
from redbook.rules import Refusal
from redbook.rules.wotr.content.events import EVENTS
from redbook.rules.wotr.content.regions import MAP
from redbook.saves import Session
from support import play_at_random
from wandering import Wanderer

# Regulars, Elites and Leaders in the box.
BOX = {
    "dwarves": (5, 5, 4),
    "elves": (5, 10, 4),
    "gondor": (15, 5, 4),
    "north": (10, 5, 4),
    "rohan": (10, 5, 4),
    "isengard": (12, 6, 0),
    "sauron": (36, 6, 8),
    "southrons": (24, 6, 0),
}
FREE = ("dwarves", "elves", "gondor", "north", "rohan")
# Armies face to face, since random marches would take many turns to meet.
FRONT = [
    *(f"set steps.{nation} 0" for nation in ("sauron", "isengard", "southrons", "gondor", "rohan")),
    "place gap-of-rohan isengard:3/2/0+sauron:1/0/1",
    "place north-ithilien sauron:4/2/2+southrons:3/1/0",
    "place druadan-forest southrons:4/1/0",
    "place lossarnach gondor:2/1/1+north:1/0/0",
]


def figures(text):
    return tuple(map(int, text.split("/")))


def check(table):
    counted = {n: [figures(table[f"pool.{n}"]), figures(table.get(f"casualties.{n}", "0/0/0"))] for n in BOX}
    for region in MAP:
        there = {nation: figures(text) for nation, text in (part.split(":") for part in table[f"army.{region}"])}
        units = Counter()
        for nation, (regulars, elites, leaders) in there.items():
            counted[nation].append((regulars, elites, leaders))
            units[nation in FREE] += regulars + elites
        assert units[True] or not there.keys() & FREE, f"a Leader is alone in {region}"
        assert (region in table["sieges"]) == bool(units[True] and units[False]), region
        if table["asks"] is None:
            holder = (MAP[region].nation in FREE) != (region in table["captured"])
            assert max(units.values(), default=0) <= 10 and (region not in table["sieges"] or units[holder] <= 5)
            assert MAP[region].holds in (None, "fortification") or units[holder] or not units[not holder], region
    assert {nation: tuple(map(sum, zip(*parts, strict=True))) for nation, parts in counted.items()} == BOX
    assert table["asks"] or all(table[f"where.{name}"] for name in table["in-play"])


def play_out(session, wanderer, until=lambda: False):
    """Every state of the game, and how often each verb was entered."""
    states, verbs, idle = [session.state], Counter(), 0
    while not session.table["winner"] and not until():
        assert session.table["turn"] < 200 and idle < 200, session.game.question(session.state)
        idle += 1
        if line := wanderer.next_line(session.state):
            try:
                session.do(line)
            except Refusal as refusal:
                pytest.fail(f"{line!r} was offered, and refused: {refusal}")
            check(session.table)
            states.append(session.state)
            verbs[line.split()[0]] += 1
            idle = 0
    return states, verbs


@pytest.mark.parametrize(("seed", "setup"), [(1, []), (3, FRONT), (4, [*FRONT, "players 4"])])
def test_figures_add_up_stacks_are_legal_offers_are_accepted_and_undo_restores(seed, setup, path):
    with Session.create("wotr", path, seed=seed) as session:
        for line in ("board on", "set corruption 6", *setup):
            session.do(line)
        states, verbs = play_out(session, Wanderer(session.game, seed))
        assert verbs["march"] and (not setup or (verbs["attack"] and verbs["left"] and verbs["muster"])), verbs
        for state in states[-2::-1]:
            session.do("undo")
            assert session.state == state


# Late games, in which the cards' rarer conditions hold at first.
LATE = [
    f"{WHITE}; {WAR}; {ARAGORN}; set where.aragorn osgiliath; {stands('boromir', 'dol-amroth')}; set steps.elves 0"
    "; set steps.rohan 0; place south-ithilien sauron:2/0/1; set region hollin; set hidden no; set progress 1",
    f"{DEEP}; {WAR}; {SIEGE}; {stands('strider', 'edoras')}; place grey-havens elves:0/0/0+sauron:1/0/0"
    "; capture grey-havens; set region hollin; set progress 1",
    "",
]


def test_random_games_reach_every_card(tmp_path):
    unplayed = [*EVENTS]
    for seed in range(40):
        random.Random(seed).shuffle(unplayed)
        unplayed.sort(key=lambda name: not EVENTS[name].needs)
        with Session.create("wotr", tmp_path / f"{seed}.toml", seed=seed) as session:
            for line in ("board on", *filter(None, LATE[seed % len(LATE)].split("; "))):
                session.do(line)
            play_out(session, Wanderer(session.game, seed, unplayed), lambda: session.state.turn > 2)
            unplayed = [name for name in unplayed if name not in session.state.decks.played]
        if not unplayed:
            break
    assert unplayed == []


@pytest.mark.parametrize("seed", range(3))
def test_any_command_forced_or_not_leaves_a_board_that_can_be_saved(seed, path):
    samples = ["sauron:2/1/1", "gondor:1/0/1", "1/0/0", "3/1", "0/0/0", "southrons:2/0/0+sauron:0/0/1", "65", "cmeh"]
    setup = ["board on", *FRONT, "attack north-ithilien osgiliath"]
    assert len(play_at_random(path, "wotr", seed, samples, setup, commands=120)) > 20
