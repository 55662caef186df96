"""Which action dice can pay for each deed."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from redbook.rules.core.arguments import Given
from redbook.rules.wotr.armies import marching, mustering, travelling
from redbook.rules.wotr.battle import attacking, sieges
from redbook.rules.wotr.battle.forces import Forces, as_army, as_listed
from redbook.rules.wotr.cards import resolving
from redbook.rules.wotr.content.characters import CAST
from redbook.rules.wotr.content.effects import Recruit, Turn
from redbook.rules.wotr.content.events import EVENTS
from redbook.rules.wotr.content.nations import enemy_of, side_of
from redbook.rules.wotr.content.teams import MINIONS_OF
from redbook.rules.wotr.state.action_dice import Acted, Purpose
from redbook.rules.wotr.state.hosts import Host
from redbook.rules.wotr.state.position import Siege, State
from redbook.rules.wotr.turn import politics, table_cards, teams

# In each list the die that could do least besides comes first.
ANY_DIE = ("event", "muster", "army", "character", "army-muster", "will")
CHARACTER = ("character", "will")
MUSTER = ("muster", "army-muster", "will")
DRAWING = ("event", "will")
LEVIES = [("region", "figures"), ("second", "second_figures"), ("third", "third_figures")]  # the words of `muster`


class Price(NamedTuple):
    side: str
    faces: tuple[str, ...]  # cheapest first; none where any die will do
    deed: str  # for an objection
    purpose: Purpose = "other"
    leaving: Mapping[str, Host] = {}
    arriving: Mapping[str, Host] = {}
    player: str = ""  # whose deed it is, if not either team-mate's
    acted: Acted = Acted()
    own_action: bool = False  # it is never part of what another card does


def army_dice(state: State, side: str, led: bool) -> tuple[str, ...]:
    dice = state.action_dice
    messenger = side == "shadow" and "mouth" in state.in_play and not (dice and dice.messenger)
    return ("army", "army-muster", *(["character"] if led else []), *(["muster"] if messenger else []), "will")


def _of_army(state: State, verb: str, host: Host, origin: str, ends_in: str) -> Price:
    led = bool(state.army(host).all_leadership)
    nations = tuple(nation for nation, troops in host.troops.items() if troops.units)
    deed = f"{verb} {host.in_brief}{'' if led else ', which has no Leader or Character'}"
    acted = Acted(mixed=(origin, ends_in)) if len(nations) > 1 else Acted(nations)
    faces = army_dice(state, host.side, led)
    return Price(host.side, faces, deed, player=teams.commander(state, host), acted=acted)


def _march(state: State, given: Given) -> Price:
    origin, target = given["origin"], given["target"]
    host = marching.marchers(state, origin, given["figures"], given["side"])
    price = _of_army(state, "move", host, origin, target)
    return price._replace(purpose="march", leaving={origin: host}, arriving={target: host})


def _attack(state: State, given: Given) -> Price:
    host = attacking.attackers(state, given["origin"], given["figures"], given["side"])
    return _of_army(state, "attack with", host, given["origin"], given["target"])


def _typed(state: State, side: str, typed: Forces) -> Price:
    army = as_army(state, typed)
    led = bool(army.all_leadership or army.captains)
    return Price(side, army_dice(state, side, led), f"attack with {army}")


def _at_siege(state: State, siege: Siege, side: str, typed: Forces | None) -> Price:
    if not state.board.followed or not siege.region:
        return _typed(state, side, typed or (siege.besieger if side == siege.side else siege.garrison))
    host = attacking.attackers(state, siege.region, None if typed is None else as_listed(typed), side)
    return _of_army(state, "attack with", host, siege.region, siege.region)


def _assault(state: State, given: Given) -> Price:
    siege = sieges.siege_at(state, given["region"])
    return _at_siege(state, siege, siege.side, given["army"])


def _against_besiegers(state: State, given: Given) -> Price:
    siege = sieges.siege_at(state, given["region"])
    return _at_siege(state, siege, enemy_of(siege.side), given["army"])


def _battle(state: State, given: Given) -> Price:
    siege = state.siege_of(given["place"])
    side = given["side"] or (enemy_of(siege.side) if siege and given["kind"] in ("sortie", "relief") else "shadow")
    price = _typed(state, side, given["attacker"])
    return price._replace(faces=army_dice(state, side, True)) if given["with_"] else price


def _unseen_army(side: Callable[[State, Given], str]) -> Callable[[State, Given], Price]:
    """Of an army that the app knows nothing about."""
    return lambda state, given: Price(side(state, given), army_dice(state, side(state, given), True), "move an army")


def _invader(state: State, given: Given) -> str:
    return enemy_of(state.holder(given["region"]) or "")


def _of_nations(state: State, deed: str, nations: tuple[str, ...]) -> Price:
    players = {teams.player_of(state, nation) for nation in nations}
    player = players.pop() if len(players) == 1 else "both"
    return Price(side_of(nations[0]), MUSTER, deed, player=player, acted=Acted(nations))


def _muster(state: State, given: Given) -> Price:
    levies = mustering.levies_of(state, *((given[region], given[figures]) for region, figures in LEVIES))
    nations = tuple(dict.fromkeys(nation for _, host in levies for nation in host.troops)) or ("sauron",)
    return _of_nations(state, "muster", nations)._replace(purpose="muster", arriving=dict(levies))


def _advance(state: State, given: Given) -> Price:
    if given["back"]:
        return _by_card(state, given)
    price = _of_nations(state, "advance a nation", (given["nation"],))
    return price._replace(faces=(), player="") if politics.rallier(state, given["nation"]) else price


def _minions_player(state: State, names: tuple[str, ...]) -> str:
    return MINIONS_OF.get(names[0], "") if state.players > 2 else ""


def _enter(state: State, given: Given) -> Price:
    name = given["name"]
    faces = MUSTER if CAST[name].side == "shadow" else ("will",)
    return Price(CAST[name].side, faces, f"bring in {CAST[name].name}", player=_minions_player(state, (name,)))


def _travel(state: State, names: tuple[str, ...], target: str) -> Price:
    host, start = Host({}, names), travelling.start_of(state, names)
    leaving = {start: host} if start else {}
    player = _minions_player(state, names)
    return Price(host.side, CHARACTER, "move Characters", "characters", leaving, {target: host}, player)


def _fly(state: State, given: Given) -> Price:
    host = travelling.fliers(state, given["origin"], given["number"])
    return Price("shadow", CHARACTER, "move Nazgûl", "characters", {given["origin"]: host}, {given["target"]: host})


def _by_card(state: State, given: Given) -> Price:
    """The card's icon says which die, and the app hasn't seen it."""
    return Price(state.action_dice.acting if state.action_dice else "free", (), "play a card")


def of_card(state: State, name: str) -> Price:
    card = EVENTS[name]
    faces = {"character": CHARACTER, "army": army_dice(state, card.side, led=False), "muster": MUSTER}[card.die]
    # The only die that the card could change is the last to pay for it.
    unused = state.action_dice.unused(card.side) if state.action_dice else ()
    needed = {step.face for step in card.steps if isinstance(step, Turn) and unused.count(step.face) == 1}
    faces = tuple(sorted(faces, key=needed.__contains__))
    # With the board off, the deeds that it leaves to the table may still be entered, and cost no die.
    goes_on = any(resolving.left_to_the_table(state, step) for step in card.steps)
    purpose: Purpose = "card" if goes_on else "other"
    recruiters = {teams.player_of(state, step.nation) for step in card.steps if isinstance(step, Recruit)}
    player = recruiters.pop() if len(recruiters) == 1 and isinstance(card.steps[0], Recruit) else ""
    return Price(card.side, ("event", *faces), f"play {card.title}", purpose, player=player, own_action=True)


def _discard(state: State, given: Given) -> Price:
    name = given["card"]
    if not (ways := table_cards.ransoms(name)):
        return _by_card(state, given)
    by_will = given["ransom"] in ways and ways[given["ransom"]].will
    return Price(enemy_of(EVENTS[name].side), ("will",) if by_will else (), f"buy off {EVENTS[name].title} that way")


def _move(state: State, given: Given) -> Price:
    return Price("free", () if given["card"] else CHARACTER, "move the Fellowship")


PRICES: Mapping[str, Callable[[State, Any], Price]] = {
    "march": _march,
    "attack": _attack,
    "assault": _assault,
    "sortie": _against_besiegers,
    "relieve": _against_besiegers,
    "battle": _battle,
    "besiege": _unseen_army(_invader),
    "capture": _unseen_army(_invader),
    "retake": _unseen_army(_invader),
    "lift": _unseen_army(lambda state, given: sieges.siege_at(state, given["region"]).side),
    "attacked": _unseen_army(lambda state, given: enemy_of(side_of(given["nation"]))),
    "muster": _muster,
    "upgrade": lambda state, given: _of_nations(state, "upgrade Regulars", (given["nation"] or "isengard",)),
    "advance": _advance,
    "enter": _enter,
    "travel": lambda state, given: _travel(state, given["names"], given["target"]),
    "arrive": lambda state, given: _travel(state, (given["name"],), given["region"]),
    "fly": _fly,
    "move": _move,
    "hide": lambda state, given: Price("free", () if state.guide == "strider" else CHARACTER, "hide the Fellowship"),
    "separate": lambda state, given: Price("free", CHARACTER, "separate Companions"),
    "play": _by_card,
    "special": _by_card,
    "discard": _discard,
    "event": lambda state, given: of_card(state, given["card"]),
    "deal": lambda state, given: Price(given["side"], DRAWING, "draw a card"),
}
