import sys
from collections import deque

input = sys.stdin.readline

EAST, WEST, SOUTH, NORTH, TOP = 0, 1, 2, 3, 4
INF = float('inf')

# 동 서 남 북
di = [0, 0, 1, -1]
dj = [1, -1, 0, 0]

# 옆면을 바깥에서 봤을 때 왼쪽 / 오른쪽 면
left_of = {EAST: SOUTH, SOUTH: WEST, WEST: NORTH, NORTH: EAST}
right_of = {EAST: NORTH, NORTH: WEST, WEST: SOUTH, SOUTH: EAST}


def find(grid, value):
    for i in range(len(grid)):
        for j in range(len(grid)):
            if grid[i][j] == value:
                return i, j


def find_gap():
    """바닥 출구 칸과 그 바로 위 옆면 칸"""
    for k in range(M):
        if bj + M < N and floor[bi + k][bj + M] == 0:
            return (bi + k, bj + M), (EAST, M - 1, M - 1 - k)
        if bj - 1 >= 0 and floor[bi + k][bj - 1] == 0:
            return (bi + k, bj - 1), (WEST, M - 1, k)
        if bi + M < N and floor[bi + M][bj + k] == 0:
            return (bi + M, bj + k), (SOUTH, M - 1, k)
        if bi - 1 >= 0 and floor[bi - 1][bj + k] == 0:
            return (bi - 1, bj + k), (NORTH, M - 1, M - 1 - k)


def step(f, i, j, d):
    """시간의 벽 위에서 한 칸 이동"""
    ni, nj = i + di[d], j + dj[d]

    if 0 <= ni < M and 0 <= nj < M:
        return f, ni, nj

    # 윗면 -> 옆면
    if f == TOP:
        if nj >= M:
            return EAST, 0, M - 1 - i
        if nj < 0:
            return WEST, 0, i
        if ni >= M:
            return SOUTH, 0, j
        return NORTH, 0, M - 1 - j

    # 옆면 -> 윗면
    if ni < 0:
        if f == EAST:
            return TOP, M - 1 - j, M - 1
        if f == WEST:
            return TOP, j, 0
        if f == SOUTH:
            return TOP, M - 1, j
        return TOP, 0, M - 1 - j

    # 옆면 -> 옆면
    if nj < 0:
        return left_of[f], i, M - 1
    if nj >= M:
        return right_of[f], i, 0

    return None


def bfs_3d(goal):
    si, sj = find(cube[TOP], 2)

    v = [[[-1] * M for _ in range(M)] for _ in range(5)]
    v[TOP][si][sj] = 0
    q = deque([(TOP, si, sj)])

    while q:
        f, i, j = q.popleft()
        if (f, i, j) == goal:
            return v[f][i][j]

        for d in range(4):
            nxt = step(f, i, j, d)
            if nxt is None:
                continue

            nf, ni, nj = nxt
            if v[nf][ni][nj] == -1 and cube[nf][ni][nj] == 0:
                v[nf][ni][nj] = v[f][i][j] + 1
                q.append(nxt)

    return -1


def spread():
    """칸마다 이상 현상이 도착하는 시간을 미리 기록"""
    table = [[INF] * N for _ in range(N)]

    for r, c, d, v in anomalies:
        table[r][c] = 0
        t = 0
        while True:
            r += di[d]
            c += dj[d]
            t += v
            if not (0 <= r < N and 0 <= c < N):
                break
            if floor[r][c] != 0:
                break
            table[r][c] = min(table[r][c], t)

    return table


def bfs_2d(si, sj, start):
    danger = spread()
    if danger[si][sj] <= start:
        return -1

    visited = [[False] * N for _ in range(N)]
    visited[si][sj] = True
    q = deque([(si, sj, start)])

    while q:
        i, j, t = q.popleft()
        if floor[i][j] == 4:
            return t

        for d in range(4):
            ni, nj = i + di[d], j + dj[d]
            if ni < 0 or ni >= N or nj < 0 or nj >= N:
                continue
            if visited[ni][nj] or floor[ni][nj] in (1, 3):
                continue
            if danger[ni][nj] <= t + 1:
                continue
            visited[ni][nj] = True
            q.append((ni, nj, t + 1))

    return -1


N, M, F = map(int, input().split())
floor = [list(map(int, input().split())) for _ in range(N)]
cube = [[list(map(int, input().split())) for _ in range(M)] for _ in range(5)]
anomalies = [tuple(map(int, input().split())) for _ in range(F)]

bi, bj = find(floor, 3)
(gi, gj), goal = find_gap()

dist = bfs_3d(goal)
if dist == -1:
    print(-1)
else:
    print(bfs_2d(gi, gj, dist + 1))
