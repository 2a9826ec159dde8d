"""Rewrites the shard on standard input so that one fix makes the edits of all.

The first finding of each file gets the edits of the others, which are dropped. It also gets a
suggestion that puts its expression in parentheses. `--reverse` puts the edits out of order.
"""

import json
import sys

HIGHLIGHT, FIX, NOTES = 3, 5, 6

shard = json.load(sys.stdin)
for name, record in shard["survey"]["files"]:
    findings = [vote[0] for vote in record["votes"]]
    if not findings:
        continue
    first = findings[0]
    first[FIX] = sorted((edit for finding in findings for edit in finding[FIX]),
                        reverse="--reverse" in sys.argv)
    start, length = first[HIGHLIGHT]
    first[NOTES] = [[name, start, "group it", [[[start, 0], "("], [[start + length, 0], ")"]]]]
    del record["votes"][1:]
json.dump(shard, sys.stdout)
