# What each made-up mistake should get (model-labelled). Everything under correct/ must get full marks.
version: 1
submissions:
  mistakes/crashes-on-empty-guess:
    status: crashed
    case: an empty guess is refused
    score: 21
  mistakes/eighth-miss:
    status: wrong
    case: loses at the seventh miss
    score: 22
  mistakes/missing-full-stop:
    status: format
    case: an empty guess is refused
    score: 21
  mistakes/no-functions:
    status: passed
    score: 23
    loses: [uses functions]
  mistakes/too-few-newlines:
    status: wrong
    case: hides the word behind 30 newlines
    score: 23
  mistakes/unsorted-guesses:
    status: wrong
    case: sorts the guesses by character code
    score: 18
  mistakes/untrimmed-guess:
    status: wrong
    case: trims a guess
    score: 21
