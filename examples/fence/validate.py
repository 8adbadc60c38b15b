import sys

(n, q), *queries = [list(map(int, line.split())) for line in sys.stdin]
assert 1 <= n <= 200 and 1 <= q <= 200 and len(queries) == q
for kind, left, right, *rest in queries:
    assert (kind, len(rest)) in [(1, 1), (2, 0)]
    assert 1 <= left <= right <= n
    assert all(1 <= v <= 10**6 for v in rest)
assert queries[-1][0] == 2
