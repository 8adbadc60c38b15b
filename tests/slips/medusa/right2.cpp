#include <cstdio>
#include <cstring>
#include <cstdlib>
#include <vector>
#include <queue>
#include <algorithm>
using namespace std;

typedef pair<int, int> pii;

struct Warrior {
    int y, x;
    bool dead;
};

int n, m;
int sy, sx, ey, ex;
int my, mx; // 메두사 현재 위치
int town[50][50];
int wcnt[50][50];
int sight[50][50];
bool visited[50][50];
pii par[50][50];
vector<Warrior> ws;
vector<pii> route;

// 상하좌우
const int dy[4] = {-1, 1, 0, 0};
const int dx[4] = {0, 0, -1, 1};
const int moveOrder[2][4] = {{0, 1, 2, 3}, {2, 3, 0, 1}};

bool inRange(int y, int x) {
    return y >= 0 && y < n && x >= 0 && x < n;
}

// 집 -> 공원 최단경로 (역추적)
bool findRoute() {
    queue<pii> q;
    q.push({sy, sx});
    visited[sy][sx] = true;
    while (!q.empty()) {
        pii cur = q.front();
        q.pop();
        for (int d = 0; d < 4; d++) {
            int ny = cur.first + dy[d];
            int nx = cur.second + dx[d];
            if (!inRange(ny, nx) || visited[ny][nx] || town[ny][nx] == 1) continue;
            visited[ny][nx] = true;
            par[ny][nx] = cur;
            q.push({ny, nx});
        }
    }
    if (!visited[ey][ex]) return false;

    pii p = {ey, ex};
    while (p != make_pair(sy, sx)) {
        route.push_back(p);
        p = par[p.first][p.second];
    }
    reverse(route.begin(), route.end());
    return true;
}

// (y, x) 뒤로 퍼지는 부분을 val로 칠한다. side: -1, 0, 1
void paint(int y, int x, int d, int side, int val) {
    for (int k = 1; k < n; k++) {
        int cy = y + dy[d] * k;
        int cx = x + dx[d] * k;
        if (!inRange(cy, cx)) break;
        for (int t = 0; t <= k; t++) {
            int ny = cy, nx = cx;
            if (d < 2) nx += side * t;
            else ny += side * t;
            if (!inRange(ny, nx)) break;
            sight[ny][nx] = val;
        }
    }
}

int makeSight(int d) {
    memset(sight, 0, sizeof(sight));
    paint(my, mx, d, -1, 1);
    paint(my, mx, d, 1, 1);

    for (auto &w : ws) {
        if (w.dead || sight[w.y][w.x] == 0) continue;
        int diff = (d < 2) ? w.x - mx : w.y - my;
        int side = 0;
        if (diff > 0) side = 1;
        if (diff < 0) side = -1;
        paint(w.y, w.x, d, side, 0);
    }

    int cnt = 0;
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) {
            if (sight[i][j]) cnt += wcnt[i][j];
        }
    }
    return cnt;
}

int gaze() {
    memset(wcnt, 0, sizeof(wcnt));
    for (auto &w : ws) {
        if (!w.dead) wcnt[w.y][w.x]++;
    }

    int best = -1, bestDir = 0;
    for (int d = 0; d < 4; d++) {
        int cnt = makeSight(d);
        if (cnt > best) {
            best = cnt;
            bestDir = d;
        }
    }
    makeSight(bestDir);
    return best;
}

int getDist(int y, int x) {
    return abs(y - my) + abs(x - mx);
}

pii moveWarriors() {
    int steps = 0, attack = 0;
    for (auto &w : ws) {
        if (w.dead) continue;
        if (sight[w.y][w.x]) continue; // 돌이 된 전사

        for (int s = 0; s < 2; s++) {
            for (int i = 0; i < 4; i++) {
                int d = moveOrder[s][i];
                int ny = w.y + dy[d];
                int nx = w.x + dx[d];
                if (!inRange(ny, nx) || sight[ny][nx]) continue;
                if (getDist(ny, nx) >= getDist(w.y, w.x)) continue;
                w.y = ny;
                w.x = nx;
                steps++;
                break;
            }
        }

        if (getDist(w.y, w.x) == 0) {
            attack++;
            w.dead = true;
        }
    }
    return {steps, attack};
}

int main() {
    scanf("%d %d", &n, &m);
    scanf("%d %d %d %d", &sy, &sx, &ey, &ex);
    for (int i = 0; i < m; i++) {
        int y, x;
        scanf("%d %d", &y, &x);
        ws.push_back({y, x, false});
    }
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) {
            scanf("%d", &town[i][j]);
        }
    }

    if (!findRoute()) {
        printf("-1\n");
        return 0;
    }

    for (int t = 0; t + 1 < (int)route.size(); t++) {
        my = route[t].first;
        mx = route[t].second;
        for (auto &w : ws) {
            if (w.y == my && w.x == mx) w.dead = true;
        }

        int stone = gaze();
        pii res = moveWarriors();
        printf("%d %d %d\n", res.first, stone, res.second);
    }
    printf("0\n");
    return 0;
}
