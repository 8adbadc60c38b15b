# 루돌프의 반란
class Santa:
    def __init__(self, num, x, y):
        self.num = num
        self.x = x
        self.y = y
        self.score = 0
        self.stun = 0  # 남은 기절 턴
        self.out = False


# 상 우 하 좌
DIRS = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def inside(x, y):
    return 1 <= x <= n and 1 <= y <= n


def dist(x1, y1, x2, y2):
    return (x1 - x2) ** 2 + (y1 - y2) ** 2


def sign(v):
    if v > 0:
        return 1
    if v < 0:
        return -1
    return 0


def put(s, x, y, dx, dy):
    # 산타 s를 (x, y)에 놓는다. 누가 있으면 연쇄적으로 밀어냄
    if not inside(x, y):
        s.out = True
        return

    if board[x][y] != 0:
        other = santas[board[x][y] - 1]
        put(other, x + dx, y + dy, dx, dy)

    board[x][y] = s.num
    s.x = x
    s.y = y


def crash(s, power, dx, dy):
    s.score += power
    s.stun = 2
    board[s.x][s.y] = 0
    put(s, rx + dx * power, ry + dy * power, dx, dy)


def find_target():
    cand = []
    for s in santas:
        if s.out:
            continue
        cand.append((dist(rx, ry, s.x, s.y), -s.x, -s.y, s.num))
    cand.sort()
    return santas[cand[0][3] - 1]


def move_rudolph():
    global rx, ry

    target = find_target()
    dx = sign(target.x - rx)
    dy = sign(target.y - ry)
    rx += dx
    ry += dy

    if (rx, ry) == (target.x, target.y):
        crash(target, C, dx, dy)


def move_santa(s):
    best = dist(s.x, s.y, rx, ry)
    way = None

    for dx, dy in DIRS:
        nx = s.x + dx
        ny = s.y + dy
        if not inside(nx, ny):
            continue
        if board[nx][ny] != 0:
            continue
        now = dist(nx, ny, rx, ry)
        if now < best:
            best = now
            way = (dx, dy)

    # 가까워질 수 없으면 제자리
    if way is None:
        return

    dx, dy = way
    nx = s.x + dx
    ny = s.y + dy
    if (nx, ny) == (rx, ry):
        crash(s, D, -dx, -dy)
    else:
        board[s.x][s.y] = 0
        s.x, s.y = nx, ny
        board[nx][ny] = s.num


def all_out():
    for s in santas:
        if not s.out:
            return False
    return True


def end_turn():
    for s in santas:
        if s.out:
            continue
        s.score += 1
        if s.stun > 0:
            s.stun -= 1


n, m, p, C, D = map(int, input().split())
rx, ry = map(int, input().split())

board = [[0] * (n + 1) for _ in range(n + 1)]
santas = []
for _ in range(p):
    num, x, y = map(int, input().split())
    santas.append(Santa(num, x, y))
    board[x][y] = num
santas.sort(key=lambda s: s.num)

for turn in range(m):
    # 1. 루돌프 이동
    move_rudolph()

    # 2. 산타 이동
    for santa in santas:
        if santa.out or santa.stun > 0:
            continue
        move_santa(santa)

    # 3. 생존 점수
    end_turn()

    if all_out():
        break

answer = []
for santa in santas:
    answer.append(santa.score)
print(*answer)
