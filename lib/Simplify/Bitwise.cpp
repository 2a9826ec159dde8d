#include "Simplify/Bitwise.h"
#include "Algebra/Typing.h"
#include "Simplify/Reading.h"
#include "llvm/ADT/STLExtras.h"
#include <array>

namespace fold {
namespace {

/// A function of three bits: bit i is its value at the input i.
using Table = uint8_t;
constexpr std::array<Table, 3> Inputs = {0xAA, 0xCC, 0xF0};

Table applyToTables(Op O, Table A, Table B) {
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
  Table Left = 0;
  Table Right = 0;
};

using Formulas = std::array<Formula, 256>;

/// The shortest formulas that are made of `~` and the operators \p Binary.
Formulas findShortestFormulas(llvm::ArrayRef<Op> Binary) {
  Formulas Result;
  std::vector<std::vector<Table>> ByLength = {{Inputs.begin(), Inputs.end()}};
  for (const Table Input : Inputs)
    Result[Input].Kind = Op::Leaf;
  size_t Missing = Result.size() - Inputs.size() - 2;
  for (size_t Length = 1; Missing != 0; ++Length) {
    std::vector<Table> Found;
    const auto Try = [&](Op O, Table A, Table B) {
      const Table Next = applyToTables(O, A, B);
      if (Next == 0 || Next == UINT8_MAX || Result[Next].Kind != Op::Constant)
        return;
      Result[Next] = {O, A, B};
      Found.push_back(Next);
    };
    for (size_t LeftLength = 0; 2 * LeftLength < Length; ++LeftLength)
      for (const Table A : ByLength[LeftLength])
        for (const Table B : ByLength[Length - 1 - LeftLength])
          for (const Op O : Binary)
            Try(O, A, B);
    for (const Table A : ByLength.back())
      Try(Op::Complement, A, A);
    Missing -= Found.size();
    ByLength.push_back(std::move(Found));
  }
  return Result;
}

std::optional<Table> tableOf(Term T, llvm::SmallVectorImpl<Term> &Operands,
                             unsigned &Uses) {
  if (!T->isIn(BitOps) || T->isKnown()) {
    ++Uses;
    if (!llvm::is_contained(Operands, T))
      Operands.push_back(T);
    const size_t Index = llvm::find(Operands, T) - Operands.begin();
    return Index < Inputs.size() ? std::optional(Inputs[Index]) : std::nullopt;
  }
  const std::optional<Table> Left = tableOf(T->left(), Operands, Uses);
  if (T->is(Op::Complement))
    ++Uses;
  const std::optional<Table> Right = Left && !T->is(Op::Complement)
                                         ? tableOf(T->right(), Operands, Uses)
                                         : Left;
  return Left && Right ? std::optional(applyToTables(T->Kind, *Left, *Right))
                       : std::nullopt;
}

Term termFor(Table Wanted, const Formulas &Shortest,
             llvm::ArrayRef<Term> Operands, TermPool &Pool) {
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
  const Term Result = F.Kind == Op::Complement
                          ? Pool.apply(F.Kind, Left)
                          : Pool.apply(F.Kind, {Left, Right});
  return isWritable(Result, Pool.semantics()) ? Result : nullptr;
}

} // namespace

Term simplifyByKnownBits(Term T, Prover &Here) {
  NormalForm &Form = Here.normalForm();
  if (const llvm::KnownBits Bits = Form.bitsOf(T); Bits.isConstant())
    return Here.pool().constant({T->Ty, Bits.getConstant()});
  if (!T->isIn({Op::BitAnd, Op::BitOr}))
    return nullptr;
  for (const auto &[Kept, Dropped] :
       {std::pair(T->left(), T->right()), std::pair(T->right(), T->left())}) {
    const llvm::KnownBits A = Form.bitsOf(Kept);
    const llvm::KnownBits B = Form.bitsOf(Dropped);
    if ((T->is(Op::BitAnd) ? A.Zero | B.One : A.One | B.Zero).isAllOnes())
      return Kept;
  }
  return nullptr;
}

Term simplifyByTruthTable(Term T, TermPool &Pool) {
  llvm::SmallVector<Term, 4> Operands;
  unsigned Uses = 0;
  const std::optional<Table> Wanted = tableOf(T, Operands, Uses);
  // A formula that has no `~` and uses each operand once is the shortest.
  if (!Wanted || Uses <= Operands.size())
    return nullptr;
  static const Formulas Plain = findShortestFormulas({Op::BitAnd, Op::BitOr});
  static const Formulas Any =
      findShortestFormulas({Op::BitAnd, Op::BitOr, Op::BitXor});
  const Term First = termFor(*Wanted, Plain, Operands, Pool);
  const Term Second = termFor(*Wanted, Any, Operands, Pool);
  return !First || (Second && effortToRead(Second, T) < effortToRead(First, T))
             ? Second
             : First;
}

} // namespace fold
