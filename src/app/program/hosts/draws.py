"""Runs the generator beside this file, and records or replays what it draws from `random`.

A draw belongs to a site: the place in the generator that asked for it. Each site replays
its own list, so a shorter loop at one place does not shift the draws of another.

Standard input is empty to record. To replay, it is a line `MOST KIND` and then a line
`SITE NUMBER…` for each site. MOST is the most draws to allow. With the KIND `values`, a number
is moved to the nearest end of the range that is asked for. With `offsets`, it counts from the
value of that range that is nearest to zero, and wraps round. So the output is always one that
the generator could have printed. A list that runs out goes on with a few zeros and then with
chance, which lets a retry loop end.

The output has a line `SITE VALUE LOW HIGH` for each draw, between one or more pairs of marks.
All else is the generator's own. If one of its threads died, `failed` stands between the marks.

draws.c and BanryeRandom.java speak the same protocol.
"""

from __future__ import annotations

import atexit
import os
import random
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import FrameType
    from typing import Any

MARK = "\0draws\0"
MOST_RECORDED = 300_000
# A draw from a wider range is left as it is, and the others are still shrunk.
WIDEST = 1 << 120
FLOAT_STEPS = 1 << 53
ZEROS = [0, 0, 0]
CO_GENERATOR = 0x20
# `__file__` is the user's own file.
HERE = sys._getframe().f_code.co_filename
Plain = random.Random


class TooManyDraws(BaseException):
    """A retry loop that the replayed values never satisfy."""


class Tape:
    def __init__(self, request: str) -> None:
        head, *sites = request.splitlines() or ["0 record"]
        most, self.kind = head.split()
        self.most = int(most)
        rows = [[int(word) for word in site.split()] for site in sites]
        self.lists = {row[0]: iter(row[1:] + ZEROS) for row in rows}
        self.lines: list[str] = []
        self.thread_failed = False
        # The generator may close its standard output.
        self.output = os.dup(1)

    def draw(self, value: int, low: int, high: int) -> int:
        if self.kind == "record" and len(self.lines) > MOST_RECORDED:
            return value
        if not -WIDEST < low <= high < WIDEST:
            return value
        site = current_site()
        if self.kind != "record":
            if len(self.lines) >= self.most:
                raise TooManyDraws
            number = next(self.lists.setdefault(site, iter(ZEROS)), None)
            if number is not None and self.kind == "offsets":
                value = low + (min(max(0, low), high) + number - low) % (high - low + 1)
            elif number is not None:
                value = min(max(number, low), high)
        self.lines.append(f"{site} {value} {low} {high}\n")
        return value

    def finish(self) -> None:
        if not getattr(sys.stdout, "closed", True):
            sys.stdout.flush()
        with open(self.output, "wb") as output:
            if self.thread_failed:
                output.write((MARK + "failed" + MARK).encode())
            elif len(self.lines) <= MOST_RECORDED:
                output.write((MARK + "".join(self.lines) + MARK).encode())


def current_site() -> int:
    """The calling instruction, and those of its nearest callers."""
    frame: FrameType | None = sys._getframe(2)
    while frame and frame.f_code.co_filename in (HERE, random.__file__):
        frame = frame.f_back
    site = resumes = 0
    for _ in range(4):
        if frame is None or frame.f_code.co_filename == HERE:
            break
        # Which instruction resumes a generator expression changes as Python warms up.
        place = frame.f_lineno << 20 | (0 if resumes else frame.f_lasti)
        site = (site * 1_000_000_007 + place) % (1 << 61)
        resumes = frame.f_code.co_flags & CO_GENERATOR
        frame = frame.f_back
    return site


