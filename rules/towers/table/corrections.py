"""The figures that can be checked against the table."""

from functools import partial

from redbook.rules.core.arguments import Name, Number, OrNone
from redbook.rules.core.figures import Figures
from redbook.rules.core.play import Play
from redbook.rules.core.words import sentence
from redbook.rules.towers.content.box import FEATURES, MAP_GIFTS
from redbook.rules.towers.content.quest_tiles import label
from redbook.rules.towers.scoring import final_count, pad, trade
from redbook.rules.towers.setup import seating
from redbook.rules.towers.state.arguments import Owners
from redbook.rules.towers.state.position import MOST, STAGES, Gift, State, change_player

_OF_A_PIECE = {
    "number": "number",
    "bonus": "points",
    "per_tile": "points a tile",
    "strength": "+0.5 strength",
    "no_pigs": "no pigs",
    "wins_challenges": "wins challenges",
    "note": "note",
}
_ONLY_ON = {"no_pigs": "farm", "wins_challenges": "cloister"}


def _goods(play: Play[State], tokens: int, name: str, good: str) -> None:
    change_player(play, name, goods=play.state.player(name).goods | {good: tokens})


def _prisoners(play: Play[State], owners: tuple[str, ...] | None, name: str) -> None:
    change_player(play, name, prisoners=owners or ())


def _gifts(play: Play[State], laid: int) -> None:
    play.change(gifts=(*play.state.gifts, *[Gift()] * laid)[:laid])


def _of_player(found: Figures, state: State, index: int, score: int) -> None:
    player, path = state.players[index], f"players.{index}"
    name = player.name
    found.heading(name)
    found.worked(f"score.{name}", "Score", Number(-99_999, 99_999), score, partial(pad.correct, name=name))
    found.stored(f"{path}.name", "Name", f"name.{name}", put=lambda play, new: seating.rename(play, name, new))
    found.stored(f"{path}.colour", "Colour", f"colour.{name}", put=lambda play, new: seating.colour(play, name, new))
    if state.uses("tower"):
        found.stored(f"{path}.towers", "Tower pieces", f"towers.{name}")
        put = partial(_prisoners, name=name)
        found.stored(f"{path}.prisoners", "Prisoners", f"prisoners.{name}", kind=OrNone(Owners()), put=put)
    if state.uses("black-tower"):
        found.stored(f"{path}.black_towers", "Black tower pieces", f"black-towers.{name}")
    for good in trade.traded(state):
        put = partial(_goods, name=name, good=good)
        found.worked(f"goods.{good}.{name}", sentence(good), Number(0, MOST), player.goods.get(good, 0), put)
    for feature in FEATURES.ordered(player.map):
        for field, text in _OF_A_PIECE.items():
            if _ONLY_ON.get(field, feature) == feature or getattr(player.map[feature], field):
                key = f"{feature}.{field.replace('_', '-')}.{name}"
                found.stored(f"{path}.map.{feature}.{field}", f"{sentence(feature)}: {text}", key)


def figures(state: State) -> Figures:
    found = Figures(state)
    for index, score in enumerate(pad.scores(state).values()):
        _of_player(found, state, index, score)
    found.heading("Quest")
    for index, quest in enumerate(state.quests):
        found.stored(f"quests.{index}.arrow", f"Arrow of {label(quest.tile)}", f"arrow.{quest.tile}")
    found.heading("Gifts")
    found.worked("gifts", "Map gift tiles laid", Number(0, MAP_GIFTS), len(state.gifts), _gifts)
    for index in range(len(state.gifts)):
        found.stored(f"gifts.{index}.finished", f"Finished sides of tile {index + 1}", f"gift.{index + 1}")
    found.stored("tower_gift_taken", "Tower gift tile surrounded", "tower-gift")
    found.heading("Game")
    found.stored("modules", "Modules")
    found.stored("challenge_winner", "A map's challenge winner")
    found.worked("stage", "Stage", Name(STAGES), state.stage, final_count.go_to)
    return found
