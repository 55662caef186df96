"""Whatever the terminal offers a seat, its phone can do by taps."""

from pathlib import Path

import pytest
from msgspec.structs import replace

from redbook.rules import Refusal
from redbook.rules.core import offering
from redbook.rules.core.deeds import NOTHING, Menu, Shows
from redbook.rules.core.drafts import Draft
from redbook.rules.core.parsing import split
from redbook.tui.phone.pages.marks import mark_of
from support import accepted_commands

EXAMPLES = Path(__file__).parents[3] / "examples"
MOST_OF_A_KIND = 2  # of a long list, such as the regions, whose items all lead the same way
# A game, its commands (or else its example's), and some of the commands that taps must come to.
STARTS = {
    "wotr": ("wotr", (), "move declare hits tile take lose set turn battle capture"),
    "the map": (
        "wotr",
        [
            "board on",
            "!march minas-morgul north-ithilien",
            "!attack north-ithilien osgiliath",
            "hits 1",
            "hits 1",
            "cancel",
        ],
        "march place card left fly",
    ),
    "tor": ("tor", (), "stance attack defend boost outcome set"),
    "hott": ("hott", (), "bearer reinforce pips combat destroy"),
    "bofa": ("bofa", (), "battle hits card fate capture"),
    "towers": ("towers", (), "road city points quest count"),
}


def example(game):
    lines = (line.strip() for line in (EXAMPLES / f"{game}.txt").read_text("utf-8").splitlines())
    return [line for line in lines if line and not line.startswith("#")]


def tap_for(intent):
    return {"line": intent} if isinstance(intent, str) else {"mark": mark_of(intent)}


def sort_of(intent):
    """Intents of one sort are drawn by the same code."""
    if isinstance(intent, str):
        return tuple(word.partition("=")[0] for n, word in enumerate(intent.split()) if not n or "?" in word)
    if isinstance(intent, Shows):
        return type(intent.topic), str(intent.topic)[:30], sort_of(intent.otherwise or "")
    return getattr(intent, "lead", type(intent))


