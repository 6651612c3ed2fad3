# Made-up programs, model-labelled. ../../README.md explains the keys.
own words:
  fair: [82, 94]
  kinds: [wording]
  source: |
    import math
    w = float(input("How wide is your wall? "))
    h = float(input("And how tall? "))
    cans = math.ceil(w * h / 8)
    price = cans * 12.5 * (0.9 if cans >= 5 else 1)
    print("Your wall measures %.1f m2." % (w * h))
    print("You should buy", cans, "tins of paint.")
    print("That comes to %.2f dollars." % price)
no heading:
  fair: [88, 98]
  kinds: [wording]
  edits: [['print("Paint Calculator")', ''], ['print("----------------")', '']]
typo in a label:
  fair: [93, 98]
  kinds: [wording]
  edits: [[Cans needed, Cans neded]]
extra blank lines:
  fair: [90, 100]
  kinds: [wording]
  edits: [['area = width', "print()\narea = width"], ['print(f"Total', 'print(f"\nTotal']]
echoes the input:
  fair: [86, 98]
  kinds: [wording]
  edits: [['area = width', "print('You entered', width, 'and', height)\narea = width"]]
results on one line:
  fair: [85, 98]
  kinds: [wording]
  edits: [['square metres")', 'square metres", end=", ")'], ['{cans}")', '{cans}", end=", ")']]
prompts on their own lines:
  fair: [88, 100]
  kinds: [wording]
  edits: [['metres: "', 'metres:\n"']]
cost without trailing zeros:
  fair: [86, 98]
  kinds: [wording]
  edits: [['{cost:.2f}', '{cost}']]
bare numbers:
  fair: [78, 93]
  kinds: [wording]
  edits: [['Area: ', ''], [' square metres', ''], ['Cans needed: ', ''], ['Total cost: $', '']]
no discount:
  fair: [76, 93]
  kinds: [behaviour]
  edits: [['cost * 0.9', cost]]
discount starts one can late:
  fair: [85, 95]
  kinds: [behaviour]
  edits: [['>= 5', '> 5']]
rounds cans down:
  fair: [35, 65]
  kinds: [behaviour]
  edits: [[math.ceil, math.floor]]
wrong price:
  fair: [55, 80]
  kinds: [behaviour]
  edits: [['12.5', '15.2']]
whole numbers only:
  fair: [22, 45]
  kinds: [ending]
  edits: [[float(, int(]]
never shows the cost:
  fair: [52, 78]
  kinds: [behaviour]
  edits: [['print(f"Total cost: ${cost:.2f}")', '']]
labels exchanged:
  fair: [30, 75]
  kinds: [behaviour]
  edits: [['{cans}', '{cost:.2f}'], ['${cost:.2f}', '${cans}']]
asks to go again:
  fair: [70, 94]
  kinds: [ending]
  edits: [['{cost:.2f}")', "{cost:.2f}\")\ninput('Another wall? (y/n) ')"]]
own words and no discount:
  fair: [64, 85]
  kinds: [behaviour, wording]
  edits:
    - ['cost * 0.9', cost]
    - [Paint Calculator, Welcome to my program]
    - ['Cans needed:', You must buy]
    - ['Total cost:', It will be]
prints the first example:
  fair: [10, 38]
  kinds: [behaviour]
  edits: [['width * height', '6.0']]
prints nothing:
  fair: [0, 5]
  kinds: [behaviour]
  source: "# to do\n"
