"""All 96 Event cards: their facts, their effects and their conditions."""

import csv
from pathlib import Path

import pytest

from card_cases import EFFECTS, UNPLAYABLE, run
from redbook.rules import Illegal
from redbook.rules.core.names import slug
from redbook.rules.wotr.cards import wording
from redbook.rules.wotr.content.events import EVENTS
from wandering import Wanderer

FACTS = {
    row["title"]: row for row in csv.DictReader(Path(__file__).with_name("cards.csv").read_text("utf-8").splitlines())
}


def each(cases):
    return [
        pytest.param(title, script, id=f"{slug(title)}-{n}") for title in cases for n, script in enumerate(cases[title])
    ]


def test_every_card_has_its_facts_its_words_and_its_cases():
    assert len(FACTS) == 96 and {*map(slug, FACTS)} == {*EVENTS} and {*EFFECTS} == {*FACTS}
    assert {*UNPLAYABLE} == {title for title, row in FACTS.items() if row["condition"] == "yes"}
    for title, row in FACTS.items():
        card, side = EVENTS[slug(title)], {"FP": "free", "Shadow": "shadow"}[row["side"]]
        assert (card.title, card.side, card.deck, card.die) == (title, side, row["deck"].lower(), row["die"].lower())
        assert (card.combat, bool(card.table)) == (slug(row["combat"]), row["table"] == "yes"), title
        assert bool(card.needs) == (title in UNPLAYABLE) and wording.text(slug(title)).endswith("."), title


@pytest.mark.parametrize(("title", "script"), each(EFFECTS))
def test_effect(title, script):
    table = run(script.replace("EVENT", f"event {slug(title)}"))
    assert table["asks", "event"] == (None, None)
    assert slug(title) in table["played"]
    table.refuses(f"event {slug(title)}", Illegal, "can't be played")


@pytest.mark.parametrize("board", ["on", "off"])
@pytest.mark.parametrize("title", EFFECTS)
def test_whatever_a_card_offers_is_accepted_and_leads_to_its_end(title, board):
    for seed, script in enumerate(EFFECTS[title] * 2):
        table = run(script.partition("EVENT")[0])
        table.do(*(["board off"] if board == "off" else []), f"event {slug(title)}")
        wanderer = Wanderer(table.game, seed)
        for _ in range(300):
            if table.state.stack and (line := wanderer.next_line(table.state)):
                table.do(line)
        assert table.state.stack == ()


@pytest.mark.parametrize(("title", "script"), each(UNPLAYABLE))
def test_condition(title, script):
    run(script).refuses(f"event {slug(title)}", Illegal, "it needs")
