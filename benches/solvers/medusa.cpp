// Medusa as a strong candidate writes it: one BFS from the park, and a list of the warriors left.
// A gaze is kept as how far she sees along each row or column, so no cells are painted.

#include <algorithm>
#include <cstring>

#include "number.h"

struct Cell {
    int r, c;
};

struct Input {
    int N, M;
    Cell home, park, warriors[300];
    char blocked[50][50];
};

struct Answer {
    int turns;   // Before the last one, or -1 if the park is out of reach.
    int fought;  // The turns that began with a warrior left. The others are all zeros.
    short counts[1875][3];  // A shortest route takes at most three cells of each 2 x 2 block.

    // Copies only the turns in use.
    Answer& operator=(const Answer& other) {
        turns = other.turns, fought = other.fought;
        memcpy(counts, other.counts, fought * sizeof counts[0]);
        return *this;
    }
    Answer(const Answer& other) { *this = other; }
    Answer() : turns(0), fought(0) {}
};

void read(Input& in) {
    in.N = number(), in.M = number();
    in.home = {number(), number()}, in.park = {number(), number()};
    for (int i = 0; i < in.M; i++) in.warriors[i] = {number(), number()};
    for (int r = 0; r < in.N; r++)
        for (int c = 0; c < in.N; c++) in.blocked[r][c] = number();
}

void print(const Answer& answer) {
    for (int turn = 0; turn < answer.turns; turn++)
        for (int i = 0; i < 3; i++)
            printf("%d ", turn < answer.fought ? answer.counts[turn][i] : 0);
    printf(answer.turns < 0 ? "-1" : "0");
}

enum { UP, DOWN, LEFT, RIGHT };
const int dr[4] = {-1, 1, 0, 0}, dc[4] = {0, 0, -1, 1};
const int WIDTH = 52, step[4] = {-WIDTH, WIDTH, -1, 1};  // The roads have a border.
const int UNSEEN = -1, OFF_ROAD = -2, FAR = 100;
int toPark[WIDTH * WIDTH], pending[2500];
Cell medusa, warriors[300];
int warriorCount, gaze;
// A lane is a column for a gaze up or down, and a row for a gaze left or right. For each direction
// and lane: the depth of the nearest warriors in the cone, their number, and the last depth seen.
int nearest[4][50], crowd[4][50], lastSeen[4][50];

int roadIndex(Cell cell) { return (cell.r + 1) * WIDTH + cell.c + 1; }

// Fills `toPark` as far as the home, and returns the home's distance, or -1.
int measureRoads(const Input& in) {
    std::fill_n(toPark, (in.N + 2) * WIDTH, OFF_ROAD);
    for (int r = 0; r < in.N; r++)
        for (int c = 0; c < in.N; c++)
            toPark[roadIndex({r, c})] = in.blocked[r][c] ? OFF_ROAD : UNSEEN;
    int home = roadIndex(in.home);
    pending[0] = roadIndex(in.park), toPark[pending[0]] = 0;
    for (int head = 0, tail = 1; head < tail; head++) {
        int cell = pending[head], distance = toPark[cell] + 1;
        for (int d = 0; d < 4; d++) {
            int next = cell + step[d];
            if (toPark[next] != UNSEEN) continue;
            if (next == home) return distance;
            toPark[next] = distance, pending[tail++] = next;
        }
    }
    return -1;
}

void noteWarrior(int d, int lane, int depth) {
    if (depth < nearest[d][lane]) nearest[d][lane] = depth, crowd[d][lane] = 1;
    else if (depth == nearest[d][lane]) crowd[d][lane]++;
}

// Fills `lastSeen` for one direction, and returns the number of warriors in sight.
int castShadows(int N, int d) {
    int axis = d <= DOWN ? medusa.c : medusa.r;
    int seen = nearest[d][axis] < FAR ? crowd[d][axis] : 0;
    lastSeen[d][axis] = nearest[d][axis];
    for (int outward : {-1, 1}) {
        // A shadow starts one cell deeper in each lane further out.
        for (int lane = axis + outward, limit = FAR - 1; lane >= 0 && lane < N; lane += outward) {
            if (nearest[d][lane] <= limit) {
                seen += crowd[d][lane];
                lastSeen[d][lane] = limit = nearest[d][lane];
            } else {
                lastSeen[d][lane] = limit;
                if (limit < N) limit++;
            }
        }
    }
    return seen;
}

// Removes the trampled warriors, chooses the gaze, and returns the number turned to stone.
int look(int N) {
    for (int d = 0; d < 4; d++) std::fill_n(nearest[d], N, FAR);
    for (int i = warriorCount - 1; i >= 0; i--) {
        Cell warrior = warriors[i];
        int gapR = warrior.r - medusa.r, gapC = warrior.c - medusa.c;
        if (!gapR && !gapC) {
            warriors[i] = warriors[--warriorCount];
            continue;
        }
        if (abs(gapR) >= abs(gapC)) noteWarrior(gapR < 0 ? UP : DOWN, warrior.c, abs(gapR));
        if (abs(gapC) >= abs(gapR)) noteWarrior(gapC < 0 ? LEFT : RIGHT, warrior.r, abs(gapC));
    }
    int most = -1;
    for (int d = 0; d < 4; d++) {
        int seen = castShadows(N, d);
        if (seen > most) most = seen, gaze = d;
    }
    return most;
}

inline bool inSight(int r, int c) {
    int gapR = r - medusa.r, gapC = c - medusa.c, depth = gapR * dr[gaze] + gapC * dc[gaze];
    if (depth <= 0) return false;
    if (gaze <= DOWN) return abs(gapC) <= depth && depth <= lastSeen[gaze][c];
    return abs(gapR) <= depth && depth <= lastSeen[gaze][r];
}

inline bool stepVertically(Cell& warrior) {
    int r = warrior.r + (warrior.r < medusa.r ? 1 : -1);
    if (warrior.r == medusa.r || inSight(r, warrior.c)) return false;
    warrior.r = r;
    return true;
}

inline bool stepHorizontally(Cell& warrior) {
    int c = warrior.c + (warrior.c < medusa.c ? 1 : -1);
    if (warrior.c == medusa.c || inSight(warrior.r, c)) return false;
    warrior.c = c;
    return true;
}

Answer solve(const Input& in) {
    Answer answer;
    int distance = measureRoads(in);
    answer.turns = distance < 0 ? -1 : distance - 1;
    medusa = in.home, warriorCount = in.M;
    std::copy_n(in.warriors, in.M, warriors);
    while (--distance > 0 && warriorCount > 0) {
        int d = 0;
        while (toPark[roadIndex(medusa) + step[d]] != distance) d++;
        medusa.r += dr[d], medusa.c += dc[d];
        int stones = look(in.N), steps = 0, attacks = 0;
        for (int i = warriorCount - 1; i >= 0; i--) {
            Cell warrior = warriors[i];
            if (inSight(warrior.r, warrior.c)) continue;
            if (!stepVertically(warrior) && !stepHorizontally(warrior)) continue;
            steps += 1 + (stepHorizontally(warrior) || stepVertically(warrior));
            if (warrior.r != medusa.r || warrior.c != medusa.c) warriors[i] = warrior;
            else attacks++, warriors[i] = warriors[--warriorCount];
        }
        short* counts = answer.counts[answer.fought++];
        counts[0] = steps, counts[1] = stones, counts[2] = attacks;
    }
    return answer;
}

#include "driver.h"
