import random
import time


def get_Random_Letter():
    offset = random.randint(0, 24)
    return chr(65 + offset) if random.getrandbits(1) == 1 else chr(97 + offset)


print("Welcome to the mind reader")
level = -1
while level < 0:
    try:
        level = int(input("Level: "))
    except ValueError:
        pass
random.seed(level)

secret = get_Random_Letter()
for n in range(99, -1, -1):
    if n < 90 and n % 9 == 0:
        print(str(n) + ":", secret, end=" ")
    else:
        print(str(n) + ":", get_Random_Letter(), end=" ")
    if n % 10 == 0:
        print()

print("Pick a two-digit number, subtract its digits, and find the result above.")
input("Press Enter: ")
if level > 0:
    print("Building neural network")
    for i in range(min(level, 5)):
        print(".")
        time.sleep(1)
    if random.random() > min(level, 5) / 5:
        secret = get_Random_Letter()
print("You are thinking of", secret)
