"""Runs the copy of a user's script as if it were the user's own file, in its own folder.

As a command it takes the path of the copy, and the script's arguments. The environment has:

    BANRYE_SCRIPT   the path of the user's file
    BANRYE_FOLDER   the folder that the user ran banrye in
    BANRYE_INPUTS   the files of the scratch folder that hold the input, with `/` between them
    BANRYE_OUTPUTS  the same for the files that may take the answer
    BANRYE_THREAD   not empty if the script needs a larger stack than the main thread has
"""

from __future__ import annotations

import builtins
import io
import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
    from types import CodeType, FrameType
    from typing import Any
else:
    # The same classes, from where they are loaded already.
    from _frozen_importlib_external import PathFinder, SourceFileLoader

SCRIPT = os.environ["BANRYE_SCRIPT"]
FOLDER = os.path.dirname(SCRIPT)
SCRATCH = os.getcwd()
INPUTS, OUTPUTS = (
    [name for name in os.environ.get(f"BANRYE_{kind}", "").split("/") if name]
    for kind in ("INPUTS", "OUTPUTS")
)
BUILD = os.path.dirname(__file__)
STANDARD = os.path.dirname(os.__file__)
# Where the standard library and the installed packages are.
LIBRARY = [entry for entry in sys.path if entry != BUILD]
PLAIN_OPEN = io.open
# Windows takes nothing from 256 MiB up.
THREAD_STACK = 255 << 20


def load(path: str) -> CodeType:
    """Takes the bytecode that the build has left, if that fits this interpreter."""
    code = SourceFileLoader("__main__", path).get_code("__main__")
    assert code
    return code


def is_beside(name: str) -> bool:
    """Whether the script's folder has a module or a package of this name."""
    path = os.path.join(FOLDER, name)
    return os.path.isfile(path + ".py") or os.path.isfile(os.path.join(path, "__init__.py"))


def is_users(path: str) -> bool:
    """Whether a path is neither the standard library's, an installed package's, nor banrye's."""
    is_installed = "site-packages" in path or "dist-packages" in path or "lib_pypy" in path
    return not is_installed and not path.startswith((STANDARD, BUILD, "<"))


class Transcoded(SourceFileLoader):
    """Reads a module that a Windows editor has saved as UTF-16 or CP949.

    banrye decodes the main source itself, but cannot do that for its modules: only the running
    script knows which they are, since it may change `sys.path` or compute their names.
    """

    def get_data(self, path: str) -> bytes:
        data = super().get_data(path)
        if not path.endswith(".py") or b"coding" in b"".join(data.splitlines()[:2]):
            return data
        try:
            return data.decode().encode()
        except UnicodeDecodeError:
            is_wide = data.startswith((b"\xff\xfe", b"\xfe\xff"))
            return data.decode("utf-16" if is_wide else "cp949", "replace").encode()


def is_meant(local: ModuleSpec) -> bool:
    """Whether the running import wants the user's module, and not the library's of that name.

    A practice folder often has a `heapq.py` or a `queue.py` that is a solution of its own, and
    the judge has none. The user's module is meant if it defines all that the importer takes.
    """
    frame: FrameType | None = sys._getframe(2)
    while frame and "importlib" in frame.f_code.co_filename:
        frame = frame.f_back
    importer = frame.f_code.co_filename if frame else ""
    if not local.origin or not (importer.endswith("banrye_main.py") or is_users(importer)):
        return False
    import ast

    def nodes(path: str) -> list[ast.AST]:
        try:
            return list(ast.walk(ast.parse(Transcoded(local.name, path).get_data(path))))
        except (OSError, SyntaxError, ValueError):
            return []

    importing, defined = nodes(importer), {"*"}
    taken: set[str] = set()
    aliases = [n for n in importing if isinstance(n, ast.alias) and n.name == local.name]
    known_as = {alias.asname or alias.name for alias in aliases}
    for node in importing:
        if isinstance(node, ast.ImportFrom) and node.module == local.name:
            taken.update(alias.name for alias in node.names)
        elif isinstance(node, ast.Attribute) and getattr(node.value, "id", "") in known_as:
            taken.add(node.attr)
    for node in nodes(local.origin):
        if isinstance(node, (ast.FunctionDef, ast.ClassDef)):
            defined.add(node.name)
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            defined.add(node.id)
        elif isinstance(node, ast.Name) and node.id == "input" and "*" in taken:
            # A star takes no name to go by, and a file that reads the input is a solution.
            return False
    is_package = local.submodule_search_locations is not None
    return is_package or (local.origin != SCRIPT and bool(taken) and taken <= defined)


def as_the_user_meant(entry: str) -> list[str]:
    """The folders for an entry of `sys.path` that was relative to the scratch folder."""
    try:
        relative = os.path.relpath(entry or ".", SCRATCH)
    except ValueError:
        return []  # It is on another drive.
    folders = (FOLDER, os.environ["BANRYE_FOLDER"])
    return [os.path.normpath(os.path.join(folder, relative)) for folder in folders]


