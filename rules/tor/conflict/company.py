"""Heroes joining the Company, and their gear."""

from typing import Annotated

from msgspec.structs import replace

from redbook.rules.core.arguments import Name, NewName, Number, Parsed, Several, Text
from redbook.rules.core.commands import command
from redbook.rules.core.names import Names
from redbook.rules.core.objections import Invalid
from redbook.rules.core.play import Play
from redbook.rules.core.words import listed
from redbook.rules.tor.conflict.roster import check_names
from redbook.rules.tor.content import gear, lore
from redbook.rules.tor.content.skills import MOST_RANKS, RANKED, read_ranks
from redbook.rules.tor.content.statistics import Piece, Weapon
from redbook.rules.tor.field.arguments import HeroName
from redbook.rules.tor.state.position import State, change_hero
from redbook.rules.tor.state.sheets import Hero

_ATTRIBUTE, _SMALL, _RANK, _ENDURANCE = Number(1, 20), Number(0, 99), Number(0, MOST_RANKS), Number(1, 999)
_WEAPON = Name(gear.WEAPONS, gear.weapon_choices)
_Rewards = Annotated[tuple[str, ...], Several(gear.REWARDS), "Its Rewards"]


def give_weapon(play: Play[State], name: str, weapon: Weapon, in_hand: bool = False) -> None:
    hero = play.state.hero(name)
    others = [each for each in hero.weapons if each.name != weapon.name]
    skills = hero.skills if hero.skill is None else hero.skills | {weapon.proficiency: hero.skill}
    change_hero(play, name, weapons=(weapon, *others) if in_hand else (*others, weapon), skills=skills, skill=None)


def _plus(attribute: int | None, bonus: int) -> int | None:
    return attribute and attribute + bonus


def derive(hero: Hero, culture: str) -> Hero:
    """Fills in the figures that follow from the culture, where they were left out."""
    adds = gear.CULTURE[culture]
    return replace(
        hero,
        culture=hero.culture or gear.CULTURES[culture],
        max_endurance=hero.max_endurance or _plus(hero.strength, adds.endurance),
        max_hope=hero.max_hope or _plus(hero.heart, adds.hope),
        parry=hero.parry or _plus(hero.wits, adds.parry),
    )


def like_target_numbers(hero: Hero) -> list[str]:
    """A sheet shows each TN larger than its rating, so the one is easily entered for the other."""
    ratings = {"Strength": hero.strength, "Heart": hero.heart, "Wits": hero.wits}
    return [f"{name} {rating}" for name, rating in ratings.items() if rating and rating > 10]


