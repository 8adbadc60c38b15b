import random
import sys

random.seed(int(sys.argv[1]))
n = random.randint(2, 100)
m = random.randint(1, min(300, n * (n - 1) // 2))
order = random.sample(range(1, n + 1), n)
pairs = set()
while len(pairs) < m:
    i, j = random.randrange(n), random.randrange(n)
    if i < j:
        pairs.add((order[i], order[j]))
print(n, m)
for a, b in pairs:
    print(a, b)
