"""The legal ways to carry out a step of the open Event card. A deed that stands for a region has it as its id."""

from itertools import combinations

from redbook.rules.core.deeds import Deed, Intent, Menu, opens
from redbook.rules.core.seats import Sight
from redbook.rules.core.words import count, listed
from redbook.rules.wotr.armies import marching
from redbook.rules.wotr.battle import attacking
from redbook.rules.wotr.cards import marches, on_fellowship, on_the_turn, recruits, resolving
from redbook.rules.wotr.content import effects
from redbook.rules.wotr.content.characters import CAST, CHARACTERS
from redbook.rules.wotr.content.effects import Effect
from redbook.rules.wotr.content.events import TITLES
from redbook.rules.wotr.content.nations import NATIONS, enemy_of
from redbook.rules.wotr.content.regions import MAP, REGIONS
from redbook.rules.wotr.state.card_frame import opened
from redbook.rules.wotr.state.hosts import Host, Troops, host_of
from redbook.rules.wotr.state.position import State
from redbook.rules.wotr.table import army_menus, card_menus, travel_menus
from redbook.rules.wotr.table.action_dice import FACES, LETTERS
from redbook.rules.wotr.table.atlas import on_map
from redbook.rules.wotr.table.counting import counted
from redbook.rules.wotr.table.payment import CHEAPEST
from redbook.rules.wotr.turn import politics, table_cards


def _standing(state: State, region: str) -> str:
    return "; ".join(state.board.host(region, side).in_brief for side in state.board.sides_in(region))


def regions(state: State, effect: Effect) -> list[Deed]:
    places = resolving.kind(effect).aims(state, effect)
    return [Deed(f"at {r}", REGIONS[r], _standing(state, r) if state.board.followed else "", id=r) for r in places]


def _figures(state: State, recruit: effects.Recruit, region: str) -> list[Deed]:
    """Regulars and Elites have the letters that they have in any muster."""
    deeds = []
    for host in (host for place, host in recruits.levies(state, recruit) if place == region):
        regulars, elites, _ = host.total.counts
        letter = "b" if regulars and elites else "r" if regulars else "e"
        key = letter if recruit.units else str(regulars) if regulars else ""
        units = [count(n, rank) for n, rank in ((regulars, "Regular"), (elites, "Elite")) if n]
        label = listed(units).removeprefix("1 ") if recruit.units else host.in_words
        deeds.append(Deed(f"muster {region} {host}", label, host.in_words if recruit.units else "", key))
    return deeds


def figures(sight: Sight[State], recruit: effects.Recruit, region: str) -> Menu | Intent:
    deeds = _figures(sight.state, recruit, region)
    return Menu(f"Recruit in {REGIONS[region]}", deeds) if deeds[1:] else deeds[0].intent


def _recruits(state: State, recruit: effects.Recruit) -> list[Deed]:
    places = [*dict.fromkeys(region for region, _ in recruits.levies(state, recruit))]
    if len(places) == 1:
        return _figures(state, recruit, places[0])
    return [Deed(opens(figures, recruit, r), REGIONS[r], _standing(state, r), id=r) for r in places]


def _upgrades(state: State, upgrade: effects.Upgrade) -> list[Deed]:
    return [
        Deed(
            f"upgrade {region} 1 nation={nation}",
            REGIONS[region] if upgrade.nation else NATIONS[nation],
            _standing(state, region),
            id=region,
        )
        for region, nation, _ in recruits.promotions(state, upgrade)
    ]


def _march(state: State, march: effects.March, origin: str, path: tuple[str, ...], host: Host, some: bool) -> Deed:
    *between, end = path
    line, via = f"march {origin} {end}", f" via={','.join(between)}" if between else ""
    notes = [f"by {REGIONS.listed(between)}" if between else "", army_menus.outcome(state, end, host)]
    key = str(MAP[origin].borders.index(end) + 1) if march.steps == 1 else ""
    intent: Intent = f"{line} {host}{via}"
    most = marches.room(state, march)
    if some or (most is not None and host.units > most):
        start = host if most is None else host_of({march.nation: Troops(min(most, host.total.regulars))})
        intent = counted(f"Who marches to {REGIONS[end]}?", f"{line} {{}}{via}", host, start)
    return Deed(intent, REGIONS[end], ", ".join(filter(None, notes)), key, id=end)


def destinations(sight: Sight[State], march: effects.March, origin: str, some: bool = False) -> Menu:
    """A region is listed once for each way there that takes or activates something else."""
    state, side, distinct = sight.state, opened(sight.state).side, dict[object, Deed]()
    for path, host in sorted(marches.ways(state, march, origin).items(), key=lambda way: (-way[1].units, len(way[0]))):
        on_the_way = frozenset(region for region in path[:-1] if marching.disturbs(state, region, side))
        distinct.setdefault((path[-1], on_the_way), _march(state, march, origin, path, host, some))
    deeds = sorted(distinct.values(), key=lambda deed: (deed.key, deed.label))
    other = on_map(opens(destinations, march, origin, not some), origin)
    deeds.append(Deed(other, "The whole army…" if some else "Only some of its figures…", key="0"))
    if march.steps != 1 and len(deeds) <= 10:
        deeds = [deed._replace(key=deed.key or str(n)) for n, deed in enumerate(deeds, 1)]
    return Menu(f"{'Some of ' if some else ''}{marches.marchers(state, march, origin).in_brief}: where to?", deeds)


