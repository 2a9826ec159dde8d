#include "Checks/Fold/Intent.h"
#include "AST/ConstantValue.h"
#include "AST/MathCalls.h"
#include "Checks/Fold/Siblings.h"
#include "Edit/Literal.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace fold {
namespace {

struct Candidate {
  const Step &Rewrite;
  const Occurrence &Place;
  Ancestors Root;
  Lifter &Terms;
  CheckContext &Ctx;

  bool is(RuleGroups Kinds) const { return Kinds.contains(Rewrite.Group); }
};

bool hasConstantOperand(Term T) {
  return llvm::any_of(T->Operands,
                      [](Term Operand) { return Operand->isKnown(); });
}

/// A `NOLINT` speaks only for the checks that it names.
bool hasCommentOnLine(SourceLocation Where, CheckContext &Ctx) {
  const SmallVector<StringRef> Comments = Ctx.outlines().commentsOnLine(Where);
  return !Comments.empty() && llvm::none_of(Comments, [](StringRef Text) {
    return Text.contains("NOLINT");
  });
}

/// `1 << 0`, `x >> 24 & 0xff`, `0 | a | b`, `1 << (2 + 3)`.
bool isBitLayout(const Candidate &At) {
  const auto IsLayout = [](Term T) {
    return (T->isIn(ShiftOps) && T->right()->isKnown()) ||
           (T->isIn({Op::BitAnd, Op::BitOr}) && hasConstantOperand(T));
  };
  if (At.is({RuleGroup::Constant}) && At.Place.Parent &&
      At.Place.Parent->Value->isIn(ShiftOps))
    return true;
  return IsLayout(At.Rewrite.Before) ||
         (At.is({RuleGroup::Constant, RuleGroup::Bitwise}) &&
          anyPart(At.Rewrite.Before, IsLayout));
}

/// `pow(2.0, 9.0 - 1.0)` is how floating point writes a bit or a digit.
bool isPowerOfRadix(const Candidate &At) {
  const auto IsPower = [&](const Stmt *S) {
    const auto *Call = dyn_cast_if_present<CallExpr>(S);
    const std::optional<MathFunction> F =
        Call ? mathFunctionOf(*Call, At.Ctx.context()) : std::nullopt;
    const std::optional<Scalar> Base =
        F && nameOf(*F) == "pow"
            ? presentValueOf(*Call->getArg(0), At.Ctx.context())
            : std::nullopt;
    return Base && llvm::any_of(std::array{2, 10}, [&](int Radix) {
             return isSameValue(*Base, Scalar::of(Base->Ty, Integer(Radix)));
           });
  };
  return At.is({RuleGroup::Constant}) &&
         (IsPower(At.Root.consumer().statement()) ||
          At.Place.find([&](const Occurrence &S) { return IsPower(S.Inner); }));
}

bool isQuantity(const Occurrence &S, const ASTContext &Context) {
  if (!S.Operands.empty() || S.Value->Ty.isVector())
    return false;
  if (!literalOf(*S.Inner, MacroView::Written, Context.getSourceManager()))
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
bool hasQuantities(const Candidate &At) {
  const Term Before = At.Rewrite.Before;
  const bool InventsNumber = anyPart(At.Rewrite.After, [&](Term New) {
    return New->is(Op::Constant) && !hasPart(Before, New);
  });
  const bool DropsUnit = At.is({RuleGroup::Identity}) &&
                         llvm::any_of(Before->Operands, [](Term T) {
                           return T->equals(0) || T->equals(1);
                         });
  const ASTContext &Context = At.Ctx.context();
  if (At.is({RuleGroup::Constant}) ||
      (InventsNumber && !At.is({RuleGroup::Identity}))) {
    if (At.Place.find(
            [&](const Occurrence &S) { return isQuantity(S, Context); }))
      return true;
  } else if (!DropsUnit) {
    return false;
  }
  // A constant is also a member of the chain around it.
  const Occurrence *Top = At.is({RuleGroup::Constant}) && At.Place.Parent &&
                                  !At.Place.Value->is(Op::Call)
                              ? At.Place.Parent
                              : &At.Place;
  const Precedence Chain = precedenceOf(*Top->Inner);
  while (Top->Parent && precedenceOf(*Top->Parent->Inner) == Chain)
    Top = Top->Parent;
  llvm::SmallVector<const Occurrence *> Pending = {Top};
  while (!Pending.empty()) {
    const Occurrence &Next = *Pending.pop_back_val();
    if (isQuantity(Next, Context) ||
        (Next.Value->isKnown() && &Next != &At.Place &&
         Next.find(
             [&](const Occurrence &S) { return isQuantity(S, Context); })))
      return true;
    if (precedenceOf(*Next.Inner) == Chain)
      Pending.append(Next.Operands.begin(), Next.Operands.end());
  }
  return false;
}

/// `2 + left + 2 + right`, `rows * (3 * width * 2)`: where numbers and
/// variables alternate, each number belongs to its neighbour.
bool alternatesWithVariables(const Candidate &At) {
  const Term Before = At.Rewrite.Before;
  if (!At.is({RuleGroup::Reassociate}) || Before->Operands.size() != 2 ||
      !At.Rewrite.After->Contains.contains(Op::Constant))
    return false;
  const auto HasFarConstant = [](Term Number, Term Rest, bool OnLeft) {
    return Number->isKnown() && Rest->Operands.size() == 2 &&
           (OnLeft ? Rest->left() : Rest->right())->isKnown();
  };
  const Occurrence *Outer = At.Place.Parent;
  return Outer &&
         precedenceOf(*Outer->Inner) == precedenceOf(*At.Place.Inner) &&
         llvm::none_of(Outer->Value->Operands,
                       [](Term T) { return T->isKnown(); }) &&
         (HasFarConstant(Before->right(), Before->left(), true) ||
          HasFarConstant(Before->left(), Before->right(), false));
}

/// A position in a subscript, or an offset from a pointer.
bool isOffset(const Candidate &At) {
  const Ancestors Consumer = At.Root.consumer();
  const auto *Offset = Consumer.as<BinaryOperator>();
  const auto *Overloaded = Consumer.as<CXXOperatorCallExpr>();
  return At.is({RuleGroup::Identity, RuleGroup::Constant}) &&
         (Consumer.as<ArraySubscriptExpr>() ||
          (Offset && Offset->getType()->isPointerType()) ||
          (Overloaded && Overloaded->getOperator() == OO_Subscript));
}

/// `0 && x`, `1 ? a : b`.
bool switchesCodeOff(const Candidate &At) {
  const Term T = At.Rewrite.Origin;
  return T->isIn(BranchOps) && (T->left()->isKnown() ||
                                (!T->is(Op::Select) && T->right()->isKnown()));
}

/// `sqrt(2.0)`, `1.0 / 3.0`, `7 / 2`.
bool losesMeaningAsLiteral(const Candidate &At) {
  const Term Before = At.Rewrite.Before;
  if (!At.is({RuleGroup::Constant}) || Before->Ty.isVector())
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
             describe(*At.Place.Inner, At.Ctx.context()).size();
}

/// `(float)1`, `c + 0`, `1.0 * n`, `+x`, `!!x`, `b ? 1 : 0`, `b == true`.
bool spellsOutConversion(const Candidate &At) {
  const Term Before = At.Rewrite.Before;
  const Term After = At.Rewrite.After;
  if (At.is({RuleGroup::Constant}))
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
          At.is({RuleGroup::Identity}));
}

/// A test that cannot fail is a defence or a bug, and folding helps with
/// neither.
bool isDefensiveTest(const Candidate &At) {
  const Term Before = At.Rewrite.Before;
  const Occurrence *Chain = At.Place.Parent;
  const bool IsImplied = Chain && Chain->Value->isIn({Op::And, Op::Or}) &&
                         Chain->Operands.back() == &At.Place &&
                         (Chain->Value->left()->Leaves & Before->Leaves) != 0 &&
                         !simplify(Before, At.Terms.pool()).After->isKnown();
  return Before->Ty.isBool() && At.Rewrite.After->isKnown() && !IsImplied;
}

/// `-1 + n`, `-(a - b)`, `-x * 3`; and `0u - n`, which some compilers prefer.
bool onlyMovesSign(const Candidate &At) {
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
    return At.is({RuleGroup::Identity}) && IsNegated(Before->left()) &&
           !Before->right()->equals(0);
  case Op::Subtract:
    return (Before->left()->equals(0) && !Before->Ty.Signed) ||
           At.Rewrite.After->is(Op::Complement);
  default:
    return At.is({RuleGroup::Identity}) && Before->is(Op::Multiply) &&
           hasConstantOperand(Before) &&
           llvm::any_of(Before->Operands,
                        [](Term T) { return T->is(Op::Negate); }) &&
           !At.Rewrite.After->isIn({Op::Negate, Op::Leaf});
  }
}

