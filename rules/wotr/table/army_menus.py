"""Choosing an army on the map, and its orders. A deed that stands for a region has it as its id."""

from redbook.rules.core.deeds import NOTHING, Deed, Intent, Menu, Says, opens
from redbook.rules.core.parsing import FORM
from redbook.rules.core.seats import Sight
from redbook.rules.core.words import listed
from redbook.rules.wotr.armies import marching
from redbook.rules.wotr.battle import attacking
from redbook.rules.wotr.content.characters import CAST, CHARACTERS
from redbook.rules.wotr.content.nations import NATIONS, SIDES, enemy_of, side_of
from redbook.rules.wotr.content.regions import MAP, REGIONS, SETTLEMENTS
from redbook.rules.wotr.fellowship.paths import shut_in
from redbook.rules.wotr.state.hosts import Host, Troops, host_of
from redbook.rules.wotr.state.position import State
from redbook.rules.wotr.table import muster_menus, travel_menus
from redbook.rules.wotr.table.atlas import on_map
from redbook.rules.wotr.table.counting import counted
from redbook.rules.wotr.table.payment import CHEAPEST, likeliest_side, paying, second_move
from redbook.rules.wotr.turn import teams
from redbook.rules.wotr.turn.settlements import describe


def armies(sight: Sight[State], by: str = CHEAPEST, to_attack: bool = False, whose: str = "") -> Menu:
    """Every army, first those of the side that is likely to act, and the largest of them first."""
    state, board, dice = sight.state, sight.state.board, sight.state.action_dice
    first = whose or (dice.acting if dice and to_attack else likeliest_side(state))
    found = [(region, side) for side in SIDES for region in board.armies(side)]
    found.sort(key=lambda army: (first not in (None, army[1]), shut_in(state, *army), -board.units(*army)))
    deeds = []
    for region, side in found:
        host, foes = board.host(region, side), attacking.targets(state, region, side)
        label = f"{REGIONS[region]}{', inside' if shut_in(state, region, side) else ''}"
        note = host.in_brief + (f" · can attack {REGIONS.listed(foes, 'or')}" if foes and to_attack else "")
        if teams.team(state, side)[1:]:
            note += f" · {teams.name(teams.commander(state, host))} player's"
        why_not = "" if foes or not to_attack else f"{host.in_brief}, with nobody that it may attack"
        if by == "character" and not state.army(host).all_leadership:
            why_not = f"{host.in_brief}, without a Leader or Character"
        if whose not in ("", side):
            why_not = f"{host.in_brief}, of the other side"
        intent = on_map(opens(orders, region, side, by, False, to_attack), region, side)
        deeds.append(Deed(intent, label, note, why_not=why_not, seat=side, id=region))
    deeds.sort(key=lambda deed: bool(deed.why_not))
    return Menu("Which army attacks?" if to_attack else "Which army?", deeds)


def _fresh(state: State, region: str, side: str) -> Host:
    """The army, without the figures that have just come by the die that could still move it."""
    whole, action = state.board.host(region, side), second_move(state)
    rest = whole - action.arrived.get(region, Host()) if action and action.side == side else whole
    return rest if rest.units else whole


def outcome(state: State, target: str, host: Host) -> str:
    side, there = host.side, state.board.host(target, host.side)
    nation, taken = MAP[target].nation, target in SETTLEMENTS and state.holder(target) != side
    notes = [
        f"joins {there.in_brief}" if there.units else "",
        f"takes the {(MAP[target].holds or '').title()}" if taken and not state.siege_of(target) else "",
        f"activates {NATIONS[nation]}" if nation and side_of(nation) != side and nation not in state.active else "",
        "hunts the Ring-bearers" if side == "shadow" and target == state.region and not state.in_mordor else "",
    ]
    return ", ".join(filter(None, notes))


def _march(state: State, origin: str, side: str, target: str, by: str, some: bool) -> Deed:
    whole, fresh = marching.mobile(state.board.host(origin, side)), _fresh(state, origin, side)
    host = marching.able(state, origin, fresh, target) or whole
    line, note = f"march {origin} {target}", outcome(state, target, host)
    if some and marching.able(state, origin, whole, target):
        intent = counted(f"Who marches to {REGIONS[target]}?", paying(state, line + " {}", by), whole, host)
        return Deed(intent, REGIONS[target], note)
    if host != whole:
        line, note = f"{line} {host}", ", ".join(filter(None, [f"only {host.in_brief}", note]))
    elif shut_in(state, origin, side):
        line += f" side={side}"
    return Deed(paying(state, line, by), REGIONS[target], note)


def _attack(state: State, origin: str, side: str, target: str, by: str, some: bool) -> Deed:
    host, enemy = attacking.vanguard(state, state.board.host(origin, side)), state.board.host(target, enemy_of(side))
    verb = "Attack" if origin != target else "Sortie from" if shut_in(state, origin, side) else "Assault"
    line, whose = f"attack {origin} {target}", f" side={side}" if state.siege_of(origin) else ""
    intent: Intent = paying(state, line + whose, by)
    if some and host.units:
        intent = counted(f"Who attacks {REGIONS[target]}?", paying(state, line + " {}", by), host, host)
    return Deed(intent, f"{verb} {REGIONS[target]}", enemy.in_brief)


