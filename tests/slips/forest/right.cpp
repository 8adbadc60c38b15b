#include <iostream>
#include <queue>
#include <cstring>
#include <algorithm>
using namespace std;

struct Golem {
    int r, c, d;
};

int R, C, K;
int MAP[75][75];
bool visited[1005];
Golem g[1005];
int ans;

// 북 동 남 서
int dr[4] = { -1, 0, 1, 0 };
int dc[4] = { 0, 1, 0, -1 };

// 해당 칸이 비어있는지
bool isFree(int r, int c)
{
    if (c < 1 || c > C) return false;
    if (r > R) return false;
    if (r < 1) return true;
    return MAP[r][c] == 0;
}

// (r, c)를 중심으로 골렘이 들어갈 수 있는지
bool fit(int r, int c)
{
    if (!isFree(r, c)) return false;
    for (int i = 0; i < 4; i++) {
        if (!isFree(r + dr[i], c + dc[i])) {
            return false;
        }
    }
    return true;
}

void moveGolem(int id)
{
    int r = g[id].r;
    int c = g[id].c;
    int d = g[id].d;

    while (1) {
        // 남
        if (fit(r + 1, c)) {
            r++;
            continue;
        }
        // 서
        if (fit(r, c - 1) && fit(r + 1, c - 1)) {
            r++;
            c--;
            d = (d + 3) % 4;
            continue;
        }
        // 동
        if (fit(r, c + 1) && fit(r + 1, c + 1)) {
            r++;
            c++;
            d = (d + 1) % 4;
            continue;
        }
        break;
    }

    g[id].r = r;
    g[id].c = c;
    g[id].d = d;
}

void clearMap()
{
    for (int i = 1; i <= R; i++) {
        for (int j = 1; j <= C; j++) {
            MAP[i][j] = 0;
        }
    }
}

void mark(int id)
{
    MAP[g[id].r][g[id].c] = id;
    for (int i = 0; i < 4; i++) {
        MAP[g[id].r + dr[i]][g[id].c + dc[i]] = id;
    }
}

// 골렘 단위로 bfs
int bfs(int id)
{
    memset(visited, 0, sizeof(visited));
    queue<int> q;
    q.push(id);
    visited[id] = true;
    int ret = 0;

    while (!q.empty()) {
        int cur = q.front();
        q.pop();

        ret = max(ret, g[cur].r + 1);

        // 출구 위치
        int er = g[cur].r + dr[g[cur].d];
        int ec = g[cur].c + dc[g[cur].d];

        for (int i = 0; i < 4; i++) {
            int nr = er + dr[i];
            int nc = ec + dc[i];
            if (nr < 1 || nr > R || nc < 1 || nc > C) continue;

            int nxt = MAP[nr][nc];
            if (nxt == 0 || visited[nxt]) continue;

            visited[nxt] = true;
            q.push(nxt);
        }
    }
    return ret;
}

void input()
{
    cin >> R >> C >> K;
    for (int i = 1; i <= K; i++) {
        cin >> g[i].c >> g[i].d;
        g[i].r = -1;
    }
}

void solve()
{
    for (int i = 1; i <= K; i++) {
        moveGolem(i);

        // 숲을 벗어난 경우
        if (g[i].r <= 1) {
            clearMap();
            continue;
        }

        mark(i);
        ans += bfs(i);
    }
}

int main()
{
    ios::sync_with_stdio(false);
    cin.tie(NULL);

    input();
    solve();
    cout << ans << "\n";
    return 0;
}
