"""Every figure that `set` can correct, which are also those that a roll can ask for."""

from collections.abc import Callable, Iterator
from typing import Any

from msgspec.structs import replace

from redbook.rules.core.arguments import SWITCH, Kind, Name, Number, OrNone, Several
from redbook.rules.core.events import Corrected
from redbook.rules.core.figures import Figure, spell_value, stored
from redbook.rules.core.names import Names, slug
from redbook.rules.core.play import Play
from redbook.rules.tor import field, gear, roster
from redbook.rules.tor.sheets import LAST_SLOT, PARTS, Hero, Piece, Retinue
from redbook.rules.tor.skills import MOST_RANKS, RANKED
from redbook.rules.tor.state import State, change_hero, retinue_names

RULES = {
    "defensive_per_foe": "Defensive: -1d for each foe",
    "bows_fend_off": "Bows can Fend Off",
    "rearward_limits": "Warn of the Rearward limits",
    "one_attack_each": "One attack on a hero a round",
    "one_advance": "One advance a retinue a round",
    "command_thaws": "A new leader thaws the tracker",
    "seize_per_hero": "Each hero can Seize the Moment",
    "hate_of_all": "Hate pool counts every minion",
    "count_oneself": "Formations count oneself",
    "skirmish_pierces": "Skirmish bonus can pierce",
    "short_campaign": "TNs are 18 less the attribute",
}
_SLOT, _SMALL, _LARGE, _RANK = Number(0, LAST_SLOT), Number(0, 99), Number(0, 999), Number(0, MOST_RANKS)
_ATTRIBUTE, _TN = OrNone(Number(1, 20)), OrNone(Number(1, 40))
_Rows = dict[str, tuple[str, Kind]]
_HERO: _Rows = {
    "endurance": ("Endurance", OrNone(_LARGE)),
    "max_endurance": ("Endurance when whole", OrNone(_LARGE)),
    "hope": ("Hope", OrNone(_SMALL)),
    "max_hope": ("Hope when whole", OrNone(_SMALL)),
    "shadow": ("Shadow, with scars", _SMALL),
    "load": ("Load with all gear on", OrNone(_LARGE)),
    "fatigue": ("Fatigue", _SMALL),
    "parry": ("Parry without a shield", OrNone(_SMALL)),
    "strength": ("Strength rating (not its TN)", _ATTRIBUTE),
    "heart": ("Heart rating (not its TN)", _ATTRIBUTE),
    "wits": ("Wits rating (not its TN)", _ATTRIBUTE),
    "strength_tn": ("Strength TN, if special", _TN),
    "heart_tn": ("Heart TN, if special", _TN),
    "wits_tn": ("Wits TN, if special", _TN),
    "protection_bonus": ("Added to Protection rolls", _SMALL),
    "wounded": ("Wounded", SWITCH),
    "days": ("Days to mend", _LARGE),
    "first_aid": ("First Aid", OrNone(Name(Names("result", ["given", "failed"])))),
    "dying": ("Dying", SWITCH),
    "dead": ("Dead", SWITCH),
    "stance": ("Stance", OrNone(Name(field.STANCES))),
    "alone": ("Out of formation", SWITCH),
    "surprised": ("Surprised", SWITCH),
    "knocked_back": ("Knocked back", SWITCH),
    "seized": ("Seized", SWITCH),
    "away": ("Escaped or carried off", SWITCH),
    "acted": ("Main action taken", SWITCH),
    "secondary": ("Secondary action taken", SWITCH),
    "attacked": ("Attacks received this round", _LARGE),
    "gave_ground": ("Knocked back this round", SWITCH),
    "seized_moment": ("Seized the moment this round", SWITCH),
    "ally": ("A Loremaster character", SWITCH),
    "favoured": ("Favoured skills", Several(RANKED)),
}
_RETINUE: _Rows = {
    "objective": ("Objective", _SLOT),
    "advanced": ("Advanced this round", SWITCH),
    "working": ("At work this round", SWITCH),
    "leader_fell": ("Leader fell in round", OrNone(Number(1, 999))),
    "frozen_for_good": ("Tracker frozen for good", SWITCH),
    "fled": ("Fled", SWITCH),
    "surprised": ("Surprised", SWITCH),
    "weary": ("Weary for want of Hate", SWITCH),
}
_FOE: _Rows = {
    "endurance": ("Endurance when whole", OrNone(Number(1, 999))),
    "level": ("Attribute Level", OrNone(_SMALL)),
    "might": ("Might", Number(1, 20)),
    "parry": ("Parry", Number(-20, 20)),
    "armour": ("Armour", OrNone(_RANK)),
    "large": ("size is large", SWITCH),
}
_STRIKE: _Rows = {
    "rating": ("rating", OrNone(_RANK)),
    "damage": ("Damage", OrNone(_SMALL)),
    "injury": ("Injury", OrNone(_SMALL)),
    "special": ("special damage", Several(gear.SPECIALS)),
    "ranged": ("is a missile", SWITCH),
}
_WEAPON: _Rows = {
    "damage": ("Damage", _SMALL),
    "injury": ("Injury", _SMALL),
    "load": ("Load", _SMALL),
    "keen": ("is Keen", SWITCH),
    "dropped": ("is dropped", SWITCH),
}
_PIECE: _Rows = {"load": ("Load", _SMALL), "dropped": ("is dropped", SWITCH)}
_SHIELD: _Rows = _PIECE | {"broken": ("is broken", SWITCH), "rewarded": ("has a Reward", SWITCH)}


