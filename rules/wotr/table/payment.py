"""`by=`: a deed and the action die that pays for it are one entry."""

import inspect
from typing import Annotated, Any

from msgspec.structs import replace

from redbook.rules.core.arguments import Choice, Given, Name, OrNone
from redbook.rules.core.commands import Command, command
from redbook.rules.core.names import Names
from redbook.rules.core.objections import Invalid, Remedy
from redbook.rules.core.play import Play
from redbook.rules.wotr.armies import mustering
from redbook.rules.wotr.content.characters import CAST
from redbook.rules.wotr.content.events import DECKS, EVENTS, TITLES
from redbook.rules.wotr.content.nations import NATIONS, SIDES
from redbook.rules.wotr.content.regions import REGIONS
from redbook.rules.wotr.content.teams import PLAYERS
from redbook.rules.wotr.state.action_dice import Acted, Action, ActionDice
from redbook.rules.wotr.state.hosts import Host
from redbook.rules.wotr.state.position import State
from redbook.rules.wotr.table import action_dice
from redbook.rules.wotr.table.action_dice import FACES
from redbook.rules.wotr.table.prices import ANY_DIE, PRICES, Price
from redbook.rules.wotr.turn import decks, table_cards, teams

CHEAPEST, SAME = "cheapest", "same"
_PAYERS = Names(
    "die",
    {CHEAPEST: "The cheapest die", SAME: "The same action", **{face: FACES[face] for face in ANY_DIE}},
    aliases={"hybrid": "army-muster", "palantir": "event"},
)


def _payers(state: State, given: Given) -> list[Choice]:
    dice = state.action_dice
    words = [CHEAPEST, SAME, *dict.fromkeys(dice.unused(dice.acting))] if dice else []
    return [Choice(word, _PAYERS[word]) for word in words]


_BY = inspect.Parameter(
    "by",
    inspect.Parameter.KEYWORD_ONLY,
    default=None,
    annotation=Annotated[str | None, Name(_PAYERS, _payers), "The action die that pays for it"],
)


def payable(deed: Command) -> Command:
    """The command, with `by=`."""
    signature = inspect.signature(deed.run)

    def run(play: Play[State], *words: Any, by: str | None = None, **options: Any) -> None:
        if deed.verb == "discard" and by and not options.get("ransom"):
            options["ransom"] = _ransom_paid_by(play.state, words[0], by)
        before, call = play.state, signature.bind(play, *words, **options)
        deed.run(play, *words, **options)
        if by or before.action_dice or before.players > 2:
            call.apply_defaults()
            # The log names the action before what it did.
            done, play.events = play.events, []
            settle_up(play, before, PRICES[deed.verb](before, call.arguments), by)
            play.events += done
            for region in {*play.state.captured} - {*before.captured}:  # only now is it known who acted
                teams.credit(play, region, play.state.holder(region) or "")
        if deed.verb == "event":
            _reward(play, words[0], before)

    run.__dict__["__signature__"] = signature.replace(parameters=[*signature.parameters.values(), _BY])
    return replace(deed, run=run)


def _ransom_paid_by(state: State, card: str, by: str) -> str | None:
    """The way to buy the card off that fits the die, and costs least besides."""
    ways, dice = table_cards.ransoms(card), state.action_dice
    will = by == "will" or (by == CHEAPEST and dice and "will" in dice.unused("free"))
    return next((way for way, ransom in ways.items() if will or not ransom.will), None)


def _rewarders(state: State, card: str) -> list[tuple[str, str]]:
    """Who lets the side draw when an Event die plays the card, and from which deck."""
    if EVENTS[card].side == "free":
        return [(CAST[state.guide].name, EVENTS[card].deck)] if CAST[state.guide].draws_as_guide else []
    return [(TITLES[other], "either") for other in table_cards.with_rule(state, "draws") if other != card]


def _reward(play: Play[State], card: str, before: State) -> None:
    dice = play.state.action_dice
    paid = dice.action if dice and dice != before.action_dice else None
    for giver, deck in _rewarders(before, card):
        cards = "a card of either deck" if deck == "either" else f"a {DECKS[deck]} card"
        if not paid:
            play.remind(f"If an Event die played it, {giver} draws {cards}.")
        else:
            _update(play, reward=deck)
            if paid.face == "event" and decks.draw(play, paid.side, deck):
                play.remind(f"For the Event die, {giver} draws {cards}.")


