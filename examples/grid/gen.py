import random
import sys

random.seed(int(sys.argv[1]))
n, m = random.randint(1, 30), random.randint(1, 30)
density = random.uniform(0.1, 0.5)
grid = [[int(random.random() < density) for _ in range(m)] for _ in range(n)]
grid[0][0] = grid[-1][-1] = 0
print(n, m)
for row in grid:
    print(*row)
