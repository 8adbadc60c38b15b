# The diameter of a tree, in edges.
# Wrong: when a deeper child is found, the one that was deepest is forgotten.
import sys

sys.setrecursionlimit(10**6)
n = int(input())
adj = [[] for _ in range(n + 1)]
for _ in range(n - 1):
    u, v = map(int, input().split())
    adj[u].append(v)
    adj[v].append(u)
diameter = 0


def height(u, parent):
    global diameter
    first = second = 0
    for v in adj[u]:
        if v != parent:
            h = height(v, u) + 1
            if h > first:
                first = h
            elif h > second:
                second = h
    diameter = max(diameter, first + second)
    return first


height(1, 0)
print(diameter)
