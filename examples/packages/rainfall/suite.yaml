version: 1
name: rainfall
# The name of the file that students hand in, without its extension.
program: rainfall
# A correct solution, in any language. It is needed by record, audit and hunt.
reference: rainfall.py
# What programs need. "cuegrade doctor SUITE --install" installs the packages.
requires: { pip: [pandas] }

# Makes random draws and the clock the same in every run. A case may have its own.
seed: 1
# Put in the working folder of every run. Remove any that the program itself should write.
files: { rain.csv: { from: rain.csv } }

cases:
  # To add a case, give its call alone, and "cuegrade record" fills in the rest:
  # - name: another example
  #   call: name(1, "two", [3])

  # Recorded from the reference, with guessed arguments.
  - name: count_missing 1
    setup: import pandas as pd
    call: 'count_missing(pd.read_csv("rain.csv"))'
    returns: 1
  - name: mean_by_city 1
    setup: import pandas as pd
    call: 'mean_by_city(pd.read_csv("rain.csv")).to_dict()'
    returns: { "Bergen": 216.9333333333333, "Cairo": 4.449999999999999, "Lima": 0.6 }
  - name: wettest_city 1
    call: 'wettest_city("rain.csv")'
    returns: "Bergen"
