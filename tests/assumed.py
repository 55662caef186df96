"""What the battle odds assume of the players, for tests that play battles out."""

from functools import cache

from redbook.rules.wotr.battle import casualties, rounds
from redbook.rules.wotr.battle.round_replay import casualty_options, progress, standing
from redbook.rules.wotr.odds.battle_advice import chance


@cache
def likeliest_casualties(battle):
    """As the odds assume: by rule of thumb, unless Elites buy rounds, lead, or have a card or a roll to come."""
    halt, options = progress(battle).halt, casualty_options(progress(battle).halt)
    role, to_come = halt.role, rounds.agenda(battle)[halt.scene.at :]
    carded = any(step.does == "roll" or (step.role == role and "elite" in step.needs) for step in to_come)
    if not (carded or battle.besieging(role) or standing(battle, role).isengard):
        return options[0]
    return max(options, key=lambda army: round(chance(casualties.left_with(battle, army), role), 12))
