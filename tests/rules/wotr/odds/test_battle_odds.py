"""Battle odds against reference values, sums done by hand, brute force, and play through the stepper."""

import csv
import json
from functools import cache
from itertools import product
from math import sqrt
from pathlib import Path

import pytest
from assumed import likeliest_casualties
from click.testing import CliRunner
from msgspec.structs import replace

from redbook.rules.core.combat import ROLES
from redbook.rules.core.parsing import parse
from redbook.rules.core.play import Play
from redbook.rules.core.words import percent
from redbook.rules.wotr.battle import rolling, stepper, withdrawals
from redbook.rules.wotr.battle.round_replay import progress, standing
from redbook.rules.wotr.content.combat_cards import cards_of
from redbook.rules.wotr.game import GAME
from redbook.rules.wotr.odds import attrition
from redbook.rules.wotr.odds.battle_advice import average, card_worths, outlook
from redbook.rules.wotr.odds.battle_odds import Forecast
from redbook.rules.wotr.state.combat import Played, other
from redbook.rules.wotr.table import battle_counsel, battle_decisions
from redbook.tui.shell.cli import redbook
from support import Table

REFERENCE = [*csv.DictReader((Path(__file__).parents[3] / "odds" / "battles.csv").read_text("utf-8").splitlines())]
FREE = cards_of("free")


def odds(arguments):
    return CliRunner().invoke(redbook, ["odds", *arguments.split()])


def position(*commands):
    return Table("wotr", "set calculator yes", *commands).state.battle


@pytest.mark.parametrize("row", REFERENCE, ids=lambda row: f"{row['arguments']} {row['key']}")
def test_reference_values(row):
    found = json.loads(odds(row["arguments"] + " --json").output)
    assert found[row["key"]] == pytest.approx(float(row["value"]), abs=1e-9)
    assert sum(found.values()) == pytest.approx(1, abs=1e-12)


def test_bars_without_json():
    lines = odds("battle 1/0/0 1/0/0 field").output.splitlines()
    assert lines[0].startswith("Attacker wins") and "█" * 16 + "░" in lines[0] and lines[0].endswith("40.0%")


@pytest.mark.parametrize(
    ("arguments", "saying"),
    [
        ("0/0/1 1/0/0 field", "needs a Regular"),
        ("11/0/0 1/0/0 field", "10 units"),
        ("5/0/0 6/0/0 siege", "5 units"),
        ("5/x/0 1/0/0 field", "not an army"),
        ("5/0/0 1/0/0 swamp", "no terrain"),
        ("5/0/0 1/0/0 field --white-rider", "needs him in an army"),
        ("5/0/0+gimli 1/0/0+merry field", "can't fight"),
    ],
)
def test_impossible_battles(arguments, saying):
    result = odds(f"battle {arguments}")
    assert result.exit_code == 1 and saying in result.output


def test_a_duel_by_hand():
    """Each round: a third to hit, so 4/9 that nothing happens."""
    seen = outlook(position("battle 1/0/0 1/0/0 field"))
    assert seen.hits["attacker"] == pytest.approx({0: 2 / 3, 1: 1 / 3})
    assert seen.survivors["defender"] == pytest.approx({0: 0.6, 1: 0.4})
    assert [seen.last_round[n] for n in (1, 2, 3)] == pytest.approx([5 / 9 * (4 / 9) ** n for n in range(3)])


@pytest.mark.parametrize(
    ("steps", "won", "held"),
    [
        (["dice 6"], 2 / 3, 0),
        (["dice 1"], 2 / 3 * 0.4, 1 / 3 + 2 / 3 * 0.4),
        (["card attacker deadly-strife"], 2 / 9 + 0.4 / 9, 2 / 9 + 0.4 / 9),
        (["card attacker durins-bane"], 7 / 8 + 0.4 / 8, 0.4 / 8),
        # The Shadow's die hits with 2/6, backfires with 1/6 and does nothing with 3/6.
        (["card defender confusion"], 2 / 9 + 0.4 / 3, 1 / 6 + 1 / 6 + 0.4 / 3),
    ],
)
def test_a_duel_mid_round_and_with_cards(steps, won, held):
    forecast = Forecast(position("battle 1/0/0 1/0/0 field", *steps))
    assert forecast.result[:2] == pytest.approx((won, held))
    assert forecast.worth() == pytest.approx(complex(won, held))


