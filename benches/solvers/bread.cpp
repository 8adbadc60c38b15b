// Bread as a strong candidate writes it: a BFS from the store that stops at the camp or the person.
// Each person keeps the route, and searches again only if one of its cells has closed.

#include "number.h"

struct Input {
    int n, m;
    char camps[15][15], stores[30][2];
};

void read(Input& in) {
    in.n = number(), in.m = number();
    for (int r = 0; r < in.n; r++)
        for (int c = 0; c < in.n; c++) in.camps[r][c] = number();
    for (int i = 0; i < in.m; i++) in.stores[i][0] = number(), in.stores[i][1] = number();
}

void print(int answer) { printf("%d", answer); }

const int WIDTH = 16, CELLS = 17 * WIDTH;  // A cell is row * WIDTH + column. Column 0 is closed.
const int step[4] = {-WIDTH, -1, 1, WIDTH};
const int CLOSED = 1 << 30;
bool isCamp[CELLS];
// The last search that reached a cell, or CLOSED. Numbering the searches saves clearing the marks.
int seenBy[CELLS], searches;
int distance[CELLS], pending[CELLS];

struct Person {
    int cell, store;
    int stepsLeft, route[225];  // The store first, and the next step last.
    bool blocked;
} people[30];
int walking[30], walkers;

int startSearch(int store) {
    pending[0] = store, distance[store] = 0;
    return seenBy[store] = ++searches;
}

// Reads the route off the distances of the last search.
void keepRoute(Person& person, int steps) {
    person.stepsLeft = steps, person.blocked = false;
    for (int cell = person.cell, left = steps - 1; left >= 0; left--) {
        int d = 0;
        while (seenBy[cell + step[d]] != searches || distance[cell + step[d]] != left) d++;
        person.route[left] = cell += step[d];
    }
}

void replan(Person& person) {
    int search = startSearch(person.store);
    for (int head = 0, tail = 1; head < tail; head++) {
        int cell = pending[head], steps = distance[cell] + 1;
        for (int d = 0; d < 4; d++) {
            int next = cell + step[d];
            if (next == person.cell) return keepRoute(person, steps);
            if (seenBy[next] >= search) continue;
            seenBy[next] = search, distance[next] = steps, pending[tail++] = next;
        }
    }
}

// Puts a person on the nearest camp, which the same search finds the route from.
void enter(Person& person) {
    int search = startSearch(person.store), camp = CELLS, steps = 0;
    for (int head = 0, tail = 1; camp == CELLS && head < tail;) {
        steps++;
        for (int layerEnd = tail; head < layerEnd; head++) {
            for (int d = 0; d < 4; d++) {
                int next = pending[head] + step[d];
                if (seenBy[next] >= search) continue;
                seenBy[next] = search, distance[next] = steps, pending[tail++] = next;
                if (isCamp[next] && next < camp) camp = next;
            }
        }
    }
    person.cell = camp;
    keepRoute(person, steps);
}

void closeCell(int cell) {
    seenBy[cell] = CLOSED;
    for (int i = 0; i < walkers; i++) {
        Person& person = people[walking[i]];
        for (int j = 0; j < person.stepsLeft && !person.blocked; j++)
            person.blocked = person.route[j] == cell;
    }
}

int solve(const Input& in) {
    searches = walkers = 0;
    for (int cell = 0; cell < CELLS; cell++) seenBy[cell] = CLOSED;
    for (int r = 0; r < in.n; r++) {
        for (int c = 0; c < in.n; c++) {
            int cell = (r + 1) * WIDTH + c + 1;
            seenBy[cell] = 0, isCamp[cell] = in.camps[r][c];
        }
    }
    for (int minute = 1;; minute++) {
        int reached[30], arrivals = 0, kept = 0;
        for (int i = 0; i < walkers; i++) {
            Person& person = people[walking[i]];
            if (person.blocked) replan(person);
            person.cell = person.route[--person.stepsLeft];
            if (person.stepsLeft) walking[kept++] = walking[i];
            else reached[arrivals++] = person.store;
        }
        walkers = kept;
        for (int i = 0; i < arrivals; i++) closeCell(reached[i]);
        if (minute <= in.m) {
            Person& person = people[minute - 1];
            person.store = in.stores[minute - 1][0] * WIDTH + in.stores[minute - 1][1];
            enter(person);
            closeCell(person.cell);
            walking[walkers++] = minute - 1;
        }
        if (!walkers) return minute;
    }
}

#include "driver.h"