def _rows(state: State, rows: _Rows, owner: str, path: str, key: str = "{}", label: str = "{}") -> Iterator[Figure]:
    for name, (text, kind) in rows.items():
        spelled = key.format(name.replace("_", "-"))
        yield stored(state, f"{spelled}.{owner}", owner, label.replace("{}", text), kind, f"{path}.{name}")


def _of_hero(state: State, hero: Hero, path: str) -> Iterator[Figure]:
    def own(key: str, label: str, kind: Kind, value: object, fields: Callable[[Any], dict[str, object]]) -> Figure:
        def put(play: Play[State], new: object) -> None:
            change_hero(play, hero.name, **fields(new))

        return Figure(f"{key}.{hero.name}", hero.name, label, kind, value, put)

    def piece(key: str, slot: str, label: str) -> Figure:
        worn: Piece | None = getattr(hero, slot)
        base = worn or Piece(slot.title(), 0)
        return own(
            key,
            label,
            OrNone(_RANK),
            worn and worn.rating,
            lambda n: {slot: None if n is None else replace(base, rating=n)},
        )

    def ranks(skill: str) -> Figure:
        others = {name: rank for name, rank in hero.skills.items() if name != skill}
        label, value = f"Ranks in {RANKED[skill]}", hero.skills.get(skill)
        return own(skill, label, OrNone(_RANK), value, lambda n: {"skills": others | ({} if n is None else {skill: n})})

    def wield(play: Play[State], key: str) -> None:
        owned = next((weapon for weapon in hero.weapons if slug(weapon.name) == key), gear.WEAPON[key])
        roster.give_weapon(play, hero.name, owned, in_hand=True)

    yield from _rows(state, _HERO, hero.name, path)
    yield own("target", "Faces", OrNone(Name(retinue_names)), hero.target or None, lambda name: {"target": name or ""})
    yield piece("protection", "armour", "Protection of armour, in dice")
    yield piece("helm", "helm", "Protection of helm, in dice")
    yield piece("shield", "shield", "Parry of shield")
    for slot, rows in (("armour", _PIECE), ("helm", _PIECE), ("shield", _SHIELD)):
        if getattr(hero, slot):
            yield from _rows(state, rows, hero.name, f"{path}.{slot}", slot + "-{}", slot.title() + " {}")
    held = hero.weapons[0].name if hero.weapons else None
    yield Figure(
        f"weapon.{hero.name}", hero.name, "Weapon in hand", Name(gear.WEAPONS, gear.weapon_choices), held, wield
    )
    for n, weapon in enumerate(hero.weapons):
        yield from _rows(state, _WEAPON, hero.name, f"{path}.weapons.{n}", f"weapon-{{}}-{n + 1}", weapon.name + " {}")
    yield from map(ranks, RANKED)


