#include "AST/StatementChoices.h"
#include "AST/Provenance.h"
#include "AST/TypeModel.h"
#include "AST/Walk.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Basic/Builtins.h"

using namespace clang;

namespace fold {
namespace {

/// An enumeration without a name is a number in all but its lookups.
bool isEverydayType(QualType T) {
  const auto *Enum = dyn_cast_if_present<EnumDecl>(T->getAsTagDecl());
  if (Enum)
    return Enum->hasNameForLinkage() || !Enum->getLangOpts().CPlusPlus;
  return T->isVectorType() || T->isMatrixType() ||
         (!isExtendedNumber(T) && !T->isAtomicType());
}

} // namespace

bool isEverydayExpression(const Expr &E) {
  if (E.getType().isNull() || !isEverydayType(E.getType()))
    return false;
  if (const auto *Call = dyn_cast<CallExpr>(&E)) {
    const FunctionDecl *Callee = Call->getDirectCallee();
    const unsigned Builtin = Callee ? Callee->getBuiltinID() : 0;
    return !Call->isTypeDependent() &&
           (Builtin == 0 || Builtin == Builtin::BI__builtin_expect ||
            Callee->getASTContext().BuiltinInfo.isPredefinedLibFunction(
                Builtin));
  }
  if (const ValueDecl *Named = declarationNamedBy(E);
      isa_and_present<VarDecl, FunctionDecl>(Named) && !Named->isImplicit() &&
      isDeduced(*Named))
    return false;
  return !E.isTypeDependent() && !E.refersToBitField() &&
         isa<DeclRefExpr, MemberExpr, ArraySubscriptExpr, ParenExpr, CastExpr,
             IntegerLiteral, FloatingLiteral, CharacterLiteral, StringLiteral,
             UnaryOperator, BinaryOperator, ConditionalOperator, FullExpr,
             UnaryExprOrTypeTraitExpr, InitListExpr, DesignatedInitExpr,
             CompoundLiteralExpr, ImplicitValueInitExpr, PredefinedExpr,
             ExtVectorElementExpr, GNUNullExpr, CXXThisExpr, CXXBoolLiteralExpr,
             CXXNullPtrLiteralExpr, CXXConstructExpr, CXXDefaultArgExpr,
             CXXDefaultInitExpr, CXXBindTemporaryExpr, MaterializeTemporaryExpr,
             CXXStdInitializerListExpr>(E);
}

Ancestors fullExpressionAt(Ancestors At) {
  while (At.parent().as<Expr>())
    At = At.parent();
  return At;
}

const Stmt *outermostBlockOf(Ancestors At) {
  const Stmt *Result = nullptr;
  for (; !At.empty(); At = At.parent())
    if (At.as<CompoundStmt>())
      Result = At.statement();
  return Result;
}

bool StatementChoices::hasRareSyntax(Ancestors At) {
  const Ancestors Full = fullExpressionAt(At);
  const auto [Entry, IsNew] = OfSyntax.try_emplace(Full.statement());
  if (!IsNew)
    return Entry->second;
  if (Full.isWithin<StmtExpr, BlockExpr, CapturedStmt, AsmStmt>())
    return Entry->second = true;
  return Entry->second = anyBelow(*Full.statement(), [](const Stmt &S) {
           return !isa<Expr>(S) || !isEverydayExpression(cast<Expr>(S));
         });
}

bool StatementChoices::functionVaries(Ancestors At) {
  const Stmt *Body = outermostBlockOf(At);
  if (!Body)
    return false;
  const auto [Entry, IsNew] = OfText.try_emplace(Body);
  if (IsNew)
    Entry->second = Branches.text().varies(
        Body->getSourceRange(), ChosenText::Tokens, Body->getBeginLoc());
  return Entry->second;
}

bool StatementChoices::textVaries(Ancestors At) {
  const Stmt &Full = *fullExpressionAt(At).statement();
  const auto [Entry, IsNew] = OfText.try_emplace(&Full);
  const auto *Function = dyn_cast_if_present<FunctionDecl>(At.function());
  if (IsNew)
    Entry->second =
        Branches.text().variesInClause(
            Full.getSourceRange(), ChosenText::Tokens, Full.getBeginLoc()) ||
        (Function && Branches.chooseDeclaration(*Function, Full.getBeginLoc()));
  return Entry->second;
}

bool StatementChoices::typesVary(Ancestors At) {
  Provenance Origin(Branches, At.as<Expr>()->getExprLoc(), At.owner());
  for (; At.parent().as<Expr>(); At = At.parent())
    if (isa<CallExpr, CXXConstructExpr>(At.parent().statement()) &&
        Origin.signatureMayDiffer(*At.parent().as<Expr>()))
      return true;
  const auto [Entry, IsNew] = OfTypes.try_emplace(At.statement());
  const Decl *Destination =
      At.parent().as<ReturnStmt>() ? At.function() : At.parent().declaration();
  if (IsNew)
    Entry->second = Origin.mayDiffer(*At.statement()) ||
                    (Destination && Origin.mayDiffer(*Destination));
  return Entry->second;
}

} // namespace fold
