#include "Checks/Fold/Quantities.h"
#include "AST/ConstantValue.h"
#include "AST/MathCalls.h"

using namespace clang;

namespace fold {
namespace {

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

bool hasNoVariable(const Occurrence &Place, const ASTContext &Context) {
  return !Place.find([&](const Occurrence &S) {
    return S.Operands.empty() && !S.Value->isKnown() && !isQuantity(S, Context);
  });
}

/// `24 * 60 * 60`, `e - 127 + 15`, `1 * HZ`. Constants that cancel are none.
bool hasQuantities(const Candidate &At) {
  const Term Before = At.Rewrite.Before;
  const Term After = At.Rewrite.After;
  const bool MergesOffsets =
      At.is({RuleGroup::Reassociate}) && After->isIn(SumOps) &&
      After->Leaves == Before->Leaves && hasConstantOperand(After) &&
      hasConstantOperand(Before);
  const bool InventsNumber =
      MergesOffsets || anyPart(After, [&](Term New) {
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
        (&Next != &At.Place && hasNoVariable(Next, Context) &&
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

/// `i < 6 * 7`, `copy(to, from, 4 * 4)`, `offset -= 8 * 2`: the factors say
/// what is counted. What is merely returned has no such role that we could see.
bool isCount(const Candidate &At) {
  const auto IsProduct = [](Term T) {
    return T->is(Op::Multiply) && llvm::all_of(T->Operands, [](Term Factor) {
             return Factor->asInteger() > Integer(1);
           });
  };
  const Term Before = At.Rewrite.Before;
  if (!At.is({RuleGroup::Constant}))
    return false;
  return At.Place.Parent
             ? anyPart(Before, IsProduct)
             : IsProduct(Before) && !At.Root.consumer().as<ReturnStmt>();
}

/// Whether the step does no more than to merge whole numbers. `n + 8 - 8` does
/// more, since the one undoes the other.
bool onlyMergesNumbers(const Candidate &At) {
  const Term Before = At.Rewrite.Before;
  const Term After = At.Rewrite.After;
  if (!Before->Ty.isInteger() || Before->Ty.isVector() ||
      Before->Operands.size() != 2)
    return false;
  if (!At.is({RuleGroup::Reassociate}))
    return At.is({RuleGroup::Constant});
  const Term Inner = stripConversions(Before->left());
  const bool Undoes =
      Inner->Operands.size() == 2 &&
      stripConversions(After) == stripConversions(Inner->left());
  return !Undoes && After->Leaves == Before->Leaves &&
         Before->Contains.contains(Op::Constant);
}

/// `compare(text, "keyword", 3 + 4)`, `at -= 7 + length + 3`, `w * 3 * 2 + 2`.
/// Where a number serves a call, a test, an assignment or a larger formula, its
/// parts say where it comes from. A whole result or first value has no such
/// role that we could see.
bool showsWhereNumberComesFrom(const Candidate &At) {
  if (!onlyMergesNumbers(At))
    return false;
  for (const Occurrence *Place = &At.Place; Place->Parent;
       Place = Place->Parent)
    if (!Place->Parent->Value->isKnown() &&
        precedenceOf(*Place->Parent->Inner) != precedenceOf(*Place->Inner))
      return true;
  return At.Root.consumer().as<Expr>() != nullptr;
}

/// Whether \p N is added to a dividend to round up or to nearest in \p Outer.
bool isBiasFor(const Integer &N, Term Outer) {
  const std::optional<Integer> Right =
      Outer->Operands.size() == 2 ? Outer->right()->asInteger() : std::nullopt;
  if (!Right)
    return false;
  if (Outer->is(Op::BitAnd))
    return Outer->right()->Known.front().Bits == ~Scalar::of(Outer->Ty, N).Bits;
  const bool Shifts =
      Outer->is(Op::ShiftRight) && *Right >= 0 && *Right < Outer->Ty.Width;
  const Integer Divisor =
      Shifts ? powerOfTwo(static_cast<int64_t>(*Right)) : *Right;
  return (Shifts || Outer->is(Op::Divide)) &&
         (N + 1 == Divisor || N * 2 == Divisor);
}

/// `(bits + 3 + 7) >> 3`: the 7 belongs to the shift. So does the last 1 of
/// `(n + 1 + unit - 1) / unit` to the division.
bool hasRoundingAddend(const Candidate &At) {
  const Term Before = At.Rewrite.Before;
  const Occurrence *Outer = At.Place.Parent;
  while (Outer && Outer->Value->isIn(SumOps))
    Outer = Outer->Parent;
  if (!At.is({RuleGroup::Reassociate, RuleGroup::Constant}) || !Outer ||
      !Before->isIn(SumOps))
    return false;
  const bool RoundsUpToName = Outer->Value->isIn({Op::BitAnd, Op::Divide}) &&
                              !Outer->Value->right()->isKnown() &&
                              Before->is(Op::Subtract) &&
                              Before->right()->equals(1);
  return RoundsUpToName || anyPart(Before, [&](Term Part) {
           const std::optional<Integer> N = Part->asInteger();
           return N && isBiasFor(*N, Outer->Value);
         });
}

/// `(i - 15) / 4 + 3`, and `(i + 1) / 2` for an even `i`. The offset says where
/// the counting starts or how it rounds, and nothing but the offset would
/// change.
bool hasOffsetInDividend(const Candidate &At) {
  const Term Before = At.Rewrite.Before;
  const Term After = stripConversions(At.Rewrite.After);
  const auto WithoutOffset = [](Term T) {
    T = stripConversions(T);
    return T->isIn(SumOps) && T->right()->isKnown()
               ? stripConversions(T->left())
               : T;
  };
  return After->is(Op::Divide) && !After->isKnown() &&
         anyPart(Before, [&](Term Old) {
           return Old->is(Op::Divide) && Old->right() == After->right() &&
                  Old->left() != After->left() && Old->left()->isIn(SumOps) &&
                  WithoutOffset(Old->left()) == WithoutOffset(After->left());
         });
}

/// `4 - first + 1`, `8 + strlen(s) + 1`, `(n - 1) * 2 + 1`.
/// A final 1 that stands apart from the other number counts one thing more: a
/// terminator, a neighbour, both ends of a range.
bool countsOneMore(const Candidate &At) {
  const Term Before = At.Rewrite.Before;
  if (!At.is({RuleGroup::Reassociate}) || !Before->isIn(SumOps) ||
      !Before->right()->equals(1))
    return false;
  const Term Rest = stripConversions(Before->left());
  const Term After = At.Rewrite.After;
  return !(Rest->isIn(SumOps) && Rest->right()->isKnown()) &&
         After->Leaves == Before->Leaves && After->isIn(SumOps) &&
         hasConstantOperand(After);
}

/// `length = 4 + 4 + payload`, `tries = 3 + 1`: where a variable has a name
/// that is a word, the parts of its first value say how that comes about.
bool explainsNamedValue(const Candidate &At) {
  constexpr size_t ShortestWord = 3;
  const auto *Variable =
      dyn_cast_if_present<NamedDecl>(At.Root.consumer().declaration());
  return Variable && Variable->getIdentifier() &&
         Variable->getName().size() >= ShortestWord && onlyMergesNumbers(At);
}

/// `w + h + w + h`, `(n - 2) * 3 + n * 6`, `m - 2 - 12 * ((m - 14) / 12)`: the
/// terms of a formula are collected, under a number that it does not have.
bool collectsTerms(const Candidate &At) {
  const Term Before = At.Rewrite.Before;
  const Term After = At.Rewrite.After;
  unsigned Mentions = 0;
  At.Place.find([&](const Occurrence &S) {
    Mentions += S.Value->is(Op::Leaf) ? 1 : 0;
    return false;
  });
  const bool OnlyAddsFactors =
      After->is(Op::Multiply) && leavesOf(Before).size() == 1;
  return At.is({RuleGroup::Reassociate, RuleGroup::Index}) && Mentions > 1 &&
         !OnlyAddsFactors && !After->isKnown() &&
         (Mentions > leavesOf(Before).size() ||
          After->Leaves != Before->Leaves) &&
         anyPart(After, [&](Term New) {
           return New->is(Op::Constant) && !anyPart(Before, [New](Term Old) {
                    return Old == New || (New->asInteger() &&
                                          Old->asInteger() == New->asInteger());
                  });
         });
}

/// `(n + 3) / 4 * 4 - n`, `t % 6000 / 100 % 10`, `n / 4 * 4 / 2`: each division
/// is one step of a rounding, or takes one field out of a number. It is no such
/// step if it does nothing, if it cancels against a factor, if it spells out
/// `%`, or if a variable drops out.
bool dividesInSteps(const Candidate &At) {
  if (!At.is({RuleGroup::Index}))
    return false;
  const Term Before = stripConversions(At.Rewrite.Before);
  const Term After = stripConversions(At.Rewrite.After);
  const bool SpellsRemainder =
      Before->is(Op::Subtract) && After->is(Op::Remainder) &&
      stripConversions(After->left()) == stripConversions(Before->left());
  const bool IsIdle =
      hasPart(Before, After) ||
      (Before->is(Op::Remainder) && Before->right()->isKnown() &&
       Before->right()->asInteger() < Integer(10));
  const bool CancelsFactor =
      Before->is(Op::Divide) &&
      !Before->left()->Contains.intersects(DivisionOps) &&
      !After->Contains.intersects(DivisionOps);
  return !SpellsRemainder && !IsIdle && !CancelsFactor &&
         After->Leaves == Before->Leaves;
}

/// Cheapest first.
constexpr bool (*Signs[])(const Candidate &) = {isCount,
                                                showsWhereNumberComesFrom,
                                                countsOneMore,
                                                explainsNamedValue,
                                                collectsTerms,
                                                dividesInSteps,
                                                hasRoundingAddend,
                                                hasOffsetInDividend,
                                                alternatesWithVariables,
                                                isPowerOfRadix,
                                                hasQuantities};

} // namespace

bool numbersHaveMeaning(const Candidate &At) {
  return llvm::any_of(Signs, [&](const auto Sign) { return Sign(At); });
}

} // namespace fold
