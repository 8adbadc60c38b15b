import sys

(t,), *lines = [list(map(int, line.split())) for line in sys.stdin]
assert 1 <= t <= 10
for _ in range(t):
    (n,), *lines = lines
    assert 1 <= n <= 50 and n <= len(lines)
    assert all(1 <= length <= 1000 and 1 <= deadline <= 5000 for length, deadline in lines[:n])
    lines = lines[n:]
assert not lines
