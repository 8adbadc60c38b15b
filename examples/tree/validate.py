import sys

(n,), *edges = [list(map(int, line.split())) for line in sys.stdin]
assert len(edges) == n - 1
part = {u: {u} for u in range(1, n + 1)}
for u, v in edges:
    assert v not in part[u]
    joined = part[u] | part[v]
    part.update(dict.fromkeys(joined, joined))