def orders(
    sight: Sight[State], origin: str, side: str, by: str = CHEAPEST, some: bool = False, to_attack: bool = False
) -> Menu:
    """A neighbour has the same digit all game, whether it is marched to or attacked."""
    state, deeds = sight.state, []
    for key, target in enumerate(MAP[origin].borders, 1):
        order = _attack if marching.blocked(state, target, side) else _march
        deeds.append(order(state, origin, side, target, by, some)._replace(key=str(key), id=target))
    if state.siege_of(origin):
        deeds.insert(0, _attack(state, origin, side, origin, by, some)._replace(key="9", id=origin))
    other = "The whole army…" if some else "Only some of its figures…"
    again = opens(orders, origin, side, by, not some, to_attack)
    deeds.append(Deed(on_map(again, origin, side if some else ""), other, key="0"))
    foes = attacking.targets(state, origin, side) if to_attack else []
    at = next((n for n, deed in enumerate(deeds) if deed.id in foes), None)
    title = f"{'Some of ' if some else ''}{state.board.host(origin, side).in_brief}, from {REGIONS[origin]}"
    return Menu(title, [deed._replace(seat=side) for deed in deeds], at=at)


def correction(sight: Sight[State], region: str, nation: str | None = None) -> Menu | Intent:
    """Of one nation's figures there."""
    board = sight.state.board
    there = Host(board.figures.get(region, {}))
    if not nation:
        deeds = [Deed(opens(correction, region, n), NATIONS[n], str(there.of(n) or "")) for n in NATIONS]
        likeliest = next(iter(there.troops), MAP[region].nation)
        return Menu(f"Whose figures in {REGIONS[region]}?", deeds, at=[*NATIONS].index(likeliest) if likeliest else 0)
    if not (most := there.of(nation) + board.pool(nation)):
        return Says(f"{NATIONS[nation]} has no figure left in its reinforcements.")
    most = Troops(min(10, most.regulars), most.elites, most.leaders)
    title = f"What stands in {REGIONS[region]}?"
    return counted(title, f"place {region} {{}}", host_of({nation: most}), there, every_nation=True)


def _contents(state: State, region: str) -> str:
    return "; ".join(host.in_brief for side in SIDES if (host := state.board.host(region, side)))


def corrections(sight: Sight[State]) -> Menu:
    deeds = [Deed(opens(correction, r), name, _contents(sight.state, r), id=r) for r, name in REGIONS.items()]
    return Menu("Correct which region?", sorted(deeds, key=lambda deed: not deed.note))


def region(sight: Sight[State], name: str) -> Menu:
    """Everything that can be done there."""
    state, board, deeds = sight.state, sight.state.board, []
    for side in board.sides_in(name) if board.followed else ():
        army = f"The {SIDES[side]} army", board.host(name, side).in_brief
        deeds.append(Deed(on_map(opens(orders, name, side), name, side), *army, key=side[0], seat=side))
    if board.followed and name in SETTLEMENTS:
        deeds.append(Deed(opens(muster_menus.figure, name), "Muster here", key="i", seat=MAP[name].owner or ""))
    if board.followed and board.host(name, "shadow").of("sauron").leaders:
        deeds.append(Deed(opens(travel_menus.flight, name), "Its Nazgûl fly", key="z", seat="shadow"))
    for person in (each for each, place in board.characters.items() if place == name):
        key = CAST[person].key
        deeds.append(Deed(opens(travel_menus.company, person), f"{CHARACTERS[person]} moves", key=key))
    if not board.followed and name in SETTLEMENTS:
        verb = "retake" if name in state.captured else "capture"
        deeds.append(Deed(f"{verb} {name}", f"It is {verb}{'n' if verb == 'retake' else 'd'}", key="t"))
    deeds += [Deed(opens(correction, name), "Correct its figures", key="c"), Deed(NOTHING, "Nothing", key="n")]
    about = (
        listed(filter(None, [describe(name), "captured" if name in state.captured else ""])) if describe(name) else ""
    )
    return Menu(REGIONS[name], deeds, about)


def settings(sight: Sight[State]) -> Menu:
    followed, number = sight.state.board.followed, sight.state.players
    deeds = [
        Deed("board on", "Follow every figure", "marches, musters and battles from the map", "f"),
        Deed("board off", "Leave the armies to the table", "tracks, Hunt and battles only", "l"),
        Deed(on_map(opens(corrections)), "Correct a region", key="c"),
        Deed(f"besiege {FORM}", "Record a siege", "that began without the app", "s"),
        *(Deed(f"players {n}", f"{n} players", "as it is now" if n == number else "", str(n)) for n in (2, 3, 4)),
    ]
    return Menu("The board", deeds, f"The app {'follows' if followed else 'does not follow'} the figures.")
