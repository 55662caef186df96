"""Obsidian notes: their stat blocks in YAML, their properties, and the headings that abilities link to."""

import re
from functools import partial
from typing import Any

from redbook.rules.core.names import fold, slug
from redbook.rules.core.objections import Invalid
from redbook.rules.tor.content.statistics import Foe
from redbook.saves.tor import stat_blocks
from redbook.saves.tor.fields import Field, once_each
from redbook.saves.tor.haul import SKIPPED, Haul

_FENCE = re.compile(r"([ >]*)(`{3,}|~{3,})\s*tor2e(?:-adversary)?\s*", re.IGNORECASE)
_SECTION = re.compile(r"^#{1,6}[ \t]+(.+)\n((?:(?!#{1,6}\s|```|~~~|---).*\n)*)", re.MULTILINE)
_MOST_YAML = 200_000
_Lines = dict[tuple[str | int, ...], int]


def has_blocks(note: str) -> bool:
    return any(map(_FENCE.fullmatch, note.split("\n")))


def read_note(note: str, haul: Haul) -> None:
    sections = {slug(heading): text for heading, text in _SECTION.findall(f"{note}\n")}
    lines = note.split("\n")
    fences = [(number, fence) for number, line in enumerate(lines, 1) if (fence := _FENCE.fullmatch(line))]
    for (start, fence), end in zip(fences, [*(number - 1 for number, _ in fences[1:]), len(lines)], strict=True):
        rest = lines[start:end]
        length = next((n for n, line in enumerate(rest) if line.lstrip(" >").startswith(fence[2])), None)
        body = "\n".join(line.removeprefix(fence[1]).removeprefix(">") for line in rest[:length])
        named = re.search(r"^name *: *(.+)", body, re.MULTILINE | re.IGNORECASE)
        who = named[1].strip("\"' ")[:60] if named else "a block"
        if length is None:
            haul.note(SKIPPED, f"{who}, line {start}", "the block is never closed, so it may have been cut short")
            continue
        places: _Lines = {(): start}
        haul.attempt(who, partial(_block, body, start, places, note, sections, haul), places)


def _block(body: str, start: int, places: _Lines, note: str, sections: dict[str, str], haul: Haul) -> Foe:
    return stat_blocks.adversary(_with_front_matter(Field(read_yaml(body, start, places)), note), haul, sections)


def _with_front_matter(block: Field, note: str) -> Field:
    """A block may take its figures from the note's properties, and override some."""
    if not (source := block["data"]):
        return block
    if source.word() != "frontmatter":
        raise source.misfit("the figures are in another note. Import that one, with a block of `data: frontmatter`.")
    found = re.match(r"\s*---[ \t]*\n(.*?)\n---", note, re.DOTALL)
    if not found or not isinstance(front := read_yaml(found[1], 1, {}), dict):
        raise source.misfit("the note has no properties at its top.")
    own = {key: value for key, value in block.value.items() if fold(key) != "data"}
    shared = {key: value for key, value in front.items() if fold(key) not in map(fold, own)}
    return Field(shared | own, *block.path)


def read_yaml(text: str, offset: int, places: _Lines) -> Any:
    """Every value as text, so that YAML guesses nothing and builds no object. `places` gets the line of each."""
    import yaml  # only this format pays for it

    def plain(node: yaml.Node, *path: str | int) -> Any:
        line = places[path] = node.start_mark.line + 1 + offset
        if id(node) in seen:
            raise Invalid(f"line {line} is used again through an alias. Write it out.")
        seen.add(id(node))
        if isinstance(node, yaml.MappingNode):
            return once_each([(str(key.value), plain(value, *path, str(key.value))) for key, value in node.value])
        if isinstance(node, yaml.SequenceNode):
            return [plain(item, *path, index) for index, item in enumerate(node.value)]
        return None if node.value in ("null", "~") else node.value

    if len(text) > _MOST_YAML:
        raise Invalid(f"a stat block can have {_MOST_YAML:,} characters at most.")
    seen: set[int] = set()
    # To YAML a bare dash would begin a list; in a stat block it is a Parry of 0.
    text = re.sub(r": +- *$", ': "-"', text.expandtabs(2).replace("\xa0", " "), flags=re.MULTILINE)
    text = re.sub(r"([:-] +)[“‘]([^\"\n]*)[”’] *$", r'\1"\2"', text, flags=re.MULTILINE)
    try:
        node = yaml.compose(text, yaml.BaseLoader)
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        where = f" at line {mark.line + 1 + offset}" if mark else ""
        raise Invalid(f"it is not valid YAML{where}: {getattr(error, 'problem', 'a control character')}.") from None
    except (ValueError, OverflowError):
        raise Invalid("it is not valid YAML: an escape such as \\U names no letter.") from None
    return node and plain(node)
