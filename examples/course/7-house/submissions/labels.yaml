version: 1
submissions:
  mistakes/green-roof.py: { status: wrong, case: "a small house" }
  mistakes/never-stops.py: { status: output-limit, case: "a small house" }
  mistakes/no-door.py: { status: wrong, case: "a small house" }
  mistakes/pen-left-down.py: { status: wrong, case: "a small house" }
