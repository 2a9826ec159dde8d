#include "AST/Instantiation.h"
#include "AST/Walk.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace fold {
namespace {

/// Whether \p Scope is an instance of a class template, or is nested in one.
bool isInInstance(const DeclContext *Scope) {
  while (isa<TagDecl>(Scope) && !isa<ClassTemplateSpecializationDecl>(Scope))
    Scope = Scope->getParent();
  return isa<ClassTemplateSpecializationDecl>(Scope);
}

/// Whether the class of \p Object is instantiated without this mention. A
/// pointer or a reference does not need it to be.
bool isCompleteAlready(const Expr &Object) {
  const ValueDecl *Named = declarationNamedBy(Object);
  const auto *Variable = dyn_cast_if_present<VarDecl>(Named);
  return isa<CXXThisExpr>(Object) ||
         (Named && Named->getType()->isRecordType() &&
          (!Variable || Variable->hasDefinition()));
}

/// Whether \p S is an object, a pointer or a `sizeof` whose use may be all that
/// instantiates a class. The library's count too, as they may hold the user's.
bool mayCompleteInstance(const Stmt &S) {
  const auto *E = dyn_cast<Expr>(&S);
  if (!E || E != E->IgnoreParenImpCasts() || isCompleteAlready(*E))
    return false;
  const auto *Size = dyn_cast<UnaryExprOrTypeTraitExpr>(E);
  const QualType T = Size ? Size->getTypeOfArgument() : E->getType();
  const CXXRecordDecl *Class = T.isNull() ? nullptr
                                          : T.getNonReferenceType()
                                                ->getPointeeOrArrayElementType()
                                                ->getAsCXXRecordDecl();
  return Class && isInInstance(Class);
}

/// Whether \p S names an instance of one of the user's templates, or a member.
bool namesInstantiation(const Stmt &S, const ASTContext &AST) {
  const ValueDecl *Named = declarationNamedBy(S);
  // For a field, the object decides.
  if (!Named || (isa<FieldDecl>(Named) && isa<MemberExpr>(S)) ||
      AST.getSourceManager().isInSystemHeader(Named->getLocation()))
    return false;
  const auto *Function = dyn_cast<FunctionDecl>(Named);
  return isa<VarTemplateSpecializationDecl>(Named) ||
         (Function && Function->isTemplateInstantiation()) ||
         isInInstance(Named->getDeclContext());
}

} // namespace

bool mayInstantiate(const Stmt &S, const ASTContext &AST) {
  return AST.getLangOpts().CPlusPlus &&
         (namesInstantiation(S, AST) || mayCompleteInstance(S));
}

} // namespace fold
