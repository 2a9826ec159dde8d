#include "AST/Walk.h"

using namespace clang;

namespace fold {

bool anyBelow(const Stmt &S, llvm::function_ref<bool(const Stmt &)> Matches) {
  llvm::SmallVector<const Stmt *, 16> Pending = {&S};
  while (!Pending.empty()) {
    const Stmt *Next = Pending.pop_back_val();
    if (Matches(*Next))
      return true;
    const size_t First = Pending.size();
    llvm::copy_if(Next->children(), std::back_inserter(Pending),
                  [](const Stmt *Child) { return Child; });
    std::reverse(Pending.begin() + First, Pending.end());
  }
  return false;
}

bool isSameTree(const Expr &A, const Expr &B, const ASTContext &Context) {
  if (A.getStmtClass() != B.getStmtClass())
    return false;
  llvm::FoldingSetNodeID First;
  llvm::FoldingSetNodeID Second;
  A.Profile(First, Context, true);
  B.Profile(Second, Context, true);
  return First == Second;
}

bool containsMacro(const Expr &E) {
  return anyBelow(E, [](const Stmt &S) {
    const auto *Part = dyn_cast<Expr>(&S);
    return Part && !isa<ImplicitCastExpr>(Part) &&
           Part->getExprLoc().isMacroID();
  });
}

} // namespace fold
