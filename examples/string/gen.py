import random
import sys

rng = random.Random(int(sys.argv[1]))


def word(longest):
    return "".join(rng.choices("ab", k=rng.randint(1, longest)))


print(word(200))
k = rng.randint(1, 500)
print(k)
for _ in range(k):
    print(word(8))
