"""Prints functions that return small random expressions, the same for the same seed."""

import random
import sys

BINARY = "+ + - - * * / % & | ^ << >> < <= == != && ||".split()
LITERALS = ["0", "1", "1", "2", "3", "4", "8", "12", "-1", "255"]


def expression(chance, depth):
    if depth == 0 or chance.random() < 0.15:
        return chance.choice(["a", "b", "c"] if chance.random() < 0.65 else LITERALS)
    form = chance.random()
    if form < 0.1:
        return f"{chance.choice('-~!')}({expression(chance, depth - 1)})"
    parts = [expression(chance, depth - 1) for _ in range(3)]
    if form < 0.15:
        return "({} ? {} : {})".format(*parts)
    return f"({parts[0]} {chance.choice(BINARY)} {parts[1]})"


def main():
    seed, count = map(int, sys.argv[1:])
    chance = random.Random(seed)
    for index in range(count):
        kind = chance.choice(["int", "int", "unsigned"])
        body = expression(chance, chance.choice([1, 2, 2, 3]))
        print(f"{kind} f{index}({kind} a, {kind} b, {kind} c) {{ return {body}; }}")


main()
