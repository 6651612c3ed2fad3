"""Runs a pytest, unittest or doctest file. docs/taps.md has the records that it writes."""
