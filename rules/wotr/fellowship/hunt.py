"""The Hunt from the move to the tile, and the reveal after it. `damage` has what lies between."""

from typing import Annotated, Any

from msgspec.structs import replace

from redbook.rules.core.arguments import Choice, Given, Name, Number
from redbook.rules.core.commands import command
from redbook.rules.core.dice import expect_faces, hit_chances, hits_in, mean, spell_faces
from redbook.rules.core.events import Rolled
from redbook.rules.core.names import Names, slug
from redbook.rules.core.objections import Invalid, Remedy
from redbook.rules.core.play import Play
from redbook.rules.core.words import count
from redbook.rules.wotr.content import tiles
from redbook.rules.wotr.content.events import EVENTS, TITLES
from redbook.rules.wotr.content.regions import MAP, REGIONS, STRONGHOLDS, fewest_passed, to_mordor, within
from redbook.rules.wotr.fellowship import hunt_box, pool, ring_bearers
from redbook.rules.wotr.state import card_frame, judging
from redbook.rules.wotr.state.position import (
    CRACK_OF_DOOM,
    MOST_CORRUPTION,
    MOST_IN_BOX,
    MOST_PROGRESS,
    Damage,
    Draw,
    Eyes,
    Hunting,
    Reveal,
    Roll,
    State,
    Step,
)
from redbook.rules.wotr.turn import decks, table_cards
from redbook.rules.wotr.turn.objections import insist
from redbook.rules.wotr.turn.phases import reach

TILE_CARDS = Names(
    "card",
    {
        "patrol": "Orc Patrol, or another card",
        "bane": "Isildur's Bane",
        "foul": "Foul Thing from the Deep",
        "breaking": "The Breaking of the Fellowship",
        "balrog": "Balrog of Moria",
    },
)
_DRAWN_BY = {"patrol": "orc-patrol"} | {word: slug(TILE_CARDS[word]) for word in TILE_CARDS if word != "patrol"}
Rerolls = Annotated[int | None, Number(0, 5), "Re-rolls, if not as the app knows"]


def asked(state: State) -> Any:
    """The open step. A command that answers one is only run when it is of the right kind."""
    return state.hunt_step


def go_on(play: Play[State], *steps: Step) -> None:
    """Replaces the open step by those that follow from it."""
    play.change_top(steps=(*steps, *play.state.hunt_steps[1:]))


def _put_first(play: Play[State], step: Step) -> None:
    if not play.state.hunting:
        play.push(Hunting())
    play.change_top(steps=(step, *play.state.hunt_steps))


def resume(play: Play[State]) -> None:
    """Passes over a step that needs no answer, and ends the Hunt when none is left."""
    state, step = play.state, asked(play.state)
    if not step:
        if state.hunting and state.hunting.moving_die:
            play.change_in("hunt", moves=min(MOST_IN_BOX, state.hunt.moves + 1))
        play.pop()
    elif (isinstance(step, Eyes) and state.hunt.entered) or (isinstance(step, Reveal) and state.in_mordor):
        go_on(play)
    elif isinstance(step, Roll) and not hunt_box.throw_asked(state, step).dice:
        _conclude_roll(play, step, hits_in(step.faces, hunt_box.hunt_roll(state, step).target))
    elif isinstance(step, Damage) and not step.damage:
        conclude_tile(play, step)


def cancel(play: Play[State]) -> None:
    step = asked(play.state)
    play.change_top(steps=())
    play.tell("The Hunt is closed where it stood.")
    if isinstance(step, Damage):
        play.remind(f"Its {step.damage} damage is not taken, and nothing follows from the tile.")


