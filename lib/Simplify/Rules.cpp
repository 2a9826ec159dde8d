// The rule tables. A rule states only the algebra: the engine sees to macros,
// comments, parentheses, types, effects and the order of operands.

#include "Simplify/Rules.h"
#include <array>

namespace fold {
namespace {

constexpr Domains Signed = {Domain::Signed, Domain::WrappingSigned};
constexpr Domains Unsigned = {Domain::Unsigned};
constexpr Domains Integers = {Domain::Signed, Domain::WrappingSigned,
                              Domain::Unsigned};
constexpr Domains Floats = {Domain::Float};
constexpr Domains SignedOrFloats = {Domain::Signed, Domain::WrappingSigned,
                                    Domain::Float};
constexpr Domains Numbers = {Domain::Signed, Domain::WrappingSigned,
                             Domain::Unsigned, Domain::Float};

Pattern fold(const Pattern &Constant) { return {Pattern::Fold, {Constant}}; }
Pattern isNormal(const Pattern &Constant) {
  return {Pattern::IsNormal, {Constant}};
}
Pattern hasExactReciprocal(const Pattern &Constant) {
  return {Pattern::HasExactReciprocal, {Constant}};
}
Pattern asNumber(const Pattern &Condition) {
  return {Op::Convert, {Condition}};
}
Pattern select(const Pattern &If, const Pattern &Then, const Pattern &Else) {
  return {Op::Select, {If, Then, Else}};
}

// NOLINTBEGIN(misc-redundant-expression): `X - X` is what a rule is about.
class Tables {
public:
  std::vector<Rule> build() && {
    identities();
    erasures();
    floatingAlgebra();
    reciprocals();
    bits();
    logic();
    selections();
    return std::move(Rules);
  }

private:
  const Pattern X{Pattern::Variable, 0}, Y{Pattern::Variable, 1},
      Z{Pattern::Variable, 7};
  const Pattern A{Pattern::ConstantVariable, 2},
      B{Pattern::ConstantVariable, 3};
  const Pattern P{Pattern::ConditionVariable, 4},
      Q{Pattern::ConditionVariable, 5}, R{Pattern::ConditionVariable, 6};
  const Pattern NegativeZero{Pattern::NegativeZero, 0},
      Width{Pattern::Width, 0};
  std::vector<Rule> Rules;

  /// A rule that holds for all integers, unless `over` says otherwise.
  static Rule rule(llvm::StringRef Name, Pattern From, Pattern To) {
    return {Name, RuleGroup::Identity, std::move(From), std::move(To),
            Integers};
  }

  template <size_t N> void add(RuleGroup Kind, Rule (&&Table)[N]) {
    for (Rule &Entry : Table) {
      Entry.Kind = Kind;
      Rules.push_back(std::move(Entry));
    }
  }

  // clang-format off
  void identities() {
    const Liberties AnyZero = {Liberty::NoSignedZeros};
    add(RuleGroup::Identity, {
      // -0.0 + 0.0 is +0.0.
      rule("add-zero", X + 0, X).over(Numbers).needing(AnyZero),
      rule("subtract-zero", X - 0, X).over(Numbers),
      rule("add-negative-zero", X + NegativeZero, X).over(Floats),
      rule("subtract-negative-zero", X - NegativeZero, X).over(Floats).needing(AnyZero),
      rule("subtract-from-zero", 0 - X, -X).over(Numbers).needing(AnyZero),
      rule("subtract-from-negative-zero", NegativeZero - X, -X).over(Floats),
      rule("multiply-by-one", X * 1, X).over(Numbers),
      rule("divide-by-one", X / 1, X).over(Numbers),
      rule("multiply-by-minus-one", X * -1, -X).over(Numbers),
      rule("divide-by-minus-one", X / -1, -X).over(SignedOrFloats),
      rule("unary-plus", +X, X).over(Numbers),
      rule("negate-twice", -(-X), X).over(Numbers),
      rule("complement-twice", ~~X, X),
      rule("add-negation", X + -Y, X - Y).over(Numbers),
      rule("subtract-negation", X - -Y, X + Y).over(Numbers),
      rule("add-negative", X + A, X - fold(-A)).over(SignedOrFloats).when(A < 0),
      rule("subtract-negative", X - A, X + fold(-A)).over(SignedOrFloats).when(A < 0),
      rule("multiply-negations", -X * -Y, X * Y).over(Numbers),
      // With -fwrapv, -MIN / -2 is not MIN / 2.
      rule("divide-negations", -X / -Y, X / Y).over({Domain::Signed, Domain::Float}),
      rule("negate-factor", -X * A, X * fold(-A)).over(SignedOrFloats),
      rule("or-zero", X | 0, X),
      rule("xor-zero", X ^ 0, X),
      rule("and-ones", X & -1, X),
      rule("shift-left-by-zero", X << 0, X),
      rule("shift-right-by-zero", X >> 0, X),
    });
  }

