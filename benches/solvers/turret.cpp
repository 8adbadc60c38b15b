// Turret as a strong candidate writes it: one pass over the standing turrets repairs them and finds
// the weakest and the strongest, and a BFS that stops at the target finds the laser's path.

#include "number.h"

struct Input {
    int N, M, K;
    short power[100];  // A cell is row * M + column.
};

void read(Input& in) {
    in.N = number(), in.M = number(), in.K = number();
    for (int cell = 0; cell < in.N * in.M; cell++) in.power[cell] = number();
}

void print(int answer) { printf("%d", answer); }

enum { RIGHT, DOWN, LEFT, UP };
const int BROKEN = 1 << 30;
int neighbour[100][4];
int power[100], lastAttack[100];
int place[100];  // Orders the cells by row + column, then by column. The cell is the low 7 bits.
int standing[100];
// The last turn whose search reached a cell, or BROKEN. Marking with the turn saves clearing.
int seenOn[100];
int cameFrom[100], pending[100];

// A turret that survives loses 1 more, which the repair of all turrets gives back.
void hit(int cell, int damage) {
    if (power[cell] <= damage) power[cell] = 0, seenOn[cell] = BROKEN;
    else power[cell] -= damage + 1;
}

bool findLaser(int attacker, int target, int turn) {
    pending[0] = attacker, seenOn[attacker] = turn;
    for (int head = 0, tail = 1; head < tail; head++) {
        int cell = pending[head];
        for (int next : neighbour[cell]) {
            if (seenOn[next] >= turn) continue;
            cameFrom[next] = cell;
            if (next == target) return true;
            seenOn[next] = turn, pending[tail++] = next;
        }
    }
    return false;
}

void attack(int attacker, int target, int gain, int turn) {
    int damage = power[attacker] + gain;
    power[attacker] = damage - 1, lastAttack[attacker] = turn;
    if (findLaser(attacker, target, turn)) {
        for (int cell = cameFrom[target]; cell != attacker; cell = cameFrom[cell])
            hit(cell, damage / 2);
    } else {
        for (int d = RIGHT; d <= UP; d++) {
            int side = neighbour[target][d], corner = neighbour[side][(d + 1) % 4];
            hit(side, damage / 2);
            if (corner != attacker) hit(corner, damage / 2);
        }
    }
    hit(target, damage);
}

int solve(const Input& in) {
    int N = in.N, M = in.M, count = 0;
    for (int r = 0, cell = 0; r < N; r++) {
        for (int c = 0; c < M; c++, cell++) {
            neighbour[cell][RIGHT] = c + 1 < M ? cell + 1 : cell - c;
            neighbour[cell][DOWN] = r + 1 < N ? cell + M : c;
            neighbour[cell][LEFT] = c > 0 ? cell - 1 : cell + M - 1;
            neighbour[cell][UP] = r > 0 ? cell - M : (N - 1) * M + c;
            place[cell] = ((r + c) * 16 + c) * 128 + cell;
            // The first pass repairs like any other, so the powers start 1 short.
            power[cell] = in.power[cell] - 1, lastAttack[cell] = 0;
            seenOn[cell] = in.power[cell] ? 0 : BROKEN;
            if (in.power[cell]) standing[count++] = cell;
        }
    }
    for (int turn = 1;; turn++) {
        long long weakest = 1LL << 62, strongest = 0;
        int kept = 0;
        for (int i = 0; i < count; i++) {
            int cell = standing[i];
            if (seenOn[cell] == BROKEN) continue;
            standing[kept++] = cell;
            long long rank = (++power[cell] * 1024LL - lastAttack[cell]) * 65536 - place[cell];
            if (rank < weakest) weakest = rank;
            if (rank > strongest) strongest = rank;
        }
        count = kept;
        int attacker = -weakest & 127, target = -strongest & 127;
        if (turn > in.K || count == 1) return power[target];
        attack(attacker, target, N + M, turn);
    }
}

#include "driver.h"
