#include <bits/stdc++.h>
using namespace std;

struct Tower {
    int y, x, atk, last;
};

int n, m, k;
int a[10][10];
int lastAtk[10][10];
bool hit[10][10]; // 이번 턴 공격과 관련 있는 칸
bool vis[10][10];
pair<int, int> from[10][10];

// 우 하 좌 상 + 대각선
const int dy[8] = {0, 1, 0, -1, 1, 1, -1, -1};
const int dx[8] = {1, 0, -1, 0, 1, -1, 1, -1};

// 약한 포탑이 앞으로
bool cmp(const Tower &p, const Tower &q) {
    if (p.atk != q.atk) return p.atk < q.atk;
    if (p.last != q.last) return p.last > q.last;
    if (p.y + p.x != q.y + q.x) return p.y + p.x > q.y + q.x;
    return p.x > q.x;
}

vector<Tower> getTowers() {
    vector<Tower> v;
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < m; j++) {
            if (a[i][j] > 0) {
                v.push_back({i, j, a[i][j], lastAtk[i][j]});
            }
        }
    }
    sort(v.begin(), v.end(), cmp);
    return v;
}

void init() {
    memset(hit, 0, sizeof(hit));
    memset(vis, 0, sizeof(vis));
}

bool laser(Tower s, Tower e, int p) {
    queue<pair<int, int>> q;
    q.push({s.y, s.x});
    vis[s.y][s.x] = true;

    while (!q.empty()) {
        int y = q.front().first;
        int x = q.front().second;
        q.pop();

        for (int d = 0; d < 4; d++) {
            int ny = (y + dy[d] + n) % n;
            int nx = (x + dx[d] + m) % m;
            if (vis[ny][nx]) continue;
            if (a[ny][nx] <= 0) continue;
            vis[ny][nx] = true;
            from[ny][nx] = {y, x};
            q.push({ny, nx});
        }
    }

    if (!vis[e.y][e.x]) return false;

    // 역추적
    int cy = from[e.y][e.x].first;
    int cx = from[e.y][e.x].second;
    while (!(cy == s.y && cx == s.x)) {
        a[cy][cx] -= p / 2;
        hit[cy][cx] = true;

        pair<int, int> pre = from[cy][cx];
        cy = pre.first;
        cx = pre.second;
    }
    return true;
}

void shell(Tower s, Tower e, int p) {
    for (int d = 0; d < 8; d++) {
        int ny = (e.y + dy[d] + n) % n;
        int nx = (e.x + dx[d] + m) % m;
        if (ny == s.y && nx == s.x) continue;
        if (a[ny][nx] <= 0) continue;

        a[ny][nx] -= p / 2;
        hit[ny][nx] = true;
    }
}

void repair() {
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < m; j++) {
            if (a[i][j] > 0 && !hit[i][j]) {
                a[i][j]++;
            }
        }
    }
}

int getMax() {
    int ret = 0;
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < m; j++) {
            ret = max(ret, a[i][j]);
        }
    }
    return ret;
}

int main() {
    ios_base::sync_with_stdio(0);
    cin.tie(0);

    cin >> n >> m >> k;
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < m; j++) {
            cin >> a[i][j];
        }
    }

    for (int t = 1; t <= k; t++) {
        vector<Tower> v = getTowers();
        if (v.size() <= 1) break;

        init();

        // 공격자 선정
        Tower s = v.front();
        Tower e = v.back();
        a[s.y][s.x] += n + m;
        lastAtk[s.y][s.x] = t;
        hit[s.y][s.x] = true;

        // 공격
        int p = a[s.y][s.x];
        if (!laser(s, e, p)) {
            shell(s, e, p);
        }
        a[e.y][e.x] -= p;
        hit[e.y][e.x] = true;

        // 정비
        repair();
    }

    cout << getMax() << '\n';
    return 0;
}
