#include "Checks/Bugs/MacroGrouping.h"
#include "AST/TypeModel.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace fold {
namespace {

/// Deeper macros and longer expressions are not looked at.
constexpr size_t MaxNesting = 16;
constexpr size_t MaxItems = 128;

void appendNesting(SourceLocation Token, const SourceManager &Sources,
                   Nesting &Result, size_t Depth) {
  if (Token.isFileID() || Depth > MaxNesting || Result.size() > MaxNesting)
    return;
  const SourceLocation Use =
      Sources.getImmediateExpansionRange(Token).getBegin();
  appendNesting(Use, Sources, Result, Depth + 1);
  if (!Sources.isMacroArgExpansion(Token)) {
    const int Offset = static_cast<int>(Sources.getFileOffset(Token));
    Result.push_back({Token.getLocWithOffset(-Offset), false});
    return;
  }
  Result.push_back({Use, true});
  // The argument may itself use macros.
  appendNesting(Sources.getImmediateSpellingLoc(Token), Sources, Result,
                Depth + 1);
}

/// An operand, an operator or the second half of a `?:`.
struct Item {
  enum Role : uint8_t { Operand, Prefix, Infix, Colon } Is;
  Nesting Within;
  Op Kind = Op::Leaf;
  /// The operand; or for a cast, a term of the type that it casts to.
  Term Value = nullptr;
};

Nesting common(Nesting A, const Nesting &B) {
  A.erase(std::mismatch(A.begin(), A.end(), B.begin(), B.end()).first, A.end());
  return A;
}

/// Lists the items of \p Written in the order of the text.
bool flatten(const Expr &Written, Lifter &Terms, std::vector<Item> &Items,
             size_t Depth = 0) {
  const SourceManager &Sources = Terms.context().getSourceManager();
  const Expr &E = *Written.IgnoreImpCasts();
  const SourceLocation Token = bindingToken(E);
  const std::optional<WrittenOperator> Operator =
      Token.isValid() ? bindingOperator(E, Sources) : std::nullopt;
  if (Items.size() + Depth > MaxItems)
    return false;
  if (!Operator) {
    const Occurrence *Place = Terms.lift(E);
    Items.push_back({Item::Operand,
                     common(nestingOf(E.getBeginLoc(), Sources),
                            nestingOf(E.getEndLoc(), Sources)),
                     Op::Leaf, Place ? Place->Value : nullptr});
    return Place && !Place->Value->Ty.isVector() &&
           Place->Value->Ty.Class != Rank::Pointer;
  }
  const llvm::ArrayRef<const Expr *> Operands = Operator->operands();
  const auto Add = [&](const Expr *Operand) {
    return flatten(*Operand, Terms, Items, Depth + 1);
  };
  if (Operands.size() == 1) {
    const std::optional<fold::Type> Ty = modelOf(E.getType(), Terms.context());
    Items.push_back({Item::Prefix, nestingOf(Token, Sources), Operator->Kind,
                     Ty ? Terms.pool().number(*Ty, Integer()) : nullptr});
    return Ty && Add(Operands.front());
  }
  if (!Add(Operands.front()))
    return false;
  Items.push_back({Item::Infix, nestingOf(Token, Sources), Operator->Kind});
  if (const auto *Choice = dyn_cast<ConditionalOperator>(&E)) {
    if (!Add(Operands[1]))
      return false;
    Items.push_back({Item::Colon, nestingOf(Choice->getColonLoc(), Sources)});
  }
  return Add(Operands.back());
}

/// Parses items by precedence. Every function gives null where they make no
/// expression.
class Parser {
public:
  /// The items of one expansion at \p Depth or below are one operand.
  Parser(llvm::ArrayRef<Item> Items, size_t Depth, TermPool &Pool)
      : Items(Items), Depth(Depth), Pool(Pool) {}

  Term whole() {
    const Term Result = expression(Precedence::Conditional);
    return Items.empty() ? Result : nullptr;
  }

private:
  /// How many of the next items belong to one expansion.
  size_t groupSize() const {
    const Nesting &First = Items.front().Within;
    if (First.size() <= Depth)
      return 1;
    return Items
        .take_while([&](const Item &Next) {
          return Next.Within.size() > Depth &&
                 Next.Within[Depth] == First[Depth];
        })
        .size();
  }

  const Item *take(Item::Role Wanted) {
    if (Items.empty() || Items.front().Is != Wanted || groupSize() > 1)
      return nullptr;
    const Item *First = &Items.front();
    Items = Items.drop_front();
    return First;
  }

