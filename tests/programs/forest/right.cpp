#include <cstdio>
#include <cstring>

const int ROWS = 75;
const int COLS = 75;

int R, C, K;
int forest[ROWS][COLS];  // 골렘 번호, 출구는 음수
bool seen[ROWS][COLS];
int dr[4] = {-1, 0, 1, 0};
int dc[4] = {0, 1, 0, -1};

bool isFree(int r, int c) {
    if (c < 1 || c > C || r > R) return false;
    return r < 1 || forest[r][c] == 0;
}

int dfs(int r, int c) {
    seen[r][c] = true;
    int best = r;
    int here = forest[r][c];
    for (int k = 0; k < 4; k++) {
        int nr = r + dr[k], nc = c + dc[k];
        if (nr < 1 || nr > R || nc < 1 || nc > C) continue;
        int there = forest[nr][nc];
        if (there == 0 || seen[nr][nc]) continue;
        if (here < 0 || there == here || there == -here) {
            int got = dfs(nr, nc);
            if (got > best) best = got;
        }
    }
    return best;
}

int main() {
    scanf("%d %d %d", &R, &C, &K);
    int sum = 0;
    for (int id = 1; id <= K; id++) {
        int r = -1, c, d;
        scanf("%d %d", &c, &d);
        while (true) {
            if (isFree(r + 1, c - 1) && isFree(r + 2, c) && isFree(r + 1, c + 1)) {
                r++;
            } else if (isFree(r - 1, c - 1) && isFree(r, c - 2) && isFree(r + 1, c - 1) &&
                       isFree(r + 1, c - 2) && isFree(r + 2, c - 1)) {
                r++;
                c--;
                d = (d + 3) % 4;
            } else if (isFree(r - 1, c + 1) && isFree(r, c + 2) && isFree(r + 1, c + 1) &&
                       isFree(r + 1, c + 2) && isFree(r + 2, c + 1)) {
                r++;
                c++;
                d = (d + 1) % 4;
            } else {
                break;
            }
        }
        if (r < 2) {
            memset(forest, 0, sizeof(forest));
            continue;
        }
        forest[r][c] = id;
        for (int k = 0; k < 4; k++) forest[r + dr[k]][c + dc[k]] = (k == d) ? -id : id;
        memset(seen, 0, sizeof(seen));
        sum += dfs(r, c);
    }
    printf("%d", sum);
    return 0;
}
