#include "AST/TypeSources.h"
#include "AST/Overloads.h"
#include "AST/TypeVariants.h"
#include "AST/Walk.h"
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

SmallVector<const Expr *, 1> modelsOf(const ValueDecl &D) {
  SmallVector<const Expr *, 1> Result;
  if (const Expr *Model = deducedFrom(D))
    Result.push_back(Model);
  const auto *Function = dyn_cast<FunctionDecl>(&D);
  if (Function && Function->getBody() &&
      Function->getDeclaredReturnType()->getContainedAutoType())
    anyBelow(*Function->getBody(), [&](const Stmt &S) {
      if (const auto *Return = dyn_cast<ReturnStmt>(&S);
          Return && Return->getRetValue())
        Result.push_back(Return->getRetValue());
      // Its condition selects the return statement.
      if (const auto *If = dyn_cast<IfStmt>(&S);
          If && If->isConstexpr() && If->getCond())
        Result.push_back(If->getCond());
      return false;
    });
  return Result;
}

const Expr *operandOf(const clang::Type &T) {
  if (const auto *Of = dyn_cast<TypeOfExprType>(&T))
    return Of->getUnderlyingExpr();
  const auto *Of = dyn_cast<DecltypeType>(&T);
  return Of ? Of->getUnderlyingExpr() : nullptr;
}

ArrayRef<TemplateArgumentLoc> templateArgumentsOf(const Expr &E) {
  if (const auto *Name = dyn_cast<DeclRefExpr>(&E))
    return Name->template_arguments();
  const auto *Member = dyn_cast<MemberExpr>(&E);
  return Member ? Member->template_arguments()
                : ArrayRef<TemplateArgumentLoc>();
}

/// What \p T points to, holds or returns. Null if it is made of no other type.
static QualType partOf(const clang::Type &T) {
  if (const auto *Function = dyn_cast<FunctionType>(&T))
    return Function->getReturnType();
  if (const auto *Array = dyn_cast<ArrayType>(&T))
    return Array->getElementType();
  if (const auto *Vector = dyn_cast<VectorType>(&T))
    return Vector->getElementType();
  const auto *Atomic = dyn_cast<AtomicType>(&T);
  return Atomic ? Atomic->getValueType() : T.getPointeeType();
}

QualType nextLayerOf(const clang::Type &T) {
  const QualType Next = T.getLocallyUnqualifiedSingleStepDesugaredType();
  return Next.getTypePtr() != &T ? Next : partOf(T);
}

} // namespace fold
