while True:
    text = input("How many tickets? ")
    if not text.isdigit():
        print("Please type a whole number.")
    elif not 1 <= int(text) <= 8:
        print("You can buy from 1 to 8 tickets.")
    else:
        break
count = int(text)
member = input("Are you a member? (y/n) ")
while member not in ("y", "n"):
    member = input("Are you a member? (y/n) ")
price = 9 if member == "y" else 12
print(f"Please pay {count * price} euros.")
print("Enjoy the show!")
