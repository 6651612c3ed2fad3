# Made-up programs, model-labelled. ../../README.md explains the keys.
own words:
  fair: [80, 94]
  kinds: [wording]
  open: wording
  edits:
    - [I am thinking of a number from 1 to 50., Can you find my secret?]
    - ['Your guess:', 'Type a number:']
    - [Too low., Go up!]
    - [Too high., Come down!]
    - ['Correct! Guesses used: {tries}', 'You won in {tries} turns']
    - ['Out of guesses. The number was {secret}.', 'Game over, I had picked {secret}']
no full stops:
  fair: [88, 98]
  kinds: [wording]
  edits: [[low., low], [high., high]]
hints in longer sentences:
  fair: [87, 98]
  kinds: [wording]
  edits: [[Too low., 'That is too low, try again.'], [Too high., 'That is too high, try again.']]
hints repeat the guess:
  fair: [86, 98]
  kinds: [wording]
  edits: [['"Too low."', 'guess, "is too low."'], ['"Too high."', 'guess, "is too high."']]
no introduction:
  fair: [90, 98]
  kinds: [wording]
  edits: [['print("I am thinking of a number from 1 to 50.")', '']]
hints exchanged:
  fair: [35, 70]
  kinds: [behaviour]
  edits: [[Too low, Too HIGH], [Too high, Too low], [HIGH, high]]
one hint for both:
  fair: [62, 85]
  kinds: [behaviour]
  edits: [[Too high, Too low]]
wrong in place of both hints:
  fair: [38, 72]
  kinds: [behaviour]
  open: behaviour
  edits: [[Too high., Wrong!], [Too low., Wrong!]]
counts from zero:
  fair: [60, 88]
  kinds: [behaviour]
  edits: [['range(1, 6)', 'range(5)']]
one guess short:
  fair: [74, 93]
  kinds: [behaviour]
  edits: [['range(1, 6)', 'range(1, 5)']]
no limit on guesses:
  fair: [85, 95]
  kinds: [behaviour]
  edits: [['range(1, 6)', 'range(1, 999)']]
shows the secret:
  fair: [45, 88]
  kinds: [behaviour]
  edits: [['for tries', "print(secret)\nfor tries"]]
new secret on every guess:
  fair: [10, 50]
  kinds: [behaviour]
  edits: [['    guess = ', "    secret = random.randint(1, 50)\n    guess = "]]
goes on after a win:
  fair: [58, 88]
  kinds: [behaviour]
  edits: [["        break\n", '']]
asks to play again:
  fair: [72, 94]
  kinds: [ending]
  edits: [['{secret}.")', "{secret}.\")\ninput('Play again? ')"]]
compares text with a number:
  fair: [0, 15]
  kinds: [ending]
  edits: [['int(input("Your guess: "))', 'input("Your guess: ")']]