@command("Move the Fellowship, and begin the Hunt.", starts=True)
def move(
    play: Play[State], *, rerolls: Rerolls = None, card: Annotated[bool, "By a card: no die enters the box"] = False
) -> None:
    state = play.state
    play.require(state.hidden, "A revealed Fellowship can't move.", Remedy("Hidden first", "hide"))
    reach(play)
    play.change(moved_or_hid=True)
    if state.in_mordor:
        play.tell("The Fellowship presses on into Mordor.")
    else:
        play.change(progress=min(MOST_PROGRESS, state.progress + 1))
        play.tell(f"The Fellowship moves: Progress {play.state.progress}.")
    sparing = table_cards.ruling(state, "spares-dice")
    if sparing and not card:
        play.remind(f"{TITLES[sparing]} is on the table: this die stays out of the Hunt Box.")
    first = Draw("mordor") if state.in_mordor else Roll(rerolls)
    play.push(Hunting((Eyes(), first), moving_die=not card and not sparing))


@command("A card's Hunt roll, without a move.", starts=True)
def hunt(play: Play[State], *, rerolls: Rerolls = None) -> None:
    play.require(not play.state.in_mordor, "There is no Hunt roll on the Mordor Track.")
    reach(play)
    play.tell("A card calls for a Hunt roll.")
    play.push(Hunting((Eyes(), Roll(rerolls))))


@command("A card draws a Hunt tile. An Eye or a blue tile has no effect.", starts=True, answers="tile")
def draw(play: Play[State], card: Annotated[str, Name(TILE_CARDS), "Which card draws the tile?"] = "patrol") -> None:
    step = asked(play.state)
    # Card tiles come between the revealing tile and the Strongholds'.
    if step and not (isinstance(step, Draw) and step.source == "stronghold"):
        raise Invalid("A tile is being asked for already: answer that first, or cancel.")
    play.tell(f"{'A card' if card == 'patrol' else TILE_CARDS[card]} draws a Hunt tile.")
    name = _DRAWN_BY[card]
    if (needs := EVENTS[name].needs) and not judging.holds(play.state, needs):
        insist(play, False, f"{TITLES[name]} needs {needs.say}.")
    table_cards.spend(play, name)
    if card != "patrol":  # which stands for any other card too
        decks.play_from_hand(play, name)
    draw_by_card(play, "card" if card in ("patrol", "balrog") else card)


def draw_by_card(play: Play[State], source: Any) -> None:
    _put_first(play, Draw(source))


def roll_faces(play: Play[State], faces: tuple[int, ...]) -> None:
    roll = asked(play.state)
    throw = hunt_box.throw_asked(play.state, roll)
    expect_faces(faces, throw.dice)
    play.tell(f"Hunt {'re-roll' if roll.faces else 'roll'}: {spell_faces(faces)}.")
    if roll.faces:
        _conclude_roll(play, roll, hits_in(roll.faces + faces, throw.target))
    else:
        go_on(play, replace(roll, faces=faces))


def successes_possible(state: State) -> tuple[int, int]:
    roll = asked(state)
    so_far = hits_in(roll.faces, hunt_box.hunt_roll(state, roll).target)
    return so_far, so_far + hunt_box.throw_asked(state, roll).dice


def roll_hits(play: Play[State], successes: int) -> None:
    _conclude_roll(play, asked(play.state), successes)


def _conclude_roll(play: Play[State], roll: Roll, successes: int) -> None:
    dice, target = hunt_box.hunt_roll(play.state, roll)
    if dice:
        text = f"The Hunt finds them: {count(successes, 'success', 'successes')}." if successes else "The Hunt fails."
        expected = mean(hit_chances(dice, target, hunt_box.rerolls(play.state, roll)))
        play.record(Rolled(text, "shadow", "Hunt successes", successes, expected))
    else:
        play.tell("No Shadow die is in the Hunt Box, so there is no roll.")
        if play.state.hunt.must_allocate:
            play.warn(hunt_box.AT_LEAST_ONE)
    go_on(play, *([Draw("hunt", successes)] if successes else []))


@command("Flocks of Crebain, or the like: +1 on this Hunt roll and its re-rolls.", answers="dice")
def crebain(play: Play[State]) -> None:
    roll = asked(play.state)
    if not isinstance(roll, Roll) or roll.crebain:
        raise Invalid("This is once for a Hunt roll.")
    play.require(not roll.faces, "The card is spent before the dice are rolled.")
    play.tell("This Hunt roll gets +1.")
    table_cards.spend_for(play, "spies")
    go_on(play, replace(roll, crebain=True))


