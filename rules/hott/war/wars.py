"""Who is at war with whom, and what starts it."""

from typing import Annotated

from redbook.rules.core.arguments import SWITCH, Choice, Given, Name
from redbook.rules.core.commands import command
from redbook.rules.core.names import Names
from redbook.rules.core.objections import Remedy
from redbook.rules.core.play import Play
from redbook.rules.core.words import sentence
from redbook.rules.hott.content.armies import ARMIES, FACTIONS, VICTORS, does, faction_of, the
from redbook.rules.hott.state.position import ONCE_A_TURN, WARS, State

_STANDING = ("gondor:mordor", "companions:mordor")
_DIGITS = dict(zip(VICTORS, "1234567890", strict=True))
LINES = Names("line", {"isen": "the Isen", "misty-mountains": "the Misty Mountains", "anduin": "the Anduin"})


def war(one: str, other: str) -> str:
    return ":".join(sorted((faction_of(one), faction_of(other))))


def at_war(state: State, one: str, other: str) -> bool:
    return war(one, other) in state.wars + _STANDING


def at_peace(state: State, faction: str) -> bool:
    return not any(faction in each.split(":") for each in state.wars + _STANDING)


def may_be_enemies(one: str, other: str) -> bool:
    return war(one, other) in (*WARS, *_STANDING)


def begin(play: Play[State], *wars: str) -> None:
    # War with Saruman brings Rohan into the war with Mordor.
    wanted = (*wars, "mordor:rohan") if "rohan:saruman" in wars + play.state.wars else wars
    new = [each for each in dict.fromkeys(wanted) if each in WARS and each not in play.state.wars]
    rohan_slept, out = at_peace(play.state, "rohan"), play.state.knocked_out
    play.change(wars=WARS.ordered([*play.state.wars, *new]))
    for one, other in (each.split(":") for each in new):
        if one not in out and other not in out:
            play.tell(f"War between {the(one)} and {the(other)}.")
    if rohan_slept and "rohan" not in out and not at_peace(play.state, "rohan"):
        play.tell("Rohan may move.")


def settle(play: Play[State]) -> None:
    begin(play)


def objection(state: State, attacker: str, defender: str) -> tuple[str, Remedy | None] | None:
    """Why the one may not attack the other now."""
    if state.knocked_out.get("companions" if attacker == "ents" else attacker) == "cleared":
        return f"{does(attacker, 'is', 'are')} out of the game.", None
    if attacker == "ents":
        if defender != "saruman":
            return "Ents attack only Saruman's army.", None
        if "fangorn" not in state.entered:
            return "There are no Ents until a Companion enters Fangorn.", Remedy("Fangorn first", "enter fangorn")
        if not at_peace(state, "saruman"):
            return None
    if not may_be_enemies(attacker, defender):
        return f"{sentence(the(attacker))} and {the(defender)} are on the same side.", None
    if at_war(state, attacker, defender) or attacker == "saruman":
        return None
    if defender == "saruman":
        first = Remedy("Saruman attacked first", f"attack saruman {faction_of(attacker)}")
        return f"Saruman can't be attacked by {the(attacker)} until they are at war.", first
    if attacker == "rohan":
        return "Rohan is at peace with Mordor.", Remedy("Mordor attacked first", "attack mordor rohan")
    return None


def allow(play: Play[State], attacker: str, defender: str) -> None:
    if found := objection(play.state, attacker, defender):
        play.require(False, *found)


def follow(play: Play[State], attacker: str, defender: str) -> None:
    """The wars that an attack starts."""
    if attacker == "saruman" and defender in ("gondor", "rohan"):
        begin(play, "rohan:saruman", "gondor:saruman")
    elif attacker != "ents":
        begin(play, war(attacker, defender))


