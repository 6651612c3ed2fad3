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
      Sorry, you ran out of guesses.

  - name: case 1
    transcript: |
      Guess: <<4>>
      Congratulations, that is it!
      Score: 20
  - name: case 2
    transcript: |
      Guess: <<5>>
      Sorry, you ran out of guesses.
  - name: case 3
    transcript: |
      Guess: <<10>>
      Congratulations, that is it!
      Score: 50
  - name: case 4
    transcript: |
      Guess: <<8>>
      Congratulations, that is it!
      Score: 40
  - name: case 5
    transcript: |
      Guess: <<11>>
      Sorry, you ran out of guesses.
  - name: case 6
    transcript: |
      Guess: <<15>>
      Sorry, you ran out of guesses.
