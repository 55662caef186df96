"""A command with its save against serialising the whole file afresh; and how opening grows."""

import tempfile
import tomllib
from pathlib import Path

import tomli_w
from common import long_game, ms

from redbook.saves import Session, format
from redbook.saves.history import Entry, Record


def measure(path, commands):
    long_game(path, commands)
    size, opening = path.stat().st_size / 1000, ms(lambda: Session.open(path).close(), 5)
    whole = tomllib.loads(path.read_text("utf-8"))
    with Session.open(path) as session:
        record = session.record

        def uncached():
            entries = [Entry(entry.command, entry.events, entry.change) for entry in record.entries]
            format.dump(Record(record.game, record.title, record.state, entries, record.done))

        own, library = ms(uncached, 5), ms(lambda: tomli_w.dumps(whole), 5)
        command = ms(lambda: session.do("note saved"), 41)
    print(f"{commands} entries, {size:.0f} kB: open {opening:.0f} ms ({1000 * opening / size:.0f} µs a kB)")
    print(f"  command and save {command:.1f} ms: {command / library:.3f} of tomli-w afresh ({library:.0f} ms),")
    print(f"  {command / own:.3f} of our own writer without its cache ({own:.0f} ms)")


def main():
    with tempfile.TemporaryDirectory() as folder:
        for commands in (500, 5000):
            measure(Path(folder, f"{commands}.toml"), commands)


if __name__ == "__main__":
    main()
