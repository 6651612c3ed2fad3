version: 1
name: lab
program: lab
reference: lab.py

compare: lines
seed: 1
files: { words.txt: { from: words.txt } }

wording: { points: 1, each: 0.3 }

cases:
  - name: first example
    transcript: |
      Number: <<3>>
      Your score is: 9

  - name: case 1
    transcript: |
      Number: <<4>>
      Your score is: 12
  - name: case 2
    transcript: |
      Number: <<5>>
      Your score is: 15
  - name: case 3
    transcript: |
      Number: <<10>>
      Your score is: 30
  - name: case 4
    transcript: |
      Number: <<8>>
      Your score is: 24
  - name: case 5
    transcript: |
      Number: <<11>>
      Your score is: 33
  - name: case 6
    transcript: |
      Number: <<15>>
      Your score is: 45
