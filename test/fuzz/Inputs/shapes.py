"""The shapes that random expressions are built from: most simplify, or nearly do.

X, Y and Z stand for integer expressions, F, G and H for floating ones, P, Q and R for
conditions, and V for a variable. A, B and C are integer constants, with M a multiple of A;
N is a divisor of any kind; S and T are shift counts, with W two to the power of S and L one
less; D and E are floating constants. `int(X)` and `real(X)` cast to some type of that kind.
U and J stand for vectors, K for a constant vector, and K0 and K1 for one of zeros and of ones.
O stands for a pointer.
"""

import re
from typing import NamedTuple


class Node(NamedTuple):
    """A leaf, a prefix operator or cast, a binary operator, `?:`, or a call if it ends in `(`."""
    text: str
    operands: tuple["Node", ...] = ()


PRECEDENCE = {operator: level for level, operators in enumerate(
    [",", "?", "||", "&&", "|", "^", "&", "== !=", "< > <= >=", "<< >>", "+ -", "* / %"])
    for operator in operators.split()}
PREFIX = max(PRECEDENCE.values()) + 1


def parse(text: str) -> Node:
    tokens = re.findall(r"[\w.]+\(?|<<|>>|[<>=!]=|&&|\|\||\S", text)[::-1]

    def operand() -> Node:
        token = tokens.pop()
        if token in "+-~!":
            return Node(token, (operand(),))
        if not token.endswith("("):
            return Node(token)
        inner = expression(0)
        tokens.pop()
        if token == "(":
            return inner
        return Node(token, inner.operands if inner.text == "," else (inner,))

    def expression(loosest: int) -> Node:
        left = operand()
        while tokens and PRECEDENCE.get(tokens[-1], -1) >= loosest:
            operator = tokens.pop()
            if operator == "?":
                chosen = expression(0)
                tokens.pop()
                left = Node("?", (left, chosen, expression(PRECEDENCE["?"])))
            else:
                left = Node(operator, (left, expression(PRECEDENCE[operator] + 1)))
        return left

    return expression(0)


def mentions(node: Node, text: str) -> int:
    return (node.text == text) + sum(mentions(operand, text) for operand in node.operands)


def table(text: str) -> list[Node]:
    return [parse(entry) for entry in re.split(r"[;\n]", text) if entry.strip()]


PLAIN_INTEGERS = table("""
    X + Y; X - Y; X * Y; X + A; X - A; X * A; X / A; X % A; X / N; X % N; A - X; X & Y; X | Y
    X ^ Y; X & A; X | A; X << S; X >> S; -X; ~X; int(X); int(X); int(F); P; P ? X : Y; (X, Y)
""")

