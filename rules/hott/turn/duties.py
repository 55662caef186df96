"""What is due in this player turn, and the rules of position that apply in this phase."""

from typing import NamedTuple

from redbook.rules.hott.content.armies import ARMIES, FORCES, ROLLERS, does, turn_of
from redbook.rules.hott.content.cast import CAST, ELEMENTS, ENTS, PASSES, RANGES
from redbook.rules.hott.muster import recruiting, reinforcements
from redbook.rules.hott.state.position import Group, State
from redbook.rules.hott.war import generals, journeys, ring, wars


class Duty(NamedTuple):
    brief: str  # fits one line of the smallest screen
    text: str
    command: str = ""
    done: bool = False


def check_command(group: Group) -> str:
    return f"mountains {group.range}{' pass' if group.in_pass else ''} again={'yes' if group.met else 'no'}"


def _mordor(state: State) -> list[Duty]:
    found, done = [], state.done_this_turn
    if "paths-of-the-dead" in state.entered and "southrons" not in state.knocked_out:
        text = "The Southrons lose one element of Mordor's choice; if it is their general they are knocked out."
        found.append(Duty("Southrons lose one element", text, "desert", "southron-loss" in done))
    if not state.fallen("osgiliath"):
        text = "Only one of Mordor's own ground elements may cross the Anduin below Rauros this turn."
        found.append(Duty("Only one element may cross the Anduin", text, "cross anduin", "anduin-crossing" in done))
    return found


def _gondor_rohan(state: State) -> list[Duty]:
    found = []
    if state.turn_is_opening and not ring.objection(state, "back"):
        text = "Before any die is rolled, the Companions player may take the Ring back from Denethor."
        found.append(Duty("The Companions may take the Ring back", text, "ring back"))
    if state.ring.with_denethor and state.ring.sixes < 3:
        doom = ring.SIXES[state.ring.sixes]
        found.append(Duty(f"PIP 6: {doom}", f"If Gondor rolls a 6 for PIPs, {doom}."))
    if wars.at_peace(state, "rohan") and "rohan" not in state.knocked_out:
        found.append(Duty("Rohan is at peace and can't move", "Rohan can't move until it is at war."))
    return found


def _companions(state: State) -> list[Duty]:
    found = [
        Duty(
            f"Mountain check: {PASSES[group.range] if group.in_pass else RANGES[group.range]}",
            f"Roll for the group in {journeys.where(group)}{', +1 for its last encounter' if group.met else ''}.",
            check_command(group),
        )
        for group in state.groups
        if not group.checked
    ]
    found += [
        Duty("A group is blocked and can't move", f"The group in {journeys.where(group)} can't move this turn.")
        for group in state.groups
        if group.checked and group.encounter == "blocked"
    ]
    if not state.groups and state.turn_is_opening:
        text = "Roll for each group of Companions in the Misty Mountains or the Mountains of Mordor."
        found.append(Duty("Any Companions in the mountains? Roll", text, "mountains pass=?"))
    return found


def _saruman(state: State) -> list[Duty]:
    if "gondor:saruman" in state.wars:
        return []
    text = (
        "Saruman is at war with Rohan and Gondor if he attacks either, crosses the Isen, "
        "goes east of the Misty Mountains or moves Wormtongue."
    )
    return [Duty("War if he crosses the Isen or the mountains", text, "cross")]


def _command(state: State, army: str) -> list[Duty]:
    if army == "mordor" and not generals.general_of(state, army):
        text = "Mordor has no general: it can't choose to move, but fights as usual. The Allies are unaffected."
        return [Duty("No general: Mordor can't choose to move", text)]
    why = generals.out_of_command(state, army)
    lead = f"{does(army, 'is', 'are')} out of command"
    return [Duty(lead, f"{lead} ({why}): each move costs one more PIP.")] if why else []


def opening(state: State) -> list[Duty]:
    """What a player turn opens with."""
    found = []
    if state.player_turn in state.challenged:
        text = f"Galadriel's challenge: {FORCES[state.player_turn]} has no reinforcements and 1 PIP."
        allies = " The Allies are unaffected." if state.player_turn == "mordor" else ""
        found.append(Duty("Galadriel's challenge: no recruits, 1 PIP", text + allies))
    found += [duty for army in ARMIES if turn_of(army) == state.player_turn for duty in _command(state, army)]
    own = {"mordor": _mordor, "saruman": _saruman, "gondor-rohan": _gondor_rohan, "companions": _companions}
    found += own[state.player_turn](state)
    if state.ring.bearer and not ring.may_choose(state) and state.turn_is_opening:
        text = "If the two hobbit elements are in base contact, the Companions player may choose the bearer anew."
        found.append(Duty("Hobbits touching? The Ring may change hands", text, "bearer"))
    return found


