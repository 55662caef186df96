"""The combat helper: setting a combat up, its dice, the Ring, and the result."""

from typing import Annotated, Any

from msgspec.structs import replace

from redbook.rules.core.arguments import Choice, Given, Name, Parsed
from redbook.rules.core.combat import OPPONENT, ROLES, Role
from redbook.rules.core.commands import ASKED, command
from redbook.rules.core.events import Rolled
from redbook.rules.core.names import Names
from redbook.rules.core.objections import Invalid
from redbook.rules.core.play import Play
from redbook.rules.hott.combat import outcomes
from redbook.rules.hott.combat.totals import bonus, total
from redbook.rules.hott.content.armies import ARMIES, faction_of
from redbook.rules.hott.content.cast import CAST, ENTS, HOBBITS, MAP
from redbook.rules.hott.content.factors import CREATURES, FACTOR_RULES, FACTORS, FIGHTERS, MANNERS
from redbook.rules.hott.content.troops import ALL_TYPES, TROOPS, TYPES
from redbook.rules.hott.muster import lists
from redbook.rules.hott.state.combat import Combat, Fighter
from redbook.rules.hott.state.position import Fighting, State, close
from redbook.rules.hott.war import generals, journeys, losses, ring, wars

_ABLE = {"shooting": ("shooters", "artillery"), "spell": ("magician",)}


def _factors(text: str) -> tuple[str, ...]:
    return tuple(FACTORS.find(word) for word in text.replace(",", " ").split())


_FACTOR_LIST = Parsed("factors, such as general,overlap,overlap", _factors)


def type_of(state: State, name: str) -> str | None:
    if name == "denethor" and state.ring.with_denethor:
        return "hero"
    if name in CAST:
        return state.tables.type_of(name)
    return "stronghold" if name in MAP else CREATURES.get(name, name)


def army_of(state: State, name: str) -> str | None:
    if name in CREATURES:
        group = next((group for group in reversed(state.groups) if group.encounter == name), None)
        return journeys.controller(state, group) if group else None
    if name in ENTS:
        return "ents"
    return CAST[name].army if name in CAST else losses.holder(state, name) if name in MAP else None


def fighters(state: State, given: Given) -> list[Choice]:
    """Element types, then who is on the table, then what stands."""
    names = [name for name in FIGHTERS if name not in CAST or state.on_table(name)]
    names = [name for name in names if state.strongholds.get(name) != "razed"]
    if "attacker" not in given:
        names = [name for name in names if type_of(state, name) != "stronghold"]
    elif given["attacker"] == state.encounter:
        names = [name for name in names if name in CAST and CAST[name].army == "companions"]

    def note(name: str) -> str:
        if not (kind := type_of(state, name)):
            return "type asked once"
        factors = f"+{TROOPS[kind].against_foot} v foot, +{TROOPS[kind].against_others} v others"
        return factors if kind == name else f"{kind}, {factors}"

    return [Choice(name, FIGHTERS[name], note(name)) for name in names]


def _types_for(role: Role) -> Name:
    """Offers nothing, and so is not asked, once the type is known."""

    def offer(state: State, given: Given) -> list[Choice]:
        unknown = role in given and not type_of(state, given[role])
        return [Choice(kind, label) for kind, label in TYPES.items() if unknown]

    types = Name(TYPES, offer)
    types.blank = ""
    return types


def manners(fought: Combat) -> list[str]:
    return [manner for manner in MANNERS if fought.attacker.type in _ABLE.get(manner, ALL_TYPES)]


def usable(state: State, fought: Combat, role: Role) -> list[str]:
    """The factors that the table may have to say something about."""
    army = army_of(state, fought.fighter(role).name)
    aura = state.ring.with_denethor and army in (None, "gondor")
    fitting = [name for name, rule in FACTOR_RULES.items() if rule.fits(fought.stance(role))]
    return [name for name in fitting if name != "denethor" or aura or fought.has(role, name)]


