#include "AST/Overloads.h"
#include "clang/AST/Attr.h"
#include "clang/AST/DeclTemplate.h"

using namespace clang;

namespace fold {
namespace {

OverloadSensitivity sensitivityOf(QualType Parameter,
                                  const CXXMethodDecl &Method) {
  if (isNumber(Parameter))
    return OverloadSensitivity::Nothing;
  // A copy constructor adds no conversion that the other constructors lack.
  const bool Copies = isa<CXXConstructorDecl>(Method) &&
                      Parameter.getNonReferenceType()->getAsCXXRecordDecl() ==
                          Method.getParent();
  return Copies || (!Parameter->isReferenceType() && !Parameter->isRecordType())
             ? OverloadSensitivity::Zero
             : OverloadSensitivity::Anything;
}

/// The sensitivity of the overloads of \p Method in its own class.
OverloadSensitivity sensitivityOf(const CXXMethodDecl &Method, unsigned Index) {
  OverloadSensitivity Result = OverloadSensitivity::Nothing;
  for (const NamedDecl *Found :
       Method.getParent()->lookup(Method.getDeclName())) {
    const auto *Other = dyn_cast<CXXMethodDecl>(Found);
    if (!Other || Other->isExplicitObjectMemberFunction())
      return OverloadSensitivity::Anything;
    if (Index < Other->getNumParams())
      Result = std::max(
          Result, sensitivityOf(Other->getParamDecl(Index)->getType(), Method));
  }
  return Result;
}

/// The class in which the name of the callee was looked up.
const CXXRecordDecl *classOfObject(const CallExpr &Call) {
  const auto *Member = dyn_cast<CXXMemberCallExpr>(&Call);
  const Expr *Object = Member ? Member->getImplicitObjectArgument() : nullptr;
  if (isa<CXXOperatorCallExpr>(Call))
    Object = Call.getArg(0);
  if (!Object)
    return nullptr;
  const QualType T = Object->IgnoreParenImpCasts()->getType();
  return T->isPointerType() ? T->getPointeeCXXRecordDecl()
                            : T->getAsCXXRecordDecl();
}

bool hasDeductionGuides(const CXXRecordDecl &Class) {
  const auto *Instance = dyn_cast<ClassTemplateSpecializationDecl>(&Class);
  if (!Instance)
    return false;
  ClassTemplateDecl *Template = Instance->getSpecializedTemplate();
  return llvm::any_of(
      Template->getDeclContext()->getRedeclContext()->lookup(
          Class.getASTContext().DeclarationNames.getCXXDeductionGuideName(
              Template)),
      [](const NamedDecl *Guide) { return !Guide->isImplicit(); });
}

} // namespace

bool isNumber(QualType T) {
  return !T->isEnumeralType() &&
         (T->isRealType() || T->isVectorType() || T->isMatrixType());
}

bool mayOverloadOperators(const Expr &Operand, const ASTContext &Context) {
  if (!Context.getLangOpts().CPlusPlus)
    return false;
  const TagDecl *Tag =
      Operand.IgnoreUnlessSpelledInSource()->getType()->getAsTagDecl();
  return Tag && (isa<RecordDecl>(Tag) || Tag->hasNameForLinkage());
}

bool isCalleeOverloaded(const CallExpr &Call) {
  const Expr *Callee = Call.getCallee()->IgnoreParenImpCasts();
  while (const auto *Address = dyn_cast<UnaryOperator>(Callee))
    Callee = Address->getSubExpr()->IgnoreParenImpCasts();
  if (const auto *Name = dyn_cast<DeclRefExpr>(Callee))
    return Name->hadMultipleCandidates() ||
           Name->getDecl()->hasAttr<OverloadableAttr>();
  const auto *Member = dyn_cast<MemberExpr>(Callee);
  return Member && Member->hadMultipleCandidates();
}

OverloadSensitivity sensitivityOf(const CallExpr &Call, unsigned Index) {
  // A derived class may add overloads to those that it takes from a base.
  const auto &Method = *cast<CXXMethodDecl>(Call.getDirectCallee());
  if (classOfObject(Call) != Method.getParent())
    return OverloadSensitivity::Anything;
  // An object can also be called through its conversion to a function.
  if (Method.getOverloadedOperator() == OO_Call &&
      !Method.getParent()->getVisibleConversionFunctions().empty())
    return OverloadSensitivity::Anything;
  return sensitivityOf(Method, Index);
}

OverloadSensitivity sensitivityOf(const CXXConstructExpr &Construct,
                                  unsigned Index) {
  const CXXConstructorDecl &Constructor = *Construct.getConstructor();
  if (Constructor.isInheritingConstructor() ||
      hasDeductionGuides(*Constructor.getParent()))
    return OverloadSensitivity::Anything;
  // In braces, any argument can become an element of the first parameter.
  return std::max(sensitivityOf(Constructor, Index),
                  Construct.isListInitialization()
                      ? sensitivityOf(Constructor, 0)
                      : OverloadSensitivity::Nothing);
}

} // namespace fold
