"""Every figure that `set` can correct, which are also those that a roll can ask for."""

from collections import deque
from collections.abc import Callable, Sequence
from typing import Any

from msgspec.structs import replace

from redbook.rules.core.arguments import Choice, Kind, Name, Number, OrNone, Parsed, Several, Text
from redbook.rules.core.figures import Figure, Figures, spell_value
from redbook.rules.core.names import Names, slug
from redbook.rules.core.play import Play
from redbook.rules.tor.conflict import company
from redbook.rules.tor.content import gear, lore
from redbook.rules.tor.content.skills import MOST_RANKS, RANKED
from redbook.rules.tor.content.statistics import Piece
from redbook.rules.tor.field import engagement
from redbook.rules.tor.state.position import LOREMASTER, State, change_hero, retinue_names
from redbook.rules.tor.state.sheets import KINDS, Hero, Retinue, headcount_key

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
_CONFLICT = {
    "opened": "Opening roll made",
    "volleys": "Volleys still to fly",
    "verdict": "Loremaster's verdict",
    "conflict": "Number of this conflict",
}
_CAMPAIGN = {
    "session": "Session",
    "day": "Day",
    "fellowship_bonus": "Fellowship from Patron and Virtues",
    "fellowship_spent": "Fellowship spent this session",
    "fixed_limits": "Time limits are fixed",
}
_HERO = {
    "endurance": "Endurance",
    "max_endurance": "Endurance when whole",
    "hope": "Hope",
    "max_hope": "Hope when whole",
    "shadow": "Shadow points",
    "scars": "Shadow Scars",
    "pack": "Load of treasure and baggage",
    "treasure": "Treasure",
    "age": "Age",
    "culture": "Culture",
    "calling": "Calling",
    "poison": "Poison",
    "heir": "Heir",
    "heir_points": "The heir's experience",
    "vigour": "Vigour of the mount",
    "roles": "Journey roles",
    "absent": "The player is absent",
    "favoured_protection": "Protection is Favoured",
    "load": "Load with all gear on",
    "fatigue": "Fatigue",
    "parry": "Parry without a shield",
    "strength": "Strength rating (not its TN)",
    "heart": "Heart rating (not its TN)",
    "wits": "Wits rating (not its TN)",
    "strength_tn": "Strength TN, if special",
    "heart_tn": "Heart TN, if special",
    "wits_tn": "Wits TN, if special",
    "protection_bonus": "Added to Protection rolls",
    "wounded": "Wounded",
    "days": "Days to mend",
    "first_aid": "First Aid",
    "dying": "Dying",
    "dead": "Dead",
    "stance": "Stance",
    "alone": "Out of formation",
    "surprised": "Surprised",
    "knocked_back": "Knocked back",
    "seized": "Seized",
    "away": "Escaped or carried off",
    "acted": "Main action taken",
    "secondary": "Secondary action taken",
    "attacked": "Attacks received this round",
    "gave_ground": "Knocked back this round",
    "seized_moment": "Seized the moment this round",
    "ally": "A Loremaster character",
    "favoured": "Favoured skills",
}
_RETINUE = {
    "objective": "Objective",
    "advanced": "Advanced this round",
    "working": "At work this round",
    "leader_fell": "Leader fell in round",
    "frozen_for_good": "Tracker frozen for good",
    "fled": "Fled",
    "surprised": "Surprised",
    "weary": "Weary for want of Hate",
}
_FOE = {
    "endurance": "Endurance when whole",
    "level": "Attribute Level",
    "might": "Might",
    "parry": "Parry",
    "armour": "Armour",
    "large": "size is large",
    "favoured_protection": "Protection is Favoured",
}
_STRIKE = {
    "rating": "rating",
    "damage": "Damage",
    "injury": "Injury",
    "special": "special damage",
    "ranged": "is a missile",
    "favoured": "is Favoured",
}
_WEAPON = {
    "damage": "Damage",
    "injury": "Injury",
    "load": "Load",
    "keen": "is Keen",
    "pierce": "pierces on, if special",
    "dropped": "is dropped",
}
_PIECE = {"load": "Load", "dropped": "is dropped"}
_SHIELD = _PIECE | {"broken": "is broken", "rewarded": "has a Reward"}
_KINDS: dict[str, Kind] = {  # where the state's type doesn't give the labels or their order
    "verdict": OrNone(Name(Names("result", ["victory", "defeat"]))),
    "first_aid": OrNone(Name(Names("result", ["given", "failed"]))),
    "stance": OrNone(Name(engagement.STANCES)),
    "special": Several(gear.SPECIALS),
    "calling": Text("a Calling", offer=lambda *_: [Choice(label, label) for label in lore.CALLINGS.values()]),
}
_RANK = OrNone(Number(0, MOST_RANKS))


