"""Random expressions, and the many ways of writing one down."""

import re
from random import Random

import shapes
from shapes import PRECEDENCE, PREFIX, Node, mentions

COMMON_INTEGERS = ["int", "int", "int", "unsigned", "unsigned", "long", "unsigned long"]
INTEGER_TYPES = COMMON_INTEGERS + [
    "bool", "char", "signed char", "unsigned char", "short", "unsigned short", "long long",
    "unsigned long long", "int8_t", "uint8_t", "uint16_t", "int32_t", "uint32_t", "int64_t",
    "uint64_t", "word", "uword", "__int128", "unsigned __int128"]
REAL_TYPES = ["float", "float", "double", "double", "double", "long double", "real"]

SMALL = [1, 2, 2, 2, 3, 3, 4, 4, 5, 6, 7, 8, 8, 10, 12, 15, 16, 16, 31, 32, 64, 100]
LARGE = [0, 127, 128, 255, 256, 1000, 32767, 32768, 65535, 65536, 2**30, 2**31 - 1, 2**31,
         2**32 - 1, 2**32, 2**62, 2**63 - 1]
SHIFTS = [1, 1, 2, 2, 3, 3, 4, 5, 7, 8, 8, 15, 16, 24, 30, 31]
SUFFIXES = ["u", "u", "U", "L", "UL", "LL", "ull"]
DECIMALS = ["0.1", "0.5", "2.0", "3.0", "0.25", "1.5", "10.", ".3", "1e10", "1e-30", "16777217.0",
            "4.0", "0x1p-126", "0x1.8p1", "2.75", "1e38", "0.0", "1.0"]
# Sums and products of these do not round. A constant that rounded when it was folded under
# fast-math would change a result without any operation that rounds at run time.
SHORT_DECIMALS = ["0.5", "2.0", "3.0", "0.25", "1.5", "10.", "4.0", "0x1.8p1", "2.75", "0.0", "1.0"]

# All of these are declared in observe.h.
NAMED = ["ZERO", "ONE", "SIZE", "Enumerator", "Constant", "sizeof(word)", "'a'"]
MEMORY = ["bits.u3", "bits.s5", "bits.u31", "bits.u32", "bits.s32", "bits.flag", "bits.sized",
          "bits.u40", "bits.l9", "shared", "bytes[1]", "*bytes", "colour", "*alias",
          "cursor[-1]", "(cursor - table)", "unnamed", "chosen.tag", "chosen_variable"]
EFFECTS = ["tick(1)", "tick(2)", "utick(3)", "port", "port", "NEXT", "bump()", "peek()"]
POINTERS = ["table", "cursor", "cursor", "&table[3]"]
# The variables of each type of vector.
VECTORS = {"Ints": ["ints[0]", "ints[1]"], "Shorts": ["shorts[0]", "shorts[1]"],
           "Naturals": ["naturals[0]", "naturals[1]", "naturals[0].wzyx"],
           "Floats": ["floats[0]", "floats[1]", "floats[1].xxzz"]}
INEXACT_CALLS = ["sin", "cos", "atan", "cbrt", "tanh", "log2"]

SIMILAR = {operator: group.split() for group in ["+ -", "/ %", "& | ^", "<< >>", "&& ||",
                                                 "< <= > >= == !="] for operator in group.split()}
COMMUTATIVE = {"+", "*", "&", "|", "^", "==", "!="}
# Written without a space between them, these would be another token.
GLUED = re.compile(r"\+\+|--|&&|/\*|//|[eE][+-]")


