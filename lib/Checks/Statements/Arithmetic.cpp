#include "Checks/Statements/Arithmetic.h"
#include "Checks/Statements/Formulas.h"
#include "Checks/Statements/Hazards.h"
#include "Checks/Statements/Terms.h"
#include "Simplify/Reproof.h"
#include "Simplify/Simplify.h"
#include "Validate/Refinement.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace fold::statements {
namespace {

/// A larger expression is simplified part by part.
constexpr unsigned MaxFoldedTokens = 400;
/// Most trials come to nothing, so each gets a small share of the usual work.
constexpr int64_t TrialsPerFold = 32;

bool drawsOnFacts(const Expression &E) {
  return anyPart(E, [](const Expression &Part) {
    return Part.isOperator(ComparisonOps) || Part.isOperator(DivisionOps) ||
           Part.isOperator({Op::BitAnd, Op::ShiftRight});
  });
}

/// The parts that the simplifier may drop, but that must stay.
unsigned countKept(const Expression &E) {
  unsigned Count = 0;
  forEachPart(E, [&](const Expression &Part) {
    Count += Part.Own.contains(Effect::Stays) || Part.IsMacro ? 1 : 0;
  });
  return Count;
}

/// Whether \p New has the value of \p Old in the build of \p Terms. \p Goal is
/// what the simplifier has derived there, if it has run.
bool isEqual(const Expression &Old, const Expression &New, bool IsCondition,
             ArrayRef<Knowledge> Known, Translation &Terms, Term Goal) {
  TermPool &Pool = Terms.pool();
  const Term Before = Terms.termOf(Old);
  const Term After = Terms.termOf(New);
  if (!Before || !After)
    return false;
  // In C a truth value is an `int`, and the new text must give 0 or 1 too.
  const Type Seen = IsCondition           ? Type::boolean()
                    : Before->Ty.isBool() ? Pool.semantics().intType()
                                          : Before->Ty;
  const Claim Stated{Pool.convert(Before, Seen), Pool.convert(After, Seen),
                     Terms.factsOf(Known), Pool.semantics().Assume};
  return ((Goal && Pool.convert(Goal, Seen) == Stated.After) ||
          proves(Stated, Pool)) &&
         (!Goal || !findCounterexample(Stated, Pool.semantics()));
}

bool isEqualInOtherBuilds(const Expression &Old, const Expression &New,
                          bool IsCondition, ArrayRef<Knowledge> Known,
                          Expressions &Make) {
  // The new form must compile wherever the old one does. Only its literals can
  // bring in another type.
  llvm::SmallVector<const Expression *> Parts = {&Old};
  for (const Knowledge &Next : Known)
    Parts.append({Next.Source, Next.Variable});
  forEachPart(New, [&](const Expression &Part) {
    if (Part.is(Form::Literal))
      Parts.push_back(&Part);
  });
  const llvm::SmallVector<Build> Builds = buildsFor(Parts, Make.dialect());
  return !Builds.empty() &&
         llvm::all_of(llvm::drop_begin(Builds), [&](Build Types) {
           Translation Terms(Make, Types, Old.All.contains(Effect::Stores));
           return isEqual(Old, New, IsCondition, Known, Terms, nullptr);
         });
}

/// Whether \p New brings `true` or `false` into a file that C may include too.
bool needsCPlusPlus(const Expression &New, const Expression &Old,
                    const Body &Code) {
  const auto IsTruthLiteral = [](const Expression &E) {
    return E.is(Form::Literal) && E.Value->Ty.isBool();
  };
  return anyPart(New, IsTruthLiteral) && !anyPart(Old, IsTruthLiteral) &&
         !Code.Make.dialect().Assume.contains(Assumption::OneBuild) &&
         Code.IsForBothLanguages;
}

bool isOffset(const Expression &E) {
  return E.is(Form::Mixed) && SumOps.contains(E.Operation) && E.isPointer() &&
         E.left().isPointer() && E.right().isInteger();
}

/// Whether \p New equals \p Sum even if that is computed without wrapping.
bool isExactSum(const Expression &Sum, const Expression &New,
                Expressions &Make) {
  constexpr unsigned EnoughBits = 128;
  const Type Wide = Type::integer(Rank::Int128, EnoughBits, true);
  const llvm::SmallVector<Build> Builds =
      buildsFor({&Sum, &New}, Make.dialect());
  return !Builds.empty() && llvm::all_of(Builds, [&](Build Types) {
    Translation Terms(Make, Types, false);
    TermPool &Pool = Terms.pool();
    llvm::SmallVector<Term, 3> Parts;
    for (const Expression *Part : {&Sum.left(), &Sum.right(), &New}) {
      const Term Next = Terms.termOf(*Part);
      // No build compiles a floating offset.
      if (Next && Next->Ty.isFloat())
        return true;
      if (!Next || Next->Ty.Width >= EnoughBits)
        return false;
      Parts.push_back(Pool.convert(Next, Wide));
    }
    const Claim Stated{Pool.apply(Sum.Operation, {Parts[0], Parts[1]}),
                       Parts[2],
                       {},
                       Pool.semantics().Assume};
    return proves(Stated, Pool) &&
           !findCounterexample(Stated, Pool.semantics());
  });
}

/// Whether a leaf of \p E is one that the check of single expressions cannot
/// see into.
bool hasWiderLeaf(const Expression &E, const Semantics &Dialect) {
  if (!isOperation(E))
    return E.Bound || !E.Formula.empty() ||
           (Dialect.CPlusPlus && E.Ty.Written->isEnumeralType());
  return llvm::any_of(E.Operands, [&](const Expression *Part) {
    return hasWiderLeaf(*Part, Dialect);
  });
}

} // namespace

