"""Reads the reports for reviewers as GitHub and GitLab document them, in review.test's project."""

import json
import re
import subprocess
from pathlib import Path
from urllib.parse import unquote

ODD = "odd: 100%, [x].c"
Path(ODD).write_text("char é; int odd(int (**f)(int)) { return -(-(f[0](1) %7 + (int){2})); }\n")


def report(name, *files):
    return subprocess.run(["clang-fold", "--quiet", f"--format={name}", *files, "--"],
                          capture_output=True, text=True).stdout


def results(*files):
    return json.loads(report("sarif", *files))["runs"][0]["results"]


def check_sarif():
    run = json.loads(report("sarif", "a.c", ODD))["runs"][0]
    rules = {rule["id"]: rule for rule in run["tool"]["driver"]["rules"]}
    for rule in rules.values():
        assert 0 < len(rule["fullDescription"]["text"]) <= 1024 and rule["help"]["text"], rule
        assert not re.search(r"\]\([^)]*\.md", rule["help"]["markdown"]), rule
    assert "## When it stays silent" in rules["fold-index"]["help"]["markdown"]

    tidy, _, possible, likely, guarded, odd = run["results"]
    assert likely["rank"] > possible["rank"] > tidy["rank"]
    assert (likely["level"], tidy["level"]) == ("warning", "note")
    assert "multiplying first gives" in likely["message"]["text"]
    link = re.search(r"'n >= 0' holds at \[a\.c:6\]\((\d)\)", guarded["message"]["text"])
    place, = (p for p in guarded["relatedLocations"] if p["id"] == int(link[1]))
    assert place["physicalLocation"]["region"]["startLine"] == 6
    assert r"f\[0\](1)" in odd["message"]["text"] and "(int){{2}}" in odd["message"]["text"]
    assert "(int){2}" in odd["locations"][0]["physicalLocation"]["region"]["snippet"]["text"]


def check_fingerprints():
    def prints():
        return ([result["partialFingerprints"] for result in results("a.c")],
                [issue["fingerprint"] for issue in json.loads(report("gitlab", "a.c"))])

    github, gitlab = prints()
    assert len(set(gitlab)) == len({p["primaryLocationLineHash"] for p in github}) == 5
    text = Path("a.c").read_text()
    Path("a.c").write_bytes(("\n\n" + text).replace("\n", "\r\n\t").rstrip("\t").encode())
    assert prints() == (github, gitlab)
    Path("a.c").write_text(text)


def check_github():
    commands = [re.fullmatch(r"::(\w+) ([^:]*)::(.*)", line).groups()
                for line in report("github", "a.c", ODD, "broken.c").splitlines()]
    assert [kind for kind, _, _ in commands] == ["error"] + 2 * ["warning"] + 4 * ["notice"]
    assert "cannot analyse 'broken.c'" in commands[0][2] and "%0A" in commands[0][2]
    assert "%0Awith a = " in commands[1][2]
    odd = {key: unquote(value) for key, value in (p.split("=") for p in commands[-1][1].split(","))}
    assert odd == {"file": ODD, "line": "1", "endLine": "1", "col": "42", "endColumn": "69",
                   "title": "fold-identity"}, odd
    assert "f[0](1) %7 + " in unquote(commands[-1][2])


def check_gitlab():
    issues = json.loads(report("gitlab", "a.c", ODD))
    assert [i["severity"] for i in issues] == ["info", "info", "minor", "major", "info", "info"]
    assert issues[3]["check_name"] == "fold-divide-before-multiply"
    assert "multiplying first gives" in issues[3]["description"]
    assert issues[-1]["location"] == {"path": ODD, "lines": {"begin": 1, "end": 1}}


check_sarif()
check_fingerprints()
check_github()
check_gitlab()
