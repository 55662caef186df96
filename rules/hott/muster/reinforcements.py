"""The two rolls of a player turn: reinforcements and PIPs."""

from typing import Annotated, Any

from msgspec.structs import replace

from redbook.rules.core.arguments import Choice, Given, Kind, Name, Number, digits
from redbook.rules.core.commands import command
from redbook.rules.core.events import Rolled
from redbook.rules.core.names import Names
from redbook.rules.core.objections import Invalid
from redbook.rules.core.play import Play
from redbook.rules.core.words import count, listed
from redbook.rules.hott.content.armies import FORCES, PAIRS, PIP_ROLLERS, ROLLERS, does, roller_of, turn_of
from redbook.rules.hott.content.cast import ENTS, MAP, STRONGHOLDS
from redbook.rules.hott.state.players_tables import MOST
from redbook.rules.hott.state.position import Allowance, State
from redbook.rules.hott.war import generals, losses, ring, wars

TRADES = Names(
    "option",
    {
        "gandalf-white": "Gandalf the White returns",
        "challenge-sauron": "Galadriel challenges Sauron",
        "challenge-saruman": "Galadriel challenges Saruman",
        "eagles": "Eagles carry a group",
        "ent": "An Ent is recruited",
    },
)
_RIVALS = {"challenge-sauron": "mordor", "challenge-saruman": "saruman"}


class _Die(Number):
    """A face, or `auto` for the app's own die."""

    def __init__(self) -> None:
        super().__init__(1, 6)

    def read(self, word: str, state: Any, given: Given) -> int:
        return 0 if word.strip().lower() == "auto" else super().read(word, state, given)

    def everything(self, state: Any, given: Given) -> list[Choice]:
        return [*digits(1, 6), Choice("auto", "roll for me", key="space")]


DIE: Kind = _Die()


def modifiers(state: State, roller: str, east: bool = False) -> list[tuple[int, str]]:
    fallen = state.fallen
    possible = {
        "mordor": [
            (1, "Dol Guldur held", not fallen("dol-guldur")),
            (1, "Osgiliath taken", fallen("osgiliath")),
            (-2, "Gondor east of the Anduin", east or state.gondor_east),
        ],
        "gondor": [(-1, "Osgiliath lost", fallen("osgiliath")), (2, "Denethor has the Ring", state.ring.with_denethor)],
        "rohan": [
            (-1, "at peace", wars.at_peace(state, "rohan")),
            (-2, "Edoras lost", fallen("edoras")),
            (-1, "Helm's Deep lost", fallen("helms-deep")),
            (1, "Isengard taken", fallen("isengard")),
        ],
    }
    return [(amount, why) for amount, why, applies in possible.get(roller, []) if applies]


def modifier(state: State, roller: str) -> int:
    return sum(amount for amount, _ in modifiers(state, roller))


def itemised(found: list[tuple[int, str]]) -> str:
    return ", ".join(f"{amount:+} {why}" for amount, why in found)


def barred(state: State, force: str) -> str | None:
    """Why it gets no reinforcements now."""
    if generals.is_out(state, force):
        return f"{does(force, 'is', 'are')} out of the game."
    if force in state.challenged:
        return f"Galadriel's challenge denies {FORCES[force]} reinforcements."
    if force == "saruman" and state.fallen("isengard"):
        return f"Saruman can't recruit: Isengard is {state.strongholds['isengard']}."
    if force == "southrons" and "paths-of-the-dead" in state.entered:
        return "The Paths of the Dead stop Southron recruits."
    if force == "allies" and all(barred(state, army) for army in PAIRS[force]):
        return "Neither the Easterlings nor the Southrons can recruit."
    return None


def restrictions(state: State, roller: str) -> list[str]:
    """What forbids or narrows its reinforcements."""
    if why := barred(state, roller):
        return [why]
    partners = PAIRS.get("free-peoples" if roller == "companions" else roller, ())
    found = [why for army in partners if (why := barred(state, army))]
    if roller == "mordor" and not generals.general_of(state, "mordor"):
        found.append("Without a general Mordor can recruit only the Mouth of Sauron.")
    if lost := [name for name, each in MAP.items() if each.army == roller and state.fallen(name)]:
        found.append(f"Nothing arrives at {STRONGHOLDS.listed(lost, 'or')}.")
    return found


def pip_roller(state: State, force: str) -> str:
    if force in ("free-peoples", *PAIRS["free-peoples"]):
        return "free-peoples" if state.free_peoples_die else "companions"
    return roller_of(force)


def pip_rollers(state: State) -> list[str]:
    return [name for name in PIP_ROLLERS if name == pip_roller(state, name) and not generals.is_out(state, name)]


