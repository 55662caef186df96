"""The deeds, menus and questions that are open to a seat, as every front end draws them."""

from collections.abc import Iterable
from typing import Any

from msgspec.structs import replace

from redbook.rules.core.deeds import Deed, Intent, Menu, Opens, Shows, Topic, grouped, verb_of
from redbook.rules.core.game import Game
from redbook.rules.core.objections import Refusal, Unseen
from redbook.rules.core.parsing import intended
from redbook.rules.core.play import Play
from redbook.rules.core.questions import Answer, Question
from redbook.rules.core.seats import Sight


def of_every_game(sight: Sight[Any]) -> list[Deed]:
    asked = bool(sight.state.stack)
    flip, flipped = ("hide", "no") if sight.state.odds else ("show", "yes")
    return grouped(
        "Every game",
        Deed("undo", "undo", "", "u", id="undo", asking=True),
        Deed("redo", "redo", "", "U", id="redo", likely=sight.undone, asking=True),
        Deed("cancel", "cancel", "close the open procedure", "x", id="cancel", likely=asked, asking=True),
        Deed(Shows(Topic.CHECK, "set"), "check", "check against the board", "k", id="check"),
        Deed("note", "note", "add a note to the log", "n", id="note", likely=False),
        Deed(f"odds {flipped}", "odds", f"{flip} odds and advice", "o", id="odds", likely=False),
    )


def open_deeds(game: Game[Any], sight: Sight[Any]) -> list[Deed]:
    """The seat's whole list, without the reasons that take time to work out. See `with_reasons`."""
    own = [deed._replace(id=f"{game.key}.{deed.id}") for deed in game.deeds(sight) if sight.seat.plays(deed.seat)]
    if game.ending(sight.state):
        spent = {verb for verb, command in game.commands.items() if not command.after_end}
        own = [d._replace(likely=False) if verb_of(d.intent) in spent else d for d in own]
    return own + of_every_game(sight) if sight.seat.plays("") else own


def with_reasons(game: Game[Any], sight: Sight[Any], deeds: Iterable[Deed]) -> list[Deed]:
    return [deed._replace(why_not=deed.why_not or objection(game, sight, deed.intent)) for deed in deeds]


def objection(game: Game[Any], sight: Sight[Any], intent: Intent) -> str:
    if not isinstance(intent, str):
        return ""
    try:
        _, call, wanted, form = intended(intent, game.commands)
        play = Play(sight.state, call.forced, sight.seat)
        if wanted or form or call.command.reads_files or call.command.of_history:
            game.admit(play, call.command)
        else:
            game.run(play, call)
    except Refusal as refusal:
        return "" if isinstance(refusal, Unseen) else str(refusal)
    return ""


def follow(game: Game[Any], sight: Sight[Any], intent: Intent) -> Menu | Intent:
    """What the intent comes to now: never another `Opens`."""
    led: Menu | Intent = intent
    while isinstance(led, Opens):
        led = led.lead(sight, *led.about)
    if isinstance(led, Menu):
        return led._replace(deeds=with_reasons(game, sight, (d for d in led.deeds if sight.seat.plays(d.seat))))
    return led


def question_for(game: Game[Any], sight: Sight[Any]) -> Question | None:
    """With only the seat's own answers: another's starred one is advice."""
    if not (question := game.question(sight.state)):
        return None
    answers = tuple(answer for answer in question.answers if sight.seat.plays(answer.seat or question.seat))
    return replace(question, answers=answers, typed=question.typed if sight.seat.plays(question.seat) else None)


def offers_for(game: Game[Any], sight: Sight[Any]) -> list[Answer]:
    return [offer for offer in game.offers(sight.state) if sight.seat.plays(offer.seat)]
