version: 1
name: tickets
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
      How many tickets? <<3>>
      Are you a member? (y/n) <<n>>
      Please pay 36 euros.
      Enjoy the show!

  # To add a case, give its input alone, and "cuegrade record" fills in the rest:
  # - name: another example
  #   input: [first line, second line]
  #   points: 2
  #   hidden: true
  #   hint: Shown to a student who fails this case.
  - name: member
    transcript: |
      How many tickets? <<2>>
      Are you a member? (y/n) <<y>>
      Please pay 18 euros.
      Enjoy the show!
  - name: the most
    transcript: |
      How many tickets? <<8>>
      Are you a member? (y/n) <<n>>
      Please pay 96 euros.
      Enjoy the show!
  - name: one ticket
    transcript: |
      How many tickets? <<1>>
      Are you a member? (y/n) <<y>>
      Please pay 9 euros.
      Enjoy the show!
  - name: too many
    transcript: |
      How many tickets? <<9>>
      You can buy from 1 to 8 tickets.
      How many tickets? <<4>>
      Are you a member? (y/n) <<n>>
      Please pay 48 euros.
      Enjoy the show!
  - name: none
    transcript: |
      How many tickets? <<0>>
      You can buy from 1 to 8 tickets.
      How many tickets? <<5>>
      Are you a member? (y/n) <<y>>
      Please pay 45 euros.
      Enjoy the show!
  - name: a word
    transcript: |
      How many tickets? <<two>>
      Please type a whole number.
      How many tickets? <<2>>
      Are you a member? (y/n) <<n>>
      Please pay 24 euros.
      Enjoy the show!
  - name: unclear answer
    transcript: |
      How many tickets? <<6>>
      Are you a member? (y/n) <<maybe>>
      Are you a member? (y/n) <<y>>
      Please pay 54 euros.
      Enjoy the show!
  - name: wrong twice
    transcript: |
      How many tickets? <<20>>
      You can buy from 1 to 8 tickets.
      How many tickets? <<15>>
      You can buy from 1 to 8 tickets.
      How many tickets? <<7>>
      Are you a member? (y/n) <<n>>
      Please pay 84 euros.
      Enjoy the show!
    hidden: true
