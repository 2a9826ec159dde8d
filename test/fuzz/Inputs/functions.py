#!/usr/bin/python3
"""Fixes random functions at the level `generated`, and compares what they do before and after.

The functions have loops, jumps, aliasing pointers, shadowed names and reused registers."""

import argparse
import random
import re
import sys
from collections import Counter
from pathlib import Path

import campaign
from campaign import Fault, run

PRELUDE = """\
#include <setjmp.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#ifdef OTHER
typedef unsigned char word;
#define SCALE 5
#define TRACE(v) see(v)
#else
typedef unsigned word;
#define SCALE 1
#define TRACE(v)
#endif
static unsigned long long digest;
int memory[4], global, fuel;
struct pair { int first; unsigned char second; unsigned bits : 3; } both, *pair = &both;
void see(long long v) { digest = (digest + (unsigned long long)v) * 1099511628211u; }
int next(int v) { see(v); memory[v & 3] ^= 5; global ^= v & 255; return (int)(digest >> 58); }
void look(double v) { long long bits = 0; if (v == v) memcpy(&bits, &v, 8); see(bits); }
void poke(int *at) { *at ^= 9; }
static inline int least(int u, int v) { return u < v ? u : v; }
static inline int halve(int u) { return u / 2 - (u % 2 != 0 && u < 0); }
static inline int peek(const int *at) { return at[1]; }
static inline void ignore(int u) {}
"""
DRIVER = """
static sigjmp_buf trapped;
static void on_trap(int number) { siglongjmp(trapped, number); }
int main(void) {
  static const int inputs[] = {0, 1, -1, 2, 7, -9, 255, 256, 70000, -2147483647};
  signal(SIGILL, on_trap);
  signal(SIGTRAP, on_trap);
  for (volatile unsigned f = 0; f < sizeof functions / sizeof *functions; ++f)
    for (volatile int i = 0; i < 24; ++i) {
      digest = 0, global = 3, fuel = 6, both.first = i, both.second = 200, both.bits = 5;
      for (int m = 0; m < 4; ++m) memory[m] = m * 11 - i;
      if (sigsetjmp(trapped, 1)) { printf("f%u %d undefined\\n", f, i); continue; }
      see(functions[f](inputs[i % 10], inputs[i * 7 % 9], i / 7.0, memory, memory + i % 2));
      for (int m = 0; m < 4; ++m) see(memory[m]);
      see(global), see(both.first), see(both.second), see(both.bits);
      printf("f%u %d %llx\\n", f, i, digest);
    }
}
"""
INTEGERS = ["int"] * 4 + ["unsigned"] * 3 + ["unsigned char", "short", "long long", "long", "word"]
PLACES = ["*p", "*q", "p[1]", "*(q + 1)", "*(p + 0)", "global", "(*pair).first", "(&both)->second",
          "pair->bits", "*&global"]


