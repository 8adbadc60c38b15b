import sys
from collections import deque

input = sys.stdin.readline

# 북, 동, 남, 서
dr = [-1, 0, 1, 0]
dc = [0, 1, 0, -1]

R, C, K = map(int, input().split())
H = R + 3  # 숲 위에 세 줄 추가
grid = [[0] * C for _ in range(H)]
exits = set()


def free(cells):
    return all(r < H and 0 <= c < C and grid[r][c] == 0 for r, c in cells)


def can_south(r, c):
    return free([(r + 1, c - 1), (r + 2, c), (r + 1, c + 1)])


def can_west(r, c):
    side = [(r - 1, c - 1), (r, c - 2), (r + 1, c - 1)]
    return free(side) and free([(r + 1, c - 2), (r + 2, c - 1)])


def can_east(r, c):
    side = [(r - 1, c + 1), (r, c + 2), (r + 1, c + 1)]
    return free(side) and free([(r + 1, c + 2), (r + 2, c + 1)])


def drop(c, d):
    r = 1
    while True:
        if can_south(r, c):
            r += 1
        elif can_west(r, c):
            r, c, d = r + 1, c - 1, (d - 1) % 4
        elif can_east(r, c):
            r, c, d = r + 1, c + 1, (d + 1) % 4
        else:
            return r, c, d


def bfs(sr, sc):
    visited = {(sr, sc)}
    q = deque([(sr, sc)])
    deepest = sr
    while q:
        r, c = q.popleft()
        deepest = max(deepest, r)
        for k in range(4):
            nr, nc = r + dr[k], c + dc[k]
            if not (0 <= nr < H and 0 <= nc < C):
                continue
            if grid[nr][nc] == 0 or (nr, nc) in visited:
                continue
            if grid[nr][nc] == grid[r][c] or (r, c) in exits:
                visited.add((nr, nc))
                q.append((nr, nc))
    return deepest - 2


answer = 0
for num in range(1, K + 1):
    c, d = map(int, input().split())
    r, c, d = drop(c - 1, d)
    if r < 4:
        # 몸이 숲 밖에 걸치면 초기화
        grid = [[0] * C for _ in range(H)]
        exits.clear()
        continue
    grid[r][c] = num
    for k in range(4):
        grid[r + dr[k]][c + dc[k]] = num
    exits.add((r + dr[d], c + dc[d]))
    answer += bfs(r, c)

print(answer)
