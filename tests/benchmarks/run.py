"""Runs every benchmark, or those named, each in a process of its own so that its caches are cold."""

import os
import platform
import subprocess
import sys
import time
from importlib.metadata import version
from pathlib import Path

HERE = Path(__file__).parent

if __name__ == "__main__":
    start = time.monotonic()
    print(
        f"{os.cpu_count()} cores, {platform.system()}, Python {platform.python_version()}, Textual {version('textual')}"
    )
    for name in sys.argv[1:] or sorted(path.stem for path in HERE.glob("*.py") if path.stem not in ("run", "common")):
        print(f"\n== {name}", flush=True)
        subprocess.run([sys.executable, HERE / f"{name}.py"], check=True)
        print(f"({time.monotonic() - start:.0f} s so far)")