  void erasures() {
    add(RuleGroup::ErasedOperand, {
      rule("subtract-itself", X - X, 0).over(Numbers).needing({Liberty::NoNaNs}),
      rule("xor-itself", X ^ X, 0),
      rule("divide-by-itself", X / X, 1),
      rule("remainder-by-itself", X % X, 0),
      rule("multiply-by-zero", X * 0, 0).over(Numbers).needing({Liberty::NoNaNs, Liberty::NoSignedZeros}),
      rule("and-zero", X & 0, 0),
      rule("divide-zero", 0 / X, 0),
      rule("remainder-of-zero", 0 % X, 0),
      rule("remainder-by-one", X % 1, 0),
      rule("remainder-by-minus-one", X % -1, 0).over(Signed),
    });
  }

  // For integers the normal form does this, and knows when it overflows.
  void floatingAlgebra() {
    const auto Sum = [](llvm::StringRef Name, Pattern From, Pattern To) {
      return rule(Name, std::move(From), std::move(To)).over(Floats)
          .needing({Liberty::Reassociate, Liberty::NoSignedZeros});
    };
    const auto Product = [&](llvm::StringRef Name, Pattern From, Pattern To, const Pattern &Merged) {
      const bool Divides = From.Kind == Op::Divide || From.Operands.front().Kind == Op::Divide;
      Rule Result = Sum(Name, std::move(From), std::move(To)).when(isNormal(Merged));
      if (Divides)
        Result.Needs.insert(Liberty::Reciprocal);
      return Result;
    };
    add(RuleGroup::Reassociate, {
      Sum("add-add", (X + A) + B, X + fold(A + B)),
      Sum("add-subtract", (X + A) - B, X + fold(A - B)),
      Sum("subtract-add", (X - A) + B, X + fold(B - A)),
      Sum("subtract-subtract", (X - A) - B, X - fold(A + B)),
      Sum("subtract-from-add", (A - X) + B, fold(A + B) - X),
      Sum("subtract-from-subtract", (A - X) - B, fold(A - B) - X),
      Sum("subtract-sum", B - (X + A), fold(B - A) - X),
      Sum("subtract-difference", B - (X - A), fold(B + A) - X),
      Sum("subtract-difference-from", B - (A - X), X + fold(B - A)),
      Sum("add-multiples", X * A + X * B, X * fold(A + B)),
      Sum("subtract-multiples", X * A - X * B, X * fold(A - B)),
      Product("multiply-multiply", (X * A) * B, X * fold(A * B), A * B),
      Product("divide-multiply", (X / A) * B, X * fold(B / A), B / A),
      Product("multiply-divide", (X * A) / B, X * fold(A / B), A / B),
      Product("divide-divide", (X / A) / B, X / fold(A * B), A * B),
      Product("divide-into-multiply", (A / X) * B, fold(A * B) / X, A * B),
      Product("divide-into-divide", (A / X) / B, fold(A / B) / X, A / B),
    });
  }

