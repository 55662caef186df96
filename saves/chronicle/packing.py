"""The pack-up page on paper, for a game that has `packing`: a note, and lines of group, label and value."""

from html import escape
from itertools import groupby

from redbook.saves.chronicle import markdown, page
from redbook.saves.chronicle.pictures import hook
from redbook.saves.history import Record

_STYLE = """
td { vertical-align: top; } td:first-child { width: 45%; } section { break-inside: avoid; }
@media print { body { font-size: 10pt; margin: 0; max-width: none; } main { columns: 2; } h2 { margin: .4rem 0; }
  td { padding: 0 .3rem; } }
"""


def sheet(record: Record, format: str) -> bytes | None:
    if not (packing := hook(record, "packing")):
        return None
    note, lines = packing(record.state)
    groups = [(group, [line[1:] for line in same]) for group, same in groupby(lines, key=lambda line: line[0])]
    title = f"{record.title}: laying it out again"
    if question := record.game.question(record.state):
        note += f" A question is open: {question.prompt}"
    if format != "html":
        parts = [f"# {markdown.escaped(title)}", markdown.escaped(note)]
        for group, rows in groups:
            items = (f"- {markdown.escaped(label)}: {markdown.escaped(value)}" for label, value in rows)
            parts += [f"## {markdown.escaped(group)}", "\n".join(items)]
        return ("\n\n".join(parts) + "\n").encode()
    picture = hook(record, "picture")
    parts = [*page.head(title, note, _STYLE), "<main>", picture(record.state) if picture else ""]
    for group, rows in groups:
        cells = "".join(f"<tr><td>{escape(label)}</td><td>{escape(value)}</td></tr>" for label, value in rows)
        parts.append(f"<section><h2>{escape(group)}</h2><table>{cells}</table></section>")
    return "\n".join([*parts, "</main></html>\n"]).encode()
