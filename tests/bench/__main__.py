"""Runs benchmarks, and writes each one's figures to build/bench/NAME.json.

python -m tests.bench [NAME ...]
"""

import json
import platform
import sys
from importlib import import_module
from pathlib import Path

NAMES = ("press", "routes", "start", "long_game", "footprint", "files", "odds", "browsers")
RESULTS = Path("build/bench")


def main(names):
    if unknown := set(names) - set(NAMES):
        sys.exit(f"No benchmark is called {unknown.pop()}. Choose from: {', '.join(NAMES)}.")
    RESULTS.mkdir(parents=True, exist_ok=True)
    for name in names or NAMES:
        figures = import_module(f"tests.bench.{name}").run()
        figures["machine"] = f"{platform.machine()}, Python {platform.python_version()}"
        text = json.dumps(figures, indent=2)
        (RESULTS / f"{name}.json").write_text(text + "\n")
        print(f"{name}: {text}", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
