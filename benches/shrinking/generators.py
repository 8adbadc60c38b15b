"""Prints how small banrye makes the failures of the examples with C++ and Java generators.

Usage: python3 benches/shrinking/generators.py PATH_OF_BANRYE [EXAMPLE…]
"""

from __future__ import annotations

import json
import os
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

EXAMPLES = Path(__file__).resolve().parents[2] / "examples"
# The generator gets the seeds that follow banrye's own, so these are far apart.
SEEDS = range(100_000, 500_001, 100_000)


def stress(banrye: str, folder: Path, seed: int, flags: list[str]) -> tuple[str, float]:
    """The counterexample, and the seconds of a first run, with nothing compiled before."""
    files = {path.stem.lower(): path.name for path in folder.iterdir()}
    line = [banrye, "stress", files["fast"], "--brute", "slow.py", "--gen", files["gen"], *flags]
    with tempfile.TemporaryDirectory() as out:
        line += ["--json", "--seed", str(seed), "--locate-time", "0", "--no-sanitizers"]
        environment = {**os.environ, "BANRYE_CACHE": f"{out}/cache"}
        done = subprocess.run(
            [*line, "--out", out], cwd=folder, env=environment, capture_output=True, check=False
        )
    report = json.loads(done.stdout)
    assert report["verdict"] == "wrong-answer", report
    text = report["counterexample"]["input"]
    subprocess.run([sys.executable, folder / "validate.py"], input=text.encode(), check=True)
    return text, report["seconds"]


def spread(numbers: Sequence[float]) -> str:
    return f"{round(statistics.median(numbers), 1):g} / {round(max(numbers), 1):g}"


def main(banrye: str, names: list[str]) -> None:
    print("| Example | Smallest | By draws | Seconds | With `--validator` | Seconds |")
    print("|---|---|---|---|---|---|")
    for smallest in sorted(EXAMPLES.glob("*/smallest.in")):
        if names and smallest.parent.name not in names:
            continue
        cells = [smallest.parent.name, str(len(smallest.read_text()))]
        for flags in [[], ["--validator", "validate.py"]]:
            runs = [stress(banrye, smallest.parent, seed, flags) for seed in SEEDS]
            print(smallest.parent.name, runs, file=sys.stderr)
            cells += [spread([len(text) for text, _ in runs]), spread([it for _, it in runs])]
        print("|", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    main(str(Path(sys.argv[1]).resolve()), sys.argv[2:])
