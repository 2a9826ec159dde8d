#include "AST/Specialisations.h"
#include "AST/References.h"
#include "clang/AST/ASTContext.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace fold {
namespace {

/// Whether the user has written a specialisation of \p Template.
template <typename TemplateKind>
bool isSpecialised(const TemplateKind &Template, const SourceManager &Sources) {
  SmallVector<const Decl *> Written;
  for (const auto *Instance : Template.specializations())
    if (Instance->getTemplateSpecializationKind() == TSK_ExplicitSpecialization)
      Written.push_back(Instance);
  if constexpr (std::is_same_v<TemplateKind, ClassTemplateDecl>) {
    SmallVector<ClassTemplatePartialSpecializationDecl *> Partial;
    Template.getPartialSpecializations(Partial);
    llvm::append_range(Written, Partial);
  }
  return llvm::any_of(Written, [&](const Decl *Next) {
    return !Sources.isInSystemHeader(Next->getLocation());
  });
}

bool hasSpecialisedMember(const CXXRecordDecl &Class);

bool isSpecialisedMember(const Decl *Member) {
  const Decl &Last = *Member->getMostRecentDecl();
  if (const auto *Template = dyn_cast<RedeclarableTemplateDecl>(&Last))
    return Template->isMemberSpecialization() || mayBeSpecialised(*Template);
  if (const auto *Class = dyn_cast<CXXRecordDecl>(&Last))
    return !Class->isInjectedClassName() &&
           (Class->getTemplateSpecializationKind() ==
                TSK_ExplicitSpecialization ||
            hasSpecialisedMember(*Class));
  if (const auto *Enumeration = dyn_cast<EnumDecl>(&Last))
    return Enumeration->getTemplateSpecializationKind() ==
           TSK_ExplicitSpecialization;
  const auto *Function = dyn_cast<FunctionDecl>(&Last);
  return Function && isDeduced(*Function) &&
         Function->getTemplateSpecializationKind() ==
             TSK_ExplicitSpecialization;
}

bool hasSpecialisedMember(const CXXRecordDecl &Class) {
  return llvm::any_of(Class.decls(), isSpecialisedMember);
}

} // namespace

bool mayBeSpecialised(const TemplateDecl &Template) {
  const SourceManager &Sources = Template.getASTContext().getSourceManager();
  if (const auto *Function = dyn_cast<FunctionTemplateDecl>(&Template))
    return isSpecialised(*Function, Sources);
  const auto *Class = dyn_cast<ClassTemplateDecl>(&Template);
  if (!Class)
    return isa<VarTemplateDecl>(Template);
  return isSpecialised(*Class, Sources) ||
         (!Sources.isInSystemHeader(Class->getLocation()) &&
          llvm::any_of(Class->specializations(), [](const auto *Instance) {
            return hasSpecialisedMember(*Instance);
          }));
}

} // namespace fold
