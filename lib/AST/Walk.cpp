#include "AST/Walk.h"
#include "clang/AST/ExprCXX.h"
#include "clang/AST/StmtCXX.h"
#include "llvm/ADT/SmallPtrSet.h"
#include <algorithm>

using namespace clang;

namespace fold {

bool mayShareOperands(const Stmt &S) {
  return !isa<BinaryOperator, UnaryOperator, CastExpr, ParenExpr, DeclRefExpr,
              MemberExpr, ArraySubscriptExpr, CallExpr, ConditionalOperator,
              IntegerLiteral, FloatingLiteral>(S) &&
         (isa<Expr>(S) || isa<CoroutineBodyStmt, CoreturnStmt>(S));
}

bool walkBelow(const Stmt &S, llvm::function_ref<WalkOn(const Stmt &)> Visit) {
  llvm::SmallVector<const Stmt *, 16> Pending = {&S};
  llvm::SmallPtrSet<const Stmt *, 8> Seen;
  while (!Pending.empty()) {
    const Stmt *Next = Pending.pop_back_val();
    if (mayShareOperands(*Next) && !Seen.insert(Next).second)
      continue;
    const WalkOn Where = Visit(*Next);
    if (Where == WalkOn::Stop)
      return true;
    if (Where == WalkOn::PastOperands)
      continue;
    const size_t First = Pending.size();
    llvm::copy_if(Next->children(), std::back_inserter(Pending),
                  [](const Stmt *Child) { return Child; });
    std::reverse(Pending.begin() + First, Pending.end());
  }
  return false;
}

bool anyBelow(const Stmt &S, llvm::function_ref<bool(const Stmt &)> Matches) {
  return walkBelow(S, [Matches](const Stmt &Next) {
    return Matches(Next) ? WalkOn::Stop : WalkOn::IntoOperands;
  });
}

void addStructure(const Expr &E, llvm::FoldingSetNodeID &ID,
                  const ASTContext &Context) {
  // Clang's profile would visit a shared operand once for each path to it.
  const bool IsTree = !anyBelow(E, [](const Stmt &S) {
    const auto *List = dyn_cast<InitListExpr>(&S);
    return isa<CoroutineSuspendExpr, CoroutineBodyStmt>(S) ||
           (List && repeatsElement(*List));
  });
  if (IsTree)
    E.Profile(ID, Context, true);
  else
    ID.AddPointer(&E);
}

bool repeatsElement(const InitListExpr &List) {
  const ArrayRef<Expr *> Elements = List.inits();
  return std::ranges::adjacent_find(Elements, [](const Expr *A, const Expr *B) {
           return A == B && A && !A->IgnoreImpCasts()->children().empty();
         }) != Elements.end();
}

bool isSameTree(const Expr &A, const Expr &B, const ASTContext &Context) {
  if (A.getStmtClass() != B.getStmtClass())
    return false;
  llvm::FoldingSetNodeID First;
  llvm::FoldingSetNodeID Second;
  addStructure(A, First, Context);
  addStructure(B, Second, Context);
  return First == Second;
}

const ValueDecl *declarationNamedBy(const Stmt &S) {
  if (const auto *Name = dyn_cast<DeclRefExpr>(&S))
    return Name->getDecl();
  const auto *Member = dyn_cast<MemberExpr>(&S);
  return Member ? Member->getMemberDecl() : nullptr;
}

bool containsMacro(const Stmt &Code) {
  return anyBelow(Code, [](const Stmt &S) {
    const auto *Part = dyn_cast<Expr>(&S);
    return Part && !isa<ImplicitCastExpr>(Part) &&
           Part->getExprLoc().isMacroID();
  });
}

} // namespace fold
