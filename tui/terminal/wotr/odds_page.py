"""The odds of the Hunt and the Ring: a line or a table in the Hunt pane, and a page with all of them."""

from collections.abc import Sequence

from textual.content import Content

from redbook.rules.core.words import count, percent
from redbook.rules.wotr.odds import hunt_odds
from redbook.rules.wotr.odds.hunt_odds import Move
from redbook.rules.wotr.odds.ring_odds import Chances, Climb
from redbook.rules.wotr.state.position import State
from redbook.tui.terminal.dialogs.dialog import Dialog, Table
from redbook.tui.terminal.widgets.background_odds import BackgroundOdds
from redbook.tui.terminal.widgets.ink import BLANK, FAINT, FREE, GOLD, MUTED, SHADOW, Part, fit, flow, ink, wrap
from redbook.tui.terminal.widgets.odds import bar, chance_rows

WORKING = ink(("Working out the Ring's chance…", FAINT))


def move_rows(state: State) -> list[tuple[str, Move]]:
    """This turn's next three moves or, until the box is filled, the first against each likely box."""
    if state.hunt.entered:
        return [(label, hunt_odds.move(state, n)) for n, label in enumerate(("Next move", "The second", "The third"))]
    return [(f"With {count(n, 'die', 'dice')}", hunt_odds.move(state, dice=n)) for n in (1, 2, 3)]


def move_table(state: State, width: int) -> list[Content]:
    size, first = max(3, min(16, (width - 31) // 2)), "stopped" if state.in_mordor else "found"
    lines = [ink((f"{'':12}{first:{size + 6}}{'revealed':{size + 6}}damage", MUTED))]
    for label, move in move_rows(state):
        chances = (move.stopped if state.in_mordor else move.found, move.revealed)
        cells = [ink(bar(chance, size, SHADOW), (f"{percent(chance):>5} ", "bold")) for chance in chances]
        lines.append(ink(fit(label, 12), *cells, (f"{move.damage:6.2f}", "bold")))
    return lines


def move_line(state: State) -> Content:
    if not state.hunt.entered:
        return ink(("Found with 1, 2, 3 dice: ", MUTED), " ".join(percent(move.found) for _, move in move_rows(state)))
    move = hunt_odds.move(state)
    figures: list[Part] = [(" revealed ", MUTED), percent(move.revealed), (" damage ", MUTED), f"{move.damage:.1f}"]
    return ink(("Found ", MUTED), bar(move.found, 6, SHADOW), (f" {percent(move.found)}", "bold"), *figures)


def ring_lines(
    state: State, table: Chances | None, width: int, brief: bool = False, advised: bool = True
) -> list[Content]:
    """The chance or, at a tile, the chance after each choice."""
    if table is None:
        return [WORKING]
    eyes = f"Eye = {hunt_odds.assumed_eye(state)}"
    if not advised or not (choices := hunt_odds.choices(state, table)):
        return chance_rows([(f"Ring destroyed ({eyes})", hunt_odds.ring(state, table), FREE)], width)
    best = hunt_odds.best_choice(choices)
    if brief and not best:
        return [
            ink(
                ("Ring: " if state.in_mordor else "Ring from step 0: ", MUTED),
                percent(choices[0][1]),
                (" either way", MUTED),
            )
        ]
    if brief:
        figures = [
            ink(
                "★" if label == best else "",
                (label.split(" ")[-1] if "lose" in label else label.split()[0], MUTED),
                f" {percent(c)}",
            )
            for label, c in choices
        ]
        return flow([("Ring", MUTED), *figures], width, " ")[:1]
    rows = [(f"{'★' if label == best else ' '}{label}", chance, FREE) for label, chance in choices]
    where = "" if state.in_mordor else " from step 0"
    return [ink((f"Ring destroyed{where} ({eyes}):", MUTED)), *chance_rows(rows, width, places=1)]


class OddsPage(Dialog):
    title = "The odds of the Hunt and the Ring"
    place = "page"

    def __init__(self, table: Table, ring_odds: BackgroundOdds[Climb, Chances]) -> None:
        self.table, self.ring_odds = table, ring_odds

    def press(self, key: str) -> None:
        eye = hunt_odds.assumed_eye(self.table.state) + {"+": 1, "-": -1}.get(key, 0)
        if key in ("+", "-") and 0 <= eye <= 12:
            self.table.start(f"set odds.eye {eye}")
        elif key == "b" and self.table.state.assumed_eye is not None:
            self.table.start("set odds.eye none")
        elif key == "o":
            self.table.take_key(key)
        elif key in ("O", "enter", "backspace", "q"):
            self.close()

    def draw(self, width: int, height: int) -> Sequence[Part]:
        state: State = self.table.state
        if not state.odds:
            return ["Odds and advice are hidden. The key o shows them."]
        width, climb = min(width, 100), hunt_odds.climb(state)
        where = f"from step {state.mordor}" if state.in_mordor else "as if entering Mordor now"
        whose = (
            "as you set it"
            if state.assumed_eye is not None
            else "as the box is now"
            if state.in_mordor and state.hunt.entered
            else "a usual box"
        )
        assumed = (
            ", and the best choice at each tile. Gollum reveals for 1 less whenever he can. "
            "No cards, no other abilities and no idle turns."
        )
        return [
            ("The Hunt", f"bold {GOLD}"),
            *move_table(state, width),
            (f"From the {len(state.pool)} tiles in the pool, without cards or Stronghold tiles.", MUTED),
            BLANK,
            ink(("The Ring", f"bold {GOLD}"), f", {where}"),
            *ring_lines(state, self.ring_odds.get(climb), width),
            *wrap(
                ink(
                    "It assumes ", (f"every Eye to come is worth {climb.eye}", "bold"), f" ({whose}){assumed}"
                ).stylize_before(MUTED),
                width,
            ),
        ]

    def hints(self) -> list[tuple[str, str]]:
        chosen = self.table.state.assumed_eye is not None
        return [
            ("+", ""),
            ("-", "the Eye's worth"),
            *([("b", "follow the box")] if chosen else []),
            ("o", "hide or show odds"),
        ]
