"""A battle as data.

A round stores only what was entered. All else is derived, so a card or a modifier entered late scores it again.
"""

from typing import Annotated, Literal

from msgspec import Struct
from msgspec.structs import replace

from redbook.rules.core.combat import MOST_DICE, OPPONENT, ROLES, Face, Modifier, Role
from redbook.rules.core.names import Names
from redbook.rules.core.objections import Invalid
from redbook.rules.core.schema import one_of, within
from redbook.rules.wotr.content.characters import CHARACTERS
from redbook.rules.wotr.content.combat_cards import CARDS, DECK
from redbook.rules.wotr.content.nations import SIDES, Side, enemy_of
from redbook.rules.wotr.content.regions import REGIONS
from redbook.rules.wotr.state.armies import Army, Figures, check_army

Kind = Literal["field", "city", "fortification", "stronghold", "siege", "sortie", "relief"]
Result = Literal["won", "held", "both-destroyed", "ceased", "retreated"]
Faces = tuple[Face, ...]
Hits = Annotated[int, within(0, MOST_DICE)]
# Whom a card can pick. Those without a name stand in an army's typed Leadership and Captains.
PEOPLE = Names(
    "figure",
    {
        **CHARACTERS,
        "leader": "a Leader",
        "nazgul": "a Nazgûl",
        "captain": "a Captain",
        "companion": "a Companion",
        "nobody": "nobody",
    },
)


class Played(Struct, frozen=True):
    """A Combat card, with its player's choices. None leaves one to the default."""

    name: Annotated[str, one_of(CARDS)]
    spend: Annotated[int, within(0, 20)] | None = None
    who: Annotated[str, one_of(PEOPLE)] | None = None
    all_hits: bool = False  # a table's own reading of Black Breath
    forced: bool = False  # it works although the army lacks what it needs


class Units(Struct, frozen=True):
    regulars: Figures = 0
    elites: Figures = 0


class Casualties(Struct, frozen=True):
    """A choice of casualties. It stands for as long as that army takes those hits."""

    had: Units
    hits: Figures
    left: Units
    isengard: Figures | None = None  # how many of the Elites left are Leaders, where the map tells


class Counted(Struct, frozen=True):
    """The dice for which hits were given without faces. The hits stand only while the dice stay so."""

    part: str
    dice: Hits
    target: Face
    rerolls: Hits = 0
    reroll_target: Face = 6
    ones: bool = False  # a card needs to know its natural 1s
    rerolled: bool = False  # a card needs to know the re-roll's share


class Force(Struct, frozen=True):
    army: Army  # as the round began
    card: Played | None = None
    modifier: Modifier = Modifier()
    faces: Faces = ()
    reroll: Faces = ()
    attack: Faces = ()  # a card's extra attack
    # When given instead of faces:
    hits: Hits | None = None
    reroll_hits: Hits | None = None
    ones: Hits | None = None
    attack_hits: Hits | None = None
    counted: tuple[Counted, ...] | None = None  # noted when a card or a modifier comes after them
    casualties: tuple[Casualties, ...] = ()
    left: Army | None = None  # as corrected after the round, or as the battle ended


class Terms(Struct, frozen=True):
    """What an Event card grants the battle that it begins."""

    rounds: Annotated[int, within(1, 9)] = 1  # of an assault, before Elites must pay
    surprise: bool = False  # in round 1 the Free Peoples need a Companion to play a card
    fewer: Figures = 0  # dice off the Shadow's roll, in every round
    landing: bool = False  # the attacker can't cease, and must advance


class Battle(Struct, frozen=True, cache_hash=True):
    kind: Kind
    side: Side  # the attacker's
    attacker: Force
    defender: Force
    region: Annotated[str, one_of(REGIONS)] | None = None
    round: Annotated[int, within(1, 999)] = 1
    other_leadership: Figures = 0  # the part of the Shadow's typed Leadership that is not Nazgûl
    white_rider: bool = False  # Gandalf the White gives up his Leadership to cancel the Nazgûl's
    rearguard: Army | None = None  # what stays inside during a sortie
    result: Result | None = None
    just_ended: bool = False
    terms: Terms = Terms()

    @property
    def free_round(self) -> bool:
        """A card pays for the next round of the assault."""
        return self.round < self.terms.rounds

    def force(self, role: Role) -> Force:
        return self.attacker if role == "attacker" else self.defender

    def with_force(self, role: Role, **fields: object) -> "Battle":
        return replace(self, **{role: replace(self.force(role), **fields)})

    def side_of(self, role: Role) -> Side:
        return self.side if role == "attacker" else enemy_of(self.side)

    def role_of(self, side: str) -> Role:
        return "attacker" if side == self.side else "defender"

    def unrolled(self) -> "Battle":
        """The round without its dice and casualties."""
        forces = {role: Force(force.army, force.card, force.modifier) for role in ROLES for force in [self.force(role)]}
        return replace(self, **forces)

    def besieging(self, role: Role) -> bool:
        return self.kind == "siege" and role == "attacker"


def other(role: Role) -> Role:
    return OPPONENT[role]


def base_target(battle: Battle, role: Role) -> int:
    walled = battle.kind == "siege" or (battle.kind in ("city", "fortification") and battle.round == 1)
    return 6 if role == "attacker" and walled else 5


def destruction(attacker: Army, defender: Army) -> Result | None:
    if attacker.units:
        return None if defender.units else "won"
    return "held" if defender.units else "both-destroyed"


def check(battle: Battle) -> None:
    for role in ROLES:
        force, side = battle.force(role), battle.side_of(role)
        for army in filter(None, (force.army, force.left, battle.rearguard if role == "attacker" else None)):
            check_army(army, side, f"battle.{role}")
        if force.card and DECK[force.card.name].side != side:
            raise Invalid(f"battle.{role}.card: {CARDS[force.card.name]} is not a card of the {SIDES[side]}.")
