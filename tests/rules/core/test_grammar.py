"""Reading, spelling and completing a command, tried on a few commands that use every sort of parameter."""

from typing import Annotated

import pytest

from redbook.rules import Ambiguous, Invalid
from redbook.rules.core import limits
from redbook.rules.core.arguments import (
    SWITCH,
    Change,
    Choice,
    Kind,
    Name,
    Number,
    OrNone,
    Parsed,
    Several,
    Text,
    digits,
)
from redbook.rules.core.commands import ASKED, REST, SECRET, command
from redbook.rules.core.names import Names, closeness, fold, nearest, slug
from redbook.rules.core.parsing import complete, intended, narrowed, parse, quote, spell, split
from redbook.rules.core.words import count, listed, percent, sentence

INNS = Names("inn", {"pony": "Prancing Pony", "dragon": "Green Dragon", "ivy": "Ivy Bush"}, {"bree": "pony"})
Few = Annotated[int, Number(0, 9)]


@command("Go drinking.", answers="where when", only="hobbits")
def drink_at(
    play,
    inn: Annotated[str, Name(INNS), "Somewhere", "Where?"],
    friend: Annotated[str, Text()] = "",
    *,
    half_pints: Few = 1,
    song_: Annotated[str, Text(), ASKED] = "",
    late: Annotated[bool, "After hours"] = False,
): ...


@command("Count heads.", verb="heads")
def tally(play, *many: Few): ...


@command("Say the password.")
def whisper(play, door: Few, word: Annotated[str, Name(INNS), SECRET]): ...


@command("Quote somebody.")
def cite(play, page: Few, text: Annotated[str, Text(), REST]): ...


@command("Write.")
def write(play, text: Annotated[str, Text()]): ...


@command("Sleep.")
def sleep(play): ...


COMMANDS = {run.command.verb: run.command for run in (drink_at, tally, whisper, cite, write, sleep)}


def test_a_declaration_gives_the_verb_its_usage_and_its_wording():
    usages = [
        "drink-at INN [FRIEND] [half-pints=] [song=] [late]",
        "heads MANY...",
        "whisper DOOR WORD",
        "cite PAGE TEXT",
        "write TEXT",
        "sleep",
    ]
    assert [each.usage for each in COMMANDS.values()] == usages
    drink, plain = COMMANDS["drink-at"], COMMANDS["sleep"]
    assert (drink.answers, drink.only, [p.help for p in drink.parameters]) == (
        ("where", "when"),
        "hobbits",
        ["Where?", "", "", "", "After hours"],
    )
    assert (plain.answers, plain.only, plain.starts, plain.after_end, plain.reads_files, plain.of_history) == (
        (),
        "",
        *[False] * 4,
    )


@pytest.mark.parametrize(
    ("line", "given", "spelled"),
    [
        ("DRINK-AT bree", {"inn": "pony"}, "drink-at bree"),
        (
            " ! drink-at\tivy Sam Gamgee LATE",
            {"inn": "ivy", "friend": "Sam Gamgee", "late": True},
            '!drink-at ivy "Sam Gamgee" late',
        ),
        ('drink-at ivy "late" late=no', {"inn": "ivy", "friend": "late", "late": False}, 'drink-at ivy "late" late=no'),
        (
            "drink-at Half_Pints=2 “green dragon” song=„a b“",
            {"inn": "dragon", "half_pints": 2, "song_": "a b"},
            'drink-at "green dragon" half-pints=2 song="a b"',
        ),
        ('drink-at ivy "a ""b"""', {"inn": "ivy", "friend": 'a "b"'}, 'drink-at ivy "a ""b"""'),
        ("drink-at ivy song", {"inn": "ivy", "friend": "song"}, "drink-at ivy song"),
        ("drink-at ivy yes", {"inn": "ivy", "friend": "yes"}, "drink-at ivy yes"),
        ("heads 1 2 3", {"many": (1, 2, 3)}, "heads 1 2 3"),
        ('cite 3 a "b c=d', {"page": 3, "text": 'a "b c=d'}, 'cite 3 a "b c=d'),
        ('write "a b"', {"text": "a b"}, 'write "a b"'),
        ('write "a b', {"text": '"a b'}, 'write """a b"'),
        ('write x="a b"', {"text": 'x="a b"'}, 'write "x=""a b"""'),
        ('write "a" b', {"text": '"a" b'}, 'write """a"" b"'),
        ("write ?", {"text": "?"}, 'write "?"'),
    ],
)
def test_a_line_is_read_and_spelled_again(line, given, spelled):
    call = parse(line, COMMANDS)
    assert (call.read(None), call.line()) == (given, spelled) and parse(spelled, COMMANDS).read(None) == given


