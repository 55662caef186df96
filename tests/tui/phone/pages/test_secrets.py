"""Whatever a seat taps, it is sent no other seat's secret, and no player's text as markup."""

import pytest

from redbook.rules import Refusal
from redbook.tui.phone import pages

HERO = "hero Ann culture=hobbit strength=3 heart=6 wits=5 weapon=bow skill=3"
BATTLE = "battle 5/1/2 3/1/1 field"
HOSTILE = "<i id=x onclick='&lt;>"
_MOST_OF_A_SHEET = 3  # of its taps, which mostly lead the same way


def all_sent(phone):
    """The page, its advice, every sheet that the page or More opens, and some of the sheets that those open."""
    sent, seen = [pages.page(phone.scene), *pages.later(phone.scene, lambda: None).values()], []

    def taps(markup):
        found = [phone.tap_of(button) for button in markup.having("data-line", "data-mark")]
        return [tap for tap in found if tap not in seen]

    def follow(tap, depth):
        seen.append(tap)
        try:
            reply = phone.follow(tap)
            sent.append(phone.follow(reply["again"] | {"slow": True}) if reply.get("pending") else reply)
        except Refusal as refusal:
            sent.append({"said": str(refusal)})
            return
        for each in taps(phone.sheet)[: None if depth > 1 else _MOST_OF_A_SHEET] if depth else ():
            follow(each, depth - 1)

    *others, more = taps(phone.page)
    for tap in others:
        follow(tap, 0)
    follow(more, 2)
    return sent


@pytest.mark.parametrize(
    "game, setup, twins, keeper, others",
    [
        ("wotr", ["{}"], ("hold athelas", "hold mithril"), "free", ["shadow"]),
        ("wotr", ["{}", BATTLE], ("hold olog-hai", "hold grond"), "shadow", ["free", "watch"]),
        ("hott", ["{}"], ("bearer 1", "bearer 2"), "companions", ["mordor", "watch"]),
        (
            "tor",
            [HERO, "secret {0}", "retinue Orcs hate={0}", "stance Ann forward"],
            "39",
            "loremaster",
            ["Ann", "watch"],
        ),
    ],
    ids=["a hand", "a hand in battle", "the bearer", "the Loremaster's"],
)
def test_games_that_differ_in_a_secret_differ_only_for_its_keeper(sit, game, setup, twins, keeper, others):
    one, other = (sit(game, [line.format(secret) for line in setup], keeper, *others) for secret in twins)
    assert one[0].page.text != other[0].page.text
    for phone, twin in zip(one[1:], other[1:], strict=True):
        twin.link = phone.link
        assert all_sent(phone) == all_sent(twin)


@pytest.mark.parametrize(
    "game, commands, seat",
    [
        ("towers", ['players "{0}" Bob', 'points Bob 3 note="{0}"'], HOSTILE),
        ("tor", ['hero "{0}"', 'retinue "{0}s"', "secret {0}", 'effect "{0}"'], "loremaster"),
        ("tor", ['hero "{0}"', 'ability "{0}" "{0}: {0}"', 'roll "{0}" awe'], HOSTILE),
        ("hott", ["note {0}"], "watch"),
    ],
    ids=["players", "foes", "a hero", "a note"],
)
def test_players_text_stays_text(sit, game, commands, seat):
    (phone,) = sit(game, [line.format(HOSTILE) for line in commands], seat)
    assert HOSTILE in phone.page.text and not phone.page.having("onclick", "style")
    for sent in all_sent(phone):  # a page puts all but its parts and sheets in as text
        assert "<i id=x" not in (sent if isinstance(sent, str) else sent.get("sheet", ""))
