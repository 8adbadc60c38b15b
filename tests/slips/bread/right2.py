from collections import deque

INF = 10 ** 9

# 우선순위: 상, 좌, 우, 하
DIRS = [(-1, 0), (0, -1), (0, 1), (1, 0)]

N, M = map(int, input().split())
arr = [list(map(int, input().split())) for _ in range(N)]

stores = []
for _ in range(M):
    r, c = map(int, input().split())
    stores.append((r - 1, c - 1))

blocked = [[False] * N for _ in range(N)]   # 못 지나가는 칸
pos = [None] * M                            # 격자 밖이면 None
done = [False] * M


def oob(r, c):
    return r < 0 or r >= N or c < 0 or c >= N


def bfs(sr, sc):
    # 편의점에서 거꾸로 거리 계산
    dist = [[INF] * N for _ in range(N)]
    dist[sr][sc] = 0

    q = deque()
    q.append((sr, sc))

    while q:
        r, c = q.popleft()

        for dr, dc in DIRS:
            nr, nc = r + dr, c + dc

            if oob(nr, nc):
                continue
            if blocked[nr][nc]:
                continue
            if dist[nr][nc] != INF:
                continue

            dist[nr][nc] = dist[r][c] + 1
            q.append((nr, nc))

    return dist


def next_cell(idx):
    cr, cc = pos[idx]
    er, ec = stores[idx]
    dist = bfs(er, ec)

    mn = INF
    ret = (cr, cc)

    for dr, dc in DIRS:
        nr, nc = cr + dr, cc + dc

        if oob(nr, nc):
            continue

        if dist[nr][nc] < mn:
            mn = dist[nr][nc]
            ret = (nr, nc)

    return ret


def move_all():
    for i in range(M):
        if pos[i] is None or done[i]:
            continue

        pos[i] = next_cell(i)


def check_arrive():
    # 모두 이동한 뒤에 막는다
    for i in range(M):
        if done[i]:
            continue

        if pos[i] == stores[i]:
            r, c = stores[i]
            done[i] = True
            blocked[r][c] = True


def find_camp(idx):
    sr, sc = stores[idx]
    dist = bfs(sr, sc)

    cand = []
    for r in range(N):
        for c in range(N):
            if arr[r][c] != 1:
                continue
            if dist[r][c] == INF:
                continue
            cand.append((dist[r][c], r, c))

    # 거리 -> 행 -> 열
    cand.sort()
    return cand[0][1], cand[0][2]


def enter(idx):
    r, c = find_camp(idx)

    pos[idx] = (r, c)
    arr[r][c] = 0
    blocked[r][c] = True


def show(t):
    print("time", t)
    for r in range(N):
        line = ""
        for c in range(N):
            line += "X " if blocked[r][c] else ". "
        print(line)
    print(pos)


def solve():
    t = 0

    while True:
        t += 1

        # [1] 편의점 방향으로 한 칸
        move_all()

        # [2] 도착 처리
        check_arrive()

        # [3] t번 사람 베이스캠프로
        if t <= M:
            enter(t - 1)

        # show(t)

        if all(done):
            break

    return t


print(solve())