def _fighter(play: Play[State], name: str, rated: str | None, given: tuple[str, ...]) -> Fighter:
    if rated and name not in CAST:
        raise Invalid(f"{FIGHTERS[name]} is no named element, so it can't be given a type.")
    if rated:
        lists.rate(play, name, rated)
    state, kind = play.state, type_of(play.state, name)
    if not kind:
        raise Invalid(f"The type of {FIGHTERS[name]} was lost with the army lists. Give it once: `rate {name} TYPE`.")
    if name in CAST:
        play.require(state.on_table(name), losses.is_so(state, name))
    play.require(state.strongholds.get(name) != "razed", f"{FIGHTERS[name]} is razed already.")
    known = {
        "general": any(generals.general_of(state, army) == name for army in ARMIES),
        "denethor": name == "denethor" and state.ring.with_denethor,
        "warded": kind in ("cleric", "paladin") or name == "gandalf-white",
    }
    return Fighter(name, kind, (*given, *(factor for factor, holds in known.items() if holds and factor not in given)))


def _require_manner(play: Play[State], fought: Combat) -> None:
    rule = "Only shooters and artillery shoot, and only magicians cast spells."
    play.require(fought.manner in manners(fought), rule)


def _require_factor(state: State, fought: Combat, role: Role, factor: str) -> None:
    if factor not in usable(state, fought.with_fighter(role, factors=()), role):
        fitting = FACTORS.listed(usable(state, fought, role), "or")
        raise Invalid(f"{factor} can't apply to the {role} here. It can have {fitting}.")


def standing(fought: Combat) -> str:
    return " against ".join(f"{fought.fighter(role).label} {bonus(fought, role):+}" for role in ROLES)


@command("Work out a combat between two elements: types, named elements or a stronghold.", starts=True, after_end=True)
def combat(
    play: Play[State],
    attacker: Annotated[str, Name(FIGHTERS, fighters), "Who attacks?"],
    defender: Annotated[str, Name(FIGHTERS, fighters), "Who defends?"],
    *,
    manner: Annotated[str, Name(MANNERS), "Close combat, unless told otherwise"] = "melee",
    attacking: Annotated[tuple[str, ...], _FACTOR_LIST, "The attacker's factors"] = (),
    defending: Annotated[tuple[str, ...], _FACTOR_LIST, "The defender's factors"] = (),
    attacker_type: Annotated[str | None, _types_for("attacker"), ASKED, "The attacker's type (asked once)"] = None,
    defender_type: Annotated[str | None, _types_for("defender"), ASKED, "The defender's type (asked once)"] = None,
) -> None:
    sides = _fighter(play, attacker, attacker_type, attacking), _fighter(play, defender, defender_type, defending)
    state, fought = play.state, Combat(*sides, manner)
    play.require(fought.attacker.type != "stronghold", "A stronghold only defends.")
    _require_manner(play, fought)
    for role, given in zip(ROLES, (attacking, defending), strict=True):
        for name in given:
            _require_factor(state, fought, role, name)
    one, two = army_of(state, attacker), army_of(state, defender)
    play.tell(f"Combat: {standing(fought)}.")
    if defender == "mount-doom":
        play.remind("Only the Ringbearer can take it.")
    if one and two:
        wars.allow(play, one, two)
        wars.follow(play, one, two)
    else:
        wars.presume(play, one, two, manner == "shooting")
    play.change(combat=fought)
    play.push(Fighting())
    if state.phase in ("movement", "rohan-movement") and attacker != state.encounter:  # that comes before moving
        play.change(phase="combat")


def _before_the_dice(state: State) -> Combat:
    fought = state.open_combat
    if not fought or fought.rolled:
        raise Invalid("No combat is waiting for its dice.")
    return fought


def _usable(state: State, given: Given) -> list[Choice]:
    fought = state.combat
    names = usable(state, fought, given["side"]) if fought and "side" in given else []
    return [Choice(name, FACTOR_RULES[name].label) for name in names]


@command(
    "Switch a tactical factor on or off, even after the dice. One that can count twice steps through its values.",
    after_end=True,
)
def factor(
    play: Play[State],
    side: Annotated[Any, Name(Names("side", ROLES)), "Whose factor?"],
    name: Annotated[str, Name(FACTORS, _usable), "Which factor?"],
) -> None:
    if not (fought := play.state.combat) or play.state.check:
        raise Invalid("No combat is in view.")
    times = (fought.has(side, name) + 1) % (FACTOR_RULES[name].most + 1)
    if times:
        _require_factor(play.state, fought, side, name)
    others = [each for each in fought.fighter(side).factors if each != name]
    fought = fought.with_fighter(side, factors=(*others, *[name] * times))
    play.change(combat=fought)
    switch = "off" if not times else "on" if times == 1 else f"× {times}"
    play.tell(f"{standing(fought)} ({side}: {FACTOR_RULES[name].label}, {switch}).")
    if fought.over:
        _reopen(play, fought)