@pytest.mark.parametrize(
    ("line", "saying"),
    [
        ("drink-at late", 'no inn "late"'),
        ("drink-at ivy half-pints=10", "half-pints: .10. is not a whole number from 0 to 9"),
        ("drink-at", r"INN is missing \(the inn\)"),
        ("write", "TEXT is missing"),
        ("cite 3", "TEXT is missing"),
        ("heads x=1", "no option .x.. Usage: heads"),
        ("sleep well now", '"well" is one word too many'),
        ("whisper 1 mellon", r"^WORD must be the inn\.$"),
        ("snore", 'no command "snore"'),
    ],
)
def test_a_line_that_cannot_be_read(line, saying):
    with pytest.raises(Invalid, match=saying):
        parse(line, COMMANDS).read(None)


def test_a_secret_is_masked_and_a_partial_reading_passes_over_what_is_wrong():
    call = parse("whisper 12 ivy", COMMANDS)
    assert (call.line(masked=True), call.line(), call.read(None, partly=True)) == (
        "whisper 12 •••",
        "whisper 12 ivy",
        {"word": "ivy"},
    )


def test_words_know_where_they_stand():
    assert split('a k="b c":2 "d') == [
        (None, "a", False, 0, 1, True),
        ("k", "b c:2", True, 2, 11, True),
        (None, "d", True, 12, 14, False),
    ]
    assert [quote(text) for text in ("a", "", "...", "a=b")] == ["a", '""', '"..."', '"a=b"']
    assert spell("go", 1, "a b", x=0, y=None, z="c d") == 'go 1 "a b" x=0 z="c d"'


@pytest.mark.parametrize(
    ("intent", "wanted", "form"),
    [
        ("drink-at", ["inn", "song"], False),
        ("drink-at ivy", [], False),
        ("drink-at ivy ? half-pints=?", ["friend", "half-pints"], False),
        ('drink-at ivy "?"', [], False),
        ("drink-at ivy ...", [], True),
        ("sleep ...", [], False),
    ],
)
def test_marks_say_what_to_ask_for(intent, wanted, form):
    found = intended(intent, COMMANDS)
    assert (
        ([p.word for p in found.wanted], found.form) == (wanted, form)
        and "..." not in found.line
        and "=?" not in found.line
    )
    assert intended("write ?", COMMANDS, marked=False).call.words == {"text": ["?"]}


@pytest.mark.parametrize(
    ("line", "start", "words"),
    [
        ("", 0, [*COMMANDS]),
        ("! W", 2, ["whisper", "write"]),
        ("drink-at ", 9, ["pony", "dragon", "ivy"]),
        ("drink-at gd", 9, ["dragon"]),
        ("drink-at ivy late ", 18, ["half-pints=", "song="]),
        ("drink-at ivy la", 13, ["late"]),
        ("drink-at ivy half-pints=3", 13, ["half-pints=3"]),
        ("drink-at ivy x=", 13, []),
        ("heads 1 2", 8, ["2"]),
        ("whisper 1 ", 10, []),
        ("snore x", 6, []),
    ],
)
def test_completion(line, start, words):
    found, choices = complete(line, COMMANDS, None)
    assert (found, [choice.word for choice in choices]) == (start, words)


def test_a_few_letters_fit_a_label_in_five_ways():
    typed = ["old forest road", "old f", "ofr", "forestr", "rest", "x"]
    assert [closeness(each, "Old Forest Road") for each in typed] == [0, 1, 2, 3, 4, None]
    choices = [Choice("a", "Far Road"), Choice("road", "Way"), Choice("c", "Roadside"), Choice("d", "Hill")]
    assert [choice.word for choice in narrowed(choices, "road")] == ["road", "c", "a"]


def test_names_are_folded_and_slugged():
    assert [fold(name) for name in ("Éomer’s_Far–Hall", "Straße", "O'Neil", "-")] == [
        "eomersfarhall",
        "strasse",
        "oneil",
        "-",
    ]
    assert slug("Helm’s Déep, Sam's 2") == "helms-deep-sams-2"


def test_what_would_have_been_right():
    letters = [*"abcdefghijklmnopq"]
    assert nearest("ROSY", ["Rose", "Rosa", "Rosie", "Ross", "Sam"]).count("Ros") == 3
    assert (nearest("x", []), nearest("x", ["a", "b"])) == ("There is none yet.", "It can be a or b.")
    assert (
        nearest("x", letters[:16]).endswith("o or p.")
        and nearest("x", letters) == "It can be one of 17, such as a, b, c or d."
    )
    for size, ending in ((2, "a0 or a1."), (7, "a5 or a6."), (8, "a5 or 2 more.")):
        with pytest.raises(Ambiguous, match=f"{ending}$"):
            Names("x", [f"a{n}" for n in range(size)]).find("a")


