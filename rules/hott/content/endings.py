"""The six ways in which the game ends."""

from typing import NamedTuple


class Ending(NamedTuple):
    name: str
    shadow_wins: bool
    text: str


LORDS = ("aragorn", "denethor", "theoden", "gandalf-white")
CITADELS = ("edoras", "helms-deep", "minas-tirith")
BULWARKS = ("minas-morgul", "gates-of-mordor")
ENDINGS = {
    1: Ending("Bearer slain", True, "The Ringbearer is destroyed."),
    2: Ending("Four lords", True, "Aragorn, Denethor, Théoden and Gandalf the White are all destroyed."),
    3: Ending("Three citadels", True, "Edoras, Helm's Deep and Minas Tirith are all razed."),
    4: Ending("Denethor", True, "Denethor is destroyed or corrupted while he has the Ring."),
    5: Ending("Mount Doom", False, "The Ringbearer takes Mount Doom."),
    6: Ending("Mordor falls", False, "The Witch King, Minas Morgul and the Gates of Mordor are all destroyed."),
}
