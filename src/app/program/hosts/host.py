"""Keeps Python warm, and runs a script once for each request. host.rs has the protocol.

Each run has a fresh `__main__`, and what it changed in the modules is undone. Where the
system can fork, the runs are in a fork of this process that is replaced every few cases.
So a script may die as it likes, and what the undoing misses does not last. A fork for
every case would cost several times as much as a small case does.
"""

from __future__ import annotations

import atexit
import gc
import os
import sys

import banrye_script as script

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType
    from typing import Any, NoReturn

# Loaded ahead if the script names them.
COMMON = {
    "array", "bisect", "builtins", "collections", "copy", "dataclasses", "decimal", "enum",
    "fractions", "functools", "heapq", "itertools", "math", "operator", "os", "pprint", "queue",
    "random", "re", "string", "sys", "threading", "time", "typing",
}  # fmt: skip
IS_PYPY = sys.implementation.name == "pypy"
CASES_PER_FORK = 100
# Each case's new globals void what PyPy has compiled, while its counts of loops go on. So it
# would compile anew for every small case, which costs five times what the case does.
JIT_LATE = "threshold=30000,function_threshold=50000"
# PyPy closes a file only in a full collection, which costs as much as a new process. So there
# the files that a script opens are listed, and closed for it.
OPENED: list[Any] | None = [] if IS_PYPY else None
# The frames of banrye's that are under the script's.
OWN_FRAMES = 7
DIGITS = getattr(sys, "get_int_max_str_digits", int)()
CRASH = "crash"
# What a fork was doing when it ended.
IDLE, BUSY, DONE = b"i", b"b", b"d"


def status_of(ending: BaseException | None) -> str:
    """The exit code that Python would give."""
    if not isinstance(ending, SystemExit):
        return "0" if ending is None else CRASH
    if ending.code is None:
        return "0"
    # Anything but a number is printed and fails, an empty string too.
    return str(ending.code & 255) if isinstance(ending.code, int) else "1"


def execute(code: CodeType, args: list[str]) -> str:
    """Does what `python script` does, from its start to its exit. Returns the status."""
    for number, (name, mode) in enumerate([("stdin", "r"), ("stdout", "w"), ("stderr", "w")]):
        errors = "backslashreplace" if name == "stderr" else "strict"
        stream = open(number, mode, encoding="utf-8", errors=errors, closefd=False)  # noqa: SIM115
        setattr(sys, name, stream)
        setattr(sys, f"__{name}__", stream)
    status = status_of(script.run(code, args))
    try:
        threading = sys.modules.get("threading")
        while threading and (
            others := [t for t in threading.enumerate()[1:] if not t.daemon and t.is_alive()]
        ):
            others[0].join()
        atexit._run_exitfuncs()
    except BaseException:
        status = CRASH
    for output in (sys.stdout, sys.__stdout__, sys.stderr, sys.__stderr__):
        try:  # noqa: SIM105
            output.flush()  # type: ignore[union-attr]
        except (AttributeError, OSError, ValueError):
            pass  # The script has closed it, detached it, or put something else in its place.
    vars(sys.modules["__main__"]).clear()
    return status


def is_users_module(module: object) -> bool:
    spec = getattr(module, "__spec__", None)
    if spec is not None and spec.has_location:
        return bool(spec.origin.endswith(".py")) and script.is_users(spec.origin)
    # A folder with no `__init__.py`.
    return any(map(script.is_users, getattr(spec, "submodule_search_locations", None) or []))


def reset_hidden_state() -> None:
    """Undoes what a script can change that is in no module's names."""
    os.chdir(script.SCRATCH)
    if hasattr(sys, "set_int_max_str_digits"):
        sys.set_int_max_str_digits(DIGITS)
    if reset := getattr(sys.modules.get("decimal"), "setcontext", None):
        reset(sys.modules["decimal"].Context())
    if seed := getattr(sys.modules.get("random"), "seed", None):
        seed()


