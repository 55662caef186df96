"""The games. Each is imported only when it is played."""

from importlib import import_module
from typing import Any

from redbook.rules.game import Game
from redbook.rules.names import Names

GAMES = Names(
    "game",
    {
        "wotr": "War of the Ring",
        "tor": "The One Ring",
        "hott": "Sid's War of the Ring",
        "bofa": "The Battle of Five Armies",
        "towers": "Carcassonne: The Two Towers",
    },
)


def game(key: str) -> Game[Any]:
    found: Game[Any] = import_module(f"redbook.rules.{key}.game").GAME
    return found
