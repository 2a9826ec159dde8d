#include "AST/Namesakes.h"
#include "AST/Overloads.h"
#include "clang/AST/DeclFriend.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace fold {
namespace {

/// The names under which a function may compete at \p S.
SmallVector<DeclarationName, 3> contestedNamesAt(const Stmt &S,
                                                 const ASTContext &Context) {
  DeclarationName Name;
  if (const auto *Call = dyn_cast<CallExpr>(&S)) {
    if (Call->getDirectCallee() && !hasAllOverloadsInClass(*Call) &&
        (isa<CXXOperatorCallExpr>(Call) || isCalleeOverloaded(*Call)))
      Name = Call->getDirectCallee()->getDeclName();
  } else if (!overloadableOperandsOf(S, Context).empty()) {
    const auto *Binary = dyn_cast<BinaryOperator>(&S);
    const OverloadedOperatorKind Kind =
        Binary ? BinaryOperator::getOverloadedOperator(Binary->getOpcode())
               : UnaryOperator::getOverloadedOperator(
                     cast<UnaryOperator>(S).getOpcode());
    if (Kind != OO_None)
      Name = Context.DeclarationNames.getCXXOperatorName(Kind);
  }
  if (Name.isEmpty())
    return {};
  SmallVector<DeclarationName, 3> Result = {Name};
  // From C++20, these two stand in for the other comparisons.
  if (CXXOperatorCallExpr::isComparisonOp(Name.getCXXOverloadedOperator()))
    for (const OverloadedOperatorKind Kind : {OO_EqualEqual, OO_Spaceship})
      Result.push_back(Context.DeclarationNames.getCXXOperatorName(Kind));
  return Result;
}

} // namespace

void Namesakes::index() {
  SmallVector<const DeclContext *> Pending = {Context.getTranslationUnitDecl()};
  while (!Pending.empty())
    for (const Decl *Next : Pending.pop_back_val()->decls()) {
      if (Next->isImplicit() ||
          Context.getSourceManager().isInSystemHeader(Next->getLocation()))
        continue;
      if (const auto *Friend = dyn_cast<FriendDecl>(Next);
          Friend && Friend->getFriendDecl())
        Next = Friend->getFriendDecl();
      if (const auto *Template = dyn_cast<RedeclarableTemplateDecl>(Next))
        Next = Template->getTemplatedDecl();
      if (const auto *Function = dyn_cast<FunctionDecl>(Next))
        ByName[Function->getDeclName()].push_back(Function);
      else if (const auto *Scope = dyn_cast<DeclContext>(Next))
        Pending.push_back(Scope);
    }
}

SmallVector<const FunctionDecl *> Namesakes::rivalsAt(const Stmt &S) {
  SmallVector<const FunctionDecl *> Result;
  for (const DeclarationName Name : contestedNamesAt(S, Context)) {
    if (!std::exchange(IsIndexed, true))
      index();
    Result.append(ByName.lookup(Name));
  }
  if (Result.empty() || !isa<CallExpr>(S))
    return Result;
  const FunctionDecl *Winner = cast<CallExpr>(S).getDirectCallee();
  const FunctionDecl *Pattern = Winner->getTemplateInstantiationPattern(false);
  if (!mayBeSeveralFunctions(*Winner))
    llvm::erase_if(Result, [&](const FunctionDecl *Next) {
      return declaresSameEntity(Next, Winner) ||
             declaresSameEntity(Next, Pattern);
    });
  return Result;
}

} // namespace fold
