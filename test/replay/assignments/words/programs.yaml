# Made-up programs, model-labelled. ../../README.md explains the keys.
own words:
  fair: [82, 96]
  kinds: [wording]
  edits: [['"lines:"', '"Number of rows ="'], ['"words:"', '"Tokens seen ="'], ['print(word, ', 'print(word, "appears", ']]
colon after each word:
  fair: [92, 98]
  kinds: [wording]
  edits: [['print(word, ', 'print(word + ":", ']]
adds a prompt:
  fair: [90, 98]
  kinds: [wording]
  edits: [['lines = sys', "print('Type your text, then Ctrl-D:')\nlines = sys"]]
counts on one line:
  fair: [88, 98]
  kinds: [wording]
  edits: [['len(lines))', 'len(lines), end=" ")']]
keeps capitals:
  fair: [84, 95]
  kinds: [behaviour]
  edits: [['word.lower()', word]]
not sorted:
  fair: [58, 90]
  kinds: [behaviour]
  edits: [['sorted(set(words))', 'dict.fromkeys(words)']]
repeats a repeated word:
  fair: [65, 91]
  kinds: [behaviour]
  edits: [['set(words)', words]]
one line too many:
  fair: [58, 85]
  kinds: [behaviour]
  edits: [['len(lines)', 'len(lines) + 1']]
splits at each space:
  fair: [72, 92]
  kinds: [behaviour]
  edits: [['line.split()', 'line.split(" ")']]
reads only one line:
  fair: [35, 65]
  kinds: [behaviour, ending]
  edits: [['sys.stdin.read().splitlines()', '[input()]']]
no list of words:
  fair: [40, 72]
  kinds: [behaviour]
  edits: [['print(word, words.count(word))', pass]]
copies its input:
  fair: [0, 15]
  kinds: [behaviour]
  source: |
    import sys
    print(sys.stdin.read(), end="")
