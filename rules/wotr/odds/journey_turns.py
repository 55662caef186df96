"""A crowd of journeys played to their ends, a turn at a time. docs/odds.md states the model and its policy."""

from collections.abc import Callable

import numpy as np

from redbook.rules.core.dice import hit_chances
from redbook.rules.wotr.content.regions import GATES_OF_MORDOR, to_mordor
from redbook.rules.wotr.odds import routes
from redbook.rules.wotr.odds.crowd import Column, Luck, Who, looked_up
from redbook.rules.wotr.odds.journey_hunts import (
    BITS,
    CARD,
    CARDS,
    COMPANY_SIZES,
    GUIDING,
    IS_EYE,
    IS_STANDARD,
    KINDS,
    MEANS,
    MORDOR,
    NONE,
    OPEN_ROLL,
    REGIONS,
    SOURCES,
    STRIDER,
    Hunts,
    Stage,
    counts,
    place,
    place_of,
)
from redbook.rules.wotr.odds.outset import CREBAIN, LAST_BATTLE, OpenHunt
from redbook.rules.wotr.state.position import MOST_CORRUPTION, MOST_PROGRESS, Damage, Draw, Reveal, Roll

MOST_TURNS = 60  # a Fellowship that is still on its way then never arrives
_MOVING_FACE = 4  # three faces in six move the Fellowship, as if on 4+
_TO_MORDOR = np.array([*map(to_mordor, REGIONS)])
_IS_GATE = np.array([region in GATES_OF_MORDOR for region in REGIONS])


