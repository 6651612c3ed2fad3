version: 1
name: pantry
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
      Welcome to the pantry!
      1. Add an item
      2. Remove an item
      3. List the items
      4. Quit
      Your choice: <<1>>
      Name of the item: <<Ada>>
      Added Ada.
      1. Add an item
      2. Remove an item
      3. List the items
      4. Quit
      Your choice: <<1>>
      Name of the item: <<Grace>>
      Added Grace.
      1. Add an item
      2. Remove an item
      3. List the items
      4. Quit
      Your choice: <<4>>
      Goodbye! Items stored: 2

  # To add a case, give its input alone, and "cuegrade record" fills in the rest:
  # - name: another example
  #   input: [first line, second line]
  #   points: 2
  #   hidden: true
  #   hint: Shown to a student who fails this case.
  - name: quits at once
    transcript: |
      Welcome to the pantry!
      1. Add an item
      2. Remove an item
      3. List the items
      4. Quit
      Your choice: <<4>>
      Goodbye! Items stored: 0
  - name: empty list
    transcript: |
      Welcome to the pantry!
      1. Add an item
      2. Remove an item
      3. List the items
      4. Quit
      Your choice: <<3>>
      The pantry is empty.
      1. Add an item
      2. Remove an item
      3. List the items
      4. Quit
      Your choice: <<4>>
      Goodbye! Items stored: 0
  - name: sorted list
    transcript: |
      Welcome to the pantry!
      1. Add an item
      2. Remove an item
      3. List the items
      4. Quit
      Your choice: <<1>>
      Name of the item: <<rice>>
      Added rice.
      1. Add an item
      2. Remove an item
      3. List the items
      4. Quit
      Your choice: <<1>>
      Name of the item: <<beans>>
      Added beans.
      1. Add an item
      2. Remove an item
      3. List the items
      4. Quit
      Your choice: <<1>>
      Name of the item: <<oats>>
      Added oats.
      1. Add an item
      2. Remove an item
      3. List the items
      4. Quit
      Your choice: <<3>>
      - beans
      - oats
      - rice
      1. Add an item
      2. Remove an item
      3. List the items
      4. Quit
      Your choice: <<4>>
      Goodbye! Items stored: 3
  - name: removes
    transcript: |
      Welcome to the pantry!
      1. Add an item
      2. Remove an item
      3. List the items
      4. Quit
      Your choice: <<1>>
      Name of the item: <<tea>>
      Added tea.
      1. Add an item
      2. Remove an item
      3. List the items
      4. Quit
      Your choice: <<1>>
      Name of the item: <<salt>>
      Added salt.
      1. Add an item
      2. Remove an item
      3. List the items
      4. Quit
      Your choice: <<2>>
      Name to remove: <<tea>>
      Removed tea.
      1. Add an item
      2. Remove an item
      3. List the items
      4. Quit
      Your choice: <<3>>
      - salt
      1. Add an item
      2. Remove an item
      3. List the items
      4. Quit
      Your choice: <<4>>
      Goodbye! Items stored: 1
  - name: removes what is absent
    transcript: |
      Welcome to the pantry!
      1. Add an item
      2. Remove an item
      3. List the items
      4. Quit
      Your choice: <<1>>
      Name of the item: <<flour>>
      Added flour.
      1. Add an item
      2. Remove an item
      3. List the items
      4. Quit
      Your choice: <<2>>
      Name to remove: <<sugar>>
      That item is not in the pantry.
      1. Add an item
      2. Remove an item
      3. List the items
      4. Quit
      Your choice: <<4>>
      Goodbye! Items stored: 1
  - name: bad choice
    transcript: |
      Welcome to the pantry!
      1. Add an item
      2. Remove an item
      3. List the items
      4. Quit
      Your choice: <<7>>
      Invalid choice.
      1. Add an item
      2. Remove an item
      3. List the items
      4. Quit
      Your choice: <<1>>
      Name of the item: <<honey>>
      Added honey.
      1. Add an item
      2. Remove an item
      3. List the items
      4. Quit
      Your choice: <<4>>
      Goodbye! Items stored: 1
  - name: removes the last
    transcript: |
      Welcome to the pantry!
      1. Add an item
      2. Remove an item
      3. List the items
      4. Quit
      Your choice: <<1>>
      Name of the item: <<jam>>
      Added jam.
      1. Add an item
      2. Remove an item
      3. List the items
      4. Quit
      Your choice: <<2>>
      Name to remove: <<jam>>
      Removed jam.
      1. Add an item
      2. Remove an item
      3. List the items
      4. Quit
      Your choice: <<3>>
      The pantry is empty.
      1. Add an item
      2. Remove an item
      3. List the items
      4. Quit
      Your choice: <<4>>
      Goodbye! Items stored: 0
    hidden: true
