text = input()
for _ in range(int(input())):
    pattern = input()
    print(sum(text.startswith(pattern, i) for i in range(len(text))))
