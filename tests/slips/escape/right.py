from collections import deque

# 동 서 남 북
dx = [0, 0, 1, -1]
dy = [1, -1, 0, 0]
E, W, S, NO, TOP = 0, 1, 2, 3, 4
INF = 10 ** 9

N, M, F = map(int, input().split())
floor = [list(map(int, input().split())) for _ in range(N)]
cube = []
for _ in range(5):
    cube.append([list(map(int, input().split())) for _ in range(M)])
strange = [list(map(int, input().split())) for _ in range(F)]

# 옆면 기준 오른쪽 / 왼쪽 면
right_of = {S: E, E: NO, NO: W, W: S}
left_of = {S: W, W: NO, NO: E, E: S}


def in_range(x, y):
    return 0 <= x < N and 0 <= y < N


def find_start():
    for i in range(M):
        for j in range(M):
            if cube[TOP][i][j] == 2:
                return i, j


# 시간의 벽 좌상단
def find_base():
    for i in range(N):
        for j in range(N):
            if floor[i][j] == 3:
                return i, j


# 바닥으로 내려가는 칸 (면, 열, 바닥 x, 바닥 y)
def find_gap():
    bx, by = find_base()
    for j in range(M):
        x, y = bx + M - 1 - j, by + M
        if in_range(x, y) and floor[x][y] == 0:
            return E, j, x, y
        x, y = bx + j, by - 1
        if in_range(x, y) and floor[x][y] == 0:
            return W, j, x, y
        x, y = bx + M, by + j
        if in_range(x, y) and floor[x][y] == 0:
            return S, j, x, y
        x, y = bx - 1, by + M - 1 - j
        if in_range(x, y) and floor[x][y] == 0:
            return NO, j, x, y


def get_next(f, x, y, d):
    nx = x + dx[d]
    ny = y + dy[d]
    if 0 <= nx < M and 0 <= ny < M:
        return f, nx, ny

    # 윗면 -> 옆면
    if f == TOP:
        if d == 0:
            return E, 0, M - 1 - x
        elif d == 1:
            return W, 0, x
        elif d == 2:
            return S, 0, y
        else:
            return NO, 0, M - 1 - y

    # 옆면 -> 옆면
    if ny >= M:
        return right_of[f], x, 0
    if ny < 0:
        return left_of[f], x, M - 1

    # 옆면 -> 윗면
    if nx < 0:
        if f == E:
            return TOP, M - 1 - y, M - 1
        elif f == W:
            return TOP, y, 0
        elif f == S:
            return TOP, M - 1, y
        else:
            return TOP, 0, M - 1 - y

    return -1, -1, -1


def bfs_cube(ef, ey):
    sx, sy = find_start()
    dist = [[[-1] * M for _ in range(M)] for _ in range(5)]
    dist[TOP][sx][sy] = 0
    q = deque([(TOP, sx, sy)])

    while q:
        f, x, y = q.popleft()
        if f == ef and x == M - 1 and y == ey:
            return dist[f][x][y]
        for d in range(4):
            nf, nx, ny = get_next(f, x, y, d)
            if nf == -1:
                continue
            if dist[nf][nx][ny] != -1 or cube[nf][nx][ny] == 1:
                continue
            dist[nf][nx][ny] = dist[f][x][y] + 1
            q.append((nf, nx, ny))
    return -1


# 칸마다 이상현상이 도착하는 시간
def spread():
    for r, c, d, v in strange:
        danger[r][c] = 0
        t = 0
        while True:
            r += dx[d]
            c += dy[d]
            t += v
            if not in_range(r, c):
                break
            if floor[r][c] != 0:
                break
            danger[r][c] = min(danger[r][c], t)


def bfs_floor(sx, sy, st):
    if danger[sx][sy] <= st:
        return -1

    visited = [[False] * N for _ in range(N)]
    visited[sx][sy] = True
    q = deque([(sx, sy, st)])

    while q:
        x, y, t = q.popleft()
        if floor[x][y] == 4:
            return t
        for d in range(4):
            nx = x + dx[d]
            ny = y + dy[d]
            if not in_range(nx, ny) or visited[nx][ny]:
                continue
            if floor[nx][ny] == 1 or floor[nx][ny] == 3:
                continue
            if danger[nx][ny] <= t + 1:
                continue
            visited[nx][ny] = True
            q.append((nx, ny, t + 1))
    return -1


danger = [[INF] * N for _ in range(N)]
spread()

gf, gj, gx, gy = find_gap()
time = bfs_cube(gf, gj)

if time == -1:
    print(-1)
else:
    print(bfs_floor(gx, gy, time + 1))