  Term operand() {
    if (const size_t Size = Items.empty() ? 0 : groupSize(); Size > 1) {
      Parser Inner(Items.take_front(Size), Depth + 1, Pool);
      Items = Items.drop_front(Size);
      return Inner.whole();
    }
    if (const Item *Prefix = take(Item::Prefix)) {
      const Term Inner = operand();
      if (!Inner)
        return nullptr;
      return Prefix->Kind == Op::Cast ? Pool.cast(Inner, Prefix->Value->Ty, 0)
                                      : apply(Prefix->Kind, Inner);
    }
    const Item *Leaf = take(Item::Operand);
    return Leaf ? Leaf->Value : nullptr;
  }

  Term expression(Precedence Least) {
    Term Left = operand();
    while (Left && !Items.empty() && Items.front().Is == Item::Infix &&
           infoOf(Items.front().Kind).Binds >= Least) {
      const Item *Infix = take(Item::Infix);
      if (!Infix)
        return nullptr;
      if (Infix->Kind == Op::Select) {
        const Term Then = expression(Precedence::Conditional);
        const Term Else =
            take(Item::Colon) ? expression(Precedence::Conditional) : nullptr;
        return apply(Op::Select, {Left, Then, Else});
      }
      const auto Tighter = static_cast<Precedence>(
          static_cast<unsigned>(infoOf(Infix->Kind).Binds) + 1);
      Left = apply(Infix->Kind, {Left, expression(Tighter)});
    }
    return Left;
  }

  Term apply(Op Kind, llvm::ArrayRef<Term> Operands) {
    const bool NeedsIntegers = BitOps.contains(Kind) ||
                               ShiftOps.contains(Kind) || Kind == Op::Remainder;
    const bool Fits = llvm::all_of(Operands, [&](Term T) {
      return T && (!NeedsIntegers || T->Ty.isInteger());
    });
    return Fits ? Pool.apply(Kind, Operands) : nullptr;
  }

  llvm::ArrayRef<Item> Items;
  size_t Depth;
  TermPool &Pool;
};

} // namespace

Nesting nestingOf(SourceLocation Token, const SourceManager &Sources) {
  Nesting Result;
  appendNesting(Token, Sources, Result, 0);
  return Result;
}

std::optional<WrittenOperator> bindingOperator(const Expr &E,
                                               const SourceManager &Sources) {
  // Elsewhere the sign of a literal is part of the literal.
  if (const auto *Sign = dyn_cast<UnaryOperator>(&E);
      Sign && Sign->getOpcode() == UO_Minus)
    return WrittenOperator{Op::Negate, {Sign->getSubExpr()}};
  return operatorOf(E, MacroView::Present, Sources);
}

SourceLocation bindingToken(const Expr &E) {
  if (!isa<BinaryOperator, UnaryOperator, ConditionalOperator, CStyleCastExpr>(
          E) ||
      !E.getType()->isRealType())
    return {};
  if (const auto *Binary = dyn_cast<BinaryOperator>(&E))
    return Binary->isAssignmentOp() || Binary->isCommaOp() ||
                   !Binary->getLHS()->getType()->isRealType() ||
                   !Binary->getRHS()->getType()->isRealType()
               ? SourceLocation()
               : Binary->getOperatorLoc();
  if (const auto *Unary = dyn_cast<UnaryOperator>(&E))
    return Unary->isArithmeticOp() &&
                   Unary->getSubExpr()->getType()->isRealType()
               ? Unary->getOperatorLoc()
               : SourceLocation();
  if (const auto *Cast = dyn_cast<CStyleCastExpr>(&E))
    return Cast->getSubExpr()->getType()->isRealType() ? Cast->getLParenLoc()
                                                       : SourceLocation();
  return cast<ConditionalOperator>(E).getQuestionLoc();
}

std::optional<Groupings> groupingsOf(const Expr &Root, Lifter &Terms) {
  std::vector<Item> Items;
  if (!flatten(Root, Terms, Items))
    return std::nullopt;
  // At a depth that no item has, there are no groups.
  const Term Parsed = Parser(Items, 4 * MaxNesting, Terms.pool()).whole();
  const Term Apparent = Parser(Items, 0, Terms.pool()).whole();
  return Parsed && Apparent ? std::optional(Groupings{Parsed, Apparent})
                            : std::nullopt;
}

} // namespace fold
