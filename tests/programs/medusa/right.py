import sys
from collections import Counter, deque

Cell = tuple[int, int]

UP, DOWN, LEFT, RIGHT = (-1, 0), (1, 0), (0, -1), (0, 1)
USUAL_ORDER = [UP, DOWN, LEFT, RIGHT]
SECOND_ORDER = [LEFT, RIGHT, UP, DOWN]


def neighbours(cell: Cell, order: list[Cell]) -> list[Cell]:
    return [(cell[0] + dr, cell[1] + dc) for dr, dc in order]


def manhattan(a: Cell, b: Cell) -> int:
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


def distances(roads: set[Cell], park: Cell) -> dict[Cell, int]:
    distance = {park: 0}
    queue = deque([park])
    while queue:
        cell = queue.popleft()
        for near in neighbours(cell, USUAL_ORDER):
            if near in roads and near not in distance:
                distance[near] = distance[cell] + 1
                queue.append(near)
    return distance


def look(side: int, medusa: Cell, direction: Cell, occupied: set[Cell]) -> set[Cell]:
    """The cells in sight."""
    dr, dc = direction
    ahead, across = medusa if dr else medusa[::-1]
    sight = set()
    hidden: set[int] = set()  # the offsets in shadow at this depth
    for depth in range(1, side):
        line = ahead + depth * (dr + dc)
        if not 0 <= line < side:
            break
        first, last = max(-depth, -across), min(depth, side - 1 - across)
        for offset in range(first, last + 1):
            if offset not in hidden:
                cell = (line, across + offset) if dr else (across + offset, line)
                sight.add(cell)
                if cell in occupied:
                    hidden.add(offset)
        hidden |= {offset + 1 if offset > 0 else offset - 1 for offset in hidden if offset != 0}
    return sight


def gaze(side: int, medusa: Cell, warriors: list[Cell]) -> set[Cell]:
    counts = Counter(warriors)
    occupied = set(counts)
    most, best = -1, set()
    for direction in USUAL_ORDER:
        sight = look(side, medusa, direction, occupied)
        seen = sum(counts[cell] for cell in occupied & sight)
        if seen > most:
            most, best = seen, sight
    return best


def step(cell: Cell, medusa: Cell, sight: set[Cell], order: list[Cell]) -> Cell:
    for near in neighbours(cell, order):
        if manhattan(near, medusa) < manhattan(cell, medusa) and near not in sight:
            return near
    return cell


def turn(side: int, medusa: Cell, warriors: list[Cell]) -> list[Cell]:
    """Prints the turn's line, and returns the warriors who are left."""
    warriors = [cell for cell in warriors if cell != medusa]
    sight = gaze(side, medusa, warriors) if warriors else set()
    steps = stones = attacks = 0
    remaining = []
    for start in warriors:
        if start in sight:
            stones += 1
            remaining.append(start)
            continue
        middle = step(start, medusa, sight, USUAL_ORDER)
        end = step(middle, medusa, sight, SECOND_ORDER)
        steps += manhattan(start, end)
        if end == medusa:
            attacks += 1
        else:
            remaining.append(end)
    print(steps, stones, attacks)
    return remaining


def main() -> None:
    numbers = map(int, sys.stdin.read().split())
    side, count = next(numbers), next(numbers)
    medusa, park, *warriors = [(next(numbers), next(numbers)) for _ in range(count + 2)]
    roads = {(r, c) for r in range(side) for c in range(side) if next(numbers) == 0}

    distance = distances(roads, park)
    if medusa not in distance:
        print(-1)
        return
    for left in range(distance[medusa] - 1, 0, -1):
        options = neighbours(medusa, USUAL_ORDER)
        medusa = next(cell for cell in options if distance.get(cell) == left)
        warriors = turn(side, medusa, warriors)
    print(0)


main()
