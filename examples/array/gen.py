import random
import sys

random.seed(int(sys.argv[1]))
n = random.randint(1, 500)
a = random.randint(1, n)
b = random.randint(a, n)
print(n, a, b)
print(*[random.randint(-(10**9), 10**9) for _ in range(n)])
