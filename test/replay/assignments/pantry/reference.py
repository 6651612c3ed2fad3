items = []
print("Welcome to the pantry!")
while True:
    print("1. Add an item")
    print("2. Remove an item")
    print("3. List the items")
    print("4. Quit")
    choice = input("Your choice: ")
    if choice == "1":
        name = input("Name of the item: ")
        items.append(name)
        print(f"Added {name}.")
    elif choice == "2":
        name = input("Name to remove: ")
        if name in items:
            items.remove(name)
            print(f"Removed {name}.")
        else:
            print("That item is not in the pantry.")
    elif choice == "3":
        if not items:
            print("The pantry is empty.")
        for name in sorted(items):
            print(f"- {name}")
    elif choice == "4":
        print(f"Goodbye! Items stored: {len(items)}")
        break
    else:
        print("Invalid choice.")
