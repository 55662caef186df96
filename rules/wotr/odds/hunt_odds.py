"""The odds of the Fellowship's next moves and of the Ring, read from the game."""

from collections import Counter
from typing import NamedTuple

from redbook.rules.core.combat import MOST_DICE
from redbook.rules.core.dice import hit_chances, needed
from redbook.rules.core.words import count
from redbook.rules.wotr.content import tiles
from redbook.rules.wotr.content.characters import GUIDES, level
from redbook.rules.wotr.fellowship import damage, hunt, hunt_box
from redbook.rules.wotr.odds.ring_odds import Chances, Climb, Levels, destroyed, gollum_can_reveal, without_one
from redbook.rules.wotr.state.position import Damage, Draw, Eyes, Roll, State

USUAL_EYE = 3


class Move(NamedTuple):
    found: float
    revealed: float
    stopped: float
    damage: float  # expected, before any card, ability or casualty


def successes(dice: int, moves: int, rerolls: int) -> tuple[float, ...]:
    return hit_chances(min(MOST_DICE, dice), needed(6, moves), rerolls)


def move(state: State, later: int = 0, dice: int | None = None) -> Move:
    """The next move, or one `later` moves after it this turn, against the pool as it is now."""
    box, pool = state.hunt, state.pool
    dice = box.shadow_dice if dice is None else dice
    # While its dice are awaited, the open Hunt is still the next one.
    step = next((each for each in state.hunt_steps if not isinstance(each, Eyes)), None)
    rolling = isinstance(step, Roll) and not step.faces
    moving = bool(state.hunting and state.hunting.moving_die)
    earlier = box.moves + (moving and not rolling) + (0 if "the-last-battle" in state.cards else later)
    roll = step if isinstance(step, Roll) and rolling and not later else Roll()
    if state.in_mordor:
        by_eye = {dice + earlier: 1.0}
    else:
        by_eye = dict(enumerate(successes(dice, earlier + roll.crebain, hunt_box.rerolls(state, roll))))
        del by_eye[0]
    found, size = sum(by_eye.values()), max(1, len(pool))
    revealing = sum(tiles.reveals(t) and not (state.guide == "gollum" and gollum_can_reveal(t)) for t in pool)
    kinds = Counter(pool).items()
    harm = sum(chance * n * tiles.mean_damage(tile, eye) for eye, chance in by_eye.items() for tile, n in kinds)
    return Move(found, found * revealing / size, found * sum(map(tiles.stops, pool)) / size, harm / size)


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
    pool = tiles.without(tiles.STANDARD + hunt_now.specials, *drawn, *hunt_now.removed)
    if isinstance(met := hunt.asked(state), Damage) and met.draw == Draw("mordor") and not tiles.stops(met.tile):
        step += 1
    return Climb(
        pool, levels_of(state), step, assumed_eye(state), True, tiles.without(tiles.STANDARD, *hunt_now.removed)
    )


def choices(state: State, table: Chances) -> list[tuple[str, float]]:
    """What each way of meeting the open damage leaves of the Ring's chance. Empty if no damage is open."""
    met = hunt.asked(state)
    if not isinstance(met, Damage):
        return []
    levels, reducible = levels_of(state), met.draw.source != "bane"
    gollum = reducible and state.hidden and gollum_can_reveal(met.tile) and "gollum" not in met.used

    def after(left: Levels, by: int) -> float:
        return destroyed(table, left, state.corruption + max(0, met.damage - by))

    def losing(lost: int) -> float:
        left = without_one(levels, lost)
        return after(left, lost + (gollum and not left))

    found = [] if damage.must_lose(state, met) else [(f"take {met.damage}", after(levels, 0))]
    if levels and reducible and "casualty" not in met.used:
        if met.draw.source != "foul":
            found.append((f"lose {GUIDES[state.guide]}", losing(level(state.guide))))
        found.append(("lose by lot", sum(map(losing, levels)) / len(levels)))
    if gollum and not levels:
        found.append(("Gollum reveals", after(levels, 1)))
    return found


def best_choice(found: list[tuple[str, float]]) -> str | None:
    """None where there is nothing to choose between them."""
    chances = [chance for _, chance in found]
    if not found or max(chances) - min(chances) < 0.0005:
        return None
    return next(label for label, chance in found if chance >= max(chances) - 1e-12)


def ring(state: State, table: Chances) -> float:
    best = max((chance for _, chance in choices(state, table)), default=None)
    return destroyed(table, levels_of(state), state.corruption) if best is None else best
