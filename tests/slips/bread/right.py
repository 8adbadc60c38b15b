from collections import deque
import sys
input = sys.stdin.readline

INF = int(1e9)

# 상 좌 우 하
dr = [-1, 0, 0, 1]
dc = [0, -1, 1, 0]


def oob(r, c):
    return r < 0 or r >= n or c < 0 or c >= n


# 편의점에서 시작해서 각 칸까지 거리 구하기
def bfs(sr, sc):
    dist = [[INF] * n for _ in range(n)]
    dist[sr][sc] = 0
    q = deque([(sr, sc)])

    while q:
        r, c = q.popleft()
        for d in range(4):
            nr = r + dr[d]
            nc = c + dc[d]
            if oob(nr, nc):
                continue
            if block[nr][nc]:
                continue
            if dist[nr][nc] != INF:
                continue
            dist[nr][nc] = dist[r][c] + 1
            q.append((nr, nc))

    return dist


# 한 사람 한 칸 이동
def step(i):
    r, c = people[i]
    tr, tc = store[i]
    dist = bfs(tr, tc)

    mn = INF
    br, bc = r, c
    for d in range(4):
        nr = r + dr[d]
        nc = c + dc[d]
        if oob(nr, nc):
            continue
        if dist[nr][nc] < mn:
            mn = dist[nr][nc]
            br, bc = nr, nc

    people[i] = (br, bc)


# 1번 행동
def move_all():
    for i in range(m):
        if people[i] is None:
            continue
        if done[i]:
            continue
        step(i)


# 2번 행동
def arrive():
    global cnt

    for i in range(m):
        if done[i]:
            continue
        if people[i] == store[i]:
            r, c = store[i]
            done[i] = True
            block[r][c] = True
            cnt += 1


# 가장 가까운 베이스캠프
def find_camp(i):
    sr, sc = store[i]
    dist = bfs(sr, sc)

    cand = []
    for r, c in camps:
        if dist[r][c] == INF:
            continue
        cand.append((dist[r][c], r, c))

    cand.sort()
    return cand[0][1], cand[0][2]


# 3번 행동
def enter(i):
    r, c = find_camp(i)
    people[i] = (r, c)
    block[r][c] = True


def show():
    print("t =", t)
    for row in block:
        print(*map(int, row))
    print(people)


n, m = map(int, input().split())

grid = []
for _ in range(n):
    grid.append(list(map(int, input().split())))

camps = []
for i in range(n):
    for j in range(n):
        if grid[i][j] == 1:
            camps.append((i, j))

store = []
for _ in range(m):
    a, b = map(int, input().split())
    store.append((a - 1, b - 1))

# 못 지나가는 칸
block = [[False] * n for _ in range(n)]

# 격자 밖이면 None
people = [None] * m
done = [False] * m
cnt = 0

t = 0
while True:
    t += 1

    move_all()
    arrive()

    if t <= m:
        enter(t - 1)

    # show()

    # 전부 도착하면 끝
    if cnt == m:
        break

print(t)
