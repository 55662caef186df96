"""Starting an attack, by a hero or on one."""

from typing import Annotated

from msgspec.structs import replace

from redbook.rules.core.arguments import Given, Name
from redbook.rules.core.commands import command
from redbook.rules.core.names import Names
from redbook.rules.core.objections import Invalid
from redbook.rules.core.play import Play
from redbook.rules.tor.conflict import boosts, harm
from redbook.rules.tor.conflict.actions import OwnWeapon, own_weapon, require_action, take_in_hand
from redbook.rules.tor.content import gear
from redbook.rules.tor.content.statistics import Strike, Weapon
from redbook.rules.tor.field import engagement, modifiers, throws
from redbook.rules.tor.field.arguments import HERO, NEXT_ROUND, RETINUE, Actor, Hope, Kin, kind_of
from redbook.rules.tor.state.position import LOREMASTER, Attack, State, change_hero, change_troop
from redbook.rules.tor.state.sheets import Hero, Part, Retinue


def opponent(state: State, hero: Hero, named: str = "") -> Retinue:
    if not state.standing:
        raise Invalid("No retinue is on the field. Add one first.")
    return state.retinue(named or hero.target or state.standing[0].name)


def _weapon(play: Play[State], hero: Hero, named: str, ranged: bool) -> Weapon | None:
    """The one in hand if it suits, or else the first that does. None if the hero's weapons are not known."""
    if named:
        weapon = own_weapon(play, hero, named)
    elif hero.weapons or hero.seized:
        suited = [w for w in hero.weapons if w.suits(ranged) and (w.proficiency == "brawling" or not hero.seized)]
        suited.sort(key=lambda weapon: ranged and weapon.thrown)  # nobody throws a spear who has a bow
        bare = hero.seized or all(weapon.dropped for weapon in hero.weapons)
        weapon = suited[0] if suited else gear.UNARMED if bare else hero.weapons[0]
    else:
        return None
    rule = "needs a bow or a weapon to throw" if ranged else "can shoot only from Rearward stance"
    play.require(weapon.suits(ranged), f"{hero.name} {rule}.")
    play.require(weapon.proficiency == "brawling" or not hero.seized, f"{hero.name} is seized, and can only brawl.")
    if weapon != gear.UNARMED and weapon != hero.weapons[0]:
        take_in_hand(play, hero.name, weapon)
        play.tell(f"{hero.name} takes up the {weapon.name}.")
    return weapon


def _begin(play: Play[State], hero: Hero, foes: Retinue, named: str, part: Part, escape: bool = False) -> None:
    require_action(play, hero)
    if part not in foes.parts:
        raise Invalid(f"{foes.name}: there is no leader to aim at.")
    volley = bool(play.state.volleys)
    archer = any(weapon.proficiency == "bows" for weapon in hero.weapons[:1])
    stance = hero.stance or (None if volley else "rearward" if archer else "open")
    weapon = _weapon(play, hero, named, ranged := volley or stance == "rearward")
    if hero.target != foes.name and engagement.engaged(play.state, hero):
        play.warn(f"{hero.name} is engaged with {hero.target}: moving to another retinue is a main action.")
    change_hero(play, hero.name, stance=stance, target=foes.name)
    if stance and not hero.stance:
        play.tell(f"{hero.name} takes {stance.title()} stance.")
    called = part == "leader" and foes.guarded
    step = Attack(hero.name, foes.name, part, False, weapon.name if weapon else "", ranged, called, escape)
    play.push(step)
    play.tell(f"{throws.title(play.state, step)}{' with a Called Shot' if called else ''}.")
    if weapon and weapon.thrown and ranged:
        play.remind(f"The {weapon.name} is thrown: drop it afterwards, unless {hero.name} has another.")


@command("Main action: a hero attacks. Minions are struck before their leader.", starts=True)
def attack(
    play: Play[State],
    hero: Actor,
    retinue: Annotated[str, RETINUE, "Which retinue?"] = "",
    *,
    weapon: Annotated[str, OwnWeapon(), "The weapon, if not the one in hand"] = "",
    called: Annotated[bool, "A Called Shot at the leader, at TN +2"] = False,
    kind: Annotated[str, Kin(), "Which minions, if not the foremost"] = "",
    hope: Hope = False,
) -> None:
    attacker = play.state.hero(hero)
    foes = opponent(play.state, attacker, retinue)
    _begin(play, attacker, foes, weapon, "leader" if called else kind_of(foes, kind))
    if hope:
        boosts.boost(play, "hope")


