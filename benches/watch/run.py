"""How long after a fix is saved `stress --watch` shows that the saved counterexample passes.

Usage: python3 benches/watch/run.py PATH_OF_BANRYE

It runs in tmux, on the forest programs of tests/programs. Each save is a source that no cache has.
"""

from __future__ import annotations

import re
import shlex
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

PROGRAMS = Path(__file__).resolve().parents[2] / "tests" / "programs" / "forest"
# A person reads the report before saving again. The first is read longest.
READING_SECONDS = [8, 1, 1, 1, 1]


def tmux(*words: str) -> str:
    line = ["tmux", "-L", "banrye-bench", *words]
    return subprocess.run(line, capture_output=True, check=True, encoding="utf-8").stdout


def wait_for(pattern: str, times: int) -> None:
    deadline = time.monotonic() + 60
    while len(re.findall(pattern, screen := tmux("capture-pane", "-p", "-S", "-"))) < times:
        if time.monotonic() > deadline:
            sys.exit(f"{screen}\nnever shown: {pattern}")
        time.sleep(0.01)


def save(file: Path, source: str) -> None:
    """By renaming, as many editors do."""
    comment = "#" if file.suffix == ".py" else "//"
    draft = file.with_suffix(".tmp")
    draft.write_text(f"{source}{comment} {time.time_ns()}\n", "utf-8")
    draft.replace(file)


def measure(banrye: str, file: Path) -> list[float]:
    right = (PROGRAMS / f"right{file.suffix}").read_text("utf-8")
    wrong = right.replace("d + 1) % 4", "d + 3) % 4")
    save(file, wrong)
    command = shlex.join([banrye, "stress", file.name, "--watch", "--lang", "en"])
    tmux("new-session", "-d", "-x", "120", "-c", str(file.parent), command)
    seconds = []
    try:
        for number, reading in enumerate(READING_SECONDS, 1):
            wait_for("The input is in", number)
            time.sleep(reading)
            saved = time.perf_counter()
            save(file, right)
            wait_for("saved counterexamples? pass", number)
            seconds.append(time.perf_counter() - saved)
            save(file, wrong)
    finally:
        tmux("kill-server")
    return seconds


def main() -> None:
    banrye = str(Path(sys.argv[1]).resolve())
    for ending in ["py", "cpp", "java"]:
        with tempfile.TemporaryDirectory() as folder:
            seconds = measure(banrye, Path(folder, f"forest.{ending}"))
        print(f"{ending}: median {statistics.median(seconds):.2f} s, most {max(seconds):.2f} s")
        time.sleep(1)


if __name__ == "__main__":
    main()
