"""Where the `redbook` command starts."""

import gc


def main() -> None:
    # Importing makes many objects and no garbage: collecting less often takes a tenth off every start.
    gc.set_threshold(100_000)
    from redbook.tui.shell import cli

    try:
        cli.main()
    finally:
        gc.freeze()  # nor is there any point in collecting on the way out
