"""What a session adds to the rules: the figures that are remembered, and amendments."""

import tomllib

from redbook.saves import Session, memory
from support import saved


def remembered():
    kept = tomllib.loads(memory.path_of("bofa").read_text("utf-8"))
    return {name: figure for name, figure in kept.items() if figure != {}}


def test_a_new_game_takes_the_remembered_figures_without_an_entry(tmp_path):
    saved(tmp_path / "first.toml", "bofa", "learn ring=3 gate=points", "battle 3 3 at=front-gate fortification=4")
    assert remembered() == {"ring": 3, "gate": "points", "front_gate": 4}
    session = Session.read(saved(tmp_path / "second.toml", "bofa"))
    assert [session.table[key] for key in ("tokens.ring", "printed.gate", "fortification.front-gate")] == [
        3,
        "points",
        4,
    ]
    assert not session.record.entries


def test_a_game_under_way_takes_nothing_and_brings_back_nothing_old(tmp_path):
    old = saved(tmp_path / "old.toml", "bofa", "learn ring=1")
    saved(tmp_path / "new.toml", "bofa", "learn ring=2 rout=1")
    with Session.open(old) as session:
        session.do("learn beorn=9")
        assert (session.table["printed.ring"], session.table["printed.rout"]) == (1, None)
        session.do("undo")
    assert remembered() == {"ring": 2, "rout": 1, "beorn": 9}


def test_an_amended_game_is_the_game_entered_rightly(tmp_path, monkeypatch):
    right, wrong = (f"battle 5/0/0/0 5/0/0/0 at=camp {ground}" for ground in ("ford", ""))
    later = ("card attacker orcs", "auto", "auto", "modify attacker hits=+2", "take", "fight", "auto")
    tables = []
    for name, commands in (("right", [right, *later]), ("amended", [wrong, *later, f"amend 2 {right}"])):
        monkeypatch.setenv("REDBOOK_CONFIG", str(tmp_path / name))
        with Session.open(saved(tmp_path / f"{name}.toml", "bofa", "learn ring=2", *commands)) as session:
            session.do("auto")
            tables.append((session.table, session.state))
    assert tables[0] == tables[1]
