#!/usr/bin/python3
"""Runs the examples of the manual exactly as they are printed.

    pages.py [--update] [PAGE...]

An example is a `c` or `cpp` block whose first line is `// clang-fold OPTION... [-- FLAG...]`.
Before the next example or heading, a `diff` block shows each line that --fix changes, and a
`text` block shows the findings that --fix leaves. No block means that there are none.

A `console` block that starts with `$ clang-fold --expr` or `$ echo` shows the whole output of
each of its commands.

With --update, those blocks are written from what build/bin/clang-fold does.
"""

import argparse
import difflib
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
EXAMPLE = re.compile(r"^```(?P<suffix>c|cpp)\n(?P<code>// clang-fold\b(?P<arguments>.*?)\n.*?)"
                     r"^```\n(?P<rest>.*?)(?=^```(?:c|cpp)\n|^#+ |\Z)", re.M | re.S)
SESSION = re.compile(r"(?<=^```console\n)\$ (?:clang-fold --expr|echo ).*?(?=^```)", re.M | re.S)


def findings_of(tool, path, arguments, *extra):
    split = arguments.index("--") if "--" in arguments else len(arguments)
    done = subprocess.run([tool, "--format=json", "--quiet", *extra, *arguments[:split], path.name,
                           "--", *arguments[split + 1:]],
                          cwd=path.parent, capture_output=True, text=True)
    if done.returncode not in (0, 1):
        sys.exit(f"{path.read_text()}\n{done.stderr}")
    return json.loads(done.stdout)["findings"]


def changed_lines(before, after):
    """Shows each old line above its new one, unless lines were added or removed."""
    old, new = before.splitlines(True), after.splitlines(True)
    for kind, a, b, c, d in difflib.SequenceMatcher(None, old, new, False).get_opcodes():
        if kind == "equal":
            continue
        removed, added = ["-" + line for line in old[a:b]], ["+" + line for line in new[c:d]]
        yield from (line for pair in zip(removed, added) for line in pair) \
            if len(removed) == len(added) else removed + added


def messages(findings):
    for finding in findings:
        if not finding["fixed"]:
            yield "{file}:{line}:{column}: warning: {message} [{check}]\n".format(**finding)
            for note in finding["notes"]:
                yield "{file}:{line}:{column}: note: {message}\n".format(**note)


def with_block(text, language, lines):
    """Replaces the block of that language in the text, or adds it at the start."""
    block = f"\n```{language}\n{lines}```\n" if lines else ""
    text, count = re.subn(rf"\n```{language}\n.*?^```\n", lambda _: block, text, 1, re.M | re.S)
    return text if count else block + text


def with_real_results(example, tool):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / f"example.{example['suffix']}"
        path.write_text(example["code"])
        findings = findings_of(tool, path, shlex.split(example["arguments"]), "--fix")
        diff = "".join(changed_lines(example["code"], path.read_text()))
    rest = with_block(example["rest"], "text", "".join(messages(findings)))
    shown = f"```{example['suffix']}\n{example['code']}```\n{with_block(rest, 'diff', diff)}"
    return shown, {finding["check"] for finding in findings}


def with_real_output(session, tool):
    path = f"{Path(shutil.which(tool)).resolve().parent}:{os.environ['PATH']}"
    with tempfile.TemporaryDirectory() as folder:
        return "".join(
            f"$ {command}\n" + subprocess.run(
                command, shell=True, cwd=folder, env={**os.environ, "PATH": path}, text=True,
                stdout=subprocess.PIPE, stderr=subprocess.STDOUT).stdout
            for command in re.findall(r"^\$ (.*)", session[0], re.M))


def faults_of(page, tool, update):
    printed, checks = page.read_text(), set()

    def run(example):
        shown, found = with_real_results(example, tool)
        checks.update(found)
        return shown

    real = SESSION.sub(lambda session: with_real_output(session, tool), EXAMPLE.sub(run, printed))
    if re.search(r"// (FIXED|WARNS|KEPT)\b", "".join(e["code"] for e in EXAMPLE.finditer(printed))):
        yield f"{page}: an example has a test's annotation, which would count as a comment\n"
    if page.stem.startswith("fold-") and page.stem not in checks:
        yield f"{page}: no example shows this check\n"
    if real != printed and update:
        page.write_text(real)
    elif real != printed:
        yield from difflib.unified_diff(printed.splitlines(True), real.splitlines(True), str(page),
                                        f"after {Path(__file__).relative_to(ROOT)} --update")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--update", action="store_true")
    parser.add_argument("--tool", default=ROOT / "build/bin/clang-fold")
    parser.add_argument("pages", nargs="*", type=Path,
                        default=[ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))])
    options = parser.parse_args()
    faults = [fault for page in options.pages
              for fault in faults_of(page, options.tool, options.update)]
    sys.exit("".join(faults) or 0)


main()
