"""The exact odds of a battle fought to the end.

This round counts as it stands: its dice so far, its modifiers, and what has been spent. In later rounds nobody
plays a card, spends a token or leaves; only forced casualties are taken, ordinary units first; and Mighty
Strokes stays where it is.

Under those rules the order of hits doesn't matter, so each army passes through one line of positions, a hit a
step. The battle is a walk on the grid of the two lines that never steps back, summed in one pass.
"""

from collections import defaultdict
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from redbook.rules.bofa.battle import scoring
from redbook.rules.bofa.state.armies import Army
from redbook.rules.bofa.state.combat import Battle, Strokes
from redbook.rules.core.combat import MOST_DICE, OPPONENT, ROLES, Modifier, Role
from redbook.rules.core.dice import hit_chances

Position = tuple[Army, int]  # an army and its fortification
Chances = tuple[float, ...]


class Odds(NamedTuple):
    won: float
    held: float
    both_destroyed: float
    attacker_left: dict[int, float]  # by units, from 1: they add up to `won`
    defender_left: dict[int, float]
    breached: float  # the fortification is down by the end


def round_chances(battle: Battle, role: Role) -> Chances:
    """Of each number of hits that the army's dice come to this round."""
    return scoring.roll_of(battle, role).chances(battle.force(role).thrown)


def trigger_chance(battle: Battle, role: Role) -> float:
    """That a black die hits, before the roll, when black misses are re-rolled first."""
    roll, (black, again) = scoring.roll_of(battle, role), scoring.black_dice(battle, role)
    return 1 - hit_chances(black, roll.target, again, roll.reroll_target)[0]


def _after_this_round(battle: Battle, role: Role) -> dict[Position, float]:
    if battle.left:
        return {(battle.left.army(role), battle.left.walls(role)): 1.0}
    positions: dict[Position, float] = defaultdict(float)
    for hits, chance in enumerate(round_chances(battle, OPPONENT[role])):
        if chance:
            army, walls = scoring.after_damage(battle, role, scoring.incoming(battle, role, hits))
            positions[army, walls] += chance
    return positions


def _lines(starts: dict[Position, float]) -> list[tuple[list[Position], list[float]]]:
    """The lines that hold these positions, with the chance of starting at each step. Each ends in destruction.

    There is one, unless a chosen casualty cancelled less than 2 damage or spared an ordinary unit.
    """
    lines, starts = [], dict(starts)
    while starts:
        line = [next(iter(starts))]
        while line[-1][0].units:
            army, walls = line[-1]
            line.append((army, walls - 1) if walls else (army.damaged(1), 0))
        lines.append((line, [starts.pop(position, 0.0) for position in line]))
    return lines


def _chances(army: Army, hindered: bool, strokes: Strokes) -> Chances:
    return hit_chances(*scoring.roll_with(army, hindered, strokes, Modifier()))


def _walk(
    mass: list[list[float]], blows: list[tuple[Chances, Chances]], answers: list[Chances], walled: int
) -> list[tuple[int, int, float]]:
    """Where the battle ends, as steps along the attacker's and the defender's line, and how likely that is.

    `blows` are the attacker's hits at each of its steps, against walls and without; `answers` the defender's.
    """
    rows, columns = len(blows), len(answers)
    # Along a stretch of steps where neither side's dice change, the attacker's hits are summed once for all answers.
    stretches = [(key, [*steps]) for key, steps in groupby(range(columns), lambda step: (step < walled, answers[step]))]
    for row, (hindered, free) in enumerate(blows):
        for (behind_walls, answer), steps in stretches:
            blow, start, stop = hindered if behind_walls else free, steps[0], steps[-1] + 1 + MOST_DICE
            decisive = 1 - blow[0] * answer[0]  # a round without hits is fought again
            struck = [0.0] * (stop - start)
            for step, arrived in enumerate(mass[row][start : stop - MOST_DICE]):
                chance = (arrived + struck[step] * answer[0]) / decisive
                for reached, dealt in enumerate(blow, step):
                    struck[reached] += chance * dealt
            for line, suffered in zip(mass[row:], answer, strict=False):
                line[start:stop] = [was + suffered * now for was, now in zip(line[start:stop], struck, strict=True)]
    return [
        (min(row, rows), min(column, columns), line[column])
        for row, line in enumerate(mass)
        for column in range(columns if row < rows else 0, len(line))
    ]


@lru_cache(maxsize=64)
def battle_odds(battle: Battle) -> Odds:
    attack, defence = (scoring.strokes_of(battle, role) for role in ROLES)
    left: dict[Role, dict[int, float]] = {role: defaultdict(float) for role in ROLES}
    both = standing = 0.0
    for attackers, attacker_starts in _lines(_after_this_round(battle, "attacker")):
        blows = [(_chances(a, True, attack), _chances(a, battle.uphill, attack)) for a, _ in attackers[:-1]]
        for defenders, defender_starts in _lines(_after_this_round(battle, "defender")):
            answers = [_chances(army, False, defence) for army, _ in defenders[:-1]]
            spare = [0.0] * MOST_DICE  # for hits beyond destruction
            mass = [[a * d for d in defender_starts + spare] for a in attacker_starts + spare]
            for row, column, chance in _walk(mass, blows, answers, defenders[0][1]):
                (attacker, _), (defender, walls) = attackers[row], defenders[column]
                standing += chance if walls else 0.0
                if attacker.units or defender.units:
                    left["attacker" if attacker.units else "defender"][attacker.units or defender.units] += chance
                else:
                    both += chance
    won, held = ({units: chance for units, chance in sorted(left[role].items()) if chance} for role in ROLES)
    return Odds(sum(won.values()), sum(held.values()), both, won, held, 1 - standing)
