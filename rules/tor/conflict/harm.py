"""Endurance lost, Wounds, and what becomes of a retinue without its leader."""

import re
from typing import Annotated

from msgspec.structs import replace

from redbook.rules.core.arguments import Name, Number, Text
from redbook.rules.core.commands import command
from redbook.rules.core.objections import Invalid
from redbook.rules.core.play import Play
from redbook.rules.core.words import count, listed
from redbook.rules.tor.conflict import shadow
from redbook.rules.tor.conflict.tracker import spend_hate
from redbook.rules.tor.content.rolls import EYE, RUNE
from redbook.rules.tor.content.statistics import ABILITY_LENGTH
from redbook.rules.tor.field.arguments import NEXT_ROUND, Kin, RetinueName, everyone, kind_of, require_loremaster
from redbook.rules.tor.state.position import LOREMASTER, State, change_hero, change_retinue, change_troop, hero_names
from redbook.rules.tor.state.sheets import Hero, Part, Retinue


def hurt_hero(play: Play[State], name: str, loss: int) -> None:
    before = play.state.hero(name)
    change_hero(play, name, endurance=max(0, (before.endurance or 0) - loss))
    hero = play.state.hero(name)
    wearied = ", and is Weary" if hero.weary and not before.weary else ""
    worse = wearied if hero.endurance else ", and is unconscious"
    play.tell(f"{name} loses {loss} Endurance, down to {hero.endurance}{worse}.")
    if before.endurance and not hero.endurance and (close := [h.name for h in play.state.present if h.focus == name]):
        play.remind(f"If that is serious harm, it brings 1 Shadow on {listed(close)}, for the Fellowship Focus.")
    _note_the_field(play, was_contested=before.standing)


def restore(play: Play[State], name: str, **amounts: int) -> None:
    """Hope or Endurance, up to the maximum. A figure that the table counts is left to it."""
    hero = play.state.hero(name)
    for figure, amount in amounts.items():
        if (now := getattr(hero, figure)) is not None:
            change_hero(play, name, **{figure: max(0, min(getattr(hero, f"max_{figure}") or now, now + amount))})


def in_the_way(foes: Retinue, part: Part) -> list[Part]:
    """Who takes a blow at that part: a surplus spills to the other minions and then the leader, never back."""
    if part == "leader":
        return [part]
    return sorted(foes.parts, key=lambda each: (each != part, each == "leader"))


def hurt_retinue(play: Play[State], name: str, part: Part, loss: int) -> bool:
    """Whether the one struck fell."""
    before, surplus, fallen = play.state.retinue(name), loss, 0
    for each in in_the_way(before, part):
        if (pool := before.troop(each).pool) is None:
            break
        change_troop(play, name, each, pool=max(0, pool - surplus))
        surplus = max(0, surplus - pool)
        if each != "leader" and (lost := (before.number(each) or 0) - (play.state.retinue(name).number(each) or 0)):
            change_troop(play, name, each, wounds=0)
            fallen += lost
    deaths = f": {count(fallen, 'minion falls', 'minions fall')}" if fallen else ""
    play.tell(f"{before.called(part)} takes {loss}{deaths}.")
    _note_losses(play, before)
    return play.state.retinue(name).number(part) != before.number(part)


def foremost(foes: Retinue, part: Part) -> int | None:
    """The Endurance of the one who is being struck."""
    pool, each = foes.troop(part).pool, foes.foe(part).endurance
    return pool % each or each if pool and each and part != "leader" else pool


def wound_foe(play: Play[State], name: str, part: Part) -> bool:
    """Whether it kills."""
    before = play.state.retinue(name)
    troop = before.troop(part)
    if troop.wounds + 1 < troop.foe.might:
        change_troop(play, name, part, wounds=troop.wounds + 1)
        play.tell(f"{before.called(part)} is Wounded, and fights on.")
        return False
    if part == "leader":
        change_troop(play, name, part, pool=0, wounds=0)
    elif troop.pool and troop.foe.endurance:
        change_troop(play, name, part, pool=troop.pool - (foremost(before, part) or 0), wounds=0)
    elif troop.headcount:
        change_troop(play, name, part, headcount=troop.headcount - 1, wounds=0)
    play.tell(f"The Wound kills {'the leader' if part == 'leader' else 'a minion'}.")
    _note_losses(play, before)
    return True


