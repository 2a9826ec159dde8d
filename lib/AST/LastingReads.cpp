#include "AST/LastingReads.h"
#include "AST/Walk.h"
#include "clang/AST/DeclCXX.h"
#include "llvm/ADT/SmallPtrSet.h"

using namespace clang;

namespace fold {
namespace {

/// The operand that \p S assigns to, increments or decrements, or null.
const Expr *targetOf(const Stmt &S) {
  if (const auto *Binary = dyn_cast<BinaryOperator>(&S))
    return Binary->isAssignmentOp() ? Binary->getLHS() : nullptr;
  const auto *Unary = dyn_cast<UnaryOperator>(&S);
  return Unary && Unary->isIncrementDecrementOp() ? Unary->getSubExpr()
                                                  : nullptr;
}

/// The variable or other object that \p Part is a member or an element of. GCC
/// takes a store to a part for no use of the whole.
const Expr *wholeOf(const Expr *Part) {
  while (true) {
    Part = Part->IgnoreParenImpCasts();
    const auto *Member = dyn_cast<MemberExpr>(Part);
    const auto *Element = dyn_cast<ArraySubscriptExpr>(Part);
    if (Member && !Member->isArrow())
      Part = Member->getBase();
    else if (Element && !Element->getBase()
                             ->IgnoreParenImpCasts()
                             ->getType()
                             ->isPointerType())
      Part = Element->getBase();
    else
      return Part;
  }
}

} // namespace

void LastingReads::scan(const Stmt &Code, bool EntersArithmetic) {
  llvm::SmallPtrSet<const Stmt *, 16> Targets;
  walkBelow(Code, [&](const Stmt &S) {
    if (const Expr *Target = targetOf(S)) {
      Targets.insert(wholeOf(Target));
      return WalkOn::IntoOperands;
    }
    if (const auto *Name = dyn_cast<DeclRefExpr>(&S);
        Name && Name->getLocation().isFileID() && !Targets.contains(Name) &&
        isa<VarDecl>(Name->getDecl()) &&
        !ByVariable.contains(Name->getDecl()) &&
        !Branches.choose(Name->getLocation(), Name->getDecl()->getLocation()))
      ByVariable.try_emplace(Name->getDecl(), Name);
    return EntersArithmetic ||
                   !isa<BinaryOperator, UnaryOperator, ConditionalOperator>(S)
               ? WalkOn::IntoOperands
               : WalkOn::PastOperands;
  });
}

const DeclRefExpr *LastingReads::of(const VarDecl &Variable) {
  const Decl *Function = Decl::castFromDeclContext(Variable.getDeclContext());
  if (Function->getBody() && ScannedFunctions.insert(Function).second) {
    const auto *Constructor = dyn_cast<CXXConstructorDecl>(Function);
    for (const bool EntersArithmetic : {false, true}) {
      scan(*Function->getBody(), EntersArithmetic);
      if (Constructor)
        for (const CXXCtorInitializer *Initializer : Constructor->inits())
          scan(*Initializer->getInit(), EntersArithmetic);
    }
  }
  return ByVariable.lookup(&Variable);
}

} // namespace fold
