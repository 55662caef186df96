"""The round: stances, the actions that need no roll, and what it takes to act at all."""

from typing import Annotated

from msgspec.structs import replace

from redbook.rules.core.arguments import Choice, Given, Name, Text
from redbook.rules.core.commands import command
from redbook.rules.core.events import Began
from redbook.rules.core.names import Names
from redbook.rules.core.objections import Invalid, Remedy
from redbook.rules.core.parsing import spell
from redbook.rules.core.play import Play
from redbook.rules.core.words import listed
from redbook.rules.tor.conflict import abilities, harm
from redbook.rules.tor.content import gear
from redbook.rules.tor.content.statistics import Weapon
from redbook.rules.tor.field import engagement, modifiers, powers
from redbook.rules.tor.field.arguments import HERO, NEXT_ROUND, RETINUE, Actor, HeroName
from redbook.rules.tor.state.position import State, change_hero, change_retinue, change_troop
from redbook.rules.tor.state.sheets import Hero

_STANCE_NOTES = {
    "forward": "+1d to attack, +1d to be attacked",
    "open": "no dice gained or lost",
    "defensive": "-1d to attack, -1d to be attacked",
    "rearward": "only missiles, both ways",
}
_STANCE = Name(engagement.STANCES, lambda *_: [Choice(s, s.title(), note, s[0]) for s, note in _STANCE_NOTES.items()])
_MINOR = {"advance": "advances while fighting", "retreat": "retreats while fighting", "locate": "searches the field"}
_FRESH_HERO = {"acted": False, "secondary": False, "attacked": 0, "gave_ground": False, "seized_moment": False}


def require_able(play: Play[State], hero: Hero) -> None:
    play.require(hero.standing, f"{hero.name} is {next(iter(hero.conditions), '')}, and can't act.")
    play.require(not hero.surprised, f"{hero.name} was surprised, and can't act before round 2.", NEXT_ROUND)


def require_action(play: Play[State], hero: Hero, recovering: bool = False) -> None:
    require_able(play, hero)
    play.require(not hero.acted, f"{hero.name} has taken this round's main action.", NEXT_ROUND)
    play.require(
        recovering or not hero.knocked_back, f"{hero.name} was knocked back, and must spend an action on that."
    )


def _main(play: Play[State], name: str, recovering: bool = False) -> None:
    require_action(play, play.state.hero(name), recovering)
    change_hero(play, name, acted=True)


def _secondary(play: Play[State], name: str) -> None:
    if play.state.fighting and not play.state.result:
        require_able(play, play.state.hero(name))
        play.require(
            not play.state.hero(name).secondary, f"{name} has taken this round's secondary action.", NEXT_ROUND
        )
        change_hero(play, name, secondary=True)


@command("Choose a hero's stance and target. Both carry forward, and formations form by themselves.")
def stance(
    play: Play[State],
    hero: HeroName,
    stance: Annotated[str, _STANCE, "Which stance?"],
    retinue: Annotated[str, RETINUE, "Against which retinue?"] = "",
    *,
    alone: Annotated[bool, "Stay out of any formation"] = False,
    unengaged: Annotated[bool, "Face no retinue"] = False,
) -> None:
    state, before = play.state, play.state.hero(hero)
    play.require(before.standing, f"{hero} is {next(iter(before.conditions), '')}, and takes no stance.")
    play.require(stance == "forward" or not before.seized, f"{hero} is seized, and can only fight in Forward stance.")
    only = state.standing[0].name if len(state.standing) == 1 else ""
    target = "" if unengaged else retinue or before.target or only
    change_hero(play, hero, stance=stance, target=target, alone=alone)
    after = play.state.hero(hero)
    members = engagement.comrades(play.state, after)
    formed = engagement.FORMATIONS[engagement.FORMATION_OF[stance]]
    joins = f", in the {formed} with {listed(h.name for h in members if h.name != hero)}" if members else ""
    play.tell(f"{hero}: {stance.title()}{f' against {target}' if target else ''}{joins}.")
    if limit := engagement.crowding(play.state, after):
        play.warn(f"{limit} The Loremaster may allow it.")
    if stance == "defensive" and (bare := [each.name for each in members if not each.shield_parry]):
        play.remind(f"No shield is held by {listed(bare)}; the wall stands all the same.")
    if before.acted and before.stance not in (None, stance):
        play.warn(f"{hero} has acted: stances are chosen as a round begins.")


