"""Pasting stat blocks, and seeing how they are read before they are taken."""

from collections.abc import Callable, Sequence

from redbook.rules.core import limits
from redbook.rules.core.words import count
from redbook.saves.tor import pasted
from redbook.saves.tor.haul import Haul
from redbook.tui.terminal.dialogs.dialog import Dialog
from redbook.tui.terminal.tor.bestiary import stat_block
from redbook.tui.terminal.widgets.ink import BLANK, MUTED, Part, at_most, ink, wrap

_MOST = 200_000


class PasteBox(Dialog):
    """Some terminals send a paste as keys. Enter is then one of its line breaks, and must not close the box."""

    title, place, takes_text = "Paste a stat block", "page", True

    def __init__(self, take: Callable[[str], None]) -> None:
        self.take, self.text, self.came_whole = take, "", False

    def paste(self, text: str) -> bool:
        lines = "\n".join(text.splitlines())
        self.problem = (
            f"That is over {_MOST:,} characters. Save it as a file." if len(self.text + lines) > _MOST else ""
        )
        if not self.problem:
            self.text, self.came_whole = f"{self.text}{lines}\n", True
        return True

    def press(self, key: str) -> None:
        self.problem = ""
        if key == "ctrl+s" or (key == "enter" and self.came_whole):
            if self._read().adversaries:
                self.close()
                self.take(self.text)
            else:
                self.problem = "There is no stat block to take yet."
            return
        letter = {"space": " ", "tab": " ", "enter": "\n"}.get(key, key if len(key) == 1 else "")
        self.text = {"backspace": self.text[:-1], "ctrl+u": ""}.get(key, self.text + letter)
        self.came_whole = self.came_whole and not letter

    def _read(self) -> Haul:
        haul = Haul()
        if pasted.has_blocks(self.text):
            pasted.read_blocks(self.text, haul)
        return haul

    def draw(self, width: int, height: int) -> Sequence[Part]:
        haul, lines = self._read(), self.complaint(width)
        if not haul.adversaries:
            lines += wrap(("Copy from the name to the last Fell Ability, and paste it here.", MUTED), width)
            lines += wrap(limits.printable(" ".join(self.text[-2 * width :].split())), width)
        elif len(haul.adversaries) > 1:
            lines.append(ink((count(len(haul.adversaries), "stat block"), "bold")))
        lines += [line for remark in haul.report() for line in wrap((remark, "italic"), width, 2)]
        lines += [line for foe in haul.adversaries[:height] for line in (BLANK, *stat_block(foe, width))]
        return at_most(lines, height, width)

    def hints(self) -> list[tuple[str, str]]:
        return [("enter" if self.came_whole else "ctrl+s", "take"), ("ctrl+u", "clear")]
