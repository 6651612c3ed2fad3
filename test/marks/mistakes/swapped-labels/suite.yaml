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
      Enter seat: <<3>>
      Enter rating: <<2>>
      Guest -- Seat: 3, Age: 2

  - name: case 1
    transcript: |
      Enter seat: <<84>>
      Enter rating: <<7>>
      Guest -- Seat: 84, Age: 7
  - name: case 2
    transcript: |
      Enter seat: <<23>>
      Enter rating: <<4>>
      Guest -- Seat: 23, Age: 4
  - name: case 3
    transcript: |
      Enter seat: <<14>>
      Enter rating: <<5>>
      Guest -- Seat: 14, Age: 5
  - name: case 4
    transcript: |
      Enter seat: <<30>>
      Enter rating: <<2>>
      Guest -- Seat: 30, Age: 2
  - name: case 5
    transcript: |
      Enter seat: <<66>>
      Enter rating: <<9>>
      Guest -- Seat: 66, Age: 9
  - name: case 6
    transcript: |
      Enter seat: <<10>>
      Enter rating: <<3>>
      Guest -- Seat: 10, Age: 3
