"""Stat blocks as they come when copied from a page: in any letter case, with or without their line breaks."""

import re
import unicodedata
from functools import partial
from typing import Any

from redbook.rules.core.limits import shown
from redbook.rules.core.names import fold
from redbook.rules.core.objections import Invalid
from redbook.rules.core.words import count, listed
from redbook.rules.tor.content.statistics import Foe
from redbook.saves.tor import stat_blocks
from redbook.saves.tor.fields import Field, plainly
from redbook.saves.tor.haul import CHECK, GUESSED, Haul

_LABEL = r"attribute\s*level|endurance|might|hate\s*/\s*resolve|hate|resolve|parry|armou?r"
_FIGURE = r"[+−-]?[0-9]{1,3}(?:d6?\b)?|\+ [0-9]{1,2}|[-–—−]"
_FIGURES = re.compile(rf"(?:{_LABEL})(?:[\s:,;]{{0,80}}+(?:{_LABEL}|{_FIGURE})){{5,30}}+", re.IGNORECASE)
_GROUP = re.compile(rf"((?:(?:{_LABEL})[\s:,;]*)+)((?:(?:{_FIGURE})[\s:,;]*)*)", re.IGNORECASE)
_ATTACKS = re.compile(r"(?:combat|weapon)\s*proficienc(?:ies|y)\s*:?", re.IGNORECASE)
_ABILITIES = re.compile(r"fell\s*abilit(?:ies|y)\s*:?", re.IGNORECASE)
_STRIKE = re.compile(r"([^,;()]{1,80}?)\s*(\d+)d?\s*\(\s*(\d+|[-–—])\s*/\s*(\d+|[-–—])([^()]*)\)", re.IGNORECASE)
_SMALL_WORDS = ("of", "the", "a", "an", "and", "in", "to", "from", "by", "for", "with", "on", "or")


def _tidied(text: str) -> str:
    """Without ligatures, bullets or Markdown. The lines keep their numbers."""
    text = re.sub(
        r"\xad(?!\n)|[*\u200b]|^[ |:-]*\|[ |:-]*$", "", unicodedata.normalize("NFKC", text), flags=re.MULTILINE
    )
    return re.sub(r"[|#>•♦◆\t\f]", " ", text).replace("\xad", "-")


def _joined(text: str) -> str:
    """Words that were broken at the end of a line are whole again."""
    text = re.sub(r"\b(ill|two|one|long)- *\n\s*", r"\1-", text, flags=re.IGNORECASE)
    return re.sub(r"(?<=[a-z])- *\n\s*(?=[a-z])", "", text)


def _runs(text: str) -> list[re.Match[str]]:
    return [run for run in _FIGURES.finditer(text) if len(set(re.findall(_LABEL, run[0].lower()))) >= 3]


def has_blocks(text: str) -> bool:
    return bool(_runs(_tidied(text)))


def read_blocks(text: str, haul: Haul) -> None:
    text = _tidied(text)
    runs = _runs(text)
    gaps = [text[start : run.start()] for start, run in zip([0, *(run.end() for run in runs)], runs, strict=False)]
    heads = [_head(gap) for gap in gaps]
    tails = [*(before for before, _ in heads[1:]), text[runs[-1].end() :]]
    for run, (_, head), tail in zip(runs, heads, tails, strict=True):
        line = text.count("\n", 0, run.start()) + 1
        haul.attempt(head.get("name", "a block"), partial(_block, head, run[0], tail, haul), {(): line})


def _is_title(line: str) -> bool:
    return len(line) <= 60 and not re.search(r"[.:)!?”\"]$|/", line) and not _ABILITIES.match(line)