def _words(text: str) -> tuple[str, ...]:
    return tuple(word for part in text.split(",") if (word := part.strip()) and word.lower() != "none")


_WORDS = Parsed("words with commas between them, or none", _words)


def _rows(found: Figures, rows: dict[str, str], owner: str, path: str, key: str = "{}", lead: str = "") -> None:
    for name, label in rows.items():
        spelled = key.format(name.replace("_", "-"))
        kind = Several(RANKED) if rows is _HERO and name == "favoured" else _KINDS.get(name)
        found.stored(f"{path}.{name}", lead + label, f"{spelled}.{owner}", kind=kind)


def _of_hero(found: Figures, hero: Hero, path: str) -> None:
    def own(key: str, label: str, kind: Kind, value: object, fields: Callable[[Any], dict[str, object]]) -> None:
        def put(play: Play[State], new: object) -> None:
            change_hero(play, hero.name, **fields(new))

        found.worked(f"{key}.{hero.name}", label, kind, value, put)

    def piece(key: str, slot: str, label: str, worn: Piece | None) -> None:
        base = worn or Piece(slot.title(), 0)
        own(key, label, _RANK, worn and worn.rating, lambda n: {slot: None if n is None else replace(base, rating=n)})

    def ranks(skill: str) -> None:
        others = {name: rank for name, rank in hero.skills.items() if name != skill}
        label, value = f"Ranks in {RANKED[skill]}", hero.skills.get(skill)
        own(skill, label, _RANK, value, lambda n: {"skills": others if n is None else others | {skill: n}})

    def wield(play: Play[State], key: str) -> None:
        owned = next((weapon for weapon in hero.weapons if slug(weapon.name) == key), gear.WEAPON[key])
        company.give_weapon(play, hero.name, owned, in_hand=True)

    found.heading(hero.name)
    _rows(found, _HERO, hero.name, path)
    found.stored(f"{path}.skill_points", "Skill points", f"points.skill.{hero.name}")
    found.stored(f"{path}.adventure_points", "Adventure points", f"points.adventure.{hero.name}")
    own("features", "Distinctive Features", _WORDS, hero.features, lambda words: {"features": words})
    own("flaws", "Flaws", _WORDS, hero.flaws, lambda words: {"flaws": words})
    own("target", "Faces", OrNone(Name(retinue_names)), hero.target or None, lambda name: {"target": name or ""})
    piece("protection", "armour", "Protection of armour, in dice", hero.armour)
    piece("helm", "helm", "Protection of helm, in dice", hero.helm)
    piece("shield", "shield", "Parry of shield", hero.shield)
    for slot, rows in (("armour", _PIECE), ("helm", _PIECE), ("shield", _SHIELD)):
        if getattr(hero, slot):
            _rows(found, rows, hero.name, f"{path}.{slot}", slot + "-{}", f"{slot.title()} ")
    held = hero.weapons[0].name if hero.weapons else None
    found.worked(f"weapon.{hero.name}", "Weapon in hand", Name(gear.WEAPONS, gear.weapon_choices), held, wield)
    for n, weapon in enumerate(hero.weapons):
        _rows(found, _WEAPON, hero.name, f"{path}.weapons.{n}", f"weapon-{{}}-{n + 1}", f"{weapon.name} ")
    for skill in RANKED:
        ranks(skill)


