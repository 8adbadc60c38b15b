# 메이즈 러너
dr = [-1, 1, 0, 0]
dc = [0, 0, -1, 1]


def in_range(r, c):
    return 0 <= r < n and 0 <= c < n


def dist(r1, c1, r2, c2):
    return abs(r1 - r2) + abs(c1 - c2)


def move_one(idx):
    global total
    r, c = people[idx]
    cur = dist(r, c, er, ec)

    for d in range(4):
        nr = r + dr[d]
        nc = c + dc[d]
        if not in_range(nr, nc):
            continue
        if maze[nr][nc] > 0:
            continue
        if dist(nr, nc, er, ec) < cur:
            people[idx] = [nr, nc]
            total += 1
            break

    # 출구 도착
    if people[idx] == [er, ec]:
        out[idx] = True


def move_all():
    for i in range(m):
        if out[i]:
            continue
        move_one(i)


def all_out():
    for i in range(m):
        if not out[i]:
            return False
    return True


def inside(r, c, sr, sc, size):
    return sr <= r < sr + size and sc <= c < sc + size


def has_person(sr, sc, size):
    for i in range(m):
        if out[i]:
            continue
        if inside(people[i][0], people[i][1], sr, sc, size):
            return True
    return False


# 가장 작은 정사각형 찾기
def find_square():
    for size in range(2, n + 1):
        for sr in range(n - size + 1):
            for sc in range(n - size + 1):
                if not inside(er, ec, sr, sc, size):
                    continue
                if has_person(sr, sc, size):
                    return sr, sc, size
    return 0, 0, 0


def rotate_maze(sr, sc, size):
    tmp = [[0] * size for _ in range(size)]
    for i in range(size):
        for j in range(size):
            tmp[j][size - 1 - i] = maze[sr + i][sc + j]

    # 내구도 감소
    for i in range(size):
        for j in range(size):
            if tmp[i][j] > 0:
                tmp[i][j] -= 1

    for i in range(size):
        for j in range(size):
            maze[sr + i][sc + j] = tmp[i][j]


def rotate_point(r, c, sr, sc, size):
    i = r - sr
    j = c - sc
    return sr + j, sc + size - 1 - i


def rotate_people(sr, sc, size):
    for i in range(m):
        if out[i]:
            continue
        r, c = people[i]
        if inside(r, c, sr, sc, size):
            nr, nc = rotate_point(r, c, sr, sc, size)
            people[i] = [nr, nc]


def rotate():
    global er, ec
    sr, sc, size = find_square()
    rotate_maze(sr, sc, size)
    rotate_people(sr, sc, size)
    er, ec = rotate_point(er, ec, sr, sc, size)


def debug():
    for row in maze:
        print(*row)
    print(people, out)
    print(er, ec)
    print()


n, m, k = map(int, input().split())

maze = []
for _ in range(n):
    maze.append(list(map(int, input().split())))

people = []
for _ in range(m):
    a, b = map(int, input().split())
    people.append([a - 1, b - 1])
out = [False] * m

er, ec = map(int, input().split())
er -= 1
ec -= 1

total = 0

for t in range(k):
    # [1] 참가자 이동
    move_all()

    if all_out():
        break

    # [2] 미로 회전
    rotate()
    # debug()

print(total)
print(er + 1, ec + 1)
