"""The players' chart."""

from support import Table


def test_without_a_chart_the_points_are_asked_once():
    table = Table("hott", "reinforce mordor 3")
    assert table["reinforce.roll", "reinforce.points"] == (4, None)
    table.do("points 5", "reinforce mordor 5 east")
    assert table["reinforce.roll", "reinforce.points"] == (4, 5)
    table.do("reinforce mordor 4")
    assert table["reinforce.points"] is None


def test_a_roll_off_the_chart_takes_the_nearest_row():
    table = Table("hott", "chart rohan 2,3,4 first=2")
    assert [table.do(f"reinforce rohan {die}") and table["reinforce.points"] for die in range(1, 7)] == [
        2,
        2,
        2,
        3,
        4,
        4,
    ]
