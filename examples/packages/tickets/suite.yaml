version: 1
name: tickets
# The name of the file that students hand in, without its extension.
program: tickets
# A correct solution, in any language. It is needed by record, audit and hunt.
reference: tickets.js
# What programs need. "cuegrade doctor SUITE --install" installs the packages.
requires: { npm: [prompt-sync] }

# Makes random draws and the clock the same in every run. A case may have its own.
seed: 1

# Wording is marked once, here, so that one typo does not fail every case that shows it.
# "cuegrade record" keeps it near an eighth of the total, until you change it.
wording: { points: 0.3, each: 0.1 }

cases:
  # To add a case, give its input alone, and "cuegrade record" fills in the rest:
  # - name: another example
  #   input: [first line, second line]
  #   points: 2
  #   hidden: true
  #   hint: Shown to a student who fails this case.

  # Recorded from the reference, with guessed input, which is marked <<like this>>.
  - name: first example
    transcript: |
      How many tickets? <<3>>
      Total: 36
  - name: two are free
    transcript: |
      How many tickets? <<11>>
      Total: 108
