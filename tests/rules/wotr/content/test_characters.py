from redbook.rules.wotr.content.characters import CAST, COMPANIONS, GUIDES, HOBBITS, LATECOMERS, Character, of_kinds


def test_each_character_says_what_he_is():
    assert [*COMPANIONS] == ["gandalf", "strider", "boromir", "legolas", "gimli", "merry", "pippin"]
    assert [*LATECOMERS] == ["aragorn", "gandalf-white", "saruman", "witch-king", "mouth"]
    assert [*GUIDES] == [*COMPANIONS, "gollum"] and HOBBITS == ("merry", "pippin")


def test_one_more_character_changes_nobody_else():
    cast = CAST | {"newcomer": Character("Newcomer", "minion", "shadow", 3, 1)}
    assert [*of_kinds(cast, "", "successor", "minion")] == [*LATECOMERS, "newcomer"]
    assert [*of_kinds(cast, "", "companion", "guide")] == [*GUIDES]
