import pytest

from redbook.rules import Illegal, Invalid
from support import Table

FOUND = ("allocate 1", "move", "hits 1")
IN_MORDOR = ("set region morannon", "mordor", "allocate 1")


def test_move_asks_for_the_box_and_rolls_nothing_when_it_is_empty():
    table = Table("wotr", "move")
    assert table["asks"] == "eyes"
    table.do("eyes 0")
    assert table["asks", "progress", "hunt.moves"] == (None, 1, 1)


def test_allocation_limits():
    table = Table("wotr", "set companions none", "eyes 0", "move", "turn")
    table.refuses("allocate 0", Illegal, "at least 1")
    table.refuses("allocate 2", Illegal, "1 at most")
    table.do("allocate 1")
    assert table.refuses("allocate 1").first.command == "turn"


def test_five_dice_at_most_and_a_one_always_fails():
    table = Table("wotr", "allocate 7", "set hunt.moves 6", "move")
    assert table["roll.dice", "roll.target"] == (5, 2)
    table.do("dice 11111")
    assert table["asks"] is None


def test_rerolls_come_from_the_map_and_the_hunters_until_the_figure_moves():
    table = Table("wotr", "set region moria", "hunters nazgul", "hunters army", "allocate 5", "move", "dice 11111")
    assert table["roll.dice"] == 3
    table.do("dice 111", "turn", "declare dimrill-dale", "allocate 5", "move", "dice 11111")
    assert table["asks", "hunt.nazgul", "hunt.army"] == (None, False, False)


def test_a_captured_stronghold_gives_the_shadow_a_reroll_but_no_tile():
    table = Table("wotr", "capture rivendell", "allocate 1", "move", "dice 1", "dice 6", "tile 0r", "at trollshaws")
    assert table["asks"] is None


def test_rerolls_never_exceed_the_failures_and_count_for_the_eye():
    table = Table("wotr", "allocate 3", "move rerolls=3", "dice 661")
    assert table["roll.dice"] == 1
    table.refuses("hits 1", Invalid, "2 to 3")
    table.do("dice 6", "tile Er")
    assert table["damage"] == 3


@pytest.mark.parametrize("commands", [["move card"], ["play The Last Battle", "move"]])
def test_some_moves_put_no_die_in_the_box(commands):
    assert Table("wotr", "eyes 0", *commands)["progress", "hunt.moves"] == (1, 0)


def test_crebain_add_one_and_are_spent():
    table = Table("wotr", "play flocks of crebain", "allocate 1", "move rerolls=1", "crebain", "dice 4")
    assert table["roll.target", "cards"] == (5, [])


def test_one_card_and_one_casualty_a_tile():
    table = Table("wotr", "play axe and bow", *FOUND, "tile 3", "reduce 1 card=axe", "lose pippin")
    assert table["damage", "cards", "in-play"] == (1, [], ["pippin"])
    table.refuses("reduce 1", Illegal, "one card")
    table.refuses("lose gimli", Illegal, "one casualty")


def test_a_casualty_is_lost_whatever_his_level():
    table = Table("wotr", *FOUND, "tile 1", "lose gandalf")
    assert table["asks", "corruption", "guide", "eliminated"] == (None, 0, "strider", ["gandalf"])


def test_a_random_casualty_can_be_anyone():
    lost = {tuple(Table("wotr", *FOUND, "tile 3", "auto", seed=seed)["companions"]) for seed in range(60)}
    assert len(lost) == 7


def test_both_hobbits_leave_on_one_tile_and_gollum_takes_over_at_once():
    table = Table("wotr", "set companions merry,pippin", *FOUND, "tile 3", "separate merry", "separate pippin")
    assert table["damage", "guide"] == (1, "gollum")
    table.do("gollum")
    assert table["asks", "hidden", "corruption"] == ("region", False, 0)


def test_a_hobbit_who_is_not_the_guide_takes_nothing_off():
    assert Table("wotr", *FOUND, "tile 3", "separate merry")["damage"] == 3


@pytest.mark.parametrize(("tile", "hidden"), [("2r", True), ("Er", False), ("1rs", False)])
def test_gollum_hides_only_from_standard_numbered_tiles(tile, hidden):
    table = Table("wotr", "set companions none", "special 1rs", *IN_MORDOR, "move", f"tile {tile}")
    if not hidden:
        table.refuses("gollum", Illegal, "anyway")
    table.do("take")
    assert table["hidden"] is hidden


def test_a_reveal_cannot_end_in_a_free_stronghold():
    Table("wotr", *FOUND, "tile 0r").refuses("at rivendell", Illegal, "can't end")


@pytest.mark.parametrize(("progress", "asks"), [(3, "tile"), (5, None)])
def test_a_reveal_goes_round_moria_when_it_can(progress, asks):
    # Fords of Bruinen to Dimrill Dale: 3 through Moria, 5 over the High Pass.
    table = Table(
        "wotr", "set region fords-of-bruinen", f"set progress {progress - 1}", *FOUND, "tile 0r", "at dimrill"
    )
    assert table["asks"] == asks


def test_staying_in_a_shadow_stronghold_draws_its_tile_after_any_cards():
    table = Table("wotr", "set region moria", *FOUND, "tile 0r", "at moria", "draw balrog", "tile 1", "take")
    assert table["asks"] == "tile"
    table.do("tile 2", "take")
    assert table["asks", "corruption"] == (None, 3)


