"""Cases a second through a person's program: banrye against the loops that people use.

Usage: python3 benches/programs/run.py PATH_OF_BANRYE [SECONDS_PER_RUN]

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


def rate(banrye: str, seconds: float, *args: str) -> tuple[float, dict[str, Any]]:
    report, took = stress(banrye, "forest", *args, "--seed", "1", "--time", str(seconds))
    assert report["verdict"] == "agree" and not report["warnings"], report
    return report["cases"] / took, report


def throughput(banrye: str, seconds: float) -> None:
    print(
        "| Cases a second | banrye | `--fresh` | shell loop | oj | × loop | × oj | × `--fresh` |"
        " all sizes |\n|---|--:|--:|--:|--:|--:|--:|--:|--:|"
    )
    small = ["--size", "small", "--no-corpus"]
    for name, (file, compile_by_hand, command) in LANGUAGES.items():
        shutil.copy(PROGRAMS / "forest" / file, file)
        shell(compile_by_hand)
        stress(banrye, "forest", file, "--cases", "1")
        warm, report = rate(banrye, seconds, file, *small)
        fresh, _ = rate(banrye, seconds, file, *small, "--fresh")
        mixed, _ = rate(banrye, seconds, file)
        loop, oj = shell_loop(command, 200), online_judge_tools(command, 200)
        print(
            f"| {name} | {warm:,.0f} | {fresh:,.0f} | {loop:.0f} | {oj:.0f} | {warm / loop:.0f}× |"
            f" {warm / oj:.0f}× | {warm / fresh:.1f}× | {mixed:,.0f} |",
            flush=True,
        )
    sanitized = report["sanitized"]
    print(
        f"\nThe sanitizers took {sanitized['seconds'] / report['seconds']:.0%} of the C++ run,"
        f" for {sanitized['cases'] / report['cases']:.1%} of its cases.\n"
    )


def problems(banrye: str) -> list[str]:
    listed = json.loads(subprocess.check_output([banrye, "list", "--json"]))
    return [problem["name"] for problem in listed]


def latency(banrye: str) -> None:
    print(
        "| Seconds to a diagnosed counterexample | Programs | Median | Slowest |\n|---|--:|--:|--:|"
    )
    for problem in problems(banrye):
        table = tomllib.loads((PROGRAMS / problem / "wrong.toml").read_text("utf-8"))
        times = []
        for program in table["program"]:
            if program["listed"] and program["base"] == "right.py":
                source = (PROGRAMS / problem / "right.py").read_text("utf-8")
                for edit in program["edits"]:
                    source = source.replace(edit["old"], edit["new"])
                Path("solution.py").write_text(source, "utf-8")
                report, took = stress(banrye, problem, "solution.py", "--seed", "1")
                assert report["counterexample"], report
                times.append(took)
        print(f"| {problem} | {len(times)} | {statistics.median(times):.2f} | {max(times):.2f} |")


def scaling(banrye: str) -> None:
    print(
        "\n| `verify` | Cases a second, 1 thread | 2 threads | Ratio | Peak MB, 20,000 cases |"
        " 200,000 |\n|---|--:|--:|--:|--:|--:|"
    )

    def verify(problem: str, cases: int, *flags: str) -> tuple[float, float]:
        """The rate, and the peak memory as Linux last showed it."""
        line = [banrye, "verify", problem, "--json", "--seed", "1", "--cases", str(cases)]
        with subprocess.Popen([*line, *flags], stdout=subprocess.PIPE) as run:
            peak = 0.0
            while run.poll() is None:
                for row in Path(f"/proc/{run.pid}/status").read_text().splitlines():
                    peak = int(row.split()[1]) / 1024 if row.startswith("VmHWM") else peak
                time.sleep(0.05)
            [report] = json.loads(run.communicate()[0])
        assert report["verdict"] == "agree", report
        return report["cases"] / report["seconds"], peak

    for problem in problems(banrye):
        rounds = [
            [verify(problem, 20_000, "--guided", "0", "--jobs", jobs)[0] for jobs in "12"]
            for _ in range(3)
        ]
        one, two = (max(rates[place] for rates in rounds) for place in (0, 1))
        _, memory = verify(problem, 20_000, "--jobs", "2")
        _, tenfold = verify(problem, 200_000, "--jobs", "2")
        print(
            f"| {problem} | {one:,.0f} | {two:,.0f} | {two / one:.2f}× |"
            f" {memory:.1f} | {tenfold:.1f} |",
            flush=True,
        )


def main() -> None:
    banrye = str(Path(sys.argv[1]).resolve())
    seconds = float(sys.argv[2]) if len(sys.argv) > 2 else 5
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        shell(f"'{sys.executable}' -m venv --without-pip clean && '{sys.executable}' -m venv oj")
        shell("oj/bin/pip install online-judge-tools setuptools")
        os.environ["PATH"] = f"{folder}/clean/bin{os.pathsep}{os.environ['PATH']}"
        os.environ["BANRYE_CACHE"] = f"{folder}/cache"
        shutil.copy(HERE / "gen.py", ".")
        throughput(banrye, seconds)
        latency(banrye)
        scaling(banrye)


if __name__ == "__main__":
    main()
