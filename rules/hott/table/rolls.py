"""The dice that the mountains and a combat ask for."""

from redbook.rules.core.arguments import Faces
from redbook.rules.core.commands import command
from redbook.rules.core.dice import expect_faces, spell_faces
from redbook.rules.core.play import Play
from redbook.rules.hott.combat import fighting
from redbook.rules.hott.state.position import State
from redbook.rules.hott.war import journeys


@command("Enter the die of a mountain roll, or the two dice of a combat with the attacker's first.", answers="dice")
def dice(play: Play[State], faces: Faces) -> None:
    if check := play.state.check:
        expect_faces(faces, 1)
        journeys.take_die(play, check, faces[0])
    else:
        expect_faces(faces, 2)
        fighting.take_dice(play, faces)


def mountain_die(play: Play[State]) -> str:
    return f"dice {spell_faces(play.roll(1))}"


def combat_dice(play: Play[State]) -> str | None:
    fought = play.state.combat
    return f"dice {spell_faces(play.roll(2))}" if fought and not fought.rolled else None
