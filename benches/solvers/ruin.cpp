// Ruin as a strong candidate writes it: 27 copies of the board a turn, and a BFS on each.

#include <cstring>

#include "number.h"

struct Input {
    int K, M;
    char board[5][5], wall[300];
};

struct Answer {
    int turns, total[10];
};

void read(Input& in) {
    in.K = number(), in.M = number();
    for (int r = 0; r < 5; r++)
        for (int c = 0; c < 5; c++) in.board[r][c] = number();
    for (int i = 0; i < in.M; i++) in.wall[i] = number();
}

void print(const Answer& answer) {
    for (int i = 0; i < answer.turns; i++) printf(i ? " %d" : "%d", answer.total[i]);
}

const int dr[4] = {-1, 0, 1, 0}, dc[4] = {0, 1, 0, -1};
int board[5][5], trial[5][5], best[5][5];
bool seen[5][5];
int queueR[25], queueC[25];

// Copies `board` to `trial`, with the square round (r, c) turned clockwise.
void turn(int r, int c, int quarters) {
    memcpy(trial, board, sizeof board);
    for (int i = -1; i <= 1; i++) {
        for (int j = -1; j <= 1; j++) {
            int piece = board[r + i][c + j];
            if (quarters == 1) trial[r + j][c - i] = piece;
            else if (quarters == 2) trial[r - i][c - j] = piece;
            else trial[r - j][c + i] = piece;
        }
    }
}

// Sets the pieces of all relics to 0, and counts them.
int clearRelics(int grid[5][5]) {
    memset(seen, 0, sizeof seen);
    int cleared = 0;
    for (int r = 0; r < 5; r++) {
        for (int c = 0; c < 5; c++) {
            if (seen[r][c]) continue;
            int piece = grid[r][c], tail = 1;
            seen[r][c] = true, queueR[0] = r, queueC[0] = c;
            for (int head = 0; head < tail; head++) {
                for (int d = 0; d < 4; d++) {
                    int nr = queueR[head] + dr[d], nc = queueC[head] + dc[d];
                    if (nr < 0 || nr >= 5 || nc < 0 || nc >= 5) continue;
                    if (grid[nr][nc] != piece || seen[nr][nc]) continue;
                    seen[nr][nc] = true, queueR[tail] = nr, queueC[tail++] = nc;
                }
            }
            if (tail < 3) continue;
            cleared += tail;
            for (int i = 0; i < tail; i++) grid[queueR[i]][queueC[i]] = 0;
        }
    }
    return cleared;
}

Answer solve(const Input& in) {
    Answer answer = {};
    int used = 0;
    for (int r = 0; r < 5; r++)
        for (int c = 0; c < 5; c++) board[r][c] = in.board[r][c];
    while (answer.turns < in.K) {
        int value = 0;
        for (int quarters = 1; quarters <= 3; quarters++) {
            for (int c = 1; c <= 3; c++) {
                for (int r = 1; r <= 3; r++) {
                    turn(r, c, quarters);
                    int cleared = clearRelics(trial);
                    if (cleared > value) value = cleared, memcpy(best, trial, sizeof best);
                }
            }
        }
        if (value == 0) break;
        memcpy(board, best, sizeof board);
        for (; value > 0; value = clearRelics(board)) {
            answer.total[answer.turns] += value;
            for (int c = 0; c < 5; c++)
                for (int r = 4; r >= 0; r--)
                    if (board[r][c] == 0) board[r][c] = in.wall[used++];
        }
        answer.turns++;
    }
    return answer;
}

#include "driver.h"