class Walk:
    def __init__(self):
        self.seen, self.commands, self.worked_out = {}, set(), set()

    def is_new(self, phone, intent):
        key = bool(phone.session.state.stack), sort_of(intent)
        self.seen[key] = self.seen.get(key, 0) + 1
        return self.seen[key] <= MOST_OF_A_KIND

    def answers(self, phone, on_page):
        game, sight = phone.scene.game, phone.scene.sight
        question = offering.question_for(game, sight)
        answers = question.answers if question else offering.offers_for(game, sight)
        self.offered(phone, on_page, [answer.intent for answer in answers])
        if question and question.typed:
            assert on_page.having("data-key") or any(a.intent.startswith(question.typed.verb) for a in answers)

    def seat(self, phone):
        game, sight, on_page = phone.scene.game, phone.scene.sight, phone.page
        self.answers(phone, on_page)
        phone.follow(phone.tap_of(on_page.having("data-mark")[-1]))  # More
        sights = [replace(sight, page=page) for page in game.pages(sight.state)]
        self.offered(phone, phone.sheet, [deed.intent for each in sights for deed in offering.open_deeds(game, each)])
        for button in on_page.having("data-mark"):
            if self.is_new(phone, button["data-mark"]):
                self.reply(phone, phone.tap_of(button))

    def offered(self, phone, markup, intents):
        taps = [phone.tap_of(button) for button in markup.having("data-line", "data-mark")]
        for intent in (each for each in intents if each != NOTHING):
            assert tap_for(intent) in taps, intent
            if self.is_new(phone, intent):
                self.intent(phone, intent)

    def reply(self, phone, tap):
        try:
            reply = phone.follow(tap)
        except Refusal:
            return {}
        assert "lost" not in reply and reply.get("says") != "That is for the main screen.", tap
        if "send" in reply:
            self.commands.add(reply["send"].split()[0])
        if not reply.get("pending") or (again := str(reply["again"])) in self.worked_out:
            return reply
        self.worked_out.add(again)
        return phone.follow(reply["again"] | {"slow": True})

    def intent(self, phone, intent):
        game, sight, reply = phone.scene.game, phone.scene.sight, self.reply(phone, tap_for(intent))
        try:
            led = offering.follow(game, sight, intent)
            draft, wanted = Draft.of(game, sight, led).settled() if isinstance(led, str) else (None, None)
        except Refusal:
            return
        if draft and not draft.form and not wanted:
            assert reply["send"] == draft.line
        elif draft and not draft.form:
            words = {
                split(each["value"])[0].text if wanted.parameter.many else each["value"]
                for each in phone.sheet.having("value")
                if each["value"]
            }
            assert {choice.word for choice in wanted.choices} <= words, led
        assert reply or isinstance(led, Shows), intent  # an editor's command may be the main screen's alone
        if "sheet" not in reply:
            return
        if isinstance(led, Shows) and led.otherwise and not reply["stays"] and not phone.sheet.having("name"):
            led = offering.follow(game, sight, led.otherwise)
        if isinstance(led, Menu):
            self.offered(phone, phone.sheet, [deed.intent for deed in led.deeds])
        else:
            self.fill(phone, reply)

    def fill(self, phone, reply):
        """With the first choice of each picker, until a command comes of it."""
        while "sheet" in reply and (named := phone.sheet.having("name")):
            again, choices = reply["again"], [each for each in named if each["tag"] == "button"]
            fields = {each["name"]: [each["value"]] for each in choices[:1]} or self.fields(phone, named)
            reply = self.reply(phone, again | {"fields": again.get("fields", {}) | fields, "done": True})

    def fields(self, phone, named):
        fields = {}
        for each in named:
            if each["tag"] == "select":
                options = phone.sheet.elements[phone.sheet.elements.index(each) + 1 :]
                fields[each["name"]] = [next(option["value"] for option in options if option["value"])]
            elif "data-low" in each:
                fields[each["name"]] = [each["value"] or ("+1" if "data-signed" in each else "2")]
            elif each["type"] in ("text", "password"):
                fields[each["name"]] = [each["value"] or self.suggested(phone, each)]
            elif each["type"] != "hidden":
                fields.setdefault(each["name"], [each["value"]])
        return fields

    def suggested(self, phone, field):
        after = phone.sheet.elements[phone.sheet.elements.index(field) + 1 :][:2]
        return next((each[way] for each in after for way in ("data-fills", "data-adds") if way in each), "")


@pytest.mark.parametrize(
    "game, scenarios, expected",
    [
        ("wotr", "events-recruits events-moves events-spells", "muster march attack skip"),
        ("tor", "campaign-journey campaign-council", "roll boost outcome"),
    ],
)
def test_every_answer_to_a_card_or_on_the_road_is_reached_by_taps(sit, game, scenarios, expected):
    walk = Walk()
    for name in scenarios.split():
        (watcher,) = sit(game, [], "watch")
        session = watcher.session
        for command in accepted_commands(name):
            session.do(command)
            question = session.game.question(session.state)
            seats = session.game.seats(session.state)
            asked = next(s for s in seats if session.sight(s).seat.plays(question.seat if question else ""))
            phone = type(watcher)(session, asked)
            walk.answers(phone, phone.part("ask"))
    assert {*expected.split()} - walk.commands == set()


@pytest.mark.parametrize("start", STARTS)
def test_every_deed_of_every_seat_is_reached_by_taps(sit, start):
    game, commands, expected = STARTS[start]
    commands = commands or example(game)
    watcher, walk, asked = sit(game, [], "watch")[0], Walk(), set()
    session = watcher.session
    for number, command in enumerate([None, *commands]):
        if command:
            session.do(command)
        question, seats = session.game.question(session.state), session.game.seats(session.state)
        moment, last = (question and question.name, *session.game.pages(session.state)), number == len(commands)
        if moment not in asked or last:
            asked.add(moment)
            playing = [seat for seat in seats if session.sight(seat).seat.plays(question.seat if question else "")]
            for seat in playing if last or not number else playing[-1:]:
                walk.seat(type(watcher)(session, seat))
            assert not watcher.page.having("data-line")
    assert {*expected.split()} - walk.commands == set()
