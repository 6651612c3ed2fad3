# yaml-language-server: $schema=../../suite.schema.json
version: 1
name: Mind reader
program: mind-reader
reference: ../../reference/mind-reader.ts
# The header, the instructions, the prompts and the closing line may have any wording.
compare: words
prompts: free
wildcards: true

rubric:
  - name: header comment
    points: 1
    header_comment: true
  - name: a comment in each main section
    points: 2
    section_comments: true

hunt:
  answers:
    # The assignment says nothing about text typed here.
    - prompt: Press Enter
      only: [""]

cases:
  - name: starts with a header
    partial: true
    regex: '\S[ \t]*\n\s*\S'
    hint: Print at least one line about the program, and then prompt for the level.
    transcript: |-
      ...
      Enter level: 

  - name: counts from 99 down to 0
    partial: true
    regex: '(?<![\s\S])(?![\s\S]*99:[\s\S]*99:)'
    forbids: ["100:", "-1:"]
    hint: Print each number from 99 down to 0 exactly once.
    transcript: |-
      ...
      Enter level: <<0>>
      ...
      99: [..] 98: [..] 97: [..] 96: [..] 95: [..] 94: [..] 93: [..] 92: [..] 91: [..] 90: [..]
      89: [..] 88: [..] 87: [..] 86: [..] 85: [..] 84: [..] 83: [..] 82: [..] 81: [..] 80: [..]
      79: [..] 78: [..] 77: [..] 76: [..] 75: [..] 74: [..] 73: [..] 72: [..] 71: [..] 70: [..]
      69: [..] 68: [..] 67: [..] 66: [..] 65: [..] 64: [..] 63: [..] 62: [..] 61: [..] 60: [..]
      59: [..] 58: [..] 57: [..] 56: [..] 55: [..] 54: [..] 53: [..] 52: [..] 51: [..] 50: [..]
      49: [..] 48: [..] 47: [..] 46: [..] 45: [..] 44: [..] 43: [..] 42: [..] 41: [..] 40: [..]
      39: [..] 38: [..] 37: [..] 36: [..] 35: [..] 34: [..] 33: [..] 32: [..] 31: [..] 30: [..]
      29: [..] 28: [..] 27: [..] 26: [..] 25: [..] 24: [..] 23: [..] 22: [..] 21: [..] 20: [..]
      19: [..] 18: [..] 17: [..] 16: [..] 15: [..] 14: [..] 13: [..] 12: [..] 11: [..] 10: [..]
       9: [..]  8: [..]  7: [..]  6: [..]  5: [..]  4: [..]  3: [..]  2: [..]  1: [..]  0: [..]
      ...
      Press Enter when you are ready: 

  - name: shows ten entries a row
    partial: true
    compare: lines
    hint: Start a new line after 90, 80, 70 and so on, and nowhere else.
    transcript: |-
      ...
      Enter level: <<0>>
      ...
      [..]99:[..]90:[..]
      ...
      [..]89:[..]80:[..]
      ...
      [..]79:[..]70:[..]
      ...
      [..]69:[..]60:[..]
      ...
      [..]59:[..]50:[..]
      ...
      [..]49:[..]40:[..]
      ...
      [..]39:[..]30:[..]
      ...
      [..]29:[..]20:[..]
      ...
      [..]19:[..]10:[..]
      ...
      [..]9:[..]0:[..]
      ...
      Press Enter when you are ready: 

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

  - name: gives instructions and waits
    partial: true
    regex: '\b0?0:\s*[A-Za-z][ \t]*\n\s*\S.*\n\s*\S'
    hint: Below the table, print at least one line of instructions, and then prompt for Enter.
    transcript: |-
      ...
      Enter level: <<0>>
      ...
      Press Enter when you are ready: 

  - name: names the secret letter
    sleeps: []
    forbids: Building neural network
    regex: '\bM\W*(?![\s\S])'
    hint: The last line may have any wording, but must end in the letter M.
    transcript: |
      ...
      Enter level: <<0>>
      ...
      Press Enter when you are ready: <<>>
      ...
      [..]M[..]

  - name: asks again for a level that is negative or no integer
    partial: true
    transcript: |-
      ...
      Enter level: <<-1>>
      Enter level: <<two>>
      Enter level: <<1.5>>
      Enter level: <<>>
      Enter level: <<1_>>
      Enter level: << +0_0 >>
      ...
      99: [..] 98: [..] 97: [..] 96: [..] 95: [..] 94: [..] 93: [..] 92: [..] 91: [..] 90: [..]
      ...
      Press Enter when you are ready: 

  # Extra credit.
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

  - name: level 2
    bonus: true
    points: 0.5
    sleeps: [1, 1]
    regex: '\bF\W*(?![\s\S])'
    hint: After 2 dots, each with its sleep, the last line must end in the letter F.
    transcript: |
      ...
      Enter level: <<2>>
      ...
      99: c 98: F 97: V 96: j 95: t 94: t 93: S 92: F 91: N 90: M 
      89: X 88: Q 87: L 86: O 85: I 84: B 83: a 82: O 81: b 80: K 
      79: m 78: q 77: r 76: h 75: a 74: k 73: E 72: b 71: q 70: Q 
      69: r 68: O 67: N 66: Q 65: y 64: s 63: b 62: L 61: o 60: y 
      59: W 58: O 57: q 56: p 55: P 54: b 53: Q 52: L 51: O 50: o 
      49: S 48: R 47: o 46: v 45: b 44: K 43: W 42: F 41: t 40: Y 
      39: p 38: J 37: W 36: b 35: Q 34: Q 33: U 32: s 31: J 30: g 
      29: q 28: V 27: b 26: C 25: K 24: A 23: G 22: x 21: B 20: u 
      19: I 18: b 17: H 16: D 15: q 14: i 13: G 12: b 11: W 10: b 
       9: b  8: l  7: f  6: v  5: c  4: c  3: B  2: a  1: i  0: b 
      ...
      Press Enter when you are ready: <<>>
      Building neural network
      .
      .
      [..]F[..]

  - name: level 3
    bonus: true
    points: 0.5
    sleeps: [1, 1, 1]
    regex: '\bq\W*(?![\s\S])'
    hint: After 3 dots, each with its sleep, the last line must end in the letter q.
    transcript: |
      ...
      Enter level: <<3>>
      ...
      99: r 98: L 97: t 96: U 95: C 94: A 93: p 92: r 91: G 90: w 
      89: R 88: r 87: M 86: e 85: u 84: q 83: x 82: V 81: H 80: c 
      79: Y 78: s 77: J 76: A 75: i 74: T 73: M 72: H 71: n 70: X 
      69: s 68: E 67: l 66: b 65: p 64: I 63: H 62: v 61: Y 60: j 
      59: Q 58: M 57: L 56: s 55: s 54: H 53: K 52: A 51: I 50: T 
      49: w 48: W 47: K 46: R 45: H 44: S 43: D 42: u 41: U 40: s 
      39: j 38: c 37: U 36: H 35: p 34: L 33: c 32: e 31: j 30: y 
      29: d 28: T 27: H 26: y 25: M 24: s 23: R 22: I 21: H 20: b 
      19: a 18: H 17: D 16: r 15: G 14: n 13: t 12: E 11: B 10: k 
       9: H  8: L  7: E  6: m  5: O  4: q  3: U  2: T  1: r  0: H 
      ...
      Press Enter when you are ready: <<>>
      Building neural network
      .
      .
      .
      [..]q[..]

  - name: level 4
    bonus: true
    points: 0.5
    sleeps: [1, 1, 1, 1]
    regex: '\bh\W*(?![\s\S])'
    hint: After 4 dots, each with its sleep, the last line must end in the letter h.
    transcript: |
      ...
      Enter level: <<4>>
      ...
      99: D 98: m 97: e 96: c 95: M 94: J 93: y 92: H 91: r 90: I 
      89: F 88: d 87: G 86: A 85: U 84: I 83: i 82: f 81: h 80: J 
      79: X 78: l 77: t 76: v 75: q 74: f 73: p 72: h 71: C 70: R 
      69: j 68: J 67: W 66: J 65: Y 64: g 63: h 62: N 61: j 60: o 
      59: h 58: I 57: b 56: b 55: U 54: h 53: I 52: R 51: P 50: k 
      49: v 48: c 47: G 46: u 45: h 44: i 43: l 42: X 41: K 40: r 
      39: k 38: B 37: h 36: h 35: Y 34: T 33: h 32: K 31: f 30: o 
      29: b 28: w 27: h 26: J 25: V 24: k 23: k 22: K 21: E 20: u 
      19: T 18: h 17: c 16: t 15: o 14: e 13: M 12: f 11: s 10: l 
       9: h  8: o  7: L  6: L  5: J  4: d  3: g  2: g  1: b  0: h 
      ...
      Press Enter when you are ready: <<>>
      Building neural network
      .
      .
      .
      .
      [..]h[..]

  - name: level 5
    bonus: true
    points: 0.5
    sleeps: [1, 1, 1, 1, 1]
    regex: '\bt\W*(?![\s\S])'
    hint: After 5 dots, each with its sleep, the last line must end in the letter t.
    transcript: |
      ...
      Enter level: <<5>>
      ...
      99: x 98: W 97: X 96: q 95: O 94: H 93: B 92: f 91: l 90: h 
      89: r 88: s 87: A 86: g 85: i 84: y 83: F 82: c 81: t 80: T 
      79: o 78: e 77: a 76: y 75: F 74: f 73: K 72: t 71: G 70: V 
      69: g 68: w 67: m 66: a 65: n 64: e 63: t 62: c 61: J 60: T 
      59: A 58: V 57: k 56: j 55: j 54: t 53: w 52: f 51: P 50: f 
      49: I 48: A 47: x 46: m 45: t 44: R 43: n 42: M 41: a 40: B 
      39: F 38: g 37: y 36: t 35: o 34: q 33: q 32: y 31: D 30: X 
      29: L 28: j 27: t 26: N 25: c 24: K 23: t 22: e 21: I 20: W 
      19: c 18: t 17: v 16: j 15: C 14: E 13: w 12: p 11: x 10: C 
       9: t  8: T  7: m  6: H  5: t  4: i  3: u  2: e  1: u  0: t 
      ...
      Press Enter when you are ready: <<>>
      Building neural network
      .
      .
      .
      .
      .
      [..]t[..]

  - name: a level above 5 waits no longer
    bonus: true
    points: 0.5
    sleeps: [1, 1, 1, 1, 1]
    regex: '\bp\W*(?![\s\S])'
    hint: After 5 dots, each with its sleep, the last line must end in the letter p.
    transcript: |
      ...
      Enter level: <<12>>
      ...
      99: V 98: v 97: e 96: A 95: l 94: I 93: O 92: t 91: r 90: V 
      89: E 88: o 87: f 86: g 85: S 84: g 83: Q 82: K 81: p 80: M 
      79: c 78: B 77: V 76: h 75: N 74: o 73: v 72: p 71: E 70: K 
      69: T 68: F 67: W 66: B 65: F 64: c 63: p 62: t 61: V 60: p 
      59: t 58: r 57: U 56: C 55: G 54: p 53: v 52: L 51: L 50: w 
      49: v 48: d 47: h 46: l 45: p 44: Q 43: Y 42: f 41: M 40: n 
      39: q 38: H 37: n 36: p 35: m 34: Y 33: D 32: r 31: f 30: w 
      29: b 28: i 27: p 26: L 25: U 24: B 23: o 22: g 21: j 20: P 
      19: p 18: p 17: f 16: r 15: f 14: Y 13: H 12: t 11: I 10: Y 
       9: p  8: k  7: H  6: A  5: b  4: t  3: L  2: R  1: e  0: p 
      ...
      Press Enter when you are ready: <<>>
      Building neural network
      .
      .
      .
      .
      .
      [..]p[..]

  # These pin the wording of the reference, and what the assignment leaves open. They are never graded.
  - name: sample at level 0
    reference_only: true
    prompts: compared
    transcript_file: sample-level-0.txt

  - name: sample at level 2
    reference_only: true
    prompts: compared
    transcript_file: sample-level-2.txt

  - name: a level may have any size and any digits
    partial: true
    reference_only: true
    transcript: |-
      ...
      Enter level: <<٣９𝟛012345678901234567890>>
      ...
      99: A 98: U 97: t 96: j 95: d 94: m 93: u 92: e 91: I 90: n 
      ...
      Press Enter when you are ready: 

  - name: the input ends early
    reference_only: true
    stdin: "0\n"
    exit_code: 1
