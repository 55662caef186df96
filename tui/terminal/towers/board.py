"""The score pad's table: its panes, and the keys that drive them."""

from collections.abc import Sequence
from functools import cached_property

from textual.app import ComposeResult
from textual.containers import Container, Horizontal

from redbook.rules import Refusal
from redbook.rules.core.arguments import Choice
from redbook.rules.core.parsing import spell
from redbook.rules.core.words import listed, sentence
from redbook.rules.towers import maps, quests
from redbook.rules.towers.quest_tiles import SPRING, TILES, label, own_rule
from redbook.rules.towers.state import FEATURES, MAP_GIFTS, State
from redbook.saves import SaveError
from redbook.saves.history import said
from redbook.tui.terminal.board import Board
from redbook.tui.terminal.dialogs.picker import Picker
from redbook.tui.terminal.keys import Key
from redbook.tui.terminal.towers import library, menus
from redbook.tui.terminal.towers.charts import ChartPane, PadPane, StandingsPane
from redbook.tui.terminal.towers.layouts import layout
from redbook.tui.terminal.towers.pages import PadPage, QuestDrawn
from redbook.tui.terminal.towers.scores import ScoresPane
from redbook.tui.terminal.towers.setup import Modules, Seating
from redbook.tui.terminal.towers.tally import Points, Tally
from redbook.tui.terminal.towers.tiles import CountPane, GiftsPane, QuestPane
from redbook.tui.terminal.widgets.ink import GOLD, Part

_STAGES = {"road": "roads", "city": "cities", "cloister": "cloisters", "shrine": "cloisters", "farm": "farms"}


