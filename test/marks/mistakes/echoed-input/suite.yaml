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
      Enter the length of your trip: <<3>>
      Enter your speed: <<2>>
      Hours: 1.5

  - name: case 1
    transcript: |
      Enter the length of your trip: <<100>>
      Enter your speed: <<40>>
      Hours: 2.5
  - name: case 2
    transcript: |
      Enter the length of your trip: <<90>>
      Enter your speed: <<60>>
      Hours: 1.5
  - name: case 3
    transcript: |
      Enter the length of your trip: <<300>>
      Enter your speed: <<80>>
      Hours: 3.8
  - name: case 4
    transcript: |
      Enter the length of your trip: <<45>>
      Enter your speed: <<30>>
      Hours: 1.5
  - name: case 5
    transcript: |
      Enter the length of your trip: <<500>>
      Enter your speed: <<110>>
      Hours: 4.5
  - name: case 6
    transcript: |
      Enter the length of your trip: <<70>>
      Enter your speed: <<20>>
      Hours: 3.5
