"""How often `stress` points at a true line or cause, over one half of tests/slips.

Usage: python3 benches/slips/run.py PATH_OF_BANRYE tuning|held-out [--recheck] [PATTERN]

Each program's result goes to standard error as a line of JSON, and the table to standard output.
With --recheck, each fix is applied and put to 30 s of `stress` with another seed.
"""

from __future__ import annotations

import argparse
import difflib
import json
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import tomllib

SLIPS = Path(__file__).resolve().parents[2] / "tests" / "slips"
Result = dict[str, Any]
# The verdict on each mended source. Many fixes give the same one.
RECHECKED: dict[str, str] = {}


@dataclass
class Program:
    problem: str
    name: str
    file: str
    right: str
    source: str
    bugs: list[dict[str, Any]]

    def true_lines(self) -> set[int]:
        """Those that differ from the right program's, and the two beside any that are missing."""
        right, wrong = self.right.splitlines(), self.source.splitlines()
        code = [i + 1 for i, line in enumerate(wrong) if not re.match(r"\s*(#|//|$)", line)]
        lines: set[int] = set()
        for tag, _, _, start, end in difflib.SequenceMatcher(
            None, right, wrong, False
        ).get_opcodes():
            if tag == "delete":
                lines.update([i for i in code if i <= start][-1:], [i for i in code if i > end][:1])
            elif tag != "equal":
                lines.update(range(start + 1, end + 1))
        return lines


def programs(half: str) -> Iterator[Program]:
    for table in sorted(SLIPS.glob(f"*/{half}.toml")):
        for entry in tomllib.loads(table.read_text("utf-8"))["program"]:
            source = right = (table.parent / entry["base"]).read_text("utf-8")
            for edit in (edit for bug in entry["bug"] for edit in bug["edits"]):
                source = source.replace(edit["old"], edit["new"])
            file = entry["base"].replace("right", "solution")
            yield Program(table.parent.name, entry["name"], file, right, source, entry["bug"])


def stress(banrye: str, program: Program, folder: str, *flags: str) -> Result:
    line = [banrye, "stress", program.problem, program.file, "--json", *flags]
    run = subprocess.run(line, cwd=folder, capture_output=True, check=False)
    report: Result = json.loads(run.stdout)
    return report


def measure(banrye: str, program: Program, recheck: bool) -> Result:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, program.file).write_text(program.source, "utf-8")
        started = time.perf_counter()
        report = stress(banrye, program, folder, "--seed", "1", "--patch", "fix.diff")
        result = {
            "program": f"{program.problem}/{program.name}",
            "is_python": program.file.endswith(".py"),
            "bugs": len(program.bugs),
            "seconds": round(time.perf_counter() - started, 1),
            "verdict": report["verdict"],
            "diagnosis": [found["mistake"] for found in report["diagnosis"]],
            "causes": [found["mistake"] for found in report["possible_causes"]],
            "true_mistakes": [name for bug in program.bugs for name in bug.get("mistakes", [])],
            "lines": [found["line"] for found in report["lines"]],
            "true_lines": sorted(program.true_lines()),
            "fix": report["fix"],
        }
        if recheck and report["fix"]:
            subprocess.run(["patch", "-s", program.file, "fix.diff"], cwd=folder, check=True)
            mended = Path(folder, program.file).read_text("utf-8")
            if mended not in RECHECKED:
                flags = ["--seed", "2", "--time", "30s", "--locate-time", "0"]
                RECHECKED[mended] = stress(banrye, program, folder, *flags)["verdict"]
            result["recheck"] = RECHECKED[mended]
        return result


def summarize(results: list[Result]) -> None:
    def has_line(it: Result, top: int = 3) -> bool:
        return bool(set(it["lines"][:top]) & set(it["true_lines"]))

    def has_truth(it: Result) -> bool:
        return has_line(it) or bool({*it["diagnosis"], *it["causes"]} & {*it["true_mistakes"]})

    print("| Programs | | Lines shown | True line first | In the top three | Fix | Anything true |")
    print("|---|--:|--:|--:|--:|--:|--:|")
    groups = {
        f"{language}, {bugs}": [
            it for it in results if (it["is_python"], it["bugs"] == 1) == (is_python, has_one)
        ]
        for language, is_python in [("Python", True), ("C++ and Java", False)]
        for bugs, has_one in [("one bug", True), ("two or three", False)]
    }
    for name, group in {**groups, "All": results}.items():
        marks = [
            (it["lines"], has_line(it, 1), has_line(it), it["fix"], has_truth(it)) for it in group
        ]
        counts = [str(sum(map(bool, column))) for column in zip(*marks)]
        print(f"| {name} | {len(group)} | {' | '.join(counts)} |")
    print()
    for key, holds in [("diagnosis", all), ("causes", any)]:
        named = [it for it in results if it[key]]
        true = sum(holds(name in it["true_mistakes"] for name in it[key]) for it in named)
        print(f"{key}: shown for {len(named)}, true for {true}")
    rechecks = [it["recheck"] == "agree" for it in results if "recheck" in it]
    print(f"fixes rechecked: {len(rechecks)}, passed: {sum(rechecks)}")
    seconds = [it["seconds"] for it in results]
    print(f"seconds of the whole command: median {statistics.median(seconds)}, most {max(seconds)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("banrye", type=lambda path: str(Path(path).resolve()))
    parser.add_argument("half", choices=["tuning", "held-out"])
    parser.add_argument("pattern", nargs="?", default="")
    parser.add_argument("--recheck", action="store_true")
    args = parser.parse_intermixed_args()
    results = []
    for program in programs(args.half):
        if re.search(args.pattern, f"{program.problem}/{program.name}/{program.file}"):
            results.append(measure(args.banrye, program, args.recheck))
            print(json.dumps(results[-1]), file=sys.stderr, flush=True)
    summarize(results)


if __name__ == "__main__":
    main()
