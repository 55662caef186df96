"""A Hunt, for a crowd of journeys: the roll, the tile, the damage and the reveal, with the policy at each.

Each public method takes the journeys that are at its stage, and leaves them at their next.
"""

from collections.abc import Callable
from enum import IntEnum, auto

import numpy as np

from redbook.rules.core.combat import MOST_DICE
from redbook.rules.core.dice import hit_chances
from redbook.rules.wotr.content import tiles
from redbook.rules.wotr.content.characters import COMPANIONS, GUIDES, HOBBITS, level
from redbook.rules.wotr.content.regions import MAP
from redbook.rules.wotr.odds import hunt_odds, routes
from redbook.rules.wotr.odds.crowd import Column, Crowd, Luck, Who, looked_up
from redbook.rules.wotr.odds.outset import COUNTED_CARDS, CREBAIN, LAST_BATTLE, MITHRIL, SHIELDS, STAFF, Outset
from redbook.rules.wotr.state.position import CRACK_OF_DOOM, MOST_CORRUPTION, MOST_PROGRESS, Roll


class Stage(IntEnum):
    ACT = auto()
    ROLL = auto()
    DRAW = auto()
    MEET = auto()
    REVEAL = auto()
    NEXT_TILE = auto()
    RESTING = auto()  # until the turn ends
    DESTROYED = auto()
    CORRUPTED = auto()


REGIONS, KINDS, GUIDING = [*MAP], [*tiles.TILES], [*GUIDES]
SOURCES = ["hunt", "mordor", "stronghold", "card", "bane", "foul", "breaking"]
HUNT, MORDOR, STRONGHOLD, CARD, BANE, FOUL, BREAKING = range(len(SOURCES))
MEANS = {"card": 1, "hobbit": 2, "gollum": 4, "casualty": 8}
CARDS = {card: 1 << place for place, card in enumerate(COUNTED_CARDS)}
BITS = {name: 1 << place for place, name in enumerate(COMPANIONS)}
GOLLUM, STRIDER = GUIDING.index("gollum"), GUIDING.index("strider")
NONE = -1
OPEN_ROLL = 0  # the throw of the roll that is being asked for; any other is 1 + 4 * earlier moves + re-rolls
WORTH_A_REDRAW = 3

_MEMBERS = np.array([[bool(company & bit) for company in range(1 << len(BITS))] for bit in BITS.values()])
COMPANY_SIZES = _MEMBERS.sum(axis=0)
_SUCCESSOR = np.where(COMPANY_SIZES, _MEMBERS.argmax(axis=0), GOLLUM)
_LEVEL = np.array([*map(level, GUIDING)], np.int16)
_IS_HOBBIT = np.array([name in HOBBITS for name in GUIDING])
_VALUE = np.array([tiles.damage_of(tile, 0) for tile in KINDS], np.int16)
IS_EYE, IS_STANDARD, _IS_DIE, _IS_BLUE, _REVEALS, _STOPS = (
    np.array([*map(test, KINDS)])
    for test in (
        tiles.is_eye,
        tiles.STANDARD.__contains__,
        tiles.is_die,
        tiles.BLUE.__contains__,
        tiles.reveals,
        tiles.stops,
    )
)


def counts(pile: tuple[str, ...]) -> Column:
    return np.array([[pile.count(tile)] for tile in KINDS], np.int16)


def place_of(crowd: Crowd, who: Who) -> Column:
    return crowd.region[who] * (MOST_PROGRESS + 1) + crowd.progress[who]


def place(key: int) -> tuple[str, int]:
    region, progress = divmod(key, MOST_PROGRESS + 1)
    return REGIONS[region], progress


def padded(chances: tuple[float, ...], size: int) -> tuple[float, ...]:
    return chances + (0.0,) * (size - len(chances))


