# The mind reader draw for draw, which the bundled suite mostly leaves free.
version: 1
program: mind-reader
reference: ../../../../reference/mind-reader.ts
compare: words
prompts: free
wildcards: true

cases:
  - name: draws the letters in order
    partial: true
    hint: Draw the secret first. Then draw one letter for each entry that does not show the secret.
    transcript: |-
      ...
      Enter level: <<0>>
      ...
      99: n 98: I 97: q 96: M 95: J 94: p 93: S 92: G 91: e 90: E 
      89: D 88: I 87: R 86: W 85: T 84: e 83: D 82: C 81: M 80: v 
      79: P 78: d 77: n 76: T 75: G 74: r 73: O 72: M 71: q 70: B 
      69: R 68: a 67: X 66: M 65: V 64: A 63: M 62: P 61: k 60: x 
      59: W 58: c 57: s 56: H 55: E 54: M 53: r 52: c 51: K 50: Q 
      49: p 48: J 47: J 46: D 45: M 44: K 43: r 42: T 41: s 40: o 
      39: T 38: m 37: s 36: M 35: j 34: G 33: f 32: T 31: v 30: p 
      29: C 28: y 27: M 26: E 25: B 24: C 23: W 22: R 21: M 20: W 
      19: I 18: M 17: H 16: G 15: V 14: N 13: i 12: P 11: U 10: W 
       9: M  8: l  7: K  6: d  5: S  4: K  3: g  2: A  1: i  0: M 
      ...
      Press Enter when you are ready: 

  - name: level 1
    bonus: true
    points: 0.5
    sleeps: [1]
    regex: '\bT\W*(?![\s\S])'
    hint: After one dot and its sleep, the last line must end in the letter T.
    transcript: |
      ...
      Enter level: <<1>>
      ...
      99: y 98: i 97: P 96: o 95: u 94: g 93: p 92: m 91: T 90: y 
      89: w 88: I 87: H 86: D 85: k 84: a 83: U 82: A 81: E 80: M 
      79: G 78: N 77: A 76: H 75: O 74: P 73: h 72: E 71: H 70: H 
      69: O 68: J 67: a 66: R 65: u 64: F 63: E 62: X 61: j 60: x 
      59: X 58: W 57: N 56: v 55: j 54: E 53: S 52: P 51: q 50: S 
      49: b 48: H 47: m 46: v 45: E 44: L 43: W 42: V 41: l 40: O 
      39: q 38: y 37: Q 36: E 35: m 34: P 33: a 32: b 31: W 30: T 
      29: s 28: u 27: E 26: F 25: H 24: A 23: G 22: r 21: M 20: L 
      19: s 18: E 17: O 16: I 15: R 14: x 13: M 12: X 11: E 10: Y 
       9: E  8: g  7: b  6: L  5: r  4: q  3: P  2: l  1: l  0: E 
      ...
      Press Enter when you are ready: <<>>
      Building neural network
      .
      [..]T[..]