def _armies(state: State, march: effects.March) -> list[Deed]:
    hosts = {region: marches.marchers(state, march, region) for region in marches.origins(state, march)}
    return [
        Deed(on_map(opens(destinations, march, r), r), f"Move from {REGIONS[r]}", hosts[r].in_brief, id=r)
        for r in sorted(hosts, key=lambda region: -hosts[region].units)
    ]


def _battles(state: State, attack: effects.Attack, some: bool = False) -> list[Deed]:
    side, deeds = opened(state).side, []
    for origin, region in marches.battles(state, attack):
        host, line = attacking.vanguard(state, state.board.host(origin, side)), f"attack {origin} {region}"
        label = (
            f"Attack {REGIONS[region]} from {REGIONS[origin]}" if origin != region else f"Attack in {REGIONS[region]}"
        )
        intent = counted(f"Who attacks {REGIONS[region]}?", line + " {}", host, host) if some else line
        deeds.append(Deed(intent, label, state.board.host(region, enemy_of(side)).in_brief, id=region))
    return deeds if some else [*deeds, Deed(opens(with_a_rearguard, attack), "Attack with only some…", key="0")]


def with_a_rearguard(sight: Sight[State], attack: effects.Attack) -> Menu | Intent:
    deeds = _battles(sight.state, attack, some=True)
    return Menu("Which attack?", deeds) if deeds[1:] else deeds[0].intent


def _walks(state: State, walk: effects.Walk) -> list[Deed]:
    deeds = [Deed("separate", "Separate Companions", key="s")] if walk.separate and state.companions else []
    if on_fellowship.may_travel(state, walk):
        deeds.append(Deed(opens(travel_menus.travellers, CHEAPEST, "free"), "Move Companions", key="f"))
    return deeds


def _parties(state: State, carry: effects.Carry) -> list[Deed]:
    leader, *mates = on_fellowship.party(state, carry)
    groups = [(leader, *others) for size in range(len(mates), -1, -1) for others in combinations(mates, size)]
    return [Deed(f"travel {opened(state).target} {' '.join(group)}", CHARACTERS.listed(group)) for group in groups]


def _leavers(state: State) -> list[Deed]:
    deeds = [Deed(f"separate {name}", CHARACTERS[name], key=CAST[name].key) for name in state.companions]
    if on_fellowship.may_redraw(state):
        deeds.append(Deed("redraw", f"{TITLES[table_cards.ruling(state, 'redraws')]}: redraw", key="r"))
    return deeds


def _lure(state: State) -> list[Deed]:
    if not (lot := opened(state).lot):
        return [Deed(f"lot {name}", CHARACTERS[name], key=CAST[name].key) for name in state.companions]
    where = " to=?" if CAST[lot].hobbit else ""
    return [
        Deed("take", f"Take {CAST[lot].level} Corruption", key="k"),
        Deed(f"lose {lot}{where}", f"Lose {CHARACTERS[lot]}", key="g"),
    ]


def _eyes(state: State, eyes: effects.Eyes) -> list[Deed]:
    if (dice := on_the_turn.unused(state, "shadow")) is None:
        return [Deed(f"eyes {n}", count(n, "die", "dice"), key=str(n)) for n in range(1, eyes.times + 1)]
    return [Deed(f"use {face}", FACES[face], key=letter) for letter, face in LETTERS.items() if face in dice]


def choices(state: State, effect: Effect) -> list[Deed]:
    if effect.at and not opened(state).aimed:
        return regions(state, effect)
    match effect:
        case effects.Recruit():
            return _recruits(state, effect)
        case effects.Upgrade():
            return _upgrades(state, effect)
        case effects.March():
            return _armies(state, effect)
        case effects.Attack():
            return _battles(state, effect)
        case effects.Fly():
            return [Deed(on_map(opens(travel_menus.roosts)), "Nazgûl fly", key="z")]
        case effects.Walk():
            return _walks(state, effect)
        case effects.Scatter():
            return _leavers(state)
        case effects.Carry():
            return _parties(state, effect)
        case effects.Lure():
            return _lure(state)
        case effects.Hunt():
            return [Deed("hunt", "A Hunt roll", key="h")]
        case effects.Steal():
            return [Deed("move", "Move", key="m") if state.hidden else Deed("hide", "Hide", key="h")]
        case effects.Rally() | effects.SetBack():
            keys = {nation: str(n) for n, nation in enumerate(NATIONS, 1)}
            able = on_the_turn.nations(state, effect)
            return [Deed(f"advance {n}", NATIONS[n], politics.standing(state, n), keys[n]) for n in able]
        case effects.Eyes():
            return _eyes(state, effect)
        case effects.Discard():
            return [Deed(f"discard {card}", f"Discard {TITLES[card]}") for card in on_the_turn.removable(state, effect)]
        case effects.Play():
            return [Deed(opens(card_menus.playable, CHEAPEST, opened(state).side, effect.deck), "Play one", key="p")]
    return []


def menu(sight: Sight[State], effect: Effect, title: str) -> Menu:
    deeds = choices(sight.state, effect)
    if isinstance(effect, effects.March):  # so that a region's initials find it, as in any move
        return Menu("Which army moves?", [deed._replace(label=REGIONS[deed.id]) for deed in deeds])
    return Menu(title, deeds)
