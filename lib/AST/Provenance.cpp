#include "AST/Provenance.h"
#include "AST/Overloads.h"
#include "AST/TypeSources.h"
#include "AST/WrittenType.h"
#include "clang/AST/Attr.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace fold {
namespace {

/// How many declarations one question may lead to. Code that depends on more is
/// taken to differ.
constexpr unsigned MaxDeclarations = 512;

/// The name under which `ChosenNames` knows \p D. Empty if it has none.
StringRef indexedNameOf(const NamedDecl &D) {
  // An operator may be declared for an enumeration that has no name.
  if (isa<EnumDecl>(D) && !D.getIdentifier() && D.getLangOpts().CPlusPlus)
    return "operator";
  const DeclarationName Name = D.getDeclName();
  switch (Name.getNameKind()) {
  case DeclarationName::Identifier:
    return D.getName();
  case DeclarationName::CXXConstructorName:
    return indexedNameOf(*cast<NamedDecl>(D.getDeclContext()));
  case DeclarationName::CXXOperatorName:
  case DeclarationName::CXXConversionFunctionName:
  case DeclarationName::CXXLiteralOperatorName:
    return "operator";
  default:
    return {};
  }
}

/// `extern typeof(f) f;` agrees with whatever came before, and settles nothing.
bool copiesType(const Decl &D) {
  const TypeSourceInfo *Written = typeWrittenIn(D);
  for (QualType T = Written ? Written->getType() : QualType(); !T.isNull();
       T = nextLayerOf(*T))
    if (isa<TypeOfExprType, TypeOfType, DecltypeType>(*T))
      return true;
  return false;
}

/// One declaration that every build has settles the type for all the others.
const Decl &settlingDeclarationOf(const Decl &D, Conditionals &Branches,
                                  SourceLocation Use) {
  if (const auto *Tag = dyn_cast<TagDecl>(&D))
    return Tag->getDefinition() ? *Tag->getDefinition() : D;
  if (const auto *Function = dyn_cast<FunctionDecl>(&D);
      Function && isDeduced(D) && Function->getDefinition())
    return *Function->getDefinition();
  if (isa<NamespaceDecl>(D) || isDeduced(D))
    return D;
  const SourceManager &Sources = D.getASTContext().getSourceManager();
  const Decl *Result = nullptr;
  for (const Decl *Next : D.redecls())
    if (Sources.isInSystemHeader(Next->getLocation()))
      return *Next;
    else if (!copiesType(*Next) &&
             (!Result || Branches.choose(Result->getLocation(), Use)))
      Result = Next;
  return Result ? *Result : *D.getCanonicalDecl();
}

/// Whether a condition, which any setting may decide, makes \p Function viable.
bool isConstrained(const FunctionDecl &Function) {
  const FunctionTemplateDecl *Template =
      Function.getDescribedFunctionTemplate();
  return Function.getTrailingRequiresClause() ||
         Function.hasAttr<EnableIfAttr>() ||
         (Template && Template->hasAssociatedConstraints());
}

} // namespace

