"""A turn-based battle between two monsters, with every accuracy as the table of moves gives it."""

import random


class Monster:
    def __init__(self) -> None:
        self.name = input("Enter the name for your monster: ")
        self.hp = 100

    def choose_move(self) -> int:
        while True:
            print(f"Choose a move for {self.name}.")
            print("1. Tackle\n2. High Jump Kick\n3. Desperate Blow\n4. Slack Off")
            choice = to_integer(input("Enter your move: "))
            if choice is not None and 1 <= choice <= 4:
                return choice

    def attack(self, target: "Monster", move: str, accuracy: float, low: int, high: int) -> None:
        if random.random() > accuracy:
            print(f"{target.name} dodged the attack.")
            return
        damage, remark = roll_strength(low, high, target.hp)
        target.hp -= damage
        print(f"{self.name} hit {target.name} with a {move} dealing {damage} points of damage.{remark}")

    def slack_off(self) -> None:
        gain, remark = roll_strength(15, 20, 100 - self.hp) if random.random() <= 0.95 else (0, "")
        self.hp += gain
        if gain > 0:
            print(f"{self.name} Slacked Off, healing {gain} points of damage.{remark}")
        else:
            print(f"{self.name} failed to heal itself.")


def to_integer(text: str) -> "int | None":
    try:
        return int(text)
    except ValueError:
        return None


def roll_strength(low: int, high: int, cap: int) -> "tuple[int, str]":
    strength = random.randint(low, high)
    if random.random() <= 0.05:
        return min(2 * strength, cap), "\nCritical Hit!"
    return min(strength, cap), ""


def main() -> None:
    one, two = Monster(), Monster()
    seed = None
    while seed is None:
        seed = to_integer(input("Enter a seed value: "))
    random.seed(seed)
    mover, other = (two, one) if random.randint(0, 1) else (one, two)
    while True:
        print(f"{one.name} has {one.hp} hit points remaining.")
        print(f"{two.name} has {two.hp} hit points remaining.")
        choice = mover.choose_move()
        if choice == 1:
            mover.attack(other, "Tackle", 0.90, 10, 20)
        elif choice == 2:
            mover.attack(other, "High Jump Kick", 0.75, 25, 30)
        elif choice == 3:
            mover.attack(other, "Desperate Blow", 0.10, 50, 60)
        else:
            mover.slack_off()
        if other.hp == 0:
            print(f"{mover.name} won the fight.")
            return
        mover, other = other, mover


if __name__ == "__main__":
    main()
