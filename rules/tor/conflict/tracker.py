"""The objective tracker: two races to the seventh slot, and the phases that the enemy's sets."""

from typing import Annotated

from redbook.rules.core.arguments import Change, Choice, Name, Number, Text
from redbook.rules.core.commands import ASKED, SECRET, command
from redbook.rules.core.names import Names
from redbook.rules.core.objections import Invalid, Remedy
from redbook.rules.core.parsing import spell
from redbook.rules.core.play import Play
from redbook.rules.core.veil import unveil, veil
from redbook.rules.core.words import listed
from redbook.rules.tor.field import engagement
from redbook.rules.tor.field.arguments import NEXT_ROUND, RETINUE, RetinueName, require_loremaster
from redbook.rules.tor.state.campaign import Effect
from redbook.rules.tor.state.position import LOREMASTER, Phase, State, change_retinue, retinue_names
from redbook.rules.tor.state.sheets import LAST_SLOT

SIDES = Names("side", {"company": "The Company", "enemy": "The enemy"})
ENDINGS = {
    "victory": "The Company achieves its purpose, and the enemy routs.",
    "defeat": "The enemy achieves its purpose.",
}
_AFTERWARDS = {
    "victory": "An elite leader may try a fighting retreat, or offer parley.",
    "defeat": "Combat ends: tell what befalls the Company.",
}
_PROMPTS: dict[Phase, tuple[int, str]] = {
    "escalation": (3, "Escalation: the enemy brings on a complication or a tactical advantage."),
    "climax": (6, "Climax: the enemy gains one more tactical advantage."),
}


def settle(play: Play[State]) -> None:
    state = play.state
    full = [name for name, slot in (("victory", state.company), ("defeat", state.enemy)) if slot == LAST_SLOT]
    result = state.result if state.result in full else next(iter(full), state.verdict)
    for phase, (slot, prompt) in _PROMPTS.items():
        if state.enemy >= slot and phase not in state.prompted and not result:
            play.change(prompted=(*play.state.prompted, phase))
            play.remind(prompt)
    play.change(result=result)


def verdict(state: State) -> str | None:
    if state.result and state.standing:
        return f"{ENDINGS[state.result]} {_AFTERWARDS[state.result]}"
    return state.result and ENDINGS[state.result]


def _clamped(slot: int) -> int:
    return min(LAST_SLOT, max(0, slot))


def move_company(play: Play[State], change: int) -> None:
    play.change(company=_clamped(play.state.company + change))
    play.tell(f"The Company's objective: {play.state.company} of {LAST_SLOT}.")


def move_retinue(play: Play[State], name: str, change: int) -> None:
    retinue = play.state.retinue(name)
    if change > 0 and retinue.frozen:
        can_thaw = play.state.rules.command_thaws and (retinue.leader_fell or 999) < play.state.round
        first = Remedy("Seize command first", spell("command", name)) if can_thaw else None
        play.require(False, f"{name}: the tracker is frozen, since the leader was slain.", first)
    change_retinue(play, name, objective=_clamped(retinue.objective + change))
    play.tell(f"{name}: objective {play.state.retinue(name).objective} of {LAST_SLOT}.")


def trackers(state: State) -> Names:
    return Names("tracker", {"company": "The Company", **retinue_names(state), "enemy": "The furthest retinue"})


def tracker_of(state: State, name: str) -> str:
    """`enemy` stands for the furthest retinue."""
    if name != "enemy":
        return name
    if not state.standing:
        raise Invalid("No retinue is on the field. Add one first.")
    return max(state.standing, key=lambda retinue: retinue.objective).name


def gain(play: Play[State], tracker: str, points: int) -> None:
    """Points for the heroes: up on their own tracker, or down on a retinue's."""
    if tracker in retinue_names(play.state):
        move_retinue(play, tracker, -points)
    else:
        move_company(play, points)


@command("Move a tracker by hand.")
def objective(
    play: Play[State],
    tracker: Annotated[str, Name(trackers), "Which tracker?"],
    change: Annotated[int, Change(LAST_SLOT), "Up or down by?"],
) -> None:
    if tracker == "company":
        move_company(play, change)
    else:
        move_retinue(play, tracker_of(play.state, tracker), change)


def _advance(play: Play[State], name: str) -> None:
    play.require(not play.state.volleys, "A retinue advances as Defense begins, not in the volleys.", NEXT_ROUND)
    again = play.state.retinue(name).advanced and play.state.rules.one_advance
    play.require(not again, f"{name}: a retinue advances once a round.", NEXT_ROUND)
    move_retinue(play, name, 1)
    change_retinue(play, name, advanced=True)


def spend_hate(play: Play[State], name: str) -> None:
    """What is left is never told: the players may be reading the log."""
    retinue = play.state.retinue(name)
    play.require(retinue.hate != 0, f"{name}: no {retinue.drive} is left.", seat=LOREMASTER)
    change_retinue(play, name, hate=retinue.hate and retinue.hate - 1)


