version: 1
name: lists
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
wording: {points: 2, each: 0.7}

cases:
  # Recorded from the reference, with guessed arguments.
  - name: mean 1
    call: "mean([3, 1, 4, 2])"
    returns: 2.5
  - name: mean 2
    call: "mean([10, 5])"
    returns: 7.5
  - name: evens 1
    call: "evens([3, 1, 4, 2])"
    returns: [4, 2]
  - name: evens 2
    call: "evens([10, 5])"
    returns: [10]
  - name: describe 1
    call: "describe([3, 1, 4, 2])"
    stdout: |
      Smallest: 1
      Largest: 4
  - name: describe 2
    call: "describe([10, 5])"
    stdout: |
      Smallest: 5
      Largest: 10

  # To add a case, give its call alone, and "cuegrade record" fills in the rest:
  # - name: another example
  #   call: name(1, "two", [3])
  - {name: mean with a fraction, call: "mean([4, 5, 7, 9])", returns: 6.25}
  - {name: mean of one, call: "mean([6])", returns: 6.0}
  - {name: evens with negatives, call: "evens([-4, 7, 0, 10])", returns: [-4, 0, 10]}
  - {name: no evens, call: "evens([1, 9])", returns: []}
  - name: describes
    call: "describe([15, 40, 8, 23])"
    stdout: |
      Smallest: 8
      Largest: 40
  - name: describes negatives
    call: "describe([-7, -2, -5])"
    stdout: |
      Smallest: -7
      Largest: -2
