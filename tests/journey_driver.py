"""Plays the Fellowship's journey through the real rules, by the policy that docs/odds.md states.

It shares no code with the odds: it reads the table's keys, answers its questions and enters every die.
"""

import random

from redbook.rules.wotr.content.regions import MAP, distances, to_mordor

LEVELS = {"gandalf": 3, "strider": 3, "boromir": 2, "legolas": 2, "gimli": 2, "merry": 1, "pippin": 1}
FREE_DIE = ("character", "character", "will", "muster", "event", "army-muster")
GATES = ("morannon", "minas-morgul")


class Dice:
    """Real dice, and a blind draw."""

    def __init__(self, seed):
        self.rng = random.Random(seed)

    def action_roll(self, turn, dice):
        return self.rng.choices(FREE_DIE, k=dice)

    def eyes(self, turn, dice):
        return self.rng.choices(range(6), k=dice).count(0)

    def hunt(self, table, rerolls):
        return "dice " + "".join(self.rng.choices("123456", k=table["roll.dice"]))

    def tile(self, pool):
        return self.rng.choice(pool)

    def card(self, in_ten):
        return self.rng.randrange(10) < in_ten

    def shelob(self):
        return self.rng.randint(1, 6)

    def lot(self, companions):
        return self.rng.choice(companions)


class Driver:
    """Takes a `support.Table` at the start of a turn, or later, once its box and action dice are entered."""

    def __init__(self, table, luck):
        self.table, self.luck, self.rerolls = table, luck, None
        self.under_way = table.state.turn if table.state.action_dice else None

    @property
    def state(self):
        return self.table.state

    def play(self):
        """The turn in which the Ring is destroyed, or None."""
        self.meet_the_hunt()
        while not self.state.victory:
            if self.state.phase in ("recovery", "fellowship"):
                self.fellowship_phase()
            if not self.state.action_dice:
                self.roll()
            while not self.state.victory and self.act():
                self.meet_the_hunt()
            if not self.state.victory:
                self.table.do("drop", "turn")
        return self.state.turn if self.state.victory == "ring" else None

    def hunters(self, region):
        state = self.state
        if state.board.followed:
            host = state.board.host(region, "shadow")
            return (host.units > 0) + (host.nazgul > 0)
        return state.hunt.nazgul + state.hunt.army if region == state.region else 0

    def walls(self, region):
        return MAP[region].holds == "stronghold" and self.state.holder(region) == "shadow"

    def danger(self, region):
        return self.walls(region) + self.hunters(region)

    def tiles(self, path):
        return sum(self.walls(region) and MAP[region].owner == "shadow" for region in path)

    def safety(self, region):
        ways = [[region]]
        for left in reversed(range(to_mordor(region))):
            ways = [[*way, there] for way in ways for there in MAP[way[-1]].borders if to_mordor(there) == left]
        return min(map(self.tiles, ways)), self.danger(region), region

    def fellowship_phase(self):
        state = self.state
        if state.in_mordor:
            return
        if state.hidden and not state.declared:
            in_reach = [region for region, far in distances(state.region).items() if far <= state.progress]
            best = min(in_reach, key=lambda r: (to_mordor(r), not state.is_haven(r), self.safety(r)))
            if best in GATES or state.is_haven(best) or self.danger(best) <= self.danger(state.region):
                self.table.do(f"declare {best}")
        if self.state.region in GATES:
            self.table.do("mordor")

    def roll(self):
        state = self.state
        usual = state.habits.in_mordor if state.in_mordor else state.habits.allocates
        allocated = max(min(usual, max(1, len(state.companions))), int(state.hunt.must_allocate))
        eyes = self.luck.eyes(state.turn, state.dice.shadow - allocated)
        faces = ",".join(self.luck.action_roll(state.turn, state.dice.free))
        self.table.do(f"allocate {allocated}", f"eyes {eyes}", f"roll free {faces}")

    def act(self):
        state, unused = self.state, self.table["unused.free"]
        moving = [face for face in unused if face in ("character", "will")]
        if not state.hidden:
            able = [face for face in unused if face not in moving and state.guide == "strider"] + moving
            return able and self.table.do(f"hide by={able[0]}")
        if state.in_mordor:
            return moving and self.table.do(f"move by={moving[0]}")
        if not moving or state.hunt.moves >= state.habits.pace or state.progress >= to_mordor(state.region):
            return False
        following = 0 if state.is_haven(state.region) or state.turn == self.under_way else state.habits.rerolls
        self.rerolls = self.walls(state.region) + max(following, self.hunters(state.region))
        return self.table.do(f"move rerolls={self.rerolls} by={moving[0]}")

    def meet_the_hunt(self):
        while question := self.table.game.question(self.state):
            offered = {answer.intent for answer in question.answers}
            if "crebain" in offered:
                self.table.do("crebain")
            elif "prevent" in offered and self.state.hunt_step.source in ("hunt", "mordor"):
                self.table.do("prevent")
            elif question.name == "dice":
                self.table.do(self.luck.hunt(self.table, self.rerolls))
                in_ten, rolling = self.state.habits.cards, self.table["roll.dice"]
                if in_ten and not rolling and self.luck.card(in_ten):
                    self.table.do("corruption +1")
            elif question.name == "tile":
                tile = self.luck.tile(self.table["hunt.pool"])
                self.table.do(f"tile {tile} die={self.luck.shelob()}" if tile == "Ds" else f"tile {tile}")
            elif question.name == "damage":
                self.table.do(self.against_damage(offered))
            elif self.state.hunting:
                self.table.do(f"at {self.revealed_in()}")
            else:
                self.table.do("cancel")  # a Hobbit's place

    def against_damage(self, offered):
        state, damage = self.state, self.table["damage"]
        if "redraw" in offered and state.hunt_step.draw.source == "mordor" and damage >= 3:
            return "redraw"
        for card in ("horn-of-gondor", "axe-and-bow"):
            if f"reduce 1 card={card}" in offered:
                return f"reduce 1 card={card}"
        if f"separate {state.guide} to=?" in offered:
            return f"separate {state.guide}"
        if "take" not in offered:
            return f"lose {self.luck.lot(state.companions)}"
        if f"lose {state.guide}" in offered:
            to_spare = state.in_mordor and len(state.companions) >= 5 - state.mordor
            if damage >= LEVELS[state.guide] or state.corruption + damage >= 12:
                return f"lose {state.guide}"
            if damage == LEVELS[state.guide] - 1 or to_spare:
                return f"lose {self.luck.lot(state.companions)}"
        return "gollum" if "gollum" in offered else "take"

    def revealed_in(self):
        state = self.state
        paths = [[state.region]]
        for path in paths:
            if len(path) <= state.progress:
                paths += [[*path, region] for region in MAP[path[-1]].borders if region not in path]
        allowed = [path for path in paths if not state.is_haven(path[-1])] or paths[:1]
        return min(allowed, key=lambda p: (to_mordor(p[-1]) + self.tiles(p), to_mordor(p[-1]), self.safety(p[-1])))[-1]
