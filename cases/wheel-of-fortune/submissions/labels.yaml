# What each made-up mistake should get (model-labelled). Everything under correct/ must get full marks.
version: 1
submissions:
  mistakes/bankrupt-keeps-score:
    status: wrong
    case: Bankrupt takes the score and the turn
    score: 28
  mistakes/forgets-misses:
    status: wrong
    case: a letter that another player missed loses the turn
    score: 27
  mistakes/misnamed-function:
    status: passed
    score: 28
    loses: [has the five named functions]
  mistakes/pays-once:
    status: wrong
    case: a letter earns the spin for each place
    score: 24
  mistakes/spins-past-the-end:
    status: crashed
    case: an absent letter loses the turn
    score: 24
