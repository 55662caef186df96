"""Charts, hand edits, seats and random play."""

import pytest
from msgspec import to_builtins
from msgspec.structs import replace

from redbook.rules import Invalid
from redbook.rules.core.events import Tracked
from redbook.rules.core.play import UNSEEN
from seating import assert_twins_look_alike, sight_of
from support import Table, play_at_random

WHOLE_MAP = ["map Ann city 1", "map Ann road 2", "map Ann farm 3", "map Ann cloister 4"]


def game(*commands):
    return Table("towers", "players Ann Bob", *commands)


def test_charts_follow_each_kind():
    tracked = [event for event in game("road 3 Ann", "city 2 Ann").events if isinstance(event, Tracked)]
    assert tracked == [Tracked("", "Scores", "Ann", 7), Tracked("", "Ann, by kind of feature", "Cities", 4)]


@pytest.mark.parametrize(
    ("edit", "saying"),
    [
        ({"pad": [{"kind": "road", "what": "Road", "points": {"Cy": 1}}]}, "not one of the players"),
        ({"players": [], "over": True}, "no players"),
        ({"over": True, "stack": [{"procedure": "count", "step": "farms"}]}, "while the final count"),
        ({"players": [{"name": "Ann", "colour": "red", "prisoners": ["Cy"]}]}, "not one of the players"),
        ({"quests": [{"tile": "edoras"}, {"tile": "Edoras"}]}, "name of its own"),
    ],
)
def test_hand_edits_that_contradict_are_refused(edit, saying):
    table = game()
    with pytest.raises(Invalid, match=saying):
        table.game.read_state(to_builtins(table.state) | edit)


def test_hand_edits_may_spell_names_loosely():
    table = game()
    edit = {"pad": [{"kind": "Roads", "what": "", "points": {"ÁNN": 3}}], "quests": [{"tile": "Helm's Deep"}]}
    table.state = table.game.read_state(to_builtins(table.state) | edit)
    assert table["score.Ann", "quests.aside"] == (3, ["helms-deep"])


@pytest.mark.parametrize("seed", range(3))
def test_random_play(seed, path):
    def kinds_add_up(table):
        for name in table["players"]:
            kinds = [v for key, v in table.items() if key.startswith("points.") and key.split(".", 2)[2] == name]
            assert sum(kinds) == table[f"score.{name}"]

    setup = ["players Ann Bob Cy", "modules inns,pigs,goods,barns,shrines,black-tower,part-1", *WHOLE_MAP[:3]]
    samples = ["Ann", "Bob:2", "Cy", "Dee", "Ann,Bob", "red", "Moria"]
    assert len(play_at_random(path, "towers", seed, samples, setup[: seed * 5], kinds_add_up)) > 10


def test_each_player_is_a_seat_and_scores_for_anyone():
    table = game("map Ann road 1 bonus=5")
    rules, state = table.game, table.state
    assert [*rules.seats(state)] == ["Ann", "Bob", "watch"]
    for line in ("road 3 Ann", "set score.Ann 2", "count", "next"):
        state = rules.apply(state, line, None, rules.seat(state, "bob")).state
    assert all(rules.table(sight_of(rules, state, seat).state) == rules.table(state) for seat in rules.seats(state))


def test_a_player_called_watch_has_a_seat_beside_the_spectators():
    table = Table("towers", "players watch Bob")
    assert [table.game.seat(table.state, name).plays("") for name in ("Watch", "watch")] == [True, False]


def test_the_seed_is_the_only_secret():
    table = game("use shrines", "gift", *WHOLE_MAP[:2], "road 3 Bob", "count")
    twin = replace(table.state, seed="2")
    assert table.game.view(twin, table.game.seat(twin, "watch")) == replace(twin, seed=UNSEEN)
    assert_twins_look_alike(table.game, table.state, twin, [None, "Ann", "watch"], ["Ann", "Bob:2"], tries=40)
