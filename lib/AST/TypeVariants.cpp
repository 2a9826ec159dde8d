#include "AST/TypeVariants.h"
#include "AST/Walk.h"
#include "AST/WrittenType.h"
#include "clang/AST/DeclCXX.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace fold {
namespace {

/// How many variables in a row may take their type from another.
constexpr unsigned MaxDeductions = 2;
/// A larger expression is not searched for the origin of its type.
constexpr unsigned MaxModelNodes = 32;

bool isExactWidthName(StringRef Name) {
  const auto HasStem = [&Name](StringRef Stem) {
    return Name.consume_front(Stem);
  };
  return llvm::any_of(std::array{"int", "uint", "float", "poly"}, HasStem) &&
         Name.consume_back("_t") && llvm::all_of(Name, llvm::isDigit);
}

/// Only the system's `int32_t` and its kin, and OpenCL's types, are fixed. The
/// system's other names change with what they stand for.
WidthFamily familyOfType(QualType T, const ASTContext &Context) {
  T = T.getNonReferenceType();
  if (const auto *Enum = dyn_cast_if_present<EnumDecl>(T->getAsTagDecl()))
    return Enum->isFixed() ? nullptr : Enum;
  const auto *Named = T->getAs<TypedefType>();
  // A template's argument has lost the name that it was given by.
  if (!Named && T->getAs<SubstTemplateTypeParmType>())
    return T.getCanonicalType().getTypePtr();
  if (!Named || Named->getDecl()->getLocation().isInvalid())
    return nullptr;
  const TypedefNameDecl &Name = *Named->getDecl();
  if (!Context.getSourceManager().isInSystemHeader(Name.getLocation()))
    return Name.getCanonicalDecl();
  if (Context.getLangOpts().OpenCL || isExactWidthName(Name.getName()))
    return nullptr;
  return Named->desugar()->getAs<TypedefType>()
             ? familyOfType(Named->desugar(), Context)
             : Name.getCanonicalDecl();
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
  if (const auto *Choice = dyn_cast<BinaryConditionalOperator>(&E))
    return Choice->getCommon();
  const auto *Unary = dyn_cast<UnaryOperator>(&E);
  return Unary ? Unary->getSubExpr() : nullptr;
}

/// The expression whose type `auto`, `typeof`, `decltype` or a structured
/// binding gave to \p D.
const Expr *modelFor(const ValueDecl &D) {
  if (const auto *Bound = dyn_cast<BindingDecl>(&D))
    return Bound->getBinding();
  if (const auto *Of = D.getType()->getAs<TypeOfExprType>())
    return Of->getUnderlyingExpr();
  if (const auto *Of = D.getType()->getAs<DecltypeType>())
    return Of->getUnderlyingExpr();
  const auto *Variable = dyn_cast<VarDecl>(&D);
  return Variable && D.getType()->getContainedAutoType() ? Variable->getInit()
                                                         : nullptr;
}

/// Whether a type that can change reaches \p E by way of a macro or a
/// deduction.
bool isTypedIndirectly(const Expr &E, const ASTContext &Context,
                       unsigned Depth);

bool isTypedIndirectly(const ValueDecl &D, const ASTContext &Context,
                       unsigned Depth) {
  unsigned Nodes = 0;
  const auto CanChange = [&](const Stmt &S) {
    if (++Nodes > MaxModelNodes)
      return true;
    const auto *Part = dyn_cast<Expr>(&S);
    return Part && !Part->getType().isNull() &&
           (familyOfType(Part->getType(), Context) ||
            (isa<DeclRefExpr, MemberExpr, ExplicitCastExpr>(Part) &&
             isTypedIndirectly(*Part, Context, Depth + 1)));
  };
  if (const Expr *Model = modelFor(D))
    return Depth == MaxDeductions || anyBelow(*Model, CanChange);
  // Where a macro spells the whole declaration, it says nothing of the type.
  return D.getLocation().isFileID() && endsInMacro(typeWrittenIn(D), Context);
}

bool isTypedIndirectly(const Expr &E, const ASTContext &Context,
                       unsigned Depth) {
  const Expr *Origin = &E;
  while (const Expr *Next = sourceOf(*Origin))
    Origin = Next->IgnoreParenImpCasts();
  if (const auto *Name = dyn_cast<DeclRefExpr>(Origin))
    return isTypedIndirectly(*Name->getDecl(), Context, Depth);
  if (const auto *Member = dyn_cast<MemberExpr>(Origin))
    return isTypedIndirectly(*Member->getMemberDecl(), Context, Depth);
  return isa<ChooseExpr, GenericSelectionExpr>(Origin) ||
         (isa<ExplicitCastExpr>(Origin) && Origin->getBeginLoc().isFileID() &&
          endsInMacro(typeWrittenIn(*Origin), Context));
}

/// All that have one type indirectly are taken for one family.
template <typename Typed>
WidthFamily familyOf(const Typed &What, const ASTContext &Context) {
  const QualType T = What.getType().getNonReferenceType();
  if (const WidthFamily Family = familyOfType(T, Context))
    return Family;
  return isTypedIndirectly(What, Context, 0) ? T.getCanonicalType().getTypePtr()
                                             : nullptr;
}

} // namespace

