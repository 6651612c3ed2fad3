version: 1
name: words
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
wording: {points: 0.9, each: 0.3}

cases:
  # To add a case, give its input alone, and "cuegrade record" fills in the rest:
  # - name: another example
  #   input: [first line, second line]
  #   points: 2
  #   hidden: true
  #   hint: Shown to a student who fails this case.
  - name: one line
    stdin: "red fish blue fish\n"
    stdout: |
      lines: 1
      words: 4
      blue 1
      fish 2
      red 1
  - name: three lines
    stdin: "to be\nor not\nto be\n"
    stdout: |
      lines: 3
      words: 6
      be 2
      not 1
      or 1
      to 2
  - name: capitals
    stdin: "The cat saw the Cat\n"
    stdout: |
      lines: 1
      words: 5
      cat 2
      saw 1
      the 2
  - name: blank line
    stdin: "up down\n\nup\n"
    stdout: |
      lines: 3
      words: 3
      down 1
      up 2
  - name: wide gaps
    stdin: "one   two\nthree\n"
    stdout: |
      lines: 2
      words: 3
      one 1
      three 1
      two 1
  - name: nothing
    stdin: ""
    stdout: |
      lines: 0
      words: 0
