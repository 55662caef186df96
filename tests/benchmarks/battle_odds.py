"""5/5/5 against 5/5/5 in the field, against icepool solving the same chain; and the screen's heavier work."""

import time
from functools import partial
from statistics import median

import icepool

from redbook.rules.core import dice
from redbook.rules.wotr.battle import round_replay, rounds
from redbook.rules.wotr.content.combat_cards import cards_of
from redbook.rules.wotr.odds import attrition, battle_advice, battle_odds, round_odds
from redbook.rules.wotr.state.armies import Army
from redbook.rules.wotr.state.combat import Battle, Force
from redbook.rules.wotr.state.position import State
from redbook.rules.wotr.table import battle_decisions

ARMY = Army(5, 5, 5)


def by_icepool():
    """The state is the hits that each army can still take. Elites are reduced first, so 10 units last longest."""
    hit = icepool.d6 >= 5
    scoring = {n: (n @ hit).map(lambda first, n=n: first + (n - first) @ hit) for n in range(1, 6)}

    def fight(attacker, defender):
        if not attacker or not defender:
            return attacker, defender
        return icepool.map(
            lambda dealt, taken: (max(0, attacker - taken), max(0, defender - dealt)),
            scoring[min(5, attacker)],
            scoring[min(5, defender)],
        )

    ends = icepool.Die([(ARMY.hits_to_destroy,) * 2]).map(fight, star=True, repeat="inf")
    return float(ends.map(lambda attacker, defender: attacker > 0, star=True).probability(True))


def cpu_ms(work):
    """The processor's time, which a busy machine disturbs less than the clock's."""
    start = time.process_time()
    work()
    return 1000 * (time.process_time() - start)


def forget():
    for module in (dice, attrition, battle_odds, round_odds, round_replay, rounds):
        for value in vars(module).values():
            getattr(value, "cache_clear", lambda: None)()


def cold(work, times=7):
    return median(forget() or cpu_ms(work) for _ in range(times))


def main():
    field, expected = Battle("field", "shadow", Force(ARMY), Force(ARMY)), []
    theirs = cpu_ms(lambda: expected.append(by_icepool()))
    assert abs(battle_odds.Forecast(field).result.won - expected[0]) < 1e-9
    ours = cold(lambda: battle_odds.Forecast(field).result)
    print(f"5/5/5 against 5/5/5: {ours:.1f} ms; icepool {theirs:.0f} ms; {theirs / ours:.0f} times as fast")
    siege = Battle("siege", "shadow", Force(ARMY), Force(Army(0, 5, 3)))
    for name, battle in (("that battle", field), ("5/5/5 besieging 0/5/3", siege)):
        everything = cold(partial(battle_advice.outlook, battle))
        cards = cold(partial(battle_advice.card_worths, battle, "attacker", cards_of("shadow")))
        print(f"{name}: all that the screen shows {everything:.0f} ms; every Shadow card {cards:.0f} ms", end="")
        print(f", 1/{theirs / cards:.0f} of icepool")
    hit = siege.with_force("attacker", hits=0).with_force("defender", hits=3)
    star = partial(battle_decisions.starred, battle_decisions.decision(State(battle=hit), hit))
    unprepared = cold(star)
    battle_advice.outlook(siege)
    prepared = cpu_ms(star)
    print(f"the besieger's best casualties there: {prepared:.1f} ms after the round's odds, {unprepared:.0f} ms cold")


if __name__ == "__main__":
    main()
