"""What a seat does by taps, and the advice that it is given on the way."""

import re

from redbook.tui.phone import pages

FOUND = ("allocate 2", "eyes 1", "move", "dice 625", "tile 3")  # the Free Peoples have 3 damage to meet
BELI = 'hero Beli strength=6 heart=4 wits=3 endurance=26 hope=10 weapon=axe skill=2 skills="awe 2"'


def test_a_card_is_noted_played_from_the_hand_and_carried_out(sit):
    free, shadow = sit("wotr", ["board on", "activate gondor"], "free", "shadow")
    free.tap("Note cards", "The Red Arrow")
    assert "The Red Arrow" in free.part("hand").text and "Red Arrow" not in shadow.page.text
    free.tap("The Red Arrow", "Play it")
    assert "Your turn" in free.part("ask").text and "Waiting for Free Peoples" in shadow.part("ask").text
    assert not shadow.part("ask").having("data-line", "data-mark")
    elite = next(each for each in free.part("ask").having("data-line") if "rohan:0/1/1" in each["data-line"])
    free.tap(elite["text"])
    assert free.session.table["army.edoras"] == ["rohan:1/2/1"] and "Red Arrow" not in free.part("hand").text
    shadow.tap("What is left")
    assert "played" in shadow.sheet.button("The Red Arrow")["text"]
    assert "played" not in shadow.sheet.button("Athelas")["text"]


def test_answers_carry_their_odds_and_the_star_is_lit_for_the_side_that_chooses(sit):
    free, shadow, watch = sit("wotr", FOUND, "free", "shadow", "watch")
    bars = [each for each in free.advice.having("data-line") if "track" in each["class"]]
    answers = {each["data-line"]: each for each in free.advice.having("data-line") if "choice" in each["class"]}
    assert {"take", "lose gandalf"} <= {bar["data-line"] for bar in bars}
    for bar in bars:
        answer = answers[bar["data-line"]]
        assert re.search(r"[\d.]+%", bar["text"])[0] in answer["text"]
        assert ("★" in bar["text"]) == ("lit" in answer["class"])
    assert not any("★" in phone.advice.text or "Meet the damage" in phone.advice.text for phone in (shadow, watch))


def test_a_picker_gets_the_ring_s_chance_without_moving_a_button(sit):
    (shadow,) = sit("wotr", [], "shadow")
    shadow.tap("Allocate")
    before = [(each["value"], each.get("class")) for each in shadow.sheet.having("value")]
    assert shadow.reply["pending"] and "%" not in shadow.sheet.text
    shadow.follow(shadow.reply["again"] | {"slow": True})
    assert [(each["value"], each.get("class")) for each in shadow.sheet.having("value")] == before
    chance = re.search(r"[\d.]+%", shadow.sheet.button("2")["text"])[0]
    assert shadow.sheet.text.count("★") == 1
    shadow.tap("2")
    shadow.follow(shadow.tap_of(shadow.advice.button("Ring destroyed")) | {"slow": True})
    assert round(float(chance[:-1])) == int(re.search(r"Ring destroyed[^%]*?(\d+)%", shadow.sheet.text)[1])


def test_the_ways_to_a_conquest_are_the_seat_s_own(sit):
    (free,) = sit("wotr", ["board on"], "free")
    free.follow(free.tap("War")["again"] | {"slow": True})
    assert "0 of 4 points" in free.sheet.text and "How to take" in free.sheet.text
    assert "0 of 10 points" not in free.sheet.text


def test_an_entry_is_changed_or_struck_out_from_the_log(sit):
    free, watch = sit("wotr", ["corruption +2", "corruption +3", "corruption +4"], "free", "watch")
    free.tap("The whole log", "1.", "Strike it out")
    free.tap("The whole log", "2.", "Type another")
    free.submit(command="corruption +1")
    assert free.session.table["corruption"] == 5
    watch.tap("The whole log")
    assert not watch.sheet.having("data-mark", "data-line")


def test_a_hero_rolls_from_the_sheet_and_the_loremaster_may_stand_in(sit):
    beli, master = sit("tor", [BELI], "Beli", "loremaster")
    assert re.findall(r"TN (\d+)", beli.part("skills").text) == ["14", "16", "17"]  # 20 less each attribute
    beli.tap("Awe")
    assert "Your turn" in beli.part("ask").text and "For Beli" in master.part("ask").text
    beli.follow(beli.tap_of(beli.part("ask").button("Hope")))
    assert beli.reply == {"send": "boost hope"} and "skills" not in pages.parts(master.scene)
