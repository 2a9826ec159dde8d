#!/usr/bin/python3
"""Prints the random program of a seed and a size. It includes the headers of this folder."""

import sys
from random import Random

from programs import SEPARATOR, Program
from settings import Setting

if __name__ == "__main__":
    seed, size = map(int, sys.argv[1:])
    program = Program(Random(seed), Setting(seed), size)
    print(SEPARATOR.join(statement.text for statement in program.statements))
