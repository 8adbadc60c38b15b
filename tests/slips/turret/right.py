import sys
from collections import deque

input = sys.stdin.readline

# 우 하 좌 상
dx = [0, 1, 0, -1]
dy = [1, 0, -1, 0]

# 8방향
ddx = [-1, -1, -1, 0, 0, 1, 1, 1]
ddy = [-1, 0, 1, -1, 1, -1, 0, 1]

N, M, K = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(N)]
last = [[0] * M for _ in range(N)]  # 마지막으로 공격한 턴
related = [[False] * M for _ in range(N)]


def count_alive():
    cnt = 0
    for i in range(N):
        for j in range(M):
            if board[i][j] > 0:
                cnt += 1
    return cnt


# 공격자 선정
def find_attacker():
    cand = []
    for i in range(N):
        for j in range(M):
            if board[i][j] <= 0:
                continue
            cand.append((board[i][j], last[i][j], i, j))
    cand.sort(key=lambda t: (t[0], -t[1], -(t[2] + t[3]), -t[3]))
    return cand[0][2], cand[0][3]


# 공격 대상 선정
def find_target(ax, ay):
    cand = []
    for i in range(N):
        for j in range(M):
            if board[i][j] <= 0:
                continue
            if i == ax and j == ay:
                continue
            cand.append((board[i][j], last[i][j], i, j))
    cand.sort(key=lambda t: (-t[0], t[1], t[2] + t[3], t[3]))
    return cand[0][2], cand[0][3]


def hit(x, y, dmg):
    board[x][y] -= dmg
    if board[x][y] < 0:
        board[x][y] = 0
    related[x][y] = True


def bfs(ax, ay, tx, ty):
    visited = [[False] * M for _ in range(N)]
    come = [[None] * M for _ in range(N)]
    q = deque()
    q.append((ax, ay))
    visited[ax][ay] = True

    while q:
        x, y = q.popleft()
        if x == tx and y == ty:
            return come
        for d in range(4):
            nx = (x + dx[d]) % N
            ny = (y + dy[d]) % M
            if visited[nx][ny]:
                continue
            if board[nx][ny] == 0:
                continue
            visited[nx][ny] = True
            come[nx][ny] = (x, y)
            q.append((nx, ny))
    return None


# 레이저 공격
def laser(ax, ay, tx, ty):
    come = bfs(ax, ay, tx, ty)
    if come is None:
        return False

    power = board[ax][ay]
    hit(tx, ty, power)

    # 경로 역추적
    x, y = come[tx][ty]
    while (x, y) != (ax, ay):
        hit(x, y, power // 2)
        x, y = come[x][y]
    return True


# 포탄 공격
def bomb(ax, ay, tx, ty):
    power = board[ax][ay]
    hit(tx, ty, power)

    for d in range(8):
        nx = (tx + ddx[d]) % N
        ny = (ty + ddy[d]) % M
        if board[nx][ny] == 0:
            continue
        if nx == ax and ny == ay:
            continue
        hit(nx, ny, power // 2)


# 포탑 정비
def repair():
    for i in range(N):
        for j in range(M):
            if board[i][j] == 0:
                continue
            if not related[i][j]:
                board[i][j] += 1


def get_answer():
    ans = 0
    for i in range(N):
        for j in range(M):
            ans = max(ans, board[i][j])
    return ans


for turn in range(1, K + 1):
    if count_alive() <= 1:
        break

    related = [[False] * M for _ in range(N)]

    # 1. 공격자, 대상
    ax, ay = find_attacker()
    tx, ty = find_target(ax, ay)

    board[ax][ay] += N + M
    last[ax][ay] = turn
    related[ax][ay] = True

    # 2. 공격
    if not laser(ax, ay, tx, ty):
        bomb(ax, ay, tx, ty)

    # 3. 정비
    repair()

print(get_answer())
