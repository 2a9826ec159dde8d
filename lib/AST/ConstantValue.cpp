#include "AST/ConstantValue.h"
#include "AST/TypeModel.h"

using namespace clang;

namespace fold {

std::optional<Scalar> presentValueOf(const Expr &E, const ASTContext &Context,
                                     bool AtCompileTime) {
  const std::optional<fold::Type> Ty = modelOf(E.getType(), Context);
  if (!Ty || Ty->isVector() || E.isValueDependent())
    return std::nullopt;
  if (const auto *Name = dyn_cast<DeclRefExpr>(&E);
      Name && isa<VarDecl>(Name->getDecl()) && !E.getType().isConstQualified())
    return std::nullopt;
  Expr::EvalResult Result;
  if (!E.EvaluateAsRValue(Result, Context, AtCompileTime) ||
      Result.HasSideEffects || Result.HasUndefinedBehavior)
    return std::nullopt;
  if (Result.Val.isInt() && Ty->isInteger())
    return Scalar{*Ty, Result.Val.getInt().extOrTrunc(Ty->Width)};
  if (Result.Val.isFloat() && Ty->isFloat() && Result.Val.getFloat().isFinite())
    return Scalar{*Ty, Result.Val.getFloat().bitcastToAPInt()};
  return std::nullopt;
}

} // namespace fold
