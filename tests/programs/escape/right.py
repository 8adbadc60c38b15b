from collections import deque

EAST, WEST, SOUTH, NORTH, TOP, FLOOR = range(6)
INF = 10**9
dr = [0, 0, 1, -1]
dc = [1, -1, 0, 0]
RIGHT_OF = {SOUTH: EAST, EAST: NORTH, NORTH: WEST, WEST: SOUTH}
LEFT_OF = {EAST: SOUTH, NORTH: EAST, WEST: NORTH, SOUTH: WEST}

data = iter(map(int, open(0).read().split()))  # noqa: SIM115
N, M, F = next(data), next(data), next(data)
floor = [[next(data) for _ in range(N)] for _ in range(N)]
maps = [[[next(data) for _ in range(M)] for _ in range(M)] for _ in range(5)]
maps.append(floor)


def find(arr, value):
    for r, row in enumerate(arr):
        if value in row:
            return r, row.index(value)


X, Y = find(floor, 3)

# 이상 현상이 각 칸을 덮는 시각
taken = [[INF] * N for _ in range(N)]
for _ in range(F):
    r, c, d, v = next(data), next(data), next(data), next(data)
    t = 0
    while 0 <= r < N and 0 <= c < N and floor[r][c] == 0:
        taken[r][c] = min(taken[r][c], t)
        r, c, t = r + dr[d], c + dc[d], t + v


def step(f, r, c):
    # 면을 벗어난 좌표를 이웃 면의 좌표로 변환
    if f == FLOOR or (0 <= r < M and 0 <= c < M):
        return f, r, c
    if f == TOP:
        if r < 0:
            return NORTH, 0, M - 1 - c
        if r == M:
            return SOUTH, 0, c
        if c < 0:
            return WEST, 0, r
        return EAST, 0, M - 1 - r
    if c < 0:
        return LEFT_OF[f], r, M - 1
    if c == M:
        return RIGHT_OF[f], r, 0
    if r < 0:
        if f == EAST:
            return TOP, M - 1 - c, M - 1
        if f == WEST:
            return TOP, c, 0
        if f == SOUTH:
            return TOP, M - 1, c
        return TOP, 0, M - 1 - c
    if f == EAST:
        return FLOOR, X + M - 1 - c, Y + M
    if f == WEST:
        return FLOOR, X + c, Y - 1
    if f == SOUTH:
        return FLOOR, X + M, Y + c
    return FLOOR, X - 1, Y + M - 1 - c


start = (TOP, *find(maps[TOP], 2))
dist = {start: 0}
q = deque([start])
while q:
    f, r, c = cur = q.popleft()
    if maps[f][r][c] == 4:
        print(dist[cur])
        exit()  # noqa: PLR1722
    for d in range(4):
        nf, nr, nc = nxt = step(f, r + dr[d], c + dc[d])
        if not (0 <= nr < N and 0 <= nc < N):
            continue
        if nxt in dist or maps[nf][nr][nc] in (1, 3):
            continue
        if nf == FLOOR and taken[nr][nc] <= dist[cur] + 1:
            continue
        dist[nxt] = dist[cur] + 1
        q.append(nxt)

print(-1)