  void reciprocals() {
    add(RuleGroup::Reciprocal, {
      rule("exact-reciprocal", X / A, X * fold(1 / A)).over(Floats).when(hasExactReciprocal(A)),
      rule("rounded-reciprocal", X / A, X * fold(1 / A)).over(Floats).when(isNormal(1 / A))
          .needing({Liberty::Reciprocal}),
    });
  }

  void bits() {
    add(RuleGroup::Bitwise, {
      rule("or-ones", X | -1, -1),
      rule("xor-ones", X ^ -1, ~X),
      rule("merge-ands", (X & A) & B, X & fold(A & B)),
      rule("merge-ors", (X | A) | B, X | fold(A | B)),
      rule("merge-xors", (X ^ A) ^ B, X ^ fold(A ^ B)),
      rule("join-masks", (X & A) | (X & B), X & fold(A | B)),
      rule("mask-out-or", (X | A) & B, X & B).when((A & B) == 0),
      rule("mask-out-xor", (X ^ A) & B, X & B).when((A & B) == 0),
      rule("set-masked-bits", (X & A) | B, X | B).when((A | B) == -1),
      rule("merge-left-shifts", (X << A) << B, X << fold(A + B)).when(B < Width - A),
      rule("merge-right-shifts", (X >> A) >> B, X >> fold(A + B)).when(B < Width - A),
      rule("shift-out-all-but-sign", (X >> A) >> B, X >> fold(Width - 1)).over(Signed).when(B >= Width - A),
      rule("clear-high-bits", (X << A) >> A, X & fold(Pattern(-1) >> A)).over(Unsigned),
      rule("clear-low-bits", (X >> A) << A, X & fold(Pattern(-1) << A)).over(Unsigned),
      rule("clear-low-signed-bits", (X >> A) << A, X & fold(-(1 << A))).over(Signed),
      rule("mask-in-place", ((X >> A) & B) << A, X & fold(B << A)).over(Unsigned),
      rule("subtract-masked", X - (X & A), X & fold(~A)),
      rule("negate-minus-one", -X - 1, ~X),
      rule("or-minus-and", (X | Y) - (X & Y), X ^ Y),
      rule("or-minus-xor", (X | Y) - (X ^ Y), X & Y),
      rule("or-plus-and", (X | Y) + (X & Y), X + Y),
      rule("xor-plus-and", (X ^ Y) + (X & Y), X | Y),
      rule("xor-plus-carry", (X ^ Y) + (X & Y) * 2, X + Y),
      rule("xor-plus-shifted-carry", (X ^ Y) + ((X & Y) << 1), X + Y).over(Unsigned),
      rule("sum-minus-and", (X + Y) - (X & Y), X | Y),
      rule("sum-minus-carry", (X + Y) - (X & Y) * 2, X ^ Y),
      rule("sum-minus-or", (X + Y) - (X | Y), X & Y),
      rule("add-disjoint-parts", (X & Y) + (X & ~Y), X),
      rule("xor-is-zero", (X ^ Y) == 0, X == Y),
      rule("xor-is-not-zero", (X ^ Y) != 0, X != Y),
      rule("xor-is-constant", (X ^ A) == B, X == fold(A ^ B)),
      rule("xor-is-not-constant", (X ^ A) != B, X != fold(A ^ B)),
      rule("xor-is-operand", (X ^ Y) == X, Y == 0),
      rule("xor-is-not-operand", (X ^ Y) != X, Y != 0),
      rule("xors-are-equal", (X ^ Z) == (Y ^ Z), X == Y),
      rule("xors-differ", (X ^ Z) != (Y ^ Z), X != Y),
    });
  }