class Writer:
    """Writes one function. No expression has two effects, or an effect and a load."""

    def __init__(self, seed: str) -> None:
        self.random = random.Random(seed)
        self.integers, self.reals, self.fixed = ["a", "b"], ["x"], set[str]()
        self.count, self.labels, self.recent = 0, ["top0", "mid0", "end0"], "a"
        self.unplaced = ["mid0"]

    def pick(self, *choices: str) -> str:
        return self.random.choice(choices)

    def variable(self) -> str:
        is_recent = self.recent in self.integers and self.random.random() < 0.45
        return self.recent if is_recent else self.pick(*self.integers)

    def integer(self, depth: int = 2) -> str:
        roll = self.random.random()
        if depth == 0 or roll < 0.3:
            return self.pick(*[self.variable()] * 7, self.pick(*PLACES),
                             self.pick("0", "1", "SCALE"),
                             self.pick("2", "3u", "8", "-1", "255", "4LL"))
        left, right = self.integer(depth - 1), self.integer(depth - 1)
        return self.pick(
            *[f"({left} {self.pick(*'+-*&|^+-')} {right})"] * 6,
            f"(({self.pick(*INTEGERS)})({left}))",
            f"({left} {self.pick('<', '==', '>=', '!=', '&&', '||')} {right})", f"(({left}))",
            f"({left} {self.pick('/ 4', '% 4', '>> 2', '* 4', '& 7')})",
            f"({self.pick(*'-~!')}({left}))",
            f"({left} ? {right} : {self.integer(0)})", f"p[{left} & 3]",
            self.pick(f"least({left}, {right})", f"halve({left})", "peek(q)"))

    def real(self, depth: int = 2) -> str:
        if depth == 0 or self.random.random() < 0.3:
            return self.pick(*self.reals, *self.reals[-1:] * 2, "0.1", "3.3f",
                             f"(double){self.variable()}")
        left, right = self.real(depth - 1), self.real(depth - 1)
        return self.pick(*[f"({left} {self.pick(*'+-**')} {right})"] * 4, f"(-{left})",
                         f"(({self.pick('float', 'double')}){left})")

    def value(self) -> str:
        return f"next({self.integer(1)})" if self.random.random() < 0.12 else self.integer()

    def test(self) -> str:
        return self.pick(self.integer(), self.integer(1), self.pick("0", "1", "SCALE - 1"),
                         f"{self.variable()} < {self.pick('0', '3', '9', self.variable())}")

    def declaration(self, taken: set[str]) -> str:
        self.count += 1
        name = self.pick(*[f"t{self.count}"] * 6, f"v{self.count}_", self.variable())
        if self.random.random() < 0.2:
            text = f"{self.pick('double', 'double', 'float')} w{self.count} = {self.real()};"
            self.reals.append(f"w{self.count}")
            return text
        # The address of e0 is passed as an `int *`, so nothing may hide it.
        if name in taken or name in self.fixed or name == "e0":
            name = f"t{self.count}"
        self.integers = [other for other in self.integers if other != name] or ["global"]
        text = f"{self.pick(*INTEGERS)} {name} = {self.value()};"
        taken.add(name)
        self.integers.append(name)
        self.recent = name
        return text

    def simple(self, in_loop: bool) -> str:
        target = self.pick(*[name for name in self.integers if name not in self.fixed], "r0", "r1")
        place, other = self.pick(*PLACES), self.variable()
        text = self.pick(
            *[f"{target} = {self.value()};"] * 4, *[f"{target} = {other};"] * 2,
            *[f"{target} {self.pick(*'+-*^&')}= {self.integer(1)};"] * 3, f"{target}++;",
            f"{target} = next({target});" if target != "global" else ";",
            f"{target} = {target} + {self.integer(1)};", f"{place} = {place} ^ {self.integer(1)};",
            f"{place} = {self.integer()};", *[f"see({self.integer()});"] * 3,
            f"look({self.real()});",
            f"see({other} + next(1));" if other != "global" else ";", f"x = {self.real()};",
            self.pick(f"ignore({other});", f"TRACE({other});", "poke(&e0);",
                      "p[2] = r0++;", "p = q;",
                      f"see({other} ? r1 = 4 : 0);", f"{place} = {place};", "; /* note */"),
            f"if ({self.test()}) {self.jump(in_loop)}")
        self.recent = target if text.startswith(target) else self.recent
        return text

    def jump(self, in_loop: bool) -> str:
        return self.pick(f"{{ if (fuel-- > 0) goto {self.pick(*self.labels)}; }}", "goto end0;",
                         f"return {self.integer(1)};", *["break;", "continue;"] * in_loop)

    def block(self, depth: int, in_loop: bool, declares: bool = True) -> str:
        """A label stands only where no jump can pass a declaration."""
        saved = self.integers[:], self.reals[:]
        taken = set(self.fixed) if depth < 3 else set(self.integers)
        lines = []
        for _ in range(self.random.choice([0, 1, 2, 3, 4, 6] if depth < 3 else [4, 8, 12])):
            roll = self.random.random()
            if declares and roll < 0.35:
                lines.append(self.declaration(taken))
            elif not declares and self.unplaced and roll < 0.15:
                lines.append(f"{self.unplaced.pop()}:;")
            elif roll > 0.8 and depth > 0:
                lines.append(self.compound(depth - 1, in_loop, declares or roll > 0.9))
            else:
                lines.append(self.simple(in_loop))
        if declares and lines:
            lines.append(f"see({self.integer(1)});")
        self.integers, self.reals = saved
        return "{\n" + "".join(f"  {line}\n" for text in lines for line in text.split("\n")) + "}"

    def compound(self, depth: int, in_loop: bool, declares: bool) -> str:
        def body(looping: bool = in_loop) -> str:
            is_bare = self.random.random() < 0.2
            return self.simple(looping) if is_bare else self.block(depth, looping, declares)

        kind = self.random.randrange(8)
        if kind == 0 and declares:
            self.count += 1
            counter = f"i{self.count}"
            self.fixed.add(counter)
            self.integers.append(counter)
            text = f"for (int {counter} = 0; {counter} < 3; {counter}++) {body(True)}"
            self.integers.remove(counter)
            return text
        if kind == 1:
            return f"while (fuel-- > 0 && {self.test()}) {body(True)}"
        if kind == 2:
            return f"do {body(True)} while (fuel-- > 3);"
        if kind == 3:
            return f"for (;;) {{\nif (fuel-- > 2) {{}} else {{ break; }}\n{body(True)}\n}}"
        if kind == 4:
            return (f"switch ({self.integer(1)} & 3) {{\ncase 0: {body()}\n"
                    f"case 1: {body()}\nbreak;\n"
                    f"{self.pick('default', 'case 2')}: {body()}\n}}")
        if kind == 5:
            return self.block(depth, in_loop, declares)
        return f"if ({self.test()}) {body()}" + (f" else {body()}" if kind == 6 else "")

    def function(self, name: str) -> str:
        kind = self.pick(*INTEGERS)
        self.integers += ["r0", "r1", "r2", "e0"]
        body = self.block(3, False, self.random.random() < 0.5)
        rest = "".join(f"{label}:;\n" for label in self.unplaced)
        return (f"long long {name}(int a, unsigned b, double x, int *p, int *q) {{\n"
                f"{kind} r0 = 0, r1 = 1, r2 = b;\nint e0 = a;\ntop0:;\n{body}\n{rest}"
                f"{self.simple(False)}\nend0:;\nreturn {self.integer(1)};\n}}\n")


