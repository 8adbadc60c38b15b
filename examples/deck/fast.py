# A machine moves the card at place i to place p[i]. After how many runs is the deck first back
# in its starting order?
# Wrong: a cycle length that does not divide the answer is multiplied in whole, without the gcd.
n = int(input())
p = [int(word) - 1 for word in input().split()]
seen = [False] * n
answer = 1
for start in range(n):
    place, length = start, 0
    while not seen[place]:
        seen[place] = True
        place = p[place]
        length += 1
    if length and answer % length:
        answer *= length
print(answer)