  void logic() {
    // With a NaN, every ordering is false.
    const Liberties Ordered = {Liberty::NoNaNs};
    add(RuleGroup::Logic, {
      rule("not-twice", !!P, P),
      rule("not-less", !(X < Y), X >= Y).over(Numbers).needing(Ordered),
      rule("not-less-or-equal", !(X <= Y), X > Y).over(Numbers).needing(Ordered),
      rule("not-equal", !(X == Y), X != Y).over(Numbers),
      rule("not-unequal", !(X != Y), X == Y).over(Numbers),
      rule("is-true", asNumber(P) == 1, P),
      rule("is-not-false", asNumber(P) != 0, P),
      rule("is-false", asNumber(P) == 0, !P),
      rule("is-not-true", asNumber(P) != 1, !P),
      rule("and-true", P && 1, P),
      rule("true-and", 1 && P, P),
      rule("and-false", P && 0, 0),
      rule("false-and", 0 && P, 0),
      rule("or-false", P || 0, P),
      rule("false-or", 0 || P, P),
      rule("or-true", P || 1, 1),
      rule("true-or", 1 || P, 1),
      rule("neither", !P && !Q, !(P || Q)),
      rule("not-both", !P || !Q, !(P && Q)),
      rule("not-and-not", !(!P && Q), P || !Q),
      rule("not-or-not", !(!P || Q), P && !Q),
      rule("factor-and", (P && Q) || (P && R), P && (Q || R)),
      rule("factor-or", (P || Q) && (P || R), P || (Q && R)),
      rule("factor-last-and", (P && R) || (Q && R), (P || Q) && R),
      rule("factor-last-or", (P || R) && (Q || R), (P && Q) || R),
      rule("only-value-between", X > A && X < B, X == fold(A + 1)).when(A < B && B - A == 2),
      rule("widen-at-least", X >= A || X == B, X >= B).when(B < A && A - B == 1),
      rule("widen-at-most", X <= A || X == B, X <= B).when(A < B && B - A == 1),
      rule("less-or-equal", X < Y || X == Y, X <= Y).over(Numbers),
      rule("equal-or-less", X == Y || X < Y, X <= Y).over(Numbers),
      rule("less-or-greater", X < Y || X > Y, X != Y),
      rule("at-most-and-at-least", X <= Y && X >= Y, X == Y).over(Numbers),
      rule("at-most-and-unequal", X <= Y && X != Y, X < Y).over(Numbers),
      rule("unequal-and-at-most", X != Y && X <= Y, X < Y).over(Numbers),
    });
  }

  void selections() {
    add(RuleGroup::Logic, {
      rule("select-first", select(1, X, Y), X).over(Numbers),
      rule("select-second", select(0, X, Y), Y).over(Numbers),
      rule("select-same", select(P, X, X), X).over(Numbers),
      rule("select-truth", select(P, 1, 0), P),
      rule("select-falsehood", select(P, 0, 1), !P),
      rule("select-negated", select(!P, X, Y), select(P, Y, X)).over(Numbers),
      rule("select-or", select(P, 1, Q), P || Q),
      rule("select-and", select(P, Q, 0), P && Q),
    });
  }
  // clang-format on
};
// NOLINTEND(misc-redundant-expression)

constexpr size_t OpCount = static_cast<size_t>(Op::Select) + 1;

std::array<std::vector<const Rule *>, OpCount> indexRules() {
  std::array<std::vector<const Rule *>, OpCount> Index;
  for (const Rule &R : allRules()) {
    Index[static_cast<size_t>(R.From.Kind)].push_back(&R);
    if (const Op Mirror = infoOf(R.From.Kind).Mirror.value_or(R.From.Kind);
        Mirror != R.From.Kind)
      Index[static_cast<size_t>(Mirror)].push_back(&R);
  }
  return Index;
}

} // namespace

llvm::ArrayRef<Rule> allRules() {
  static const std::vector<Rule> Rules = Tables().build();
  return Rules;
}

llvm::ArrayRef<const Rule *> rulesFor(Op O) {
  static const auto Index = indexRules();
  return Index[static_cast<size_t>(O)];
}

} // namespace fold
