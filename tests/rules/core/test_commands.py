"""The grammar of table commands, and the commands that every game has."""

import random
from collections import Counter
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from redbook.rules import Ambiguous, Illegal, Invalid, Refusal, catalogue
from redbook.rules.core.dice import hit_chances, seeded
from redbook.rules.core.parsing import complete, quote, split
from redbook.rules.core.words import percent
from support import Table


@pytest.mark.parametrize("typed", ["Helm's Deep", '"helms deep"', "HELMS-DEEP", "helm’s", "hel"])
def test_a_name_matches_however_it_is_typed(typed):
    assert Table("wotr", f"capture {typed}")["captured"] == ["helms-deep"]


def test_an_exact_name_beats_a_prefix():
    assert Table("wotr", "set region old-forest")["region"] == "old-forest"
    Table("wotr").refuses("set region old-for", Ambiguous, "old-ford, old-forest or old-forest-road")


@pytest.mark.parametrize(
    ("command", "saying"),
    [
        ("advance gondr", "Did you mean gondor?"),
        ("advnce gondor", "Did you mean advance"),
        ("advance", "NATION is missing"),
        ("advance narnia", "It can be dwarves, elves"),
        ("move reroll=1", "Did you mean rerolls?"),
        ("move rerolls=1 rerolls=2", "twice"),
        ("turn now", "one word too many"),
        ('capture "Dol', "not closed"),
        ("set corruption 13", "from 0 to 12"),
        ("set vp.shadow 3", "correct `captured`"),
        ("corruption 2", "+2 or -2"),
        ("dice 66", "none is open"),
        ("auto", "No question is open"),
        ("cancel", "No question is open"),
        ("note \x1b[31m", "control character U+001B"),
        ('play "a\tb"', "control character U+0009"),
        ("note " + "x" * 1000, "1,000 characters at most"),
        ("play " + "x" * 201, "200 characters at most"),
        ("", "Type a command"),
    ],
)
def test_nonsense_is_explained_and_cannot_be_forced(command, saying):
    Table("wotr").refuses(command, Invalid, saying)
    Table("wotr").refuses(f"!{command}", Invalid)


def test_a_forced_command_is_logged_with_the_rule_that_it_broke():
    table = Table("wotr")
    table.refuses("guide boromir", Illegal)
    assert "Forced: The Guide must be of the highest Level" in table.do("!guide boromir")


def test_a_note_is_kept_as_typed():
    assert Table("wotr").do('note she said "no",  x=1 \\o/') == 'she said "no",  x=1 \\o/'


@settings(derandomize=True, database=None)
@given(st.text(st.characters(exclude_categories=["C"]), max_size=20))
def test_any_text_can_be_one_word(text):
    assert [(word.key, word.text) for word in split(quote(text))] == [(None, text)]


def test_the_apps_dice_repeat_after_an_undo_and_are_even():
    table = Table("wotr", "allocate 5", "move")
    assert table.game.apply(table.state, "auto") == table.game.apply(table.state, "auto")
    counts = Counter(seeded(7, n, 6) for n in range(6000))
    assert sum((counts[face] - 1000) ** 2 / 1000 for face in range(1, 7)) < 20.5  # chi-squared, p = 0.001


@pytest.mark.parametrize(("dice", "target", "rerolls", "again"), [(3, 5, 2, 5), (2, 6, 2, 4), (3, 2, 1, 6)])
def test_hit_chances_agree_with_counting_every_roll(dice, target, rerolls, again):
    counts = Counter()
    for faces in product(range(1, 7), repeat=dice + rerolls):
        hits = sum(face >= target for face in faces[:dice])
        counts[hits + sum(face >= again for face in faces[dice:][: dice - hits])] += 1
    expected = [counts[hits] / 6 ** (dice + rerolls) for hits in range(dice + 1)]
    assert hit_chances(dice, target, rerolls, again) == pytest.approx(expected)


def test_a_near_certainty_is_not_shown_as_one():
    assert [percent(chance) for chance in (0, 0.001, 0.5, 0.999, 1)] == ["0%", "<1%", "50%", ">99%", "100%"]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("adv", ["advance"]),
        ("advance go", ["gondor"]),
        ("guide ", ["gandalf", "strider"]),
        ("move r", ["rerolls=", "card"]),
    ],
)
def test_completion(line, words):
    table = Table("wotr")
    assert [choice.word for choice in complete(line, table.game.commands, table.state)[1]][:2] == words


@pytest.mark.parametrize("key", catalogue.GAMES)
def test_garbage_is_refused_or_taken_but_never_crashes(key):
    table, rng = Table(key), random.Random(3)
    scraps = [
        '"',
        '""',
        "=",
        "a=",
        "=b",
        "!",
        "-",
        "+",
        "/",
        "1/1/1",
        "9" * 30,
        "٣",
        "²",
        "é",
        "日本",
        "[/]",
        "\\",
        ",",
        ":",
    ]
    scraps += ["0", "1", "-1", "+2", "none", "E:66", "gondor", "?", "...", "\u0301", "'", "1e9", "66"]
    refused = 0
    for _ in range(2500):
        command = table.game.commands[rng.choice(sorted(table.game.commands))]
        words = scraps + [f"{p.word}={rng.choice(scraps)}" for p in command.parameters]
        line = rng.choice(["", "!"]) + " ".join([command.verb, *rng.choices(words, k=rng.randrange(4))])
        complete(line, table.game.commands, table.state)
        try:
            table.do(line)
        except Refusal as refusal:
            refused += bool(str(refusal))
    assert 0 < refused < 2500
