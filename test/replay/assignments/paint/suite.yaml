version: 1
name: paint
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
    transcript: |
      Paint Calculator
      ----------------
      Wall width in metres: <<3>>
      Wall height in metres: <<2>>
      Area: 6.0 square metres
      Cans needed: 1
      Total cost: $12.50

  # To add a case, give its input alone, and "cuegrade record" fills in the rest:
  # - name: another example
  #   input: [first line, second line]
  #   points: 2
  #   hidden: true
  #   hint: Shown to a student who fails this case.
  - name: small wall
    transcript: |
      Paint Calculator
      ----------------
      Wall width in metres: <<2.5>>
      Wall height in metres: <<2.4>>
      Area: 6.0 square metres
      Cans needed: 1
      Total cost: $12.50
  - name: exactly two cans
    transcript: |
      Paint Calculator
      ----------------
      Wall width in metres: <<4>>
      Wall height in metres: <<4>>
      Area: 16.0 square metres
      Cans needed: 2
      Total cost: $25.00
  - name: just over two cans
    transcript: |
      Paint Calculator
      ----------------
      Wall width in metres: <<5.5>>
      Wall height in metres: <<3.1>>
      Area: 17.1 square metres
      Cans needed: 3
      Total cost: $37.50
  - name: four cans
    transcript: |
      Paint Calculator
      ----------------
      Wall width in metres: <<9>>
      Wall height in metres: <<3.3>>
      Area: 29.7 square metres
      Cans needed: 4
      Total cost: $50.00
  - name: five cans
    transcript: |
      Paint Calculator
      ----------------
      Wall width in metres: <<12>>
      Wall height in metres: <<3.25>>
      Area: 39.0 square metres
      Cans needed: 5
      Total cost: $56.25
  - name: warehouse
    transcript: |
      Paint Calculator
      ----------------
      Wall width in metres: <<21.5>>
      Wall height in metres: <<4.2>>
      Area: 90.3 square metres
      Cans needed: 12
      Total cost: $135.00
    hidden: true
