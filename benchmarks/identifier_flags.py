"""Recall of patients' names by the export screening on real dialogues, and its flag rate.

A name is taken from the note ("Martha Collins is a 50-year-old"), and counts if the dialogue
contains it. ACI-Bench's dialogues have no capitals, which is the hard case.
"""

import argparse
import re
from collections import Counter
from pathlib import Path

from locum.corpus.export.screening import find_identifiers
from locum.storage.tables import read_table

NAMED = re.compile(r"\b([A-Z][a-z]+) ([A-Z][a-z]+),? is an? (?:\w+ ){0,2}\d+[- ]year")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--part", choices=["valid", "train"], default="train")
    parser.add_argument("--show", action="store_true", help="print the names missed and flagged")
    args = parser.parse_args()
    name_count, missed, words, flags = 0, [], 0, Counter()
    rows = read_table(args.data / "aci-bench" / f"{args.part}.csv", ("dialogue", "note"))
    for row in rows:
        text = row["dialogue"]
        identifiers = find_identifiers(text)
        flags.update(identifiers)
        words += len(re.findall(r"[\w']+", text))
        flagged = {
            word for kind, value in identifiers if kind == "name" for word in value.lower().split()
        }
        for name in {name.lower() for pair in NAMED.findall(row["note"]) for name in pair}:
            if name not in ("mr", "ms", "mrs") and re.search(rf"\b{name}\b", text.lower()):
                name_count += 1
                missed += [name] * (name not in flagged)
    print(f"{len(rows)} dialogues: {name_count - len(missed)} of {name_count} names were flagged.")
    for kind in ("name", "date", "number"):
        count = sum(flags[flag] for flag in flags if flag[0] == kind)
        print(f"{kind}: {1000 * count / words:.1f} flags in 1,000 words")
    if args.show:
        names = sorted(value for kind, value in flags if kind == "name")
        print("Missed:", *missed, "\nFlagged:", names)


if __name__ == "__main__":
    main()
