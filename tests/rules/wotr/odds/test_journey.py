"""The journey's odds against the real rules, and against sums done by hand."""

import random
from collections import Counter, defaultdict
from math import comb

import numpy as np
import pytest
from journey_driver import LEVELS, Dice, Driver

from redbook.rules.wotr.content import tiles
from redbook.rules.wotr.odds import journey as odds
from redbook.rules.wotr.odds.crowd import Crowd, Luck
from redbook.rules.wotr.odds.journey_turns import Journeys
from redbook.rules.wotr.odds.outset import outset
from support import Table

SPECIALS = "set hunt.specials 0,0,-1,-2,Ds,Ers,3s,1rs"
BOX = "allocate 1; eyes 1; roll free ccwm"
POSITIONS = {
    "rivendell": "",
    "mapped": "board on; set corruption 3; set habits.allocates 3; set habits.rerolls 0; set habits.pace 3",
    "fallen-havens": "capture lorien; retake lorien; capture moria; set region hollin; set corruption 5; hunters army",
    "harried": "set region dimrill-dale; set corruption 7; set habits.cards 6",
    "healing": "set region lorien; set corruption 6; set habits.allocates 0; set companions strider,merry,pippin",
    "few-tiles": f"set region dagorlad; {SPECIALS}; set hunt.drawn 3,3,2,2,1,1,1r,1r,0r,Er,Er,Er; remove Er",
    "cards": "set region dagorlad; play axe-and-bow; play horn-of-gondor; play mithril; set corruption 7",
    "staff-and-crebain": "set region dimrill-dale; set corruption 8; play wizards-staff; play flocks-of-crebain",
    "staff-in-mordor": "set mordor 3; set corruption 9; play wizards-staff",
    "crebain-at-a-roll": f"set region dagorlad; set corruption 8; play flocks-of-crebain; {BOX}; move by=character",
    "crebain-too-late": f"set region moria; set corruption 8; play flocks-of-crebain; {BOX}; move by=will; dice 61",
    "crebain-scattered": "set region lorien; set corruption 8; play flocks-of-crebain",
    "last-battle": f"set region dagorlad; set companions gimli,merry; !play the-last-battle; {BOX}",
    "last-battle-in-mordor": "set mordor 0; set companions gimli; set corruption 4; !play the-last-battle",
    "more-dice": f"set mordor 0; {SPECIALS}; set companions gimli; !enter saruman; !enter gandalf-white at=fangorn",
    "idle": f"set mordor 1; {SPECIALS}; set corruption 7; set companions none; set hidden no; set habits.in-mordor 0",
    "at-a-roll": f"set region moria; set corruption 4; {BOX}; move by=character",
    "at-a-reroll": f"set region moria; set corruption 4; {BOX}; move by=character; dice 61",
    "at-a-tile": f"set region hollin; set progress 2; set corruption 4; {BOX}; move by=character; hits 2",
    "revealed": f"set region hollin; set progress 1; {BOX}; move by=will; hits 1; tile 0r",
    "in-moria": f"set region hollin; set progress 1; set corruption 6; {BOX}; move by=will; hits 1; tile 0r; at moria",
    "foul-thing": f"set region hollin; set corruption 5; {BOX}; draw foul",
    "bane": f"set region hollin; set corruption 5; set companions merry; {BOX}; draw bane",
    "after-a-casualty": f"set mordor 2; set corruption 8; set companions gimli,merry; {BOX}; move; tile 3; lose gimli",
}


def table_at(commands):
    return Table("wotr", *filter(None, commands.split("; ")))


def binomial(dice, chance):
    return [comb(dice, n) * chance**n * (1 - chance) ** (dice - n) for n in range(dice + 1)]


class OneJourney(Crowd):
    """Notes each chance that the model takes."""

    def __init__(self, seed):
        super().__init__(1)
        self.rng, self.taken = random.Random(seed), defaultdict(list)

    def fork(self, who, odds, luck, nth):
        if not len(who):
            return who, who
        chances = odds[:, 0] / odds.sum()
        (outcome,) = self.rng.choices(range(len(chances)), chances)
        self.taken[(luck, nth) if luck in (Luck.EYES, Luck.ACTION_DICE) else luck].append((outcome, [*chances]))
        return who, np.array([outcome], np.int16)

    def share(self, which):
        return float(which.sum())

    def keep(self, which):
        self._hold(self._columns[:, which])


