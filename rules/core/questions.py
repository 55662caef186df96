"""What a procedure needs from the table, in the form that one widget draws for every game."""

from msgspec import Struct

from redbook.rules.core.deeds import Intent


class Answer(Struct, frozen=True):
    key: str  # "" for one that is reached by the arrows or the mouse
    label: str
    intent: Intent
    default: bool = False  # Enter takes it
    seat: str = ""  # the part whose it is, if not the question's


class Typed(Struct, frozen=True):
    """An answer that is typed straight in, such as the faces of a roll."""

    verb: str
    label: str
    letters: str  # the keys that belong to it while the question is open


class Question(Struct, frozen=True):
    name: str  # the table's `asks`
    prompt: str
    answers: tuple[Answer, ...] = ()
    typed: Typed | None = None
    rule: str = ""  # what `?` shows
    seat: str = ""  # the part that answers, if not any player


FACES = Typed("dice", "Faces", "123456")
AUTO = Answer("space", "roll for me", "auto")
