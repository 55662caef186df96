"""Losses by nation, and where the figures go."""

from collections.abc import Mapping
from itertools import product

from redbook.rules.core.words import count
from redbook.rules.wotr.content.nations import ADJECTIVES, side_of
from redbook.rules.wotr.state.armies import Army, after_hits
from redbook.rules.wotr.state.board import Board
from redbook.rules.wotr.state.hosts import RANKS, Host, Troops, figures_in_words, host_of


def spare_regulars(board: Board, nation: str) -> int:
    """Those that can replace an Elite."""
    return board.dead(nation).regulars + board.pool(nation).regulars


def booked(board: Board, region: str, before: Host, after: Host) -> Board:
    """The Free Peoples' losses are casualties, and what they gain comes from their casualties first."""
    board = board.minus(region, Host(before.troops)).plus(region, after)
    for nation in before.troops | after.troops:
        if side_of(nation) == "free":
            board = board.with_dead(nation, board.dead(nation) + before.of(nation) - after.of(nation))
    return board


def after_taking(board: Board, host: Host, hits: int) -> list[Host]:
    """Every legal result of the hits. An Elite that no Regular can replace is simply lost."""
    shares = []
    for nation, troops in host.troops.items():
        most, army = troops.regulars + spare_regulars(board, nation), Army(troops.regulars, troops.elites)
        shares.append(
            [
                (taken, Troops(min(left.regulars, most), left.elites, troops.leaders))
                for taken in range(min(hits, army.hits_to_destroy) + 1)
                for left in after_hits(army, taken)
            ]
        )
    fitting = (tuple(left for _, left in way) for way in product(*shares) if sum(taken for taken, _ in way) == hits)
    ways = [host_of(dict(zip(host.troops, way, strict=True)), host.characters) for way in dict.fromkeys(fitting)]
    return [way if way.units else Host() for way in ways]


def in_words(before: Host, after: Host) -> str:
    """What to do with the figures on the board."""
    parts = []
    for nation, had in before.troops.items():
        lost, gained = had - after.of(nation), after.of(nation) - had
        reduced, whose = min(lost.elites, gained.regulars), f"{ADJECTIVES[nation]} " if len(before.troops) > 1 else ""
        steps = [("reduce", reduced, "Elite"), ("remove", lost.elites - reduced, "Elite")]
        steps.append(("remove", lost.regulars, "Regular"))
        parts += [f"{verb} {count(number, whose + unit)}" for verb, number, unit in steps if number]
        if lost.leaders:
            parts.append(f"remove {figures_in_words(lost.leaders, nation, 'leaders')}")
    return ", ".join(parts)


def _one(nation: str, rank: str) -> Host:
    return host_of({nation: Troops(**{rank: 1})})


def _shedding(host: Host, rank: str) -> str:
    """The nation that has the most, though Isengard's Elites go last."""
    has = [nation for nation, troops in host.troops.items() if getattr(troops, rank)]
    return max(has, key=lambda nation: ((nation, rank) != ("isengard", "elites"), getattr(host.of(nation), rank)))


def fitted(host: Host, army: Army, former: Host, nation: str) -> Host:
    """The host with the army's numbers, where nobody said whose figures differ.

    What it gains is first what `former` had, and otherwise of `nation`; the Shadow's only Leaders are Nazgûl.
    """
    wanted: Mapping[str, int] = dict(zip(RANKS, (army.regulars, army.elites, army.leadership), strict=True))
    for rank in ("elites", "regulars", "leaders"):
        while getattr(host.total, rank) > wanted[rank]:
            whose = _shedding(host, rank)
            host -= _one(whose, rank)
            if rank == "elites" and host.total.regulars < army.regulars:
                host += _one(whose, "regulars")
        while getattr(host.total, rank) < wanted[rank]:
            lost = [each for each, troops in (former - host).troops.items() if getattr(troops, rank)]
            usual = "sauron" if rank == "leaders" and side_of(nation) == "shadow" else nation
            host += _one(whose := next(iter(lost), usual), rank)
            if rank == "elites" and host.total.regulars > army.regulars:
                host -= _one(whose, "regulars")
    return Host(host.troops, army.characters)


def main_nation(host: Host) -> str | None:
    return max(host.troops, key=lambda nation: host.of(nation).units, default=None)
