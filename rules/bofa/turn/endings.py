"""The six ways to win, and how near each one is."""

from typing import NamedTuple

from redbook.rules.bofa.content.pieces import GATE, Side
from redbook.rules.bofa.state.position import FATE_END, State, Victory
from redbook.rules.core.commands import command
from redbook.rules.core.names import Names
from redbook.rules.core.play import Play

VP_TO_WIN = 10
VP_AGAINST_BEORN = 6
GATE_RULES = Names(
    "ruling",
    {"at-once": "wins at once", "turn-end": "wins at a turn's end", "points": "only scores points"},
)


class Ending(NamedTuple):
    winner: Side
    condition: str
    text: str


ENDINGS: dict[Victory, Ending] = {
    "points": Ending("shadow", f"{VP_TO_WIN} victory points", "The Shadow wins on victory points."),
    "gate": Ending("shadow", "The Front Gate", "The Shadow wins: it holds the Front Gate."),
    "fate": Ending("free", f"Fate reaches {FATE_END}", "The Free Peoples win: Fate has run its course."),
    "bolg": Ending("free", "Bolg falls", "The Free Peoples win: Bolg has fallen."),
    "beorn": Ending(
        "free",
        f"Beorn, under {VP_AGAINST_BEORN} VP",
        f"The Free Peoples win: Beorn finds the Shadow under {VP_AGAINST_BEORN} VP.",
    ),
    "annihilation": Ending("free", "No Shadow army left", "The Free Peoples win: no Shadow army is left."),
}


def beorn_would_win(state: State) -> bool:
    return state.vp < VP_AGAINST_BEORN and "beorn" not in state.in_play + state.eliminated


def nearness(state: State) -> dict[Victory, str]:
    """Where each condition stands, in a few words."""
    beorn = f"{VP_AGAINST_BEORN - state.vp} VP short" if beorn_would_win(state) else "out of reach"
    bolg = "in play" if "bolg" in state.in_play else "not in play"
    near: dict[Victory, str] = {
        "points": f"{max(0, VP_TO_WIN - state.vp)} to go",
        "gate": GATE_RULES.get(state.printed.gate or "", "ask the table"),
        "fate": f"{FATE_END - state.fate} to go",
        "bolg": bolg,
        "beorn": beorn,
        "annihilation": "if you play it",
    }
    return near | ({state.victory: "WON"} if state.victory else {})


def headline(state: State) -> str:
    return (
        ENDINGS[state.victory].text if state.victory else f"Turn {state.turn}, Fate {state.fate}, Shadow {state.vp} VP"
    )


def _met(state: State, turn_ends: bool) -> list[Victory]:
    gate_counts = state.printed.gate == "at-once" or (
        state.printed.gate == "turn-end" and (turn_ends or state.victory == "gate")
    )
    met: dict[Victory, bool] = {
        "points": state.vp >= VP_TO_WIN,
        "gate": gate_counts and GATE in state.captured,
        "fate": state.fate == FATE_END,
        "bolg": "bolg" in state.eliminated,
        "beorn": state.vp_at_beorn is not None and state.vp_at_beorn < VP_AGAINST_BEORN,
        "annihilation": state.annihilated,
    }
    return [victory for victory, holds in met.items() if holds]


def settle(play: Play[State], turn_ends: bool = False) -> None:
    """A victory stands while its condition does, so a correction can reopen the game."""
    met = _met(play.state, turn_ends)
    if play.state.victory not in met:
        play.change(victory=met[0] if met else None)


@command("No Shadow army is left on the board. Only one source counts this as a victory.")
def annihilate(play: Play[State]) -> None:
    play.change(annihilated=True)
    play.tell("The last Shadow army is destroyed.")
