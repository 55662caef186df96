"""The likely next entries, while no question is open."""

from redbook.rules.core.deeds import opens, steps
from redbook.rules.core.questions import Answer
from redbook.rules.wotr.content.characters import CHARACTERS, HOBBITS
from redbook.rules.wotr.content.regions import GATES_OF_MORDOR, REGIONS, distances
from redbook.rules.wotr.fellowship import whereabouts
from redbook.rules.wotr.state.position import State
from redbook.rules.wotr.table import army_menus, battle_questions, dice_menus, hunt_questions, payment, reminders
from redbook.rules.wotr.table.action_dice import FACES
from redbook.rules.wotr.table.atlas import on_map


def _first_choices(state: State) -> list[Answer]:
    """Offered, not asked, so that a game can begin with any entry."""
    if state.board.followed is not None or (state.turn, state.phase) != (1, "recovery") or state.calculator:
        return []
    return [
        Answer("1", "follow every army on the map", "board on"),
        Answer("2", "only tracks and battles", "board off"),
        Answer("3", "more players", "players"),
    ]


def _mordor(state: State) -> list[Answer]:
    if reminders.may_enter_mordor(state):
        return [Answer("", "enter Mordor", "mordor", True, "free")]
    gate = min(GATES_OF_MORDOR, key=distances(state.region).__getitem__)
    may_declare = state.hidden and not state.declared and not state.in_mordor and state.phase != "actions"
    if not may_declare or distances(state.region)[gate] > state.progress:
        return []
    return [
        Answer("M", f"declare in {REGIONS[gate]} and enter Mordor", steps(f"declare {gate}", "mordor"), seat="free")
    ]


def _strays(state: State) -> list[Answer]:
    """Without the board, only a Hobbit whom this turn's Hunt may have carried off."""
    names = [n for n in whereabouts.unplaced(state) if state.board.followed or (n in HOBBITS and state.moved_or_hid)]
    return [Answer("P", f"say where {CHARACTERS[name]} is", f"set where.{name}") for name in names[:1]]


def _action(state: State) -> list[Answer]:
    dice = state.action_dice
    if not dice:
        due = state.rolls_entered and state.phase != "actions"
        return [Answer("w", "enter the action rolls", opens(dice_menus.rolls))] if due else []
    offers = []
    if dice.action and payment.second_move(state):
        offers.append(
            Answer("y", "a second army, by the same die", on_map(opens(army_menus.armies)), seat=dice.action.side)
        )
    if dice.action and dice.action.purpose != "die" and payment.other_dice(state):
        label = f"paid by {FACES[dice.action.face]}: change"
        offers.append(Answer("W", label, opens(dice_menus.payer), seat=dice.action.side))
    return offers


def offers(state: State) -> list[Answer]:
    if state.victory:
        return battle_questions.offers(state)
    return [
        *(_mordor(state) or battle_questions.offers(state)),
        *hunt_questions.offers(state),
        *_first_choices(state),
        *_strays(state),
        *_action(state),
    ]
