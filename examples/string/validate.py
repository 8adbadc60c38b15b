import sys

text, k, *patterns = sys.stdin.read().splitlines()
assert int(k) == len(patterns) > 0
assert all(word.isalpha() and word.islower() for word in [text, *patterns])
