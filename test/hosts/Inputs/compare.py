"""usage: compare.py PLUGIN TIDY_MODULE FILE

Fails unless all four hosts report the same findings in FILE and make the same edits to it. They
take their flags from compile_flags.txt and their settings from .clang-fold.
"""

import codecs
import difflib
import re
import subprocess
import sys
from pathlib import Path

from lsp_client import Editor, edited, edits_of, offset_of

FINDING = re.compile(r"^.+?:(\d+):(\d+): warning: (.*) \[(fold-[a-z-]+)\]$", re.M)
FIX_IT = re.compile(r'fix-it:".*":\{(\d+):(\d+)-(\d+):(\d+)\}:"(.*)"$')
DIAGNOSTIC = re.compile(r"\S+:\d+:\d+: (warning|note): ")

plugin, tidy_module, name = sys.argv[1:]
path = Path(name)
original = path.read_bytes()


def run(*command, statuses=(0,)):
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode in statuses, result
    return result.stdout + result.stderr


def offset(line, column):
    return offset_of(original, {"line": int(line) - 1, "character": 0}) + int(column) - 1


def findings_in(output):
    return sorted((offset(line, column), check, message)
                  for line, column, message, check in FINDING.findall(output))


def compiler():
    output = run("clang", "@compile_flags.txt", "-fsyntax-only", f"-fplugin={plugin}",
                 "-fdiagnostics-parseable-fixits", "-Wno-everything", name)
    edits = {"warning": [], "note": []}
    for line in output.splitlines():
        if match := DIAGNOSTIC.match(line):
            kind = match[1]
        elif match := FIX_IT.match(line):
            edits[kind].append((offset(match[1], match[2]), offset(match[3], match[4]),
                                codecs.escape_decode(match[5])[0]))
    return findings_in(output), edits["warning"], edits["note"]


def fixer(*command):
    found = findings_in(run(*command, name, statuses=(0, 1)))
    run(*command, "--fix", name, statuses=(0, 1))
    text = path.read_bytes()
    path.write_bytes(original)
    return found, text


def editor(expected):
    """An editor gets a range instead of a caret, and more text after the message."""
    session = Editor(["clangd-fold"], path)
    unmatched, found, edits = list(expected), [], []
    for diagnostic in session.open():
        if diagnostic.get("source") != "clang-fold":
            continue
        start, end = (offset_of(original, diagnostic["range"][side]) for side in ("start", "end"))
        message = re.sub(r" \(fix(es)? available\)$", "", diagnostic["message"]).splitlines()[0]
        text = (diagnostic["code"], message[0].lower() + message[1:])
        same = [one for one in unmatched if start <= one[0] <= end
                and (one[1], one[2][0].lower() + one[2][1:]) == text]
        found.append(unmatched.pop(unmatched.index(same[0])) if same else (start, *text))
        for action in session.quick_fixes(diagnostic):
            edits += edits_of(action, original)
    session.close()
    return sorted(found), edits


def require_same(what, expected, actual):
    difference = list(difflib.unified_diff([*map(repr, expected)], [*map(repr, actual)], n=0))
    if difference:
        sys.exit("\n".join([f"{what} differ from the plugin's:", *difference]))


findings, fixes, suggestions = compiler()
fixed = edited(original, fixes)
for host in (["clang-fold"],
             ["clang-tidy", f"--load={tidy_module}", "--config={Checks: '-*,fold-*'}"]):
    found, text = fixer(*host)
    require_same(f"{host[0]}'s findings", findings, found)
    require_same(f"{host[0]}'s edits", fixed.splitlines(True), text.splitlines(True))
found, edits = editor(findings)
require_same("clangd-fold's findings", findings, found)
require_same("clangd-fold's edits", sorted(fixes + suggestions), sorted(edits))
print(f"{name}: {len(findings)} findings, {len(fixes)} fixes, {len(suggestions)} suggestions")
