version: 1
name: guess
# The name of the file that students hand in, without its extension.
# program: main
# A correct solution, in any language. It is needed by record, audit and hunt.
reference: reference.py

# How closely output must match: exact, lines, words or loose.
compare: lines
# Makes random draws and the clock the same in every run. A case may have its own.
seed: 1

# Wording is marked once, here, so that one typo does not fail every case that shows it.
# "cuegrade record" keeps it near an eighth of the total, until you change it.
wording: {points: 1, each: 0.3}

cases:
  # Recorded from the reference, with guessed input, which is marked <<like this>>.
  - name: first example
    partial: true
    transcript: |-
      I am thinking of a number from 1 to 50.
      Your guess: <<3>>
      Too low.
      Your guess: <<2>>
      Too low.
      Your guess: 

  # To add a case, give its input alone, and "cuegrade record" fills in the rest:
  # - name: another example
  #   input: [first line, second line]
  #   points: 2
  #   hidden: true
  #   hint: Shown to a student who fails this case.
  - name: first try
    seed: 2
    transcript: |
      I am thinking of a number from 1 to 50.
      Your guess: <<4>>
      Correct! Guesses used: 1
  - name: from below
    seed: 3
    transcript: |
      I am thinking of a number from 1 to 50.
      Your guess: <<5>>
      Too low.
      Your guess: <<10>>
      Too low.
      Your guess: <<16>>
      Correct! Guesses used: 3
  - name: from above
    seed: 5
    transcript: |
      I am thinking of a number from 1 to 50.
      Your guess: <<48>>
      Too high.
      Your guess: <<44>>
      Too high.
      Your guess: <<40>>
      Correct! Guesses used: 3
  - name: both sides
    seed: 6
    transcript: |
      I am thinking of a number from 1 to 50.
      Your guess: <<25>>
      Too low.
      Your guess: <<42>>
      Too high.
      Your guess: <<33>>
      Too low.
      Your guess: <<37>>
      Correct! Guesses used: 4
  - name: last try
    seed: 7
    transcript: |
      I am thinking of a number from 1 to 50.
      Your guess: <<25>>
      Too high.
      Your guess: <<12>>
      Too low.
      Your guess: <<18>>
      Too low.
      Your guess: <<22>>
      Too high.
      Your guess: <<21>>
      Correct! Guesses used: 5
  - name: loses
    seed: 8
    transcript: |
      I am thinking of a number from 1 to 50.
      Your guess: <<40>>
      Too high.
      Your guess: <<30>>
      Too high.
      Your guess: <<20>>
      Too high.
      Your guess: <<10>>
      Too low.
      Your guess: <<12>>
      Too low.
      Out of guesses. The number was 15.
