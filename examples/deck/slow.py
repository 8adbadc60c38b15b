import math

n = int(input())
p = [int(word) - 1 for word in input().split()]


def runs_until_home(card: int) -> int:
    place, runs = p[card], 1
    while place != card:
        place, runs = p[place], runs + 1
    return runs


print(math.lcm(*map(runs_until_home, range(n))))
