"""Dice, seats, secrets, drafts and the reducer: what every game stands on."""

from hashlib import blake2b

import pytest
from msgspec.structs import astuple

from redbook.rules import Illegal, Invalid
from redbook.rules.core import dice, offering
from redbook.rules.core.arguments import Choice
from redbook.rules.core.combat import Modifier, Roll, Thrown
from redbook.rules.core.deeds import Deed, Menu, Says, Topic, opens
from redbook.rules.core.drafts import Draft
from redbook.rules.core.events import Corrected, Ended, Forced, Noted, Told, Tracked, Warned
from redbook.rules.core.objections import Unseen, Veiled
from redbook.rules.core.play import GameState, Play
from redbook.rules.core.questions import Answer, Question
from redbook.rules.core.seats import Seat, Sight
from redbook.rules.core.veil import unveil, veil
from redbook.rules.core.words import percent
from screenless import Desk, row, rows


def test_the_apps_dice_are_a_hash_of_the_seed_and_a_counter():
    """Saves hold only the counter, so this may never change."""
    hashes = [int.from_bytes(blake2b(f"7:{n}".encode(), digest_size=8).digest()) for n in range(6)]
    play = Play(GameState(seed="7"))
    assert play.roll(2) + play.roll(3, 12) == (*(h % 6 + 1 for h in hashes[:2]), *(h % 12 + 1 for h in hashes[2:5]))
    assert play.pick(range(1000)) == hashes[5] % 1000 and play.state.dice_rolled == 6


def test_faces_as_people_type_them():
    assert dice.read_faces("6, 5 31") == (6, 5, 3, 1) and len(dice.read_faces("1" * 50)) == 50
    for text in ("", "7", "0", "1" * 51):
        with pytest.raises(Invalid):
            dice.read_faces(text)
    assert (dice.spell_faces((6, 1)), dice.spell_target(6), dice.spell_target(5)) == ("6 1", "6", "5+")


def test_a_1_always_misses_and_a_6_always_hits():
    assert [dice.needed(5, bonus) for bonus in (-2, -1, 0, 1, 3, 4)] == [6, 6, 5, 4, 2, 2] and dice.needed(4) == 4
    assert dice.mean(dice.hit_chances(3, 5)) == pytest.approx(1) and dice.hit_chances(1, 4, 1) == (0.25, 0.75)


@pytest.mark.parametrize(
    ("strength", "leadership", "modifier", "roll"),
    [
        (7, 9, Modifier(), (5, 5, 5, 5)),
        (7, 1, Modifier(dice=-1, roll=1, rerolls=1, reroll=-1), (4, 4, 2, 6)),
        (2, 1, Modifier(dice=-3, rerolls=-2), (1, 5, 0, 5)),
        (4, 0, Modifier(dice=2), (5, 5, 0, 5)),
    ],
)
def test_a_combat_roll_has_one_to_five_dice(strength, leadership, modifier, roll):
    assert Roll.of(strength, leadership, 5, modifier) == roll


def test_a_roll_and_its_re_roll_step_by_step():
    roll = Roll(3, 5, 2, 4)
    first = roll.with_faces(Thrown(), (6, 5, 1))
    both = roll.with_faces(first, (4,))
    steps = [Thrown(), first, both, Thrown((6, 6, 6)), Thrown(hits=0)]
    assert [roll.awaited(each) for each in steps] == [(3, 5), (1, 4), None, None, None]
    assert [[*roll.possible(each)] for each in steps] == [[0, 1, 2, 3], [2, 3], [3], [3], [0]]
    assert [roll.chances(each) for each in (first, both)] == [(0, 0, 0.5, 0.5), (0, 0, 0, 1)]
    assert roll.chances(Thrown())[0] == pytest.approx((4 / 6) ** 3 / 4)
    assert [roll.fitted(each) for each in [*steps, Thrown(hits=3)]] == [*steps, Thrown(hits=3)]
    misfits = [Thrown((6, 5)), Thrown(hits=4), Thrown((6, 5, 1), (4, 4)), Thrown((), (4, 4))]
    assert [roll.fitted(each) for each in misfits] == [Thrown(), Thrown(), first, Thrown()]
    assert str(Modifier(dice=1, hits=-2)) == "+1 dice, -2 hits"