@command("A retinue spends 1 Hate to advance its tracker.", only=LOREMASTER)
def surge(play: Play[State], retinue: RetinueName) -> None:
    play.tell(f"{retinue}: a malicious surge.")
    if play.state.retinue(retinue).has_attacked:
        play.warn(f"{retinue}: a surge comes as Defense begins, before the retinue attacks.")
    _advance(play, retinue)
    spend_hate(play, retinue)


@command("An unengaged retinue works towards its purpose instead of attacking.", only=LOREMASTER)
def work(play: Play[State], retinue: RetinueName) -> None:
    foes = play.state.retinue(retinue)
    heroes = [hero.name for hero in engagement.engaging(play.state, foes)]
    play.require(not heroes, f"{retinue}: only an unengaged retinue can work, and it faces {listed(heroes)}.")
    play.require(not foes.surprised, f"{retinue}: surprised, and without an action in round 1.", NEXT_ROUND)
    acted = foes.working or foes.has_attacked
    play.require(not acted, f"{retinue}: its action for this round is spent.", NEXT_ROUND)
    play.tell(f"{retinue}: at work, and making no attack this round.")
    _advance(play, retinue)
    change_retinue(play, retinue, working=True)


_EFFECT_DICE = Number(-2, 2, lambda *_: [Choice(str(n), f"{n:+}d") for n in (-1, -2, 1, 2)])


@command("Record a complication or advantage that lasts until it is cleared.")
def effect(
    play: Play[State],
    text: Annotated[str, Text("what happens"), "What happens?"],
    *,
    dice: Annotated[int, _EFFECT_DICE, "Dice gained or lost, -2 to +2", ASKED] = 0,
    enemy: Annotated[bool, "The dice are on the enemy's attacks, not the heroes' rolls"] = False,
) -> None:
    play.change(effects=(*play.state.effects, Effect(text, dice, enemy)))
    size = f" ({dice:+}d for the {'enemy' if enemy else 'heroes'})" if dice else ""
    play.tell(f"In effect: {text}{size}.")


def _lasting(state: State) -> Names:
    return Names("effect", [*(effect.text for effect in state.effects), *(each.source for each in state.modifiers)])


@command("End a complication, an advantage or a modifier.", after_end=True)
def clear(play: Play[State], effect: Annotated[str, Name(_lasting), "Which ends?"]) -> None:
    secret = any(each.fell for each in play.state.modifiers if each.source == effect)
    if secret:
        require_loremaster(play, "The end of a Fell Ability")
    play.change(
        effects=tuple(each for each in play.state.effects if each.text != effect),
        modifiers=tuple(each for each in play.state.modifiers if each.source != effect),
    )
    play.confide(
        LOREMASTER if secret else "", f"No longer in effect: {effect}.", "A Fell Ability ends." if secret else ""
    )


@command("Say what a side is fighting for.")
def purpose(
    play: Play[State],
    side: Annotated[str, Name(SIDES), "Whose purpose?"],
    text: Annotated[str, Text("the purpose"), "What do they want?"],
    *,
    retinue: Annotated[str, RETINUE, "One retinue of the enemy's, if it has a purpose of its own"] = "",
    hidden: Annotated[bool, "That retinue's purpose is a secret"] = False,
) -> None:
    if side == "enemy":
        require_loremaster(play, "The enemy's purpose")
    if retinue:
        if side != "enemy":
            raise Invalid("A retinue's purpose is the enemy's.")
        change_retinue(play, retinue, purpose=text, secretive=hidden)
        play.confide(LOREMASTER if hidden else "", f"The purpose of {retinue}: {text}")
        return
    if hidden:
        raise Invalid("Name the retinue. The whole enemy's secret purpose is entered with `secret`.")
    play.change(**({"company_purpose": text} if side == "company" else {"enemy_purpose": text, "secret_purpose": ""}))
    play.tell(f"{SIDES[side]}'s purpose: {text}")


@command("Give the enemy a purpose that the players don't see.", only=LOREMASTER)
def secret(play: Play[State], text: Annotated[str, Text("the purpose"), "What does the enemy want?", SECRET]) -> None:
    play.change(enemy_purpose="", secret_purpose=veil(text, play.state.seed))
    play.tell("The enemy has a secret purpose.")


@command("Reveal the enemy's secret purpose.", after_end=True, only=LOREMASTER)
def reveal(play: Play[State]) -> None:
    state, secretive = play.state, [foes for foes in play.state.retinues if foes.secretive]
    if not (state.secret_purpose or secretive):
        raise Invalid("The enemy has no secret purpose.")
    if state.secret_purpose:
        purpose(play, "enemy", unveil(state.secret_purpose, state.seed))
    for foes in secretive:
        purpose(play, "enemy", foes.purpose, retinue=foes.name)


@command(
    "End a conflict that no tracker decided: the Loremaster says whose purpose was met.", starts=True, only=LOREMASTER
)
def end(play: Play[State], result: Annotated[str, Name(Names("result", [*ENDINGS])), "How does it end?"]) -> None:
    play.change(verdict=result)
    play.tell("The Loremaster ends the conflict.")
