"""The Stance step on one page: a key for each hero."""

from collections.abc import Sequence

from redbook.rules.tor.field import engagement
from redbook.rules.tor.state.position import State
from redbook.rules.tor.state.sheets import Hero
from redbook.rules.tor.table import hero_menus
from redbook.tui.terminal.dialogs.dialog import MOVES, Dialog, Table
from redbook.tui.terminal.widgets.ink import (
    CHOSEN,
    FAINT,
    FREE,
    GOLD,
    MUTED,
    SHADOW,
    WARN,
    Part,
    clickable,
    fit,
    ink,
    window,
    wrap,
)

_BY_KEY = {stance[0]: stance for stance in engagement.STANCES}
_CELLS = 10  # a click is `row:` this times the hero's row, plus the column


class StancesPage(Dialog):
    title = "Stances and targets"

    def __init__(self, table: Table, first: str = "") -> None:
        self.table = table
        self.targets: dict[str, str] = {}  # of heroes who have no stance yet
        self.cursor = next((n for n, hero in enumerate(self.state.fighters) if hero.name == first), 0)

    @property
    def state(self) -> State:
        state: State = self.table.state
        return state

    def _target(self, hero: Hero) -> str:
        return self.targets.get(hero.name, hero_menus.usual_target(self.state, hero))

    def _send(self, hero: Hero, stance: str, alone: bool) -> None:
        target = self._target(hero)
        self.targets.pop(hero.name, None)
        changed = (stance, target, alone) != (hero.stance, hero.target, hero.alone)
        if changed and self.table.send(hero_menus.taking(hero.name, stance, target, alone)):
            self.close()  # so that `!` can force it

    def press(self, key: str) -> None:
        heroes = self.state.fighters
        if not heroes or key in ("enter", "backspace"):
            self.close()
            return
        hero = heroes[min(self.cursor, len(heroes) - 1)]
        if key in MOVES:
            self.cursor = (self.cursor + MOVES[key]) % len(heroes)
        elif key in _BY_KEY:
            self._send(hero, _BY_KEY[key], hero.alone)
            self.cursor = (self.cursor + 1) % len(heroes)
        elif key in ("left", "right"):
            names = hero_menus.targets(self.state)
            at = names.index(self._target(hero)) if self._target(hero) in names else 0
            self.targets[hero.name] = names[(at + (1 if key == "right" else -1)) % len(names)]
            if hero.stance:
                self._send(hero, hero.stance, hero.alone)
        elif key == "a" and hero.stance:
            self._send(hero, hero.stance, not hero.alone)

    def click(self, row: int) -> None:
        self.cursor, column = divmod(row, _CELLS)
        self.press([*_BY_KEY, "right", ""][column])

    def _row(self, index: int, hero: Hero, width: int) -> Part:
        here, names = index == self.cursor, max(6, (width - 60) * 3 // 5)
        cells = [
            clickable(
                f"row:{index * _CELLS + n}",
                (f" {label} ", CHOSEN if stance == hero.stance else MUTED if here else FAINT),
            )
            for n, (stance, label) in enumerate(engagement.STANCES.items())
        ]
        target = clickable(
            f"row:{index * _CELLS + 4}", fit((self._target(hero) or "nobody", SHADOW), width - 55 - names)
        )
        formation = engagement.FORMATIONS.get(
            engagement.formation(self.state, hero) or "", "alone" if hero.alone else ""
        )
        name = clickable(f"row:{index * _CELLS + 5}", fit((hero.name, f"bold {FREE}" if here else FREE), names))
        return ink(("▸ " if here else "  ", GOLD), name, *cells, " ", target, " ", (formation, f"italic {GOLD}"))

    def draw(self, width: int, height: int) -> Sequence[Part]:
        heroes = self.state.fighters
        limit = next(filter(None, (engagement.crowding(self.state, hero) for hero in heroes)), "")
        about = (
            (limit, WARN) if limit else ("Forward: +1d both ways. Defensive: -1d both ways. Rearward: missiles.", MUTED)
        )
        foot = wrap(about, width)
        return [
            *(self._row(n, hero, width) for n, hero in window([*enumerate(heroes)], self.cursor, height - len(foot))),
            *foot,
        ]

    def hints(self) -> list[tuple[str, str]]:
        stances = [(key, stance.title()) for key, stance in _BY_KEY.items()]
        return [*stances, ("left", ""), ("right", "target"), ("a", "alone"), ("down", "next"), ("enter", "done")]
