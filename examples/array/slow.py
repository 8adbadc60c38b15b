n, a, b = map(int, input().split())
x = list(map(int, input().split()))
print(max(sum(x[i:j]) for i in range(n) for j in range(i + a, min(i + b, n) + 1)))
