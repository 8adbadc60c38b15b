import sys

(n, m), *offers = [list(map(int, line.split())) for line in sys.stdin]
assert 2 <= n <= 60 and n - 1 <= m <= 200 and len(offers) == m
assert all(1 <= u <= n and 1 <= v <= n and u != v and 1 <= w <= 10**9 for u, v, w in offers)
pairs = {frozenset(offer[:2]) for offer in offers}
assert len(pairs) == m
reached = {1}
for _ in range(n):
    reached = reached.union(*[pair for pair in pairs if pair & reached])
assert len(reached) == n
