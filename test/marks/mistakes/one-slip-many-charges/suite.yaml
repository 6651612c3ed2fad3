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
      Tiles left: abcdef
      Letter: <<hello>>
      Tiles left: abcdef
      Letter: <<e>>
      Tiles left: abcdf
      Letter: <<0>>
      Done

  - name: case 1
    transcript: |
      Tiles left: abcdef
      Letter: <<a>>
      Tiles left: bcdef
      Letter: <<b>>
      Tiles left: cdef
      Letter: <<c>>
      Done
    about: Done
  - name: case 2
    transcript: |
      Tiles left: abcdef
      Letter: <<b>>
      Tiles left: acdef
      Letter: <<c>>
      Tiles left: adef
      Letter: <<d>>
      Done
    about: Done
  - name: case 3
    transcript: |
      Tiles left: abcdef
      Letter: <<f>>
      Tiles left: abcde
      Letter: <<e>>
      Tiles left: abcd
      Letter: <<a>>
      Done
    about: Done
  - name: case 4
    transcript: |
      Tiles left: abcdef
      Letter: <<a>>
      Tiles left: bcdef
      Letter: <<b>>
      Tiles left: cdef
      Letter: <<d>>
      Done
    about: Done
  - name: case 5
    transcript: |
      Tiles left: abcdef
      Letter: <<b>>
      Tiles left: acdef
      Letter: <<c>>
      Tiles left: adef
      Letter: <<e>>
      Done
    about: Done
  - name: case 6
    transcript: |
      Tiles left: abcdef
      Letter: <<f>>
      Tiles left: abcde
      Letter: <<e>>
      Tiles left: abcd
      Letter: <<d>>
      Done
    about: Done