bool Provenance::textVaries(const Decl &D, bool IsExposed) {
  // The values of all its enumerators have a say in the type of each.
  if (isa<EnumConstantDecl>(D))
    return Branches.text().variesInClause(
        cast<Decl>(D.getDeclContext())->getSourceRange(), ChosenText::Tokens,
        Use);
  // So they do in the underlying type, and in the type that C++ promotes it to.
  if (const auto *Enumeration = dyn_cast<EnumDecl>(&D);
      Enumeration && !Enumeration->isFixed() &&
      (IsExposed || Context.getLangOpts().CPlusPlus))
    return Branches.text().variesInClause(D.getSourceRange(),
                                          ChosenText::Tokens, Use);
  // An anonymous union or struct may have a name or a qualifier after its
  // closing brace.
  if (const RecordDecl *Record =
          isa<FieldDecl, VarDecl>(D)
              ? cast<ValueDecl>(D).getType()->getAsRecordDecl()
              : nullptr;
      Record && Record->isAnonymousStructOrUnion())
    return Branches.text().variesInClause(Record->getEndLoc(),
                                          ChosenText::Outline, Use);
  // What old C takes for an `int`, another build may declare.
  if (const auto *Function = dyn_cast<FunctionDecl>(&D);
      Function && D.isImplicit() && !Context.getLangOpts().CPlusPlus)
    return !Function->getName().starts_with("__") && Branches.exist();
  if (const auto *Function =
          dyn_cast_if_present<FunctionDecl>(D.getDeclContext());
      Function && isa<ParmVarDecl>(D) && !Function->hasWrittenPrototype() &&
      Function->getBody() &&
      Branches.text().varies(
          {Function->getLocation(), Function->getBody()->getBeginLoc()},
          ChosenText::Outline, Use))
    return true;
  if (D.isImplicit() && !isa<UsingShadowDecl>(D))
    return false;
  // Another file may add a member that hides one of a base, or an outer name.
  if (isa<CXXRecordDecl>(D) &&
      Branches.inclusions().occurIn(D.getSourceRange()))
    return true;
  // A namespace is the same wherever it is opened, unless a macro names it.
  if (isa<NamespaceDecl>(D))
    return Branches.text().varies(D.getLocation(), ChosenText::Tokens,
                                  D.getLocation());
  if (isDeduced(D) || (IsExposed && isa<RecordDecl>(D)))
    return Branches.text().variesInClause(D.getSourceRange(),
                                          ChosenText::Tokens, Use);
  return Branches.chooseDeclaration(D, Use);
}

/// Code declares the system's types itself only where the system lacks them.
bool Provenance::canBeHidden(const Decl &D) const {
  return isa<NamedDecl>(D) && (!D.isImplicit() || isa<FunctionDecl>(D)) &&
         !(isa<TypeDecl, NamespaceDecl>(D) &&
           Context.getSourceManager().isInSystemHeader(D.getLocation()));
}

bool Provenance::hasRival(const NamedDecl &D, bool IsExposed) {
  const SourceManager &Sources = Context.getSourceManager();
  const bool IsLocal = D.getParentFunctionOrMethod() != nullptr;
  const bool IsMember = D.isCXXClassMember() || isa<FieldDecl>(D);
  const bool IsCxx = Context.getLangOpts().CPlusPlus;
  if (!IsLocal && Branches.braces().mayMove(D.getLocation(), Use))
    return true;
  if (Branches.inclusions().chooseOverloadsOf(D, Use))
    return true;
  if (IsMember && !IsCxx)
    return false;
  if (IsLocal && Branches.names().mayEndScopeOf(D.getLocation(), Use))
    return true;
  const StringRef Name = indexedNameOf(D);
  SmallVector<Rival> Rivals = Branches.names().rivalsOf(Name, Use);
  // Only what stands in a class can bring in a member.
  if (!IsLocal && !Name.empty())
    llvm::copy_if(Branches.names().rivalsOfAnyName(Use),
                  std::back_inserter(Rivals), [&](const Rival &Next) {
                    return !IsMember ||
                           (Next.Scope && !Next.Scope->contains(Use, Sources));
                  });
  // A free operator competes with a member, and a specialisation of a member
  // template stands outside its class.
  // In C, only the library's names can be replaced at file scope, by a build
  // without that library.
  const bool IsOpenToNamespaces =
      IsCxx ? !IsLocal &&
                  (!IsMember || Name == "operator" || isa<TemplateDecl>(D))
            : Sources.isInSystemHeader(D.getLocation()) ||
                  (isa<FunctionDecl>(D) &&
                   cast<FunctionDecl>(D).getBuiltinID() != 0);
  return llvm::any_of(Rivals, [&](const Rival &Next) {
    if (Next.OnlyCustomises)
      return IsExposed && isa<TagDecl>(D);
    if (!Next.Scope)
      return IsOpenToNamespaces;
    if (IsLocal && !Sources.isBeforeInTranslationUnit(
                       Sources.getExpansionLoc(D.getLocation()), Next.Where))
      return false;
    return competesFrom(*Next.Scope);
  });
}

/// Whether the use lies in \p Scope, which has a rival. If not, the rival is
/// kept until it is known which classes are involved.
bool Provenance::competesFrom(const TextScope &Scope) {
  SoFar.RivalScopes.push_back(&Scope);
  return Scope.contains(Use, Context.getSourceManager());
}

