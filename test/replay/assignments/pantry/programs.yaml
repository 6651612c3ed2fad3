# Made-up programs, model-labelled. ../../README.md explains the keys.
own words:
  fair: [80, 94]
  kinds: [wording]
  open: wording
  edits:
    - [Welcome to the pantry!, '*** FOOD STORE ***']
    - [Add an item, Put something in]
    - [Remove an item, Take something out]
    - [List the items, Show everything]
    - [Quit, Exit]
    - ['Your choice:', 'Pick one >']
    - ['Name of the item:', 'What is it?']
    - ['Name to remove:', 'Which one?']
    - ['Added {name}.', '{name} is now on the shelf']
    - ['Removed {name}.', '{name} was thrown away']
    - [That item is not in the pantry., "Sorry, I can't find it"]
    - [The pantry is empty., Nothing here yet]
    - ['Goodbye! Items stored: {len(items)}', 'You have {len(items)} things. See you!']
    - [Invalid choice., Try a number from the menu]
menu with brackets:
  fair: [86, 98]
  kinds: [wording]
  edits: [['"1. ', '"1) '], ['"2. ', '"2) '], ['"3. ', '"3) '], ['"4. ', '"4) ']]
menu on one line:
  fair: [86, 98]
  kinds: [wording]
  edits: [['item")', 'item", end="  ")'], ['the items")', 'the items", end="  ")']]
menu shown once:
  fair: [80, 98]
  kinds: [wording]
  edits:
    - ["while True:\n", "if True:\n"]
    - ['    choice = ', "while True:\n    choice = "]
welcomes on every turn:
  fair: [88, 98]
  kinds: [wording]
  edits: [["print(\"Welcome to the pantry!\")\nwhile True:", "while True:\n    print(\"Welcome to the pantry!\")"]]
other bullets:
  fair: [90, 98]
  kinds: [wording]
  edits: [['"- {name}', '"* {name}']]
list not sorted:
  fair: [82, 95]
  kinds: [behaviour]
  edits: [[sorted(items), items]]
says removed and keeps it:
  fair: [72, 91]
  kinds: [behaviour]
  edits: [[items.remove(name), pass]]
crashes on an absent item:
  fair: [84, 95]
  kinds: [ending]
  edits: [['if name in items:', 'if True:']]
silent on a bad choice:
  fair: [86, 95]
  kinds: [behaviour]
  edits: [['print("Invalid choice.")', pass]]
quits on a bad choice:
  fair: [84, 94]
  kinds: [behaviour]
  edits: [['print("Invalid choice.")', "print('Invalid choice.')\n        break"]]
remove is a placeholder:
  fair: [58, 82]
  kinds: [behaviour]
  open: behaviour
  edits: [['name = input("Name to remove: ")', "print('Not implemented yet')\n        continue"]]
no loop:
  fair: [12, 48]
  kinds: [behaviour]
  edits: [['while True:', 'for _ in range(1):']]
compares the choice as a number:
  fair: [0, 18]
  kinds: [behaviour]
  edits: [['input("Your choice: ")', 'int(input("Your choice: "))']]
never quits:
  fair: [55, 90]
  kinds: [ending]
  edits: [["        break\n", '']]
typo, unsorted and miscounted:
  fair: [48, 78]
  kinds: [behaviour, wording]
  edits: [[Your choice, Your choise], [sorted(items), items], ['{len(items)}', '{len(items) + 1}']]