class Snapshot:
    """The state of the interpreter that scripts are known to change."""

    def __init__(self, names: set[str]) -> None:
        self.modules = [(vars(module), dict(vars(module))) for module in map(__import__, names)]
        self.path = list(sys.path)
        self.depth = sys.getrecursionlimit()
        self.loaded = set(sys.modules)

    def restore(self) -> None:
        for now, before in self.modules:
            now.update(before)
            if len(now) != len(before):
                for name in now.keys() - before.keys():
                    if not isinstance(now[name], type(sys)):
                        del now[name]
        sys.path[:] = self.path
        sys.setrecursionlimit(self.depth)
        atexit._clear()
        if len(sys.modules) != len(self.loaded):
            for name in sys.modules.keys() - self.loaded:
                if is_users_module(sys.modules[name]):
                    del sys.modules[name]
            self.loaded = set(sys.modules)
        reset_hidden_state()
        # A file from `open(0)` closes that descriptor when it is collected: not in the next case.
        gc.enable()
        if OPENED is None:
            gc.collect()
        while OPENED:
            try:  # noqa: SIM105
                OPENED.pop().close()
            except (OSError, ValueError):
                pass  # The script has closed its descriptor, or detached it.


def refill(file: int, content: bytes) -> None:
    os.lseek(file, 0, os.SEEK_SET)
    os.write(file, content)
    os.ftruncate(file, len(content))
    os.lseek(file, 0, os.SEEK_SET)


class Host:
    def __init__(self, paths: list[str]) -> None:
        """The first path is the script. The others are files that it will run."""
        codes = [script.load(path) for path in paths]
        self.code = codes[0]
        self.requests, self.replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
        flags = os.O_RDWR | os.O_CREAT | os.O_TRUNC | getattr(os, "O_BINARY", 0)
        self.input, self.output, self.state = (
            os.open(f"banrye.{name}", flags) for name in ("in", "out", "state")
        )
        self.streams = [self.input, self.output, os.dup(2)]
        script.prepare(OWN_FRAMES, OPENED)
        named = COMMON.intersection(name for code in codes for name in code.co_names)
        named = {name for name in named if not script.is_beside(name)}
        self.snapshot = Snapshot(named | {"builtins", "sys"})
        if IS_PYPY:
            __import__("pypyjit").set_param(JIT_LATE)
        if hasattr(gc, "freeze"):
            gc.freeze()

    def send(self, message: bytes) -> None:
        self.replies.write(message)
        self.replies.flush()

    def reply(self, status: str) -> None:
        size = os.lseek(self.output, 0, os.SEEK_END)
        os.lseek(self.output, 0, os.SEEK_SET)
        output = os.read(self.output, size)
        self.send(b"%s %d\n%s" % (status.encode(), len(output), output))

    def mark(self, state: bytes) -> None:
        os.lseek(self.state, 0, os.SEEK_SET)
        os.write(self.state, state)

    def serve_one(self) -> bool:
        line = self.requests.readline()
        if not line:
            self.mark(DONE)
            return False
        length, *args = line.decode().split()
        refill(self.input, self.requests.read(int(length)))
        refill(self.output, b"")
        for number, file in enumerate(self.streams):
            os.dup2(file, number)
        self.mark(BUSY)
        status = execute(self.code, args)
        self.snapshot.restore()
        self.mark(IDLE)
        self.reply(status)
        return True

    def serve_in_fork(self) -> NoReturn:
        try:
            for _ in range(CASES_PER_FORK):
                if not self.serve_one():
                    break
        except BaseException:
            self.mark(DONE)
        os._exit(0)

    def serve(self) -> None:
        self.send(b"ready\n")
        if sys.platform == "win32" or os.environ.get("BANRYE_PYTHON_HOST") == "in-process":
            while self.serve_one():
                pass
            return
        while True:
            self.mark(DONE)
            ending = os.waitpid(os.fork() or self.serve_in_fork(), 0)[1]
            state = os.pread(self.state, 1, 0)
            if state == DONE:
                return
            if state == BUSY:
                self.reply(str(os.WEXITSTATUS(ending)) if os.WIFEXITED(ending) else CRASH)


if __name__ == "__main__":
    # Scripts take the place of this module, which must live on.
    THIS = sys.modules["__main__"]
    Host(sys.argv[1:]).serve()