bool Provenance::operatorsMayDiffer() {
  SmallVector<Rival> Rivals = Branches.names().rivalsOf("operator", Use);
  Rivals.append(Branches.names().rivalsOfAnyName(Use));
  return llvm::any_of(Rivals, [this](const Rival &Next) {
    return !Next.Scope || competesFrom(*Next.Scope);
  });
}

/// Whether another build may call another function at \p S, as far as is known
/// at once. What else decides that is added to \p Pending.
bool Provenance::mayHaveOtherWinner(const Stmt &S,
                                    SmallVectorImpl<Reference> &Pending) {
  for (const FunctionDecl *Loser : Branches.namesakes().rivalsAt(S)) {
    if (isConstrained(*Loser))
      return true;
    SoFar.Influences.insert(TypeInfluence::DistantOverloads);
    Pending.push_back({Loser});
    if (const Decl *Template = Loser->getDescribedFunctionTemplate())
      Pending.push_back({Template});
    for (const Decl *Parameter : Loser->parameters())
      Pending.push_back({Parameter});
  }
  return !overloadableOperandsOf(S, Context).empty() && operatorsMayDiffer();
}

bool Provenance::search(Reference Start) {
  SmallVector<Reference> Pending = {Start};
  unsigned Declarations = 0;
  while (!Pending.empty()) {
    Reference Next = Pending.pop_back_val();
    const auto *D = dyn_cast<const Decl *>(Next.Target);
    if (D)
      Next.Target = D = &settlingDeclarationOf(*D, Branches, Use);
    const unsigned Manner = (Next.GivesType ? 4 : 0) +
                            (Next.IsExposed ? 2 : 0) +
                            (Next.WithOperands ? 1 : 0);
    if (!SoFar.Visited.insert({Next.Target.getOpaqueValue(), Manner}).second)
      continue;
    if (D &&
        (++Declarations > MaxDeclarations || textVaries(*D, Next.IsExposed) ||
         Branches.inclusions().includerProvides(*D, Use) ||
         (canBeHidden(*D) && hasRival(*cast<NamedDecl>(D), Next.IsExposed))))
      return true;
    if (!D && mayHaveOtherWinner(*cast<const Stmt *>(Next.Target), Pending))
      return true;
    // A name from outside the function is first looked up in the classes round
    // the use.
    if (D && Context.getLangOpts().CPlusPlus &&
        !D->getParentFunctionOrMethod()) {
      SoFar.Influences.insert(addQualifiersRound(Owner, Pending));
      if (canBeHidden(*D) && !cast<NamedDecl>(D)->isCXXClassMember())
        addScopesOf(Owner, Pending);
    }
    if (isa_and_present<CXXRecordDecl>(D))
      SoFar.Classes.push_back(D->getLocation());
    SoFar.Influences.insert(addReferences(Next, Pending, Context));
    if (canSelectAnyType(SoFar.Influences))
      return true;
  }
  return llvm::any_of(SoFar.RivalScopes, [&](const TextScope *Scope) {
    return llvm::any_of(SoFar.Classes, [&](SourceLocation Class) {
      return Scope->contains(Class, Context.getSourceManager());
    });
  });
}

bool Provenance::mayDiffer(Reference Start) {
  const bool IsFresh = SoFar.Visited.empty();
  if (!search(Start))
    return false;
  SoFar = {};
  // What earlier questions met may have tipped the balance.
  return IsFresh || mayDiffer(Start);
}

bool Provenance::nodeMayDiffer(const Expr &E) {
  return mayDiffer({.Target = &E, .WithOperands = false});
}

bool Provenance::signatureMayDiffer(const Expr &Call) {
  const auto *Named = dyn_cast<CallExpr>(&Call);
  const FunctionDecl *Callee =
      Named ? Named->getDirectCallee()
            : cast<CXXConstructExpr>(Call).getConstructor();
  // The parameters of a function that gives the callee its type count too.
  if (!Callee)
    return mayDiffer({.Target = Named->getCallee(),
                      .IsExposed = Context.getLangOpts().CPlusPlus != 0});
  return nodeMayDiffer(Call) || mayDiffer(*Callee) ||
         llvm::any_of(Callee->parameters(), [this](const ParmVarDecl *Next) {
           return mayDiffer(*Next);
         });
}

} // namespace fold
