"""The habits of the hand, held by walking every game's menus and dialogs at points of its example."""

import re
import shutil
from contextlib import suppress
from functools import cache

import pytest

from redbook.rules import Refusal, catalogue
from redbook.rules.core import offering
from redbook.rules.core.deeds import Menu, Opens
from redbook.rules.core.drafts import Draft
from redbook.saves import Session, shelf
from redbook.tui.terminal.dialogs.form import Form, field_keys
from redbook.tui.terminal.dialogs.menu import MenuPicker
from redbook.tui.terminal.dialogs.picker import Picker
from seating import reachable, sight_of
from support import Table, accepted_commands, drive

GAMES = pytest.mark.parametrize("game", catalogue.GAMES)


def moments(game, every=3):
    record = Session.read(shelf.EXAMPLES / f"{game}.toml").record
    for done in [*range(0, record.done, every), record.done]:
        yield record.game, sight_of(record.game, record.state_at(done))
    if game == "wotr":  # its example doesn't follow the board
        table = Table(game)
        for done, command in enumerate(accepted_commands("board-siege")):
            table.do(command)
            if done % (2 * every) == 0:
                yield table.game, sight_of(table.game, table.state)


@cache
def walked(game):
    return [(rules, sight, reachable(rules, sight)) for rules, sight in moments(game)]


def menus(game):
    return [(intent, led) for *_, found in walked(game) for intent, led in found.items() if isinstance(led, Menu)]


@cache
def drafts(game):
    settled = []
    for rules, sight, found in walked(game)[::2]:
        for intent in (each for each in found if isinstance(each, str)):
            with suppress(Refusal):
                draft, wanted = Draft.of(rules, sight, intent).settled()
                settled.append((draft, None if draft.form else wanted))
    return settled


def moved(keyed):
    """Those of `(list, choice, key)` that had two keys. Having none for a while is no slip of the hand."""
    keys = {}
    for where, choice, key in keyed:
        if key:
            keys.setdefault((where, choice), set()).add(key)
    return {choice: found for choice, found in keys.items() if len(found) > 1}


@GAMES
def test_a_menu_item_keeps_its_key(game):
    rows = [(intent, row) for intent, menu in menus(game) for row in MenuPicker(menu, print).choices]
    assert rows and moved((intent, row.label, row.key) for intent, row in rows) == {}


@GAMES
def test_an_arguments_choice_keeps_its_key(game):
    asked = [((draft.line, wanted.title), wanted) for draft, wanted in drafts(game) if wanted and wanted.kind.closed]
    assert asked and moved((line, c.word, c.key) for line, wanted in asked for c in wanted.choices) == {}


@GAMES
def test_the_cursor_starts_on_an_open_item_and_no_letter_is_both_typed_and_a_key(game):
    for intent, menu in menus(game):
        picker = MenuPicker(menu, print)
        assert not picker.rows[picker.cursor].why_not or all(row.why_not for row in picker.rows), intent
        assert [row.key for row in picker.choices] == [deed.key for deed in menu.deeds] or not any(
            deed.key for deed in menu.deeds
        ), f"{menu.title}: give every item a key, or none a letter"


@GAMES
def test_nothing_with_one_answer_is_asked(game):
    assert {menu.title for _, menu in menus(game) if len(menu.deeds) < 2} == set()
    for rules, sight in moments(game, every=1):
        question = offering.question_for(rules, sight)
        assert (
            not question or question.typed or len(question.answers) > 1 or isinstance(question.answers[0].intent, Opens)
        )


@GAMES
def test_every_field_of_a_form_has_words_and_a_key(game):
    for command in {draft.call.command.verb: draft.call.command for draft, _ in drafts(game) if draft.form}.values():
        keys = field_keys(command.parameters)
        assert all(keys) and len({*keys}) == len(keys), command.verb
        assert [p.word for p in command.parameters if not p.help] == [], command.verb
        assert [p.word for p in command.parameters if re.search(r"\w/\w|\[", p.kind.hint) and not p.kind.counted] == []


@pytest.fixture
def example(game, tmp_path):
    return type(tmp_path)(shutil.copy(shelf.EXAMPLES / f"{game}.toml", tmp_path))


@GAMES
def test_every_dialog_of_a_key(example):
    """It says what it is about, keeps clear of its subject, shows no id, and explains a key that it has no use for."""

    async def play(player):
        screen = player.app.screen
        reminders, subjects = screen.game.reminders(screen.state), 0
        await player.press("f9")
        assert "does nothing here" in player.text
        for deed in offering.open_deeds(screen.game, screen.sight):
            done = screen.session.record.done
            screen.begin(deed.intent)
            screen.redraw()
            await player.settle()
            if dialog := next(iter(screen.dialogs[-1:]), None):
                foot = "\n".join(player.lines[screen.ask.region.y :])
                assert not any(text[:30] in foot for text in reminders), deed.id
                for region in screen.subjects(dialog):
                    subjects += 1
                    assert not screen.box.region.contains_region(region), deed.id
                if isinstance(dialog, Form | Picker):
                    await player.press("f10")
                    assert "does nothing here" in player.text, deed.id
            screen.dialogs.clear()
            if screen.session.record.done != done:
                screen.jump(done)
        assert subjects, "no pane says which commands it is about"

    drive(example, play)
