"""Prints how small banrye and Hypothesis make the failures of examples/, as a Markdown table.

pip install hypothesis
python benches/shrinking/compare.py target/release/banrye
"""

import contextlib
import json
import statistics
import subprocess
import sys
import tempfile
import time
from itertools import permutations, product
from pathlib import Path

import hypothesis
from bugs import EXAMPLES, fails, run
from hypothesis import strategies as st

# banrye gives the generator the seeds that follow its own, so these are far apart.
SEEDS = range(100_000, 1_000_001, 100_000)
HYPOTHESIS_SEEDS = SEEDS[:5]
# Processor time, from the first failure. banrye's default is 6 s by the clock.
HYPOTHESIS_SECONDS = 10


def lines(*rows):
    return "".join(" ".join(map(str, row)) + "\n" for row in rows)


# Strategies as a user of Hypothesis would write them, with the limits of the generators.
@st.composite
def arrays(draw):
    values = draw(st.lists(st.integers(-(10**9), 10**9), min_size=1, max_size=500))
    a = draw(st.integers(1, len(values)))
    return lines([len(values), a, draw(st.integers(a, len(values)))], values)


@st.composite
def grids(draw):
    m = draw(st.integers(1, 30))
    row = st.lists(st.integers(0, 1), min_size=m, max_size=m)
    grid = draw(st.lists(row, min_size=1, max_size=30))
    grid[0][0] = grid[-1][-1] = 0
    return lines([len(grid), m], *grid)


@st.composite
def trees(draw):
    n = draw(st.integers(1, 300))
    label = draw(st.permutations(range(1, n + 1)))
    edges = [(label[draw(st.integers(0, i - 1))], label[i]) for i in range(1, n)]
    return lines([n], *draw(st.permutations(edges)))


@st.composite
def strings(draw):
    text = draw(st.text("ab", min_size=1, max_size=200))
    patterns = draw(st.lists(st.text("ab", min_size=1, max_size=8), min_size=1, max_size=500))
    return lines([text], [len(patterns)], *zip(patterns))


@st.composite
def orders(draw):
    n = draw(st.integers(2, 100))
    order = draw(st.permutations(range(1, n + 1)))
    pair = st.sets(st.integers(0, n - 1), min_size=2, max_size=2).map(sorted).map(tuple)
    pairs = draw(st.lists(pair, min_size=1, max_size=300, unique=True))
    return lines([n, len(pairs)], *[(order[i], order[j]) for i, j in pairs])


NATURAL = {"array": arrays, "grid": grids, "tree": trees, "string": strings, "order": orders}


def small_inputs(example):
    """Every input that could be shorter than the smallest failing one, and some of its length."""
    if example == "array":
        # A single number is its own answer, and two cannot be written in under 10 characters.
        for a, b, x, y in product([1, 2], [1, 2], range(10), range(10)):
            yield from [lines([2, a, b], [x, y])] * (a <= b)
    elif example == "grid":
        for n, m in product(range(1, 9), repeat=2):
            for inner in product([0, 1], repeat=n * m - 2) if 2 <= n * m <= 8 else []:
                cells = [0, *inner, 0]
                yield lines([n, m], *[cells[row * m :][:m] for row in range(n)])
    elif example == "string":
        # The patterns do not affect each other, so one is enough.
        for length in range(2, 12):
            for word, cut in product(map("".join, product("ab", repeat=length)), range(1, length)):
                yield lines([word[:cut]], [1], [word[cut:]])
    else:
        # Two pairs name at most four courses, and only the order of their numbers matters.
        for n, m in product(range(2, 5), range(1, 4)):
            for pairs in permutations(permutations(range(1, n + 1), 2), m):
                if example == "tree":
                    valid = m == n - 1 == len({frozenset(pair) for pair in pairs})
                    valid = valid and len({u for pair in pairs for u in pair}) == n
                else:
                    orders = permutations(range(1, n + 1))
                    valid = any(all(o.index(a) < o.index(b) for a, b in pairs) for o in orders)
                yield from [lines([n] if example == "tree" else [n, m], *pairs)] * valid


