// Rudolph as a strong candidate writes it: a list of the Santas on the board, and a grid of their
// numbers for the pushes. A Santa tries only the two steps that can bring him nearer.

#include <cstring>

#include "number.h"

struct Input {
    int N, M, P, C, D, rudolphR, rudolphC;
    int santaR[31], santaC[31];
};

struct Answer {
    int santas, score[31];
};

void read(Input& in) {
    in.N = number(), in.M = number(), in.P = number(), in.C = number(), in.D = number();
    in.rudolphR = number(), in.rudolphC = number();
    for (int i = 0; i < in.P; i++) {
        int id = number();
        in.santaR[id] = number(), in.santaC[id] = number();
    }
}

void print(const Answer& answer) {
    for (int id = 1; id <= answer.santas; id++) printf(id > 1 ? " %d" : "%d", answer.score[id]);
}

const int NEVER = 1 << 30;
int N, rudolphR, rudolphC;
unsigned char santaAt[51][51];  // 0 if there is none.
int santaR[31], santaC[31];
int wakesAt[31];  // The first turn in which a Santa may move, or NEVER once he is out.
int playing[30];  // The Santas on the board, in order of number.

int sign(int x) { return (x > 0) - (x < 0); }

// Throws a Santa from Rudolph's cell. Each Santa who is landed on goes one cell further.
void collide(int id, int power, int dr, int dc, int turn) {
    santaAt[santaR[id]][santaC[id]] = 0;
    wakesAt[id] = turn + 2;
    for (int r = rudolphR + power * dr, c = rudolphC + power * dc; id; r += dr, c += dc) {
        if (r < 1 || r > N || c < 1 || c > N) {
            wakesAt[id] = NEVER;
            return;
        }
        int pushed = santaAt[r][c];
        santaAt[r][c] = id, santaR[id] = r, santaC[id] = c;
        id = pushed;
    }
}

int nearestSanta(int count) {
    int target = 0, least = NEVER;
    for (int i = 0; i < count; i++) {
        int id = playing[i], gapR = santaR[id] - rudolphR, gapC = santaC[id] - rudolphC;
        int rank = ((gapR * gapR + gapC * gapC) * 64 - santaR[id]) * 64 - santaC[id];
        if (rank < least) least = rank, target = id;
    }
    return target;
}

// Returns whether the Santa collided with Rudolph.
bool moveSanta(int id, int power, int turn) {
    int r = santaR[id], c = santaC[id], gapR = rudolphR - r, gapC = rudolphC - c;
    int dr = sign(gapR), dc = sign(gapC);
    // With no gap on an axis, the step along it meets the Santa himself.
    bool verticalFree = !santaAt[r + dr][c], horizontalFree = !santaAt[r][c + dc];
    // The larger gap is closed first, and ties go north, east, south, west.
    bool verticalFirst = abs(gapR) != abs(gapC) ? abs(gapR) > abs(gapC) : dr < 0 || dc < 0;
    if (verticalFree && (verticalFirst || !horizontalFree)) dc = 0;
    else if (horizontalFree) dr = 0;
    else return false;
    if (dr == gapR && dc == gapC) {
        collide(id, power, -dr, -dc, turn);
        return true;
    }
    santaAt[r][c] = 0, santaAt[r + dr][c + dc] = id;
    santaR[id] = r + dr, santaC[id] = c + dc;
    return false;
}

Answer solve(const Input& in) {
    Answer answer = {in.P, {}};
    N = in.N, rudolphR = in.rudolphR, rudolphC = in.rudolphC;
    memset(santaAt, 0, (N + 1) * sizeof santaAt[0]);
    for (int id = 1; id <= in.P; id++) {
        santaR[id] = in.santaR[id], santaC[id] = in.santaC[id], wakesAt[id] = 0;
        santaAt[santaR[id]][santaC[id]] = playing[id - 1] = id;
    }
    for (int turn = 1, count = in.P; turn <= in.M && count > 0; turn++) {
        int target = nearestSanta(count);
        int dr = sign(santaR[target] - rudolphR), dc = sign(santaC[target] - rudolphC);
        rudolphR += dr, rudolphC += dc;
        if (santaAt[rudolphR][rudolphC]) {
            answer.score[target] += in.C;
            collide(target, in.C, dr, dc, turn);
        }
        for (int i = 0; i < count; i++) {
            int id = playing[i];
            if (wakesAt[id] <= turn && moveSanta(id, in.D, turn)) answer.score[id] += in.D;
        }
        int kept = 0;
        for (int i = 0; i < count; i++) {
            int id = playing[i];
            if (wakesAt[id] != NEVER) answer.score[id]++, playing[kept++] = id;
        }
        count = kept;
    }
    return answer;
}

#include "driver.h"
