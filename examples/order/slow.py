n, m = map(int, input().split())
pairs = [tuple(map(int, input().split())) for _ in range(m)]
left, order = set(range(1, n + 1)), []
while left:
    order.append(min(left - {b for a, b in pairs if a in left}))
    left.remove(order[-1])
print(*order)