def test_a_card_is_valued_against_the_enemys():
    alone = card_worths(position("battle 1/0/0 1/0/0 field"), "defender", FREE)
    assert alone[Played("it-is-a-gift")].chance == pytest.approx(1 / 3 + 0.4 / 3)
    opposed = card_worths(position("battle 1/0/0 1/0/0 field", "card attacker swarm"), "defender", FREE)
    assert opposed[Played("it-is-a-gift")].chance == pytest.approx(0.4)


@cache
def counted_hits(dice, target):
    rolls = [sum(face >= target for face in faces) for faces in product(range(1, 7), repeat=dice)]
    return {hits: rolls.count(hits) / len(rolls) for hits in set(rolls)}


@cache
def brute_siege(regulars, elites, garrison, attacks):
    """Leaderless armies against Regulars, taking hits one at a time and trying every choice."""

    def after(regulars, elites, hits, garrison):
        if regulars + elites == 0:
            return 0
        if hits:
            ways = [(regulars - 1, elites)] * (regulars > 0) + [(regulars + 1, elites - 1)] * (elites > 0)
            return max(after(*way, hits - 1, garrison) for way in ways)
        if garrison <= 0:
            return 1
        longer = brute_siege(regulars + 1, elites - 1, garrison, attacks) if elites else 0
        return max(longer, brute_siege(regulars, elites, garrison, attacks - 1) if attacks > 1 else 0)

    return sum(
        p * q * after(regulars, elites, taken, garrison - dealt)
        for dealt, p in counted_hits(min(5, regulars + elites), 6).items()
        for taken, q in counted_hits(garrison, 5).items()
    )


@pytest.mark.parametrize(("regulars", "elites", "garrison"), [(1, 0, 1), (2, 2, 2), (4, 3, 3), (0, 4, 2)])
def test_a_stronghold_within_three_attacks(regulars, elites, garrison):
    expected = [brute_siege(regulars, elites, garrison, attacks) for attacks in (1, 2, 3)]
    for kind in ("siege", "stronghold"):
        stakes = battle_counsel.stakes(Table("wotr", f"battle {regulars}/{elites}/0 {garrison}/0/0 {kind}").state)
        assert [row.chance for row in battle_counsel.counsel(stakes).stronghold.rows] == pytest.approx(expected)


def compared(table):
    return battle_counsel.compared(battle_decisions.decision(table.state, table.state.battle), ROLES)


def test_casualties_and_the_extension_are_valued():
    table = Table("wotr", "battle 2/3/0 2/0/0 siege", "hits 0", "hits 2")
    expected = {(r, e): brute_siege(r + 1, e - 1, 2, 1) for r, e in [(4, 1), (2, 2), (0, 3)]}
    found = {row.intent: row.chance for row in compared(table).rows}
    assert found == pytest.approx({f"left {r}/{e}": chance for (r, e), chance in expected.items()})
    best = "left {}/{}".format(*max(expected, key=expected.get))
    assert [answer.intent for answer in table.game.question(table.state).answers if answer.default] == [best]
    table.do("odds no")
    assert [answer.intent for answer in table.game.question(table.state).answers if answer.default] == ["left 4/1"]
    assert best != "left 4/1"
    table.do("left 2/2")
    extend, stop = compared(table).rows
    assert extend.figures == tuple(percent(brute_siege(3, 1, 2, attacks)) for attacks in (1, 2, 3))
    assert stop.figures == ("0%", percent(brute_siege(2, 2, 2, 1)), percent(brute_siege(2, 2, 2, 2)))


