"""The elements and strongholds that the scenario names."""

from typing import NamedTuple

from redbook.rules.core.names import Names


class Element(NamedTuple):
    label: str
    army: str
    type: str | None = None  # None where it was lost with the army lists
    late: bool = False  # the rules bring it on; it is not deployed


class Stronghold(NamedTuple):
    label: str
    army: str


CAST = {
    "witch-king": Element("Witch King", "mordor", "magician"),
    "nazgul": Element("Nazgûl", "mordor"),
    "mouth": Element("Mouth of Sauron", "mordor", late=True),
    "gollum": Element("Gollum", "mordor", late=True),
    "balrog": Element("Balrog", "mordor", late=True),
    "shelob": Element("Shelob", "mordor", late=True),
    "easterling-general": Element("Easterling general", "easterlings"),
    "southron-general": Element("Southron general", "southrons"),
    "saruman": Element("Saruman", "saruman"),
    "wormtongue": Element("Wormtongue", "saruman"),
    "denethor": Element("Denethor", "gondor", "cleric"),
    "faramir": Element("Faramir", "gondor"),
    "imrahil": Element("Imrahil", "gondor"),
    "theoden": Element("Théoden", "rohan"),
    "eomer": Element("Éomer", "rohan"),
    "elf-general": Element("Elf general", "elves"),
    "dwarf-general": Element("Dwarf general", "dwarves"),
    "gandalf-grey": Element("Gandalf the Grey", "companions", "cleric"),
    "gandalf-white": Element("Gandalf the White", "companions", "hero", late=True),
    "aragorn": Element("Aragorn", "companions"),
    "boromir": Element("Boromir", "companions"),
    # Only sneakers can walk into Mordor, and the bearer has to.
    "hobbits-1": Element("Hobbits 1", "companions", "sneakers"),
    "hobbits-2": Element("Hobbits 2", "companions", "sneakers"),
    "galadriel": Element("Galadriel", "companions", late=True),
    "grey-company": Element("Grey Company", "companions", "knights", late=True),
    "ents-1": Element("Ents 1", "companions", "behemoth", late=True),
    "ents-2": Element("Ents 2", "companions", "behemoth", late=True),
}
ELEMENTS = Names(
    "named element",
    {name: element.label for name, element in CAST.items()},
    {
        "grey-riders": "grey-company",
        "easterlings-general": "easterling-general",
        "southrons-general": "southron-general",
        "elves-general": "elf-general",
        "dwarves-general": "dwarf-general",
    },
)
HOBBITS = Names("hobbit element", ELEMENTS.only("", ("hobbits-1", "hobbits-2")), {"1": "hobbits-1", "2": "hobbits-2"})
ENTS = ("ents-1", "ents-2")
# Each army's generals, in the order in which they take over. Gondor's later ones depend on who is near.
GENERALS = {
    "mordor": ("witch-king", "mouth"),
    "easterlings": ("easterling-general",),
    "southrons": ("southron-general",),
    "saruman": ("saruman",),
    "gondor": ("denethor",),
    "rohan": ("theoden", "eomer"),
    "elves": ("elf-general",),
    "dwarves": ("dwarf-general",),
    "companions": ("gandalf-grey", "aragorn"),
}
SUCCESSORS = ("aragorn", "boromir", "faramir", "imrahil", "gandalf-grey", "gandalf-white")

MAP = {
    "gates-of-mordor": Stronghold("Gates of Mordor", "mordor"),
    "minas-morgul": Stronghold("Minas Morgul", "mordor"),
    "mount-doom": Stronghold("Mount Doom", "mordor"),
    "dol-guldur": Stronghold("Dol Guldur", "mordor"),
    "isengard": Stronghold("Isengard", "saruman"),
    "minas-tirith": Stronghold("Minas Tirith", "gondor"),
    "osgiliath": Stronghold("Osgiliath", "gondor"),
    "edoras": Stronghold("Edoras", "rohan"),
    "helms-deep": Stronghold("Helm's Deep", "rohan"),
    "thranduils-caves": Stronghold("Thranduil's caves", "elves"),
}
STRONGHOLDS = Names(
    "stronghold",
    {name: stronghold.label for name, stronghold in MAP.items()},
    {"dol-guldor": "dol-guldur", "caves": "thranduils-caves"},
)
RANGES = Names("range", {"misty": "Misty Mountains", "mordor": "Mountains of Mordor"})
PASSES = {"misty": "Moria", "mordor": "Cirith Ungol"}
LANDMARKS = Names("place", {"lorien": "Lórien", "fangorn": "Fangorn", "paths-of-the-dead": "Paths of the Dead"})
