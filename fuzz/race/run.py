#!/usr/bin/env python3
"""Prints the CPU time that each way of searching needs for each planted bug. Needs Unix."""

import argparse
import math
import os
import resource
import signal
import statistics
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

FUZZ = Path(__file__).resolve().parent.parent
WITNESSES = sorted((FUZZ / "race/witnesses").glob("*/*.in"))
# `generator` and `guided` are `Check` with none and with all of its cases guided.
TOOLS = ["generator", "check", "guided", "fuzzer", "proptest"]
FOUND = "banrye: this input fails."


def build(problems: set[str]) -> None:
    for problem in problems:
        flags = ["-s", "none", "-O", "--no-trace-compares", f"planted-{problem}"]
        subprocess.run(["cargo", "fuzz", "build", *flags], cwd=FUZZ.parent, check=True)
    subprocess.run(["cargo", "build", "--release", "--example", "random"], cwd=FUZZ, check=True)


def command(tool: str, problem: str, seed: int) -> list[str]:
    if tool != "fuzzer":
        return [str(FUZZ / "target/release/examples/random"), tool, problem, str(seed)]
    [target] = FUZZ.glob(f"target/*/release/planted-{problem}")
    return [str(target), "-verbosity=0", f"-seed={seed}", "."]


def hunt(words: list[str], bug: str, cap: int) -> float:
    """The CPU seconds up to the first failure, or infinity if the cap comes first."""
    with tempfile.TemporaryDirectory() as corpus:
        run = subprocess.Popen(
            ["sh", "-c", f'ulimit -t {cap}; exec "$@"', "sh", *words],
            cwd=corpus,
            env={**os.environ, "PLANTED_BUG": bug, "RUST_BACKTRACE": "0"},
            stderr=subprocess.PIPE,
            text=True,
        )
        assert run.stderr
        lines = []
        for line in run.stderr:
            lines.append(line)
            if line.startswith(FOUND):
                os.kill(run.pid, signal.SIGKILL)
                break
        _, status, usage = os.wait4(run.pid, 0)
    if lines and lines[-1].startswith(FOUND) and bug != "none":
        return usage.ru_utime + usage.ru_stime
    if os.waitstatus_to_exitcode(status) != -signal.SIGKILL or FOUND in "".join(lines):
        raise SystemExit(f"{words} ended early with the bug {bug}:\n{''.join(lines)}")
    return math.inf


def cell(times: list[float]) -> str:
    found, median = sum(map(math.isfinite, times)), statistics.median_low(times)
    text = f"{median:.2f}" if math.isfinite(median) else "–"
    return text if found in (0, len(times)) else f"{text} ({found} of {len(times)})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bugs", nargs="*", help="names of bugs or problems; `none` plants no bug")
    parser.add_argument("--tools", nargs="+", choices=TOOLS, default=TOOLS[:4])
    parser.add_argument("--seeds", type=int, default=5)
    parser.add_argument("--cap", type=int, default=60, help="CPU seconds for each run")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    options = parser.parse_args()
    bugs = [(path.parent.name, path.stem) for path in WITNESSES]
    if options.bugs == ["none"]:
        bugs = sorted({(problem, "none") for problem, _ in bugs})
    elif options.bugs:
        bugs = [bug for bug in bugs if set(bug) & set(options.bugs)]
    build({problem for problem, _ in bugs})
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))

    seeds = range(1, options.seeds + 1)
    found = {tool: [0 for _ in seeds] for tool in options.tools}
    print(f"| Problem | Bug | {' | '.join(found)} |\n|---|---|{'--:|' * len(found)}")
    with ThreadPoolExecutor(options.jobs) as pool:
        runs = {
            (problem, bug, tool): [
                pool.submit(hunt, command(tool, problem, seed), bug, options.cap) for seed in seeds
            ]
            for problem, bug in bugs
            for tool in found
        }
        for problem, bug in bugs:
            times = {tool: [run.result() for run in runs[problem, bug, tool]] for tool in found}
            print(f"| {problem} | `{bug}` | {' | '.join(map(cell, times.values()))} |", flush=True)
            for tool, counts in found.items():
                counts[:] = [n + math.isfinite(t) for n, t in zip(counts, times[tool], strict=True)]
    totals = (", ".join(map(str, counts)) for counts in found.values())
    print(f"| | Found of {len(bugs)}, by seed | {' | '.join(totals)} |")


if __name__ == "__main__":
    main()
