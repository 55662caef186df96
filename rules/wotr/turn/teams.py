"""Three and four players: who leads, whose action it is, who commands an army, and each player's result."""

from typing import Annotated

from redbook.rules.core.arguments import Number
from redbook.rules.core.commands import command
from redbook.rules.core.play import Play
from redbook.rules.wotr.content.nations import SIDES, side_of
from redbook.rules.wotr.content.regions import MAP
from redbook.rules.wotr.content.teams import PLAYED_BY, PLAYERS, TEAMS
from redbook.rules.wotr.state.hosts import Host, Troops
from redbook.rules.wotr.state.position import State

_PARTS = {**SIDES, **PLAYERS}


def team(state: State, side: str) -> tuple[str, ...]:
    """The side's players, its leader first. A side that one person plays is its own player."""
    if state.players < (4 if side == "free" else 3):
        return (side,)
    return TEAMS[side] if state.turn % 2 else TEAMS[side][::-1]


def everyone(state: State) -> list[str]:
    return [player for side in SIDES for player in (TEAMS[side] if team(state, side)[1:] else (side,))]


def name(player: str) -> str:
    return _PARTS[player]


def leader(state: State, side: str) -> str:
    return team(state, side)[0]


def next_to_act(state: State, side: str) -> str:
    """Team-mates take their side's actions in turn, the leader second."""
    leaders_next = state.action_dice.leaders_next if state.action_dice else ()
    return team(state, side)[0 if side in leaders_next else -1]


def last_to_act(state: State, side: str) -> str:
    return next((player for player in team(state, side) if player != next_to_act(state, side)), side)


def player_of(state: State, nation: str) -> str:
    return PLAYED_BY[nation] if team(state, side_of(nation))[1:] else side_of(nation)


def share(state: State, host: Host, player: str) -> Host:
    return Host({nation: troops for nation, troops in host.troops.items() if player_of(state, nation) == player})


def commander(state: State, host: Host, side: str = "") -> str:
    """Of a mixed army: whoever has more units in it, then more Elites, then the leader."""
    shares: dict[str, Troops] = {player: share(state, host, player).total for player in team(state, side or host.side)}
    return max(shares, key=lambda player: (shares[player].units, shares[player].elites))


def credit(play: Play[State], region: str, side: str) -> None:
    """Notes whose capture it was: the army's commander's, or else that of whoever acted last."""
    state = play.state
    if side != "shadow" or state.players == 2:
        return
    host, dice = state.board.host(region, side), state.action_dice
    if state.board.followed and host.units:
        play.change(captors=state.captors | {region: commander(state, host)})
    elif dice and dice.action and dice.action.side == side:
        play.change(captors=state.captors | {region: last_to_act(state, side)})


def settle(play: Play[State]) -> None:
    state = play.state
    play.change(captors={region: player for region, player in state.captors.items() if region in state.captured})


def lost(state: State, player: str) -> int:
    return sum(MAP[region].points for region in state.captured if player_of(state, MAP[region].nation or "") == player)


def won(state: State, player: str) -> int:
    return sum(MAP[region].points for region, captor in state.captors.items() if captor == player)


def result(state: State, player: str) -> int:
    """What ranks team-mates: the Shadow's points captured less those lost, and the Free Peoples' fewest lost."""
    return won(state, player) - lost(state, player)


def standings(state: State) -> list[str]:
    lines = []
    for side, label in SIDES.items():
        if len(mates := sorted(team(state, side), key=lambda player: -result(state, player))) == 1:
            continue
        taken = {player: f"took {won(state, player)} VP and " if side == "shadow" else "" for player in mates}
        tallies = "; ".join(f"{name(player)} {taken[player]}lost {lost(state, player)} VP" for player in mates)
        tied = result(state, mates[0]) == result(state, mates[1])
        verdict = f"The {label} players are level" if tied else f"{name(mates[0])} is the better {label} player"
        lines.append(f"{verdict}: {tallies}.")
    return lines


def leads(state: State) -> str:
    leaders = [name(leader(state, side)) for side in SIDES if team(state, side)[1:]]
    return f"{' and '.join(leaders)} {'lead' if leaders[1:] else 'leads'}." if leaders else ""


@command("How many play. With three the Shadow is a team, and with four both sides are.")
def players(play: Play[State], number: Annotated[int, Number(2, 4), "How many players?"]) -> None:
    play.change(players=number)
    play.tell(f"{number} players. {leads(play.state)}".strip())
