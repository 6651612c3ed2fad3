# Made-up programs, model-labelled. ../../README.md explains the keys.
own words:
  fair: [80, 94]
  kinds: [wording]
  open: wording
  edits:
    - ['How many tickets?', 'Seats wanted:']
    - [Please type a whole number., Digits only!]
    - [You can buy from 1 to 8 tickets., That is out of range]
    - ['Are you a member? (y/n)', 'Club card [y/n]:']
    - ['Please pay {count * price} euros.', 'Total = EUR {count * price}']
    - [Enjoy the show!, Thanks]
amount with cents:
  fair: [92, 98]
  kinds: [wording]
  edits: [['{count * price}', '{count * price:.2f}']]
adds a banner and a farewell:
  fair: [88, 98]
  kinds: [wording]
  edits: [['while True:', "print('=== BOX OFFICE ===')\nwhile True:"], ['show!")', "show!\")\nprint('Bye')"]]
sentence split in two:
  fair: [90, 98]
  kinds: [wording]
  edits: [['Please pay ', 'Please pay\n']]
another prompt the second time:
  fair: [88, 98]
  kinds: [wording]
  open: wording
  edits: [['    member = input("Are you a member? (y/n) ")', '    member = input("Type y or n: ")']]
asks again with no message:
  fair: [72, 93]
  kinds: [behaviour]
  edits: [['print("Please type a whole number.")', pass], ['print("You can buy from 1 to 8 tickets.")', pass]]
no validation:
  fair: [42, 62]
  kinds: [behaviour, ending]
  source: |
    count = int(input("How many tickets? "))
    member = input("Are you a member? (y/n) ")
    print(f"Please pay {count * (9 if member == 'y' else 12)} euros.")
    print("Enjoy the show!")
accepts zero:
  fair: [85, 93]
  kinds: [behaviour]
  edits: [['1 <= int', '0 <= int']]
refuses eight:
  fair: [85, 93]
  kinds: [behaviour]
  edits: [['<= 8:', '< 8:']]
crashes on a word:
  fair: [85, 93]
  kinds: [ending]
  edits: [['not text.isdigit()', 'False']]
asks again only once:
  fair: [86, 95]
  kinds: [behaviour]
  edits: [['while True:', 'for _ in range(2):']]
gives up after a refusal:
  fair: [58, 82]
  kinds: [behaviour]
  edits: [["        break\n", "        break\n    raise SystemExit\n"]]
prices exchanged:
  fair: [25, 62]
  kinds: [behaviour]
  edits: [['9 if member == "y" else 12', '12 if member == "y" else 9']]
prints both prices:
  fair: [25, 68]
  kinds: [behaviour]
  edits: [['print(f"Please pay {count * price} euros.")', "for price in (9, 12): print(f'Please pay {count * price} euros.')"]]
never accepts an answer:
  fair: [8, 45]
  kinds: [behaviour]
  edits: [['member not in ("y", "n")', 'member != "y" or member != "n"']]
asks in another order:
  fair: [0, 35]
  kinds: [behaviour]
  edits:
    - ["\nmember = input(\"Are you a member? (y/n) \")", '']
    - ['while True:', "member = input(\"Are you a member? (y/n) \")\nwhile True:"]
