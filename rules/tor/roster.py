"""Who takes part: heroes and their gear, adversaries, and the retinues that they make up."""

import re
from typing import Annotated

from msgspec.structs import replace

from redbook.rules.core.arguments import Name, NewName, Number, Parsed, Several, Text
from redbook.rules.core.commands import ASKED, command
from redbook.rules.core.limits import shown
from redbook.rules.core.names import Names, fold
from redbook.rules.core.objections import Invalid
from redbook.rules.core.play import Play
from redbook.rules.core.words import count, listed
from redbook.rules.tor import gear
from redbook.rules.tor.kinds import HeroName, RetinueName, everyone
from redbook.rules.tor.sheets import ABILITY_LENGTH, Foe, Hero, Piece, Retinue, Strike, Weapon
from redbook.rules.tor.skills import MOST_RANKS, RANKED, read_ranks
from redbook.rules.tor.state import State, adversary_names, change_hero, change_retinue, hero_names
from redbook.rules.tor.tracker import SIDES

_ATTRIBUTE, _SMALL, _RANK, _ENDURANCE = Number(1, 20), Number(0, 99), Number(0, MOST_RANKS), Number(1, 999)
_WEAPON, _ADVERSARY = Name(gear.WEAPONS, gear.weapon_choices), Name(adversary_names)
_Rewards = Annotated[tuple[str, ...], Several(gear.REWARDS), "Its Rewards"]
_Level = Annotated[int | None, _SMALL, "Attribute Level"]
_Might = Annotated[int, Number(1, 20), "Might, 1 unless given"]
_Parry = Annotated[int, Number(-20, 20), "Parry, 0 unless given"]
_Armour = Annotated[int | None, _RANK, "Armour dice"]
_Attacks = Annotated[
    tuple[Strike, ...], Parsed("attacks", gear.read_strikes), "Such as Spear 3 4/14 pierce; Bow 2 3/14"
]
_Large = Annotated[bool, "Bigger than a man, as a troll is"]
_Resolve = Annotated[bool, "It has Resolve instead of Hate"]


def check_names(state: State) -> None:
    taken = set(SIDES)
    for name in [hero.name for hero in state.heroes] + [retinue.name for retinue in state.retinues]:
        if not name or fold(name) in taken:
            raise Invalid(f'The name "{name}" is taken. Heroes, retinues, company and enemy each need their own.')
        taken.add(fold(name))
    known = [fold(foe.name) for foe in state.adversaries]
    if "" in known or len(set(known)) < len(known):
        raise Invalid("Every adversary needs a name of its own.")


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
    name: NewName,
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
    shadow: Annotated[int, _SMALL, "Shadow, with scars"] = 0,
    skills: Annotated[dict[str, int] | None, Parsed("skills", read_ranks), "Such as awe 2, battle 3, bows 1"] = None,
    favoured: Annotated[tuple[str, ...], Several(RANKED), "Favoured skills, with commas"] = (),
    ally: Annotated[bool, "A Loremaster character, for whom no round waits"] = False,
) -> None:
    pieces = {"armour": armour, "helm": "helm" * helm, "shield": shield}
    worn = {slot: gear.worn(key, culture == "dwarf") for slot, key in pieces.items() if key}
    if protection is not None:
        worn["armour"] = replace(worn.get("armour", Piece("Armour", 0)), rating=protection)
    new = Hero(name, ally, strength, heart, wits, max_endurance=endurance, max_hope=hope, shadow=shadow, load=load)
    new = replace(new, parry=parry, skill=skill, skills=skills or {}, favoured=favoured, **worn)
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
    load, rating = max(0, piece.load - 2 * ("cunning-make" in rewards)), piece.rating + ("reinforced" in rewards)
    piece = replace(piece, load=load, rating=rating, rewarded=bool(rewards))
    return replace(hero, protection_bonus=hero.protection_bonus + 2 * ("close-fitting" in rewards), **{slot: piece})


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


def _read_minions(text: str) -> tuple[int, int | None]:
    found = re.fullmatch(r"\s*([0-9]{1,2})(?:\s*[x×*]\s*([1-9][0-9]{0,2}))?\s*", text.lower())
    if not found:
        raise Invalid(f"{shown(text)} is not a number of minions and the Endurance of each, such as 3x12.")
    return int(found[1]), int(found[2]) if found[2] else None


def take_the_field(play: Play[State], new: Retinue) -> None:
    if new.gone:
        raise Invalid(f"{new.name}: a retinue needs a leader or at least one minion.")
    play.change(retinues=(*play.state.retinues, replace(new, weary=new.hate == 0)))
    check_names(play.state)
    play.tell(f"{new.name}: a retinue {'joins the fight' if play.state.round > 1 else 'takes the field'}.")


@command("Add a retinue, with a tracker of its own. A name is enough; leader and minions are alike but for Endurance.")
def retinue(
    play: Play[State],
    name: NewName,
    *,
    hate: Annotated[int | None, _SMALL, "Its pool of Hate", ASKED] = None,
    leader: Annotated[int | None, Number(0, 999), "The leader's Endurance"] = None,
    minions: Annotated[tuple[int, int | None] | None, Parsed("such as 3x12", _read_minions), "Such as 3x12"] = None,
    parry: _Parry = 0,
    armour: _Armour = None,
    level: _Level = None,
    might: _Might = 1,
    attacks: _Attacks = (),
    large: _Large = False,
    resolve: _Resolve = False,
) -> None:
    alike = Foe("", level, None, might, None, resolve, parry, armour, large, attacks=attacks)
    number, each = minions or (None, None)
    head = replace(alike, endurance=leader) if leader or (leader is None and not each) else None
    rest = replace(alike, endurance=each) if number or not (leader or minions) else None
    take_the_field(play, Retinue(name, hate=hate, headcount=number, leader=head, minion=rest))


