"""The Loremaster's seat and each hero's, and what the Loremaster's screen hides from the rest."""

from msgspec.structs import replace

from redbook.rules.core.names import Names, fold
from redbook.rules.core.play import UNSEEN
from redbook.rules.core.seats import WATCH, Seat, seated
from redbook.rules.core.veil import unveil, veil
from redbook.rules.tor.conflict import aftermath, blows, boosts
from redbook.rules.tor.content.abilities import ON_A_ROLL
from redbook.rules.tor.content.statistics import Foe
from redbook.rules.tor.field import engagement, throws
from redbook.rules.tor.state.position import LOREMASTER, Attack, Extra, Modifier, Screen, State, Trial, hero_names
from redbook.rules.tor.state.sheets import Part, Retinue, Troop
from redbook.rules.tor.table import rolling

_NAMELESS = "Modifier"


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
    if state.preparing:
        state = aftermath.cleared(state, state.conflict)
    return replace(
        state,
        secret_purpose=UNSEEN if state.secret_purpose else "",  # that there is one is no secret
        retinues=tuple(map(_retinue, state.retinues)),
        adversaries=(),
        encounters=(),
        encounter="",
        cues=(),
        modifiers=_modifiers(state),
        stack=tuple(_frame(state, step) for step in state.stack),
        last=state.last and replace(state.last, target=None, faces=""),
        screen=_said_aloud(state),
    )


def _retinue(retinue: Retinue) -> Retinue:
    """Who stands, but no figure."""

    def seen(part: Part) -> Troop:
        foe, number = retinue.foe(part), retinue.number(part)
        shape = Foe(foe.name, resolve=foe.resolve, large=foe.large)
        return Troop(shape, None if number else 0) if part == "leader" else Troop(shape, headcount=number)

    troops = {
        part: replace(seen(part), attacks=troop.attacks, wounds=troop.wounds) for part, troop in retinue.troops.items()
    }
    purpose = "" if retinue.secretive else retinue.purpose
    leader = troops.pop("leader", None)
    return replace(retinue, hate=None, purpose=purpose, leader=leader, minions=tuple(troops.values()))


def _frame(state: State, step: Attack | Trial) -> Attack | Trial:
    """A hero's own roll keeps whatever says how many dice to take."""
    own = not throws.foe_rolls(step) and step.step in ("roll", "failed", "icons", "protection", *throws.TABLE_STEPS)
    extras = [
        _nameless(each) if boosts.is_secret(state, step, each) else each
        for each in step.extras
        if own or boosts.is_a_virtue(state, each)
    ]
    step = replace(step, extras=tuple(each for each in extras if each != Extra(_NAMELESS)))
    if isinstance(step, Trial):
        return replace(step, penalty=None)
    return replace(step, weapon="", feat=None) if step.by_foe else step


def _nameless(extra: Extra) -> Extra:
    does = tuple(boon for boon in extra.does if boon in ON_A_ROLL)
    return Extra(_NAMELESS, extra.dice, favour=extra.favour, does=does)


def _modifiers(state: State) -> tuple[Modifier, ...]:
    """A Thrust's uses are the foe's Might, and Intimidate Foe shows only where it tells."""
    found = []
    for each in state.modifiers:
        foes = next((foes for foes in state.standing if foes.name == each.who), None)
        if foes and each.on == "weary" and not any(engagement.cowed(state, foes, part) for part in foes.parts):
            continue
        if each.fell:
            if foes and each.on in ("rolls", "fearless"):
                continue
            each = replace(each, source=_NAMELESS, extra=each.extra and _nameless(each.extra))
        found.append(replace(each, uses=min(1, each.uses)))
    return tuple(found)


def _said_aloud(state: State) -> Screen:
    if wanted := rolling.missing(state):
        return Screen(UNSEEN if wanted.seat else wanted.key)
    struck = state.top if isinstance(state.top, Attack) and state.top.step == "knockback" else None
    return Screen(loss=blows.loss(state, struck) if struck and rolling.fits(state, struck) else None)
