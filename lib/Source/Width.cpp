#include "Source/Width.h"
#include "Source/WrittenType.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace fold {
namespace {

bool isExactWidthName(StringRef Name) {
  Name.consume_front("u");
  return Name.consume_front("int") && Name.consume_back("_t") &&
         llvm::all_of(Name, llvm::isDigit);
}

/// Only the system's `int32_t` and its kin, and OpenCL's types, are fixed.
bool isVariableTypedef(QualType T, const ASTContext &Context) {
  const auto *Named = T.getNonReferenceType()->getAs<TypedefType>();
  if (!Named)
    return false;
  const SourceLocation Where = Named->getDecl()->getLocation();
  if (Where.isInvalid() || Context.getSourceManager().isInSystemHeader(Where))
    return Where.isValid() && !Context.getLangOpts().OpenCL &&
           !isExactWidthName(Named->getDecl()->getName()) &&
           (!Named->desugar()->getAs<TypedefType>() ||
            isVariableTypedef(Named->desugar(), Context));
  return true;
}

/// The pointer, array or function that \p E gets its value from, or null.
const Expr *sourceOf(const Expr &E) {
  if (const auto *Element = dyn_cast<ArraySubscriptExpr>(&E))
    return Element->getBase();
  if (const auto *Call = dyn_cast<CallExpr>(&E))
    return Call->getCallee();
  if (const auto *Binary = dyn_cast<BinaryOperator>(&E))
    return Binary->isCommaOp() || Binary->getRHS()->getType() == E.getType()
               ? Binary->getRHS()
               : Binary->getLHS();
  const auto *Unary = dyn_cast<UnaryOperator>(&E);
  return Unary ? Unary->getSubExpr() : nullptr;
}

/// Where a macro spells the whole declaration, it says nothing of the type.
bool isTypedByMacro(const ValueDecl &D, const ASTContext &Context) {
  return D.getLocation().isFileID() && endsInMacro(typeWrittenIn(D), Context);
}

} // namespace

bool hasUncertainWidth(QualType T, const ASTContext &Context) {
  const auto *Enum =
      dyn_cast_if_present<EnumDecl>(T.getNonReferenceType()->getAsTagDecl());
  return Enum ? !Enum->isFixed() : isVariableTypedef(T, Context);
}

bool hasUncertainWidth(const ValueDecl &D, const ASTContext &Context) {
  return !isa<EnumConstantDecl>(D) &&
         (hasUncertainWidth(D.getType(), Context) ||
          isTypedByMacro(D, Context));
}

bool hasUncertainWidth(const Expr &E, const ASTContext &Context) {
  if (const auto *Name = dyn_cast<DeclRefExpr>(&E))
    return hasUncertainWidth(*Name->getDecl(), Context);
  if (isa<MemberExpr>(E) && E.refersToBitField())
    return false;
  const Expr *Origin = &E;
  while (const Expr *Next = sourceOf(*Origin))
    Origin = Next->IgnoreParenImpCasts();
  const auto *Name = dyn_cast<DeclRefExpr>(Origin);
  const auto *Member = dyn_cast<MemberExpr>(Origin);
  return hasUncertainWidth(E.getType(), Context) ||
         isa<ChooseExpr, GenericSelectionExpr>(Origin) ||
         (Name && isTypedByMacro(*Name->getDecl(), Context)) ||
         (Member && isTypedByMacro(*Member->getMemberDecl(), Context)) ||
         (isa<ExplicitCastExpr>(Origin) && Origin->getBeginLoc().isFileID() &&
          endsInMacro(typeWrittenIn(*Origin), Context));
}

fold::Type withWidths(fold::Type T, Widths Chosen, const Semantics &Rules) {
  if (Chosen == Widths::AsParsed || T.isVector() || T.isBool() ||
      T.Class == Rank::Pointer)
    return T;
  if (T.isFloat())
    return T.Class == Rank::Float
               ? fold::Type::floating(Rank::Double, llvm::APFloat::IEEEdouble())
               : fold::Type::floating(Rank::Float, llvm::APFloat::IEEEsingle());
  if (T.Class == Rank::Narrow && Chosen == Widths::Neighbouring)
    // One as wide as `int` is an enumeration or `wchar_t`, whose sign varies.
    return T.Width == Rules.IntWidth
               ? fold::Type::integer(Rank::Narrow, T.Width, !T.Signed)
               : fold::Type::integer(Rank::Narrow, T.Width == 8 ? 16 : 8,
                                     T.Signed);
  return T.Width >= Rules.LongLongWidth
             ? fold::Type::integer(Rank::Int, Rules.IntWidth, T.Signed)
             : fold::Type::integer(Rank::LongLong, Rules.LongLongWidth,
                                   T.Signed);
}

} // namespace fold
