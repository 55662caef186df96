"""What every battle begins with, whether its armies were typed or stand on the map."""

from typing import Any, get_args

from msgspec.structs import replace

from redbook.rules.core.names import Names
from redbook.rules.core.play import Play
from redbook.rules.wotr.battle import card_play
from redbook.rules.wotr.content.effects import Attack
from redbook.rules.wotr.content.events import EVENTS
from redbook.rules.wotr.content.nations import SIDES
from redbook.rules.wotr.content.regions import MAP, REGIONS
from redbook.rules.wotr.state.combat import Battle, Kind, Terms
from redbook.rules.wotr.state.manoeuvres import Engagement
from redbook.rules.wotr.state.position import Fighting, State
from redbook.rules.wotr.turn import table_cards
from redbook.rules.wotr.turn.objections import insist
from redbook.rules.wotr.turn.phases import reach

KINDS = Names("kind of battle", {kind: kind.title() for kind in get_args(Kind)})


def usual_kind(state: State, region: str, side: str) -> Any:
    if siege := state.siege_of(region):
        return "siege" if side == siege.side else "sortie"
    holds = MAP[region].holds or "field"
    # Only those who hold a Stronghold can go inside it.
    return "field" if holds == "town" or (holds == "stronghold" and state.holder(region) == side) else holds


def title(battle: Battle) -> str:
    if not battle.region:
        return {"siege": "Siege", "sortie": "Sortie", "relief": "Relief"}.get(
            battle.kind, f"{KINDS[battle.kind]} battle"
        )
    opening = {"siege": "Assault on", "sortie": "Sortie from", "relief": "Relief of"}.get(battle.kind, "Battle of")
    return f"{opening} {REGIONS[battle.region]}"


def _terms(state: State, battle: Battle, card: Attack) -> Terms:
    siege = state.siege_of(battle.region)
    helpers = siege.garrison.units if siege and card.garrison_helps and battle.kind == "relief" else 0
    assault = battle.kind == "siege"
    return Terms(card.rounds if assault else 1, card.surprise and assault, helpers, card.kind == "landing")


def _left_to_the_table(state: State, battle: Battle) -> Attack | None:
    """With the board off, the attack of the card that was just played."""
    steps = (step for name in state.granted if EVENTS[name].side == battle.side for step in EVENTS[name].steps)
    attacks = (way for step in steps for way in (step, step.or_) if isinstance(way, Attack))
    return next((each for each in attacks if (each.kind == "assault") == (battle.kind == "siege")), None)


def open_battle(
    play: Play[State], battle: Battle, engaged: Engagement | None = None, card: Attack | None = None
) -> None:
    if card := card or _left_to_the_table(play.state, battle):
        battle = replace(battle, terms=_terms(play.state, battle, card))
    closed = battle.region and table_cards.closure(play.state, battle.region, battle.side)
    insist(play, not closed, closed or "")
    reach(play)
    play.change(battle=battle, engaged=engaged)
    play.push(Fighting())
    play.tell(f"{title(battle)}: {SIDES[battle.side]} {battle.attacker.army} attacks {battle.defender.army}.")
    card_play.greet_rider(play)
