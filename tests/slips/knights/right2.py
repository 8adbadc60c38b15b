# 왕실의 기사 대결
import sys
from collections import deque

input = sys.stdin.readline

EMPTY = 0
TRAP = 1
WALL = 2

# 상 우 하 좌
dr = [-1, 0, 1, 0]
dc = [0, 1, 0, -1]


class Knight:
    def __init__(self, r, c, h, w, k):
        self.r = r
        self.c = c
        self.h = h
        self.w = w
        self.hp = k
        self.damage = 0
        self.alive = True

    def cells(self):
        res = []
        for i in range(self.r, self.r + self.h):
            for j in range(self.c, self.c + self.w):
                res.append((i, j))
        return res


def in_range(r, c):
    return 0 <= r < L and 0 <= c < L


def draw(idx):
    for r, c in knights[idx].cells():
        pos[r][c] = idx


def erase(idx):
    for r, c in knights[idx].cells():
        pos[r][c] = 0


def print_pos():
    # 디버깅용
    for row in pos:
        print(*row)
    print()


def find_group(start, d):
    # 같이 밀리는 기사 목록, 벽에 막히면 빈 리스트
    q = deque()
    q.append(start)
    visited = [False] * (N + 1)
    visited[start] = True
    group = [start]

    while q:
        cur = q.popleft()
        for r, c in knights[cur].cells():
            nr = r + dr[d]
            nc = c + dc[d]
            if not in_range(nr, nc):
                return []
            if board[nr][nc] == WALL:
                return []

            other = pos[nr][nc]
            if other == 0 or other == cur:
                continue
            if visited[other]:
                continue
            visited[other] = True
            group.append(other)
            q.append(other)

    return group


def move(group, d):
    for idx in group:
        erase(idx)

    for idx in group:
        knights[idx].r += dr[d]
        knights[idx].c += dc[d]
        draw(idx)


def count_trap(idx):
    cnt = 0
    for r, c in knights[idx].cells():
        if board[r][c] == TRAP:
            cnt += 1
    return cnt


def give_damage(group, attacker):
    for idx in group:
        # 명령 받은 기사는 피해 X
        if idx == attacker:
            continue

        kn = knights[idx]
        cnt = count_trap(idx)
        kn.hp -= cnt
        kn.damage += cnt

        if kn.hp <= 0:
            kn.alive = False
            erase(idx)


def order(idx, d):
    if not knights[idx].alive:
        return

    # 1. 밀리는 기사 찾기
    group = find_group(idx, d)
    if len(group) == 0:
        return

    # 2. 이동
    move(group, d)

    # 3. 대결 대미지
    give_damage(group, idx)


L, N, Q = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(L)]
pos = [[0] * L for _ in range(L)]  # 칸마다 기사 번호

knights = [None]
for num in range(1, N + 1):
    r, c, h, w, k = map(int, input().split())
    knights.append(Knight(r - 1, c - 1, h, w, k))
    draw(num)

for _ in range(Q):
    i, d = map(int, input().split())
    order(i, d)
    # print_pos()

answer = 0
for num in range(1, N + 1):
    if knights[num].alive:
        answer += knights[num].damage

print(answer)
