"""The moves and attacks that cards grant."""

from collections.abc import Iterator

from redbook.rules.core.arguments import Given
from redbook.rules.core.play import Play
from redbook.rules.core.words import count, listed
from redbook.rules.wotr.armies import marching, travelling
from redbook.rules.wotr.armies.terms import Marching
from redbook.rules.wotr.battle import attacking, sieges
from redbook.rules.wotr.battle.forces import as_listed
from redbook.rules.wotr.cards import on_fellowship
from redbook.rules.wotr.cards.kinds import Kind, note_part
from redbook.rules.wotr.content import effects
from redbook.rules.wotr.content.characters import CAST, CHARACTERS
from redbook.rules.wotr.content.conditions import COMPANION, NAZGUL
from redbook.rules.wotr.content.nations import NATIONS
from redbook.rules.wotr.content.regions import REGIONS
from redbook.rules.wotr.state import judging
from redbook.rules.wotr.state.card_frame import opened
from redbook.rules.wotr.state.hosts import Host, Troops, host_of
from redbook.rules.wotr.state.position import State
from redbook.rules.wotr.turn import table_cards

_ESCORTS = {**CHARACTERS, COMPANION: "a Companion", NAZGUL: "a Nazgûl"} | {
    n: f"a unit of {NATIONS[n]}" for n in NATIONS
}


def _escorted(host: Host, effect: effects.March | effects.Attack) -> bool:
    return not effect.escort or judging.has(host, effect.escort)


def _require_escort(play: Play[State], host: Host, effect: effects.March | effects.Attack) -> None:
    needed = listed((_ESCORTS[name] for name in effect.escort), "or")
    play.require(_escorted(host, effect), f"By this card {needed} must go with them.")


def _fresh(state: State, region: str) -> Host:
    frame = opened(state)
    return state.board.host(region, frame.side) - frame.arrived.get(region, Host())


def room(state: State, march: effects.March) -> int | None:
    """The units that may still go, where the card counts them."""
    return march.most - sum(host.units for host in opened(state).arrived.values()) if march.most else None


def marchers(state: State, march: effects.March, origin: str) -> Host:
    """All that the card can move from there."""
    host = marching.mobile(_fresh(state, origin))
    return host_of({march.nation: Troops(*host.of(march.nation).counts[:2])}) if march.nation else host


def ways(state: State, march: effects.March, origin: str) -> dict[tuple[str, ...], Host]:
    """Each path, with as much of the army as can take it. Figures not At War may have to stay."""
    whole, terms = marchers(state, march, origin), Marching(march.steps, march.garrison)
    ends = {*judging.regions(state, march.to)} if march.to else {*REGIONS}
    found: dict[tuple[str, ...], Host] = {}
    peaceful = marching.at_peace(state, whole)
    for host in [whole, whole - peaceful] if peaceful else [whole]:
        if _escorted(host, march) and not marching.split_objection(state.board.host(origin, opened(state).side), host):
            found = {path: host for path in marching.routes(state, origin, host, terms) if path[-1] in ends} | found
    return found


def origins(state: State, march: effects.March) -> Iterator[str]:
    regions = [] if room(state, march) == 0 else judging.regions(state, march.origin)
    return (region for region in regions if ways(state, march, region))


def _march(play: Play[State], march: effects.March, given: Given) -> None:
    state, frame, origin, region = play.state, opened(play.state), given["origin"], given["target"]
    whole = marching.marchers(state, origin, given["figures"], frame.side)
    able = marchers(state, march, origin)
    host = able if not given["figures"] and able.units else whole
    play.require(origin in judging.regions(state, march.origin), f"This card moves no army from {REGIONS[origin]}.")
    ends = judging.regions(state, march.to) if march.to else [region]
    play.require(region in ends, f"This card's move can't end in {REGIONS[region]}.")
    again = marching.mobile(host) - _fresh(state, origin)
    play.require(not again, f"No figure moves twice in an action, as {again.in_words} would.")
    others = marching.mobile(host) - able - again
    play.require(not others, f"This card doesn't move {others.in_words}.")
    if (most := room(state, march)) is not None:
        play.require(host.units <= most, f"This card moves {count(most, 'more unit')} at most.")
    _require_escort(play, host, march)
    arrived = frame.arrived | {region: frame.arrived.get(region, Host()) + host}
    note_part(play, arrived=arrived, target=region)
    marching.move(play, origin, region, host, Marching(march.steps, march.garrison), given["via"])


