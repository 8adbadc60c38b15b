import sys
from typing import Optional

Cell = tuple[int, int]

EMPTY = 0
DIRECTIONS = [(1, 0), (0, 1), (-1, 0), (0, -1)]


def joined(cells: list[Cell]) -> bool:
    unreached = set(cells[1:])
    stack = [cells[0]]
    while stack:
        x, y = stack.pop()
        for near in [(x + dx, y + dy) for dx, dy in DIRECTIONS]:
            if near in unreached:
                unreached.remove(near)
                stack.append(near)
    return not unreached


def shape_of(cells: list[Cell]) -> list[Cell]:
    left = min(x for x, _ in cells)
    bottom = min(y for _, y in cells)
    return [(x - left, y - bottom) for x, y in cells]


class Dish:
    def __init__(self, side: int) -> None:
        self.side = side
        self.grid = [[EMPTY] * side for _ in range(side)]
        self.cells = [(x, y) for x in range(side) for y in range(side)]

    def inside(self, x: int, y: int) -> bool:
        return 0 <= x < self.side and 0 <= y < self.side

    def free(self, x: int, y: int) -> bool:
        return self.inside(x, y) and self.grid[x][y] == EMPTY

    def colonies(self) -> dict[int, list[Cell]]:
        found: dict[int, list[Cell]] = {}
        for x, y in self.cells:
            if self.grid[x][y] != EMPTY:
                found.setdefault(self.grid[x][y], []).append((x, y))
        return found

    def drop(self, number: int, x1: int, y1: int, x2: int, y2: int) -> None:
        for x in range(x1, x2):
            for y in range(y1, y2):
                self.grid[x][y] = number

    def find_place(self, shape: list[Cell]) -> Optional[Cell]:
        for left, bottom in self.cells:
            if all(self.free(left + x, bottom + y) for x, y in shape):
                return (left, bottom)
        return None

    def moved(self) -> "Dish":
        colonies = self.colonies()
        dish = Dish(self.side)
        for number in sorted(colonies, key=lambda n: (-len(colonies[n]), n)):
            if not joined(colonies[number]):
                continue
            shape = shape_of(colonies[number])
            place = dish.find_place(shape)
            if place is None:
                continue
            left, bottom = place
            for x, y in shape:
                dish.grid[left + x][bottom + y] = number
        return dish

    def score(self) -> int:
        colonies = self.colonies()
        pairs = set()
        for number, cells in colonies.items():
            for x, y in cells:
                for dx, dy in DIRECTIONS:
                    if not self.inside(x + dx, y + dy):
                        continue
                    other = self.grid[x + dx][y + dy]
                    if other not in (EMPTY, number):
                        pairs.add((min(number, other), max(number, other)))
        return sum(len(colonies[a]) * len(colonies[b]) for a, b in pairs)


def main() -> None:
    read = sys.stdin.readline
    side, experiments = map(int, read().split())
    dish = Dish(side)
    for number in range(1, experiments + 1):
        dish.drop(number, *map(int, read().split()))
        dish = dish.moved()
        print(dish.score())


main()
