"""What Event cards are made of. These are data; `cards` carries them out."""

from typing import Literal

from msgspec import Struct, field

from redbook.rules.wotr.content.conditions import Condition, Where
from redbook.rules.wotr.content.nations import Side

Deck = Literal["character", "strategy"]


class _Effect(Struct, frozen=True, kw_only=True, tag_field="do", tag=str.lower, forbid_unknown_fields=True):
    """A step of a card. A step's alternatives take their `say`, `when` and `optional` from it."""

    say: str = ""  # in our words; the plainest effects word themselves
    when: Condition | None = None
    otherwise: "Effect | None" = None
    or_: "Effect | None" = field(name="or", default=None)  # its player may do that instead
    optional: bool = False
    at: Where | None = None  # one of these regions is chosen first
    times: int = 1  # how many armies, regions or groups it is for; 99 is any number
    chooser: Side | None = None  # if not the card's side


# The Fellowship


class Special(_Effect, frozen=True):
    """A special Hunt tile enters play."""

    tile: str


class Corrupt(_Effect, frozen=True):
    by: int


class Roll(_Effect, frozen=True):
    """Each success changes Corruption."""

    dice: int
    target: int
    by: int


class Tile(_Effect, frozen=True):
    """A tile is drawn, as from that source of the Hunt."""

    source: Literal["card", "bane", "foul", "breaking"] = "card"


class Hunt(_Effect, frozen=True):
    """A Hunt roll."""


class Reveal(_Effect, frozen=True):
    """The Fellowship is revealed, if it is hidden."""


class Steal(_Effect, frozen=True):
    """The Fellowship hides, or moves."""


class Drift(_Effect, frozen=True):
    """The Ring-bearers figure goes to the chosen region."""


class Walk(_Effect, frozen=True):
    """Companions leave the Fellowship, or move on the map."""

    separate: bool = False
    travel: bool = False
    level: int = 0  # in place of their own
    bonus: int = 0
    into_sieges: bool = False


class Scatter(_Effect, frozen=True):
    """As many Companions as the tile showed leave the Fellowship, and stay in its region."""


class Lure(_Effect, frozen=True):
    """A Companion drawn by lot is lost, or his Level becomes Corruption."""


class Challenge(_Effect, frozen=True):
    """Tiles are drawn. If all are Eyes the challenger falls, and otherwise the Eyes leave the game."""

    who: tuple[str, ...]
    tiles: int


class Carry(_Effect, frozen=True):
    """A Character goes to the chosen region, and with `company` any Companions beside him may too."""

    who: tuple[str, ...]
    company: bool = False


class Kill(_Effect, frozen=True):
    who: str


# Armies


class Recruit(_Effect, frozen=True):
    """In `times` different regions. A unit is a Regular or an Elite."""

    nation: str
    where: Where
    regulars: int = 0
    elites: int = 0
    units: int = 0
    leaders: int = 0
    up_to: bool = False
    retakes: bool = False  # even in an empty Settlement that the enemy holds


class Upgrade(_Effect, frozen=True):
    """`times` Regulars make way for Elites."""

    where: Where
    nation: str = ""


class March(_Effect, frozen=True):
    origin: Where
    to: Where | None = None
    steps: int = 1  # 0: straight there, from any distance
    escort: tuple[str, ...] = ()  # one of these must go too
    garrison: bool = False  # a besieged army may go
    nation: str = ""  # only its units go,
    most: int = 0  # and only so many in all


class Attack(_Effect, frozen=True):
    origin: Where
    to: Where | None = None
    kind: Literal["any", "assault", "relief", "landing"] = "any"  # a landing comes from afar, and can't cease
    escort: tuple[str, ...] = ()
    rounds: int = 1
    surprise: bool = False  # in the first round the Free Peoples need a Companion to play a card
    garrison_helps: bool = False  # each of its units takes a die from the besiegers


class Fly(_Effect, frozen=True):
    """Nazgûl move, each once."""


class Volley(_Effect, frozen=True):
    """Dice against the enemy army in the chosen region. Without a target, the one die shows the hits."""

    dice: int | Literal["nazgul", "lesser-nazgul", "elves"]  # counted up to 5: the caster's, the victim's, the victim's
    target: int | None = None
    kills_nazgul: bool = False  # and no units
    annihilates: bool = False  # with the last unit fall the Nazgûl and Minions
    provokes: bool = False  # it counts as an attack


class Rout(_Effect, frozen=True):
    """The enemy army in the chosen region retreats, or is annihilated."""


class Banish(_Effect, frozen=True):
    """The lesser Nazgûl of the region chosen before go to the one chosen now."""


class Lose(_Effect, frozen=True):
    """The enemy loses one figure in the chosen region, of the nation that the card has chosen, if any."""

    ranks: tuple[Literal["regulars", "elites", "leaders"], ...]


# Politics, dice and cards


class Politics(_Effect, frozen=True):
    activate: tuple[str, ...] = ()
    advance: tuple[str, ...] = ()
    to_war: tuple[str, ...] = ()


class Rally(_Effect, frozen=True):
    """A nation of the player's choice is activated, and advances."""


class SetBack(_Effect, frozen=True):
    """The nation of one of these regions goes back a step."""

    where: Where


class Turn(_Effect, frozen=True):
    """Up to `times` unused action dice of the Free Peoples become another result, or are lost."""

    face: Literal["character", "will"]
    into: Literal["will"] | None = None


class Eyes(_Effect, frozen=True):
    """Up to `times` unused Shadow dice go to the Hunt Box."""


class Draw(_Effect, frozen=True):
    deck: Deck
    cards: int = 1


class Discard(_Effect, frozen=True):
    """An enemy card of that deck leaves the table."""

    deck: Deck


class Play(_Effect, frozen=True):
    """Another card of that deck is played, for no die."""

    deck: Deck


Effect = (
    Special | Corrupt | Roll | Tile | Hunt | Reveal | Steal | Drift | Walk | Scatter | Lure | Challenge | Carry | Kill
    | Recruit | Upgrade | March | Attack | Fly | Volley | Rout | Banish | Lose
    | Politics | Rally | SetBack | Turn | Eyes | Draw | Discard | Play
)  # fmt: skip

# What a card does while it lies on the table.
Rule = Literal[
    "reduces",  # spent for 1 off Hunt damage
    "redraws",  # spent to replace a tile
    "prevents",  # spent to stop a draw
    "spies",  # spent for +1 on a Hunt roll
    "ambushes",  # spent for a tile when the Fellowship's path touches its regions, or as its Combat card
    "wearies",  # each casualty may cost the Free Peoples a Character card
    "spares-dice",  # those that move the Fellowship stay out of the Hunt Box
    "closes",  # its regions, to Shadow armies
    "bars-cards",  # the Free Peoples', in battles in its regions
    "holds-back",  # passive nations, from Muster dice
    "lulls",  # the nation of its regions, except by an attack on them, a Companion or a declaration
    "draws",  # a card, after each that an Event die plays
]
Trigger = Literal["declared", "rested", "revealed", "provoked", "roused"]


class Ransom(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """What the enemy can spend, with an action die, to be rid of a card."""

    say: str
    will: bool = False  # the die must be a Will of the West
    ring: bool = False
    cards: int = 0  # from the hand
    when: Condition | None = None


class Lasting(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """It also leaves the table when the card's own condition ends."""

    say: str
    rule: Rule
    regions: tuple[str, ...] = ()
    ends: tuple[Trigger, ...] = ()
    ransoms: dict[str, Ransom] = {}