INTEGERS = table("""
    X + 0; X - 0; 0 - X; X * 1; X / 1; X * -1; X / -1; +X; - -X; ~~X; X + -Y; X - -Y; X + -A
    X - -A; -X * -Y; -X / -N; -X * A; X | 0; X ^ 0; X & -1; X & ~0; X << 0; X >> 0; -(X - Y)
    X - X; X ^ X; N / N; N % N; X * 0; X & 0; 0 / N; 0 % N; X % 1; X % -1; X & X; X | X
    X + 0 + Y; 1 * X * Y; X * 1 / N; (X + 0) >> S; int(X + 0); int(X) * 1; int(int(X)) + 0
    A + B; A * B - C; M / A; -(-A); ~A; A << S; int(A); int(-A); int(A * B); int(D); A % B
    (X + A) + B; (X + A) - B; (X - A) + B; (X - A) - B; A - (X + B); A - (B - X); X + A - A
    X * A * B; X / A / B; X * M / A; X * A / M; X * A / A; X / A * A; X * A + X * B; X * A - X
    X + Y - X; X - (X - Y); X + X + X; (X + A) * B + C; (X + A) + (Y + B); X * Y - Y * X
    X * Z + Y * Z; (X + Y) * A - Y * A; (X + 1) * Y - Y; int(X + A) + B; int(X * A) * B
    X / N * N + X % N; X % N + X / N * N; X - X / N * N; X - X % N; (X - X % N) / N
    Y + X / N * N + Z + X % N; X / A * M + X % A * (M / A); X % M % A; X % A % M; X % N % N
    X % N / N; X % M / A * A + X % A; X / M * M + X % M / A * A + X % A; X / A % B * A + X % A
    (X * N + Y) / N; (X * N + Y) % N; (X * M + Y) / A; (X * M + Y) % A; (X * A + Y % A) / A
    (X * A + Y % A) % A; (X * A + Y % A) / M; (X + M) / A; (X + M) % A; (X + M) / A - B
    (X / A + B) / C; (X % M + Y) % A; X * N / N; X * N % N; X * M % A; X / N / V; X * Y * N / N
    V / A; V % A; V / N; V % N; V / M; V % M; (V * A + X) / A; (V + A) % M; V >> S; V & L
    (X & L) / W; (X & L) % W; (X & L) >> S; (X >> S) * W + (X & L); (X >> S << S) + X % W
    X / W * W + (X & L); (X << S) / W; X * W >> S; (X << S) + X; (X << S) * A; X * W & L
    X | -1; X ^ -1; X & A & B; X | A | B; X ^ A ^ B; (X & A) | (X & B); (X | A) & B; (X ^ A) & B
    (X & A) | B; (X & A) | ~A; X << S << T; X >> S >> T; X << S >> S; X >> S << S; X << S >> T
    X - (X & A); -X - 1; ~X + 1; (X | Y) - (X & Y); (X | Y) - (X ^ Y); (X | Y) + (X & Y)
    (X ^ Y) + (X & Y); (X ^ Y) + (X & Y) * 2; (X ^ Y) + ((X & Y) << 1); X + Y - (X & Y)
    X + Y - (X | Y); (X & Y) + (X & ~Y); (X & Y) | (X & ~Y); X ^ Y ^ X; X & (X | Y); ~(~X & ~Y)
    (X & Y) | (X & Z); (X << S | Y & L) >> S; (X << S | Y & L) & L; int(X) & 255; int(X & 255)
    1 ? X : Y; 0 ? X : Y; P ? X : X; P ? 1 : 0; P ? 0 : 1; !P ? X : Y; P ? 1 : Q; P ? Q : 0
    P ? (P ? X : Y) : Z; P ? X : P ? Y : Z; X == Y ? X : Y; X < Y ? X : X < Y ? Z : Y
    (X < A ? X : A) < B ? (X < A ? X : A) : B; V < 0 ? -V : V; V >= 0 ? V % A / A : V / A * A
    (X < Y ? X : Y) + (X < Y ? Y : X); V < A ? V % A : V; P * 1; P + 0; P & 1; P / 2
    __builtin_abs(-A); __builtin_abs(X) * 1; X ? X : 0; (X + L) & ~L; (X + N - 1) & ~(N - 1)
    X & -X; X | -X; X & (X - 1); X + (Y - X % N) % N
""")

# What is left of these is a bare operand or a constant, which a context can most easily notice.
BARE = table("""
    X + 0; X * 1; X * 1; +X; - -X; ~~X; X | 0; X >> 0; X / 1; X % 256; X & 255; X & 65535; X * 0
    X - X; X + Y - Y; X * 2 / 2; X * 4 / 2; X & X; 1 ? X : Y; P ? X : X; X && 1; !!X; X >= 0
    X < 256; X == X; 1 - 1; int(X) + 0; int(X) == X; V % A; V / A; V < A; V & L; X + 1 + 2
""")

POINTERS = table("""
    O + 0; O - 0; 0 + O; O + A + B; O + A - B; O + X - X; O + (X + 0); O + (X + A + B); O + X * 1
    O + X + -Y; O - -X; O + (X - X); O + X * 0; O + (X + Y - Y); O - (0 - X); O + X / N * N + X % N
    O + (X / N * N + X % N); O + int(X + 0); O + (X - A) + A; O + X * A * B; O + ~~X; O - (X + 0L)
""")

VECTORS = table("""
    U + K0; U - K0; K0 - U; U * K1; U / K1; U + 0; U * 1; U / 1; U * 0; U * K0; U - U; - -U; +U
    U + J - J; U + K + K; U + A + B; U * A * B; U * A + U * B; K + K; K * K; K * A; -K; A * K1
    K0 + A; U + -J; -U * -J; U * -1; U / 4; U * J * 1 + U; U + (1 - 1); U * (A + B); K1 * U * J
""")

INTEGER_VECTORS = VECTORS + table("""
    U | K0; U ^ U; U & U; U & -1; U & K0; ~~U; U << 0; U << 1 << 2; U >> 1 >> 2; U % 1; U ^ J ^ J
    U / A * A + U % A; U * M / A; U % M % A; U & A & B; K << 2; K & K; ~K; (U & J) | (U & ~J)
    (U + A) - A; U * 128 * 512; U << 7 >> 7
""")

