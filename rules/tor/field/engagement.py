"""What follows from where everyone stands: formations, engagement, and who has still to act."""

from typing import NamedTuple

from redbook.rules.core.names import Names
from redbook.rules.tor.content.statistics import Strike
from redbook.rules.tor.field import modifiers
from redbook.rules.tor.state.position import State
from redbook.rules.tor.state.sheets import Hero, Part, Retinue, total

STANCES = Names("stance", {name: name.title() for name in ("forward", "open", "defensive", "rearward")})
FORMATIONS = Names(
    "formation",
    {"vanguard": "Vanguard", "skirmish-line": "Skirmish Line", "shield-wall": "Shield Wall", "battery": "Battery"},
)
FORMATION_OF = dict(zip(STANCES, FORMATIONS, strict=True))


class Threat(NamedTuple):
    """An attack that the enemy can still make this round."""

    hero: str
    retinue: str
    part: Part
    strike: Strike


def in_order(heroes: list[Hero]) -> list[Hero]:
    """The order of action: by stance, and within one by target, so that formations stand together."""
    order, targets = [*STANCES, None], [hero.target for hero in heroes]
    return sorted(heroes, key=lambda h: (order.index(h.stance), targets.index(h.target) if h.stance else 0, h.alone))


def comrades(state: State, hero: Hero) -> list[Hero]:
    """The members of the hero's formation, the hero among them; none if there is no formation."""
    if state.volleys or hero.alone or not (hero.stance and hero.target and hero.standing):
        return []
    found = [h for h in state.fighters if (h.stance, h.target) == (hero.stance, hero.target) and not h.alone]
    return found if len(found) > 1 else []


def formation(state: State, hero: Hero) -> str | None:
    return FORMATION_OF[hero.stance] if hero.stance and comrades(state, hero) else None


def bonus(state: State, hero: Hero, name: str) -> int:
    """What that formation gives the hero, if the hero is in it."""
    if formation(state, hero) != name:
        return 0
    members = len(comrades(state, hero))
    allies = members if name == "battery" or state.rules.count_oneself else members - 1
    return min(2, allies) if name == "vanguard" else allies


def in_reach(state: State, retinue: Retinue, part: Part) -> int | None:
    """How many can fight at close quarters. Cut a Path displaces minions before the leader."""
    displaced, order = modifiers.amount(state, retinue.name, "displaced"), [*retinue.kinds, "leader"]
    before, number = total(map(retinue.number, retinue.kinds[: order.index(part)])), retinue.number(part)
    return number if number is None or before is None else max(0, number - max(0, displaced - before))


def engaging(state: State, retinue: Retinue) -> list[Hero]:
    if state.volleys or all(in_reach(state, retinue, part) == 0 for part in retinue.parts):
        return []
    return [h for h in state.fighters if h.target == retinue.name and h.stance not in (None, "rearward")]


def engaged(state: State, hero: Hero) -> bool:
    return any(hero in engaging(state, retinue) for retinue in state.retinues if retinue.name == hero.target)


def foes_on(state: State, hero: Hero) -> int:
    """The retinue's members are taken to spread evenly over the heroes who engage it."""
    if not engaged(state, hero):
        return 0
    retinue = state.retinue(hero.target)
    most = 2 if all(retinue.foe(part).large for part in retinue.parts) else 3
    return min(most, -(-(retinue.members or 1) // len(engaging(state, retinue))))


def cowed(state: State, retinue: Retinue, part: Part) -> bool:
    """By Intimidate Foe."""
    fearless = any(each.part == part for each in modifiers.on(state, retinue.name, "fearless"))
    return not fearless and retinue.foe(part).might <= modifiers.amount(state, retinue.name, "weary")


def weary(state: State, retinue: Retinue, part: Part) -> bool:
    return retinue.weary or cowed(state, retinue, part)


def crowding(state: State, hero: Hero) -> str:
    """The limit that the hero's place breaks, if any."""
    if hero.stance == "rearward" and state.rules.rearward_limits:
        rear = sum(each.stance == "rearward" for each in state.fighters)
        covered = modifiers.amount(state, "", "rearward")
        enemies = sum(retinue.members or 0 for retinue in state.standing)
        if rear > covered and enemies > 2 * len(state.fighters):
            return "Rearward needs the enemy to be no more than twice the Company's number."
        if rear > covered + (len(state.fighters) - rear) // 2:
            return "Rearward needs two heroes in close combat for each who hangs back."
    elif engaged(state, hero) and (members := (retinue := state.retinue(hero.target)).members):
        each = 6 if any(retinue.foe(part).large for part in retinue.parts) else 3
        if len(engaging(state, retinue)) > members * each:
            return "Three heroes can engage one foe, or six a large one."
    return ""


def to_act(state: State) -> list[Hero]:
    """Loremaster characters may act, but nobody waits for them."""
    able = [hero for hero in state.fighters if not (hero.ally or hero.acted or hero.surprised)]
    if state.volleys:
        return [hero for hero in able if not hero.weapons or any(w.suits(ranged=True) for w in hero.weapons)]
    return in_order(able)


def attacks_left(state: State, retinue: Retinue, part: Part, ranged: bool) -> bool:
    number = retinue.number(part) if ranged else in_reach(state, retinue, part)
    return number is None or retinue.troop(part).attacks < number * retinue.foe(part).might


def beyond_the_limits(state: State, hero: Hero, retinue: Retinue, part: Part, ranged: bool) -> bool:
    """Whether it takes an ability to make that attack."""
    return bool(hero.attacked and state.rules.one_attack_each) or not attacks_left(state, retinue, part, ranged)


def reaches(state: State, retinue: Retinue, hero: Hero) -> bool:
    """At close quarters."""
    return hero.stance != "rearward" or bool(modifiers.on(state, retinue.name, "reach"))


def can_shoot(state: State, retinue: Retinue) -> bool:
    """Engaged foes can't, so there must be one to spare."""
    return retinue.members is None or retinue.members > len(engaging(state, retinue))


def strikes(retinue: Retinue, part: Part) -> tuple[Strike, ...]:
    return retinue.foe(part).attacks or (Strike("Attack"),)


def threats(state: State) -> list[Threat]:
    """Every attack that the rules allow now, in their order: by the targets' stances, with missiles last."""
    found = [
        Threat(hero.name, retinue.name, part, strike)
        for hero in sorted(in_order(state.fighters), key=lambda hero: hero.attacked)
        for retinue in sorted(state.standing, key=lambda retinue: retinue.name != hero.target)
        if not (retinue.working or retinue.surprised)
        for part in retinue.parts
        for strike in strikes(retinue, part)
        if modifiers.on(state, retinue.name, "action")
        or not beyond_the_limits(state, hero, retinue, part, strike.ranged)
        if (can_shoot(state, retinue) if strike.ranged else not state.volleys and reaches(state, retinue, hero))
    ]
    return sorted(found, key=lambda threat: threat.strike.ranged)


def due(state: State) -> list[Threat]:
    """The attacks that the round waits for: one from a retinue on each hero who engages it, and its missiles."""
    return [
        threat
        for threat in threats(state)
        if not (hero := state.hero(threat.hero)).ally
        and (
            state.volleys or hero.stance == "rearward"
            if threat.strike.ranged
            else hero.stance == "rearward" or hero in engaging(state, state.retinue(threat.retinue))
        )
    ]
