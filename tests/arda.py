"""Positions for the tests of War of the Ring."""

from screenless import Desk

WAR = tuple(f"set steps.{nation} 0" for nation in ("sauron", "isengard", "southrons"))
SIEGE = "besiege sauron:4/2/1 3/1/1 minas-tirith"
MIXED = "place north-ithilien sauron:3/1/2+southrons:2/1/0"
MISSES = ("hits 0", "hits 0")


def wotr(*commands):
    return Desk("wotr", *commands)


def mapped(*commands):
    """The board is followed, and the Shadow is At War."""
    return wotr("board on", *WAR, *commands)


def typed(*commands):
    """The armies are left to the table, and the Shadow is At War."""
    return wotr("board off", *WAR, *commands)


def rolled(free="cmew", shadow="camehh"):
    return "allocate 1", f"roll free {free}", f"roll shadow {shadow}"


def standing(*places):
    """Those Characters are in play, each given as `name@region`."""
    placed = dict(place.split("@") for place in places)
    return f"set in-play {','.join(placed)}", *(f"set where.{name} {region}" for name, region in placed.items())
