"""The chronicle as Markdown."""

import re

from redbook.rules.core.events import Ended, Noted
from redbook.saves.chronicle.story import LUCK_COLUMNS, Line, Story, value_at

_LEVELS = "▁▂▃▄▅▆▇█"
_COLUMNS = 30
# What is markup anywhere, what is markup at the start of a line, and what makes an address a link.
_MARKUP = re.compile(
    r"[\\`*_\[\]<>&|~#$@]|^[-+=]|(?<=^\d)[.)]|(?<=^\d\d)[.)]|(?<=\d{3})[.)](?= )|:(?=//|\w+:)|(?<=www)\."
)


def escaped(text: str) -> str:
    return _MARKUP.sub(lambda found: "\\" + found[0], text)


def _table(head: list[str], rows: list[list[str]]) -> str:
    return "\n".join("| " + " | ".join(row) + " |" for row in [head, ["---"] * len(head), *rows])


def _chart(lines: dict[str, Line], length: int) -> str:
    values = [0, *(value for line in lines.values() for _, value in line)]
    low, span = min(values), max(1, max(values) - min(values))
    rows = []
    for name, line in lines.items():
        samples = [value_at(line, round(length * column / (_COLUMNS - 1))) for column in range(_COLUMNS)]
        curve = "".join(_LEVELS[round((value - low) / span * (len(_LEVELS) - 1))] for value in samples)
        highest = max((value for _, value in line), default=0)
        rows.append([escaped(name), f"`{curve}`", str(highest), str(value_at(line, length))])
    return _table(["", "Over the game", "Highest", "Last"], rows)


def render(story: Story) -> str:
    parts = [f"# {escaped(story.title)}", escaped(story.standing)]
    for name, lines in story.charts.items():
        parts += [f"## {escaped(name)}", _chart(lines, story.length)]
    if story.luck:
        rows = [
            [escaped(side), escaped(what), *figures] for side, what, *figures in (luck.cells for luck in story.luck)
        ]
        parts += ["## Luck", _table(LUCK_COLUMNS, rows)]
    marks: dict[type, str] = {Noted: "*", Ended: "**"}
    for chapter in story.chapters:
        said = [
            " ".join(f"{(mark := marks.get(type(event), ''))}{escaped(event.text)}{mark}" for event in events)
            for events in chapter.entries
        ]
        parts.append(f"{'###' if chapter.depth else '##'} {escaped(chapter.title)}")
        if said or chapter.depth or not story.in_sessions:
            parts.append("\n".join(f"- {line}" for line in said) or "Nothing was entered.")
    return "\n\n".join(parts) + "\n"