@pytest.mark.parametrize("commands", [["tile 3", "redraw"], ["tile 0r", "redraw"], ["redraw 2r"]])
def test_the_mithril_coat_replaces_a_tile_and_puts_it_back(commands):
    table = Table("wotr", *FOUND, *commands)
    assert table["asks", "hunt.size", "hidden"] == ("tile", 15, True)
    table.do("tile 1", "take")
    assert table["hunt.drawn", "corruption"] == (["1"], 1)


def test_the_staff_prevents_a_draw_and_the_fellowship_climbs():
    assert Table("wotr", *IN_MORDOR, "move", "prevent")["mordor", "hunt.size", "hunt.moves"] == (1, 16, 1)


@pytest.mark.parametrize("tile", ["Er", "-2"])
def test_a_cards_eye_or_blue_tile_does_nothing(tile):
    table = Table("wotr", "special -2", "corruption +3", *IN_MORDOR, "draw", f"tile {tile}")
    assert table["asks", "hidden", "corruption", "hunt.size", "mordor"] == (None, True, 3, 16, 0)


def test_cards_with_their_own_rule_for_the_tile():
    Table("wotr", "draw bane", "tile 2").refuses("lose gimli", Illegal, "Nothing reduces")
    Table("wotr", "draw foul", "tile 2").refuses("take", Illegal, "random Companion")
    assert "Separate 2 Companions" in Table("wotr", "draw breaking").do("tile 2")


def test_a_tile_forced_on_a_declaration_in_a_haven_does_not_reveal():
    assert Table("wotr", "declare rivendell", "draw", "tile 0r")["hidden"] is True


def test_an_empty_pool_takes_back_only_the_standard_tiles():
    table = Table("wotr", "special 3s", "remove Er", *IN_MORDOR, "set hunt.pool 1", "move", "tile 1")
    assert table["hunt.size", "hunt.drawn", "hunt.removed"] == (15, ["3s"], ["Er"])


def test_mordor_takes_back_eyes_and_adds_played_specials():
    table = Table("wotr", "set hunt.drawn 3,Er,Er", "remove Er drawn", "special 0", "special 0", *IN_MORDOR)
    assert table["hunt.size", "hunt.drawn", "region"] == (16 - 1 - 1 + 2, ["3"], None)
    table.refuses("special 0", Invalid)
    table.do("special Ds", "undraw 3")
    assert table["hunt.size"] == 18


@pytest.mark.parametrize(
    ("commands", "corruption", "step"), [(["tile -2"], 0, 1), (["tile Ds die=5", "take"], 6, 0), (["tile 0"], 1, 1)]
)
def test_special_tiles(commands, corruption, step):
    table = Table("wotr", "corruption +1", "special -2", "special Ds", "special 0", *IN_MORDOR, "move", *commands)
    assert table["corruption", "mordor"] == (corruption, step)


def test_in_mordor_only_an_eye_waits_for_the_box():
    table = Table("wotr", "set mordor 0", "move")
    table.refuses("tile Er", Invalid, "eyes N")
    table.do("eyes 7", "tile Er")
    assert table["damage"] == 7


def test_cancel_keeps_the_move():
    assert Table("wotr", "allocate 1", "move", "cancel")["asks", "progress", "hunt.moves"] == (None, 1, 1)


def test_only_procedures_wait_for_an_open_question():
    table = Table("wotr", "allocate 1", "move", "advance gondor", "corruption +1")
    for command in ("move", "turn", "battle 1/0/0 1/0/0 field", "draw", "take"):
        table.refuses(command, Invalid, "A question is open")


def test_a_card_is_no_use_without_its_companion():
    table = Table("wotr", "play horn")
    assert "Horn of Gondor is discarded" in table.do("kill boromir")
    table.do(*FOUND, "tile 3")
    table.refuses("reduce 1 card=horn", Illegal, "Companion")


def test_no_shadow_die_is_counted_twice():
    Table("wotr", "roll shadow cammyye").refuses("allocate 2", Illegal, "7 of them")
    Table("wotr", "move", "eyes 3", "hits 0").refuses("allocate 1", Illegal, "already")
    assert Table("wotr", "eyes 0", "move", "turn").refuses("roll shadow ccamme").first.command == "allocate 1"


def test_a_card_comes_before_the_casualty():
    table = Table("wotr", *FOUND, "tile 3", "lose merry")
    table.refuses("reduce 1", Illegal, "before the casualty")
    assert "reduce" not in [answer.intent for answer in table.game.question(table.state).answers]


def test_a_reveal_first_offers_the_furthest_region_that_costs_no_tile():
    table = Table("wotr", "set progress 2", *FOUND, "tile 0r")
    safe, further = table.game.question(table.state).answers[:2]
    assert safe.default and further.intent == "at moria" and "+1 tile" in further.label
    table.do(safe.intent)
    assert table["asks"] is None and table["to-mordor"] <= 8


def test_a_missing_entry_is_offered_only_if_it_would_help():
    far = Table("wotr", "allocate 1", "move", "hits 0")
    assert far.refuses("mordor", Illegal, "Morannon").first is None
    near = Table("wotr", "set region morannon", "allocate 1", "move", "hits 0")
    assert near.refuses("mordor", Illegal).first.command == "turn"
