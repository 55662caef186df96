"""The `redbook` command. Only the calls that open the app import Textual."""

import io
import json
import os
import sys
from importlib import import_module
from pathlib import Path
from typing import Any

import click

from redbook.rules import Refusal
from redbook.rules.catalogue import GAMES
from redbook.rules.core.limits import printable
from redbook.saves import Damaged, SaveError, Session, backups, shelf
from redbook.tui.shell import script
from redbook.tui.shell.script import AS_JSON, FILE

# The module of each `redbook odds` call.
_ODDS = {"battle": "battle_odds", "hunt": "hunt_odds", "ring": "hunt_odds", "roll": "roll_odds"}


class _Redbook(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except Damaged as error:
            good = backups.newest_good(error.path)
            raise click.ClickException(f"{error}{' `redbook restore` brings back a backup.' * bool(good)}") from None
        except (SaveError, Refusal) as error:
            raise click.ClickException(str(error)) from None


def _on_terminal() -> bool:
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))


def _run_app(path: Path | None = None, *, watch: bool = False, calculator: bool = False) -> None:
    if not _on_terminal():
        raise click.ClickException("The app needs a terminal. `redbook do` and `redbook show` work without one.")
    from redbook.tui.terminal.app import run

    sys.exit(run(path, watch=watch, calculator=calculator))


@click.group(cls=_Redbook, invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="redbook", message="redbook %(version)s")
@click.pass_context
def redbook(ctx: click.Context) -> None:
    """Keeps the books beside a Middle-earth tabletop game. Alone, it opens your saved games."""
    if not ctx.invoked_subcommand:
        _run_app()


@redbook.command(epilog="GAME is " + "; ".join(f"{key}, {title}" for key, title in GAMES.items()) + ".")
@click.argument("game")
@click.argument("file", type=FILE, required=False)
@click.option("--title", default="", help="What the list of games calls it.")
@click.option("--seed", type=click.IntRange(0, 2**53), help="Fix the app's dice.")
@click.option("--no-open", is_flag=True, help="Only print its path, even on a terminal.")
def new(game: str, file: Path | None, title: str, seed: int | None, no_open: bool) -> None:
    """Start a game. It never overwrites FILE."""
    try:
        game = GAMES.find(game)
    except Refusal as refusal:
        raise click.UsageError(str(refusal)) from None
    path = file or shelf.new_path(game)
    Session.create(game, path, title=title, seed=seed).close()
    if _on_terminal() and not no_open:
        _run_app(path)
    click.echo(path)


@redbook.command("open")
@click.argument("file", type=FILE)
def open_(file: Path) -> None:
    """Resume a game."""
    if not _on_terminal() or not os.path.isfile(file):
        Session.read(file)
    _run_app(file)


@redbook.command()
@click.argument("file", type=FILE)
def watch(file: Path) -> None:
    """Follow a game read-only, without its secrets."""
    Session.read(file)
    _run_app(file, watch=True)


@redbook.command()
def battle() -> None:
    """Open the War of the Ring battle calculator by itself."""
    _run_app(calculator=True)


@redbook.command("list")
def list_() -> None:
    """List the saved games, newest first."""
    saves = shelf.saves()
    click.echo(f"{'Games' if saves else 'No games yet'} in {shelf.folder()}")
    for save in saves:
        about = f"can't be opened: {save.problem}" if save.problem else f"{save.title} ({save.game}): {save.headline}"
        click.echo(printable(f"{save.path.name}  {about}"))


@redbook.command()
@click.argument("file", type=FILE)
@click.argument("commands", nargs=-1)
@click.option("--keep-going", is_flag=True, help="Go on after a refusal.")
@AS_JSON
def do(file: Path, commands: tuple[str, ...], keep_going: bool, as_json: bool) -> None:
    """Apply table commands, one an argument or one a line of standard input, saving after each."""
    with Session.open(file) as session:
        if not commands and not as_json and _on_terminal():
            from redbook.tui.shell.line_mode import converse

            done = converse(session)
        else:
            done = script.apply(session, commands or script.lines(sys.stdin.buffer), as_json, keep_going)
    sys.exit(0 if done else 1)


@redbook.command()
@click.argument("file", type=FILE)
@AS_JSON
def show(file: Path, as_json: bool) -> None:
    """Print the table: every figure of the game."""
    session = Session.read(file)
    click.echo(json.dumps(session.table) if as_json else script.table_text(session))


@redbook.command()
@click.argument("file", type=FILE)
@click.option("--format", "format_", type=click.Choice(["md", "html"]), default="md", show_default=True)
def export(file: Path, format_: str) -> None:
    """Print the game's chronicle, with charts and each side's luck."""
    from redbook.saves.chronicle.export import chronicle

    click.echo(chronicle(Session.read(file).record, format_), nl=False)


@redbook.command()
@click.argument("file", type=FILE)
def restore(file: Path) -> None:
    """Replace a damaged save by its newest good backup, keeping the damaged file."""
    click.echo(backups.restore(file))


class _Odds(click.Group):
    """Each game's odds are imported only when they are asked for."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [*_ODDS]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        game = _ODDS.get(cmd_name)
        return getattr(import_module(f"redbook.tui.shell.{game}"), cmd_name) if game else None


@redbook.group(cls=_Odds)
def odds() -> None:
    """Work out exact odds."""


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # a name must never crash a narrow encoding
    redbook(prog_name="redbook")
