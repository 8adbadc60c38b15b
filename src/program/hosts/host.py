"""Keeps Python warm, and runs a script once for each request. host.rs has the protocol.

Each run is a fork of this process. Where there is no fork it is a fresh `__main__`
in this very process. Little is imported here, since a fork costs by the page.
"""

from __future__ import annotations

import atexit
import builtins
import gc
import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType

# Loaded ahead if the script names them. They hold no state that a case could change.
COMMON = {
    "array", "bisect", "collections", "copy", "dataclasses", "decimal", "enum", "fractions",
    "functools", "heapq", "itertools", "math", "operator", "pprint", "queue", "random", "re",
    "string", "threading", "time", "typing",
}  # fmt: skip
# The frames of this file that are under the script's.
OWN_FRAMES = 5
CRASH = "crash"


def load(path: str) -> CodeType:
    with open(path, "rb") as file:
        code = compile(file.read(), path, "exec", dont_inherit=True)
    for name in COMMON.intersection(code.co_names):
        __import__(name)
    return code


def execute(code: CodeType, args: list[str]) -> str:
    """Does what `python script` does, from its start to its exit."""
    module = type(sys)("__main__")
    module.__file__ = code.co_filename
    sys.modules["__main__"] = module
    sys.argv = [code.co_filename, *args]
    status = "0"
    try:
        exec(code, module.__dict__)
    except SystemExit as stop:
        status = str(int(stop.code or 0) if isinstance(stop.code or 0, int) else 1)
    except BaseException:
        status = CRASH
    try:
        threading = sys.modules.get("threading")
        while threading and (
            others := [t for t in threading.enumerate()[1:] if not t.daemon and t.is_alive()]
        ):
            others[0].join()
        atexit._run_exitfuncs()
        for stream in (sys.stdout, sys.__stdout__):
            if stream and not getattr(stream, "closed", False):
                stream.flush()
        module.__dict__.clear()
    except BaseException:
        status = CRASH
    return status


def forked(code: CodeType, args: list[str]) -> str:
    child = os.fork()
    if child == 0:
        status = execute(code, args)
        if status == CRASH:
            os.kill(os.getpid(), 9)
        os._exit(int(status) & 255)
    ending = os.waitpid(child, 0)[1]
    return str(os.WEXITSTATUS(ending)) if os.WIFEXITED(ending) else CRASH


def in_place(code: CodeType, args: list[str]) -> str:
    """Runs here, and then undoes what scripts are known to change."""
    names, path, depth = dict(builtins.__dict__), list(sys.path), sys.getrecursionlimit()
    for number, (name, mode) in enumerate([("stdin", "r"), ("stdout", "w"), ("stderr", "w")]):
        stream = open(number, mode, encoding="utf-8", closefd=False)  # noqa: SIM115
        setattr(sys, name, stream)
        setattr(sys, f"__{name}__", stream)
    known = set(sys.modules)
    status = execute(code, args)
    builtins.__dict__.update(names)
    sys.path[:] = path
    sys.setrecursionlimit(depth)
    atexit._clear()
    for name in set(sys.modules) - known:
        if os.path.dirname(getattr(sys.modules[name], "__file__", None) or "") == path[0]:
            del sys.modules[name]
    # A file from `open(0)` closes that descriptor when it is collected: now, not in the next case.
    sys.stdin = sys.stdout = sys.__stdout__  # type: ignore[assignment]
    gc.enable()
    gc.collect()
    return status


def refill(file: int, content: bytes) -> None:
    os.lseek(file, 0, os.SEEK_SET)
    os.write(file, content)
    os.ftruncate(file, len(content))
    os.lseek(file, 0, os.SEEK_SET)


def serve() -> None:
    code, *_ = [load(path) for path in sys.argv[1:]]
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    flags = os.O_RDWR | os.O_CREAT | os.O_TRUNC | getattr(os, "O_BINARY", 0)
    files = [os.open("banrye.in", flags), os.open("banrye.out", flags), os.dup(2)]
    can_fork = hasattr(os, "fork") and os.environ.get("BANRYE_PYTHON_HOST") != "in-process"
    run = forked if can_fork else in_place
    sys.setrecursionlimit(sys.getrecursionlimit() + OWN_FRAMES)
    if hasattr(gc, "freeze"):
        gc.freeze()
    replies.write(b"ready\n")
    replies.flush()
    for line in iter(requests.readline, b""):
        length, *args = line.decode().split()
        refill(files[0], requests.read(int(length)))
        refill(files[1], b"")
        for number, file in enumerate(files):
            os.dup2(file, number)
        status = run(code, args)
        size = os.lseek(files[1], 0, os.SEEK_END)
        os.lseek(files[1], 0, os.SEEK_SET)
        output = os.read(files[1], size)
        replies.write(b"%s %d\n%s" % (status.encode(), len(output), output))
        replies.flush()


if __name__ == "__main__":
    HOST = sys.modules["__main__"]
    serve()
