program: m
wording: { points: 2, each: 1 }
points: 3
cases:
  - { name: A1, transcript: "Score: <<95>>\nYou passed the course.\n" }
  - { name: A2, transcript: "Score: <<75>>\nYou passed the course.\n" }
  - { name: F1, transcript: "Score: <<20>>\nYou must retake the exam.\n" }
  - { name: F2, transcript: "Score: <<30>>\nYou must retake the exam.\n" }
