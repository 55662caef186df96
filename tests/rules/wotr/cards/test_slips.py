"""Slips and side roads while a card is open."""

from arda import mapped, rolled, standing, wotr

from card_cases import DICE, ON_THE_ROAD, SARUMAN, WAR, WHITE, run
from redbook.rules import Illegal, Invalid
from redbook.rules.wotr.table import card_menus
from screenless import labels


def played(script):
    return run(script, wotr("board on"))


def test_a_card_takes_only_what_it_asks_for():
    table = played(f"{WHITE}; event the-ents-awake-huorns")
    table.refuses("hits 4", Invalid, "4 hits")
    assert "still has this to do" in table.do("done")
    table = played(f"{DICE}; event eomer by=cheapest")
    table.refuses("muster edoras 1/0/1 folde", Invalid, "what is recruited")
    table.refuses("muster edoras 1/0/1 by=will", Invalid, "has paid for this")


def test_a_part_that_may_be_declined_is_declined_and_no_other():
    table = played(f"{ON_THE_ROAD}; event nazgul-search")
    assert "Nothing more is chosen" in table.do("done")
    played("event eomer").refuses("skip", Illegal, "compulsory")
    played("event athelas").refuses("lot gimli", Invalid)


def test_the_ents_offer_another_character_card():
    table = played(f"{WHITE}; event the-ents-awake-huorns; dice 111")
    assert table.offers[0].startswith("p: menu")
    offered = {deed.id for deed in table.opened("p").deeds}
    assert "athelas" in offered and not offered & {"eomer-son-of-eomund", "cruel-weather"}


def test_the_nazgul_strike_at_a_character_card_and_no_other():
    cards = "play axe-and-bow; play a-power-too-great"
    table = played(f"{ON_THE_ROAD}; {cards}; event nazgul-strike; fly dol-guldur hollin; skip")
    assert [each for each in table.offers if "discard" in each] == ["1: discard axe-and-bow"]


def test_the_corsairs_attack_only_where_an_army_stands():
    table = played(f"{WAR}; event corsairs")
    attacks = [line for line in table.offers if "attack umbar" in line]
    assert attacks and not any("anfalas" in line or "lamedon" in line for line in attacks)


def test_threats_and_promises_outlast_an_attack_that_advances_no_free_nation():
    for attacked, left in (("gondor", []), ("isengard", ["threats-and-promises"])):
        assert wotr("play threats", f"attacked {attacked}")["cards"] == left
    assert wotr("play threats", "capture dale")["cards"] == ["threats-and-promises"]


def test_a_card_that_reduces_no_damage_is_named_when_it_is_used_so():
    table = wotr("play axe-and-bow", "play horn-of-gondor", "play wizards-staff", "eyes 1", "move", "hits 1", "tile 3")
    table.do("!reduce 1 card=wizards-staff")
    assert "Wizard's Staff doesn't reduce" in table.said


def test_the_list_of_cards_spells_out_a_condition_only_where_it_cannot_judge_it():
    def note(table):
        return next(d.note for d in card_menus.playable(table.sight).deeds if d.id == "challenge-of-the-king")

    strider = standing("strider@edoras")
    assert len(note(wotr(*strider))) > len(note(mapped(*strider))) and note(mapped(*strider)) in note(wotr(*strider))


def test_the_app_rolls_shelobs_die_if_none_is_given():
    table = wotr("set hunt.specials Ds", "set mordor 0", "eyes 1", "move", "tile Ds")
    face = int(table.said.split("Shelob's die: ")[1][0])
    assert 1 <= face <= 6 and table.after("take")["corruption"] == face


def test_a_side_with_no_dice_left_is_passed_over():
    table = wotr("allocate 1", "!roll free c", "roll shadow camehh", "use character")
    assert [table.after(f"use {face}")["action"] for face in ("army", "muster")] == ["shadow", "shadow"]


def test_a_roll_is_asked_for_with_its_number_of_dice():
    table = played(f"{SARUMAN}; turn; allocate 2")
    kind = table.game.commands["roll"].parameters[1].kind
    assert [kind.title(table.state, {"side": side}) for side in ("free", "shadow")] == [
        "The Free Peoples roll: 4 dice",
        "The Shadow roll: 6 dice",
    ]


def test_a_die_moves_companions_or_minions():
    table = mapped(*standing("gimli@erebor", "mouth@nurn"), *rolled())
    assert "Move Companions" in labels(table.opened("w", "c"))
    assert "Move Minions" in labels(table.after("pass").opened("w", "c"))


def test_a_conquest_that_is_corrected_away_lets_the_turn_go_on():
    table = wotr("capture moria", "capture orthanc", "turn")
    assert table["winner"] == "free"
    assert table.after("set captured moria")["winner", "phase"] == (None, "actions")
