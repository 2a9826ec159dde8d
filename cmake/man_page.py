"""usage: man_page.py TOOL VERSION TEMPLATE OUTPUT

Writes the man page, with the options that the tool's --help lists.
"""

import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

HEADING = re.compile(r"(?:\d\. )?(\w.*):")
OPTION = re.compile(r" +(-[\w-]+)(?:([= ]?)<(.+?)>)? +- (.*)")


def roff(text: str) -> str:
    return text.replace("\\", r"\e").replace("-", r"\-").replace("'", r"\(aq")


def options_in(usage: str) -> Iterator[str]:
    for line in usage.partition("\nOPTIONS:\n")[2].splitlines():
        if heading := HEADING.fullmatch(line):
            yield f".SS {roff(heading[1])}"
        elif option := OPTION.fullmatch(line):
            name, joint, value, meaning = map(roff, option.groups(""))
            yield f".TP\n\\fB{name}\\fR{joint}\\fI{value}\\fR\n\\&{meaning}."
        elif line:
            sys.exit(f"cannot read this line of --help: {line}")


def main(tool: str, version: str, template: str, output: str) -> None:
    usage = subprocess.run([tool, "--help"], check=True, stdout=subprocess.PIPE, text=True).stdout
    page = Path(template).read_text().replace("@VERSION@", version)
    Path(output).write_text(page.replace("@OPTIONS@", "\n".join(options_in(usage))))


if __name__ == "__main__":
    main(*sys.argv[1:])
