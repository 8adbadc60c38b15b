import sys
from collections import deque
input = sys.stdin.readline

# 상 우 하 좌
di = [-1, 0, 1, 0]
dj = [0, 1, 0, -1]

TRAP = 1
WALL = 2


def is_wall(i, j):
    if i < 0 or i >= L or j < 0 or j >= L:
        return True
    return arr[i][j] == WALL


def get_cells(num):
    r, c = pos[num]
    h, w = size[num]
    lst = []
    for i in range(r, r + h):
        for j in range(c, c + w):
            lst.append((i, j))
    return lst


def draw(num):
    for i, j in get_cells(num):
        kmap[i][j] = num


def erase(num):
    for i, j in get_cells(num):
        kmap[i][j] = 0


# 같이 밀리는 기사들 찾기, 못 움직이면 빈 리스트
def bfs(start, d):
    q = deque([start])
    v = [0] * (N + 1)
    v[start] = 1
    group = [start]

    while q:
        cur = q.popleft()
        for i, j in get_cells(cur):
            ni, nj = i + di[d], j + dj[d]
            if is_wall(ni, nj):
                return []

            nxt = kmap[ni][nj]
            if nxt == 0 or nxt == cur:
                continue
            if not v[nxt]:
                v[nxt] = 1
                q.append(nxt)
                group.append(nxt)

    return group


def move(group, d):
    for num in group:
        erase(num)

    for num in group:
        pos[num][0] += di[d]
        pos[num][1] += dj[d]
        draw(num)


def count_trap(num):
    cnt = 0
    for i, j in get_cells(num):
        if arr[i][j] == TRAP:
            cnt += 1
    return cnt


# 대결 대미지
def damage(group, start):
    for num in group:
        if num == start:
            continue

        cnt = count_trap(num)
        hp[num] -= cnt
        dmg[num] += cnt

        if hp[num] <= 0:
            alive[num] = False
            erase(num)


def order(num, d):
    if not alive[num]:
        return

    group = bfs(num, d)
    if len(group) == 0:
        return

    move(group, d)
    damage(group, num)


def get_score():
    ans = 0
    for num in range(1, N + 1):
        if alive[num]:
            ans += dmg[num]
    return ans


def myprint():
    for row in kmap:
        print(*row)
    print(hp)
    print('-' * 20)


##################################################
# 입력
L, N, Q = map(int, input().split())
arr = [list(map(int, input().split())) for _ in range(L)]
kmap = [[0] * L for _ in range(L)]  # 기사 번호 지도

pos = [[0, 0] for _ in range(N + 1)]
size = [(0, 0)] * (N + 1)
hp = [0] * (N + 1)
dmg = [0] * (N + 1)
alive = [True] * (N + 1)

for idx in range(1, N + 1):
    r, c, h, w, k = map(int, input().split())
    pos[idx] = [r - 1, c - 1]
    size[idx] = (h, w)
    hp[idx] = k
    draw(idx)

##################################################
# 왕의 명령
for _ in range(Q):
    idx, d = map(int, input().split())
    order(idx, d)
    # myprint()

print(get_score())
