"""The Ring's chance by a plain memoised recursion: the oracle of the tests and the baseline of the benchmark."""

from functools import cache

STANDARD = ("0r", "0r", "1", "1", "1r", "1r", "2", "2", "2r", "3", "3", "3", "Er", "Er", "Er", "Er")


def destroyed(pool, levels, step, corruption, eye, gollum=False):
    def minus(items, item):
        at = items.index(item)
        return items[:at] + items[at + 1 :]

    @cache
    def chance(pool, levels, step, corruption):
        if corruption >= 12 or step == 5:
            return float(corruption < 12)
        pool, total = pool or STANDARD, 0.0
        for tile in set(pool):
            rest, reached = minus(pool, tile), step + ("s" not in tile)
            helped = gollum and tile not in ("Er", "Ers", "1rs")
            damages = range(1, 7) if tile[0] == "D" else [eye if tile[0] == "E" else int(tile.rstrip("rs"))]
            for damage in damages:
                if damage <= 0:
                    best = chance(rest, levels, reached, max(0, corruption + damage))
                else:
                    best = chance(rest, levels, reached, corruption + damage - (helped and not levels))
                    alone = helped and len(levels) == 1
                    lost = [
                        chance(rest, minus(levels, n), reached, corruption + max(0, damage - n - alone)) for n in levels
                    ]
                    if lost:
                        best = max(best, lost[0], sum(lost) / len(lost))
                total += best * pool.count(tile) / len(damages)
        return total / len(pool)

    return chance(tuple(sorted(pool)), tuple(sorted(levels, reverse=True)), step, corruption)