def _head(gap: str) -> tuple[str, dict[str, str]]:
    """What belongs to the block before; then the name, features and description of the next."""
    # Where the line breaks are lost, only its capitals set the name apart.
    run_on = re.search(r"([A-ZÀ-Þ][A-ZÀ-Þ'’ -]{1,58}[A-ZÀ-Þ]) ?([A-Z][a-z][^.\n]{0,60})$", gap.rstrip()[-130:])
    if run_on:
        gap = f"{gap.rstrip()[: -len(run_on[0])]}\n{run_on[1]}\n{run_on[2]}"
    lines = [plainly(line) for line in gap.split("\n") if line.strip() and not line.strip().isdigit()]
    if not lines or not _is_title(lines[-1]):
        return gap, {}
    name, features = lines.pop(), ""
    if lines and _is_title(lines[-1]) and ("," in name or (lines[-1].isupper() and not name.isupper())):
        name, features = lines.pop(), name
    # A book heads its description with the name too.
    again = next((n for n, line in enumerate(lines) if fold(line) == fold(name)), len(lines))
    if name.isupper() or name.islower():
        name = lines[again] if again < len(lines) else " ".join(map(str.capitalize, name.split()))
    head = {"name": name, "features": features, "description": _joined("\n".join(lines[again + 1 :]))}
    return "\n".join(lines[:again]), head


def _figures(run: str, name: str, haul: Haul) -> dict[str, str]:
    """Each label has its figure after it, or a row of labels has a row of figures."""
    figures: dict[str, str] = {}
    for group in _GROUP.finditer(run):
        labels = [fold(label).replace("/", "") for label in re.findall(_LABEL, group[1].lower())]
        values = re.findall(_FIGURE, group[2].lower())
        if "parry" in labels and len(values) == len(labels) - 1:  # its dash is often a drawing
            labels.remove("parry")
        if len(labels) != len(values) or figures.keys() & labels:
            raise Invalid(f"{listed(labels)} came with {count(len(values), 'figure')}. Put each after its label, once.")
        figures |= zip(labels, values, strict=True)
    if "hateresolve" in figures:
        haul.note(GUESSED, name, "Hate, where the block says Hate/Resolve")
    return figures


def _is_name(sentence: str, caseless: bool) -> bool:
    words = sentence.rstrip(".:").split()
    capitals = all(word[0].isupper() or word in _SMALL_WORDS for word in words)
    return 0 < len(words) <= 5 and not re.search(r"[\d,]", sentence) and (capitals or caseless)


def _abilities(text: str) -> list[dict[str, str]]:
    """Each is a short name, a full stop or a colon, and what it does."""
    found: list[dict[str, str]] = []
    sentences = re.split(r"(?<=[.:])\s+", plainly(text))
    for number, sentence in enumerate(sentences, 1):
        follows = not found or (found[-1]["text"] and number < len(sentences))
        if follows and _is_name(sentence, text.islower() or not found):
            found.append({"name": sentence.rstrip(".:"), "text": ""})
        elif found:
            found[-1]["text"] += f" {sentence}"
        elif sentence.strip(" -–—."):
            found.append({"name": "", "text": sentence})
    return found


def _block(head: dict[str, str], run: str, tail: str, haul: Haul) -> Foe:
    if not (name := head.get("name")):
        raise Invalid("it has no name. Put one on a line before its figures.")
    attacks, abilities, *_ = [*_ABILITIES.split(_joined(tail), maxsplit=1), ""]
    if later := _ATTACKS.search(abilities):
        abilities, attacks = abilities[: later.start()], attacks + abilities[later.start() :]
    attacks = plainly(_ATTACKS.sub(",", attacks))
    strikes = [
        {"name": weapon.strip(" ."), "rating": rating, "damage": damage, "injury": injury, "special": special}
        for weapon, rating, damage, injury, special in _STRIKE.findall(attacks)
    ]
    if left := _STRIKE.sub("", attacks).strip(" ,;."):
        haul.note(CHECK, name, f"{shown(left)} is not an attack such as Spear 3 (4/14, Pierce), and is left out")
    block: dict[str, Any] = head | _figures(run, name, haul)
    return stat_blocks.adversary(Field(block | {"proficiencies": strikes, "abilities": _abilities(abilities)}), haul)
