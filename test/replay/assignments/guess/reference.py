import random

secret = random.randint(1, 50)
print("I am thinking of a number from 1 to 50.")
for tries in range(1, 6):
    guess = int(input("Your guess: "))
    if guess < secret:
        print("Too low.")
    elif guess > secret:
        print("Too high.")
    else:
        print(f"Correct! Guesses used: {tries}")
        break
else:
    print(f"Out of guesses. The number was {secret}.")
