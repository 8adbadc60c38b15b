#include <iostream>
#include <queue>
#include <vector>
#include <cstring>
using namespace std;

struct Pos {
    int f, r, c;
};

struct Fire {
    int r, c, d, v;
    bool stop;
};

int N, M, F;
int board[21][21];
int wall[5][11][11]; // 0 동, 1 서, 2 남, 3 북, 4 위
int dist3[5][11][11];
bool burn[21][21];
bool visited[21][21];
Fire fire[11];

int dr[4] = {0, 0, 1, -1};
int dc[4] = {1, -1, 0, 0};
int toRight[4] = {3, 2, 0, 1};
int toLeft[4] = {2, 3, 1, 0};

Pos st, goal;
int baseR = -1, baseC = -1;
int gapR, gapC;

bool inRange(int r, int c) {
    return r >= 0 && r < N && c >= 0 && c < N;
}

void input() {
    cin >> N >> M >> F;
    for (int i = 0; i < N; i++) {
        for (int j = 0; j < N; j++) {
            cin >> board[i][j];
            if (board[i][j] == 3 && baseR == -1) {
                baseR = i;
                baseC = j;
            }
        }
    }
    for (int f = 0; f < 5; f++) {
        for (int i = 0; i < M; i++) {
            for (int j = 0; j < M; j++) {
                cin >> wall[f][i][j];
                if (wall[f][i][j] == 2) st = {f, i, j};
            }
        }
    }
    for (int i = 0; i < F; i++) {
        cin >> fire[i].r >> fire[i].c >> fire[i].d >> fire[i].v;
        fire[i].stop = false;
        burn[fire[i].r][fire[i].c] = true;
    }
}

// 시간의 벽에서 바닥으로 나가는 통로 찾기
void findGap() {
    for (int i = 0; i < M; i++) {
        for (int j = 0; j < M; j++) {
            for (int d = 0; d < 4; d++) {
                int r = baseR + i + dr[d];
                int c = baseC + j + dc[d];
                if (!inRange(r, c) || board[r][c] != 0) continue;
                gapR = r;
                gapC = c;
                if (d == 0) goal = {0, M - 1, M - 1 - i};
                else if (d == 1) goal = {1, M - 1, i};
                else if (d == 2) goal = {2, M - 1, j};
                else goal = {3, M - 1, M - 1 - j};
                return;
            }
        }
    }
}

Pos moveWall(Pos p, int d) {
    int nr = p.r + dr[d];
    int nc = p.c + dc[d];
    if (p.f == 4) {
        if (nc >= M) return {0, 0, M - 1 - p.r};
        if (nc < 0) return {1, 0, p.r};
        if (nr >= M) return {2, 0, p.c};
        if (nr < 0) return {3, 0, M - 1 - p.c};
        return {4, nr, nc};
    }
    if (nr >= M) return {-1, 0, 0};
    if (nc >= M) return {toRight[p.f], nr, 0};
    if (nc < 0) return {toLeft[p.f], nr, M - 1};
    if (nr < 0) {
        if (p.f == 0) return {4, M - 1 - p.c, M - 1};
        if (p.f == 1) return {4, p.c, 0};
        if (p.f == 2) return {4, M - 1, p.c};
        return {4, 0, M - 1 - p.c};
    }
    return {p.f, nr, nc};
}

int bfsWall() {
    memset(dist3, -1, sizeof(dist3));
    queue<Pos> q;
    q.push(st);
    dist3[st.f][st.r][st.c] = 0;
    while (!q.empty()) {
        Pos cur = q.front();
        q.pop();
        for (int d = 0; d < 4; d++) {
            Pos nx = moveWall(cur, d);
            if (nx.f == -1) continue;
            if (wall[nx.f][nx.r][nx.c] == 1) continue;
            if (dist3[nx.f][nx.r][nx.c] != -1) continue;
            dist3[nx.f][nx.r][nx.c] = dist3[cur.f][cur.r][cur.c] + 1;
            q.push(nx);
        }
    }
    return dist3[goal.f][goal.r][goal.c];
}

// t턴의 시간 이상 현상 확산
void spread(int t) {
    for (int i = 0; i < F; i++) {
        if (fire[i].stop) continue;
        if (t % fire[i].v != 0) continue;
        int nr = fire[i].r + dr[fire[i].d];
        int nc = fire[i].c + dc[fire[i].d];
        if (!inRange(nr, nc) || board[nr][nc] != 0) {
            fire[i].stop = true;
            continue;
        }
        burn[nr][nc] = true;
        fire[i].r = nr;
        fire[i].c = nc;
    }
}

int bfsFloor(int turn) {
    queue<pair<int, int>> q;
    q.push({gapR, gapC});
    visited[gapR][gapC] = true;
    while (!q.empty()) {
        turn++;
        spread(turn);
        int sz = q.size();
        while (sz--) {
            int r = q.front().first;
            int c = q.front().second;
            q.pop();
            for (int d = 0; d < 4; d++) {
                int nr = r + dr[d];
                int nc = c + dc[d];
                if (!inRange(nr, nc)) continue;
                if (visited[nr][nc] || burn[nr][nc]) continue;
                if (board[nr][nc] == 4) return turn;
                if (board[nr][nc] != 0) continue;
                visited[nr][nc] = true;
                q.push({nr, nc});
            }
        }
    }
    return -1;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(NULL);

    input();
    findGap();

    int cost = bfsWall();
    if (cost == -1) {
        cout << -1 << "\n";
        return 0;
    }
    cost++; // 바닥으로 한 칸

    for (int t = 1; t <= cost; t++) spread(t);
    if (burn[gapR][gapC]) {
        cout << -1 << "\n";
        return 0;
    }

    cout << bfsFloor(cost) << "\n";
    return 0;
}