def wound_hero(play: Play[State], name: str) -> bool:
    """Whether its severity has to be rolled."""
    if play.state.hero(name).wounded:
        _start_dying(play, name, "is Wounded a second time")
        shadow.grieve(play, name)
        return False
    change_hero(play, name, wounded=True, days=0, first_aid=None)
    play.tell(f"{name} is Wounded.")
    shadow.grieve(play, name)
    return True


def set_severity(play: Play[State], name: str, feat: int) -> None:
    if feat == EYE:
        _start_dying(play, name, "has a Grievous injury")
    elif feat == RUNE:
        play.tell(f"{name}'s injury is Moderate, and clears within hours of the fight.")
    else:
        change_hero(play, name, days=feat)
        play.tell(f"{name}'s injury is Severe: {count(feat, 'day')} to mend.")


def _start_dying(play: Play[State], name: str, why: str) -> None:
    standing = play.state.hero(name).standing
    change_hero(play, name, endurance=0, dying=True)
    play.tell(f"{name} {why}, and is unconscious and Dying.")
    play.remind("A Healing roll must succeed within the hour.")
    _note_the_field(play, standing)


def _note_losses(play: Play[State], before: Retinue) -> None:
    after = play.state.retinue(before.name)
    if after.gone:
        play.tell(f"{after.name}: the retinue is broken.")
        if after.drive == "Resolve":
            play.remind("They fought by Resolve, not Hate: killing them may be a Misdeed.")
        _note_the_field(play)
    elif before.number("leader") and not after.number("leader"):
        play.tell(f"{after.name}: the leader is slain, and the tracker is frozen.")


def stalemate(state: State) -> str:
    """Why the fight can't go on although no tracker is full."""
    heroes = [hero for hero in state.heroes if not hero.ally]
    if state.retinues and not state.standing:
        return "No enemy is left"
    return "No hero is left in the fight" if heroes and not any(hero.standing for hero in heroes) else ""


def _note_the_field(play: Play[State], was_contested: bool = True) -> None:
    if was_contested and not play.state.result and (why := stalemate(play.state)):
        play.remind(f"{why}: the Loremaster says whether the purpose was met.")


def leave(play: Play[State], name: str, how: str) -> None:
    standing = play.state.hero(name).standing
    change_hero(play, name, away=True)
    play.tell(f"{name} {how}.")
    _note_the_field(play, standing)


def _settled_hero(hero: Hero, state: State) -> dict[str, object]:
    fields: dict[str, object] = {"target": hero.target if any(r.name == hero.target for r in state.standing) else ""}
    fields["focus"] = hero.focus if hero.focus != hero.name and hero.focus in hero_names(state) else ""
    for figure in ("endurance", "hope"):
        now, most = getattr(hero, figure), getattr(hero, f"max_{figure}")
        now = most if now is None else now
        fields |= {figure: now, f"max_{figure}": None if now is None else max(now, most or 0) or most}
    return fields


def _settled_retinue(retinue: Retinue, state: State) -> Retinue:
    for part, troop in retinue.troops.items():
        if part == "leader" and troop.pool is None:
            retinue = retinue.with_troop(part, pool=troop.foe.endurance)
        elif part != "leader" and troop.foe.endurance and troop.headcount is not None:
            retinue = retinue.with_troop(part, pool=troop.foe.endurance * troop.headcount, headcount=None)
    slain = retinue.leader and retinue.leader.pool == 0
    return replace(retinue, leader_fell=(retinue.leader_fell or state.round) if slain else None)


def settle(play: Play[State]) -> None:
    """Fills in what follows from a figure, whether it came by play, by `set` or by a hand edit."""
    play.change(retinues=tuple(_settled_retinue(retinue, play.state) for retinue in play.state.retinues))
    for hero in play.state.heroes:
        change_hero(play, hero.name, **_settled_hero(hero, play.state))
    present = {"", *everyone(play.state)}
    play.change(modifiers=tuple(m for m in play.state.modifiers if m.who in present and m.against in present))


