#include <iostream>
#include <vector>
#include <queue>
#include <algorithm>
#include <cstring>
using namespace std;

struct Tower {
    int r, c, p, t;
};

int N, M, K;
int MAP[11][11];
int atkTime[11][11];
bool used[11][11];
bool visited[11][11];
pair<int, int> par[11][11];

// 우, 하, 좌, 상 + 대각선
int dr[8] = { 0, 1, 0, -1, 1, 1, -1, -1 };
int dc[8] = { 1, 0, -1, 0, 1, -1, 1, -1 };

vector<Tower> v;
int sr, sc, er, ec;

// 약한 순서
bool cmp(Tower a, Tower b) {
    if (a.p != b.p) return a.p < b.p;
    if (a.t != b.t) return a.t > b.t;
    if (a.r + a.c != b.r + b.c) return a.r + a.c > b.r + b.c;
    return a.c > b.c;
}

void input() {
    cin >> N >> M >> K;
    for (int i = 0; i < N; i++) {
        for (int j = 0; j < M; j++) {
            cin >> MAP[i][j];
        }
    }
}

void init() {
    memset(used, false, sizeof(used));
    memset(visited, false, sizeof(visited));
    v.clear();
    for (int i = 0; i < N; i++) {
        for (int j = 0; j < M; j++) {
            if (MAP[i][j] > 0) {
                v.push_back({ i, j, MAP[i][j], atkTime[i][j] });
            }
        }
    }
}

void choose(int turn) {
    sort(v.begin(), v.end(), cmp);
    sr = v[0].r;
    sc = v[0].c;
    er = v.back().r;
    ec = v.back().c;

    MAP[sr][sc] += N + M;
    atkTime[sr][sc] = turn;
    used[sr][sc] = true;
}

bool bfs() {
    queue<pair<int, int>> q;
    q.push({ sr, sc });
    visited[sr][sc] = true;

    while (!q.empty()) {
        int r = q.front().first;
        int c = q.front().second;
        q.pop();
        if (r == er && c == ec) return true;

        for (int d = 0; d < 4; d++) {
            int nr = (r + dr[d] + N) % N;
            int nc = (c + dc[d] + M) % M;
            if (visited[nr][nc]) continue;
            if (MAP[nr][nc] <= 0) continue;
            visited[nr][nc] = true;
            par[nr][nc] = { r, c };
            q.push({ nr, nc });
        }
    }
    return false;
}

void laser() {
    int dmg = MAP[sr][sc];
    int r = par[er][ec].first;
    int c = par[er][ec].second;

    // 경로에 있는 포탑은 절반
    while (!(r == sr && c == sc)) {
        MAP[r][c] -= dmg / 2;
        used[r][c] = true;
        pair<int, int> pre = par[r][c];
        r = pre.first;
        c = pre.second;
    }
}

void cannon() {
    int dmg = MAP[sr][sc];
    for (int d = 0; d < 8; d++) {
        int nr = er + dr[d];
        int nc = ec + dc[d];
        if (nr < 0) nr = N - 1;
        if (nr >= N) nr = 0;
        if (nc < 0) nc = M - 1;
        if (nc >= M) nc = 0;

        if (nr == sr && nc == sc) continue;
        if (MAP[nr][nc] <= 0) continue;
        MAP[nr][nc] -= dmg / 2;
        used[nr][nc] = true;
    }
}

void attack() {
    if (bfs()) laser();
    else cannon();

    MAP[er][ec] -= MAP[sr][sc];
    used[er][ec] = true;
}

// 정비
void repair() {
    for (int i = 0; i < N; i++) {
        for (int j = 0; j < M; j++) {
            if (MAP[i][j] <= 0) continue;
            if (used[i][j]) continue;
            MAP[i][j]++;
        }
    }
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(NULL);

    input();

    for (int turn = 1; turn <= K; turn++) {
        init();
        if (v.size() == 1) break;
        choose(turn);
        attack();
        repair();
    }

    int ans = 0;
    for (int i = 0; i < N; i++) {
        for (int j = 0; j < M; j++) {
            ans = max(ans, MAP[i][j]);
        }
    }
    cout << ans << "\n";
    return 0;
}
