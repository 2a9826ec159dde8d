"""Compares the LLVM IR of two texts. What optimises to the same code is the same on all inputs."""

import re
from pathlib import Path

from campaign import run

DEFINITION = re.compile(r"^define ([^@\n]*)@([\w.$\"]+)(.*?)^}", re.MULTILINE | re.DOTALL)
GLOBAL = re.compile(r"^@([\w.$\"]+) = (?!external)", re.MULTILINE)
TEST_NAME = re.compile(r"(?:_ZN4SIDEL\d+)?f(\d+)(?:E.*)?")


class Module:
    """The IR of a program at -O2."""

    def __init__(self, source: Path, flags: list[str]) -> None:
        text = run("clang", *flags, "-O2", "-S", "-emit-llvm", source, "-o", "-")
        definitions = DEFINITION.findall(text)
        defined = {name for _, name, _ in definitions} | set(GLOBAL.findall(text))
        # What other object files can link against.
        self.exported = {name for head, name, _ in definitions
                         if "internal" not in head and "linkonce" not in head}
        # The code of each test function, by its number. One that uses another definition of
        # this module is left out, since that definition may have changed.
        self.bodies: dict[int, str] = {}
        for _, name, body in definitions:
            test = TEST_NAME.fullmatch(name)
            if test and defined.isdisjoint(re.findall(r"@([\w.$\"]+)", body)):
                # Attributes and metadata are numbered throughout the module.
                self.bodies[int(test[1])] = re.sub(r"[#!]\d+", "", body)

    def same_functions(self, other: "Module") -> set[int]:
        return {number for number, body in self.bodies.items() if other.bodies.get(number) == body}
