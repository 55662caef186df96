"""Carcassonne with The Two Towers as the frame sees it."""

from collections.abc import Mapping, Sequence
from typing import Any

from redbook.rules.core.deeds import Deed
from redbook.rules.core.figures import Figure
from redbook.rules.core.game import Game
from redbook.rules.core.names import Names
from redbook.rules.core.objections import Invalid
from redbook.rules.core.play import Play
from redbook.rules.core.ruleset import Table
from redbook.rules.core.schema import build
from redbook.rules.core.seats import WATCH, Sight, seated
from redbook.rules.towers.content.box import FEATURES
from redbook.rules.towers.content.modules import MODULES
from redbook.rules.towers.content.quest_tiles import SPRING, TILES
from redbook.rules.towers.scoring import features, final_count, pad, trade
from redbook.rules.towers.setup import modules, seating
from redbook.rules.towers.setup.modules import has_spring, left_out
from redbook.rules.towers.state.position import KINDS, State
from redbook.rules.towers.table import corrections, deeds, library, views
from redbook.rules.towers.table.procedures import PROCEDURES
from redbook.rules.towers.tiles import maps, quests, tower

_SOURCES = dict.fromkeys(("place", "winners"), "the pad, so edit an entry or correct `score.NAME`")


class TwoTowers(Game[State]):
    key = "towers"
    title = "Carcassonne: The Two Towers"
    state_type = State
    procedures = PROCEDURES
    panes = views.PANES
    memory = library.LibraryMemory()
    sources = _SOURCES
    modules = (seating, modules, features, pad, maps, quests, tower, trade, final_count, library)

    def keys(self, state: State) -> Table:
        totals, last = pad.scores(state), quests.last(state)
        table: Table = {
            "stage": state.stage,
            "players": [*totals],
            "winners": pad.leaders(totals) if state.over else [],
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
        standings = f"Final count: {pad.standings(state)}" if state.stack else pad.standings(state)
        return self.ending(state) or standings or "Nobody is seated yet"

    def figures(self, state: State) -> Sequence[Figure]:
        return corrections.figures(state)

    def ending(self, state: State) -> str | None:
        return final_count.result(state)

    def seats(self, state: State) -> Names:
        # `watch` is the spectators' seat, so a player of that name sits at `Watch`.
        return seated({p.name.title() if p.name == WATCH else p.name: p.name for p in state.players})

    def deeds(self, sight: Sight[State]) -> Sequence[Deed]:
        return deeds.deeds(sight)

    def pages(self, state: State) -> Sequence[str]:
        return ["scores", "chart"] if state.pad or state.over else ["scores"]

    def page_for(self, before: State | None, after: State, page: str) -> str:
        if before and before.over == after.over:
            return page
        return "chart" if after.over else "scores"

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
        state = quests.respelled(seating.respelled(build(State, data)))
        self.check(state)
        return state

    def check(self, state: State) -> None:
        seating.check(state)
        quests.check(state)
        if state.stage != "play" and not state.players:
            raise Invalid("With no players there is no final count, and the game can't be over.")
        if state.over and state.stack:
            raise Invalid("over: it can't be true while the final count is on the stack.")


GAME = TwoTowers()
