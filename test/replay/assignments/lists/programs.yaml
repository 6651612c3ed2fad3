# Made-up programs, model-labelled. ../../README.md explains the keys.
own labels:
  fair: [86, 97]
  kinds: [wording]
  edits: [['"Smallest:"', '"min ="'], ['"Largest:"', '"max ="']]
prints while it works:
  fair: [90, 100]
  kinds: []
  edits: [['    return sum', "    print('adding up')\n    return sum"]]
whole-number division:
  fair: [72, 86]
  kinds: [behaviour]
  edits: [[') / len', ') // len']]
prints in place of returning:
  fair: [62, 85]
  kinds: [behaviour]
  edits: [['return sum(values) / len(values)', 'print(sum(values) / len(values))']]
drops zero and negatives:
  fair: [88, 95]
  kinds: [behaviour]
  edits: [['if value % 2', 'if value > 0 and value % 2']]
largest starts at zero:
  fair: [90, 97]
  kinds: [behaviour]
  edits: [['max(values)', 'max(0, *values)']]
smallest and largest exchanged:
  fair: [60, 80]
  kinds: [behaviour]
  edits: [['"Smallest:", min', '"Smallest:", max'], ['"Largest:", max', '"Largest:", min']]
one function missing:
  fair: [60, 75]
  kinds: [behaviour]
  edits: [[def evens, def even]]
only stubs:
  fair: [0, 12]
  kinds: [behaviour]
  source: |
    def mean(values): pass
    def evens(values): pass
    def describe(values): pass
