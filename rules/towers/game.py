"""Carcassonne with The Two Towers as the frame sees it."""

from collections.abc import Mapping, Sequence
from typing import Any

from redbook.rules.core.figures import Figure
from redbook.rules.core.game import Game
from redbook.rules.core.ruleset import Table
from redbook.rules.core.objections import Invalid
from redbook.rules.core.play import Play
from redbook.rules.core.questions import Question
from redbook.rules.core.schema import build
from redbook.rules.towers import corrections, final_count, maps, modules, pad, quests, scoring, seats, tower, trade
from redbook.rules.towers.quest_tiles import SPRING, TILES, has_spring, left_out
from redbook.rules.towers.state import FEATURES, KINDS, MODULES, State


class TwoTowers(Game[State]):
    key = "towers"
    title = "Carcassonne: The Two Towers"
    state_type = State
    modules = (seats, modules, scoring, pad, maps, quests, tower, trade, final_count)

    def keys(self, state: State) -> Table:
        totals, last = pad.scores(state), quests.last(state)
        table: Table = {
            "stage": state.stage,
            "players": [*totals],
            "winners": pad.leaders(totals) if state.stage == "over" else [],
            "modules": [*MODULES.ordered(state.modules)],
            "left-out": left_out(state),
            "spring": SPRING if has_spring(state) else None,
            "quests": [quest.tile for quest in state.quests if quest.arrow],
            "quests.aside": [quest.tile for quest in state.quests if not quest.arrow],
            "quests.to-come": quests.to_come(state),
            "arrow": last.arrow if last else None,
            "gifts": len(state.gifts),
            **{f"gift.{n}": [*FEATURES.ordered(gift.finished)] for n, gift in enumerate(state.gifts, 1)},
            "tower-gift": state.tower_gift_taken,
            "entries": len(state.pad),
        }
        places, kinds = pad.places(totals), pad.by_kind(state)
        for player in state.players:
            own: Table = {
                "score": totals[player.name],
                "place": places[player.name],
                "colour": player.colour,
                "map": [*FEATURES.ordered(player.map)],
                **{f"points.{kind}": kinds[player.name][kind] for kind in KINDS.ordered(kinds[player.name])},
                **{f"goods.{good}": player.goods.get(good, 0) for good in trade.traded(state)},
                **{f"piece.{f}": maps.effects(f, player.map[f]) for f in FEATURES.ordered(player.map)},
            }
            if state.uses("tower"):
                own |= {"towers": player.towers, "prisoners": [*player.prisoners]}
            if state.uses("black-tower"):
                own["black-towers"] = player.black_towers
            table |= {f"{key}.{player.name}": value for key, value in own.items()}
        return table

    def headline(self, state: State) -> str:
        totals = pad.scores(state)
        standings = ", ".join(f"{name} {totals[name]}" for name in pad.places(totals))
        return self.ending(state) or "Final count: " * state.counting + standings or "Nobody is seated yet"

    def figures(self, state: State) -> Sequence[Figure]:
        return corrections.figures(state)

    def ending(self, state: State) -> str | None:
        return final_count.result(state)

    def question(self, state: State) -> Question | None:
        return final_count.question(state)

    def cancel(self, play: Play[State]) -> None:
        final_count.go_to(play, "play")

    def reminders(self, state: State) -> Sequence[str]:
        if not state.players or state.stage != "play":
            return []
        found = []
        if quests.awaits_spring(state):
            found.append(f"{TILES[SPRING]} is the spring: enter it as the first quest tile.")
        if any(maps.open_tiles(state, feature) for feature in FEATURES):
            found.append(f"A line of {maps.LINE} tiles from a gift tile's open side draws a piece, before scoring.")
        if state.uses("sieges") and any(quest.tile == "helms-deep" and quest.arrow for quest in state.quests):
            found.append("Helm's Deep is besieged. With a cloister touching it, one knight a turn may escape.")
        return found

    def charts(self, state: State) -> Mapping[tuple[str, str], int]:
        totals = pad.by_kind(state)
        lines = {("Scores", name): sum(kinds.values()) for name, kinds in totals.items()}
        # A line that can fall back to 0 stays listed, so that the fall is recorded.
        scored = {entry.kind for entry in state.pad}
        scored |= {"goods" for player in state.players if player.goods}
        scored |= {"map" for player in state.players if len(player.map) >= len(FEATURES) - 1}
        for name, kinds in totals.items():
            lines |= {
                (f"{name}, by kind of feature", KINDS[kind]): kinds.get(kind, 0) for kind in KINDS.ordered(scored)
            }
        return lines

    def colours(self, state: State) -> Mapping[str, str]:
        return {player.name: player.colour for player in state.players}

    def settle(self, play: Play[State]) -> None:
        self.check(play.state)
        maps.settle(play)
        final_count.settle(play)

    def read_state(self, data: Any) -> State:
        state = quests.respelled(seats.respelled(build(State, data)))
        self.check(state)
        return state

    def check(self, state: State) -> None:
        seats.check(state)
        quests.check(state)
        if state.stage != "play" and not state.players:
            raise Invalid('stage: with no players it can only be "play".')


GAME = TwoTowers()
