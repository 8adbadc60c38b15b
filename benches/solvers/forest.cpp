// Forest as a strong candidate writes it: a fall cell by cell, and a BFS over whole golems.

#include <cstring>

#include "number.h"

struct Input {
    int R, C, K;
    char golems[1000][2];
};

void read(Input& in) {
    in.R = number(), in.C = number(), in.K = number();
    for (int i = 0; i < in.K; i++) in.golems[i][0] = number(), in.golems[i][1] = number();
}

void print(int answer) { printf("%d", answer); }

const int dr[4] = {-1, 0, 1, 0}, dc[4] = {0, 1, 0, -1};
const int ABOVE = 2;  // The statement's row r is row r + ABOVE here.
const int WALL = -1;
int grid[74][72];  // The number of the golem on a cell, 0 if free, or WALL.
int centreR[1001], exitR[1001], exitC[1001];
int seenBy[1001], pending[1001];

void empty(int R, int C) {
    for (int r = 0; r <= R + ABOVE; r++) {
        memset(grid[r] + 1, 0, C * sizeof(int));
        grid[r][0] = grid[r][C + 1] = WALL;
    }
    for (int c = 0; c <= C + 1; c++) grid[R + ABOVE + 1][c] = WALL;
}

// Marking with the number of the first golem saves clearing the marks for each search.
int deepestRow(int first) {
    int deepest = 0, tail = 1;
    pending[0] = seenBy[first] = first;
    for (int head = 0; head < tail; head++) {
        int id = pending[head];
        if (centreR[id] > deepest) deepest = centreR[id];
        for (int d = 0; d < 4; d++) {
            int next = grid[exitR[id] + dr[d]][exitC[id] + dc[d]];
            if (next > 0 && seenBy[next] != first) seenBy[next] = first, pending[tail++] = next;
        }
    }
    return deepest + 1 - ABOVE;
}

int solve(const Input& in) {
    int sum = 0;
    empty(in.R, in.C);
    for (int id = 1; id <= in.K; id++) {
        int r = ABOVE - 1, c = in.golems[id - 1][0], d = in.golems[id - 1][1];
        for (;; r++) {
            if (!grid[r + 2][c] && !grid[r + 1][c - 1] && !grid[r + 1][c + 1]) continue;
            if (!grid[r][c - 2] && !grid[r + 1][c - 1] && !grid[r + 1][c - 2] &&
                !grid[r + 2][c - 1] && !grid[r - 1][c - 1]) {
                c--, d = (d + 3) % 4;
            } else if (!grid[r][c + 2] && !grid[r + 1][c + 1] && !grid[r + 1][c + 2] &&
                       !grid[r + 2][c + 1] && !grid[r - 1][c + 1]) {
                c++, d = (d + 1) % 4;
            } else {
                break;
            }
        }
        if (r < ABOVE + 2) {
            empty(in.R, in.C);
            continue;
        }
        grid[r][c] = id;
        for (int arm = 0; arm < 4; arm++) grid[r + dr[arm]][c + dc[arm]] = id;
        centreR[id] = r, exitR[id] = r + dr[d], exitC[id] = c + dc[d];
        sum += deepestRow(id);
    }
    return sum;
}

#include "driver.h"
