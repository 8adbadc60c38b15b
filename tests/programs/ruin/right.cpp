#include <bits/stdc++.h>
using namespace std;

int K, M;
int board[5][5], tmp[5][5];
queue<int> wall;
int dy[4] = {-1, 0, 1, 0};
int dx[4] = {0, 1, 0, -1};

void rotate90(int a[5][5], int cy, int cx) {
    int old[5][5];
    memcpy(old, a, sizeof(old));
    for (int i = -1; i <= 1; i++)
        for (int j = -1; j <= 1; j++) a[cy + j][cx - i] = old[cy + i][cx + j];
}

// 유물을 0으로 지우고 조각 수를 반환
int removeRelics(int a[5][5]) {
    bool visited[5][5] = {};
    int removed = 0;
    for (int i = 0; i < 5; i++) {
        for (int j = 0; j < 5; j++) {
            if (visited[i][j] || a[i][j] == 0) continue;
            vector<pair<int, int>> group = {{i, j}};
            visited[i][j] = true;
            for (size_t head = 0; head < group.size(); head++) {
                auto [y, x] = group[head];
                for (int d = 0; d < 4; d++) {
                    int ny = y + dy[d], nx = x + dx[d];
                    if (ny < 0 || ny >= 5 || nx < 0 || nx >= 5) continue;
                    if (visited[ny][nx] || a[ny][nx] != a[i][j]) continue;
                    visited[ny][nx] = true;
                    group.push_back({ny, nx});
                }
            }
            if (group.size() < 3) continue;
            removed += (int)group.size();
            for (auto [y, x] : group) a[y][x] = 0;
        }
    }
    return removed;
}

void refill() {
    for (int x = 0; x < 5; x++) {
        for (int y = 4; y >= 0; y--) {
            if (board[y][x] != 0 || wall.empty()) continue;
            board[y][x] = wall.front();
            wall.pop();
        }
    }
}

int main() {
#ifndef ONLINE_JUDGE
    freopen("input.txt", "r", stdin);
#endif
    ios::sync_with_stdio(false);
    cin.tie(nullptr);

    cin >> K >> M;
    for (int i = 0; i < 5; i++)
        for (int j = 0; j < 5; j++) cin >> board[i][j];
    for (int i = 0; i < M; i++) {
        int v;
        cin >> v;
        wall.push(v);
    }

    while (K--) {
        int best = 0, bestRot = 0, bestY = 0, bestX = 0;
        for (int rot = 1; rot <= 3; rot++) {
            for (int x = 1; x <= 3; x++) {
                for (int y = 1; y <= 3; y++) {
                    memcpy(tmp, board, sizeof(board));
                    for (int t = 0; t < rot; t++) rotate90(tmp, y, x);
                    int value = removeRelics(tmp);
                    if (value > best) {
                        best = value;
                        bestRot = rot;
                        bestY = y;
                        bestX = x;
                    }
                }
            }
        }
        if (best == 0) break;

        for (int t = 0; t < bestRot; t++) rotate90(board, bestY, bestX);
        int total = 0;
        while (int got = removeRelics(board)) {
            total += got;
            refill();
        }
        cout << total << " ";
    }
    return 0;
}
