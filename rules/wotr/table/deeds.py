"""What the players of War of the Ring can do, with the usual key of each."""

from redbook.rules.core.combat import ROLES
from redbook.rules.core.deeds import Deed, Shows, grouped, opens
from redbook.rules.core.seats import Sight
from redbook.rules.wotr.battle import amendments, stepper
from redbook.rules.wotr.state.position import State
from redbook.rules.wotr.table import (
    army_menus,
    battle_menus,
    card_menus,
    cards_left,
    dice_menus,
    habits,
    menus,
    muster_menus,
    reminders,
    travel_menus,
)
from redbook.rules.wotr.table.atlas import Browsing, on_map
from redbook.rules.wotr.table.packing import Packing
from redbook.rules.wotr.table.payment import paying
from redbook.rules.wotr.table.views import Odds
from redbook.rules.wotr.turn import teams

_BESIDE_BATTLES = ("move", "battle", "army", "capture", "turn")  # all that is likely under the battle page


def deeds(sight: Sight[State]) -> list[Deed]:
    """The battle page's own deeds take the keys that they share with the board's."""
    state, fighting = sight.state, bool(stepper.fought(sight.state))
    label = "modify, finish" if fighting else "attack" if state.board.followed else "battle"
    battles = Deed(
        opens(battle_menus.battles), label, "battles and sieges", "b", id="battle", group="War", asking=fighting
    )
    own = _of_the_page(sight)
    if state.calculator:
        return [battles, *own]
    board = [*_fellowship(state), *_war(state, battles), *_turn(state)]
    if sight.page == "battle":
        taken = {deed.key for deed in own}
        board = [
            deed._replace(likely=deed.likely and deed.id in _BESIDE_BATTLES, key="" if deed.key in taken else deed.key)
            for deed in board
        ]
    return board + own


def _of_the_page(sight: Sight[State]) -> list[Deed]:
    state, page = sight.state, sight.page == "battle"
    fought, battle = stepper.fought(state), amendments.amendable(state)
    odds, likely = Shows(Odds.BATTLE if page else Odds.HUNT), bool(fought) and page and state.odds
    found = [Deed(odds, "odds", "the odds in full", "O", id="chances", group="Odds", likely=likely, asking=True)]
    if not page or not battle:
        return found
    for role in ROLES:
        card = Deed(battle_menus.hand_of(role), "card", seat=battle.side_of(role), group="Battle", likely=False)
        if fought:
            found.append(card._replace(note=f"the {role}'s Combat card", key=role[0], id=f"{role}-card"))
        else:
            found.append(
                card._replace(note=f"the {role}'s forgotten card", key=role[0].upper(), id=f"late-{role}-card")
            )
    if fought and not state.engaged:
        found.append(
            Deed("characters", "with", "Characters in the battle", "w", id="company", group="Battle", likely=False)
        )
    return found


def _fellowship(state: State) -> list[Deed]:
    early, entered, outside = state.phase != "actions", state.hunt.entered, not state.in_mordor
    may_declare, may_separate = early and state.hidden and outside, not early and bool(state.companions) and outside
    may_choose, at_the_gates = early and len(state.companions) > 1, reminders.may_enter_mordor(state)
    free, shadow = teams.leader(state, "free"), teams.leader(state, "shadow")
    box, unfilled = "Eyes" if entered else "allocate", early or not entered
    return grouped(
        "Fellowship",
        Deed(paying(state, "move"), "move", "move the Fellowship", "m", id="move", seat="free", likely=state.hidden),
        Deed(
            paying(state, "hide"), "hide", "hide the Fellowship", "h", id="hide", seat="free", likely=not state.hidden
        ),
        Deed("declare", "declare", "declare the Fellowship", "d", id="declare", seat=free, likely=may_declare),
        Deed("mordor", "Mordor", "enter Mordor", "M", id="mordor", seat=free, likely=at_the_gates),
        Deed(opens(menus.box), box, "allocate dice, then enter Eyes", "e", id="box", seat=shadow, likely=unfilled),
        Deed("guide", "guide", "choose the Guide", "g", id="guide", seat=free, likely=may_choose),
        Deed(
            paying(state, "separate"),
            "separate",
            "separate Companions",
            "s",
            id="separate",
            seat="free",
            likely=may_separate,
        ),
        Deed("corruption +1", "Corruption up", "", "+", id="corrupt", likely=False),
        Deed("corruption -1", "Corruption down", "", "-", id="heal", likely=False),
        Deed(opens(menus.tiles), "tiles", "the Hunt tiles", id="tiles", likely=False),
        Deed(opens(habits.menu), "habits", "the Shadow's habits, for the odds", "H", id="habits", likely=False),
    )


def _war(state: State, battles: Deed) -> list[Deed]:
    acting, mapped_out = state.phase == "actions", bool(state.board.followed and state.odds)
    return grouped(
        "War",
        Deed(paying(state, "advance"), "advance", "advance a nation", "a", id="advance"),
        Deed(
            opens(menus.nations),
            "nation",
            "activate a nation, and more",
            "v",
            id="nation",
            likely=acting and not state.board.followed,
        ),
        *_armies(state),
        battles,
        Deed(Shows(Browsing()), "map", "the map", "A", id="map", likely=bool(state.board.followed)),
        Deed(Shows(Odds.WAR), "war", "the cheapest ways to a conquest", "V", id="war", likely=mapped_out),
        Deed("capture", "capture", "capture a settlement", "c", id="capture", likely=not state.board.followed),
        Deed("retake", "retake", "retake a settlement", "C", id="retake", likely=False),
        Deed(opens(army_menus.settings), "board", "the whole board on or off; players", "B", id="board", likely=False),
    )


def _armies(state: State) -> list[Deed]:
    if not state.board.followed:
        return [
            Deed("hunters army", "army", "Shadow army with the Ring-bearers", "y", id="army", likely=False),
            Deed("hunters nazgul", "Nazgûl", "Nazgûl with the Ring-bearers", "z", id="nazgul", likely=False),
        ]
    return [
        Deed(on_map(opens(army_menus.armies)), "army", "move an army, or attack with it", "y", id="army"),
        Deed(opens(muster_menus.recruits), "muster", "muster recruits", "i", id="muster"),
        Deed(on_map(opens(travel_menus.roosts)), "Nazgûl", "Nazgûl fly", "z", id="nazgul", seat="shadow", likely=False),
    ]


def _turn(state: State) -> list[Deed]:
    idle = state.phase == "recovery" and state.turn > 1
    return grouped(
        "Turn",
        Deed(opens(card_menus.playable), "card", "play an Event card", "p", id="card", asking=bool(state.hunting)),
        Deed(cards_left.PAGE, "decks", "what is left of the decks", "L", id="decks", likely=False),
        Deed(opens(menus.characters), "figures", "Characters enter, arrive or fall", "f", id="characters"),
        Deed("ring", "Ring", "use an Elven Ring", "r", id="ring", likely=state.phase == "actions"),
        Deed(opens(dice_menus.dice), "dice", "the action dice, if you want them", "w", id="dice"),
        Deed(opens(dice_menus.payer), "paid by", "another die paid for the last action", "W", id="pay", likely=False),
        Deed(Shows(Packing(), "set"), "pack up", "pack up, or join a game under way", "K", id="pack", likely=False),
        Deed(opens(menus.idle_turn) if idle else "turn", "end turn", "", "t", id="turn"),
    )
