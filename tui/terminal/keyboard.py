"""From what each kind of terminal sends to the keys that screens take."""

from textual import events

# Only the kitty protocol tells these apart. Shift is often still down after a capital.
_SAME_AS = {"add": "+", "subtract": "-", "shift+space": "space", "shift+backspace": "backspace", "shift+enter": "enter"}
# The kitty protocol reports these by themselves, on the way to another key.
_MODIFIERS = ("_shift", "_control", "_alt", "_super", "_hyper", "_meta", "_lock")


def keys_of(event: events.Key, can_escape: bool) -> list[str]:
    """Most terminals send Escape and a quick key as Alt with it. That is meant where Escape has something to close."""
    if event.key.endswith(_MODIFIERS):
        return []
    if "alt+" in event.key:
        return ["escape", event.character] if can_escape and event.character else [event.key]
    if event.is_printable and event.character and event.character != " ":
        return [event.character]
    return [_SAME_AS.get(event.key, event.key)]
