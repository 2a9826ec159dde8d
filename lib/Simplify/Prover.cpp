#include "Simplify/Prover.h"
#include "Algebra/BitIdioms.h"
#include "Simplify/Shortcuts.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/SaveAndRestore.h"

namespace fold {
namespace {

/// A long chain of `&&` or `||` is judged by its latest conditions only.
constexpr size_t MaxFacts = 24;
/// Once the work budget is used up, even fewer conditions count.
constexpr size_t MaxLocalFacts = 6;
/// The arms of a larger `?:` are not searched for what both evaluate.
constexpr uint64_t MaxArmOperators = 32;

/// Calls \p Visit for the parts that are evaluated whenever \p T is.
void forEachEvaluated(Term T, llvm::function_ref<void(Term)> Visit) {
  forEachPart(T, [&](Term Part) {
    Visit(Part);
    if (Part->isIn(BranchOps) && Part->Price.Operators <= MaxArmOperators)
      forEachEvaluated(Part->left(), Visit);
    return !Part->isIn(BranchOps);
  });
}

} // namespace

bool isIntegerComparison(Term T) {
  return T->isIn(ComparisonOps) && T->left()->Ty.isInteger();
}

Op opposite(Op Comparison) {
  constexpr std::pair<Op, Op> Pairs[] = {{Op::Less, Op::GreaterEqual},
                                         {Op::Greater, Op::LessEqual},
                                         {Op::Equal, Op::NotEqual}};
  for (const auto &[A, B] : Pairs)
    if (Comparison == A || Comparison == B)
      return Comparison == A ? B : A;
  llvm_unreachable("not a comparison");
}

bool branchTaken(Term T, unsigned Index) {
  return Index == 1 && !T->is(Op::Or);
}

Prover::Prover(TermPool &Pool, Budget &Work, llvm::ArrayRef<Fact> Facts)
    : Pool(Pool), Work(Work), Facts(Facts.begin(), Facts.end()) {
  for (const Fact &F : Facts)
    respectIdiomsOf(F.Condition);
}

void Prover::respectIdiomsOf(Term T) {
  if (!Form && !KeepsWrapping &&
      Pool.semantics().Assume.contains(Assumption::NoOverflow))
    KeepsWrapping = wrapsOnPurpose(T, Pool.semantics());
}

Prover Prover::apart() const {
  Prover Result(Pool, Work, {});
  Result.Facts = Facts;
  Result.KeepsWrapping = KeepsWrapping;
  return Result;
}

bool Prover::hasFactsOn(Term T) const {
  return llvm::any_of(Facts, [T](const Fact &F) {
    return (F.Condition->Leaves & T->Leaves) != 0;
  });
}

Prover Prover::under(Term Condition, bool Holds) const {
  Prover Inner = apart();
  Inner.Evaluated = Evaluated;
  llvm::SmallVector<Term, 4> Pending = {Condition};
  for (size_t Count = 0; !Pending.empty() && Count < MaxFacts;) {
    const Term Next = Pending.pop_back_val();
    if (Next->is(Holds ? Op::And : Op::Or)) {
      Pending.append(Next->Operands);
      continue;
    }
    // The conditions are met last one first.
    Inner.Facts.insert(Inner.Facts.begin() + Facts.size(),
                       {Holds ? Next : Pool.apply(Op::Not, Next)});
    ++Count;
  }
  return Inner;
}

Prover Prover::around(Term T, Budget &Own) const {
  Prover Result(Pool, Own, {});
  Result.KeepsWrapping = KeepsWrapping;
  llvm::copy_if(Facts, std::back_inserter(Result.Facts), [T](const Fact &F) {
    return (F.Condition->Leaves & T->Leaves) != 0;
  });
  if (Result.Facts.size() > MaxLocalFacts)
    Result.Facts.erase(Result.Facts.begin(),
                       Result.Facts.end() - MaxLocalFacts);
  return Result;
}

void Prover::assumeDefined(Term T) {
  respectIdiomsOf(T);
  if (!Defined.contains(T) && (Evaluated.empty() || Evaluated.back() != T))
    Evaluated.push_back(T);
}

NormalForm &Prover::normalForm() {
  if (!Form) {
    Form = std::make_unique<NormalForm>(Pool.semantics(), Work, KeepsWrapping);
    for (const Fact &F : Facts)
      if (F.IsDefinition)
        Form->define(F.Condition->left(), F.Condition->right());
    for (const Fact &F : Facts) {
      if (!Work.spend(4))
        break;
      learnDefined(F.Condition);
      if (!F.IsDefinition)
        learn(F.Condition, true);
    }
    // The operands of a condition may simplify further, now that all is known.
    if (!Facts.empty())
      Defined.clear();
    for (const Fact &F : Facts)
      learnDefined(F.Condition);
    takeLaws();
  }
  // What it takes to learn a fact is no step of a rewrite.
  const llvm::SaveAndRestore Unchanged(Form->division().lawsUsed());
  while (Learnt < Evaluated.size())
    learnDefined(Evaluated[Learnt++]);
  return *Form;
}

Laws Prover::takeLaws() {
  return Form ? std::exchange(Form->division().lawsUsed(), {}) : Laws();
}

void Prover::learnComparison(Op Comparison, const Polynomial &Difference) {
  Bounds &Known = Form->bounds();
  const Integer Gap(Comparison == Op::Less || Comparison == Op::Greater ? 1
                                                                        : 0);
  if (Comparison == Op::NotEqual)
    Known.assumeNonZero(Difference);
  if (Comparison == Op::Greater || Comparison == Op::GreaterEqual ||
      Comparison == Op::Equal)
    Known.assumeNonNegative(Difference - Gap);
  if (Comparison == Op::Less || Comparison == Op::LessEqual ||
      Comparison == Op::Equal)
    Known.assumeNonNegative(-Difference - Gap);
  Form->forget();
}

void Prover::learn(Term Condition, bool Holds) {
  if (!Decided.try_emplace(Condition, Holds).second)
    return;
  if (Condition->is(Op::Not)) {
    learn(Condition->left(), !Holds);
  } else if (Condition->is(Holds ? Op::And : Op::Or)) {
    learn(Condition->left(), Holds);
    learnDefined(Condition->right());
    learn(Condition->right(), Holds);
  } else if (Condition->is(Op::Truth) && Condition->left()->Ty.isInteger()) {
    learnComparison(Holds ? Op::NotEqual : Op::Equal,
                    Form->valueOf(Condition->left()));
  } else if (isIntegerComparison(Condition)) {
    learnComparison(Holds ? Condition->Kind : opposite(Condition->Kind),
                    Form->valueOf(Condition->left()) -
                        Form->valueOf(Condition->right()));
  }
}

void Prover::learnDefinedInBothArms(Term T) {
  if ((T->Operands[1]->Leaves & T->right()->Leaves) == 0)
    return;
  llvm::SmallPtrSet<Term, 16> InThen;
  forEachEvaluated(T->Operands[1], [&](Term Part) { InThen.insert(Part); });
  forEachEvaluated(T->right(), [&](Term Part) {
    if (InThen.contains(Part))
      learnDefined(Part);
  });
}

void Prover::learnDefined(Term T) {
  if (T->isKnown() || !Defined.insert(T).second)
    return;
  if (T->isIn(BranchOps)) {
    learnDefined(T->left());
    const std::optional<bool> Taken = decideLearnt(T->left());
    for (unsigned Index = 1; Index < T->Operands.size(); ++Index)
      if (Taken == branchTaken(T, Index))
        learnDefined(T->Operands[Index]);
    if (!Taken && T->is(Op::Select) && T->Price.Operators <= MaxArmOperators)
      learnDefinedInBothArms(T);
    return;
  }
  for (const Term Operand : T->Operands)
    learnDefined(Operand);
  if (!T->Ty.isInteger() || !Work.spend())
    return;

  const Semantics &Dialect = Pool.semantics();
  Bounds &Known = Form->bounds();
  if (T->isIn(DivisionOps) && !Dialect.DividesByZero) {
    const Polynomial Divisor = Form->valueOf(T->right());
    Known.assumeNonZero(Divisor);
    if (T->Ty.Signed && !Divisor.isConstant())
      Known.assumeWithin(
          Form->division().quotient(Form->valueOf(T->left()), Divisor),
          T->Ty.range());
  } else if (T->isIn({Op::Add, Op::Subtract, Op::Multiply, Op::Negate}) &&
             !Form->isModular(T->Ty)) {
    Known.assumeWithin(Form->valueOf(T), T->Ty.range());
  } else if (T->isIn(ShiftOps) && !Dialect.DividesByZero) {
    Shifts.push_back(T);
  }
}

std::optional<bool> Prover::decideComparison(Op Comparison,
                                             const Polynomial &Difference) {
  Bounds &Known = Form->bounds();
  if (Comparison == Op::Equal || Comparison == Op::NotEqual) {
    if (Known.isNonZero(Difference))
      return Comparison == Op::NotEqual;
    if (Known.isNonNegative(Difference) && Known.isNonNegative(-Difference))
      return Comparison == Op::Equal;
    return std::nullopt;
  }
  const bool Upwards =
      Comparison == Op::Greater || Comparison == Op::GreaterEqual;
  const bool Strict = Comparison == Op::Less || Comparison == Op::Greater;
  const Polynomial Margin =
      (Upwards ? Difference : -Difference) - Integer(Strict ? 1 : 0);
  if (Known.isNonNegative(Margin))
    return true;
  if (Known.isPositive(-Margin))
    return false;
  return std::nullopt;
}

std::optional<bool> Prover::decide(Term T) {
  if (isOpenByShape(T, Facts, Pool.semantics()))
    return std::nullopt;
  normalForm();
  return decideLearnt(T);
}

std::optional<bool> Prover::decideLearnt(Term T) {
  if (T->isKnown())
    return !T->Known.front().isZero();
  if (const auto Entry = Decided.find(T); Entry != Decided.end())
    return Entry->second;
  if (!Work.spend())
    return std::nullopt;
  if (T->is(Op::Not)) {
    const std::optional<bool> Inner = decideLearnt(T->left());
    return Inner ? std::optional(!*Inner) : std::nullopt;
  }
  if (T->isIn({Op::And, Op::Or})) {
    const bool Dominant = T->is(Op::Or);
    const std::optional<bool> Right = decideLearnt(T->right());
    if (Right == Dominant)
      return Dominant;
    const std::optional<bool> Left = decideLearnt(T->left());
    return Left == Dominant || Right ? Left : std::nullopt;
  }
  if (T->is(Op::Truth) && T->left()->Ty.isInteger())
    return decideComparison(Op::NotEqual, Form->valueOf(T->left()));
  if (!isIntegerComparison(T))
    return std::nullopt;
  if (T->isIn({Op::Equal, Op::NotEqual}) && T->Contains.intersects(BitOps) &&
      llvm::KnownBits::ne(Form->bitsOf(T->left()), Form->bitsOf(T->right())) ==
          true)
    return T->is(Op::NotEqual);
  return decideComparison(
      T->Kind, Form->division().recombine(Form->valueOf(T->left()) -
                                          Form->valueOf(T->right())));
}

bool Prover::fits(const Polynomial &P, Type Ty) {
  return (Pool.semantics().Assume.contains(Assumption::NoOverflow) &&
          !normalForm().isModular(Ty)) ||
         normalForm().bounds().isWithin(P, Ty.range());
}

bool Prover::isValidCount(Term Shift) {
  return shiftCountOf(Shift) || llvm::any_of(Shifts, [Shift](Term Other) {
           return Other->right() == Shift->right() &&
                  Other->Ty.Width <= Shift->Ty.Width;
         });
}

/// Whether the outermost operation is defined, given that its operands are.
bool Prover::isOperationDefined(Term T) {
  if (T->is(Op::Leaf))
    return T->Own.contains(Trait::Readable);
  if (T->is(Op::Call) || T->Ty.isVector())
    return false;
  if (!T->Ty.isInteger() || T->Ty.isBool())
    return true;
  if (T->isIn({Op::Convert, Op::Cast}))
    return !T->left()->Ty.isFloat();
  Bounds &Known = Form->bounds();
  if (T->isIn(DivisionOps)) {
    const Polynomial Dividend = Form->valueOf(T->left());
    const Polynomial Divisor = Form->valueOf(T->right());
    return Known.isNonZero(Divisor) &&
           (!T->Ty.Signed || Known.isNonZero(Divisor + Integer(1)) ||
            Known.isNonZero(Dividend - T->Ty.range().Min) ||
            fits(Form->division().quotient(Dividend, Divisor), T->Ty));
  }
  if (T->isIn(ShiftOps) && !isValidCount(T))
    return false;
  const bool MayOverflow =
      T->is(Op::ShiftLeft)
          ? T->Ty.Signed
          : T->isIn({Op::Add, Op::Subtract, Op::Multiply, Op::Negate}) &&
                !Pool.semantics().wraps(T->Ty);
  if (!MayOverflow)
    return true;
  const std::optional<Polynomial> Result = Form->unboundedValueOf(T);
  return Result && fits(*Result, T->Ty) &&
         (!T->is(Op::ShiftLeft) || Known.isNonNegative(*Result));
}

bool Prover::isDefined(Term T) {
  normalForm();
  if (T->isKnown() || Defined.contains(T) || Proved.contains(T))
    return true;
  if (!Work.spend())
    return false;
  for (const auto [Index, Operand] : llvm::enumerate(T->Operands))
    if (!isDefined(Operand) &&
        !(T->isIn(BranchOps) && Index > 0 &&
          under(T->left(), branchTaken(T, Index)).isDefined(Operand)))
      return false;
  return isOperationDefined(T) && Proved.insert(T).second;
}

} // namespace fold
