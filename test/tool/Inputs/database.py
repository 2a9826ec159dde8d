"""Writes compile_commands.json here, for commands whose last word is the source file."""

import json
import os
import shlex
import sys

entries = [{"directory": os.getcwd(), "command": command, "file": shlex.split(command)[-1]}
           for command in sys.argv[1:]]
with open("compile_commands.json", "w") as file:
    json.dump(entries, file, indent=1)
