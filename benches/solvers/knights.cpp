// Knights as a strong candidate writes it: a BFS over rectangles that stops at the first wall.
// It needs no grid of knights, and looks for walls only along each knight's leading edge.

#include "number.h"

// Rows and columns count from 0, and the bottom and the right lie just outside.
struct Box {
    int top, left, bottom, right;
};

struct Input {
    int L, N, Q;
    char board[40][40];
    Box boxes[30];
    int health[30];
    char orders[100][2];
};

void read(Input& in) {
    in.L = number(), in.N = number(), in.Q = number();
    for (int r = 0; r < in.L; r++)
        for (int c = 0; c < in.L; c++) in.board[r][c] = number();
    for (int i = 0; i < in.N; i++) {
        int r = number() - 1, c = number() - 1, h = number(), w = number();
        in.boxes[i] = {r, c, r + h, c + w}, in.health[i] = number();
    }
    for (int i = 0; i < in.Q; i++) in.orders[i][0] = number() - 1, in.orders[i][1] = number();
}

void print(int answer) { printf("%d", answer); }

enum { NORTH, EAST, SOUTH, WEST };
const int dr[4] = {-1, 0, 1, 0}, dc[4] = {0, 1, 0, -1};
const int TRAP = 1, WALL = 2;
Box boxes[30];  // A knight who is gone has an empty box, which overlaps nothing.
int health[30];
int group[30], joinedOn[30];  // Marking with the number of the order saves clearing the marks.

// The cells that a box enters with a step in direction d.
Box edgeAhead(const Box& box, int d) {
    if (d == NORTH) return {box.top - 1, box.left, box.top, box.right};
    if (d == EAST) return {box.top, box.right, box.bottom, box.right + 1};
    if (d == SOUTH) return {box.bottom, box.left, box.bottom + 1, box.right};
    return {box.top, box.left - 1, box.bottom, box.left};
}

bool overlap(const Box& a, const Box& b) {
    return (a.top < b.bottom) & (b.top < a.bottom) & (a.left < b.right) & (b.left < a.right);
}

int countCells(const Input& in, const Box& box, int kind) {
    int count = 0;
    for (int r = box.top; r < box.bottom; r++)
        for (int c = box.left; c < box.right; c++) count += in.board[r][c] == kind;
    return count;
}

// Fills `group` and returns its size, or 0 if a wall stops it.
int findGroup(const Input& in, int first, int d, int order) {
    int tail = 1;
    group[0] = first;
    for (int head = 0; head < tail; head++) {
        Box edge = edgeAhead(boxes[group[head]], d);
        if (edge.top < 0 || edge.left < 0 || edge.bottom > in.L || edge.right > in.L) return 0;
        if (countCells(in, edge, WALL)) return 0;
        for (int id = 0; id < in.N; id++) {
            if (!overlap(edge, boxes[id]) || joinedOn[id] == order) continue;
            joinedOn[id] = order, group[tail++] = id;
        }
    }
    return tail;
}

int solve(const Input& in) {
    for (int id = 0; id < in.N; id++)
        boxes[id] = in.boxes[id], health[id] = in.health[id], joinedOn[id] = -1;
    for (int order = 0; order < in.Q; order++) {
        int first = in.orders[order][0], d = in.orders[order][1];
        if (health[first] <= 0) continue;
        int size = findGroup(in, first, d, order);
        for (int i = 0; i < size; i++) {
            int id = group[i];
            Box& box = boxes[id];
            box = {box.top + dr[d], box.left + dc[d], box.bottom + dr[d], box.right + dc[d]};
            if (id == first) continue;
            health[id] -= countCells(in, box, TRAP);
            if (health[id] <= 0) box = {};
        }
    }
    int damage = 0;
    for (int id = 0; id < in.N; id++)
        if (health[id] > 0) damage += in.health[id] - health[id];
    return damage;
}

#include "driver.h"