# Operands that simplify to something of another type, so that a conversion must be kept.
DISGUISES = table("""
    !!V; !!F; V ? 1 : 0; !V ? 0 : 1; F ? 1 : 0; V && 1; V || V; V * 1u; V + 0L; V | 0ull; +V
    int(V); int(V) * 1; 1 ? V : 0u; 0 ? 1L : V; (V < A) * 1L; int(V * 1.0)
""")

PLAIN_CONDITIONS = table("""
    X < Y; X == Y; X != Y; X >= A; X < A; X > 0; X == A; F < G; F >= D; F == G; !X; X; P && Q
    P || Q; !P; V < A; V >= 0; V != 0; V <= N
""")

CONDITIONS = table("""
    !!P; !!X; !!F; !(X < Y); !(X <= Y); !(X == Y); !(X != Y); !(F < G); !(F == G); P == 1
    P != 0; P == 0; P != 1; P && 1; 1 && P; P && 0; 0 && P; P || 0; 0 || P; P || 1; 1 || P
    F && 1; X || 0; !P && !Q; !P || !Q; !(!P && Q); !(!P || Q); P && Q || P && R; P && P
    (P || Q) && (P || R); P || P && Q; P && (P || Q); P && !P; P || !P && Q; P && Q && P
    X < Y || X == Y; X == Y || X < Y; X < Y || X > Y; X <= Y && X >= Y; X <= Y && X != Y
    F < G || F == G; F < G || F > G; F <= G && F >= G; F <= G && F != G; F == F; X == X; X < X
    X < A && X < B; X < A || X < B; X > A && X < B; X >= A && X != B; X == A || X > B
    (X ^ Y) == 0; (X ^ Y) != 0; X - Y == 0; X - Y < 0; X + A < B; X + A == Y + A; X + A < X
    X + Z < Y + Z; X * A == M; X * A < Y * A; X * A > B; X / A < B; X / A == 0; X % A < A
    -X < -Y; -X > A; ~X == A; (X & A) == B; (X | A) != 0; (X & L) < W; X >= 0; int(X) < A
    int(X) == -1; V >= 0 && V < A && V % A == Y; V < 0 || V / A * A <= V; A < B; D < E; A == D
    V > 0 && X * V / V == Y; real(X) < D; X + 1 > Y; X - 1 >= Y; N != 0 && X % N < N
""")

PLAIN_REALS = table("""
    F + G; F - G; F * G; F / G; F * D; F + D; -F; real(X); real(F); F * X; X + F; P ? F : G
    F * G + H; H - F * G; P ? F : X
""")

REALS = table("""
    F + 0; F + 0.0; F - 0; F - 0.0; F + -0.0; F - -0.0; 0 - F; -0.0 - F; F * 1; F * 1.0; F / 1
    F * 1.0f; F / 1.0; F * -1; F / -1.0; +F; - -F; F + -G; F - -G; F + -D; F - -D; -F * -G
    -F / -G; -F * D; F - F; F * 0; F / F; F + D + E; F * D * E; F / D * E; F / D; F / 4; F / 0.5f
    F * G * 1 + H; H + F * G / 1.0; H - -(F * G); H + -(F * G); +(F * G) + H; F / 2 + G
    F * 1 + G * H; F * -1 + G * H; (F * G - 0) + H; (1 ? F * G : H) + H; - -(F * G) - H
    D * E + F; D * E + D; D + E; D / E; D * A; real(A); real(D); -(-D); X * 1.0; X + 0.0
    1.0 * X / N; X * 1.0f * Y; real(X) * 1; real(X + 0); real(real(F)) * 1; P ? F : F; 1 ? X : F
    0 ? F : G; !P ? F : G; P ? 1.0 : 0.0; __builtin_sqrt(D); __builtin_fabs(-D); F * 2 / 2
    __builtin_pow(F, 1); __builtin_floor(D); __builtin_fabs(F * 1); __builtin_sqrtf(D * D)
""")

GUARDS = table("""
    V >= 0; V >= 0; V > 0; V < A; V < M; V <= A; V != 0; V == A; V < N; V >= 0 && V < A
    V >= 0 && V < M; V >= 0 && V < N; V >= 0 && N > 0; V > -A && V < A; V < 0; V < 0 || V >= A
    V < 0 || V >= N; V <= 0; V > M; V % A == 0; int(V) < A; V + A < M; V - N < A; V; !V; P
    V >= 0 && V < M && N >= 0 && N < A; !(V & L); V < D; V * A < M; V >= 0 || P
""")