class Expressions:
    """Draws expressions over the variables that are in scope."""

    def __init__(self, random: Random, cplusplus: bool) -> None:
        self.random = random
        self.cplusplus = cplusplus
        self.integers: list[str] = []
        self.of_128_bits: set[str] = set()
        self.reals: list[str] = []
        self.named = NAMED
        self.decimals = DECIMALS
        self.effects = EFFECTS
        self.vector_type = "Ints"
        # The chance of a leaf, a constant or a type that is out of the ordinary.
        self.oddness = 0.0
        # The chance of a literal with a suffix, which converts its neighbour unseen.
        self.suffixes = 0.0
        # A few constants recur in a function, so that its guards bear on its expressions.
        self.favourites = SMALL

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def pick(self, choices: list[str]) -> str:
        return choices[int(self.random.random() * len(choices))]

    def integer(self, depth: int) -> Node:
        if depth > 0:
            return self.compound(shapes.INTEGERS, shapes.PLAIN_INTEGERS, depth)
        if not self.chance(self.oddness):
            return Node(self.pick(self.integers))
        kind = self.random.randrange(-3, 8)
        if kind < 0:
            return self.compound(shapes.DISGUISES, shapes.DISGUISES, 1)
        if kind == 0:
            return Node(self.pick(["SAME(", "TWICE(", "SPELLED("]), (self.integer(1),))
        if kind == 1:
            return self.literal(self.number())
        return Node(self.pick(MEMORY if kind < 5 else self.effects if kind < 7 else self.named))

    def real(self, depth: int) -> Node:
        if depth > 0:
            return self.compound(shapes.REALS, shapes.PLAIN_REALS, depth)
        odd = self.chance(self.oddness / 2)
        return Node(self.pick(["ftick(4)", "SCALE", self.decimals[0]] if odd else self.reals))

    def condition(self, depth: int) -> Node:
        if depth > 0:
            return self.compound(shapes.CONDITIONS, shapes.PLAIN_CONDITIONS, depth)
        return self.compound(shapes.PLAIN_CONDITIONS, shapes.PLAIN_CONDITIONS, 0)

    def guard(self) -> Node:
        return self.compound(shapes.GUARDS, shapes.GUARDS, 1)

    def bare(self) -> Node:
        return self.compound(shapes.BARE, shapes.BARE, 1)

    def pointer(self) -> Node:
        while True:
            node = self.compound(shapes.POINTERS, shapes.POINTERS, 1)
            if not self.hides_overflow(node):
                return node

    def hides_overflow(self, node: Node) -> bool:
        """Whether UBSan may take an offset with this in it as defined although it is not.

        It cuts an offset to 64 bits before it looks, and multiplies a constant one unchecked.
        """
        is_huge = node.text[0].isdigit() and len(node.text) > len("0x7fffffffULL")
        return (is_huge or "__int128" in node.text or node.text in self.of_128_bits
                or any(self.hides_overflow(operand) for operand in node.operands))

    def vector(self, depth: int) -> Node:
        """A vector of a new type. Its scalars are plain, because they must fit its lanes."""
        self.vector_type = self.pick(list(VECTORS))
        usual = self.oddness, self.suffixes
        self.oddness = self.suffixes = 0
        node = self.vector_operand(depth)
        self.oddness, self.suffixes = usual
        return node

    def vector_operand(self, depth: int) -> Node:
        if depth == 0:
            return Node(self.pick(VECTORS[self.vector_type]))
        table = shapes.VECTORS if self.vector_type == "Floats" else shapes.INTEGER_VECTORS
        return self.compound(table, table, depth)

    def vector_constant(self, name: str) -> Node:
        lanes = [name[1:] or str(self.number()) for _ in range(4)]
        if self.chance(0.15):
            lanes = lanes[:1] if self.chance(0.5) else [*lanes[:3], "2"]
        return Node(f"({self.vector_type}){{{', '.join(lanes)}}}")

    def inexact_call(self) -> Node:
        """A math call, rounded to a float so that a library's last bit does not show."""
        argument = Node(self.pick([each for each in DECIMALS if each != "0.0"]))
        call = Node(f"__builtin_{self.pick(INEXACT_CALLS)}(", (argument,))
        return Node("*", (Node("(float)", (call,)), self.real(0)))

    def compound(self, tempting: list[Node], plain: list[Node], depth: int) -> Node:
        shape = self.random.choice(tempting if self.chance(0.75) else plain)
        factor, shift = self.number(), self.random.choice(SHIFTS)
        numbers = {"A": factor, "M": min(factor * self.random.choice(SMALL[:12]), 2**63 - 1),
                   "S": shift, "W": 2**shift, "L": 2**shift - 1}
        return self.fill(shape, {}, numbers, depth - 1)

    def fill(self, shape: Node, bound: dict[str, Node], numbers: dict[str, int],
             depth: int) -> Node:
        """Instantiates a shape, now and then with a slip that makes it a near miss."""
        text = shape.text
        if not shape.operands:
            if text[0].isdigit():
                return self.literal(int(text)) if text.isdigit() else shape
            if text not in bound or self.chance(0.02):
                bound[text] = self.placeholder(text, numbers, depth)
            return bound[text]
        operands = [self.fill(operand, bound, numbers, depth) for operand in shape.operands]
        if text == "int(":
            return self.cast(self.pick(INTEGER_TYPES), operands[0])
        if text == "real(":
            return self.cast(self.pick(REAL_TYPES), operands[0])
        if len(operands) == 2:
            if text in COMMUTATIVE and self.chance(0.25):
                operands.reverse()
            if text in SIMILAR and text != "/" and self.chance(0.04) and not mentions(shape, "O"):
                text = self.pick(SIMILAR[text])
        return Node(text, tuple(operands))

    def placeholder(self, name: str, numbers: dict[str, int], depth: int) -> Node:
        below = depth if self.chance(0.45) else 0
        if name in "XYZ":
            return self.integer(below)
        if name in "FGH":
            return self.real(below)
        if name in "PQR":
            return self.condition(below)
        if name in "UJ":
            return self.vector_operand(below)
        if name[0] == "K":
            return self.vector_constant(name)
        if name == "O":
            return Node(self.pick(POINTERS))
        if name in "DE":
            return Node(self.pick(self.decimals) + self.pick(["", "", "", "f", "f", "L"]))
        if name == "V" or (name == "N" and self.chance(0.5)):
            return Node(self.pick(self.integers))
        if name == "T":
            return self.literal(self.random.choice(SHIFTS))
        value = numbers[name] if name in numbers else self.number()
        if name in "ABCN" and self.chance(self.oddness / 2):
            return Node("-", (self.literal(value),))
        return self.literal(value)

    def number(self) -> int:
        return self.random.choice(LARGE if self.chance(self.oddness / 2) else self.favourites)

    def literal(self, value: int) -> Node:
        if not self.chance(self.oddness):
            return Node(str(value) + (self.pick(SUFFIXES) if self.chance(self.suffixes) else ""))
        if self.chance(0.2):
            return Node({0: "ZERO", 1: "ONE"}.get(value) or self.pick(self.named[2:]))
        if self.cplusplus and value < 2 and self.chance(0.1):
            return Node("true" if value else "false")
        digits = self.pick([str(value), str(value), hex(value), f"0{value:o}"])
        return Node(digits + (self.pick(SUFFIXES) if self.chance(0.7) else ""))

    def cast(self, target: str, operand: Node) -> Node:
        if self.cplusplus and self.chance(0.5):
            functional = " " not in target and self.chance(0.5)
            # `(int(bool(a))) + 1` would be a cast to a function type.
            functional &= operand.text[:-1] not in INTEGER_TYPES + REAL_TYPES
            return Node(f"{target}(" if functional else f"static_cast<{target}>(", (operand,))
        return Node(f"({target})", (operand,))

    def write(self, node: Node) -> str:
        """The text of an assignment-expression, in one of several styles."""
        style = self.random.random()
        return self.spell(node, 1, "" if style < 0.2 else " ", 0.15 if 0.15 < style < 0.3 else 0)

    def spell(self, node: Node, loosest: int, space: str, noise: float) -> str:
        text, operands = node
        level = PREFIX
        if not operands:
            pass
        elif text[-1] == "(":
            text += ", ".join(self.spell(each, 1, space, noise) for each in operands) + ")"
        elif len(operands) == 1:
            text = join(text, "", self.spell(operands[0], PREFIX, space, noise))
        else:
            level = PRECEDENCE[text]
            choice = text == "?"
            # Clang rejects a chain such as `a < b < c`.
            tighter = choice or level == PRECEDENCE["<"]
            left = self.spell(operands[0], level + tighter, space, noise)
            if choice:
                text = f"?{space}{self.spell(operands[1], 1, space, noise)}{space}:"
            right = self.spell(operands[-1], level + (not choice), space, noise)
            text = join(join(left, space, text), space, right)
        if noise and self.chance(noise):
            if self.chance(0.7):
                return f"({text})"
            text = self.pick([" /*note*/{}", "{}/*note*/", "{} //note\n  ", "\n  {}"]).format(text)
        return f"({text})" if level < loosest else text


def join(left: str, space: str, right: str) -> str:
    return left + (space or (" " if GLUED.match(left[-1] + right[0]) else "")) + right
