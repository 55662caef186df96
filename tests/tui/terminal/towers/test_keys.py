from pathlib import Path

import pytest

from redbook.rules.towers.table.library import Library
from redbook.saves import memory
from support import drive, mash_keys, saved, snapshot_of

EXAMPLE = (Path(__file__).parents[3] / "examples" / "towers.txt").read_text("utf-8").splitlines()[1:]
SCORES = ("score.Ann", "score.Bob")
CROWD = [
    'players Ann "Bob[/]" 王小明 "Ann:2" "Evangeline the Very Long Indeed" inn',
    "modules inns,cathedrals,pigs,herds,sieges,goods,barns,shrines,black-tower,honey,part-1,wells",
    *(f"map Ann {piece}" for piece in ("city 1 strength", "road 1 bonus=5", "farm 1 no-pigs", "cloister 1 note=[b]")),
    "goods Ann wine=2 grain=3 cloth=1 honey=1",
    "points inn -1234",
    'quest "The Old Forest Beyond the High Hay" left',
]


def test_a_whole_game_by_keys_alone(path):
    async def play(player):
        await player.press("enter 'Ann enter 'Bob right enter enter  f j")
        assert "Leave out the Black Gate and Fangorn" in player.text and "is the spring" in player.text
        await player.press("enter  a left")
        assert player["colour.Bob", "arrow"] == ("green", "left") and "left of Henneth Annûn" in player.text
        await player.press("c 4 p space 1 enter  r 3 space 1 2 enter")
        assert player[SCORES] == (13, 3)
        await player.press("g g  g r 2 p 5 enter 2 enter  r 3 space 1 2 enter  g c 1 s '-1 enter")
        assert player[SCORES] == (16, 11)
        await player.press("c 3 space 1 2 enter  c 2 space 1 2 2 enter  m 2 enter  d w w 2 enter")
        assert player[SCORES] == (22, 24)
        await player.press("e  r 2 space 2 enter  4 i space 1 enter  t  c 3 p space 1 enter  enter enter")
        assert player["stage", "score.Ann", "score.Bob"] == ("cloisters", 26, 31) and not player.cut_off()
        await player.press("m 4 space 1 enter  t  f 2 space 1 p 2 enter  t")
        assert player[SCORES] == (39, 37) and "Most wine: Bob" in player.text
        await player.press("enter enter")
        assert player["stage"] == "goods"
        await player.press("t")
        assert player["winners", "score.Bob"] == (["Bob"], 47) and not player.cut_off()
        assert all(text in player.text for text in ("Final standings", "Scores over the game", "Bob wins with 47"))

    drive(saved(path, "towers"), play)


def test_it_takes_few_keys_and_shows_the_sum_first(path):
    async def play(player):
        assert await player.press("1 7 enter") == 1 + 2
        assert await player.press("+ 2 5 enter") == await player.press("- 2 2 enter") == 1 + 3
        assert await player.press("r 3 space 2") == 4
        assert "Bob +8 (map +5) → 11" in player.text and player[SCORES] == (7, 3)
        await player.press("enter  1 '6_forest enter")
        assert player[SCORES] == (13, 11) and "Ann +6 (forest)" in player.text

    drive(saved(path, "towers", "players Ann Bob", "map Bob road 0 bonus=5"), play)


def test_slips_are_mended_in_the_dialog_and_on_the_pad(path):
    async def play(player):
        await player.press("c 3 9 backspace p p P space 1 1 backspace 2 5")
        assert "The players are 1 to 2" in player.text
        await player.press("enter  r 2 enter 1 enter  z up enter z")
        assert player[SCORES] == (2, 0)
        await player.press("z home enter escape  e t t  m 9 space 1 enter")
        assert "not a whole number from 0 to 8" in player.text and player[SCORES] == (10, 8)

    drive(saved(path, "towers", "players Ann Bob"), play)


def test_modules_that_are_off_are_hidden(path):
    async def play(player):
        await player.press("c 2 c s space 1")
        assert not any(word in player.text for word in ("cathedral", "besieged", "tower gift", "goods"))
        await player.press("enter  w d b s v")
        assert player["score.Ann"] == 4 and not player.app.screen.dialogs

    drive(saved(path, "towers", "players Ann Bob", "modules none"), play)


