# yaml-language-server: $schema=../../suite.schema.json
version: 1
name: Hangman
program: hangman
reference: ../../reference/hangman.ts
# The handout does not show its white space, so only the words count.
compare: words
wording: { points: 12, each: 3 }

rubric:
  - name: uses functions
    points: 2
    uses_functions: true

cases:
  - name: shows a question mark for each character
    points: 0.5
    partial: true
    transcript: |-
      Please enter a word to be guessed
      that does not contain ? or white space: <<tree>>






























      ????
      So far you have guessed: 
      Please enter your next guess: 

  - name: hides the word behind 30 newlines
    points: 2
    partial: true
    input: [up]
    regex: '([ \t]*\n){30}'
    hint: Print at least 30 newlines straight after the word is typed.

  - name: asks again for a word with a question mark
    partial: true
    transcript: |-
      Please enter a word to be guessed
      that does not contain ? or white space: <<why?>>
      Please enter a word to be guessed
      that does not contain ? or white space: <<a?b>>
      Please enter a word to be guessed
      that does not contain ? or white space: <<owl>>






























      ???
      So far you have guessed: 
      Please enter your next guess: 

  - name: asks again for a word with white space
    points: 0.5
    partial: true
    transcript: |-
      Please enter a word to be guessed
      that does not contain ? or white space: <<ice cream>>
      Please enter a word to be guessed
      that does not contain ? or white space: <<owl>>






























      ???
      So far you have guessed: 
      Please enter your next guess: 

  - name: asks again for a word with a tab
    points: 0.5
    partial: true
    hint: A tab is white space too.
    transcript: |-
      Please enter a word to be guessed
      that does not contain ? or white space: <<ice	cream>>
      Please enter a word to be guessed
      that does not contain ? or white space: <<owl>>






























      ???
      So far you have guessed: 
      Please enter your next guess: 

  - name: asks again for a word with a space at one end
    points: 0.5
    partial: true
    hint: A space at either end of the word is white space too.
    transcript: |-
      Please enter a word to be guessed
      that does not contain ? or white space: << ice>>
      Please enter a word to be guessed
      that does not contain ? or white space: <<ice >>
      Please enter a word to be guessed
      that does not contain ? or white space: <<owl>>






























      ???
      So far you have guessed: 
      Please enter your next guess: 

  - name: takes the first valid word after a refused one
    partial: true
    hint: Check and keep the word that is typed at each repeat of the prompt.
    transcript: |-
      Please enter a word to be guessed
      that does not contain ? or white space: <<why? not>>
      Please enter a word to be guessed
      that does not contain ? or white space: <<owl>>






























      ???
      So far you have guessed: 
      Please enter your next guess: <<w>>
      ?w?
      So far you have guessed: w
      Please enter your next guess: 

  - name: reveals a character of the word
    partial: true
    transcript: |-
      Please enter a word to be guessed
      that does not contain ? or white space: <<owl>>






























      ???
      So far you have guessed: 
      Please enter your next guess: <<l>>
      ??l
      So far you have guessed: l
      Please enter your next guess: <<o>>
      o?l
      So far you have guessed: l, o
      Please enter your next guess: 

  - name: reveals every place of a character
    points: 3
    partial: true
    hint: A character that is in the word more than once shows in all of its places.
    transcript: |-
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
      Please enter your next guess: 

  - name: lowercases the word
    points: 2
    partial: true
    hint: The word here is typed in capitals. Turn it into lower case as soon as it is read.
    transcript: |-
      Please enter a word to be guessed
      that does not contain ? or white space: <<OWL>>






























      ???
      So far you have guessed: 
      Please enter your next guess: <<o>>
      o??
      So far you have guessed: o
      Please enter your next guess: 

  - name: lowercases a guess
    points: 2
    partial: true
    hint: The guess here is a capital. Turn it into lower case before you check it.
    transcript: |-
      Please enter a word to be guessed
      that does not contain ? or white space: <<owl>>






























      ???
      So far you have guessed: 
      Please enter your next guess: <<O>>
      o??
      So far you have guessed: o
      Please enter your next guess: 

  - name: trims a guess
    points: 2
    partial: true
    hint: Take the white space off both ends of a guess before you check it.
    transcript: |-
      Please enter a word to be guessed
      that does not contain ? or white space: <<owl>>






























      ???
      So far you have guessed: 
      Please enter your next guess: <<  o >>
      o??
      So far you have guessed: o
      Please enter your next guess: 

  - name: a word may hold digits and punctuation
    points: 0.5
    partial: true
    transcript: |-
      Please enter a word to be guessed
      that does not contain ? or white space: <<r2-d2>>






























      ?????
      So far you have guessed: 
      Please enter your next guess: <<->>
      ??-??
      So far you have guessed: -
      Please enter your next guess: <<2>>
      ?2-?2
      So far you have guessed: -, 2
      Please enter your next guess: 

  - name: lists hits and misses
    points: 0.5
    partial: true
    transcript: |-
      Please enter a word to be guessed
      that does not contain ? or white space: <<owl>>






























      ???
      So far you have guessed: 
      Please enter your next guess: <<b>>
       |
      ???
      So far you have guessed: b
      Please enter your next guess: <<o>>
       |
      o??
      So far you have guessed: b, o
      Please enter your next guess: <<z>>
       |
       0
      o??
      So far you have guessed: b, o, z
      Please enter your next guess: 

  - name: sorts the guesses
    points: 2
    partial: true
    transcript: |-
      Please enter a word to be guessed
      that does not contain ? or white space: <<plum>>






























      ????
      So far you have guessed: 
      Please enter your next guess: <<u>>
      ??u?
      So far you have guessed: u
      Please enter your next guess: <<m>>
      ??um
      So far you have guessed: m, u
      Please enter your next guess: <<p>>
      p?um
      So far you have guessed: m, p, u
      Please enter your next guess: 

  - name: sorts the guesses by character code
    points: 6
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

  - name: an empty guess is refused
    points: 2
    partial: true
    transcript: |-
      Please enter a word to be guessed
      that does not contain ? or white space: <<owl>>






























      ???
      So far you have guessed: 
      Please enter your next guess: <<>>
      You must enter a guess.
      Please enter your next guess: 

  - name: a long guess is refused
    points: 2
    partial: true
    hint: Even the whole word is too long to be a guess.
    transcript: |-
      Please enter a word to be guessed
      that does not contain ? or white space: <<owl>>






























      ???
      So far you have guessed: 
      Please enter your next guess: <<hi>>
      You can only guess a single character.
      Please enter your next guess: <<owl>>
      You can only guess a single character.
      Please enter your next guess: 

  - name: a repeated hit is refused
    points: 2
    partial: true
    transcript: |-
      Please enter a word to be guessed
      that does not contain ? or white space: <<owl>>






























      ???
      So far you have guessed: 
      Please enter your next guess: <<o>>
      o??
      So far you have guessed: o
      Please enter your next guess: <<o>>
      You already guessed the character: o
      Please enter your next guess: 

  - name: a repeated miss costs nothing
    partial: true
    hint: A guess that was made before adds no piece to the figure.
    transcript: |-
      Please enter a word to be guessed
      that does not contain ? or white space: <<owl>>






























      ???
      So far you have guessed: 
      Please enter your next guess: <<b>>
       |
      ???
      So far you have guessed: b
      Please enter your next guess: <<b>>
      You already guessed the character: b
      Please enter your next guess: <<o>>
       |
      o??
      So far you have guessed: b, o
      Please enter your next guess: 

  - name: checks every guess again after a refusal
    partial: true
    transcript: |-
      Please enter a word to be guessed
      that does not contain ? or white space: <<owl>>






























      ???
      So far you have guessed: 
      Please enter your next guess: <<o>>
      o??
      So far you have guessed: o
      Please enter your next guess: <<o>>
      You already guessed the character: o
      Please enter your next guess: <<hi>>
      You can only guess a single character.
      Please enter your next guess: <<>>
      You must enter a guess.
      Please enter your next guess: <<o>>
      You already guessed the character: o
      Please enter your next guess: <<>>
      You must enter a guess.
      Please enter your next guess: <<w>>
      ow?
      So far you have guessed: o, w
      Please enter your next guess: 

  - name: a miss adds a piece to the figure
    points: 10
    partial: true
    transcript: |-
      Please enter a word to be guessed
      that does not contain ? or white space: <<owl>>






























      ???
      So far you have guessed: 
      Please enter your next guess: <<b>>
       |
      ???
      So far you have guessed: b
      Please enter your next guess: <<c>>
       |
       0
      ???
      So far you have guessed: b, c
      Please enter your next guess: 

  - name: draws the figure piece by piece
    points: 10
    partial: true
    transcript: |-
      Please enter a word to be guessed
      that does not contain ? or white space: <<owl>>






























      ???
      So far you have guessed: 
      Please enter your next guess: <<b>>
       |
      ???
      So far you have guessed: b
      Please enter your next guess: <<c>>
       |
       0
      ???
      So far you have guessed: b, c
      Please enter your next guess: <<d>>
       |
       0
       |
      ???
      So far you have guessed: b, c, d
      Please enter your next guess: <<e>>
       |
       0
      /|
      ???
      So far you have guessed: b, c, d, e
      Please enter your next guess: <<f>>
       |
       0
      /|\
      ???
      So far you have guessed: b, c, d, e, f
      Please enter your next guess: <<g>>
       |
       0
      /|\
      /
      ???
      So far you have guessed: b, c, d, e, f, g
      Please enter your next guess: 

  - name: a hit leaves the figure as it was
    points: 5
    partial: true
    transcript: |-
      Please enter a word to be guessed
      that does not contain ? or white space: <<owl>>






























      ???
      So far you have guessed: 
      Please enter your next guess: <<b>>
       |
      ???
      So far you have guessed: b
      Please enter your next guess: <<o>>
       |
      o??
      So far you have guessed: b, o
      Please enter your next guess: <<w>>
       |
      ow?
      So far you have guessed: b, o, w
      Please enter your next guess: 

  # Other cases mark the rounds, so these two leave them open and keep their points for the win.
  - name: one guess can win
    points: 9
    wildcards: true
    transcript: |
      Please enter a word to be guessed
      that does not contain ? or white space: <<z>>
      ...
      Please enter your next guess: <<z>>
      You correctly guessed the secret word: z

  - name: wins when every place is revealed
    points: 8
    wildcards: true
    transcript: |
      Please enter a word to be guessed
      that does not contain ? or white space: <<noon>>
      ...
      Please enter your next guess: <<n>>
      ...
      Please enter your next guess: <<o>>
      You correctly guessed the secret word: noon

  - name: wins after six misses
    points: 2
    transcript: |
      Please enter a word to be guessed
      that does not contain ? or white space: <<ox>>






























      ??
      So far you have guessed: 
      Please enter your next guess: <<b>>
       |
      ??
      So far you have guessed: b
      Please enter your next guess: <<c>>
       |
       0
      ??
      So far you have guessed: b, c
      Please enter your next guess: <<d>>
       |
       0
       |
      ??
      So far you have guessed: b, c, d
      Please enter your next guess: <<e>>
       |
       0
      /|
      ??
      So far you have guessed: b, c, d, e
      Please enter your next guess: <<f>>
       |
       0
      /|\
      ??
      So far you have guessed: b, c, d, e, f
      Please enter your next guess: <<g>>
       |
       0
      /|\
      /
      ??
      So far you have guessed: b, c, d, e, f, g
      Please enter your next guess: <<o>>
       |
       0
      /|\
      /
      o?
      So far you have guessed: b, c, d, e, f, g, o
      Please enter your next guess: <<x>>
      You correctly guessed the secret word: ox

  - name: loses at the seventh miss
    points: 5
    transcript: |
      Please enter a word to be guessed
      that does not contain ? or white space: <<ox>>






























      ??
      So far you have guessed: 
      Please enter your next guess: <<b>>
       |
      ??
      So far you have guessed: b
      Please enter your next guess: <<c>>
       |
       0
      ??
      So far you have guessed: b, c
      Please enter your next guess: <<d>>
       |
       0
       |
      ??
      So far you have guessed: b, c, d
      Please enter your next guess: <<e>>
       |
       0
      /|
      ??
      So far you have guessed: b, c, d, e
      Please enter your next guess: <<f>>
       |
       0
      /|\
      ??
      So far you have guessed: b, c, d, e, f
      Please enter your next guess: <<g>>
       |
       0
      /|\
      /
      ??
      So far you have guessed: b, c, d, e, f, g
      Please enter your next guess: <<h>>
       |
       0
      /|\
      / \
      You failed to guess the secret word: ox

  - name: a whole game
    transcript: |
      Please enter a word to be guessed
      that does not contain ? or white space: <<melon>>






























      ?????
      So far you have guessed: 
      Please enter your next guess: <<n>>
      ????n
      So far you have guessed: n
      Please enter your next guess: <<t>>
       |
      ????n
      So far you have guessed: n, t
      Please enter your next guess: <<e>>
       |
      ?e??n
      So far you have guessed: e, n, t
      Please enter your next guess: <<b>>
       |
       0
      ?e??n
      So far you have guessed: b, e, n, t
      Please enter your next guess: <<m>>
       |
       0
      me??n
      So far you have guessed: b, e, m, n, t
      Please enter your next guess: <<o>>
       |
       0
      me?on
      So far you have guessed: b, e, m, n, o, t
      Please enter your next guess: <<l>>
      You correctly guessed the secret word: melon

  - name: a game with careless typing
    partial: true
    transcript: |-
      Please enter a word to be guessed
      that does not contain ? or white space: <<why not>>
      Please enter a word to be guessed
      that does not contain ? or white space: <<Plum>>






























      ????
      So far you have guessed: 
      Please enter your next guess: <<U>>
      ??u?
      So far you have guessed: u
      Please enter your next guess: << p >>
      p?u?
      So far you have guessed: p, u
      Please enter your next guess: <<>>
      You must enter a guess.
      Please enter your next guess: <<x>>
       |
      p?u?
      So far you have guessed: p, u, x
      Please enter your next guess: <<u>>
      You already guessed the character: u
      Please enter your next guess: <<am>>
      You can only guess a single character.
      Please enter your next guess: <<A>>
       |
       0
      p?u?
      So far you have guessed: a, p, u, x
      Please enter your next guess: 

  - name: sample game 1
    transcript_file: sample-1.txt

  - name: sample game 2
    transcript_file: sample-2.txt

  # The handout is silent on these, so they pin what the reference does and are never graded.
  - name: asks again for an empty word
    partial: true
    reference_only: true
    transcript: |-
      Please enter a word to be guessed
      that does not contain ? or white space: <<>>
      Please enter a word to be guessed
      that does not contain ? or white space: <<>>
      Please enter a word to be guessed
      that does not contain ? or white space: 

  - name: a question mark is an ordinary miss
    partial: true
    reference_only: true
    transcript: |-
      Please enter a word to be guessed
      that does not contain ? or white space: <<ox>>






























      ??
      So far you have guessed: 
      Please enter your next guess: <<?>>
       |
      ??
      So far you have guessed: ?
      Please enter your next guess: 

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
