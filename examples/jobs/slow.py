for _ in range(int(input())):
    jobs = [tuple(map(int, input().split())) for _ in range(int(input()))]
    earliest = {0: 0}  # For each count of jobs done in time, the earliest finish.
    for length, deadline in sorted(jobs, key=lambda job: job[1]):
        for count, finish in list(earliest.items()):
            if finish + length <= earliest.get(count + 1, deadline):
                earliest[count + 1] = finish + length
    print(max(earliest))
