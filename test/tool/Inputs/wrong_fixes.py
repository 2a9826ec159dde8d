"""Tries out fixes that no check would propose, to see which of them the tool withholds.

    wrong_fixes.py FILE [FLAG...]

A line of FILE that ends in `// OLD => NEW ... VERDICT` gets a fix from OLD to NEW, by way of a
shard. With `==>` the fix counts as one that rewrites statements. VERDICT is `made`, or a part of
the reason for withholding the fix. The file must end up with the fixes that are made, and no other.
"""

import json
import re
import subprocess
import sys
from pathlib import Path

ALL, GENERATED = 2, 3
name, *flags = sys.argv[1:]
lines = Path(name).read_text().splitlines(keepends=True)
votes, verdicts, expected, offset = [], {}, [], 0
for number, line in enumerate(lines, 1):
    expected.append(line)
    if match := re.search(r"// (.*?) (==?>) (.*?) ?\.\.\. (.*)", line):
        old, arrow, new, verdicts[number] = match.groups()
        span = [offset + line[:match.start()].index(old), len(old)]
        finding = [name, span[0], "fold-identity", span, "a forged fix", [[span, new]], [], "",
                   GENERATED if arrow == "==>" else ALL]
        votes.append([finding, 0, number, number, 1, True])
        if verdicts[number] == "made":
            expected[-1] = line.replace(old, new, 1)
    offset += len(line)

shard = json.loads(subprocess.check_output(
    ["clang-fold", "--level=bugs", "--shard=1/1", name, "--", *flags]))
dict(shard["survey"]["files"])[name]["votes"] = votes
Path("shard").write_text(json.dumps(shard))
report = json.loads(subprocess.run(["clang-fold", "--merge", "shard", "--fix", "--format=json"],
                                   stdout=subprocess.PIPE).stdout)
outcomes = {each["line"]: "made" if each["fixed"] else each["withheld"]
            for each in report["findings"]}
assert outcomes.keys() == verdicts.keys() and verdicts
faults = [f"{name}:{number}: expected '{verdict}', not '{outcomes[number]}'"
          for number, verdict in verdicts.items() if verdict not in outcomes[number]]
assert not faults, "\n".join(faults)
assert Path(name).read_text() == "".join(expected)
