"""5/5/5 against 5/5/5 in the field, against icepool solving the same chain; and the screen's heavier work."""

import icepool
from common import ms

from redbook.rules.core import dice
from redbook.rules.wotr.battle import round_replay, rounds
from redbook.rules.wotr.odds import attrition, battle_advice, battle_odds
from redbook.rules.wotr.state.armies import Army
from redbook.rules.wotr.state.combat import Battle, Force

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


def cold(work):
    for module in (dice, attrition, battle_odds, round_replay, rounds):
        for value in vars(module).values():
            getattr(value, "cache_clear", lambda: None)()
    found = []
    return ms(lambda: found.append(work())), found[0]


def main():
    field = Battle("field", "shadow", Force(ARMY), Force(ARMY))
    ours, won = cold(lambda: battle_odds.Forecast(field).result.won)
    theirs, expected = cold(by_icepool)
    assert abs(won - expected) < 1e-9, (won, expected)
    print(f"5/5/5 against 5/5/5: {ours:.1f} ms; icepool {theirs:.0f} ms; {theirs / ours:.0f} times as fast")
    siege = Battle("siege", "shadow", Force(ARMY), Force(Army(0, 5, 3)))
    for name, battle in (("that battle", field), ("5/5/5 besieging 0/5/3", siege)):
        everything, _ = cold(lambda battle=battle: battle_advice.outlook(battle))
        cards, _ = cold(lambda battle=battle: battle_advice.card_worths(battle, "attacker"))
        print(f"{name}: all that the screen shows {everything:.0f} ms; every Shadow card {cards:.0f} ms")
    hit = siege.with_force("attacker", hits=0).with_force("defender", hits=3)
    unprepared, _ = cold(lambda: battle_odds.best_casualties(hit))
    cold(lambda: battle_advice.outlook(siege))
    prepared = ms(lambda: battle_odds.best_casualties(hit))
    print(f"the besieger's best casualties there: {prepared:.1f} ms after the round's odds, {unprepared:.0f} ms cold")


if __name__ == "__main__":
    main()
