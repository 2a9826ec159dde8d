"""Random programs: functions that show the values of random expressions to runtime.cpp."""

from random import Random
from typing import NamedTuple

from expressions import COMMON_INTEGERS, INTEGER_TYPES, NAMED, REAL_TYPES, SMALL, Expressions
from shapes import Node

# What starts each statement. No expression holds it, so it survives the edits.
SEPARATOR = "\n\t"

# In these, $ is the expression, @ the statement's number, and TYPE an arithmetic type.
CONTEXTS = [
    "show(@, $);", "show(@, (TYPE)($));", "{ TYPE r = $; show(@, r); }", "show_long(@, $);",
    "{ TYPE r; r = $; show(@, r); }", "{ TYPE r = 3; r += $; show(@, r); }", "show_long(@, $);",
    "{ TYPE r = 5; r *= $; show(@, r); }", "if ($) show(@, 1); else show(@, 0);",
    "show_double(@, $);", "show_variadic(@, KIND(COPY), $);"]
INTEGER_CONTEXTS = [
    "show(@, bytes[($) & 7]);", "{ struct Bits r; r.s5 = $; show(@, r.s5 + 0L); }",
    "switch ($) { case 0: show(@, 0); break; case 1: show(@, 1); break; default: show(@, 2); }"]
C_CONTEXTS = ["{ TYPE r[] = {$}; show(@, r[0]); }"]
CPLUSPLUS_CONTEXTS = [
    "show_reference(@, $);", "show(@, [&] { return $; }());", "show(@, Box($).which);",
    "show(@, [&]() -> TYPE { return$$; }());", "{ const TYPE &r = $; show(@, r); }"]
# These do not take a bit-field, so they get only the result of arithmetic.
TYPE_CONTEXTS = [
    "{ AUTO r = $; show(@, r); }", "{ AUTO r = $; show(@, r); }", "show(@, sizeof($));",
    "show(@, (__typeof__($))1);", "show(@, _Generic(($), int: 1, long: 2, double: 3, default: 4));"]
CPLUSPLUS_TYPE_CONTEXTS = [
    "{ decltype(auto) r = $; show(@, r); show(@, __is_reference(decltype(r))); }",
    "{ auto &&r = $; show(@, __is_lvalue_reference(decltype(r))); show(@, r); }"]
EXITS = ["if ($) return;", "if (!($)) return;", "if (!($)) stop();", "__builtin_assume($);",
         "REQUIRE($);"] * 4 + ["\n#if CHECKED\nif ($) return;\n#endif\n"]


class Statement(NamedTuple):
    text: str
    # It changes nothing that a later statement could see.
    is_observation: bool = False


