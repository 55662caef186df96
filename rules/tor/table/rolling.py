"""The roll in progress: taking its dice, and going on by itself wherever nothing need be asked."""

from typing import Annotated, Any

from msgspec.structs import replace

from redbook.rules.core.arguments import Choice, Given, Kind, Number, OrNone, Parsed
from redbook.rules.core.commands import command
from redbook.rules.core.events import Rolled
from redbook.rules.core.figures import Figure
from redbook.rules.core.limits import shown
from redbook.rules.core.objections import Invalid, Unseen
from redbook.rules.core.play import Play
from redbook.rules.core.words import count
from redbook.rules.tor.campaign import journeys, undertakings, ventures
from redbook.rules.tor.conflict import (
    abilities,
    aftermath,
    blows,
    boosts,
    harm,
    hazards,
    onset,
    shadow,
    tasks,
    workings,
)
from redbook.rules.tor.content.rolls import (
    EYE,
    Reading,
    Roll,
    Terms,
    example,
    fit_roll,
    is_outcome,
    judge,
    kept,
    read_either,
    read_outcome,
    read_roll,
    spell_icons,
)
from redbook.rules.tor.field import modifiers, powers, throws
from redbook.rules.tor.field.arguments import require_loremaster
from redbook.rules.tor.field.throws import Unknown
from redbook.rules.tor.state.position import LOREMASTER, Attack, LastRoll, State, Trial, change_hero, hero_names
from redbook.rules.tor.table import corrections

_BETWEEN_FIGHTS = {
    "venture": ventures.rolled,
    "shadow": shadow.tested,
    "march": journeys.marched,
    "event": journeys.faced,
    "arrival": journeys.arrived,
    "song": undertakings.sung,
}
_HEALING = ("aid", "cure")
_NO_ACTION = ("opening", "ambushed", "ambush", "skill", "harm", "poison", *_BETWEEN_FIGHTS)


def wanted_key(state: State) -> str:
    """That of the figure which the open step can't do without, if there is one."""
    if not state.stack or not fits(state, state.stack[-1]):
        return ""
    step = state.stack[-1]
    if state.screen and (state.screen.wanted or step.step != "roll" or throws.foe_rolls(step)):
        return state.screen.wanted
    try:
        if step.step in throws.DICE_STEPS:
            throws.throw(state, step)
        elif isinstance(step, Attack) and step.step == "icons":
            blows.uses(state, step)
        elif isinstance(step, Attack) and step.step not in powers.PAUSES:
            blows.loss(state, step)
    except Unknown as unknown:
        return unknown.key
    return ""


def missing(state: State) -> Figure | None:
    """None too where it is hidden from this view."""
    key = wanted_key(state)
    return next((each for each in corrections.figures(state) if each.key == key), None) if key else None


def fits(state: State, step: Attack | Trial) -> bool:
    """A correction or a hand edit may take away whom a step is about."""
    heroes, retinues = hero_names(state), {retinue.name: retinue for retinue in state.standing}
    if isinstance(step, Attack) and step.step == "kill":
        return step.hero in heroes and any(foes.name == step.retinue for foes in state.retinues)
    if isinstance(step, Attack):
        present = step.retinue in retinues and step.part in retinues[step.retinue].parts
        present = present and bool(not step.by_foe or state.screen or retinues[step.retinue].foe(step.part).attacks)
        return present and step.hero in heroes and (step.meant_for or step.hero) in heroes
    if step.step == "heroes" and step.aim not in (*tasks.TACTICS, "create-an-opening", "hold-the-line"):
        return False
    among = {
        "aid": heroes,
        "cure": heroes,
        "protect": heroes,
        "cut-a-path": retinues,
        "create-an-opening": retinues,
        "focus": {"company", *retinues},
    }.get(step.aim)
    if step.aim in ("march", "event") and not state.journey:
        return False
    return step.hero in heroes and (among is None or step.other in among)


def resume(play: Play[State]) -> None:
    if not fits(play.state, play.state.stack[-1]):
        play.pop()
        play.tell("The roll is dropped: whom it was about is gone.")
        return
    if journeys.take_over(play) or abilities.apply_standing(play) or wanted_key(play.state):
        return
    state, step = play.state, play.state.stack[-1]
    if step.step in powers.PAUSES:
        _pass_on(play, step)
    elif isinstance(step, Trial) and step.typed and step.step == "roll":
        _take_roll(play, read_roll(step.typed))
    elif isinstance(step, Attack) and step.step == "damage":
        _require_figures(state, step)
        blows.land(play, step)


def _pass_on(play: Play[State], step: Attack | Trial) -> None:
    """A player's view can't tell whether the Loremaster has an ability to use."""
    if powers.offered(play.state, step) or (play.state.screen and isinstance(step, Attack)):
        return
    if step.step == "failed":
        play.change_top(step="roll")
        _conclude(play, Reading(False, eye=isinstance(step, Trial) and step.eye))
    elif isinstance(step, Attack):
        blows.pass_on(play, step)


