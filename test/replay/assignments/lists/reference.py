def mean(values):
    return sum(values) / len(values)


def evens(values):
    return [value for value in values if value % 2 == 0]


def describe(values):
    print("Smallest:", min(values))
    print("Largest:", max(values))
