#include "Simplify/MixedBits.h"
#include "Simplify/Bitwise.h"
#include "Simplify/Rebuild.h"
#include "llvm/ADT/STLExtras.h"
#include <array>

namespace fold {
namespace {

/// A formula as a sum of conjunctions. Entry i is the coefficient of the `&` of
/// the operands whose bits i has. Entry 0 is that of the word of all ones.
using Conjunctions = std::array<int, 8>;

/// The entries that join two or three operands.
constexpr unsigned Joint[] = {3, 5, 6, 7};

Conjunctions conjunctionsOf(TruthTable Table) {
  Conjunctions Result;
  for (unsigned Row = 0; Row < Result.size(); ++Row)
    Result[Row] = Table >> Row & 1;
  for (const unsigned Bit : {1, 2, 4})
    for (unsigned Row = 0; Row < Result.size(); ++Row)
      if (Row & Bit)
        Result[Row] -= Result[Row ^ Bit];
  return Result;
}

/// A polynomial, with the bitwise formulas in it turned into conjunctions.
class MixedSum {
public:
  MixedSum(Term T, NormalForm &Form)
      : Ty(T->Ty), Form(Form), Rest(Form.residue(Form.valueOf(T), Ty)) {
    const Polynomial Whole = Rest;
    for (const Summand &S : Whole.summands()) {
      const Atom *A =
          S.Factors.size() == 1 ? &Form.bounds()[S.Factors.front()] : nullptr;
      if (!A || A->Kind != Atom::Opaque || !A->Source->isIn(BitOps) ||
          A->Source->Ty != Ty)
        continue;
      llvm::SmallVector<Term, 4> Extended = Operands;
      if (const std::optional<TruthTable> Table =
              truthTableOf(A->Source, Extended)) {
        Operands = Extended;
        Rest = Rest - S;
        add(S.Coefficient, conjunctionsOf(*Table));
      }
    }
  }

  void add(const Integer &Times, const Conjunctions &Parts) {
    const Integer Ones = Ty.Signed ? Integer(-1) : Ty.range().Max;
    Rest = Rest + Times * Parts[0] * Ones;
    for (const auto [Index, Operand] : llvm::enumerate(Operands))
      Rest = Rest + Form.valueOf(Operand) * (Times * Parts[1U << Index]);
    for (const unsigned Entry : Joint)
      Coefficients[Entry] += Times * Parts[Entry];
  }

  /// The k for which taking away k times \p Parts leaves no joint entry.
  std::optional<Integer> multipleOf(const Conjunctions &Parts) const {
    Integer Times;
    for (const unsigned Entry : Joint)
      if (Parts[Entry] != 0)
        Times = Coefficients[Entry] / Parts[Entry];
    for (const unsigned Entry : Joint)
      if (Coefficients[Entry] != Times * Parts[Entry])
        return std::nullopt;
    return Times;
  }

  Type Ty;
  NormalForm &Form;
  llvm::SmallVector<Term, 4> Operands;
  /// Everything but the joint entries.
  Polynomial Rest;
  std::array<Integer, 8> Coefficients;
};

} // namespace

void simplifyMixedBits(Candidates &Out) {
  const Term T = Out.subject();
  if (!T->isIn(SumOps) || !T->Contains.intersects(BitOps) ||
      (T->left()->Leaves & T->right()->Leaves) == 0)
    return;
  Prover &Here = Out.prover();
  NormalForm &Form = Here.normalForm();
  const MixedSum Sum(T, Form);
  if (Sum.Operands.empty() || !Here.budget().spend(32))
    return;
  if (Sum.multipleOf({})) {
    Out.offer(rebuildAs(T, Sum.Rest, Here), Law::MixedBits, RuleGroup::Bitwise);
    return;
  }
  // An odd table is the complement of an even one, which differs by a constant.
  for (unsigned Table = 2; Table <= UINT8_MAX; Table += 2) {
    const Conjunctions Parts = conjunctionsOf(Table);
    const std::optional<Integer> Times = Sum.multipleOf(Parts);
    if (!Times)
      continue;
    MixedSum Others = Sum;
    Others.add(-*Times, Parts);
    for (const Term Formula : formulasFor(Table, Sum.Operands, Out.pool()))
      if (Out.wouldGain(Formula))
        Out.offer(rebuildAs(T, Others.Rest + Form.valueOf(Formula) * *Times,
                            Here, Formula),
                  Law::MixedBits, RuleGroup::Bitwise);
  }
}

} // namespace fold
