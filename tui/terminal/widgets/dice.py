"""Dice as they lie on the table, for every game's battles."""

from textual.content import Content

from redbook.tui.terminal.widgets.ink import FAINT, GOOD, MUTED, chip, ink


def rolled(faces: tuple[int, ...], target: int) -> Content:
    """Hits stand out as solid dice, with or without colour."""
    return Content(" ").join(chip(f" {face} ", GOOD) if face >= target else ink((f"[{face}]", MUTED)) for face in faces)


def unrolled(dice: int, style: str = FAINT) -> Content:
    return ink((" ".join(["[ ]"] * dice), style))
