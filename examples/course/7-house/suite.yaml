# Ask for a width, and draw with turtle a house that wide: a wall, a roof, a door, a sun and the word "Home".
version: 1
name: A house
program: house
reference: house.py
wording: { points: 1, each: 0.5 }

cases:
  - { name: a small house, input: [100], points: 4, drawing: small.svg }
  - { name: a large house, input: [180], points: 4, drawing: large.svg, hidden: true }
