#include "AST/TypeVariants.h"
#include "AST/TypeSources.h"
#include "AST/Walk.h"
#include "AST/WrittenType.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace fold {
namespace {

/// How many variables in a row may take their type from another.
constexpr unsigned MaxDeductions = 2;
/// A larger expression is not searched for the origin of its type.
constexpr unsigned MaxModelNodes = 32;

/// Whether the system's typedef \p Name is just another name, on every target,
/// for the typedef \p Next that it stands for here. `uint_fast16_t` and
/// `intptr_t` may be defined by an exact-width type, and still vary.
bool isSynonymOf(const TypedefNameDecl &Name, const TypedefNameDecl &Next) {
  const StringRef Own = Name.getName();
  return Name.isCXXClassMember() ||
         Own.ltrim('_') == Next.getName().ltrim('_') ||
         (llvm::any_of(Own, llvm::isDigit) && !Own.contains("fast"));
}

/// Whether \p D is a member of a class that a template made.
bool isInInstance(const Decl &D) {
  const auto *Class = dyn_cast<CXXRecordDecl>(D.getDeclContext());
  return Class && Class->getTemplateSpecializationKind() != TSK_Undeclared;
}

/// Only the system's `int32_t` and its kin, and OpenCL's types, are fixed. The
/// system's other names change with what they stand for.
TypeFamily familyOfType(QualType T, const ASTContext &Context) {
  T = T.getNonReferenceType();
  if (const auto *Enum = dyn_cast_if_present<EnumDecl>(T->getAsTagDecl()))
    return Enum->isFixed() ? nullptr : Enum;
  const auto *Named = T->getAs<TypedefType>();
  // A template's argument has lost the name that it was given by.
  if (!Named &&
      (T->getAs<SubstTemplateTypeParmType>() || T->getAs<UnaryTransformType>()))
    return unknownFamily();
  if (!Named || Named->getDecl()->getLocation().isInvalid())
    return nullptr;
  const TypedefNameDecl &Name = *Named->getDecl();
  // `Box<size_t>` and `Box<uint64_t>` may be one class here, and two elsewhere.
  const TypeFamily Own =
      isInInstance(Name) ? unknownFamily() : Name.getCanonicalDecl();
  if (!Context.getSourceManager().isInSystemHeader(Name.getLocation()))
    return Own;
  if (Context.getLangOpts().OpenCL || isExactWidthName(Name.getName()))
    return nullptr;
  const auto *Next = Named->desugar()->getAs<TypedefType>();
  return Next && isSynonymOf(Name, *Next->getDecl())
             ? familyOfType(Named->desugar(), Context)
             : Own;
}

bool isComputed(QualType T) {
  return hasLayer<SubstTemplateTypeParmType, DecltypeType, UnaryTransformType>(
      T);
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
  if (const Expr *Model = deducedFrom(D))
    return Depth == MaxDeductions || anyBelow(*Model, CanChange);
  return endsInMacro(typeWrittenIn(D), D.getLocation(), Context);
}

bool isTypedIndirectly(const Expr &E, const ASTContext &Context,
                       unsigned Depth) {
  const Expr *Origin = &E;
  while (const Expr *Next = sourceOf(*Origin))
    Origin = Next->IgnoreParenImpCasts();
  if (Origin != &E && hasLostNames(E))
    return true;
  if (const auto *Name = dyn_cast<DeclRefExpr>(Origin))
    return isTypedIndirectly(*Name->getDecl(), Context, Depth);
  if (const auto *Member = dyn_cast<MemberExpr>(Origin))
    return isTypedIndirectly(*Member->getMemberDecl(), Context, Depth);
  return isa<ChooseExpr, GenericSelectionExpr>(Origin) ||
         (isa<ExplicitCastExpr>(Origin) &&
          endsInMacro(typeWrittenIn(*Origin), Origin->getBeginLoc(), Context));
}

/// The addresses of these stand for the families of the target's own types.
enum TargetFamily : uint8_t { Long, Unknown, Size, WideCharacter };
constexpr char TargetFamilies[WideCharacter + 1] = {};

/// The family of \p T if it is `long` or `wchar_t` under no name that fixes its
/// width.
TypeFamily familyOnTarget(QualType T) {
  if (T->getAs<TypedefType>())
    return nullptr;
  if (T->isWideCharType())
    return &TargetFamilies[WideCharacter];
  return T->isSpecificBuiltinType(BuiltinType::Long) ||
                 T->isSpecificBuiltinType(BuiltinType::ULong)
             ? familyOfLong()
             : nullptr;
}

/// Whether \p E is a `size_t` or a `ptrdiff_t`, although no typedef says so.
bool hasWidthOfPointers(const Expr &E) {
  const auto *Binary = dyn_cast<BinaryOperator>(&E);
  return isa<UnaryExprOrTypeTraitExpr, OffsetOfExpr, SizeOfPackExpr>(E) ||
         (Binary && Binary->getOpcode() == BO_Sub &&
          Binary->getRHS()->getType()->isPointerType());
}

/// Whether a declaration or a cast states the type. A `long` that none does may
/// have 64 bits in every build, as `INT64_C(1)` has.
bool spellsItsType(const ValueDecl &D) {
  const auto *Function = dyn_cast<FunctionDecl>(&D);
  return !deducedFrom(D) && !D.getType()->getContainedAutoType() &&
         !(Function && Function->isImplicit());
}

bool spellsItsType(const Expr &E) {
  const Expr *Origin = E.IgnoreParenImpCasts();
  while (isa<ArraySubscriptExpr, CallExpr, UnaryOperator>(Origin))
    Origin = sourceOf(*Origin)->IgnoreParenImpCasts();
  const ValueDecl *Named = declarationNamedBy(*Origin);
  return E.getBeginLoc().isFileID() &&
         (Named ? spellsItsType(*Named) : isa<ExplicitCastExpr>(Origin));
}

template <typename Typed>
TypeFamily familyOf(const Typed &What, const ASTContext &Context) {
  const QualType T =
      What.getType().getNonReferenceType().getAtomicUnqualifiedType();
  if (const TypeFamily Family = familyOfType(T, Context))
    return Family;
  if (isTypedIndirectly(What, Context, 0))
    return unknownFamily();
  const TypeFamily Family = familyOnTarget(T);
  return Family == familyOfLong() && !spellsItsType(What) ? unknownFamily()
                                                          : Family;
}

} // namespace

