#include "Checks/Nearby.h"
#include "AST/Walk.h"
#include "llvm/ADT/SmallPtrSet.h"

using namespace clang;

namespace fold {
namespace {

/// How many statements to either side are in view, in each enclosing block.
constexpr size_t Reach = 8;
/// How many nodes one search looks at.
constexpr size_t MaxNodes = 1000;
constexpr unsigned MaxComparedDepth = 32;

using Predicate = llvm::function_ref<bool(const BinaryOperator &)>;

/// Searches \p Top, and takes each node that it meets from \p Allowance.
bool anyWithin(const Stmt &Top, size_t &Allowance, Predicate Matches) {
  llvm::SmallVector<const Stmt *, 16> Pending = {&Top};
  while (!Pending.empty()) {
    const Stmt &Next = *Pending.pop_back_val();
    if (const auto *Binary = dyn_cast<BinaryOperator>(&Next);
        Binary && Matches(*Binary))
      return true;
    for (const Stmt *Child : Next.children()) {
      if (Allowance == 0)
        break;
      --Allowance;
      if (Child)
        Pending.push_back(Child);
    }
  }
  return false;
}

bool haveSameShape(const Stmt *A, const Stmt *B, unsigned Depth) {
  if (!A || !B)
    return A == B;
  return Depth < MaxComparedDepth && A->getStmtClass() == B->getStmtClass() &&
         llvm::all_of_zip(
             A->children(), B->children(),
             [Depth](const Stmt *X, const Stmt *Y) {
               return haveSameShape(X, Y, Depth + 1);
             });
}

} // namespace

bool anyNearby(Ancestors At, CheckContext &Ctx, Predicate Matches) {
  size_t Allowance = MaxNodes;
  const Stmt *Inner = nullptr;
  bool IsInBlock = false;
  for (; !At.empty() && Allowance != 0 &&
         !isa_and_present<FunctionDecl>(At.declaration());
       At = At.parent()) {
    if (const auto *Block = At.as<CompoundStmt>(); Block && Inner) {
      if (!std::exchange(IsInBlock, true) &&
          anyWithin(*Inner, Allowance, Matches))
        return true;
      const llvm::ArrayRef<Stmt *> Body(Block->body_begin(), Block->size());
      const size_t Index = Ctx.indexOf(*Inner, *Block, Body);
      for (size_t Distance = 1; Distance <= Reach; ++Distance)
        // An index below 0 wraps around, and is out of range too.
        for (const size_t Other : {Index + Distance, Index - Distance})
          if (Other < Body.size() &&
              anyWithin(*Body[Other], Allowance, Matches))
            return true;
    }
    Inner = At.statement() ? At.statement() : Inner;
  }
  return !IsInBlock && Inner && anyWithin(*Inner, Allowance, Matches);
}

bool isHabitNearby(Ancestors At, CheckContext &Ctx, Predicate Matches) {
  constexpr size_t FewestOfHabit = 4;
  llvm::SmallPtrSet<const BinaryOperator *, FewestOfHabit> Found;
  return anyNearby(At, Ctx, [&](const BinaryOperator &Next) {
    if (Matches(Next))
      Found.insert(&Next);
    return Found.size() == FewestOfHabit;
  });
}

bool areAlike(const Expr &A, const Expr &B, const ASTContext &Context) {
  const Expr *First = A.IgnoreParenImpCasts();
  const Expr *Second = B.IgnoreParenImpCasts();
  return haveSameShape(First, Second, 0) &&
         isSameTree(*First, *Second, Context);
}

} // namespace fold
