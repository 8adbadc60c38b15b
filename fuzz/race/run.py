#!/usr/bin/env python3
"""Prints the CPU time and the cases that libFuzzer, proptest and `Check` need for each bug."""

import argparse
import os
import resource
import signal
import subprocess
import tempfile
from pathlib import Path

FUZZ = Path(__file__).resolve().parent.parent
# Those of bugs.rs. No tool may find anything in the last.
BUGS = [
    "east-first",
    "no-roll-above",
    "i16-sum",
    "queue-32",
    "queue-128",
    "magic-exits",
    "magic-size",
    "none",
]


def build() -> dict[str, list[str]]:
    """Each tool's command, with `{}` for the seed. Only libFuzzer's is instrumented."""
    subprocess.run(["cargo", "fuzz", "build", "-s", "none", "planted"], cwd=FUZZ.parent, check=True)
    subprocess.run(["cargo", "build", "--release", "--example", "random"], cwd=FUZZ, check=True)
    host = subprocess.check_output(["rustc", "--print", "host-tuple"], text=True).strip()
    planted = str(FUZZ / "target" / host / "release/planted")
    random = str(FUZZ / "target/release/examples/random")
    return {
        "`Check`": [random, "check", "{}"],
        "proptest": [random, "proptest", "{}"],
        "libFuzzer": [planted, "-max_len=4098", "-len_control=0", "-verbosity=0", "-seed={}"],
    }


def cpu_of_children() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def hunt(command: list[str], bug: str, seed: int, cap: int) -> tuple[float, int] | None:
    """The CPU seconds and the cases up to the first wrong answer, if it comes within the cap."""
    before = cpu_of_children()
    with tempfile.TemporaryDirectory() as folder:
        ran = subprocess.run(
            [word.replace("{}", str(seed)) for word in command],
            cwd=folder,
            env={**os.environ, "PLANTED_BUG": bug},
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_CPU, (cap, cap)),
            capture_output=True,
            text=True,
            check=False,
        )
    if ran.stdout and bug != "none":
        return cpu_of_children() - before, int(ran.stdout)
    if ran.returncode != -signal.SIGKILL:
        raise SystemExit(f"{ran.args} ended early with the bug {bug}:\n{ran.stderr}")
    return None


def medians(runs: list[tuple[float, int] | None]) -> str:
    found, middle = [run for run in runs if run], len(runs) // 2
    share = f"{len(found)} of {len(runs)} found"
    if len(found) <= middle:
        return share
    seconds, cases = (sorted(column)[middle] for column in zip(*found, strict=True))
    return f"{seconds * 1000:,.0f} ms, {cases:,.0f}" + (f" ({share})" if None in runs else "")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bugs", nargs="*", default=BUGS)
    parser.add_argument("--seeds", type=int, default=5)
    parser.add_argument("--cap", type=int, default=5, help="CPU seconds for each run")
    options = parser.parse_args()
    tools = build()
    print(f"| Bug | {' | '.join(tools)} |\n|---|{'--:|' * len(tools)}")
    for bug in options.bugs:
        seeds = [1] if bug == "none" else range(1, options.seeds + 1)
        runs = ([hunt(tool, bug, seed, options.cap) for seed in seeds] for tool in tools.values())
        print(f"| `{bug}` | {' | '.join(map(medians, runs))} |", flush=True)


if __name__ == "__main__":
    main()
