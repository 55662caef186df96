"""The open question at the foot of the table: the one widget that draws every game's procedures."""

from collections.abc import Sequence

from textual.content import Content

from redbook.rules.core.deeds import NOTHING, Intent
from redbook.rules.core.questions import Answer, Question
from redbook.tui.terminal.widgets.ink import CHOSEN, GOLD, MUTED, apart, clickable, flow, ink, key_hint, key_name, wrap


class QuestionBar:
    """A question, or the offers that stand while none is open, with what has been typed or picked for it."""

    def __init__(self, question: Question | None, offers: Sequence[Answer]) -> None:
        self.question = question
        self.answers = [*question.answers] if question else [*offers]
        self.typed = ""
        self.cursor = next((index for index, answer in enumerate(self.answers) if answer.default), None)
        self.moved = False  # by the arrows
        self.guarded = False  # the entry before needed no Enter, so the next key may be a spare one

    def star(self, intent: Intent | None) -> None:
        if not self.moved:
            self.cursor = next((n for n, answer in enumerate(self.answers) if answer.intent == intent), self.cursor)

    @property
    def picked(self) -> Answer | None:
        """What Enter takes."""
        return None if self.cursor is None or self.typed else self.answers[self.cursor]

    def press(self, key: str) -> Intent | None:
        """The intent that the key completes; NOTHING if it took the key and wants more; None if it isn't its key."""
        entry, letter = self.question and self.question.typed, " " if key == "space" else key
        keyed = next((answer for answer in self.answers if answer.key == key), None)
        if keyed and not self.typed:
            return keyed.intent
        if entry and len(letter) == 1 and (letter in entry.letters or (self.typed and letter in " ,:")):
            self.typed = (self.typed + letter)[:60]
        elif key in ("backspace", "escape") and self.typed:
            self.typed = self.typed[:-1] if key == "backspace" else ""
        elif key == "enter" and entry and self.typed:
            typed, self.typed = self.typed.strip(), ""
            labelled = {answer.label.lower(): answer.intent for answer in self.answers if not answer.key}
            begun = [
                intent for label, intent in labelled.items() if typed.isalpha() and label.startswith(typed.lower())
            ]
            return labelled.get(typed.lower()) or (begun[0] if len(begun) == 1 else f"{entry.verb} {typed}")
        elif key == "enter" and self.cursor is not None:
            return self.answers[self.cursor].intent
        elif key in ("left", "right") and self.answers:
            self.moved = True
            step = 1 if key == "right" else -1
            self.cursor = ((-(step > 0) if self.cursor is None else self.cursor) + step) % len(self.answers)
        else:
            return keyed.intent if keyed else None
        return NOTHING

    def lines(self, width: int) -> list[Content]:
        answers = flow(map(self._answer, range(len(self.answers))), width)
        if not self.question:
            return answers
        prompt = ink((self.question.prompt, "bold"))
        if not self.question.typed:
            return wrap(prompt, width) + answers
        entry = ink((f"{self.question.typed.label}: ", GOLD), (self.typed, "bold"), (" ", "reverse"))
        entry = ink(entry, " ", key_hint("enter", "") if self.typed else "")
        fits = prompt.cell_length + max(entry.cell_length, 17) + 2 <= width
        return ([ink(prompt, "  ", entry)] if fits else [*wrap(prompt, width), apart(entry, "", width)]) + answers

    def _answer(self, index: int) -> Content:
        answer = self.answers[index]
        if index == self.cursor and not self.typed:
            key = (answer.key if self.guarded else "") or key_name("enter") * (2 if self.guarded else 1)
            return clickable(answer.intent, (f"{key_name(key)} {answer.label}".strip(), CHOSEN))
        if answer.key:
            return key_hint(answer.key, answer.label, answer.intent)
        fits = answer.label.lower().startswith(self.typed.lower())
        return clickable(answer.intent, (f"[{answer.label}]", "bold" if fits else MUTED))