def test_a_piece_and_the_table_are_remembered_for_the_next_game(path):
    async def first(player):
        await player.press("g r 1 p 5 enter 2 enter  P 1 g enter")

    async def second(player):
        await player.press("enter 1 enter  g r 2")
        assert "Number 2: +5 on each road" in player.text and "barns" in player["modules"]
        await player.press("1  r 2 space 2 enter  g r 2")
        assert player["score.Bob", "gift.2"] == (7, ["road"]) and "no draw" in player.text
        await player.press("g F 1  g r 1")
        assert "seen before" not in player.text and "Ann's road piece" in player.text

    drive(saved(path, "towers", "players Ann Bob"), first)
    drive(saved(path.with_name("next.toml"), "towers"), second)


@pytest.mark.parametrize(
    ("mending", "numbers"),
    [
        ("g z 1 backspace backspace 2 enter", [2]),
        ("u  g r 1 b 2 enter", [2]),
        ("g z 4", []),
        ("g z 4 u  1 1 enter", [22]),
    ],
)
def test_a_piece_that_is_mended_is_remembered_as_mended(mending, numbers, path):
    async def play(player):
        await player.press(f"g r 1 b '22 enter  {mending}")

    drive(saved(path, "towers", "players Ann Bob"), play)
    assert [piece.number for piece in memory.recall(Library, "two-towers").pieces.get("road", ())] == numbers


def test_a_piece_of_an_earlier_game_outlives_being_picked_by_mistake(path):
    async def first(player):
        await player.press("g r 1 b 3 enter  g r 2")
        assert "Ann holds one" in player.text

    async def second(player):
        await player.press("g r 1 1  g z 4  g r 2")
        assert "Number 3: no effect" in player.text and "seen before" in player.text

    drive(saved(path, "towers", "players Ann Bob"), first)
    drive(saved(path.with_name("next.toml"), "towers", "players Ann Bob"), second)


def test_a_small_screen_shows_which_quest_tiles_are_out(path):
    async def play(player):
        await player.press("a")
        assert "Laid: Edoras ←, Isengard ↑. Set aside: Ithilien." in player.text

    drive(saved(path, "towers", "players Ann Bob", "quest edoras left", "aside ithilien", "quest isengard up"), play)


def test_a_damaged_memory_is_reported_and_left_alone(path):
    file = memory.path_of("two-towers")
    file.parent.mkdir(parents=True)
    file.write_text("pieces = [")

    async def play(player):
        await player.press("g c 1 b 3 enter")
        assert player["map.Ann"] == ["city"] and "isn't kept for later ones" in player.text

    drive(saved(path, "towers", "players Ann Bob"), play)
    assert file.read_text("utf-8") == "pieces = ["


def test_the_other_modules_by_keys(path):
    async def play(player):
        await player.press("s 1 enter  v 1 2 2  b 1 2 space 1 enter  b 2 2 space 2 enter  b 3 1 space 1 2 enter")
        assert player[SCORES] == (9 + 6 + 4, 9 + 2 + 4)
        await player.press("w 1  w c 2 2  w r 1 2  w g 1 2")
        assert player["towers.Ann", "black-towers.Ann", "towers.Bob", "score.Bob"] == (9, 2, 9, 18)
        await player.press("a 1 s  a 9 'Moria enter up")
        assert player["quests.aside", "quests"] == (["dead-marshes"], ["Moria"])

    drive(saved(path, "towers", "players Ann Bob", "modules barns,shrines,black-tower,part-1"), play)


def test_clicks(path):
    async def play(player):
        await player.click("○road")
        await player.click("Bob")
        await player.click("Blank")
        await player.press("1 enter  f 2")
        await player.click("Ann")
        await player.click("□ pig")
        await player.click("take it")
        assert player["map.Bob", "score.Ann"] == (["road"], 8)

    drive(saved(path, "towers", "players Ann Bob", "gift"), play)


