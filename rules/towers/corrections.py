"""The figures that can be checked against the table."""

from functools import partial

from redbook.rules.core.arguments import SWITCH, Kind, Name, Number, OrNone, Several, Text
from redbook.rules.core.figures import Figure, stored
from redbook.rules.core.play import Play
from redbook.rules.core.words import sentence
from redbook.rules.towers import final_count, maps, pad, seats, trade
from redbook.rules.towers.quest_tiles import label
from redbook.rules.towers.state import (
    ARROWS,
    CHALLENGES,
    COLOURS,
    FEATURES,
    MAP_GIFTS,
    MODULES,
    MOST,
    NOTE,
    STAGES,
    Gift,
    State,
    change_player,
)

_TOKENS, _SCORE = Number(0, MOST), Number(-99_999, 99_999)
_PIECE: list[tuple[str, str, Kind]] = [
    ("number", "number", maps.SIGNED),
    ("bonus", "points", maps.SIGNED),
    ("per_tile", "points a tile", maps.SIGNED),
    ("strength", "+0.5 strength", SWITCH),
    ("no_pigs", "no pigs", SWITCH),
    ("wins_challenges", "wins challenges", SWITCH),
    ("note", "note", Text("a few words", NOTE)),
]
_ONLY_ON = {"no_pigs": "farm", "wins_challenges": "cloister"}


def _goods(play: Play[State], tokens: int, name: str, good: str) -> None:
    change_player(play, name, goods=play.state.player(name).goods | {good: tokens})


def _prisoners(play: Play[State], owners: tuple[str, ...] | None, name: str) -> None:
    change_player(play, name, prisoners=owners or ())


def _gifts(play: Play[State], laid: int) -> None:
    play.change(gifts=(*play.state.gifts, *[Gift()] * laid)[:laid])


def _of_player(state: State, seat: int, score: int) -> list[Figure]:
    player, found = state.players[seat], list[Figure]()
    name = player.name

    def add(key: str, text: str, kind: Kind, path: str) -> None:
        found.append(stored(state, f"{key}.{name}", name, text, kind, f"players.{seat}.{path}"))

    found.append(Figure(f"score.{name}", name, "Score", _SCORE, score, partial(pad.correct, name=name)))
    found.append(Figure(f"name.{name}", name, "Name", Text("a name"), name, lambda p, v: seats.rename(p, name, v)))
    found.append(
        Figure(f"colour.{name}", name, "Colour", Name(COLOURS), player.colour, lambda p, v: seats.colour(p, name, v))
    )
    if state.uses("tower"):
        add("towers", "Tower pieces", _TOKENS, "towers")
        put = partial(_prisoners, name=name)
        found.append(Figure(f"prisoners.{name}", name, "Prisoners", OrNone(seats.Owners()), player.prisoners, put))
    if state.uses("black-tower"):
        add("black-towers", "Black tower pieces", _TOKENS, "black_towers")
    for good in trade.traded(state):
        held, put = player.goods.get(good, 0), partial(_goods, name=name, good=good)
        found.append(Figure(f"goods.{good}.{name}", name, sentence(good), _TOKENS, held, put))
    for feature in FEATURES.ordered(player.map):
        for field, text, kind in _PIECE:
            if _ONLY_ON.get(field, feature) == feature or getattr(player.map[feature], field):
                key = f"{feature}.{field.replace('_', '-')}"
                add(key, f"{sentence(feature)}: {text}", kind, f"map.{feature}.{field}")
    return found


def figures(state: State) -> list[Figure]:
    found = [f for seat, score in enumerate(pad.scores(state).values()) for f in _of_player(state, seat, score)]
    for index, quest in enumerate(state.quests):
        text, path = f"Arrow of {label(quest.tile)}", f"quests.{index}.arrow"
        found.append(stored(state, f"arrow.{quest.tile}", "Quest", text, OrNone(Name(ARROWS)), path))
    found.append(Figure("gifts", "Gifts", "Map gift tiles laid", Number(0, MAP_GIFTS), len(state.gifts), _gifts))
    for tile in range(1, len(state.gifts) + 1):
        text, path = f"Finished sides of tile {tile}", f"gifts.{tile - 1}.finished"
        found.append(stored(state, f"gift.{tile}", "Gifts", text, Several(FEATURES), path))
    return [
        *found,
        stored(state, "tower-gift", "Gifts", "Tower gift tile surrounded", SWITCH, "tower_gift_taken"),
        stored(state, "modules", "Game", "Modules", Several(MODULES)),
        stored(state, "challenge-winner", "Game", "A map's challenge winner", Name(CHALLENGES), "challenge_winner"),
        Figure("stage", "Game", "Stage", Name(STAGES), state.stage, final_count.go_to),
    ]
