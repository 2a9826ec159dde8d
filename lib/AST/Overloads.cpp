#include "AST/Overloads.h"
#include "clang/AST/Attr.h"
#include "clang/AST/DeclTemplate.h"

using namespace clang;

namespace fold {
namespace {

Discernment discernmentOf(QualType Parameter, const CXXMethodDecl &Method) {
  if (isNumber(Parameter))
    return Discernment::Nothing;
  // A copy constructor adds no conversion that the other constructors lack.
  const bool Copies = isa<CXXConstructorDecl>(Method) &&
                      Parameter.getNonReferenceType()->getAsCXXRecordDecl() ==
                          Method.getParent();
  return Copies || (!Parameter->isReferenceType() && !Parameter->isRecordType())
             ? Discernment::Zero
             : Discernment::Anything;
}

/// Of the overloads that stand beside \p Method in its own class.
Discernment discernmentOf(const CXXMethodDecl &Method, unsigned Index) {
  Discernment Result = Discernment::Nothing;
  for (const NamedDecl *Found :
       Method.getParent()->lookup(Method.getDeclName())) {
    const auto *Other = dyn_cast<CXXMethodDecl>(Found);
    if (!Other || Other->isExplicitObjectMemberFunction())
      return Discernment::Anything;
    if (Index < Other->getNumParams())
      Result = std::max(
          Result, discernmentOf(Other->getParamDecl(Index)->getType(), Method));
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

bool hadRivals(const CallExpr &Call) {
  const Expr *Callee = Call.getCallee()->IgnoreParenImpCasts();
  while (const auto *Address = dyn_cast<UnaryOperator>(Callee))
    Callee = Address->getSubExpr()->IgnoreParenImpCasts();
  if (const auto *Name = dyn_cast<DeclRefExpr>(Callee))
    return Name->hadMultipleCandidates() ||
           Name->getDecl()->hasAttr<OverloadableAttr>();
  const auto *Member = dyn_cast<MemberExpr>(Callee);
  return Member && Member->hadMultipleCandidates();
}

Discernment discernmentOf(const CallExpr &Call, unsigned Index) {
  // A derived class may add overloads to those that it takes from a base.
  const auto &Method = *cast<CXXMethodDecl>(Call.getDirectCallee());
  if (classOfObject(Call) != Method.getParent())
    return Discernment::Anything;
  // An object can also be called through its conversion to a function.
  if (Method.getOverloadedOperator() == OO_Call &&
      !Method.getParent()->getVisibleConversionFunctions().empty())
    return Discernment::Anything;
  return discernmentOf(Method, Index);
}

Discernment discernmentOf(const CXXConstructExpr &Construct, unsigned Index) {
  const CXXConstructorDecl &Constructor = *Construct.getConstructor();
  if (Constructor.isInheritingConstructor() ||
      hasDeductionGuides(*Constructor.getParent()))
    return Discernment::Anything;
  // In braces, any argument can become an element of the first parameter.
  return std::max(discernmentOf(Constructor, Index),
                  Construct.isListInitialization()
                      ? discernmentOf(Constructor, 0)
                      : Discernment::Nothing);
}

} // namespace fold
