"""The foot of the page: the open question or the offers, and the deeds that are likely now."""

from typing import Any, NamedTuple

from redbook.rules.core import offering
from redbook.rules.core.deeds import Deed, verb_of
from redbook.rules.core.game import Game
from redbook.rules.core.questions import Answer, Question
from redbook.rules.core.seats import WATCH, Sight
from redbook.rules.core.words import sentence
from redbook.tui.phone.pages.blocks import Button, Buttons, Pad, Shape
from redbook.tui.phone.pages.look import Look

_ELSEWHERE = ("undo", "check")  # beside the tabs, and under More


class Ask(NamedTuple):
    whose: str = ""  # empty while no question is open
    own: bool = False
    prompt: str = ""
    rule: str = ""
    pad: Pad | None = None
    answers: Buttons = Buttons(())


def _answer(look: Look[Any], answer: Answer) -> Button:
    shape: Shape = "lit" if answer.default else "" if answer.label else "key"
    return look.dressed(Button(sentence(answer.label) or answer.key, answer.intent, shape=shape))


def _whose(game: Game[Any], sight: Sight[Any], question: Question) -> str:
    if not question.seat:
        return "For anyone" if sight.seat.name != WATCH else "Waiting for the table"
    if sight.seat.plays(question.seat):
        return "Your turn"
    seats = game.seats(sight.state)
    seat = seats.exactly(question.seat)
    return f"Waiting for {seats[seat] if seat else game.sides.get(question.seat, question.seat.title())}"


def ask(game: Game[Any], look: Look[Any], sight: Sight[Any]) -> Ask:
    if not (question := offering.question_for(game, sight)):
        offers = tuple(_answer(look, offer) for offer in offering.offers_for(game, sight))
        return Ask(prompt=game.ending(sight.state) or "", answers=Buttons(offers))
    typed = question.typed
    # Where the answers are the pieces themselves, such as tiles, there is nothing to spell.
    spelled = typed and all(verb_of(answer.intent) != typed.verb for answer in question.answers)
    return Ask(
        _whose(game, sight, question),
        sight.seat.plays(question.seat),
        question.prompt,
        question.rule if question.answers or typed else "",
        look.pad(sight, typed) if typed and spelled else None,
        Buttons(tuple(_answer(look, answer) for answer in question.answers)),
    )


def likely(game: Game[Any], look: Look[Any], sight: Sight[Any]) -> list[Deed]:
    if sight.seat.name == WATCH:
        return []
    asked = bool(sight.state.stack)
    deeds = [deed for deed in offering.open_deeds(game, sight) if deed.intent not in look.fixed]
    return [d for d in deeds if d.likely and not d.why_not and d.id not in _ELSEWHERE and (d.asking or not asked)]


def deed_bar(deeds: list[Deed]) -> Buttons:
    return Buttons(tuple(Button(sentence(deed.label), deed.intent) for deed in deeds))
