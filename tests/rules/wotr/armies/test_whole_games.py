"""Seeded games made only of the deeds that the menus offer."""

import random
from collections import Counter

import pytest

from redbook.rules import Refusal
from redbook.rules.core import offering
from redbook.rules.core.deeds import Menu, Shows, Steps, opens
from redbook.rules.core.drafts import Draft
from redbook.rules.core.parsing import quote
from redbook.rules.wotr.content.regions import MAP
from redbook.rules.wotr.state.hosts import Troops
from redbook.rules.wotr.table import dice_menus
from redbook.rules.wotr.table.atlas import OnMap
from redbook.rules.wotr.table.counting import Counting
from redbook.saves import Session
from support import play_at_random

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
IDLE = ("Play a card", "Just spend it", "Stop following", "Another die", "The Shadow instead", "The Free Peoples inst")
EAGER = ("Attack", "Assault", "Sortie", "Move the Fellowship", "Hide")  # or a game would take a hundred turns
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


class Wanderer:
    """Takes any open item, down to a command."""

    def __init__(self, session, seed):
        self.session, self.game, self.rng = session, session.game, random.Random(seed)

    def line(self, intent, sight):
        led = offering.follow(self.game, sight, intent)
        if isinstance(led, Menu):
            deeds = [deed for deed in led.deeds if not deed.why_not and not deed.label.startswith(IDLE)]
            weights = [12 if deed.label.startswith(EAGER) else 1 for deed in deeds]
            return self.line(self.rng.choices(deeds, weights)[0].intent, sight) if deeds else None
        if isinstance(led, Shows) and isinstance(led.topic, OnMap):
            return self.line(led.otherwise, sight)
        if isinstance(led, Shows):
            return self.counted(led.topic, sight) if isinstance(led.topic, Counting) else None
        return self.completed(led, sight) if isinstance(led, str) else None

    def counted(self, topic, sight):
        """Counters can be set to what the rules refuse, which their preview says."""
        troops = {nation: Troops(*(self.rng.randint(0, n) for n in most.counts)) for nation, most in topic.most}
        line = topic.intent(troops, tuple(name for name in topic.characters if self.rng.random() < 0.5))
        return None if offering.objection(self.game, sight, line) else line

    def completed(self, intent, sight):
        draft = Draft.of(self.game, sight, intent)
        while wanted := draft.wanted():
            words = [choice.word for choice in wanted.choices if not choice.why_not]
            word = self.rng.choice(words) if words else ""
            draft = draft.given(wanted, quote(word) if wanted.parameter.many else word)
        return draft.line

    def next_line(self):
        sight, table = self.session.sight(), self.session.table
        if question := self.game.question(sight.state):
            answers = [answer for answer in question.answers if answer.intent != "cancel"]
            return (
                "auto"
                if question.name in ("dice", "tile") and self.rng.random() < 0.8
                else self.line(self.rng.choice(answers).intent, sight)
            )
        if not sight.state.action_dice or sight.state.action_dice.shadow is None:
            due = offering.follow(self.game, sight, opens(dice_menus.rolls))
            assert isinstance(due, Steps)
            return self.completed(due.intents[0], sight)
        if not table["unused.free"] and not table["unused.shadow"]:
            return "turn"
        offers = [offer for offer in self.game.offers(sight.state) if self.rng.random() < 0.3]
        line = self.line(offers[0].intent if offers else opens(dice_menus.dice), sight)
        return line or (f"use {table['unused.' + table['action']][0]}" if self.rng.random() < 0.2 else None)


@pytest.mark.parametrize(("seed", "setup"), [(1, []), (3, FRONT), (4, [*FRONT, "players 4"])])
def test_figures_add_up_stacks_are_legal_offers_are_accepted_and_undo_restores(seed, setup, path):
    with Session.create("wotr", path, seed=seed) as session:
        for line in ("board on", "set corruption 6", *setup):
            session.do(line)
        wanderer, states, verbs = Wanderer(session, seed), [session.state], Counter()
        while not session.table["winner"]:
            assert session.table["turn"] < 200
            if line := wanderer.next_line():
                try:
                    session.do(line)
                except Refusal as refusal:
                    pytest.fail(f"{line!r} was offered, and refused: {refusal}")
                check(session.table)
                states.append(session.state)
                verbs[line.split()[0]] += 1
        assert verbs["march"] and (not setup or (verbs["attack"] and verbs["left"] and verbs["muster"])), verbs
        for state in states[-2::-1]:
            session.do("undo")
            assert session.state == state


@pytest.mark.parametrize("seed", range(3))
def test_any_command_forced_or_not_leaves_a_board_that_can_be_saved(seed, path):
    samples = ["sauron:2/1/1", "gondor:1/0/1", "1/0/0", "3/1", "0/0/0", "southrons:2/0/0+sauron:0/0/1", "65", "cmeh"]
    setup = ["board on", *FRONT, "attack north-ithilien osgiliath"]
    assert len(play_at_random(path, "wotr", seed, samples, setup, commands=120)) > 20
