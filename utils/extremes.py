"""Writes C that is extreme in one dimension: `extremes.py KIND SIZE`.

Each program ends with a plain `x * 1`, which must still be found.
"""

import sys
from collections.abc import Callable


def lines(template: str, size: int) -> str:
    return "".join(template.format(i=i, last=i - 1) + "\n" for i in range(2, size + 2))


def long_sum(size: int) -> str:
    return "int f(int a, int b) { return a\n" + lines("+ b * {i}", size) + "; }"


def constant_sum(size: int) -> str:
    return "long f(void) { return 0L\n" + lines("+ {i}", size) + "; }"


def product_of_sums(size: int) -> str:
    return "unsigned f(unsigned a, unsigned b) { return a\n" + lines("* (a + b + {i})", size) + ";}"


def alternatives(size: int) -> str:
    return "int f(int a) { return a < 0\n" + lines("|| a == {i}", size) + "; }"


def statements(size: int) -> str:
    body = lines("int v{i} = a % {i}; s = s + v{i} / {i} * 1;", size // 2)
    return "int f(int a) { int s = 0;\n" + body + "return s; }"


def chained_locals(size: int) -> str:
    body = lines("int v{i} = v{last} * 2 / 2 + v{last} % 3;", size)
    return "int f(int v1) {\n" + body + "return 0; }"


def suppressions(size: int) -> str:
    body = lines("// NOLINTBEGIN\ng(a * 1); // NOLINT\n// NOLINTEND", size)
    return "void g(int); void f(int a) {\n" + body + "}"


def guards(size: int) -> str:
    body = lines("if (a < {i}) return a % {i} + b / a * 3;", size)
    return "int f(int a, int b) {\n" + body + "return 0; }"


def else_ifs(size: int) -> str:
    return "int f(int a) {\n" + lines("if (a == {i}) return a % 7 * 1; else", size) + "return 0; }"


def table(size: int) -> str:
    return "const int table[] = {\n" + lines("-{i},", size) + "};"


def folded_table(size: int) -> str:
    return "const int table[] = {\n" + lines("{i} * 4 + 1,", size) + "};"


def one_line(size: int) -> str:
    return folded_table(size).replace("\n", " ")


def nested_divisions(size: int) -> str:
    return "int f(int a, int b) { return " + "(" * size + "a" + lines("+ b) / {i} % b", size) + ";}"


def nested_calls(size: int) -> str:
    return "int g(int); int f(int a) { return " + "g(" * size + "a" + " * 1)" * size + "; }"


def unprovable_calls(size: int) -> str:
    """Each argument has a simpler form that does not hold in every build."""
    calls = "g(((" * size + "a" + " + K - K) * b) + b)" * size
    return ("#define K 1\n#ifdef REAL\ntypedef float T;\n#else\ntypedef int T;\n#endif\n"
            "T g(int); int f(int a, int b) { return " + calls + "; }")


def negations(size: int) -> str:
    return "int f(int a) { return " + "- ~ " * size + "a; }"


def omitted_operands(size: int) -> str:
    chain = "(" * size + "a" + " ?: 1)" * size
    return "int f(int a) { return a / 2 * 2 + a % 2 + " + chain + "; }"


def deep_blocks(size: int) -> str:
    body = "if (a)\n" * size + "return a % 8 + 1;"
    return "int f(unsigned a) { if (a > 7) return 0;\n" + body + " return 0; }"


# The largest size of each is near what Clang itself accepts, or what people generate.
KINDS: dict[str, tuple[Callable[[int], str], int]] = {
    make.__name__: (make, size) for make, size in [
        (long_sum, 10_000), (constant_sum, 10_000), (product_of_sums, 200), (alternatives, 500),
        (statements, 30_000), (chained_locals, 3_000), (suppressions, 30_000), (guards, 3_000),
        (else_ifs, 1_000), (table, 1_000_000), (folded_table, 100_000), (one_line, 30_000),
        (nested_divisions, 150), (nested_calls, 200), (negations, 500), (omitted_operands, 200),
        (deep_blocks, 1_100), (unprovable_calls, 60)]}


def program(kind: str, size: int) -> str:
    return KINDS[kind][0](size) + "\nint last(int x) { return x * 1; }\n"


if __name__ == "__main__":
    print(program(sys.argv[1], int(sys.argv[2])), end="")