def test_a_set_of_names():
    assert [INNS.find(word) for word in ("Prancing Pony", "BREE", "gr", "p")] == ["pony", "pony", "dragon", "pony"]
    assert INNS.exactly("pon") is None and INNS.ordered(["ivy", "pony", "ivy"]) == ("pony", "ivy")
    assert [INNS.only("inn", names).exactly("bree") for names in (["pony"], ["ivy"])] == ["pony", None]
    assert (INNS.listed(["ivy", "pony"]), INNS.listed(["ivy", "pony"], "or")) == (
        "Ivy Bush and Prancing Pony",
        "Ivy Bush or Prancing Pony",
    )
    assert Names("x", {"a": "b", "b": "a"}).find("A") == "a" and len({INNS, INNS.only("inn", INNS)}) == 2


@pytest.mark.parametrize(
    ("kind", "readings", "refused"),
    [
        (Number(-2, 3), {" −2 ": -2, "+3": 3}, ["-3", "4", "1.0", ""]),
        (Change(3), {"+3": 3, " –3": -3}, ["3", "+0", "+4", "-4"]),
        (
            SWITCH,
            dict.fromkeys(["YES ", "y", "true", "on", "1"], True)
            | dict.fromkeys(["no", "n", "false", "off", "0"], False),
            ["2"],
        ),
        (Several(INNS), {"ivy, bree,": ("pony", "ivy"), " NONE": (), "": ()}, ["ivy,moria"]),
        (OrNone(Name(lambda state: INNS)), {"None ": None, "null": None, "iv": "ivy"}, [""]),
        (Text(limit=3), {" abc ": "abc"}, [" ", "abcd", "a\x00", "a\u202e"]),
        (Text(), {"x" * 200: "x" * 200, "a\u00a0b": "a\u00a0b"}, ["x" * 201]),
        (Parsed("a word", str.upper), {"a": "A"}, []),
    ],
)
def test_each_kind_of_argument(kind, readings, refused):
    assert {word: kind.read(word, None, {}) for word in readings} == readings
    for word in refused:
        with pytest.raises(Invalid):
            kind.read(word, None, {})


def test_what_each_kind_offers():
    def offered(kind):
        return [(choice.word, choice.key) for choice in kind.choices(None, {})]

    assert offered(Number(8, 9)) == [("8", "8"), ("9", "9")] and offered(Number(0, 10)) == offered(Number(-1, 1)) == []
    assert [choice.key for choice in digits(-1, 10)] == ["", *"0123456789", ""] and digits(1, 1, str) == [
        ("1", "1", "1", "1", "", "")
    ]
    assert offered(OrNone(SWITCH)) == [("yes", "y"), ("no", "n"), ("none", "")] and offered(Text()) == []

    def own(state, given):
        return [Choice("ivy", "", key="i")]

    for kind in (Number(0, 1, own), Name(INNS, own), Text(offer=own), Parsed("", str, own)):
        assert offered(kind) == [("ivy", "i")]
    kinds = [Number(0, 1), Text(), OrNone(Text()), SWITCH, Name(INNS), OrNone(Name(INNS))]
    assert [kind.closed for kind in kinds] == [False] * 3 + [True] * 3
    assert [kind.label("ivy", None) for kind in kinds] == ["ivy"] * 4 + ["Ivy Bush"] * 2 and Name(INNS).label(
        "x", None
    ) == "x"
    plain = Kind("anything")
    assert (plain.title(None, {}), plain.now(None), plain.numbers, plain.counted, plain.blank) == (
        "",
        None,
        "",
        (),
        "skip",
    )
    assert Parsed("", str, counted=("a", "b")).counted == ("a", "b")


def test_bad_input_is_quoted_short_and_harmless():
    assert [limits.shown(text) for text in ("x" * 40, "x" * 41, "a\x1b")] == [
        f'"{"x" * 40}"',
        f'"{"x" * 39}…"',
        '"a\ufffd"',
    ]


def test_small_pieces_of_english():
    assert [count(1, "die", "dice"), count(2, "die", "dice"), count(0, "hit")] == ["1 die", "2 dice", "0 hits"]
    assert [listed(""), listed("a"), listed("abc"), listed("ab", "or")] == ["none", "a", "a, b and c", "a or b"]
    assert sentence("the Elves") == "The Elves"
    chances = (-1e-15, 1e-15, 0.0004, 0.0006, 0.9994, 0.9996, 1 - 1e-15)
    assert [percent(chance, 1) for chance in chances] == ["0.0%", "0.0%", "<0.1%", "0.1%", "99.9%", ">99.9%", "100.0%"]