class Module:
    """What a generator gets for `random`: all its draws come from one `st.randoms()`."""

    def __init__(self, random):
        self.source = random

    def __getattr__(self, name):
        return (lambda *_: self) if name in ("seed", "Random") else getattr(self.source, name)


def through_randoms(example):
    return st.randoms().map(lambda random: run(f"{example}/gen.py", random=Module(random)))


class OutOfTime(KeyboardInterrupt):
    """Hypothesis lets this kind through at once."""


def with_hypothesis(example, strategy, seed):
    """The shortest failing input that it saw, if any, and whether its time ran out."""
    failed, deadline = [], float("inf")

    @hypothesis.seed(seed)
    @hypothesis.settings(
        max_examples=10_000,
        database=None,
        deadline=None,
        phases=[hypothesis.Phase.generate, hypothesis.Phase.shrink],
        suppress_health_check=list(hypothesis.HealthCheck),
    )
    @hypothesis.given(strategy)
    def test(text):
        nonlocal deadline
        if time.process_time() > deadline:
            raise OutOfTime
        if fails(example, text):
            failed.append(text)
            deadline = min(deadline, time.process_time() + HYPOTHESIS_SECONDS)
            raise AssertionError

    with contextlib.suppress(AssertionError, OutOfTime):
        test()
    return min(failed, key=len, default=None), time.process_time() > deadline


def stress(banrye, example, *flags):
    """The report of a run that must find a wrong answer on a valid input."""
    folder = EXAMPLES / example
    solution = next(path for path in folder.iterdir() if path.stem in ("fast", "Main"))
    line = [banrye, "stress", solution, "--brute", folder / "slow.py", "--json", *flags]
    line += ["--locate-time", "0"]
    line += ["--checker", folder / "check.py"] * (folder / "check.py").exists()
    with tempfile.TemporaryDirectory() as out:
        done = subprocess.run([*line, "--out", out], capture_output=True, check=False)
    report = json.loads(done.stdout)
    assert report["verdict"] == "wrong-answer", report
    text = report["counterexample"]["input"]
    subprocess.run([sys.executable, folder / "validate.py"], input=text.encode(), check=True)
    return report


def confirm(banrye, example, text):
    with tempfile.TemporaryDirectory() as tests:
        Path(tests, "1.in").write_text(text)
        stress(banrye, example, "--tests", tests, "--no-sanitizers")


def spread(numbers):
    return f"{round(statistics.median(numbers), 1):g} / {round(max(numbers), 1):g}"


def cell(runs):
    sizes = [len(text) for text, _ in runs if text]
    notes = {"not found": len(runs) - len(sizes), "out of time": sum(late for _, late in runs)}
    said = "".join(f", {count} {note}" for note, count in notes.items() if count)
    return spread(sizes) + said if sizes else "not found"


def main(banrye):
    print(f"Hypothesis {hypothesis.__version__}, median / worst\n")
    print("| Example | Smallest | banrye | Its seconds | `st.randoms()` | Strategies |")
    print("|---|---|---|---|---|---|")
    for example, natural in NATURAL.items():
        smallest = min((text for text in small_inputs(example) if fails(example, text)), key=len)
        flags = ["--gen", EXAMPLES / example / "gen.py", "--seed"]
        reports = [stress(banrye, example, *flags, str(seed)) for seed in SEEDS]
        ours = [report["counterexample"]["input"] for report in reports]
        assert all(fails(example, text) for text in ours)
        theirs = [
            [with_hypothesis(example, strategy, seed) for seed in HYPOTHESIS_SEEDS]
            for strategy in [through_randoms(example), natural()]
        ]
        for text in {smallest, *(text for runs in theirs for text, _ in runs)} - {None}:
            confirm(banrye, example, text)
        seconds = spread([report["seconds"] for report in reports])
        cells = [example, len(smallest), spread(list(map(len, ours))), seconds, *map(cell, theirs)]
        print("|", " | ".join(map(str, cells)), "|", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
