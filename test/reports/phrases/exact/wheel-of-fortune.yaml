# Wheel of Fortune word for word and draw for draw, which the bundled suite leaves free.
version: 1
program: wheel-of-fortune
reference: ../../../../reference/wheel-of-fortune.ts
compare: words
files:
  puzzles.txt: { from: ../../../../cases/wheel-of-fortune/puzzles.txt }
  wheel_values.txt: { from: ../../../../cases/wheel-of-fortune/wheel_values.txt }

cases:
  - name: shows the puzzle and asks for three names
    partial: true
    seed: 1
    transcript: |-
      The puzzle is ____ _____ ___
      Player 1 please enter your name: <<Ann>>
      Player 2 please enter your name: <<Bo>>
      Player 3 please enter your name: <<Cy>>
      Ann
      The puzzle is ____ _____ ___
      You have 0 dollars
      What would you like to do Spin (spin) or Solve (solve): 

  - name: can choose the last puzzle
    partial: true
    seed: 5
    transcript: |-
      The puzzle is _ ____ ____ ____
      Player 1 please enter your name: <<Ann>>
      Player 2 please enter your name: <<Bo>>
      Player 3 please enter your name: <<Cy>>
      Ann
      The puzzle is _ ____ ____ ____
      You have 0 dollars
      What would you like to do Spin (spin) or Solve (solve): 

  - name: a letter earns the spin and keeps the turn
    partial: true
    seed: 4
    transcript: |-
      The puzzle is ____ _____ ___
      Player 1 please enter your name: <<Ann>>
      Player 2 please enter your name: <<Bo>>
      Player 3 please enter your name: <<Cy>>
      Ann
      The puzzle is ____ _____ ___
      You have 0 dollars
      What would you like to do Spin (spin) or Solve (solve): <<spin>>
      Your spin is: 600
      Please guess a vowel or a consonant: <<r>>
      Ann
      The puzzle is __r_ _____ ___
      You have 600 dollars
      What would you like to do Spin (spin) or Solve (solve): 

  - name: an absent letter loses the turn
    partial: true
    seed: 28
    transcript: |-
      The puzzle is ____ _____ ___
      Player 1 please enter your name: <<Ann>>
      Player 2 please enter your name: <<Bo>>
      Player 3 please enter your name: <<Cy>>
      Ann
      The puzzle is ____ _____ ___
      You have 0 dollars
      What would you like to do Spin (spin) or Solve (solve): <<spin>>
      Your spin is: 300
      Please guess a vowel or a consonant: <<r>>
      Ann
      The puzzle is __r_ _____ ___
      You have 300 dollars
      What would you like to do Spin (spin) or Solve (solve): <<spin>>
      Your spin is: 800
      Please guess a vowel or a consonant: <<z>>
      Your letter is not in the puzzle
      Bo
      The puzzle is __r_ _____ ___
      You have 0 dollars
      What would you like to do Spin (spin) or Solve (solve): 

  - name: Bankrupt takes the score and the turn
    partial: true
    seed: 49
    transcript: |-
      The puzzle is ____ _____ ___
      Player 1 please enter your name: <<Ann>>
      Player 2 please enter your name: <<Bo>>
      Player 3 please enter your name: <<Cy>>
      Ann
      The puzzle is ____ _____ ___
      You have 0 dollars
      What would you like to do Spin (spin) or Solve (solve): <<spin>>
      Your spin is: 500
      Please guess a vowel or a consonant: <<r>>
      Ann
      The puzzle is __r_ _____ ___
      You have 500 dollars
      What would you like to do Spin (spin) or Solve (solve): <<spin>>
      Your spin is: Bankrupt
      Bo
      The puzzle is __r_ _____ ___
      You have 0 dollars
      What would you like to do Spin (spin) or Solve (solve): <<solve>>
      Please enter the letters of the puzzle: <<x>>
      That is not the puzzle
      Cy
      The puzzle is __r_ _____ ___
      You have 0 dollars
      What would you like to do Spin (spin) or Solve (solve): <<solve>>
      Please enter the letters of the puzzle: <<x>>
      That is not the puzzle
      Ann
      The puzzle is __r_ _____ ___
      You have 0 dollars
      What would you like to do Spin (spin) or Solve (solve): 
