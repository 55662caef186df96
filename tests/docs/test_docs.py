"""The docs' examples run, their links lead somewhere, and what is generated is current."""

import doctest
import re
import shlex
from pathlib import Path

import pytest
from click.testing import CliRunner

from redbook.tui.shell.cli import redbook
from regenerate import DOCS, battles_page, command_reference, event_cards_page

README = DOCS.parent / "README.md"
PAGES = [README, *sorted(DOCS.glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page.read_text("utf-8"), re.S)


@pytest.mark.parametrize(
    "page", [README, DOCS / "interface.md", DOCS / "odds.md", DOCS / "battles.md"], ids=lambda page: page.name
)
def test_shell_examples(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    calls = [call for block in blocks(page, "console") for call in block.split("$ redbook ")[1:]]
    assert calls
    for call in calls:
        arguments, _, printed = call.partition("\n")
        found = CliRunner().invoke(redbook, shlex.split(arguments), catch_exceptions=False).output
        assert doctest.OutputChecker().check_output(printed, found, doctest.ELLIPSIS), found


def test_the_python_example(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (source,) = blocks(DOCS / "interface.md", "pycon")
    results = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(source, {}, "interface", None, 0))
    assert results.attempted and not results.failed


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_command_reference_is_current():
    assert (DOCS / "commands.md").read_text("utf-8") == command_reference(), "run tests/regenerate.py"


def test_the_combat_cards_are_current():
    assert (DOCS / "battles.md").read_text("utf-8") == battles_page(), "run tests/regenerate.py"


def test_the_event_cards_are_current():
    assert (DOCS / "event-cards.md").read_text("utf-8") == event_cards_page(), "run tests/regenerate.py"


def test_ci_runs_the_readmes_test_command():
    (command,) = [line for block in blocks(README, "sh") for line in block.splitlines() if "pytest" in line]
    assert command in Path(README.parent, ".ci", "run").read_text("utf-8")
