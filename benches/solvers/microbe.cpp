// Microbe as a strong candidate writes it: each colony is a list of cells, and only a bitten one is
// searched for a split. A shift is given up at its first taken cell, and the colonies that come
// before the first change in the order keep their places.

#include <algorithm>
#include <cstring>

#include "number.h"

struct Input {
    int N, Q;
    char drops[50][4];
};

struct Answer {
    int experiments, score[50];
};

void read(Input& in) {
    in.N = number(), in.Q = number();
    for (int i = 0; i < in.Q; i++)
        for (int j = 0; j < 4; j++) in.drops[i][j] = number();
}

void print(const Answer& answer) {
    for (int i = 0; i < answer.experiments; i++) printf(i ? " %d" : "%d", answer.score[i]);
}

struct Colony {
    int area, width, height;
    int corner;        // The cell at the bottom left of its bounding box.
    int offsets[225];  // Its cells, counted from the corner.
    bool bitten;
};

// The cell (x, y) is (x + 1) * SIDE + y, so the dish has an empty border.
const int SIDE = 16, CELLS = 17 * SIDE;
const int step[4] = {-SIDE, -1, 1, SIDE};
Colony colonies[51];
unsigned char dish[CELLS];  // The number of the colony on a cell, or 0.
int order[50];              // The living colonies, in the order in which they move.
int pending[225];
int countedFor[51];  // The last colony that was found to touch this one.

void drop(int id, const char* corners) {
    Colony& colony = colonies[id];
    int width = corners[2] - corners[0], height = corners[3] - corners[1], area = 0;
    int corner = (corners[0] + 1) * SIDE + corners[1];
    for (int x = 0; x < width; x++) {
        for (int offset = x * SIDE; offset < x * SIDE + height; offset++) {
            colonies[dish[corner + offset]].bitten = true;
            dish[corner + offset] = id, colony.offsets[area++] = offset;
        }
    }
    colony.area = area, colony.width = width, colony.height = height, colony.bitten = false;
}

// Takes a bitten colony off the dish and lists its cells anew. Returns whether it is one piece.
bool survives(int id) {
    Colony& colony = colonies[id];
    int area = 0;
    for (int i = 0; i < colony.area; i++) {
        int cell = colony.corner + colony.offsets[i];
        if (dish[cell] == id) area++, pending[0] = cell;
    }
    if (!area) return false;
    int tail = 1, minX = SIDE, maxX = 0, minY = SIDE, maxY = 0;
    dish[pending[0]] = 0;
    for (int head = 0; head < tail; head++) {
        int cell = pending[head], x = cell / SIDE, y = cell % SIDE;
        minX = std::min(minX, x), maxX = std::max(maxX, x);
        minY = std::min(minY, y), maxY = std::max(maxY, y);
        for (int d = 0; d < 4; d++) {
            int next = cell + step[d];
            if (dish[next] == id) dish[next] = 0, pending[tail++] = next;
        }
    }
    if (tail < area) return false;
    colony.area = area, colony.width = maxX - minX + 1, colony.height = maxY - minY + 1;
    for (int i = 0; i < area; i++) colony.offsets[i] = pending[i] - minX * SIDE - minY;
    return true;
}

// Sets the colony's corner to the first place where it fits, if there is one.
bool findPlace(Colony& colony, int N) {
    int obstacle = colony.offsets[0];  // What stopped the last shift often stops the next.
    for (int x = 1; x <= N + 1 - colony.width; x++) {
        for (int corner = x * SIDE; corner <= x * SIDE + N - colony.height; corner++) {
            if (dish[corner + obstacle]) continue;
            int i = 0;
            while (i < colony.area && !dish[corner + colony.offsets[i]]) i++;
            if (i == colony.area) {
                colony.corner = corner;
                return true;
            }
            obstacle = colony.offsets[i];
        }
    }
    return false;
}

// Puts a colony on the dish, and returns its score with those that are already there.
int settle(int id) {
    const Colony& colony = colonies[id];
    int touchedArea = 0, area = colony.area, corner = colony.corner;
    countedFor[0] = countedFor[id] = id;
    for (int i = 0; i < area; i++) {
        int cell = corner + colony.offsets[i];
        dish[cell] = id;
        for (int d = 0; d < 4; d++) {
            int other = dish[cell + step[d]];
            if (countedFor[other] == id) continue;
            countedFor[other] = id, touchedArea += colonies[other].area;
        }
    }
    return touchedArea * area;
}

bool movesBefore(int a, int b) {
    return colonies[a].area != colonies[b].area ? colonies[a].area > colonies[b].area : a < b;
}

Answer solve(const Input& in) {
    Answer answer;
    answer.experiments = in.Q;
    memset(dish, 0, sizeof dish);
    int count = 0;
    int scoreBefore[51] = {};  // The score among the first so many colonies of the order.
    for (int newest = 1; newest <= in.Q; newest++) {
        drop(newest, in.drops[newest - 1]);
        int staying = count, living = 0;
        order[count++] = newest;
        for (int i = 0; i < count; i++) {
            int id = order[i];
            if (colonies[id].bitten) {
                colonies[id].bitten = false, staying = std::min(staying, i);
                if (!survives(id)) continue;
            }
            int place = living++;
            for (; place > 0 && movesBefore(id, order[place - 1]); place--)
                order[place] = order[place - 1];
            order[place] = id, staying = std::min(staying, place);
        }
        memset(dish, 0, sizeof dish);
        for (int i = 0; i < staying; i++) {
            int id = order[i], area = colonies[id].area, corner = colonies[id].corner;
            for (int j = 0; j < area; j++) dish[corner + colonies[id].offsets[j]] = id;
            countedFor[id] = 0;
        }
        count = staying;
        for (int i = staying; i < living; i++) {
            int id = order[i];
            if (!findPlace(colonies[id], in.N)) continue;
            scoreBefore[count + 1] = scoreBefore[count] + settle(id);
            order[count++] = id;
        }
        answer.score[newest - 1] = scoreBefore[count];
    }
    return answer;
}

#include "driver.h"