def _gear(dropped: bool) -> Name:
    class Carried(Name):
        def resolve(self, given: Given, state: State) -> Name:
            items = _loose(state.hero(given["hero"])) if "hero" in given else {}
            return Name(Names("such item", [name for name, down in items.items() if down == dropped]))

    return Carried(Names("item", ()))


def _loose(hero: Hero) -> dict[str, bool]:
    return {item.name: item.dropped for item in (*hero.weapons, hero.helm, hero.shield) if item}


def _set_dropped(play: Play[State], name: str, item: str, dropped: bool) -> None:
    hero = play.state.hero(name)
    helm, shield = (replace(p, dropped=dropped) if p and p.name == item else p for p in (hero.helm, hero.shield))
    weapons = [replace(weapon, dropped=dropped) if weapon.name == item else weapon for weapon in hero.weapons]
    change_hero(play, name, helm=helm, shield=shield, weapons=tuple(sorted(weapons, key=lambda w: w.dropped)))
    after = play.state.hero(name)
    weariness = "" if after.weary == hero.weary else ", and is Weary" if after.weary else ", and is no longer Weary"
    play.tell(f"{name} {'drops' if dropped else 'recovers'} the {item}: Load {after.carried}{weariness}.")


@command("Main action: recover from a knockback, or take up what was dropped.")
def recover(play: Play[State], hero: Actor, item: Annotated[str, _gear(dropped=True), "What?"] = "") -> None:
    if item:
        _main(play, hero)
        _set_dropped(play, hero, item, dropped=False)
        return
    if not play.state.hero(hero).knocked_back:
        raise Invalid(f"{hero} is not knocked back. To take up a weapon, helm or shield, name it.")
    _main(play, hero, recovering=True)
    change_hero(play, hero, knocked_back=False)
    play.tell(f"{hero} recovers a fighting position.")


def _fallen(state: State, given: Given) -> list[Choice]:
    return [Choice(hero.name, hero.name) for hero in state.heroes if not hero.standing and not hero.away]


@command("Main action: carry a fallen comrade to safety.")
def carry(
    play: Play[State], hero: Actor, comrade: Annotated[str, Name(HERO.names, _fallen), "Who is carried?"]
) -> None:
    fallen = play.state.hero(comrade)
    play.require(not fallen.standing and not fallen.away, f"{comrade} is not lying on the field.")
    _main(play, hero)
    harm.leave(play, comrade, f"is carried to safety by {hero}")


@command("Main action: move across the battlefield, to another retinue or away from all.")
def move(play: Play[State], hero: Actor, retinue: Annotated[str, RETINUE, "To which retinue?"] = "") -> None:
    _main(play, hero)
    change_hero(play, hero, target=retinue)
    play.tell(f"{hero} moves across the battlefield{f' to face {retinue}' if retinue else ''}.")


@command("Main action: anything else that the Loremaster allows, or nothing.")
def act(play: Play[State], hero: Actor, deed: Annotated[str, Text("the deed"), "What is done?"] = "") -> None:
    _main(play, hero)
    play.tell(f"{hero}: {deed}" if deed else f"{hero} lets the action pass.")


@command("Secondary action: advance or retreat while fighting, or locate something.")
def secondary(
    play: Play[State], hero: HeroName, deed: Annotated[str, Name(Names("secondary action", [*_MINOR])), "Which?"]
) -> None:
    _secondary(play, hero)
    play.tell(f"{hero} {_MINOR[deed]}.")


