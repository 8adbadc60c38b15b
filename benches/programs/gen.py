"""A forest generator as people write one, for inputs of about the size of `--size small`."""

import random
import sys

# online-judge-tools gives no seed.
random.seed(sys.argv[1] if len(sys.argv) > 1 else None)
rows, columns, golems = random.randint(5, 16), random.randint(5, 16), random.randint(1, 60)
print(rows, columns, golems)
for _ in range(golems):
    print(random.randint(2, columns - 1), random.randint(0, 3))