def pips_of(state: State, roller: str) -> int | None:
    """Galadriel's challenge needs no die."""
    return 1 if roller == state.player_turn and roller in state.challenged else state.pips.get(roller)


def unrolled(state: State, phase: str) -> list[str]:
    """Those of this player turn who have yet to roll in that phase."""
    own = [force for force in pip_rollers(state) if turn_of(force) == state.player_turn]
    if phase == "reinforcements":
        return [
            each for each in own if each in ROLLERS and each not in state.reinforcements and not barred(state, each)
        ]
    return [each for each in own if each not in (*state.pips, *state.challenged)]


def follow_phase(play: Play[State]) -> None:
    """A phase whose dice are all in is over."""
    for phase, following in (("reinforcements", "pips"), ("pips", "movement")):
        if play.state.phase == phase and not unrolled(play.state, phase):
            play.change(phase=following)


def _this_turn_first(state: State, choices: list[Choice]) -> list[Choice]:
    return sorted(choices, key=lambda choice: turn_of(choice.word) != state.player_turn)


def _rollers(state: State, given: Given) -> list[Choice]:
    notes = {name: barred(state, name) or itemised(modifiers(state, name)) for name in ROLLERS}
    return _this_turn_first(state, [Choice(name, ROLLERS[name], note) for name, note in notes.items()])


def _pip_rollers(state: State, given: Given) -> list[Choice]:
    return _this_turn_first(state, [Choice(name, PIP_ROLLERS[name]) for name in pip_rollers(state)])


def _allow(play: Play[State], roller: str, allowance: Allowance) -> None:
    play.change(reinforcements=play.state.reinforcements | {roller: allowance}, last_roller=roller)


def _learn(play: Play[State], roller: str, roll: int, points: int) -> None:
    readings = play.state.tables.readings
    if roller not in play.state.tables.chart:
        play.change_in("tables", readings=readings | {roller: readings.get(roller, {}) | {str(roll): points}})


def _natural_six(play: Play[State], roller: str) -> None:
    state = play.state
    if roller == "saruman" and state.dead("saruman") and not generals.is_out(state, roller):
        losses.bring_on(play, "saruman", "Saruman returns at Isengard.")
    play.tell("A natural 6: any one available element may be taken instead, whatever it costs.")
    if roller == "companions":
        options = (option for option in TRADES if not _untradable(state, option))
        play.tell(f"Or it may be traded: {TRADES.listed(options, 'or')}.")


@command("Enter a reinforcement die. The Easterlings and Southrons share one, as do Companions, elves and dwarves.")
def reinforce(
    play: Play[State],
    army: Annotated[str, Name(FORCES, _rollers), "Who rolls for reinforcements?"],
    die: Annotated[int, DIE, "What does the die show?"],
    *,
    east: Annotated[bool, "Gondor has elements east of the Anduin, lurkers aside"] = False,
    points: Annotated[int | None, Number(0, MOST), "What the chart gives, if the app doesn't have it"] = None,
) -> None:
    if why := barred(play.state, army):
        play.require(False, why)
    roller, die = roller_of(army), die or play.roll(1)[0]
    found = modifiers(play.state, roller, east)
    roll = die + sum(amount for amount, _ in found)
    if points is not None:
        _learn(play, roller, roll, points)
    points = play.state.tables.points(roller, roll) if points is None else points
    earlier = play.state.reinforcements.get(roller)
    corrected = earlier if play.state.known_turn_of(roller) else None
    fresh = Allowance(die, roll, points)
    _allow(play, roller, replace(fresh, spent=corrected.spent, traded=corrected.traded) if corrected else fresh)
    sums = f"{die} ({itemised(found)}) makes {roll}" if found else str(die)
    worth = "; read the points off your chart" if points is None else f", for {count(points, 'point')}"
    text = f"{does(roller, 'reinforces', 'reinforce')}: {sums}{worth}."
    if corrected:
        play.tell(f"{text} That corrects this turn's {corrected.die}.")
        if corrected.spent or corrected.traded:
            play.warn("An army reinforces once a turn, so what was spent or traded stays so.")
    else:
        play.record(Rolled(text, roller, "reinforcement dice", die, 3.5, (die,)))
        if earlier and (earlier.spent or earlier.traded):
            play.warn("An army reinforces once a turn. This is taken as a later turn's roll.")
    if die == 6:
        _natural_six(play, roller)
    for limit in restrictions(play.state, roller):
        play.remind(limit)
    follow_phase(play)


