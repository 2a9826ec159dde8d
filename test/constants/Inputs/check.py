"""Folds a constant expression for each type and operation, and checks each literal: against
what the original computes at run time, or with --static in assertions for another target."""

import argparse
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

from cases import SUFFIXES, Case, Type, calls, operators, types_of

HERE = Path(__file__).resolve().parent
CHECKS = "signed-integer-overflow,shift,integer-divide-by-zero,float-cast-overflow"
NUMBER = r"[-+~]? ?(\d|\.\d)([eEpP][+-]|[\w.'])*|true|false"
# A bit position reads better than its value, so it stays.
BIT = re.compile(r"1[uUlL]* << \w+")
# A literal, perhaps with a sign, a complement or a cast, or the least value of a type.
LITERAL = re.compile(rf"(\([a-zA-Z_][\w ()]*\)|static_cast<.*?>|\w+(?=\())?\(?({NUMBER})( - 1)?\)?")
# The greatest error that glibc's manual lists for these functions on x86-64.
LIBRARY_ULPS = 4
FRACTION_BITS = {"float": 23, "double": 52, "long double": 64}


def output_of(*command: str | Path) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def fold(cases: list[Case], head: str, args: argparse.Namespace) -> list[str]:
    """What the tool makes of each case for this target, where the context can tell types apart."""
    source = args.folder / "fixed.c"
    deduced = "auto" if args.cplusplus else "__auto_type"
    source.write_text(head + "".join(
        f"void f{number}(void) {{ {deduced} r = {case.text()}; }}\n"
        for number, case in enumerate(cases)))
    output_of("clang-fold", "--fix", "--level=all", "--exit-zero", "--quiet",
              "--assume=one-build" + ",exact-libm" * args.exact_libm, source, "--", *args.flags)
    return re.findall(r" r = (.*); }$", source.read_text(), re.M)


def evaluate(cases: list[Case], folded: list[str], types: list[Type], head: str,
             args: argparse.Namespace) -> list[list[str]]:
    """For each case, the result of the original on volatile operands and that of its edit."""
    variables = {operand: f"v{number}" for number, operand in enumerate(
        dict.fromkeys(operand for case in cases for operand in case.operands))}
    lines = [head, '#include "show.h"']
    lines += [f"SHOW_{'REAL' if each.is_real else 'INTEGER'}({each.name})" for each in types]
    lines += [f"static volatile {kind} {name} = {text};"
              for (kind, text), name in variables.items()]
    for number, (case, new) in enumerate(zip(cases, folded)):
        old = case.form.format(*(variables[operand] for operand in case.operands))
        lines.append(f"static void f{number}(void) {{ put({old});"
                     + (f" put({new}); }}" if new != case.text() else " }"))
    lines += ["static void (*const table[])(void) = {", *(f"f{n}," for n in range(len(cases))),
              "0};", "static int run(int n) { return table[n] && (table[n](), 1); }"]
    source, program = args.folder / "run.c", args.folder / "run"
    source.write_text("\n".join(lines))
    output_of("clang", *args.flags, f"-I{HERE}", f"-fsanitize={CHECKS}", "-fsanitize-recover=all",
              "-fsanitize-minimal-runtime", "-fno-sanitize-link-runtime", "--rtlib=compiler-rt",
              "-fno-exceptions", "-fuse-ld=lld", source, "-lm", "-o", program)
    return [line.rstrip(";").split(";") for line in output_of(program).splitlines()]


def is_ordinary(result: str) -> bool:
    """Whether it is a number that a literal of its type can spell."""
    kind, _, digits = result.partition("=")
    if kind not in FRACTION_BITS:
        return kind in SUFFIXES or kind in ("bool", "_Bool")
    not_finite = (1 << (4 * len(digits) - 1 - FRACTION_BITS[kind])) - 1
    return int(digits, 16) >> FRACTION_BITS[kind] & not_finite != not_finite


def agree(old: str, new: str, ulps: int) -> bool:
    (old_type, _, old_bits), (new_type, _, new_bits) = old.partition("="), new.partition("=")
    return old_type == new_type and abs(int(old_bits, 16) - int(new_bits, 16)) <= ulps


