import sys

first, *board, last = sys.stdin.read().splitlines()
n, m = map(int, first.split())
sr, sc, tr, tc = map(int, last.split())
assert 1 <= n <= 100 and 1 <= m <= 100 and len(board) == n
assert all(len(row) == m and set(row) <= {".", "#"} for row in board)
for r, c in [(sr, sc), (tr, tc)]:
    assert 1 <= r <= n and 1 <= c <= m and board[r - 1][c - 1] == "."
