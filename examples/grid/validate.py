import sys

(n, m), *grid = [list(map(int, line.split())) for line in sys.stdin]
assert len(grid) == n and all(len(row) == m and set(row) <= {0, 1} for row in grid)
assert grid[0][0] == grid[-1][-1] == 0
