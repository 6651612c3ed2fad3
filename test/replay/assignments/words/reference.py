import sys

lines = sys.stdin.read().splitlines()
words = [word.lower() for line in lines for word in line.split()]
print("lines:", len(lines))
print("words:", len(words))
for word in sorted(set(words)):
    print(word, words.count(word))
