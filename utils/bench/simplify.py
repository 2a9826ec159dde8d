#!/usr/bin/python3
"""What the engine takes for one expression: a hard one, ordinary ones and huge ones."""

import subprocess

from measure import BUILD, instructions

PROGRAM = BUILD / "bin" / "fold-simplify-bench"


def reshaped_index() -> str:
    """A thread's index, as a tensor compiler splits and fuses it for two reshapes."""
    x = "(S7 * 1024 + S8 + S9 * 4096)"
    y = (f"({x} / S6 % S5 * S6 + {x} % S6 + {x} / S6 / S5 % 640 % S4 * S6 * S5"
         f" + {x} / S6 / S5 / 640 * S5 * S6 * S4)")
    return (f"(({y} / (S5 * S6 * S4) * S4 + {y} / (S5 * S6) % S4) * S5 + {y} / S6 % S5) * S6"
            f" + {y} % S6")


def count(rounds: int, kind: str, expression: str) -> int:
    return instructions([PROGRAM, str(rounds), kind, expression])


def measure(name: str, kind: str, expression: str, rounds: int) -> float:
    """Prints one line, and returns the best time in milliseconds."""
    output = subprocess.run([PROGRAM, str(5 * rounds), kind, expression],
                            check=True, stdout=subprocess.PIPE, text=True).stdout
    nanoseconds, before, after, gave_up = map(int, output.split()[:4])
    each = (count(rounds + 1, kind, expression) - count(1, kind, expression)) // rounds
    print(f"{name:<24} {kind:<5} {nanoseconds / 1e3:10.1f} us {each:13,} instructions",
          f" cost {before} -> {after}{', past the budget' if gave_up else ''}", flush=True)
    return nanoseconds / 1e6


milliseconds = measure("reshaped index", "int", reshaped_index(), 10)
print(f"  target 2 ms{'' if milliseconds <= 2 else ', MISSED'}")
for ordinary in ("i * w + j", "x / 2", "(a + b) / c", "a < n && a > 0", "(x >> 8) & 255"):
    for type_name in ("int", "ulong"):
        measure(ordinary, type_name, ordinary, 100)
for title, operator, part, size in (("sum", " + ", "x{0} / {0}", 500),
                                    ("product", " * ", "(x{0} + y + {0})", 200),
                                    ("&& chain", " && ", "x{0} + y < {0}", 500)):
    parts = [part.format(number + 2) for number in range(size)]
    measure(f"{title} of {size}", "int", operator.join([*parts, "(i / n * n + i % n)"]), 1)
runs = [count(rounds, "int", "i * w + j") for rounds in range(3)]
print(f"the first call, which builds the rule table, adds {2 * runs[1] - runs[0] - runs[2]:,}",
      "instructions")
