"""`redbook odds hunt`, `ring` and `journey`."""

import re
from pathlib import Path

import click
from msgspec.structs import replace

from redbook.rules import Invalid, catalogue
from redbook.rules.core.limits import shown
from redbook.rules.core.seats import Sight
from redbook.rules.core.words import listed
from redbook.rules.wotr.content import tiles
from redbook.rules.wotr.content.characters import COMPANIONS, level
from redbook.rules.wotr.odds import hunt_odds, ring_odds
from redbook.rules.wotr.odds import journey as journey_odds
from redbook.rules.wotr.state.position import CRACK_OF_DOOM, MOST_CORRUPTION, MOST_IN_BOX, State
from redbook.rules.wotr.table import habits, journey_advice
from redbook.rules.wotr.table.journey_advice import margin_words, turn_words
from redbook.saves import Session
from redbook.tui.shell.script import AS_JSON, FILE, print_odds


@click.command()
@click.argument("dice", type=click.IntRange(0, MOST_IN_BOX))
@click.option("--moves", type=click.IntRange(0, MOST_IN_BOX), default=0, help="Earlier moves this turn.")
@click.option("--rerolls", type=click.IntRange(0, 5), default=0)
@AS_JSON
def hunt(dice: int, moves: int, rerolls: int, as_json: bool) -> None:
    """A Hunt roll with DICE Shadow dice in the box."""
    chances = hunt_odds.successes(dice, moves, rerolls)
    rows = [("found", 1 - chances[0]), *((f"exactly {n}", chance) for n, chance in enumerate(chances))]
    print_odds({"successes": chances} if as_json else None, rows)


def _position(save: Path) -> State:
    state = Session.read(save).state
    if not isinstance(state, State):
        raise Invalid("That save is not a game of War of the Ring.")
    return state


def _levels(text: str) -> ring_odds.Levels:
    spare = [level(name) for name in COMPANIONS]
    levels = []
    for word in re.findall(r"[^\s,]+", text):
        if word not in map(str, spare):
            raise Invalid(f"--companions: {shown(word)} doesn't fit. The Levels are some of 3 3 2 2 2 1 1.")
        spare.remove(int(word))
        levels.append(int(word))
    return tuple(sorted(levels, reverse=True))


@click.command()
@click.option("--pool", help='The tiles, such as "3 2r Er 1rs". The 16 standard ones unless given.')
@click.option("--companions", help='Their Levels, such as "2 2 1". None unless given.')
@click.option("--step", type=click.IntRange(0, CRACK_OF_DOOM))
@click.option("--corruption", type=click.IntRange(0, MOST_CORRUPTION))
@click.option(
    "--eye", type=click.IntRange(0, 2 * MOST_IN_BOX), help=f"An Eye's damage; {hunt_odds.USUAL_EYE} unless given."
)
@click.option("--save", type=FILE, help="Take the position from a game, with Gollum's ability.")
@AS_JSON
def ring(
    pool: str | None,
    companions: str | None,
    step: int | None,
    corruption: int | None,
    eye: int | None,
    save: Path | None,
    as_json: bool,
) -> None:
    """The chance to destroy the Ring on the Mordor Track, with every Eye worth the same."""
    if save and any(given is not None for given in (pool, companions, step, corruption)):
        raise click.UsageError("--save gives the whole position; only --eye can go with it.")
    if save:
        state = _position(save)
        climb = hunt_odds.climb(state if eye is None else replace(state, assumed_eye=eye))
        chance, corruption = hunt_odds.ring(state, ring_odds.chances(climb)), state.corruption
    else:
        left = tiles.STANDARD if pool is None else tiles.read_tiles(pool)
        tiles.check_supply("--pool", left, tiles.STANDARD + tiles.SPECIAL)
        if not left:
            raise Invalid("--pool: it needs at least one tile.")
        climb = ring_odds.Climb(left, _levels(companions or ""), step or 0, hunt_odds.USUAL_EYE if eye is None else eye)
        chance = ring_odds.destroyed(ring_odds.chances(climb), climb.levels, corruption or 0)
    assumed = (
        f"From step {climb.step} at Corruption {corruption or 0}, with {len(climb.pool)} tiles and "
        f"{len(climb.levels)} Companions. Every Eye is worth {climb.eye}; no cards; the best choice at each tile."
    )
    print_odds({"destroyed": chance} if as_json else None, [("destroyed", chance), ("corrupted", 1 - chance)], assumed)


def _as_json(found: journey_odds.Journey) -> dict[str, object]:
    return {"destroyed": found.destroyed, "margin": found.margin, "turns": found.turns, "first_turn": found.first_turn}


def _compared(state: State, topic: str) -> journey_advice.Advice:
    asked = journey_advice.ask(Sight(replace(state, odds=True, calculator=False)))
    if not asked or topic not in asked.topics:
        others = f" Open now: {listed(asked.topics)}." if asked and asked.topics else ""
        raise Invalid(f"--compare: {topic} is not being decided now.{others}")
    return journey_advice.advise(catalogue.game("wotr"), asked, topic)


@click.command()
@click.option("--save", type=FILE, required=True, help="The game.")
@click.option("--compare", type=click.Choice([*journey_advice.TITLES]), help="Compare the choices of this decision.")
@AS_JSON
def journey(save: Path, compare: str | None, as_json: bool) -> None:
    """The chance to destroy the Ring, and by which turn, from where the Fellowship stands."""
    state = _position(save)
    advice = _compared(state, compare) if compare else journey_advice.Advice(journey_odds.journey(state))
    found, reply = advice.journey, _as_json(advice.journey)
    rows = [(f"destroyed, {margin_words(found)}", found.destroyed)]
    if compare:
        reply["choices"] = [{"label": o.label, "starred": o.starred, **_as_json(o.journey)} for o in advice.options]
        rows += [
            (f"{'*' if o.starred else ' '} {o.label}, {turn_words(o.journey)}", o.journey.destroyed)
            for o in advice.options
        ]
    else:
        rows += [(f"by turn {turn}", chance) for turn, chance in journey_advice.by_turn(found, 8)]
    assumed = [f"  {label}: {getattr(state.habits, habit)}" for habit, label in habits.LABELS.items()]
    print_odds(
        reply if as_json else None,
        rows,
        "\n".join(filter(None, [advice.note, journey_advice.assumed(state), *assumed])),
    )
