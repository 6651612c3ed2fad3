# Made-up programs, model-labelled. ../../README.md explains the keys.
one typo:
  fair: [88, 98]
  kinds: [wording]
  edits: [[Beginners, Begginers]]
no full stops:
  fair: [85, 98]
  kinds: [wording]
  edits: [['.")', '")']]
box too narrow:
  fair: [82, 98]
  kinds: [wording]
  edits: [['+----------------------+', '+--------------------+']]
one sentence missing:
  fair: [68, 90]
  kinds: [behaviour]
  edits: [['print("Beginners are always welcome.")', '']]
wrong fee:
  fair: [65, 92]
  kinds: [behaviour]
  edits: [['12 * 4', '12 + 4']]
only the box:
  fair: [15, 50]
  kinds: [behaviour]
  edits: [['print("We meet', "raise SystemExit\nprint(\"We meet"]]
crashes on the last line:
  fair: [55, 88]
  kinds: [ending]
  edits: [['is", 12 * 4, "pounds', 'is " + 12 * 4 + " pounds']]
hello world:
  fair: [0, 12]
  kinds: [behaviour]
  open: behaviour
  source: print("Hello, world!")
