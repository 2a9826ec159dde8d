#include "Simplify/RangeTests.h"
#include "Simplify/Comparison.h"
#include "Simplify/Rebuild.h"
#include "Simplify/ValueSet.h"
#include "llvm/ADT/STLExtras.h"
#include <set>

using llvm::ArrayRef;

namespace fold {
namespace {

constexpr size_t MaxTests = 16;
constexpr uint64_t MaxOperators = 64;
/// A set with more runs than this is not written out.
constexpr size_t MaxRuns = 4;

/// Adds the tests of \p T, and says whether \p T is computed from them alone.
bool collectTests(Term T, llvm::SmallVectorImpl<Term> &Tests) {
  if (T->isKnown())
    return true;
  const size_t Earlier = Tests.size();
  if (!T->isIn({Op::Leaf, Op::Barrier, Op::Call, Op::Evaluated}) &&
      llvm::all_of(T->Operands,
                   [&](Term Operand) { return collectTests(Operand, Tests); }))
    return true;
  Tests.truncate(Earlier);
  if (T->Ty.isBool() && !llvm::is_contained(Tests, T))
    Tests.push_back(T);
  return T->Ty.isBool();
}

/// The integer that \p Test compares with zero.
std::optional<Polynomial> differenceOf(Term Test, NormalForm &Form) {
  if (Test->is(Op::Truth) && Test->left()->Ty.isInteger())
    return Form.valueOf(Test->left());
  if (!isIntegerComparison(Test))
    return std::nullopt;
  return Form.division().recombine(Form.valueOf(Test->left()) -
                                   Form.valueOf(Test->right()));
}

/// The tests of some formulas, seen as sets of values of one subject.
class SetReader {
public:
  SetReader(const Polynomial &Core, Prover &Here)
      : Here(Here), Form(Here.normalForm()),
        Whole{Core, Form.bounds().rangeOf(Core)} {}

  /// The values for which \p Members, joined by \p Chain, hold.
  std::optional<ValueSet> read(ArrayRef<Term> Members, Op Chain) {
    // The values for which no member has ended the chain so far.
    ValueSet Open(Whole.Domain);
    llvm::SmallVector<Term> Pending(Members);
    // A test of a remainder can be read only after others have narrowed it.
    for (int Round = 0; Round < 2; ++Round)
      llvm::erase_if(Pending, [&](Term Member) {
        if (Open.empty())
          return true;
        const Interval Domain = Open.hull();
        const std::optional<ValueSet> Holds = readFormula(Member, Domain);
        if (Holds)
          Open = Open.intersection(
              Chain == Op::And ? *Holds : Holds->complementIn(Domain));
        return Holds.has_value();
      });
    if (!Pending.empty() && !Open.empty())
      return std::nullopt;
    return Chain == Op::And ? Open : Open.complementIn(Whole.Domain);
  }

  /// The cheaper of a list of what \p Values has, and one of what it lacks.
  Term write(const ValueSet &Values) {
    return cheaper(writeRuns(Values, true),
                   writeRuns(Values.complementIn(Whole.Domain), false));
  }

private:
  std::optional<ValueSet> readTest(Term Test, const Interval &Domain) {
    const std::optional<Polynomial> Difference = differenceOf(Test, Form);
    if (!Difference || !Here.budget().spend(8))
      return std::nullopt;
    if (!llvm::is_contained(Written, Test))
      Written.push_back(Test);
    return valuesWhere(Test->is(Op::Truth) ? Op::NotEqual : Test->Kind,
                       *Difference, {Whole.Core, Domain}, Form.bounds());
  }

  /// Between two ends of runs no test changes, so neither does the formula.
  std::optional<ValueSet> readFormula(Term T, const Interval &Domain) {
    const llvm::SmallVector<Term> Tests = testsIn(T);
    llvm::SmallVector<ValueSet> Sets;
    std::set<Integer> Starts = {Domain.Min, Domain.Max + 1};
    for (const Term Test : Tests) {
      std::optional<ValueSet> Values = readTest(Test, Domain);
      if (!Values || Test == T)
        return Values;
      for (const Interval &Run : Sets.emplace_back(*Values).runs())
        Starts.insert({Run.Min, Run.Max + 1});
    }
    ValueSet Result;
    for (const auto &[Start, End] :
         llvm::zip(Starts, llvm::drop_begin(Starts))) {
      const Integer &Sample = Start;
      const std::optional<bool> Holds = outcomeOf(
          T, Tests, [&](size_t Index) { return Sets[Index].contains(Sample); },
          Here.pool());
      if (!Holds || !Here.budget().spend(T->Price.Operators))
        return std::nullopt;
      if (*Holds)
        Result.add(Interval{Start, End - 1});
    }
    return Result;
  }

