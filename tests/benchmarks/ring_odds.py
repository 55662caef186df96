"""The Ring from step 0 with all 24 tiles, against a plain memoised recursion."""

from common import ms

import ring_recursion
from redbook.rules.wotr.content import tiles
from redbook.rules.wotr.odds import ring_odds

POOL = tiles.STANDARD + tiles.SPECIAL


def main():
    print(f"importing numpy, once: {ms(lambda: __import__('numpy')):.0f} ms")
    ours = ms(lambda: ring_odds.chances(ring_odds.Climb(POOL, (2, 2, 1), 0, 3)))
    everyone = ms(lambda: ring_odds.chances(ring_odds.Climb(POOL, (3, 3, 2, 2, 2, 1, 1), 0, 3, gollum=True)))
    plain = ms(lambda: ring_recursion.destroyed(POOL, (2, 2, 1), 0, 4, 3))
    print(f"Companions 2, 2, 1: {ours:.0f} ms; the recursion {plain:.0f} ms; {plain / ours:.0f} times as fast")
    print(f"all seven, with Gollum: {everyone:.0f} ms")


if __name__ == "__main__":
    main()