def eye_value(state: State, draw: Draw) -> int:
    return state.hunt.shadow_dice + state.hunt.moves if draw.source == "mordor" else draw.successes


def _has_effect(draw: Draw, tile: str) -> bool:
    return draw.source in ("hunt", "mordor", "stronghold") or not (tiles.is_eye(tile) or tile in tiles.BLUE)


def expected_damage(state: State, draw: Draw) -> float:
    eye = eye_value(state, draw)
    values = [tiles.mean_damage(tile, eye) for tile in state.pool if _has_effect(draw, tile)]
    return sum(values) / max(1, len(state.pool))


def take_from_pool(play: Play[State], draw: Draw, tile: str) -> None:
    state = play.state
    if tile not in state.pool:
        play.require(False, f"No {tile} tile is in the Hunt Pool, which holds {' '.join(state.pool) or 'none'}.")
        if tile in tiles.SPECIAL and tile not in state.hunt.specials:
            play.change_in("hunt", specials=tiles.in_order((*state.hunt.specials, tile)))
    hunt = play.state.hunt
    if tile in tiles.without(state.standard_tiles + hunt.specials, *hunt.drawn, *hunt.removed):
        play.change_in("hunt", drawn=tiles.in_order((*hunt.drawn, tile)))
    if draw.aside:
        pool.put_back(play, draw.aside)
        play.remind(f"Put the tile {draw.aside} back into the Hunt Pool.")


_SHELOB = Number(1, 6)
_SHELOB.blank = "roll for me"
Tile = Annotated[str, Name(tiles.TILES, lambda state, _: pool.tile_choices(state.pool)), "Which tile was drawn?"]


@command("The Hunt tile that was drawn.", answers="tile eyes")
def tile(
    play: Play[State],
    tile: Tile,
    *,
    die: Annotated[int | None, _SHELOB, "What did Shelob's die show?"] = None,
) -> None:
    if isinstance(asked(play.state), Eyes):
        # In Mordor the box matters only to an Eye, so any other tile needn't wait for it.
        go_on(play)
        if tiles.is_eye(tile) or not isinstance(asked(play.state), Draw):
            raise Invalid("Say first how many Shadow dice are in the Hunt Box: `eyes N`.")
    draw, state = asked(play.state), play.state
    if die and not tiles.is_die(tile):
        raise Invalid("Only the tile Ds takes a die.")
    if tiles.is_die(tile) and not die:
        (die,) = play.roll(1)
        play.tell(f"The app rolls Shelob's die: {die}.")
    effect = _has_effect(draw, tile)
    value = tiles.damage_of(tile, eye_value(state, draw), die or 0) if effect else 0
    drawn = f"Tile drawn: {tiles.describe(tile)}" + (f", worth {value}" if effect and tile[0] in "ED" else "")
    if draw.source == "breaking":
        play.tell(f"{drawn}.")
    else:
        play.record(Rolled(f"{drawn}.", "shadow", "Hunt damage", value, expected_damage(state, draw)))
    take_from_pool(play, draw, tile)
    if not effect:
        play.tell("Drawn by a card, it has no effect.")
        go_on(play)
    elif draw.source == "breaking":
        if play.state.open_card:
            card_frame.update(play, number=value, tiles=(tile,))
        else:
            play.remind(f"Separate {count(min(value, len(state.companions)), 'Companion')}.")
        go_on(play)
    else:
        if value < 0:
            ring_bearers.corrupt(play, value)
        go_on(play, Damage(replace(draw, aside=None), tile, max(0, value)))


@command("Wizard's Staff, or the like: no tile is drawn.", answers="tile")
def prevent(play: Play[State]) -> None:
    draw = asked(play.state)
    play.tell("The draw is prevented.")
    table_cards.spend_for(play, "prevents")
    if draw.aside:
        pool.put_back(play, draw.aside)
    go_on(play)
    if draw.source == "mordor":
        _climb(play)


