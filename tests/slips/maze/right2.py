'''
메이즈 러너
1. 참가자 동시 이동 (상하 우선)
2. 출구 + 참가자 포함하는 가장 작은 정사각형
3. 시계방향 90도 회전, 내구도 -1
'''

# 상 하 좌 우
dxs = [-1, 1, 0, 0]
dys = [0, 0, -1, 1]

n, m, k = map(int, input().split())

arr = []
for _ in range(n):
    arr.append(list(map(int, input().split())))

people = []
for _ in range(m):
    a, b = map(int, input().split())
    people.append([a - 1, b - 1])

ex, ey = map(int, input().split())
ex -= 1
ey -= 1

total = 0


def in_range(x, y):
    return 0 <= x < n and 0 <= y < n


def get_dist(x, y):
    return abs(x - ex) + abs(y - ey)


def next_pos(x, y):
    now = get_dist(x, y)
    for dx, dy in zip(dxs, dys):
        nx, ny = x + dx, y + dy
        if not in_range(nx, ny):
            continue
        if arr[nx][ny] > 0:
            continue
        if get_dist(nx, ny) < now:
            return nx, ny
    # 못 움직이면 제자리
    return x, y


def move_all():
    global people, total

    remain = []
    for p in people:
        x, y = p
        nx, ny = next_pos(x, y)
        if (nx, ny) != (x, y):
            total += 1

        # 탈출
        if nx == ex and ny == ey:
            continue
        remain.append([nx, ny])

    people = remain


def inside(x, y, sx, sy, size):
    return sx <= x < sx + size and sy <= y < sy + size


def has_person(sx, sy, size):
    for x, y in people:
        if inside(x, y, sx, sy, size):
            return True
    return False


def find_square():
    for size in range(2, n + 1):
        for sx in range(n - size + 1):
            for sy in range(n - size + 1):
                if not inside(ex, ey, sx, sy, size):
                    continue
                if has_person(sx, sy, size):
                    return sx, sy, size


def rotate_maze(sx, sy, size):
    temp = [[0] * size for _ in range(size)]

    for i in range(size):
        for j in range(size):
            temp[j][size - 1 - i] = arr[sx + i][sy + j]

    for i in range(size):
        for j in range(size):
            if temp[i][j] > 0:
                temp[i][j] -= 1
            arr[sx + i][sy + j] = temp[i][j]


def rotate_point(x, y, sx, sy, size):
    # (0, 0) 기준으로 옮겨서 돌리고 다시 더해줌
    ox, oy = x - sx, y - sy
    rx, ry = oy, size - 1 - ox
    return rx + sx, ry + sy


def rotate_people(sx, sy, size):
    for i in range(len(people)):
        x, y = people[i]
        if inside(x, y, sx, sy, size):
            nx, ny = rotate_point(x, y, sx, sy, size)
            people[i] = [nx, ny]


def rotate():
    global ex, ey

    sx, sy, size = find_square()
    rotate_maze(sx, sy, size)
    rotate_people(sx, sy, size)
    ex, ey = rotate_point(ex, ey, sx, sy, size)


def debug():
    for i in range(n):
        line = []
        for j in range(n):
            if (i, j) == (ex, ey):
                line.append('E')
            elif [i, j] in people:
                line.append('P')
            else:
                line.append(str(arr[i][j]))
        print(' '.join(line))
    print('-' * 20)


for t in range(k):
    move_all()

    if not people:
        break

    rotate()
    # debug()

print(total)
print(ex + 1, ey + 1)
