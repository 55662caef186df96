"""The Loremaster's seat and each hero's, and what the Loremaster's screen hides from the rest."""

from msgspec.structs import replace

from redbook.rules.core.names import Names, fold
from redbook.rules.core.play import UNSEEN
from redbook.rules.core.seats import WATCH, Seat, seated
from redbook.rules.core.veil import unveil, veil
from redbook.rules.tor.conflict import blows, boosts
from redbook.rules.tor.content.statistics import Foe
from redbook.rules.tor.field import throws
from redbook.rules.tor.state.position import LOREMASTER, Attack, Extra, Screen, State, Trial, hero_names
from redbook.rules.tor.state.sheets import Retinue
from redbook.rules.tor.table import rolling


def seats(state: State) -> Names:
    """A Loremaster character has none, and neither has a hero who is named like another seat."""
    heroes = [hero.name for hero in state.heroes if not hero.ally and fold(hero.name) not in (LOREMASTER, WATCH)]
    return seated({LOREMASTER: "the Loremaster"} | {name: name for name in heroes})


def parts(state: State, seat: str) -> list[str]:
    return [seat, *hero_names(state)] if seat == LOREMASTER else [seat]


def _reveiled(state: State, secret: str) -> str:
    return veil(unveil(secret, state.seed), UNSEEN)


def conceal(state: State, seat: Seat) -> State:
    if seat.knows(LOREMASTER):
        encounters = tuple(replace(e, secret_purpose=_reveiled(state, e.secret_purpose)) for e in state.encounters)
        return replace(state, secret_purpose=_reveiled(state, state.secret_purpose), encounters=encounters)
    return replace(
        state,
        secret_purpose=UNSEEN if state.secret_purpose else "",  # that there is one is no secret
        retinues=tuple(map(_retinue, state.retinues)),
        adversaries=(),
        encounters=(),
        encounter="",
        cues=(),
        modifiers=tuple(replace(each, uses=min(1, each.uses)) for each in state.modifiers),  # a Thrust's are Might
        stack=tuple(_frame(state, step) for step in state.stack),
        last=state.last and replace(state.last, target=None, faces=""),
        screen=_said_aloud(state),
    )


def _retinue(retinue: Retinue) -> Retinue:
    """Who stands, but no figure."""
    leader, minion = (
        foe and Foe(foe.name, resolve=foe.resolve, large=foe.large) for foe in (retinue.leader, retinue.minion)
    )
    slain = 0 if retinue.leader_endurance == 0 else None
    headcount = retinue.number("minion")
    return replace(
        retinue, hate=None, leader_endurance=slain, pool=None, headcount=headcount, leader=leader, minion=minion
    )


def _frame(state: State, step: Attack | Trial) -> Attack | Trial:
    """A hero's own roll keeps whatever says how many dice to take."""
    extras = tuple(
        Extra("Modifier", each.dice, favour=each.favour) if boosts.is_secret(state, step, each) else each
        for each in step.extras
    )
    own = not throws.foe_rolls(step) and step.step not in ("knockback", "damage")
    step = replace(step, extras=extras if own else ())
    return replace(step, weapon="", feat=None) if isinstance(step, Attack) and step.by_foe else step


def _said_aloud(state: State) -> Screen:
    if wanted := rolling.missing(state):
        return Screen(UNSEEN if wanted.seat else wanted.key)
    struck = state.top if isinstance(state.top, Attack) and state.top.step == "knockback" else None
    return Screen(loss=blows.loss(state, struck) if struck and rolling.fits(state, struck) else None)
