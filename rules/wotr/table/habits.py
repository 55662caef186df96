"""Setting the habits that the odds of the journey assume. Each is a figure, so `set` is their command."""

from redbook.rules.core.deeds import Deed, Menu
from redbook.rules.core.figures import Figures
from redbook.rules.core.seats import Sight
from redbook.rules.wotr.state.position import State

LABELS = {
    "allocates": "Shadow allocates, a turn",
    "in_mordor": "Shadow allocates in Mordor",
    "rerolls": "Re-rolls from its hunters",
    "cards": "Card Corruption in 10 moves",
    "war": "Risk of a turn's delay, in %",
    "pace": "Moves a turn before Mordor",
}


def key(habit: str) -> str:
    return f"habits.{habit.replace('_', '-')}"


def add_figures(found: Figures) -> None:
    found.heading("Habits, for the odds")
    for habit, label in LABELS.items():
        found.stored(f"habits.{habit}", label)


def menu(sight: Sight[State]) -> Menu:
    deeds = [Deed(f"set {key(h)}", label, str(getattr(sight.state.habits, h))) for h, label in LABELS.items()]
    return Menu("Habits", deeds, "What the Ring's odds assume of the Shadow, and of the Fellowship, in turns to come.")