@pytest.mark.parametrize(
    ("before", "keys"),
    [
        (["battle 2/7/4 1/4/5 siege"], ["dice 61111", "dice 1111", "hits 3"]),
        (["battle 0/9/5 0/5/4 siege", "card attacker onslaught", "card defender charge"], ["hits 4"]),
    ],
)
def test_the_key_that_enters_a_roll_finds_the_best_casualties_worked_out(before, keys, monkeypatch):
    hit = Table("wotr", "set calculator yes", "odds no", *before, *keys).state
    asked = battle_decisions.decision(hit, hit.battle)
    outlook(position(*before))
    monkeypatch.delattr(attrition, "scoring")  # which any round not yet worked out would need
    assert len(asked.courses) > 1 and battle_decisions.starred(asked) in asked.courses


def test_a_card_that_would_ask_for_dice_again_is_given_no_worth():
    counted = card_worths(position("battle 5/0/0 2/1/0 field", "hits 1"), "defender", FREE)
    assert Played("shield-wall") in counted and Played("valour") in counted
    assert not {"daylight", "advantageous-position", "charge"} & {played.name for played in counted if played}
    # The 5 stops hitting.
    faces = card_worths(position("battle 5/0/0 2/1/0 field", "dice 51111"), "defender", FREE)
    assert (faces[None].takes, faces[Played("advantageous-position")].takes) == pytest.approx((1, 0))


def test_the_work_can_be_cancelled():
    def give_up():
        raise InterruptedError

    with pytest.raises(InterruptedError):
        outlook(position("battle 5/5/5 2/3/3 siege"), give_up)


def fight_out(start, seed):
    """One battle by the app's own dice and preselected answers: its result, first round's hits and survivors."""
    play, hits = Play(replace(start, seed=str(seed))), None
    while True:
        now = progress(play.state.battle)
        if now.asks == "next" and hits is None:
            hits = [now.scene[other(role)].taken for role in ROLES]
        stepper.resume(play)
        if (fought := play.state.battle).result:
            return fought.result, hits, [standing(fought, role).units for role in ROLES]
        if now.asks == "dice":
            rolling.roll_faces(play, play.roll(now.throw.dice))
        elif now.asks == "left":
            best = likeliest_casualties(fought)
            GAME.run(play, parse(f"left {best.regulars}/{best.elites}", GAME.commands))
        else:
            (withdrawals.retreat if now.withdrawn else stepper.fight)(play)


def agrees(samples, spread):
    """The samples' mean is within four standard errors of the spread's."""
    mean = average(spread)
    variance = sum(chance * (value - mean) ** 2 for value, chance in spread.items())
    return abs(sum(samples) / len(samples) - mean) <= 4 * sqrt(variance / len(samples)) + 1e-9


GAMES = 400
# Too large for `test_every_fall`, which has each card and the Event cards' terms.
SEEDED = [
    ["battle 3/2/2 1/1/1 siege", "card attacker onslaught spend=2", "card defender charge"],
    ["battle 1/3/0+isengard 2/1/1 city"],
    ["battle 3/1/2 2/1/2+gimli fortification", "card attacker black-breath", "card defender heroic-death", "dice 6211"],
]


@pytest.mark.parametrize("commands", SEEDED, ids=lambda commands: " ".join(commands[1:]) or commands[0])
def test_the_odds_agree_with_seeded_play(commands):
    start = Table("wotr", "set calculator yes", *commands).state
    forecast, games = Forecast(start.battle), [fight_out(start, seed) for seed in range(GAMES)]
    for name, share in forecast.result._asdict().items():
        assert agrees([result == name.replace("_", "-") for result, _, _ in games], {0: 1 - share, 1: share}), name
    for index, role in enumerate(ROLES):
        assert agrees([hits[index] for _, hits, _ in games], forecast.hits(role)), role
        assert agrees([left[index] for _, _, left in games], forecast.survivors(role)), role
    assert forecast.worth() == pytest.approx(complex(*forecast.result[:2]))