def _reinforcing(state: State) -> list[Duty]:
    own = [roller for roller in ROLLERS if turn_of(roller) == state.player_turn and roller not in state.challenged]
    found = [_plain(why) for roller in own for why in reinforcements.restrictions(state, roller)]
    if "gondor" in own and "gondor" not in state.knocked_out:
        found.append(Duty("Rangers appear only in their two woods", recruiting.RANGERS))
    return found


_MARCH = Duty(
    'One march a group: in column, 6" from enemies',
    "A group may add one march for an extra PIP, or two PIPs with a magician or aerial: in column, at its slowest "
    'speed, never within 6" of an enemy, and through no terrain but roads and strongholds.',
)
_WALLS = Duty(
    "Strongholds hold two; friends pass through",
    "A stronghold holds two friendly elements. Friends move and recoil through it freely, "
    "and a third that recoils into it pushes one out on the far side.",
)
_MORDOR_LAND = Duty(
    "Only aerials and sneakers may enter Mordor", "Only aerials and sneakers may enter the Land of Mordor."
)
_COMPANIONS_MARCH = Duty(
    "Companions march freely, in the open",
    "Companions have no command range. A group of Companions alone may march once for each spare PIP, "
    'in the open or on roads, 6" clear of enemies and of Saruman.',
)
_ALLIES = Duty(
    "Mordor may give its PIPs to the Allies",
    "The Allies split their own PIPs, and Mordor may give them its own. The three armies never move as one group.",
)
_ASSAULT = Duty(
    "Garrisons +1 inside, and +1 to their walls",
    "An attacker picks the stronghold or one defender. A defender that stays inside has +1, and so has a garrisoned "
    "stronghold. A defender may attack out instead.",
)
_PROFILES = {
    "witch-king": "The Witch King is a magician who moves as an aerial.",
    "gandalf-grey": "Gandalf the Grey is a cleric who moves as a hero.",
    "gandalf-white": "Gandalf the White is a hero who hinders magic as a cleric does.",
    "galadriel": "Galadriel can't leave Lórien.",
}


def _plain(text: str) -> Duty:
    return Duty(text.rstrip("."), text)


def _moving(state: State) -> list[Duty]:
    turn, found = state.player_turn, []
    lent = state.gondor_general
    if (
        CAST[lent].army == "companions"
        and generals.general_of(state, "gondor")
        and turn in ("gondor-rohan", "companions")
    ):
        text = f"{ELEMENTS[lent]} leads Gondor: he moves only in its turn, and its command range is measured from him."
        found.append(Duty(f"{ELEMENTS[lent]} moves only with Gondor", text))
    if state.ring.with_denethor and not ring.bearer_gone(state) and turn in ("gondor-rohan", "companions"):
        found.append(_plain("The Ringbearer moves only with Denethor."))
    if turn == "gondor-rohan" and state.on_table("denethor") and not state.ring.denethor_mobile:
        found.append(_plain("Denethor can't move."))
    found += {"mordor": [_ALLIES], "companions": [_COMPANIONS_MARCH]}.get(turn, [])
    if turn == "companions" and "lorien" in state.entered:
        found.append(Duty("Boats: 1200p downstream, not past Rauros", journeys.BOATS))
    special = [text for name, text in _PROFILES.items() if state.on_table(name) and CAST[name].army == turn]
    return [*found, _MARCH, _MORDOR_LAND, _WALLS, *map(_plain, special)]


def _fighting(state: State) -> list[Duty]:
    support = {
        "mordor": "Mordor, Easterlings and Southrons may support each other.",
        "gondor-rohan": "Gondor and Rohan may support each other.",
    }
    found = [Duty("Allied armies may support each other", text) for text in [support.get(state.player_turn)] if text]
    found = found or [_plain("No army supports another in combat.")]
    if state.ring.with_denethor:
        found.append(_plain("Gondor has +1 within 600p of Denethor."))
    if any(map(state.on_table, ENTS)):
        found.append(_plain("Ents attack only Saruman's army."))
    if wars.at_peace(state, "saruman"):
        found.append(_plain("Saruman is at peace and can't be attacked."))
    return [*found, _ASSAULT]


def duties(state: State) -> list[Duty]:
    """Most pressing first."""
    found = []
    if not state.ring.chosen:
        text = "The Companions player chooses in secret which hobbit element bears the Ring."
        found.append(Duty("Choose the Ringbearer in secret", text, "bearer"))
    if state.succession_put_off:
        found.append(Duty("Gondor needs a general", "Gondor has yet to appoint a general.", "general"))
    found += [
        Duty(
            f"At the turn's end: clear {ARMIES[army]}", f"{generals.clearing(state, army)} when this player turn ends."
        )
        for army in ARMIES
        if state.knocked_out.get(army) == "leaving"
    ]
    by_phase = {"reinforcements": _reinforcing, "pips": _reinforcing, "combat": _fighting}
    return sorted([*found, *opening(state), *by_phase.get(state.phase, _moving)(state)], key=lambda duty: duty.done)
