#include "AST/TypeModel.h"
#include "AST/Walk.h"
#include "clang/AST/DeclCXX.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Basic/TargetInfo.h"
#include "clang/Lex/Lexer.h"

using namespace clang;

namespace fold {
namespace {

/// Wider `_BitInt`s would make the arithmetic on bounds too slow.
constexpr unsigned MaxWidth = 1024;

std::optional<Rank> rankOf(const BuiltinType &T) {
  switch (T.getKind()) {
  case BuiltinType::Bool:
    return Rank::Bool;
  case BuiltinType::Int:
  case BuiltinType::UInt:
    return Rank::Int;
  case BuiltinType::Long:
  case BuiltinType::ULong:
    return Rank::Long;
  case BuiltinType::LongLong:
  case BuiltinType::ULongLong:
    return Rank::LongLong;
  case BuiltinType::Int128:
  case BuiltinType::UInt128:
    return Rank::Int128;
  case BuiltinType::BFloat16:
    return Rank::BFloat16;
  case BuiltinType::Float16:
    return Rank::Float16;
  case BuiltinType::Float:
    return Rank::Float;
  case BuiltinType::Double:
    return Rank::Double;
  case BuiltinType::LongDouble:
    return Rank::LongDouble;
  case BuiltinType::Float128:
    return Rank::Float128;
  default:
    return T.isInteger() ? std::optional(Rank::Narrow) : std::nullopt;
  }
}

std::optional<fold::Type> modelOfBuiltin(const BuiltinType &T,
                                         const ASTContext &Context) {
  const std::optional<Rank> Class = rankOf(T);
  if (!Class)
    return std::nullopt;
  // Where `int` has 16 bits, `char32_t` is promoted to a longer type.
  if (*Class == Rank::Narrow && Context.getIntWidth(QualType(&T, 0)) >
                                    Context.getTargetInfo().getIntWidth())
    return std::nullopt;
  if (T.isInteger())
    return fold::Type::integer(*Class, Context.getIntWidth(QualType(&T, 0)),
                               T.isSignedInteger());
  const llvm::fltSemantics &Format =
      Context.getFloatTypeSemantics(QualType(&T, 0));
  if (&Format == &llvm::APFloat::PPCDoubleDouble())
    return std::nullopt;
  return fold::Type::floating(*Class, Format);
}

/// An enumeration is modelled as a narrow type with the width and sign of the
/// type that it is promoted to.
std::optional<fold::Type> modelOfEnumeration(const EnumDecl &Enum,
                                             const ASTContext &Context) {
  if (Enum.isScoped() || !Enum.isComplete() || Enum.getPromotionType().isNull())
    return std::nullopt;
  std::optional<fold::Type> Result = modelOf(Enum.getPromotionType(), Context);
  if (!Result || Result->Class != Rank::Int)
    return std::nullopt;
  Result->Class = Rank::Narrow;
  return Result;
}

std::optional<fold::Type> withLanes(QualType Element, uint64_t Lanes,
                                    const ASTContext &Context) {
  std::optional<fold::Type> Result = modelOf(Element, Context);
  if (!Result || Result->isBool() || Lanes > MaxWidth)
    return std::nullopt;
  Result->Lanes = Lanes;
  return Result;
}

Rank leastPrecision(const ASTContext &Context) {
  const LangOptions::FPEvalMethodKind Chosen =
      Context.getLangOpts().getFPEvalMethod();
  if (Chosen == LangOptions::FEM_Extended ||
      Context.getTargetInfo().getFPEvalMethod() == LangOptions::FEM_Extended)
    return Rank::LongDouble;
  return Chosen == LangOptions::FEM_Double ? Rank::Double : Rank::Float;
}

/// A `?:` does not record the pragmas in force, but the operators in it do.
FPOptions floatOptionsAt(const Expr &E, const ASTContext &Context) {
  const Expr *Recorder = &E;
  if (isa<ConditionalOperator>(E))
    anyBelow(E, [&](const Stmt &S) {
      const bool IsOperator =
          isa<BinaryOperator, UnaryOperator, CallExpr, CStyleCastExpr>(S);
      const auto *Cast = dyn_cast<CastExpr>(&S);
      if (IsOperator || (Cast && Cast->hasStoredFPFeatures()))
        Recorder = cast<Expr>(&S);
      return Recorder != &E;
    });
  return Recorder->getFPFeaturesInEffect(Context.getLangOpts());
}

/// GCC takes `s.field++` and `({ s.field; })` for bit-fields, and what has its
/// type from one; Clang does not.
bool isBitFieldToGcc(const Expr &E) {
  bool IsHidden = false;
  for (const Expr *Inner = &E; Inner;) {
    Inner = Inner->IgnoreParenImpCasts();
    const auto *Step = dyn_cast<UnaryOperator>(Inner);
    const auto *Comma = dyn_cast<BinaryOperator>(Inner);
    const auto *Name = dyn_cast<DeclRefExpr>(Inner);
    const auto *Variable = Name ? dyn_cast<VarDecl>(Name->getDecl()) : nullptr;
    if (const auto *Block = dyn_cast<StmtExpr>(Inner))
      Inner = dyn_cast_if_present<Expr>(Block->getSubStmt()->body_back());
    else if (Variable && !Variable->getLangOpts().CPlusPlus &&
             Variable->getType()->getContainedAutoType())
      Inner = Variable->getInit();
    else if (const auto *Of = Inner->getType()->getAs<TypeOfExprType>();
             Of && !Comma && !Inner->getSourceBitField())
      Inner = Of->getUnderlyingExpr();
    else if (Step && (Step->isPostfix() || Step->getOpcode() == UO_Real ||
                      Step->getOpcode() == UO_Imag))
      Inner = Step->getSubExpr();
    else if (Comma && Comma->isCommaOp())
      Inner = Comma->getRHS();
    else
      return IsHidden && Inner->getSourceBitField();
    IsHidden |= !Comma;
  }
  return false;
}

} // namespace

std::optional<fold::Type> modelOf(QualType T, const ASTContext &Context) {
  const clang::Type *Canonical = T.getCanonicalType().getTypePtr();
  if (const auto *Builtin = dyn_cast<BuiltinType>(Canonical))
    return modelOfBuiltin(*Builtin, Context);
  if (isa<PointerType>(Canonical))
    return fold::Type::integer(Rank::Pointer, 1, false);
  if (const auto *Enum = dyn_cast<EnumType>(Canonical))
    return modelOfEnumeration(*cast<EnumDecl>(Enum->getAsTagDecl()), Context);
  if (const auto *Atomic = dyn_cast<AtomicType>(Canonical))
    return modelOf(Atomic->getValueType(), Context);
  if (const auto *Bits = dyn_cast<BitIntType>(Canonical);
      Bits && Bits->getNumBits() <= MaxWidth)
    return fold::Type::integer(Rank::BitInt, Bits->getNumBits(),
                               Bits->isSigned());
  if (const auto *Vector = dyn_cast<VectorType>(Canonical))
    return withLanes(Vector->getElementType(), Vector->getNumElements(),
                     Context);
  if (const auto *Matrix = dyn_cast<ConstantMatrixType>(Canonical))
    return withLanes(Matrix->getElementType(),
                     Matrix->getNumElementsFlattened(), Context);
  return std::nullopt;
}

bool isExtendedNumber(QualType T) {
  const auto *Builtin = T->getAs<BuiltinType>();
  if (!Builtin)
    return T->isVectorType() || T->isMatrixType() || T->isAnyComplexType() ||
           T->isBitIntType();
  if (Builtin->isInteger())
    return llvm::is_contained({BuiltinType::Int128, BuiltinType::UInt128},
                              Builtin->getKind());
  return !Builtin->isPlaceholderType() &&
         !llvm::is_contained({BuiltinType::Float, BuiltinType::Double,
                              BuiltinType::LongDouble, BuiltinType::Void,
                              BuiltinType::NullPtr, BuiltinType::Dependent},
                             Builtin->getKind());
}

bool mayPairOddTypes(const Stmt &Code, const ASTContext &Context) {
  bool HasExtended = false;
  bool HasEnumeration = false;
  bool HasBool = false;
  bool ShiftsVector = false;
  bool HasVolatile = false;
  bool Selects = false;
  return anyBelow(Code, [&](const Stmt &S) {
    const auto *Part = dyn_cast<Expr>(&S);
    if (!Part || Part->getType().isNull())
      return false;
    const QualType T = Part->getType();
    const auto *Binary = dyn_cast<BinaryOperator>(Part);
    HasExtended |= isExtendedNumber(T);
    HasEnumeration |= T->isEnumeralType();
    HasBool |= T->isBooleanType();
    ShiftsVector |= Binary && T->isVectorType() &&
                    (Binary->isShiftOp() || Binary->isShiftAssignOp());
    HasVolatile |= T.isVolatileQualified();
    Selects |=
        isa<ConditionalOperator>(Part) && Context.getLangOpts().CPlusPlus;
    return (HasExtended && HasEnumeration) || (HasVolatile && Selects) ||
           (ShiftsVector && HasBool);
  });
}

bool mayElideCopyOfNumber(const FunctionDecl &Function) {
  constexpr unsigned WidestInRegisters = 64;
  const QualType T = Function.getReturnType();
  return Function.getLangOpts().CPlusPlus && !T->isDependentType() &&
         (T->isVectorType() || T->isAnyComplexType() ||
          (T->isArithmeticType() &&
           Function.getASTContext().getTypeSize(T) > WidestInRegisters));
}

bool isLiteralOfVaryingType(const Stmt &S, const ASTContext &Context) {
  const LangOptions &Language = Context.getLangOpts();
  const auto *Literal = dyn_cast<IntegerLiteral>(&S);
  if (!Literal)
    return false;
  const SourceManager &Sources = Context.getSourceManager();
  llvm::SmallString<16> Buffer;
  if (Language.CPlusPlus && Literal->getLocation().isValid() &&
      Literal->getValue().getBitWidth() ==
          Context.getTypeSize(Context.getSizeType()) &&
      Lexer::getSpelling(Sources.getSpellingLoc(Literal->getLocation()), Buffer,
                         Sources, Language)
          .take_back(2)
          .contains_insensitive('z'))
    return true;
  return !Language.C99 && !Language.CPlusPlus11 &&
         Literal->getValue().getActiveBits() == 32 &&
         !Context.hasSameType(Literal->getType(), Context.UnsignedIntTy);
}

bool takesTypeFromBitField(const Expr &E) {
  const auto *Binary = dyn_cast<BinaryOperator>(E.IgnoreParens());
  if (isa<MemberExpr, ArraySubscriptExpr, CallExpr, ExplicitCastExpr,
          DeclRefExpr>(E.IgnoreParens()) ||
      (Binary && (Binary->isComparisonOp() || Binary->isLogicalOp())))
    return false;
  return anyBelow(E, [](const Stmt &S) {
    const auto *Part = dyn_cast<Expr>(&S);
    return Part && (Part->refersToBitField() || isBitFieldToGcc(*Part));
  });
}

std::optional<fold::Type> modelOf(const Expr &E, const ASTContext &Context) {
  if (isBitFieldToGcc(E))
    return std::nullopt;
  const std::optional<fold::Type> Declared = modelOf(E.getType(), Context);
  const auto *Name = dyn_cast<DeclRefExpr>(&E);
  const FieldDecl *Field =
      (Name && !isa<BindingDecl>(Name->getDecl())) || !Declared
          ? nullptr
          : E.getSourceBitField();
  if (!Field || Declared->isBool())
    return Declared;
  // A width that is a macro or a template argument says nothing for sure, and
  // C's compilers disagree on the arithmetic of fields wider than `int`.
  const auto *Literal =
      dyn_cast<IntegerLiteral>(Field->getBitWidth()->IgnoreImplicit());
  const unsigned IntWidth = Context.getTargetInfo().getIntWidth();
  if (!Literal || Literal->getLocation().isMacroID() ||
      Literal->getValue().ugt(IntWidth) || Declared->Class == Rank::BitInt ||
      E.getType()->isEnumeralType())
    return std::nullopt;
  return fold::Type::integer(Rank::Narrow, Literal->getValue().getZExtValue(),
                             Declared->Signed);
}

Semantics semanticsAt(const Expr &E, const ASTContext &Context,
                      Assumptions Assume) {
  const LangOptions &Language = Context.getLangOpts();
  const TargetInfo &Target = Context.getTargetInfo();
  const FPOptions Float = floatOptionsAt(E, Context);
  Semantics Dialect{.IntWidth = Target.getIntWidth(),
                    .LongLongWidth = Target.getLongLongWidth(),
                    .CPlusPlus = Language.CPlusPlus != 0,
                    .SignedWraps = Language.isSignedOverflowDefined(),
                    .SignedShiftWraps = Language.CPlusPlus20 != 0,
                    .DividesByZero = Language.OpenCL != 0,
                    .Contracts =
                        Float.getFPContractMode() != LangOptions::FPM_Off,
                    .LeastPrecision = leastPrecision(Context),
                    .Assume = Assume};
  const std::pair<bool, Liberty> Granted[] = {
      {Float.getAllowFPReassociate(), Liberty::Reassociate},
      {Float.getAllowReciprocal(), Liberty::Reciprocal},
      {Float.getNoSignedZero(), Liberty::NoSignedZeros},
      {Float.getNoHonorNaNs(), Liberty::NoNaNs},
      {Float.getNoHonorInfs(), Liberty::NoInfinities}};
  for (const auto &[IsGranted, Part] : Granted)
    if (IsGranted)
      Dialect.Allowed.insert(Part);
  return Dialect;
}

bool hasDefaultFloatEnvironment(const Expr &E, const ASTContext &Context) {
  return !floatOptionsAt(E, Context).isFPConstrained();
}

} // namespace fold
