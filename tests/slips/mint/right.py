from collections import deque

# 위 아래 왼쪽 오른쪽
di = [-1, 1, 0, 0]
dj = [0, 0, -1, 1]

# 민트 4, 초코 2, 우유 1
code = {'T': 4, 'C': 2, 'M': 1}
ORDER = [7, 6, 5, 3, 1, 2, 4]

N, T = map(int, input().split())

food = []
for _ in range(N):
    line = input().strip()
    food.append([code[ch] for ch in line])

B = []
for _ in range(N):
    B.append(list(map(int, input().split())))


def oob(i, j):
    return i < 0 or i >= N or j < 0 or j >= N


# 단일 1, 이중 2, 삼중 3
def kind(f):
    if f in (1, 2, 4):
        return 1
    elif f in (3, 5, 6):
        return 2
    return 3


def morning():
    for i in range(N):
        for j in range(N):
            B[i][j] += 1


def bfs(si, sj, v):
    q = deque()
    q.append((si, sj))
    v[si][sj] = 1
    members = [(si, sj)]

    while q:
        ci, cj = q.popleft()
        for d in range(4):
            ni, nj = ci + di[d], cj + dj[d]
            if oob(ni, nj) or v[ni][nj]:
                continue
            if food[ni][nj] == food[si][sj]:
                v[ni][nj] = 1
                q.append((ni, nj))
                members.append((ni, nj))

    return members


def lunch():
    v = [[0] * N for _ in range(N)]
    leaders = []

    for i in range(N):
        for j in range(N):
            if v[i][j]:
                continue
            members = bfs(i, j, v)

            # 대표자 선정
            members.sort(key=lambda p: (-B[p[0]][p[1]], p[0], p[1]))
            li, lj = members[0]

            # 신앙심 넘기기
            for mi, mj in members[1:]:
                B[mi][mj] -= 1
            B[li][lj] += len(members) - 1

            leaders.append((li, lj))

    return leaders


def preach(r, c):
    d = B[r][c] % 4
    x = B[r][c] - 1
    B[r][c] = 1
    my = food[r][c]

    nr, nc = r, c
    while x > 0:
        nr += di[d]
        nc += dj[d]
        if oob(nr, nc):
            break
        if food[nr][nc] == my:
            continue

        y = B[nr][nc]
        if x > y:
            # 강한 전파
            food[nr][nc] = my
            x -= y + 1
            B[nr][nc] += 1
        else:
            # 약한 전파
            food[nr][nc] |= my
            B[nr][nc] += x
            x = 0
        shield[nr][nc] = True


def evening(leaders):
    order = []
    for r, c in leaders:
        order.append((kind(food[r][c]), -B[r][c], r, c))
    order.sort()

    for _, b, r, c in order:
        # 방어 상태면 전파 안 함
        if shield[r][c]:
            continue
        preach(r, c)


def report():
    total = [0] * 8
    for i in range(N):
        for j in range(N):
            total[food[i][j]] += B[i][j]

    res = []
    for f in ORDER:
        res.append(total[f])
    print(*res)


for day in range(T):
    shield = [[False] * N for _ in range(N)]

    # [1] 아침
    morning()

    # [2] 점심
    leaders = lunch()

    # [3] 저녁
    evening(leaders)

    # [4] 출력
    report()
