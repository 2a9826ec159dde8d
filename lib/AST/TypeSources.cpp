#include "AST/TypeSources.h"
#include "AST/Overloads.h"
#include "clang/AST/ExprCXX.h"

using namespace clang;

namespace fold {

void addTypingOperands(const Expr &E, SmallVectorImpl<const Expr *> &Into) {
  const auto *Call = dyn_cast<CallExpr>(&E);
  const FunctionDecl *Callee = Call ? Call->getDirectCallee() : nullptr;
  const auto *Binary = dyn_cast<BinaryOperator>(&E);
  const auto *Cast = dyn_cast<ExplicitCastExpr>(&E);
  if (const auto *Element = dyn_cast<ArraySubscriptExpr>(&E))
    Into.push_back(Element->getBase());
  else if (Callee && !isa<CXXOperatorCallExpr>(Call) &&
           !Callee->getPrimaryTemplate() && !isCalleeOverloaded(*Call))
    Into.push_back(Call->getCallee());
  else if (const auto *Block = dyn_cast<StmtExpr>(&E))
    Into.push_back(dyn_cast_if_present<Expr>(Block->getSubStmt()->body_back()));
  else if ((Cast && !Cast->getTypeAsWritten()->getContainedDeducedType()) ||
           isa<UnaryExprOrTypeTraitExpr, LambdaExpr, CoroutineSuspendExpr>(E) ||
           (Binary && (Binary->isComparisonOp() || Binary->isLogicalOp())))
    return;
  else
    for (const Stmt *Child : E.children())
      Into.push_back(dyn_cast_if_present<Expr>(Child));
}

bool anyTypingPart(const Expr &E,
                   llvm::function_ref<bool(const Expr &)> Matches) {
  SmallVector<const Expr *> Pending = {&E};
  while (!Pending.empty()) {
    const Expr *Next = Pending.pop_back_val();
    if (!Next)
      continue;
    Next = Next->IgnoreParenImpCasts();
    if (Matches(*Next))
      return true;
    addTypingOperands(*Next, Pending);
  }
  return false;
}

bool hasTypedefNamed(QualType T, ArrayRef<StringRef> Names) {
  for (const auto *Named = T->getAs<TypedefType>(); Named;
       Named = Named->desugar()->getAs<TypedefType>())
    if (llvm::is_contained(Names, Named->getDecl()->getName().ltrim('_')))
      return true;
  return false;
}

SmallVector<const Expr *, 3> convertedOperandsOf(const Expr &E) {
  const auto *Binary = dyn_cast<BinaryOperator>(&E);
  if (!isa<BinaryOperator, UnaryOperator, AbstractConditionalOperator>(E) ||
      !E.getType()->isArithmeticType() || E.isGLValue() ||
      E.isKnownToHaveBooleanValue() ||
      (Binary && (Binary->isCommaOp() || Binary->isAssignmentOp())))
    return {};
  SmallVector<const Expr *, 3> Result;
  for (const Stmt *Child :
       llvm::drop_begin(E.children(), isa<ConditionalOperator>(E) ? 1 : 0))
    Result.push_back(cast<Expr>(Child)->IgnoreParenImpCasts());
  if (Binary && Binary->isShiftOp())
    Result.pop_back();
  return Result;
}

/// What \p T points to, holds or returns. Null if it is made of no other type.
static QualType partOf(const clang::Type &T) {
  if (const auto *Function = dyn_cast<FunctionType>(&T))
    return Function->getReturnType();
  if (const auto *Array = dyn_cast<ArrayType>(&T))
    return Array->getElementType();
  if (const auto *Vector = dyn_cast<VectorType>(&T))
    return Vector->getElementType();
  if (const auto *Matrix = dyn_cast<MatrixType>(&T))
    return Matrix->getElementType();
  const auto *Atomic = dyn_cast<AtomicType>(&T);
  return Atomic ? Atomic->getValueType() : T.getPointeeType();
}

QualType nextLayerOf(const clang::Type &T) {
  const QualType Next = T.getLocallyUnqualifiedSingleStepDesugaredType();
  return Next.getTypePtr() != &T ? Next : partOf(T);
}

} // namespace fold
