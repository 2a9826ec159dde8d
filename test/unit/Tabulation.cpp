#include "Tabulation.h"
#include "llvm/ADT/STLExtras.h"

namespace fold {
namespace {

int64_t wrapped(int64_t N, Type Ty) {
  return Ty.Signed ? llvm::SignExtend64(N, Ty.Width)
                   : N & ((int64_t{1} << Ty.Width) - 1);
}

int64_t unlessOverflows(int64_t N, Type Ty, bool Wraps) {
  const int64_t Stored = wrapped(N, Ty);
  return Stored == N || !Ty.Signed || Wraps ? Stored : Tabulation::Undefined;
}

} // namespace

Tabulation::Tabulation(llvm::ArrayRef<Term> Leaves, const Semantics &Dialect)
    : Dialect(Dialect) {
  const auto ChoicesOf = [](Term Leaf) {
    return (1U << Leaf->Ty.Width) +
           (Leaf->Own.contains(Trait::Readable) ? 0 : 1);
  };
  for (const Term Leaf : Leaves)
    Inputs *= ChoicesOf(Leaf);
  unsigned Stride = 1;
  for (const Term Leaf : Leaves) {
    Column &Values = Columns[Leaf];
    for (unsigned Input = 0; Input < Inputs; ++Input) {
      const unsigned Choice = Input / Stride % ChoicesOf(Leaf);
      Values.push_back(Choice >> Leaf->Ty.Width ? Undefined
                                                : wrapped(Choice, Leaf->Ty));
    }
    Stride *= ChoicesOf(Leaf);
  }
}

/// \p A is the first operand, \p B the last, and \p C the middle one of `?:`.
int64_t Tabulation::apply(Term T, int64_t A, int64_t B, int64_t C) const {
  if (A == Undefined || (B == Undefined && !T->isIn(BranchOps)))
    return Undefined;
  const Type Ty = T->Ty;
  const bool Shifts = B >= 0 && B < Ty.Width;
  const auto Divides = [&] { return B != 0 && wrapped(A / B, Ty) == A / B; };
  // clang-format off
  switch (T->Kind) {
  case Op::Convert:
  case Op::Truth:
  case Op::Cast:         return Ty.isBool() ? A != 0 : wrapped(A, Ty);
  case Op::Plus:         return A;
  case Op::Negate:       return unlessOverflows(-A, Ty, Dialect.SignedWraps);
  case Op::Complement:   return wrapped(~A, Ty);
  case Op::Not:          return A == 0;
  case Op::Multiply:     return unlessOverflows(A * B, Ty, Dialect.SignedWraps);
  case Op::Divide:       return Divides() ? A / B : Undefined;
  case Op::Remainder:    return Divides() ? A % B : Undefined;
  case Op::Add:          return unlessOverflows(A + B, Ty, Dialect.SignedWraps);
  case Op::Subtract:     return unlessOverflows(A - B, Ty, Dialect.SignedWraps);
  case Op::ShiftLeft:    return Shifts && (A >= 0 || Dialect.SignedShiftWraps)
                           ? unlessOverflows(A << B, Ty, Dialect.SignedShiftWraps) : Undefined;
  case Op::ShiftRight:   return Shifts ? A >> B : Undefined;
  case Op::Less:         return A < B;
  case Op::Greater:      return A > B;
  case Op::LessEqual:    return A <= B;
  case Op::GreaterEqual: return A >= B;
  case Op::Equal:        return A == B;
  case Op::NotEqual:     return A != B;
  case Op::BitAnd:       return A & B;
  case Op::BitXor:       return A ^ B;
  case Op::BitOr:        return A | B;
  case Op::And:          return A != 0 ? B : 0;
  case Op::Or:           return A != 0 ? 1 : B;
  case Op::Select:       return A != 0 ? C : B;
  default:               llvm::report_fatal_error("not an integer operation");
  }
  // clang-format on
}

const Tabulation::Column &Tabulation::valuesOf(Term T) {
  Column &Values = Columns[T];
  if (!Values.empty())
    return Values;
  if (T->is(Op::Constant)) {
    Values.assign(Inputs, wrapped(T->Known.front().Bits.getSExtValue(), T->Ty));
    return Values;
  }
  const Column &First = valuesOf(T->left());
  const Column &Last = valuesOf(T->right());
  const Column &Middle = valuesOf(T->Operands[T->Operands.size() / 2]);
  Values.resize(Inputs);
  for (size_t Input = 0; Input < Inputs; ++Input)
    Values[Input] = apply(T, First[Input], Last[Input], Middle[Input]);
  return Values;
}

std::optional<size_t> Tabulation::findDifference(Term Before, Term After,
                                                 llvm::ArrayRef<Fact> Facts) {
  const Column &Old = valuesOf(Before);
  const Column &New = valuesOf(After);
  for (size_t Input = 0; Input < Inputs; ++Input)
    if (Old[Input] != Undefined && Old[Input] != New[Input] &&
        llvm::all_of(Facts, [&](const Fact &F) {
          return valuesOf(F.Condition)[Input] == 1;
        }))
      return Input;
  return std::nullopt;
}

} // namespace fold
