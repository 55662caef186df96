"""The foot of the page: the open question or the offers, and the deeds that are likely now."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from redbook.rules.core import offering
from redbook.rules.core.deeds import Deed, verb_of
from redbook.rules.core.game import Game
from redbook.rules.core.questions import Answer, Question
from redbook.rules.core.seats import WATCH, Sight
from redbook.rules.core.words import percent, sentence
from redbook.tui.phone.pages.blocks import Bar, Block, Button, Buttons, Pad, Row, Shape, within
from redbook.tui.phone.pages.look import Look

_ELSEWHERE = ("undo", "check")  # beside the tabs, and under More
_PIECES = ("key", "die", "tile")


class Ask(NamedTuple):
    whose: str = ""  # empty while no question is open
    own: bool = False  # this seat may answer
    proxy: bool = False  # but only in another's place
    prompt: str = ""
    rule: str = ""
    pad: Pad | None = None
    answers: tuple[Buttons, ...] = ()  # pieces, such as dice, apart from words


def _answers(look: Look[Any], answers: Sequence[Answer], advice: Iterable[Block | None]) -> tuple[Buttons, ...]:
    """Each has the figure that the advice gives it, and the advice's star outweighs the usual answer."""
    weighed = {each.intent: each for each in within(advice) if isinstance(each, Bar | Row)}
    stars = [answer for answer in answers if answer.intent in weighed and weighed[answer.intent].starred]

    def button(answer: Answer) -> Button:
        lit, bar = answer in stars if stars else answer.default, weighed.get(answer.intent)
        shape: Shape = "lit" if lit else "" if answer.label else "key"
        figure = (bar.figure or percent(bar.chance)) if isinstance(bar, Bar) else ""
        return look.dressed(Button(sentence(answer.label) or answer.key, answer.intent, shape=shape, figure=figure))

    buttons = [*map(button, answers)]
    pieces, words = (tuple(b for b in buttons if (b.shape in _PIECES) == wanted) for wanted in (True, False))
    # An offer's words say what its dice are for, so they stay in front.
    return (Buttons(words), Buttons(pieces)) if buttons[:1] == [*words[:1]] else (Buttons(pieces), Buttons(words))


def _whose(game: Game[Any], sight: Sight[Any], question: Question) -> Ask:
    if not question.seat:
        return Ask("Waiting for the table") if sight.seat.name == WATCH else Ask("For anyone", own=True)
    seats = game.seats(sight.state)
    seat = seats.exactly(question.seat)
    name = seats[seat] if seat else game.sides.get(question.seat, question.seat.title())
    if not sight.seat.plays(question.seat):
        return Ask(f"Waiting for {name}")
    # The Loremaster may answer for a hero, but the hero's player is the one who is asked.
    proxy = bool(seat) and game.seat(sight.state, seat).parts < sight.seat.parts
    return Ask(f"For {name}" if proxy else "Your turn", own=True, proxy=proxy)


def ask(game: Game[Any], look: Look[Any], sight: Sight[Any], advice: Iterable[Block | None] = ()) -> Ask:
    if not (question := offering.question_for(game, sight)):
        offers = _answers(look, offering.offers_for(game, sight), ())
        return Ask(prompt=game.ending(sight.state) or "", answers=offers)
    typed = question.typed
    # Where the answers are the pieces themselves, such as tiles, there is nothing to spell.
    spelled = typed and all(verb_of(answer.intent) != typed.verb for answer in question.answers)
    return _whose(game, sight, question)._replace(
        prompt=question.prompt,
        rule=question.rule if question.answers or typed else "",
        pad=look.pad(sight, typed) if typed and spelled else None,
        answers=_answers(look, question.answers, advice),
    )


def likely(game: Game[Any], look: Look[Any], sight: Sight[Any]) -> list[Deed]:
    if sight.seat.name == WATCH:
        return []
    asked = bool(sight.state.stack)
    deeds = [deed for deed in offering.open_deeds(game, sight) if deed.intent not in look.fixed]
    return [d for d in deeds if d.likely and not d.why_not and d.id not in _ELSEWHERE and (d.asking or not asked)]


def deed_bar(deeds: list[Deed]) -> Buttons:
    return Buttons(tuple(Button(sentence(deed.label), deed.intent) for deed in deeds))
