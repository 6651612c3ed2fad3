# What each made-up mistake should get (model-labelled). Everything under correct/ must get full marks.
version: 1
submissions:
  mistakes/critical-before-strength:
    status: wrong
    case: Tackle deals from 10 to 20
    score: 71.5
  mistakes/kick-never-misses:
    status: wrong
    case: High Jump Kick can miss
    score: 98
  mistakes/uncapped-damage:
    status: wrong
    case: damage stops at the hit points that are left
    score: 94.5
    loses: [wording]
