"""Shows a table of letters, lets the player pick one by arithmetic, and then names it."""

import random
import time


def get_Random_Letter() -> str:
    """Draws a letter from A to Y, and then its case."""
    offset = random.randint(0, 24)
    return chr((65 if random.getrandbits(1) else 97) + offset)


def read_level() -> int:
    """Keeps asking until it gets a whole number that is not negative."""
    level = -1
    while level < 0:
        try:
            level = int(input("Enter level: "))
        except ValueError:
            level = -1
    return level


def main() -> None:
    # Introduce the game, and seed the generator with the level.
    print("Mind Reader")
    print("Level 0 is the standard game. From level 1 up, it gets slower and more accurate.")
    level = read_level()
    random.seed(level)

    # Every result that the player can reach gets the secret letter.
    letter = get_Random_Letter()
    reachable = range(0, 90, 9)
    for tens in range(90, -1, -10):
        for number in range(tens + 9, tens - 1, -1):
            print(f"{number:2}:", letter if number in reachable else get_Random_Letter(), end=" ")
        print()

    # Explain the sum and wait.
    print("Think of a two-digit number and subtract both of its digits from it.")
    print("Find the result in the table and remember its letter.")
    input("Press Enter when you are ready: ")

    # Extra credit: think for a while, and perhaps get it wrong.
    if level > 0:
        seconds = min(level, 5)
        print("Building neural network")
        for _ in range(seconds):
            print(".")
            time.sleep(1)
        if random.random() > seconds / 5:
            letter = get_Random_Letter()
    print("Your letter is:", letter)


if __name__ == "__main__":
    main()
