from collections import deque

# 상 하 좌 우
di = [-1, 1, 0, 0]
dj = [0, 0, -1, 1]

# 방향별 시야 (왼쪽 대각, 오른쪽 대각)
diag = [
    [(-1, -1), (-1, 1)],
    [(1, -1), (1, 1)],
    [(-1, -1), (1, -1)],
    [(-1, 1), (1, 1)],
]


def inside(i, j):
    return 0 <= i < N and 0 <= j < N


def find_route():
    prev = [[None] * N for _ in range(N)]
    prev[si][sj] = (si, sj)
    q = deque()
    q.append((si, sj))

    while q:
        ci, cj = q.popleft()
        if (ci, cj) == (ei, ej):
            route = []
            while (ci, cj) != (si, sj):
                route.append((ci, cj))
                ci, cj = prev[ci][cj]
            return route[::-1]

        for d in range(4):
            ni, nj = ci + di[d], cj + dj[d]
            if inside(ni, nj) and prev[ni][nj] is None and town[ni][nj] == 0:
                prev[ni][nj] = (ci, cj)
                q.append((ni, nj))
    return None


# (i, j)에서 moves 방향으로 퍼지면서 가려진 칸 표시
def shadow(v, i, j, moves):
    q = deque([(i, j)])
    while q:
        ci, cj = q.popleft()
        for a, b in moves:
            ni, nj = ci + a, cj + b
            if inside(ni, nj) and v[ni][nj] != 2:
                v[ni][nj] = 2
                q.append((ni, nj))


# v : 0 시야 밖, 1 보임, 2 가려짐
def look(mi, mj, d, cnt):
    v = [[0] * N for _ in range(N)]
    front = (di[d], dj[d])
    found = []

    for k in range(1, N):
        ci, cj = mi + di[d] * k, mj + dj[d] * k
        if not inside(ci, cj):
            break
        if di[d] != 0:
            line = [(ci, j) for j in range(max(0, cj - k), min(N, cj + k + 1))]
        else:
            line = [(i, cj) for i in range(max(0, ci - k), min(N, ci + k + 1))]
        for ni, nj in line:
            v[ni][nj] = 1
            if cnt[ni][nj] > 0:
                found.append((ni, nj))

    stone = 0
    for i, j in found:
        if v[i][j] == 2:
            continue
        stone += cnt[i][j]

        if d < 2:
            off = j - mj
        else:
            off = i - mi

        if off == 0:
            shadow(v, i, j, [front])
        elif off < 0:
            shadow(v, i, j, [front, diag[d][0]])
        else:
            shadow(v, i, j, [front, diag[d][1]])

    return stone, v


def choose(mi, mj):
    cnt = [[0] * N for _ in range(N)]
    for i, j in men:
        cnt[i][j] += 1

    mx = -1
    sight = None
    for d in range(4):
        stone, v = look(mi, mj, d, cnt)
        if stone > mx:
            mx = stone
            sight = v
    return mx, sight


def one_step(i, j, mi, mj, order, sight):
    cur = abs(i - mi) + abs(j - mj)
    for d in order:
        ni, nj = i + di[d], j + dj[d]
        if not inside(ni, nj):
            continue
        if sight[ni][nj] == 1:
            continue
        if abs(ni - mi) + abs(nj - mj) < cur:
            return ni, nj, 1
    return i, j, 0


def move_men(mi, mj, sight):
    global men
    total = 0
    attack = 0
    nxt = []

    for i, j in men:
        # 돌이 된 전사
        if sight[i][j] == 1:
            nxt.append((i, j))
            continue

        for order in ([0, 1, 2, 3], [2, 3, 0, 1]):
            i, j, moved = one_step(i, j, mi, mj, order, sight)
            total += moved

        if (i, j) == (mi, mj):
            attack += 1
        else:
            nxt.append((i, j))

    men = nxt
    return total, attack


N, M = map(int, input().split())
si, sj, ei, ej = map(int, input().split())
tmp = list(map(int, input().split()))
men = []
for k in range(0, 2 * M, 2):
    men.append((tmp[k], tmp[k + 1]))
town = [list(map(int, input().split())) for _ in range(N)]

path = find_route()
if path is None:
    print(-1)
else:
    for mi, mj in path:
        # [1] 메두사 이동
        if (mi, mj) == (ei, ej):
            print(0)
            break
        men = [w for w in men if w != (mi, mj)]

        if not men:
            print(0, 0, 0)
            continue

        # [2] 메두사 시선
        stones, sight = choose(mi, mj)

        # [3] 전사 이동, 공격
        total, attack = move_men(mi, mj, sight)
        print(total, stones, attack)
