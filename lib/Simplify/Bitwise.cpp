#include "Simplify/Bitwise.h"
#include "Simplify/Rebuild.h"
#include "llvm/ADT/STLExtras.h"
#include <array>
#include <map>

using llvm::APInt;
using llvm::ArrayRef;

namespace fold {
namespace {

/// Larger formulas are not tabulated, and longer chains not regrouped.
constexpr uint64_t MaxOperators = 64;
constexpr size_t MaxMembers = 8;

constexpr std::array<TruthTable, 3> Inputs = {0xAA, 0xCC, 0xF0};

TruthTable applyToTables(Op O, TruthTable A, TruthTable B) {
  switch (O) {
  case Op::BitAnd:
    return A & B;
  case Op::BitOr:
    return A | B;
  case Op::BitXor:
    return A ^ B;
  default:
    return ~A;
  }
}

/// The last operation of a shortest formula; `Leaf` for an input.
struct Formula {
  Op Kind = Op::Constant;
  TruthTable Left = 0;
  TruthTable Right = 0;
};

using Formulas = std::array<Formula, 256>;

/// The shortest formulas that are made of `~` and the operators \p Binary.
Formulas findShortestFormulas(llvm::ArrayRef<Op> Binary) {
  Formulas Result;
  std::vector<std::vector<TruthTable>> ByLength = {
      {Inputs.begin(), Inputs.end()}};
  for (const TruthTable Input : Inputs)
    Result[Input].Kind = Op::Leaf;
  size_t Missing = Result.size() - Inputs.size() - 2;
  for (size_t Length = 1; Missing != 0; ++Length) {
    std::vector<TruthTable> Found;
    const auto Try = [&](Op O, TruthTable A, TruthTable B) {
      const TruthTable Next = applyToTables(O, A, B);
      if (Next == 0 || Next == UINT8_MAX || Result[Next].Kind != Op::Constant)
        return;
      Result[Next] = {O, A, B};
      Found.push_back(Next);
    };
    for (size_t LeftLength = 0; 2 * LeftLength < Length; ++LeftLength)
      for (const TruthTable A : ByLength[LeftLength])
        for (const TruthTable B : ByLength[Length - 1 - LeftLength])
          for (const Op O : Binary)
            Try(O, A, B);
    for (const TruthTable A : ByLength.back())
      Try(Op::Complement, A, A);
    Missing -= Found.size();
    ByLength.push_back(std::move(Found));
  }
  return Result;
}

Term termFor(TruthTable Wanted, const Formulas &Shortest,
             ArrayRef<Term> Operands, TermPool &Pool) {
  const Formula &F = Shortest[Wanted];
  if (F.Kind == Op::Constant)
    return Pool.number(Operands.front()->Ty, Integer(Wanted == 0 ? 0 : -1));
  if (F.Kind == Op::Leaf) {
    const size_t Index = llvm::find(Inputs, Wanted) - Inputs.begin();
    return Index < Operands.size() ? Operands[Index] : nullptr;
  }
  Term Left = termFor(F.Left, Shortest, Operands, Pool);
  Term Right = termFor(F.Right, Shortest, Operands, Pool);
  if (!Left || !Right)
    return nullptr;
  if (llvm::countr_zero(Right->Leaves) < llvm::countr_zero(Left->Leaves))
    std::swap(Left, Right);
  return F.Kind == Op::Complement ? Pool.apply(F.Kind, Left)
                                  : Pool.apply(F.Kind, {Left, Right});
}

/// The table of \p T. With a \p Bit, a constant is no operand, but that bit.
std::optional<TruthTable> tabulate(Term T,
                                   llvm::SmallVectorImpl<Term> &Operands,
                                   std::optional<unsigned> Bit) {
  if (Bit && T->isKnown())
    return T->Known.front().Bits[*Bit] ? UINT8_MAX : 0;
  if (!T->isIn(BitOps) || T->isKnown()) {
    if (!llvm::is_contained(Operands, T))
      Operands.push_back(T);
    const size_t Index = llvm::find(Operands, T) - Operands.begin();
    return Index < Inputs.size() ? std::optional(Inputs[Index]) : std::nullopt;
  }
  const std::optional<TruthTable> Left = tabulate(T->left(), Operands, Bit);
  const std::optional<TruthTable> Right =
      Left && !T->is(Op::Complement) ? tabulate(T->right(), Operands, Bit)
                                     : Left;
  return Left && Right ? std::optional(applyToTables(T->Kind, *Left, *Right))
                       : std::nullopt;
}

/// How many bitwise operators \p T has above its other operands, and how many
/// of those operands are constants.
std::pair<unsigned, unsigned> countOperators(Term T) {
  if (!T->isIn(BitOps) || T->isKnown())
    return {0, T->isKnown() ? 1 : 0};
  std::pair<unsigned, unsigned> Sum = {1, 0};
  for (const Term Operand : T->Operands) {
    const auto [Operators, Constants] = countOperators(Operand);
    Sum = {Sum.first + Operators, Sum.second + Constants};
  }
  return Sum;
}

Forms shortestFormulas(Term T, TermPool &Pool) {
  llvm::SmallVector<Term, 4> Operands;
  const std::optional<TruthTable> Wanted = truthTableOf(T, Operands);
  // A formula that has no `~` and uses each operand once is the shortest.
  return Wanted && countOperators(T).first >= Operands.size()
             ? formulasFor(*Wanted, Operands, Pool)
             : Forms();
}

/// The masks of \p T sort its bits into classes, each with a table of its own.
/// If there are two classes, one mask that tells them apart is enough.
Forms withMergedMasks(Term T, TermPool &Pool) {
  const unsigned Width = T->Ty.Width;
  if (T->Price.Operators > MaxOperators || countOperators(T).first < 2 ||
      countOperators(T).second == 0)
    return {};
  llvm::SmallVector<Term, 4> Operands;
  std::map<TruthTable, APInt> Classes;
  for (unsigned Bit = 0; Bit < Width; ++Bit) {
    const std::optional<TruthTable> Table = tabulate(T, Operands, Bit);
    if (!Table)
      return {};
    Classes.try_emplace(*Table, Width, 0).first->second.setBit(Bit);
  }
  if (Operands.empty())
    return {};
  if (Classes.size() == 1)
    return formulasFor(Classes.begin()->first, Operands, Pool);
  if (Operands.size() == 1 && Classes.size() > 2) {
    const auto Where = [&](TruthTable Table) {
      return Classes.try_emplace(Table, Width, 0).first->second;
    };
    const APInt Flipped = Where(UINT8_MAX - Inputs[0]);
    const Term Kept = Pool.apply(
        Op::BitAnd,
        {Operands[0], maskTerm(Where(Inputs[0]) | Flipped, T->Ty, Pool)});
    return {
        Pool.apply(Flipped.isZero() ? Op::BitOr : Op::BitXor,
                   {Kept, maskTerm(Where(UINT8_MAX) | Flipped, T->Ty, Pool)})};
  }
  if (Classes.size() > 2 || Operands.size() == Inputs.size())
    return {};
  Forms Result;
  const TruthTable Selector = Inputs[Operands.size()];
  Operands.emplace_back();
  for (const auto &[Table, Bits] : Classes) {
    const TruthTable Other =
        Classes.begin()->first ^ Classes.rbegin()->first ^ Table;
    Operands.back() = maskTerm(Bits, T->Ty, Pool);
    Result.append(
        formulasFor((Table & Selector) | (Other & ~Selector), Operands, Pool));
  }
  return Result;
}

/// `a << s | b << s` is `(a | b) << s`. Null if \p T has no such form.
Term withCommonShift(Term T, TermPool &Pool) {
  const Term A = T->left();
  const Term B = T->right();
  if (!A->isIn(ShiftOps) || A->Kind != B->Kind || A->right() != B->right())
    return nullptr;
  return Pool.withOperands(
      A, {Pool.withOperands(T, {A->left(), B->left()}), A->right()});
}

void collectMembers(Term T, Op Chain, llvm::SmallVectorImpl<Term> &Members) {
  if (!T->is(Chain) || T->isKnown() || Members.size() > MaxMembers)
    Members.push_back(T);
  else
    for (const Term Operand : T->Operands)
      collectMembers(Operand, Chain, Members);
}

/// Offers the chain with shorter forms of its members \p First and \p Second.
void mergePair(ArrayRef<Term> Members, size_t First, size_t Second,
               Candidates &Out) {
  TermPool &Pool = Out.pool();
  const Term T = Out.subject();
  const Term Pair = Pool.withOperands(T, {Members[First], Members[Second]});
  const auto Offer = [&](Term Merged, Law By) {
    if (!Merged)
      return;
    Term Result = nullptr;
    for (const auto [Index, Member] : llvm::enumerate(Members))
      if (const Term Next = Index == First ? Merged : Member; Index != Second)
        Result = Result ? Pool.withOperands(T, {Result, Next}) : Next;
    Out.offerIfDefined(Result, By, RuleGroup::Bitwise);
  };
  Offer(withCommonShift(Pair, Pool), Law::CommonShift);
  if (Pair->isKnown())
    Offer(maskTerm(Pair->Known.front().Bits, T->Ty, Pool), Law::MergeMasks);
  if (Members.size() == 2 ||
      (Pair->left()->Leaves & Pair->right()->Leaves) == 0)
    return;
  for (const Term Form : shortestFormulas(Pair, Pool))
    Offer(Form, Law::TruthTable);
  for (const Term Form : withMergedMasks(Pair, Pool))
    Offer(Form, Law::MergeMasks);
}

} // namespace

std::optional<TruthTable> truthTableOf(Term T,
                                       llvm::SmallVectorImpl<Term> &Operands) {
  return T->Price.Operators > MaxOperators
             ? std::nullopt
             : tabulate(T, Operands, std::nullopt);
}

Forms formulasFor(TruthTable Wanted, ArrayRef<Term> Operands, TermPool &Pool) {
  static const Formulas WithoutXor =
      findShortestFormulas({Op::BitAnd, Op::BitOr});
  static const Formulas WithXor =
      findShortestFormulas({Op::BitAnd, Op::BitOr, Op::BitXor});
  Forms Result;
  for (const Formulas *Shortest : {&WithoutXor, &WithXor})
    if (const Term Form = termFor(Wanted, *Shortest, Operands, Pool);
        Form && !llvm::is_contained(Result, Form))
      Result.push_back(Form);
  return Result;
}

std::optional<BitOperation> asBitOperation(Term T) {
  if (T->Operands.size() != 2 || !T->Ty.isInteger())
    return std::nullopt;
  const unsigned Width = T->Ty.Width;
  if (T->isIn(ShiftOps)) {
    const std::optional<unsigned> Count = shiftCountOf(T);
    return Count ? std::optional(
                       BitOperation{T->Kind, T->left(), APInt(Width, *Count)})
                 : std::nullopt;
  }
  if (T->isIn(BitOps) && T->left()->isKnown())
    return BitOperation{T->Kind, T->right(), T->left()->Known.front().Bits};
  if (!T->right()->isKnown())
    return std::nullopt;
  const APInt &Bits = T->right()->Known.front().Bits;
  if (T->isIn(BitOps))
    return BitOperation{T->Kind, T->left(), Bits};
  if (!T->isIn(DivisionOps) || T->Ty.Signed || !Bits.isPowerOf2())
    return std::nullopt;
  if (T->is(Op::Remainder))
    return BitOperation{Op::BitAnd, T->left(), Bits - 1};
  return BitOperation{Op::ShiftRight, T->left(), APInt(Width, Bits.logBase2())};
}

Term maskTerm(const APInt &Bits, Type Ty, TermPool &Pool) {
  if (Bits.isSignBitSet() && 2 * Bits.popcount() > Ty.Width)
    return Pool.apply(Op::Complement, Pool.constant({Ty, ~Bits}));
  return Pool.constant({Ty, Bits});
}

void simplifyByKnownBits(Candidates &Out) {
  const Term T = Out.subject();
  NormalForm &Form = Out.prover().normalForm();
  if (const llvm::KnownBits Bits = Form.bitsOf(T); Bits.isConstant())
    Out.offer(Out.pool().constant({T->Ty, Bits.getConstant()}), Law::KnownBits,
              RuleGroup::Bitwise);
  if (!T->isIn({Op::BitAnd, Op::BitOr}))
    return;
  for (const unsigned Kept : {0, 1}) {
    const llvm::KnownBits A = Form.bitsOf(T->Operands[Kept]);
    const llvm::KnownBits B = Form.bitsOf(T->Operands[1 - Kept]);
    if ((T->is(Op::BitAnd) ? A.Zero | B.One : A.One | B.Zero).isAllOnes())
      Out.offer(T->Operands[Kept], Law::KnownBits, RuleGroup::Bitwise);
  }
}

void simplifyByTruthTable(Candidates &Out) {
  for (const Term Form : shortestFormulas(Out.subject(), Out.pool()))
    Out.offer(Form, Law::TruthTable, RuleGroup::Bitwise);
}

void compareByTruthTable(Candidates &Out) {
  const Term T = Out.subject();
  TermPool &Pool = Out.pool();
  if (!isIntegerComparison(T) || !T->isIn({Op::Equal, Op::NotEqual}) ||
      !T->Contains.intersects(BitOps) ||
      (T->left()->Leaves & T->right()->Leaves) == 0)
    return;
  // `(x & mask) == mask` is how a test for several bits is written.
  for (const unsigned Side : {0, 1})
    if (T->Operands[Side]->is(Op::BitAnd) &&
        llvm::is_contained(T->Operands[Side]->Operands, T->Operands[1 - Side]))
      return;
  // Two words are equal if their exclusive or is zero.
  for (const Term Form :
       shortestFormulas(Pool.apply(Op::BitXor, T->Operands), Pool))
    Out.offer(Form->is(Op::BitXor)
                  ? Pool.apply(T->Kind, Form->Operands)
                  : Pool.apply(T->Kind, {Form, Pool.number(Form->Ty, 0)}),
              Law::TruthTable, RuleGroup::Bitwise);
}

void regroupBits(Candidates &Out) {
  const Term T = Out.subject();
  if (T->is(Op::Add)) {
    NormalForm &Form = Out.prover().normalForm();
    if (T->Contains.contains(Op::BitAnd) &&
        (T->left()->Leaves & T->right()->Leaves) != 0 &&
        llvm::KnownBits::haveNoCommonBitsSet(Form.bitsOf(T->left()),
                                             Form.bitsOf(T->right())))
      for (const Term Merged : withMergedMasks(
               Out.pool().apply(Op::BitOr, T->Operands), Out.pool()))
        Out.offer(Merged, Law::MergeMasks, RuleGroup::Bitwise);
    return;
  }
  for (const Term Form : withMergedMasks(T, Out.pool()))
    Out.offer(Form, Law::MergeMasks, RuleGroup::Bitwise);
  if (T->is(Op::Complement) || T->Price.Operators > MaxOperators)
    return;
  llvm::SmallVector<Term> Members;
  collectMembers(T->left(), T->Kind, Members);
  // Pairs within one operand were tried when that was simplified.
  const size_t OnTheLeft = Members.size();
  collectMembers(T->right(), T->Kind, Members);
  for (size_t Second = OnTheLeft; Second < Members.size(); ++Second)
    for (size_t First = 0; First < OnTheLeft && Out.prover().budget().spend();
         ++First)
      mergePair(Members, First, Second, Out);
}

} // namespace fold
