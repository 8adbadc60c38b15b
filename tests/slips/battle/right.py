import sys
input = sys.stdin.readline

# 상 우 하 좌
dx = [-1, 0, 1, 0]
dy = [0, 1, 0, -1]

n, m, k = map(int, input().split())

# 칸마다 총 여러 개 가능
guns = [[[] for _ in range(n)] for _ in range(n)]
for i in range(n):
    row = list(map(int, input().split()))
    for j in range(n):
        if row[j] > 0:
            guns[i][j].append(row[j])

who = [[-1] * n for _ in range(n)]  # 칸에 있는 플레이어 번호
pos = []
dirs = []
stat = []
have = [0] * m
point = [0] * m

for i in range(m):
    x, y, d, s = map(int, input().split())
    x -= 1
    y -= 1
    pos.append((x, y))
    dirs.append(d)
    stat.append(s)
    who[x][y] = i


def in_range(x, y):
    return 0 <= x < n and 0 <= y < n


def debug():
    for r in who:
        print(r)
    print(have)
    print(point)
    print()


def get_next(idx):
    x, y = pos[idx]
    d = dirs[idx]
    nx = x + dx[d]
    ny = y + dy[d]

    # 격자 밖이면 반대 방향
    if not in_range(nx, ny):
        d = (d + 2) % 4
        dirs[idx] = d
        nx = x + dx[d]
        ny = y + dy[d]

    return nx, ny


# 가장 센 총 줍기
def pick_gun(idx):
    x, y = pos[idx]
    if not guns[x][y]:
        return

    if have[idx] > 0:
        guns[x][y].append(have[idx])
    guns[x][y].sort()
    have[idx] = guns[x][y].pop()


def drop_gun(idx):
    x, y = pos[idx]
    if have[idx] > 0:
        guns[x][y].append(have[idx])
        have[idx] = 0


# 이긴 사람, 진 사람, 점수
def fight(a, b):
    pa = stat[a] + have[a]
    pb = stat[b] + have[b]

    if pa > pb:
        return a, b, pa - pb
    elif pa < pb:
        return b, a, pb - pa
    else:
        if stat[a] > stat[b]:
            return a, b, 0
        else:
            return b, a, 0


def loser_move(idx):
    x, y = pos[idx]
    drop_gun(idx)

    for t in range(4):
        nd = (dirs[idx] + t) % 4
        nx = x + dx[nd]
        ny = y + dy[nd]
        if not in_range(nx, ny):
            continue
        if who[nx][ny] != -1:
            continue

        pos[idx] = (nx, ny)
        dirs[idx] = nd
        who[nx][ny] = idx
        pick_gun(idx)
        break


def winner_move(idx):
    x, y = pos[idx]
    who[x][y] = idx
    pick_gun(idx)


def play(idx):
    ox, oy = pos[idx]
    nx, ny = get_next(idx)

    who[ox][oy] = -1
    pos[idx] = (nx, ny)

    # 2-1. 아무도 없는 경우
    if who[nx][ny] == -1:
        who[nx][ny] = idx
        pick_gun(idx)
        return

    # 2-2. 싸움
    other = who[nx][ny]
    win, lose, diff = fight(idx, other)
    point[win] += diff

    loser_move(lose)
    winner_move(win)


for _ in range(k):
    for p in range(m):
        play(p)
    # debug()

print(*point)
