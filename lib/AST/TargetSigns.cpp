#include "AST/TargetSigns.h"
#include "AST/MacroView.h"
#include "AST/TypeModel.h"
#include "AST/TypeSources.h"
#include "AST/TypeVariants.h"
#include "AST/Walk.h"
#include "AST/WrittenType.h"
#include "clang/Basic/CharInfo.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace fold {

bool hasOpenValues(const EnumDecl &Enumeration) {
  const auto IsOpen = [&](const Stmt &S) {
    if (const auto *Name = dyn_cast<DeclRefExpr>(&S))
      return Name->getDecl()->getDeclContext() != &Enumeration;
    if (const auto *Character = dyn_cast<CharacterLiteral>(&S))
      return !isASCII(static_cast<int64_t>(Character->getValue()));
    return isa<IntegerLiteral>(S)
               ? S.getBeginLoc().isMacroID() ||
                     variesBetweenBuilds(cast<Expr>(S).getType(),
                                         Enumeration.getASTContext())
               : !isa<BinaryOperator, UnaryOperator, ParenExpr,
                      ImplicitCastExpr, ConstantExpr>(S);
  };
  // Before C23, compilers leave the other enumerators of such a list an `int`.
  const ASTContext &Context = Enumeration.getASTContext();
  const auto IsDisputed = [&Context](const EnumConstantDecl &Member) {
    return !Context.getLangOpts().CPlusPlus &&
           !Context.hasSameType(Member.getType(), Context.IntTy);
  };
  return !Enumeration.isFixed() &&
         llvm::any_of(Enumeration.enumerators(),
                      [&](const EnumConstantDecl *Next) {
                        return IsDisputed(*Next) ||
                               (Next->getInitExpr() &&
                                anyBelow(*Next->getInitExpr(), IsOpen));
                      });
}

bool hasSignOfLibrary(QualType T) {
  static constexpr StringRef Names[] = {
      "clock_t",   "clockid_t", "dev_t",  "fexcept_t", "gid_t",
      "id_t",      "key_t",     "mode_t", "nlink_t",   "sig_atomic_t",
      "socklen_t", "time_t",    "uid_t",  "wchar_t",   "wctrans_t",
      "wctype_t",  "wint_t"};
  return T->isIntegerType() &&
         (T->isWideCharType() || hasTypedefNamed(T, Names));
}

bool mixesSigns(ArrayRef<QualType> Types, const ASTContext &Context) {
  bool HasSigned = false;
  bool HasUnsigned = false;
  bool Varies = false;
  bool HasOpenSign = false;
  for (const QualType Written : Types) {
    const QualType T = Written.getNonReferenceType();
    HasSigned |= T->isSignedIntegerType();
    HasUnsigned |= T->isUnsignedIntegerType() && !T->isBooleanType();
    Varies |= T->isIntegerType() && variesBetweenBuilds(T, Context);
    HasOpenSign |= hasSignOfLibrary(T);
  }
  return (HasSigned && HasUnsigned && Varies) ||
         (HasOpenSign && Types.size() > 1);
}

bool isWideLiteralOfC(const Stmt &S, const ASTContext &Context) {
  const auto *Character = dyn_cast<CharacterLiteral>(&S);
  const auto *Text = dyn_cast<clang::StringLiteral>(&S);
  return !Context.getLangOpts().CPlusPlus &&
         ((Character && Character->getKind() == CharacterLiteralKind::Wide) ||
          (Text && Text->isWide()));
}

bool promotesByTarget(const Expr &E, const ASTContext &Context) {
  if (isa<IntegerLiteral>(E))
    return Context.getSourceManager().isInSystemMacro(E.getBeginLoc());
  const auto *Cast = dyn_cast<ImplicitCastExpr>(&E);
  if (Cast && Cast->getCastKind() == CK_IntegralCast)
    if (const auto *Enumeration = dyn_cast_if_present<EnumDecl>(
            Cast->getSubExpr()->getType()->getAsTagDecl()))
      return !Enumeration->isFixed();
  return hasSignOfLibrary(E.getType());
}

/// Whether the operator \p E converts an operand whose sign or width varies.
static bool convertsVaryingOperand(const Expr &E, const ASTContext &Context) {
  return llvm::any_of(convertedOperandsOf(E), [&](const Expr *Operand) {
    // An enumeration's values decide what it is promoted to, not its width.
    return Operand->getType()->isBuiltinType() &&
           ((!isa<IntegerLiteral>(Operand) &&
             promotesByTarget(*Operand, Context)) ||
            (widthFamilyOf(*Operand, Context) && !widthFamilyOf(E, Context)));
  });
}

bool isRetypedByTarget(const Expr &E, const ASTContext &Context) {
  const auto IsUsers = [&Context](const Stmt &S) {
    return !Context.getSourceManager().isInSystemMacro(S.getBeginLoc());
  };
  return !E.getType().isNull() &&
         (mayChangeSign(E, Context) || convertsVaryingOperand(E, Context)) &&
         anyBelow(E, IsUsers);
}

bool isTypedByLibraryMacro(const Expr &E, const ASTContext &Context) {
  return E.getType()->isIntegerType() &&
         anyTypingPart(E, [&Context](const Expr &Part) {
           return isa<IntegerLiteral, CallExpr>(Part) &&
                  isFromLibraryMacro(Part.getExprLoc(),
                                     Context.getSourceManager());
         });
}

} // namespace fold
