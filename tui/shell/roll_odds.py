"""`redbook odds roll`."""

import click

from redbook.rules.tor.content.rolls import MOST_DICE, Terms, chances
from redbook.tui.shell.script import AS_JSON, print_odds


@click.command()
@click.argument("dice", type=click.IntRange(0, MOST_DICE))
@click.argument("tn", type=click.IntRange(0, 999))
@click.option("--favoured", is_flag=True, help="Keep the better of two Feat dice.")
@click.option("--ill-favoured", is_flag=True, help="Keep the worse of two Feat dice.")
@click.option("--weary", is_flag=True, help="Success dice of 1 to 3 count for nothing.")
@click.option("--miserable", is_flag=True, help="The Eye fails.")
@AS_JSON
def roll(dice: int, tn: int, favoured: bool, ill_favoured: bool, weary: bool, miserable: bool, as_json: bool) -> None:
    """The One Ring: a Feat die and DICE Success dice against the Target Number TN."""
    found = chances(dice, tn, Terms(favoured - ill_favoured, weary, miserable))
    rows = [("success", found.success), *zip(("no icon", "one icon", "two or more"), found.icons, strict=True)]
    print_odds({"success": found.success} if as_json else None, rows)
