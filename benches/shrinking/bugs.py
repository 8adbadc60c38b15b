"""The bugs of examples/ as Python functions, so that a search can run them many thousand times.

The Python programs run as they are. The C++ and Java ones are ported here, and compare.py has
the real programs confirm what the ports say.
"""

import builtins
import contextlib
import functools
import io
import sys
from collections import deque
from pathlib import Path
from unittest import mock

EXAMPLES = Path(__file__).resolve().parents[2] / "examples"


@functools.lru_cache(maxsize=None)
def code_of(name):
    return compile((EXAMPLES / name).read_text(), name, "exec")


def run(name, text="", random=None):
    """What a script prints. `random` stands in for the module of that name."""

    def load(module, *rest):
        return random if module == "random" else __import__(module, *rest)

    names = {"__builtins__": {**vars(builtins), "__import__": load}}
    names["__builtins__"]["input"] = iter(text.splitlines()).__next__
    output, depth = io.StringIO(), sys.getrecursionlimit()
    with contextlib.redirect_stdout(output), mock.patch.object(sys, "argv", [name, "0"]):
        exec(code_of(name), names)
    sys.setrecursionlimit(depth)
    return output.getvalue()


def array(text):
    n, a, b, *values = map(int, text.split())
    prefix, window, sums = [0], deque(), []
    for value in values:
        prefix.append(prefix[-1] + value)
    for i in range(a, n + 1):
        while window and prefix[window[-1]] >= prefix[i - a]:
            window.pop()
        window.append(i - a)
        sums.append(prefix[i] - prefix[window[0]])
        if window[0] < i - b:
            window.popleft()
    return [max(sums)]


def grid(text):
    n, m, *wall = map(int, text.split())
    dist, queue = {(0, 0): 1}, [(0, 0, 0)]
    for row, column, broken in queue:
        for r, c in [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)]:
            if 0 <= r < n and 0 <= c < m and (r, c) not in dist and broken + wall[r * m + c] < 2:
                dist[r, c] = dist[row, column] + 1
                queue.append((r, c, broken + wall[r * m + c]))
    return [dist.get((n - 1, m - 1), -1)]


def string(text):
    text, _, *patterns = text.split()
    for p in patterns:
        fail, j = [0], 0
        for c in p[1:]:
            if j and c != p[j]:
                j = fail[j - 1]
            j += c == p[j]
            fail.append(j)
        count = j = 0
        for c in text:
            while j and c != p[j]:
                j = fail[j - 1]
            j += c == p[j]
            if j == len(p):
                count, j = count + 1, fail[j - 1]
        yield count


PORTS = {"array": array, "grid": grid, "string": string}


def fails(example, text):
    if example in PORTS:
        answer = [str(number) for number in PORTS[example](text)]
    else:
        answer = run(f"{example}/fast.py", text).split()
    if example == "order":
        place = {course: index for index, course in enumerate(answer)}
        return any(place[a] > place[b] for a, b in map(str.split, text.splitlines()[1:]))
    return answer != run(f"{example}/slow.py", text).split()
