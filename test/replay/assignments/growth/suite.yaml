version: 1
name: growth
# The name of the file that students hand in, without its extension.
# program: main
# A correct solution, in any language. It is needed by record, audit and hunt.
reference: reference.py

# How closely output must match: exact, lines, words or loose.
compare: lines
# Makes random draws and the clock the same in every run. A case may have its own.
seed: 1

# Wording is marked once, here, so that one typo does not fail every case that shows it.
# "cuegrade record" keeps it near an eighth of the total, until you change it.
wording: {points: 0.9, each: 0.3}

cases:
  # Recorded from the reference, with guessed input, which is marked <<like this>>.
  - name: first example
    transcript: |
      Starting population: <<3>>
      Daily increase in percent: <<2>>
      Number of days: <<1>>

      Day    Increase  Population
      ---------------------------
      1          0.06        3.06
      Total growth: 0.06

  # To add a case, give its input alone, and "cuegrade record" fills in the rest:
  # - name: another example
  #   input: [first line, second line]
  #   points: 2
  #   hidden: true
  #   hint: Shown to a student who fails this case.
  - name: four days
    transcript: |
      Starting population: <<200>>
      Daily increase in percent: <<30>>
      Number of days: <<4>>

      Day    Increase  Population
      ---------------------------
      1         60.00      260.00
      2         78.00      338.00
      3        101.40      439.40
      4        131.82      571.22
      Total growth: 371.22
  - name: one day
    transcript: |
      Starting population: <<50>>
      Daily increase in percent: <<10>>
      Number of days: <<1>>

      Day    Increase  Population
      ---------------------------
      1          5.00       55.00
      Total growth: 5.00
  - name: a week
    transcript: |
      Starting population: <<1000>>
      Daily increase in percent: <<2.5>>
      Number of days: <<7>>

      Day    Increase  Population
      ---------------------------
      1         25.00     1025.00
      2         25.62     1050.62
      3         26.27     1076.89
      4         26.92     1103.81
      5         27.60     1131.41
      6         28.29     1159.69
      7         28.99     1188.69
      Total growth: 188.69
  - name: no growth
    transcript: |
      Starting population: <<75>>
      Daily increase in percent: <<0>>
      Number of days: <<3>>

      Day    Increase  Population
      ---------------------------
      1          0.00       75.00
      2          0.00       75.00
      3          0.00       75.00
      Total growth: 0.00
  - name: doubling
    transcript: |
      Starting population: <<6>>
      Daily increase in percent: <<100>>
      Number of days: <<5>>

      Day    Increase  Population
      ---------------------------
      1          6.00       12.00
      2         12.00       24.00
      3         24.00       48.00
      4         48.00       96.00
      5         96.00      192.00
      Total growth: 186.00
    hidden: true
