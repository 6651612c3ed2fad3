# A made-up mistake: damage can exceed the hit points that are left.
import random

MOVES = {1: ("Tackle", 0.9, 10, 20), 2: ("High Jump Kick", 0.75, 25, 30), 3: ("Desperate Blow", 0.1, 50, 60),
         4: ("Slack Off", 0.95, 15, 20)}


def get_int(prompt):
    while True:
        try:
            return int(input(prompt))
        except ValueError:
            pass


names = [input("Enter the name for your monster: "), input("Enter the name for your monster: ")]
seed = get_int("Enter a seed value: ")
random.seed(seed)
hp = [100, 100]
me = random.randint(0, 1)
while hp[me] > 0:
    print(names[0], "has", hp[0], "hit points remaining.")
    print(names[1], "has", hp[1], "hit points remaining.")
    move = 0
    while move not in MOVES:
        move = get_int("Choose a move for " + names[me] + ".\n1. Tackle\n2. High Jump Kick\n3. Desperate Blow\n"
                       "4. Slack Off\nEnter your move: ")
    name, accuracy, low, high = MOVES[move]
    strength = 0
    if random.random() <= accuracy:
        strength = random.randint(low, high)
        critical = random.random() <= 0.05
        if critical:
            strength *= 2
    if move == 4:
        strength = min(strength, 100 - hp[me])
        hp[me] += strength
        if strength == 0:
            print(names[me], "failed to heal itself.")
        else:
            print(names[me], "Slacked Off, healing", strength, "points of damage.")
    elif strength == 0:
        print(names[1 - me], "dodged the attack.")
    else:
        hp[1 - me] -= strength
        print(names[me], "hit", names[1 - me], "with a", name, "dealing", strength, "points of damage.")
    if strength > 0 and critical:
        print("Critical Hit!")
    me = 1 - me
print(names[1 - me], "won the fight.")
