"""Named elements that fall or arrive, and strongholds that are taken."""

from typing import Annotated

from redbook.rules.core.arguments import Choice, Given, Name, Several
from redbook.rules.core.commands import command
from redbook.rules.core.objections import Invalid, Remedy
from redbook.rules.core.play import Play
from redbook.rules.hott.content.armies import ARMIES, VICTORS, does, the
from redbook.rules.hott.content.cast import CAST, ELEMENTS, ENTS, HOBBITS, MAP, STRONGHOLDS
from redbook.rules.hott.state.position import STATUSES, State
from redbook.rules.hott.war import generals, ring, wars

_BY_A_SIX = {
    "gandalf-white": "Gandalf the White returns only in exchange for a 6 on the Companions' reinforcement roll.",
    "saruman": "Saruman returns only on a reinforcement roll of 6.",
    **dict.fromkeys(ENTS, "An Ent comes only in exchange for a 6 on the Companions' reinforcement roll."),
}
_BY_ENTERING = {
    "galadriel": ("Galadriel appears when a Companion enters Lórien.", "lorien"),
    "grey-company": ("The Grey Company joins Aragorn in the Paths of the Dead.", "paths-of-the-dead"),
}


def put(play: Play[State], name: str, status: str) -> None:
    play.change(elements=play.state.elements | {name: status})


def is_so(state: State, name: str) -> str:
    return f"{ELEMENTS[name]} is {'already ' if state.dead(name) else ''}{STATUSES[state.status(name)]}."


def unavailable(state: State, name: str) -> tuple[str, Remedy | None] | None:
    """Why the element can't come onto the table now, whoever pays for it."""
    status, entry = state.status(name), state.tables.entry_for(name)
    if name == "nazgul" and state.ring.sixes >= 2:
        return "The Nazgûl were destroyed by the Ring, and can't return.", None
    replaceable = name in ("mouth", "saruman") or (name == "nazgul" and not (entry and entry.sort == "individual"))
    if status == "destroyed" and not replaceable:
        return f"{ELEMENTS[name]} is an individual, and can't be replaced.", None
    if status not in ("waiting", "destroyed"):
        return is_so(state, name), None
    if name in ("gollum", "balrog", "shelob"):
        return f"{ELEMENTS[name]} appears only through an encounter in the mountains.", None
    if name in _BY_ENTERING:
        rule, place = _BY_ENTERING[name]
        return rule, Remedy("that happened first", f"enter {place}")
    if name == "mouth" and not state.dead("witch-king"):
        return "The Mouth of Sauron is available only after the Witch King is destroyed.", None
    if name == "gandalf-white" and not state.dead("gandalf-grey"):
        return "Gandalf the White is available only after Gandalf the Grey is destroyed.", None
    if name in ENTS and "fangorn" not in state.entered:
        return "Ents are available only after a Companion has entered Fangorn.", Remedy(
            "Fangorn first", "enter fangorn"
        )
    if name in ENTS and state.strongholds["isengard"] == "razed":
        return "The Ents left the war when Isengard was razed.", None
    return None


def unbuyable(state: State, name: str) -> tuple[str, Remedy | None] | None:
    if found := unavailable(state, name):
        # Entering the place brings these on, so it is no first step to their arrival.
        return (found[0], None) if name in _BY_ENTERING else found
    return (_BY_A_SIX[name], None) if name in _BY_A_SIX else None


def bring_on(play: Play[State], name: str, text: str) -> None:
    before = play.state
    put(play, name, "on-table")
    play.tell(text)
    generals.announce(play, before)


def settle(play: Play[State]) -> None:
    """Credit goes with the deed that a correction takes back."""
    state = play.state
    play.change(
        destroyed_by={name: by for name, by in state.destroyed_by.items() if state.dead(name)},
        taken_by={name: by for name, by in state.taken_by.items() if state.fallen(name)},
    )


def _choices(names: list[str]) -> list[Choice]:
    return [Choice(name, ELEMENTS[name], ARMIES[CAST[name].army]) for name in names]


def present(state: State, given: Given) -> list[Choice]:
    return _choices([name for name in CAST if state.on_table(name)])


def _mortals(state: State, given: Given) -> list[Choice]:
    warning = ring.warning(state)
    return [c._replace(note=warning) if warning and c.word in HOBBITS else c for c in present(state, given)]