def check_at_run_time(cases: list[Case], folded: list[str], types: list[Type], head: str,
                      args: argparse.Namespace) -> tuple[list[str], list[bool]]:
    """The faults, and for each case whether there is a literal to fold it to."""
    faults, foldable = [], []
    results = evaluate(cases, folded, types, head, args)
    for case, new, (before, *after) in zip(cases, folded, results, strict=True):
        foldable.append(is_ordinary(before))
        if before == "undefined" or before.startswith("error"):
            # Compilers define a left shift of a negative number, as C++20 does.
            excused = case.operation == "<<" and "-" in case.operands[0][1]
            # A floating literal that is still cast to an integer is as undefined as it was.
            excused |= case.operation.startswith("to ") and bool(re.search(r"\d[.e]", new))
            if LITERAL.fullmatch(new) and not LITERAL.fullmatch(case.text()) and not excused:
                faults.append(f"{case.text()} is undefined or an error, but became {new}")
        elif after and not agree(before, after[0], LIBRARY_ULPS * args.exact_libm):
            faults.append(f"{case.text()} is {before}, but {new} is {after[0]}")
    return faults, foldable


def check_statically(cases: list[Case], folded: list[str], args: argparse.Namespace) -> list[str]:
    """A case that is undefined is no constant expression, so it must not have become one."""
    source = args.folder / "assertions.cpp"
    source.write_text(
        "template <class T> constexpr bool same(T a, T b) {\n"
        "  return a == b && (a != 0 || __builtin_copysign(1, a) == __builtin_copysign(1, b));\n}\n"
        + "".join(f"static_assert(same({case.text()}, {new}));\n"
                  for case, new in zip(cases, folded)
                  if new != case.text() and LITERAL.fullmatch(new)))
    result = subprocess.run(["clang", *args.flags, "-fsyntax-only", source], text=True,
                            stderr=subprocess.PIPE)
    return [result.stderr] if result.returncode else []


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("flags", nargs="+", help="for the compiler, after --")
    parser.add_argument("--calls", action="store_true", help="math calls instead of operators")
    parser.add_argument("--exact-libm", action="store_true")
    parser.add_argument("--static", action="store_true")
    parser.add_argument("--values", type=int, default=12, help="sets of operands for each form")
    parser.add_argument("--at-least", type=float, required=True,
                        help="the percentage of cases that must become literals")
    args = parser.parse_args()
    args.folder.mkdir(parents=True, exist_ok=True)
    args.cplusplus = "-xc++" in args.flags
    args.flags += ["-w"]

    types = types_of(args.flags)
    head = ""
    if args.calls:
        head = "#include <cmath>\n" if args.cplusplus else "#include <math.h>\n"
        head += "#include <stdlib.h>\n"
    cases = list(calls(args.cplusplus, args.values) if args.calls
                 else operators(types, args.cplusplus, args.values))
    if not args.static:
        # The compiler's runtime library lacks these conversions.
        cases = [case for case in cases if case.operation != "to __bf16"
                 or case.operands[0][0] not in ("long double", "__float128")]
    folded = fold(cases, head, args)
    if args.static:
        faults, foldable = check_statically(cases, folded, args), [True] * len(cases)
    else:
        faults, foldable = check_at_run_time(cases, folded, types, head, args)

    wanted = [(case, new) for case, new, can in zip(cases, folded, foldable, strict=True) if can]
    left = [(case, new) for case, new in wanted
            if not (LITERAL.fullmatch(new) or BIT.fullmatch(new))]
    (args.folder / "left.txt").write_text("".join(f"{c.text()}  ->  {new}\n" for c, new in left))
    tried, missed = (Counter((case.operation, case.operands[0][0]) for case, _ in some)
                     for some in (wanted, left))
    # Some functions are exact on hardly any argument.
    if not args.static and args.calls == args.exact_libm:
        faults += [f"'{operation}' on {kind} is never folded" for operation, kind in tried
                   if missed[operation, kind] == tried[operation, kind] > 2]
    share = 100 - 100 * len(left) / len(wanted)
    if share < args.at_least:
        faults.append(f"too little is folded: see {args.folder / 'left.txt'}")
    print(*faults, f"{len(cases)} cases; {share:.1f}% of {len(wanted)} became literals", sep="\n")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
