#include <cstdio>
#include <cstring>
#include <vector>
#include <queue>
using namespace std;

#define MAXN 17

struct Person {
    int x, y;     // 현재 위치
    int tx, ty;   // 편의점
    bool arrived;
};

struct Node {
    int x, y, first;
};

int n, m;
int board[MAXN][MAXN]; // 0 빈칸, 1 베이스캠프, 2 못 지나감
int dist[MAXN][MAXN];
bool vis[MAXN][MAXN];
Person p[32];

// 위 왼 오 아래
int dx[] = {-1, 0, 0, 1};
int dy[] = {0, -1, 1, 0};

bool inRange(int x, int y) {
    return x >= 1 && x <= n && y >= 1 && y <= n;
}

// 사람 위치에서 bfs, 첫 방향을 들고 다님
int getDir(int idx) {
    memset(vis, false, sizeof(vis));
    queue<Node> q;
    q.push({p[idx].x, p[idx].y, -1});
    vis[p[idx].x][p[idx].y] = true;

    while (!q.empty()) {
        Node cur = q.front();
        q.pop();

        if (cur.x == p[idx].tx && cur.y == p[idx].ty) {
            return cur.first;
        }

        for (int d = 0; d < 4; d++) {
            int nx = cur.x + dx[d];
            int ny = cur.y + dy[d];
            if (!inRange(nx, ny)) continue;
            if (vis[nx][ny] || board[nx][ny] == 2) continue;

            int f = cur.first;
            if (f == -1) f = d;
            vis[nx][ny] = true;
            q.push({nx, ny, f});
        }
    }
    return 0;
}

void movePeople(int t) {
    for (int i = 1; i <= m; i++) {
        if (i >= t) break;
        if (p[i].arrived) continue;

        int d = getDir(i);
        p[i].x += dx[d];
        p[i].y += dy[d];
    }
}

void checkArrive() {
    for (int i = 1; i <= m; i++) {
        if (p[i].x == p[i].tx && p[i].y == p[i].ty) {
            p[i].arrived = true;
            board[p[i].x][p[i].y] = 2;
        }
    }
}

// 편의점에서 제일 가까운 베이스캠프로
void goBase(int idx) {
    memset(dist, -1, sizeof(dist));
    queue<pair<int, int>> q;
    q.push({p[idx].tx, p[idx].ty});
    dist[p[idx].tx][p[idx].ty] = 0;

    while (!q.empty()) {
        int x = q.front().first;
        int y = q.front().second;
        q.pop();

        for (int d = 0; d < 4; d++) {
            int nx = x + dx[d];
            int ny = y + dy[d];
            if (!inRange(nx, ny)) continue;
            if (dist[nx][ny] != -1) continue;
            if (board[nx][ny] == 2) continue;

            dist[nx][ny] = dist[x][y] + 1;
            q.push({nx, ny});
        }
    }

    int best = 1e9;
    int bx = 0, by = 0;
    for (int i = 1; i <= n; i++) {
        for (int j = 1; j <= n; j++) {
            if (board[i][j] != 1 || dist[i][j] == -1) continue;
            if (dist[i][j] < best) {
                best = dist[i][j];
                bx = i;
                by = j;
            }
        }
    }

    p[idx].x = bx;
    p[idx].y = by;
    board[bx][by] = 2;
}

bool isFinish() {
    for (int i = 1; i <= m; i++) {
        if (!p[i].arrived) return false;
    }
    return true;
}

int main() {
    // freopen("input.txt", "r", stdin);
    scanf("%d %d", &n, &m);
    for (int i = 1; i <= n; i++) {
        for (int j = 1; j <= n; j++) {
            scanf("%d", &board[i][j]);
        }
    }
    for (int i = 1; i <= m; i++) {
        scanf("%d %d", &p[i].tx, &p[i].ty);
        p[i].x = p[i].y = -1;
        p[i].arrived = false;
    }

    int t = 0;
    while (!isFinish()) {
        t++;
        movePeople(t);
        checkArrive();
        if (t <= m) goBase(t);
    }

    printf("%d\n", t);
    return 0;
}
