#include "Checks/Bugs/ErasedBits.h"
#include "AST/TypeVariants.h"
#include "AST/Walk.h"
#include "Checks/Bugs/Operands.h"
#include "Checks/Fold/Siblings.h"

using namespace clang;

namespace fold {
namespace {

bool isNegation(const Expr &E) {
  const auto *Unary = dyn_cast<UnaryOperator>(E.IgnoreImpCasts());
  return Unary && Unary->getOpcode() == UO_LNot;
}

/// Whether \p E may have more bits in another build.
bool hasUncertainWidth(const Expr &E, const ASTContext &Context) {
  const Expr &Bare = *E.IgnoreParenImpCasts();
  const QualType T = Bare.getType();
  const auto *Named = T->getAs<TypedefType>();
  const bool NamesItsWidth =
      Named && (T->isCharType() || Named->getDecl()->getName().contains(
                                       std::to_string(Context.getIntWidth(T))));
  return T->isEnumeralType() || Bare.getBeginLoc().isMacroID() ||
         (Named && !NamesItsWidth && widthFamilyOf(Bare, Context));
}

/// Whether \p Consumer returns the value, or keeps it in a variable.
bool isLoneResult(Ancestors Consumer) {
  const auto *Store = Consumer.as<BinaryOperator>();
  return Consumer.as<ReturnStmt>() || Consumer.declaration() ||
         (Store && Store->getOpcode() == BO_Assign &&
          isa<DeclRefExpr>(Store->getLHS()));
}

/// `out[0] = v >> 8`, beside the stores of the other bytes.
bool isByteOfSeries(Ancestors At, CheckContext &Ctx) {
  const auto &E = *At.as<BinaryOperator>();
  if (isa<ExplicitCastExpr>(E.getLHS()->IgnoreImpCasts()))
    return false;
  if (hasSibling(E, {}, At, Ctx))
    return true;
  for (At = At.parent(); At.as<Expr>(); At = At.parent()) {
    if (At.as<CastExpr>() && At.as<Expr>()->getType()->isIntegerType() &&
        Ctx.context().getIntWidth(At.as<Expr>()->getType()) == 8)
      return !isLoneResult(At.consumer());
    const auto *Binary = At.as<BinaryOperator>();
    if (Binary ? Binary->getOpcode() != BO_And
               : !At.as<ParenExpr>() && !At.as<CastExpr>())
      break;
  }
  return false;
}

Complaint alwaysZero(const Expr &E, const Expr &Operand, std::string Numbers,
                     const ASTContext &Context) {
  return {Level::Bugs,
          quoted(E, Context) + " is 0 whatever " +
              quoted(*Operand.IgnoreParenImpCasts(), Context) + " is",
          std::move(Numbers)};
}

/// `byte >> 8` and `(uint8_t)level / 256`.
std::optional<Complaint> scalesAway(Ancestors At, CheckContext &Ctx) {
  const auto &E = *At.as<BinaryOperator>();
  const Expr &Operand = *E.getLHS();
  const std::optional<uint64_t> By = naturalOf(*E.getRHS(), Ctx);
  const uint64_t Most = By ? possibleBits(Operand, Ctx) : EveryBit;
  const bool Shifts = E.getOpcode() == BO_Shr;
  if (!By || isUnbounded(Most) || Most == 0 ||
      (Shifts
           ? *By >= Ctx.context().getIntWidth(E.getType()) || Most >> *By != 0
           : Most >= *By))
    return std::nullopt;
  // `v >> 16 >> 16` is how portable code shifts by the width of a type.
  if (!isWrittenNumber(*E.getRHS()) || Ctx.constantOf(Operand) ||
      asBinary(Operand, {BO_Shr}) ||
      hasUncertainWidth(Operand, Ctx.context()) || isByteOfSeries(At, Ctx))
    return std::nullopt;
  return alwaysZero(E, Operand,
                    "the operand is at most " + std::to_string(Most) +
                        ", and " + std::to_string(Most) + " " +
                        E.getOpcodeStr().str() + " " + std::to_string(*By) +
                        " is 0",
                    Ctx.context());
}

/// `(v << 8) & 3`, `!v & FLAG` and `v & 1 != 1`.
std::optional<Complaint> masksAway(Ancestors At, CheckContext &Ctx) {
  const auto &E = *At.as<BinaryOperator>();
  const std::optional<uint64_t> Mask = naturalOf(*E.getRHS(), Ctx);
  if (!Mask)
    return std::nullopt;
  const ASTContext &Context = Ctx.context();
  const Expr &Operand = *E.getLHS();
  if (const auto *Test = dyn_cast<BinaryOperator>(E.getRHS()->IgnoreImpCasts());
      Test && Test->isComparisonOp() && *Mask == 0 && !Ctx.constantOf(Operand))
    return alwaysZero(E, Operand,
                      "'" + Test->getOpcodeStr().str() +
                          "' binds more tightly than '&', and " +
                          quoted(*Test, Context) + " is 0",
                      Context);
  const uint64_t Bits = possibleBits(Operand, Ctx);
  if (*Mask == 0 || Bits == 0 || (Bits & *Mask) != 0 || Ctx.constantOf(Operand))
    return std::nullopt;
  if (isNegation(Operand))
    return alwaysZero(E, Operand,
                      "'!' binds more tightly than '&' and gives 0 or 1, which "
                      "the mask " +
                          spellBits(*Mask) + " clears",
                      Context);
  if (!isWrittenNumber(*E.getRHS()) || containsMacro(Operand) ||
      hasUncertainWidth(Operand, Context) || hasSibling(E, {}, At, Ctx))
    return std::nullopt;
  return alwaysZero(
      E, Operand,
      "the operand can have only the bits " +
          spellBits(Bits & llvm::maskTrailingOnes<uint64_t>(std::min(
                               64U, Context.getIntWidth(E.getType())))) +
          ", and the mask is " + spellBits(*Mask),
      Context);
}

/// `(uint8_t)(v << 8)`, and the same by an implicit conversion.
std::optional<Complaint> isNarrowedAway(Ancestors At, CheckContext &Ctx) {
  const auto &E = *At.as<BinaryOperator>();
  Ancestors Outer = At.parent();
  while (Outer.as<ParenExpr>())
    Outer = Outer.parent();
  const auto *Cast = Outer.as<CastExpr>();
  if (!Cast || Cast->getCastKind() != CK_IntegralCast)
    return std::nullopt;
  const ASTContext &Context = Ctx.context();
  const unsigned Width = Context.getIntWidth(Cast->getType());
  if (Width >= Context.getIntWidth(E.getType()) || Width >= 64)
    return std::nullopt;
  const std::optional<uint64_t> N = naturalOf(*E.getRHS(), Ctx);
  const bool KeepsNothing =
      N &&
      (E.getOpcode() == BO_Shl
           ? *N >= Width
           : *N != 0 && static_cast<unsigned>(llvm::countr_zero(*N)) >= Width);
  if (!KeepsNothing || !isWrittenNumber(*E.getRHS()) ||
      Ctx.constantOf(*E.getLHS()) || Cast->getBeginLoc().isMacroID())
    return std::nullopt;
  return Complaint{Level::Bugs,
                   quoted(E, Context) + " is 0 once it is converted to " +
                       quoted(Cast->getType(), Context),
                   "its low " + std::to_string(Width) +
                       " bits are 0, and the type keeps no others"};
}

/// `a << 3 || a >> 5`.
std::optional<Complaint> joinsShiftsAsTruth(Ancestors At, CheckContext &Ctx) {
  const auto &E = *At.as<BinaryOperator>();
  const BinaryOperator *Left = asBinary(*E.getLHS(), {BO_Shl, BO_Shr});
  const BinaryOperator *Right =
      Left ? asBinary(*E.getRHS(), {BO_Shl, BO_Shr}) : nullptr;
  // Two shifts to the right ask whether either value is large.
  if (!Left || !Right ||
      (Left->getOpcode() == BO_Shr && Right->getOpcode() == BO_Shr) ||
      Left->getOperatorLoc().isMacroID() || Right->getOperatorLoc().isMacroID())
    return std::nullopt;
  return Complaint{Level::Bugs, "'||' keeps none of the bits of these shifts",
                   quoted(E, Ctx.context()) +
                       " is only ever 0 or 1; was '|' meant?"};
}

/// The array elements that \p Chain joins, each perhaps shifted. Empty if it
/// joins anything else.
llvm::SmallVector<const ArraySubscriptExpr *>
joinedElements(const BinaryOperator &Chain) {
  llvm::SmallVector<const ArraySubscriptExpr *> Elements;
  bool Shifts = false;
  for (const Expr *Operand : operandsOfChain(Chain)) {
    const BinaryOperator *Shift =
        asBinary(*Operand->IgnoreParenCasts(), {BO_Shl});
    Shifts |= Shift != nullptr;
    Elements.push_back(dyn_cast<ArraySubscriptExpr>(
        (Shift ? Shift->getLHS() : Operand)->IgnoreParenCasts()));
    if (!Elements.back())
      return {};
  }
  return Shifts ? Elements : decltype(Elements)();
}

/// The elements that are joined more than once, one for each repetition.
llvm::SmallVector<const Expr *>
repetitionsIn(llvm::ArrayRef<const ArraySubscriptExpr *> Elements,
              const CheckContext &Ctx) {
  llvm::SmallVector<const Expr *> Result;
  for (const auto [Index, Element] : llvm::enumerate(Elements))
    if (llvm::any_of(Elements.take_front(Index),
                     [&, Later = Element](const Expr *Earlier) {
                       return isSameOperand(*Earlier, *Later, Ctx);
                     }))
      Result.push_back(Element);
  return Result;
}

/// Whether a statement next to the one at \p At joins as many elements, all of
/// them different.
bool neighbourAdvances(Ancestors At, size_t Count, CheckContext &Ctx) {
  const BinaryOperatorKind Kind = At.as<BinaryOperator>()->getOpcode();
  while (!At.empty() && !At.parent().as<CompoundStmt>())
    At = At.parent();
  const auto *Block = At.parent().as<CompoundStmt>();
  if (!Block || !At.statement())
    return false;
  const llvm::ArrayRef<Stmt *> Body(Block->body_begin(), Block->size());
  const size_t Index = Ctx.indexOf(*At.statement(), *Block, Body);
  const auto Advances = [&](const Stmt &S) {
    const auto *Chain = dyn_cast<BinaryOperator>(&S);
    if (!Chain || Chain->getOpcode() != Kind)
      return false;
    const auto Elements = joinedElements(*Chain);
    return Elements.size() == Count && repetitionsIn(Elements, Ctx).empty();
  };
  return (Index > 0 && anyBelow(*Body[Index - 1], Advances)) ||
         (Index + 1 < Body.size() && anyBelow(*Body[Index + 1], Advances));
}

/// `b[2] << 8 | b[2]` among others that step through the array. Alone, it
/// scales a byte.
std::optional<Complaint> repeatsElement(Ancestors At, CheckContext &Ctx) {
  const auto Elements = joinedElements(*At.as<BinaryOperator>());
  const llvm::SmallVector<const Expr *> Repeated = repetitionsIn(Elements, Ctx);
  if (Repeated.size() != 1 ||
      (Elements.size() < 4 && !neighbourAdvances(At, Elements.size(), Ctx)))
    return std::nullopt;
  return Complaint{Level::Cleanup,
                   quoted(*Repeated.front(), Ctx.context()) +
                       " is used twice, where its neighbours step through the "
                       "array",
                   "this joins " + std::to_string(Elements.size()) +
                       " parts, but reads only " +
                       std::to_string(Elements.size() - 1) +
                       " of the elements"};
}

} // namespace

std::optional<Complaint> erasesBits(Ancestors At, CheckContext &Ctx) {
  const auto &E = *At.as<BinaryOperator>();
  if (!E.getType()->isIntegerType())
    return std::nullopt;
  switch (E.getOpcode()) {
  case BO_Shr:
  case BO_Div:
    return scalesAway(At, Ctx);
  case BO_And:
    if (std::optional<Complaint> Found = masksAway(At, Ctx))
      return Found;
    return isNarrowedAway(At, Ctx);
  case BO_Shl:
    return isNarrowedAway(At, Ctx);
  case BO_LOr:
    return joinsShiftsAsTruth(At, Ctx);
  case BO_Or:
  case BO_Add:
    return isa<ArraySubscriptExpr, BinaryOperator>(
               E.getRHS()->IgnoreParenCasts()) &&
                   isTopOfChain(At)
               ? repeatsElement(At, Ctx)
               : std::nullopt;
  default:
    return std::nullopt;
  }
}

} // namespace fold
