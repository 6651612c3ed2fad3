# What each made-up mistake should get (model-labelled). Everything under correct/ must get full marks.
version: 1
submissions:
  mistakes/extra-import:
    status: passed
    score: 99
    loses: [imports only random]
  mistakes/follows-the-table:
    status: wrong
    case: sample game 1
    score: 96.25
    loses: [wording]
  mistakes/heals-past-100:
    status: wrong
    case: a heal stops at 100
    score: 84.75
    loses: [wording]
  mistakes/seeds-every-turn:
    status: wrong
    case: Tackle deals from 10 to 20
    score: 58.04
    loses: ["seeds once, before any draw"]
  mistakes/strength-too-low:
    status: wrong
    case: Tackle deals from 10 to 20
    score: 78.58
  mistakes/string-seed:
    status: wrong
    case: the first monster starts on a 0
    score: 60.86
