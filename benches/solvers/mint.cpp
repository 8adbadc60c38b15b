// Mint as a strong candidate writes it: a BFS for each group, and one sort of the leaders a day.
// Morning and lunch together change only a leader, and the seven sums are kept up to date.

#include <algorithm>

#include "number.h"

const int MINT = 1, CHOCO = 2, MILK = 4;  // A food is a sum of these.

struct Input {
    int N, T;
    char food[50][50], faith[50][50];
};

struct Answer {
    int days, sums[30][7];
};

void read(Input& in) {
    in.N = number(), in.T = number();
    for (int r = 0; r < in.N; r++) {
        char row[51];
        if (scanf("%50s", row) != 1) exit(1);
        for (int c = 0; c < in.N; c++)
            in.food[r][c] = row[c] == 'T' ? MINT : row[c] == 'C' ? CHOCO : MILK;
    }
    for (int r = 0; r < in.N; r++)
        for (int c = 0; c < in.N; c++) in.faith[r][c] = number();
}

void print(const Answer& answer) {
    for (int day = 0; day < answer.days; day++)
        for (int i = 0; i < 7; i++) printf(day || i ? " %d" : "%d", answer.sums[day][i]);
}

const int WIDTH = 52, CELLS = WIDTH * WIDTH;  // A cell is row * WIDTH + column.
const int step[4] = {-WIDTH, WIDTH, -1, 1};
const int letters[8] = {0, 1, 1, 2, 1, 2, 2, 3};
const int printed[7] = {MINT + CHOCO + MILK, MINT + CHOCO, MINT + MILK, CHOCO + MILK,
                        MILK, CHOCO, MINT};
int food[CELLS];  // 0 on the border.
int faith[CELLS], sumByFood[8];
int seenOn[CELLS], defendedOn[CELLS];  // Marking with the day saves clearing the marks.
int pending[2500];
long long leaders[2500];

// Less for the greater faith, then for the earlier cell. The cell is the low 12 bits.
int rankOf(int cell) { return ((1 << 19) - 1 - faith[cell]) << 12 | cell; }

// Plays the morning and lunch of one group, and returns its leader.
int gather(int first, int day) {
    int kind = food[first], best = rankOf(first), tail = 1;
    pending[0] = first, seenOn[first] = day;
    for (int head = 0; head < tail; head++) {
        int cell = pending[head];
        best = std::min(best, rankOf(cell));
        for (int d = 0; d < 4; d++) {
            int next = cell + step[d];
            if (food[next] == kind && seenOn[next] != day)
                seenOn[next] = day, pending[tail++] = next;
        }
    }
    int leader = best & 4095;
    faith[leader] += tail, sumByFood[kind] += tail;
    return leader;
}

void preach(int leader, int day) {
    int kind = food[leader], stride = step[faith[leader] % 4], zeal = faith[leader] - 1;
    faith[leader] = 1, sumByFood[kind] -= zeal;
    for (int cell = leader + stride; zeal > 0 && food[cell]; cell += stride) {
        if (food[cell] == kind) continue;
        sumByFood[food[cell]] -= faith[cell];
        if (zeal > faith[cell]) food[cell] = kind, zeal -= ++faith[cell];
        else food[cell] |= kind, faith[cell] += zeal, zeal = 0;
        sumByFood[food[cell]] += faith[cell];
        defendedOn[cell] = day;
    }
}

Answer solve(const Input& in) {
    Answer answer;
    answer.days = in.T;
    int N = in.N;
    std::fill_n(sumByFood, 8, 0);
    for (int r = 1; r <= N; r++) {
        // The top and left borders are never written.
        food[r * WIDTH + N + 1] = food[(N + 1) * WIDTH + r] = 0;
        for (int c = 1; c <= N; c++) {
            int cell = r * WIDTH + c;
            food[cell] = in.food[r - 1][c - 1], faith[cell] = in.faith[r - 1][c - 1];
            sumByFood[food[cell]] += faith[cell];
            seenOn[cell] = defendedOn[cell] = 0;
        }
    }
    for (int day = 1; day <= in.T; day++) {
        int count = 0;
        for (int r = 1; r <= N; r++) {
            for (int cell = r * WIDTH + 1; cell <= r * WIDTH + N; cell++) {
                if (seenOn[cell] == day) continue;
                int leader = gather(cell, day);
                leaders[count++] = (long long)letters[food[leader]] << 32 | rankOf(leader);
            }
        }
        std::sort(leaders, leaders + count);
        for (int i = 0; i < count; i++) {
            int leader = leaders[i] & 4095;
            if (defendedOn[leader] != day) preach(leader, day);
        }
        for (int i = 0; i < 7; i++) answer.sums[day - 1][i] = sumByFood[printed[i]];
    }
    return answer;
}

#include "driver.h"