def paying(state: State, line: str, by: str = CHEAPEST) -> str:
    """A deed as the screen enters it. What is entered in the middle of a Hunt or a battle is no action."""
    return f"{line} by={by}" if state.action_dice and not state.stack else line


def second_move(state: State) -> Action | None:
    """The action, if it has moved one army and can move another."""
    action = state.action_dice.action if state.action_dice else None
    return action if action and (action.purpose, action.parts) == ("march", 1) and action.face != "character" else None


def likeliest_side(state: State) -> str | None:
    """To enter the next deed."""
    action = second_move(state)
    return action.side if action else state.action_dice.acting if state.action_dice else None


def pays(face: str, price: Price) -> bool:
    return not price.faces or face in price.faces


def moved_twice(state: State, action: Action, price: Price) -> Host:
    again = (
        host - (state.board.host(r, price.side) - action.arrived.get(r, Host())) for r, host in price.leaving.items()
    )
    return sum(again, Host())


def ended(state: State, price: Price) -> str | None:
    """Why the last die's action can't go on with this deed, if it can't."""
    action = state.action_dice.action if state.action_dice else None
    if not action or action.side != price.side:
        return f"No action of the {SIDES[price.side]} is under way."
    die = f"The {FACES[action.face]} die"
    if action.purpose == "die":
        return None if pays(action.face, price) else f"{die} can't {price.deed}."
    if action.purpose != price.purpose or price.purpose in ("other", "card"):
        return f"{die} has paid for its action, and can't also {price.deed}."
    if price.purpose == "march" and (not second_move(state)):
        return f"{die} moves {'one army' if action.face == 'character' else 'two armies'}, and no more."
    if price.purpose == "muster":
        return mustering.beyond_a_die(state, [*action.arrived.items(), *price.arriving.items()])
    again = moved_twice(state, action, price)
    return f"No figure moves twice in an action, as {again.in_words} would." if again else None


def cheapest(state: State, price: Price) -> str | None:
    unused = state.action_dice.unused(price.side) if state.action_dice else ()
    return next((face for face in price.faces or ANY_DIE if face in unused), None)


def _by_card(dice: ActionDice, price: Price) -> bool:
    """A die was spent on its own, and its side goes on entering deeds out of turn."""
    action = dice.action
    return bool(action and action.side == price.side != dice.acting and action.purpose in ("die", "card"))


def settle_up(play: Play[State], before: State, price: Price, by: str | None) -> None:
    """`before` is the state in which the deed was begun."""
    if price.player in PLAYERS:
        play.require(play.seat.plays(price.player), f"That is for whoever plays {teams.name(price.player)}.")
    if not (dice := before.action_dice):
        if by and by != CHEAPEST:
            action_dice.rolled(before)
        return
    objection = ended(before, price)
    if by == SAME:
        if not dice.action:
            raise Invalid(objection or "")
        play.require(not objection, objection or "")
    elif by in ANY_DIE:
        _spend(play, price, by, strictly=True)
    elif objection and _by_card(dice, price) and not price.own_action:
        _update(play, purpose="card")
        return
    elif objection and not by:
        return
    elif objection:
        if not (face := cheapest(before, price)):
            play.warn(f"No unused die of the {SIDES[price.side]} can {price.deed}, so none is spent.")
            return
        _spend(play, price, face, strictly=False)
    _judge_player(play, price, strictly=by not in (None, CHEAPEST))
    _go_on(play, price)


def _object(play: Play[State], rule: str, strictly: bool, first: Remedy | None = None) -> None:
    """Where the app chose the die, an action may simply not have been entered."""
    if strictly:
        play.require(False, rule, first)
    else:
        play.warn(rule)


