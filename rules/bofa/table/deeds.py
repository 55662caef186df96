"""What the players of The Battle of Five Armies can do, with the usual key of each."""

from redbook.rules.bofa.state.combat import Battle
from redbook.rules.bofa.state.position import State
from redbook.rules.bofa.table import battle_menus, menus
from redbook.rules.bofa.table.views import Page
from redbook.rules.bofa.turn import printed
from redbook.rules.core.combat import Role
from redbook.rules.core.deeds import Deed, Says, Shows, grouped, opens

CARD_KEYS: dict[Role, str] = {"attacker": "a", "defender": "d"}
_HIDDEN = "Odds and advice are hidden."


def deeds(state: State) -> list[Deed]:
    begin = Deed(opens(battle_menus.battles), "battle", "begin a battle", "b", id="battle")
    battle = _in_battle(state.fighting, state.odds) if state.fighting else [begin]
    return grouped("Battle", *battle) + grouped("Board", *_on_the_board(state))


def _in_battle(battle: Battle, odds: bool) -> list[Deed]:
    cards = [
        Deed(
            opens(battle_menus.card, role),
            "card",
            f"the {role}'s card",
            key,
            seat=battle.side_of(role),
            id=role,
            likely=False,
        )
        for role, key in CARD_KEYS.items()
    ]
    more = Deed(
        opens(battle_menus.battles), "modify, finish", "modify, correct or finish", "b", id="battle", asking=True
    )
    chances = Deed(Shows(Page.ODDS), "odds", "the odds in full", "O", id="chances", asking=True)
    return [*cards, more, chances if odds else chances._replace(intent=Says(_HIDDEN), why_not=_HIDDEN, likely=False)]


def _on_the_board(state: State) -> list[Deed]:
    unknown = len(printed.known(state.printed)) < len(printed.LABELS) and not state.victory
    fate_key = "" if state.fighting else "a"  # the attacker's card has it then
    return [
        Deed(opens(menus.fate), "Fate", "advance Fate by a tile", fate_key, id="fate"),
        Deed("capture", "capture", "capture a settlement", "c", id="capture", seat="shadow"),
        Deed("retake", "retake", "retake a settlement", "C", id="retake", seat="free", likely=bool(state.captured)),
        Deed(opens(menus.places), "settlements", "a settlement's figures", "s", id="settlements", likely=False),
        Deed("bats", "Bats", "place the Great Bats", "g", id="bats", seat="shadow"),
        Deed(opens(menus.characters), "figures", "characters enter or fall; tokens", "f", id="characters"),
        Deed(menus.MOVEMENT, "moves", "the movement card", "m", id="movement"),
        Deed(menus.STACK, "stack", "work out the stacking limit", "S", id="stack", likely=False),
        Deed(opens(menus.victory), "victory", "every victory condition", "v", id="victory"),
        Deed(opens(menus.own_copy), "set-up", "figures from your own copy", "P", id="setup", likely=unknown),
        Deed("turn", "end turn", "", "t", id="turn"),
        Deed("fate +1", "Fate up", "", "+", id="forward", likely=False),
        Deed("fate -1", "Fate down", "", "-", id="back", likely=False),
        Deed("territory", "territory", "two Shadow settlements in one territory", id="territory", likely=False),
    ]
