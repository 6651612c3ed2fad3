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
      Option: <<3>>
      Enter a price for the new item: <<2>>
      Added with 2

  - name: case 1
    transcript: |
      Option: <<u>>
      Enter a new price for item: <<4>>
      Updated to 4
  - name: case 2
    transcript: |
      Option: <<r>>
      Enter a price for the new item: <<5>>
      Added with 5
  - name: case 3
    transcript: |
      Option: <<u>>
      Enter a new price for item: <<7>>
      Updated to 7
  - name: case 4
    transcript: |
      Option: <<r>>
      Enter a price for the new item: <<8>>
      Added with 8
  - name: case 5
    transcript: |
      Option: <<u>>
      Enter a new price for item: <<9>>
      Updated to 9
  - name: case 6
    transcript: |
      Option: <<r>>
      Enter a price for the new item: <<6>>
      Added with 6
