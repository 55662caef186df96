"""The games. Each is imported only when it is played."""

from importlib import import_module
from typing import Any

from redbook.rules.core.game import Game
from redbook.rules.core.names import Names

_LISTED = {
    "wotr": ("War of the Ring", "politics, the Hunt, battles and their odds"),
    "tor": ("The One Ring", "a conflict, from ambush to the seventh slot"),
    "hott": ("Sid's War of the Ring", "the campaign for Hordes of the Things"),
    "bofa": ("The Battle of Five Armies", "combats, Fate and victory"),
    "towers": ("Carcassonne: The Two Towers", "the score pad that remembers each map"),
}
GAMES = Names("game", {key: title for key, (title, _) in _LISTED.items()})
ABOUT = {key: about for key, (_, about) in _LISTED.items()}


def game(key: str) -> Game[Any]:
    found: Game[Any] = import_module(f"redbook.rules.{key}.game").GAME
    return found
