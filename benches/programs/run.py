"""Times banrye on a person's programs, and against the loops that people use.

Usage: python3 benches/programs/run.py PATH_OF_BANRYE [loops | hosts | latency]…

Every tool gets the same right forest programs, the same interpreter (a clean virtual
environment) and all the cores. The loops get gen.py, and the Python program as their brute force.
"""

from __future__ import annotations

import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

import tomllib

HERE = Path(__file__).resolve().parent
PROGRAMS = HERE.parents[1] / "tests" / "programs"
CORES = os.cpu_count() or 1
LOOP = """
for ((i = $1; i < $2; i++)); do
    python3 gen.py $i > in$1; python3 right.py < in$1 > expected$1; $3 < in$1 > actual$1
    diff -w expected$1 actual$1 || exit 1
done
"""
# A language's file, how it is compiled by hand, and how it is then run.
LANGUAGES = {
    "Python": ("right.py", "true", "python3 right.py"),
    "Java": (
        "right.java",
        "cp right.java Main.java && javac -encoding UTF-8 Main.java",
        "java Main",
    ),
    "C++": ("right.cpp", "g++ -O2 -DONLINE_JUDGE right.cpp -o right", "./right"),
}


def shell(line: str) -> float:
    started = time.perf_counter()
    subprocess.run(line, shell=True, check=True, capture_output=True)
    return time.perf_counter() - started


def shell_loop(command: str, cases: int) -> float:
    """One loop on each core."""
    each, started = cases // CORES, time.perf_counter()
    loops = [
        subprocess.Popen(["bash", "-c", LOOP, "loop", str(i * each), str((i + 1) * each), command])
        for i in range(CORES)
    ]
    assert not any([loop.wait() for loop in loops])
    return each * CORES / (time.perf_counter() - started)


def online_judge_tools(command: str, cases: int) -> float:
    shutil.rmtree("test", ignore_errors=True)
    return cases / shell(
        f"oj/bin/oj generate-input -j {CORES} 'python3 gen.py' {cases}"
        f" && oj/bin/oj generate-output -j {CORES} -c 'python3 right.py'"
        f" && oj/bin/oj test -N -j {CORES} -c '{command}'"
    )


def stress(banrye: str, *args: str) -> tuple[dict[str, Any], float]:
    """The report, and the time of the whole command."""
    shutil.rmtree("counterexamples", ignore_errors=True)
    started = time.perf_counter()
    line = [banrye, "stress", "--json", "--locate-time", "0", *args]
    run = subprocess.run(line, capture_output=True, check=False)
    return json.loads(run.stdout), time.perf_counter() - started


def rate(banrye: str, *args: str) -> float:
    report, took = stress(banrye, *args, "--seed", "1")
    assert report["verdict"] == "agree", report
    assert all(warning["kind"] != "host-fallback" for warning in report["warnings"]), report
    return int(report["cases"]) / took


def loops(banrye: str) -> None:
    shell(f"'{sys.executable}' -m venv oj && oj/bin/pip install online-judge-tools setuptools")
    shutil.copy(HERE / "gen.py", ".")
    print("| Cases a second | banrye | `--fresh` | Shell loop | `oj` |\n|---|--:|--:|--:|--:|")
    for name, (file, compile_by_hand, command) in LANGUAGES.items():
        shutil.copy(PROGRAMS / "forest" / file, file)
        shell(compile_by_hand)
        stress(banrye, "forest", file, "--cases", "1")
        small = ["forest", file, "--size", "small", "--no-corpus", "--time", "5"]
        warm, fresh = rate(banrye, *small), rate(banrye, *small, "--fresh")
        loop, oj = shell_loop(command, 200), online_judge_tools(command, 200)
        print(f"| {name} | {warm:,.0f} | {fresh:,.0f} | {loop:.0f} | {oj:.0f} |", flush=True)


def hosts(banrye: str) -> None:
    print("| Cases a second | Python | × `--fresh` | C++ | × `--fresh` |\n|---|--:|--:|--:|--:|")
    for problem in problems(banrye):
        cells = []
        for path in (PROGRAMS / problem / name for name in ("right.py", "right.cpp")):
            if not path.exists():
                cells += ["", ""]
                continue
            stress(banrye, problem, str(path), "--cases", "1")
            warm, fresh = (rate(banrye, problem, str(path), *it) for it in ([], ["--fresh"]))
            cells += [f"{warm:,.0f}", f"{warm / fresh:.1f}"]
        print(f"| {problem} | {' | '.join(cells)} |", flush=True)


def problems(banrye: str) -> list[str]:
    listed = json.loads(subprocess.check_output([banrye, "list", "--json"]))
    return [problem["name"] for problem in listed]


def latency(banrye: str) -> None:
    print("| Seconds | Programs | Median | Slowest | Not named |\n|---|--:|--:|--:|--:|")
    for problem in problems(banrye):
        table = tomllib.loads((PROGRAMS / problem / "wrong.toml").read_text("utf-8"))
        named: list[float] = []
        others: list[float] = []
        for program in table["program"]:
            if program["listed"] and program["base"] == "right.py":
                source = (PROGRAMS / problem / "right.py").read_text("utf-8")
                for edit in program["edits"]:
                    source = source.replace(edit["old"], edit["new"])
                Path("solution.py").write_text(source, "utf-8")
                runs = [stress(banrye, problem, "solution.py", "--seed", seed) for seed in "123"]
                assert all(report["counterexample"] for report, _ in runs), runs
                is_named = all(report["diagnosis"] for report, _ in runs)
                (named if is_named else others).append(statistics.median(took for _, took in runs))
        print(
            f"| {problem} | {len(named)} | {statistics.median(named):.2f} | {max(named):.2f} |"
            f" {', '.join(f'{took:.1f}' for took in others)} |",
            flush=True,
        )


def main() -> None:
    banrye = str(Path(sys.argv[1]).resolve())
    tables = {table.__name__: table for table in (loops, hosts, latency)}
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        shell(f"'{sys.executable}' -m venv --without-pip clean")
        os.environ["PATH"] = f"{folder}/clean/bin{os.pathsep}{os.environ['PATH']}"
        os.environ["BANRYE_CACHE"] = f"{folder}/cache"
        for name in sys.argv[2:] or tables:
            tables[name](banrye)
            print()


if __name__ == "__main__":
    main()
