#include "Edit/UseContext.h"
#include "AST/Operators.h"
#include "AST/Purity.h"
#include "AST/Text.h"
#include "AST/Walk.h"
#include "Edit/ConsumerUse.h"
#include "Edit/EnclosingUses.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/ExprCXX.h"

using namespace clang;
using llvm::isa_and_present;

namespace fold {
namespace {

/// Whether any operator above assignment can stand in the place of \p Child
/// without parentheses.
bool takesAnyOperator(Ancestors Parent, const Stmt &Child) {
  if (const auto *Binary = Parent.as<BinaryOperator>())
    return Binary->isAssignmentOp() || Binary->isCommaOp();
  if (const auto *Operator = Parent.as<CXXOperatorCallExpr>())
    return Operator->getOperator() == OO_Subscript ||
           Operator->getOperator() == OO_Call;
  if (const auto *Subscript = Parent.as<ArraySubscriptExpr>())
    return Subscript->getRHS() == &Child;
  if (const Stmt *S = Parent.statement())
    return isa<ParenExpr, CallExpr, InitListExpr, CXXNamedCastExpr,
               CXXFunctionalCastExpr>(S) ||
           (!isa<Expr>(S) && !isa<CaseStmt>(S));
  return isa_and_present<VarDecl, EnumConstantDecl>(Parent.declaration());
}

/// Whether some expression round \p At begins with a type, as `T(f(...))` does.
/// All of that may turn out to be a declaration. A long way up counts as a yes.
bool followsTypeName(Ancestors At) {
  constexpr unsigned MaxLevels = 32;
  for (unsigned Level = 0; (At = At.consumer()).as<Expr>(); ++Level)
    if (Level == MaxLevels || beginsWithType(*At.as<Expr>()))
      return true;
  return false;
}

/// `T(a);` declares a variable, and `V v(T(a));` a function.
bool isInPossibleDeclaration(Ancestors Consumer) {
  // The argument may be converted to a class before the constructor gets it.
  Ancestors Cast = Consumer;
  while (Cast.as<CXXConstructExpr>())
    Cast = consumerOfObject(Cast);
  if (!Cast.as<CXXFunctionalCastExpr>() &&
      !Cast.as<CXXUnresolvedConstructExpr>())
    return false;
  const Ancestors Outer = consumerOfObject(Cast);
  if (const auto *Variable = dyn_cast_if_present<VarDecl>(Outer.declaration()))
    return Variable->getInitStyle() != VarDecl::CInit;
  if (const auto *Binary = Outer.as<BinaryOperator>())
    return Binary->isCommaOp();
  return !Outer.as<ReturnStmt>() && !Outer.as<InitListExpr>() &&
         (!Outer.as<CallExpr>() || Outer.as<CXXOperatorCallExpr>() ||
          followsTypeName(Cast));
}

bool feedsSum(Ancestors At, const ASTContext &Context) {
  for (Ancestors Outer = At.consumer(); Outer.statement();
       Outer = Outer.consumer()) {
    const auto *Binary = Outer.as<BinaryOperator>();
    const std::optional<Op> Kind =
        Binary ? operationOf(Binary->getOpcode()) : std::nullopt;
    if (Kind)
      return SumOps.contains(*Kind);
    if (!Binary && !mayPassOnProduct(*Outer.statement(), Context))
      return false;
  }
  return false;
}

/// Whether \p Parens enclose an array's bound or a constant initializer. Those
/// of `typeof(x)`, and of a name that `decltype(auto)` sees, have a meaning.
bool followsBracketOrEquals(const ParenExpr &Parens,
                            const ASTContext &Context) {
  const std::optional<Extent> Text = extentOf(Parens.getSourceRange(), Context);
  const StringRef Before =
      Text ? textOf({Text->File, 0, Text->Begin}, Context).rtrim() : "";
  return (Before.ends_with("[") || Before.ends_with("=")) &&
         !anyBelow(Parens, [](const Stmt &S) {
           return isa<DeclRefExpr, MemberExpr>(S);
         });
}

} // namespace

bool beginsWithType(const Expr &E) {
  const SourceLocation First = E.getBeginLoc();
  return walkBelow(E, [First](const Stmt &S) {
    if (S.getBeginLoc() != First)
      return WalkOn::PastOperands;
    return isa<CXXFunctionalCastExpr, CXXScalarValueInitExpr,
               CXXTemporaryObjectExpr, CXXUnresolvedConstructExpr>(S)
               ? WalkOn::Stop
               : WalkOn::IntoOperands;
  });
}

UseContext useOf(Ancestors At, const ASTContext &Context) {
  const Ancestors Wrapped = At.withWrappers();
  const Ancestors Consumer = Wrapped.parent();
  const Expr &Operand = *Wrapped.as<Expr>();
  UseContext Result = useByConsumer(Wrapped, Context);
  // A `?:` of two lvalues is itself one, which only a read makes harmless.
  if (At.as<Expr>()->isGLValue() && !Operand.isPRValue())
    Result.Sees = UseContext::Everything;
  Result.ZeroMatters &=
      Context.getLangOpts().CPlusPlus || Operand.getType()->isPointerType();
  if (const auto *Call = Consumer.as<CallExpr>())
    Result.Callee = Call->getDirectCallee();
  if (const auto *Construct = Consumer.as<CXXConstructExpr>())
    Result.Callee = Construct->getConstructor();
  Result.FeedsSum = feedsSum(At, Context);
  // The parentheses that a macro puts round its argument cannot be removed.
  Result.MayBeParsedAsType =
      Context.getLangOpts().CPlusPlus &&
      (At.as<Expr>()->getExprLoc().isMacroID() ||
       !isa_and_present<ReturnStmt, BinaryOperator, CallExpr>(
           Consumer.statement()) ||
       isa<ParenExpr>(Operand.IgnoreImplicit()) || followsTypeName(At));
  Result.MayBeParsedAsDeclarator = isInPossibleDeclaration(Consumer);
  addEnclosingUses(Result, At, Context);

  Ancestors Written = At;
  while (Written.statement() != &Operand && !Written.parent().as<ParenExpr>())
    Written = Written.parent();
  Result.Loosest = takesAnyOperator(Written.parent(), *Written.statement())
                       ? Precedence::Conditional
                       : precedenceOf(*At.as<Expr>());
  // `sizeof (int)y` does not parse.
  if (Written.parent().as<UnaryExprOrTypeTraitExpr>())
    Result.Loosest = Precedence::Primary;
  const auto *Parens = Written.parent().as<ParenExpr>();
  if (Parens && Operand.IgnoreImplicit() == Parens &&
      isTransparent(*Parens, MacroView::Written, Context.getSourceManager()) &&
      (isa_and_present<BinaryOperator, ConditionalOperator, CStyleCastExpr,
                       CallExpr, ArraySubscriptExpr, InitListExpr>(
           Consumer.statement()) ||
       followsBracketOrEquals(*Parens, Context)))
    Result.Grouping = Parens;
  return Result;
}

} // namespace fold