def battles(state: State, attack: effects.Attack) -> list[tuple[str, str]]:
    """From where, and against which region."""
    side, found = opened(state).side, []
    ends = judging.regions(state, attack.to) if attack.to else [*REGIONS]
    for origin in judging.regions(state, attack.origin):
        host = attacking.vanguard(state, state.board.host(origin, side))
        if not host.units or not _escorted(host, attack):
            continue
        if attack.kind == "landing":
            targets = [r for r in ends if marching.blocked(state, r, side) and not table_cards.closure(state, r, side)]
        else:
            targets = [region for region in attacking.targets(state, origin, side) if region in ends]
        for region in targets:
            kind = attacking.battle_of(state, origin, region, side).kind
            if {"assault": "siege", "relief": "relief"}.get(attack.kind, kind) == kind:
                found.append((origin, region))
    return found


def _engage(play: Play[State], attack: effects.Attack, origin: str, region: str, host: Host) -> None:
    granted = (origin, region) in battles(play.state, attack)
    play.require(granted, f"This card grants no attack on {REGIONS[region]} from {REGIONS[origin]}.")
    _require_escort(play, host, attack)
    note_part(play, target=None)
    attacking.engage(play, origin, region, host, attack)


def _attack(play: Play[State], attack: effects.Attack, given: Given) -> None:
    host = attacking.attackers(play.state, given["origin"], given["figures"], opened(play.state).side)
    _engage(play, attack, given["origin"], given["target"], host)


def _within(play: Play[State], attack: effects.Attack, given: Given) -> None:
    """An assault or a sortie."""
    only = [origin for origin, region in battles(play.state, attack) if origin == region]
    region = sieges.siege_at(play.state, given["region"] or (only[0] if len(only) == 1 else "")).region or ""
    figures = None if given["army"] is None else as_listed(given["army"])
    _engage(play, attack, region, region, attacking.attackers(play.state, region, figures, opened(play.state).side))


def _fliers(state: State) -> list[str]:
    return [name for name in on_fellowship.unmoved(state, "shadow") if CAST[name].level is None]


def _may_fly(state: State, effect: effects.Fly) -> bool:
    return bool(_fliers(state)) or any(_fresh(state, r).of("sauron").leaders for r in travelling.roosts(state))


def _fly(play: Play[State], effect: effects.Fly, given: Given) -> None:
    state, origin, region = play.state, given["origin"], given["target"]
    fresh, arrived = _fresh(state, origin).of("sauron").leaders, opened(state).arrived
    nazgul = travelling.fliers(state, origin, given["number"] or fresh or None)
    play.require(nazgul.nazgul <= fresh, "No Nazgûl flies twice in an action.")
    travelling.fly(play, origin, region, nazgul.nazgul)
    note_part(play, arrived=arrived | {region: arrived.get(region, Host()) + nazgul})


def _fly_the_king(play: Play[State], effect: effects.Fly, given: Given) -> None:
    on_fellowship.move_once(play, given["names"], given["target"], _fliers(play.state))


KINDS: dict[type, Kind] = {
    effects.March: Kind(
        takes={"march": _march}, able=lambda state, march: any(origins(state, march)), needs_armies=True
    ),
    effects.Attack: Kind(
        takes={"attack": _attack, "assault": _within, "sortie": _within}, able=battles, needs_armies=True
    ),
    effects.Fly: Kind(takes={"fly": _fly, "travel": _fly_the_king}, able=_may_fly, needs_armies=True),
}