def behaviour(source: Path, flags: list[str]) -> list[str]:
    program = source.with_suffix("")
    checks = "shift,integer-divide-by-zero" + ",signed-integer-overflow" * ("-fwrapv" not in flags)
    run("clang", *flags, f"-fsanitize={checks}", "-fsanitize-trap=all", "-fuse-ld=lld", source,
        "-o", program)
    return run(program).splitlines()


def functions_of(text: str) -> list[str]:
    return re.split(r"^(?=long long f\d)", text, flags=re.MULTILINE)[1:]


def trial(args: argparse.Namespace, seed: int, folder: Path) -> Counter[str]:
    flags = ["-w", *["-fwrapv"] * (seed % 3 == 0), *["-xc++"] * (seed % 2)]
    if "fma" in Path("/proc/cpuinfo").read_text().split():
        flags.append("-mfma")
    names = [f"f{number}" for number in range(args.size)]
    original = (PRELUDE + "".join(Writer(f"{seed} {name}").function(name) for name in names)
                + "long long (*functions[])(int, unsigned, double, int *, int *) = {"
                + ", ".join(names) + "};" + DRIVER)
    before, after = folder / "before.c", folder / "after.c"
    before.write_text(original)
    after.write_text(original)
    is_one_build = seed % 4 < 2
    command = [args.tool, "--fix", "--level=generated", "--exit-zero", "--quiet", "-j1",
               *["--assume=one-build"] * is_one_build, str(after), "--", *flags]
    report = run(*command)
    fixed = after.read_text()
    if withheld := re.search(".*fix is withheld.*", report):
        raise Fault(withheld[0])
    if fixed.count("/* note */") != original.count("/* note */"):
        raise Fault("a comment is lost")
    counts = Counter(functions=args.size)
    for build in [flags] if is_one_build else [flags, [*flags, "-DOTHER"]]:
        for old, new in zip(behaviour(before, build), behaviour(after, build), strict=True):
            if old != new and not old.endswith("undefined"):
                raise Fault(f"{' '.join(build)}: '{old}' became '{new}'")
            counts["defined calls compared"] += not old.endswith("undefined")
    run(*command)
    if after.read_text() != fixed:
        (folder / "first.c").write_text(fixed)
        raise Fault("a second run edits again")
    counts["functions edited"] = sum(map(str.__ne__, functions_of(original), functions_of(fixed)))
    return counts


if __name__ == "__main__":
    PARSER = campaign.parser(__doc__)
    PARSER.add_argument("--size", type=int, default=40, help="functions in a program")
    sys.exit(campaign.conduct(trial, PARSER.parse_args()))
