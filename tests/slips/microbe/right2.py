import sys
from collections import deque
input = sys.stdin.readline

dx = [1, -1, 0, 0]
dy = [0, 0, 1, -1]


def is_inside(x, y):
    return 0 <= x < N and 0 <= y < N


def make_grid():
    return [[0] * N for _ in range(N)]


def put_microbe(grid, num, x1, y1, x2, y2):
    """직사각형 영역에 미생물 투입"""
    for x in range(x1, x2):
        for y in range(y1, y2):
            grid[x][y] = num


def get_piece(grid, visited, sx, sy):
    """(sx, sy)와 연결된 같은 번호 칸들"""
    num = grid[sx][sy]
    piece = [(sx, sy)]
    visited[sx][sy] = 1
    queue = deque([(sx, sy)])

    while queue:
        x, y = queue.popleft()
        for d in range(4):
            nx = x + dx[d]
            ny = y + dy[d]
            if not is_inside(nx, ny):
                continue
            if visited[nx][ny] or grid[nx][ny] != num:
                continue
            visited[nx][ny] = 1
            piece.append((nx, ny))
            queue.append((nx, ny))

    return piece


def get_groups(grid):
    """번호 -> 좌표 리스트"""
    visited = make_grid()
    groups = {}
    broken = set()

    for x in range(N):
        for y in range(N):
            if grid[x][y] == 0 or visited[x][y]:
                continue
            num = grid[x][y]
            piece = get_piece(grid, visited, x, y)
            if num in groups:
                broken.add(num)
            else:
                groups[num] = piece

    # 둘 이상으로 나뉜 무리는 사라짐
    for num in broken:
        del groups[num]

    return groups


def normalize(cells):
    min_x = min(x for x, y in cells)
    min_y = min(y for x, y in cells)
    shape = []
    for x, y in cells:
        shape.append((x - min_x, y - min_y))
    return shape


def can_place(new_grid, shape, bx, by):
    for x, y in shape:
        nx = bx + x
        ny = by + y
        if not is_inside(nx, ny):
            return False
        if new_grid[nx][ny] != 0:
            return False
    return True


def find_place(new_grid, shape):
    for bx in range(N):
        for by in range(N):
            if can_place(new_grid, shape, bx, by):
                return bx, by
    return None


def move_dish(groups):
    """새 배양 용기로 옮기기"""
    new_grid = make_grid()
    order = sorted(groups, key=lambda g: (-len(groups[g]), g))

    for num in order:
        shape = normalize(groups[num])
        place = find_place(new_grid, shape)
        if place is None:
            continue
        bx, by = place
        for x, y in shape:
            new_grid[bx + x][by + y] = num

    return new_grid


def get_score(grid, groups):
    pairs = set()

    for x in range(N):
        for y in range(N):
            a = grid[x][y]
            if a == 0:
                continue
            for d in range(4):
                nx, ny = x + dx[d], y + dy[d]
                if is_inside(nx, ny):
                    b = grid[nx][ny]
                    if b != 0 and a != b:
                        pairs.add((min(a, b), max(a, b)))

    score = 0
    for a, b in pairs:
        score += len(groups[a]) * len(groups[b])
    return score


def main():
    grid = make_grid()
    result = []

    for turn in range(1, Q + 1):
        r1, c1, r2, c2 = map(int, input().split())

        # step 1. 투입
        put_microbe(grid, turn, r1, c1, r2, c2)
        groups = get_groups(grid)

        # step 2. 이동
        grid = move_dish(groups)

        # step 3. 기록
        result.append(get_score(grid, groups))

    print("\n".join(map(str, result)))


N, Q = map(int, input().split())
main()
