# Any order of n courses in which each of m pairs "a b" has a before b. There is always one.
# Wrong: the search marks a course when it is pushed, not when it is entered.
n, m = map(int, input().split())
after = [[] for _ in range(n + 1)]
for _ in range(m):
    a, b = map(int, input().split())
    after[a].append(b)

seen = [False] * (n + 1)
finished = []
for start in range(1, n + 1):
    if seen[start]:
        continue
    seen[start] = True
    stack = [start]
    while stack:
        u = stack.pop()
        if u < 0:
            finished.append(-u)
            continue
        stack.append(-u)
        for v in after[u]:
            if not seen[v]:
                seen[v] = True
                stack.append(v)
print(*reversed(finished))