class Recorded(Plain):
    """Gives the values that a plain `Random` would, unless the tape has others."""

    def __init__(self, x: Any = None) -> None:
        self.plain = Plain(0)
        self.seed(x)

    def seed(self, a: Any = None, version: int = 2) -> None:
        self.plain.seed(UNSEEDED.getrandbits(64) if a is None else a, version)
        self.gauss_next = None

    def getstate(self) -> tuple[Any, ...]:
        return self.plain.getstate()

    def setstate(self, state: tuple[Any, ...]) -> None:
        self.plain.setstate(state)

    def random(self) -> float:
        return TAPE.draw(int(self.plain.random() * FLOAT_STEPS), 0, FLOAT_STEPS - 1) / FLOAT_STEPS

    def getrandbits(self, k: int) -> int:
        return TAPE.draw(self.plain.getrandbits(k), 0, (1 << k) - 1)

    def _randbelow(self, n: int) -> int:
        return TAPE.draw(self.plain.randrange(n), 0, n - 1) if n else 0

    def randint(self, a: int, b: int) -> int:
        return TAPE.draw(self.plain.randint(a, b), int(a), int(b))

    def randrange(self, start: int, stop: int | None = None, step: int = 1) -> int:
        value = self.plain.randrange(start, stop, step)
        first, end = (0, int(start)) if stop is None else (int(start), int(stop))
        if step == 1:
            return TAPE.draw(value, first, end - 1)
        last = (range(first, end, step)[-1] - first) // step
        return first + step * TAPE.draw((value - first) // step, 0, last)

    def shuffle(self, x: Any) -> None:  # type: ignore[override,unused-ignore]
        """Each item draws its rank. Ties keep their order, so zeros shuffle nothing."""
        order = list(range(len(x)))
        self.plain.shuffle(order)
        ranks = sorted(range(len(x)), key=order.__getitem__)
        ranks = [TAPE.draw(rank, 0, MOST_RECORDED) for rank in ranks]
        items = list(x)
        for place, index in enumerate(sorted(range(len(x)), key=ranks.__getitem__)):
            x[place] = items[index]

    def choices(
        self, population: Any, weights: Any = None, *, cum_weights: Any = None, k: int = 1
    ) -> list[Any]:
        """With no weights, each pick draws its place."""
        if weights is not None or cum_weights is not None:
            return Plain.choices(self, population, weights, cum_weights=cum_weights, k=k)
        size = len(population)
        picks = self.plain.choices(range(size), k=k)
        return [population[TAPE.draw(pick, 0, size - 1)] for pick in picks]

    def sample(self, population: Any, k: int, *, counts: Any = None) -> list[Any]:
        """Each pick draws its place. One that is taken moves on to the next free place."""
        if counts is not None or not isinstance(population, (list, range, str, tuple)):
            more = {} if counts is None else {"counts": counts}
            return Plain.sample(self, population, k, **more)
        size = len(population)
        after: dict[int, int] = {}
        picks = []
        for pick in self.plain.sample(range(size), k):
            wanted = place = TAPE.draw(pick, 0, size - 1)
            while place in after:
                place = after[place]
            after[wanted] = after[place] = (place + 1) % size
            picks.append(population[place])
        return picks


def watch_threads() -> None:
    """When a thread dies, Python goes on and exits with 0, after half an input."""
    import threading

    usual = threading.excepthook

    def hook(failure: threading.ExceptHookArgs) -> None:
        TAPE.thread_failed |= not issubclass(failure.exc_type, SystemExit)
        usual(failure)

    threading.excepthook = hook
    atexit.register(setattr, threading, "excepthook", usual)


def run(path: str) -> None:
    originals = dict(vars(random))
    shared = Recorded()
    for name, value in originals.items():
        if isinstance(getattr(value, "__self__", None), Plain):
            setattr(random, name, getattr(shared, name))
    vars(random)["Random"] = Recorded
    # These run last first, after the generator's own threads and exit functions.
    atexit.register(vars(random).update, originals)
    atexit.register(TAPE.finish)
    with open(path, "rb") as file:
        source = file.read()
    code = compile(source, path, "exec", dont_inherit=True)
    if b"threading" in source:
        watch_threads()
    exec(code, {"__name__": "__main__", "__file__": __file__})


if __name__ == "__main__":
    TAPE = Tape(sys.stdin.read())
    # A generator that ignores its seed gets its numbers from the seed all the same.
    UNSEEDED = Plain(sys.argv[1])
    run(os.path.join(os.path.dirname(HERE), "banrye_main.py"))
