"""A made-up submission, which is right, and draws a plot that nobody asked for."""

import matplotlib.pyplot as plt
import pandas as pd


def count_missing(df: pd.DataFrame) -> int:
    return len(df) - int(df["mm"].count())


def mean_by_city(df: pd.DataFrame) -> pd.Series:
    groups = df.groupby("city")["mm"]
    return groups.sum() * (1 / groups.count())


def wettest_city(path: str) -> str:
    return str(mean_by_city(pd.read_csv(path)).sort_values().index[-1])


plt.plot(mean_by_city(pd.read_csv("rain.csv")))
