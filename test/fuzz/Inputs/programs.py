"""Random programs: functions that show the values of random expressions to runtime.cpp."""

from random import Random
from typing import NamedTuple

import contexts
import scenes
from expressions import (COMMON_INTEGERS, EFFECTS, INTEGER_TYPES, NAMED, REAL_TYPES,
                         SHORT_DECIMALS, SMALL, Expressions)
from settings import Setting
from shapes import Node, mentions

# What starts each statement. No expression holds it, so it survives the edits.
SEPARATOR = "\n\t"
INPUTS = "integers[0], integers[1], integers[2], reals[0], reals[1]"
LOOPS = ["0; # < $; #++", "0; # < $; ++#", "1; # <= $; # += 3", "0; # != $; #++"]
LOOPS_BELOW_ZERO = ["$; # >= 0; #--", "$; # > 0; # -= 2", "120; # < $; # += 5", "$; ; #++"]
# A scene costs several times as much as a statement, so a program has fewer of them.
STATEMENTS_PER_SCENE = 4


class Statement(NamedTuple):
    text: str
    # It changes nothing that a later statement could see.
    is_observation: bool = False
    # Follows it when the program is run, and ends a run that breaks the assumption.
    check: str = ""


class Program(Expressions):
    """One translation unit with about `size` random expressions."""

    def __init__(self, random: Random, setting: Setting, size: int) -> None:
        super().__init__(random, setting.cplusplus)
        self.assumption = setting.assumption
        if self.assumption == "fast-math":
            self.decimals = SHORT_DECIMALS
        self.is_non_negative = self.assumption == "non-negative"
        if self.is_non_negative:
            self.effects = [each for each in EFFECTS if each != "bump()"]
        self.statements: list[Statement] = []
        self.add('#include "observe.h"' + "\nnamespace SIDE {" * self.cplusplus)
        self.size = 0
        self.contexts = contexts.ANY_VALUE + self.by_language(
            contexts.ANY_VALUE_IN_CPLUSPLUS, contexts.ANY_VALUE_IN_C)
        self.type_contexts = (contexts.ARITHMETIC
                              + self.by_language(contexts.ARITHMETIC_IN_CPLUSPLUS, []))
        self.exits = contexts.EXITS + self.by_language(contexts.EXITS_IN_CPLUSPLUS, [])
        if self.assumption == "assertions":
            self.exits += ["assert($);"] * 20
        # A call of each function, by the number of its first statement.
        self.calls: dict[int, str] = {}
        while self.size < (size // STATEMENTS_PER_SCENE if setting.has_scenes else size):
            first = len(self.statements)
            self.calls[first] = (self.scene if setting.has_scenes else self.function)(f"f{first}")
        self.add("} using namespace SIDE;" * self.cplusplus)

    def by_language(self, cplusplus: list[str], c: list[str]) -> list[str]:
        return cplusplus if self.cplusplus else c

    def with_only(self, texts: list[str], wanted: set[int]) -> list[str]:
        """A program to run, from a text for each statement, without the other observations."""
        kept = {number: text + statement.check
                for number, (text, statement) in enumerate(zip(texts, self.statements))
                if number in wanted or not statement.is_observation}
        calls = [call for first, call in self.calls.items() if first in kept]
        cases = "".join(f"case {n}: {call}; return 1;\n" for n, call in enumerate(calls))
        return [*kept.values(),
                f"EXTERN int ENTRY(int n) {{ switch (n) {{\n{cases}}} return 0; }}\n"]

    def add(self, text: str, node: Node | None = None, is_observation: bool = False) -> None:
        text = text.replace("@", str(len(self.statements))).replace("TYPE", self.any_type())
        text = text.replace("AUTO", "auto" if self.cplusplus else "__auto_type")
        if node:
            self.size += 1
            written = self.write(node)
            text = text.replace("$$", " $" if written[0] not in "(-+~!" else "$")
            text = text.replace("COPY", written).replace("$", written)
        self.statements.append(Statement(text, is_observation))

    def check_signs(self) -> None:
        """Under `non-negative`, a run ends here if a variable is negative."""
        if self.is_non_negative:
            negative = " || ".join(f"{name} < 0" for name in dict.fromkeys(self.integers))
            self.statements.append(Statement("", check=f"if ({negative}) stop();"))

    def any_type(self) -> str:
        return self.pick(REAL_TYPES if self.chance(0.15) else INTEGER_TYPES)

    def parameter_types(self) -> list[str]:
        """Chooses the style of the next function, and the types of a, b, c, x and y."""
        self.oddness = self.random.choice([0.0, 0.05, 0.15, 0.15, 0.4])
        self.suffixes = self.random.choice([0.0, 0.0, 0.1, 0.4])
        self.favourites = self.random.sample(SMALL, 4)
        self.integers, self.reals, self.named = ["a", "b", "c"], ["x", "y"], NAMED
        usual = self.pick(COMMON_INTEGERS if self.chance(0.7) else INTEGER_TYPES)
        mixed = self.random.choice([0.0, 0.3, 1.0])
        types = [self.pick(INTEGER_TYPES) if self.chance(mixed) else usual for _ in self.integers]
        self.of_128_bits = {name for name, kind in zip(self.integers, types) if "128" in kind}
        usual = self.pick(REAL_TYPES)
        return types + [self.pick(REAL_TYPES) if self.chance(mixed) else usual for _ in self.reals]

    def function(self, name: str) -> str:
        """Adds a function of many statements, and returns a call of it."""
        types = self.parameter_types()
        head, arguments = "", ""
        if self.cplusplus and self.chance(0.15):
            head, arguments = "template <class Any, int Count> ", f"<{types[2]}, SIZE>"
            types[2], self.named = "Any", NAMED + ["Count"] * 3
        self.add(f"{head}static void {name}({parameters(types)}) {{")
        self.check_signs()
        self.block(14, 0)
        self.add("}")
        return f"{name}{arguments}({INPUTS})"

    def scene(self, name: str) -> str:
        """Adds one of the scenes, and returns a call of it."""
        scene = self.random.choice(scenes.BOTH_LANGUAGES
                                   + (scenes.CPLUSPLUS if self.cplusplus else []))
        declared = parameters(self.parameter_types())
        self.integers = scene.operands.replace("@", str(len(self.statements))).split()
        self.reals, self.oddness = ["reals[0]"], 0
        one, other = self.random.sample(scenes.TYPES, 2)
        # Whatever is undefined in a scene, its guard included, ends the run.
        text = scenes.with_directives(scene.text).replace(" @, ", " -@, ").replace("(@, ", "(-@, ")
        for placeholder, value in {
                "TEST": f"USED static void {name}(PARAMETERS)", "PARAMETERS": declared,
                "ARGUMENTS": "a, b, c, x, y", "ONE_TYPE": one, "OTHER_TYPE": other,
                "GUARD": self.write(self.guard())}.items():
            text = text.replace(placeholder, value)
        self.add(text, self.bare() if self.chance(0.7) else self.integer(1), is_observation=True)
        return f"{name}({INPUTS})"

    def block(self, length: int, nesting: int) -> None:
        outer = self.integers
        for _ in range(length):
            kind = self.random.random()
            if kind < 0.76:
                self.observation()
            elif kind < 0.88 or nesting == 2:
                self.change()
                self.check_signs()
            else:
                self.control(nesting + 1)
        self.integers = outer

    def observation(self) -> None:
        depth = self.random.choice([1, 1, 1, 2, 2, 3])
        kind = self.random.random()
        if kind < 0.05:
            choices = contexts.POINTER + self.by_language(contexts.POINTER_IN_CPLUSPLUS, [])
            return self.add(self.pick(choices), self.pointer(), is_observation=True)
        if kind < 0.11:
            return self.add(self.pick(contexts.VECTOR), self.vector(depth), is_observation=True)
        if self.assumption == "exact-libm" and kind > 0.9:
            return self.add("show(@, $);", self.inexact_call(), is_observation=True)
        is_real = kind > (0.4 if self.assumption == "fast-math" else 0.87)
        node = (self.real(depth) if is_real else self.bare() if kind < 0.36
                else self.integer(depth) if kind < 0.74 else self.condition(depth))
        choices = self.contexts
        if node.operands and node.text not in ",?" and node.text[-1] != "(" and self.chance(0.2):
            choices = self.type_contexts
        elif not is_real and self.chance(0.08):
            choices = contexts.INTEGER
        return self.add(self.pick(choices), node, is_observation=True)

    def change(self) -> None:
        """A statement that makes or ends a fact. A negative number marks what it shows."""
        variable = self.pick(self.integers)
        kind = self.random.randrange(8)
        if kind < 2:
            local = f"t{len(self.statements)}"
            declared = self.pick(["", "const "]) + self.pick(COMMON_INTEGERS + INTEGER_TYPES)
            self.add(f"{declared} {local} = $; show(-@, {local});", self.integer(1))
            self.integers = self.integers + [local] * 2
            if "128" in declared:
                self.of_128_bits.add(local)
        elif kind < 5:
            self.add(self.pick(self.exits) + " settle(@);", self.guard())
        elif variable[0] == "t":
            self.observation()
        elif kind == 5:
            operator = self.pick(["=", "=", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^="])
            value = self.integer(1) if self.chance(0.6) else self.literal(self.random.randrange(3))
            self.add(f"{variable} {operator} $; show(-@, {variable});", value)
        elif kind == 6 and not self.is_non_negative:
            self.assignment_within(variable)
        else:
            ways = [f"scramble(&{variable}, sizeof {variable});", f"SET({variable});",
                    f"TOUCH({variable});"]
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
        outer, kind = self.integers, self.random.randrange(9 + self.cplusplus)
        label = f"i{len(self.statements)}"
        if kind < 4:
            self.add("if ($) { settle(@);", self.guard())
            if kind == 0:
                self.block(3, nesting)
                self.add("} else { settle(@);")
        elif kind < 6:
            bound = Node(self.pick(outer)) if self.chance(0.5) else self.literal(self.number())
            counter = self.pick(COMMON_INTEGERS + ["signed char", "unsigned char", "short"])
            loop = self.pick(LOOPS + ([] if self.is_non_negative else LOOPS_BELOW_ZERO))
            self.add(f"for ({counter} {label} = {loop.replace('#', label)}) "
                     "{ settle(@); if (tired()) break;", bound)
            self.integers = outer + [label] * 3
        elif kind == 6:
            self.add("while ($) { settle(@); if (tired()) break;", self.guard())
        elif kind == 7:
            self.add(f"switch ({self.pick(outer)}) {{ case 1: case SIZE + 9: {{ settle(@);")
            self.block(2, nesting)
            self.add(self.pick(["} break;", "}"]) + self.pick([" case 0: {", " default: {"]))
        elif kind == 8:
            self.add(f"if ($) goto {label}; settle(@); {{", self.guard())
        else:
            self.add("try { toss(); settle(@);")
            self.block(3, nesting)
            self.add("toss(); } catch (int) { settle(@);")
        self.block(4, nesting)
        self.add({7: "} }", 8: f"}} {label}:"}.get(kind, "}") + " settle(@);")
        self.integers = outer


def parameters(types: list[str]) -> str:
    return ", ".join(f"{kind} {name}" for kind, name in zip(types, "abcxy"))


def replace(node: Node, old: str, new: str) -> Node:
    return Node(new if node.text == old else node.text,
                tuple(replace(operand, old, new) for operand in node.operands))
