"""What every battle begins with, whether its armies were typed or stand on the map."""

from typing import Any, get_args

from redbook.rules.core.names import Names
from redbook.rules.core.play import Play
from redbook.rules.wotr.battle import card_play
from redbook.rules.wotr.content.nations import SIDES
from redbook.rules.wotr.content.regions import MAP, REGIONS
from redbook.rules.wotr.state.combat import Battle, Kind
from redbook.rules.wotr.state.manoeuvres import Engagement
from redbook.rules.wotr.state.position import Fighting, State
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


def open_battle(play: Play[State], battle: Battle, engaged: Engagement | None = None) -> None:
    reach(play)
    play.change(battle=battle, engaged=engaged)
    play.push(Fighting())
    play.tell(f"{title(battle)}: {SIDES[battle.side]} {battle.attacker.army} attacks {battle.defender.army}.")
    card_play.greet_rider(play)