def _own_side(army: str) -> Choice:
    """A second row, since a lone answer would be taken unasked, and the bearer revealed without a word."""
    return Choice(army, ARMIES[army], why_not="It is their own.")


def _slayers(state: State, given: Given) -> list[Choice]:
    if "name" not in given:
        return wars.standing(state, given)
    warning = ring.warning(state) if given["name"] in HOBBITS else ""
    found = [c._replace(note=warning or c.note) for c in wars.enemies(state, CAST[given["name"]].army)]
    return [*found, _own_side("companions")] if warning and len(found) == 1 else found


def _require_present(play: Play[State], name: str) -> None:
    if play.state.status(name) == "waiting":
        # One that could have come is taken to have: people forget to enter arrivals.
        if found := unavailable(play.state, name):
            play.require(False, *found)
    else:
        play.require(play.state.status(name) in ("on-table", "ensorcelled"), is_so(play.state, name))
    play.require(name not in HOBBITS or play.state.ring.chosen, ring.UNCHOSEN)


def _slay(play: Play[State], name: str, by: str) -> None:
    before = play.state
    put(play, name, "destroyed")
    play.change(destroyed_by=before.destroyed_by | {name: by})
    play.tell(f"{ELEMENTS[name]} destroyed by {the(by)}.")
    generals.announce(play, before)


@command("A named element is destroyed. Who did it can decide first place.")
def destroy(
    play: Play[State],
    name: Annotated[str, Name(ELEMENTS, _mortals), "Who is destroyed?"],
    *,
    by: Annotated[str, Name(VICTORS, _slayers), "By whom?"],
) -> None:
    _require_present(play, name)
    wars.allow(play, by, CAST[name].army)
    _slay(play, name, by)
    wars.follow(play, by, CAST[name].army)


def _expected(state: State, given: Given) -> list[Choice]:
    return _choices([name for name in CAST if not unbuyable(state, name)])


@command("A named element comes onto the table, without counting its cost.")
def arrive(play: Play[State], name: Annotated[str, Name(ELEMENTS, _expected), "Who arrives?"]) -> None:
    if found := unbuyable(play.state, name):
        play.require(False, *found)
    bring_on(play, name, f"{ELEMENTS[name]} arrives.")


@command("A hero or magician is ensorcelled. That is not destruction.")
def ensorcel(play: Play[State], name: Annotated[str, Name(ELEMENTS, present), "Who is ensorcelled?"]) -> None:
    play.require(play.state.on_table(name), is_so(play.state, name))
    put(play, name, "ensorcelled")
    play.tell(f"{ELEMENTS[name]} is ensorcelled; 6 PIPs undo it.")
    for army in ARMIES:
        if generals.general_of(play.state, army) == name and generals.out_of_command(play.state, army):
            play.tell(f"{does(army, 'is', 'are')} out of command.")


def _bound(state: State, given: Given) -> list[Choice]:
    return _choices([name for name in CAST if state.status(name) == "ensorcelled"])


@command("Free an ensorcelled element, for 6 PIPs.")
def free(play: Play[State], name: Annotated[str, Name(ELEMENTS, _bound), "Who is freed?"]) -> None:
    play.require(play.state.status(name) == "ensorcelled", f"{ELEMENTS[name]} is not ensorcelled.")
    bring_on(play, name, f"{ELEMENTS[name]} is freed.")


def holder(state: State, stronghold: str) -> str:
    owner = MAP[stronghold].army
    return state.taken_by.get(stronghold, owner) if state.strongholds[stronghold] == "captured" else owner


def _standing(state: State, given: Given) -> list[Choice]:
    standing = [name for name in MAP if state.strongholds[name] != "razed"]
    return [Choice(name, STRONGHOLDS[name], VICTORS[holder(state, name)]) for name in standing]


def _besiegers(state: State, given: Given) -> list[Choice]:
    if given.get("stronghold") == "mount-doom":
        return [Choice("companions", "The Ringbearer", "reveals him, and ends the game"), _own_side("mordor")]
    if "stronghold" not in given:
        return wars.standing(state, given)
    return wars.enemies(state, holder(state, given["stronghold"]))


