n, m = map(int, input().split())
grid = [input().split() for _ in range(n)]
cells = {(r, c) for r in range(n) for c in range(m)}
free = {(r, c) for r, c in cells if grid[r][c] == "0"}


def shortest(left):
    layer, length = {(0, 0)}, 1
    while layer and (n - 1, m - 1) not in layer:
        left -= layer
        layer = left & {
            p for r, c in layer for p in [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]
        }
        length += 1
    return length if layer else None


lengths = [shortest(free | {wall}) for wall in cells - free or [(0, 0)]]
print(min(filter(None, lengths), default=-1))
