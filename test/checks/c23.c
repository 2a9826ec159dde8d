// RUN: %expect %s --level=all -- -std=c23
// UNSUPPORTED: llvm-18

#define SMALL 3
constexpr long widened = SMALL + 0L; // KEPT: a constexpr's initialiser keeps its type
constexpr int folded = 2 + 3; // FIXED: folded = 5;
