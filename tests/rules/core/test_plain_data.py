"""What holds of everything that a front end is given, at each new kind of moment in the examples and scenarios."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cache
from importlib import import_module
from pkgutil import walk_packages
from typing import get_type_hints

import pytest
from msgspec import NODEFAULT, Struct
from msgspec import inspect as types
from msgspec.structs import fields

from redbook.rules import Illegal, Refusal, catalogue
from redbook.rules.core.arguments import Choice, Name, Number, OrNone
from redbook.rules.core.deeds import Deed, Intent, Menu, Opens, Shows, Steps
from redbook.rules.core.events import Event
from redbook.rules.core.figures import Figure, spell_value
from redbook.rules.core.names import Names, fold
from redbook.rules.core.parsing import Call, intended
from redbook.rules.core.play import Play
from redbook.rules.core.questions import Answer, Question
from redbook.rules.core.ruleset import Table as Keys
from redbook.rules.core.seats import MAIN_SCREEN
from screenless import KEY, fits
from seating import sight_of
from support import SCENARIOS, accepted_commands, scenario

ID = re.compile(r"[a-z0-9.:-]+")
ALIKE = 8  # of one kind of menu at one moment: the map has a hundred regions
pytestmark = pytest.mark.parametrize("key", catalogue.GAMES)


@cache
def moments(key):
    """The state and the events, the first time that each verb leads to each question."""
    game, found = catalogue.game(key), {}
    scripts = [(SCENARIOS.parent / "examples" / f"{key}.txt").read_text("utf-8").splitlines()]
    names = sorted(file.stem for file in SCENARIOS.glob("*.txt"))
    for script in scripts + [accepted_commands(name)[:60] for name in names if scenario(name)[0] == key]:
        state = game.new(1)
        found.setdefault(None, (state, ()))
        for line in script:
            with suppress(Refusal):  # comments, and commands of the history or of files
                state, events, _ = game.apply(state, line)
                question = game.question(state)
                found.setdefault(
                    (line.split()[0], question and question.name, bool(game.ending(state))), (state, events)
                )
    return [*found.values()]


def parts_of(game, state):
    return {"", MAIN_SCREEN, *(part for seat in game.seats(state) for part in game.seat(state, seat).parts)}


def assert_keyed(items):
    keys = [item.key for item in items if item.key]
    assert all(map(KEY.fullmatch, keys)) and len({*keys}) == len(keys), keys


def assert_readable(game, state, line):
    call = intended(line, game.commands).call
    given = call.read(state, partly=True)
    assert given.keys() >= {name for name, words in call.words.items() if all(words)}, line


def test_events_panes_and_keys_are_of_their_declared_types(key):
    game = catalogue.game(key)
    declared = {look: get_type_hints(look)["return"] for look in game.panes}
    for state, events in moments(key):
        sight = sight_of(game, state)
        assert fits(events, tuple[Event, ...]) and {event.seat for event in events} <= parts_of(game, state)
        assert not any(re.search(r"\bNone\b(?! of| in| is)", event.text) for event in events), events
        assert [look for look, hint in declared.items() if not fits(look(sight), hint)] == []
        assert fits(game.table(state), Keys) and fits(game.headline(state), str)
        assert fits(game.reminders(state), Sequence[str]) and fits(game.large(state), Sequence[tuple[str, int]])
        assert fits(game.charts(state), Mapping[tuple[str, str], int]) and sight.page in game.pages(state)


def test_what_is_offered_has_a_key_and_a_seat_and_is_accepted(key):
    game = catalogue.game(key)
    for state, _ in moments(key):
        question = game.question(state)
        answers = question.answers if question else game.offers(state)
        assert fits(question, Question | None) and fits(answers, Sequence[Answer])
        assert {each.seat for each in [*answers, *filter(None, [question])]} <= parts_of(game, state)
        assert sum(answer.default for answer in answers) <= 1
        assert_keyed(answers)
        for line in (answer.intent for answer in answers if isinstance(answer.intent, str)):
            assert_readable(game, state, line)
            _, call, lacking, form = intended(line, game.commands)
            with suppress(Illegal):
                game.admit(Play(state), call.command) if lacking or form else game.run(Play(state), call)


def test_every_menu_is_whole_and_every_command_in_it_can_be_read(key):
    game, checked = catalogue.game(key), set()
    for state, _ in moments(key):
        sight, parts, question = sight_of(game, state), parts_of(game, state), game.question(state)
        own = game.deeds(sight)
        assert all(ID.fullmatch(deed.id) for deed in own)
        answers = question.answers if question else game.offers(state)
        waiting, opened = [Menu("The game's own", own), *(answer.intent for answer in answers)], defaultdict(set)
        while waiting:
            match waiting.pop():
                case Menu() as menu:
                    assert fits(menu._replace(deeds=()), Menu) and menu.at in (None, *range(len(menu.deeds)))
                    assert_keyed(menu.deeds)
                    for deed in {*menu.deeds} - checked:
                        assert fits(deed, Deed) and deed.seat in parts, deed
                    checked |= {*menu.deeds}
                    waiting += [deed.intent for deed in menu.deeds if not deed.why_not]
                case Opens(lead, about) if about not in opened[lead] and len(opened[lead]) < ALIKE:
                    opened[lead].add(about)
                    with suppress(Refusal):
                        waiting.append(led := lead(sight, *about))
                        assert isinstance(led, Menu) or fits(led, Intent)
                case Shows(_, otherwise) if otherwise:
                    waiting.append(otherwise)
                case Steps((first, *_)):
                    waiting.append(first)
                case str(line) if line not in checked:
                    checked.add(line)
                    assert_readable(game, state, line)


def test_every_choice_of_every_picker_can_be_read(key):
    """With no earlier argument, as a form asks, and with the first choice of each."""
    game, checked = catalogue.game(key), set()
    for state, _ in moments(key):
        view = sight_of(game, state).state
        for command in (command for command in game.commands.values() if command.verb != "set"):
            given = {}
            for p in command.parameters:
                for earlier in [{}, given] if given else [{}]:
                    kind = p.kind.resolve(earlier, view)
                    choices = kind.choices(view, earlier)
                    if (seen := (p, *choices)) not in checked:
                        checked.add(seen)
                        assert fits(choices, Sequence[Choice]), (command.verb, p.name)
                        assert_keyed(choices)
                        for choice in choices:
                            kind.read(choice.word, view, earlier)
                if choices and p.required:
                    given = Call(command, {p.name: [choices[0].word]}).read(view, partly=True) | given


def test_every_figure_reads_its_own_value_and_takes_another(key):
    game, checked = catalogue.game(key), set()
    for state, _ in moments(key):
        figures = game.figures(state)
        assert len({figure.key for figure in figures}) == len(figures)
        for figure in figures:
            if (sort := (figure.key.split(".")[0], figure.label, type(figure.value))) in checked:
                continue
            checked.add(sort)
            assert fits(figure, Figure) and figure.seat in parts_of(game, state), figure
            kind = figure.kind.kind if isinstance(figure.kind, OrNone) else figure.kind
            words = [choice.word for choice in kind.everything(state, {})]
            if isinstance(kind, Number) and not figure.key.startswith("headcount."):
                words = [str(max(kind.low, min(kind.high, (figure.value or 0) + 1)))]
            own = "" if figure.value is None else spell_value(figure.value)
            for word in filter(None, [own, *[word for word in words if word != own][:1]]):
                value = figure.kind.read(word, state, {})
                with suppress(Refusal):
                    figure.put(play := Play(state), value)
                    now = {each.key: each.value for each in game.figures(play.state)}.get(figure.key, value)
                    assert fold(spell_value(now)) == fold(spell_value(value)), figure.key


def test_every_command_names_real_questions_and_seats(key):
    game = catalogue.game(key)
    parts = set().union(*(parts_of(game, state) for state, _ in moments(key)))
    for command in game.commands.values():
        assert all(map(ID.fullmatch, [command.verb, *command.answers])) and command.only in parts
        assert all(fits(flag, bool) for flag in (command.starts, command.after_end, command.reads_files))
        for p in command.parameters:
            assert not isinstance(p.kind, Name) or fits(p.kind.names(moments(key)[-1][0]), Names), (command.verb, p)


def test_every_figure_of_a_state_is_bounded_and_every_name_is_of_a_known_set(key):
    waiting, seen = [types.type_info(catalogue.game(key).state_type)], set()
    while waiting:
        match held := waiting.pop():
            case types.StructType(cls=struct) if struct not in seen:
                seen.add(struct)
                waiting += [field.type for field in held.fields if field.name != "loss"]  # a blow has no ceiling
            case types.IntType():
                assert None not in (held.ge, held.le)
            case types.Metadata():
                assert isinstance((held.extra or {}).get("names"), Names)
            case types.UnionType():
                waiting += held.types
            case types.DictType():
                waiting += [held.key_type, held.value_type]
            case types.VarTupleType():
                waiting.append(held.item_type)


def classes_of(key):
    for package in ("redbook.rules.core", f"redbook.rules.{key}"):
        for found in walk_packages(import_module(package).__path__, f"{package}."):
            declared = vars(import_module(found.name)).values()
            yield from (each for each in declared if isinstance(each, type) and each.__module__ == found.name)


def test_every_struct_is_frozen(key):
    """Undo and the panes keep old states and views, and compare them with new ones."""
    structs = [each for each in classes_of(key) if issubclass(each, Struct)]
    assert [each for each in structs if not each.__struct_config__.frozen] == [Call]


def test_every_default_is_of_its_declared_type(key):
    for each in classes_of(key):
        defaults = getattr(each, "_field_defaults", {})
        if issubclass(each, Struct):
            defaults = {field.name: field.default for field in fields(each) if field.default is not NODEFAULT}
        assert [name for name, value in defaults.items() if not fits(value, get_type_hints(each)[name])] == [], each
