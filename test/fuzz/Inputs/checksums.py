#!/usr/bin/python3
"""Fixes programs that Csmith writes, and compares their checksums before and after."""

import argparse
import re
import signal
import subprocess
import sys
from collections import Counter
from pathlib import Path

import campaign
from campaign import Fault, run

SMALL = ["--max-funcs", "3", "--max-block-depth", "4", "--max-array-dim", "2",
         "--max-array-len-per-dim", "4", "--concise"]
OPERATORS = {"add": "+", "sub": "-", "mul": "*", "div": "/", "mod": "%", "lshift": "<<",
             "rshift": ">>"}
WRAPPER = r"safe_([a-z_]+)_func_(u?int\d+_t)[a-z_]*\("


def unwrapped(operation: str, kind: str, wraps: bool) -> list[str] | None:
    """The text round the operands of a `safe_` call, as an operator that is as well defined."""
    is_wide, is_unsigned = kind.endswith(("32_t", "64_t")), kind[0] == "u"
    left = f"({kind})(({kind})("
    if operation in ("div", "mod"):
        return [left, f") {OPERATORS[operation]} ({kind})((", ") & 63 | 2))"]
    if operation == "rshift" or (operation == "lshift" and is_unsigned):
        return [left, f") {OPERATORS[operation]} ((", ") & 7))"]
    overflows = (is_wide and not is_unsigned) or (operation, kind) == ("mul", "uint16_t")
    if operation == "lshift" or (overflows and not wraps):
        return None
    if operation == "unary_minus":
        return [f"({kind})(-({kind})(", "))"]
    return [left, f") {OPERATORS[operation]} ({kind})(", "))"]


def expose_operators(text: str, wraps: bool) -> str:
    """Csmith hides its arithmetic in calls, where there would be nothing to simplify."""
    result: list[str] = []
    # For each open parenthesis, what replaces the comma and the parenthesis to come.
    pending: list[list[str]] = []
    for token in re.finditer(rf"{WRAPPER}|[(),]|\w+|[^(),\w]+", text):
        piece = token[0]
        if piece.endswith("("):
            piece, *rest = (token[1] and unwrapped(token[1], token[2], wraps)) or [piece]
            pending.append(rest)
        elif piece in ",)" and pending:
            rest = pending[-1] if piece == "," else pending.pop()
            piece = rest.pop(0) if rest else piece
        result.append(piece)
    return "".join(result)


def checksum(source: Path, flags: list[str], cpu_seconds: float) -> str | None:
    """None if the program is undefined, or does not end."""
    checks = "shift,integer-divide-by-zero"
    if "-fwrapv" not in flags:
        checks += ",signed-integer-overflow"
    program = source.with_suffix("")
    run("clang", *flags, f"-fsanitize={checks}", "-fsanitize-trap=all", "-fuse-ld=lld", source,
        "-o", program)
    result = subprocess.run([program], capture_output=True, text=True,
                            preexec_fn=lambda: signal.setitimer(signal.ITIMER_VIRTUAL, cpu_seconds))
    return result.stdout if result.returncode == 0 else None


def trial(args: argparse.Namespace, seed: int, folder: Path) -> Counter[str]:
    wraps = seed % 2 == 0
    flags = ["-w", "-isystem", "/usr/include/csmith", *(["-fwrapv"] if wraps else [])]
    # Csmith leaves a file in its working directory.
    original = expose_operators(run("env", "-C", folder, "csmith", "--seed", str(seed), *SMALL),
                                wraps)
    before, after = folder / "before.c", folder / "after.c"
    before.write_text(original)
    after.write_text(original)
    fixed, withheld = campaign.fix(args.tool, after, flags, f"--level={args.level}")
    if withheld:
        raise Fault("\n".join(withheld))
    if fixed == original:
        return Counter({"without an edit": 1})
    expected = checksum(before, flags, 0.1)
    if expected is None:
        return Counter({"undefined or endless": 1})
    if campaign.fix(args.tool, after, flags, f"--level={args.level}")[0] != fixed:
        raise Fault("a second run edits again")
    actual = checksum(after, flags, 5)
    if actual != expected:
        raise Fault(f"{' '.join(flags)}: {expected!r} became {actual!r}")
    lines = sum(old != new for old, new in zip(original.splitlines(), fixed.splitlines()))
    return Counter({"edited and compared": 1, "lines edited": lines})


if __name__ == "__main__":
    sys.exit(campaign.conduct(trial, campaign.parser(__doc__).parse_args()))
