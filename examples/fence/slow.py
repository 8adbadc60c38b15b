n, q = map(int, input().split())
coats = [0] * (n + 1)
for _ in range(q):
    kind, left, right, *rest = map(int, input().split())
    if kind == 1:
        for i in range(left, right + 1):
            coats[i] += rest[0]
    else:
        print(sum(coats[left : right + 1]))
