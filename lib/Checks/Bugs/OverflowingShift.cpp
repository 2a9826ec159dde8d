// The rules of `fold-overflow` for shifts: a count that reaches the width, a
// byte that reaches the sign, and a 64-bit mask that is built in an `int`.

#include "AST/Walk.h"
#include "Checks/Bugs/BoundTest.h"
#include "Checks/Bugs/Operands.h"
#include "Checks/Bugs/OverflowRules.h"
#include "Checks/Bugs/Probe.h"
#include "Checks/Bugs/Suggestion.h"
#include "Checks/Bugs/Widening.h"
#include "Checks/Names.h"
#include "Edit/Literal.h"

using namespace clang;

namespace fold {
namespace {

constexpr OpSet Joining = {Op::BitOr, Op::BitXor, Op::Add};

Note widenOperand(const BinaryOperator &Shift, std::optional<std::string> To,
                  bool CanEdit, CheckContext &Ctx) {
  return suggest("widen the operand first", Shift,
                 CanEdit && To && !Shift.isAssignmentOp()
                     ? withCast(Shift, *Shift.getLHS(), *To, Ctx.context())
                     : std::nullopt,
                 Ctx);
}

/// What \p Increment adds to \p Counter, if that is a constant.
std::optional<Integer> stepOf(const Expr &Increment, const Decl *Counter,
                              CheckContext &Ctx) {
  if (const auto *Unary = dyn_cast<UnaryOperator>(&Increment);
      Unary && Unary->isIncrementDecrementOp() &&
      declarationOf(*Unary->getSubExpr()) == Counter)
    return Integer(Unary->isIncrementOp() ? 1 : -1);
  const BinaryOperator *Update =
      asBinary(Increment, {BO_AddAssign, BO_SubAssign});
  const std::optional<Scalar> Size =
      Update && declarationOf(*Update->getLHS()) == Counter
          ? Ctx.constantOf(*Update->getRHS())
          : std::nullopt;
  if (!Update || !Size)
    return std::nullopt;
  return Update->getOpcode() == BO_AddAssign ? Size->asInteger()
                                             : -Size->asInteger();
}

std::optional<Scalar> startOf(const Stmt &Init, const Decl *Counter,
                              CheckContext &Ctx) {
  if (const auto *Declarations = dyn_cast<DeclStmt>(&Init)) {
    const auto *Variable = dyn_cast<VarDecl>(Counter);
    return Variable && Variable->getInit() &&
                   llvm::is_contained(Declarations->decls(), Counter)
               ? Ctx.constantOf(*Variable->getInit())
               : std::nullopt;
  }
  const auto *Assignment = dyn_cast<BinaryOperator>(&Init);
  return Assignment && Assignment->getOpcode() == BO_Assign &&
                 declarationOf(*Assignment->getLHS()) == Counter
             ? Ctx.constantOf(*Assignment->getRHS())
             : std::nullopt;
}

/// The values that a loop around \p At with constant limits gives \p Counter.
/// Empty if there is no such loop, or if it is long.
llvm::SmallVector<Integer> loopValuesOf(const Decl *Counter, Ancestors At,
                                        CheckContext &Ctx) {
  constexpr size_t MaxRounds = 128;
  for (; Counter && !At.empty(); At = At.parent()) {
    const auto *Loop = At.as<ForStmt>();
    const std::optional<Integer> Step =
        Loop && Loop->getInit() && Loop->getCond() && Loop->getInc()
            ? stepOf(*Loop->getInc(), Counter, Ctx)
            : std::nullopt;
    if (!Loop || !Step)
      continue;
    const std::optional<Scalar> Start = startOf(*Loop->getInit(), Counter, Ctx);
    const std::optional<BoundTest> Test = boundTestOf(*Loop->getCond(), Ctx);
    if (!Start || !Test || declarationOf(*Test->Subject) != Counter)
      return {};
    llvm::SmallVector<Integer> Values;
    for (Integer Value = Start->asInteger();
         Test->holdsAt(Scalar::of(Test->Bound.Ty, Value)); Value += *Step) {
      if (Values.size() == MaxRounds)
        return {};
      Values.push_back(Value);
    }
    return Values;
  }
  return {};
}

/// The one variable that \p Count is computed from, or null.
const Decl *soleVariableOf(const Expr &Count) {
  const Decl *Found = nullptr;
  const bool HasOthers = anyBelow(Count, [&](const Stmt &S) {
    const auto *Name = dyn_cast<DeclRefExpr>(&S);
    if (!Name)
      return !isa<BinaryOperator, ParenExpr, CastExpr, IntegerLiteral>(S);
    if (!isa<VarDecl>(Name->getDecl()))
      return false;
    const Decl *Earlier = std::exchange(Found, Name->getDecl());
    return Earlier && Earlier != Found;
  });
  return HasOthers ? nullptr : Found;
}

/// An input that the code itself provides for, by a literal, a mask, a
/// remainder or a loop, and on which the count is \p Width or more.
std::optional<std::string> showLargeCount(Ancestors At, unsigned Width,
                                          CheckContext &Ctx) {
  // A wider mask only takes a field out of a word.
  constexpr uint64_t MaxMeantCount = 63;
  const Expr &Count = *At.as<BinaryOperator>()->getRHS();
  if (const std::optional<uint64_t> N = naturalOf(Count, Ctx))
    return *N >= Width ? std::optional("the count is " + std::to_string(*N))
                       : std::nullopt;
  const uint64_t Most = possibleBits(Count, Ctx);
  if (Most < Width)
    return std::nullopt;
  const BinaryOperator *Limit = asBinary(Count, {BO_And, BO_Rem});
  const uint64_t Allowed =
      Limit ? naturalOf(*Limit->getRHS(), Ctx).value_or(EveryBit) : EveryBit;
  const bool IsLimited = Most <= MaxMeantCount ||
                         (Allowed > Width - 1 && Allowed <= MaxMeantCount + 1);
  llvm::SmallVector<Integer> Rounds =
      loopValuesOf(soleVariableOf(Count), At, Ctx);
  if (Rounds.empty() &&
      (!IsLimited || Count.IgnoreParenImpCasts()->refersToBitField()))
    return std::nullopt;

  Probe Counted(Count, At, Ctx);
  const Term T = Counted.term();
  if (!T || !T->Ty.isInteger())
    return std::nullopt;
  const auto IsLarge = [&](const Input &Values) {
    const std::optional<Scalar> N = Values.evaluate(T);
    return N && N->asInteger() >= Width;
  };
  if (const llvm::SmallVector<Term> Leaves = leavesOf(T); !Rounds.empty()) {
    if (Leaves.size() != 1)
      return std::nullopt;
    Input Round(Leaves, Counted.pool().semantics());
    const Integer *First = llvm::find_if(Rounds, [&](const Integer &Value) {
      Round.set(Leaves.front(), Scalar::of(Leaves.front()->Ty, Value));
      return IsLarge(Round);
    });
    if (First == Rounds.end())
      return std::nullopt;
    TermPool &Pool = Counted.pool();
    Counted.require(
        {Pool.make(Op::Equal, fold::Type::boolean(),
                   {Leaves.front(), Pool.number(Leaves.front()->Ty, *First)}),
         true});
  }
  const std::optional<Input> Values = Counted.smallestExample(T, IsLarge);
  const std::optional<Scalar> N = Values ? Values->evaluate(T) : std::nullopt;
  if (!Values || !N)
    return std::nullopt;
  return Counted.describe(*Values, T) + "the count is " + spellNumber(*N);
}

std::optional<Complaint> reachesWidth(Ancestors At, bool CanEdit,
                                      CheckContext &Ctx) {
  const auto &E = *At.as<BinaryOperator>();
  const ASTContext &Context = Ctx.context();
  const unsigned Width = Context.getIntWidth(E.getType());
  // OpenCL reduces the count, and constants have a check of their own.
  const std::optional<std::string> Numbers =
      Context.getLangOpts().OpenCL ? std::nullopt
                                   : showLargeCount(At, Width, Ctx);
  if (!Numbers || (Ctx.constantOf(*E.getLHS()) && Ctx.constantOf(*E.getRHS())))
    return std::nullopt;
  Complaint Found{Level::Bugs,
                  "this shift can reach the width of " +
                      quoted(E.getType(), Context),
                  *Numbers + ", and " + quoted(E.getType(), Context) + " has " +
                      std::to_string(Width) + " bits"};
  if (const std::optional<Widening> Wider = wideningOf(At, Joining, Context);
      Wider && E.getOpcode() == BO_Shl)
    Found.Advice = {
        widenOperand(E, nameOfType(Wider->To, Context), CanEdit, Ctx)};
  return Found;
}

/// Whether the widened value is stored as a size. In 32 bits, that is mostly
/// far below 2 GiB.
bool becomesSize(const Widening &W) {
  const Ancestors Consumer = W.At.consumer();
  const auto *Store = Consumer.as<BinaryOperator>();
  const Expr *Target = Store && Store->isAssignmentOp()
                           ? Store->getLHS()->IgnoreParens()
                           : nullptr;
  if (const auto *Through = dyn_cast_if_present<UnaryOperator>(Target))
    Target = Through->getSubExpr();
  return Target && hasWord(wordsOf(*Target), {"size"});
}

/// `uint64_t word = byte << 24`.
std::optional<Complaint> spreadsSign(Ancestors At, bool CanEdit,
                                     CheckContext &Ctx) {
  const auto &E = *At.as<BinaryOperator>();
  const ASTContext &Context = Ctx.context();
  const unsigned Width = Context.getIntWidth(E.getType());
  const uint64_t Count = naturalOf(*E.getRHS(), Ctx).value_or(0);
  if (Count < Width / 2 || Count >= Width ||
      !E.getType()->isSignedIntegerType())
    return std::nullopt;
  const uint64_t Sign = uint64_t{1} << (Width - 1 - Count);
  const uint64_t Bits = possibleBits(*E.getLHS(), Ctx);
  const std::optional<Widening> Wider =
      !isUnbounded(Bits) && (Bits & Sign) != 0 && !Ctx.constantOf(*E.getLHS())
          ? wideningOf(At, Joining, Context)
          : std::nullopt;
  // A signed result may be meant to have the sign of the bytes.
  if (!Wider || !Wider->To->isUnsignedIntegerType() ||
      isNarrowedAgain(*Wider, Width, Ctx))
    return std::nullopt;
  if (const auto *Next = Wider->At.consumer().as<BinaryOperator>();
      Next && Next->getOpcode() == BO_Shl)
    return std::nullopt;
  const unsigned WideBits = Context.getIntWidth(Wider->To);
  if (WideBits > 64)
    return std::nullopt;
  const uint64_t Meant = Sign << Count;
  // Portable code writes `long` for 32 bits, and heeds no more than those.
  const bool IsLong = WideBits == 64 && !isFixed64(Wider->To, Context);
  return Complaint{
      IsLong || becomesSize(*Wider) ? Level::All : Level::Bugs,
      "this shift can set the sign bit, which spreads when it is widened to " +
          quoted(Wider->To, Context),
      "from " + describe(*E.getLHS()->IgnoreParenImpCasts(), Context) + " = " +
          std::to_string(Sign) + " this gives " +
          spellBits(-Meant & llvm::maskTrailingOnes<uint64_t>(WideBits)) +
          "; it should be " + spellBits(Meant),
      {widenOperand(E, nameOfType(Wider->To, Context), CanEdit, Ctx)}};
}

/// Whether the widened value is combined bit by bit, or is a mask of low bits.
bool isMask(const Widening &W) {
  const auto *Use = W.At.consumer().as<BinaryOperator>();
  const std::optional<Op> Kind =
      Use ? operationOf(Use->getOpcode()) : std::nullopt;
  return (Kind && BitOps.contains(*Kind)) ||
         (!W.IsDirect && !W.At.consumer().as<CallExpr>() &&
          (!Use || Use->getOpcode() == BO_Assign));
}

/// `while (!(word & (1 << bit))) bit++`: a scan stops at a bit that it knows to
/// be there.
bool scansForBit(const Expr &Count, const Widening &W, CheckContext &Ctx) {
  const auto *Use = W.At.consumer().as<BinaryOperator>();
  const LocalChanges *Changes = Ctx.changesAt(W.At);
  return Use && Use->getOpcode() == BO_And && W.IsDirect && Changes &&
         anyBelow(Count, [&](const Stmt &S) {
           return Changes->Changed.contains(declarationNamedBy(S));
         });
}

/// `offset & ((1 << log_block_size) - 1)`: the count is the logarithm of a
/// size, and a size fits in an `int`.
bool masksWithinBlock(const Expr &Count, const Widening &W) {
  const auto IsLogarithm = [](StringRef Word) {
    return Word.starts_with("log") || Word.ends_with("shift") ||
           Word == "order";
  };
  return !W.IsDirect &&
         isa<BinaryOperator>(W.At.as<Expr>()->IgnoreParenCasts()) &&
         (wordsOf(Count).empty() || llvm::any_of(wordsOf(Count), IsLogarithm));
}

/// `flags64 &= (1 << n) - 1`.
std::optional<Complaint> buildsNarrowMask(Ancestors At, bool CanEdit,
                                          CheckContext &Ctx) {
  const auto &E = *At.as<BinaryOperator>();
  const ASTContext &Context = Ctx.context();
  const auto *One = dyn_cast<IntegerLiteral>(E.getLHS()->IgnoreParens());
  const std::optional<Widening> Wider =
      One && One->getValue() == 1 && One->getType() == Context.IntTy
          ? wideningOf(At, {Op::Subtract, Op::Complement}, Context)
          : std::nullopt;
  const unsigned Width = Context.getIntWidth(E.getType());
  if (!Wider || !isFixed64(Wider->To, Context) || !isMask(*Wider) ||
      Ctx.constantOf(*E.getRHS()) || isNarrowedAgain(*Wider, Width, Ctx) ||
      E.getRHS()->IgnoreParenImpCasts()->getType()->isEnumeralType())
    return std::nullopt;
  Probe Counted(*E.getRHS(), At, Ctx);
  const Term T = Counted.term();
  const auto CountAt = [T](const Input &Values) {
    const std::optional<Scalar> N = Values.evaluate(T);
    return N ? N->asInteger() : Integer();
  };
  const std::optional<Input> Values =
      T ? Counted.smallestExample(
              T, [&](const Input &Tried) { return CountAt(Tried) >= Width; })
        : std::nullopt;
  if (!Values || CountAt(*Values) > 63 || Counted.hasClampedLeaf())
    return std::nullopt;
  return Complaint{
      scansForBit(*E.getRHS(), *Wider, Ctx) ||
              masksWithinBlock(*E.getRHS(), *Wider)
          ? Level::All
          : Level::Cleanup,
      "this mask is computed in 'int', and then widened to " +
          quoted(Wider->To, Context),
      Counted.describe(*Values, T, "from") +
          "the shift is undefined; it should give " +
          spellBits(uint64_t{1} << static_cast<int64_t>(CountAt(*Values))),
      {widenOperand(E, nameOfType(Wider->To, Context), CanEdit, Ctx)}};
}

} // namespace

std::optional<Complaint> overflowingShift(Ancestors At, bool CanEdit,
                                          CheckContext &Ctx) {
  if (std::optional<Complaint> Found = reachesWidth(At, CanEdit, Ctx))
    return Found;
  if (At.as<BinaryOperator>()->getOpcode() != BO_Shl)
    return std::nullopt;
  if (std::optional<Complaint> Found = spreadsSign(At, CanEdit, Ctx))
    return Found;
  return buildsNarrowMask(At, CanEdit, Ctx);
}

} // namespace fold
