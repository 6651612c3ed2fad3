# What each made-up mistake should get (model-labelled). Everything under correct/ must get full marks.
version: 1
submissions:
  mistakes/never-sleeps:
    status: wrong
    case: level 1
    score: 10
  mistakes/no-comments:
    status: passed
    score: 10
    loses: [header comment, a comment in each main section]
  mistakes/no-extra-credit:
    status: wrong
    case: level 1
    score: 10
  mistakes/one-long-row:
    status: format
    case: shows ten entries a row
    score: 12
  mistakes/secret-at-90-and-99:
    status: wrong
    case: draws the letters in order
    score: 9
