#include "Checks/Bugs/Operands.h"
#include "AST/Purity.h"
#include "AST/Walk.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace fold {
namespace {

constexpr unsigned MaxDepth = 8;
constexpr size_t MaxChain = 32;

/// The bits of all numbers up to \p Most.
uint64_t bitsUpTo(uint64_t Most) {
  return llvm::maskTrailingOnes<uint64_t>(llvm::bit_width(Most));
}

/// \p Bits once their number is converted to \p T.
uint64_t within(uint64_t Bits, QualType T, const ASTContext &Context) {
  const unsigned Width = Context.getIntWidth(T);
  if (T->isBooleanType())
    return Bits == 0 ? 0 : 1;
  if (Width > 64)
    return Bits;
  if (T->isUnsignedIntegerOrEnumerationType())
    return Bits & llvm::maskTrailingOnes<uint64_t>(Width);
  return Bits >> (Width - 1) == 0 ? Bits : Bits | EveryBit << (Width - 1);
}

uint64_t bitsOfBinary(const BinaryOperator &E, CheckContext &Ctx,
                      unsigned Depth) {
  if (E.isComparisonOp() || E.isLogicalOp())
    return 1;
  if (E.isAssignmentOp() || E.isCommaOp() || E.getOpcode() == BO_Sub)
    return EveryBit;
  const uint64_t A = possibleBits(*E.getLHS(), Ctx, Depth + 1);
  if (E.getOpcode() == BO_And)
    return A & possibleBits(*E.getRHS(), Ctx, Depth + 1);
  if (E.getOpcode() == BO_Shl) {
    const uint64_t Count = naturalOf(*E.getRHS(), Ctx).value_or(64);
    return Count < 64 ? A << Count : EveryBit;
  }
  if (isUnbounded(A))
    return EveryBit;
  const uint64_t B = possibleBits(*E.getRHS(), Ctx, Depth + 1);
  const std::optional<uint64_t> N = naturalOf(*E.getRHS(), Ctx);
  switch (E.getOpcode()) {
  case BO_Or:
  case BO_Xor:
    return A | B;
  case BO_Add:
    return bitsUpTo(llvm::SaturatingAdd(A, B));
  case BO_Mul:
    return bitsUpTo(llvm::SaturatingMultiply(A, B));
  case BO_Shr:
    return N && *N < 64 ? A >> *N : bitsUpTo(A);
  case BO_Div:
    return N && *N != 0 ? bitsUpTo(A / *N) : EveryBit;
  case BO_Rem:
    return bitsUpTo(N && *N != 0 ? *N - 1 : A);
  default:
    return EveryBit;
  }
}

uint64_t bitsBeforeConversion(const Expr &E, CheckContext &Ctx,
                              unsigned Depth) {
  if (const auto *Cast = dyn_cast<CastExpr>(&E))
    return possibleBits(*Cast->getSubExpr(), Ctx, Depth);
  if (const auto *Binary = dyn_cast<BinaryOperator>(&E))
    return naturalOf(E, Ctx).value_or(bitsOfBinary(*Binary, Ctx, Depth));
  if (const auto *Unary = dyn_cast<UnaryOperator>(&E);
      Unary && Unary->getOpcode() == UO_LNot)
    return 1;
  if (const auto *Member = dyn_cast<MemberExpr>(&E)) {
    const auto *Field = dyn_cast<FieldDecl>(Member->getMemberDecl());
    const std::optional<uint64_t> Width =
        Field && Field->isBitField() && E.getType()->isUnsignedIntegerType()
            ? naturalOf(*Field->getBitWidth(), Ctx)
            : std::nullopt;
    return Width && *Width < 64 ? llvm::maskTrailingOnes<uint64_t>(*Width)
                                : EveryBit;
  }
  return naturalOf(E, Ctx).value_or(EveryBit);
}

} // namespace

uint64_t possibleBits(const Expr &Written, CheckContext &Ctx, unsigned Depth) {
  const Expr &E = *Written.IgnoreParens();
  if (E.isTypeDependent() ||
      !E.getType()->isIntegralOrUnscopedEnumerationType() ||
      Ctx.context().getIntWidth(E.getType()) > 64)
    return EveryBit;
  return within(Depth < MaxDepth ? bitsBeforeConversion(E, Ctx, Depth)
                                 : EveryBit,
                E.getType(), Ctx.context());
}

std::optional<uint64_t> naturalOf(const Expr &E, CheckContext &Ctx) {
  const std::optional<Scalar> Value = Ctx.constantOf(E);
  return Value && !Value->isNegative() ? Value->Bits.tryZExtValue()
                                       : std::nullopt;
}

bool isWrittenNumber(const Expr &E) {
  return !anyBelow(E, [](const Stmt &S) {
    return S.getBeginLoc().isMacroID() ||
           !isa<IntegerLiteral, FloatingLiteral, CharacterLiteral, ParenExpr,
                CastExpr, UnaryOperator, BinaryOperator>(S);
  });
}

bool isSpelledAlike(const Expr &A, const Expr &B, const CheckContext &Ctx) {
  const ASTContext &Context = Ctx.context();
  if (A.getStmtClass() != B.getStmtClass() || !isSameTree(A, B, Context))
    return false;
  const std::optional<Extent> First = extentOf(A.getSourceRange(), Context);
  const std::optional<Extent> Second = extentOf(B.getSourceRange(), Context);
  return First && Second &&
         isSameText(textOf(*First, Context).str(),
                    textOf(*Second, Context).str(), Context.getLangOpts());
}

bool isSameOperand(const Expr &A, const Expr &B, const CheckContext &Ctx) {
  return !A.isInstantiationDependent() && isSpelledAlike(A, B, Ctx) &&
         isPure(A, Ctx.context()) && !A.isEvaluatable(Ctx.context());
}

std::pair<const Decl *, const Decl *> outlineOf(const Expr &Operand) {
  const Expr *E = Operand.IgnoreParenImpCasts();
  if (const auto *Binary = dyn_cast<BinaryOperator>(E))
    return {declarationOf(*Binary->getLHS()), declarationOf(*Binary->getRHS())};
  const auto *Unary = dyn_cast<UnaryOperator>(E);
  return {declarationOf(Unary ? *Unary->getSubExpr() : *E), nullptr};
}

const BinaryOperator *
asBinary(const Expr &E, std::initializer_list<BinaryOperatorKind> Wanted) {
  const auto *Binary = dyn_cast<BinaryOperator>(E.IgnoreParenImpCasts());
  return Binary && llvm::is_contained(Wanted, Binary->getOpcode()) ? Binary
                                                                   : nullptr;
}

llvm::SmallVector<const Expr *> operandsOfChain(const BinaryOperator &Top) {
  llvm::SmallVector<const Expr *> Operands;
  llvm::SmallVector<const Expr *> Pending = {&Top};
  while (!Pending.empty() && Operands.size() < MaxChain) {
    const Expr *Next = Pending.pop_back_val();
    if (const BinaryOperator *Link = asBinary(*Next, {Top.getOpcode()}))
      Pending.append({Link->getLHS(), Link->getRHS()});
    else
      Operands.push_back(Next);
  }
  std::reverse(Operands.begin(), Operands.end());
  return Operands;
}

bool isTopOfChain(Ancestors At) {
  const auto *Outer = At.consumer().as<BinaryOperator>();
  return !Outer || Outer->getOpcode() != At.as<BinaryOperator>()->getOpcode();
}

std::string spellBits(uint64_t Bits) {
  return (Bits < 10 ? "" : "0x") + llvm::utohexstr(Bits, /*LowerCase=*/true);
}

} // namespace fold
