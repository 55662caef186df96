"""Councils and Skill Endeavours: a Resistance to reach within so many rolls."""

from typing import Annotated, Any, cast

from msgspec.structs import replace

from redbook.rules.core.arguments import Name, Number
from redbook.rules.core.commands import command
from redbook.rules.core.events import Began
from redbook.rules.core.names import Names
from redbook.rules.core.objections import Invalid
from redbook.rules.core.play import Play
from redbook.rules.core.words import count
from redbook.rules.tor.campaign.calendar import begin_venture
from redbook.rules.tor.content.rolls import Reading
from redbook.rules.tor.state.campaign import Venture
from redbook.rules.tor.state.position import LOREMASTER, State, Trial

NAMES = {"council": "Council", "endeavour": "Skill Endeavour"}
AUDIENCES = {"reluctant": -1, "open": 0, "friendly": 1}
_SPARE_ROLLS = {"too-little": -1, "short": 0, "enough": 1, "plenty": 2}
_FIXED = 4
_ENDS = {"success": "succeeds", "failure": "fails", "disaster": "ends in Disaster"}


def _titled(sort: str, *names: str) -> Name:
    return Name(Names(sort, {name: name.replace("-", " ").capitalize() for name in names}))


_Resistance = Annotated[int, Number(1, 20), "Resistance: 3, 6 or 9"]
_Limit = Annotated[str, _titled("time limit", "resistance", "fixed"), "Your book's time limits; remembered"]


def _open(play: Play[State], kind: str, limit: str) -> None:
    play.require(not play.state.venture, "A Council or Skill Endeavour is under way already.")
    begin_venture(play, kind)
    if limit:
        play.change_in("campaign", fixed_limits=limit == "fixed")


@command("Open a Council. The next skill roll is the Introduction.", starts=True, after_end=True, only=LOREMASTER)
def council(
    play: Play[State],
    resistance: _Resistance,
    *,
    limit: _Limit = "",
    audience: Annotated[str, _titled("attitude", *AUDIENCES), "The audience's attitude"] = "open",
) -> None:
    _open(play, "council", limit)
    play.change_in("campaign", venture=Venture("council", resistance, audience=AUDIENCES[audience]))
    told = f"A Council opens: Resistance {resistance}, and the audience is {audience.title()}."
    play.record(Began(told, "A Council"))


@command("Open a Skill Endeavour. Skill rolls count towards it.", starts=True, after_end=True, only=LOREMASTER)
def endeavour(
    play: Play[State],
    resistance: _Resistance,
    *,
    limit: _Limit = "",
    time: Annotated[str, _titled("time", *_SPARE_ROLLS, "unlimited"), "How much time there is"] = "short",
    risk: Annotated[str, _titled("risk", "standard", "hazardous", "foolish"), "What a failed roll risks"] = "standard",
) -> None:
    _open(play, "endeavour", limit)
    spare, rolls = _SPARE_ROLLS.get(time), None
    if spare is not None:
        rolls = _FIXED + spare if play.state.campaign.fixed_limits else resistance + max(0, spare)
    play.change_in("campaign", venture=Venture("endeavour", resistance, rolls, risk=cast(Any, risk)))
    told = f"A Skill Endeavour opens: Resistance {resistance}, in {count(rolls, 'roll') if rolls else 'any time'}."
    play.record(Began(told, "A Skill Endeavour"))


def time_limit(state: State, venture: Venture, score: int) -> int:
    """`score` is the Introduction's: 0 for a failure, and otherwise 1 and its icons."""
    return _FIXED - 1 + score if state.campaign.fixed_limits else venture.resistance + max(0, score - 1)


def _end(play: Play[State], venture: Venture, result: str) -> None:
    play.change_in("campaign", venture=replace(venture, result=result))
    play.tell(f"The {NAMES[venture.kind]} {_ENDS[result]}.")
    if (venture.kind, result) == ("council", "failure") and venture.score:
        play.remind("The Loremaster may grant the request at a price.")


def rolled(play: Play[State], trial: Trial, reading: Reading) -> None:
    if not (venture := play.state.venture):
        return
    score = 1 + reading.icons if reading.success else 0
    if venture.introducing:
        rolls = time_limit(play.state, venture, score)
        play.change_in("campaign", venture=replace(venture, left=rolls, botched=not score))
        play.tell(f"The Introduction wins the Company {count(rolls, 'roll')}.")
        return
    left = venture.left and venture.left - 1
    venture = replace(venture, score=venture.score + score, left=left, hero=trial.hero, skill=trial.skill)
    play.change_in("campaign", venture=venture)
    play.tell(f"{venture.score} of {venture.resistance}{'' if left is None else ', ' + count(left, 'roll') + ' left'}.")
    if not score and venture.risk == "foolish":
        _end(play, venture, "disaster")
    elif not score and venture.kind == "endeavour":
        play.remind("The failure brings a woe." if venture.risk == "hazardous" else "The failure is a delay.")


def settle(play: Play[State]) -> None:
    """It ends by its figures, whether they came by a roll or a correction."""
    if not (venture := play.state.venture):
        return
    if venture.score >= venture.resistance:
        _end(play, venture, "success")
    elif venture.left == 0:
        ruinous = venture.kind == "council" and not play.state.campaign.fixed_limits
        _end(play, venture, "disaster" if ruinous and (venture.botched or not venture.score) else "failure")


@command("Give up the Council or Skill Endeavour, or else the journey.", starts=True, after_end=True, only=LOREMASTER)
def abandon(play: Play[State]) -> None:
    if venture := play.state.venture:
        _end(play, venture, "failure")
    elif play.state.journey:
        play.change_in("campaign", journey=None)
        play.tell("The journey is given up.")
    else:
        raise Invalid("No Council, Skill Endeavour or journey is under way.")
