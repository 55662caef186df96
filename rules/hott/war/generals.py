"""Who leads each army, Gondor's succession, and the armies that are knocked out."""

from typing import Annotated

from redbook.rules.core.arguments import Choice, Given, Name
from redbook.rules.core.commands import command
from redbook.rules.core.names import Names
from redbook.rules.core.objections import Invalid
from redbook.rules.core.play import Play
from redbook.rules.hott.content.armies import ARMIES, PAIRS, does, the
from redbook.rules.hott.content.cast import CAST, ELEMENTS, GENERALS, SUCCESSORS
from redbook.rules.hott.state.position import STATUSES, State, Succession, close


def general_of(state: State, army: str) -> str | None:
    if army in state.knocked_out:
        return None
    line = (state.gondor_general,) if army == "gondor" else GENERALS[army]
    name = next((name for name in line if state.elements[name] not in ("destroyed", "removed")), None)
    # Éomer inherits wherever he is; the Mouth has to be bought.
    return None if name == "mouth" and state.elements[name] == "waiting" else name


def out_of_command(state: State, army: str) -> str | None:
    """Why the whole army is, if it is. Companions have no command range."""
    name = general_of(state, army)
    if army == "companions" or army in state.knocked_out or (name and state.on_table(name)):
        return None
    return f"{ELEMENTS[name]} is {STATUSES[state.status(name)]}" if name else "no general"


def is_out(state: State, force: str) -> bool:
    return all(army in state.knocked_out for army in PAIRS.get(force, (force,)))


def rohan_defects(state: State) -> bool:
    seats = (3, 4, 5) if state.five_player_defection else (3, 4)
    return state.players in seats and "saruman" not in state.knocked_out


def why_out(state: State, army: str) -> str | None:
    if army in PAIRS["free-peoples"] and state.fallen("thranduils-caves"):
        return "Thranduil's caves have fallen"
    if army in PAIRS["free-peoples"] + PAIRS["allies"] and state.elements[GENERALS[army][0]] in (
        "destroyed",
        "removed",
    ):
        return "their general is lost"
    if army == "rohan" and state.dead("theoden") and state.dead("eomer"):
        return "Théoden and Éomer are both destroyed"
    if army == "gondor" and state.fallen("minas-tirith"):
        return "Minas Tirith has fallen"
    if army == "gondor" and state.succession == "failed":
        return "nobody can take command"
    if army == "saruman" and state.dead("saruman") and state.players == 2:
        return "he is destroyed in a game of two"
    if army == "saruman" and state.dead("saruman") and state.fallen("isengard"):
        return f"he is destroyed and Isengard is {state.strongholds['isengard']}"
    return None


def candidates(state: State) -> list[str]:
    return [name for name in SUCCESSORS if state.on_table(name)]


def _settle_succession(play: Play[State]) -> None:
    state = play.state
    lost = state.elements[state.gondor_general] in ("destroyed", "removed")
    ring_lost = state.dead("denethor") and state.ring.with_denethor
    if not lost or ring_lost:
        play.change(succession="settled")
    elif state.succession == "failed":
        return
    elif state.fallen("minas-tirith"):
        play.change(succession="settled")
    elif not candidates(state):
        play.change(succession="failed")
    elif state.succession == "settled":
        play.change(succession="vacant")
        play.push(Succession())


def settle(play: Play[State]) -> None:
    _settle_succession(play)
    if play.state.succession != "vacant":
        close(play, Succession)
    before = play.state.knocked_out
    reasons = {army: why for army in ARMIES if (why := why_out(play.state, army))}
    play.change(knocked_out={army: before.get(army, "leaving") for army in reasons})
    for army in ARMIES:
        if army in reasons and army not in before:
            play.tell(f"{does(army, 'is', 'are')} knocked out: {reasons[army]}.")
        elif army in before and army not in reasons:
            play.tell(f"{does(army, 'is', 'are')} back in the game.")


def put_off(play: Play[State]) -> None:
    play.pop()
    play.tell("Gondor is without a general until one is appointed.")


def clearing(state: State, army: str) -> str:
    if army == "rohan" and rohan_defects(state):
        return "Rohan's surviving elements join Saruman's army"
    return f"Take every element of {the(army)} off the table"


def announce(play: Play[State], before: State) -> None:
    """Says which commands changed hands since then, unless a knock-out or a question will."""
    for army in ARMIES:
        old, new = general_of(before, army), general_of(play.state, army)
        if old == new or why_out(play.state, army) or army == "gondor":
            continue
        if new:
            play.tell(f"{ELEMENTS[new]} is now general of {the(army)}.")
        if army == "companions" and not new:
            play.tell("The Companions go on without a general.")
        elif army == "mordor" and not new:
            play.tell("Mordor has no general: it can't choose to move, and can recruit only the Mouth of Sauron.")
        elif army == "saruman" and not new:
            play.tell("His army is out of command until he returns at Isengard, on a reinforcement roll of 6.")
        elif why := out_of_command(play.state, army):
            play.tell(f"{does(army, 'is', 'are')} out of command: {why}.")


def _heirs(state: State) -> Names:
    gandalf = "gandalf-white" if state.dead("gandalf-grey") else "gandalf-grey"
    return Names("successor", {**ELEMENTS.only("", SUCCESSORS), "none": "None of them"}, {"gandalf": gandalf})


def heirs(state: State, given: Given) -> list[Choice]:
    return [*(Choice(name, ELEMENTS[name]) for name in candidates(state)), Choice("none", "none of them")]


@command("Appoint Gondor's general: the best candidate within 1200p of Minas Tirith.", answers="general", starts=True)
def general(
    play: Play[State], name: Annotated[str, Name(_heirs, heirs), "Who is the first within 1200p of Minas Tirith?"]
) -> None:
    if play.state.succession != "vacant":
        raise Invalid("Gondor needs no new general now. `set general.gondor` corrects who it is.")
    if name == "none":
        play.change(succession="failed")
        play.tell("No successor is within 1200p of Minas Tirith.")
        return
    if not play.state.on_table(name):
        play.require(False, f"{ELEMENTS[name]} is {STATUSES[play.state.status(name)]}.")
        play.change(elements=play.state.elements | {name: "on-table"})
    play.change(gondor_general=name)
    play.tell(f"{ELEMENTS[name]} is now general of Gondor.")
    if CAST[name].army == "companions":
        play.remind("He moves only in the Gondor/Rohan turn, and Gondor's command range is measured from him.")