@command("Endurance lost outside an attack, as to a fall or a Fell Ability.", after_end=True)
def damage(
    play: Play[State],
    who: Annotated[str, Name(everyone), "Who is hurt?"],
    loss: Annotated[int, Number(1, 999), "How much Endurance?"],
    *,
    leader: Annotated[bool, "The retinue's leader, although minions stand"] = False,
    kind: Annotated[str, Kin(), "Which minions, if not the foremost"] = "",
) -> None:
    if who in hero_names(play.state):
        if play.state.hero(who).endurance is None:
            raise Invalid(f"{who}'s Endurance is not known. Set endurance.{who} first.")
        hurt_hero(play, who, loss)
        return
    require_loremaster(play, "A retinue's loss")
    retinue = play.state.retinue(who)
    part = retinue.parts[0] if leader else kind_of(retinue, kind)
    if retinue.troop(part).pool is None:
        raise Invalid(f"{who}: the Endurance of the {part} is not known. Set it first.")
    hurt_retinue(play, who, part, loss)


@command("A retinue is destroyed or flees, and its progress no longer counts.", only=LOREMASTER)
def rout(play: Play[State], retinue: RetinueName) -> None:
    change_retinue(play, retinue, fled=True)
    play.tell(f"{retinue}: gone from the field.")
    _note_the_field(play)


@command("A retinue's leader falls, which freezes its tracker.", only=LOREMASTER)
def slay(play: Play[State], retinue: RetinueName) -> None:
    before = play.state.retinue(retinue)
    if not before.number("leader"):
        raise Invalid(f"{retinue}: {'the leader is slain already' if before.leader else 'it has no leader'}.")
    change_troop(play, retinue, "leader", pool=0)
    _note_losses(play, before)


@command(
    "A minion spends 1 Hate to lead a retinue, in the round after its leader fell.", verb="command", only=LOREMASTER
)
def seize_command(play: Play[State], retinue: RetinueName) -> None:
    foes, thaws = play.state.retinue(retinue), play.state.rules.command_thaws
    if not foes.leader_fell:
        raise Invalid(f"{retinue}: {'the leader still stands' if foes.leader else 'it never had a leader'}.")
    play.require(foes.leader_fell < play.state.round, "Command is seized at the start of the next round.", NEXT_ROUND)
    spend_hate(play, retinue)
    part = max(foes.kinds, key=lambda part: foes.foe(part).level or 0)  # the next in rank
    troop = foes.troop(part)
    share = troop.foe.endurance
    if share and troop.pool:
        share = min(share, troop.pool)
        change_troop(play, retinue, part, pool=troop.pool - share)
    elif troop.headcount:
        change_troop(play, retinue, part, headcount=troop.headcount - 1)
    change_troop(play, retinue, "leader", foe=troop.foe, pool=share, wounds=0)
    change_retinue(play, retinue, leader_fell=None, frozen_for_good=not thaws)
    play.tell(f"{retinue}: another seizes command{', and the tracker can advance again' if thaws else ''}.")


def gain_hate(play: Play[State], name: str, points: int) -> None:
    foes = play.state.retinue(name)
    if foes.hate is not None:
        change_retinue(play, name, hate=max(0, min(999, foes.hate + points)))
    play.confide(LOREMASTER, f"{name}: {points:+} {foes.drive}.")


@command("A retinue spends 1 Hate, as for a Fell Ability; with +N it gains so many.", only=LOREMASTER)
def hate(
    play: Play[State],
    retinue: RetinueName,
    ability: Annotated[str, Text("what it pays for", ABILITY_LENGTH), "What for?"] = "",
) -> None:
    if re.fullmatch("[+][0-9]{1,2}", ability):
        gain_hate(play, retinue, int(ability))
        return
    spend_hate(play, retinue)
    spent = f"{retinue}: 1 {play.state.retinue(retinue).drive} is spent"
    play.confide(LOREMASTER, f"{spent} on {ability}." if ability else f"{spent}.", f"{spent}.")
