#include "Checks/Statements/Text.h"
#include "AST/Text.h"
#include "clang/AST/ExprCXX.h"

using namespace clang;

namespace fold::statements {
namespace {

Precedence tighter(Precedence P) {
  return static_cast<Precedence>(static_cast<unsigned>(P) + 1);
}

/// The loosest operator that can stand bare as operand \p Index of \p Parent.
Precedence loosestOperand(const Expression &Parent, unsigned Index) {
  switch (Parent.Kind) {
  case Form::Call:
  case Form::Subscript:
  case Form::Member:
    return Index == 0 ? Precedence::Primary : Precedence::Assignment;
  case Form::Assignment:
  case Form::Update:
    return Index == 0 ? Precedence::Prefix : Precedence::Assignment;
  case Form::Cast:
    return Parent.Binds == Precedence::Primary ? Precedence::Assignment
                                               : Precedence::Prefix;
  default:
    if (Parent.Operation == Op::Select)
      return Index == 2 ? Precedence::Conditional : Precedence::Or;
    return Index == 0 ? Parent.Binds : tighter(Parent.Binds);
  }
}

bool readsBadly(const Expression &Parent, unsigned Index) {
  const Expression &Part = *Parent.Operands[Index];
  // A statement that begins with `T(p)[0]` or `T(f)()` is a declaration.
  if (Index == 0 && (Parent.is(Form::Subscript) || Parent.is(Form::Call)))
    return Part.is(Form::Cast) &&
           isa_and_present<CXXFunctionalCastExpr>(Part.Source);
  const bool IsBinary = Parent.Operands.size() == 2;
  const bool IsBitwise =
      IsBinary && (Parent.isOperator(BitOps) || Parent.isOperator(ShiftOps));
  if (Part.isOperator({Op::Not}))
    return Index == 0 && (IsBitwise || Parent.isOperator(ComparisonOps));
  if (Part.Binds >= Precedence::Prefix)
    return false;
  if (Parent.isOperator({Op::Select}) && Index == 0)
    return !Part.isTruthValue() && !Part.Operands.empty() &&
           Part.right().isTruthValue();
  if (Parent.isOperator(ComparisonOps))
    return Part.isOperator(ComparisonOps);
  return (IsBitwise && Part.Operation != Parent.Operation) ||
         (Parent.isOperator({Op::Or}) && Part.isOperator({Op::And}));
}

class Printer {
public:
  explicit Printer(bool OnOneLine) : OnOneLine(OnOneLine) {}

  void print(const Action &A) {
    print(*A.Root,
          A.Root->Source != A.Original->Source &&
              keepsGroupAtTop(*A.Root, A.Use),
          0);
  }

  std::string Text;
  /// The blanks before binary operators, with how deep each operator lies.
  llvm::SmallVector<std::pair<size_t, unsigned>> Breaks;

private:
  void print(const Expression &E, bool WantsGroup, unsigned Depth) {
    const bool Adds = WantsGroup && E.Open.empty();
    append(Adds ? "(" : E.Open);
    for (const auto [Index, Operand] : llvm::enumerate(E.Operands)) {
      const size_t Offset = Text.size();
      append(E.Gaps[Index]);
      if (Index > 0 && !E.assigns() &&
          StringRef(Text).substr(Offset).starts_with(" "))
        Breaks.push_back({Offset, Depth});
      // What the author left bare stays so, unless the grammar objects.
      const bool IsAtHome = Operand->Home && Operand->Home == E.Source;
      print(*Operand,
            IsAtHome && (Operand->is(Form::Opaque) ||
                         Operand->Binds >= loosestOperand(E, Index))
                ? false
                : wantsGroup(E, Index),
            Depth + (Operand->Binds == E.Binds ? 0 : 1));
    }
    append(E.Gaps.back(), E.Operands.empty());
    append(Adds ? ")" : E.Close);
  }

  void append(StringRef More, bool IsVerbatim = false) {
    // A gap that begins with a dot names a member.
    if (wouldGlue(Text, More) && (IsVerbatim || !More.starts_with(".")))
      Text += ' ';
    while (OnOneLine && !IsVerbatim && More.contains('\n')) {
      const auto [Line, Rest] = More.split('\n');
      Text += Line.rtrim();
      More = Rest.ltrim();
      if (!StringRef("([ ").contains(StringRef(Text).take_back()) &&
          !More.starts_with(")"))
        Text += ' ';
    }
    Text += More;
  }

  bool OnOneLine;
};

} // namespace

bool wantsGroup(const Expression &Parent, unsigned Index) {
  return Parent.Operands[Index]->Binds < loosestOperand(Parent, Index) ||
         readsBadly(Parent, Index);
}

bool keepsGroupAtTop(const Expression &Root, Slot Place) {
  // At the start of a statement or a condition, `T(x)` may be a declaration.
  const Expression *First = &Root;
  while (!First->Operands.empty() && First->Gaps.front().empty())
    First = &First->left();
  const bool MayDeclare = isa_and_present<CXXFunctionalCastExpr>(First->Source);
  if (Place.Sees == Slot::Discarded)
    return MayDeclare;
  return Root.Binds <= Precedence::Assignment;
}

std::string textOf(const Action &A, bool OnOneLine) {
  Printer Out(OnOneLine);
  Out.print(A);
  return Out.Text;
}

std::string wrappedTextOf(const Action &A, size_t Width, StringRef Break) {
  Printer Out(true);
  Out.print(A);
  std::string Result;
  size_t Done = 0;
  for (const auto *Next = Out.Breaks.begin();
       Next != Out.Breaks.end() && Out.Text.size() - Done > Width;) {
    const auto *Best = Next;
    // A break that leaves little on its line is taken only for want of another.
    for (; Next != Out.Breaks.end() && Next->first - Done <= Width; ++Next)
      if (Next->second <= Best->second || Best->first - Done < Width / 4)
        Best = Next;
    Result += Out.Text.substr(Done, Best->first - Done) + Break.str();
    Done = Best->first + 1;
    Next = Best + 1;
  }
  return Result + Out.Text.substr(Done);
}

} // namespace fold::statements
