from collections import deque

# 고대 문명 유적 탐사
# 1. 3x3 회전 27가지를 모두 해 본다
# 2. 유물을 지우고 벽면 숫자로 채운다
# 3. 더 이상 유물이 없으면 다음 턴

SIZE = 5

# 우 좌 하 상
dy = [0, 0, 1, -1]
dx = [1, -1, 0, 0]


def copy_board(arr):
    return [row[:] for row in arr]


def rotate90(arr, cy, cx):
    """(cy, cx) 중심 3x3 을 시계방향 90도 회전한 새 배열"""
    new_arr = copy_board(arr)
    sy = cy - 1
    sx = cx - 1
    for i in range(3):
        for j in range(3):
            new_arr[sy + j][sx + 2 - i] = arr[sy + i][sx + j]
    return new_arr


def rotate(arr, cy, cx, times):
    res = arr
    for _ in range(times):
        res = rotate90(res, cy, cx)
    return res


# 같은 숫자로 이어진 칸들
def bfs(arr, v, y, x):
    q = deque([(y, x)])
    v[y][x] = 1
    cells = [(y, x)]

    while q:
        ty, tx = q.popleft()
        for k in range(4):
            ny = ty + dy[k]
            nx = tx + dx[k]
            if ny < 0 or ny >= SIZE or nx < 0 or nx >= SIZE:
                continue
            if v[ny][nx] == 0 and arr[ny][nx] == arr[y][x]:
                v[ny][nx] = 1
                q.append((ny, nx))
                cells.append((ny, nx))

    return cells


def find_relics(arr):
    """유물이 되는 칸 전부"""
    v = [[0] * SIZE for _ in range(SIZE)]
    found = []

    for y in range(SIZE):
        for x in range(SIZE):
            if v[y][x]:
                continue
            cells = bfs(arr, v, y, x)
            if len(cells) >= 3:
                found.extend(cells)

    return found


def explore(arr):
    # 가치 최대 -> 각도 최소 -> 열 최소 -> 행 최소
    best_value = 0
    best_arr = None

    for times in range(1, 4):
        for cx in range(1, 4):
            for cy in range(1, 4):
                tmp = rotate(arr, cy, cx, times)
                value = len(find_relics(tmp))
                if value > best_value:
                    best_value = value
                    best_arr = tmp

    return best_arr


# 빈 칸은 0
def remove(arr, cells):
    for y, x in cells:
        arr[y][x] = 0


def fill(arr, wall):
    # 열 작은 순, 행 큰 순
    for x in range(SIZE):
        for y in range(SIZE - 1, -1, -1):
            if arr[y][x] == 0:
                arr[y][x] = wall.popleft()


def collect(arr, wall):
    # 유물 연쇄 획득
    total = 0

    while True:
        cells = find_relics(arr)
        if not cells:
            break
        total += len(cells)
        remove(arr, cells)
        fill(arr, wall)

    return total


def read_input():
    k, m = map(int, input().split())

    arr = []
    for _ in range(SIZE):
        arr.append(list(map(int, input().split())))

    wall = deque(map(int, input().split()))
    return k, arr, wall


def main():
    K, board, wall = read_input()
    ans = []

    for _ in range(K):
        # [1] 탐사 진행
        nxt = explore(board)
        if nxt is None:
            break
        board = nxt

        # [2] 유물 획득
        got = collect(board, wall)
        ans.append(got)

    print(*ans)


if __name__ == "__main__":
    main()