def _reopen(play: Play[State], fought: Combat) -> None:
    """The same dice are scored again, and a bearer who declined the Ring may think again."""
    play.change(combat=replace(fought, over=False, ring_settled=bool(fought.ring)))
    play.push(Fighting())
    for name in (fought.fighter(role).name for role in ROLES):
        if (name in CAST and not play.state.on_table(name)) or (name in MAP and play.state.fallen(name)):
            play.remind(f"What was recorded of {FIGHTERS[name]} stands until you correct it.")


@command("Make the open combat close combat, shooting or a spell.", answers="dice")
def manner(play: Play[State], manner: Annotated[str, Name(MANNERS), "How is it fought?"]) -> None:
    fought = replace(_before_the_dice(play.state), manner=manner)
    _require_manner(play, fought)
    play.change(combat=fought)
    play.tell(f"It is {MANNERS[manner]}: {standing(fought)}.")


def ring_role(state: State, fought: Combat) -> Role | None:
    """Who might still use the Ring. While the bearer is a secret, either hobbit element might."""
    if fought.ring_settled or not state.ring.chosen or ring.objection(state, "use"):
        return None
    suspects = [state.ring.bearer] if state.ring.bearer else HOBBITS
    return next((role for role in ROLES if fought.fighter(role).name in suspects), None)


def fates(state: State, fought: Combat) -> list[outcomes.Fate]:
    return outcomes.fates(fought, state.tables, *(total(fought, role) for role in ROLES))


def result(state: State, fought: Combat) -> str:
    totals = [total(fought, role) for role in ROLES]
    lost = outcomes.OUTCOMES[outcomes.outcome(*totals)]
    effects = ". ".join(outcomes.spell_fate(fought, fate) for fate in fates(state, fought)) or "No effect"
    return f"{totals[0]} to {totals[1]}, {f'{lost[0]} {lost[1]}' if lost else 'a tie'}. {effects}."


def take_dice(play: Play[State], faces: tuple[int, ...]) -> None:
    fought = _before_the_dice(play.state)
    for role, face in zip(ROLES, faces, strict=True):
        fought = fought.with_fighter(role, die=face)
        if army := army_of(play.state, fought.fighter(role).name):
            play.record(Rolled("", faction_of(army), "combat dice", face, 3.5, (face,)))
    play.change(combat=fought)
    play.tell(f"Dice {faces[0]} and {faces[1]}.")


@command("Let the combat stand without the Ring.", answers="ring", only=ring.KEEPER)
def stand(play: Play[State]) -> None:
    play.change_in("combat", ring_settled=True)
    play.tell("The Ring is not used.")


def _aftermath(play: Play[State], fought: Combat) -> None:
    for fate in fates(play.state, fought):
        if fate.result == "destroyed" and fought.has(fate.role, "rear-rank"):
            play.remind("A rear rank that gave its +1 is destroyed too.")
        if fate.result == "recoils" and fought.has(fate.role, "inside"):
            play.remind("A stronghold holds two; a third that recoils into it pushes one out on the far side.")
        helped = fought.has(OPPONENT[fate.role], "overlap") or fought.has(OPPONENT[fate.role], "outnumbered")
        if fate.result != "nothing" and helped and fought.manner == "melee":
            play.remind("Its friends on the enemy's flank or rear, or helping against a stronghold, recoil.")
    if fought.manner == "spell" and fought.attacker.die == 1:
        play.remind("A caster's second natural 1 of the game ensorcels it (unconfirmed).")


def settle(play: Play[State]) -> None:
    fought = play.state.open_combat
    if fought and fought.rolled and not ring_role(play.state, fought):
        play.change(combat=replace(fought, over=True))
        close(play, Fighting)
        play.tell(result(play.state, fought))
        _aftermath(play, fought)


def cancel(play: Play[State]) -> None:
    play.pop()
    play.change(combat=None)
    play.tell("The combat is called off.")
