#include <iostream>
#include <queue>
#include <vector>
#include <cstring>
using namespace std;

#define MAX_N 16
#define MAX_M 31

struct Person {
    int y, x;
    int ty, tx;   // 가고 싶은 편의점
    bool arrived;
};

struct Node {
    int y, x;
    int first;    // 처음 움직인 방향
};

int n, m;
int MAP[MAX_N][MAX_N];   // 0 빈칸, 1 베이스캠프, -1 통행 불가
int visited[MAX_N][MAX_N];
Person P[MAX_M];
int arrivedCnt;

// 상 좌 우 하
int dy[4] = { -1, 0, 0, 1 };
int dx[4] = { 0, -1, 1, 0 };

void input() {
    cin >> n >> m;
    for (int i = 1; i <= n; i++) {
        for (int j = 1; j <= n; j++) {
            cin >> MAP[i][j];
        }
    }
    for (int i = 1; i <= m; i++) {
        cin >> P[i].ty >> P[i].tx;
        P[i].arrived = false;
    }
}

bool canGo(int y, int x) {
    if (y < 1 || x < 1 || y > n || x > n) return false;
    if (MAP[y][x] == -1) return false;
    return true;
}

// 최단 경로의 첫 방향
int getDir(int id) {
    memset(visited, 0, sizeof(visited));
    queue<Node> q;
    q.push({ P[id].y, P[id].x, -1 });
    visited[P[id].y][P[id].x] = 1;

    while (!q.empty()) {
        Node now = q.front();
        q.pop();

        if (now.y == P[id].ty && now.x == P[id].tx) {
            return now.first;
        }

        for (int d = 0; d < 4; d++) {
            int ny = now.y + dy[d];
            int nx = now.x + dx[d];
            if (!canGo(ny, nx) || visited[ny][nx]) continue;

            visited[ny][nx] = 1;
            int f = now.first;
            if (f == -1) f = d;
            q.push({ ny, nx, f });
        }
    }
    return 0;
}

void movePeople(int t) {
    vector<int> fin;

    for (int i = 1; i <= m && i < t; i++) {
        if (P[i].arrived) continue;

        int d = getDir(i);
        P[i].y += dy[d];
        P[i].x += dx[d];

        if (P[i].y == P[i].ty && P[i].x == P[i].tx) {
            fin.push_back(i);
        }
    }

    for (int id : fin) {
        P[id].arrived = true;
        MAP[P[id].y][P[id].x] = -1;
        arrivedCnt++;
    }
}

// 편의점에서 가장 가까운 베이스캠프 찾기
void goBase(int id) {
    memset(visited, 0, sizeof(visited));
    queue<pair<int, int>> q;
    q.push({ P[id].ty, P[id].tx });
    visited[P[id].ty][P[id].tx] = 1;

    int best = 1e9;
    int by = 0, bx = 0;

    while (!q.empty()) {
        int y = q.front().first;
        int x = q.front().second;
        q.pop();

        if (MAP[y][x] == 1) {
            int len = visited[y][x];
            if (len < best) {
                best = len;
                by = y;
                bx = x;
            }
            else if (len == best) {
                if (y < by || (y == by && x < bx)) {
                    by = y;
                    bx = x;
                }
            }
            continue;
        }

        for (int d = 0; d < 4; d++) {
            int ny = y + dy[d];
            int nx = x + dx[d];
            if (!canGo(ny, nx)) continue;
            if (visited[ny][nx] != 0) continue;

            visited[ny][nx] = visited[y][x] + 1;
            q.push({ ny, nx });
        }
    }

    P[id].y = by;
    P[id].x = bx;
    MAP[by][bx] = -1;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(NULL);
    // freopen("input.txt", "r", stdin);

    input();

    int t = 0;
    while (arrivedCnt < m) {
        t++;
        movePeople(t);
        if (t <= m) goBase(t);
    }

    cout << t << "\n";
    return 0;
}
