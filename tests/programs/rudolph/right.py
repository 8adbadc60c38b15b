import sys

STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]  # north, east, south, west


def distance(a, b):
    return (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2


def sign(x):
    return (x > 0) - (x < 0)


class Game:
    def __init__(self, side, rudolph, cells):
        self.side = side
        self.rudolph = rudolph
        self.cells = cells  # number -> cell, for the Santas on the board
        self.board = {cell: santa for santa, cell in cells.items()}
        self.scores = {santa: 0 for santa in cells}
        self.wakes = {santa: 0 for santa in cells}  # the first turn in which he may move

    def inside(self, cell):
        return 1 <= cell[0] <= self.side and 1 <= cell[1] <= self.side

    def collide(self, santa, power, dr, dc, turn):
        self.scores[santa] += power
        self.wakes[santa] = turn + 2
        del self.board[self.cells[santa]]
        cell = (self.rudolph[0] + power * dr, self.rudolph[1] + power * dc)
        while self.inside(cell):
            pushed = self.board.get(cell)
            self.board[cell] = santa
            self.cells[santa] = cell
            if pushed is None:
                return
            santa = pushed
            cell = (cell[0] + dr, cell[1] + dc)
        del self.cells[santa]

    def move_rudolph(self, power, turn):
        target = min(self.board, key=lambda at: (distance(at, self.rudolph), -at[0], -at[1]))
        dr = sign(target[0] - self.rudolph[0])
        dc = sign(target[1] - self.rudolph[1])
        self.rudolph = (self.rudolph[0] + dr, self.rudolph[1] + dc)
        if self.rudolph == target:
            self.collide(self.board[target], power, dr, dc, turn)

    def move_santa(self, santa, power, turn):
        start = self.cells[santa]
        best = start
        for dr, dc in STEPS:
            cell = (start[0] + dr, start[1] + dc)
            if not self.inside(cell) or cell in self.board:
                continue
            if distance(cell, self.rudolph) < distance(best, self.rudolph):
                best = cell
        if best == self.rudolph:
            self.collide(santa, power, start[0] - best[0], start[1] - best[1], turn)
        else:
            del self.board[start]
            self.board[best] = santa
            self.cells[santa] = best


def main():
    read = sys.stdin.readline
    side, turns, count, rudolph_power, santa_power = map(int, read().split())
    rudolph = tuple(map(int, read().split()))
    cells = {}
    for _ in range(count):
        number, row, column = map(int, read().split())
        cells[number] = (row, column)

    game = Game(side, rudolph, cells)
    for turn in range(1, turns + 1):
        game.move_rudolph(rudolph_power, turn)
        for santa in range(1, count + 1):
            if santa in game.cells and game.wakes[santa] <= turn:
                game.move_santa(santa, santa_power, turn)
        for santa in game.cells:
            game.scores[santa] += 1
        if not game.cells:
            break
    print(*(game.scores[santa] for santa in range(1, count + 1)))


main()
