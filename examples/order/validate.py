import sys

(n, m), *pairs = [tuple(map(int, line.split())) for line in sys.stdin]
assert len(set(pairs)) == len(pairs) == m > 0
left = set(range(1, n + 1))
assert all(a in left and b in left for a, b in pairs)
while left:
    waiting = {b for a, b in pairs if a in left}
    assert waiting != left, "there is a cycle"
    left = waiting
