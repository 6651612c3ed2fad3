"""Hangman: guess a secret word, one character at a time, before the figure is complete."""

from typing import List

# The row that each piece goes on, and how that row looks once it is there.
PIECES = [(0, " |"), (1, " 0"), (2, " |"), (2, "/|"), (2, "/|\\"), (3, "/"), (3, "/ \\")]


def read_secret() -> str:
    secret = ""
    while secret.split() != [secret] or "?" in secret:
        secret = input("Please enter a word to be guessed\nthat does not contain ? or white space: ")
    return secret.lower()


def read_guess(tried: List[str]) -> str:
    while True:
        guess = input("Please enter your next guess: ").strip().lower()
        if len(guess) == 1 and guess not in tried:
            return guess
        if guess in tried:
            print("You already guessed the character:", guess)
        elif guess:
            print("You can only guess a single character.")
        else:
            print("You must enter a guess.")


def draw_figure(pieces: int) -> None:
    for row in dict(PIECES[:pieces]).values():
        print(row)


def main() -> None:
    secret = read_secret()
    print("\n" * 30, end="")
    board = ["?"] * len(secret)
    tried: List[str] = []
    pieces = 0
    while "?" in board and pieces < len(PIECES):
        draw_figure(pieces)
        print("".join(board))
        print("So far you have guessed:", ", ".join(sorted(tried)))
        guess = read_guess(tried)
        tried.append(guess)
        places = [place for place, character in enumerate(secret) if character == guess]
        for place in places:
            board[place] = guess
        if not places:
            pieces += 1
    if "?" in board:
        draw_figure(pieces)
        print("You failed to guess the secret word:", secret)
    else:
        print("You correctly guessed the secret word:", secret)


if __name__ == "__main__":
    main()
