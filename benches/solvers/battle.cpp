// Battle as a strong candidate writes it: a walled grid of players, and each cell's guns in a
// sorted array, so that a move with nothing to pick up is one comparison.

#include "number.h"

struct Input {
    int n, m, k;
    int guns[20][20];
    char players[30][4];
};

struct Answer {
    int players, points[31];
};

void read(Input& in) {
    in.n = number(), in.m = number(), in.k = number();
    for (int r = 0; r < in.n; r++)
        for (int c = 0; c < in.n; c++) in.guns[r][c] = number();
    for (int i = 0; i < in.m; i++)
        for (int j = 0; j < 4; j++) in.players[i][j] = number();
}

void print(const Answer& answer) {
    for (int id = 1; id <= answer.players; id++) printf(id > 1 ? " %d" : "%d", answer.points[id]);
}

struct Player {
    int cell, direction, ability, gun;
};

const int WIDTH = 22, CELLS = WIDTH * WIDTH;  // A cell is row * WIDTH + column.
const int step[4] = {-WIDTH, 1, WIDTH, -1};
const int WALL = -1;
Player players[31];
int playerAt[CELLS];  // A player's number, 0 if free, or WALL.
int bestGun[CELLS];   // 0 if there is none.
int spareGuns[CELLS][400], spareCount[CELLS];  // A cell's other guns, weakest first.

void drop(int cell, int gun) {
    if (gun > bestGun[cell]) {
        int weaker = bestGun[cell];
        bestGun[cell] = gun, gun = weaker;
    }
    if (!gun) return;
    int* spare = spareGuns[cell];
    int i = spareCount[cell]++;
    for (; i > 0 && spare[i - 1] > gun; i--) spare[i] = spare[i - 1];
    spare[i] = gun;
}

// Puts a player on a cell, with the strongest gun to hand.
inline void settle(int id, int cell) {
    Player& player = players[id];
    player.cell = cell, playerAt[cell] = id;
    int held = player.gun;
    if (bestGun[cell] <= held) return;
    player.gun = bestGun[cell];
    bestGun[cell] = spareCount[cell] ? spareGuns[cell][--spareCount[cell]] : 0;
    drop(cell, held);
}

void retreat(int id, int cell) {
    Player& loser = players[id];
    drop(cell, loser.gun);
    loser.gun = 0;
    while (playerAt[cell + step[loser.direction]]) loser.direction = (loser.direction + 1) % 4;
    settle(id, cell + step[loser.direction]);
}

Answer solve(const Input& in) {
    Answer answer = {in.m, {}};
    int n = in.n;
    for (int i = 1; i <= n; i++) {
        playerAt[i] = playerAt[(n + 1) * WIDTH + i] = WALL;
        playerAt[i * WIDTH] = playerAt[i * WIDTH + n + 1] = WALL;
        for (int c = 1; c <= n; c++) {
            int cell = i * WIDTH + c;
            playerAt[cell] = spareCount[cell] = 0, bestGun[cell] = in.guns[i - 1][c - 1];
        }
    }
    for (int id = 1; id <= in.m; id++) {
        const char* given = in.players[id - 1];
        players[id] = {given[0] * WIDTH + given[1], given[2], given[3], 0};
        playerAt[players[id].cell] = id;
    }
    for (int round = 0; round < in.k; round++) {
        for (int id = 1; id <= in.m; id++) {
            Player& mover = players[id];
            if (playerAt[mover.cell + step[mover.direction]] == WALL) mover.direction ^= 2;
            playerAt[mover.cell] = 0;
            int cell = mover.cell + step[mover.direction], other = playerAt[cell];
            if (!other) {
                settle(id, cell);
                continue;
            }
            int lead = mover.ability + mover.gun - players[other].ability - players[other].gun;
            bool moverWins = lead ? lead > 0 : mover.ability > players[other].ability;
            int winner = moverWins ? id : other;
            answer.points[winner] += abs(lead);
            retreat(moverWins ? other : id, cell);
            settle(winner, cell);
        }
    }
    return answer;
}

#include "driver.h"