def cancel(play: Play[State]) -> None:
    play.tell(f"{throws.title(play.state, play.state.stack[-1])}: closed where it stood.")
    play.pop()
    onset.call_off(play)


def _require_figures(state: State, step: Attack | Trial) -> None:
    """How an attack goes turns on the enemy's figures, so a player's view can't tell."""
    if state.screen and isinstance(step, Attack) and step.step != "severity":
        raise Unseen


def check(state: State) -> None:
    for step in state.stack:
        if isinstance(step, Trial) and step.typed:
            read_roll(step.typed)


def _look_up(play: Play[State], roll: Roll, face: int) -> None:
    step = play.state.stack[-1]
    if step.step == "target":
        if roll.dice or face > 6:
            raise Invalid("Whom the event befalls is one Success die: type 1 to 6.")
        journeys.choose_target(play, face)
    elif roll.dice:
        what = {"severity": "Wound severity", "event": "The event"}.get(step.step, "Harm")
        raise Invalid(f"{what} is a Feat die alone.")
    elif step.step == "event":
        journeys.choose_event(play, face)
    elif isinstance(step, Attack):
        harm.set_severity(play, step.hero, face)
        play.change_top(slew=step.slew or face == EYE)
        blows.finish(play)
    elif step.step == "harm":
        hazards.rolled(play, step, face)
    else:
        play.pop()
        harm.set_severity(play, step.hero, face)


def _take_roll(play: Play[State], roll: Roll) -> None:
    step = play.state.stack[-1]
    throw, foe = throws.throw(play.state, step), throws.foe_rolls(step)
    reading = judge(roll, throw.target, throw.terms)
    if step.step in throws.TABLE_STEPS:
        _look_up(play, roll, kept(roll.feats, throw.terms))
        return
    if isinstance(step, Trial) and step.typed:
        throw = throw._replace(dice_items=[("", len(roll.dice))])
    wanted, typed = count(throw.dice, "Success die", "Success dice"), example(throw.terms.feats, throw.dice)
    miscounted = f"This roll has {wanted}, not {len(roll.dice)}: type it as {typed}."
    play.require(len(roll.dice) == throw.dice, miscounted, seat=LOREMASTER if foe else "")
    luck = Rolled("", "enemy" if foe else "company", "successes", int(reading.success), throw.chances().success)
    play.record(replace(luck, seat=LOREMASTER) if isinstance(step, Attack) else luck)  # its chance tells the TN
    # An adversary's dice would give its rating or Armour away to whoever reads the log.
    _take(play, reading, "" if foe else f"{roll} makes {reading.total}", str(roll), throw.target)


def _take(play: Play[State], reading: Reading, told: str = "", faces: str = "", target: int | None = None) -> None:
    state, step = play.state, play.state.stack[-1]
    _require_figures(state, step)
    title, striking = throws.title(state, step), isinstance(step, Attack) and step.step == "roll" and not step.escape
    reading = reading._replace(piercing=reading.piercing and striking)
    last = LastRoll(title[:200], reading.success, reading.icons, reading.piercing, reading.total, target, faces)
    play.change(last=last)
    verdict = (("a miss", "a hit") if striking else ("a failure", "a success"))[reading.success]
    about = title if step.step == "protection" else step.hero if isinstance(step, Trial) else ""
    said = ", ".join(filter(None, [about, told]))
    play.tell((f"{said}: {verdict}" if said else verdict.capitalize()) + f"{spell_icons(reading.icons)}.")
    if not reading.success and step.step == "roll" and powers.offered(state, failed := replace(step, step="failed")):
        play.pop(replace(failed, typed="", eye=reading.eye) if isinstance(failed, Trial) else failed)
    else:
        _conclude(play, reading)


def _conclude(play: Play[State], reading: Reading) -> None:
    state, step = play.state, play.state.stack[-1]
    modifiers.use(play, [*throws.applying(state, step), *modifiers.lingering(state, step)])
    if isinstance(step, Trial):
        _trial_rolled(play, step, reading)
    elif step.step == "roll":
        blows.attack_rolled(play, step, reading)
    else:
        blows.protection_rolled(play, reading)


def _trial_rolled(play: Play[State], trial: Trial, reading: Reading) -> None:
    if trial.aim not in _NO_ACTION and (trial.aim not in _HEALING or aftermath.under_way(play.state)):
        lesser = throws.does(trial, "secondary") and not play.state.hero(trial.hero).secondary
        change_hero(play, trial.hero, **{"secondary" if lesser else "acted": True})
    if trial.aim not in (*_NO_ACTION, *_HEALING) and reading.success:
        tasks.succeeded(play, trial, reading.icons)
        return
    play.pop()
    if trial.aim in _BETWEEN_FIGHTS:
        _BETWEEN_FIGHTS[trial.aim](play, trial, reading)
        if not reading.success:
            workings.penalise(play, trial)
    elif trial.aim == "cure":
        hazards.treated(play, trial, reading)
    elif trial.aim == "opening":
        onset.opened(play, reading)
    elif trial.aim == "aid":
        aftermath.aided(play, trial.other, reading)
    elif trial.aim == "ambushed" and not reading.success:
        onset.surprise(play, trial.hero)
    elif trial.aim == "ambush" and not reading.success:
        onset.call_off(play)
        play.tell("The ambush is discovered.")
    elif trial.aim == "ambush" and not onset.still_to_roll(play.state):
        onset.spring(play)


