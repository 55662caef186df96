"""The objective tracker: two races to the seventh slot, and the phases that the enemy's sets."""

from typing import Annotated

from redbook.rules.arguments import Change, Name, Number, Parsed, Text, digits
from redbook.rules.commands import ASKED, command
from redbook.rules.events import Began, Ended
from redbook.rules.names import Names
from redbook.rules.objections import Invalid, Remedy
from redbook.rules.parsing import spell
from redbook.rules.play import Play
from redbook.rules.tor.rolls import Reading, judge, read_roll
from redbook.rules.tor.roster import SIDES, RetinueName
from redbook.rules.tor.state import LAST_SLOT, Effect, Opening, Phase, State, change_hero, change_retinue, hero_names
from redbook.rules.tor.state import retinue_names as retinues

NEXT_ROUND = Remedy("Next round first", "round")
ENDINGS = {
    "victory": "The Company achieves its purpose, and the enemy routs.",
    "defeat": "The enemy achieves its purpose.",
}
_PROMPTS: dict[Phase, tuple[int, str]] = {
    "escalation": (3, "Escalation: the enemy brings on a complication or a tactical advantage."),
    "climax": (6, "Climax: the enemy gains one more tactical advantage."),
}
_OUTCOMES = {"failure": (False, 0), "success": (True, 0), "great": (True, 1)}


def settle(play: Play[State]) -> None:
    state = play.state
    full = [name for name, slot in (("victory", state.company), ("defeat", state.enemy)) if slot == LAST_SLOT]
    result = state.result if state.result in full else next(iter(full), None)
    for phase, (slot, prompt) in _PROMPTS.items():
        if state.enemy >= slot and phase not in state.prompted and not result:
            play.change(prompted=(*play.state.prompted, phase))
            play.remind(prompt)
    if result != state.result:
        play.change(result=result)
        if result:
            play.record(Ended(ENDINGS[result]))
        else:
            play.tell("The conflict goes on.")


def _clamped(slot: int) -> int:
    return min(LAST_SLOT, max(0, slot))


def move_company(play: Play[State], change: int) -> None:
    play.change(company=_clamped(play.state.company + change))
    play.tell(f"The Company's objective: {play.state.company} of {LAST_SLOT}.")


def move_retinue(play: Play[State], name: str, change: int) -> None:
    retinue = play.state.retinue(name)
    if change > 0 and retinue.leader_fell:
        first = (
            Remedy("Seize command first", spell("command", name)) if retinue.leader_fell < play.state.round else None
        )
        play.require(False, f"{name}: the tracker is frozen while the retinue has no leader.", first)
    change_retinue(play, name, objective=_clamped(retinue.objective + change))
    play.tell(f"{name}: objective {play.state.retinue(name).objective} of {LAST_SLOT}.")


def _trackers(state: State) -> Names:
    return Names("tracker", {"company": "The Company", **retinues(state), "enemy": "The furthest retinue"})


@command("Move a tracker by hand.")
def objective(
    play: Play[State],
    tracker: Annotated[str, Name(_trackers), "Which tracker?"],
    change: Annotated[int, Change(LAST_SLOT), "Up or down by?"],
) -> None:
    if tracker not in SIDES:
        move_retinue(play, tracker, change)
    elif tracker == "company":
        move_company(play, change)
    elif play.state.standing:
        move_retinue(play, max(play.state.standing, key=lambda retinue: retinue.objective).name, change)
    else:
        raise Invalid("No retinue is on the field. Add one first.")


def _read_opening(text: str) -> str:
    return text.lower() if text.lower() in _OUTCOMES else str(read_roll(text))


@command("The opening Battle roll: its dice, or just failure, success or great.", starts=True)
def opening(
    play: Play[State],
    hero: Annotated[str, Name(hero_names), "Who makes the Battle roll?"],
    roll: Annotated[str, Parsed("dice such as 7:46, or failure, success or great", _read_opening), "The roll"],
    *,
    eye: Annotated[bool, "With an outcome: the Feat die showed the Eye"] = False,
    favoured: bool = False,
    ill_favoured: bool = False,
) -> None:
    play.require(not play.state.opened, "There is one opening Battle roll in a fight.")
    play.require(play.state.round == 1, "The opening Battle roll comes before the rounds.")
    if roll in _OUTCOMES:
        _open(play, hero, Reading(*_OUTCOMES[roll], eye))
        return
    judge(read_roll(roll), 0, favoured - ill_favoured)  # a roll that can't be read must not wait for Heart
    play.change(opening=Opening(hero, roll, favoured - ill_favoured))
    play.tell(f"{hero} rolls {roll} for Battle.")


