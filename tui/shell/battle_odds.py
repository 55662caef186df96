"""`redbook odds battle`."""

import click

from redbook.rules import Invalid
from redbook.rules.core.combat import ROLES
from redbook.rules.core.names import Names
from redbook.rules.core.words import count
from redbook.rules.wotr.content.nations import Side, enemy_of
from redbook.rules.wotr.odds.battle_advice import ATTACKS, as_begun, average
from redbook.rules.wotr.odds.battle_odds import Forecast
from redbook.rules.wotr.state.armies import GARRISON, STACK, check_army, read_army, side_of_joiner
from redbook.rules.wotr.state.combat import Battle, Force, Kind
from redbook.tui.shell.script import AS_JSON, print_odds

_KINDS: dict[str, Kind] = {"field": "field", "city": "city", "fortification": "fortification", "siege": "siege"}
_TERRAIN = Names("terrain", [*_KINDS])


def _battle(attacker: str, defender: str, terrain: str, white_rider: bool) -> Battle:
    armies, kind = (read_army(attacker), read_army(defender)), _KINDS[_TERRAIN.find(terrain)]
    for role, army in zip(ROLES, armies, strict=True):
        most, where = (
            (GARRISON, "A besieged Stronghold") if (kind, role) == ("siege", "defender") else (STACK, "A region")
        )
        if not army.units:
            raise Invalid(f"The {role} needs a Regular or an Elite.")
        if army.units > most:
            raise Invalid(f"{where} holds {most} units at most, and the {role} has {army.units}.")
    sides = [*map(side_of_joiner, armies[0].joiners), *(enemy_of(side_of_joiner(name)) for name in armies[1].joiners)]
    side: Side = sides[0] if sides else "shadow"
    battle = Battle(kind, side, Force(armies[0]), Force(armies[1]), white_rider=white_rider)
    for role, army in zip(ROLES, armies, strict=True):
        check_army(army, battle.side_of(role), role)
    if white_rider and "gandalf-white" not in armies[0].characters + armies[1].characters:
        raise Invalid("--white-rider needs him in an army, as in 2/1/1+gandalf-white.")
    return battle


@click.command()
@click.argument("attacker")
@click.argument("defender")
@click.argument("terrain")
@click.option("--rounds", type=click.IntRange(1, 999), help="Stop after so many; an undecided battle is held.")
@click.option("--white-rider", is_flag=True, help="Gandalf the White gives up his Leadership to cancel the Nazgûl's.")
@AS_JSON
def battle(attacker: str, defender: str, terrain: str, rounds: int | None, white_rider: bool, as_json: bool) -> None:
    """A War of the Ring battle, with no cards and no retreat.

    Each army is regulars/elites/leadership[/captains]. TERRAIN is field, city, fortification or siege.
    """
    fought = _battle(attacker, defender, terrain, white_rider)
    forecast = Forecast(fought, most_rounds=rounds)
    won, held, both, _ = forecast.result
    if as_json:
        print_odds({"won": won, "held": held, "both_destroyed": both}, [])
        return
    rows = [("Attacker wins", won), ("Defender holds", held), ("Both destroyed", both)]
    if fought.kind == "siege" and not rounds:
        rows += [(f"Taken within {count(n, 'attack')}", forecast.worth(n).real) for n in ATTACKS[1:]]
    print_odds(None, rows)
    for role in ROLES:
        hits, left = average(forecast.hits(role)), average(forecast.survivors(role))
        click.echo(f"The {role} scores {hits:.1f} hits in round 1 and ends with {left:.1f} units, on average.")
    click.echo(f"The battle lasts {average(forecast.last_round()):.1f} rounds on average. No cards, no retreat.")
    if as_begun(fought).white_rider and not white_rider:
        click.echo("Gandalf the White keeps his Leadership here. With --white-rider he cancels the Nazgûl's instead.")
