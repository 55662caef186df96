"""Keys: the terminal's own beside each game's deeds, and the player's choices from the settings file."""

import re
from collections.abc import Mapping, Sequence
from enum import Enum, auto
from typing import Any

from textual.keys import Keys

from redbook.rules.catalogue import GAMES
from redbook.rules.core import offering
from redbook.rules.core.commands import Command
from redbook.rules.core.deeds import Deed, Intent, Menu, Shows, Topic, grouped
from redbook.rules.core.game import Game
from redbook.rules.core.limits import shown
from redbook.rules.core.names import nearest
from redbook.rules.core.parsing import FORM
from redbook.rules.core.play import GameState
from redbook.rules.core.seats import Sight

_GROUP = "The app"
_TAKEN = {
    "ctrl+c": "it quits",
    "ctrl+q": "it quits",
    "ctrl+h": "terminals send it for Backspace",
    "ctrl+i": "terminals send it for Tab",
    "ctrl+j": "terminals send it for Enter",
    "ctrl+m": "terminals send it for Enter",
    "escape": "it closes dialogs",
    "!": "it forces what was refused",
}
_UNSENT = re.compile(r"ctrl\+(shift\+)?\d|ctrl\+shift\+.$|<")
_AS_IN_MOST_PROGRAMS = {"ctrl+p": "palette", "ctrl+z": "undo", "ctrl+y": "redo", "f1": "help"}


class Own(Enum):
    """What only a terminal does."""

    PAGE = auto()
    HELP = auto()
    PROMPT = auto()
    PALETTE = auto()
    THEME = auto()
    EXPORT = auto()
    SAVE_AS = auto()
    PHONES = auto()
    LEAVE = auto()


def flip(game: str, page: str, likely: bool) -> Deed:
    return Deed(
        Shows(Own.PAGE), page, "the next page", "tab", id=f"{game}.page", group=_GROUP, likely=likely, asking=True
    )


def looking(watching: bool = False) -> list[Deed]:
    """What a spectator can do too."""
    log = "the log" if watching else "the log; change an entry"
    return grouped(
        _GROUP,
        Deed(Shows(Topic.LOG), "log", log, "l", id="log", likely=watching, asking=True),
        Deed(Shows(Own.HELP), "help", "", "?", id="help", asking=True),
        Deed(Shows(Own.LEAVE), "leave", "back to the list of games", "q", id="leave", likely=watching, asking=True),
        Deed(Shows(Own.THEME), "dark or light", "", "T", id="theme", likely=False),
    )


def playing(over: bool = False) -> list[Deed]:
    return grouped(
        _GROUP,
        Deed(Shows(Own.PROMPT), "command", "type a command", ":", id="prompt", likely=False),
        Deed(Shows(Own.PALETTE), "more", "find any action", "/", id="palette", asking=True),
        Deed(Shows(Own.EXPORT), "chronicle", "write the game's chronicle", "E", id="export", likely=over, asking=True),
        Deed(Shows(Own.PHONES), "phones", "phones: a seat for everyone", "@", id="phones", likely=False),
        Deed(Shows(Own.SAVE_AS), "save as", "go on in another file", "ctrl+s", id="save-as", likely=False),
    )


def bound(keys: Sequence[Deed], key: str) -> Deed | None:
    own = [each for each in keys if each.key == key]
    return next(iter(own or [each for each in keys if each.id == _AS_IN_MOST_PROGRAMS.get(key)]), None)


def _opening(command: Command) -> Intent:
    if command.verb == "amend":
        return Shows(Topic.LOG)
    return command.verb if all(p.required for p in command.parameters) else f"{command.verb} {FORM}"


def palette(game: Game[Any], sight: Sight[Any], keys: Sequence[Deed]) -> Menu:
    """Every deed, and then every command that has a place now."""
    deeds = [
        Deed(k.intent, k.note or k.label, f"key {k.key} · {k.group}" if k.key else k.group, why_not=k.why_not)
        for k in keys
        if k.id != "palette"
    ]
    question = game.question(sight.state)
    asks = question.name if question else None
    commands = [c for c in game.commands.values() if not c.answers or asks in c.answers or (c.starts and not asks)]
    forms = [Deed(_opening(command), command.verb, command.help) for command in commands]
    return Menu("Find an action", offering.with_reasons(game, sight, deeds) + forms)


def remapped(keys: Sequence[Deed], chosen: Mapping[str, str]) -> list[Deed]:
    """An action whose key is taken gets the one that was given up, so that none is out of reach."""
    given_up = {chosen[key.id]: key.key for key in keys if key.id in chosen and key.key}

    def free(key: str) -> str:
        for _ in given_up:
            key = given_up.get(key, key)
        return key

    return [key._replace(key=chosen.get(key.id) or free(key.key)) for key in keys]


def fault_in(chosen: Mapping[str, str]) -> str | None:
    common = [key.id for key in offering.of_every_game(Sight(GameState())) + playing() + looking()]
    named = {"space", *(key.value for key in Keys)}
    for name, key in chosen.items():
        game, dot, _ = name.partition(".")
        if name not in common and not (dot and game in GAMES):
            return f"keys: {shown(name)} is no key's id. {nearest(name, common)}"
        if (len(key) != 1 or key == " ") and key not in named:
            return f"keys.{name}: {shown(key)} is no key. Give a character, or a name such as f2 or ctrl+n."
        if taken := _TAKEN.get(key) or (_UNSENT.match(key) and "terminals don't send it"):
            return f"keys.{name}: {shown(key)} can't be used: {taken}."
        for other in chosen:
            together = other in common or name in common or other.startswith(f"{game}.")
            if other != name and chosen[other] == key and together:
                return f"keys: {name} and {other} are both {shown(key)}."
    return None