class Program(Expressions):
    """One translation unit with about `size` random expressions."""

    def __init__(self, random: Random, cplusplus: bool, size: int) -> None:
        super().__init__(random, cplusplus)
        self.statements = [Statement('#include "observe.h"')]
        self.size = 0
        self.contexts = CONTEXTS + (CPLUSPLUS_CONTEXTS if cplusplus else C_CONTEXTS)
        self.type_contexts = TYPE_CONTEXTS + (CPLUSPLUS_TYPE_CONTEXTS if cplusplus else [])
        # The numbers of the statements of each.
        self.functions: list[range] = []
        calls: list[str] = []
        while self.size < size:
            first = len(self.statements)
            calls.append(f"case {len(calls)}: {self.function(f'f{len(calls)}')}; return 1;")
            self.functions.append(range(first, len(self.statements)))
        self.add("EXTERN int ENTRY(int n) { switch (n) {\n" + "\n".join(calls) + "} return 0; }\n")

    def add(self, text: str, node: Node | None = None, is_observation: bool = False) -> None:
        text = text.replace("@", str(len(self.statements))).replace("TYPE", self.any_type())
        text = text.replace("AUTO", "auto" if self.cplusplus else "__auto_type")
        if node:
            self.size += 1
            written = self.write(node)
            text = text.replace("$$", " $" if written[0] not in "(-+~!" else "$")
            text = text.replace("COPY", written).replace("$", written)
        self.statements.append(Statement(text, is_observation))

    def any_type(self) -> str:
        return self.pick(REAL_TYPES if self.chance(0.15) else INTEGER_TYPES)

    def function(self, name: str) -> str:
        """Adds a function, and returns a call of it."""
        self.oddness = self.random.choice([0.0, 0.05, 0.15, 0.15, 0.4])
        self.suffixes = self.random.choice([0.0, 0.0, 0.1, 0.4])
        self.favourites = self.random.sample(SMALL, 4)
        self.integers, self.reals = ["a", "b", "c"], ["x", "y"]
        usual = self.pick(COMMON_INTEGERS if self.chance(0.7) else INTEGER_TYPES)
        mixed = self.random.choice([0.0, 0.3, 1.0])
        types = [self.pick(INTEGER_TYPES) if self.chance(mixed) else usual for _ in self.integers]
        usual = self.pick(REAL_TYPES)
        types += [self.pick(REAL_TYPES) if self.chance(mixed) else usual for _ in self.reals]
        head, arguments, self.named = "", "", NAMED
        if self.cplusplus and self.chance(0.15):
            head, arguments = "template <class Any, int Count> ", f"<{types[2]}, SIZE>"
            types[2], self.named = "Any", NAMED + ["Count"] * 3
        parameters = ", ".join(map(" ".join, zip(types, self.integers + self.reals)))
        self.add(f"{head}static void {name}({parameters}) {{")
        self.block(14, 0)
        self.add("}")
        return f"{name}{arguments}(integers[0], integers[1], integers[2], reals[0], reals[1])"

    def block(self, length: int, nesting: int) -> None:
        outer = self.integers
        for _ in range(length):
            kind = self.random.random()
            if kind < 0.76:
                self.observation()
            elif kind < 0.88 or nesting == 2:
                self.change()
            else:
                self.control(nesting + 1)
        self.integers = outer

    def observation(self) -> None:
        depth = self.random.choice([1, 1, 2, 2, 2, 3])
        kind = self.random.random()
        node = (self.integer if kind < 0.65 else self.condition if kind < 0.83
                else self.real)(depth)
        contexts = self.contexts
        if len(node.operands) == 2 and node.text not in ",?" and self.chance(0.2):
            contexts = self.type_contexts
        elif kind < 0.83 and self.chance(0.08):
            contexts = INTEGER_CONTEXTS
        self.add(self.pick(contexts), node, is_observation=True)

    def change(self) -> None:
        """A statement that makes or ends a fact. A negative number marks what it shows."""
        variable = self.pick(self.integers)
        kind = self.random.randrange(8)
        if kind < 2:
            local = f"t{len(self.statements)}"
            declared = self.pick(["", "const "]) + self.pick(COMMON_INTEGERS + INTEGER_TYPES)
            self.add(f"{declared} {local} = $; show(-@, {local});", self.integer(1))
            self.integers = self.integers + [local] * 2
        elif kind < 5:
            self.add(self.pick(EXITS) + " settle(@);", self.guard())
        elif variable[0] == "t":
            self.observation()
        elif kind == 5:
            operator = self.pick(["=", "=", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^="])
            value = self.integer(1) if self.chance(0.6) else self.literal(self.random.randrange(3))
            self.add(f"{variable} {operator} $; show(-@, {variable});", value)
        elif kind == 6:
            self.assignment_within(variable)
        else:
            ways = [f"scramble(&{variable}, sizeof {variable});", f"SET({variable});"]
            if self.cplusplus:
                ways += [f"[&] {{ {variable} = -3; }}();", f"negate({variable});"]
            self.add(self.pick(ways) + " settle(@);")

    def assignment_within(self, variable: str) -> None:
        """An expression that writes to a variable, and has no other unsequenced use of it."""
        everything = self.integers
        self.integers = [name for name in everything if name != variable] + ["WRITE"]
        node = self.integer(2)
        self.integers = everything
        if mentions(node, "WRITE") != 1 or mentions(node, "TWICE("):
            return
        writes = ["({} += 1)", "({} = -7)", "({} -= 3)", "({} ^= 5)"]
        if not self.cplusplus or variable[0] == "i":  # In C++ a bool has no ++.
            writes += ["{}++", "++{}", "{}--", "--{}"]
        write = self.pick(writes).format(variable)
        self.add(f"show(-@, $); show(-@, {variable});", replace(node, "WRITE", write))

    def control(self, nesting: int) -> None:
        outer, kind = self.integers, self.random.randrange(9)
        label = f"i{len(self.statements)}"
        if kind < 4:
            self.add("if ($) { settle(@);", self.guard())
            if kind == 0:
                self.block(3, nesting)
                self.add("} else { settle(@);")
        elif kind < 6:
            bound = Node(self.pick(outer)) if self.chance(0.5) else self.literal(self.number())
            counter = self.pick(COMMON_INTEGERS + ["signed char", "unsigned char", "short"])
            self.add(f"for ({counter} {label} = " + self.pick([
                "0; # < $; #++", "0; # < $; ++#", "1; # <= $; # += 3", "$; # >= 0; #--",
                "$; # > 0; # -= 2", "0; # != $; #++", "120; # < $; # += 5", "$; ; #++"]
                ).replace("#", label) + ") { settle(@); if (tired()) break;", bound)
            self.integers = outer + [label] * 3
        elif kind == 6:
            self.add("while ($) { settle(@); if (tired()) break;", self.guard())
        elif kind == 7:
            self.add(f"switch ({self.pick(outer)}) {{ case 1: case SIZE + 9: {{ settle(@);")
            self.block(2, nesting)
            self.add(self.pick(["} break;", "}"]) + self.pick([" case 0: {", " default: {"]))
        else:
            self.add(f"if ($) goto {label}; settle(@); {{", self.guard())
        self.block(4, nesting)
        self.add({7: "} }", 8: f"}} {label}:"}.get(kind, "}") + " settle(@);")
        self.integers = outer


def mentions(node: Node, text: str) -> int:
    return (node.text == text) + sum(mentions(operand, text) for operand in node.operands)


def replace(node: Node, old: str, new: str) -> Node:
    return Node(new if node.text == old else node.text,
                tuple(replace(operand, old, new) for operand in node.operands))
