import sys
from random import randint, seed, shuffle

seed(sys.argv[1])
n = randint(1, 300)
label = list(range(1, n + 1))
shuffle(label)
edges = [(label[randint(0, i - 1)], label[i]) for i in range(1, n)]
shuffle(edges)
print(n)
for u, v in edges:
    print(u, v)
