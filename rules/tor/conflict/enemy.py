"""Adversaries' stat blocks, and the retinues that they make up."""

import re
from collections import Counter
from collections.abc import Mapping
from typing import Annotated

from msgspec.structs import replace

from redbook.rules.core.arguments import Name, NewName, Number, Parsed, Text
from redbook.rules.core.commands import ASKED, command
from redbook.rules.core.limits import shown
from redbook.rules.core.names import fold
from redbook.rules.core.objections import Invalid
from redbook.rules.core.play import Play
from redbook.rules.core.words import count
from redbook.rules.tor.conflict.roster import check_names
from redbook.rules.tor.content import gear
from redbook.rules.tor.content.skills import MOST_RANKS
from redbook.rules.tor.content.statistics import Foe, Strike
from redbook.rules.tor.field.arguments import RetinueName
from redbook.rules.tor.state.position import (
    LOREMASTER,
    MOST_ADVERSARIES,
    State,
    adversary_names,
    change_retinue,
    change_troop,
    put_away,
)
from redbook.rules.tor.state.sheets import KINDS, Retinue, Troop

_SMALL, _RANK, _ENDURANCE = Number(0, 99), Number(0, MOST_RANKS), Number(1, 999)
_ADVERSARY = Name(adversary_names)
_Level = Annotated[int | None, _SMALL, "Attribute Level"]
_Might = Annotated[int, Number(1, 20), "Might, 1 unless given"]
_Parry = Annotated[int, Number(-20, 20), "Parry, 0 unless given"]
_Armour = Annotated[int | None, _RANK, "Armour dice"]
_Attacks = Annotated[
    tuple[Strike, ...], Parsed("attacks", gear.read_strikes), "Such as Spear 3 4/14 pierce; Bow 2 3/14"
]
_Large = Annotated[bool, "Bigger than a man, as a troll is"]
_Resolve = Annotated[bool, "It has Resolve instead of Hate"]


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
    put_away(play)
    play.tell(f"{new.name}: a retinue {'joins the fight' if play.state.round > 1 else 'takes the field'}.")


@command(
    "Add a retinue, with a tracker of its own. A name is enough; leader and minions are alike but for Endurance.",
    only=LOREMASTER,
)
def retinue(
    play: Play[State],
    name: Annotated[NewName, "The name"],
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
    head = Troop(replace(alike, endurance=leader)) if leader or (leader is None and not each) else None
    rest = (Troop(replace(alike, endurance=each), headcount=number),) if number or not (leader or minions) else ()
    take_the_field(play, Retinue(name, hate=hate, leader=head, minions=rest))


def know(play: Play[State], foe: Foe) -> None:
    others = [each for each in play.state.adversaries if fold(each.name) != fold(foe.name)]
    if len(others) >= MOST_ADVERSARIES:
        raise Invalid(f"A save holds {MOST_ADVERSARIES} stat blocks at most.")
    play.change(adversaries=(*others, foe))


@command(
    "Enter an adversary's stat block, to muster retinues from. One of the same name is replaced.",
    after_end=True,
    only=LOREMASTER,
)
def adversary(
    play: Play[State],
    name: Annotated[NewName, "The name"],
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
    old = next((foe for foe in play.state.adversaries if fold(foe.name) == fold(name)), Foe())
    new = Foe(name, level, endurance, might, hate, resolve, parry, armour, large, old.abilities, attacks)
    know(play, replace(new, features=old.features, description=old.description, powers=old.powers))
    play.confide(LOREMASTER, f"{name}: the stat block is entered.")


def stat_block(state: State, name: str) -> Foe:
    return next(foe for foe in state.adversaries if foe.name == name)


def _share(state: State, foe: Foe, number: int) -> int | None:
    """What minions of one kind bring to the pool of Hate."""
    return foe.hate and foe.hate * (number if state.rules.hate_of_all else 1)


def mustered(state: State, name: str, leader: str, minions: Mapping[str, int], hate: int | None) -> Retinue:
    head = Troop(stat_block(state, leader)) if leader else None
    rest = tuple(Troop(stat_block(state, kind), headcount=number) for kind, number in minions.items())
    shares = [head.foe.hate if head else None, *(_share(state, each.foe, each.headcount or 0) for each in rest)]
    if hate is None and any(share is not None for share in shares):
        hate = min(999, sum(filter(None, shares)))
    return Retinue(name, hate=hate, leader=head, minions=rest)


@command("Add a retinue made of adversaries whose stat blocks are entered.", only=LOREMASTER)
def muster(
    play: Play[State],
    name: Annotated[str, Text("a name"), "The retinue's name"],
    *,
    leader: Annotated[str, _ADVERSARY, "Who leads it, if anyone"] = "",
    minions: Annotated[str, _ADVERSARY, "Its minions, if any"] = "",
    count: Annotated[int, Number(1, 99), "How many minions"] = 1,
    others: Annotated[str, _ADVERSARY, "Minions of a second kind, if any"] = "",
    more: Annotated[int, Number(1, 99), "How many of those"] = 1,
    hate: Annotated[int | None, _SMALL, "Its Hate, if not the leader's and one minion's of each kind"] = None,
) -> None:
    numbers = Counter({minions: count}) + Counter({others: more})
    del numbers[""]
    take_the_field(play, mustered(play.state, name, leader, numbers, hate))


def _new_kind(play: Play[State], foes: Retinue, troop: Troop) -> None:
    if len(foes.minions) == len(KINDS):
        raise Invalid(f"A retinue has {len(KINDS)} kinds of minion at most. Muster another.")
    change_retinue(play, foes.name, minions=(*foes.minions, troop))


@command("More minions join a retinue.", only=LOREMASTER)
def reinforce(
    play: Play[State],
    retinue: RetinueName,
    number: Annotated[int, Number(1, 99), "How many?"],
    *,
    kind: Annotated[str, _ADVERSARY, "Which adversary, if not its first minions?"] = "",
) -> None:
    foes = play.state.retinue(retinue)
    part = next((part for part in KINDS if part in foes.troops and kind in ("", foes.foe(part).name)), None)
    if not part:
        foe = stat_block(play.state, kind) if kind else foes.foe("leader")
        _new_kind(play, foes, Troop(foe, headcount=number))
        if kind and foes.hate is not None and (share := _share(play.state, foe, number)):
            change_retinue(play, retinue, hate=min(999, foes.hate + share))
    elif (each := foes.foe(part).endurance) and (pool := foes.troop(part).pool) is not None:
        change_troop(play, retinue, part, pool=pool + number * each)
    elif (standing := foes.number(part)) is not None:
        change_troop(play, retinue, part, pool=None, headcount=standing + number)
    play.tell(f"{retinue}: {count(number, 'more minion joins', 'more minions join')}{f' ({kind})' if kind else ''}.")
