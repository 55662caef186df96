"""What a procedure needs from the table, in the form that one widget draws for every game."""

from msgspec import Struct


class Answer(Struct, frozen=True):
    key: str  # "" for one that is reached by the arrows or the mouse
    label: str
    command: str  # the screen asks for any argument that it lacks
    default: bool = False  # Enter takes it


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


FACES = Typed("dice", "Faces", "123456")
AUTO = Answer("space", "roll for me", "auto")
