"""Every scenario, reopening the save before each command, then undone to the start and redone to the end."""

import pytest

from redbook.rules import Refusal
from redbook.saves import Session
from support import SCENARIOS, check_claims, saved, scenario


@pytest.mark.parametrize("name", sorted(file.stem for file in SCENARIOS.glob("*.txt")))
def test_scenario(name, path):
    game, steps = scenario(name)
    tables = [Session.read(saved(path, game)).table]
    for step in steps:
        step = step.replace("HERE/", f"{SCENARIOS}/")
        verb, _, rest = step.partition(" ")
        with Session.open(path) as session:
            assert session.table == tables[-1]
            if verb == "expect":
                check_claims(session.table, rest)
            elif verb == "refuse":
                with pytest.raises(Refusal):
                    session.do(rest)
            else:
                session.do(step.removeprefix("warn "))
                assert session.warnings or verb != "warn"
                tables.append(session.table)
    for verb, expected in (("undo", tables[-2::-1]), ("redo", tables[1:])):
        with Session.open(path) as session:
            assert [session.do(verb) and session.table for _ in expected] == expected
