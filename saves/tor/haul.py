"""What a file holds, and what the Loremaster should know about how it was read."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from msgspec import to_builtins

from redbook.rules.core.limits import printable
from redbook.rules.core.objections import Invalid
from redbook.rules.core.schema import Misfit, build
from redbook.rules.core.words import listed
from redbook.rules.tor.content.statistics import Foe
from redbook.rules.tor.state.sheets import Hero

Lines = Mapping[tuple[str | int, ...], int]  # where each value stands in its file

# The headings of a report, gravest first. Whatever could change a roll is under one of the first two.
SKIPPED, CHECK, GUESSED, UNREAD = HEADINGS = ("Skipped", "Check", "Guessed", "Not read")
_MOST_NAMED, _MOST_REMARKS = 6, 200


def few(names: list[str], most: int = _MOST_NAMED) -> str:
    return listed([*names[:most], f"{len(names) - most} more"] if len(names) > most + 1 else names)


@dataclass
class Haul:
    heroes: list[Hero] = field(default_factory=list)
    adversaries: list[Foe] = field(default_factory=list)
    whole: set[str] = field(default_factory=set)  # heroes whose file is a full sheet, where a gap means none
    lines: dict[tuple[str | int, ...], int] = field(default_factory=dict)  # where each table of a TOML file begins
    remarks: list[tuple[str, str, str]] = field(default_factory=list)

    def note(self, heading: str, who: str, what: str) -> None:
        self.remarks.append((heading, who, what.rstrip(".")))

    def attempt(self, who: str, read: Callable[[], Hero | Foe], lines: Lines | None = None) -> None:
        """One entry of a file. If it can't be read, it alone is skipped."""
        before = len(self.remarks)
        try:
            entry = read()
            build(type(entry), to_builtins(entry))
        except Invalid as refusal:
            del self.remarks[before:]
            path = tuple(refusal.path) if isinstance(refusal, Misfit) else ()
            line = next((lines[path[:n]] for n in range(len(path), -1, -1) if lines and path[:n] in lines), None)
            self.note(SKIPPED, f"{who}, line {line}" if line else who, str(refusal))
            return
        if isinstance(entry, Hero):
            self.heroes.append(entry)
        else:
            self.adversaries.append(entry)

    def report(self) -> list[str]:
        """What many entries share is said once, after what is wrong with only a few."""
        report = []
        for heading in HEADINGS:
            shared: dict[str, dict[str, None]] = {}
            for _, who, what in (remark for remark in self.remarks if remark[0] == heading):
                shared.setdefault(what, {})[who] = None
            most = _MOST_REMARKS if heading == SKIPPED else _MOST_NAMED
            said = [
                f"{heading}: {few([*shared[what]], most)}: {what}."
                for what in sorted(shared, key=lambda what: len(shared[what]))
            ]
            report += said[:_MOST_REMARKS]
            if len(said) > _MOST_REMARKS:
                report.append(f"{heading}: {len(said) - _MOST_REMARKS} more. Import a part of the file to see them.")
        return [*map(printable, report)]
