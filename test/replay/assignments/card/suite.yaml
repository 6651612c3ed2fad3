version: 1
name: card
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
wording: {points: 0.1, each: 0.03}

cases:
  # Recorded from the reference.
  - name: first example
    transcript: |
      +----------------------+
      | Riverside Chess Club |
      +----------------------+
      We meet every Tuesday in the library.
      Beginners are always welcome.
      Bring your own board if you have one.
      The yearly fee is 48 pounds.

  # To add a case, give its input alone, and "cuegrade record" fills in the rest:
  # - name: another example
  #   input: [first line, second line]
  #   points: 2
  #   hidden: true
  #   hint: Shown to a student who fails this case.