def presume(play: Play[State], attacker: str | None, defender: str | None, shooting: bool) -> None:
    """A combat with an ordinary element, whose army isn't named. Shooters also fire in the enemy's turn."""
    state, mover = play.state, play.state.player_turn
    if not attacker and state.turns_are_entered and mover != "gondor-rohan" and not shooting:
        attacker = mover
    if attacker and defender and may_be_enemies(attacker, defender):
        if found := objection(state, attacker, defender):
            play.warn(found[0])
        else:
            follow(play, attacker, defender)
        return
    known = defender or attacker or (mover if state.turns_are_entered else None)
    if known and any(may_be_enemies(known, other) and not at_war(state, known, other) for other in FACTIONS):
        play.remind("If these two armies were at peace, enter the attack too: it starts a war.")


def standing(state: State, given: Given) -> list[Choice]:
    return [Choice(army, label) for army, label in ARMIES.items() if state.knocked_out.get(army) != "cleared"]


def _attackers(state: State, given: Given) -> list[Choice]:
    return [choice._replace(key=_DIGITS[choice.word]) for choice in standing(state, given)]


def enemies(state: State, defender: str) -> list[Choice]:
    """Who could have beaten something of that army's."""
    ents = [Choice("ents", "Ents")] if defender == "saruman" and "fangorn" in state.entered else []
    found = [choice for choice in standing(state, {}) if may_be_enemies(choice.word, defender)] + ents
    return [
        c._replace(note="at peace" if objection(state, c.word, defender) else "", key=_DIGITS[c.word]) for c in found
    ]


def _targets(state: State, given: Given) -> list[Choice]:
    attacker = given.get("attacker", "saruman")
    return [
        choice._replace(note="at war" if at_war(state, attacker, choice.word) else "at peace")
        for choice in standing(state, given)
        if may_be_enemies(attacker, choice.word)
    ]


@command("One army attacks another, which may start a war.")
def attack(
    play: Play[State],
    attacker: Annotated[str, Name(VICTORS, _attackers), "Who attacks?"],
    defender: Annotated[str, Name(ARMIES, _targets), "Whom?"],
) -> None:
    allow(play, attacker, defender)
    play.require(play.state.knocked_out.get(defender) != "cleared", f"{does(defender, 'is', 'are')} out of the game.")
    play.tell(f"{does(attacker, 'attacks', 'attack')} {the(defender)}.")
    follow(play, attacker, defender)


def _provoke(play: Play[State], deed: str) -> None:
    play.require("saruman" not in play.state.knocked_out, "Saruman is out of the game.")
    play.tell(deed)
    follow(play, "saruman", "rohan")


@command("Saruman crosses the Isen or the Misty Mountains, or a Mordor element the Anduin below Rauros.")
def cross(play: Play[State], line: Annotated[str, Name(LINES), "Which line is crossed?"]) -> None:
    if line != "anduin":
        _provoke(play, f"Saruman crosses {LINES[line]}.")
        return
    done = play.state.done_this_turn
    play.require(
        "anduin-crossing" not in done or play.state.fallen("osgiliath"),
        "Only one Mordor element a turn crosses the Anduin below Rauros until Osgiliath falls.",
    )
    play.change(done_this_turn=ONCE_A_TURN.ordered([*done, "anduin-crossing"]))
    play.tell("A Mordor element crosses the Anduin.")


@command("Wormtongue moves from Edoras, which starts a war.")
def wormtongue(play: Play[State]) -> None:
    play.require(play.state.on_table("wormtongue"), "Wormtongue is not on the table.")
    _provoke(play, "Wormtongue moves.")


@command("Say whether Gondor has elements other than lurkers east of the Anduin, for Mordor's rolls from now on.")
def east(play: Play[State], there: Annotated[bool, SWITCH, "Is Gondor east of the Anduin, lurkers aside?"]) -> None:
    play.change(gondor_east=there)
    play.tell("Gondor is east of the Anduin: -2 to Mordor's rolls." if there else "Gondor is west of the Anduin.")
