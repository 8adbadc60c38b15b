# 루돌프의 반란
N, M, P, C, D = map(int, input().split())
rx, ry = map(int, input().split())
rx -= 1
ry -= 1

# 상 우 하 좌
dx = [-1, 0, 1, 0]
dy = [0, 1, 0, -1]

arr = [[0] * N for _ in range(N)]
pos = [[0, 0] for _ in range(P + 1)]
alive = [True] * (P + 1)
alive[0] = False
stun = [0] * (P + 1)
score = [0] * (P + 1)

for i in range(1, P + 1):
    num, r, c = map(int, input().split())
    pos[num] = [r - 1, c - 1]
    arr[r - 1][c - 1] = num


def inb(x, y):
    return 0 <= x < N and 0 <= y < N


def dist(x1, y1, x2, y2):
    return (x1 - x2) ** 2 + (y1 - y2) ** 2


# 가장 가까운 산타 찾기
def find_target():
    cand = []
    for i in range(1, P + 1):
        if not alive[i]:
            continue
        x, y = pos[i]
        cand.append((dist(rx, ry, x, y), x, y, i))
    cand.sort(key=lambda t: (t[0], -t[1], -t[2]))
    return cand[0][3]


# idx 산타가 (x, y)에 착지, 상호작용
def land(idx, x, y, vx, vy):
    if not inb(x, y):
        alive[idx] = False
        return

    other = arr[x][y]
    if other != 0:
        land(other, x + vx, y + vy, vx, vy)

    arr[x][y] = idx
    pos[idx] = [x, y]


def crash(idx, power, vx, vy):
    score[idx] += power
    stun[idx] = 2

    x, y = pos[idx]
    arr[x][y] = 0

    nx = rx + vx * power
    ny = ry + vy * power
    land(idx, nx, ny, vx, vy)


def move_rudolph():
    global rx, ry

    target = find_target()
    tx, ty = pos[target]

    vx = 0
    vy = 0
    if tx > rx:
        vx = 1
    elif tx < rx:
        vx = -1
    if ty > ry:
        vy = 1
    elif ty < ry:
        vy = -1

    rx += vx
    ry += vy

    # 루돌프가 박은 경우
    if arr[rx][ry] != 0:
        crash(target, C, vx, vy)


def move_santa(idx):
    x, y = pos[idx]
    best = dist(x, y, rx, ry)
    bd = -1

    for d in range(4):
        nx = x + dx[d]
        ny = y + dy[d]
        if not inb(nx, ny):
            continue
        if arr[nx][ny] != 0:
            continue
        nd = dist(nx, ny, rx, ry)
        if nd < best:
            best = nd
            bd = d

    # 움직일 곳 없음
    if bd == -1:
        return

    nx = x + dx[bd]
    ny = y + dy[bd]

    if nx == rx and ny == ry:
        # 산타가 박은 경우 반대 방향으로
        crash(idx, D, -dx[bd], -dy[bd])
    else:
        arr[x][y] = 0
        arr[nx][ny] = idx
        pos[idx] = [nx, ny]


def end_turn():
    for i in range(1, P + 1):
        if alive[i]:
            score[i] += 1
        if stun[i] > 0:
            stun[i] -= 1


def all_out():
    for i in range(1, P + 1):
        if alive[i]:
            return False
    return True


for turn in range(1, M + 1):
    # [1] 루돌프 이동
    move_rudolph()

    # [2] 산타 이동
    for s in range(1, P + 1):
        if not alive[s] or stun[s] > 0:
            continue
        move_santa(s)

    # [3] 점수
    end_turn()

    if all_out():
        break

print(*score[1:])