bool isExactWidthName(StringRef Name) {
  const auto HasStem = [&Name](StringRef Stem) {
    return Name.consume_front(Stem);
  };
  return llvm::any_of(std::array{"int", "uint", "float", "poly"}, HasStem) &&
         Name.consume_back("_t") && !Name.empty() &&
         llvm::all_of(Name, llvm::isDigit);
}

TypeFamily familyOfLong() { return &TargetFamilies[Long]; }

TypeFamily unknownFamily() { return &TargetFamilies[Unknown]; }

const Expr *deducedFrom(const ValueDecl &D) {
  if (const auto *Bound = dyn_cast<BindingDecl>(&D))
    return Bound->getBinding();
  if (const auto *Of = D.getType()->getAs<TypeOfExprType>())
    return Of->getUnderlyingExpr();
  if (const auto *Of = D.getType()->getAs<DecltypeType>())
    return Of->getUnderlyingExpr();
  const auto *Variable = dyn_cast<VarDecl>(&D);
  // An implicit variable holds each part of a tuple that is bound.
  return Variable && (D.isImplicit() || D.getType()->getContainedDeducedType())
             ? Variable->getInit()
             : nullptr;
}

TypeFamily widthFamilyOf(const ValueDecl &D, const ASTContext &Context) {
  return isa<EnumConstantDecl>(D) ? nullptr : familyOf(D, Context);
}

TypeFamily widthFamilyOf(const Expr &E, const ASTContext &Context) {
  if (const auto *Name = dyn_cast<DeclRefExpr>(&E))
    return widthFamilyOf(*Name->getDecl(), Context);
  if (isa<MemberExpr>(E) && E.refersToBitField())
    return nullptr;
  if (const auto *Call = dyn_cast<CallExpr>(E.IgnoreParens());
      Call && Call->getBuiltinCallee() != 0 &&
      !E.getType()->getAs<TypedefType>() &&
      Context.hasSameType(E.getType(), Context.getSizeType()))
    return &TargetFamilies[Size];
  if (hasWidthOfPointers(*E.IgnoreParens()))
    return &TargetFamilies[Size];
  // A macro may compute with a size.
  const bool MayBeSize =
      !isa<ExplicitCastExpr, CallExpr, MemberExpr, ArraySubscriptExpr>(
          E.IgnoreParens()) &&
      !E.getType()->isBooleanType() && anyBelow(E, [&](const Stmt &S) {
        const auto *Part = dyn_cast<Expr>(&S);
        return Part && hasWidthOfPointers(*Part) &&
               Context.hasSameType(Part->getType(), E.getType());
      });
  const TypeFamily Family = MayBeSize ? unknownFamily() : familyOf(E, Context);
  // Which operand gives an operator its type may depend on the target.
  return Family && !convertedOperandsOf(*E.IgnoreParens()).empty()
             ? unknownFamily()
             : Family;
}