def _climb(play: Play[State]) -> None:
    if (step := play.state.mordor) is not None:
        play.change(mordor=min(CRACK_OF_DOOM, step + 1))
        play.tell(f"The Fellowship reaches step {play.state.mordor} of the Mordor Track.")


def tile_reveals(state: State, tile: str) -> bool:
    gollum_hides = state.guide == "gollum" and tile in tiles.STANDARD and not tiles.is_eye(tile)
    sheltered = state.declared and state.phase == "fellowship" and state.is_haven(state.region)
    return tiles.reveals(tile) and not gollum_hides and not sheltered


def conclude_tile(play: Play[State], step: Damage) -> None:
    """What follows the damage: the step in Mordor, and last the reveal."""
    go_on(play)
    state = play.state
    if state.corruption >= MOST_CORRUPTION:
        return
    if step.draw.source == "mordor":
        if tiles.stops(step.tile):
            play.tell(f"The Fellowship is stopped on step {state.mordor}.")
        else:
            _climb(play)
    if state.hidden and (tile_reveals(state, step.tile) or "gollum" in step.used):
        play.change(hidden=False)
        play.tell("The Fellowship is revealed.")
        cause = None if step.used or step.damage else step
        if not (cause and table_cards.ruling(state, "redraws")):  # or it may yet be taken back
            table_cards.happened(play, "revealed")
        _put_first(play, Reveal(cause))


def _strongholds_on_the_way(state: State, steps: int) -> dict[str, tuple[str, ...]]:
    watchers = [region for region in STRONGHOLDS if MAP[region].owner == "shadow" and region not in state.captured]
    return fewest_passed(state.region, steps, watchers)


def _revealable(state: State) -> list[str]:
    return [region for region in within(state.region, state.progress) if not state.is_haven(region)] or [state.region]


def reveal_choices(state: State, given: Given) -> list[Choice]:
    passed = _strongholds_on_the_way(state, state.progress)
    extra = {region: f", +{count(len(path), 'tile')}" if path else "" for region, path in passed.items()}
    nearest_first = sorted(_revealable(state), key=lambda region: (to_mordor(region), len(passed[region])))
    # The furthest that costs no tile leads, then each that gets further for more.
    worth_it: list[str] = []
    for region in nearest_first:
        if not worth_it or len(passed[region]) < len(passed[worth_it[0]]):
            worth_it.insert(0, region)
    return [
        Choice(region, REGIONS[region], f"{to_mordor(region)} to go{extra[region]}")
        for region in dict.fromkeys(worth_it + nearest_first)
    ]


def stand_revealed(play: Play[State], region: str) -> None:
    state = play.state
    ring_bearers.require_in_reach(play, region, state.progress, f"Progress is {state.progress}")
    sheltered = state.is_haven(region) and region not in _revealable(state)
    play.require(not sheltered, "A revealed Fellowship can't end in a Free Peoples City or Stronghold.")
    passed = _strongholds_on_the_way(state, state.progress).get(region, ())
    ring_bearers.place_figure(play, region)
    play.tell(f"The Fellowship is in {REGIONS[region]}, {count(to_mordor(region), 'region')} from Mordor.")
    table_cards.happened(play, "revealed")
    ring_bearers.risk_ambush(play, state, region)
    if passed:
        play.tell(f"Its path touches {REGIONS.listed(passed)}: {count(len(passed), 'more tile')}.")
    go_on(play, *(Draw("stronghold", stronghold=each) for each in passed))


@command("A card reveals the Fellowship without a tile.", starts=True)
def reveal(play: Play[State]) -> None:
    if not play.state.hidden:
        raise Invalid("The Fellowship is revealed already.")
    play.change(hidden=False)
    play.tell("The Fellowship is revealed.")
    table_cards.happened(play, "revealed")
    play.push(Hunting((Reveal(),)))