def _statistics(state: State, retinue: Retinue, path: str) -> Iterator[Figure]:
    def own(key: str, label: str, kind: Kind, name: str) -> Figure:
        return stored(state, f"{key}.{retinue.name}", retinue.name, label, kind, f"{path}.{name}")

    yield own("hate", retinue.drive, OrNone(_LARGE), "hate")
    if retinue.leader:
        yield own("leader", "Leader's Endurance", OrNone(_LARGE), "leader_endurance")
    if retinue.minion:
        yield own("minions", "Minions' Endurance, pooled", OrNone(Number(0, 99_999)), "pool")
        yield replace(
            own("headcount", "Number of minions", OrNone(_SMALL), "headcount"), value=retinue.number("minion")
        )
    for part in (part for part in PARTS if getattr(retinue, part)):
        whose = f"{part.title()}'s"
        yield own(f"{part}-wounds", f"{whose} Wounds", _SMALL, f"{part}_wounds")
        yield own(f"{part}-attacks", f"{whose} attacks this round", _LARGE, f"{part}_attacks")
        yield from _rows(state, _FOE, retinue.name, f"{path}.{part}", part + "-{}", whose + " {}")
        for n, strike in enumerate(retinue.foe(part).attacks):
            at, key = f"{path}.{part}.attacks.{n}", f"{part}-{{}}-{n + 1}"
            yield from _rows(state, _STRIKE, retinue.name, at, key, f"{whose} {strike.name} {{}}")


def _unspoken(figure: Figure) -> Figure:
    """The players may be reading the log, so a correction of the enemy's statistics gives no number."""

    def put(play: Play[State], value: object) -> None:
        play.events = [Corrected(f"Corrected {figure.key}.") if isinstance(e, Corrected) else e for e in play.events]
        figure.put(play, value)

    return replace(figure, put=put)


def figures(state: State) -> Iterator[Figure]:
    yield stored(state, "round", "Conflict", "Round", Number(1, 999))
    yield stored(state, "objective.company", "Conflict", "The Company's objective", _SLOT, "company")
    yield stored(state, "opened", "Conflict", "Opening roll made", SWITCH)
    yield stored(state, "volleys", "Conflict", "Volleys still to fly", Number(0, 9))
    yield stored(
        state, "verdict", "Conflict", "Loremaster's verdict", OrNone(Name(Names("result", ["victory", "defeat"])))
    )
    yield stored(state, "conflict", "Conflict", "Number of this conflict", Number(1, 999))
    for index, retinue in enumerate(state.retinues):
        yield from _rows(state, _RETINUE, retinue.name, f"retinues.{index}")
        yield from map(_unspoken, _statistics(state, retinue, f"retinues.{index}"))
    for index, hero in enumerate(state.heroes):
        yield from _of_hero(state, hero, f"heroes.{index}")
    for name, label in RULES.items():
        yield stored(state, f"rule.{name.replace('_', '-')}", "Rulings", label, SWITCH, f"rules.{name}")


def figure(state: State, key: str) -> Figure:
    return next(each for each in figures(state) if each.key == key)


def enter(play: Play[State], wanted: Figure, value: object) -> None:
    """A figure given for the first time. In a retinue's short form it holds for leader and minions alike."""
    wanted.put(play, value)
    retinue = next((each for each in play.state.retinues if each.name == wanted.group), None)
    play.tell(f"{wanted.group}: {wanted.label}" + (" is noted." if retinue else f", {spell_value(value)}."))
    if retinue and not (retinue.foe("leader").name or retinue.foe("minion").name):
        rest = wanted.key.partition("-")[2]
        twins = [f"{part}-{rest}" for part in PARTS if not rest.startswith("endurance.")]
        for twin in [each for each in figures(play.state) if each.key in twins and each.value is None]:
            twin.put(play, value)
