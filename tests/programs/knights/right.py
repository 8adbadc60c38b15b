import sys

TRAP, WALL = 1, 2
DIRECTIONS = [(-1, 0), (0, 1), (1, 0), (0, -1)]


class Knight:
    def __init__(self, row: int, column: int, height: int, width: int, health: int) -> None:
        self.top = row - 1
        self.left = column - 1
        self.height = height
        self.width = width
        self.health = health
        self.damage = 0

    def alive(self) -> bool:
        return self.damage < self.health

    def runs_into(self, other: "Knight", dr: int, dc: int) -> bool:
        top, left = self.top + dr, self.left + dc
        rows = top < other.top + other.height and other.top < top + self.height
        columns = left < other.left + other.width and other.left < left + self.width
        return rows and columns


class Game:
    def __init__(self, board: list[list[int]], knights: list[Knight]) -> None:
        self.side = len(board)
        self.board = board
        self.knights = knights

    def count(self, kind: int, knight: Knight, top: int, left: int) -> int:
        lines = self.board[top : top + knight.height]
        return sum(line[left : left + knight.width].count(kind) for line in lines)

    def blocked(self, knight: Knight, dr: int, dc: int) -> bool:
        top, left = knight.top + dr, knight.left + dc
        if top < 0 or left < 0:
            return True
        if top + knight.height > self.side or left + knight.width > self.side:
            return True
        return self.count(WALL, knight, top, left) > 0

    def gather(self, number: int, dr: int, dc: int, group: set[int]) -> bool:
        """Adds this knight and all whom he pushes to the group. False if a wall stops any."""
        group.add(number)
        knight = self.knights[number]
        if self.blocked(knight, dr, dc):
            return False
        free = True
        for index, other in enumerate(self.knights):
            if index in group or not other.alive():
                continue
            if knight.runs_into(other, dr, dc):
                free &= self.gather(index, dr, dc, group)
        return free

    def order(self, number: int, direction: int) -> None:
        if not self.knights[number].alive():
            return
        dr, dc = DIRECTIONS[direction]
        group: set[int] = set()
        if not self.gather(number, dr, dc, group):
            return
        for member in sorted(group):
            self.knights[member].top += dr
            self.knights[member].left += dc
        for member in group - {number}:
            knight = self.knights[member]
            knight.damage += self.count(TRAP, knight, knight.top, knight.left)


def read_numbers() -> list[int]:
    return list(map(int, sys.stdin.readline().split()))


def main() -> None:
    side, count, orders = read_numbers()
    board = [read_numbers() for _ in range(side)]
    knights = [Knight(*read_numbers()) for _ in range(count)]

    game = Game(board, knights)
    for _ in range(orders):
        number, direction = read_numbers()
        game.order(number - 1, direction)
    print(sum(knight.damage for knight in knights if knight.alive()))


main()