@command("Add a hero. A name is enough: a missing figure is asked when it is first needed.", after_end=True)
def hero(
    play: Play[State],
    name: Annotated[NewName, "The name"],
    *,
    culture: Annotated[str, Name(gear.CULTURES), "Works out Endurance, Hope and Parry"] = "",
    strength: Annotated[int | None, _ATTRIBUTE, "The Strength rating, not its TN"] = None,
    heart: Annotated[int | None, _ATTRIBUTE, "The Heart rating, not its TN"] = None,
    wits: Annotated[int | None, _ATTRIBUTE, "The Wits rating, not its TN"] = None,
    weapon: Annotated[str, _WEAPON, "The weapon in hand"] = "",
    skill: Annotated[int | None, _RANK, "Ranks with that weapon"] = None,
    armour: Annotated[str, Name(gear.ARMOURS), "Armour worn"] = "",
    helm: Annotated[bool, "Wears a helm"] = False,
    shield: Annotated[str, Name(gear.SHIELDS), "Shield carried"] = "",
    endurance: Annotated[int | None, _ENDURANCE, "When whole, if no culture gives it"] = None,
    hope: Annotated[int | None, _SMALL, "When whole; if left out, the table counts it"] = None,
    parry: Annotated[int | None, _SMALL, "Parry without the shield"] = None,
    protection: Annotated[int | None, _RANK, "The armour's dice, if not the table's"] = None,
    load: Annotated[int | None, Number(0, 999), "Total Load, if not the gear's"] = None,
    shadow: Annotated[int, _SMALL, "Shadow points"] = 0,
    skills: Annotated[dict[str, int] | None, Parsed("skills", read_ranks), "Such as awe 2, battle 3, bows 1"] = None,
    favoured: Annotated[tuple[str, ...], Several(RANKED), "Favoured skills, with commas"] = (),
    calling: Annotated[str, Name(lore.CALLINGS), "It sets the Flaws and a free undertaking"] = "",
    ally: Annotated[bool, "A Loremaster character, for whom no round waits"] = False,
) -> None:
    pieces = {"armour": armour, "helm": "helm" if helm else "", "shield": shield}
    worn = {slot: gear.worn(key, culture == "dwarf") for slot, key in pieces.items() if key}
    if protection is not None:
        worn["armour"] = replace(worn.get("armour", Piece("Armour", 0)), rating=protection)
    new = Hero(name, ally, strength, heart, wits, max_endurance=endurance, max_hope=hope, shadow=shadow, load=load)
    new = replace(new, parry=parry, skill=skill, skills=skills or {}, favoured=favoured, **worn)
    new = replace(new, calling=lore.CALLINGS.get(calling, ""))
    play.change(heroes=(*play.state.heroes, derive(new, culture) if culture else new))
    check_names(play.state)
    if weapon:
        give_weapon(play, name, gear.WEAPON[weapon])
    play.tell(f"{name} {'fights beside' if ally else 'joins'} the Company.")
    if high := like_target_numbers(new):
        play.remind(f"{listed(high)}: taken as the rating. If that is the TN, correct it.")


@command("Give a hero a weapon from the table.", after_end=True)
def arm(
    play: Play[State],
    hero: HeroName,
    weapon: Annotated[str, _WEAPON, "Which weapon?"],
    *,
    skill: Annotated[int | None, _RANK, "Ranks in its proficiency"] = None,
    rewards: _Rewards = (),
    name: Annotated[str, Text("a name"), "A name of its own"] = "",
) -> None:
    _only(rewards, "a weapon", "keen", "fell", "grievous")
    given = gear.rewarded_weapon(gear.WEAPON[weapon], rewards)
    if skill is not None:
        change_hero(play, hero, skill=skill)
    give_weapon(play, hero, given := replace(given, name=name or given.name))
    play.tell(f"{hero} has the {given.name} ({gear.describe(given)}).")


def _only(rewards: tuple[str, ...], thing: str, *fitting: str) -> None:
    if unfit := [reward for reward in rewards if reward not in fitting]:
        raise Invalid(f"{unfit[0]} is no Reward for {thing}. It can be {gear.REWARDS.listed(fitting, 'or')}.")


def with_piece(hero: Hero, key: str, rewards: tuple[str, ...] = (), dwarf: bool = False) -> Hero:
    slot, piece = "shield" if key in gear.SHIELDS else "helm" if key == "helm" else "armour", gear.worn(key, dwarf)
    _only(rewards, f"this {slot}", "cunning-make", "reinforced" if slot == "shield" else "close-fitting")
    load = max(0, piece.load - 2) if "cunning-make" in rewards else piece.load
    piece = replace(piece, load=load, rating=piece.rating + ("reinforced" in rewards), rewarded=bool(rewards))
    bonus = 2 if "close-fitting" in rewards else 0
    return replace(hero, protection_bonus=hero.protection_bonus + bonus, **{slot: piece})


@command("Give a hero armour, a helm or a shield from the table.", after_end=True)
def wear(
    play: Play[State],
    hero: HeroName,
    piece: Annotated[str, Name(Names("piece", {key: piece.name for key, piece in gear.PIECE.items()})), "What?"],
    *,
    rewards: _Rewards = (),
    dwarf: Annotated[bool, "A Dwarf halves the Load of armour and helm"] = False,
) -> None:
    clad = with_piece(play.state.hero(hero), piece, rewards, dwarf)
    play.change(heroes=tuple(clad if each.name == hero else each for each in play.state.heroes))
    play.tell(f"{hero} has the {gear.PIECE[piece].name}: Load {clad.carried}.")
