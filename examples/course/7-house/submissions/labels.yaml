version: 1
submissions:
  mistakes/green-roof.py: { status: wrong, case: "a small house", score: 7 }
  mistakes/never-stops.py: { status: output-limit, case: "a small house" }
  mistakes/no-door.py: { status: wrong, case: "a small house", score: 7.64 }
  mistakes/pen-left-down.py: { status: wrong, case: "a small house", score: 7.73 }
