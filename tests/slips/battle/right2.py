import sys
input = sys.stdin.readline

# 상 우 하 좌
dx = [-1, 0, 1, 0]
dy = [0, 1, 0, -1]


class Player:
    def __init__(self, num, x, y, d, s):
        self.num = num
        self.x = x
        self.y = y
        self.d = d
        self.s = s
        self.gun = 0
        self.point = 0

    def power(self):
        return self.s + self.gun


def in_range(x, y):
    return 0 <= x < n and 0 <= y < n


# 해당 칸에서 가장 센 총으로 교체
def pick_gun(p):
    pile = guns[p.x][p.y]
    if len(pile) == 0:
        return

    pile.sort()
    best = pile[-1]

    if p.gun == 0:
        p.gun = best
        pile.pop()
    elif best > p.gun:
        pile.pop()
        pile.append(p.gun)
        p.gun = best


def drop_gun(p):
    if p.gun > 0:
        guns[p.x][p.y].append(p.gun)
        p.gun = 0


# 1-1. 한 칸 이동, 격자 밖이면 반대 방향
def move(p):
    nx = p.x + dx[p.d]
    ny = p.y + dy[p.d]

    if not in_range(nx, ny):
        p.d = (p.d + 2) % 4
        nx = p.x + dx[p.d]
        ny = p.y + dy[p.d]

    board[p.x][p.y] = 0
    p.x = nx
    p.y = ny


# 2-2-1. (승자, 패자) 반환
def fight(a, b):
    pa = a.power()
    pb = b.power()

    if pa > pb:
        return a, b
    if pa < pb:
        return b, a

    # 같으면 초기 능력치
    if a.s > b.s:
        return a, b
    return b, a


# 2-2-2. 진 사람
def lose(p):
    drop_gun(p)

    for i in range(4):
        nd = (p.d + i) % 4
        nx = p.x + dx[nd]
        ny = p.y + dy[nd]

        if not in_range(nx, ny):
            continue
        if board[nx][ny] != 0:
            continue

        p.x = nx
        p.y = ny
        p.d = nd
        break

    board[p.x][p.y] = p.num
    pick_gun(p)


# 2-2-3. 이긴 사람
def win(p):
    board[p.x][p.y] = p.num
    pick_gun(p)


def play_round():
    for num in range(1, m + 1):
        cur = players[num]
        move(cur)

        other = board[cur.x][cur.y]

        # 2-1. 빈 칸
        if other == 0:
            board[cur.x][cur.y] = num
            pick_gun(cur)
            continue

        winner, loser = fight(cur, players[other])
        winner.point += winner.power() - loser.power()

        lose(loser)
        win(winner)


def debug():
    for row in board:
        print(*row)
    for p in players[1:]:
        print(p.num, p.x, p.y, p.d, p.gun, p.point)
    print()


n, m, k = map(int, input().split())

guns = [[[] for _ in range(n)] for _ in range(n)]
board = [[0] * n for _ in range(n)]  # 플레이어 번호

for i in range(n):
    row = list(map(int, input().split()))
    for j in range(n):
        if row[j] > 0:
            guns[i][j].append(row[j])

players = [None]
for i in range(1, m + 1):
    x, y, d, s = map(int, input().split())
    players.append(Player(i, x - 1, y - 1, d, s))
    board[x - 1][y - 1] = i

for _ in range(k):
    play_round()
    # debug()

answer = []
for i in range(1, m + 1):
    answer.append(players[i].point)
print(*answer)
