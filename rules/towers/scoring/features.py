"""What a feature is worth, who has the majority, and what each player's map makes of it."""

from collections.abc import Mapping, Sequence
from typing import Annotated, NamedTuple

from redbook.rules.core.arguments import Name, Number
from redbook.rules.core.commands import command
from redbook.rules.core.names import Names
from redbook.rules.core.objections import Invalid
from redbook.rules.core.play import Play
from redbook.rules.core.words import count, listed, sentence
from redbook.rules.towers.scoring import pad
from redbook.rules.towers.setup.modules import need
from redbook.rules.towers.state.arguments import PLAYER, Claim, Claimant, Owners
from redbook.rules.towers.state.position import MOST, Entry, Piece, Player, State

NEIGHBOURS = 8
FINISHED = Names("outcome", ["neither", "cloister", "shrine", "both"])
_NO_PIECE = Piece(0)

Tiles = Annotated[int, Number(1, 999), "Tiles"]
Cities = Annotated[int, Number(0, MOST), "Completed cities"]
Besieged = Annotated[int, Number(0, MOST), "Of those, besieged"]
Neighbours = Annotated[int, Number(0, NEIGHBOURS), "Tiles around it"]
Followers = Annotated[Claim, Claimant(), "Whose followers?"]
Unfinished = Annotated[bool, "Unfinished at the end"]


class Worth(NamedTuple):
    """A feature, before anyone's pigs or map."""

    kind: str
    what: str
    size: int  # what a piece's points for each tile are counted on
    units: int
    rate: int


def _piece(player: Player, worth: Worth) -> Piece:
    return player.map.get("farm" if worth.kind == "barn" else worth.kind, _NO_PIECE)


def _share(player: Player, worth: Worth, extras: Sequence[str] = ()) -> tuple[int, str]:
    """One scorer's points, and why they aren't the plain ones. Each extra adds 1 to the rate."""
    piece, points = _piece(player, worth), worth.units * (worth.rate + len(extras))
    from_map = piece.bonus + piece.per_tile * worth.size if points else 0
    reasons = [f"{extra} {worth.units:+}" for extra in extras]
    if from_map:
        reasons.append(f"map {from_map:+}")
    return points + from_map, ", ".join(reasons)


def _score(
    play: Play[State], worth: Worth, claims: Sequence[Claim], extras: Mapping[str, Sequence[str]] | None = None
) -> None:
    names = [claim.name for claim in claims]
    if twice := next((name for name in names if names.count(name) > 1), None):
        raise Invalid(f"{twice} is named twice. For two followers, type {twice}:2.")
    players = {name: play.state.player(name) for name in names}
    strengths = {n: s + 0.5 if s and _piece(players[n], worth).strength else s for n, s in claims}
    most = max(strengths.values())
    # Barns don't contest a field: each owner scores in full.
    scorers = [n for n, s in strengths.items() if s and (s == most or worth.kind == "barn")]
    shares = {name: _share(players[name], worth, (extras or {}).get(name, ())) for name in scorers}
    working = f"{worth.units} × {worth.rate} = " if worth.rate != 1 else ""
    play.tell(f"{worth.what}: {working}{worth.units * worth.rate}.")
    if not scorers:
        play.tell("Nobody has any strength there, so nobody scores.")
    elif beaten := [f"{name} {strengths[name]:g}" for name in names if name not in scorers]:
        play.tell(f"Strength {most:g}{', with the map,' if most % 1 else ''} beats {listed(beaten)}.")
    entry = Entry(worth.kind, worth.what, {name: points for name, (points, _) in shares.items()})
    pad.write(play, entry, {name: why for name, (_, why) in shares.items()})
    for name in scorers:
        if note := _piece(players[name], worth).note:
            play.remind(f"{name}'s map: {note}")


def _described(name: str, *marks: tuple[str, object]) -> str:
    return ", ".join([name, *(mark for mark, holds in marks if holds)])


def _doubt_one_tile(play: Play[State], feature: str, tiles: int, unfinished: bool) -> None:
    if tiles == 1 and not unfinished:
        play.warn(f"A finished {feature} has two tiles or more.")


@command("Score a road.")
def road(
    play: Play[State],
    tiles: Tiles,
    *who: Followers,
    inn: Annotated[bool, "It has an inn"] = False,
    unfinished: Unfinished = False,
) -> None:
    need(play, "inns", inn)
    _doubt_one_tile(play, "road", tiles, unfinished)
    rate = (0 if unfinished else 2) if inn else 1
    what = _described(f"Road of {tiles}", ("inn", inn), ("unfinished", unfinished))
    _score(play, Worth("road", what, tiles, tiles, rate), who)


@command("Score a city.")
def city(
    play: Play[State],
    tiles: Tiles,
    *who: Followers,
    pennants: Annotated[int, Number(0, MOST), "Pennants"] = 0,
    cathedral: Annotated[bool, "It has a cathedral"] = False,
    besieged: Annotated[bool, "It is under siege"] = False,
    unfinished: Unfinished = False,
) -> None:
    need(play, "cathedrals", cathedral)
    _doubt_one_tile(play, "city", tiles, unfinished)
    need(play, "sieges", besieged)
    play.require(pennants <= 2 * tiles, f"A city of {count(tiles, 'tile')} can't hold {pennants} pennants.")
    rate = int(not cathedral and not besieged) if unfinished else 2 + cathedral - besieged
    what = _described(
        f"City of {tiles}",
        (count(pennants, "pennant"), pennants),
        ("cathedral", cathedral),
        ("besieged", besieged),
        ("unfinished", unfinished),
    )
    _score(play, Worth("city", what, tiles, tiles + pennants, rate), who)


