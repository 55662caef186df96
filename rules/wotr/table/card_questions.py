"""The open step of an Event card as a question to the table."""

from redbook.rules.core.combat import Throw
from redbook.rules.core.deeds import Deed, opens
from redbook.rules.core.dice import spell_faces, spell_target
from redbook.rules.core.play import Play
from redbook.rules.core.questions import AUTO, FACES, Answer, Question, Typed
from redbook.rules.core.words import count, sentence
from redbook.rules.wotr.cards import harm, on_fellowship, resolving, wording
from redbook.rules.wotr.content import effects
from redbook.rules.wotr.content.effects import Effect
from redbook.rules.wotr.content.events import TITLES
from redbook.rules.wotr.content.nations import enemy_of
from redbook.rules.wotr.content.regions import REGIONS
from redbook.rules.wotr.state.card_frame import opened
from redbook.rules.wotr.state.card_piles import Resolving
from redbook.rules.wotr.state.position import State
from redbook.rules.wotr.table import card_choices
from redbook.rules.wotr.table.atlas import on_map
from redbook.rules.wotr.table.map_questions import what_is_left

_MOST_IN_THE_BAR = 6
_MENUS: dict[type, tuple[str, str]] = {
    effects.March: ("y", "Move an army"),
    effects.Attack: ("b", "Attack"),
    effects.Recruit: ("i", "Recruit"),
    effects.Upgrade: ("i", "Upgrade"),
    effects.Carry: ("f", "Who goes"),
}


def _asking(state: State) -> Effect | None:
    if not isinstance(frame := state.top, Resolving) or not frame.step or resolving.awaits_a_ruling(state):
        return None
    return next(iter(resolving.open_effects(state)), None)


def throw_asked(state: State) -> Throw | None:
    match _asking(state):
        case effects.Roll(dice=dice, target=target):
            return Throw(dice, target)
        case effects.Volley() as volley if opened(state).aimed and opened(state).hits is None:
            return harm.throw(state, volley)
    return None


def roll(play: Play[State]) -> str | None:
    state, effect = play.state, _asking(play.state)
    if throw := throw_asked(state):
        return f"dice {spell_faces(play.roll(throw.dice))}"
    if isinstance(effect, effects.Challenge):
        return f"tile {play.pick(on_fellowship.tiles_left(state))}"
    return f"lot {play.pick(state.companions)}" if isinstance(effect, effects.Lure) and not opened(state).lot else None


def _answers(state: State, ways: list[Effect]) -> list[Answer]:
    """A few choices stand in the bar, and more in a menu."""
    offered: list[Deed] = []
    for effect in ways:
        deeds = card_choices.choices(state, effect)
        if sum(not deed.key for deed in deeds) > _MOST_IN_THE_BAR // len(ways):
            key, label = _MENUS.get(type(effect), ("a", "Choose the region"))
            deeds = [Deed(on_map(opens(card_choices.menu, effect, f"{label}: where?")), f"{label}…", key=key)]
        offered += deeds
    digits = iter("123456789")
    return [Answer(deed.key or next(digits), deed.label, deed.intent) for deed in offered]


def _dice(state: State, throw: Throw, title: str) -> tuple[str, tuple[Answer, ...]]:
    frame = opened(state)
    where = f", against {REGIONS[frame.target]}" if frame.aimed and frame.target else ""
    if throw.target == 1:
        return f"{title}{where} · roll a die for the hits.", (AUTO,)
    prompt = f"{title}{where} · roll {count(throw.dice, 'die', 'dice')}, {spell_target(throw.target)} counts."
    return prompt, (Answer("0", "none", "hits 0"), Answer("s", "how many", "hits"), AUTO)


def question(state: State) -> Question | None:
    frame = opened(state)
    if not (step := frame.step):
        return None
    title, rule = TITLES[frame.card], wording.text(frame.card)
    if resolving.awaits_a_ruling(state) and step.when:
        answers = (Answer("y", "yes", "ruling yes"), Answer("n", "no", "ruling no"))
        return Question("ruling", f"{title} · {sentence(step.when.say)}?", answers, rule=rule, seat=frame.side)
    ways = resolving.open_effects(state)
    effect = ways[0] if ways else step
    seat, prompt = effect.chooser or frame.side, f"{title} · {wording.step(step)}"
    if throw := throw_asked(state):
        return Question("dice", *_dice(state, throw, title), FACES, rule, seat)
    if isinstance(effect, harm.Harm) and frame.aimed and frame.target:
        outcomes, seat = harm.outcomes(state, effect), enemy_of(frame.side) if frame.hits else seat
        lost = f"takes {count(frame.hits, 'hit')}" if frame.hits else "loses a figure"
        left = what_is_left(harm.victims(state), outcomes, outcomes[0])
        return Question(
            "left", f"{title} · {REGIONS[frame.target]} {lost}. What is left?", tuple(left), rule=rule, seat=seat
        )
    if isinstance(effect, effects.Challenge):
        tiles = [Answer("", tile, f"tile {tile}") for tile in dict.fromkeys(on_fellowship.tiles_left(state))]
        prompt, drawn = (
            f"{title} · draw tile {len(frame.tiles) + 1} of {effect.tiles}.",
            Answer("space", "draw for me", "auto"),
        )
        return Question("tile", prompt, (*tiles, drawn), Typed("tile", "Tile", "0123-eEdDrs"), rule, seat)
    offered = _answers(state, ways)
    if isinstance(effect, effects.Lure) and not frame.lot:
        offered.append(Answer("space", "draw the lot", "auto"))
        return Question("lot", f"{title} · on whom does the lot fall?", tuple(offered), rule=rule)
    if isinstance(effect, effects.Scatter):
        prompt = f"{title} · who leaves? {count(on_fellowship.owed(state), 'Companion')} must."
    if step.optional:
        offered.append(Answer("n", "no more" if frame.parts else "do without", "skip"))
    elif len(offered) == 1:
        offered = [Answer(offered[0].key, offered[0].label, offered[0].intent, default=True)]
    return Question("region" if effect.at and not frame.aimed else "card", prompt, tuple(offered), rule=rule, seat=seat)
