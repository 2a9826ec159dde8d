"""Checks what --fix makes of whole functions.

    rewrites.py PLUGIN FOLDER FILE [OPTION...] [-- FLAG...]

The file consists of paragraphs. The lines of a paragraph that begin with `//>` are what its other
lines must become, apart from the comments that lead it; a paragraph without such lines must stay.
The plugin must report what the tool does, and a second run must edit nothing.
"""

import difflib
import json
import re
import subprocess
import sys
from pathlib import Path


def run(*command):
    done = subprocess.run(command, capture_output=True, text=True)
    if done.returncode != 0 or "withheld:" in done.stderr:
        sys.exit(done.stdout + done.stderr)
    return done


def versions(paragraph):
    lines = paragraph.splitlines()
    before = [line for line in lines if not line.startswith("//>")]
    after = [line[4:] for line in lines if line.startswith("//>")]
    lead = next((n for n, line in enumerate(before) if not line.startswith("//")), 0)
    return "\n".join(before), "\n".join(before[:lead] + after if after else before)


def main(plugin, folder, source, *arguments):
    split = arguments.index("--") if "--" in arguments else len(arguments)
    options, flags = arguments[:split], arguments[split + 1:]
    before, wanted = ("\n\n".join(texts) + "\n"
                      for texts in zip(*map(versions, Path(source).read_text().split("\n\n"))))
    path = Path(folder) / Path(source).name
    path.parent.mkdir(exist_ok=True)
    path.write_text(before)
    tool = ["clang-fold", "--exit-zero", "--format=json", *options, path]

    ours = [(str(found["line"]), found["message"], found["check"])
            for found in json.loads(run(*tool, "--", *flags).stdout)["findings"]]
    compiled = run("clang", "-fsyntax-only", f"-fplugin={plugin}", *flags, path,
                   *(f"-fplugin-arg-fold-{option[2:]}" for option in options))
    theirs = re.findall(r":(\d+):\d+: warning: (.*) \[(fold-[a-z-]+)\]$", compiled.stderr, re.M)
    if sorted(ours) != sorted(theirs):
        sys.exit(f"the plugin and the tool differ in {set(ours) ^ set(theirs)}")
    for attempt in ("first", "second"):
        run(*tool, "--fix", "--", *flags)
        if path.read_text() != wanted:
            sys.exit("".join(difflib.unified_diff(wanted.splitlines(True),
                                                  path.read_text().splitlines(True), "wanted",
                                                  f"after the {attempt} run")))


main(*sys.argv[1:])
