"""Prints the number of the first line of standard input that Python 3.7 cannot run, if any."""

from __future__ import annotations

import ast
import sys
from collections.abc import Iterator

# What later versions added to the modules that solutions use.
NEWER = {
    "functools": {"cache", "cached_property"},
    "itertools": {"batched", "pairwise"},
    "math": {"cbrt", "comb", "dist", "isqrt", "lcm", "perm", "prod"},
}
NEWER_METHODS = {"bit_count", "removeprefix", "removesuffix"}
CONTAINERS = {"dict", "list", "set", "tuple"}


def newer_lines(tree: ast.Module) -> Iterator[int]:
    nodes = list(ast.walk(tree))
    own = {node.name for node in nodes if isinstance(node, ast.FunctionDef)}
    own |= {n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)}
    own |= {node.arg for node in nodes if isinstance(node, ast.arg)}
    is_lazy = any(isinstance(n, ast.ImportFrom) and n.module == "__future__" for n in nodes)
    # These annotations are evaluated, and those within a function's body are not.
    annotations = [node.annotation for node in nodes if isinstance(node, ast.arg)]
    annotations += [node.returns for node in nodes if isinstance(node, ast.FunctionDef)]
    annotations += [node.annotation for node in tree.body if isinstance(node, ast.AnnAssign)]
    for node in nodes:
        if isinstance(node, ast.ImportFrom):
            if NEWER.get(node.module or "", set()) & {alias.name for alias in node.names}:
                yield node.lineno
        elif isinstance(node, ast.Attribute):
            in_module = NEWER.get(getattr(node.value, "id", ""), set())
            if node.attr in in_module | (NEWER_METHODS - own):
                yield node.lineno
    for annotation in [] if is_lazy else filter(None, annotations):
        for node in ast.walk(annotation):
            is_generic = isinstance(node, ast.Subscript) and (
                getattr(node.value, "id", "") in CONTAINERS - own
            )
            if is_generic or isinstance(node, ast.BitOr):
                yield annotation.lineno


def main() -> None:
    try:
        tree = ast.parse(sys.stdin.buffer.read().decode(), feature_version=(3, 7))
    except SyntaxError as error:
        print(error.lineno)
    else:
        print(min(newer_lines(tree), default=""))


main()