def settle_opening(play: Play[State]) -> None:
    waiting = play.state.opening
    if waiting and (heart := play.state.hero(waiting.hero).heart):
        _open(play, waiting.hero, judge(read_roll(waiting.roll), 20 - heart, waiting.favour))


def _open(play: Play[State], hero: str, reading: Reading) -> None:
    play.change(opened=True, opening=None)
    play.tell(f"{hero}'s opening Battle roll {'succeeds' if reading.success else 'fails'}.")
    if reading.success:
        move_company(play, 2 if reading.icons else 1)
    if reading.eye:
        play.tell("The Eye gives the enemy 2.")
        for retinue in play.state.standing:
            if not retinue.leader_fell:
                move_retinue(play, retinue.name, 2)


@command("The figure that a roll is waiting for.", answers="figure")
def figure(play: Play[State], value: Annotated[int, Number(1, 20), "The figure"]) -> None:
    assert play.state.opening
    change_hero(play, play.state.opening.hero, heart=value)


def _advance(play: Play[State], name: str) -> None:
    play.require(not play.state.retinue(name).advanced, f"{name}: a retinue advances once a round.", NEXT_ROUND)
    move_retinue(play, name, 1)
    change_retinue(play, name, advanced=True)


def _spend_hate(play: Play[State], name: str) -> str:
    hate = play.state.retinue(name).hate
    play.require(hate != 0, f"{name}: no Hate is left.")
    if not hate:
        return ""
    change_retinue(play, name, hate=hate - 1)
    return f" Hate {hate - 1}."


@command("A retinue spends 1 Hate to advance its tracker.")
def surge(play: Play[State], retinue: RetinueName) -> None:
    play.tell(f"{retinue}: a malicious surge.{_spend_hate(play, retinue)}")
    _advance(play, retinue)


@command("An unengaged retinue works towards its purpose instead of attacking.")
def work(play: Play[State], retinue: RetinueName) -> None:
    play.tell(f"{retinue}: at work, and making no attack this round.")
    _advance(play, retinue)


@command("A retinue's leader falls, which freezes its tracker.")
def slay(play: Play[State], retinue: RetinueName) -> None:
    if play.state.retinue(retinue).leader_fell:
        raise Invalid(f"{retinue}: the leader is slain already.")
    change_retinue(play, retinue, leader_fell=play.state.round)
    play.tell(f"{retinue}: the leader is slain, and the tracker is frozen.")


@command("Another enemy spends 1 Hate to lead a retinue, in the round after its leader fell.", verb="command")
def seize_command(play: Play[State], retinue: RetinueName) -> None:
    fell = play.state.retinue(retinue).leader_fell
    if not fell:
        raise Invalid(f"{retinue}: the leader still stands.")
    play.require(fell < play.state.round, "Command is seized at the start of the next round.", NEXT_ROUND)
    play.tell(f"{retinue}: another seizes command, and the tracker can advance again.{_spend_hate(play, retinue)}")
    change_retinue(play, retinue, leader_fell=None)


@command("Begin the next round.", starts=True)
def round_(play: Play[State]) -> None:
    number = play.state.round + 1
    play.change(round=number)
    play.record(Began(f"Round {number} begins.", f"Round {number}"))
    for retinue in play.state.standing:
        change_retinue(play, retinue.name, advanced=False)
        if retinue.leader_fell:
            play.remind(f"{retinue.name}: they flee, unless one spends 1 Hate to seize command.")


@command("Record a phase's complication or advantage.")
def effect(
    play: Play[State],
    text: Annotated[str, Text("what happens"), "What happens?"],
    *,
    dice: Annotated[int, Number(-2, 2, lambda *_: digits(-2, 2)), "Dice that the heroes gain or lose", ASKED] = 0,
) -> None:
    play.change(effects=(*play.state.effects, Effect(text, dice)))
    play.tell(f"In effect: {text}" + f" ({dice:+}d)" * bool(dice))


@command("End a complication or advantage.")
def clear(
    play: Play[State],
    effect: Annotated[str, Name(lambda state: Names("effect", [e.text for e in state.effects])), "Which ends?"],
) -> None:
    play.change(effects=tuple(each for each in play.state.effects if each.text != effect))
    play.tell(f"No longer in effect: {effect}")