WidthFamily widthFamilyOf(const ValueDecl &D, const ASTContext &Context) {
  return isa<EnumConstantDecl>(D) ? nullptr : familyOf(D, Context);
}

WidthFamily widthFamilyOf(const Expr &E, const ASTContext &Context) {
  if (const auto *Name = dyn_cast<DeclRefExpr>(&E))
    return widthFamilyOf(*Name->getDecl(), Context);
  return isa<MemberExpr>(E) && E.refersToBitField() ? nullptr
                                                    : familyOf(E, Context);
}

bool hasUncertainLanes(QualType T, const ASTContext &Context) {
  const auto *Vector = T->getAs<VectorType>();
  return Vector && familyOfType(Vector->getElementType(), Context);
}

fold::Type withWidths(fold::Type T, Widths Chosen, const Semantics &Dialect) {
  if (Chosen == Widths::AsParsed || T.isVector() || T.isBool() ||
      T.Class == Rank::Pointer)
    return T;
  if (T.isFloat())
    return T.Class == Rank::Float
               ? fold::Type::floating(Rank::Double, llvm::APFloat::IEEEdouble())
               : fold::Type::floating(Rank::Float, llvm::APFloat::IEEEsingle());
  if (T.Class == Rank::Narrow && Chosen == Widths::Neighbouring)
    // One as wide as `int` is an enumeration or `wchar_t`, whose sign varies.
    return T.Width == Dialect.IntWidth
               ? fold::Type::integer(Rank::Narrow, T.Width, !T.Signed)
               : fold::Type::integer(Rank::Narrow, T.Width == 8 ? 16 : 8,
                                     T.Signed);
  return T.Width >= Dialect.LongLongWidth
             ? fold::Type::integer(Rank::Int, Dialect.IntWidth, T.Signed)
             : fold::Type::integer(Rank::LongLong, Dialect.LongLongWidth,
                                   T.Signed);
}

std::optional<llvm::SmallVector<TypeVariant>>
variantsOf(llvm::ArrayRef<WidthFamily> Families) {
  constexpr size_t MaxFamilies = 8;
  if (Families.size() > MaxFamilies)
    return std::nullopt;
  llvm::SmallVector<TypeVariant> Result;
  for (const Widths Sizes : {Widths::Neighbouring, Widths::Unpromoted}) {
    for (const WidthFamily Family : Families)
      Result.push_back({Sizes, Family});
    if (Families.size() > 1)
      Result.push_back({Sizes, nullptr});
  }
  return Result;
}

} // namespace fold