def _of_retinue(found: Figures, retinue: Retinue, path: str) -> None:
    found.heading(retinue.name)
    _rows(found, _RETINUE, retinue.name, path)
    found.heading(retinue.name, LOREMASTER)
    found.stored(f"{path}.hate", retinue.drive, f"hate.{retinue.name}")
    for part, troop in retinue.troops.items():
        at = f"{path}.leader" if part == "leader" else f"{path}.minions.{KINDS.index(part)}"
        who = retinue.label(part) if len(retinue.minions) > 1 and part != "leader" else part.title()
        if part == "leader":
            found.stored(f"{at}.pool", "Leader's Endurance", f"leader.{retinue.name}")
        else:
            several = "minions" if len(retinue.minions) == 1 else f"minions ({who})"
            pooled = f"{part.replace('minion', 'minions')}.{retinue.name}"
            found.stored(f"{at}.pool", f"Endurance of the {several}, pooled", pooled)
            found.stored(f"{at}.headcount", f"Number of {several}", f"{headcount_key(part)}.{retinue.name}")
            found[-1] = replace(found[-1], value=retinue.number(part))
        _rows(found, {"wounds": "Wounds", "attacks": "attacks this round"}, retinue.name, at, part + "-{}", f"{who}'s ")
        _rows(found, _FOE, retinue.name, f"{at}.foe", part + "-{}", f"{who}'s ")
        for n, strike in enumerate(troop.foe.attacks):
            key = f"{part}-{{}}-{n + 1}"
            _rows(found, _STRIKE, retinue.name, f"{at}.foe.attacks.{n}", key, f"{who}'s {strike.name} ")


_latest: deque[Figures] = deque(maxlen=8)  # the state, and the seats' views of it


def figures(state: State) -> Sequence[Figure]:
    """There are some 90 to a hero, and a draft or a sheet asks for them several times on each key."""
    found = next((each for each in [*_latest] if each.state == state), None)
    if found is None:
        _latest.append(found := _listed(state))
    return found


def _listed(state: State) -> Figures:
    found = Figures(state)
    found.heading("Conflict")
    found.stored("round", "Round")
    found.stored("company", "The Company's objective", "objective.company")
    for name, label in _CONFLICT.items():
        found.stored(name, label, kind=_KINDS.get(name))
    for index, retinue in enumerate(state.retinues):
        _of_retinue(found, retinue, f"retinues.{index}")
    for index, hero in enumerate(state.heroes):
        _of_hero(found, hero, f"heroes.{index}")
    found.heading("Campaign")
    for name, label in _CAMPAIGN.items():
        found.stored(f"campaign.{name}", label, name.replace("_", "-"))
    found.stored("campaign.phase", "Phase of the campaign", "campaign.phase")
    if venture := state.campaign.venture:
        for name, label in {"resistance": "Resistance", "score": "Successes", "left": "Rolls left"}.items():
            found.stored(f"campaign.venture.{name}", label, f"{venture.kind}.{name}")
    if state.campaign.journey:
        found.stored("campaign.journey.delay", "Days gained or lost on the way", "journey.delay")
        found.stored("campaign.journey.left", "Hexes left", "journey.left")
    found.heading("Rulings")
    for name, label in RULES.items():
        found.stored(f"rules.{name}", label, rule_key(name))
    found.heading("Rulings", LOREMASTER)
    found.stored("rules.screened", "The main screen shows secrets", "rule.screened")
    return found


def rule_key(name: str) -> str:
    return f"rule.{name.replace('_', '-')}"


def enter(play: Play[State], wanted: Figure, value: object) -> None:
    """A figure given for the first time. In a retinue's short form it holds for leader and minions alike."""
    wanted.put(play, value)
    if not wanted.seat:
        play.tell(f"{wanted.group}: {wanted.label}, {spell_value(value)}.")
        return
    retinue = play.state.retinue(wanted.group)
    play.confide(LOREMASTER, f"{retinue.name}: {wanted.label} is noted.", f"{retinue.name}: a figure is noted.")
    alike = [part for part, troop in retinue.troops.items() if not troop.foe.name]
    whose, _, rest = wanted.key.partition("-")
    if whose in alike:
        twins = [f"{part}-{rest}" for part in alike if not rest.startswith("endurance.")]
        for twin in [each for each in figures(play.state) if each.key in twins and each.value is None]:
            twin.put(play, value)
