import sys
from collections import deque

input = sys.stdin.readline

# 상 하 좌 우
dr = [-1, 1, 0, 0]
dc = [0, 0, -1, 1]

N, T = map(int, input().split())
food = []
for _ in range(N):
    line = input().strip()
    row = []
    for ch in line:
        row.append({ch})
    food.append(row)

faith = []
for _ in range(N):
    faith.append(list(map(int, input().split())))


def in_range(r, c):
    return 0 <= r < N and 0 <= c < N


# 아침: 모든 학생 신앙심 +1
def morning():
    for r in range(N):
        for c in range(N):
            faith[r][c] += 1


def find_group(sr, sc, visited):
    q = deque()
    q.append((sr, sc))
    visited[sr][sc] = True
    members = [(sr, sc)]

    while q:
        r, c = q.popleft()
        for d in range(4):
            nr = r + dr[d]
            nc = c + dc[d]
            if not in_range(nr, nc):
                continue
            if visited[nr][nc]:
                continue
            if food[nr][nc] != food[sr][sc]:
                continue
            visited[nr][nc] = True
            members.append((nr, nc))
            q.append((nr, nc))

    return members


def pick_leader(members):
    members.sort(key=lambda p: (-faith[p[0]][p[1]], p[0], p[1]))
    return members[0]


# 점심: 그룹을 만들고 대표자에게 신앙심을 넘긴다
def lunch():
    visited = [[False] * N for _ in range(N)]
    leaders = []

    for i in range(N):
        for j in range(N):
            if visited[i][j]:
                continue
            members = find_group(i, j, visited)
            lr, lc = pick_leader(members)

            for r, c in members:
                if (r, c) == (lr, lc):
                    continue
                faith[r][c] -= 1
                faith[lr][lc] += 1

            leaders.append((lr, lc))

    return leaders


def spread(r, c, defended):
    d = faith[r][c] % 4
    x = faith[r][c] - 1  # 간절함
    faith[r][c] = 1
    mine = food[r][c]

    nr, nc = r, c
    while x > 0:
        nr += dr[d]
        nc += dc[d]
        if not in_range(nr, nc):
            break

        # 같은 음식이면 그냥 지나감
        if food[nr][nc] == mine:
            continue

        y = faith[nr][nc]
        if x > y:
            # 강한 전파
            food[nr][nc] = set(mine)
            x -= y + 1
            faith[nr][nc] += 1
        else:
            # 약한 전파
            food[nr][nc] = food[nr][nc] | mine
            faith[nr][nc] += x
            x = 0
        defended[nr][nc] = True


# 저녁: 단일 -> 이중 -> 삼중 순서로 전파
def evening(leaders):
    order = []
    for r, c in leaders:
        order.append((len(food[r][c]), -faith[r][c], r, c))
    order.sort()

    defended = [[False] * N for _ in range(N)]
    for _, b, r, c in order:
        if defended[r][c]:
            continue
        spread(r, c, defended)


def print_result():
    total = {}
    names = ["TCM", "TC", "TM", "CM", "M", "C", "T"]
    for name in names:
        total[name] = 0

    for r in range(N):
        for c in range(N):
            key = ""
            for ch in "TCM":
                if ch in food[r][c]:
                    key += ch
            total[key] += faith[r][c]

    result = []
    for name in names:
        result.append(total[name])
    print(*result)


for day in range(T):
    morning()
    leaders = lunch()
    evening(leaders)
    print_result()
