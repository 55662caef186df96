"""What every game gives a front end, tried at several points of its example."""

import pytest
from msgspec import json
from msgspec.structs import replace

from redbook.rules import Invalid, catalogue
from redbook.rules.core import offering
from redbook.rules.core.deeds import Menu
from redbook.rules.core.parsing import intended
from redbook.saves import Session, shelf
from seating import all_seen, assert_twins_look_alike, reachable, sight_of

SEED = "271828182845904523536028747135266249775"


@pytest.fixture(params=catalogue.GAMES)
def example(request):
    record = Session.read(shelf.EXAMPLES / f"{request.param}.toml").record
    return record.game, [record.state_at(done) for done in [*range(0, record.done, 5), record.done]]


def test_no_view_holds_the_seed(example):
    game, states = example
    for seat in [None, *game.seats(states[-1])]:
        assert SEED not in repr(all_seen(game, game.new(int(SEED)), seat if seat in game.seats(states[0]) else None))
        assert sight_of(game, states[-1], seat).state.seed != states[-1].seed


def test_games_that_differ_only_in_their_dice_look_alike(example):
    game, states = example
    state = states[0]  # a later one may hold a secret, veiled by the seed
    seats = [*game.seats(state)]
    assert_twins_look_alike(game, state, replace(state, seed=SEED), seats[:1] + seats[-1:], tries=30)


def test_every_deed_has_an_id_a_group_and_its_own_key(example):
    game, states = example
    for state in states:
        for page in game.pages(state):
            deeds = offering.open_deeds(game, sight_of(game, state, page=page))
            keys = [deed.key for deed in deeds if deed.key]
            assert all(deed.label and deed.group and not deed.id.endswith(".") for deed in deeds)
            assert len({deed.id for deed in deeds}) == len(deeds) and len({*keys}) == len(keys)


def test_every_deed_leads_to_a_menu_or_a_command_that_can_be_read(example):
    game, states = example
    for state in states:
        for seat in [None, *game.seats(state)]:
            for intent, led in reachable(game, sight_of(game, state, seat)).items():
                if isinstance(intent, str):
                    assert intended(intent, game.commands).call.command.verb in game.commands
                elif isinstance(led, Menu):
                    keys = [deed.key for deed in led.deeds if deed.key]
                    assert led.title and len({*keys}) == len(keys), intent


def test_every_pane_is_plain_data(example):
    game, states = example
    for state in states:
        for seat in [None, *game.seats(state)]:
            assert all(json.encode(look(sight_of(game, state, seat))) for look in game.panes)


def test_a_question_is_open_exactly_while_the_stack_holds_a_frame(example):
    game, states = example
    assert [bool(game.question(state)) for state in states] == [bool(state.stack) for state in states]


def test_a_spectator_has_no_deed_and_can_enter_nothing(example):
    game, states = example
    for state in states:
        sight = sight_of(game, state, "watch")
        assert reachable(game, sight) == {}
        with pytest.raises(Invalid, match="Spectators"):
            game.apply(state, "!note x", None, sight.seat)
