"""Gets in the way of `clang-fold --fix`, and checks that no text is lost."""

import os
import subprocess
import sys
from pathlib import Path

OLD = "int f(int x) { return x * 1; }\n"
NEW = "int f(int x) { return x; }\n"


def kill():
    """Kills the tool at the first sign of writing."""
    padding = ("//" + "-" * 1000 + "\n") * 4000
    files = [Path(f"kill/{number}.c") for number in range(4)]
    for file in files:
        file.write_text(OLD + padding)

    def state():
        return sorted(os.listdir("kill")), [file.stat().st_size for file in files]

    before = state()
    tool = subprocess.Popen(["clang-fold", "--fix", "kill", "--"], stdout=subprocess.DEVNULL)
    while state() == before and tool.poll() is None:
        pass
    tool.kill()
    assert tool.wait() in (0, -9)
    assert all(file.read_text() in (OLD + padding, NEW + padding) for file in files)


def edit():
    """Saves the file while its edited text is being checked. A named pipe tells when that is."""
    file, text = Path("edit/a.c"), '#include "pipe"\n' + OLD
    file.write_text(text)
    os.mkfifo("edit/pipe")
    tool = subprocess.Popen(["clang-fold", "--fix", file, "--"])
    for _ in "analysis", "parse of the old text":
        with open("edit/pipe", "w"):
            os.unlink("edit/pipe")
            os.mkfifo("edit/pipe")
    with open("edit/pipe", "w"):
        file.write_text(text + "// saved meanwhile\n")
    assert tool.wait() == 2
    assert file.read_text() == text + "// saved meanwhile\n"


os.mkdir(sys.argv[1])
{"kill": kill, "edit": edit}[sys.argv[1]]()
