from collections import deque

dx = [1, -1, 0, 0]
dy = [0, 0, 1, -1]

N, Q = map(int, input().split())
grid = [[0] * N for _ in range(N)]
micro = {}  # 번호 -> 좌표 리스트


def oob(x, y):
    return x < 0 or x >= N or y < 0 or y >= N


def put(num, x1, y1, x2, y2):
    for x in range(x1, x2):
        for y in range(y1, y2):
            grid[x][y] = num


def bfs(sx, sy, visited):
    num = grid[sx][sy]
    q = deque([(sx, sy)])
    visited[sx][sy] = True
    cells = [(sx, sy)]

    while q:
        x, y = q.popleft()
        for d in range(4):
            nx, ny = x + dx[d], y + dy[d]
            if oob(nx, ny) or visited[nx][ny]:
                continue
            if grid[nx][ny] == num:
                visited[nx][ny] = True
                cells.append((nx, ny))
                q.append((nx, ny))
    return cells


# 무리 찾고 나뉜 무리는 제거
def find_groups():
    global micro
    micro = {}
    visited = [[False] * N for _ in range(N)]
    split = set()

    for i in range(N):
        for j in range(N):
            if grid[i][j] == 0 or visited[i][j]:
                continue
            num = grid[i][j]
            cells = bfs(i, j, visited)
            if num in micro:
                split.add(num)
            else:
                micro[num] = cells

    for num in split:
        del micro[num]


# 상대 좌표로 변환
def get_shape(cells):
    mx = min(p[0] for p in cells)
    my = min(p[1] for p in cells)
    shape = []
    for x, y in cells:
        shape.append((x - mx, y - my))
    return shape


def can_place(new_grid, shape, bx, by):
    for x, y in shape:
        nx, ny = bx + x, by + y
        if oob(nx, ny):
            return False
        if new_grid[nx][ny] != 0:
            return False
    return True


def find_pos(new_grid, shape):
    for bx in range(N):
        for by in range(N):
            if can_place(new_grid, shape, bx, by):
                return bx, by
    return -1, -1


# 배양 용기 이동
def move():
    global grid
    new_grid = [[0] * N for _ in range(N)]
    order = sorted(micro.keys(), key=lambda k: (-len(micro[k]), k))

    for num in order:
        shape = get_shape(micro[num])
        bx, by = find_pos(new_grid, shape)
        if bx == -1:
            continue
        for x, y in shape:
            new_grid[bx + x][by + y] = num

    grid = new_grid


def get_pairs():
    pairs = set()
    for x in range(N):
        for y in range(N):
            a = grid[x][y]
            if a == 0:
                continue
            for d in range(4):
                nx, ny = x + dx[d], y + dy[d]
                if oob(nx, ny):
                    continue
                b = grid[nx][ny]
                if b != 0 and a != b:
                    pairs.add((min(a, b), max(a, b)))
    return pairs


# 실험 결과 기록
def record():
    score = 0
    for a, b in get_pairs():
        score += len(micro[a]) * len(micro[b])
    return score


def main():
    answer = []
    for turn in range(1, Q + 1):
        r1, c1, r2, c2 = map(int, input().split())

        # 1. 미생물 투입
        put(turn, r1, c1, r2, c2)
        find_groups()

        # 2. 이동
        move()

        # 3. 기록
        answer.append(record())

    for s in answer:
        print(s)


main()
