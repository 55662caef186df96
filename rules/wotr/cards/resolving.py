"""Playing an Event card: it does what needs no choice, and takes each choice as the ordinary command for that deed."""

from typing import Annotated, Any

from redbook.rules.core.arguments import SWITCH, Choice, Given, Name
from redbook.rules.core.commands import command
from redbook.rules.core.objections import Invalid, Remedy
from redbook.rules.core.play import Play
from redbook.rules.core.words import sentence
from redbook.rules.wotr.cards import harm, marches, on_fellowship, on_the_turn, recruits, wording
from redbook.rules.wotr.cards.kinds import Kind, note_part
from redbook.rules.wotr.content import effects
from redbook.rules.wotr.content.characters import COMPANIONS
from redbook.rules.wotr.content.conditions import NAZGUL
from redbook.rules.wotr.content.effects import Effect
from redbook.rules.wotr.content.events import DECKS, EVENTS, TITLES
from redbook.rules.wotr.content.nations import SIDES
from redbook.rules.wotr.content.regions import REGIONS
from redbook.rules.wotr.fellowship import character_moves
from redbook.rules.wotr.state import card_frame, judging
from redbook.rules.wotr.state.card_frame import opened
from redbook.rules.wotr.state.card_piles import Resolving
from redbook.rules.wotr.state.position import State
from redbook.rules.wotr.turn import decks, table_cards
from redbook.rules.wotr.turn.phases import reach


def way_out(state: State) -> Remedy | None:
    step = opened(state).step
    return Remedy("Finish the card first", "done") if step and step.optional else None


def kind(effect: Effect) -> Kind:
    return _KINDS[type(effect)]


def left_to_the_table(state: State, step: Effect) -> bool:
    moves_only = isinstance(step, effects.Walk) and not step.separate
    return not state.board.followed and (kind(step).needs_armies or moves_only)


def _is_open(state: State, effect: Effect) -> bool:
    frame, its = opened(state), kind(effect)
    has_a_place = not effect.at or frame.aimed or its.aims(state, effect)
    return bool(frame.parts < effect.times and has_a_place and its.able(state, effect))


def _alternatives(frame: Resolving) -> dict[str, Effect]:
    step = frame.step
    assert step
    found = {"first": step.otherwise} if frame.holds is False else {"first": step, "second": step.or_}
    return {way: effect for way, effect in found.items() if effect and frame.way in (None, way)}


def open_effects(state: State) -> list[Effect]:
    """The open step's alternatives, as far as they can be done."""
    return [effect for effect in _alternatives(opened(state)).values() if _is_open(state, effect)]


def awaits_a_ruling(state: State) -> bool:
    """On a condition that only the table can judge."""
    frame = opened(state)
    return bool(frame.step and frame.step.when and frame.holds is None)


def _next_step(play: Play[State]) -> None:
    was = opened(play.state)
    handed_on = (was.target, was.former, was.nation, was.number, was.tiles)
    play.pop(Resolving(was.card, was.todo[1:], was.declined, *handed_on))


def _aim(play: Play[State], region: str) -> None:
    card_frame.update(play, target=region, former=opened(play.state).target, aimed=True)


def resume(play: Play[State]) -> None:
    state, frame = play.state, opened(play.state)
    if not (step := frame.step):
        play.pop()
    elif left_to_the_table(state, step) or (frame.declined and step.optional):
        _next_step(play)
    elif awaits_a_ruling(state):
        card_frame.update(play, holds=judging.holds(state, step.when))
    elif not (ways := open_effects(state)):
        if not (frame.parts or step.optional or frame.todo[0] or frame.holds is False):
            play.tell(f"Nothing comes of this: {wording.step(step)}")
        _next_step(play)
    elif ways[0].at and not frame.aimed:
        regions = kind(ways[0]).aims(state, ways[0])
        # Where it acts in every one of them, the order is no choice.
        if len(regions) == 1 or ways[0].times > 1:
            _aim(play, regions[0])
    elif not step.optional and not ways[1:]:
        kind(ways[0]).act(play, ways[0])


