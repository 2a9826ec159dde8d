// The notation in which a `Rule` is written, and `applyRule`, which matches one
// against a term. The rules themselves are in Rules/.

#ifndef FOLD_SIMPLIFY_PATTERN_H
#define FOLD_SIMPLIFY_PATTERN_H

#include "Algebra/Term.h"
#include "Simplify/RuleGroup.h"
#include <vector>

namespace fold {

/// One side of a rule, or its condition. C++'s operators build patterns of the
/// same operators, so that a rule reads as the C that it rewrites.
///
/// All variables of a rule but the conditions have one type, the rule's type.
struct Pattern {
  enum Form : uint8_t {
    /// Any term; any constant scalar; any `bool` term. `Number` tells which.
    Variable,
    ConstantVariable,
    ConditionVariable,
    /// `Number` in every lane. For floats, 0 is `+0.0`.
    Literal,
    NegativeZero,
    /// The number of bits of the rule's type.
    Width,
    /// `Kind` applied to `Operands`.
    Apply,
    /// The value of the operand. The rule does not apply where it is undefined.
    Fold,
    /// Whether the floating operand is a normal number; or also has a
    /// reciprocal that is normal and exact.
    IsNormal,
    HasExactReciprocal,
  };

  Form Shape = Literal;
  int Number = 0;
  Op Kind = Op::Leaf;
  std::vector<Pattern> Operands;

  // NOLINTNEXTLINE(google-explicit-constructor): so that `X + 0` is a pattern.
  Pattern(int Number) : Number(Number) {}
  Pattern(Form Shape, int Number) : Shape(Shape), Number(Number) {}
  Pattern(Form Shape, std::vector<Pattern> Operands)
      : Shape(Shape), Operands(std::move(Operands)) {}
  Pattern(Op Kind, std::vector<Pattern> Operands)
      : Shape(Apply), Kind(Kind), Operands(std::move(Operands)) {}
};

/// Variables of all forms are numbered from zero up to this.
inline constexpr int MaxVariables = 8;

Pattern operator+(const Pattern &A);
Pattern operator-(const Pattern &A);
Pattern operator~(const Pattern &A);
Pattern operator!(const Pattern &A);

#define FOLD_PATTERN_OPERATORS(Each)                                           \
  Each(*, Multiply) Each(/, Divide) Each(%, Remainder) Each(+, Add)            \
      Each(-, Subtract) Each(<<, ShiftLeft) Each(>>, ShiftRight) Each(<, Less) \
          Each(>, Greater) Each(<=, LessEqual) Each(>=, GreaterEqual)          \
              Each(==, Equal) Each(!=, NotEqual) Each(&, BitAnd)               \
                  Each(^, BitXor) Each(|, BitOr) Each(&&, And) Each(||, Or)
#define FOLD_DECLARE(Symbol, Kind)                                             \
  Pattern operator Symbol(const Pattern &A, const Pattern &B);
FOLD_PATTERN_OPERATORS(FOLD_DECLARE)
#undef FOLD_DECLARE

/// The operations that a term must contain to match \p P.
OpSet operationsOf(const Pattern &P);

/// The kinds of type that a rule holds for, as scalars and as vectors.
enum class Domain : uint8_t {
  /// Overflow is undefined.
  Signed,
  /// `-fwrapv`.
  WrappingSigned,
  /// `bool` is the unsigned type of one bit.
  Unsigned,
  Float,
};
using Domains = EnumSet<Domain>;

/// Wherever `From` is defined and `Condition` holds, `To` is defined and equal.
/// A rule also matches with the operands of any operator exchanged that has a
/// mirror image, and a constant shift count only if C defines that shift.
struct Rule {
  llvm::StringRef Name;
  RuleGroup Kind;
  Pattern From;
  Pattern To;
  Domains Types;
  Pattern Condition = 1;
  /// What a float needs for the rule to hold.
  Liberties Needs;
  /// What every term that matches contains: a quick way to rule one out.
  OpSet Mentions = operationsOf(From);

  Rule over(Domains Only) &&;
  Rule when(Pattern Holds) &&;
  Rule needing(Liberties Parts) &&;
};

/// What \p R makes of \p T, or null if it does not apply.
Term applyRule(const Rule &R, Term T, TermPool &Pool);

} // namespace fold

#endif
