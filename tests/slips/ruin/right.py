import sys
from collections import deque

input = sys.stdin.readline

# 상 하 좌 우
dx = [-1, 1, 0, 0]
dy = [0, 0, -1, 1]

K, M = map(int, input().split())
board = []
for _ in range(5):
    board.append(list(map(int, input().split())))
wall = deque(map(int, input().split()))


def in_range(x, y):
    return 0 <= x < 5 and 0 <= y < 5


def print_board(arr):
    for row in arr:
        print(*row)
    print()


# 3x3 배열 시계방향 90도
def rotate90(sub):
    ret = [[0] * 3 for _ in range(3)]
    for i in range(3):
        for j in range(3):
            ret[j][2 - i] = sub[i][j]
    return ret


# (cx, cy) 중심으로 cnt번 돌린 새 판
def rotate(cx, cy, cnt):
    new_board = [row[:] for row in board]

    sub = [[0] * 3 for _ in range(3)]
    for i in range(3):
        for j in range(3):
            sub[i][j] = board[cx - 1 + i][cy - 1 + j]

    for _ in range(cnt):
        sub = rotate90(sub)

    for i in range(3):
        for j in range(3):
            new_board[cx - 1 + i][cy - 1 + j] = sub[i][j]

    return new_board


def bfs(arr, sx, sy, visited):
    q = deque()
    q.append((sx, sy))
    visited[sx][sy] = True
    group = [(sx, sy)]

    while q:
        x, y = q.popleft()
        for d in range(4):
            nx = x + dx[d]
            ny = y + dy[d]
            if not in_range(nx, ny):
                continue
            if visited[nx][ny]:
                continue
            if arr[nx][ny] == arr[sx][sy]:
                visited[nx][ny] = True
                q.append((nx, ny))
                group.append((nx, ny))

    return group


# 유물이 되는 칸 좌표 전부
def find_relic(arr):
    visited = [[False] * 5 for _ in range(5)]
    cells = []

    for i in range(5):
        for j in range(5):
            if visited[i][j]:
                continue
            group = bfs(arr, i, j, visited)
            if len(group) >= 3:
                cells.extend(group)

    return cells


# 1. 탐사 진행
def explore():
    cand = []

    for r in range(1, 4):
        for c in range(1, 4):
            for rot in range(1, 4):
                tmp = rotate(r, c, rot)
                value = len(find_relic(tmp))
                if value > 0:
                    cand.append((value, rot, r, c))

    if not cand:
        return None

    # 가치, 각도, 중심 좌표 순
    cand.sort(key=lambda t: (-t[0], t[1], t[3], t[2]))
    value, rot, r, c = cand[0]
    return rotate(r, c, rot)


def remove(cells):
    for x, y in cells:
        board[x][y] = 0


# 벽면 숫자로 빈칸 채우기
def fill():
    for j in range(5):
        for i in range(4, -1, -1):
            if board[i][j] == 0:
                board[i][j] = wall.popleft()


# 2. 유물 획득 (연쇄)
def get_relic():
    total = 0

    while True:
        cells = find_relic(board)
        if len(cells) == 0:
            break
        total += len(cells)
        remove(cells)
        fill()

    return total


answer = []

for turn in range(K):
    nxt = explore()

    # 유물 못 얻으면 종료
    if nxt is None:
        break

    board = nxt
    # print_board(board)

    score = get_relic()
    answer.append(score)

print(*answer)