  bool isWrittenBound(const Integer &N) const {
    return llvm::any_of(Written, [&](Term Test) {
      return Test->left()->asInteger() == N || Test->right()->asInteger() == N;
    });
  }

  /// `subject op Bound`, or its opposite; in the author's words if possible.
  Term compare(Op Kind, const Integer &Bound, bool Holds) {
    Kind = Holds ? Kind : opposite(Kind);
    const std::optional<ValueSet> Wanted =
        valuesWhere(Kind, Whole.Core - Bound, Whole, Form.bounds());
    Term Best = nullptr;
    for (const Term Test : llvm::to_vector(Written))
      if (readTest(Test, Whole.Domain) == Wanted)
        Best = cheaper(Best, Test);
    for (const Term Test : Written)
      if (const Term Fresh =
              writeComparison(Kind, Whole.Core - Bound, Test, Here))
        return cheaper(Best, Fresh);
    return Best;
  }

  Term join(Op Chain, Term A, Term B) {
    return A && B ? Here.pool().apply(Chain, {A, B}) : nullptr;
  }

  /// The test for being inside \p Run, or else for being outside it.
  Term writeRun(const Interval &Run, bool Inside) {
    if (Run.isPoint())
      return compare(Op::Equal, Run.Min, Inside);
    const auto Above = [&] {
      return isWrittenBound(Run.Min - 1) && !isWrittenBound(Run.Min)
                 ? compare(Op::Greater, Run.Min - 1, Inside)
                 : compare(Op::GreaterEqual, Run.Min, Inside);
    };
    const auto Below = [&] {
      return isWrittenBound(Run.Max) && !isWrittenBound(Run.Max + 1)
                 ? compare(Op::LessEqual, Run.Max, Inside)
                 : compare(Op::Less, Run.Max + 1, Inside);
    };
    if (Run.Min == Whole.Domain.Min)
      return Below();
    if (Run.Max == Whole.Domain.Max)
      return Above();
    const Term First = Above();
    return join(Inside ? Op::And : Op::Or, First, Below());
  }

  Term writeRuns(const ValueSet &Values, bool Inside) {
    if (Values.empty() || Values == ValueSet(Whole.Domain))
      return Here.pool().boolean(Values.empty() != Inside);
    if (Values.runs().size() > MaxRuns)
      return nullptr;
    Term Result = writeRun(Values.runs().front(), Inside);
    for (const Interval &Run : Values.runs().drop_front())
      Result = join(Inside ? Op::Or : Op::And, Result, writeRun(Run, Inside));
    return Result;
  }

  Prover &Here;
  NormalForm &Form;
  TestSubject Whole;
  /// The author's tests that have been read.
  llvm::SmallVector<Term> Written;
};

} // namespace

llvm::SmallVector<Term> testsIn(Term T) {
  llvm::SmallVector<Term> Tests;
  if (T->Price.Operators > MaxOperators || !collectTests(T, Tests) ||
      Tests.size() > MaxTests)
    Tests.clear();
  return Tests;
}

std::optional<bool> outcomeOf(Term T, ArrayRef<Term> Tests,
                              llvm::function_ref<bool(size_t)> Holds,
                              TermPool &Pool) {
  const Term Value = Pool.replace(T, [&](Term Part) -> Term {
    const Term *Test = llvm::find(Tests, Part);
    if (Test != Tests.end())
      return Pool.boolean(Holds(Test - Tests.begin()));
    return Part->isKnown() ? Part : nullptr;
  });
  if (!Value->equals(0) && !Value->equals(1))
    return std::nullopt;
  return Value->equals(1);
}

Term mergeRangeTests(ArrayRef<Term> Members, Op Chain, Prover &Here) {
  const llvm::SmallVector<Term> Tests = testsIn(Members.front());
  if (Tests.empty())
    return nullptr;
  NormalForm &Form = Here.normalForm();
  const std::optional<Polynomial> First = differenceOf(Tests.front(), Form);
  if (!First)
    return nullptr;
  for (const Polynomial &Core : subjectsOf(*First, Form.bounds())) {
    SetReader Reader(Core, Here);
    if (const std::optional<ValueSet> Values = Reader.read(Members, Chain))
      return Reader.write(*Values);
  }
  return nullptr;
}

} // namespace fold
