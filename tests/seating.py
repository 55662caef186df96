"""Everything that one seat is given, and the check that a secret shows in none of it."""

import random

from msgspec.structs import replace

from redbook.rules import Refusal
from redbook.rules.core import offering
from redbook.rules.core.deeds import Menu, Opens, Shows, Steps
from redbook.rules.core.seats import Sight


def sight_of(game, state, seat=None, page=None, memory=None):
    sitting = game.seat(state, seat)
    view = game.view(state, sitting)
    memory = memory or (game.memory and game.memory.kind())
    return Sight(view, sitting, page or game.page_for(None, view, game.pages(view)[0]), memory)


def reachable(game, sight):
    """Every intent that the seat's deeds and answers lead to, each with the menu or the refusal that it gives."""
    question = offering.question_for(game, sight)
    answers = question.answers if question else offering.offers_for(game, sight)
    waiting, found = [each.intent for each in [*offering.open_deeds(game, sight), *answers]], {}
    while waiting:
        if (intent := waiting.pop()) in found or intent is None:
            continue
        try:
            found[intent] = led = offering.follow(game, sight, intent)
        except Refusal as refusal:
            found[intent] = led = str(refusal)
            continue
        if isinstance(led, Menu):
            waiting += [deed.intent for deed in led.deeds]
        elif isinstance(intent, Opens):
            waiting.append(led)
        elif isinstance(led, Shows):
            waiting.append(led.otherwise)
        elif isinstance(led, Steps):
            waiting += led.intents[:1]  # the later ones are for a state that hasn't come yet
    return found


def all_seen(game, state, seat):
    sight = sight_of(game, state, seat)
    view, pages = sight.state, [replace(sight, page=page) for page in game.pages(sight.state)]
    return {
        "view": view,
        "table": game.table(view),
        "words": [describe(view) for describe in (game.headline, game.reminders, game.large, game.ending)],
        "charts": game.charts(state),
        "question": offering.question_for(game, sight),
        "figures": [(figure.key, figure.label, figure.value) for figure in game.figures(view)],
        "panes": [look(each) for each in pages for look in game.panes],
        "deeds": [offering.with_reasons(game, each, offering.open_deeds(game, each)) for each in pages],
        "menus": [reachable(game, each) for each in pages],
    }


def reply(game, state, seat, line):
    """What the seat is shown of the command before sending it, and how it is refused, if it is."""
    sight, replies = sight_of(game, state, seat), []
    for attempt in (lambda: game.preview(sight, line), lambda: game.apply(state, line, None, sight.seat) and None):
        try:
            replies.append(attempt())
        except Refusal as refusal:
            replies.append((type(refusal), str(refusal), refusal.first))
    return replies


def assert_twins_look_alike(game, one, other, seats, samples=(), lines=(), tries=150):
    """Two states that differ only in a secret, as those seats meet them. None is the main screen."""
    from support import random_command

    assert one != other and seats
    rng = random.Random(1)
    for seat in seats:
        seen, twin = all_seen(game, one, seat), all_seen(game, other, seat)
        for part in seen:
            assert seen[part] == twin[part], (seat, part)
        offered = [intent for menus in seen["menus"] for intent in menus if isinstance(intent, str)]
        for line in [*lines, *offered, *(random_command(game, one, rng, [*samples]) for _ in range(tries))]:
            assert reply(game, one, seat, line) == reply(game, other, seat, line), (seat, line)
