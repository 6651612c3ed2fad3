program: m
cases:
  - { name: a, transcript: "Bill: <<20>>\nShare: 6.67\n" }
  - { name: b, transcript: "Bill: <<50>>\nShare: 16.67\n" }
