# The least cost of cables that connect all n towns, out of m offers "u v cost".
# Wrong: a union hangs the town u itself, not its root, under the other root.
n, m = map(int, input().split())
offers = [tuple(map(int, input().split())) for _ in range(m)]
parent = list(range(n + 1))


def find(x: int) -> int:
    while parent[x] != x:
        parent[x] = parent[parent[x]]
        x = parent[x]
    return x


total = taken = 0
for u, v, cost in sorted(offers, key=lambda offer: offer[2]):
    if find(u) != find(v):
        parent[u] = find(v)
        total += cost
        taken += 1
        if taken == n - 1:
            break
print(total)
