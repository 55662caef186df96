"""A state from plain data: lenient where the meaning is clear, exact where it is not."""

from typing import Annotated, Literal

import pytest
from msgspec import Meta, Struct

from redbook.rules import Invalid
from redbook.rules.core.figures import Figures, spell_value
from redbook.rules.core.names import Names
from redbook.rules.core.play import Play
from redbook.rules.core.schema import build, one_of, within

Meal = Annotated[str, one_of(Names("meal", {"tea": "High tea", "supper": "Supper"}))]


class Pony(Struct, frozen=True, tag_field="kind_of", tag="pony"):
    load: Annotated[int, within(0, 3)]


class Boat(Struct, frozen=True, tag_field="kind_of", tag="boat"):
    pass


class Party(Struct, frozen=True):
    pipe_weed: int = 0
    hidden: bool = False
    motto: Annotated[str, Meta(max_length=3)] = ""
    name: str = ""
    mood: Literal["merry", "grim"] = "merry"
    next_meal: Meal | None = None
    eaten: Annotated[tuple[Meal, ...], Meta(max_length=2)] = ()
    packs: dict[str, tuple[Annotated[int, within(1, 6)], ...]] = {}
    rides: tuple[Pony | Boat, ...] = ()


def test_what_is_clear_is_taken():
    data = {
        "Pipe-Weed": " +3.0",
        "hidden": "Yes",
        "motto": " a ",
        "mood": "GRIM ",
        "next_meal": "high tea",
        "packs": {"Sam": [1.0, 6]},
    }
    data |= {"rides": [{"Kind of": "PONY", "load": 3}, {"kind_of": "boat"}]}
    assert build(Party, data) == Party(3, True, "a", "", "grim", "tea", (), {"Sam": (1, 6)}, (Pony(3), Boat()))
    assert build(Party, {"next_meal": None, "pipe_weed": -(10**9), "hidden": 0, "eaten": ["tea"] * 2}) == Party(
        -(10**9), eaten=("tea",) * 2
    )
    assert len(build(Party, {"packs": {str(n): [] for n in range(1000)}}).packs) == 1000


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ([], '"[]" is not a table of keys.'),
        ({"pipe_weed": True}, 'pipe_weed: "True" is not a whole number from -1000000000 to 1000000000.'),
        ({"pipe_weed": 1.5}, 'pipe_weed: "1.5" is not a whole number'),
        ({"hidden": 2}, 'hidden: "2" is not true or false.'),
        ({"motto": 1}, 'motto: "1" is not text in quotes.'),
        ({"motto": "abcd"}, "motto: it can have 3 characters at most"),
        ({"name": "x" * 201}, "name: it can have 200 characters at most"),
        ({"mood": "mery"}, 'mood: "mery" is no value. Did you mean merry?'),
        ({"next_meal": ["tea"]}, "next_meal: \"['tea']\" is no meal."),
        ({"eaten": "tea"}, 'eaten: "tea" is not a list'),
        ({"eaten": ["tea"] * 3}, "eaten: there can be 2 at most"),
        ({"packs": {"Sam": [1, 7]}}, 'packs.Sam[2]: "7" is not a whole number from 1 to 6.'),
        ({"packs": {"Sam": [1] * 1001}}, "packs.Sam: there can be 1,000 at most"),
        ({"packs": dict.fromkeys(map(str, range(1001)))}, "packs: there can be 1,000 keys at most"),
        ({"moood": 1}, '"moood" is no key here. Did you mean mood'),
        ({"mood": "grim", "Mood": "grim"}, "mood: it is given twice"),
        ({"rides": [{"kind_of": "pony"}]}, "rides[1].load: it is missing."),
        ({"rides": [3]}, 'rides[1].kind_of: "" is no value. It can be pony or boat.'),
    ],
)
def test_what_is_not_is_named_with_its_path(data, message):
    with pytest.raises(Invalid) as refusal:
        build(Party, data)
    assert str(refusal.value).startswith(message)


PARTY = Party(packs={"Sam": (1, 2, 3), "Frodo": ()}, rides=(Boat(), Pony(1)))


@pytest.mark.parametrize(
    ("path", "word", "changed", "refused"),
    [
        ("pipe_weed", "-5", {"pipe_weed": -5}, "x"),
        ("hidden", "y", {"hidden": True}, "x"),
        ("motto", "abc", {"motto": "abc"}, "abcd"),
        ("name", "x" * 200, {"name": "x" * 200}, "x" * 201),
        ("mood", "gr", {"mood": "grim"}, "none"),
        ("next_meal", "su", {"next_meal": "supper"}, "lunch"),
        ("eaten", "supper,tea", {"eaten": ("tea", "supper")}, "lunch"),
        ("packs.Sam.1", "6", {"packs": {"Sam": (1, 6, 3), "Frodo": ()}}, "7"),
        ("rides.1.load", "3", {"rides": (Boat(), Pony(3))}, "4"),
    ],
)
def test_a_figure_takes_its_kind_from_its_type_and_changes_only_its_own_place(path, word, changed, refused):
    found = Figures(PARTY)
    found.heading("Camp", "hobbits")
    found.stored(path, "Label")
    (figure,), play = found, Play(PARTY)
    assert (figure.key, figure.group, figure.label, figure.seat) == (path.replace("_", "-"), "Camp", "Label", "hobbits")
    figure.put(play, figure.kind.read(word, PARTY, {}))
    assert play.state == Party(**{"packs": PARTY.packs, "rides": PARTY.rides} | changed)
    with pytest.raises(Invalid):
        figure.kind.read(refused, PARTY, {})


def test_a_value_is_spelled_as_set_would_take_it():
    assert [*map(spell_value, (True, False, None, (), ["a", 1], 0))] == ["yes", "no", "none", "none", "a,1", "0"]
