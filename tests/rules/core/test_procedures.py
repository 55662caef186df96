"""Procedures inside procedures, with a made-up card that moves the Fellowship and then attacks."""

import sys

import pytest

from redbook.rules.core.commands import command
from redbook.rules.core.play import Frame
from redbook.rules.core.procedures import Procedure
from redbook.rules.core.questions import Question
from redbook.rules.wotr import game as wotr
from redbook.rules.wotr.battle import begin
from redbook.rules.wotr.fellowship import hunt
from redbook.rules.wotr.state.armies import Army
from redbook.rules.wotr.state.position import Fighting, Hunting, State
from redbook.saves import Session
from support import saved


class Card(Frame, frozen=True, tag="card"):
    effects: tuple[str, ...] = ("move", "attack", "ask")


class WithCards(State, frozen=True):
    stack: tuple[Hunting | Fighting | Card, ...] = ()


@command("Play the card, whatever is open.")
def sally(play):
    play.tell("The card is played.")
    play.push(Card())


@command("Its last choice.", answers="choice")
def choose(play):
    play.tell("The card is done.")
    play.pop()


def resume(play):
    effect, *later = play.state.top.effects
    if effect != "ask":
        play.change_top(effects=tuple(later))
    if effect == "move":
        hunt.move(play, card=True)
    elif effect == "attack" and not play.state.battle:
        begin.battle(play, Army(3), Army(1), "field")


class Carded(wotr.WarOfTheRing):
    state_type = WithCards
    modules = (*wotr.WarOfTheRing.modules, sys.modules[__name__])
    procedures = wotr.WarOfTheRing.procedures | {
        Card: Procedure(lambda state: Question("choice", "Which?"), lambda play: play.pop(), resume)
    }


@pytest.fixture(autouse=True)
def carded(monkeypatch):
    monkeypatch.setattr(wotr, "GAME", Carded())


def retrace(path, *steps):
    """Each is a command, and the question and frames after it. The save is reopened for each, and for each undo."""
    states = [Session.read(path).state]
    for line, asks, frames in steps:
        with Session.open(path) as session:
            session.do(line)
            assert (session.table["asks"], [type(frame) for frame in session.state.stack]) == (asks, frames), line
            states.append(session.state)
    for verb, expected in (("undo", states[-2::-1]), ("redo", states[1:])):
        for state in expected:
            with Session.open(path) as session:
                session.do(verb)
            assert Session.read(path).state == state
    return Session.read(path).table


def test_a_card_starts_a_move_that_starts_a_hunt_and_then_a_battle(path):
    table = retrace(
        saved(path, "wotr", "allocate 2"),
        ("sally", "dice", [Card, Hunting]),
        ("dice 61", "tile", [Card, Hunting]),
        ("tile 2", "damage", [Card, Hunting]),
        ("take", "dice", [Card, Fighting]),
        ("dice 651", "dice", [Card, Fighting]),
        ("dice 1", "choice", [Card]),
        ("choose", None, []),
    )
    assert (table["progress"], table["corruption"], table["battle.result"]) == (1, 2, "won")


def test_a_hunt_inside_a_battle_takes_the_dice_and_hands_back(path):
    table = retrace(
        saved(path, "wotr", "allocate 1", "battle 2/0/0 1/0/0 field", "dice 61"),
        ("sally", "dice", [Fighting, Card, Hunting]),
        ("dice 6", "tile", [Fighting, Card, Hunting]),
        ("cancel", "choice", [Fighting, Card]),
        ("cancel", "dice", [Fighting]),
        ("dice 2", None, []),
    )
    assert (table["battle.result"], table["battle.attacker"]) == ("won", "2/0/0")
