#include <algorithm>
#include <cassert>
#include <cstring>
#include <iostream>
#include <queue>
#include <tuple>
using namespace std;

const int INF = 1e9;
int N, M, F;
int ground[20][20], danger[20][20], groundDist[20][20];
int net[30][30], netDist[30][30];  // 시간의 벽 전개도, 가운데가 윗면
int dx[4] = {0, 0, 1, -1};
int dy[4] = {1, -1, 0, 0};

pair<int, int> onNet(int face, int i, int j) {
    if (face == 0) return {2 * M - 1 - j, 2 * M + i};  // 동
    if (face == 1) return {M + j, M - 1 - i};          // 서
    if (face == 2) return {2 * M + i, M + j};          // 남
    if (face == 3) return {M - 1 - i, 2 * M - 1 - j};  // 북
    return {M + i, M + j};
}

void bfsCube(int sx, int sy) {
    memset(netDist, -1, sizeof(netDist));
    queue<pair<int, int>> q;
    netDist[sx][sy] = 0;
    q.push({sx, sy});
    while (!q.empty()) {
        auto [x, y] = q.front();
        q.pop();
        for (int d = 0; d < 4; d++) {
            int nx = x + dx[d], ny = y + dy[d];
            if (nx < 0 || ny < 0 || nx >= 3 * M || ny >= 3 * M) continue;
            if (nx / M != 1 && ny / M != 1) {
                // 빈 모서리는 대각선 대칭으로 건너간다
                if (nx / M == ny / M) {
                    nx = y;
                    ny = x;
                } else {
                    nx = 3 * M - 1 - y;
                    ny = 3 * M - 1 - x;
                }
            }
            if (netDist[nx][ny] != -1 || net[nx][ny] == 1) continue;
            netDist[nx][ny] = netDist[x][y] + 1;
            q.push({nx, ny});
        }
    }
}

bool inside(int x, int y) { return x >= 0 && y >= 0 && x < N && y < N; }

int bfsGround(int sx, int sy, int startTime) {
    if (danger[sx][sy] <= startTime) return -1;
    memset(groundDist, -1, sizeof(groundDist));
    queue<pair<int, int>> q;
    groundDist[sx][sy] = startTime;
    q.push({sx, sy});
    while (!q.empty()) {
        auto [x, y] = q.front();
        q.pop();
        if (ground[x][y] == 4) return groundDist[x][y];
        for (int d = 0; d < 4; d++) {
            int nx = x + dx[d], ny = y + dy[d];
            if (!inside(nx, ny) || groundDist[nx][ny] != -1) continue;
            if (ground[nx][ny] == 1 || ground[nx][ny] == 3) continue;
            if (danger[nx][ny] <= groundDist[x][y] + 1) continue;
            groundDist[nx][ny] = groundDist[x][y] + 1;
            q.push({nx, ny});
        }
    }
    return -1;
}

int main() {
    cin >> N >> M >> F;
    int cx = -1, cy = -1, sx = 0, sy = 0;
    for (int i = 0; i < N; i++) {
        for (int j = 0; j < N; j++) {
            cin >> ground[i][j];
            danger[i][j] = INF;
            if (ground[i][j] == 3 && cx == -1) cx = i, cy = j;
        }
    }
    for (int face = 0; face < 5; face++) {
        for (int i = 0; i < M; i++) {
            for (int j = 0; j < M; j++) {
                auto [x, y] = onNet(face, i, j);
                cin >> net[x][y];
                if (net[x][y] == 2) sx = x, sy = y;
            }
        }
    }
    for (int i = 0; i < F; i++) {
        int x, y, d, v;
        cin >> x >> y >> d >> v;
        for (int t = 0; inside(x, y) && ground[x][y] == 0; t += v) {
            danger[x][y] = min(danger[x][y], t);
            x += dx[d];
            y += dy[d];
        }
    }

    // 바닥으로 내려가는 칸 (gx, gy)와 그 바로 위의 칸 (ex, ey)
    int gx = 0, gy = 0, ex = 0, ey = 0;
    for (int j = 0; j < M; j++) {
        int belowX[4] = {cx + M - 1 - j, cx + j, cx + M, cx - 1};
        int belowY[4] = {cy + M, cy - 1, cy + j, cy + M - 1 - j};
        for (int face = 0; face < 4; face++) {
            int x = belowX[face], y = belowY[face];
            if (!inside(x, y) || ground[x][y] != 0) continue;
            gx = x, gy = y;
            tie(ex, ey) = onNet(face, M - 1, j);
        }
    }

    bfsCube(sx, sy);
    if (netDist[ex][ey] == -1) {
        cout << -1 << endl;
        return 0;
    }
    cout << bfsGround(gx, gy, netDist[ex][ey] + 1) << endl;
    return 0;
}
