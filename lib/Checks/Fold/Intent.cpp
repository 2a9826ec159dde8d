#include "Checks/Fold/Intent.h"
#include "AST/Guards.h"
#include "AST/Walk.h"
#include "Checks/Fold/Quantities.h"
#include "Checks/Fold/Settings.h"
#include "Checks/Fold/Siblings.h"
#include "Checks/Nearby.h"
#include "Edit/Literal.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace fold {
namespace {

/// A `NOLINT` speaks only for the checks that it names.
bool hasCommentOnLine(SourceLocation Where, CheckContext &Ctx) {
  const SmallVector<StringRef> Comments = Ctx.outlines().commentsOnLine(Where);
  return !Comments.empty() && llvm::none_of(Comments, [](StringRef Text) {
    return Text.contains("NOLINT");
  });
}

/// `1 << 0`, `0 << n`, `x >> 24 & 0xff`, `0 | a | b`, `1 << (2 + 3)`.
bool isBitLayout(const Candidate &At) {
  const auto IsLayout = [](Term T) {
    return (T->isIn(ShiftOps) && hasConstantOperand(T)) ||
           (T->isIn({Op::BitAnd, Op::BitOr, Op::Complement}) &&
            hasConstantOperand(T));
  };
  if (At.is({RuleGroup::Constant}) && At.Place.Parent &&
      At.Place.Parent->Value->isIn(ShiftOps))
    return true;
  // A hash or a checksum names its seed and its final mask, even if they are 0.
  const bool IsSeed = At.is({RuleGroup::Identity}) &&
                      At.Rewrite.Before->is(Op::BitXor) &&
                      llvm::any_of(At.Rewrite.Before->Operands,
                                   [](Term T) { return T->equals(0); });
  return IsSeed || IsLayout(At.Rewrite.Before) ||
         (At.is({RuleGroup::Constant, RuleGroup::Bitwise}) &&
          anyPart(At.Rewrite.Before, IsLayout));
}

/// A position in a subscript or an argument, or an offset from a pointer.
bool isOffset(const Candidate &At) {
  const Ancestors Consumer = At.Root.consumer();
  const auto *Offset = Consumer.as<BinaryOperator>();
  const auto *Overloaded = Consumer.as<CXXOperatorCallExpr>();
  const Term Before = At.Rewrite.Before;
  if (Consumer.as<CallExpr>() && !At.Place.Parent && Before->is(Op::Add) &&
      Before->right()->equals(0))
    return true;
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
         (Before->is(Op::Select) &&
          stripConversions(After)->isIn({Op::And, Op::Or})) ||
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

/// `-1 + n`, `-(a - b)`, `-x * 3`, `0 - n`; and `~mask + 1`, which works on
/// bits.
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
    return (At.is({RuleGroup::Identity}) && IsNegated(Before->left()) &&
            !Before->right()->equals(0)) ||
           (stripConversions(Before->left())->is(Op::Complement) &&
            Before->right()->equals(1));
  case Op::Subtract:
    return (Before->left()->equals(0) && At.Rewrite.After->is(Op::Negate)) ||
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
  // `f / a / 2` says as much as `f / (a * 2)`, and `n / (1u << k)` as `n >> k`.
  if (At.is({RuleGroup::Index}))
    return After->Price.Tokens >= Before->Price.Tokens ||
           (Before->is(Op::Divide) && After->is(Op::ShiftRight) &&
            After->left() == Before->left());
  if (After->isKnown() ||
      !At.is({RuleGroup::Reassociate, RuleGroup::Logic, RuleGroup::Bitwise}))
    return false;
  // `(v & m) ^ m` toggles, and `~v & m` only says that differently.
  if (Before->isIn(BitOps) && After->Leaves == Before->Leaves &&
      !hasPart(Before, stripConversions(After)) &&
      Before->Contains.contains(Op::BitXor) &&
      After->Contains.contains(Op::Complement))
    return true;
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

/// `NONE | NONE | READ`: a name for 0 keeps a column of a table in its place.
bool repeatsPlaceholder(const Candidate &At) {
  return At.is({RuleGroup::Bitwise}) && At.Place.find([&](const Occurrence &S) {
    const std::optional<Scalar> Value =
        S.Value->is(Op::Leaf) ? At.Ctx.constantOf(*S.Inner) : std::nullopt;
    return Value && Value->isZero();
  });
}

/// `!(count > 0)`, `if (!(i < size)) return;`, `ready && !(used < limit)`: the
/// comparison is the rule as its author thinks of it, and the `!` says that it
/// is broken.
bool negatesRequirement(const Candidate &At) {
  const Term Before = At.Rewrite.Before;
  if (!Before->is(Op::Not) || !Before->left()->isIn(ComparisonOps) ||
      Before->left()->isIn({Op::Equal, Op::NotEqual}) ||
      (At.Place.Value->is(Op::Not) && At.Place.Value->left()->is(Op::Not)))
    return false;
  const auto *If = At.Root.consumer().as<IfStmt>();
  const Occurrence *Outer = At.Place.Parent;
  return (Outer && Outer->Value->isIn({Op::And, Op::Or})) ||
         stripConversions(Before->left()->right())->equals(0) ||
         (If && !If->getElse() && anyBelow(*If->getThen(), [](const Stmt &S) {
            return isa<ReturnStmt, GotoStmt, ContinueStmt, BreakStmt>(S);
          }));
}

/// `!!a ^ !!b`, `c ? !!a : !!b`, `flag == !(a == b)`: truth values that are
/// compared or chosen are written alike.
bool normalisesTruth(const Candidate &At) {
  const Occurrence *Outer = At.Place.Parent;
  while (Outer && Outer->Value->is(Op::Not))
    Outer = Outer->Parent;
  return At.Rewrite.Before->is(Op::Not) && Outer &&
         (Outer->Value->isIn({Op::Equal, Op::NotEqual, Op::BitXor}) ||
          (Outer->Value->is(Op::Select) &&
           Outer->Operands.front() != &At.Place));
}

/// `-a - -b`, `-s * -t`, `top - (-n)`: each sign belongs to its operand.
bool keepsSignsWithOperands(const Candidate &At) {
  const Term Before = At.Rewrite.Before;
  const auto IsNegated = [](Term T) {
    return stripConversions(T)->is(Op::Negate);
  };
  const auto *Difference = dyn_cast<BinaryOperator>(At.Place.Inner);
  return Before->Operands.size() == 2 && IsNegated(Before->right()) &&
         (IsNegated(Before->left()) ||
          (Difference && Difference->getOpcode() == BO_Sub &&
           isa<ParenExpr>(Difference->getRHS()->IgnoreImpCasts())));
}

/// `(a > b) * -1` makes a mask of all bits from a truth value.
bool makesMaskOfTruth(const Candidate &At) {
  const Term Before = At.Rewrite.Before;
  return Before->is(Op::Multiply) &&
         llvm::any_of(Before->Operands, [](Term T) { return T->equals(-1); }) &&
         llvm::any_of(Before->Operands,
                      [](Term T) { return stripConversions(T)->Ty.isBool(); });
}

/// `n + n + n` avoids a product, `n + 1 + 1` adds two things, and in
/// `(top - a) - (top - b)` each group is a distance.
bool listsParts(const Candidate &At) {
  const auto *Sum = dyn_cast<BinaryOperator>(At.Place.Inner);
  const Term Before = At.Rewrite.Before;
  if (!At.is({RuleGroup::Reassociate}) || !Sum || !Sum->isAdditiveOp() ||
      !Before->isIn(SumOps))
    return false;
  const auto IsGroup = [](const Stmt *Side) {
    const auto *Parens =
        dyn_cast<ParenExpr>(cast<Expr>(Side)->IgnoreImpCasts());
    return Parens && isa<BinaryOperator>(Parens->IgnoreParenImpCasts());
  };
  const Term Left = stripConversions(Before->left());
  return IsGroup(Sum->getRHS()) || (Before->is(Op::Add) && Left->is(Op::Add) &&
                                    Left->right() == Before->right());
}

/// `(v & mask) | ~mask` shows both halves of a merge under a mask.
bool mergesUnderMask(const Candidate &At) {
  const Term Before = At.Rewrite.Before;
  const Term After = At.Rewrite.After;
  return Before->isIn({Op::BitOr, Op::BitAnd}) &&
         After->Leaves == Before->Leaves &&
         Before->Contains.contains(Op::Complement) &&
         After->Contains.contains(Op::Complement);
}

/// `n < 2 || n == -1` names a special value, although the bound covers it.
bool namesSpecialCase(const Candidate &At) {
  const Occurrence *Chain =
      At.Place.Value->isIn({Op::Or, Op::And}) ? &At.Place : At.Place.Parent;
  if (!Chain || !Chain->Value->isIn({Op::Or, Op::And}) ||
      At.Rewrite.Before->is(Op::Not))
    return false;
  const Term Tests = Chain->Value;
  const auto IsBound = [](Term T) {
    return T->isIn(ComparisonOps) && !T->isIn({Op::Equal, Op::NotEqual});
  };
  return llvm::any_of(Tests->Operands, IsBound) &&
         llvm::any_of(Tests->Operands, [Tests](Term T) {
           return T->is(Tests->is(Op::Or) ? Op::Equal : Op::NotEqual) &&
                  !T->right()->equals(0);
         });
}

/// `a == b ? b : a`, `1 + !!flag`, `n < 0 || at < 0 || n <= at`. Logic lists
/// the cases as its author thinks of them, even if some coincide. Only a
/// negated test, and a chain of tests of one value, are leftovers.
bool listsCases(const Candidate &At) {
  const Term Before = At.Rewrite.Before;
  if (!At.is({RuleGroup::Logic}))
    return false;
  if (Before->is(Op::Not))
    return stripConversions(At.Rewrite.After)->is(Op::Leaf) &&
           (At.Place.Parent ? !At.Place.Parent->Value->isIn(BranchOps)
                            : !isTested(At.Root));
  return Before->is(Op::Select) ||
         (Before->isIn({Op::And, Op::Or}) && leavesOf(Before).size() > 1 &&
          Before->Contains.intersects(ComparisonOps));
}

bool hasSiblingOfSameShape(const Candidate &At) {
  llvm::SmallVector<const Stmt *> Between;
  for (const Occurrence *Outer = At.Place.Parent; Outer; Outer = Outer->Parent)
    Between.push_back(Outer->Inner);
  const Term Before = At.Rewrite.Before;
  const bool IsFraction = Before->is(Op::Divide) &&
                          Before->right()->isKnown() &&
                          stripConversions(Before->left())->is(Op::Multiply);
  return (IsFraction || At.is({RuleGroup::Identity, RuleGroup::Constant,
                               RuleGroup::Reassociate})) &&
         isa<BinaryOperator>(At.Place.Inner) &&
         hasSibling(*At.Place.Inner, Between, At.Root, At.Ctx);
}

bool hasRelativeNearby(const Candidate &At) {
  const auto *Place = dyn_cast<BinaryOperator>(At.Place.Inner);
  return Place &&
         ((At.is({RuleGroup::Identity}) &&
           continuesSeries(*Place, At.Root, At.Ctx)) ||
          hasTwinInMacro(*Place, At.Root, At.Ctx) ||
          (!At.is({RuleGroup::Logic}) && isHabit(*Place, At.Root, At.Ctx)));
}

/// Cheapest first.
constexpr bool (*Signs[])(const Candidate &) = {isBitLayout,
                                                switchesCodeOff,
                                                spellsOutConversion,
                                                isDefensiveTest,
                                                isOffset,
                                                onlyMovesSign,
                                                onlyRegroups,
                                                negatesRequirement,
                                                normalisesTruth,
                                                namesSpecialCase,
                                                listsCases,
                                                makesMaskOfTruth,
                                                mergesUnderMask,
                                                listsParts,
                                                keepsSignsWithOperands,
                                                numbersHaveMeaning,
                                                losesMeaningAsLiteral,
                                                repeatsPlaceholder,
                                                hasSiblingOfSameShape,
                                                hasRelativeNearby,
                                                isSettingOfOperand};

} // namespace

bool isDeliberatePlace(const Occurrence &Place, Ancestors Root,
                       CheckContext &Ctx) {
  // Only a type takes an array's bound or a template's argument.
  const Ancestors Consumer = Root.consumer();
  const bool IsPartOfType = !Consumer.statement() && !Consumer.declaration();
  const SourceLocation Operator = Place.Inner->getExprLoc();
  return IsPartOfType || Ctx.isGenerated(Operator) ||
         hasCommentOnLine(Operator, Ctx) ||
         (Place.Operands.size() == 2 &&
          Place.Operands.back()->Value->is(Op::Constant) &&
          hasCommentOnLine(Place.Operands.back()->Inner->getExprLoc(), Ctx));
}

bool looksDeliberate(const Step &Rewrite, const Occurrence &Place,
                     Ancestors Root, Lifter &Terms, CheckContext &Ctx) {
  const Candidate At{Rewrite, Place, Root, Terms, Ctx};
  return llvm::any_of(Signs, [&](const auto Sign) { return Sign(At); });
}

bool erasureLooksDeliberate(Ancestors At, CheckContext &Ctx) {
  const Expr &E = *At.as<Expr>();
  const auto *Update = dyn_cast<CompoundAssignOperator>(&E);
  // `n *= 1` for seconds, in a branch beside `n *= 60` for minutes; `n -= 0`
  // beside `n += 1`.
  const auto IsStep = [](const BinaryOperator &Any) {
    return Any.getOpcode() == BO_AddAssign || Any.getOpcode() == BO_SubAssign;
  };
  const auto IsOtherCase = [&](const BinaryOperator &Other) {
    return (Other.getOpcode() == Update->getOpcode() ||
            (IsStep(Other) && IsStep(*Update))) &&
           isa<IntegerLiteral>(Other.getRHS()->IgnoreParenImpCasts()) &&
           areAlike(*Other.getLHS(), *Update->getLHS(), Ctx.context()) &&
           !areAlike(*Other.getRHS(), *Update->getRHS(), Ctx.context());
  };
  // `block + 0 * pitch` is the first of a series of places.
  const auto *Offset = At.consumer().as<BinaryOperator>();
  const bool IsPlace = !Update && Offset && Offset->isAdditiveOp() &&
                       Offset->getType()->isPointerType();
  return IsPlace || Ctx.isGenerated(E.getExprLoc()) ||
         hasCommentOnLine(E.getExprLoc(), Ctx) || hasSibling(E, {}, At, Ctx) ||
         (Update && anyNearby(At, Ctx, IsOtherCase));
}

} // namespace fold
