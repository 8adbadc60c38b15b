#include <cstdio>
#include <cstring>
#include <queue>
#include <vector>
#include <algorithm>
using namespace std;

struct Pos {
    int r, c;
};

struct Choice {
    int value, angle, r, c;
};

int K, M;
int board[5][5];
int tmp[5][5];
bool visited[5][5];
int wall[301];
int wallIdx;

int dr[4] = {-1, 1, 0, 0};
int dc[4] = {0, 0, -1, 1};

bool better(const Choice& a, const Choice& b) {
    if (a.value != b.value) return a.value > b.value;
    if (a.angle != b.angle) return a.angle < b.angle;
    if (a.c != b.c) return a.c < b.c;
    return a.r < b.r;
}

bool fillOrder(const Pos& a, const Pos& b) {
    if (a.c != b.c) return a.c < b.c;
    return a.r > b.r;
}

// board 를 회전한 결과를 tmp 에 저장
void rotateTo(int r, int c, int angle) {
    memcpy(tmp, board, sizeof(board));
    for (int i = -1; i <= 1; i++) {
        for (int j = -1; j <= 1; j++) {
            int v = board[r + i][c + j];
            if (angle == 90) tmp[r + j][c - i] = v;
            else if (angle == 180) tmp[r - i][c - j] = v;
            else tmp[r - j][c + i] = v;
        }
    }
}

// 3개 이상 연결된 조각들의 위치
vector<Pos> findRelic(int a[5][5]) {
    vector<Pos> res;
    memset(visited, 0, sizeof(visited));

    for (int i = 0; i < 5; i++) {
        for (int j = 0; j < 5; j++) {
            if (visited[i][j]) continue;

            vector<Pos> group;
            queue<Pos> q;
            q.push({i, j});
            visited[i][j] = true;

            while (!q.empty()) {
                Pos p = q.front();
                q.pop();
                group.push_back(p);

                for (int d = 0; d < 4; d++) {
                    int nr = p.r + dr[d];
                    int nc = p.c + dc[d];
                    if (nr < 0 || nr >= 5 || nc < 0 || nc >= 5) continue;
                    if (visited[nr][nc]) continue;
                    if (a[nr][nc] != a[i][j]) continue;
                    visited[nr][nc] = true;
                    q.push({nr, nc});
                }
            }

            if (group.size() >= 3) {
                for (Pos p : group) res.push_back(p);
            }
        }
    }
    return res;
}

// 27가지 중 최선의 회전
Choice choose() {
    Choice best = {-1, 0, 0, 0};
    for (int r = 1; r <= 3; r++) {
        for (int c = 1; c <= 3; c++) {
            for (int angle = 90; angle <= 270; angle += 90) {
                rotateTo(r, c, angle);
                Choice now = {(int)findRelic(tmp).size(), angle, r, c};
                if (better(now, best)) best = now;
            }
        }
    }
    return best;
}

// 연쇄 획득
int gain() {
    int sum = 0;
    while (true) {
        vector<Pos> holes = findRelic(board);
        if (holes.empty()) break;

        sum += holes.size();
        sort(holes.begin(), holes.end(), fillOrder);
        for (Pos p : holes) {
            board[p.r][p.c] = wall[wallIdx++];
        }
    }
    return sum;
}

void input() {
    scanf("%d %d", &K, &M);
    for (int i = 0; i < 5; i++) {
        for (int j = 0; j < 5; j++) {
            scanf("%d", &board[i][j]);
        }
    }
    for (int i = 0; i < M; i++) {
        scanf("%d", &wall[i]);
    }
}

void solve() {
    for (int t = 0; t < K; t++) {
        Choice best = choose();
        if (best.value == 0) break; // 탐사 종료

        rotateTo(best.r, best.c, best.angle);
        memcpy(board, tmp, sizeof(board));

        printf("%d ", gain());
    }
    printf("\n");
}

int main() {
    // freopen("input.txt", "r", stdin);
    input();
    solve();
    return 0;
}
