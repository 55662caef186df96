"""Textual's driver for POSIX terminals, reading in a way that loses no key and survives any byte."""

import os
import re
from codecs import getincrementaldecoder
from collections.abc import Iterable
from select import select

from textual import events
from textual._xterm_parser import XTermParser
from textual.drivers.linux_driver import LinuxDriver
from textual.keys import Keys

_LOOK_SECONDS = 0.1
_ONE_KEY_WITH_ESCAPE = "[O\t\x7f"  # the starts of longer sequences, shift+Tab and Alt+Backspace
# The kitty protocol's key with its alternates, and its modifiers with an event type, of which 3 is a release.
_KITTY_DETAILS = re.compile(r"^(\x1b\[\d*)[\d:]*(?:(;\d*)(?::([\d:]*))?)?(?=[;u~A-Z])")


class _Parser(XTermParser):
    def _sequence_to_key_events(self, sequence: str, alt: bool = False) -> Iterable[events.Key]:
        """Textual takes Escape and b, f or a digit for a Mac's Option keys, and drops it before punctuation."""
        if details := _KITTY_DETAILS.match(sequence):  # Textual stops on these
            if details[3] == "3":
                return [events.Key(Keys.Ignore, sequence)]
            sequence = details.expand(r"\1\2") + sequence[details.end() :]
        key = sequence.removeprefix("\x1b")
        if key == sequence or len(key) != 1 or key in _ONE_KEY_WITH_ESCAPE:
            return super()._sequence_to_key_events(sequence, alt)
        if key.isalnum():
            return [events.Key(f"alt+{key}", key)]
        return [events.Key("escape", "\x1b"), *super()._sequence_to_key_events(key)]


class Driver(LinuxDriver):
    def run_input_thread(self) -> None:
        """What isn't UTF-8 arrives as U+FFFD, where Textual would stop."""
        parser, decoder = _Parser(), getincrementaldecoder("utf-8")("replace")
        while not self.exit_event.is_set():
            ready = select([self.fileno], [], [], _LOOK_SECONDS)[0]
            text = decoder.decode(os.read(self.fileno, 4096) if ready else b"", final=not ready)
            for message in [*(parser.feed(text) if text else ()), *parser.tick()]:
                self.process_message(message)
