"""What the players of Sid's War of the Ring can do, with the usual key of each."""

from redbook.rules.core.combat import ROLES, Role
from redbook.rules.core.deeds import NOTHING, Deed, Menu, Shows, grouped, only_if, opens
from redbook.rules.core.parsing import spell
from redbook.rules.core.seats import Sight
from redbook.rules.hott.combat import fighting
from redbook.rules.hott.content.factors import FACTOR_RULES, MANNERS
from redbook.rules.hott.state.combat import Combat
from redbook.rules.hott.state.players_tables import Tables
from redbook.rules.hott.state.position import State
from redbook.rules.hott.table import menus
from redbook.rules.hott.table.look_up import look_up
from redbook.rules.hott.table.menus import Page
from redbook.rules.hott.war import ring

# The attacker's; the defender's are the capitals. Factors that share a letter never apply together.
_LETTERS = {
    "general": "g",
    "uphill": "h",
    "rear-rank": "r",
    "inside": "i",
    "garrisoned": "g",
    "denethor": "a",
    "woods": "w",
    "warded": "p",
    "overlap": "v",
    "outnumbered": "v",
    "bad-going": "d",
    "near-stronghold": "m",
    "charged": "j",
    "shoots-back": "y",
    "ground-help": "y",
}


def factor_key(role: Role, factor: str) -> str:
    return _LETTERS[factor] if role == "attacker" else _LETTERS[factor].upper()


def deeds(sight: Sight[State]) -> list[Deed]:
    """While a combat in view waits for its dice, its factors have the letters."""
    state, fought = sight.state, sight.state.open_combat
    chances = Deed(Shows(Page.CHANCES), "odds", "a combat's odds in full", "O", no_chances(state), id="chances")
    outcomes = Deed(menus.OUTCOME_TABLE, "outcomes", "the combat outcome table", "Z", id="outcomes")
    always = grouped(
        "Combat",
        chances._replace(likely=bool(fought) and state.odds, asking=True),
        outcomes._replace(likely=bool(fought), asking=True),
        Deed(
            opens(look_up),
            "look up",
            "elements, moves, ranges, PIP costs",
            "K",
            id="look-up",
            likely=bool(fought),
            asking=True,
        ),
    )
    if fought and not fought.rolled and sight.page == "combat":
        return always + _combat(state, fought)
    fresh = state.turn == 1 and state.player_turn == "mordor"
    war = _war(state)
    if sight.page == "combat":  # the key bar has two lines
        war = [
            deed._replace(likely=deed.likely and deed.id in ("destroy", "capture", "ring", "combat")) for deed in war
        ]
    return [*war, *_turn(fresh), *_setting_up(sight, fresh), *always, *_afterwards(sight)]


def no_chances(state: State) -> str:
    return "Odds are hidden." if not state.odds else "" if state.combat else "Odds belong to a combat."


def _afterwards(sight: Sight[State]) -> list[Deed]:
    state, in_view = sight.state, sight.page == "combat"
    again = Deed(NOTHING, "again", "the last pair fights again", ".", "No combat has been fought.", id="again")
    if last := state.combat or state.earlier_combat:
        again = again._replace(intent=_same_pair(state, last), why_not="")
    late = Deed(opens(_forgotten), "factor", "a factor forgotten before the dice", "z", id="late-factor", asking=True)
    late = only_if(state.combat, late, "No combat has been fought in this player turn.")
    return grouped("Combat", again._replace(likely=in_view), late._replace(likely=in_view))


def _same_pair(state: State, last: Combat) -> str:
    """With the factors that stood, but for a charge, which is over."""
    attacking, defending = (
        ",".join(f for f in last.fighter(role).factors if f != "charged" and f in fighting.usable(state, last, role))
        or None
        for role in ROLES
    )
    pair = last.attacker.name, last.defender.name
    return spell("combat", *pair, manner=last.manner, attacking=attacking, defending=defending)


def _forgotten(sight: Sight[State]) -> Menu:
    fought = sight.state.combat
    return Menu("Which factor?", _factors(sight.state, fought) if fought else [], "The same dice are scored again.")


def _factors(state: State, fought: Combat) -> list[Deed]:
    return [
        Deed(
            f"factor {role} {name}",
            f"{role}: {FACTOR_RULES[name].label}",
            key=factor_key(role, name),
            id=f"{role}.{name}",
            likely=False,
        )
        for role in ROLES
        for name in fighting.usable(state, fought, role)
    ]


def _combat(state: State, fought: Combat) -> list[Deed]:
    found = _factors(state, fought)
    if other := next((manner for manner in fighting.manners(fought) if manner != fought.manner), None):
        found.append(Deed(f"manner {other}", MANNERS[other], key="z", id="manner", asking=True))
    return grouped("Combat", *found)


def _war(state: State) -> list[Deed]:
    found = grouped(
        "War",
        Deed("destroy", "destroy", "a named element is destroyed", "d", id="destroy"),
        Deed("capture garrison=?", "capture", "a stronghold is taken", "c", id="capture"),
        Deed(opens(menus.war), "attack", "an attack or a crossing", "a", id="war"),
        Deed("enter", "enter", "a Companion enters a place", "e", id="enter", seat="companions"),
        Deed(opens(menus.mountains), "mountains", "a mountain check", "m", id="mountains", seat="companions"),
        Deed(opens(menus.the_ring), "Ring", "use the Ring, give it or take it back", "R", id="ring", seat=ring.KEEPER),
        Deed("combat", "combat", "the combat helper", "b", id="combat"),
        Deed(opens(menus.elements), "figures", "named elements arrive or are freed", "f", id="elements", likely=False),
        Deed(opens(menus.strongholds), "strongholds", "take or correct a stronghold", id="strongholds", likely=False),
        Deed(Shows(Page.ENDINGS), "endings", "the endings, and who would win", "v", id="endings", likely=False),
    )
    return [deed._replace(likely=False) for deed in found] if state.ending else found


def _turn(fresh: bool) -> list[Deed]:
    return grouped(
        "Turn",
        Deed("pips", "PIPs", "any army's PIP die", "p", id="pips", likely=not fresh),
        Deed("spend", "spend", "count PIPs as spent", "s", id="spend", likely=False),
        Deed("pass", "pass", "Mordor passes PIPs to the Allies", ">", seat="mordor", id="pass", likely=False),
        Deed("turn", "end turn", "end this player turn", "t", id="turn"),
        Deed("reinforce", "reinforce", "any army's reinforcement die", "r", id="reinforce", likely=not fresh),
        Deed("recruit", "recruit", "spend reinforcement points", "y", id="recruit", likely=False),
        Deed(Shows(Page.DUE), "due", "all that is due now", "w", id="due", likely=False),
        Deed("phase", "next phase", "", "+", id="next-phase", likely=False),
        Deed("phase back", "phase before", "", "-", id="last-phase", likely=False),
    )


def _setting_up(sight: Sight[State], fresh: bool) -> list[Deed]:
    label = "your lists" if fresh and sight.state.tables == Tables() and menus.anything_kept(sight) else "lists"
    likely = fresh and not sight.state.ending
    return grouped(
        "Setting up",
        Deed(opens(menus.setup), "set-up", "players, lists and settings", "P", id="setup", likely=likely),
        Deed(opens(menus.lists), label, "army lists and the chart", "L", id="lists", likely=likely),
    )
