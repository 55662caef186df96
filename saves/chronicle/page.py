"""The chronicle as one HTML page that loads nothing and runs nothing."""

from collections.abc import Collection, Iterator
from html import escape
from itertools import cycle

from redbook.saves.chronicle.story import LUCK_COLUMNS, Line, Story, value_at

_STYLE = """
:root { color-scheme: light dark; --page: #f5ecd7; --ink: #2b2118; --gold: #8a4b08; --rule: #cdbd9b;
  --red: #a8261a; --blue: #1b5794; --green: #38691e; --yellow: #9a7400; --pink: #b0448c; --grey: #77726a;
  --black: var(--ink); }
@media (prefers-color-scheme: dark) { :root { --page: #17130f; --ink: #e9dfc8; --gold: #d9a94a; --rule: #463c2e;
  --red: #e8695a; --blue: #7db4e6; --green: #8fbf6f; --yellow: #d9b84a; --pink: #e08fc4; --grey: #9c968c; } }
body { background: var(--page); color: var(--ink); font: 17px/1.5 Georgia, serif; max-width: 46rem; margin: 2rem auto;
  padding: 0 1rem; overflow-wrap: anywhere; }
h1, h2, h3 { color: var(--gold); font-weight: normal; } h1, h3 { margin-bottom: 0; }
h2 { border-bottom: 1px solid var(--rule); margin: 1.8rem 0 .6rem; }
ul { padding-left: 1.2rem; } .noted { font-style: italic; } .ended { font-weight: bold; color: var(--gold); }
.corrected, .forced { opacity: .7; }
svg text { fill: var(--ink); font-size: 12px; } .grid { stroke: var(--rule); }
.line { fill: none; stroke-width: 2.5; } .key { display: inline-block; margin-right: 1.2rem; }
table { border-collapse: collapse; width: 100%; } th, td { padding: .2rem .5rem; text-align: left; }
th { border-bottom: 1px solid var(--rule); } :is(th, td):nth-child(n+3) { text-align: right; }
"""
_WIDTH, _HEIGHT, _LEFT, _TOP, _FOOT = 720, 190, 34, 10, 24
_COLOURS = ("red", "blue", "green", "yellow", "pink", "grey", "black")
_DASHES = ("", "8 4", "2 3", "10 3 2 3", "14 4", "4 6")  # so that colour is not the only cue


def _strokes(story: Story, labels: Collection[str]) -> Iterator[str]:
    taken = {story.colours.get(label) for label in labels}
    spare = cycle([colour for colour in _COLOURS if colour not in taken] or _COLOURS)
    for label, dashes in zip(labels, cycle(_DASHES)):
        yield f'class="line" stroke="var(--{story.colours.get(label) or next(spare)})" stroke-dasharray="{dashes}"'


def _chart(story: Story, name: str, lines: dict[str, Line]) -> str:
    values = [0, 1, *(value for line in lines.values() for _, value in line)]
    low, high = min(values), max(values)

    def x(moment: int) -> float:
        return round(_LEFT + (_WIDTH - _LEFT - 4) * moment / (story.length + 1), 1)

    def y(value: int) -> float:
        return round(_TOP + (_HEIGHT - _TOP - _FOOT) * (high - value) / (high - low), 1)

    parts = []
    step = next(size * 10**power for power in range(12) for size in (1, 2, 5) if (high - low) <= 6 * size * 10**power)
    for value in range(-(-low // step) * step, high + 1, step):
        parts.append(f'<path class="grid" d="M{_LEFT} {y(value)}H{_WIDTH}"/>')
        parts.append(f'<text x="{_LEFT - 6}" y="{y(value) + 4}" text-anchor="end">{value}</text>')
    free = 0.0
    marked = [chapter for chapter in story.chapters if not chapter.depth]
    for chapter in marked if len(marked) > 1 else ():
        at, room = x(chapter.start), 7 * len(chapter.title) + 8
        if free <= at <= _WIDTH - room:
            parts.append(f'<path class="grid" d="M{at} {_TOP}V{_HEIGHT - 8}"/>')
            parts.append(f'<text x="{at + 3}" y="{_HEIGHT - 6}">{escape(chapter.title)}</text>')
            free = at + room
    keys = []
    for stroke, (label, line) in zip(_strokes(story, lines), lines.items(), strict=True):
        steps = "".join(f"H{x(moment)}V{y(value)}" for moment, value in line)
        parts.append(f'<path {stroke} d="M{x(0)} {y(value_at(line, 0))}{steps}H{x(story.length + 1)}"/>')
        swatch = f'<svg width="30" height="10"><path {stroke} d="M0 5H30"/></svg>'
        keys.append(f'<span class="key">{swatch} {escape(label)}: {value_at(line, story.length)}</span>')
    drawing = f'<svg viewBox="0 0 {_WIDTH} {_HEIGHT}" role="img" aria-label="{escape(name)}">{"".join(parts)}</svg>'
    return f"<h2>{escape(name)}</h2>\n{drawing}\n<div>{''.join(keys)}</div>"


def _row(cells: list[str], tag: str) -> str:
    return "<tr>" + "".join(f"<{tag}>{escape(cell)}</{tag}>" for cell in cells) + "</tr>"


def head(title: str, standing: str, style: str = "") -> list[str]:
    return [
        '<!doctype html>\n<html lang="en">\n<meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        """<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">""",
        f"<title>{escape(title)}</title>\n<style>{_STYLE}{style}</style>",
        f"<h1>{escape(title)}</h1>\n<p>{escape(standing)}</p>",
    ]


def render(story: Story) -> str:
    parts = [
        *head(story.title, story.standing),
        *(_chart(story, name, lines) for name, lines in story.charts.items()),
    ]
    if story.luck:
        parts += [
            "<h2>Luck</h2>\n<table>",
            _row(LUCK_COLUMNS, "th"),
            *(_row(luck.cells, "td") for luck in story.luck),
            "</table>",
        ]
    for chapter in story.chapters:
        heading = "h3" if chapter.depth else "h2"
        parts.append(f"<{heading}>{escape(chapter.title)}</{heading}>\n<ul>")
        for events in chapter.entries:
            spans = (f'<span class="{type(event).__name__.lower()}">{escape(event.text)}</span>' for event in events)
            parts.append(f"<li>{' '.join(spans)}</li>")
        parts.append(f"</ul>{chapter.picture}")
    return "\n".join([*parts, "</html>\n"])
