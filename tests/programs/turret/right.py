import sys
from collections import deque

STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]  # right, down, left, up
AROUND = [(dr, dc) for dr in (-1, 0, 1) for dc in (-1, 0, 1) if dr or dc]


class Game:
    def __init__(self, rows, columns, power):
        self.rows = rows
        self.columns = columns
        self.power = power  # cell -> power, for the standing turrets
        self.last = {cell: 0 for cell in power}  # the turn of its last attack

    def shift(self, cell, dr, dc):
        return ((cell[0] + dr) % self.rows, (cell[1] + dc) % self.columns)

    def rank(self, cell):
        row, column = cell
        return (self.power[cell], -self.last[cell], -(row + column), -column)

    def laser(self, attacker, target):
        """Returns the turrets between the two, or None if there is no path."""
        before = {attacker: None}
        queue = deque([attacker])
        while queue and target not in before:
            cell = queue.popleft()
            for dr, dc in STEPS:
                near = self.shift(cell, dr, dc)
                if near in self.power and near not in before:
                    before[near] = cell
                    queue.append(near)
        if target not in before:
            return None
        path = []
        cell = before[target]
        while cell != attacker:
            path.append(cell)
            cell = before[cell]
        return path

    def shell(self, attacker, target):
        cells = [self.shift(target, dr, dc) for dr, dc in AROUND]
        return [cell for cell in cells if cell in self.power and cell != attacker]

    def hit(self, cell, damage):
        self.power[cell] -= damage
        if self.power[cell] <= 0:
            del self.power[cell]

    def play(self, turn):
        attacker = min(self.power, key=self.rank)
        others = [cell for cell in self.power if cell != attacker]
        target = max(others, key=self.rank)
        self.power[attacker] += self.rows + self.columns
        self.last[attacker] = turn
        damage = self.power[attacker]

        grazed = self.laser(attacker, target)
        if grazed is None:
            grazed = self.shell(attacker, target)
        self.hit(target, damage)
        for cell in grazed:
            self.hit(cell, damage // 2)

        involved = {attacker, target, *grazed}
        for cell in self.power:
            if cell not in involved:
                self.power[cell] += 1


def main():
    read = sys.stdin.readline
    rows, columns, turns = map(int, read().split())
    power = {}
    for row in range(rows):
        for column, value in enumerate(map(int, read().split())):
            if value > 0:
                power[row, column] = value

    game = Game(rows, columns, power)
    for turn in range(1, turns + 1):
        if len(game.power) <= 1:
            break
        game.play(turn)
    print(max(game.power.values()))


main()
