"""The script that an organiser might write instead. It gets the rules wrong.

usage: python benchmarks/baseline.py ROUND.xlsx [RESULTS.xlsx]
"""

import sys

import pandas as pd

answers = pd.read_excel(sys.argv[1], engine="openpyxl")
answers["key"] = answers["answer"].fillna("").astype(str).str.strip().str.lower()
clash = answers.duplicated(["round", "table", "card", "slot", "key"], keep=False)
answers["points"] = ((answers["key"] != "") & ~clash).astype(int)
standings = answers.groupby("player")["points"].sum().sort_values(ascending=False)
print(standings.to_csv())
if len(sys.argv) > 2:
    with pd.ExcelWriter(sys.argv[2], engine="openpyxl") as writer:
        standings.to_excel(writer, sheet_name="Standings")
        answers.to_excel(writer, sheet_name="Answers", index=False)
