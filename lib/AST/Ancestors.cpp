#include "AST/Ancestors.h"
#include "clang/AST/DeclObjC.h"
#include "clang/AST/ExprCXX.h"

using namespace clang;

namespace fold {

Ancestors Ancestors::withWrappers() const {
  Ancestors Result = *this;
  while (llvm::isa_and_present<ParenExpr, ImplicitCastExpr, FullExpr,
                               MaterializeTemporaryExpr,
                               SubstNonTypeTemplateParmExpr>(
      Result.parent().statement()))
    Result = Result.parent();
  return Result;
}

const Decl *Ancestors::function() const {
  for (Ancestors Inner = *this; !Inner.empty(); Inner = Inner.parent()) {
    const Ancestors Outer = Inner.parent();
    if (const auto *Lambda = Outer.as<LambdaExpr>();
        Lambda && Lambda->getBody() == Inner.statement())
      return Lambda->getCallOperator();
    if (llvm::isa_and_present<FunctionDecl, BlockDecl, ObjCMethodDecl,
                              CapturedDecl>(Outer.declaration()))
      return Outer.declaration();
  }
  return nullptr;
}

const Decl &Ancestors::owner() const {
  Ancestors Outer = *this;
  while (!Outer.declaration())
    Outer = Outer.parent();
  return *Outer.declaration();
}

} // namespace fold