def test_a_veil_hides_the_length_and_needs_its_seed():
    assert [len(veil("x" * size, "1")) for size in (1, 16, 17)] == [32, 32, 64] and unveil(
        veil("é ~", "1"), "1"
    ) == "é ~"
    assert bytes.fromhex(veil("a", "1"))[:2] == bytes(
        [97 ^ (dice.seeded("1", -1, 256) - 1), dice.seeded("1", -2, 256) - 1]
    )
    for veiled in ("zz", veil("hobbits-1", "2"), *(veil(text, "1") for text in ("a\x1f", "\x7f", "\x9f"))):
        with pytest.raises(Invalid, match="can't be read"):
            unveil(veiled, "1")
    with pytest.raises(Veiled):
        unveil("unseen", "1")


def test_who_plays_knows_and_hears_what():
    seats = [Seat(), Seat("watch"), Seat("free", frozenset({"free"}))]
    assert [[seat.plays(part) for part in ("", "free", "shadow")] for seat in seats] == [
        [True] * 3,
        [False] * 3,
        [True, True, False],
    ]
    play = Play(GameState(), forced=True)
    play.confide("free", "a secret", "a murmur")
    play.confide("free", "another")
    play.require(False, "No.", seat="free")
    play.warn("Mind.")
    assert seats[0].hears(play.events) == (Told("a murmur"), Warned("Warning: Mind."))
    assert seats[2].hears(play.events)[:3] == (
        Told("a secret", seat="free"),
        Told("another", seat="free"),
        Forced("Forced: No.", seat="free"),
    )
    assert [
        Sight(GameState(odds=odds), seats[2]).advised(part)
        for odds, part in ((True, ""), (True, "shadow"), (False, "free"))
    ] == [True, False, False]


def test_the_keys_of_every_game():
    table = Desk("bofa")
    deeds = offering.of_every_game(table.sight)
    assert {deed.id: row(deed) for deed in deeds} == {
        "undo": "u: undo",
        "redo": "U: redo",
        "cancel": "x: cancel",
        "check": "k: page",
        "note": "n: note",
        "odds": "o: odds no",
    }
    assert (deeds[3].intent.topic, deeds[3].intent.otherwise) == (Topic.CHECK, "set")
    assert ([d.id for d in deeds if d.likely], [d.id for d in deeds if d.asking]) == (
        ["undo", "check"],
        ["undo", "redo", "cancel"],
    )
    deeds = offering.of_every_game(Sight(table.after("odds no", "battle 1 1").state, undone=True))
    assert [d.id for d in deeds if d.likely] == ["undo", "redo", "cancel", "check"] and deeds[-1].intent == "odds yes"
    assert ["shown" in table.do(f"odds {word}") for word in ("yes", "no")] == [True, False]


def test_after_the_end_a_spent_command_leaves_the_key_bar():
    table = Desk("bofa", "fate +15")
    likely = {deed.id for deed in offering.open_deeds(table.game, table.sight) if deed.likely}
    assert "bofa.turn" not in likely and {"bofa.victory", "undo"} <= likely
    for line in ("note x", "odds no", "set turn 2"):
        table.do(line)
    for line, saying in (
        ("undo", "nothing to undo"),
        ("redo", "nothing to redo"),
        ("amend 1 x", "nothing to amend"),
        ("auto", "No question"),
        ("cancel", "No question"),
    ):
        table.refuses(line, Invalid, saying)
    table.refuses("turn", Illegal, "game is over")


def test_a_deed_says_why_the_rules_would_refuse_it():
    table = Desk("hott", "bearer 1", "mountains misty")
    intents = [
        "turn",
        "combat",
        "dice 7",
        "wormtongue",
        "ring back",
        "!ring back",
        "ring",
        "auto",
        "undo",
        "recall",
        Says(""),
    ]
    found = offering.with_reasons(table.game, table.sight, [Deed(intent, "") for intent in intents])
    assert [deed.intent for deed in found if deed.why_not] == ["turn", "combat", "dice 7", "ring back"]

    def menu(sight):
        return Menu("", [Deed("east", "", why_not="Mine."), Deed("turn", ""), Deed("enter", "", seat="companions")])

    deeds = table.at("gondor").follow(opens(lambda sight: opens(menu))).deeds
    assert [deed.why_not[:5] for deed in deeds] == ["Mine.", "A que"]