bool hasLostNames(const Expr &E) {
  for (const Expr *Next = &E; Next;
       Next = sourceOf(*Next->IgnoreParenImpCasts()))
    if (isComputed(Next->IgnoreParenImpCasts()->getType()))
      return true;
  return false;
}

bool hasLostNames(const ValueDecl &D) { return isComputed(D.getType()); }

bool variesBetweenBuilds(QualType T, const ASTContext &Context) {
  return !T->isDependentType() && T->isArithmeticType() &&
         (familyOfType(T, Context) || familyOnTarget(T) ||
          Context.hasSameUnqualifiedType(T, Context.CharTy));
}

bool mayChangeSign(const Expr &E, const ASTContext &Context) {
  if (const auto *Number = dyn_cast<IntegerLiteral>(&E))
    return familyOnTarget(E.getType()) &&
           Number->getValue().getActiveBits() == 32;
  if (!E.getType()->isIntegerType())
    return false;
  SmallVector<const Expr *, 3> Operands = convertedOperandsOf(E);
  llvm::erase_if(Operands, [&Context](const Expr *Next) {
    return !Next->getType()->isIntegerType() ||
           (isa<IntegerLiteral>(Next) && Next->getType() == Context.IntTy);
  });
  const auto Varies = [&](const Expr *Operand) {
    return widthFamilyOf(*Operand, Context) != nullptr;
  };
  const auto IsUnsigned = [&Context](const Expr *Operand) {
    // C++ promotes an enumeration by its values, and not by its own type.
    const QualType T = Operand->getType();
    const auto *Enum = dyn_cast_if_present<EnumDecl>(T->getAsTagDecl());
    return (Enum && !Enum->isFixed() && Context.getLangOpts().CPlusPlus
                ? Enum->getPromotionType()
                : T)
        ->isUnsignedIntegerOrEnumerationType();
  };
  const auto MayBePromoted = [&](const Expr *Operand) {
    return Varies(Operand) && IsUnsigned(Operand) &&
           Context.getIntWidth(Operand->getType()) <=
               Context.getIntWidth(Context.IntTy) &&
           !Context.hasSameType(Operand->getType().getUnqualifiedType(),
                                Context.getSizeType());
  };
  return llvm::any_of(Operands, MayBePromoted) ||
         (llvm::any_of(Operands, IsUnsigned) &&
          !llvm::all_of(Operands, IsUnsigned) &&
          llvm::any_of(Operands, Varies));
}

bool hasUncertainLanes(QualType T, const ASTContext &Context) {
  const auto *Vector = T->getAs<VectorType>();
  return Vector && familyOfType(Vector->getElementType(), Context);
}

fold::Type withOtherWidth(fold::Type T, const Semantics &Dialect) {
  if (T.isFloat())
    return T.Class == Rank::Float
               ? fold::Type::floating(Rank::Double, llvm::APFloat::IEEEdouble())
               : fold::Type::floating(Rank::Float, llvm::APFloat::IEEEsingle());
  if (T.Class == Rank::Narrow)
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

SmallVector<fold::Type> typesOfEveryKind(const Semantics &Dialect) {
  SmallVector<fold::Type> Result = {
      fold::Type::floating(Rank::Float, llvm::APFloat::IEEEsingle()),
      fold::Type::floating(Rank::Double, llvm::APFloat::IEEEdouble()),
      fold::Type::floating(Rank::LongDouble,
                           llvm::APFloat::x87DoubleExtended())};
  for (const auto &[Class, Width] :
       {std::pair(Rank::Narrow, 8U), std::pair(Rank::Narrow, 16U),
        std::pair(Rank::Int, Dialect.IntWidth),
        std::pair(Rank::LongLong, Dialect.LongLongWidth)})
    for (const bool Signed : {true, false})
      Result.push_back(fold::Type::integer(Class, Width, Signed));
  return Result;
}

bool needsIntegers(Op Kind) {
  return BitOps.contains(Kind) || ShiftOps.contains(Kind) ||
         Kind == Op::Remainder;
}

} // namespace fold
