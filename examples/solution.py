"""Magical Forest Exploration. It passes both of the statement's samples, and is wrong."""

import sys

STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]  # north, east, south, west

R, C, K = map(int, sys.stdin.readline().split())
owner: "dict[tuple[int, int], int]" = {}
exits: "set[tuple[int, int]]" = set()


def fits(r: int, c: int) -> bool:
    return r < R and 1 < c < C and all((r + dr, c + dc) not in owner for dr, dc in STEPS)


def deepest(start: "tuple[int, int]") -> int:
    seen, stack = {start}, [start]
    while stack:
        r, c = here = stack.pop()
        for there in [(r + dr, c + dc) for dr, dc in STEPS]:
            may_step = there in owner and (owner[there] == owner[here] or here in exits)
            if may_step and there not in seen:
                seen.add(there)
                stack.append(there)
    return max(r for r, _ in seen)


total = 0
for golem in range(K):
    r, (c, d) = 0, map(int, sys.stdin.readline().split())
    while sides := [s for s in (0, -1, 1) if fits(r, c + s) and fits(r + 1, c + s)]:
        r, c, d = r + 1, c + sides[0], (d + sides[0]) % 4
    if r < 2:
        owner.clear()
        exits.clear()
        continue
    for dr, dc in [(0, 0), *STEPS]:
        owner[r + dr, c + dc] = golem
    exits.add((r + STEPS[d][0], c + STEPS[d][1]))
    total += deepest((r, c))
print(total)
