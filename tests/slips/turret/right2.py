import sys
from collections import deque

input = sys.stdin.readline

N, M, K = map(int, input().split())
power = []
for _ in range(N):
    power.append(list(map(int, input().split())))
last = [[0] * M for _ in range(N)]  # 마지막으로 공격한 턴

# 우 하 좌 상
di = [0, 1, 0, -1]
dj = [1, 0, -1, 0]

# 포탄 8방향
around = [
    (-1, -1), (-1, 0), (-1, 1),
    (0, -1), (0, 1),
    (1, -1), (1, 0), (1, 1),
]


# 부서지지 않은 포탑 목록
def get_towers():
    towers = []
    for i in range(N):
        for j in range(M):
            if power[i][j] > 0:
                towers.append((i, j))
    return towers


def weak_key(t):
    # 공격력 낮은 -> 최근 공격 -> 행+열 큰 -> 열 큰
    i, j = t
    return (power[i][j], -last[i][j], -(i + j), -j)


def strong_key(t):
    i, j = t
    return (-power[i][j], last[i][j], i + j, j)


def damage(i, j, amount):
    power[i][j] -= amount
    if power[i][j] < 0:
        power[i][j] = 0
    involved[i][j] = True


# 최단 경로 bfs
def find_path(si, sj, ei, ej):
    prev = [[None] * M for _ in range(N)]
    prev[si][sj] = (si, sj)
    q = deque()
    q.append((si, sj))

    while q:
        ci, cj = q.popleft()
        if (ci, cj) == (ei, ej):
            break
        for d in range(4):
            ni = (ci + di[d]) % N
            nj = (cj + dj[d]) % M
            if prev[ni][nj] is not None:
                continue
            if power[ni][nj] == 0:
                continue
            prev[ni][nj] = (ci, cj)
            q.append((ni, nj))

    if prev[ei][ej] is None:
        return None

    # 경로 역추적 (양 끝 제외)
    path = []
    cur = prev[ei][ej]
    while cur != (si, sj):
        path.append(cur)
        cur = prev[cur[0]][cur[1]]
    return path


def laser(path, p):
    for i, j in path:
        damage(i, j, p // 2)


def bomb(si, sj, ei, ej, p):
    for a, b in around:
        ni = (ei + a) % N
        nj = (ej + b) % M
        if ni == si and nj == sj:
            continue
        if power[ni][nj] > 0:
            damage(ni, nj, p // 2)


# 포탑 정비
def repair():
    for i in range(N):
        for j in range(M):
            if power[i][j] == 0:
                continue
            if involved[i][j]:
                continue
            power[i][j] += 1


def get_answer():
    # 남은 포탑 중 가장 강한 공격력
    best = 0

    for i in range(N):
        for j in range(M):
            if power[i][j] > best:
                best = power[i][j]

    return best


for turn in range(1, K + 1):
    towers = get_towers()
    if len(towers) <= 1:
        break

    involved = [[False] * M for _ in range(N)]

    # 1. 공격자, 공격 대상 선정
    ai, aj = min(towers, key=weak_key)
    towers.remove((ai, aj))
    ti, tj = min(towers, key=strong_key)

    power[ai][aj] += N + M
    last[ai][aj] = turn
    involved[ai][aj] = True
    atk = power[ai][aj]

    # 2. 공격 (레이저가 안 되면 포탄)
    route = find_path(ai, aj, ti, tj)
    if route is not None:
        laser(route, atk)
    else:
        bomb(ai, aj, ti, tj, atk)
    damage(ti, tj, atk)

    # 3. 정비
    repair()

print(get_answer())