def cancel(play: Play[State]) -> None:
    play.tell(f"{TITLES[opened(play.state).card]} is closed where it stood.")
    play.pop()


# The commands that a card takes over


def _verbs(step: Effect) -> set[str]:
    effects_ = [each for each in (step, step.or_, step.otherwise) if each]
    return {verb for each in effects_ for verb in (*kind(each).takes, *(["at"] if each.at else []))}


def grants(state: State, verb: str) -> bool:
    """Whether the command is the open card's, now or at a later step."""
    if not isinstance(frame := state.top, Resolving):
        return False
    steps = (EVENTS[frame.card].steps[place] for place in frame.todo)
    return any(verb in _verbs(step) for step in steps if not left_to_the_table(state, step))


def asked_verbs(state: State, effect: Effect) -> set[str]:
    """Of its commands, those that fit as far as it has come."""
    frame, verbs = opened(state), {*kind(effect).takes}
    if effect.at and not frame.aimed:
        return {"at"} | (verbs & {"travel"})
    if isinstance(effect, effects.Volley):
        return verbs - {"left"} if frame.hits is None else {"left"}
    return verbs


def _taker(play: Play[State], verb: str) -> Effect | None:
    """A later deed ends the optional ones before it."""
    card = opened(play.state).card
    while isinstance(frame := play.state.top, Resolving) and frame.card == card and (step := frame.step):
        if awaits_a_ruling(play.state) and verb in _verbs(step):
            card_frame.update(play, holds=judging.holds(play.state, step.when) is not False)
        ways = {} if awaits_a_ruling(play.state) else _alternatives(opened(play.state))
        for way, effect in ways.items():
            if _is_open(play.state, effect) and verb in asked_verbs(play.state, effect):
                card_frame.update(play, way=way)
                return effect
        resume(play)
        if play.state.top == frame:
            if not step.optional:
                raise Invalid(f"{TITLES[card]} asks this first: {wording.step(step)}")
            _next_step(play)
    return None


def take(play: Play[State], verb: str, given: Given) -> bool:
    """Carries out the deed on the card's terms. False if it was forced beyond them, and so is an ordinary one."""
    title = TITLES[opened(play.state).card]
    if not (effect := _taker(play, verb)):
        play.require(False, f"{title} grants no such deed now.")
        return False
    if verb == "at":
        _choose_region(play, effect, given["region"])
    else:
        kind(effect).takes[verb](play, effect, given)
    return True


def bring_forward(play: Play[State], region: str) -> None:
    """Recruits that follow one another on a card can be entered in any order."""
    frame = opened(play.state)
    steps = [EVENTS[frame.card].steps[place] for place in frame.todo[:2]]
    fits = [isinstance(s, effects.Recruit) and region in judging.regions(play.state, s.where) for s in steps]
    if fits == [False, True] and isinstance(steps[0], effects.Recruit) and not frame.parts:
        card_frame.update(play, todo=(frame.todo[1], frame.todo[0], *frame.todo[2:]))


def _choose_region(play: Play[State], effect: Effect, region: str) -> None:
    regions = kind(effect).aims(play.state, effect)
    if region not in regions:
        raise Invalid(f"The card can't choose {REGIONS[region]}. It can choose {REGIONS.listed(regions[:8], 'or')}.")
    _aim(play, region)


# Its own commands


def objection(state: State, name: str) -> str | None:
    """Why it can't be played now, if it can't."""
    if name not in decks.cards_of(state, EVENTS[name].side):
        return "it is not in this game"
    if name in decks.seen(state):
        return "it is on the table" if name in state.cards else "it has been played"
    return f"it needs {wording.needs(name)}" if judging.holds(state, EVENTS[name].needs) is False else None


def taken_on_trust(state: State, name: str) -> str:
    """Its condition, where that turns on figures that the app doesn't follow."""
    return wording.needs(name) if judging.holds(state, EVENTS[name].needs) is None else ""


def _playable(state: State, given: Given) -> list[Choice]:
    names = [name for side in SIDES for name in decks.unseen(state, side) if not objection(state, name)]
    return [Choice(name, TITLES[name], wording.text(name)) for name in names]


