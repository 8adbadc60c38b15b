import sys

with open(sys.argv[1]) as given, open(sys.argv[2]) as output:
    (n, m), *pairs = [line.split() for line in given]
    order = output.read().split()
if sorted(order) != sorted(str(course) for course in range(1, int(n) + 1)):
    sys.exit("not every course is there once")
for a, b in pairs:
    if order.index(a) > order.index(b):
        sys.exit(f"{a} must come before {b}")
