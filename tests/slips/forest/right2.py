# 마법의 숲 탐색
# 위에 3줄을 덧붙여서 사용 (실제 1행 = 인덱스 3)
from collections import deque

dy = [-1, 0, 1, 0]  # 북 동 남 서
dx = [0, 1, 0, -1]


def is_empty(y, x):
    if x < 0 or x >= C:
        return False
    if y >= R + 3:
        return False
    return forest[y][x] == 0


def all_empty(cells):
    for y, x in cells:
        if not is_empty(y, x):
            return False
    return True


def can_down(y, x):
    cells = [
        (y + 1, x - 1),
        (y + 2, x),
        (y + 1, x + 1),
    ]
    return all_empty(cells)


def can_left(y, x):
    cells = [
        (y - 1, x - 1),
        (y, x - 2),
        (y + 1, x - 1),
        (y + 1, x - 2),
        (y + 2, x - 1),
    ]
    return all_empty(cells)


def can_right(y, x):
    cells = [
        (y - 1, x + 1),
        (y, x + 2),
        (y + 1, x + 1),
        (y + 1, x + 2),
        (y + 2, x + 1),
    ]
    return all_empty(cells)


# 더 못 움직일 때까지 내리기
def drop(x, d):
    y = 1

    while True:
        if can_down(y, x):
            y += 1
        elif can_left(y, x):
            y += 1
            x -= 1
            d = (d - 1) % 4
        elif can_right(y, x):
            y += 1
            x += 1
            d = (d + 1) % 4
        else:
            break

    return y, x, d


def reset():
    for i in range(R + 3):
        for j in range(C):
            forest[i][j] = 0
    exits.clear()


def place(y, x, d, num):
    forest[y][x] = num

    for k in range(4):
        forest[y + dy[k]][x + dx[k]] = num

    exits.add((y + dy[d], x + dx[d]))


# 정령 이동
def move_spirit(sy, sx):
    visited = [[0] * C for _ in range(R + 3)]
    visited[sy][sx] = 1

    queue = deque()
    queue.append((sy, sx))
    max_row = sy

    while queue:
        y, x = queue.popleft()
        max_row = max(max_row, y)

        for k in range(4):
            ny = y + dy[k]
            nx = x + dx[k]

            if not (3 <= ny < R + 3 and 0 <= nx < C):
                continue
            if visited[ny][nx] or forest[ny][nx] == 0:
                continue

            # 같은 골렘이거나 지금 칸이 출구
            if forest[ny][nx] == forest[y][x] or (y, x) in exits:
                visited[ny][nx] = 1
                queue.append((ny, nx))

    return max_row - 2


def print_forest():
    for i in range(R + 3):
        for j in range(C):
            mark = '*' if (i, j) in exits else ' '
            print(str(forest[i][j]) + mark, end=' ')
        print()
    print()


R, C, K = map(int, input().split())

forest = [[0] * C for _ in range(R + 3)]
exits = set()
total = 0

for num in range(1, K + 1):
    c, d = map(int, input().split())

    # 1. 골렘 이동
    gy, gx, gd = drop(c - 1, d)

    # 2. 몸 일부가 숲 밖이면 초기화
    if gy < 4:
        reset()
        continue

    # 3. 골렘 놓고 점수 계산
    place(gy, gx, gd, num)
    total += move_spirit(gy, gx)
    # print_forest()

print(total)
