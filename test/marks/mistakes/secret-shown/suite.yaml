version: 1
name: lab
program: lab
reference: lab.py

compare: lines
seed: 1

wording: { points: 1, each: 0.3 }

cases:
  - name: first example
    transcript: |
      Guess: <<3>>
      Sorry. The word was melon

  - name: case 1
    transcript: |
      Guess: <<melon>>
      Congratulations, that is it!
  - name: case 2
    transcript: |
      Guess: <<tiger>>
      Sorry. The word was melon
  - name: case 3
    transcript: |
      Guess: <<melon>>
      Congratulations, that is it!
  - name: case 4
    transcript: |
      Guess: <<planet>>
      Sorry. The word was melon
  - name: case 5
    transcript: |
      Guess: <<melon>>
      Congratulations, that is it!
  - name: case 6
    transcript: |
      Guess: <<carver>>
      Sorry. The word was melon
