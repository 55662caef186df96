import pytest

from redbook.rules import Invalid, catalogue
from redbook.rules.core.arguments import Number
from redbook.saves import Session, shelf
from support import Table


@pytest.mark.parametrize(("typed", "value"), [("+2", 7), ("-2", 3), ("−5", 0), ("2", 2), ("+0", 5)])
def test_a_sign_adds_or_subtracts(typed, value):
    assert Table("wotr", "set corruption 5", f"set corruption {typed}")["corruption"] == value


@pytest.mark.parametrize(("typed", "saying"), [("-6", "makes -1"), ("+8", "makes 13"), ("+x", "not a whole number")])
def test_a_sum_out_of_range_is_refused(typed, saying):
    Table("wotr", "set corruption 5").refuses(f"!set corruption {typed}", Invalid, saying)


def test_a_figure_without_a_value_counts_from_nothing():
    assert Table("wotr", "set mordor +2")["mordor"] == 2


def test_a_figure_takes_its_range_from_the_state():
    table = Table("wotr")
    table.refuses("set steps.gondor 4", Invalid, "from 0 to 3")
    table.refuses("set mordor 6", Invalid, "from 0 to 5")
    table.refuses("set phase lunch", Invalid, "recovery")


@pytest.mark.parametrize("key", catalogue.GAMES)
def test_a_figure_that_can_be_negative_is_set_outright_and_a_count_is_shifted(key):
    session = Session.read(shelf.EXAMPLES / f"{key}.toml")
    game, state = session.game, session.state
    numbers = [
        f for f in game.figures(state) if isinstance(f.kind, Number) and f.kind.low <= 1 <= f.value < f.kind.high
    ]
    value_kind = game.commands["set"].parameters[1].kind
    assert numbers
    for figure in numbers:
        read = value_kind.resolve({"key": figure.key}, state).read("+1", state, {})
        assert read == (1 if figure.kind.low < 0 else figure.value + 1), figure.key


def test_a_figure_is_shown_in_the_games_words_and_a_switch_is_corrected_by_flipping_it():
    table = Table("wotr", "set companions gimli,merry", "set region dol-amroth")
    figures = {figure.key: figure for figure in table.game.figures(table.state)}
    assert [figures[key].shown(table.state) for key in ("companions", "region", "mordor", "declared")] == [
        "Gimli, Merry",
        "Dol Amroth",
        "none",
        "no",
    ]
    assert [figures[key].correction for key in ("declared", "corruption")] == ["set declared yes", "set corruption"]
