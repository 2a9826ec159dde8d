#include "Checks/Bugs/BoundTest.h"
#include "AST/ConstantValue.h"
#include "AST/Purity.h"
#include "AST/TypeModel.h"
#include "AST/Walk.h"

using namespace clang;

namespace fold {
namespace {

std::optional<Scalar> boundOf(const Expr &E, CheckContext &Ctx) {
  if (E.getType()->isRealFloatingType())
    return presentValueOf(E, Ctx.context());
  return E.getType()->isIntegerType() ? Ctx.constantOf(E) : std::nullopt;
}

/// \p S, and the values next to it.
std::array<Scalar, 3> neighbourhoodOf(const Scalar &S) {
  if (!S.Ty.isFloat())
    return {S, {S.Ty, S.Bits - 1}, {S.Ty, S.Bits + 1}};
  const auto Next = [&S](bool Down) {
    llvm::APFloat Value = S.asFloat();
    Value.next(Down);
    return Scalar{S.Ty, Value.bitcastToAPInt()};
  };
  return {S, Next(true), Next(false)};
}

} // namespace

bool BoundTest::holdsAt(const Scalar &Value) const {
  const std::optional<Scalar> Result =
      evaluate(Kind, fold::Type::boolean(), {Value, Bound}, Semantics());
  return Result && !Result->isZero();
}

std::optional<BoundTest> boundTestOf(const Expr &Written, CheckContext &Ctx) {
  const Expr *E = Written.IgnoreParenImpCasts();
  if (E->isInstantiationDependent())
    return std::nullopt;
  if (const auto *Test = dyn_cast<BinaryOperator>(E);
      Test && (Test->isRelationalOp() || Test->isEqualityOp())) {
    const Op Kind = operationOf(Test->getOpcode()).value_or(Op::Equal);
    if (const std::optional<Scalar> Bound = boundOf(*Test->getRHS(), Ctx))
      return BoundTest{Test->getLHS()->IgnoreParenImpCasts(), Kind, *Bound,
                       Test->getRHS()};
    if (const std::optional<Scalar> Bound = boundOf(*Test->getLHS(), Ctx))
      return BoundTest{Test->getRHS()->IgnoreParenImpCasts(),
                       infoOf(Kind).Mirror.value_or(Kind), *Bound,
                       Test->getLHS()};
    return std::nullopt;
  }
  const auto *Not = dyn_cast<UnaryOperator>(E);
  const bool IsNegated = Not && Not->getOpcode() == UO_LNot;
  E = IsNegated ? Not->getSubExpr()->IgnoreParenImpCasts() : E;
  const ASTContext &Context = Ctx.context();
  const std::optional<fold::Type> Ty =
      E->getType()->isIntegerType()
          ? modelOf(Context.isPromotableIntegerType(E->getType())
                        ? Context.getPromotedIntegerType(E->getType())
                        : E->getType(),
                    Context)
          : std::nullopt;
  if (!Ty)
    return std::nullopt;
  return BoundTest{E, IsNegated ? Op::Equal : Op::NotEqual,
                   Scalar::of(*Ty, Integer()), nullptr};
}

std::optional<Outcomes> outcomesOf(const BoundTest &A, const BoundTest &B,
                                   const CheckContext &Ctx) {
  if (A.Bound.Ty != B.Bound.Ty ||
      A.Subject->getStmtClass() != B.Subject->getStmtClass() ||
      declarationOf(*A.Subject) != declarationOf(*B.Subject) ||
      !isSameTree(*A.Subject, *B.Subject, Ctx.context()) ||
      !isPure(*A.Subject, Ctx.context()))
    return std::nullopt;
  Outcomes Result;
  for (const Scalar &Bound : {A.Bound, B.Bound})
    for (const Scalar &Value : neighbourhoodOf(Bound))
      if (auto &Entry = Result[A.holdsAt(Value)][B.holdsAt(Value)]; !Entry)
        Entry = Value;
  return Result;
}

} // namespace fold