@command("Say how many points the chart gives for a reinforcement roll. The app keeps the figure.")
def points(
    play: Play[State],
    points: Annotated[int, Number(0, MOST), "How many points does your chart give for it?"],
    *,
    army: Annotated[str | None, Name(FORCES), "Whose roll, if not the last"] = None,
) -> None:
    roller = roller_of(army) if army else play.state.last_roller
    if not roller or roller not in play.state.reinforcements:
        raise Invalid("That reinforcement die has not been entered in this player turn.")
    allowance = play.state.reinforcements[roller]
    _learn(play, roller, allowance.roll, points)
    _allow(play, roller, replace(allowance, points=points))
    play.tell(f"{does(roller, 'has', 'have')} {count(points, 'point')} for a roll of {allowance.roll}.")


def _next_ent(state: State) -> str:
    return next((ent for ent in ENTS if state.status(ent) == "waiting"), ENTS[-1])


def _untradable(state: State, option: str) -> str | None:
    if rival := _RIVALS.get(option):
        if not state.on_table("galadriel"):
            return "Galadriel is not in play."
        return "Saruman is out of the game." if rival in state.knocked_out else None
    if option == "ent" and not any(state.status(ent) == "waiting" for ent in ENTS):
        return "No Ent is left to recruit."
    found = None if option == "eagles" else losses.unavailable(state, _next_ent(state) if option == "ent" else option)
    return found[0] if found else None


def _every_trade(state: State, given: Given) -> list[Choice]:
    """Those that are open, then the others with the reason."""
    every = [Choice(option, label, why_not=_untradable(state, option) or "") for option, label in TRADES.items()]
    return sorted(every, key=lambda choice: bool(choice.why_not))


@command("Trade the Companions' natural 6 for Gandalf the White, Galadriel's challenge, eagles or an Ent.")
def trade(play: Play[State], option: Annotated[str, Name(TRADES, _every_trade), "Instead of reinforcements"]) -> None:
    state, allowance = play.state, play.state.reinforcements.get("companions")
    play.require(allowance and allowance.open_six, "This takes an unspent 6 on the Companions' reinforcement roll.")
    if why := _untradable(state, option):
        play.require(False, why)
    if allowance:
        _allow(play, "companions", replace(allowance, traded=True))
    if rival := _RIVALS.get(option):
        play.change(challenged=tuple(sorted({*state.challenged, rival})))
        play.tell(f"{TRADES[option]}: in its next turn {FORCES[rival]} has no reinforcements and 1 PIP.")
    elif option == "eagles":
        play.tell("Eagles: this turn one group of Companions may move as an airboat, for 1 PIP.")
    elif option == "ent":
        losses.bring_on(play, _next_ent(state), "An Ent is recruited. It attacks only Saruman's army.")
    else:
        standing = [STRONGHOLDS[name] for name in ("minas-tirith", "edoras") if not state.fallen(name)]
        spots = listed([*(f"at {name}" for name in standing), "where Gandalf the Grey fell"], "or")
        losses.bring_on(play, option, f"Gandalf the White returns {spots}.")


@command("Enter a PIP die. The Allies have their own, and so have the Free Peoples.")
def pips(
    play: Play[State],
    army: Annotated[str, Name(FORCES, _pip_rollers), "Who rolls for PIPs?"],
    die: Annotated[int, DIE, "What does the die show?"],
) -> None:
    state = play.state
    play.require(not generals.is_out(state, army), f"{does(army, 'is', 'are')} out of the game.")
    roller, die = pip_roller(state, army), die or play.roll(1)[0]
    corrected = state.pips.get(roller) if state.known_turn_of(roller) else None
    if roller in state.challenged:
        die = 1
        play.tell(f"{FORCES[roller]} has 1 PIP, whatever the die shows: Galadriel's challenge.")
    else:
        text = f"{does(roller, 'has', 'have')} {count(die, 'PIP')}{', to split at will' if roller in PAIRS else ''}."
        if corrected:
            play.tell(f"{text} That corrects this turn's {corrected}.")
        else:
            play.record(Rolled(text, roller, "PIPs", die, 3.5, (die,)))
    play.change(pips=state.pips | {roller: die})
    if not corrected:
        spent = {name: pips for name, pips in state.pips_spent.items() if name != roller}
        play.change(pips_spent=spent, pips_passed=0 if roller == "mordor" else state.pips_passed)
    if roller == "gondor" and corrected == 6 and die != 6:
        ring.uncount_six(play)
    elif roller == "gondor" and die == 6 and corrected != 6 and state.ring.with_denethor:
        if roller in state.pips and not corrected:
            play.remind("This is taken as a later turn's roll. If it is the same die again, undo it.")
        ring.count_six(play)
    if turn_of(roller) == state.player_turn and state.phase == "reinforcements":
        play.change(phase="pips")
    follow_phase(play)
