"""The `redbook` command. It is handed the way to open the app, and imports no Textual itself."""

import io
import json
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, cast

import click

from redbook.rules import Refusal
from redbook.rules.catalogue import GAMES
from redbook.rules.core.limits import printable
from redbook.rules.core.seats import WATCH
from redbook.saves import Damaged, SaveError, Session, backups, shelf
from redbook.saves.errors import reason
from redbook.saves.session import MOST_SEED
from redbook.tui.shell import script
from redbook.tui.shell.script import AS_JSON, FILE

RunApp = Callable[[Path | None, str | None], int]
_SEAT_HELP = "Only what this seat may see: watch, a side, a player or a hero."


class _Redbook(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except Damaged as error:
            hint = " `redbook restore` brings back a backup." if backups.newest_good(error.path) else ""
            raise click.ClickException(f"{error}{hint}") from None
        except (SaveError, Refusal) as error:
            raise click.ClickException(str(error)) from None


def _on_terminal() -> bool:
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))


def _run_app(path: Path | None = None, seat: str | None = None) -> None:
    """With a seat, the game is only watched."""
    if not _on_terminal():
        raise click.ClickException("The app needs a terminal. `redbook do` and `redbook show` work without one.")
    if os.environ.get("TERM") == "dumb":
        raise click.ClickException("This terminal can't draw a screen. `redbook do FILE` plays line by line.")
    run: RunApp = click.get_current_context().obj
    sys.exit(run(path, seat))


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
@click.option("--seed", type=click.IntRange(0, MOST_SEED), metavar="N", help="Fix the app's dice.")
@click.option("--no-open", is_flag=True, help="Only print its path, even on a terminal.")
def new(game: str, file: Path | None, title: str, seed: int | None, no_open: bool) -> None:
    """Start a game. It never overwrites FILE."""
    try:
        game = GAMES.find(game)
    except Refusal as refusal:
        raise click.UsageError(str(refusal)) from None
    path = file or shelf.new_path(game)
    with Session.create(game, path, title=title, seed=seed) as session:
        script.tell_notices(session)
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
@click.option("--seat", default=WATCH, help=_SEAT_HELP)
def watch(file: Path, seat: str) -> None:
    """Follow a game read-only, without its secrets or either side's advice."""
    _run_app(file, Session.read(file).sight(seat).seat.name)


@redbook.command()
@click.argument("file", type=FILE)
@click.option("--host", help="Listen at this address only, and not on all of the machine's networks.")
@click.option("--port", type=click.IntRange(0, 65535), metavar="N", help="Listen on this port; 0 takes any free one.")
@AS_JSON
def serve(file: Path, host: str | None, port: int | None, as_json: bool) -> None:
    """Hold a game for phones and tablets, with a link for each seat. In the app, @ does the same."""
    with Session.open(file) as session:
        from redbook.tui.shell.serving import hold

        hold(session, host, port, as_json, _on_terminal())


@redbook.command()
def battle() -> None:
    """Open the War of the Ring battle calculator by itself."""
    _run_app(shelf.calculator() if _on_terminal() else None)


@redbook.command("list")
def list_() -> None:
    """List the saved games, newest first."""
    saves = shelf.saves()
    click.echo(f"{'Games' if saves else 'No games yet'} in {shelf.folder()}")
    for save in saves:
        about = f"can't be opened: {save.problem}" if save.problem else f"{save.title} ({save.game}): {save.headline}"
        click.echo(printable(f"{save.path.name}  {about}"))
    if any(save.path == shelf.folder() for save in saves):  # the folder itself can't be read
        sys.exit(1)


@redbook.command()
@click.argument("file", type=FILE)
@click.argument("commands", nargs=-1)
@click.option("--keep-going", is_flag=True, help="Go on after a refusal.")
@AS_JSON
def do(file: Path, commands: tuple[str, ...], keep_going: bool, as_json: bool) -> None:
    """Apply table commands, one an argument or one a line of standard input, saving after each."""
    if not commands and not sys.stdin:
        raise click.UsageError("Give a command: standard input is closed.")
    with Session.open(file) as session:
        if not commands and not as_json and _on_terminal():
            from redbook.tui.shell.line_mode import converse

            done = converse(session)
        else:
            done = script.apply(
                session, commands or script.lines(cast(io.BufferedIOBase, sys.stdin.buffer)), as_json, keep_going
            )
    sys.exit(0 if done else 1)


@redbook.command()
@click.argument("file", type=FILE)
@click.option("--seat", help=_SEAT_HELP)
@AS_JSON
def show(file: Path, seat: str | None, as_json: bool) -> None:
    """Print the table: every figure of the game."""
    session = Session.read(file)
    click.echo(json.dumps(session.table_for(seat)) if as_json else script.table_text(session, seat))


@redbook.command()
@click.argument("file", type=FILE)
@click.option("--format", "format_", type=click.Choice(["md", "html"]), default="md", show_default=True)
@click.option("--pack-up", is_flag=True, help="Print how to lay the game out again instead (War of the Ring).")
def export(file: Path, format_: str, pack_up: bool) -> None:
    """Print the game's chronicle, with charts and each side's luck."""
    from redbook.saves.chronicle.export import chronicle
    from redbook.saves.chronicle.packing import sheet

    record = Session.read(file).record
    if not (printed := (sheet if pack_up else chronicle)(record, format_)):
        raise click.UsageError(f"{record.game.title} has no pack-up page. `redbook show` prints its table.")
    click.echo(printed, nl=False)


@redbook.command()
@click.argument("file", type=FILE)
def restore(file: Path) -> None:
    """Replace a damaged save by its newest good backup, keeping the damaged file."""
    click.echo(backups.restore(file))


class _Odds(click.Group):
    """Each game's odds are imported only when they are asked for."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return ["battle", "hunt", "journey", "ring", "roll"]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name == "battle":
            from redbook.tui.shell.battle_odds import battle

            return battle
        if cmd_name == "roll":
            from redbook.tui.shell.roll_odds import roll

            return roll
        from redbook.tui.shell.hunt_odds import hunt, journey, ring

        return {"hunt": hunt, "journey": journey, "ring": ring}.get(cmd_name)


@redbook.group(cls=_Odds)
def odds() -> None:
    """Work out the odds."""


def main(run_app: RunApp) -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # a name must never crash a narrow encoding
    try:
        # On Windows click would expand %VAR%, ~ and * inside table commands.
        redbook(prog_name="redbook", obj=run_app, windows_expand_args=False)
    except (
        OSError
    ) as error:  # whatever the system refuses that no call expected, a full disk under the output above all
        with suppress(OSError):
            click.echo(printable(f"Error: {error.filename or 'input or output'}: {reason(error)}."), err=True)
        os._exit(1)  # Python would try to flush that output again, with a traceback
