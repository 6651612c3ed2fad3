"""A turn-based battle between two monsters. High Jump Kick always hits, as in the sample games."""

import random

# Name, accuracy, least and greatest strength, by number on the menu.
MOVES = {
    1: ("Tackle", 0.90, 10, 20),
    2: ("High Jump Kick", 1.00, 25, 30),
    3: ("Desperate Blow", 0.10, 50, 60),
    4: ("Slack Off", 0.95, 15, 20),
}
SLACK_OFF = 4


def read_integer(prompt: str, allowed: "range | None" = None) -> int:
    while True:
        try:
            number = int(input(prompt))
        except ValueError:
            continue
        if allowed is None or number in allowed:
            return number


def take_turn(names: "list[str]", health: "list[int]", me: int) -> None:
    foe = 1 - me
    menu = "".join(f"{number}. {move[0]}\n" for number, move in MOVES.items())
    number = read_integer(f"Choose a move for {names[me]}.\n{menu}Enter your move: ", range(1, 5))
    title, accuracy, least, greatest = MOVES[number]
    amount, factor = 0, 1
    if random.random() <= accuracy:
        amount = random.randint(least, greatest)
        factor = 2 if random.random() <= 0.05 else 1

    if number == SLACK_OFF:
        amount = min(amount * factor, 100 - health[me])
        health[me] += amount
        success = f"{names[me]} Slacked Off, healing {amount} points of damage."
        failure = f"{names[me]} failed to heal itself."
    else:
        amount = min(amount * factor, health[foe])
        health[foe] -= amount
        success = f"{names[me]} hit {names[foe]} with a {title} dealing {amount} points of damage."
        failure = f"{names[foe]} dodged the attack."
    print(success if amount else failure)
    if amount and factor == 2:
        print("Critical Hit!")


def main() -> None:
    names = [input("Enter the name for your monster: ") for _ in range(2)]
    random.seed(read_integer("Enter a seed value: "))
    health = [100, 100]
    turn = random.randint(0, 1)
    while 0 not in health:
        for name, points in zip(names, health):
            print(name, "has", points, "hit points remaining.")
        take_turn(names, health, turn)
        turn = 1 - turn
    print(names[1 - health.index(0)], "won the fight.")


if __name__ == "__main__":
    main()
