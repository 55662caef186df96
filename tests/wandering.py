"""A player of War of the Ring who does only what the menus offer."""

import random

from redbook.rules.core import offering
from redbook.rules.core.deeds import Menu, Shows, Steps, opens
from redbook.rules.core.drafts import Draft
from redbook.rules.core.parsing import quote
from redbook.rules.wotr.content.events import EVENTS
from redbook.rules.wotr.table import card_menus, dice_menus
from redbook.rules.wotr.table.atlas import OnMap
from redbook.rules.wotr.table.counting import Counting
from seating import sight_of

IDLE = ("Another card", "Just spend it", "Stop following", "Another die", "The Shadow instead", "The Free Peoples inst")
EAGER = ("Attack", "Assault", "Sortie", "Move the Fellowship", "Hide")  # or a game would take a hundred turns


class Wanderer:
    """Takes any open item, down to a command."""

    def __init__(self, game, seed, wanted=()):
        """`wanted` are the Event cards that it plays whenever it can."""
        self.game, self.rng, self.wanted = game, random.Random(seed), wanted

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
        line = topic.intent({row: self.rng.randint(0, row.most) for row in topic.counts})
        return None if offering.objection(self.game, sight, line) else line

    def completed(self, intent, sight):
        draft = Draft.of(self.game, sight, intent)
        while wanted := draft.wanted():
            words = [choice.word for choice in wanted.choices if not choice.why_not]
            word = self.rng.choice(words) if words else ""
            draft = draft.given(wanted, quote(word) if wanted.parameter.many else word)
        return draft.line

    def next_line(self, state):
        sight, table = sight_of(self.game, state), self.game.table(state)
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
        side = table["action"]
        for name in (name for name in self.wanted if EVENTS[name].side == side):
            if not card_menus.unplayable(sight.state, name):
                return f"event {name} by=cheapest"
        offers = [offer for offer in self.game.offers(sight.state) if self.rng.random() < 0.3]
        line = self.line(offers[0].intent if offers else opens(dice_menus.dice), sight)
        return line or (f"use {table['unused.' + table['action']][0]}" if self.rng.random() < 0.2 else None)
