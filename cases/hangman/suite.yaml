# yaml-language-server: $schema=../../suite.schema.json
version: 1
name: Hangman
program: hangman
reference: ../../reference/hangman.ts
# The handout does not show its white space, so only the words count.
compare: words

rubric:
  - name: uses functions
    uses_functions: true

cases:
  - name: shows a question mark for each character
    partial: true
    transcript: |-
      Please enter a word to be guessed
      that does not contain ? or white space: <<tree>>






























      ????
      So far you have guessed: 
      Please enter your next guess: 

  - name: hides the word behind 30 newlines
    partial: true
    regex: 'space: *( *\n){30}'
    hint: Print at least 30 newlines straight after the word is typed.
    transcript: |-
      Please enter a word to be guessed
      that does not contain ? or white space: <<up>>






























      ??
      So far you have guessed: 
      Please enter your next guess: 

  - name: asks again for a word with a question mark
    partial: true
    transcript: |-
      Please enter a word to be guessed
      that does not contain ? or white space: <<why?>>
      Please enter a word to be guessed
      that does not contain ? or white space: <<?>>
      Please enter a word to be guessed
      that does not contain ? or white space: <<a?b>>
      Please enter a word to be guessed
      that does not contain ? or white space: 

  - name: asks again for a word with white space
    partial: true
    hint: A tab is white space too, and so is a space at either end of the word.
    transcript: |-
      Please enter a word to be guessed
      that does not contain ? or white space: <<ice cream>>
      Please enter a word to be guessed
      that does not contain ? or white space: <<ice	cream>>
      Please enter a word to be guessed
      that does not contain ? or white space: << ice>>
      Please enter a word to be guessed
      that does not contain ? or white space: <<ice >>
      Please enter a word to be guessed
      that does not contain ? or white space: 

  - name: asks again for an empty word
    partial: true
    transcript: |-
      Please enter a word to be guessed
      that does not contain ? or white space: <<>>
      Please enter a word to be guessed
      that does not contain ? or white space: <<>>
      Please enter a word to be guessed
      that does not contain ? or white space: 

  - name: sorts the guesses by character code
    partial: true
    transcript: |-
      Please enter a word to be guessed
      that does not contain ? or white space: <<zoo>>






























      ???
      So far you have guessed: 
      Please enter your next guess: <<z>>
      z??
      So far you have guessed: z
      Please enter your next guess: <<~>>
       |
      z??
      So far you have guessed: z, ~
      Please enter your next guess: <<a>>
       |
       0
      z??
      So far you have guessed: a, z, ~
      Please enter your next guess: <<_>>
       |
       0
       |
      z??
      So far you have guessed: _, a, z, ~
      Please enter your next guess: <<5>>
       |
       0
      /|
      z??
      So far you have guessed: 5, _, a, z, ~
      Please enter your next guess: 

  - name: lowercases the word
    transcript: |
      Please enter a word to be guessed
      that does not contain ? or white space: <<Ox>>






























      ??
      So far you have guessed: 
      Please enter your next guess: <<o>>
      o?
      So far you have guessed: o
      Please enter your next guess: <<x>>
      You correctly guessed the secret word: ox

  - name: lowercases a guess
    partial: true
    transcript: |-
      Please enter a word to be guessed
      that does not contain ? or white space: <<ox>>






























      ??
      So far you have guessed: 
      Please enter your next guess: <<O>>
      o?
      So far you have guessed: o
      Please enter your next guess: <<Z>>
       |
      o?
      So far you have guessed: o, z
      Please enter your next guess: 

  - name: trims a guess
    partial: true
    transcript: |-
      Please enter a word to be guessed
      that does not contain ? or white space: <<ox>>






























      ??
      So far you have guessed: 
      Please enter your next guess: <<  o >>
      o?
      So far you have guessed: o
      Please enter your next guess: <<	z	>>
       |
      o?
      So far you have guessed: o, z
      Please enter your next guess: 

  - name: reveals every place of a character
    transcript: |
      Please enter a word to be guessed
      that does not contain ? or white space: <<banana>>






























      ??????
      So far you have guessed: 
      Please enter your next guess: <<a>>
      ?a?a?a
      So far you have guessed: a
      Please enter your next guess: <<n>>
      ?anana
      So far you have guessed: a, n
      Please enter your next guess: <<b>>
      You correctly guessed the secret word: banana

  - name: a word may hold digits and punctuation
    partial: true
    transcript: |-
      Please enter a word to be guessed
      that does not contain ? or white space: <<r2-d2>>






























      ?????
      So far you have guessed: 
      Please enter your next guess: <<2>>
      ?2??2
      So far you have guessed: 2
      Please enter your next guess: <<->>
      ?2-?2
      So far you have guessed: -, 2
      Please enter your next guess: 

  - name: an empty guess is refused
    partial: true
    transcript: |-
      Please enter a word to be guessed
      that does not contain ? or white space: <<ox>>






























      ??
      So far you have guessed: 
      Please enter your next guess: <<>>
      You must enter a guess.
      Please enter your next guess: <<  >>
      You must enter a guess.
      Please enter your next guess: <<o>>
      o?
      So far you have guessed: o
      Please enter your next guess: 

  - name: a long guess is refused
    partial: true
    hint: Even the whole word is too long to be a guess.
    transcript: |-
      Please enter a word to be guessed
      that does not contain ? or white space: <<ox>>






























      ??
      So far you have guessed: 
      Please enter your next guess: <<ox>>
      You can only guess a single character.
      Please enter your next guess: <<a b>>
      You can only guess a single character.
      Please enter your next guess: <<o>>
      o?
      So far you have guessed: o
      Please enter your next guess: 

  - name: a repeated hit is refused
    partial: true
    transcript: |-
      Please enter a word to be guessed
      that does not contain ? or white space: <<ox>>






























      ??
      So far you have guessed: 
      Please enter your next guess: <<o>>
      o?
      So far you have guessed: o
      Please enter your next guess: <<o>>
      You already guessed the character: o
      Please enter your next guess: << O >>
      You already guessed the character: o
      Please enter your next guess: 

  - name: a repeated miss costs nothing
    partial: true
    transcript: |-
      Please enter a word to be guessed
      that does not contain ? or white space: <<ox>>






























      ??
      So far you have guessed: 
      Please enter your next guess: <<a>>
       |
      ??
      So far you have guessed: a
      Please enter your next guess: <<a>>
      You already guessed the character: a
      Please enter your next guess: <<b>>
       |
       0
      ??
      So far you have guessed: a, b
      Please enter your next guess: 

  - name: checks every guess again after a refusal
    partial: true
    transcript: |-
      Please enter a word to be guessed
      that does not contain ? or white space: <<ox>>






























      ??
      So far you have guessed: 
      Please enter your next guess: <<a>>
       |
      ??
      So far you have guessed: a
      Please enter your next guess: <<xy>>
      You can only guess a single character.
      Please enter your next guess: <<>>
      You must enter a guess.
      Please enter your next guess: <<a>>
      You already guessed the character: a
      Please enter your next guess: <<>>
      You must enter a guess.
      Please enter your next guess: <<xy>>
      You can only guess a single character.
      Please enter your next guess: <<a>>
      You already guessed the character: a
      Please enter your next guess: <<b>>
       |
       0
      ??
      So far you have guessed: a, b
      Please enter your next guess: 

  - name: a question mark is an ordinary miss
    partial: true
    transcript: |-
      Please enter a word to be guessed
      that does not contain ? or white space: <<ox>>






























      ??
      So far you have guessed: 
      Please enter your next guess: <<?>>
       |
      ??
      So far you have guessed: ?
      Please enter your next guess: <<?>>
      You already guessed the character: ?
      Please enter your next guess: 

  - name: a hit leaves the figure as it was
    partial: true
    transcript: |-
      Please enter a word to be guessed
      that does not contain ? or white space: <<ox>>






























      ??
      So far you have guessed: 
      Please enter your next guess: <<a>>
       |
      ??
      So far you have guessed: a
      Please enter your next guess: <<o>>
       |
      o?
      So far you have guessed: a, o
      Please enter your next guess: <<b>>
       |
       0
      o?
      So far you have guessed: a, b, o
      Please enter your next guess: 

  - name: one guess can win
    transcript: |
      Please enter a word to be guessed
      that does not contain ? or white space: <<a>>






























      ?
      So far you have guessed: 
      Please enter your next guess: <<a>>
      You correctly guessed the secret word: a

  - name: wins after six misses
    transcript: |
      Please enter a word to be guessed
      that does not contain ? or white space: <<ox>>






























      ??
      So far you have guessed: 
      Please enter your next guess: <<a>>
       |
      ??
      So far you have guessed: a
      Please enter your next guess: <<b>>
       |
       0
      ??
      So far you have guessed: a, b
      Please enter your next guess: <<c>>
       |
       0
       |
      ??
      So far you have guessed: a, b, c
      Please enter your next guess: <<d>>
       |
       0
      /|
      ??
      So far you have guessed: a, b, c, d
      Please enter your next guess: <<e>>
       |
       0
      /|\
      ??
      So far you have guessed: a, b, c, d, e
      Please enter your next guess: <<f>>
       |
       0
      /|\
      /
      ??
      So far you have guessed: a, b, c, d, e, f
      Please enter your next guess: <<x>>
       |
       0
      /|\
      /
      ?x
      So far you have guessed: a, b, c, d, e, f, x
      Please enter your next guess: <<o>>
      You correctly guessed the secret word: ox

  - name: loses at the seventh miss
    transcript: |
      Please enter a word to be guessed
      that does not contain ? or white space: <<Ox>>






























      ??
      So far you have guessed: 
      Please enter your next guess: <<a>>
       |
      ??
      So far you have guessed: a
      Please enter your next guess: <<b>>
       |
       0
      ??
      So far you have guessed: a, b
      Please enter your next guess: <<c>>
       |
       0
       |
      ??
      So far you have guessed: a, b, c
      Please enter your next guess: <<o>>
       |
       0
       |
      o?
      So far you have guessed: a, b, c, o
      Please enter your next guess: <<d>>
       |
       0
      /|
      o?
      So far you have guessed: a, b, c, d, o
      Please enter your next guess: <<e>>
       |
       0
      /|\
      o?
      So far you have guessed: a, b, c, d, e, o
      Please enter your next guess: <<f>>
       |
       0
      /|\
      /
      o?
      So far you have guessed: a, b, c, d, e, f, o
      Please enter your next guess: <<g>>
       |
       0
      /|\
      / \
      You failed to guess the secret word: ox

  - name: sample game 1
    transcript_file: sample-1.txt

  - name: sample game 2
    transcript_file: sample-2.txt

  # Languages differ on what follows, or the assignment leaves it open, so it is never graded.
  - name: characters are code points
    reference_only: true
    transcript: |
      Please enter a word to be guessed
      that does not contain ? or white space: <<É😀ｚ>>






























      ???
      So far you have guessed: 
      Please enter your next guess: <<😀>>
      ?😀?
      So far you have guessed: 😀
      Please enter your next guess: <<ｚ>>
      ?😀ｚ
      So far you have guessed: ｚ, 😀
      Please enter your next guess: <<é>>
      You correctly guessed the secret word: é😀ｚ

  - name: the input ends early
    reference_only: true
    stdin: "ox\n"
    exit_code: 1
