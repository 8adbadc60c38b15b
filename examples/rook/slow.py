n, m = map(int, input().split())
board = [input() for _ in range(n)]
sr, sc, tr, tc = (int(word) - 1 for word in input().split())

# Each round takes every unbroken run of free cells that holds a cell reached so far.
runs = []
rows = [[(r, c) for c in range(m)] for r in range(n)]
for line in [*rows, *zip(*rows, strict=True)]:
    runs.append(set())
    for r, c in line:
        if board[r][c] == ".":
            runs[-1].add((r, c))
        elif runs[-1]:
            runs.append(set())

layer, seen, moves = {(sr, sc)}, set(), 0
while layer and (tr, tc) not in layer:
    seen |= layer
    layer = set().union(*[run for run in runs if not run.isdisjoint(layer)]) - seen
    moves += 1
print(moves if layer else -1)