@command("Secondary action: drop a weapon or shield, or take off a helm.", after_end=True)
def drop(play: Play[State], hero: HeroName, item: Annotated[str, _gear(dropped=False), "What?"]) -> None:
    _secondary(play, hero)
    _set_dropped(play, hero, item, dropped=True)


class OwnWeapon(Name):
    def __init__(self) -> None:
        super().__init__(Names("weapon", ()))

    def resolve(self, given: Given, state: State) -> Name:
        weapons = {w.name: w for w in (*state.hero(given["hero"]).weapons, gear.UNARMED)} if "hero" in given else {}
        return Name(
            Names("weapon", [*weapons]), lambda *_: [Choice(n, n, gear.describe(w)) for n, w in weapons.items()]
        )


def take_in_hand(play: Play[State], name: str, weapon: Weapon) -> None:
    others = [each for each in play.state.hero(name).weapons if each.name != weapon.name]
    change_hero(play, name, weapons=(weapon, *others))


def own_weapon(play: Play[State], hero: Hero, name: str) -> Weapon:
    weapon = next(each for each in (*hero.weapons, gear.UNARMED) if each.name == name)
    first = Remedy("Recover it first", spell("recover", hero.name, name))
    play.require(not weapon.dropped, f"{hero.name} has dropped the {name}.", first)
    return replace(weapon, dropped=False)


@command("Secondary action: draw a weapon, or change its grip.", after_end=True)
def draw(
    play: Play[State],
    hero: HeroName,
    weapon: Annotated[str, OwnWeapon(), "Which weapon?"],
    *,
    two_handed: Annotated[bool, "In both hands, for a weapon that takes either grip"] = False,
) -> None:
    drawn = own_weapon(play, play.state.hero(hero), weapon)
    if drawn.injury_two_handed:
        drawn = replace(drawn, two_handed=two_handed)
    elif two_handed and not drawn.two_handed:
        raise Invalid(f"The {weapon} has no two-handed grip.")
    _secondary(play, hero)
    take_in_hand(play, hero, drawn)
    play.tell(f"{hero} draws the {weapon} ({gear.describe(drawn)}).")


@command("Begin the next round, or the next volley.", starts=True)
def round_(play: Play[State]) -> None:
    state = play.state
    modifiers.expire(play, state.round)
    if state.volleys:
        play.change(volleys=state.volleys - 1)
        play.tell("Another volley flies." if play.state.volleys else "The volleys are over: close quarters, round 1.")
    else:
        play.change(round=state.round + 1)
        chapter = f"Conflict {state.conflict}, round" if state.conflict > 1 else "Round"
        play.record(Began(f"Round {state.round + 1} begins.", f"{chapter} {state.round + 1}"))
    if not state.volleys:
        powers.refresh(play, ["round"])
        abilities.trigger(play, "round")
    for hero in state.heroes:
        change_hero(play, hero.name, **_FRESH_HERO, surprised=hero.surprised and bool(state.volleys))
    for foes in play.state.standing:
        surprised = foes.surprised and bool(state.volleys)
        change_retinue(play, foes.name, advanced=False, working=False, surprised=surprised, weary=foes.hate == 0)
        for part in foes.troops:
            change_troop(play, foes.name, part, attacks=0)
        if foes.hate == 0 and not foes.weary:
            play.tell(f"{foes.name}: Weary from now on.")
        if foes.leader_fell and foes.leader_fell < state.round and not (state.volleys or state.result):
            play.tell(f"{foes.name}: nobody seized command.")
            harm.rout(play, foes.name)
        elif foes.leader_fell and not state.volleys:
            play.remind(f"{foes.name}: they flee, unless one spends 1 {foes.drive} to seize command.")
    if any(each.until == state.round for each in modifiers.on(state, "", "rearward")) and (
        limit := next(filter(None, (engagement.crowding(play.state, hero) for hero in play.state.fighters)), "")
    ):
        play.warn(f"Cover Fire is over. {limit}")
