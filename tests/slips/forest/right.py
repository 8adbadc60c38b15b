import sys
from collections import deque

input = sys.stdin.readline

# 북 동 남 서
dx = [-1, 0, 1, 0]
dy = [0, 1, 0, -1]

R, C, K = map(int, input().split())

# 위에 3줄 추가 (0~2행은 숲 밖)
board = [[0] * C for _ in range(R + 3)]
is_exit = [[False] * C for _ in range(R + 3)]
answer = 0


def in_range(x, y):
    return 0 <= x < R + 3 and 0 <= y < C


def empty(x, y):
    if not in_range(x, y):
        return False
    if board[x][y] != 0:
        return False
    return True


# 남쪽으로 한 칸
def can_south(x, y):
    if not empty(x + 2, y):
        return False
    if not empty(x + 1, y - 1):
        return False
    if not empty(x + 1, y + 1):
        return False
    return True


# 서쪽으로 회전하면서 내려가기
def can_west(x, y):
    side = [(x - 1, y - 1), (x, y - 2), (x + 1, y - 1)]
    for a, b in side:
        if not empty(a, b):
            return False
    below = [(x + 1, y - 2), (x + 2, y - 1)]
    for a, b in below:
        if not empty(a, b):
            return False
    return True


# 동쪽으로 회전하면서 내려가기
def can_east(x, y):
    side = [(x - 1, y + 1), (x, y + 2), (x + 1, y + 1)]
    for a, b in side:
        if not empty(a, b):
            return False
    below = [(x + 1, y + 2), (x + 2, y + 1)]
    for a, b in below:
        if not empty(a, b):
            return False
    return True


def drop(c, d):
    x = 1
    y = c
    while True:
        if can_south(x, y):
            x += 1
        elif can_west(x, y):
            x += 1
            y -= 1
            d = (d + 3) % 4
        elif can_east(x, y):
            x += 1
            y += 1
            d = (d + 1) % 4
        else:
            break
    return x, y, d


# 숲 비우기
def reset():
    for i in range(R + 3):
        for j in range(C):
            board[i][j] = 0
            is_exit[i][j] = False


def put(x, y, d, num):
    board[x][y] = num
    for i in range(4):
        nx = x + dx[i]
        ny = y + dy[i]
        board[nx][ny] = num
    is_exit[x + dx[d]][y + dy[d]] = True


# 정령 이동
def bfs(sx, sy):
    visited = [[False] * C for _ in range(R + 3)]
    q = deque()
    q.append((sx, sy))
    visited[sx][sy] = True
    best = sx

    while q:
        x, y = q.popleft()
        best = max(best, x)

        for i in range(4):
            nx = x + dx[i]
            ny = y + dy[i]
            if not in_range(nx, ny):
                continue
            if visited[nx][ny] or board[nx][ny] == 0:
                continue

            if board[nx][ny] == board[x][y]:
                # 같은 골렘 안
                visited[nx][ny] = True
                q.append((nx, ny))
            elif is_exit[x][y]:
                # 다른 골렘으로 갈아타기
                visited[nx][ny] = True
                q.append((nx, ny))

    return best - 2


def debug():
    for row in board:
        print(*row)
    print()


for k in range(1, K + 1):
    c, d = map(int, input().split())

    # 1. 골렘 내리기
    gx, gy, gd = drop(c - 1, d)

    # 2. 몸 일부가 숲 밖이면 초기화
    if gx < 4:
        reset()
        continue

    # 3. 골렘 놓고 정령 이동
    put(gx, gy, gd, k)
    answer += bfs(gx, gy)
    # debug()

print(answer)
