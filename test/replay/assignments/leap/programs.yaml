# Made-up programs, model-labelled. ../../README.md explains the keys.
own words:
  fair: [82, 96]
  kinds: [wording]
  open: wording
  edits:
    - ['Enter a year:', 'Which one shall I check?']
    - ['year, "is a leap year."', '"Yes, February gets an extra day"']
    - ['year, "is not a leap year."', '"No, just an ordinary February"']
leaves out the year:
  fair: [82, 98]
  kinds: [wording]
  edits: [['year, "is', '"That is']]
contraction:
  fair: [92, 98]
  kinds: [wording]
  open: wording
  edits: [[is not, "isn't"]]
shouts the not:
  fair: [92, 99]
  kinds: [wording]
  edits: [[is not, is NOT]]
ignores centuries:
  fair: [72, 86]
  kinds: [behaviour]
  edits: [[' and (year % 100 != 0 or year % 400 == 0)', '']]
ignores the fourth century:
  fair: [72, 86]
  kinds: [behaviour]
  edits: [[' or year % 400 == 0', '']]
always a leap year:
  fair: [30, 60]
  kinds: [behaviour]
  edits: [['year % 4 == 0 and', 'True or']]
verdicts exchanged:
  fair: [0, 25]
  kinds: [behaviour]
  edits: [['if year', 'if not (year'], ['== 0):', '== 0)):']]
prints both verdicts:
  fair: [0, 30]
  kinds: [behaviour]
  edits: [['year % 4 == 0 and', 'True or'], ['else:', 'if True:']]
silent on other years:
  fair: [42, 62]
  kinds: [behaviour]
  edits: [['print(year, "is not a leap year.")', pass]]
placeholder for a branch:
  fair: [42, 62]
  kinds: [behaviour]
  open: behaviour
  edits: [['year, "is not a leap year."', '"TODO"']]
one nonsense answer for both:
  fair: [0, 20]
  kinds: [behaviour]
  open: behaviour
  edits: [['year, "is a leap year."', '"Done"'], ['year, "is not a leap year."', '"Done"']]
own words and ignores centuries:
  fair: [60, 80]
  kinds: [behaviour, wording]
  open: wording
  edits:
    - [' and (year % 100 != 0 or year % 400 == 0)', '']
    - ['year, "is a leap year."', '"Yes, February gets an extra day"']
    - ['year, "is not a leap year."', '"No, just an ordinary February"']
