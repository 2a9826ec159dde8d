#include "Checks/Site.h"
#include "AST/MathCalls.h"
#include "AST/TypeModel.h"
#include "clang/AST/Attr.h"

using namespace clang;

namespace fold {

Lifter &Site::terms() {
  if (!Terms) {
    const Decl *Function = At.function();
    How.KnowsLibrary = !Function || !Function->hasAttr<NoBuiltinAttr>();
    Terms.emplace(
        Ctx.context(),
        semanticsAt(expression(), Ctx.context(), Ctx.options().Assume), How);
  }
  return *Terms;
}

const Occurrence *Site::root() {
  if (!Root)
    Root = terms().lift(expression());
  return *Root;
}

llvm::ArrayRef<KnownFact> Site::facts() {
  // The expression's own leaves are numbered first.
  if (!Facts && root())
    Facts = Ctx.factsAt(At, expression(), terms());
  return Facts ? llvm::ArrayRef(*Facts) : llvm::ArrayRef<KnownFact>();
}

const UseContext &Site::use() {
  if (!Use)
    Use = useOf(At, Ctx.context());
  return *Use;
}

const Occurrence &Site::placeOf(Term Part) {
  const Term Bare = stripConversions(Part);
  const Occurrence *Found =
      root()->find([Bare](const Occurrence &S) { return S.Value == Bare; });
  return Found ? *Found : *root();
}

bool isOutermost(Ancestors At, MacroView Through, const CheckContext &Ctx) {
  const Expr &E = *At.as<Expr>();
  const ASTContext &Context = Ctx.context();
  Ancestors Outer = At.parent();
  while (Outer.statement() &&
         isTransparent(*Outer.statement(), Through, Ctx.sources()))
    Outer = Outer.parent();
  const auto *Call = dyn_cast<CallExpr>(&E);
  const bool MayFold =
      Call ? isVisible(Call->getBeginLoc(), Through, Ctx.sources()) &&
                 (Ctx.options().Assume.contains(Assumption::NamedConstants) ||
                  mathFunctionOf(*Call, Context))
           : operatorOf(E, Through, Ctx.sources()).has_value();
  return MayFold && !(Outer.as<Expr>() &&
                      modelledOperatorOf(*Outer.as<Expr>(), Through, Context));
}

} // namespace fold
