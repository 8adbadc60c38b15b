#include <cstdio>
#include <cstring>
#include <vector>
#include <queue>
#include <algorithm>
using namespace std;

#define MAX 52

struct Leader {
    int cnt, b, x, y;
};

int n, t;
int F[MAX][MAX]; // T = 1, C = 2, M = 4
int B[MAX][MAX];
bool vis[MAX][MAX];
bool def[MAX][MAX];
vector<Leader> leaders;

int dx[] = {-1, 1, 0, 0};
int dy[] = {0, 0, -1, 1};
int bits[8] = {0, 1, 1, 2, 1, 2, 2, 3};

bool cmp(const Leader& a, const Leader& b) {
    if (a.cnt != b.cnt) return a.cnt < b.cnt;
    if (a.b != b.b) return a.b > b.b;
    if (a.x != b.x) return a.x < b.x;
    return a.y < b.y;
}

bool inside(int x, int y) {
    return x >= 1 && x <= n && y >= 1 && y <= n;
}

void input() {
    scanf("%d %d", &n, &t);
    for (int i = 1; i <= n; i++) {
        char s[64];
        scanf("%s", s);
        for (int j = 1; j <= n; j++) {
            if (s[j - 1] == 'T') F[i][j] = 1;
            else if (s[j - 1] == 'C') F[i][j] = 2;
            else F[i][j] = 4;
        }
    }
    for (int i = 1; i <= n; i++) {
        for (int j = 1; j <= n; j++) {
            scanf("%d", &B[i][j]);
        }
    }
}

// 아침 +1, 점심 -1 은 상쇄되니까 대표자만 그룹 크기만큼 더한다
void bfs(int sx, int sy) {
    queue<pair<int, int>> q;
    q.push({sx, sy});
    vis[sx][sy] = true;

    int lx = sx, ly = sy;
    int sz = 0;

    while (!q.empty()) {
        auto [x, y] = q.front();
        q.pop();
        sz++;

        if (B[x][y] > B[lx][ly]) {
            lx = x;
            ly = y;
        } else if (B[x][y] == B[lx][ly]) {
            if (x < lx || (x == lx && y < ly)) {
                lx = x;
                ly = y;
            }
        }

        for (int d = 0; d < 4; d++) {
            int nx = x + dx[d];
            int ny = y + dy[d];
            if (!inside(nx, ny) || vis[nx][ny]) continue;
            if (F[nx][ny] != F[sx][sy]) continue;
            vis[nx][ny] = true;
            q.push({nx, ny});
        }
    }

    B[lx][ly] += sz;
    leaders.push_back({bits[F[lx][ly]], B[lx][ly], lx, ly});
}

void lunch() {
    memset(vis, 0, sizeof(vis));
    leaders.clear();
    for (int i = 1; i <= n; i++) {
        for (int j = 1; j <= n; j++) {
            if (!vis[i][j]) bfs(i, j);
        }
    }
}

void spread(int x, int y) {
    int dir = B[x][y] % 4;
    int power = B[x][y] - 1; // 간절함
    int f = F[x][y];
    B[x][y] = 1;

    while (true) {
        x += dx[dir];
        y += dy[dir];
        if (!inside(x, y) || power <= 0) break;
        if (F[x][y] == f) continue;

        def[x][y] = true;
        if (power > B[x][y]) { // 강한 전파
            F[x][y] = f;
            power -= B[x][y] + 1;
            B[x][y]++;
        } else { // 약한 전파
            F[x][y] |= f;
            B[x][y] += power;
            power = 0;
        }
    }
}

void dinner() {
    memset(def, 0, sizeof(def));
    sort(leaders.begin(), leaders.end(), cmp);
    for (int i = 0; i < (int)leaders.size(); i++) {
        int x = leaders[i].x;
        int y = leaders[i].y;
        if (def[x][y]) continue;
        spread(x, y);
    }
}

void output() {
    int sum[8] = {0};
    for (int i = 1; i <= n; i++) {
        for (int j = 1; j <= n; j++) {
            sum[F[i][j]] += B[i][j];
        }
    }
    printf("%d %d %d %d %d %d %d\n", sum[7], sum[3], sum[5], sum[6], sum[4], sum[2], sum[1]);
}

int main() {
    input();
    while (t--) {
        lunch();
        dinner();
        output();
    }
    return 0;
}
