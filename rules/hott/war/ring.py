"""The Ring: its secret bearer, its use, and Denethor.

No rule but `reveal` may depend on who the secret bearer is, not even whether a command is refused.
"""

from typing import Annotated

from msgspec.structs import replace

from redbook.rules.core.arguments import Choice, Given, Name, Parsed
from redbook.rules.core.commands import SECRET, command
from redbook.rules.core.names import Names
from redbook.rules.core.objections import Invalid
from redbook.rules.core.play import UNSEEN, Play
from redbook.rules.core.seats import Seat
from redbook.rules.core.veil import unveil, veil
from redbook.rules.hott.content.cast import ELEMENTS, HOBBITS
from redbook.rules.hott.state.position import STATUSES, State
from redbook.rules.hott.war import generals

KEEPER = "companions"  # whoever plays them chooses the bearer, and alone may see him
UNCHOSEN = "No Ringbearer has been chosen yet."
DEEDS = Names("deed", {"use": "The bearer uses it", "denethor": "It is given to Denethor", "back": "It is taken back"})
SIXES = ("the Ringbearer is removed", "the Witch King and the Nazgûl die", "Denethor is corrupted")


def _hobbits(word: str) -> str:
    if name := HOBBITS.exactly(word.strip()):
        return name
    raise Invalid("Type 1 or 2.")


def hide(play: Play[State], hobbits: str) -> None:
    """A fresh veil each time, or one that was once lifted would give the next away."""
    choices = (play.state.ring.choices + 1) % 10**6
    play.change_in("ring", bearer=None, choices=choices, secret=veil(hobbits, _key(play.state.seed, choices)))


def _key(seed: str, choices: int) -> str:
    """Saves hold veils under this very number, so it is worked out, not joined: seed 0 leaves no zeros in front."""
    return str(int(seed) * 10**6 + choices) if seed.isdecimal() else f"{seed}:{choices}"


def _unveiled(state: State) -> str:
    name = unveil(state.ring.secret or "", _key(state.seed, state.ring.choices))
    if name not in HOBBITS:
        raise Invalid("ring.secret: it can't be read. Neither it, ring.choices nor the seed may be edited by hand.")
    return name


def check(state: State) -> None:
    if state.ring.secret is not None and (state.seed, state.ring.secret) != (UNSEEN, UNSEEN):
        _unveiled(state)


def conceal(state: State, seat: Seat) -> State:
    if not state.ring.secret:
        return state
    secret = veil(_unveiled(state), _key(UNSEEN, state.ring.choices)) if seat.knows(KEEPER) else UNSEEN
    return replace(state, ring=replace(state.ring, secret=secret))


def known_bearer(state: State) -> str | None:
    """For showing only: the revealed bearer, or in his keeper's view the secret one."""
    in_keepers_view = state.seed == UNSEEN and state.ring.secret not in (None, UNSEEN)
    return _unveiled(state) if in_keepers_view else state.ring.bearer


def reveal(play: Play[State]) -> None:
    if play.state.ring.secret:
        name = _unveiled(play.state)
        play.change_in("ring", bearer=name, secret=None)
        play.roll(1)  # unused, but without it a seeded game's later dice would differ from those of 0.1.0
        play.tell(f"The Ringbearer is revealed: {HOBBITS[name]}.")


def settle(play: Play[State]) -> None:
    state = play.state
    if state.ring.bearer:
        play.change_in("ring", secret=None)
    doom = state.fallen("mount-doom") and state.taken_by.get("mount-doom") == "companions"
    if doom or state.ring.with_denethor or any(map(state.dead, HOBBITS)):
        reveal(play)
    if state.ring.with_denethor:
        play.change_in("ring", denethor_mobile=True)


def bearer_gone(state: State) -> str | None:
    name = state.ring.bearer
    return f"The Ringbearer is {STATUSES[state.status(name)]}." if name and not state.on_table(name) else None


def may_choose(state: State) -> str | None:
    """The objection to choosing a bearer now, if any."""
    if state.ring.secret:
        return "The Ringbearer is chosen, and can be changed only after the Ring has been revealed."
    if state.ring.with_denethor:
        return "Denethor has the Ring."
    if state.ring.bearer and not all(map(state.on_table, HOBBITS)):
        return "The Ring changes hands only while both hobbit elements are on the table."
    return None


@command("Choose in secret which hobbit element bears the Ring.", only=KEEPER)
def bearer(
    play: Play[State],
    hobbits: Annotated[str, Parsed("1 or 2", _hobbits), SECRET, "Others look away. Which hobbits bear the Ring?"],
) -> None:
    again = play.state.ring.chosen
    if objection := may_choose(play.state):
        play.require(False, objection)
    hide(play, hobbits)
    play.tell(f"The Ringbearer is chosen {'anew, ' if again else ''}in secret.")
    if again:
        play.remind("The two hobbit elements must be in base contact at the start of a turn.")
        if not play.state.turn_is_opening:
            play.warn("The Ring changes hands only at the start of a turn.")


