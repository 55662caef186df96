"""What a chronicle says, whatever its format."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from redbook.rules.core.events import Began, Event, Reminded, Rolled, Tracked
from redbook.rules.core.seats import WATCH
from redbook.rules.core.words import sentence
from redbook.saves.history import STRUCK, Record

_BEGINNING, _SESSION = "The beginning", "Session "


@dataclass
class Chapter:
    title: str
    start: int  # the entries before it
    entries: list[list[Event]] = field(default_factory=list)
    picture: str = ""  # of the table as it ended, in HTML
    entry: int = 0  # the place in the log of the entry that began it
    depth: int = 0  # 1 within a session


@dataclass
class Luck:
    side: str
    what: str
    times: int = 0
    got: float = 0
    expected: float = 0

    @property
    def cells(self) -> list[str]:
        over = round(self.got - self.expected, 1) or 0.0
        return [
            self.side,
            sentence(self.what),
            str(self.times),
            f"{self.got:g}",
            f"{self.expected:.1f}",
            f"{over:+.1f}",
        ]


LUCK_COLUMNS = ["Side", "What", "Times", "Got", "Expected", "Luck"]
Line = list[tuple[int, int]]  # each new value, after so many entries


@dataclass
class Story:
    title: str
    standing: str
    length: int
    chapters: list[Chapter]
    charts: dict[str, dict[str, Line]]
    colours: Mapping[str, str]
    luck: list[Luck]

    @property
    def in_sessions(self) -> bool:
        return _is_session(self.chapters[0])


def value_at(line: Line, moment: int) -> int:
    return next((value for since, value in reversed(line) if since <= moment), 0)


def _is_session(chapter: Chapter) -> bool:
    return chapter.title.startswith(_SESSION)


def _titled(chapters: list[Chapter]) -> list[Chapter]:
    """Nothing announces the first turn or round, so it is named after the second."""
    if len(chapters) > 1 and chapters[1].title.endswith(" 2") and not _is_session(chapters[1]):
        chapters[0].title = chapters[1].title.removesuffix("2") + "1"
    elif len(chapters) > 1 and not chapters[0].entries:
        del chapters[0]
    return chapters


def _by_session(chapters: list[Chapter]) -> list[Chapter]:
    """Where a game is played in sessions, they hold the other chapters. One that hasn't begun is left out."""
    if not (second := next(filter(_is_session, chapters), None)):
        return chapters
    if chapters[0] is not second:
        first = f"{_SESSION}{max(1, int(second.title.removeprefix(_SESSION)) - 1)}"
        chapters = [Chapter(first, 0, chapters.pop(0).entries if chapters[0].title == _BEGINNING else []), *chapters]
    for chapter in chapters:
        chapter.depth = int(not _is_session(chapter))
    return chapters[:-1] if len(chapters) > 1 and _is_session(chapters[-1]) and not chapters[-1].entries else chapters


def story_of(record: Record) -> Story:
    """Only what was played counts: as amended, as a spectator heard it, and without the app's reminders."""
    game = record.game
    seat = game.seat(record.state, WATCH)
    chapters = [Chapter(_BEGINNING, 0)]
    charts: dict[str, dict[str, Line]] = {}
    luck: dict[tuple[str, str], Luck] = {}
    for chart, line in game.charts(record.state):
        charts.setdefault(chart, {})[line] = []
    played = [(n, entry) for n, entry in enumerate(record.log) if not entry.is_amendment and entry.command != STRUCK]
    for moment, (n, entry) in enumerate(played, 1):
        chapters[-1].entries.append([])
        for event in seat.hears(entry.events):
            if isinstance(event, Began):
                chapters.append(Chapter(event.chapter, moment, [[]], entry=n))
            elif isinstance(event, Tracked):
                points = charts.setdefault(event.chart, {}).setdefault(event.line, [])
                points.append((moment if points or event.chart not in game.levels else 0, event.value))
            elif event.text and not isinstance(event, Reminded):
                chapters[-1].entries[-1].append(event)
        for event in entry.events:  # a sum over the game gives no hidden figure away
            if isinstance(event, Rolled):
                side = game.sides.get(event.side, event.side)
                tally = luck.setdefault((event.what, side), Luck(side, event.what))
                tally.times, tally.got, tally.expected = (
                    tally.times + 1,
                    tally.got + event.got,
                    tally.expected + event.expected,
                )
    for chapter in chapters:
        chapter.entries = [events for events in chapter.entries if events]
    chapters = _by_session(_titled(chapters))
    headline = game.headline(game.view(record.state, seat))
    moving = {name: lines for name, lines in charts.items() if any(lines.values())}
    return Story(
        record.title,
        headline if record.title == game.title else f"{game.title}: {headline}",
        len(played),
        chapters,
        moving,
        game.colours(record.state),
        [luck[key] for key in sorted(luck)],
    )