class Finder:
    """Python's own search of `sys.path`, less what only the scratch folder would cause."""

    invalidate_caches = PathFinder.invalidate_caches

    @staticmethod
    def find_spec(name: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path, target)
        if path is None and spec is None:
            added = [entry for entry in sys.path if entry not in (FOLDER, *LIBRARY)]
            spec = PathFinder.find_spec(name, [f for it in added for f in as_the_user_meant(it)])
        elif path is None and spec and is_beside(name):
            standard = PathFinder.find_spec(name, LIBRARY)
            spec = standard if standard and not is_meant(spec) else spec
        if spec and spec.origin and type(spec.loader) is SourceFileLoader and is_users(spec.origin):
            spec.loader = Transcoded(name, spec.origin)
            replace_open(None)
        return spec


def in_scratch(path: str, mode: str) -> str:
    """The file that stands for `path`, whatever its folder."""
    name = path.replace("\\", "/").rpartition("/")[2]
    if name in INPUTS or name in OUTPUTS:
        return os.path.join(SCRATCH, name)
    # The script may have put the name of its input together.
    if not (INPUTS and "r" in mode and name.endswith((".txt", ".in")) and is_users(path)):
        return path
    is_own = os.path.abspath(path).startswith(SCRATCH) and os.path.exists(path)
    return path if is_own else os.path.join(SCRATCH, INPUTS[0])


def is_modules_output(path: str, mode: str) -> bool:
    """Whether a module of the user's is about to write an answer outside the scratch folder.

    banrye reads only the output files that the main source names, so it cannot redirect this one.
    """
    if "w" not in mode or not path.lower().endswith((".txt", ".out")):
        return False
    frame: FrameType | None = sys._getframe()
    while frame and not isinstance(frame.f_globals.get("__loader__"), Transcoded):
        frame = frame.f_back
    return frame is not None and not os.path.realpath(path).startswith(os.path.realpath(SCRATCH))


class Open:
    """Stands in for `open`. It is an object, since pathlib would take a function for a method."""

    def __init__(self, opened: list[Any] | None) -> None:
        self.opened = opened

    def __call__(self, file: Any, mode: str = "r", *args: Any, **options: Any) -> Any:
        if isinstance(file, os.PathLike):
            file = os.fspath(file)
        if isinstance(file, str) and (stand_in := in_scratch(file, mode)) != file:
            # Before 3.10, pathlib passes an opener that goes to its own path.
            file, options["opener"] = stand_in, None
        if isinstance(file, str) and is_modules_output(file, mode):
            # As on a judge, where the user's folder does not exist.
            raise FileNotFoundError(2, os.strerror(2), file)
        stream = PLAIN_OPEN(file, mode, *args, **options)
        if self.opened is not None:
            self.opened.append(stream)
        return stream


def replace_open(opened: list[Any] | None) -> None:
    if not isinstance(builtins.open, Open):
        vars(builtins)["open"] = vars(io)["open"] = Open(opened)


def hide_frames(count: int) -> None:
    """Lets a script recurse as deep as it could alone, whatever limit it sets."""
    get, put = sys.getrecursionlimit, sys.setrecursionlimit
    put(get() + count)
    vars(sys).update(
        getrecursionlimit=lambda: get() - count,
        setrecursionlimit=lambda limit: put(min(limit + count, max(limit, 1 << 30))),
    )


def prepare(own_frames: int, opened: list[Any] | None = None) -> None:
    """`own_frames` of banrye's are under the script's. `opened` gets every file that is opened."""
    sys.path[:] = [FOLDER, *LIBRARY]
    sys.meta_path.insert(sys.meta_path.index(PathFinder), Finder)
    if INPUTS or OUTPUTS or opened is not None:
        replace_open(opened)
    # Before 3.12, the call of `exec` counts as a frame too.
    hide_frames(own_frames + (sys.version_info < (3, 12)))


def execute(code: CodeType, ended: list[BaseException]) -> None:
    try:
        exec(code, vars(sys.modules["__main__"]))
    except SystemExit as stop:
        ended.append(stop)
    except BaseException as error:
        ended.append(error)
        # The first frame is this one.
        trace = error.__traceback__ and error.__traceback__.tb_next
        sys.excepthook(type(error), error.with_traceback(trace), trace)


def run(code: CodeType, args: list[str]) -> BaseException | None:
    """Runs a script in a new `__main__`. Returns what ended it, if it did not reach its end."""
    module = sys.modules["__main__"] = type(sys)("__main__")
    vars(module).update(__file__=SCRIPT, __builtins__=builtins)
    sys.argv = [SCRIPT, *args]
    ended: list[BaseException] = []
    if os.environ.get("BANRYE_THREAD"):
        import threading

        threading.stack_size(THREAD_STACK)
        thread = threading.Thread(target=execute, args=(code, ended))
        thread.start()
        thread.join()
    else:
        execute(code, ended)
    return ended.pop() if ended else None


if __name__ == "__main__":
    # The script takes the place of this module, which must live on.
    THIS = sys.modules["__main__"]
    prepare(own_frames=3)
    if ending := run(load(sys.argv[1]), sys.argv[2:]):
        sys.exit(ending.code if isinstance(ending, SystemExit) else 1)