def know(play: Play[State], foe: Foe) -> None:
    others = [each for each in play.state.adversaries if fold(each.name) != fold(foe.name)]
    play.change(adversaries=(*others, foe))


@command("Enter an adversary's stat block, to muster retinues from. One of the same name is replaced.", after_end=True)
def adversary(
    play: Play[State],
    name: NewName,
    *,
    level: _Level = None,
    endurance: Annotated[int | None, _ENDURANCE, "Endurance"] = None,
    might: _Might = 1,
    hate: Annotated[int | None, _SMALL, "Hate or Resolve"] = None,
    parry: _Parry = 0,
    armour: _Armour = None,
    attacks: _Attacks = (),
    large: _Large = False,
    resolve: _Resolve = False,
) -> None:
    abilities = next((foe.abilities for foe in play.state.adversaries if fold(foe.name) == fold(name)), ())
    know(play, Foe(name, level, endurance, might, hate, resolve, parry, armour, large, abilities, attacks))
    play.tell(f"{name}: the stat block is entered.")


def mustered(state: State, name: str, leader: Foe | None, minion: Foe | None, number: int, hate: int | None) -> Retinue:
    shares = [(leader, 1), (minion, number if state.rules.hate_of_all else min(1, number))]
    pool = [foe.hate * times for foe, times in shares if foe and foe.hate is not None]
    hate = min(999, sum(pool)) if hate is None and pool else hate
    return Retinue(name, hate=hate, headcount=number if minion else None, leader=leader, minion=minion)


@command("Add a retinue made of adversaries whose stat blocks are entered.")
def muster(
    play: Play[State],
    name: Annotated[str, Text("a name"), "The retinue's name"],
    *,
    leader: Annotated[str, _ADVERSARY, "Who leads it, if anyone"] = "",
    minions: Annotated[str, _ADVERSARY, "Its minions, if any"] = "",
    count: Annotated[int, Number(1, 99), "How many minions"] = 1,
    hate: Annotated[int | None, _SMALL, "Its Hate, if not the leader's and one minion's"] = None,
) -> None:
    blocks = {foe.name: foe for foe in play.state.adversaries}
    take_the_field(play, mustered(play.state, name, blocks.get(leader), blocks.get(minions), count, hate))


@command("More minions join a retinue.")
def reinforce(play: Play[State], retinue: RetinueName, number: Annotated[int, Number(1, 99), "How many?"]) -> None:
    foes = play.state.retinue(retinue)
    minion = foes.minion or foes.foe("leader")
    if minion.endurance and (foes.pool is not None or not foes.minion):
        change_retinue(play, retinue, minion=minion, pool=(foes.pool or 0) + number * minion.endurance)
    elif (standing := foes.number("minion")) is not None:
        change_retinue(play, retinue, minion=minion, pool=None, headcount=standing + number)
    play.tell(f"{retinue}: {count(number, 'more minion joins', 'more minions join')}.")


def _bearers(state: State) -> Names:
    return Names("hero, retinue or adversary", [*adversary_names(state), *everyone(state)])


def _sort(state: State, who: str) -> str:
    return "hero" if who in hero_names(state) else "retinue" if who in everyone(state) else "adversary"


@command("Note a hero's Virtue or an adversary's Fell Ability, in the table's own words.", after_end=True)
def ability(
    play: Play[State],
    who: Annotated[str, Name(_bearers), "Whose?"],
    text: Annotated[str, Text("its name, a colon, and what it does", ABILITY_LENGTH), "The Virtue or Fell Ability"],
) -> None:
    sort = _sort(play.state, who)
    note_ability(play, sort, who, text)
    play.tell(f"{who}: {'a Virtue' if sort == 'hero' else 'a Fell Ability'} is noted.")


def note_ability(play: Play[State], sort: str, who: str, text: str) -> None:
    def gifted(foe: Foe) -> Foe:
        return replace(foe, abilities=(*foe.abilities, text))

    if sort == "hero":
        change_hero(play, who, virtues=(*play.state.hero(who).virtues, text))
    elif sort == "retinue":
        foes = play.state.retinue(who)
        change_retinue(play, who, **{part: gifted(foes.foe(part)) for part in foes.parts})
    else:
        play.change(adversaries=tuple(gifted(foe) if foe.name == who else foe for foe in play.state.adversaries))


@command("Take a hero, a retinue or a stat block out of the game.", starts=True, after_end=True)
def dismiss(play: Play[State], who: Annotated[str, Name(_bearers), "Who?"]) -> None:
    state = play.state
    place = {"hero": "heroes", "retinue": "retinues", "adversary": "adversaries"}[_sort(state, who)]
    play.change(**{place: tuple(each for each in getattr(state, place) if each.name != who)})
    play.tell(f"{who} is taken out of the game.")
