# yaml-language-server: $schema=../../suite.schema.json
version: 1
name: Wheel of Fortune
program: wheel-of-fortune
reference: ../../reference/wheel-of-fortune.ts
# The handout does not show its white space, so only the words count.
compare: words
# The program never seeds its generator, so every case does.
seed: 1
files:
  puzzles.txt: { from: puzzles.txt }
  wheel_values.txt: { from: wheel_values.txt }

rubric:
  - name: has the five named functions
    has_functions: [main, get_wheel_values, get_wheel_puzzles, choose_puzzle, turn_puzzle_into_underscores]

cases:
  - name: shows the puzzle and asks for three names
    partial: true
    seed: 1
    transcript: |-
      The puzzle is ____ _____ ___
      Player 1 please enter your name: <<Ann>>
      Player 2 please enter your name: <<Bo>>
      Player 3 please enter your name: <<Cy>>
      Ann
      The puzzle is ____ _____ ___
      You have 0 dollars
      What would you like to do Spin (spin) or Solve (solve): 

  - name: can choose the last puzzle
    partial: true
    seed: 5
    transcript: |-
      The puzzle is _ ____ ____ ____
      Player 1 please enter your name: <<Ann>>
      Player 2 please enter your name: <<Bo>>
      Player 3 please enter your name: <<Cy>>
      Ann
      The puzzle is _ ____ ____ ____
      You have 0 dollars
      What would you like to do Spin (spin) or Solve (solve): 

  - name: hides only letters
    partial: true
    seed: 2
    files: { puzzles.txt: "It's 9-to-5, OK?\n" }
    transcript: |-
      The puzzle is __'_ 9-__-5, __?
      Player 1 please enter your name: <<Ann>>
      Player 2 please enter your name: <<Bo>>
      Player 3 please enter your name: <<Cy>>
      Ann
      The puzzle is __'_ 9-__-5, __?
      You have 0 dollars
      What would you like to do Spin (spin) or Solve (solve): 

  - name: names are kept as typed
    partial: true
    seed: 3
    transcript: |-
      The puzzle is ____ _____ ___
      Player 1 please enter your name: <<ann LEE>>
      Player 2 please enter your name: <<>>
      Player 3 please enter your name: <<ann LEE>>
      ann LEE
      The puzzle is ____ _____ ___
      You have 0 dollars
      What would you like to do Spin (spin) or Solve (solve): <<solve>>
      Please enter the letters of the puzzle: <<x>>
      That is not the puzzle

      The puzzle is ____ _____ ___
      You have 0 dollars
      What would you like to do Spin (spin) or Solve (solve): <<solve>>
      Please enter the letters of the puzzle: <<x>>
      That is not the puzzle
      ann LEE
      The puzzle is ____ _____ ___
      You have 0 dollars
      What would you like to do Spin (spin) or Solve (solve): 

  - name: a letter earns the spin and keeps the turn
    partial: true
    seed: 4
    transcript: |-
      The puzzle is ____ _____ ___
      Player 1 please enter your name: <<Ann>>
      Player 2 please enter your name: <<Bo>>
      Player 3 please enter your name: <<Cy>>
      Ann
      The puzzle is ____ _____ ___
      You have 0 dollars
      What would you like to do Spin (spin) or Solve (solve): <<spin>>
      Your spin is: 600
      Please guess a vowel or a consonant: <<r>>
      Ann
      The puzzle is __r_ _____ ___
      You have 600 dollars
      What would you like to do Spin (spin) or Solve (solve): 

  - name: can land on either end of the wheel
    partial: true
    seed: 18
    files: { wheel_values.txt: "100\n200\n300\n400\n" }
    transcript: |-
      The puzzle is ____ _____ ___
      Player 1 please enter your name: <<Ann>>
      Player 2 please enter your name: <<Bo>>
      Player 3 please enter your name: <<Cy>>
      Ann
      The puzzle is ____ _____ ___
      You have 0 dollars
      What would you like to do Spin (spin) or Solve (solve): <<spin>>
      Your spin is: 100
      Please guess a vowel or a consonant: <<r>>
      Ann
      The puzzle is __r_ _____ ___
      You have 100 dollars
      What would you like to do Spin (spin) or Solve (solve): <<spin>>
      Your spin is: 400
      Please guess a vowel or a consonant: <<m>>
      Ann
      The puzzle is __rm _____ ___
      You have 500 dollars
      What would you like to do Spin (spin) or Solve (solve): 

  - name: a letter earns the spin for each place
    partial: true
    seed: 8
    transcript: |-
      The puzzle is ____ _____ ___
      Player 1 please enter your name: <<Ann>>
      Player 2 please enter your name: <<Bo>>
      Player 3 please enter your name: <<Cy>>
      Ann
      The puzzle is ____ _____ ___
      You have 0 dollars
      What would you like to do Spin (spin) or Solve (solve): <<spin>>
      Your spin is: 500
      Please guess a vowel or a consonant: <<e>>
      Ann
      The puzzle is ____ ____e __e
      You have 1000 dollars
      What would you like to do Spin (spin) or Solve (solve): 

  - name: a letter shows in both cases
    partial: true
    seed: 14
    transcript: |-
      The puzzle is ____ _____ ___
      Player 1 please enter your name: <<Ann>>
      Player 2 please enter your name: <<Bo>>
      Player 3 please enter your name: <<Cy>>
      Ann
      The puzzle is ____ _____ ___
      You have 0 dollars
      What would you like to do Spin (spin) or Solve (solve): <<spin>>
      Your spin is: 450
      Please guess a vowel or a consonant: <<p>>
      Ann
      The puzzle is ____ _pp__ P__
      You have 1350 dollars
      What would you like to do Spin (spin) or Solve (solve): 

  - name: a guess ignores case and spaces
    partial: true
    seed: 15
    transcript: |-
      The puzzle is ____ _____ ___
      Player 1 please enter your name: <<Ann>>
      Player 2 please enter your name: <<Bo>>
      Player 3 please enter your name: <<Cy>>
      Ann
      The puzzle is ____ _____ ___
      You have 0 dollars
      What would you like to do Spin (spin) or Solve (solve): <<spin>>
      Your spin is: 5000
      Please guess a vowel or a consonant: << M >>
      Ann
      The puzzle is ___m _____ ___
      You have 5000 dollars
      What would you like to do Spin (spin) or Solve (solve): 

  - name: earnings add up
    partial: true
    seed: 22
    transcript: |-
      The puzzle is ____ _____ ___
      Player 1 please enter your name: <<Ann>>
      Player 2 please enter your name: <<Bo>>
      Player 3 please enter your name: <<Cy>>
      Ann
      The puzzle is ____ _____ ___
      You have 0 dollars
      What would you like to do Spin (spin) or Solve (solve): <<spin>>
      Your spin is: 400
      Please guess a vowel or a consonant: <<w>>
      Ann
      The puzzle is W___ _____ ___
      You have 400 dollars
      What would you like to do Spin (spin) or Solve (solve): <<spin>>
      Your spin is: 5000
      Please guess a vowel or a consonant: <<l>>
      Ann
      The puzzle is W___ ___l_ ___
      You have 5400 dollars
      What would you like to do Spin (spin) or Solve (solve): 

  - name: an absent letter loses the turn
    partial: true
    seed: 28
    transcript: |-
      The puzzle is ____ _____ ___
      Player 1 please enter your name: <<Ann>>
      Player 2 please enter your name: <<Bo>>
      Player 3 please enter your name: <<Cy>>
      Ann
      The puzzle is ____ _____ ___
      You have 0 dollars
      What would you like to do Spin (spin) or Solve (solve): <<spin>>
      Your spin is: 300
      Please guess a vowel or a consonant: <<r>>
      Ann
      The puzzle is __r_ _____ ___
      You have 300 dollars
      What would you like to do Spin (spin) or Solve (solve): <<spin>>
      Your spin is: 800
      Please guess a vowel or a consonant: <<z>>
      Your letter is not in the puzzle
      Bo
      The puzzle is __r_ _____ ___
      You have 0 dollars
      What would you like to do Spin (spin) or Solve (solve): 

  - name: a letter that is showing loses the turn
    partial: true
    seed: 32
    transcript: |-
      The puzzle is ____ _____ ___
      Player 1 please enter your name: <<Ann>>
      Player 2 please enter your name: <<Bo>>
      Player 3 please enter your name: <<Cy>>
      Ann
      The puzzle is ____ _____ ___
      You have 0 dollars
      What would you like to do Spin (spin) or Solve (solve): <<spin>>
      Your spin is: 550
      Please guess a vowel or a consonant: <<r>>
      Ann
      The puzzle is __r_ _____ ___
      You have 550 dollars
      What would you like to do Spin (spin) or Solve (solve): <<spin>>
      Your spin is: 300
      Please guess a vowel or a consonant: <<R>>
      Your letter r has already been guessed.
      Bo
      The puzzle is __r_ _____ ___
      You have 0 dollars
      What would you like to do Spin (spin) or Solve (solve): 

  - name: a letter that another player missed loses the turn
    partial: true
    seed: 39
    hint: Remember every guess, also those that are not in the puzzle.
    transcript: |-
      The puzzle is ____ _____ ___
      Player 1 please enter your name: <<Ann>>
      Player 2 please enter your name: <<Bo>>
      Player 3 please enter your name: <<Cy>>
      Ann
      The puzzle is ____ _____ ___
      You have 0 dollars
      What would you like to do Spin (spin) or Solve (solve): <<spin>>
      Your spin is: 500
      Please guess a vowel or a consonant: <<z>>
      Your letter is not in the puzzle
      Bo
      The puzzle is ____ _____ ___
      You have 0 dollars
      What would you like to do Spin (spin) or Solve (solve): <<spin>>
      Your spin is: 900
      Please guess a vowel or a consonant: <<z>>
      Your letter z has already been guessed.
      Cy
      The puzzle is ____ _____ ___
      You have 0 dollars
      What would you like to do Spin (spin) or Solve (solve): 

  - name: asks again for one letter
    partial: true
    seed: 31
    transcript: |-
      The puzzle is ____ _____ ___
      Player 1 please enter your name: <<Ann>>
      Player 2 please enter your name: <<Bo>>
      Player 3 please enter your name: <<Cy>>
      Ann
      The puzzle is ____ _____ ___
      You have 0 dollars
      What would you like to do Spin (spin) or Solve (solve): <<spin>>
      Your spin is: 700
      Please guess a vowel or a consonant: <<>>
      Please guess a vowel or a consonant: <<ab>>
      Please guess a vowel or a consonant: <<7>>
      Please guess a vowel or a consonant: <<?>>
      Please guess a vowel or a consonant: <<a b>>
      Please guess a vowel or a consonant: <<r>>
      Ann
      The puzzle is __r_ _____ ___
      You have 700 dollars
      What would you like to do Spin (spin) or Solve (solve): 

  - name: asks again for spin or solve
    partial: true
    seed: 43
    transcript: |-
      The puzzle is ____ _____ ___
      Player 1 please enter your name: <<Ann>>
      Player 2 please enter your name: <<Bo>>
      Player 3 please enter your name: <<Cy>>
      Ann
      The puzzle is ____ _____ ___
      You have 0 dollars
      What would you like to do Spin (spin) or Solve (solve): <<>>
      What would you like to do Spin (spin) or Solve (solve): <<s>>
      What would you like to do Spin (spin) or Solve (solve): <<spins>>
      What would you like to do Spin (spin) or Solve (solve): <<resolve>>
      What would you like to do Spin (spin) or Solve (solve): << Spin >>
      Your spin is: 600
      Please guess a vowel or a consonant: 

  - name: Bankrupt takes the score and the turn
    partial: true
    seed: 49
    transcript: |-
      The puzzle is ____ _____ ___
      Player 1 please enter your name: <<Ann>>
      Player 2 please enter your name: <<Bo>>
      Player 3 please enter your name: <<Cy>>
      Ann
      The puzzle is ____ _____ ___
      You have 0 dollars
      What would you like to do Spin (spin) or Solve (solve): <<spin>>
      Your spin is: 500
      Please guess a vowel or a consonant: <<r>>
      Ann
      The puzzle is __r_ _____ ___
      You have 500 dollars
      What would you like to do Spin (spin) or Solve (solve): <<spin>>
      Your spin is: Bankrupt
      Bo
      The puzzle is __r_ _____ ___
      You have 0 dollars
      What would you like to do Spin (spin) or Solve (solve): <<solve>>
      Please enter the letters of the puzzle: <<x>>
      That is not the puzzle
      Cy
      The puzzle is __r_ _____ ___
      You have 0 dollars
      What would you like to do Spin (spin) or Solve (solve): <<solve>>
      Please enter the letters of the puzzle: <<x>>
      That is not the puzzle
      Ann
      The puzzle is __r_ _____ ___
      You have 0 dollars
      What would you like to do Spin (spin) or Solve (solve): 

  - name: Bankrupt leaves the others alone
    partial: true
    seed: 66
    transcript: |-
      The puzzle is ____ _____ ___
      Player 1 please enter your name: <<Ann>>
      Player 2 please enter your name: <<Bo>>
      Player 3 please enter your name: <<Cy>>
      Ann
      The puzzle is ____ _____ ___
      You have 0 dollars
      What would you like to do Spin (spin) or Solve (solve): <<spin>>
      Your spin is: 600
      Please guess a vowel or a consonant: <<r>>
      Ann
      The puzzle is __r_ _____ ___
      You have 600 dollars
      What would you like to do Spin (spin) or Solve (solve): <<solve>>
      Please enter the letters of the puzzle: <<x>>
      That is not the puzzle
      Bo
      The puzzle is __r_ _____ ___
      You have 0 dollars
      What would you like to do Spin (spin) or Solve (solve): <<spin>>
      Your spin is: Bankrupt
      Cy
      The puzzle is __r_ _____ ___
      You have 0 dollars
      What would you like to do Spin (spin) or Solve (solve): <<solve>>
      Please enter the letters of the puzzle: <<x>>
      That is not the puzzle
      Ann
      The puzzle is __r_ _____ ___
      You have 600 dollars
      What would you like to do Spin (spin) or Solve (solve): 

  - name: Lose Turn keeps the score
    partial: true
    seed: 82
    transcript: |-
      The puzzle is ____ _____ ___
      Player 1 please enter your name: <<Ann>>
      Player 2 please enter your name: <<Bo>>
      Player 3 please enter your name: <<Cy>>
      Ann
      The puzzle is ____ _____ ___
      You have 0 dollars
      What would you like to do Spin (spin) or Solve (solve): <<spin>>
      Your spin is: 700
      Please guess a vowel or a consonant: <<r>>
      Ann
      The puzzle is __r_ _____ ___
      You have 700 dollars
      What would you like to do Spin (spin) or Solve (solve): <<spin>>
      Your spin is: Lose Turn
      Bo
      The puzzle is __r_ _____ ___
      You have 0 dollars
      What would you like to do Spin (spin) or Solve (solve): <<solve>>
      Please enter the letters of the puzzle: <<x>>
      That is not the puzzle
      Cy
      The puzzle is __r_ _____ ___
      You have 0 dollars
      What would you like to do Spin (spin) or Solve (solve): <<solve>>
      Please enter the letters of the puzzle: <<x>>
      That is not the puzzle
      Ann
      The puzzle is __r_ _____ ___
      You have 700 dollars
      What would you like to do Spin (spin) or Solve (solve): 

  - name: a value of 0 is an ordinary spin
    partial: true
    seed: 21
    files: { wheel_values.txt: "0\n" }
    transcript: |-
      The puzzle is ____ _____ ___
      Player 1 please enter your name: <<Ann>>
      Player 2 please enter your name: <<Bo>>
      Player 3 please enter your name: <<Cy>>
      Ann
      The puzzle is ____ _____ ___
      You have 0 dollars
      What would you like to do Spin (spin) or Solve (solve): <<spin>>
      Your spin is: 0
      Please guess a vowel or a consonant: <<r>>
      Ann
      The puzzle is __r_ _____ ___
      You have 0 dollars
      What would you like to do Spin (spin) or Solve (solve): 

  - name: a wrong solution loses the turn
    partial: true
    seed: 46
    transcript: |-
      The puzzle is ____ _____ ___
      Player 1 please enter your name: <<Ann>>
      Player 2 please enter your name: <<Bo>>
      Player 3 please enter your name: <<Cy>>
      Ann
      The puzzle is ____ _____ ___
      You have 0 dollars
      What would you like to do Spin (spin) or Solve (solve): <<solve>>
      Please enter the letters of the puzzle: <<Warm Apple>>
      That is not the puzzle
      Bo
      The puzzle is ____ _____ ___
      You have 0 dollars
      What would you like to do Spin (spin) or Solve (solve): <<solve>>
      Please enter the letters of the puzzle: <<WarmApplePie>>
      That is not the puzzle
      Cy
      The puzzle is ____ _____ ___
      You have 0 dollars
      What would you like to do Spin (spin) or Solve (solve): 

  - name: a right solution wins
    seed: 54
    transcript: |
      The puzzle is ____ _____ ___
      Player 1 please enter your name: <<Ann>>
      Player 2 please enter your name: <<Bo>>
      Player 3 please enter your name: <<Cy>>
      Ann
      The puzzle is ____ _____ ___
      You have 0 dollars
      What would you like to do Spin (spin) or Solve (solve): <<spin>>
      Your spin is: 650
      Please guess a vowel or a consonant: <<r>>
      Ann
      The puzzle is __r_ _____ ___
      You have 650 dollars
      What would you like to do Spin (spin) or Solve (solve): <<solve>>
      Please enter the letters of the puzzle: <<Warm Apple Pie>>
      You win!
      You won 650 dollars total!
      The phrase was Warm Apple Pie

  - name: a solution ignores case and extra spaces
    seed: 7
    transcript: |
      The puzzle is ___'_ ____ ____
      Player 1 please enter your name: <<Ann>>
      Player 2 please enter your name: <<Bo>>
      Player 3 please enter your name: <<Cy>>
      Ann
      The puzzle is ___'_ ____ ____
      You have 0 dollars
      What would you like to do Spin (spin) or Solve (solve): << SOLVE >>
      Please enter the letters of the puzzle: <<  don't   LOOK  down >>
      You win!
      You won 0 dollars total!
      The phrase was Don't Look Down

  - name: the winner gets only their own score
    seed: 55
    transcript: |
      The puzzle is ____ _____ ___
      Player 1 please enter your name: <<Ann>>
      Player 2 please enter your name: <<Bo>>
      Player 3 please enter your name: <<Cy>>
      Ann
      The puzzle is ____ _____ ___
      You have 0 dollars
      What would you like to do Spin (spin) or Solve (solve): <<spin>>
      Your spin is: 550
      Please guess a vowel or a consonant: <<r>>
      Ann
      The puzzle is __r_ _____ ___
      You have 550 dollars
      What would you like to do Spin (spin) or Solve (solve): <<solve>>
      Please enter the letters of the puzzle: <<x>>
      That is not the puzzle
      Bo
      The puzzle is __r_ _____ ___
      You have 0 dollars
      What would you like to do Spin (spin) or Solve (solve): <<spin>>
      Your spin is: 300
      Please guess a vowel or a consonant: <<m>>
      Bo
      The puzzle is __rm _____ ___
      You have 300 dollars
      What would you like to do Spin (spin) or Solve (solve): <<solve>>
      Please enter the letters of the puzzle: <<Warm Apple Pie>>
      You win!
      You won 300 dollars total!
      The phrase was Warm Apple Pie

  - name: the last letter wins
    seed: 6
    files: { puzzles.txt: "No, no!\n" }
    transcript: |
      The puzzle is __, __!
      Player 1 please enter your name: <<Ann>>
      Player 2 please enter your name: <<Bo>>
      Player 3 please enter your name: <<Cy>>
      Ann
      The puzzle is __, __!
      You have 0 dollars
      What would you like to do Spin (spin) or Solve (solve): <<spin>>
      Your spin is: 700
      Please guess a vowel or a consonant: <<n>>
      Ann
      The puzzle is N_, n_!
      You have 1400 dollars
      What would you like to do Spin (spin) or Solve (solve): <<spin>>
      Your spin is: 500
      Please guess a vowel or a consonant: <<o>>
      You win!
      You won 2400 dollars total!
      The phrase was No, no!

  - name: skips blank lines in the files
    partial: true
    seed: 9
    files: { puzzles.txt: "\nHot Dog\n  \nTop Hat\n\n", wheel_values.txt: "\n100\n\n200" }
    transcript: |-
      The puzzle is ___ ___
      Player 1 please enter your name: <<Ann>>
      Player 2 please enter your name: <<Bo>>
      Player 3 please enter your name: <<Cy>>
      Ann
      The puzzle is ___ ___
      You have 0 dollars
      What would you like to do Spin (spin) or Solve (solve): <<spin>>
      Your spin is: 200
      Please guess a vowel or a consonant: <<o>>
      Ann
      The puzzle is _o_ ___
      You have 200 dollars
      What would you like to do Spin (spin) or Solve (solve): 

  - name: reads files saved on Windows
    seed: 19
    files: { puzzles.txt: "\uFEFFHot Dog\r\nTop Hat\r\n", wheel_values.txt: "\uFEFF100\r\n200\r\n" }
    hint: >-
      These files start with a byte order mark and end their lines with CRLF. In Python, open them with
      encoding="utf-8-sig".
    transcript: |
      The puzzle is ___ ___
      Player 1 please enter your name: <<Ann>>
      Player 2 please enter your name: <<Bo>>
      Player 3 please enter your name: <<Cy>>
      Ann
      The puzzle is ___ ___
      You have 0 dollars
      What would you like to do Spin (spin) or Solve (solve): <<spin>>
      Your spin is: 100
      Please guess a vowel or a consonant: <<o>>
      Ann
      The puzzle is _o_ _o_
      You have 200 dollars
      What would you like to do Spin (spin) or Solve (solve): <<solve>>
      Please enter the letters of the puzzle: <<hot dog>>
      You win!
      You won 200 dollars total!
      The phrase was Hot Dog

  - name: a value may have spaces, a plus and underscores
    partial: true
    seed: 51
    files: { wheel_values.txt: " +01_000 \n" }
    transcript: |-
      The puzzle is ____ _____ ___
      Player 1 please enter your name: <<Ann>>
      Player 2 please enter your name: <<Bo>>
      Player 3 please enter your name: <<Cy>>
      Ann
      The puzzle is ____ _____ ___
      You have 0 dollars
      What would you like to do Spin (spin) or Solve (solve): <<spin>>
      Your spin is: 1000
      Please guess a vowel or a consonant: <<r>>
      Ann
      The puzzle is __r_ _____ ___
      You have 1000 dollars
      What would you like to do Spin (spin) or Solve (solve): 

  - name: sample game
    seed: 26
    transcript_file: sample.txt

  # Languages differ on what follows, or the assignment leaves it open, so it is never graded.
  - name: letters and digits of any script
    partial: true
    seed: 10
    files: { puzzles.txt: "Été\n", wheel_values.txt: "٣９𝟛012345678901234567890\n" }
    reference_only: true
    transcript: |-
      The puzzle is ___
      Player 1 please enter your name: <<Ann>>
      Player 2 please enter your name: <<Bo>>
      Player 3 please enter your name: <<Cy>>
      Ann
      The puzzle is ___
      You have 0 dollars
      What would you like to do Spin (spin) or Solve (solve): <<spin>>
      Your spin is: 393012345678901234567890
      Please guess a vowel or a consonant: <<é>>
      Ann
      The puzzle is É_é
      You have 786024691357802469135780 dollars
      What would you like to do Spin (spin) or Solve (solve): 

  - name: an empty solution
    partial: true
    seed: 57
    reference_only: true
    transcript: |-
      The puzzle is ____ _____ ___
      Player 1 please enter your name: <<Ann>>
      Player 2 please enter your name: <<Bo>>
      Player 3 please enter your name: <<Cy>>
      Ann
      The puzzle is ____ _____ ___
      You have 0 dollars
      What would you like to do Spin (spin) or Solve (solve): <<solve>>
      Please enter the letters of the puzzle: <<>>
      That is not the puzzle
      Bo
      The puzzle is ____ _____ ___
      You have 0 dollars
      What would you like to do Spin (spin) or Solve (solve): 

  - name: an empty file
    reference_only: true
    files: { wheel_values.txt: "\n" }
    stdin: "Ann\nBo\nCy\nsolve\nWarm Apple Pie\n"
    stdout: ""
    exit_code: 1

  - name: a value that is no integer
    reference_only: true
    files: { wheel_values.txt: "100\n1.5\n" }
    stdin: "Ann\nBo\nCy\nsolve\nWarm Apple Pie\n"
    stdout: ""
    exit_code: 1

  - name: a file that is not UTF-8
    reference_only: true
    files: { puzzles.txt: "H\0i\0" }
    stdin: "Ann\nBo\nCy\nsolve\nWarm Apple Pie\n"
    stdout: ""
    exit_code: 1

  - name: the input ends early
    reference_only: true
    stdin: "Ann\n"
    exit_code: 1
