import sys
from collections import deque

STEPS = [(-1, 0), (0, -1), (0, 1), (1, 0)]  # up, left, right, down
FAR = 10**9


class Town:
    def __init__(self, side, camps, stores):
        self.side = side
        self.camps = camps  # those that nobody has taken
        self.stores = stores
        self.closed = set()
        self.walkers = {}  # person -> cell, for those who are on their way

    def neighbours(self, cell):
        for dr, dc in STEPS:
            row, column = cell[0] + dr, cell[1] + dc
            if 1 <= row <= self.side and 1 <= column <= self.side:
                yield (row, column)

    def distances(self, store):
        distance = {store: 0}
        queue = deque([store])
        while queue:
            cell = queue.popleft()
            for near in self.neighbours(cell):
                if near not in distance and near not in self.closed:
                    distance[near] = distance[cell] + 1
                    queue.append(near)
        return distance

    def walk(self):
        for person, cell in list(self.walkers.items()):
            distance = self.distances(self.stores[person])
            best, least = cell, FAR
            for near in self.neighbours(cell):
                if distance.get(near, FAR) < least:
                    best, least = near, distance[near]
            self.walkers[person] = best
            if least == FAR:  # cut off from the store, so there is no point in waiting
                self.walkers.pop(person)

    def arrive(self):
        for person, cell in list(self.walkers.items()):
            if cell == self.stores[person]:
                self.closed.add(cell)
                del self.walkers[person]

    def enter(self, person):
        distance = self.distances(self.stores[person])
        camp = min(self.camps, key=lambda at: (distance.get(at, FAR), at[0], at[1]))
        self.camps.remove(camp)
        self.closed.add(camp)
        self.walkers[person] = camp


def main():
    read = sys.stdin.readline
    side, count = map(int, read().split())
    camps = set()
    for row in range(1, side + 1):
        for column, value in enumerate(map(int, read().split()), 1):
            if value == 1:
                camps.add((row, column))
    stores = [tuple(map(int, read().split())) for _ in range(count)]

    town = Town(side, camps, stores)
    minute = 0
    while minute < count or town.walkers:
        minute += 1
        town.walk()
        town.arrive()
        if minute <= count:
            town.enter(minute - 1)
    print(minute)


main()
