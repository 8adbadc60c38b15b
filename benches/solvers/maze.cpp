// Maze as a strong candidate writes it: a list of the runners who are left, the square worked out
// from each runner's cell with no search, and only that square turned.

#include <algorithm>
#include <cstring>

#include "number.h"

struct Cell {
    int r, c;
};

// Rows and columns count from 0 here.
struct Input {
    int N, M, K;
    char walls[10][10];
    Cell runners[10], exit;
};

struct Answer {
    int steps;
    Cell exit;
};

void read(Input& in) {
    in.N = number(), in.M = number(), in.K = number();
    for (int r = 0; r < in.N; r++)
        for (int c = 0; c < in.N; c++) in.walls[r][c] = number();
    for (int i = 0; i < in.M; i++) in.runners[i] = {number() - 1, number() - 1};
    in.exit = {number() - 1, number() - 1};
}

void print(const Answer& answer) {
    printf("%d %d %d", answer.steps, answer.exit.r + 1, answer.exit.c + 1);
}

char walls[10][10], before[10][10];
Cell runners[10];

int sign(int x) { return (x > 0) - (x < 0); }

void turnWalls(int top, int left, int side) {
    memcpy(before, walls, sizeof walls);
    for (int i = 0; i < side; i++) {
        for (int j = 0; j < side; j++) {
            int wall = before[top + i][left + j];
            walls[top + j][left + side - 1 - i] = wall - (wall > 0);
        }
    }
}

void turnCell(Cell& cell, int top, int left, int side) {
    int i = cell.r - top, j = cell.c - left;
    if (i >= 0 && i < side && j >= 0 && j < side) cell = {top + j, left + side - 1 - i};
}

Answer solve(const Input& in) {
    memcpy(walls, in.walls, sizeof walls);
    memcpy(runners, in.runners, sizeof runners);
    Cell exit = in.exit;
    int steps = 0, count = in.M;
    for (int second = 0; second < in.K; second++) {
        int kept = 0, square = 1 << 30;  // The side, top and left as three hexadecimal digits.
        for (int i = 0; i < count; i++) {
            int r = runners[i].r, c = runners[i].c, dr = sign(exit.r - r), dc = sign(exit.c - c);
            if (dr && !walls[r + dr][c]) r += dr, steps++;
            else if (dc && !walls[r][c + dc]) c += dc, steps++;
            int reach = std::max(abs(r - exit.r), abs(c - exit.c));
            if (!reach) continue;
            runners[kept++] = {r, c};
            int top = std::max(0, std::max(r, exit.r) - reach);
            int left = std::max(0, std::max(c, exit.c) - reach);
            square = std::min(square, (reach + 1) * 256 + top * 16 + left);
        }
        count = kept;
        if (!count) break;
        int side = square / 256, top = square / 16 % 16, left = square % 16;
        turnWalls(top, left, side);
        turnCell(exit, top, left, side);
        for (int i = 0; i < count; i++) turnCell(runners[i], top, left, side);
    }
    return {steps, exit};
}

#include "driver.h"