/// Null unless \p E has a simpler form that may stand in \p Place.
const Expression *Folder::simplified(const Expression &E, Slot Place,
                                     const Action &At) {
  Translation Terms(Make, {}, E.All.contains(Effect::Stores));
  const Term Written = E.Tokens <= MaxFoldedTokens ? Terms.termOf(E) : nullptr;
  if (!Written || E.All.contains(Effect::WritesLocal))
    return nullptr;
  const llvm::SmallVector<Knowledge> Known =
      drawsOnFacts(E) ? factsAt(At, E, Paths) : llvm::SmallVector<Knowledge>();
  const llvm::SmallVector<Fact> Facts = Terms.factsOf(Known);
  const bool IsCondition = Place.Sees == Slot::Condition;
  Derivation Done = simplify(Written, Terms.pool(),
                             {.Facts = Facts,
                              .Disabled = Disabled,
                              .IsCondition = IsCondition,
                              .Steps = Allowance});
  if (Done.Steps.empty())
    return &E;
  for (; !Done.Steps.empty(); Done.retreat()) {
    const Expression *New = Terms.expressionOf(Done.After, IsCondition);
    if (New && New->Tokens <= E.Tokens && !isSame(*New, E) &&
        countKept(*New) == countKept(E) &&
        !needsCPlusPlus(*New, E, Paths.body()) &&
        (IsCondition || mayStandFor(*New, E, Place, Make)) &&
        isEqual(E, *New, IsCondition, Known, Terms, Done.After) &&
        isEqualInOtherBuilds(E, *New, IsCondition, Known, Make))
      return New;
  }
  return nullptr;
}

/// Replaces a call by what is left of its body, if that is shorter.
const Expression &Folder::foldCall(const Expression &E, Slot Place,
                                   const Action &At) {
  const Expression *Value =
      Place.Sees == Slot::Discarded || Disabled.contains(RuleGroup::Identity)
          ? nullptr
          : applied(E, Make);
  const Expression *New = Value ? simplified(*Value, Place, At) : nullptr;
  return New && New->Tokens < E.Tokens && countKept(*New) == countKept(E) &&
                 !anyPart(*New, std::mem_fn(&Expression::IsUnspelled))
             ? *New
             : E;
}

/// Adds up two offsets of a pointer, and drops an offset of zero.
const Expression &Folder::foldOffsets(const Expression &E, const Action &At) {
  const Expression *Result = &E;
  const Expression &Inner = E.left();
  if (isOffset(Inner) && Inner.right().isDroppable() &&
      E.right().isDroppable()) {
    const Expression &Sum =
        Make.apply(Inner.Operation == E.Operation ? Op::Add : Op::Subtract,
                   {&Inner.right(), &E.right()});
    const Expression *New = simplified(Sum, {Slot::Count}, At);
    if (New && New->Tokens < Sum.Tokens && New->Binds != Precedence::Prefix &&
        isExactSum(Sum, *New, Make))
      Result = &Make.ungrouped(Make.withOperands(Inner, {&Inner.left(), New}));
  }
  // An array is no pointer until something is added to it.
  const Expression &Base = Result->left();
  return Result->right().isZero() && !Disabled.contains(RuleGroup::Identity) &&
                 !Base.IsMacro && !Base.is(Form::Opaque) &&
                 !(Base.Source && Base.Source->getType()->isArrayType())
             ? Make.ungrouped(Base)
             : *Result;
}

const Expression &Folder::foldLeaves(const Expression &E, const Action &At) {
  return mapOperands(
      E, Make, [&](const Expression &Part, Slot Place) -> const Expression & {
        return isOperation(Part) ? foldLeaves(Part, At)
                                 : foldPart(Part, Place, At);
      });
}

/// The leaves of the operation \p E have been folded. Folding them again for
/// each operation above them would take exponential time.
const Expression &Folder::foldOperation(const Expression &E, Slot Place,
                                        const Action &At) {
  if (OnlyWider && !hasWiderLeaf(E, Make.dialect()))
    return E;
  if (const Expression *Result = simplified(E, Place, At))
    return *Result;
  // What fails as a whole may succeed in parts.
  return mapOperands(
      E, Make, [&](const Expression &Part, Slot Inner) -> const Expression & {
        return isOperation(Part) ? foldOperation(Part, Inner, At) : Part;
      });
}

const Expression &Folder::foldPart(const Expression &E, Slot Place,
                                   const Action &At) {
  if (isOperation(E))
    return foldOperation(foldLeaves(E, At), Place, At);
  const Expression &Result = mapOperands(
      E, Make, [&](const Expression &Part, Slot Inner) -> const Expression & {
        return foldPart(Part, Inner, At);
      });
  if (Result.is(Form::Call))
    return foldCall(Result, Place, At);
  return isOffset(Result) ? foldOffsets(Result, At) : Result;
}

const Expression &Folder::fold(const Expression &Root, const Action &At) {
  const Expression &Result = foldPart(Root, At.Use, At);
  return &Result == &Root ||
                 hazardsIn(Result, At.Use, Make.dialect())
                     .areWithin(hazardsIn(Root, At.Use, Make.dialect()))
             ? Result
             : Root;
}

const Expression &Folder::foldOnTrial(const Expression &Root,
                                      const Action &At) {
  const llvm::SaveAndRestore Thrifty(Allowance,
                                     Budget::Default / TrialsPerFold);
  return fold(Root, At);
}

bool Folder::settle(Action &A) {
  if (!A.Root || A.Root == A.Settled)
    return false;
  const Expression &Result = fold(*A.Root, A);
  if (&Result == A.Root) {
    A.Settled = A.Root;
    return false;
  }
  Paths.change(A, &Result);
  return true;
}

} // namespace fold::statements
