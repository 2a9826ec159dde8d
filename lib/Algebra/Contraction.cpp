#include "Algebra/Contraction.h"
#include "Algebra/SharedWalk.h"
#include "llvm/ADT/STLExtras.h"

namespace fold {
namespace {

/// How an operand of a sum looks to the compiler. Clang fuses the left product
/// if there are two, and sees through one negation.
struct Addend {
  enum Form : uint8_t { Other, ExactProduct, InexactProduct };
  Form Kind = Other;
  unsigned Negations = 0;
  /// Clang computes a product of constants on its own, and rounds it. For a
  /// product that may be one, this tells what it is made of.
  std::pair<uint64_t, bool> Constants;

  bool operator==(const Addend &) const = default;
};

bool isUnit(Term T) { return T->equals(1) || T->equals(-1); }

/// Whether no compiler can take \p T for a constant.
bool readsChangingValue(Term T) {
  return !T->Contains.intersects(BranchOps) && anyPart(T, [](Term Part) {
    return Part->Own.contains(Trait::Changing);
  });
}

Addend classifyOuter(Term T, llvm::function_ref<Addend(Term)> Classify) {
  switch (T->Kind) {
  case Op::Leaf:
    return {T->Own.contains(Trait::Product) ? Addend::InexactProduct
                                            : Addend::Other};
  case Op::Multiply: {
    const bool Exact =
        llvm::any_of(T->Operands, isUnit) ||
        (T->isKnown() &&
         llvm::all_of(T->Known, [](const Scalar &S) { return S.Exact; }));
    Addend Result{Exact ? Addend::ExactProduct : Addend::InexactProduct};
    if (!Exact && !readsChangingValue(T))
      Result.Constants = {T->Leaves, T->Contains.contains(Op::Call)};
    return Result;
  }
  case Op::Negate: {
    Addend Inner = Classify(T->left());
    Inner.Negations += Inner.Kind == Addend::InexactProduct ? 1 : 0;
    return Inner;
  }
  case Op::Barrier:
  case Op::Plus:
  case Op::Cast:
    return T->left()->Ty == T->Ty ? Classify(T->left()) : Addend();
  case Op::Select: {
    // With a constant condition only one arm is emitted, and may be fused. The
    // count of negations here just tells the arms' combinations apart.
    const Addend Then = Classify(T->Operands[1]);
    const Addend Else = Classify(T->Operands[2]);
    const auto Code = [](Addend S) { return S.Kind + (3 * S.Negations); };
    const Addend::Form Kind = std::max(Then.Kind, Else.Kind);
    return {Kind,
            Kind == Addend::InexactProduct ? (Code(Then) * 31) + Code(Else) + 2
                                           : 0,
            {Then.Constants.first | Else.Constants.first,
             Then.Constants.second || Else.Constants.second}};
  }
  default:
    return {};
  }
}

Addend classify(Term T) { return SharedWalk<Addend>().run(T, classifyOuter); }

bool matters(Term T, const Semantics &Dialect) {
  return T->Ty.isFloat() && Dialect.Contracts &&
         !Dialect.allows({Liberty::Reassociate});
}

} // namespace

bool mayFuse(Term T, const Semantics &Dialect) {
  return matters(T, Dialect) && T->isIn(SumOps) &&
         llvm::any_of(T->Operands, [](Term Operand) {
           return classify(Operand).Kind == Addend::InexactProduct;
         });
}

bool fusesAlike(Term Before, Term After, const Semantics &Dialect) {
  return !matters(Before, Dialect) || classify(Before) == classify(After);
}

bool keepsFusion(Term Before, Term After, const Semantics &Dialect) {
  if (!Before->isIn(SumOps) ||
      (!mayFuse(Before, Dialect) && !mayFuse(After, Dialect)))
    return true;
  // Fusing a product with a zero still rounds it once.
  if (llvm::is_contained(Before->Operands, After))
    return true;
  return After->isIn(SumOps) &&
         fusesAlike(Before->left(), After->left(), Dialect) &&
         fusesAlike(Before->right(), After->right(), Dialect);
}

bool keepsRounding(Term Before, Term After, const Semantics &Dialect) {
  const Term Bare = stripConversions(After);
  return !Before->isIn({Op::Select, Op::Call}) ||
         !Dialect.hasExcessPrecision(Bare->Ty) ||
         Bare->isIn({Op::Constant, Op::Select, Op::Cast}) ||
         Bare->Own.contains(Trait::Variable);
}

} // namespace fold
