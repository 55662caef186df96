"""PIPs as they are spent, and as Mordor passes them to its Allies."""

from typing import Annotated

from redbook.rules.core.arguments import Choice, Given, Name, Number, digits
from redbook.rules.core.commands import command
from redbook.rules.core.play import Play
from redbook.rules.core.words import count
from redbook.rules.hott.content.armies import FORCES, does
from redbook.rules.hott.muster.reinforcements import pip_roller, pip_rollers, pips_of
from redbook.rules.hott.state.players_tables import MOST
from redbook.rules.hott.state.position import State


def left(state: State, roller: str) -> int:
    passed = {"mordor": -state.pips_passed, "allies": state.pips_passed}.get(roller, 0)
    return max(0, (pips_of(state, roller) or 0) + passed - state.pips_spent.get(roller, 0))


def spenders(state: State, given: Given) -> list[Choice]:
    having = {name: pips for name in pip_rollers(state) if (pips := left(state, name))}
    return [Choice(name, FORCES[name], f"{pips} left") for name, pips in having.items()]


def _affordable(state: State, given: Given) -> list[Choice]:
    return digits(1, left(state, pip_roller(state, given.get("army", "mordor"))))


_PIPS = Number(1, 12, _affordable)


def _afford(play: Play[State], roller: str, pips: int) -> None:
    has = left(play.state, roller)
    play.require(pips <= has, f"{does(roller, 'has', 'have')} {count(has, 'PIP')} left.")


@command("Count PIPs as spent.")
def spend(
    play: Play[State],
    army: Annotated[str, Name(FORCES, spenders), "Who spends PIPs?"],
    pips: Annotated[int, _PIPS, "How many PIPs?"],
) -> None:
    roller, spent = pip_roller(play.state, army), play.state.pips_spent
    _afford(play, roller, pips)
    play.change(pips_spent=spent | {roller: min(MOST, spent.get(roller, 0) + pips)})
    play.tell(f"{does(roller, 'spends', 'spend')} {count(pips, 'PIP')}: {left(play.state, roller)} left.")


@command("Mordor passes PIPs of its own to the Easterlings and Southrons.", only="mordor")
def pass_(play: Play[State], pips: Annotated[int, _PIPS, "How many PIPs go to the Allies?"]) -> None:
    play.require("allies" in pip_rollers(play.state), "The Allies are out of the game.")
    _afford(play, "mordor", pips)
    play.change(pips_passed=min(MOST, play.state.pips_passed + pips))
    mordor, allies = left(play.state, "mordor"), left(play.state, "allies")
    play.tell(f"Mordor passes {count(pips, 'PIP')} to the Allies: it has {mordor} left, and they have {allies}.")
