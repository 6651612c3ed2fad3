# What each made-up mistake should get (model-labelled). Everything under correct/ must get full marks.
version: 1
submissions:
  mistakes/crashes-on-empty-guess:
    status: crashed
    case: an empty guess is refused
    score: 95
  mistakes/eighth-miss:
    status: wrong
    case: loses at the seventh miss
    score: 94
  mistakes/missing-full-stop:
    status: format
    case: an empty guess is refused
    score: 97
    loses: [wording]
  mistakes/no-functions:
    status: passed
    score: 98
    loses: [uses functions]
  mistakes/too-few-newlines:
    status: wrong
    case: hides the word behind 30 newlines
    score: 96.25
    loses: [wording]
  mistakes/typo-and-endless-game:
    status: format
    case: shows a question mark for each character
    score: 79.53
    loses: [wording]
  mistakes/unsorted-guesses:
    status: wrong
    case: sorts the guesses
    score: 94
  mistakes/untrimmed-guess:
    status: wrong
    case: trims a guess
    score: 96.25
    loses: [wording]
