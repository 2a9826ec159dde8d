"""Constant expressions for each type and operation, with the boundary values of a target."""

import itertools
import re
import subprocess
from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple


class Type(NamedTuple):
    name: str
    is_real: bool
    values: list[str]


class Case(NamedTuple):
    operation: str
    # The expression, with {} for each operand.
    form: str
    # The type and the text of each.
    operands: Sequence[tuple[str, str]]

    def text(self) -> str:
        return self.form.format(*(text for _, text in self.operands))


SUFFIXES = {"int": "", "unsigned int": "u", "long": "L", "unsigned long": "UL", "long long": "LL",
            "unsigned long long": "ULL", "float": "f", "double": "", "long double": "L"}
UNARY = ["+", "-", "~", "!", "- -", "~-", "-~", "!!"]
BINARY = "+ - * / % << >> & | ^ < <= > >= == != && ||".split()
INTEGERS_ONLY = {"%", "<<", ">>", "&", "|", "^", "~", "~-", "-~"}
UNARY_CALLS = """sqrt cbrt exp exp2 log log2 log10 sin cos tan asin acos atan sinh cosh tanh fabs
    floor ceil trunc round rint nearbyint asinh acosh atanh expm1 log1p erf erfc""".split()
BINARY_CALLS = "pow atan2 hypot fmod fmin fmax copysign remainder fdim".split()


def integer(name: str, width: int, signed: bool) -> Type:
    top = 2**(width - signed) - 1
    values = [0, 1, 3, min(width - 1, top), top // 2 + 1, top] + ([-1, -top - 1] if signed else [])
    return Type(name, False, [spell_integer(name, value) for value in values])


def spell_integer(name: str, value: int) -> str:
    suffix = SUFFIXES.get(name)
    if value < -1:
        above = f"-{spell_integer(name, -value - 1)} - 1"
        return f"({above})" if suffix is not None else f"({name})({above})"
    if suffix is not None:
        return f"{value}{suffix}"
    if value >= 2**64:
        return f"(({name}){value >> 64}ULL << 64 | {value % 2**64}ULL)"
    return f"({name}){value}{'ULL' if value >= 2**63 else ''}"


def real(name: str, limits: Sequence[str]) -> Type:
    values = ["0.0", "-0.0", "1.0", "-2.75", "0.1", "255.5", *limits]
    if name in SUFFIXES:
        return Type(name, True, [value + SUFFIXES[name] for value in values])
    return Type(name, True, [f"({name}){value}{'Q' if name == '__float128' else ''}"
                             for value in values])


def types_of(flags: Sequence[str]) -> list[Type]:
    """The arithmetic types that the compiler has with these flags."""
    listed = subprocess.run(["clang", *flags, "-dM", "-E", "-"], input="", check=True,
                            capture_output=True, text=True).stdout
    macros = dict(re.findall(r"^#define (\w+) (.*)", listed, re.M))

    def bits(name: str) -> int:
        return 8 * int(macros[f"__SIZEOF_{name}__"])

    def limits(prefix: str) -> list[str]:
        return [re.sub(r"(F16|F|L)$", "", macros[f"__{prefix}_{which}__"])
                for which in ("MAX", "MIN", "DENORM_MIN", "EPSILON")]

    widths = {"char": 8, "short": bits("SHORT"), "int": bits("INT"), "long": bits("LONG"),
              "long long": bits("LONG_LONG")}
    if "__AVR__" not in macros:
        widths |= {"_BitInt(7)": 7, "_BitInt(65)": 65}
    if "__SIZEOF_INT128__" in macros:
        widths["__int128"] = 128
    types = [integer(prefix + name, width, not prefix) for name, width in widths.items()
             for prefix in ("", "unsigned ") if prefix or name != "char"]
    types += [integer("signed char", 8, True),
              integer("char", 8, "__CHAR_UNSIGNED__" not in macros),
              real("float", limits("FLT")), real("double", limits("DBL")),
              real("long double", limits("LDBL"))]
    if "__cplusplus" in macros:
        types += [Type("bool", False, ["false", "true"]), integer("char16_t", 16, False),
                  integer("char32_t", 32, False),
                  integer("wchar_t", bits("WCHAR_T"), "__WCHAR_UNSIGNED__" not in macros)]
    else:
        types.append(Type("_Bool", False, ["(_Bool)0", "(_Bool)1"]))
    if "__x86_64__" in macros:
        types += [real("_Float16", limits("FLT16")), real("__bf16", ["0x1.fep127", "0x1p-126"]),
                  real("__float128", ["0x1.ffffffffffffffffffffffffffffp16383", "0x1p-16494"])]
    return types


def combinations(random: Random, most: int, *types: Type) -> list[Sequence[tuple[str, str]]]:
    every: list[Sequence[tuple[str, str]]] = list(itertools.product(
        *([(each.name, value) for value in each.values] for each in types)))
    return every if len(every) <= most else random.sample(every, most)


def operators(types: list[Type], cplusplus: bool, most: int) -> Iterator[Case]:
    """Each operator on each type and each conversion, on up to `most` sets of values. Each pair
    of different types meets in some operators, since that is the same conversion for all."""
    random = Random(0)
    for left in types:
        for operator in UNARY:
            if not (left.is_real and operator in INTEGERS_ONLY):
                for operands in combinations(random, most, left):
                    # Negating the least integer twice is undefined, and an identity all the same.
                    if not (operator == "- -" and operands[0][1].endswith(" - 1)")):
                        yield Case(operator, operator + " {}", operands)
        for right in types:
            if {"_Float16", "__bf16"} == {left.name, right.name}:
                continue  # Neither converts to the other.
            mixed = left != right
            casts = [f"({right.name})({{}})"]
            if cplusplus:
                casts.append(f"static_cast<{right.name}>({{}})")
                casts += [right.name + "({})"] * right.name.isidentifier()
            for operands in combinations(random, most // 3, left):
                yield Case(f"to {right.name}", random.choice(casts), operands)
            forms = {operator: f"{{}} {operator} {{}}" for operator in BINARY
                     if not ((left.is_real or right.is_real) and operator in INTEGERS_ONLY)}
            forms |= {"?:": "1 ? {} : {}", "?: ": "0 ? {} : {}"}
            for operator in random.sample(list(forms), most // 4) if mixed else forms:
                for operands in combinations(random, 1 if mixed else most, left, right):
                    yield Case(operator.strip(), forms[operator], operands)


def calls(cplusplus: bool, most: int) -> Iterator[Case]:
    random = Random(0)
    for name, letter in ("float", "f"), ("double", ""), ("long double", "l"):
        kind = Type(name, True, [value + SUFFIXES[name] for value in
                                 "0.0 -0.0 1.0 -1.0 0.5 0.7 -2.5 4.0 8.0 100.0 1e30 1e-30".split()])
        for function in UNARY_CALLS + BINARY_CALLS:
            arity = 1 + (function in BINARY_CALLS)
            spellings = [function + letter, f"__builtin_{function}{letter}"]
            spellings += [f"std::{function}"] * 2 * cplusplus
            for operands in combinations(random, most * 2, *[kind] * arity):
                yield Case(function, f"{random.choice(spellings)}({', '.join(['{}'] * arity)})",
                           operands)
    for name, function, width in ("int", "abs", 32), ("long long", "llabs", 64):
        for operands in combinations(random, most, integer(name, width, True)):
            yield Case("abs", ("std::abs" if cplusplus else function) + "({})", operands)