def test_a_seat_is_given_only_its_own_answers_and_offers():
    table = Desk("bofa", "battle 2 2 thorin")
    shadow, free = (offering.question_for(table.game, table.at(seat).sight) for seat in ("shadow", "free"))
    assert (
        (rows(free.answers), free.typed) == (["m: strokes @free"], None) and len(shadow.answers) == 3 and shadow.typed
    )
    seat = table.sight.seat
    for line in ("auto", "dice 11", "hits 0"):
        with pytest.raises(Illegal, match="plays shadow"):
            table.game.apply(table.state, line, None, seat)
    assert table.game.apply(table.state, "modify attacker hits=1", None, seat) and table.game.apply(
        table.state, "!auto", None, seat
    )
    table.refuses("turn", Invalid, "It takes strokes, dice, hits or cancel.")
    table.do("finish 1 0")
    assert [rows(offering.offers_for(table.game, table.at(seat).sight)) for seat in ("shadow", "free")] == [
        ["advance * @shadow", "1: kill thorin"],
        ["1: kill thorin"],
    ]
    assert offering.question_for(table.game, table.sight) is None


def test_files_are_the_main_screens_and_some_commands_one_seats():
    table = Desk("hott")
    for line, saying in (("recall", "main screen only"), ("!bearer 1", "plays companions")):
        with pytest.raises(Invalid, match=saying):
            table.game.apply(table.state, line, None, table.at("mordor").sight.seat)
    outcome = table.game.apply(
        table.state, "load  x", lambda command: lambda play, file: play.tell(f"{command.verb} {file}")
    )
    assert (outcome.events, outcome.command) == ((Told("load x"),), "load x")
    assert table.game.apply(table.state, "note x", lambda command: None).events == (Noted("x"),)
    assert table.game.apply(table.state, "bearer 2").command == "bearer •••"


def test_nothing_is_previewed_that_turns_on_dice_a_secret_or_a_file():
    table = Desk("hott", "bearer 1")
    assert [
        table.game.preview(table.sight, line) for line in ("pips mordor auto", "!bearer 2", "recall", "ring use")
    ] == [None] * 4
    assert table.game.preview(table.sight, "east yes").state.gondor_east
    with pytest.raises(Unseen):
        Play(table.sight.state).roll(1)


def test_what_happened_comes_first_then_its_objection_then_the_charts():
    table = Desk("bofa", "!battle 1/0/0/2 1 thorin")
    assert [type(event) for event in table.events] == [Told, Forced, Warned]
    assert table.after("cancel", "set fate 15").events == (
        Corrected("Corrected fate: 15, was 0."),
        Ended(table.game.ending(table.state)),
        Tracked("", "Fate", "Fate", 15),
    )
    assert table.do("set fate 1").endswith("The game goes on.") and table["game"] == "bofa"


def test_a_remedy_is_offered_only_where_it_would_help():
    table = Desk("towers", "players Ann Bob", "modules none")
    assert table.refuses("city 2 Ann cathedral besieged", Illegal).first.command == "use cathedrals"
    refusal = table.refuses("city 2 Ann cathedral besieged pennants=9", Illegal, "Besides that: A city of 2 tiles")
    assert refusal.first is None and table.refuses("farm 1 Ann herd besieged=2", Illegal).first


def draft(table, intent):
    return Draft.of(table.game, table.sight, intent)


def test_a_draft_asks_for_one_argument_at_a_time():
    begun = draft(Desk("towers", "players Ann Bob"), "!city pennants=?")
    tiles = begun.wanted()
    assert (tiles.title, tiles.choices, tiles.only) == ("Tiles", (), None)
    for word in ("", "x"):
        with pytest.raises(Invalid):
            begun.given(tiles, word)
    for word in ("3", "Ann:2 Bob", ""):
        begun = begun.given(begun.wanted(), word)
    assert (begun.line, begun.wanted()) == ("!city 3 Ann:2 Bob", None)
    with pytest.raises(Invalid, match="question is open"):
        draft(Desk("bofa", "battle 1 1"), "battle ...")


def test_a_short_list_is_whole_and_numbered_so_that_each_choice_keeps_its_key():
    table = Desk("hott", "bearer 1", "ring denethor")
    wanted = draft(table, "ring").wanted()
    assert [(c.key, c.word, c.why_not) for c in wanted.choices] == [
        ("1", "use", "Denethor has the Ring."),
        ("2", "denethor", "Denethor has the Ring."),
        ("3", "back", ""),
    ]
    assert (wanted.first, wanted.only) == ("back", "back") and draft(table, "ring").settled()[0].line == "ring back"
    assert [c.why_not for c in draft(table.after("reinforce gondor 1"), "recruit").wanted().choices][3:5] == [
        "not now",
        "",
    ]
    assert {c.key for c in draft(table, "destroy").wanted().choices} == {""} and draft(table, "destroy").settled()[
        1
    ].only is None
    assert [c.key for c in draft(table, "east").wanted().choices] == ["y", "n"]
    with pytest.raises(Invalid, match="no named element to choose"):
        draft(table, "free").wanted()
    assert draft(table, "capture osgiliath by=mordor garrison=?").wanted() is None


