import sys

sys.setrecursionlimit(10**5)

K, M = map(int, input().split(' '))
board = [list(map(int, input().split(' '))) for _ in range(5)]
wall = list(map(int, input().split(' ')))
used = 0


def rotate(r, c, times):
    # (r, c)를 중심으로 시계 방향 회전
    new = [row[:] for row in board]
    for _ in range(times):
        part = [new[r - 1 + i][c - 1:c + 2] for i in range(3)]
        for i in range(3):
            for j in range(3):
                new[r - 1 + i][c - 1 + j] = part[2 - j][i]
    return new


def dfs(arr, r, c, visited, group):
    visited[r][c] = True
    group.append((r, c))
    for dr, dc in ((-1, 0), (1, 0), (0, -1), (0, 1)):
        nr, nc = r + dr, c + dc
        if not (0 <= nr < 5 and 0 <= nc < 5):
            continue
        if not visited[nr][nc] and arr[nr][nc] == arr[r][c]:
            dfs(arr, nr, nc, visited, group)


def find_relics(arr):
    visited = [[False] * 5 for _ in range(5)]
    relics = []
    for r in range(5):
        for c in range(5):
            if not visited[r][c]:
                group = []
                dfs(arr, r, c, visited, group)
                if len(group) >= 3:
                    relics.append(group)
    return relics


def collect():
    # 유물 연쇄 획득
    global used
    total = 0
    while True:
        holes = [cell for group in find_relics(board) for cell in group]
        if not holes:
            return total
        total += len(holes)
        holes.sort(key=lambda p: (p[1], -p[0]))
        for r, c in holes:
            board[r][c] = wall[used]
            used += 1


answer = []
for _ in range(K):
    candidates = []
    for times in range(1, 4):
        for r in range(1, 4):
            for c in range(1, 4):
                relics = find_relics(rotate(r, c, times))
                value = sum(len(group) for group in relics)
                candidates.append((value, times, r, c))
    candidates.sort(key=lambda x: (-x[0], x[1], x[3], x[2]))
    value, times, r, c = candidates[0]
    if value == 0:
        break
    board = rotate(r, c, times)
    answer.append(collect())

print(*answer)
