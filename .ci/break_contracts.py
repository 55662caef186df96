"""Shows that each import contract can fail: adds one wrong import to a copy of the source, and runs that contract."""

import os
import shutil
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

ROOT = Path(__file__).parents[1]
GAMES = ("wotr", "tor", "hott", "bofa", "towers")
IN_A_FUNCTION = "def late():\n    import {}\n"
# By each contract's id: the file, and what it must not import.
BREAKS = {
    "packages": ("saves/errors.py", "redbook.tui.settings"),
    "front-ends": ("tui/shell/script.py", "redbook.tui.terminal.keys"),
    "core": ("rules/core/words.py", "redbook.rules.wotr.content.tiles"),
    "circles": ("rules/core/words.py", "redbook.rules.core.names"),
    "pure": ("rules/core/words.py", "time"),
    "no-screen": ("tui/shell/hunt_odds.py", "textual"),
    **{f"{game}-layers": (f"rules/{game}/content/__init__.py", f"redbook.rules.{game}.state") for game in GAMES},
    **{
        f"{game}-alone": (f"tui/terminal/{game}/board.py", f"redbook.rules.{other}.game")
        for game, other in zip(GAMES, GAMES[1:] + GAMES[:1], strict=True)
    },
}


def is_broken_by(contract: str, file: Path, module: str, folder: str) -> bool:
    source = file.read_text("utf-8")
    file.write_text(source + IN_A_FUNCTION.format(module), "utf-8")
    call = ["lint-imports", "--config", ROOT / "pyproject.toml", "--contract", contract, "--no-cache"]
    done = subprocess.run(call, cwd=folder, env=os.environ | {"PYTHONPATH": folder}, capture_output=True, text=True)
    file.write_text(source, "utf-8")
    return "0 kept, 1 broken" in done.stdout


def main() -> int:
    contracts = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["importlinter"]["contracts"]
    with tempfile.TemporaryDirectory() as folder:
        for package in ("rules", "saves", "tui"):
            shutil.copytree(ROOT / package, Path(folder, "redbook", package))
        blind = [
            each["name"]
            for each in contracts
            if not is_broken_by(
                each["id"], Path(folder, "redbook", BREAKS[each["id"]][0]), BREAKS[each["id"]][1], folder
            )
        ]
    print(f"These missed their wrong import: {blind}" if blind else f"Each of the {len(contracts)} contracts can fail.")
    return bool(blind)


if __name__ == "__main__":
    sys.exit(main())
