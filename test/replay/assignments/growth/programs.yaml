# Made-up programs, model-labelled. ../../README.md explains the keys.
own words:
  fair: [80, 94]
  kinds: [wording]
  source: |
    n = start = int(input("organisms at first? "))
    r = float(input("growth %? "))
    d = int(input("how long? "))
    print("DAY | NEW | ALL")
    for i in range(d):
        new = n * r / 100
        n += new
        print(i + 1, "|", format(new, ".2f"), "|", format(n, ".2f"))
    print("They grew by", format(n - start, ".2f"), "in all")
tabs between columns:
  fair: [92, 99]
  kinds: [wording]
  edits: [['{day:<3}{increase:>12.2f}{total:>12.2f}', '{day}\t{increase:.2f}\t{total:.2f}']]
no table heading:
  fair: [86, 98]
  kinds: [wording]
  edits: [['print("Day    Increase  Population")', ''], ['print("---------------------------")', '']]
shorter rule:
  fair: [93, 99]
  kinds: [wording]
  edits: [['---------------------------', '==========']]
rows as sentences:
  fair: [84, 97]
  kinds: [wording]
  edits: [['{day:<3}{increase:>12.2f}{total:>12.2f}', 'Day {day}: up {increase:.2f} to {total:.2f}']]
thousands separators:
  fair: [90, 99]
  kinds: [wording]
  edits: [['{total:>12.2f}', '{total:>12,.2f}']]
not rounded:
  fair: [78, 97]
  kinds: [wording]
  edits: [['{day:<3}{increase:>12.2f}{total:>12.2f}', '{day}   {increase}   {total}'], ['size:.2f', size]]
one row short:
  fair: [25, 62]
  kinds: [behaviour]
  edits: [['days + 1', days]]
days counted from zero:
  fair: [60, 90]
  kinds: [behaviour]
  edits: [['{day:<3}', '{day - 1:<3}']]
does not compound:
  fair: [55, 80]
  kinds: [behaviour]
  edits: [['total * rate', 'size * rate']]
forgets to divide by 100:
  fair: [18, 52]
  kinds: [behaviour]
  edits: [[' / 100', '']]
no last line:
  fair: [62, 88]
  kinds: [behaviour]
  edits: [['print(f"Total growth: {total - size:.2f}")', '']]
only the last row:
  fair: [52, 82]
  kinds: [behaviour]
  edits: [['    print(f"{day', 'print(f"{day']]
asks in another order:
  fair: [40, 75]
  kinds: [behaviour]
  source: |
    days = int(input("Number of days: "))
    rate = float(input("Daily increase in percent: "))
    total = size = int(input("Starting population: "))
    print("\nDay    Increase  Population\n" + "-" * 27)
    for day in range(1, days + 1):
        increase = total * rate / 100
        total += increase
        if day <= 12:
            print(f"{day:<3}{increase:>12.2f}{total:>12.2f}")
    print(f"Total growth: {total - size:.2f}")
crashes before the table:
  fair: [0, 15]
  kinds: [ending]
  edits: [['int(input("Number of days: "))', 'input("Number of days: ")']]