class TowersBoard(Board[State]):
    DEFAULT_CSS = """
    TowersBoard { height: 16; }
    TowersBoard ScoresPane { height: 11; }
    TowersBoard #tiles { layout: horizontal; }
    TowersBoard GiftsPane { width: 33; }
    TowersBoard #charts, TowersBoard PadPane { display: none; }
    TowersBoard PadPane { width: 42; }
    .-vast TowersBoard PadPane { width: 52; }

    .-tall TowersBoard { height: 5fr; }
    .-tall TowersBoard #tiles { layout: vertical; width: 46; }
    .-tall TowersBoard GiftsPane { width: 1fr; height: 5; }
    .-tall TowersBoard #charts { display: block; }
    .-tall.-narrow TowersBoard StandingsPane { display: none; }
    .-tall.-vast TowersBoard GiftsPane { height: 10; }
    .-tall.-vast TowersBoard PadPane, .-wide TowersBoard.-charts PadPane, .-vast TowersBoard.-charts PadPane {
        display: block;
    }

    TowersBoard.-charts #tiles, .-short TowersBoard.-charts ScoresPane { display: none; }
    TowersBoard.-charts #charts, .-tall.-narrow TowersBoard.-charts StandingsPane { display: block; }
    .-tall.-narrow TowersBoard.-charts ScoresPane { display: none; }
    """

    _charts = False
    _over = False

    @cached_property
    def _learner(self) -> library.Learner:
        return library.Learner()

    def compose(self) -> ComposeResult:
        yield ScoresPane()
        yield Horizontal(
            Container(CountPane(), QuestPane(), GiftsPane(), id="tiles"),
            Container(StandingsPane(), ChartPane(), id="charts"),
            PadPane(),
        )

    def lay_out(self, state: State) -> None:
        if (state.stage == "over") != self._over:
            self._over = self._charts = not self._over
        self.set_class(self._charts and bool(state.players), "-charts")
        self.query_one(Horizontal).display = bool(state.players)
        self.query_one(CountPane).display = state.counting
        self.query_one(QuestPane).display = self.query_one(GiftsPane).display = not state.counting
        self.query_one(StandingsPane).styles.height = len(state.players) + 3

    def status(self, state: State) -> Part:
        return ("Final count" if state.counting else "Game over" * (state.stage == "over"), f"bold {GOLD}")

    def keys(self, state: State) -> Sequence[Key]:
        if not state.players:
            return [Key("begin", "enter", "name the players", "@begin"), Key("setup", "P", "players", "@begin", False)]
        stage, playing = state.stage, state.stage == "play"
        # The key bar has two lines. Farms wait for the final count, and the digits also add points.
        roomy = sum(map(state.uses, ("shrines", "barns", "goods", "tower"))) < 3

        def scores(what: str, key: str, shown: bool = True) -> Key:
            now = stage == _STAGES[what]
            return Key(what, key, what, f"@score {what}", now or (playing and shown), f"score a {what}", now)

        keys = [
            scores("road", "r"),
            scores("city", "c"),
            scores("cloister", "m"),
            scores("farm", "f", roomy),
            Key("points", "+", "points", "@points", (playing and roomy) or stage == "others", "plain points", True),
            Key("minus", "-", "lose points", "@points - -", False),
        ]
        if state.uses("shrines"):
            keys += [
                scores("shrine", "s"),
                Key("challenge", "v", "challenge", "@challenge", False, "a shrine challenge"),
            ]
        if state.uses("barns"):
            keys.append(Key("barn", "b", "barn", "@barn", stage in ("play", "barns"), "a barn and its farmers", True))
        if state.uses("goods"):
            keys.append(Key("goods", "d", "goods", "@score goods", stage in ("play", "goods"), "trade goods", True))
        if state.uses("tower"):
            keys.append(Key("tower", "w", "tower", "@towers", playing, "tower pieces, prisoners, the tower gift"))
        return [
            *keys,
            Key("quest", "a", "quest", "@quest", playing, "a quest tile is drawn"),
            Key("gift", "g", "gift", "@gifts", playing, "gift tiles and map pieces"),
            Key("pad", "z", "strike", "@pad", bool(state.pad), "the pad: strike an entry out", True),
            Key(
                "page", "tab", "scores" if self._charts else "chart", "@page", bool(state.pad), "scores or chart", True
            ),
            Key("setup", "P", "set-up", "@setup", playing and not state.pad, "players and modules"),
            Key("count", "e", "reopen", "reopen", about="open the final count again")
            if stage == "over"
            else Key("count", "e", "end", "count", about="begin the final count"),
            *(
                Key(f"seat-{n + 1}", str(n + 1), f"points for {player.name}", f"@points {n} +", False)
                for n, player in enumerate(state.players)
            ),
        ]

    def accepted(self, before: State, after: State) -> None:
        try:
            self._learner.learn(before, after)
        except SaveError as problem:
            self.table.say(f"Not remembered for later games. {problem}")

    def _library(self) -> library.Library:
        try:
            return library.recall()
        except SaveError as problem:
            self.table.say(str(problem))
            return library.Library()

    def open_page(self) -> None:
        self._charts = not self._charts
        self.lay_out(self.state)

    def open_pad(self, index: str = "") -> None:
        self.table.open(PadPage(self.table, int(index or len(self.state.pad))))

    # Setting up

    def open_begin(self) -> None:
        if last := self._library().table:
            self.menu("Who plays?", [Choice("@again", "As last time", listed(last)), Choice("@seating", "Others")])
        else:
            self.open_seating()

    def open_again(self) -> None:
        last = self._library()
        self.table.send(spell("players", *last.table, colours=",".join(last.colours) or None))
        if not self.table.refusal:
            self.table.open(Modules(self.table, last.modules))

    def open_seating(self) -> None:
        self.table.open(Seating(self.table, (lambda: None) if self.state.players else self.open_modules))

    def open_modules(self) -> None:
        self.table.open(Modules(self.table, self.state.modules))

    def open_setup(self) -> None:
        self.menu("Set-up", menus.setup(self.state))

    # Scoring

    def open_score(self, what: str) -> None:
        self.table.open(Tally(self.table, layout(self.state, what)))

    def open_points(self, words: str = "- +") -> None:
        seat, sign = words.split()
        if seat == "-":
            title = "Who loses points?" if sign == "-" else "Points for whom?"
            self.menu(title, menus.players(self.state, lambda n, _: f"@points {n} {sign}"))
        else:
            self.table.open(Points(self.table, int(seat), sign.strip("+")))

    def open_barn(self) -> None:
        if self.state.stage == "play":
            self.menu("Barns", menus.BARNS)
        else:
            self.open_score("barn")

    def open_challenge(self, seats: str = "") -> None:
        names = [self.state.players[int(seat)].name for seat in seats.split()]
        if len(names) < 2:
            about = "They touch, corners too. A shrine may not touch several cloisters, nor a cloister several shrines."
            items = menus.players(self.state, lambda n, _: f"@challenge {seats} {n}")
            self.menu(f"Who has the {'shrine' if names else 'cloister'}?", items, about)
        else:
            self.menu(
                "The challenge", [item._replace(note=self._foreseen(item.word)) for item in menus.challenge(*names)]
            )

    def _foreseen(self, line: str) -> str:
        try:
            return said(self.table.game.apply(self.state, line).events)
        except Refusal as refusal:
            return str(refusal)

    def open_towers(self) -> None:
        self.menu("The Tower", menus.towers(self.state), "A player's digit builds one of their pieces.")

    def open_surround(self) -> None:
        self.table.start("surround" + " black=?" * self.state.uses("black-tower"))

    # Quest tiles

    def open_quest(self, tile: str = "") -> None:
        state = self.state
        if tile or quests.awaits_spring(state):
            self.table.open(QuestDrawn(self.table, TILES.exactly(tile or SPRING) or tile))
            return
        items = [Choice(f"@quest {t}", sentence(label(t)), own_rule(state, t)) for t in quests.to_come(state)]
        items += [Choice("@other_quest", "Another part's tile")] * bool(quests.others_to_come(state))
        items = [item._replace(key=str(n)) for n, item in enumerate(items, 1)]
        items += [Choice("unquest", "Take one back", "it was entered by mistake", "z")] * bool(state.quests)
        self.menu("Which quest tile is drawn?", items, menus.quests_out(state))

    def open_other_quest(self) -> None:
        out = quests.drawn_names(self.state)
        known = [Choice(tile, tile) for tile in self._library().quest_tiles if tile not in out]
        self.table.open(Picker("Another part's quest tile", known, self.open_quest, hint="its name"))

    # Gift tiles

    def open_gifts(self) -> None:
        self.menu("Gift tiles", menus.gifts(self.state), maps.LINE_RULE)

    def open_side(self, words: str) -> None:
        """Asks for what is still `-` of the gift tile and the seat, then for the piece."""
        feature, tile, seat = [*words.split(), "-", "-"][:3]
        state, candidates = self.state, maps.open_tiles(self.state, feature)
        if seat == "-":
            items = menus.players(state, lambda n, _: f"@side {feature} {tile} {n}")
            noted = [
                item._replace(note="holds one already: no draw") if feature in player.map else item
                for item, player in zip(items, state.players, strict=True)
            ]
            self.menu(f"Who finished the {feature} side?", noted, maps.LINE_RULE)
        elif tile == "-" and len(candidates) > 1:
            tiles = [
                Choice(f"@side {feature} {n} {seat}", f"Gift tile {n}", self._spent(n), str(n)) for n in candidates
            ]
            self.menu(f"Which of the {MAP_GIFTS} gift tiles, in the order laid?", tiles)
        else:
            self._draw_piece(int(seat), feature, None if tile == "-" else int(tile))

    def _spent(self, tile: int) -> str:
        return f"finished: {listed(self.state.gifts[tile - 1].finished)}"

    def _draw_piece(self, seat: int, feature: str, tile: int | None) -> None:
        player = self.state.players[seat]
        if feature in player.map:
            self.table.send(spell("side", feature, tile=tile))
            return
        left = max(0, maps.OF_A_TYPE - len(maps.holders(self.state, feature)))
        about = f"Draw at random from the {left} {feature} pieces that are left. What does it say?"
        if len(player.map) == len(FEATURES) - 1:
            about += f" It completes the map, whose other numbers make {maps.total(player):+}."
        known = self._library().pieces.get(feature, ())
        self.menu(
            f"{player.name}'s {feature} piece", menus.pieces(self.state, player.name, feature, tile, known), about
        )

    def open_wrong_piece(self) -> None:
        self.menu("Which piece?", menus.held_pieces(self.state))

    def open_piece(self, words: str) -> None:
        seat, feature = words.split()
        player = self.state.players[int(seat)]
        about = f"Number {player.map[feature].number}: {maps.effects(feature, player.map[feature])}."
        self.menu(f"{player.name}'s {feature} piece", menus.piece(player.name, feature), about)

    def open_forget(self) -> None:
        known = [(feature, piece) for feature, pieces in self._library().pieces.items() for piece in pieces]

        def forget(index: str) -> None:
            try:
                self._learner.forget(*known[int(index)])
                self.table.say("That piece is no longer offered.")
            except SaveError as problem:
                self.table.say(str(problem))

        items = [Choice(str(n), f"{sentence(f)} {p.number}", maps.effects(f, p)) for n, (f, p) in enumerate(known)]
        self.table.open(Picker("Forget which piece?", items, forget, about="None is remembered." * (not known)))


BOARD = TowersBoard
