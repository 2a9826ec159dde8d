#include "Algebra/Typing.h"
#include "llvm/ADT/STLExtras.h"

namespace fold {
namespace {

/// The other one of the two operands that are converted to a common type.
std::optional<unsigned> siblingOf(Term Parent, unsigned Index) {
  if (Parent->is(Op::Select))
    return Index == 0 ? std::nullopt : std::optional(3 - Index);
  if (Parent->Operands.size() != 2 || Parent->isIn(ShiftOps) ||
      Parent->isIn({Op::And, Op::Or, Op::Call}))
    return std::nullopt;
  return 1 - Index;
}

bool isWritableConstant(Term Parent, unsigned Index, const Semantics &Dialect) {
  const Scalar &S = Parent->Operands[Index]->Known.front();
  if (hasLiteral(S) || Parent->Operands[Index]->Ty.isVector())
    return true;
  return isTypedBySibling(Parent, Index, Dialect) &&
         plainestLiteral(S, Dialect);
}

} // namespace

bool hasLiteral(const Scalar &S) {
  switch (S.Ty.Class) {
  case Rank::Bool:
    return true;
  case Rank::Int:
  case Rank::Long:
  case Rank::LongLong:
    // The digits of the least value are a literal of a wider type.
    return !S.Ty.Signed || !S.Bits.isMinSignedValue();
  case Rank::Float16:
  case Rank::Float:
  case Rank::Double:
  case Rank::LongDouble:
  case Rank::Float128:
    return S.isFinite();
  default:
    return false;
  }
}

std::optional<Scalar> literalToCast(const Scalar &S, const Semantics &Dialect) {
  if (S.Ty.isFloat() && hasLiteral(S))
    return S;
  const Type Single = Type::floating(Rank::Float, llvm::APFloat::IEEEsingle());
  for (const Type Ty :
       {S.Ty.isFloat() ? Single : Dialect.intType(), S.Ty,
        Type::integer(Rank::LongLong, Dialect.LongLongWidth, true),
        Type::integer(Rank::LongLong, Dialect.LongLongWidth, false)}) {
    const std::optional<Scalar> There = convertScalar(S, Ty);
    if (!There || !hasLiteral(*There) || There->isNegative() != S.isNegative())
      continue;
    if (const std::optional<Scalar> Back = convertScalar(*There, S.Ty);
        Back && Back->Bits == S.Bits)
      return There;
  }
  return std::nullopt;
}

std::optional<Scalar> plainestLiteral(const Scalar &S,
                                      const Semantics &Dialect) {
  const std::optional<Scalar> Literal = literalToCast(S, Dialect);
  return Literal && Dialect.common(Literal->Ty, S.Ty) == S.Ty ? Literal
                                                              : std::nullopt;
}

Type writtenType(Term T, const Semantics &Dialect) {
  while (T->isIn({Op::Convert, Op::Barrier}))
    T = T->left();
  const bool IsIntInC = T->Ty.isBool() && !T->isIn({Op::Leaf, Op::Cast});
  return IsIntInC && !Dialect.CPlusPlus ? Dialect.intType() : T->Ty;
}

bool isTypedBySibling(Term Parent, unsigned Index, const Semantics &Dialect) {
  const std::optional<unsigned> Other = siblingOf(Parent, Index);
  if (!Other)
    return false;
  const Term Sibling = Parent->Operands[*Other];
  return !Sibling->is(Op::Constant) &&
         Dialect.promoted(writtenType(Sibling, Dialect)) == Sibling->Ty;
}

bool isWritable(Term T, const Semantics &Dialect) {
  if (T->Operands.empty() || T->isIn({Op::Barrier, Op::Call, Op::Evaluated}))
    return true;
  for (const auto [Index, Operand] : llvm::enumerate(T->Operands))
    if (Operand->is(Op::Constant)
            ? !isWritableConstant(T, Index, Dialect)
            : Operand->is(Op::Convert) && Operand->left()->is(Op::Convert))
      return false;
  // Not every compiler spreads a `bool`, an enumeration or a bit-field over the
  // lanes of a vector.
  if (T->is(Op::Convert) && T->Ty.isVector() &&
      writtenType(T->left(), Dialect).Class <= Rank::Narrow)
    return false;
  if (T->isIn({Op::Convert, Op::Truth, Op::Cast}))
    return !T->left()->is(Op::Convert);
  if (T->isIn({Op::Not, Op::And, Op::Or}))
    return true;

  const unsigned Last = T->Operands.size() - 1;
  const std::optional<unsigned> Other = siblingOf(T, Last);
  if (!Other)
    return llvm::all_of(T->Operands, [&](Term Operand) {
      return Operand->Ty.isVector()
                 ? writtenType(T->left(), Dialect) == T->Ty
                 : Dialect.promoted(writtenType(Operand, Dialect)) ==
                       Operand->Ty;
    });
  const Type A = writtenType(T->Operands[*Other], Dialect);
  const Type B = writtenType(T->right(), Dialect);
  const bool Unconverted = T->is(Op::Select) && Dialect.CPlusPlus && A == B;
  return (Unconverted ? A : Dialect.common(A, B)) == T->right()->Ty;
}

} // namespace fold
