import json

from hypothesis import given
from hypothesis import strategies as st

from redbook.saves import Session, changes
from support import saved

KEYS = st.sampled_from("abcd")
VALUES = st.recursive(
    st.none() | st.integers(2, 4) | KEYS,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(KEYS, inner),
    max_leaves=12,
)
STATES = st.dictionaries(KEYS, VALUES)


def copy(data):
    return json.loads(json.dumps(data))


@given(STATES, STATES)
def test_a_change_leads_either_way(old, new):
    change = changes.difference(old, new)
    assert changes.apply(copy(old), copy(change)) == new
    assert changes.apply(copy(new), copy(change), backwards=True) == old


def test_one_key_of_a_table_costs_one_key_and_keeps_its_place():
    old, new = {"t": {"a": 1, "b": 2, "c": 3}}, {"t": {"a": 1, "c": 3, "d": 4}}
    change = changes.difference(old, new)
    assert change == [[["t"], {"b": 2}, {}, 1], [["t"], {}, {"d": 4}, 2]]
    assert [*changes.apply(copy(new), change, backwards=True)["t"]] == ["a", "b", "c"]


def test_a_list_that_changes_at_both_ends_keeps_its_middle_out():
    old = [{"n": n, "text": "long"} for n in range(50)]
    new = [{"n": -1, "text": "long"}, *old[1:], {"n": 50}]
    assert changes.difference(old, new) == [[[], [], [{"n": 50}], 50], [[0, "n"], 0, -1]]


def test_an_entry_of_a_hunt_holds_only_what_changed(path):
    entry = Session.read(saved(path, "wotr", "allocate 1", "move", "dice 6", "tile 3", "reduce 1")).record.entries[-1]
    assert [edit[0][-1] for edit in json.loads(entry.change)] == ["damage", "used"]
