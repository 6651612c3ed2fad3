# A mind reader that words and spaces everything in its own way, as the assignment allows.

import string
from random import getrandbits, random, randrange, seed
from time import sleep


def get_Random_Letter() -> str:
    # The position comes first, then the case.
    letter = string.ascii_lowercase[randrange(25)]
    return letter.upper() if getrandbits(1) == 1 else letter


# Greet the player and get a level.
print("*** The Great Mentalist ***\n")
while True:
    try:
        level = int(input("How hard shall I try (0 or more)? "))
        if level >= 0:
            break
    except ValueError:
        continue
seed(level)

# Print the table, with the secret at each multiple of 9 below 90.
secret = get_Random_Letter()
print("\nBehold:")
counter = 99
while counter >= 0:
    shown = secret if counter % 9 == 0 and counter < 90 else get_Random_Letter()
    print(f"{counter}: {shown}", end="\t" if counter % 10 else "\n")
    counter -= 1

# Give the instructions.
print("\nTake any number from 10 to 99, take its digits away, and look the result up.")
input("Hit return to be amazed... ")

# Reveal the letter, after some thought at the higher levels.
if level >= 1:
    print("Building neural network")
    for _ in range(min(5, level)):
        print(".")
        sleep(1)
    secret = secret if random() <= min(5, level) / 5 else get_Random_Letter()
print(f"I sense that you are thinking of '{secret}'.")