def garrisons(state: State, given: Given) -> list[Choice]:
    """The named elements that could have been inside."""
    stronghold = given.get("stronghold", "minas-tirith")
    if stronghold == "mount-doom" or spares_garrison(stronghold, given.get("by", "")):
        return []
    owner = holder(state, stronghold)
    inside = [choice for choice in _mortals(state, given) if not wars.may_be_enemies(owner, CAST[choice.word].army)]
    return sorted(inside, key=lambda choice: CAST[choice.word].army != owner)


def spares_garrison(stronghold: str, by: str) -> bool:
    return stronghold == "osgiliath" or (stronghold == "isengard" and by != "ents")


def _retake_isengard(play: Play[State]) -> None:
    play.require(play.state.strongholds["isengard"] != "held", "Saruman holds Isengard already.")
    play.require("saruman" not in play.state.knocked_out, "Saruman is out of the game.")
    play.change(strongholds=play.state.strongholds | {"isengard": "held"})
    play.tell("Saruman retakes Isengard, and may recruit again.")


def _require_capture(play: Play[State], stronghold: str, by: str) -> None:
    state = play.state
    if stronghold == "mount-doom":
        play.require(by == "companions", "Only the Ringbearer can take Mount Doom.")
        if why := ring.objection(state, "use"):
            play.require(False, why)
    else:
        wars.allow(play, by, "saruman" if by == "ents" and stronghold == "isengard" else holder(state, stronghold))


def _aftermath(play: Play[State], stronghold: str, by: str) -> None:
    if stronghold == "osgiliath":
        play.tell("A bridge replaces it, and any number of Mordor's elements may cross the Anduin.")
    elif stronghold == "isengard" and by == "ents":
        play.change(elements=play.state.elements | {ent: "removed" for ent in ENTS if not play.state.dead(ent)})
        play.tell("The Ents leave the table.")
    elif stronghold == "isengard":
        play.tell("Saruman can't recruit until he retakes it.")


@command("A stronghold is taken. Saruman retakes Isengard the same way.")
def capture(
    play: Play[State],
    stronghold: Annotated[str, Name(STRONGHOLDS, _standing), "Which stronghold is taken?"],
    *,
    by: Annotated[str, Name(VICTORS, _besiegers), "By whom?"],
    garrison: Annotated[tuple[str, ...] | None, Several(ELEMENTS, garrisons), "Named elements inside, if any"] = None,
) -> None:
    label, loser = STRONGHOLDS[stronghold], holder(play.state, stronghold)
    play.require(play.state.strongholds[stronghold] != "razed", f"{label} is razed already.")
    spared = spares_garrison(stronghold, by)
    play.require(not (garrison and spared), f"The defenders of {label} are not destroyed with it.")
    play.require(len(garrison or ()) <= 2, "A stronghold holds two elements at most.")
    for name in garrison or ():
        _require_present(play, name)
    if (stronghold, by) == ("isengard", "saruman"):
        _retake_isengard(play)
        return
    _require_capture(play, stronghold, by)
    condition = "captured" if stronghold == "isengard" and spared else "razed"
    play.change(
        strongholds=play.state.strongholds | {stronghold: condition}, taken_by=play.state.taken_by | {stronghold: by}
    )
    play.tell(f"{label} {condition} by {the(by)}.")
    _aftermath(play, stronghold, by)
    for name in garrison or ():
        _slay(play, name, by)
    for army in (loser, *(CAST[name].army for name in garrison or ())):
        wars.follow(play, by, army)
    if not spared and stronghold != "mount-doom":
        play.remind("Its garrison is destroyed with it.")


@command(
    "Hobbits who beat Mount Doom claim to bear the Ring. The bearer is revealed, and if it is they, it falls.",
    only=ring.KEEPER,
)
def claim(play: Play[State], hobbits: Annotated[str, Name(HOBBITS), "Which hobbits? This reveals the bearer"]) -> None:
    # Every objection comes before the reveal, or a refusal would tell who bears it.
    if not play.state.ring.chosen:
        raise Invalid(f"{ring.UNCHOSEN} Choose one first, with `bearer`.")
    play.require(not play.state.fallen("mount-doom"), "Mount Doom has fallen already.")
    play.require(play.state.on_table(hobbits), is_so(play.state, hobbits))
    _require_capture(play, "mount-doom", "companions")
    ring.reveal(play)
    if play.state.ring.bearer == hobbits:
        capture(play, "mount-doom", by="companions")
    else:
        play.tell(f"{HOBBITS[hobbits]} don't bear the Ring, so Mount Doom stands.")
