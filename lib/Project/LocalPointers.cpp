#include "Project/LocalPointers.h"
#include "Project/CallEffects.h"

using namespace clang;

namespace fold {

void LocalPointers::note(const Decl *Variable, const Expr *Value) {
  const auto *Local = dyn_cast_if_present<VarDecl>(Variable);
  if (Local && Local->hasLocalStorage() && Value && mayPointToLocal(*Value))
    Pointers.insert(Local);
}

bool LocalPointers::mayPointToLocal(const Expr &Pointer) const {
  const Expr *Bare = Pointer.IgnoreParenImpCasts();
  if (const auto *Name = dyn_cast<DeclRefExpr>(Bare))
    return Pointers.contains(Name->getDecl());
  const auto *Unary = dyn_cast<UnaryOperator>(Bare);
  if (Unary && Unary->getOpcode() == UO_Deref)
    return Bare->getType()->isPointerType() && mayBeLocal(*Bare);
  return Unary && Unary->getOpcode() == UO_AddrOf &&
         mayBeLocal(*Unary->getSubExpr());
}

bool LocalPointers::mayBeLocal(const Expr &Target) const {
  const auto *Unary = dyn_cast<UnaryOperator>(Target.IgnoreParens());
  return isLocalObject(Target) || (Unary && Unary->getOpcode() == UO_Deref &&
                                   !Target.getType().isVolatileQualified() &&
                                   mayPointToLocal(*Unary->getSubExpr()));
}

} // namespace fold