def _begin(play: Play[State], name: str, region: str | None) -> None:
    state, card, rule = play.state, EVENTS[name], objection(play.state, name)
    play.require(play.seat.plays(card.side), f"That card is for whoever plays the {SIDES[card.side]}.")
    play.require(not rule, f"{card.title} can't be played: {rule}.")
    reach(play)
    decks.play_from_hand(play, name)
    plays, stop = "play" if card.side == "free" else "plays", "" if card.title.endswith("!") else "."
    play.tell(f"The {SIDES[card.side]} {plays} {card.title}{stop}")
    if on_trust := taken_on_trust(state, name):
        play.remind(f"It needs {on_trust}.")
    if card.table and name not in state.cards:
        play.change(cards=(*state.cards, name))
        play.tell(f"It stays on the table. {card.table.say}")
    if by_hand := [wording.step(step) for step in card.steps if left_to_the_table(state, step)]:
        play.remind(f"On the board: {' '.join(by_hand)}")
        table_cards.grant(play, name)
    play.push(Resolving(name, tuple(range(len(card.steps))), target=region))
    first = card.steps[0] if card.steps else None
    if region and first and first.at and not left_to_the_table(state, first):
        _choose_region(play, first, region)


@command("Play an Event card. It does what needs no choice, and asks for the rest.", starts=True)
def event(
    play: Play[State],
    card: Annotated[str, Name(TITLES, _playable), "Which card?"],
    *,
    target: Annotated[str | None, Name(REGIONS), "The region that it chooses"] = None,
) -> None:
    _begin(play, card, target)


def _play_another(play: Play[State], effect: effects.Play, given: Given) -> None:
    card, side = EVENTS[given["card"]], opened(play.state).side
    fitting = (card.side, card.deck) == (side, effect.deck)
    play.require(fitting, f"Only a {SIDES[side]} {DECKS[effect.deck]} card can follow, and {card.title} is none.")
    note_part(play)
    _begin(play, given["card"], given["target"])


@command("End the open Event card, declining what is optional.", after_end=True)
def done(play: Play[State]) -> None:
    if not (frame := play.state.open_card):
        play.tell("No card is open.")
        return
    if frame is play.state.top and frame.step and not frame.step.optional:
        play.tell(f"{TITLES[frame.card]} still has this to do: {wording.step(frame.step)}")
    else:
        play.tell(f"Nothing more is chosen for {TITLES[frame.card]}.")
    card_frame.update(play, declined=True)


@command("Pass over an optional part of the open Event card.", answers="card region")
def skip(play: Play[State]) -> None:
    if not isinstance(frame := play.state.top, Resolving) or not frame.step:
        raise Invalid("Only a part of an Event card can be skipped.")
    play.require(frame.step.optional, f"That is compulsory, as far as it can be done: {wording.step(frame.step)}")
    play.tell(f"{TITLES[frame.card]} goes on.")
    _next_step(play)


@command("Whether the board is as the open Event card needs it, where the app doesn't follow it.", answers="ruling")
def ruling(play: Play[State], holds: Annotated[bool, SWITCH, "Is it so?"]) -> None:
    step = opened(play.state).step
    assert step and step.when
    play.tell(f"{sentence(step.when.say)}: {'yes' if holds else 'no'}.")
    card_frame.update(play, holds=holds)
    if (where := step.when.somewhere) and where.ring_bearers and NAZGUL in where.has:
        play.change_in("hunt", nazgul=holds)


@command("The Companion whom a card draws by lot.", answers="lot")
def lot(play: Play[State], name: Annotated[str, Name(COMPANIONS, character_moves.in_fellowship), "Who?"]) -> None:
    raise Invalid("No card is drawing a lot.")


_KINDS: dict[Any, Kind] = {
    **on_fellowship.KINDS,
    **on_the_turn.KINDS,
    **recruits.KINDS,
    **marches.KINDS,
    **harm.KINDS,
    effects.Play: Kind(takes={"event": _play_another}),
}
