#include "AST/MacroView.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/ADT/SetVector.h"

using namespace clang;

namespace fold {

bool isVisible(SourceLocation Token, MacroView Through,
               const SourceManager &Sources) {
  if (Token.isFileID() || Through == MacroView::Present)
    return true;
  return Through == MacroView::Arguments &&
         Sources.getTopMacroCallerLoc(Token).isFileID();
}

bool isTransparent(const Stmt &S, MacroView Through,
                   const SourceManager &Sources) {
  if (const auto *Cast = dyn_cast<ImplicitCastExpr>(&S)) {
    switch (Cast->getCastKind()) {
    case CK_LValueToRValue:
    case CK_NoOp:
    case CK_AtomicToNonAtomic:
    case CK_IntegralCast:
    case CK_IntegralToBoolean:
    case CK_IntegralToFloating:
    case CK_FloatingCast:
    case CK_FloatingToBoolean:
    case CK_FloatingToIntegral:
    case CK_PointerToBoolean:
    case CK_VectorSplat:
      return true;
    default:
      return false;
    }
  }
  if (const auto *Parens = dyn_cast<ParenExpr>(&S))
    return isVisible(Parens->getLParen(), Through, Sources) &&
           isVisible(Parens->getRParen(), Through, Sources);
  return isa<ConstantExpr>(S);
}

const Expr *peel(const Expr *E, MacroView Through,
                 const SourceManager &Sources) {
  while (isTransparent(*E, Through, Sources)) {
    const auto *Cast = dyn_cast<ImplicitCastExpr>(E);
    E = Cast ? Cast->getSubExpr() : cast<Expr>(*E->child_begin());
  }
  return E;
}

const Expr *literalOf(const Expr &E, MacroView Through,
                      const SourceManager &Sources) {
  const Expr *Literal = &E;
  if (const auto *Sign = dyn_cast<UnaryOperator>(&E)) {
    if ((Sign->getOpcode() != UO_Minus && Sign->getOpcode() != UO_Plus) ||
        E.getType()->isUnsignedIntegerType() ||
        !isVisible(Sign->getOperatorLoc(), Through, Sources))
      return nullptr;
    Literal = Sign->getSubExpr();
  }
  return isa<IntegerLiteral, FloatingLiteral, CXXBoolLiteralExpr>(Literal) &&
                 isVisible(Literal->getExprLoc(), Through, Sources)
             ? Literal
             : nullptr;
}

bool anyMacroBehind(SourceLocation Token, const SourceManager &Sources,
                    llvm::function_ref<bool(SourceLocation)> Matches) {
  llvm::SmallSetVector<SourceLocation, 8> Trail;
  Trail.insert(Token);
  for (size_t Index = 0; Index < Trail.size(); ++Index) {
    const SourceLocation Next = Trail[Index];
    if (!Next.isMacroID())
      continue;
    const SourceLocation Spelled = Sources.getImmediateSpellingLoc(Next);
    if (Sources.isMacroArgExpansion(Next))
      Trail.insert(Spelled);
    else if (Spelled.isFileID() && Matches(Spelled))
      return true;
    Trail.insert(Sources.getImmediateExpansionRange(Next).getBegin());
  }
  return false;
}

bool isFromLibraryMacro(SourceLocation Token, const SourceManager &Sources) {
  return anyMacroBehind(Token, Sources, [&Sources](SourceLocation Spelled) {
    return Sources.isInSystemHeader(Spelled);
  });
}

} // namespace fold