class SameLuck:
    """Deals the driver what the model took, and checks the odds that the model gave it."""

    def __init__(self, taken):
        self.taken = taken
        # A roll without dice is no question at the table.
        taken[Luck.HUNT] = [roll for roll in taken[Luck.HUNT] if roll[1][0] < 1]

    def dealt(self, luck, expected):
        outcome, chances = self.taken[luck].pop(0)
        assert chances == pytest.approx(expected + [0] * (len(chances) - len(expected)))
        return outcome

    def action_roll(self, turn, dice):
        moving = self.dealt((Luck.ACTION_DICE, turn), binomial(dice, 1 / 2))
        return ["character"] * moving + ["event"] * (dice - moving)

    def eyes(self, turn, dice):
        return self.dealt((Luck.EYES, turn), binomial(dice, 1 / 6)) if self.taken[Luck.EYES, turn] else 0

    def hunt(self, table, rerolls):
        successes, chances = self.taken[Luck.HUNT].pop(0)
        if rerolls is not None:
            dice, target = table["roll.dice", "roll.target"]
            assert chances[0] == pytest.approx(((target - 1) / 6) ** (dice + min(dice, rerolls)))
        return f"hits {successes}"

    def tile(self, pool):
        return [*tiles.TILES][self.dealt(Luck.TILE, [pool.count(tile) / len(pool) for tile in tiles.TILES])]

    def card(self, in_ten):
        return self.dealt(Luck.CARD, [1 - in_ten / 10, in_ten / 10])

    def shelob(self):
        return 1 + self.dealt(Luck.SHELOB, [1 / 6] * 6)

    def lot(self, companions):
        # The model goes by Levels, and may know a Companion by another's name.
        outcome, chances = self.taken[Luck.LOT].pop(0)
        among = [n for n, chance in enumerate(chances) if chance == pytest.approx(1 / len(companions))]
        assert [[*LEVELS.values()][n] for n in among] == [LEVELS[name] for name in companions]
        return companions[among.index(outcome)]


@pytest.mark.parametrize("name", POSITIONS)
def test_with_the_same_luck_the_real_rules_end_each_journey_as_the_model_does(name):
    table = table_at(POSITIONS[name])
    start = table.state
    for seed in range(3):
        luck, table.state = OneJourney(seed), start
        turns = Journeys(outset(start), luck).play(lambda: None)
        destroyed_in = start.turn + turns.index(1) if any(turns) else None
        assert Driver(table, SameLuck(luck.taken)).play() == destroyed_in, seed
        assert not any(luck.taken.values()), seed


def test_games_with_real_dice_come_out_as_the_odds_say():
    table = table_at("set region morannon; set companions gimli; set corruption 7")
    start, found, ends = table.state, odds.journey(table.state), Counter()
    for seed in range(80):
        table.state = start
        ends[Driver(table, Dice(seed)).play()] += 1
    won = 80 - ends.pop(None)
    assert won / 80 == pytest.approx(found.destroyed, abs=0.16)  # three standard errors
    assert sum(turn * n for turn, n in ends.items()) / won == pytest.approx(found.turn, abs=0.6)


def test_the_last_step_by_hand():
    # At 10 Corruption, with Gollum's 1 off, the three 3s corrupt, and so do the four Eyes unless they are worth 1:
    # one die allocated, and none of the other six an Eye. A turn without a move (1 in 16) makes it 11, where 2s
    # corrupt as well, and any Eye. A second such turn is the end.
    found = odds.journey(table_at("set mordor 4; set corruption 10; set companions none").state)
    assert found.turns == pytest.approx([15 / 16 * (9 + 4 * (5 / 6) ** 6) / 16, 1 / 16 * 15 / 16 * 6 / 16])
    assert found.margin == 0 and found.turn == pytest.approx(1 + found.turns[1] / sum(found.turns))


def test_a_staff_takes_the_last_step_unharmed():
    found = odds.journey(table_at("set mordor 4; set corruption 11; play wizards-staff; eyes 3; roll free cmme").state)
    assert found.turns == (1,)


def test_dice_that_were_spent_were_rolled():
    # Of the 15 rolls in 16 with a die that moves, 11 have another. Any tile will do.
    found = odds.journey(table_at("set mordor 3; eyes 0; move; tile 1; take").state)
    assert found.turns[:2] == pytest.approx([11 / 15, 4 / 15 * 15 / 16])


@pytest.mark.parametrize(
    "position",
    [
        "set mordor 3; set corruption 9; set companions gimli",
        f"set mordor 4; set corruption 9; set companions gimli; {SPECIALS}",
    ],
)
def test_a_sample_is_within_its_margin_of_the_exact_chance(position):
    start = outset(table_at(position).state)
    exact, sample = odds.exactly(start), odds.sampled(start)
    assert 0 < sample.margin <= 0.01 and 0.3 < exact.destroyed < 0.99
    assert sample.destroyed == pytest.approx(exact.destroyed, abs=1.5 * sample.margin)
    assert sample.turns[:3] == pytest.approx(exact.turns[:3], abs=0.015)
    assert odds.sampled(start) == sample


def test_from_rivendell_it_is_sampled_and_takes_time():
    found = odds.journey(table_at("").state)
    # Ten regions at two a turn, and Mordor is entered at the start of the sixth.
    assert found.turns[:5] == (0,) * 5 and found.turns[6] > 0
    assert found.margin == pytest.approx(1.96 * (found.destroyed * (1 - found.destroyed) / 10_000) ** 0.5, rel=0.01)


@pytest.mark.parametrize(("ending", "chance"), [("set mordor 5", 1), ("set corruption 12", 0)])
def test_a_game_that_is_over(ending, chance):
    assert odds.journey(table_at(ending).state)[1:] == ((chance,), 0)


def test_an_empty_pool_does_no_harm():
    emptied = f"set hunt.removed {','.join(tiles.STANDARD)}; set mordor 3; set corruption 11; roll free ccmm"
    assert odds.journey(table_at(emptied).state).turns == (1,)


def test_it_stops_when_it_is_no_longer_wanted():
    pause = iter(range(20)).__next__
    with pytest.raises(StopIteration):
        odds.journey(table_at("set turn 77").state, pause)
