# A made-up mistake: the dots come with no pause.
# This program shows a table of letters and reads the player's mind.
import random


def get_Random_Letter():
    # Pick a letter, then its case.
    offset = random.randint(0, 24)
    return chr(65 + offset) if random.getrandbits(1) == 1 else chr(97 + offset)


# Get the level.
print("Welcome to the mind reader")
level = -1
while level < 0:
    try:
        level = int(input("Level: "))
    except ValueError:
        pass
random.seed(level)

# Show the table.
secret = get_Random_Letter()
for n in range(99, -1, -1):
    if n < 90 and n % 9 == 0:
        print(str(n) + ":", secret, end=" ")
    else:
        print(str(n) + ":", get_Random_Letter(), end=" ")
    if n % 10 == 0:
        print()

# Name the letter.
print("Pick a two-digit number, subtract its digits, and find the result above.")
input("Press Enter: ")
if level > 0:
    print("Building neural network")
    for i in range(min(level, 5)):
        print(".")
    if random.random() > min(level, 5) / 5:
        secret = get_Random_Letter()
print("You are thinking of", secret)
