"""Tower pieces, prisoners, and the tower gift tile."""

from typing import Annotated

from redbook.rules.core.arguments import Number
from redbook.rules.core.commands import command
from redbook.rules.core.objections import Invalid
from redbook.rules.core.play import Play
from redbook.rules.core.words import count, listed
from redbook.rules.towers.scoring import pad
from redbook.rules.towers.setup.modules import need
from redbook.rules.towers.state.arguments import PLAYER, Who
from redbook.rules.towers.state.position import Entry, State, change_player

GIFT = 2
RANSOM = 3


def _release(play: Play[State], captor: str, owner: str) -> bool:
    prisoners = [*play.state.player(captor).prisoners]
    if held := owner in prisoners:
        prisoners.remove(owner)
        change_player(play, captor, prisoners=tuple(prisoners))
    return held


def _capture(play: Play[State], captor: str, owner: str) -> None:
    if owner == captor:
        play.tell("It takes their own follower, which goes home.")
    elif _release(play, owner, captor):
        play.tell(f"It captures a follower of {owner}'s, and the two swap prisoners.")
    else:
        change_player(play, captor, prisoners=(*play.state.player(captor).prisoners, owner))
        play.tell(f"It captures a follower of {owner}'s.")


@command("A player places a tower piece, in place of a follower.")
def build(
    play: Play[State],
    player: Who,
    *,
    black: Annotated[bool, "A black piece"] = False,
    captures: Annotated[str | None, PLAYER, "Whose follower does it capture?"] = None,
) -> None:
    need(play, "black-tower" if black else "tower")
    field, piece = ("black_towers", "black tower piece") if black else ("towers", "tower piece")
    held = getattr(play.state.player(player), field)
    play.require(held, f"{player} has no {piece} left.")
    change_player(play, player, **{field: max(0, held - 1)})
    play.tell(f"{player} builds, and has {count(max(0, held - 1), piece)} left.")
    if captures:
        _capture(play, player, captures)


@command("A player buys a follower back from its captor, for 3 points.")
def ransom(
    play: Play[State], player: Annotated[str, PLAYER, "Who pays?"], captor: Annotated[str, PLAYER, "To whom?"]
) -> None:
    if player == captor:
        raise Invalid("A ransom is paid to another player.")
    need(play, "tower")
    play.require(pad.scores(play.state)[player] >= RANSOM, f"{player} can't afford the {RANSOM} points.")
    # A capture that nobody entered is taken on trust.
    _release(play, captor, player)
    play.tell(f"{player} ransoms a follower from {captor}.")
    pad.write(play, Entry("other", "Ransom", {player: -RANSOM, captor: RANSOM}))


@command("A player fills the last of the 8 places around the tower gift tile.")
def surround(
    play: Play[State],
    player: Annotated[str, PLAYER, "Who surrounded the tower gift tile?"],
    *,
    black: Annotated[int, Number(0, GIFT), "How many of the 2 pieces are black?"] = 0,
) -> None:
    play.require(not play.state.tower_gift_taken, "There is one tower gift tile, and it is surrounded already.")
    need(play, "black-tower", black)
    play.change(tower_gift_taken=True)
    if not play.state.uses("tower"):
        play.tell(f"{player} surrounds the tower gift tile. Without The Tower it gives nothing.")
        return
    held = play.state.player(player)
    change_player(play, player, towers=held.towers + GIFT - black, black_towers=held.black_towers + black)
    pieces = [count(n, name) for n, name in ((GIFT - black, "tower piece"), (black, "black tower piece")) if n]
    play.tell(f"{player} surrounds the tower gift tile, and gains {listed(pieces)}.")
    play.remind("If pieces run short, take them from an uncapped tower.")
