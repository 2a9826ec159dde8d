#include "Validate/Trial.h"
#include "Algebra/BitIdioms.h"
#include "Algebra/MathFunction.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SetVector.h"

using llvm::APFloat;
using llvm::ArrayRef;

namespace fold {
namespace {

/// Whether the mathematical result of the integer operation \p T does not fit
/// its type.
bool overflows(Term T, ArrayRef<Scalar> Operands) {
  if (T->Ty.isFloat() ||
      !T->isIn({Op::Negate, Op::Add, Op::Subtract, Op::Multiply, Op::Divide,
                Op::Remainder, Op::ShiftLeft}))
    return false;
  const Integer A = Operands.front().asInteger();
  const Integer B = Operands.back().asInteger();
  const Interval Range = T->Ty.range();
  switch (T->Kind) {
  case Op::Negate:
    return !Range.contains(-A);
  case Op::Add:
    return !Range.contains(A + B);
  case Op::Subtract:
    return !Range.contains(A - B);
  case Op::Multiply:
    return !Range.contains(A * B);
  case Op::ShiftLeft:
    return B >= 0 && B < T->Ty.Width &&
           !Range.contains(A * powerOfTwo(static_cast<int64_t>(B)));
  default:
    return B != 0 && !Range.contains(A / B);
  }
}

/// Whether \p F has so few digits, all close to the point, that sums and
/// products of such numbers are exact in any order.
bool isShort(const APFloat &F) {
  const int Digits =
      static_cast<int>(APFloat::semanticsPrecision(F.getSemantics()) / 4);
  return F.isZero() ||
         (F.isFinite() && ilogb(F) < Digits &&
          scalbn(F, Digits, APFloat::rmNearestTiesToEven).isInteger());
}

} // namespace

Trial::Trial(const Claim &C, const Semantics &Dialect)
    : C(C), Dialect(Dialect),
      KeepsWrapping(C.Assumed.contains(Assumption::NoOverflow) &&
                    wrapsOnPurpose(C, Dialect)) {
  this->Dialect.Assume = C.Assumed;
  for (const Fact &F : C.Facts)
    if (F.IsDefinition)
      Definitions[F.Condition->left()] = F.Condition->right();
}

llvm::SmallVector<Term> Trial::freeLeavesOf(Term T) const {
  llvm::SmallSetVector<Term, 8> Reached;
  const auto Reach = [&](Term From) {
    for (const Term Leaf : leavesOf(From))
      Reached.insert(Leaf);
  };
  Reach(T);
  llvm::SmallVector<Term> Free;
  // NOLINTNEXTLINE(modernize-loop-convert): the list grows meanwhile.
  for (size_t Index = 0; Index < Reached.size(); ++Index) {
    if (const Term Definition = Definitions.lookup(Reached[Index]))
      Reach(Definition);
    else
      Free.push_back(Reached[Index]);
  }
  return Free;
}

/// Fast-math leaves a result open wherever one of its liberties could show.
bool Trial::isRuledOut(Term T, const Scalar &Value) const {
  if (!Value.Ty.isFloat())
    return T->is(Op::Leaf) && T->Own.contains(Trait::Variable) &&
           Value.isNegative() && C.Assumed.contains(Assumption::NonNegative);
  const APFloat F = Value.asFloat();
  if (Dialect.allows({Liberty::Reassociate}) ||
      Dialect.allows({Liberty::Reciprocal}))
    return !Value.Exact || !isShort(F);
  // Dividing by a zero turns its sign into that of an infinity.
  if (F.isInfinity())
    return Dialect.allows({Liberty::NoInfinities}) ||
           Dialect.allows({Liberty::NoSignedZeros});
  return F.isNaN() && Dialect.allows({Liberty::NoNaNs});
}

std::optional<Scalar> Trial::operate(Term T, ArrayRef<Scalar> Operands) {
  if (T->is(Op::Call))
    return evaluate(static_cast<MathFunction>(T->Id), Operands,
                    C.Assumed.contains(Assumption::ExactLibm));
  if (C.Assumed.contains(Assumption::NoOverflow) &&
      !(KeepsWrapping && Dialect.wraps(T->Ty)) && overflows(T, Operands))
    RuledOut = true;
  return evaluate(T->Kind, T->Ty.element(), Operands, Dialect);
}

std::optional<Scalar> Trial::compute(Term T) {
  if (T->isKnown())
    return T->Known[Lane % T->Known.size()];
  if (T->is(Op::Leaf)) {
    if (const Term Definition = Definitions.lookup(T))
      return run(Definition);
    return MayReadLeaves || T->Own.contains(Trait::Readable)
               ? std::optional(Chosen.at(T))
               : std::nullopt;
  }
  llvm::SmallVector<Scalar, 2> Operands;
  for (const Term Operand : T->Operands) {
    std::optional<Scalar> Next = run(Operand);
    if (!Next)
      return std::nullopt;
    if (T->is(Op::Select))
      return run(T->Operands[Next->isZero() ? 2 : 1]);
    if (T->isIn({Op::And, Op::Or}))
      return Next->isZero() == T->is(Op::And) ? Next : run(T->right());
    Operands.push_back(std::move(*Next));
  }
  return operate(T, Operands);
}

std::optional<Scalar> Trial::run(Term T) {
  if (const auto [Entry, IsNew] = Results.try_emplace(T); !IsNew)
    return Entry->second;
  const std::optional<Scalar> Value = compute(T);
  if (Value && isRuledOut(T, *Value))
    RuledOut = true;
  return Results[T] = Value;
}

bool Trial::satisfies(ArrayRef<Fact> Facts) {
  Results.clear();
  RuledOut = false;
  MayReadLeaves = true;
  return llvm::all_of(Facts, [this](const Fact &F) {
    const std::optional<Scalar> Value =
        run(F.IsDefinition ? F.Condition->left() : F.Condition);
    return Value && !RuledOut && (F.IsDefinition || !Value->isZero());
  });
}

bool Trial::disproves() {
  if (!satisfies(C.Facts))
    return false;
  const std::optional<Scalar> Old = run(C.Before);
  if (!Old || RuledOut)
    return false;
  MayReadLeaves = false;
  std::optional<Scalar> New = run(C.After);
  if (New && New->Ty != Old->Ty)
    New = convertScalar(*New, Old->Ty);
  if (RuledOut)
    return false;
  if (!New)
    return true;
  const bool AreZeros = Old->isZero() && New->isZero();
  return !isSameValue(*Old, *New) &&
         !(AreZeros && Dialect.allows({Liberty::NoSignedZeros}));
}

std::optional<Scalar> Trial::valueOf(Term Leaf) const {
  const auto Entry = Chosen.find(Leaf);
  return Entry != Chosen.end() ? Entry->second : Results.lookup(Leaf);
}

} // namespace fold