def test_a_correction_starts_from_the_figure_and_a_form_can_be_asked_as_questions():
    table = Desk("bofa", "fate +4")
    wanted = draft(table, "set fate").wanted()
    assert (wanted.title, wanted.value, wanted.kind.hint) == ("Turn: Fate", 4, "a whole number from 0 to 15")
    assert table.after("battle 1 1").words("set black.attacker") == [*"012345"]
    form = draft(table, "modify attacker roll=2 ...")
    asked = form.as_questions()
    assert form.form and not asked.form
    for word in ("", "1", "", "", "", ""):
        asked = asked.given(asked.wanted(), word)
    assert asked.line == "modify attacker dice=1 roll=2"


def test_an_argument_is_asked_for_in_its_own_words_or_by_its_name():
    assert draft(Desk("wotr"), "advance").wanted().title == "Which nation?"
    assert draft(Desk("wotr"), "set").wanted().title == "Which figure?"
    begun = draft(Desk("towers", "players Ann Bob"), "city 3 Ann pennants=?")
    assert (begun.wanted().blank, draft(Desk("wotr"), "advance").wanted().blank) == ("skip", "")


def test_one_argument_keeps_its_spaces_and_a_list_is_split_at_them():
    table = Desk("wotr")
    begun = draft(table, "capture")
    assert table.do(begun.given(begun.wanted(), "dol amroth").line).startswith("Dol Amroth captured")
    begun = draft(Desk("towers"), "players")
    assert begun.given(begun.wanted(), 'Ann "Bob B"').call.words == {"names": ["Ann", "Bob B"]}


def test_a_companion_who_has_left_keeps_his_number_and_says_why_he_is_out():
    wanted = draft(Desk("wotr", "separate gimli"), "separate").wanted()
    assert "Gimli" in next(choice.why_not for choice in wanted.choices if choice.word == "gimli")


def test_a_seat_has_its_own_deeds_and_anyones_and_a_spectator_has_none():
    table = Desk("wotr")
    seats = ("free", "shadow", "watch")
    free, shadow, watch = ({d.id for d in offering.open_deeds(table.game, table.at(seat).sight)} for seat in seats)
    assert "wotr.move" in free - shadow and "wotr.box" in shadow - free and "undo" in free & shadow
    assert not watch


def test_only_a_line_that_changes_is_tracked():
    table = Desk("wotr", "corruption +2", "advance gondor")
    assert table.happened(Tracked) == []
    assert [each.value for each in table.after("corruption -2").happened(Tracked)] == [0]


def test_a_procedure_can_be_cancelled_or_rolled_for_after_the_end():
    for verb in ("cancel", "auto"):
        table = Desk("bofa", "fate +15", "!battle 1 1", verb)
        assert not table.happened(Forced)


def test_the_players_page_stands_until_the_game_calls_for_another():
    table = Desk("bofa")
    before, usual = table.state, table.game.page_called_for(table.state)
    assert table.game.page_for(None, before, "theirs") == usual
    assert table.game.page_for(before, table.after("fate +1").state, "theirs") == "theirs"
    assert table.game.page_for(before, table.after("battle 1 1").state, "theirs") == "battle"


@pytest.mark.parametrize(
    ("chance", "places", "shown"),
    [(0.004, 0, "<1%"), (0.0006, 1, "0.1%"), (0.00048, 1, "<0.1%"), (0.9994, 1, "99.9%"), (0.99952, 1, ">99.9%")],
)
def test_a_chance_is_never_rounded_to_nothing_or_to_certainty(chance, places, shown):
    assert percent(chance, places) == shown


def test_a_choice_a_deed_and_a_question_have_no_words_or_seat_but_those_given():
    assert not any((*Choice("a", "b")[2:], *Deed("a", "b")[2:8], *Menu("a", ())[2:]))
    assert not any(astuple(Question("a", "b"))[2:] + astuple(Answer("a", "b", "c"))[3:])
    assert Sight(GameState()).seat.plays("shadow") and GameState().stack == ()
