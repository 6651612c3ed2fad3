version: 1
name: lab
program: lab
reference: lab.py

compare: lines
seed: 1

wording: { points: 1, each: 0.3 }

cases:
  - name: first example
    partial: true
    transcript: |-
      Due: 10
      Coin: <<3>>
      Due: 10
      Coin: <<2>>
      Due: 10
      Coin: 

  - name: case 1
    transcript: |
      Due: 10
      Coin: <<5>>
      Due: 5
      Coin: <<5>>
      Change: 0
    about: Change
  - name: case 2
    transcript: |
      Due: 10
      Coin: <<10>>
      Change: 0
    about: Change
  - name: case 3
    transcript: |
      Due: 10
      Coin: <<5>>
      Due: 5
      Coin: <<10>>
      Change: 5
    about: Change
  - name: case 4
    transcript: |
      Due: 10
      Coin: <<7>>
      Due: 10
      Coin: <<10>>
      Change: 0
  - name: case 5
    transcript: |
      Due: 10
      Coin: <<5>>
      Due: 5
      Coin: <<1>>
      Due: 5
      Coin: <<5>>
      Change: 0
  - name: case 6
    transcript: |
      Due: 10
      Coin: <<4>>
      Due: 10
      Coin: <<5>>
      Due: 5
      Coin: <<10>>
      Change: 5
