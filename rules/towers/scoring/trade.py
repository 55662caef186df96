"""Trade goods: gathered in play, scored at the end."""

from typing import Annotated

from redbook.rules.core.arguments import Number
from redbook.rules.core.commands import command
from redbook.rules.core.objections import Invalid
from redbook.rules.core.play import Play
from redbook.rules.core.words import listed
from redbook.rules.towers.content.box import GOODS
from redbook.rules.towers.setup.modules import need
from redbook.rules.towers.state.arguments import PLAYER
from redbook.rules.towers.state.position import MOST, Entry, State, change_player

MAJORITY = 10
Tokens = Annotated[int, Number(0, MOST)]


def traded(state: State) -> list[str]:
    return [good for good in GOODS if state.uses("honey" if good == "honey" else "goods")]


def majorities(state: State) -> list[Entry]:
    entries = []
    for good in traded(state):
        held = {player.name: player.goods.get(good, 0) for player in state.players}
        if most := max(held.values(), default=0):
            entries.append(Entry("goods", f"Most {good}", {name: MAJORITY for name in held if held[name] == most}))
    return entries


@command("A player takes the trade goods of a city for closing it.")
def goods(
    play: Play[State],
    player: Annotated[str, PLAYER, "Who closed the city?"],
    *,
    wine: Tokens = 0,
    grain: Tokens = 0,
    cloth: Tokens = 0,
    honey: Tokens = 0,
) -> None:
    taken = {good: tokens for good, tokens in zip(GOODS, (wine, grain, cloth, honey), strict=True) if tokens}
    if not taken:
        raise Invalid("Say which goods were taken, as in wine=2.")
    need(play, "honey" if honey else "goods")
    held = play.state.player(player).goods
    held = held | {good: held.get(good, 0) + tokens for good, tokens in taken.items()}
    if max(held.values()) > MOST:
        raise Invalid(f"A player can hold {MOST} of a good at most.")
    change_player(play, player, goods=held)
    play.tell(f"{player} takes {listed(f'{tokens} {good}' for good, tokens in taken.items())}.")
