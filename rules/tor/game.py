"""The One Ring as the frame sees it."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from redbook.rules.core.figures import Figure
from redbook.rules.core.game import Game
from redbook.rules.core.ruleset import Table
from redbook.rules.core.play import Play
from redbook.rules.core.questions import Answer, Question
from redbook.rules.core.veil import unveil, veil
from redbook.rules.tor import (
    actions,
    aftermath,
    attacks,
    blows,
    boosts,
    corrections,
    field,
    files,
    harm,
    onset,
    procedure,
    questions,
    roster,
    tasks,
    throws,
    tracker,
)
from redbook.rules.tor.sheets import Foe, Hero, Retinue
from redbook.rules.tor.state import State


def _hero_keys(state: State, hero: Hero) -> Table:
    return {
        "endurance": hero.endurance,
        "load": hero.carried,
        "hope": hero.hope,
        "stance": hero.stance,
        "target": hero.target or None,
        "formation": field.formation(state, hero),
        "conditions": hero.conditions,
        "days": hero.days if hero.wounded else None,
    }


def _retinue_keys(state: State, retinue: Retinue) -> Table:
    return {
        "objective": retinue.objective,
        "hate": retinue.hate,
        "leader": retinue.leader_endurance if retinue.leader else 0,
        "minions": retinue.pool if retinue.minion else 0,
        "headcount": retinue.number("minion"),
        "engaged": [hero.name for hero in field.engaging(state, retinue)],
    }


def _as_seen(retinue: Retinue) -> Retinue:
    """What the heroes can see of it: who stands, but no figure."""
    leader, minion = (foe and Foe(foe.name) for foe in (retinue.leader, retinue.minion))
    slain = 0 if retinue.leader_endurance == 0 else None
    headcount = retinue.number("minion")
    return replace(
        retinue, hate=None, leader_endurance=slain, pool=None, headcount=headcount, leader=leader, minion=minion
    )


class TheOneRing(Game[State]):
    key = "tor"
    title = "The One Ring"
    state_type = State
    levels = ("Endurance",)
    sides = tracker.SIDES
    modules = (roster, files, tracker, onset, actions, attacks, tasks, procedure, boosts, blows, harm, aftermath)

    def keys(self, state: State) -> Table:
        throw, last = throws.open_throw(state), state.last
        severity = bool(state.pending) and state.pending[0].step == "severity"
        table: Table = {
            "conflict": state.conflict,
            "round": state.round,
            "volleys": state.volleys,
            "phase": state.phase,
            "result": state.result,
            "purpose.company": state.company_purpose or None,
            "purpose.enemy": state.enemy_purpose or None,
            "objective.company": state.company,
            "objective.enemy": state.enemy,
            "heroes": [hero.name for hero in state.heroes if not hero.ally],
            "allies": [hero.name for hero in state.heroes if hero.ally],
            "retinues": [retinue.name for retinue in state.standing],
            "adversaries": [foe.name for foe in state.adversaries],
            "frozen": [retinue.name for retinue in state.standing if retinue.frozen],
            "to-act": [hero.name for hero in field.to_act(state)] if state.fighting else [],
            "effects": [effect.text for effect in state.effects],
            "modifiers": [f"{each.who or 'company'}: {each.source}" for each in state.modifiers],
            "roll.dice": throw.dice if throw else None,
            "roll.target": throw.target if throw and not severity else None,
            "roll.total": last.total if last else None,
            "roll.success": last.success if last else None,
            "roll.icons": last.icons if last else None,
            "roll.piercing": last.piercing if last else None,
        }
        for hero in state.heroes:
            table |= {f"{key}.{hero.name}": value for key, value in _hero_keys(state, hero).items()}
        for retinue in state.retinues:
            table |= {f"{key}.{retinue.name}": value for key, value in _retinue_keys(state, retinue).items()}
        return table

    def headline(self, state: State) -> str:
        return self.ending(state) or f"Round {state.round}, Company {state.company}, enemy {state.enemy}"

    def figures(self, state: State) -> Sequence[Figure]:
        return [*corrections.figures(state)]

    def ending(self, state: State) -> str | None:
        return tracker.ENDINGS[state.result] if state.result else None

    def question(self, state: State) -> Question | None:
        return questions.question(state)

    def offers(self, state: State) -> Sequence[Answer]:
        return questions.offers(state)

    def reminders(self, state: State) -> Sequence[str]:
        return questions.reminders(state)

    def roll_for(self, play: Play[State]) -> str | None:
        return procedure.roll_for(play)

    def charts(self, state: State) -> Mapping[tuple[str, str], int]:
        heroes = {("Endurance", hero.name): hero.endurance for hero in state.heroes if hero.endurance is not None}
        return {("Objectives", "Company"): state.company, ("Objectives", "Enemy"): state.enemy, **heroes}

    def public(self, state: State) -> State:
        last = state.last and replace(state.last, target=None, faces="")
        retinues = tuple(map(_as_seen, state.retinues))
        secret = state.secret_purpose and veil("?", state.seed)  # that there is one is no secret
        return replace(state, secret_purpose=secret, retinues=retinues, adversaries=(), pending=(), last=last)

    def cancel(self, play: Play[State]) -> None:
        play.tell(f"{throws.title(play.state, play.state.pending[0])}: closed where it stood.")
        play.change(pending=())

    def settle(self, play: Play[State]) -> None:
        harm.settle(play)
        procedure.settle(play)
        tracker.settle(play)

    def check(self, state: State) -> None:
        roster.check_names(state)
        procedure.check(state)
        unveil(state.secret_purpose, state.seed)


GAME = TheOneRing()
