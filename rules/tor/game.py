"""The One Ring as the frame sees it."""

from collections.abc import Collection, Mapping, Sequence
from types import MappingProxyType

from redbook.rules.core.deeds import Deed
from redbook.rules.core.figures import Figure
from redbook.rules.core.game import Game
from redbook.rules.core.names import Names
from redbook.rules.core.objections import Invalid
from redbook.rules.core.play import UNSEEN, Frame, Play
from redbook.rules.core.procedures import Procedure
from redbook.rules.core.questions import Answer
from redbook.rules.core.ruleset import Table
from redbook.rules.core.seats import Seat, Sight
from redbook.rules.core.veil import unveil
from redbook.rules.tor.campaign import calendar, encounters, journeys, undertakings, ventures
from redbook.rules.tor.conflict import (
    abilities,
    actions,
    aftermath,
    attacks,
    blows,
    boosts,
    company,
    enemy,
    files,
    gifts,
    harm,
    hazards,
    onset,
    roster,
    shadow,
    tasks,
    tracker,
)
from redbook.rules.tor.field import engagement, throws
from redbook.rules.tor.state.library import LibraryMemory
from redbook.rules.tor.state.position import LOREMASTER, Attack, State, Trial
from redbook.rules.tor.state.sheets import Hero, Retinue, total
from redbook.rules.tor.table import corrections, deeds, offers, questions, rolling, seats, tale, views

_ROLL = Procedure(questions.question, rolling.cancel, rolling.resume, rolling.roll_for)
_PROCEDURES: Mapping[type[Frame], Procedure[State]] = {Attack: _ROLL, Trial: _ROLL}


def _hero_keys(state: State, hero: Hero) -> Table:
    return {
        "endurance": hero.endurance,
        "load": hero.carried,
        "hope": hero.hope,
        "stance": hero.stance,
        "target": hero.target or None,
        "formation": engagement.formation(state, hero),
        "conditions": hero.conditions,
        "days": hero.days if hero.wounded else None,
        "shadow": hero.shadow,
        "scars": hero.scars,
        "fatigue": hero.fatigue,
        "points.skill": hero.skill_points,
        "points.adventure": hero.adventure_points,
        "roles": [*hero.roles],
        "focus": hero.focus or None,
    }


def _campaign_keys(state: State) -> Table:
    campaign, journey = state.campaign, state.campaign.journey
    table: Table = {
        "session": campaign.session,
        "day": campaign.day,
        "campaign.phase": campaign.phase,
        "fellowship": state.fellowship,
        "encounters": [each.name for each in state.encounters],
        "journey.left": journey.left if journey else None,
        "journey.days": journey.days if journey else None,
    }
    for kind in ventures.NAMES:
        venture = campaign.venture if campaign.venture and campaign.venture.kind == kind else None
        table |= {f"{kind}.{key}": getattr(venture, key, None) for key in ("score", "left", "result")}
    return table


def _retinue_keys(state: State, retinue: Retinue) -> Table:
    return {
        "objective": retinue.objective,
        "hate": retinue.hate,
        "leader": retinue.troop("leader").pool,
        "minions": total(troop.pool for troop in retinue.minions),
        "headcount": retinue.headcount,
        "engaged": [hero.name for hero in engagement.engaging(state, retinue)],
    }


class TheOneRing(Game[State]):
    key = "tor"
    title = "The One Ring"
    state_type = State
    levels = ("Endurance",)
    sides = tracker.SIDES
    host = LOREMASTER
    procedures = _PROCEDURES
    panes = views.PANES
    memory = LibraryMemory()
    sources = MappingProxyType(
        {
            "fellowship": "the Company's size, so correct `fellowship-spent` or `fellowship-bonus`",
            "phase": "the furthest retinue's objective, so correct that",
            "result": "the objectives, so correct one of them or `verdict`",
            "conditions": "the hero's figures, so correct those",
            "formation": "stances and targets, so correct those",
            "engaged": "stances and targets, so correct those",
        }
    )
    modules = (
        *(company, enemy, roster, files, tracker, onset, actions),
        *(attacks, tasks, rolling, boosts, blows, harm, aftermath),
        *(gifts, abilities, hazards, shadow, ventures, journeys, calendar, undertakings, encounters),
    )

    def keys(self, state: State) -> Table:
        throw, last = throws.open_throw(state), state.last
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
            "to-act": [hero.name for hero in engagement.to_act(state)] if state.fighting else [],
            "scene": [*state.scene],
            "effects": [effect.text for effect in state.effects],
            "modifiers": [f"{each.who or 'company'}: {each.source}" for each in state.modifiers],
            "roll.dice": throw.dice if throw else None,
            "roll.target": throw.target if throw and throw.target_items else None,
            "roll.total": last.total if last else None,
            "roll.success": last.success if last else None,
            "roll.icons": last.icons if last else None,
            "roll.piercing": last.piercing if last else None,
        }
        for hero in state.heroes:
            table |= {f"{key}.{hero.name}": value for key, value in _hero_keys(state, hero).items()}
        for retinue in state.retinues:
            table |= {f"{key}.{retinue.name}": value for key, value in _retinue_keys(state, retinue).items()}
        return table | _campaign_keys(state)

    def headline(self, state: State) -> str:
        if state.preparing:
            return f"Preparing {state.encounter}"
        if tale.is_told(state):
            return f"Session {state.campaign.session}, day {state.campaign.day}"
        return self.ending(state) or f"Round {state.round}, Company {state.company}, enemy {state.enemy}"

    def figures(self, state: State) -> Sequence[Figure]:
        return corrections.figures(state)

    def ending(self, state: State) -> str | None:
        return tracker.ENDINGS[state.result] if state.result else None

    def verdict(self, state: State) -> str | None:
        return tracker.verdict(state)

    def seats(self, state: State) -> Names:
        return seats.seats(state)

    def parts(self, state: State, seat: str) -> Collection[str]:
        return seats.parts(state, seat)

    def conceal(self, state: State, seat: Seat) -> State:
        return seats.conceal(state, seat)

    def deeds(self, sight: Sight[State]) -> Sequence[Deed]:
        return deeds.deeds(sight)

    def pages(self, state: State) -> Sequence[str]:
        return ["board"]

    def large(self, state: State) -> Sequence[tuple[str, int]]:
        return [("Round", state.round), ("The Company", state.company), ("The enemy", state.enemy)]

    def offers(self, state: State) -> Sequence[Answer]:
        return offers.offers(state)

    def reminders(self, state: State) -> Sequence[str]:
        return offers.reminders(state)

    def charts(self, state: State) -> Mapping[tuple[str, str], int]:
        heroes = {("Endurance", hero.name): hero.endurance for hero in state.heroes if hero.endurance is not None}
        ours, theirs = (0, 0) if state.preparing else (state.company, state.enemy)
        return {("Objectives", "Company"): ours, ("Objectives", "Enemy"): theirs, **heroes}

    def settle(self, play: Play[State]) -> None:
        decided = play.state.result
        harm.settle(play)
        abilities.settle(play)
        tracker.settle(play)
        if play.state.result and not decided:
            abilities.trigger(play, "end")
        ventures.settle(play)
        encounters.settle(play)

    def check(self, state: State) -> None:
        roster.check_names(state)
        rolling.check(state)
        if state.seed != UNSEEN:
            for secret in (state.secret_purpose, *(each.secret_purpose for each in state.encounters)):
                unveil(secret, state.seed)
            if state.screen:
                raise Invalid("screen: it has no place in a save. Take it out.")


GAME = TheOneRing()