def _holy_place(name: str, neighbours: int = NEIGHBOURS) -> Worth:
    what = _described(name, (count(neighbours, "neighbour"), neighbours < NEIGHBOURS))
    return Worth("cloister", what, 1 + neighbours, 1 + neighbours, 1)


def _score_alone(play: Play[State], name: str, who: Claim, neighbours: int) -> None:
    """The app can't see which places touch, so it recalls a piece that would have taken this one."""
    _score(play, _holy_place(name, neighbours), [who])
    rivals = [player.name for player in play.state.players if player.wins_challenges]
    if rivals and who.name not in rivals and play.state.uses("shrines"):
        play.remind(f"In a challenge with {listed(rivals, 'or')}, whose map wins them all, it would score 0.")


@command("Score a cloister: finished, or with fewer neighbours at the end.")
def cloister(play: Play[State], who: Followers, *, neighbours: Neighbours = NEIGHBOURS) -> None:
    _score_alone(play, "Cloister", who, neighbours)


@command("Score a shrine, as a cloister.")
def shrine(play: Play[State], who: Followers, *, neighbours: Neighbours = NEIGHBOURS) -> None:
    need(play, "shrines")
    _score_alone(play, "Shrine", who, neighbours)


@command("An occupied cloister and shrine touch: the challenge begins, or is decided.")
def challenge(
    play: Play[State],
    cloister: Annotated[str, PLAYER, "Who has the cloister?"],
    shrine: Annotated[str, PLAYER, "Who has the shrine?"],
    *,
    finished: Annotated[str, Name(FINISHED), "Which is finished?"] = "neither",
) -> None:
    need(play, "shrines")
    owners = {"cloister": cloister, "shrine": shrine}
    winners = [place for place in owners if finished in (place, "both")]
    favoured = [place for place, name in owners.items() if play.state.player(name).wins_challenges]
    scoring = winners
    if len(favoured) == 1:  # on both sides, the pieces cancel
        scoring = favoured if favoured[0] in winners or play.state.challenge_winner == "at-once" else []
        winners = favoured
        play.tell(f"{owners[favoured[0]]}'s map wins the challenge.")
        if not scoring:
            play.tell(f"The follower stays on the {favoured[0]}, and scores as usual later.")
    if not winners:
        play.tell(f"A challenge: {cloister}'s cloister against {shrine}'s shrine. The first finished scores 9.")
    for place in scoring:
        _score(play, _holy_place(f"{sentence(place)} in a challenge"), [Claim(owners[place])])
    if len(winners) == 1:
        lost = next(place for place in owners if place not in winners)
        play.tell(f"{owners[lost]}'s {lost} scores 0, and the follower goes home.")


def _field(play: Play[State], kind: str, name: str, cities: int, besieged: int, rate: int) -> Worth:
    if besieged > cities:
        raise Invalid(f"Besieged cities count among the farm's {cities}, so there can't be {besieged}.")
    need(play, "sieges", besieged)
    what = _described(f"{name} with {count(cities, 'city', 'cities')}", (f"{besieged} besieged", besieged))
    # A besieged city pays double, after pigs and herds.
    return Worth(kind, what, cities, cities + besieged, rate)


@command("Score a farm's farmers: at the end, or when a barn comes.")
def farm(
    play: Play[State],
    cities: Cities,
    *who: Followers,
    pig: Annotated[tuple[str, ...], Owners(), "Whose pigs are there"] = (),
    herd: Annotated[bool, "It has a pig herd"] = False,
    marshes: Annotated[bool, "It holds the Dead Marshes"] = False,
    besieged: Besieged = 0,
    barn: Annotated[bool, "A barn is placed on it now"] = False,
    joined: Annotated[bool, "It is joined to a barn's field"] = False,
) -> None:
    if barn and joined:
        raise Invalid("Either a barn is placed on the farm, or the farm is joined to a barn's field.")
    need(play, "pigs", pig)
    need(play, "herds", herd)
    need(play, "barns", barn or joined)
    worth = _field(play, "farm", "Farm", cities, besieged, 1 if joined else 3)
    what = _described(worth.what, ("barn placed", barn), ("joined to a barn", joined), ("Dead Marshes", marshes))
    swine = {name: [extra for extra, there in (("pig", name in pig), ("herd", herd)) if there] for name, _ in who}
    denied = [name for name in swine if swine[name] and (marshes or play.state.player(name).no_pigs)]
    _score(play, worth._replace(what=what), who, {name: swine[name] for name in swine if name not in denied})
    if denied := [name for name in denied if name in play.state.pad[-1].points]:
        cause = "The Dead Marshes cancel" if marshes else "The map cancels"
        play.tell(f"{cause} pigs and herds for {listed(denied)}.")
    if strays := [name for name in pig if name not in swine]:
        play.warn(f"A pig counts only with its owner's farmer, and none was entered for {listed(strays)}.")
    if barn or joined:
        play.remind("The farmers and pigs go home.")


@command("Score a barn at the end. Every owner of a barn in the field scores in full.")
def barn(play: Play[State], cities: Cities, *who: Annotated[Followers, "Whose barns?"], besieged: Besieged = 0) -> None:
    need(play, "barns")
    _score(play, _field(play, "barn", "Barn", cities, besieged, 4), who)