def test_a_fourth_piece_of_a_type_is_taken_with_a_warning(path):
    async def play(player):
        await player.press("g r 4 b 1 enter")
        assert player["map.D"] == ["road"] and "Warning  All 3 road sides" in player.text

    drive(saved(path, "towers", "players A B C D", *(f"map {name} road 1" for name in "ABC")), play)


@pytest.mark.parametrize("commands", [(), EXAMPLE], ids=["empty", "example"])
@pytest.mark.parametrize("watch", [False, True])
def test_the_panes_name_keys_only_to_players(commands, watch, path):
    async def play(player):
        return any(hint in player.text for hint in ("Name the players", "digit adds", "strikes an entry"))

    assert drive(saved(path, "towers", *commands), play, (200, 50), watch=watch) != watch


@pytest.mark.parametrize("size", [(80, 24), (80, 32), (110, 24), (110, 32), (200, 50)])
def test_six_players_and_every_module_fit(size, path):
    async def play(player):
        for keys in ("r 3 space 1 1 4 6 6 enter  2 1 enter u", "tab", "tab e t t t", "t t t t"):
            await player.press(keys)
            assert not player.cut_off() and player.app.screen.keybar.size.height <= 2
        assert player["score.Ann", "score.Ann:2", "score.inn"] == (4 + 8 + 40, 0, -1231)

    drive(saved(path, "towers", *CROWD), play, size)


@pytest.mark.parametrize("seed", range(2))
def test_random_keys(seed, path):
    mash_keys(saved(path, "towers", *CROWD * seed), seed, bursts=25)


@pytest.mark.parametrize(
    ("keys", "size"),
    [("", (80, 24)), ("c 4 p space 1 4", (80, 24)), ("e t t t t t t", (80, 24)), ("", (120, 40))],
    ids=["small", "city", "end", "large"],
)
def test_looks(keys, size, path, snap_compare):
    assert snapshot_of(snap_compare, saved(path, "towers", *EXAMPLE), keys, size)


def test_an_entry_is_edited_in_place_as_things_stood_then(path):
    async def play(player):
        assert await player.press("z home e 5 enter") == 5
        assert player[SCORES] == (5 + 7, 8 + 6) and player["entries"] == 3
        await player.press("z e 9 enter  z up e P P P enter")
        assert player[SCORES] == (5 + 9, 8) and player["entries"] == 3

    entries = ("road 3 Ann", "map Ann road 0 bonus=5", "city 4 Bob pennants=3", "points Ann 7")
    drive(saved(path, "towers", "players Ann Bob", *entries), play)


def test_the_final_count_stays_in_its_step(path):
    async def play(player):
        await player.press("e r 2 space 1 enter")
        assert await player.press("3 space 2 enter") == 4
        await player.press("enter")
        assert player["stage", "score.Ann", "score.Bob"] == ("roads", 2, 3)

    drive(saved(path, "towers", "players Ann Bob"), play)


@pytest.mark.parametrize("keys", ["2 space 1", "1 2 space 1 2"])
def test_a_feature_typed_without_its_key_is_not_taken_for_plain_points(keys, path):
    async def play(player):
        await player.press(f"e r 2 space 1 enter t  {keys} enter")
        assert player[SCORES] == (2, 0) and "press its key first" in player.text
        await player.press("escape 2 enter")
        assert "Type the points first" in player.text
        await player.press("6 space 'wells enter")
        assert player[SCORES] == (2, 6)

    drive(saved(path, "towers", "players Ann Bob"), play)


def test_six_players_have_a_line_each_under_headings(path):
    async def play(player):
        assert all(
            text in player.text for text in ("Score", "Map pieces", "Cloister", "Holds", "Evangeline the", "-1234")
        )

    drive(saved(path, "towers", *CROWD), play)


def test_a_piece_asks_for_its_points_first_and_shows_the_result(path):
    async def play(player):
        await player.press("g r 1 p 5 enter 2")
        assert "+5 on each road" in player.text and player["map.Ann"] == []

    drive(saved(path, "towers", "players Ann Bob"), play)
