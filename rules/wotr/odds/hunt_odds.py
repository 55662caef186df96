"""The odds of the Fellowship's next moves and of `odds ring`, read from the game."""

from functools import lru_cache
from typing import NamedTuple

from redbook.rules.core.combat import MOST_DICE
from redbook.rules.core.dice import hit_chances, needed
from redbook.rules.core.words import count
from redbook.rules.wotr.content import tiles
from redbook.rules.wotr.content.characters import level
from redbook.rules.wotr.fellowship import damage, hunt, hunt_box
from redbook.rules.wotr.odds.ring_odds import Chances, Climb, Levels, destroyed, gollum_can_reveal, without_one
from redbook.rules.wotr.state.position import Damage, Draw, Eyes, Roll, State
from redbook.rules.wotr.turn import table_cards

USUAL_EYE = 3


class Move(NamedTuple):
    found: float
    revealed: float
    stopped: float
    damage: float  # expected, before any card, ability or casualty


def successes(dice: int, moves: int, rerolls: int) -> tuple[float, ...]:
    return hit_chances(min(MOST_DICE, dice), needed(6, moves), rerolls)


@lru_cache(maxsize=8)  # it is asked on every key
def _totals(pool: tuple[str, ...], gollum: bool) -> tuple[int, int, int, float]:
    """The tiles that reveal, those that stop, the Eyes, and the damage of all the others."""
    revealing = sum(tiles.reveals(tile) and not (gollum and gollum_can_reveal(tile)) for tile in pool)
    numbered = sum(tiles.mean_damage(tile, 0) for tile in pool)
    return revealing, sum(map(tiles.stops, pool)), sum(map(tiles.is_eye, pool)), numbered


def move(state: State, later: int = 0, dice: int | None = None) -> Move:
    """The next move, or one `later` moves after it this turn, against the pool as it is now."""
    box, pool = state.hunt, state.pool
    dice = box.shadow_dice if dice is None else dice
    # While its dice are awaited, the open Hunt is still the next one.
    step = next((each for each in state.hunt_steps if not isinstance(each, Eyes)), None)
    rolling = isinstance(step, Roll) and not step.faces
    moving = bool(state.hunting and state.hunting.moving_die)
    earlier = box.moves + (moving and not rolling) + (0 if table_cards.ruling(state, "spares-dice") else later)
    roll = step if isinstance(step, Roll) and rolling and not later else Roll()
    if state.in_mordor:
        by_eye = {dice + earlier: 1.0}
    else:
        by_eye = dict(enumerate(successes(dice, earlier + roll.crebain, hunt_box.rerolls(state, roll))))
        del by_eye[0]
    found, size = sum(by_eye.values()), max(1, len(pool))
    revealing, stopping, eyes, numbered = _totals(pool, state.guide == "gollum")
    harm = sum(chance * (eyes * eye + numbered) for eye, chance in by_eye.items())
    return Move(found, found * revealing / size, found * stopping / size, harm / size)


def move_rows(state: State) -> list[tuple[str, Move]]:
    """This turn's next three moves or, until the box is filled, the first against each likely box."""
    if state.hunt.entered:
        return [(label, move(state, n)) for n, label in enumerate(("Next move", "The second", "The third"))]
    return [(f"With {count(n, 'die', 'dice')}", move(state, dice=n)) for n in (1, 2, 3)]


def assumed_eye(state: State) -> int:
    if state.assumed_eye is not None:
        return state.assumed_eye
    return state.hunt.shadow_dice + state.hunt.moves if state.in_mordor and state.hunt.entered else USUAL_EYE


def levels_of(state: State) -> Levels:
    return tuple(sorted(map(level, state.companions), reverse=True))


def climb(state: State) -> Climb:
    """The rest of the Mordor Track after any tile now being met; or all of it, as if entering now."""
    hunt_now, step = state.hunt, state.mordor or 0
    drawn = [tile for tile in hunt_now.drawn if state.in_mordor or not tiles.is_eye(tile)]
    pool = tiles.without(state.standard_tiles + hunt_now.specials, *drawn, *hunt_now.removed)
    if isinstance(met := hunt.asked(state), Damage) and met.draw == Draw("mordor") and not tiles.stops(met.tile):
        step += 1
    return Climb(
        pool, levels_of(state), step, assumed_eye(state), True, tiles.without(state.standard_tiles, *hunt_now.removed)
    )


def ring(state: State, table: Chances) -> float:
    """With any open damage met in the best way."""
    met, levels = hunt.asked(state), levels_of(state)
    if not isinstance(met, Damage):
        return destroyed(table, levels, state.corruption)
    reducible = met.draw.source != "bane"
    gollum = reducible and state.hidden and gollum_can_reveal(met.tile) and "gollum" not in met.used

    def after(left: Levels, by: int) -> float:
        return destroyed(table, left, state.corruption + max(0, met.damage - by - (gollum and not left)))

    def losing(lost: int) -> float:
        return after(without_one(levels, lost), lost)

    chances = [] if damage.must_lose(state, met) else [after(levels, 0)]
    if levels and reducible and "casualty" not in met.used:
        chances.append(sum(map(losing, levels)) / len(levels))
        if met.draw.source != "foul":
            chances.append(losing(level(state.guide)))
    return max(chances)