@command("Main action: leave the fight, freely from Rearward stance or by an attack roll from Defensive.", starts=True)
def escape(play: Play[State], hero: Actor, *, hope: Hope = False) -> None:
    runner = play.state.hero(hero)
    if runner.stance == "defensive":
        foes = opponent(play.state, runner)
        _begin(play, runner, foes, "", foes.front, escape=True)
        if hope:
            boosts.boost(play, "hope")
        return
    require_action(play, runner)
    play.require(runner.stance == "rearward", "A hero escapes from Rearward or Defensive stance.")
    change_hero(play, hero, acted=True)
    harm.leave(play, hero, "escapes")


class _Strike(Name):
    def resolve(self, given: Given, state: State) -> Name:
        retinues = [state.retinue(given["retinue"])] if "retinue" in given else state.standing
        return Name(Names("attack", [s.name for r in retinues for p in r.parts for s in engagement.strikes(r, p)]))


def _attacker(state: State, hero: Hero, foes: Retinue, parts: list[Part], weapon: str) -> tuple[Part, Strike]:
    """The first that the rules allow, or else the nearest to it, so that the objection can be named."""
    options = [(p, s) for p in parts for s in engagement.strikes(foes, p) if weapon in ("", s.name)]
    if not options:
        raise Invalid(f"{foes.name}: no such attacker stands.")
    shot = bool(state.volleys) or not engagement.reaches(state, foes, hero)
    return min(
        options, key=lambda o: (o[1].ranged != shot, not engagement.attacks_left(state, foes, o[0], o[1].ranged))
    )


def _require_attack(play: Play[State], hero: Hero, foes: Retinue, part: Part, strike: Strike) -> None:
    state, who = play.state, foes.called(part)
    play.require(hero.standing, f"{hero.name} is out of the fight.")
    play.require(not foes.surprised, f"{foes.name}: surprised, and without an attack before round 2.", NEXT_ROUND)
    play.require(not foes.working, f"{foes.name}: at work, and making no attack this round.", NEXT_ROUND)
    if strike.ranged:
        play.require(engagement.can_shoot(state, foes), f"{foes.name}: all are engaged, and engaged foes can't shoot.")
    else:
        play.require(not state.volleys, "Only missiles fly in the opening volleys.", NEXT_ROUND)
        reached = engagement.reaches(state, foes, hero)
        play.require(reached, f"{hero.name} is in Rearward stance, where only missiles reach.")
    if modifiers.on(state, foes.name, "action"):
        return
    play.require(
        engagement.attacks_left(state, foes, part, strike.ranged),
        f"{who}: no attack is left.",
        NEXT_ROUND,
        seat=LOREMASTER,
    )
    again = hero.attacked and state.rules.one_attack_each
    play.require(not again, f"{hero.name} has received this round's attack.", NEXT_ROUND)


def wall_for(state: State, hero: Hero) -> Hero:
    """Who takes an attack that is meant for the hero."""
    wall = [each for each in state.fighters if engagement.formation(state, each) == "shield-wall"]
    if not wall or hero in wall or not modifiers.on(state, hero.name, "held"):
        return hero
    moved = sum(each.attacked for each in state.heroes if modifiers.on(state, each.name, "held"))
    return wall[moved % len(wall)]


@command("An adversary attacks a hero.", starts=True, only=LOREMASTER)
def defend(
    play: Play[State],
    hero: Annotated[str, HERO, "Who is attacked?"],
    retinue: Annotated[str, RETINUE, "By which retinue?"] = "",
    *,
    weapon: Annotated[str, _Strike(Names("attack", ())), "Which of its attacks?"] = "",
    leader: Annotated[bool, "The leader attacks"] = False,
    minion: Annotated[bool, "A minion attacks"] = False,
    kind: Annotated[str, Kin(), "A minion of this kind attacks"] = "",
    hate: Annotated[bool, "Spend 1 Hate for +1d"] = False,
) -> None:
    meant = play.state.hero(hero)
    foes = opponent(play.state, meant, retinue)
    parts = [part for part in foes.parts if leader == minion or (part == "leader") == leader]
    part, strike = _attacker(play.state, meant, foes, [kind_of(foes, kind)] if kind else parts, weapon)
    _require_attack(play, meant, foes, part, strike)
    for each in foes.parts:
        change_troop(play, foes.name, each, foe=replace(foes.foe(each), attacks=engagement.strikes(foes, each)))
    taker = wall_for(play.state, meant).name
    step = Attack(taker, foes.name, part, True, strike.name, strike.ranged, meant_for="" if taker == hero else hero)
    play.push(step)
    play.tell(f"{throws.title(play.state, step)}{f', who holds the line for {hero}' if step.meant_for else ''}.")
    if hate:
        boosts.boost(play, "hate")
