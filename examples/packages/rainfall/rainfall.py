"""A made-up lab: three questions about a table of rainfall."""

import pandas as pd


def count_missing(df: pd.DataFrame) -> int:
    return int(df["mm"].isna().sum())


def mean_by_city(df: pd.DataFrame) -> pd.Series:
    return df.groupby("city")["mm"].mean()


def wettest_city(path: str) -> str:
    return str(mean_by_city(pd.read_csv(path)).idxmax())


if __name__ == "__main__":
    assert wettest_city("rain.csv") == "Bergen"
