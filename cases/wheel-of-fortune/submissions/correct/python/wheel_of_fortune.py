"""Wheel of Fortune for three players."""

import random
from typing import List, Sequence

PENALTIES = {-1: "Bankrupt", -2: "Lose Turn"}


def read_lines(path: str) -> List[str]:
    with open(path, encoding="utf-8-sig") as file:
        return [line.strip() for line in file if line.strip()]


def get_wheel_values() -> List[int]:
    return [int(line) for line in read_lines("wheel_values.txt")]


def get_wheel_puzzles() -> List[str]:
    return read_lines("puzzles.txt")


def choose_puzzle(puzzles: List[str]) -> str:
    return random.choice(puzzles)


def turn_puzzle_into_underscores(puzzle: str, called: Sequence[str] = ()) -> str:
    return "".join("_" if each.isalpha() and each.lower() not in called else each for each in puzzle)


def read_words(prompt: str) -> List[str]:
    return input(prompt).lower().split()


def read_letter() -> str:
    letter = ""
    while len(letter) != 1 or not letter.isalpha():
        letter = input("Please guess a vowel or a consonant: ").strip().lower()
    return letter


def main() -> None:
    wheel = get_wheel_values()
    puzzle = choose_puzzle(get_wheel_puzzles())
    print("The puzzle is", turn_puzzle_into_underscores(puzzle))
    names = [input(f"Player {number} please enter your name: ") for number in (1, 2, 3)]
    scores = [0, 0, 0]
    called: List[str] = []
    turn = 0
    while True:
        print(names[turn])
        print("The puzzle is", turn_puzzle_into_underscores(puzzle, called))
        print("You have", scores[turn], "dollars")
        choice: List[str] = []
        while choice not in (["spin"], ["solve"]):
            choice = read_words("What would you like to do Spin (spin) or Solve (solve): ")

        if choice == ["solve"]:
            if read_words("Please enter the letters of the puzzle: ") == puzzle.lower().split():
                break
            print("That is not the puzzle")
        else:
            value = wheel[random.randint(0, len(wheel) - 1)]
            print("Your spin is:", PENALTIES.get(value, value))
            if value == -1:
                scores[turn] = 0
            elif value != -2:
                letter = read_letter()
                called.append(letter)
                if called.count(letter) > 1:
                    print("Your letter", letter, "has already been guessed.")
                elif letter not in puzzle.lower():
                    print("Your letter is not in the puzzle")
                else:
                    scores[turn] += value * puzzle.lower().count(letter)
                    if turn_puzzle_into_underscores(puzzle, called) == puzzle:
                        break
                    continue
        turn = (turn + 1) % 3
    print(f"You win!\nYou won {scores[turn]} dollars total!\nThe phrase was {puzzle}")


if __name__ == "__main__":
    main()
