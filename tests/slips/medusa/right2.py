from collections import deque

# 상 하 좌 우
DIR1 = [(-1, 0), (1, 0), (0, -1), (0, 1)]
# 좌 우 상 하
DIR2 = [(0, -1), (0, 1), (-1, 0), (1, 0)]


def oob(i, j):
    return i < 0 or i >= N or j < 0 or j >= N


# 공원에서부터 거리 계산
def bfs(si, sj):
    dist = [[-1] * N for _ in range(N)]
    dist[si][sj] = 0
    q = deque([(si, sj)])
    while q:
        ci, cj = q.popleft()
        for di, dj in DIR1:
            ni, nj = ci + di, cj + dj
            if oob(ni, nj) or dist[ni][nj] != -1:
                continue
            if road[ni][nj] == 1:
                continue
            dist[ni][nj] = dist[ci][cj] + 1
            q.append((ni, nj))
    return dist


def medusa_step(ci, cj, dist):
    for di, dj in DIR1:
        ni, nj = ci + di, cj + dj
        if not oob(ni, nj) and dist[ni][nj] == dist[ci][cj] - 1:
            return ni, nj


# d방향으로 a칸 앞, 옆으로 b칸
def to_cell(mi, mj, d, a, b):
    if d == 0:
        return mi - a, mj + b
    elif d == 1:
        return mi + a, mj + b
    elif d == 2:
        return mi + b, mj - a
    else:
        return mi + b, mj + a


# 전사 뒤쪽 가리기
def shadow(hidden, mi, mj, d, a, b):
    for k in range(1, N - a):
        if b == 0:
            lo, hi = 0, 0
        elif b > 0:
            lo, hi = b, b + k
        else:
            lo, hi = b - k, b
        for off in range(lo, hi + 1):
            i, j = to_cell(mi, mj, d, a + k, off)
            if not oob(i, j):
                hidden[i][j] = True


def look(mi, mj, d, cnt_map):
    sight = [[False] * N for _ in range(N)]
    hidden = [[False] * N for _ in range(N)]
    stone = 0
    for a in range(1, N):
        for b in range(-a, a + 1):
            i, j = to_cell(mi, mj, d, a, b)
            if oob(i, j):
                continue
            if hidden[i][j]:
                continue
            sight[i][j] = True
            if cnt_map[i][j] > 0:
                stone += cnt_map[i][j]
                shadow(hidden, mi, mj, d, a, b)
    return stone, sight


def choose_sight(mi, mj, warriors):
    cnt_map = [[0] * N for _ in range(N)]
    for wi, wj in warriors:
        cnt_map[wi][wj] += 1

    best = -1
    best_sight = [[False] * N for _ in range(N)]
    for d in range(4):
        stone, sight = look(mi, mj, d, cnt_map)
        if stone > best:
            best = stone
            best_sight = sight
    return best, best_sight


def warrior_step(wi, wj, mi, mj, dirs, sight):
    cur = abs(wi - mi) + abs(wj - mj)
    for di, dj in dirs:
        ni, nj = wi + di, wj + dj
        if oob(ni, nj) or sight[ni][nj]:
            continue
        if abs(ni - mi) + abs(nj - mj) < cur:
            return ni, nj, 1
    return wi, wj, 0


def move_warriors(mi, mj, warriors, sight):
    moved = 0
    attack = 0
    alive = []
    for wi, wj in warriors:
        if sight[wi][wj]:  # 돌
            alive.append((wi, wj))
            continue

        for dirs in (DIR1, DIR2):
            wi, wj, step = warrior_step(wi, wj, mi, mj, dirs, sight)
            moved += step

        if (wi, wj) == (mi, mj):
            attack += 1
        else:
            alive.append((wi, wj))
    return moved, attack, alive


def solve():
    dist = bfs(er, ec)
    if dist[sr][sc] == -1:
        print(-1)
        return

    warriors = []
    for i in range(M):
        warriors.append((lst[2 * i], lst[2 * i + 1]))

    mi, mj = sr, sc
    while True:
        # [1] 메두사 이동
        mi, mj = medusa_step(mi, mj, dist)
        if (mi, mj) == (er, ec):
            print(0)
            break
        warriors = [w for w in warriors if w != (mi, mj)]

        # [2] 메두사 시선
        stone, sight = choose_sight(mi, mj, warriors)

        # [3] 전사 이동, [4] 공격
        moved, attack, warriors = move_warriors(mi, mj, warriors, sight)

        print(moved, stone, attack)


N, M = map(int, input().split())
sr, sc, er, ec = map(int, input().split())
lst = list(map(int, input().split()))
road = [list(map(int, input().split())) for _ in range(N)]
solve()
