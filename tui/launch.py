"""Where the `redbook` command starts: the one module that knows both the shell and the terminal."""

import gc
from pathlib import Path


def _run_app(path: Path | None, seat: str | None) -> int:
    gc.disable()  # until the app has drawn itself
    from redbook.tui.terminal.app import run  # only the calls that open the app pay for Textual

    return run(path, watch=True, seat=seat) if seat else run(path)


def main() -> None:
    # Importing makes many objects and no garbage: collecting less often takes a tenth off every start.
    gc.set_threshold(100_000)
    from redbook.tui.shell import cli

    try:
        cli.main(_run_app)
    finally:
        gc.freeze()  # nor is there any point in collecting on the way out