class Hunts:
    def __init__(self, outset: Outset, crowd: Crowd) -> None:
        self.outset, self.crowd = outset, crowd
        self.turn, self.dice = outset.turn, outset.dice
        self.standard = counts(outset.standard)
        self.sheltered = False

    def _forked(self, who: Who, which: Column, fork: Callable[[Who], Who]) -> Who:
        """All of `who`, after some of them have forked."""
        return np.concatenate([who[~which], fork(who[which])]) if which.any() else who

    def _roll_eyes(self, who: Who) -> Who:
        crowd, dice = self.crowd, self.dice.shadow
        odds = looked_up(crowd.allocated[who], lambda put: padded(hit_chances(max(0, dice - put), 6), dice + 1))
        who, eyes = crowd.fork(who, odds, Luck.EYES, self.turn)
        crowd.eyes[who] = eyes
        return who

    def _with_eyes(self, who: Who) -> Who:
        return self._forked(who, self.crowd.eyes[who] == NONE, self._roll_eyes)

    def _spy(self, who: Who) -> None:
        """Its +1 is an earlier move's. An open roll has it already, unless the dice have fallen."""
        crowd, step = self.crowd, self.outset.hunt and self.outset.hunt.step
        who = who[crowd.cards[who] & CARDS[CREBAIN] > 0]
        later = who[crowd.throw[who] != OPEN_ROLL]
        crowd.throw[later] += 4
        crowd.cards[later if isinstance(step, Roll) and (step.faces or step.crebain) else who] &= ~CARDS[CREBAIN]

    def roll(self, who: Who) -> None:
        def successes(key: int) -> tuple[float, ...]:
            throw, dice = divmod(key, MOST_DICE + 1)
            if throw == OPEN_ROLL and self.outset.hunt:
                return padded(self.outset.hunt.successes[dice], MOST_DICE + 1)
            return padded(hunt_odds.successes(dice, *divmod(throw - 1, 4)), MOST_DICE + 1)

        crowd, who = self.crowd, self._with_eyes(who)
        dice = np.minimum(MOST_DICE, crowd.allocated[who] + crowd.eyes[who])
        if CREBAIN in self.outset.cards:
            self._spy(who[dice > 0])
        odds = looked_up(crowd.throw[who] * (MOST_DICE + 1) + dice, successes)
        who, found = crowd.fork(who, odds, Luck.HUNT, crowd.hunts[who])
        crowd.hunts[who] += 1
        crowd.eye[who], crowd.source[who] = found, HUNT
        crowd.stage[who] = np.where(found, Stage.DRAW, Stage.NEXT_TILE)
        if in_ten := self.outset.habits.cards:
            odds = np.broadcast_to([[10 - in_ten], [in_ten]], (2, len(who)))
            who, harmed = crowd.fork(who, odds, Luck.CARD, crowd.hunts[who])
            crowd.corruption[who] += harmed
            crowd.stage[who[crowd.corruption[who] >= MOST_CORRUPTION]] = Stage.CORRUPTED

    def _prevent(self, who: Who) -> Who:
        """Those who must draw all the same."""
        crowd = self.crowd
        able = (crowd.cards[who] & CARDS[STAFF] > 0) & (crowd.company[who] & BITS["gandalf"] > 0)
        able &= (crowd.source[who] <= MORDOR) & (crowd.aside[who] == NONE)
        spared = who[able]
        crowd.cards[spared] &= ~CARDS[STAFF]
        crowd.step[spared] += crowd.source[spared] == MORDOR
        crowd.stage[spared] = np.where(crowd.step[spared] == CRACK_OF_DOOM, Stage.DESTROYED, Stage.NEXT_TILE)
        return who[~able]

    def draw(self, who: Who) -> None:
        crowd = self.crowd
        if STAFF in self.outset.cards:
            who = self._prevent(who)
        empty = ~crowd.pool.take(who, axis=1).any(axis=0)  # every tile has left the game
        crowd.tile[who[empty]], crowd.stage[who[empty]] = KINDS.index("0"), Stage.MEET
        who = who[~empty]
        who, tile = crowd.fork(who, crowd.pool.take(who, axis=1), Luck.TILE, crowd.draws[who])
        crowd.draws[who] += 1
        crowd.pool[tile, who] -= 1
        replaced = who[crowd.aside[who] != NONE]
        crowd.pool[crowd.aside[replaced], replaced] += 1
        crowd.aside[replaced] = NONE
        crowd.pool[:, who[~crowd.pool.take(who, axis=1).any(axis=0)]] = self.standard
        source = crowd.source[who]
        void = (source == BREAKING) | ((source >= CARD) & (IS_EYE[tile] | _IS_BLUE[tile]))
        crowd.tile[who], crowd.damage[who] = tile, np.where(IS_EYE[tile], crowd.eye[who], _VALUE[tile])
        crowd.stage[who] = np.where(void, Stage.NEXT_TILE, Stage.MEET)
        shelob = who[_IS_DIE[tile] & ~void]
        eye = self._with_eyes(who[IS_EYE[tile] & (source == MORDOR)])
        crowd.damage[eye] = crowd.allocated[eye] + crowd.eyes[eye] + crowd.moves[eye]
        shelob, face = crowd.fork(shelob, np.ones((6, len(shelob))), Luck.SHELOB, 0)
        crowd.damage[shelob] = face + 1

    def _soften(self, who: Who, by: Column | int, means: str) -> None:
        self.crowd.damage[who] = np.maximum(0, self.crowd.damage[who] - by)
        self.crowd.used[who] |= MEANS[means]

    def _lose(self, who: Who, member: Column, means: str) -> None:
        crowd = self.crowd
        self._soften(who, _LEVEL[member], means)
        crowd.company[who] &= ~(1 << member)
        unguided = who[crowd.guide[who] == member]
        crowd.guide[unguided] = _SUCCESSOR[crowd.company[unguided]]

    def _spend_cards(self, who: Who) -> Who:
        """Those who keep their tile."""
        crowd = self.crowd
        held = crowd.cards[who] & CARDS[MITHRIL] > 0
        again = held & (crowd.used[who] == 0) & (crowd.source[who] == MORDOR) & (crowd.damage[who] >= WORTH_A_REDRAW)
        redrawn, who = who[again], who[~again]
        crowd.cards[redrawn] &= ~CARDS[MITHRIL]
        crowd.aside[redrawn], crowd.stage[redrawn] = crowd.tile[redrawn], Stage.DRAW
        for card, bearers in SHIELDS.items():
            usable = (crowd.cards[who] & CARDS[card] > 0) & (
                crowd.company[who] & sum(map(BITS.__getitem__, bearers)) > 0
            )
            shielded = self._hurt(who[usable & (crowd.used[who] & (MEANS["card"] | MEANS["casualty"]) == 0)])
            crowd.cards[shielded] &= ~CARDS[card]
            self._soften(shielded, 1, "card")
        return who

    def _hurt(self, who: Who) -> Who:
        """Those with damage that can still be reduced."""
        return who[(self.crowd.damage[who] > 0) & (self.crowd.source[who] != BANE)]

    def _hobbits_leave(self, who: Who) -> None:
        while len(who := self._hurt(who[_IS_HOBBIT[self.crowd.guide[who]]])):
            self._lose(who, self.crowd.guide[who], "hobbit")

    def _draw_lots(self, who: Who) -> Who:
        crowd = self.crowd
        who, member = crowd.fork(who, _MEMBERS[:, crowd.company[who]], Luck.LOT, crowd.draws[who])
        self._lose(who, member, "casualty")
        return who

    def _casualty(self, who: Who) -> Who:
        """The Guide, if all of his Level is used; else the lot, if it nearly is or there are Companions to spare."""
        crowd = self.crowd
        damage, guide, source = crowd.damage[who], crowd.guide[who], crowd.source[who]
        open_ = (damage > 0) & (source != BANE) & (guide != GOLLUM) & (crowd.used[who] & MEANS["casualty"] == 0)
        fatal = crowd.corruption[who] + damage >= MOST_CORRUPTION
        spare = (crowd.step[who] != NONE) & (COMPANY_SIZES[crowd.company[who]] >= CRACK_OF_DOOM - crowd.step[who])
        guided = open_ & (source != FOUL) & ((damage >= _LEVEL[guide]) | fatal)
        self._lose(who[guided], guide[guided], "casualty")
        by_lot = (damage + 1 == _LEVEL[guide]) | spare | (source == FOUL)
        return self._forked(who, open_ & ~guided & by_lot, self._draw_lots)

    def _reveals(self, who: Who) -> Column:
        tile = self.crowd.tile[who]
        hidden_by_gollum = (self.crowd.guide[who] == GOLLUM) & IS_STANDARD[tile] & ~IS_EYE[tile]
        return _REVEALS[tile] & ~hidden_by_gollum & (not self.sheltered)

    def _gollum_reveals(self, who: Who) -> None:
        crowd = self.crowd
        who = self._hurt(who[(crowd.guide[who] == GOLLUM) & (crowd.hidden[who] == 1)])
        self._soften(who[~self._reveals(who) & (crowd.used[who] & MEANS["gollum"] == 0)], 1, "gollum")

    def meet(self, who: Who) -> None:
        crowd = self.crowd
        if self.outset.cards:
            who = self._spend_cards(who)
        self._hobbits_leave(who)
        who = self._casualty(who)
        self._hobbits_leave(who)
        self._gollum_reveals(who)
        crowd.corruption[who] = corruption = np.maximum(0, crowd.corruption[who] + crowd.damage[who])
        crowd.step[who] += (crowd.source[who] == MORDOR) & ~_STOPS[crowd.tile[who]]
        step = crowd.step[who]
        revealed = (crowd.hidden[who] == 1) & (self._reveals(who) | (crowd.used[who] & MEANS["gollum"] > 0))
        crowd.hidden[who[revealed]] = 0
        crowd.cards[who[revealed]] &= ~CARDS[LAST_BATTLE]
        crowd.stage[who] = Stage.NEXT_TILE
        crowd.stage[who[revealed & (step == NONE)]] = Stage.REVEAL
        crowd.stage[who[step == CRACK_OF_DOOM]] = Stage.DESTROYED
        crowd.stage[who[corruption >= MOST_CORRUPTION]] = Stage.CORRUPTED

    def reveal(self, who: Who) -> None:
        def stand(key: int) -> tuple[int, int]:
            region, passed = routes.revealed(self.outset.country, *place(key))
            return REGIONS.index(region), passed

        crowd = self.crowd
        crowd.region[who], passed = looked_up(place_of(crowd, who), stand)
        crowd.owed[who] += passed
        crowd.progress[who], crowd.stage[who] = 0, Stage.NEXT_TILE

    def next_tile(self, who: Who) -> None:
        crowd = self.crowd
        # What is cleared here would keep equal branches apart.
        for column in (crowd.throw, crowd.source, crowd.eye, crowd.tile, crowd.damage, crowd.used):
            column[who] = 0
        more = crowd.owed[who] > 0
        drawing, done = who[more], who[~more]
        crowd.owed[drawing] -= 1
        crowd.source[drawing], crowd.stage[drawing] = STRONGHOLD, Stage.DRAW
        crowd.moves[done] += crowd.moving_die[done]
        crowd.moving_die[done], crowd.stage[done] = 0, Stage.ACT
