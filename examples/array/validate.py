import sys

(n, a, b), x = [list(map(int, line.split())) for line in sys.stdin]
assert 1 <= a <= b <= n == len(x)
assert all(abs(value) <= 10**9 for value in x)
