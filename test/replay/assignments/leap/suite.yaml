version: 1
name: leap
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
      Enter a year: <<2000>>
      2000 is a leap year.

  # To add a case, give its input alone, and "cuegrade record" fills in the rest:
  # - name: another example
  #   input: [first line, second line]
  #   points: 2
  #   hidden: true
  #   hint: Shown to a student who fails this case.
  - name: ordinary leap year
    transcript: |
      Enter a year: <<2024>>
      2024 is a leap year.
  - name: another leap year
    transcript: |
      Enter a year: <<1996>>
      1996 is a leap year.
  - name: odd year
    transcript: |
      Enter a year: <<2023>>
      2023 is not a leap year.
  - name: even year
    transcript: |
      Enter a year: <<2010>>
      2010 is not a leap year.
  - name: century
    transcript: |
      Enter a year: <<1900>>
      1900 is not a leap year.
  - name: next century
    transcript: |
      Enter a year: <<2100>>
      2100 is not a leap year.
    hidden: true
  - name: fourth century
    transcript: |
      Enter a year: <<2400>>
      2400 is a leap year.