class Journeys(Hunts):
    def play(self, pause: Callable[[], None]) -> list[float]:
        """The chance that the Ring is destroyed in each turn, from this one."""
        crowd, outset = self.crowd, self.outset
        self._set_out()
        if outset.hunt:
            self._resume(outset.hunt)
            self._run(pause, acting=False)
        if outset.may_enter:
            self._fellowship_phase(outset.may_declare)
        turns: list[float] = []
        while len(crowd) and len(turns) < MOST_TURNS:
            self._run(pause)
            turns.append(crowd.share(crowd.stage == Stage.DESTROYED))
            self._next_turn()
        return turns

    def _run(self, pause: Callable[[], None], acting: bool = True) -> None:
        stages = {
            **({Stage.ACT: self.act} if acting else {}),
            Stage.ROLL: self.roll,
            Stage.DRAW: self.draw,
            Stage.MEET: self.meet,
            Stage.REVEAL: self.reveal,
            Stage.NEXT_TILE: self.next_tile,
        }
        busy = True
        while busy:
            busy = False
            for stage, step in stages.items():
                if len(who := self.crowd.where(self.crowd.stage == stage.value)):
                    pause()
                    step(who)
                    busy = True
        self.sheltered = False

    def _set_out(self) -> None:
        crowd, outset = self.crowd, self.outset
        crowd.stage[:], crowd.corruption[:], crowd.hidden[:] = Stage.ACT, outset.corruption, outset.hidden
        crowd.region[:], crowd.progress[:] = REGIONS.index(outset.region), outset.progress
        crowd.step[:] = NONE if outset.mordor is None else outset.mordor
        crowd.company[:] = sum(BITS[name] for name in outset.companions)
        crowd.guide[:] = GUIDING.index(outset.guide)
        crowd.cards[:] = sum(CARDS[card] for card in outset.cards)
        crowd.pool[:], crowd.aside[:] = counts(outset.pool), NONE
        crowd.moves[:], crowd.acted[:] = outset.moves, outset.moved_or_hid
        crowd.moving[:], crowd.others[:] = outset.unused or (NONE, NONE)
        crowd.eyes[:] = NONE if outset.eyes is None else outset.eyes
        crowd.must_allocate[:] = outset.must_allocate
        crowd.allocated[:] = self._allocation() if outset.allocated is None else outset.allocated

    def _resume(self, hunt: OpenHunt) -> None:
        crowd, step = self.crowd, hunt.step
        self.sheltered = hunt.sheltered
        crowd.owed[:], crowd.moving_die[:], crowd.stage[:] = hunt.owed, hunt.moving_die, Stage.NEXT_TILE
        if isinstance(draw := step.draw if isinstance(step, Damage) else step, Draw):
            crowd.source[:] = SOURCES.index(draw.source) if draw.source in SOURCES else CARD
            crowd.eye[:], crowd.aside[:] = draw.successes, KINDS.index(draw.aside) if draw.aside else NONE
        match step:
            case Roll():
                crowd.stage[:], crowd.throw[:] = Stage.ROLL, OPEN_ROLL
            case Draw():
                crowd.stage[:] = Stage.DRAW
            case Damage():
                crowd.stage[:], crowd.tile[:], crowd.damage[:] = Stage.MEET, KINDS.index(step.tile), step.damage
                crowd.used[:] = sum(MEANS[means] for means in {*step.used})
            case Reveal():
                crowd.stage[:] = Stage.REVEAL

    def _allocation(self) -> Column:
        crowd, habits = self.crowd, self.outset.habits
        usual = np.where(crowd.step == NONE, habits.allocates, habits.in_mordor)
        return np.clip(usual, crowd.must_allocate, np.clip(COMPANY_SIZES[crowd.company], 1, self.dice.shadow))

    def _declare(self, who: Who) -> None:
        country = self.outset.country

        def declaration(key: int) -> tuple[int, bool, bool]:
            start, progress = place(key)
            region = routes.declared(country, start, progress)
            return REGIONS.index(region or start), bool(region), bool(region and country.is_haven(region))

        crowd = self.crowd
        crowd.region[who], declares, healed = looked_up(place_of(crowd, who), declaration)
        crowd.progress[who[declares == 1]] = 0
        crowd.cards[who[declares == 1]] &= ~CARDS[LAST_BATTLE]
        crowd.cards[who[healed == 1]] &= ~CARDS[CREBAIN]
        crowd.corruption[who] = np.maximum(0, crowd.corruption[who] - healed)

    def _fellowship_phase(self, may_declare: bool = True) -> None:
        crowd = self.crowd
        outside = (crowd.step == NONE) & (crowd.stage == Stage.ACT.value)
        if may_declare and len(hidden := crowd.where(outside & (crowd.hidden == 1))):
            self._declare(hidden)
        entering = crowd.where(outside & _IS_GATE[crowd.region])
        crowd.step[entering] = crowd.progress[entering] = 0
        eyes = (IS_EYE & IS_STANDARD)[:, None]
        crowd.pool[:, entering] = np.where(eyes, self.standard, crowd.pool[:, entering] + counts(self.outset.waiting))
        if self.turn > self.outset.turn or self.outset.allocated is None:
            crowd.allocated[:] = self._allocation()

    def _next_turn(self) -> None:
        crowd = self.crowd
        crowd.corruption += (crowd.step != NONE) & (crowd.acted == 0)
        crowd.must_allocate[:] = crowd.moves > 0
        crowd.moves[:] = crowd.acted[:] = crowd.allocated[:] = 0
        crowd.eyes[:] = crowd.moving[:] = crowd.others[:] = NONE
        crowd.keep((crowd.stage == Stage.RESTING.value) & (crowd.corruption < MOST_CORRUPTION))
        crowd.stage[:] = Stage.ACT
        self.turn, self.dice = self.turn + 1, self.outset.dice_due
        self._fellowship_phase()

    def _roll_action_dice(self, who: Who) -> Who:
        """Of a turn that has begun, it is known only that the dice already spent on the Fellowship were rolled."""
        crowd, outset, dice = self.crowd, self.outset, self.dice.free
        spent = min(dice, max(outset.moves + bool(outset.hunt and outset.hunt.moving_die), outset.moved_or_hid))
        spent = spent if self.turn == outset.turn else 0
        odds = np.array(hit_chances(dice, _MOVING_FACE)[spent:])[:, None]
        who, moving = crowd.fork(who, np.broadcast_to(odds, (len(odds), len(who))), Luck.ACTION_DICE, self.turn)
        crowd.moving[who], crowd.others[who] = moving, dice - spent - moving
        return who

    def _hide(self, who: Who) -> None:
        crowd = self.crowd
        by_strider = (crowd.guide[who] == STRIDER) & (crowd.others[who] > 0)
        by_character = ~by_strider & (crowd.moving[who] > 0)
        crowd.others[who] -= by_strider
        crowd.moving[who] -= by_character
        hiding = who[by_strider | by_character]
        crowd.hidden[hiding] = crowd.acted[hiding] = 1

    def act(self, who: Who) -> None:
        """Hides if need be, and then moves: in Mordor with every die, and before it at the table's pace."""
        crowd, outset = self.crowd, self.outset
        who = self._forked(who, crowd.moving[who] == NONE, self._roll_action_dice)
        self._hide(who[crowd.hidden[who] == 0])
        crowd.stage[who] = Stage.RESTING
        who = who[(crowd.hidden[who] == 1) & (crowd.moving[who] > 0)]
        outside = crowd.step[who] == NONE
        climbing, walking = who[~outside], who[outside]
        far = np.minimum(MOST_PROGRESS, _TO_MORDOR[crowd.region[walking]])
        walking = walking[(crowd.moves[walking] < outset.habits.pace) & (crowd.progress[walking] < far)]
        for moved in (climbing, walking):
            crowd.moving[moved] -= 1
            crowd.acted[moved], crowd.moving_die[moved] = 1, crowd.cards[moved] & CARDS[LAST_BATTLE] == 0
        crowd.source[climbing], crowd.stage[climbing] = MORDOR, Stage.DRAW
        if len(walking):
            # Once this turn's box is known its hunters are too, or the odds would lie below those of both choices.
            followed_by = 0 if self.turn == outset.turn and outset.eyes is not None else outset.habits.rerolls
            rerolls = looked_up(crowd.region[walking], lambda key: outset.country.rerolls(REGIONS[key], followed_by))
            crowd.progress[walking] += 1
            crowd.throw[walking], crowd.stage[walking] = 1 + 4 * crowd.moves[walking] + rerolls, Stage.ROLL
