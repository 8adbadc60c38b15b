import sys


def sign(x):
    return (x > 0) - (x < 0)


def inside(cell, top, left, size):
    return top <= cell[0] < top + size and left <= cell[1] < left + size


def turned(cell, top, left, size):
    if not inside(cell, top, left, size):
        return cell
    i, j = cell[0] - top, cell[1] - left
    return (top + j, left + size - 1 - i)


class Game:
    def __init__(self, walls, runners, goal):
        self.side = len(walls)
        self.walls = walls
        self.runners = runners  # the cells of those who have not left
        self.goal = goal
        self.steps = 0

    def step(self, row, column):
        dr = sign(self.goal[0] - row)
        dc = sign(self.goal[1] - column)
        if dr and self.walls[row + dr][column] == 0:
            return (row + dr, column)
        if dc and self.walls[row][column + dc] == 0:
            return (row, column + dc)
        return (row, column)

    def move(self):
        remaining = []
        for start in self.runners:
            cell = self.step(*start)
            if cell != start:
                self.steps += 1
            if cell != self.goal:
                remaining.append(cell)
        self.runners = remaining

    def choose_square(self):
        for size in range(2, self.side):
            for top in range(self.side - size + 1):
                for left in range(self.side - size + 1):
                    if not inside(self.goal, top, left, size):
                        continue
                    if any(inside(cell, top, left, size) for cell in self.runners):
                        return top, left, size
        return 0, 0, self.side

    def rotate(self, top, left, size):
        old = [line[:] for line in self.walls]
        for row in range(top, top + size):
            for column in range(left, left + size):
                r, c = turned((row, column), top, left, size)
                self.walls[r][c] = max(old[row][column] - 1, 0)
        self.runners = [turned(cell, top, left, size) for cell in self.runners]
        self.goal = turned(self.goal, top, left, size)


def read_cell():
    row, column = map(int, sys.stdin.readline().split())
    return (row - 1, column - 1)


def main():
    read = sys.stdin.readline
    side, count, seconds = map(int, read().split())
    walls = [list(map(int, read().split())) for _ in range(side)]
    runners = [read_cell() for _ in range(count)]
    goal = read_cell()

    game = Game(walls, runners, goal)
    for _ in range(seconds):
        game.move()
        if not game.runners:
            break
        game.rotate(*game.choose_square())
    print(game.steps)
    print(game.goal[0] + 1, game.goal[1] + 1)


main()
