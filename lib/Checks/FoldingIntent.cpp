// The signs that a foldable expression is meant as it is written.

#include "Checks/Intent.h"
#include "Checks/Siblings.h"
#include "Source/Leaf.h"
#include "Source/Literal.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Basic/CharInfo.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace fold {
namespace {

struct Occurrence {
  const Step &Rewrite;
  const Syntax &Place;
  Path Root;
  Lifter &Terms;
  UnitState &U;

  bool is(CheckSet Kinds) const { return Kinds.contains(Rewrite.Kind); }
};

bool hasConstantOperand(Term T) {
  return llvm::any_of(T->Operands,
                      [](Term Operand) { return Operand->isKnown(); });
}

bool hasCommentOnLine(SourceLocation Where, const UnitState &U) {
  const auto [File, Offset] = U.sources().getDecomposedExpansionLoc(Where);
  const StringRef Buffer = U.sources().getBufferData(File);
  // A very long line is generated, and its comments are about something else.
  constexpr size_t Reach = 256;
  const StringRef Before = Buffer.take_front(Offset).take_back(Reach);
  const StringRef After =
      Buffer.substr(Offset, Reach).take_until(isVerticalWhitespace);
  const auto HasComment = [](StringRef Text) {
    return Text.contains("//") || Text.contains("/*") || Text.contains("*/");
  };
  return (HasComment(Before.substr(Before.find_last_of("\r\n") + 1)) ||
          HasComment(After)) &&
         !After.contains("NOLINT");
}

bool isInGeneratedFile(const Occurrence &At) {
  return At.U.isGenerated(At.Place.Inner->getExprLoc());
}

bool isCommented(const Occurrence &At) {
  return hasCommentOnLine(At.Place.Inner->getExprLoc(), At.U);
}

/// `1 << 0`, `x >> 24 & 0xff`, `0 | a | b`, `1 << (2 + 3)`.
bool isBitLayout(const Occurrence &At) {
  const auto IsLayout = [](Term T) {
    return (T->isIn(ShiftOps) && T->right()->isKnown()) ||
           (T->isIn({Op::BitAnd, Op::BitOr}) && hasConstantOperand(T));
  };
  if (At.is({Check::Constant}) && At.Place.Parent &&
      At.Place.Parent->Value->isIn(ShiftOps))
    return true;
  return IsLayout(At.Rewrite.Before) ||
         (At.is({Check::Constant, Check::Bitwise}) &&
          anyPart(At.Rewrite.Before, IsLayout));
}

/// `pow(2.0, 9.0 - 1.0)` is how floating point writes a bit or a digit.
bool isPowerOfRadix(const Occurrence &At) {
  const auto IsPower = [&](const Stmt *S) {
    const auto *Call = dyn_cast_if_present<CallExpr>(S);
    const std::optional<MathFunction> F =
        Call ? mathFunctionOf(*Call, At.U.context()) : std::nullopt;
    const std::optional<Scalar> Base =
        F && nameOf(*F) == "pow"
            ? presentValueOf(*Call->getArg(0), At.U.context())
            : std::nullopt;
    return Base && llvm::any_of(std::array{2, 10}, [&](int Radix) {
             return isSameValue(*Base, Scalar::of(Base->Ty, Integer(Radix)));
           });
  };
  return At.is({Check::Constant}) &&
         (IsPower(At.Root.consumer().statement()) ||
          At.Place.find([&](const Syntax &S) { return IsPower(S.Inner); }));
}

bool isQuantity(const Syntax &S, const ASTContext &Context) {
  if (!S.Operands.empty() || S.Value->Ty.isVector())
    return false;
  if (!literalOf(*S.Inner, View::Written, Context.getSourceManager()))
    return S.Inner->isValueDependent() || presentValueOf(*S.Inner, Context);
  if (!S.Value->isKnown())
    return true;
  const Scalar &Number = S.Value->Known.front();
  if (!Number.Ty.isFloat())
    return abs(Number.asInteger()) >= 10;
  return !Number.asFloat().isInteger() ||
         abs(Number.asFloat()) >= Scalar::of(Number.Ty, Integer(10)).asFloat();
}

/// `24 * 60 * 60`, `e - 127 + 15`, `1 * HZ`. Constants that cancel are none.
bool hasQuantities(const Occurrence &At) {
  const Term Before = At.Rewrite.Before;
  const bool InventsNumber = anyPart(At.Rewrite.After, [&](Term New) {
    return New->is(Op::Constant) && !hasPart(Before, New);
  });
  const bool DropsUnit =
      At.is({Check::Identity}) && llvm::any_of(Before->Operands, [](Term T) {
        return T->equals(0) || T->equals(1);
      });
  const ASTContext &Context = At.U.context();
  if (At.is({Check::Constant}) ||
      (InventsNumber && !At.is({Check::Identity}))) {
    if (At.Place.find([&](const Syntax &S) { return isQuantity(S, Context); }))
      return true;
  } else if (!DropsUnit) {
    return false;
  }
  // A constant is also a member of the chain around it.
  const Syntax *Top = At.is({Check::Constant}) && At.Place.Parent &&
                              !At.Place.Value->is(Op::Call)
                          ? At.Place.Parent
                          : &At.Place;
  const Precedence Chain = precedenceOf(*Top->Inner);
  while (Top->Parent && precedenceOf(*Top->Parent->Inner) == Chain)
    Top = Top->Parent;
  llvm::SmallVector<const Syntax *> Pending = {Top};
  while (!Pending.empty()) {
    const Syntax &Next = *Pending.pop_back_val();
    if (isQuantity(Next, Context) ||
        (Next.Value->isKnown() && &Next != &At.Place &&
         Next.find([&](const Syntax &S) { return isQuantity(S, Context); })))
      return true;
    if (precedenceOf(*Next.Inner) == Chain)
      Pending.append(Next.Operands.begin(), Next.Operands.end());
  }
  return false;
}

/// `2 + left + 2 + right`, `rows * (3 * width * 2)`: where numbers and
/// variables alternate, each number belongs to its neighbour.
bool alternatesWithVariables(const Occurrence &At) {
  const Term Before = At.Rewrite.Before;
  if (!At.is({Check::Reassociate}) || Before->Operands.size() != 2 ||
      !At.Rewrite.After->Contains.contains(Op::Constant))
    return false;
  const auto HasFarConstant = [](Term Number, Term Rest, bool OnLeft) {
    return Number->isKnown() && Rest->Operands.size() == 2 &&
           (OnLeft ? Rest->left() : Rest->right())->isKnown();
  };
  const Syntax *Outer = At.Place.Parent;
  return Outer &&
         precedenceOf(*Outer->Inner) == precedenceOf(*At.Place.Inner) &&
         llvm::none_of(Outer->Value->Operands,
                       [](Term T) { return T->isKnown(); }) &&
         (HasFarConstant(Before->right(), Before->left(), true) ||
          HasFarConstant(Before->left(), Before->right(), false));
}

/// An array bound, a template argument, or a position in a subscript or offset.
bool isExtentOrOffset(const Occurrence &At) {
  const Path Consumer = At.Root.consumer();
  if (!Consumer.statement() && !Consumer.declaration())
    return true;
  const auto *Offset = Consumer.as<BinaryOperator>();
  const auto *Overloaded = Consumer.as<CXXOperatorCallExpr>();
  return At.is({Check::Identity, Check::Constant}) &&
         (Consumer.as<ArraySubscriptExpr>() ||
          (Offset && Offset->getType()->isPointerType()) ||
          (Overloaded && Overloaded->getOperator() == OO_Subscript));
}

/// `0 && x`, `1 ? a : b`.
bool switchesCodeOff(const Occurrence &At) {
  const Term T = At.Rewrite.Origin;
  return T->isIn(BranchOps) && (T->left()->isKnown() ||
                                (!T->is(Op::Select) && T->right()->isKnown()));
}

/// `sqrt(2.0)`, `1.0 / 3.0`, `7 / 2`.
bool losesMeaningAsLiteral(const Occurrence &At) {
  const Term Before = At.Rewrite.Before;
  if (!At.is({Check::Constant}) || Before->Ty.isVector())
    return false;
  const auto IsRounded = [](Term T) {
    const std::optional<Integer> Divisor =
        T->is(Op::Divide) ? T->right()->asInteger() : std::nullopt;
    const std::optional<Integer> Dividend =
        Divisor ? T->left()->asInteger() : std::nullopt;
    return (T->isKnown() && !T->Known.front().Exact) ||
           (Divisor && Dividend && *Dividend % *Divisor != 0) ||
           (T->is(Op::Divide) && T->Ty.isFloat());
  };
  return anyPart(Before, IsRounded) ||
         spellNumber(Before->Known.front()).size() >
             describe(*At.Place.Inner, At.U.context()).size();
}

/// `(float)1`, `c + 0`, `1.0 * n`, `+x`, `!!x`, `b ? 1 : 0`, `b == true`.
bool spellsOutConversion(const Occurrence &At) {
  const Term Before = At.Rewrite.Before;
  const Term After = At.Rewrite.After;
  if (At.is({Check::Constant}))
    return Before->Contains.contains(Op::Cast) && !Before->Ty.isVector();
  const bool TestsTruth =
      Before->isIn(ComparisonOps) && llvm::any_of(Before->Operands, [](Term T) {
        return T->is(Op::Convert) && T->left()->Ty.isBool();
      });
  return Before->is(Op::Plus) || TestsTruth ||
         (Before->is(Op::Not) && Before->left()->is(Op::Not) &&
          After->is(Op::Truth)) ||
         (Before->is(Op::Select) && Before->right()->isKnown() &&
          Before->Operands[1] != Before->right()) ||
         (After->is(Op::Convert) && !After->left()->Ty.isBool() &&
          At.is({Check::Identity}));
}

/// A test that cannot fail is a defence or a bug, and folding helps with
/// neither.
bool isDefensiveTest(const Occurrence &At) {
  const Term Before = At.Rewrite.Before;
  const Syntax *Chain = At.Place.Parent;
  const bool IsImplied = Chain && Chain->Value->isIn({Op::And, Op::Or}) &&
                         Chain->Operands.back() == &At.Place &&
                         (Chain->Value->left()->Leaves & Before->Leaves) != 0 &&
                         !simplify(Before, At.Terms.pool()).Result->isKnown();
  return Before->Ty.isBool() && At.Rewrite.After->isKnown() && !IsImplied;
}

/// `-1 + n`, `-(a - b)`, `-x * 3`; and `0u - n`, which some compilers prefer.
bool onlyMovesSign(const Occurrence &At) {
  const Term Before = At.Rewrite.Before;
  const auto IsNegated = [](Term T) {
    return T->is(Op::Negate) || (T->isKnown() && T->Known.front().isNegative());
  };
  switch (Before->Kind) {
  case Op::Negate:
    return stripConversions(Before->left())
               ->isIn({Op::Subtract, Op::Add, Op::Multiply, Op::Divide}) &&
           !Before->isKnown();
  case Op::Add:
    return At.is({Check::Identity}) && IsNegated(Before->left()) &&
           !Before->right()->equals(0);
  case Op::Subtract:
    return (Before->left()->equals(0) && !Before->Ty.Signed) ||
           At.Rewrite.After->is(Op::Complement);
  default:
    return At.is({Check::Identity}) && Before->is(Op::Multiply) &&
           hasConstantOperand(Before) &&
           llvm::any_of(Before->Operands,
                        [](Term T) { return T->is(Op::Negate); }) &&
           !At.Rewrite.After->isIn({Op::Negate, Op::Leaf});
  }
}

/// `a * x + b * x`, `!a && !b`, `a - b > 0`: nothing cancels, and the grouping
/// says what the author had in mind.
bool onlyRegroups(const Occurrence &At) {
  const Term Before = At.Rewrite.Before;
  const Term After = At.Rewrite.After;
  // `3 * (n / 4) + n % 4` says more than `n - n / 4`.
  if (At.is({Check::Index}))
    return Before->is(Op::Add) && After->is(Op::Subtract) &&
           After->Contains.intersects(DivisionOps) &&
           !Before->Contains.contains(Op::Subtract);
  if (After->isKnown() ||
      !At.is({Check::Reassociate, Check::Logic, Check::Bitwise}))
    return false;
  if (Before->is(Op::Not))
    return Before->left()->isIn({Op::And, Op::Or});
  if (Before->isIn(ComparisonOps) || After->isIn({Op::Not, Op::Select}) ||
      (Before->isIn({Op::And, Op::Or}) && After->isIn(ComparisonOps) &&
       !llvm::is_contained(Before->Operands, After)))
    return After->Leaves == Before->Leaves;
  const auto IsGroup = [](Term T) {
    return T->isIn({Op::Add, Op::Subtract, Op::BitAnd, Op::BitOr, Op::BitXor,
                    Op::And, Op::Or});
  };
  return anyPart(After, [&](Term New) {
    return !New->isIn(SumOps) && llvm::any_of(New->Operands, [&](Term Operand) {
      return IsGroup(Operand) && !hasPart(Before, Operand);
    });
  });
}

bool hasSiblingOfSameShape(const Occurrence &At) {
  llvm::SmallVector<const Stmt *> Between;
  for (const Syntax *Outer = At.Place.Parent; Outer; Outer = Outer->Parent)
    Between.push_back(Outer->Inner);
  return At.is({Check::Identity, Check::Constant, Check::Reassociate}) &&
         isa<BinaryOperator>(At.Place.Inner) &&
         hasSibling(*At.Place.Inner, Between, At.Root, At.U);
}

/// Cheapest first.
constexpr bool (*Signs[])(const Occurrence &) = {
    isBitLayout,           switchesCodeOff,         spellsOutConversion,
    isDefensiveTest,       isExtentOrOffset,        onlyMovesSign,
    onlyRegroups,          alternatesWithVariables, isPowerOfRadix,
    hasQuantities,         isInGeneratedFile,       isCommented,
    losesMeaningAsLiteral, hasSiblingOfSameShape};

} // namespace

bool looksDeliberate(const Step &Rewrite, const Syntax &Place, Path Root,
                     Lifter &Terms, UnitState &U) {
  const Occurrence At{Rewrite, Place, Root, Terms, U};
  return llvm::any_of(Signs, [&](const auto Sign) { return Sign(At); });
}

bool erasureLooksDeliberate(Path At, UnitState &U) {
  const Expr &E = *At.as<Expr>();
  return U.isGenerated(E.getExprLoc()) || hasCommentOnLine(E.getExprLoc(), U) ||
         hasSibling(E, {}, At, U);
}

} // namespace fold
