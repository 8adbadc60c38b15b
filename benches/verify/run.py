"""Times `verify` on two threads against two separate processes, and watches its memory.

Usage: python3 benches/verify/run.py PATH_OF_BANRYE [PROBLEM…]
"""

from __future__ import annotations

import json
import statistics
import subprocess
import sys
import time
from pathlib import Path

ROUNDS = 7
# About how long a timed run lasts.
SECONDS = 1.5
CASES_FOR_MEMORY = 20_000


def start(problem: str, cases: int, *flags: str) -> subprocess.Popen[bytes]:
    line = [sys.argv[1], "verify", problem, "--json", "--seed", "1", "--cases", str(cases)]
    return subprocess.Popen([*line, *flags], stdout=subprocess.PIPE)


def rate(*runs: subprocess.Popen[bytes]) -> float:
    """The cases a second of runs that go side by side."""
    reports = [json.loads(run.communicate()[0])[0] for run in runs]
    assert all(report["verdict"] == "agree" for report in reports), reports
    return sum(float(report["cases"] / report["seconds"]) for report in reports)


def peak_megabytes(problem: str, cases: int) -> float:
    """As Linux last showed it."""
    run, peak = start(problem, cases, "--jobs", "2"), 0.0
    while run.poll() is None:
        for row in Path(f"/proc/{run.pid}/status").read_text().splitlines():
            peak = int(row.split()[1]) / 1024 if row.startswith("VmHWM") else peak
        time.sleep(0.02)
    rate(run)
    return peak


def row(problem: str) -> str:
    unguided = ["--guided", "0"]
    cases = round(SECONDS * rate(start(problem, 1000, *unguided, "--jobs", "2")))
    rates, ratios = [], []
    # The machine's speed drifts, so each run is compared with the one right after it.
    for _ in range(ROUNDS):
        rates.append(rate(start(problem, cases, *unguided, "--jobs", "2")))
        halves = [
            start(problem, cases, *unguided, "--jobs", "1", "--shard", f"{n}/2") for n in "12"
        ]
        ratios.append(rates[-1] / rate(*halves))
    threads, ratio = statistics.median(rates), statistics.median(ratios)
    memory, tenfold = (peak_megabytes(problem, times * CASES_FOR_MEMORY) for times in (1, 10))
    return f"| {problem} | {threads:,.0f} | {ratio:.0%} | {memory:.1f} | {tenfold:.1f} |"


def main() -> None:
    listed = json.loads(subprocess.check_output([sys.argv[1], "list", "--json"]))
    print(
        "| Problem | Cases a second | Of two processes | Peak MB, 20,000 cases | 200,000 |\n"
        "|---|--:|--:|--:|--:|"
    )
    for problem in sys.argv[2:] or [problem["name"] for problem in listed]:
        print(row(problem), flush=True)


if __name__ == "__main__":
    main()
