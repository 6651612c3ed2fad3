# Ends with the status that its input names.
mode = input("Mode: ")
if mode == "passed":
    print("Total: 12")
elif mode == "format":
    print("total:  12")
elif mode == "wrong":
    print("Total: 13")
elif mode == "input-exhausted":
    print("Total: 12")
    input()
elif mode == "crashed":
    raise ValueError(mode)
hoard = []
while mode == "memory-limit":
    hoard.append(b"x" * 1_000_000)
while mode == "output-limit":
    print("Total: 12")
while mode == "timeout":
    pass
