import sys

(n,), p = [list(map(int, line.split())) for line in sys.stdin]
assert 1 <= n <= 500
assert sorted(p) == list(range(1, n + 1))
