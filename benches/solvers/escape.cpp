// Escape as a strong candidate writes it: a BFS on the unfolded cube, and one on the floor.
// Both stop as soon as they reach their goal.

#include <cstring>

#include "number.h"

struct Input {
    int N, M, F;
    char ground[20][20], faces[5][10][10];
    short anomalies[10][4];
};

void read(Input& in) {
    in.N = number(), in.M = number(), in.F = number();
    for (int r = 0; r < in.N; r++)
        for (int c = 0; c < in.N; c++) in.ground[r][c] = number();
    for (int face = 0; face < 5; face++)
        for (int r = 0; r < in.M; r++)
            for (int c = 0; c < in.M; c++) in.faces[face][r][c] = number();
    for (int i = 0; i < in.F; i++)
        for (int j = 0; j < 4; j++) in.anomalies[i][j] = number();
}

void print(int answer) { printf("%d", answer); }

const int dr[4] = {0, 0, 1, -1}, dc[4] = {1, -1, 0, 0};
const int NEVER = 1 << 30, SEAM = 5;
// Both grids have a border. On the net, the top lies in the middle and the sides lie round it.
int net[32][32];
int closesAt[22][22];  // The first turn at which the machine may not enter a floor cell.
int queueR[500], queueC[500], queueTurn[500];

// The turn at which the machine reaches a cell of the net, or -1.
int descend(const Input& in, int goalR, int goalC) {
    int M = in.M, side = 3 * M + 1;
    for (int i = 0; i <= side; i++) net[0][i] = net[side][i] = net[i][0] = net[i][side] = 1;
    for (int i = 1; i <= M; i++) {
        net[i][M] = net[M][i] = net[side - i][side - M] = net[side - M][side - i] = SEAM;
        net[i][side - M] = net[side - M][i] = net[side - i][M] = net[M][side - i] = SEAM;
    }
    for (int r = 0; r < M; r++) {
        for (int c = 0; c < M; c++) {
            net[2 * M - c][2 * M + 1 + r] = in.faces[0][r][c];
            net[M + 1 + c][M - r] = in.faces[1][r][c];
            net[2 * M + 1 + r][M + 1 + c] = in.faces[2][r][c];
            net[M - r][2 * M - c] = in.faces[3][r][c];
            net[M + 1 + r][M + 1 + c] = in.faces[4][r][c];
            if (in.faces[4][r][c] == 2) queueR[0] = M + 1 + r, queueC[0] = M + 1 + c;
        }
    }
    queueTurn[0] = 0;
    for (int head = 0, tail = 1; head < tail; head++) {
        int r = queueR[head], c = queueC[head], turn = queueTurn[head] + 1;
        for (int d = 0; d < 4; d++) {
            int nr = r + dr[d], nc = c + dc[d];
            if (net[nr][nc] == SEAM) {
                // The cell across a seam is the mirror image in the net's diagonal.
                if ((nr <= M) == (nc <= M)) nr = c, nc = r;
                else nr = side - c, nc = side - r;
            }
            if (net[nr][nc]) continue;
            if (nr == goalR && nc == goalC) return turn;
            net[nr][nc] = 1, queueR[tail] = nr, queueC[tail] = nc, queueTurn[tail++] = turn;
        }
    }
    return -1;
}

bool isEmpty(const Input& in, int r, int c) {
    return r >= 0 && r < in.N && c >= 0 && c < in.N && in.ground[r][c] == 0;
}

// The turn at which the machine reaches the exit from the gap, or -1.
int crossFloor(const Input& in, int gapR, int gapC, int firstTurn) {
    memset(closesAt, 0, sizeof closesAt);
    for (int r = 0; r < in.N; r++)
        for (int c = 0; c < in.N; c++) closesAt[r + 1][c + 1] = in.ground[r][c] % 2 ? 0 : NEVER;
    for (int i = 0; i < in.F; i++) {
        int r = in.anomalies[i][0], c = in.anomalies[i][1], d = in.anomalies[i][2];
        for (int turn = 0; isEmpty(in, r, c); turn += in.anomalies[i][3], r += dr[d], c += dc[d])
            if (turn < closesAt[r + 1][c + 1]) closesAt[r + 1][c + 1] = turn;
    }
    if (closesAt[gapR + 1][gapC + 1] <= firstTurn) return -1;
    closesAt[gapR + 1][gapC + 1] = 0;
    queueR[0] = gapR + 1, queueC[0] = gapC + 1, queueTurn[0] = firstTurn;
    for (int head = 0, tail = 1; head < tail; head++) {
        int r = queueR[head], c = queueC[head], turn = queueTurn[head] + 1;
        for (int d = 0; d < 4; d++) {
            int nr = r + dr[d], nc = c + dc[d];
            if (closesAt[nr][nc] <= turn) continue;
            if (in.ground[nr - 1][nc - 1] == 4) return turn;
            closesAt[nr][nc] = 0, queueR[tail] = nr, queueC[tail] = nc, queueTurn[tail++] = turn;
        }
    }
    return -1;
}

int solve(const Input& in) {
    int M = in.M, x = 0, y = 0;
    while (in.ground[x][y] != 3)
        if (++y == in.N) y = 0, x++;
    for (int j = 0; j < M; j++) {
        // For each side: a floor cell beside the cube, and the cell of the net over it.
        int cells[4][4] = {{x + j, y + M, M + 1 + j, 3 * M},
                           {x + j, y - 1, M + 1 + j, 1},
                           {x + M, y + j, 3 * M, M + 1 + j},
                           {x - 1, y + j, 1, M + 1 + j}};
        for (int* cell : cells) {
            if (!isEmpty(in, cell[0], cell[1])) continue;
            int turn = descend(in, cell[2], cell[3]);
            return turn < 0 ? -1 : crossFloor(in, cell[0], cell[1], turn + 1);
        }
    }
    return -1;
}

#include "driver.h"
