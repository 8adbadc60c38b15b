n = int(input())
adj = {u: [] for u in range(1, n + 1)}
for _ in range(n - 1):
    u, v = map(int, input().split())
    adj[u].append(v)
    adj[v].append(u)


def farthest(start):
    dist, queue = {start: 0}, [start]
    for u in queue:
        for v in adj[u]:
            if v not in dist:
                dist[v] = dist[u] + 1
                queue.append(v)
    return max(dist.values())


print(max(map(farthest, adj)))