def _spend(play: Play[State], price: Price, face: str, strictly: bool) -> None:
    dice = action_dice.rolled(play.state)
    if dice.acting != price.side and dice.unused(dice.acting) and face in dice.unused(price.side):
        if action_dice.may_pass(dice) and not strictly:
            play.tell(f"{SIDES[dice.acting]} action: a pass.")
        else:
            first = Remedy("Pass first", "pass") if action_dice.may_pass(dice) else None
            _object(play, f"It was the action of the {SIDES[dice.acting]}.", strictly, first)
    action_dice.begin(play, price.side, face)
    needed = FACES.listed((each for each in price.faces if each in action_dice.DIE[price.side]), "or")
    play.require(pays(face, price), f"It takes {needed} to {price.deed}, not {FACES[face]}.")


def _action(state: State) -> Action:
    action = action_dice.rolled(state).action
    if not action:
        raise Invalid("No die has paid for an action since the roll or the last pass.")
    return action


def _update(play: Play[State], **fields: object) -> None:
    play.change_in("action_dice", action=replace(_action(play.state), **fields))


def _by_the_mouth(action: Action) -> bool:
    return action.face == "muster" and "army" in action.faces


def _go_on(play: Play[State], price: Price) -> None:
    action, dice = _action(play.state), action_dice.rolled(play.state)
    arrived = {
        r: action.arrived.get(r, Host()) + price.arriving.get(r, Host()) for r in {**action.arrived, **price.arriving}
    }
    second_army = price.purpose == "march" and action.parts
    faces = tuple(face for face in action.faces if face != "character") if second_army else price.faces
    _update(play, purpose=price.purpose, parts=min(99, action.parts + 1), arrived=arrived, faces=faces)
    if _by_the_mouth(_action(play.state)) and not dice.messenger:
        play.change_in("action_dice", messenger=True)
        play.tell("The Mouth of Sauron makes an Army result of it, once this turn.")
    if price.side == "free" and play.state.players == 3:
        nations, mixed = (
            NATIONS.ordered(dice.acted.nations + price.acted.nations),
            dice.acted.mixed + price.acted.mixed[1:],
        )
        play.change_in("action_dice", acted=Acted(nations, mixed))


def judge_owner(play: Play[State], price: Price, strictly: bool) -> None:
    actor = teams.last_to_act(play.state, price.side)
    if price.player not in ("", actor):
        _object(play, f"It is the {teams.name(actor)} player's action, and he acts only with his own.", strictly)


def _judge_player(play: Play[State], price: Price, strictly: bool) -> None:
    state, earlier = play.state, action_dice.rolled(play.state).acted_before
    judge_owner(play, price, strictly)
    if price.side != "free" or state.players != 3:
        return
    again = [NATIONS[nation] for nation in price.acted.nations if nation in earlier.nations]
    again += [f"the army in {REGIONS[region]}" for region in price.acted.mixed[:1] if region in earlier.mixed]
    if again:
        _object(play, f"With three players, the Free Peoples can't act with {again[0]} twice running.", strictly)


def other_dice(state: State) -> list[str]:
    """Those that could have paid for the last action."""
    dice = state.action_dice
    if not dice or not (action := dice.action):
        return []
    return [face for face in action.faces or ANY_DIE if face != action.face and face in dice.unused(action.side)]


@command("Another die paid for the last action, or none did.")
def pay(
    play: Play[State],
    result: Annotated[
        str | None, OrNone(Name(FACES, lambda s, _: [Choice(f, FACES[f]) for f in other_dice(s)])), "Which die paid?"
    ],
) -> None:
    action = _action(play.state)
    play.require(not result or not action.faces or result in action.faces, "That die couldn't have paid for it.")
    action_dice.take_back(play, action)
    if action.reward:
        decks.tally(play, action.side, action.reward, (result == "event") - (action.face == "event"))
    if _by_the_mouth(action):
        play.change_in("action_dice", messenger=False)
    if not result:
        play.tell(f"No die paid for that: the {SIDES[action.side]} have their {FACES[action.face]} back.")
        return
    paid: Any = result
    acted = action_dice.rolled(play.state)
    action_dice.begin(play, action.side, result)
    play.change_in("action_dice", action=replace(action, face=paid), acted=acted.acted, acted_before=acted.acted_before)
    if _by_the_mouth(_action(play.state)):
        play.change_in("action_dice", messenger=True)