class _OpenRoll(Kind):
    def read(self, word: str, state: State, given: Given) -> Roll | Reading:
        if is_outcome(word) or not (throw := throws.open_throw(state)):
            return read_either(word)
        try:
            return fit_roll(word, throw.terms.feats, throw.dice) or read_roll(word)
        except Invalid:
            feats = f"{count(throw.terms.feats, 'Feat die', 'Feat dice')} (1 to 10, E or G)"
            rest = f" and {count(throw.dice, 'Success die', 'Success dice')} (1 to 6)" if throw.dice else ""
            typed = example(throw.terms.feats, throw.dice)
            raise Invalid(f"{shown(word)} is not {feats}{rest}. Type it as {typed}.") from None


@command("The dice of the open roll: the Feat die, then the Success dice.", answers="dice")
def dice(play: Play[State], roll: Annotated[Roll | Reading, _OpenRoll("a roll such as 7:46"), "The dice"]) -> None:
    boosts.open_roll(play)
    if isinstance(roll, Roll):
        _take_roll(play, roll)
    else:
        outcome(play, roll)


def _outcomes(state: State, given: Given) -> list[Choice]:
    step = state.top
    counts = ["", ", one six", ", two sixes", ", three sixes"]
    if isinstance(step, Attack) and step.step == "roll" and not step.escape:
        words = ["miss", *(f"hit{icons}{piercing}" for piercing in ("", ", piercing") for icons in counts)]
    else:
        words = ["failure", *(f"success{icons}" for icons in counts[: 4 if isinstance(step, Trial) else 1])]
    if isinstance(step, Trial) and step.aim == "opening":
        words = [f"{word}{eye}" for eye in ("", ", Eye") for word in words[:3]]
    return [Choice(word, word, key=str(number)) for number, word in enumerate(words)]


@command("Only how the open roll came out, such as miss, or hit, one six, piercing.", answers="dice figure")
def outcome(
    play: Play[State],
    outcome: Annotated[Reading, Parsed("such as hit, one six, piercing", read_outcome, _outcomes), "How did it go?"],
) -> None:
    if boosts.open_roll(play).step not in ("roll", "protection"):
        raise Invalid("An outcome is not enough here: it takes a number.")
    _take(play, outcome)


class _Wanted(Kind):
    def resolve(self, given: Given, state: State) -> Kind:
        kind = figure.kind if (figure := missing(state)) else Number(0, 999)
        return kind.kind if isinstance(kind, OrNone) else kind


@command("The figure that a roll is waiting for. It is asked only once.", verb="figure", answers="figure")
def give_figure(play: Play[State], value: Annotated[Any, _Wanted("the figure"), "The figure"]) -> None:
    wanted = missing(play.state)
    if not wanted or wanted.seat:
        require_loremaster(play, "A figure of the enemy's")
    assert wanted
    corrections.enter(play, wanted, value)


def roll_for(play: Play[State]) -> str | None:
    boosts.open_roll(play)
    if not (throw := throws.open_throw(play.state)):
        return None
    sides = 6 if play.state.stack[-1].step == "target" else 12
    return f"dice {Roll(play.roll(throw.terms.feats, sides), play.roll(throw.dice))}"


@command("Read any roll against a Target Number.", verb="check", after_end=True)
def check_roll(
    play: Play[State],
    tn: Annotated[int, Number(0, 99), "The Target Number"],
    roll: Annotated[Roll, Parsed("a roll such as 7:46 or E,9:15", read_roll), "The dice, as in 7:46"],
    *,
    favoured: Annotated[bool, "The better of two Feat dice"] = False,
    ill_favoured: Annotated[bool, "The worse of two Feat dice"] = False,
    weary: Annotated[bool, "Success dice of 1 to 3 count for nothing"] = False,
    miserable: Annotated[bool, "The Eye fails"] = False,
    foe: Annotated[bool, "An adversary's: the Eye and the rune change places"] = False,
    pierce: Annotated[int, Number(1, 12), "The lowest Feat die that pierces"] = 10,
) -> None:
    reading = judge(roll, tn, Terms(favoured - ill_favoured, weary, miserable, foe, pierce))
    last = LastRoll("A roll", reading.success, reading.icons, reading.piercing, reading.total)
    play.change(last=replace(last, target=tn, faces=str(roll)))
    verdict = f"a success{spell_icons(reading.icons)}" if reading.success else "a failure"
    play.tell(f"{roll} makes {reading.total} against {tn}: {verdict}{', and it pierces' if reading.piercing else ''}.")
