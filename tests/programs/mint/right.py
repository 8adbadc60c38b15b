import sys

DIRECTIONS = [(-1, 0), (1, 0), (0, -1), (0, 1)]
FOODS = ["TCM", "TC", "TM", "CM", "M", "C", "T"]


class Student:
    def __init__(self, row: int, column: int, letter: str, faith: int) -> None:
        self.row = row
        self.column = column
        self.food = {letter}
        self.faith = faith
        self.defended = False


def rank(student: Student) -> tuple[int, int, int]:
    return (-student.faith, student.row, student.column)


class School:
    def __init__(self, students: list[Student]) -> None:
        self.students = students
        self.seats = {(student.row, student.column): student for student in students}

    def morning(self) -> None:
        for student in self.students:
            student.faith += 1
            student.defended = False

    def group_of(self, first: Student, seen: set[Student]) -> list[Student]:
        seen.add(first)
        group = [first]
        for member in group:
            for dr, dc in DIRECTIONS:
                other = self.seats.get((member.row + dr, member.column + dc))
                if other is not None and other not in seen and other.food == first.food:
                    seen.add(other)
                    group.append(other)
        return group

    def lunch(self) -> list[Student]:
        leaders = []
        seen: set[Student] = set()
        for student in self.students:
            if student in seen:
                continue
            group = self.group_of(student, seen)
            leader = min(group, key=rank)
            for member in group:
                member.faith -= 1
            leader.faith += len(group)
            leaders.append(leader)
        return leaders

    def preach(self, leader: Student) -> None:
        dr, dc = DIRECTIONS[leader.faith % 4]
        zeal = leader.faith - 1
        leader.faith = 1
        row, column = leader.row, leader.column
        while zeal > 0:
            row, column = row + dr, column + dc
            target = self.seats.get((row, column))
            if target is None:
                break
            if target.food == leader.food:
                continue
            target.defended = True
            if zeal > target.faith:
                target.food = set(leader.food)
                target.faith += 1
                zeal -= target.faith
            else:
                target.food |= leader.food
                target.faith += zeal
                zeal = 0

    def evening(self, leaders: list[Student]) -> None:
        for leader in sorted(leaders, key=lambda one: (len(one.food), rank(one))):
            if not leader.defended:
                self.preach(leader)

    def sums(self) -> list[int]:
        totals = {frozenset(food): 0 for food in FOODS}
        for student in self.students:
            totals[frozenset(student.food)] += student.faith
        return list(totals.values())


def main() -> None:
    read = sys.stdin.readline
    side, days = map(int, read().split())
    letters = [read().strip() for _ in range(side)]
    faiths = [list(map(int, read().split())) for _ in range(side)]
    cells = [(r, c) for r in range(side) for c in range(side)]

    school = School([Student(r, c, letters[r][c], faiths[r][c]) for r, c in cells])
    for _ in range(days):
        school.morning()
        school.evening(school.lunch())
        print(*school.sums())


main()
