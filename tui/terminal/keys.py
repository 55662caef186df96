"""Keys: those of every game, and the player's own choices from the settings file."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from textual.keys import Keys

from redbook.rules.catalogue import GAMES
from redbook.rules.core.limits import shown
from redbook.rules.core.names import nearest


class Key(NamedTuple):
    id: str  # its name in the settings file
    key: str
    label: str
    intent: str
    shown: bool = True  # in the key bar; the others work too, and are in help and the palette
    about: str = ""  # for help and the palette, where the label is too short
    asking: bool = False  # listed while a question is open, too


def looking(watching: bool = False) -> list[Key]:
    """What a spectator can do too."""
    return [
        Key("log", "l", "log", "@log", watching, "the log; go back to an entry"),
        Key("help", "?", "help", "@help"),
        Key("leave", "q", "leave", "@leave", watching, "back to the list of games"),
        Key("theme", "T", "dark or light", "@theme", False),
    ]


def playing(undone: bool = False, asked: bool = False, odds: bool = True, over: bool = False) -> list[Key]:
    flip, flipped = ("hide", "no") if odds else ("show", "yes")
    return [
        Key("undo", "u", "undo", "undo"),
        Key("redo", "U", "redo", "redo", undone),
        Key("cancel", "x", "cancel", "cancel", asked, "close the open procedure"),
        Key("check", "k", "check", "@check", not asked, "check against the board"),
        Key("note", "n", "note", "note", False, "add a note to the log"),
        Key("odds", "o", "odds", f"odds {flipped}", False, f"{flip} odds and advice"),
        Key("prompt", ":", "command", "@prompt", False, "type a command"),
        Key("palette", "/", "more", "@palette", True, "find any action"),
        Key("export", "E", "chronicle", "@export", over, "write the game's chronicle"),
        Key("save-as", "ctrl+s", "save as", "@save_as", False, "go on in another file"),
    ]


def remapped(keys: Sequence[Key], chosen: Mapping[str, str]) -> list[Key]:
    """An action whose key is taken gets the one that was given up, so that none is out of reach."""
    given_up = {chosen[key.id]: key.key for key in keys if key.id in chosen}

    def free(key: str) -> str:
        for _ in given_up:
            key = given_up.get(key, key)
        return key

    return [key._replace(key=chosen.get(key.id) or free(key.key)) for key in keys]


def fault_in(chosen: Mapping[str, str]) -> str | None:
    common, named = [key.id for key in playing() + looking()], {"space", *(key.value for key in Keys)}
    for name, key in chosen.items():
        game, dot, _ = name.partition(".")
        if name not in common and not (dot and game in GAMES):
            return f"keys: {shown(name)} is no key's id. {nearest(name, common)}"
        if (len(key) != 1 or key == " ") and key not in named:
            return f"keys.{name}: {shown(key)} is no key. Give a character, or a name such as f2 or ctrl+n."
        for other in chosen:
            together = other in common or name in common or other.startswith(f"{game}.")
            if other != name and chosen[other] == key and together:
                return f"keys: {name} and {other} are both {shown(key)}."
    return None
