"""Runs each function of a file on the input in its note, before and after the repair."""

import json
import math
import re
import subprocess
import sys
from pathlib import Path

NOTE = re.compile(r"with (.*) this gives ([^,;]+)"
                  r"(?:; multiplying first gives (.+)|, not (.+)|, but '(.*)' gives (.+))")
OVERFLOW = re.compile(r"(?:from|with) (.*?) (?:the|this) .* should (?:be|give) (\w+)")


def result(folder, function, values):
    name, parameters = re.search(r"(\w+)\((.*?)\)", function).groups()
    arguments = ", ".join(values[parameter.split()[-1]] for parameter in parameters.split(","))
    source = folder / "run.c"
    source.write_text(f'#include <stdio.h>\n{function}\nint main(void) {{ '
                      f'printf("%.17g", (double){name}({arguments})); }}\n')
    subprocess.run(["clang", "-fsanitize=undefined", "-fsanitize-trap=all", source, "-o",
                    folder / "run"], check=True)
    run = subprocess.run([folder / "run"], capture_output=True)
    return float(run.stdout) if run.returncode == 0 else None


def replaced(text, place, new):
    return text[:place["start"]["column"] - 1] + new + text[place["end"]["column"] - 1:]


def confirm_overflow(folder, function, finding):
    """The input fails or is undefined, the one below it works, and the repair mends it."""
    inputs, meant = OVERFLOW.fullmatch(finding["notes"][0]["message"]).groups()
    values = dict(pair.split(" = ") for pair in inputs.split(", "))
    repair = finding["notes"][1]["suggestion"]
    changed = replaced(function, repair, repair["replacement"])
    assert result(folder, function, values) != int(meant, 0), function
    assert result(folder, changed, values) == int(meant, 0), changed
    if len(values) == 1:
        below = {name: str(int(value) - 1) for name, value in values.items()}
        assert result(folder, function, below) == result(folder, changed, below), function


def confirm(folder, function, finding):
    if finding["check"] == "fold-overflow":
        return confirm_overflow(folder, function, finding)
    note = NOTE.fullmatch(finding["notes"][0]["message"])
    inputs, got, first, true, shorter, other = note.groups()
    values = dict(pair.split(" = ") for pair in inputs.split(", "))
    repair = finding["notes"][1]["suggestion"]
    changed = (replaced(function, finding["range"], shorter) if shorter
               else replaced(function, repair, repair["replacement"]))
    before, after = result(folder, function, values), result(folder, changed, values)
    # A float is printed with the digits of its own type, and a true fraction with two.
    close = 1e-7 if function.startswith("float") else 0
    assert math.isclose(before, float(got), rel_tol=close), (function, before, got)
    assert math.isclose(after, float(first or true or other), rel_tol=0.01 if true else close)
    assert before != after, function


SOURCE, FOLDER = map(Path, sys.argv[1:])
FOLDER.mkdir(exist_ok=True)
REPORT = subprocess.run(["clang-fold", "--level=all", "--format=json", SOURCE, "--"],
                        capture_output=True)
BY_LINE = {finding["line"]: finding for finding in json.loads(REPORT.stdout)["findings"]}
for NUMBER, LINE in enumerate(SOURCE.read_text().splitlines()[1:], 2):
    confirm(FOLDER, LINE, BY_LINE[NUMBER])