def objection(state: State, deed: str) -> str | None:
    if deed == "back" and not state.ring.with_denethor:
        return "Denethor doesn't have the Ring."
    if deed != "back" and state.ring.with_denethor:
        return "Denethor has the Ring."
    if deed == "denethor" and not state.on_table("denethor"):
        return f"Denethor is {STATUSES[state.status('denethor')]}."
    if deed == "denethor" and generals.is_out(state, "gondor"):
        return "Gondor is out of the game."
    return bearer_gone(state)


def warning(state: State, lead: str = "") -> str:
    """For the label of an entry that would give the secret away."""
    return f"{lead}reveals the bearer" if state.ring.secret else ""


def deeds(state: State, given: Given) -> list[Choice]:
    notes = {
        "use": f"+1 in a combat{warning(state, '; ')}",
        "denethor": f"at Minas Tirith{warning(state, '; ')}",
        "back": "as a Gondor/Rohan turn opens",
    }
    return [
        Choice(deed, DEEDS[deed], notes[deed]) for deed in DEEDS if state.ring.chosen and not objection(state, deed)
    ]


def _use(play: Play[State]) -> None:
    play.tell("The Ring is used: +1 to its bearer in this combat.")
    reveal(play)
    if fought := play.state.open_combat:
        role = fought.role_of(play.state.ring.bearer)
        if not role:
            play.tell("The bearer is not in this combat, so it gains nothing.")
        play.change(combat=replace(fought, ring=role, ring_settled=True))


@command("Use the Ring, give it to Denethor, or take it back.", only=KEEPER)
def ring(play: Play[State], deed: Annotated[str, Name(DEEDS, deeds), "What becomes of the Ring?"]) -> None:
    if not play.state.ring.chosen:
        raise Invalid(f"{UNCHOSEN} Choose one first, with `bearer`.")
    if why := objection(play.state, deed):
        play.require(False, why)
    if deed == "use":
        _use(play)
    elif deed == "denethor":
        play.change_in("ring", with_denethor=True)
        play.tell("Denethor has the Ring: he is a hero, and Gondor reinforces at +2.")
        reveal(play)
        play.remind("Gondor elements within 600p of him fight at +1. The bearer joins his group and moves with Gondor.")
    else:
        name = play.state.ring.bearer
        if name and play.state.elements[name] == "removed":
            play.change(elements=play.state.elements | {name: "on-table"})
        play.change_in("ring", with_denethor=False)
        play.tell("The Ring is taken back. Denethor is a cleric again, but can still move.")
        play.remind("The bearer moves with the Companions again.")
        if play.state.player_turn != "gondor-rohan" or not play.state.turn_is_opening:
            play.warn("The Ring is taken back only as a Gondor/Rohan turn opens.")


def count_six(play: Play[State]) -> None:
    """Gondor rolled a 6 for PIPs while Denethor holds the Ring."""
    before = play.state
    sixes, name = min(3, before.ring.sixes + 1), before.ring.bearer
    play.change_in("ring", sixes=sixes)
    if sixes == 1:
        if name and not before.dead(name):
            play.change(elements=before.elements | {name: "removed"})
        play.tell("Denethor's first 6: the Ringbearer is removed from play, and the Ring can't be taken back.")
    elif sixes == 2:
        slain = [wraith for wraith in ("witch-king", "nazgul") if not before.dead(wraith)]
        play.change(
            elements=before.elements | dict.fromkeys(slain, "destroyed"),
            destroyed_by=before.destroyed_by | dict.fromkeys(slain, "gondor"),
        )
        fate = (
            f"Gondor destroys the {ELEMENTS.listed(slain, 'and the')} for good" if slain else "the Nazgûl can't return"
        )
        play.tell(f"Denethor's second 6: {fate}.")
        generals.announce(play, before)
    else:
        play.tell("Denethor's third 6: the Ring corrupts him.")
    play.change(before_six={name: was for name, was in before.elements.items() if play.state.elements[name] != was})


def uncount_six(play: Play[State]) -> None:
    """This turn's 6 was a slip, so what it did is undone."""
    before = play.state
    if (taken := before.before_six) is None:
        return
    play.change(elements=before.elements | taken, before_six=None)
    play.change_in("ring", sixes=max(0, before.ring.sixes - 1))
    play.tell(f"Denethor's 6 no longer counts{f': put back {ELEMENTS.listed(taken)}' if taken else ''}.")
    generals.announce(play, before)
