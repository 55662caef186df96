"""Saying what a Fell Ability, a Virtue or a Reward does."""

from collections.abc import Callable
from typing import Annotated, TypeVar

from msgspec.structs import replace

from redbook.rules.core.arguments import Name, Number, Several, Text
from redbook.rules.core.commands import Labelled, command
from redbook.rules.core.names import fold
from redbook.rules.core.objections import Invalid
from redbook.rules.core.play import Play
from redbook.rules.core.words import count
from redbook.rules.tor.conflict import roster
from redbook.rules.tor.content.abilities import (
    BOONS,
    CONDITIONS,
    FACTORS,
    LIMITS,
    SPANS,
    TRIGGERS,
    WHOM,
    Ability,
    named,
)
from redbook.rules.tor.content.statistics import Foe
from redbook.rules.tor.content.suggestions import suggest
from redbook.rules.tor.field.arguments import require_loremaster
from redbook.rules.tor.state.campaign import Encounter
from redbook.rules.tor.state.position import LOREMASTER, State, change_troop, hero_names
from redbook.rules.tor.state.sheets import Hero, Retinue

Bearer = TypeVar("Bearer", Hero, Foe)
_AMOUNT = Number(-20, 20)
_Whose = Annotated[str, Name(roster.bearers), "Whose?"]
_Called = Annotated[str, Text("its name", 60), "The ability's name"]


def texts_of(bearer: Hero | Foe) -> tuple[str, ...]:
    return bearer.virtues if isinstance(bearer, Hero) else bearer.abilities


def sheets_of(state: State, who: str) -> list[Hero | Foe]:
    sort = roster.sort_of(state, who)
    if sort == "retinue":
        return [*map(state.retinue(who).foe, state.retinue(who).parts)]
    return [state.hero(who)] if sort == "hero" else [foe for foe in state.adversaries if foe.name == who]


def _has(bearer: Hero | Foe, name: str) -> bool:
    return any(fold(named(text)[0]) == fold(name) for text in texts_of(bearer))


def _gifted(bearer: Bearer, ability: Ability) -> Bearer:
    """One with no effect takes the old one away, and leaves its text."""
    others: tuple[Ability, ...] = tuple(each for each in bearer.powers if fold(each.name) != fold(ability.name))
    texts = texts_of(bearer) if _has(bearer, ability.name) else (*texts_of(bearer), ability.name)
    place = "virtues" if isinstance(bearer, Hero) else "abilities"
    return replace(bearer, powers=(*others, ability) if ability.acts else others, **{place: texts})


def _give_foes(play: Play[State], ability: Ability, gets: Callable[[Foe], bool]) -> None:
    """In the bestiary, on the field, and wherever they wait."""

    def gifted(foes: Retinue) -> Retinue:
        for part in (part for part in foes.troops if gets(foes.foe(part))):
            foes = foes.with_troop(part, foe=_gifted(foes.foe(part), ability))
        return foes

    def laid_out(field: State | Encounter) -> dict[str, object]:
        cues = tuple(replace(cue, retinue=cue.retinue and gifted(cue.retinue)) for cue in field.cues)
        return {"retinues": tuple(map(gifted, field.retinues)), "cues": cues}

    state = play.state
    play.change(adversaries=tuple(_gifted(foe, ability) if gets(foe) else foe for foe in state.adversaries))
    play.change(encounters=tuple(replace(each, **laid_out(each)) for each in state.encounters), **laid_out(state))


def give(play: Play[State], sort: str, who: str, ability: Ability) -> None:
    state = play.state
    if sort == "hero":
        play.change(heroes=tuple(_gifted(hero, ability) if hero.name == who else hero for hero in state.heroes))
    elif sort == "retinue":
        foes = state.retinue(who)
        for part in [part for part in foes.parts if _has(foes.foe(part), ability.name)] or foes.parts:
            change_troop(play, who, part, foe=_gifted(foes.foe(part), ability))
    else:
        _give_foes(play, ability, lambda foe: foe.name == who)


