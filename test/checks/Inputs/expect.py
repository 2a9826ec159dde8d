"""Checks a source file against the expectations at the ends of its lines.

    expect.py PLUGIN FOLDER FILE [OPTION...] [-- FLAG...]

    // FIXED: text          after --fix, the line contains the text, which it did not before
    // WARNS: text          a finding without a fix, whose message or notes contain the text
    // KEPT: reason         no finding; the same as no comment, but with a reason

FIXED(check) and WARNS(check) also name the check, and `| text` after FIXED's text must be in the
message or notes. fold-unsafe-reassociation counts only where it is named. The plugin must report
what the tool does, the fixed file and each suggested repair must compile, and a second run must
find nothing on a fixed line.
"""

import json
import re
import subprocess
import sys
from pathlib import Path

EXPECTATION = re.compile(r"\s*// (FIXED|WARNS|KEPT)(?:\(([a-z-]+)\))?: ?(.*)$")
UNSAFE = "fold-unsafe-reassociation"


def run(*command):
    return subprocess.run(command, capture_output=True, text=True)


class Sample:
    def __init__(self, path, text, arguments):
        split = arguments.index("--") if "--" in arguments else len(arguments)
        self.path, self.options, self.flags = path, arguments[:split], arguments[split + 1:]
        self.expected = {number: found.groups() for number, line in enumerate(text.splitlines(), 1)
                         if (found := EXPECTATION.search(line))}
        # A comment on a line is a sign that the line is meant as it is.
        self.text = "".join(EXPECTATION.sub("", line) + "\n" for line in text.splitlines())
        self.faults = []

    def tool(self, *extra):
        done = run("clang-fold", "--format=json", *self.options, *extra, self.path, "--", "-w",
                   *self.flags)
        if done.returncode > 1:
            sys.exit(done.stderr)
        return json.loads(done.stdout)["findings"]

    def compile(self, what, *extra):
        done = run("clang", "-fsyntax-only", *extra, *self.flags, self.path)
        if done.returncode != 0:
            self.faults.append(f"{what} does not compile:\n{done.stderr}")
        return done.stderr

    def on_line(self, findings, number):
        named = self.expected.get(number, (None, None))[1]
        return [f for f in findings
                if f["line"] == number and (f["check"] != UNSAFE or named == UNSAFE)]

    def check_plugin(self, findings):
        arguments = [f"-fplugin-arg-fold-{option[2:]}" for option in self.options]
        output = self.compile("with the plugin, the file", f"-fplugin={PLUGIN}", *arguments)
        theirs = sorted(re.findall(r":(\d+):(\d+): warning: .*\[(fold-[a-z-]+)\]$", output, re.M))
        ours = sorted((str(f["line"]), str(f["column"]), f["check"]) for f in findings)
        if theirs != ours:
            self.faults.append(f"the plugin and the tool differ in {set(theirs) ^ set(ours)}")

    def check_suggestions(self, findings):
        edits = sorted(((n["suggestion"]["start"]["offset"], n["suggestion"]["end"]["offset"],
                         n["suggestion"]["replacement"]) for f in findings for n in f["notes"]
                        if n["suggestion"]), reverse=True)
        if not edits:
            return
        text = self.text
        for start, end, replacement in edits:
            text = text[:start] + replacement + text[end:]
        self.path.write_text(text)
        self.compile("with its suggested repairs, the file")
        self.path.write_text(self.text)

    def check_line(self, number, before, after, found, again):
        kind, check, wanted = self.expected.get(number, ("KEPT", None, ""))
        said = " ".join(item["message"] for f in found for item in (f, *f["notes"]))
        text, _, words = wanted.partition("  | ") if kind == "FIXED" else ("", "", wanted)
        if kind == "KEPT":
            holds = not found and before == after
        else:
            holds = (found and check in (None, *(f["check"] for f in found)) and words in said
                     and (before != after) == (kind == "FIXED") and text in after
                     and not (kind == "FIXED" and text in before)
                     and not (kind == "FIXED" and again))
        if not holds:
            self.faults.append(
                f"line {number}: expected {kind} {check or ''} {wanted}\n  became: {after.strip()}"
                f"\n  said: {said} {[f['check'] for f in found]}"
                + (f"\n  then: {again[0]['message']}" if kind == "FIXED" and again else ""))

    def check(self):
        self.path.write_text(self.text)
        findings = self.tool()
        self.check_plugin(findings)
        self.check_suggestions(findings)
        self.tool("--fix")
        self.compile("the fixed file")
        again = self.tool()
        lines = zip(self.text.splitlines(), self.path.read_text().splitlines(), strict=True)
        for number, (before, after) in enumerate(lines, 1):
            self.check_line(number, before, after, self.on_line(findings, number),
                            self.on_line(again, number))
        return self.faults


PLUGIN, FOLDER, SOURCE, *ARGUMENTS = sys.argv[1:]
Path(FOLDER).mkdir(exist_ok=True)
SAMPLE = Sample(Path(FOLDER) / Path(SOURCE).name, Path(SOURCE).read_text(), ARGUMENTS)
if not SAMPLE.expected:
    sys.exit(f"{SOURCE} expects nothing")
if FAULTS := SAMPLE.check():
    sys.exit("\n".join([SOURCE, *FAULTS]))