/// `a * x + b * x`, `!a && !b`, `a - b > 0`: nothing cancels, and the grouping
/// says what the author had in mind.
bool onlyRegroups(const Candidate &At) {
  const Term Before = At.Rewrite.Before;
  const Term After = At.Rewrite.After;
  // `3 * (n / 4) + n % 4` says more than `n - n / 4`.
  if (At.is({RuleGroup::Index}))
    return Before->is(Op::Add) && After->is(Op::Subtract) &&
           After->Contains.intersects(DivisionOps) &&
           !Before->Contains.contains(Op::Subtract);
  if (After->isKnown() ||
      !At.is({RuleGroup::Reassociate, RuleGroup::Logic, RuleGroup::Bitwise}))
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

bool hasSiblingOfSameShape(const Candidate &At) {
  llvm::SmallVector<const Stmt *> Between;
  for (const Occurrence *Outer = At.Place.Parent; Outer; Outer = Outer->Parent)
    Between.push_back(Outer->Inner);
  return At.is({RuleGroup::Identity, RuleGroup::Constant,
                RuleGroup::Reassociate}) &&
         isa<BinaryOperator>(At.Place.Inner) &&
         hasSibling(*At.Place.Inner, Between, At.Root, At.Ctx);
}

/// Cheapest first.
constexpr bool (*Signs[])(const Candidate &) = {isBitLayout,
                                                switchesCodeOff,
                                                spellsOutConversion,
                                                isDefensiveTest,
                                                isOffset,
                                                onlyMovesSign,
                                                onlyRegroups,
                                                alternatesWithVariables,
                                                isPowerOfRadix,
                                                hasQuantities,
                                                losesMeaningAsLiteral,
                                                hasSiblingOfSameShape};

} // namespace

bool isDeliberatePlace(const Occurrence &Place, Ancestors Root,
                       CheckContext &Ctx) {
  // Only a type takes an array's bound or a template's argument.
  const Ancestors Consumer = Root.consumer();
  const bool IsPartOfType = !Consumer.statement() && !Consumer.declaration();
  const SourceLocation Operator = Place.Inner->getExprLoc();
  return IsPartOfType || Ctx.isGenerated(Operator) ||
         hasCommentOnLine(Operator, Ctx);
}

bool looksDeliberate(const Step &Rewrite, const Occurrence &Place,
                     Ancestors Root, Lifter &Terms, CheckContext &Ctx) {
  const Candidate At{Rewrite, Place, Root, Terms, Ctx};
  return llvm::any_of(Signs, [&](const auto Sign) { return Sign(At); });
}

bool erasureLooksDeliberate(Ancestors At, CheckContext &Ctx) {
  const Expr &E = *At.as<Expr>();
  return Ctx.isGenerated(E.getExprLoc()) ||
         hasCommentOnLine(E.getExprLoc(), Ctx) || hasSibling(E, {}, At, Ctx);
}

} // namespace fold
