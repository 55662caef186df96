"""The four ways to win, with their timing and precedence."""

from msgspec.structs import replace

from redbook.rules.core.play import Play
from redbook.rules.wotr.content.nations import Side
from redbook.rules.wotr.state.position import CRACK_OF_DOOM, MOST_CORRUPTION, Hunting, State, Victory

POINTS_TO_WIN = {"shadow": 10, "free": 4}
ENDINGS: dict[Victory, tuple[Side, str]] = {
    "corruption": ("shadow", "The Shadow wins: the Ring-bearers are corrupted."),
    "ring": ("free", "The Free Peoples win: the Ring is destroyed."),
    "shadow-conquest": ("shadow", "The Shadow wins by conquest."),
    "free-conquest": ("free", "The Free Peoples win by conquest."),
}


def has_conquered(state: State, side: str) -> bool:
    return state.points(side) >= POINTS_TO_WIN[side]


def _victory(state: State, victory_check: bool) -> Victory | None:
    if state.corruption >= MOST_CORRUPTION:
        return "corruption"
    if state.mordor == CRACK_OF_DOOM:
        return "ring"
    # A conquest stands while its points do, so that a correction can reopen the game.
    if victory_check or state.victory in ("shadow-conquest", "free-conquest"):
        if has_conquered(state, "shadow"):
            return "shadow-conquest"
        if has_conquered(state, "free"):
            return "free-conquest"
    return None


def settle(play: Play[State], victory_check: bool = False) -> None:
    victory = _victory(play.state, victory_check)
    if victory == play.state.victory:
        return
    play.change(victory=victory)
    if victory:
        play.change(stack=tuple(replace(f, steps=()) if isinstance(f, Hunting) else f for f in play.state.stack))
    elif play.state.phase == "victory":
        play.change(phase="actions")
