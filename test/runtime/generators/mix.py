"""Prints a mixed run of draws for each seed on stdin. mix.c and Mix.java must print the same."""

import random
import sys

for line in sys.stdin:
    kind, text = line[0], line[1:-1]
    random.seed(text if kind == "s" else int(text))
    drawn: "list[int]" = []
    for _ in range(60):
        step, count = random.randrange(9), random.randint(1, 120)
        items = list(range(count))
        if step == 0:
            drawn.append(int(random.random() * 2**53))
        elif step == 1:
            drawn.append(random.getrandbits(count % 63 + 1))
        elif step == 2:
            drawn += [random.randint(-(2**31), 2**31 - 1), random.randrange(-5, count), random.randrange(count, -9, -7)]
        elif step == 3:
            drawn.append(int(random.uniform(-0.1, count) * 2**53))
        elif step == 4:
            drawn.append(random.choice(items))
        elif step == 5:
            drawn += random.choices(items, k=3)
        elif step == 6:
            drawn += random.choices(items, [(item + 1) % 4 * 0.1 for item in items], k=3)
        elif step == 7:
            drawn += random.sample(items, random.randint(0, min(count, 25)))
        else:
            random.shuffle(items)
            drawn += items
    print("".join(f"{value} " for value in drawn))