@command("Say what an ability does. A free one applies by itself; any other is offered at its moment.", after_end=True)
def power(
    play: Play[State],
    who: _Whose,
    name: _Called,
    *,
    on: Annotated[str, Name(TRIGGERS), "Its moment", Labelled("Moment")] = "turn",
    when: Annotated[str, Name(CONDITIONS), "Its condition", Labelled("Condition")] = "always",
    cost: Annotated[int, Number(0, 3), "Hope, Hate or Resolve that it costs"] = 0,
    dice: Annotated[int, Number(-9, 9), "Dice that the roll gains or loses"] = 0,
    favoured: Annotated[bool, "The roll is Favoured"] = False,
    ill_favoured: Annotated[bool, "The roll is Ill-favoured", Labelled("Ill-favoured")] = False,
    does: Annotated[tuple[str, ...], Several(BOONS), "A re-roll, an action, poison…", Labelled("Besides")] = (),
    tn: Annotated[int, _AMOUNT, "Added to the roll's TN, which may be a Parry", Labelled("TN")] = 0,
    damage: Annotated[int, _AMOUNT, "Added to the damage of a hit"] = 0,
    injury: Annotated[int, _AMOUNT, "Added to the Injury of a hit"] = 0,
    endurance: Annotated[int, _AMOUNT, "Endurance gained or lost"] = 0,
    drive: Annotated[int, _AMOUNT, "Gained or lost", Labelled("Hope or Hate")] = 0,
    fatigue: Annotated[int, _AMOUNT, "Fatigue gained or lost"] = 0,
    dread: Annotated[int, Number(0, 9), "Shadow that the heroes test against"] = 0,
    times: Annotated[str, Name(FACTORS), "A rating that multiplies the amounts"] = "one",
    whom: Annotated[str, Name(WHOM), "Whom it bears on, if not its bearer"] = "self",
    lasts: Annotated[str, Name(SPANS), "How long, where its moment is no roll"] = "roll",
    limit: Annotated[str, Name(LIMITS), "It can be used once in…"] = "none",
    uses: Annotated[int, Number(1, 9), "…or so many times"] = 1,
) -> None:
    if not (who in hero_names(play.state) and play.seat.plays(who)):
        require_loremaster(play, "Another's ability")
    ability = Ability(name, on, when, cost, dice, favoured - ill_favoured, tn, damage, endurance, drive, dread)
    ability = replace(ability, injury=injury, fatigue=fatigue, does=does, times=times, whom=whom, lasts=lasts)
    ability = replace(ability, limit=limit, uses=uses)
    if ability.fault:
        raise Invalid(ability.fault)
    give(play, roster.sort_of(play.state, who), who, ability)
    bearer = sheets_of(play.state, who)[0]
    said = ability.in_full(drive_of(bearer)) if ability.acts else "Only a reminder"
    play.confide("" if isinstance(bearer, Hero) else LOREMASTER, f"{who}, {name}. {said}.")


def drive_of(bearer: Hero | Foe) -> str:
    return "Hope" if isinstance(bearer, Hero) else "Resolve" if bearer.resolve else "Hate"


def _waits(bearer: Hero | Foe, text: str) -> bool:
    acting = {fold(each.name) for each in bearer.powers}
    return text in texts_of(bearer) and fold(named(text)[0]) not in acting


def unconfirmed(state: State) -> dict[str, list[str]]:
    """Each text that has a suggested effect and no other, with those who bear it."""
    bearers: list[tuple[str, Hero | Foe]] = [(hero.name, hero) for hero in state.heroes]
    bearers += [(foes.name, foes.foe(part)) for foes in state.standing for part in foes.parts]
    found: dict[str, dict[str, None]] = {}
    for name, bearer in (*bearers, *((foe.name, foe) for foe in state.adversaries)):
        for text in texts_of(bearer):
            if suggest(text) and _waits(bearer, text):
                found.setdefault(text, {})[name] = None
    return {text: [*names] for text, names in found.items()}


@command(
    "Take the effect that an ability's text suggests, for all who have that text.", after_end=True, only=LOREMASTER
)
def confirm(play: Play[State], who: _Whose, name: _Called) -> None:
    waiting = {text: names for text, names in unconfirmed(play.state).items() if who in names}
    text = next((text for text in waiting if fold(named(text)[0]) == fold(name)), "")
    if not (ability := suggest(text)):
        raise Invalid(f"{who} has no ability of that name with an effect to confirm.")
    play.change(heroes=tuple(_gifted(hero, ability) if _waits(hero, text) else hero for hero in play.state.heroes))
    _give_foes(play, ability, lambda foe: _waits(foe, text))
    others = f" and {count(len(waiting[text]) - 1, 'other')}" if waiting[text][1:] else ""
    said = ability.in_full(drive_of(sheets_of(play.state, who)[0]))
    play.confide(LOREMASTER, f"{who}{others}, {ability.name}. {said}.")
