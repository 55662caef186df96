from support import Table

TAKEN = ["place minas-tirith gondor:0/0/0+sauron:2/0/0+southrons:1/1/0", "capture minas-tirith"]


def test_the_besiegers_of_a_captured_stronghold_keep_their_nations():
    table = Table("wotr", "board on", *TAKEN, "place minas-tirith rohan:3/1/1+north:1/0/0", "board off", "board on")
    assert table["army.minas-tirith"] == ["north:1/0/0", "rohan:3/1/1", "sauron:2/0/0", "southrons:1/1/0"]


def test_a_settlement_retaken_with_the_board_off_has_lost_its_invaders():
    table = Table("wotr", "board on", *TAKEN, "board off", "retake minas-tirith", "board on")
    assert table["army.minas-tirith", "pool.sauron"] == ([], "8/4/4")


def test_retaking_a_settlement_does_not_bring_back_its_first_garrison():
    assert Table("wotr", "capture dale", "retake dale", "board on")["army.dale"] == []
