from redbook.rules.wotr.content.characters import COMPANIONS, GUIDES, HOBBITS, LATECOMERS


def test_each_character_says_what_he_is():
    assert [*COMPANIONS] == ["gandalf", "strider", "boromir", "legolas", "gimli", "merry", "pippin"]
    assert [*LATECOMERS] == ["aragorn", "gandalf-white", "saruman", "witch-king", "mouth"]
    assert [*GUIDES] == [*COMPANIONS, "gollum"] and HOBBITS == ("merry", "pippin")
