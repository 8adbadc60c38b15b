n, m = map(int, input().split())
offers = [tuple(map(int, input().split())) for _ in range(m)]
joined, total = {1}, 0
while len(joined) < n:
    cost, u, v = min((w, a, b) for a, b, w in offers if (a in joined) != (b in joined))
    joined |= {u, v}
    total += cost
print(total)
