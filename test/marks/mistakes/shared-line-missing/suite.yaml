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
      Width: <<3>>
      Height: <<2>>
      RESULTS
      Area: 6
      Perimeter: 10

  - name: case 1
    transcript: |
      Width: <<4>>
      Height: <<7>>
      RESULTS
      Area: 28
      Perimeter: 22
  - name: case 2
    transcript: |
      Width: <<5>>
      Height: <<9>>
      RESULTS
      Area: 45
      Perimeter: 28
  - name: case 3
    transcript: |
      Width: <<10>>
      Height: <<12>>
      RESULTS
      Area: 120
      Perimeter: 44
  - name: case 4
    transcript: |
      Width: <<8>>
      Height: <<6>>
      RESULTS
      Area: 48
      Perimeter: 28
  - name: case 5
    transcript: |
      Width: <<11>>
      Height: <<13>>
      RESULTS
      Area: 143
      Perimeter: 48
  - name: case 6
    transcript: |
      Width: <<15>>
      Height: <<4>>
      RESULTS
      Area: 60
      Perimeter: 38
