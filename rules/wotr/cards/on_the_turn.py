"""What cards do to politics, to the action dice and to other cards."""

from redbook.rules.core.arguments import Given
from redbook.rules.core.objections import Invalid
from redbook.rules.core.play import Play
from redbook.rules.core.words import count
from redbook.rules.wotr.cards import wording
from redbook.rules.wotr.cards.kinds import Kind, at_once, note_part
from redbook.rules.wotr.content import effects
from redbook.rules.wotr.content.events import DECKS
from redbook.rules.wotr.content.nations import FREE_NATIONS, NATIONS, acts, enemy_of
from redbook.rules.wotr.content.regions import MAP
from redbook.rules.wotr.fellowship import hunt_box
from redbook.rules.wotr.state import judging
from redbook.rules.wotr.state.card_frame import opened
from redbook.rules.wotr.state.position import State
from redbook.rules.wotr.turn import decks, politics, table_cards, tabling


def _politics(play: Play[State], effect: effects.Politics) -> None:
    for nation in effect.activate + effect.to_war:
        politics.rouse(play, nation)
    for nation in effect.advance:
        politics.urge(play, nation)
    for nation in effect.to_war:
        for _ in range(play.state.steps[nation]):
            politics.urge(play, nation)


def nations(state: State, effect: effects.Rally | effects.SetBack) -> list[str]:
    if isinstance(effect, effects.Rally):
        return [nation for nation in FREE_NATIONS if not state.at_war(nation)]
    return [*NATIONS.ordered(MAP[region].nation or "" for region in judging.regions(state, effect.where))]


def _shift(play: Play[State], effect: effects.Rally | effects.SetBack, nation: str) -> None:
    able = nations(play.state, effect)
    play.require(nation in able, f"This card is for {NATIONS.listed(able, 'or')} now.")
    note_part(play, nation=nation)
    if isinstance(effect, effects.Rally):
        politics.rouse(play, nation)
        politics.urge(play, nation)
    elif play.state.steps[nation] < 3:
        politics.advance(play, nation, back=True)
    else:
        play.tell(f"{acts(nation, 'is', 'are')} at the top of the track already.")


def _shift_the_only(play: Play[State], effect: effects.Rally | effects.SetBack) -> None:
    if len(able := nations(play.state, effect)) == 1:
        _shift(play, effect, able[0])


def unused(state: State, side: str) -> tuple[str, ...] | None:
    """None where the side's action dice aren't followed."""
    return getattr(state.action_dice, side, None)


def _keep(play: Play[State], side: str, faces: list[str]) -> None:
    assert play.state.action_dice
    play.change(action_dice=play.state.action_dice.keeping(side, faces))


def _turn(play: Play[State], turn: effects.Turn) -> None:
    if (dice := unused(play.state, "free")) is None:
        play.remind(f"On the table: {wording.step(turn)}")
        return
    turned = min(turn.times, dice.count(turn.face))
    others = [face for face in dice if face != turn.face] + [turn.face] * (dice.count(turn.face) - turned)
    _keep(play, "free", others + ([turn.into] * turned if turn.into else []))
    play.tell(f"The Free Peoples {'turn' if turn.into else 'lose'} {count(turned, 'die', 'dice')}.")


def _eyes(play: Play[State], effect: effects.Eyes, given: Given) -> None:
    if unused(play.state, "shadow") is not None:
        raise Invalid("Say which dice, one at a time: `use RESULT`.")
    play.require(given["dice"] <= effect.times, f"This card turns {effect.times} dice at most.")
    note_part(play, parts=effect.times)
    hunt_box.eyes(play, given["dice"])


def _use(play: Play[State], effect: effects.Eyes, given: Given) -> None:
    dice = [*(unused(play.state, "shadow") or ())]
    if given["result"] not in dice:
        raise Invalid("The Shadow has no such die left.")
    dice.remove(given["result"])
    note_part(play)
    _keep(play, "shadow", dice)
    hunt_box.eyes(play, 1)


def _draw(play: Play[State], draw: effects.Draw) -> None:
    if cards := decks.draw(play, opened(play.state).side, draw.deck, draw.cards):
        play.remind(f"Draw {count(cards, f'{DECKS[draw.deck]} card')}.")


def removable(state: State, effect: effects.Discard) -> list[str]:
    return tabling.of_deck(state, enemy_of(opened(state).side), effect.deck)


def _discard(play: Play[State], effect: effects.Discard, given: Given) -> None:
    card = given["card"]
    play.require(card in removable(play.state, effect), f"This card can't take {table_cards.title(card)}.")
    note_part(play)
    table_cards.spend(play, card)


_SHIFT = Kind(_shift_the_only, {"advance": lambda play, effect, given: _shift(play, effect, given["nation"])}, nations)
KINDS: dict[type, Kind] = {
    effects.Politics: at_once(_politics),
    effects.Rally: _SHIFT,
    effects.SetBack: _SHIFT,
    effects.Turn: at_once(_turn, able=lambda state, turn: (dice := unused(state, "free")) is None or turn.face in dice),
    effects.Eyes: Kind(takes={"eyes": _eyes, "use": _use}, able=lambda state, _: unused(state, "shadow") != ()),
    effects.Draw: at_once(_draw),
    effects.Discard: Kind(takes={"discard": _discard}, able=removable),
}
