#include "Validate/Counterexample.h"
#include "Algebra/Budget.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"

namespace fold {
namespace {

/// How many values one search tries.
constexpr int64_t MaxInputs = 4000;

llvm::SmallVector<Integer> numbersToTry(Term T, llvm::ArrayRef<Fact> Facts) {
  llvm::SmallVector<Integer> Numbers;
  for (const int64_t N : {1, 2, 10, 3, 0})
    Numbers.emplace_back(N);
  const auto AddConstants = [&](Term Part) {
    if (const std::optional<Integer> N = Part->asInteger())
      Numbers.append({*N - 1, *N + 1, *N, *N + *N / 2});
    return !Part->isKnown();
  };
  forEachPart(T, AddConstants);
  for (const Fact &F : Facts)
    forEachPart(F.Condition, AddConstants);
  for (const int64_t N : {7, 100, -1, -2, -3, -10, 1000, 1000000})
    Numbers.emplace_back(N);
  return Numbers;
}

llvm::SmallVector<Scalar> valuesToTry(Term Leaf,
                                      llvm::ArrayRef<Integer> Numbers,
                                      const Semantics &Dialect) {
  const Type Ty = Leaf->Ty;
  llvm::SmallVector<Scalar> Values;
  const auto Add = [&](const Scalar &S) {
    if (llvm::none_of(
            Values, [&](const Scalar &Other) { return Other.Bits == S.Bits; }))
      Values.push_back(S);
  };
  if (Ty.isFloat()) {
    for (const Integer &N : Numbers)
      Add(Scalar::of(Ty, N));
    for (const char *Text : {"0.1", "0.3", "0.7", "1.1", "2.3", "4.9", "9.9",
                             "-0.0", "1e-4", "1e-9", "1e9", "1e17"})
      Add({Ty, llvm::APFloat(*Ty.Format, Text).bitcastToAPInt()});
    Add({Ty, llvm::APFloat::getLargest(*Ty.Format).bitcastToAPInt()});
    return Values;
  }
  Interval Range = Ty.range();
  if (Dialect.Assume.contains(Assumption::NonNegative) &&
      Leaf->Own.contains(Trait::Variable))
    Range.Min = 0;
  for (const Integer &N : Numbers)
    if (Range.contains(N))
      Add(Scalar::of(Ty, N));
  for (const Integer &N :
       {powerOfTwo(Ty.Width / 2), Range.Max / 2 + 1, Range.Max, Range.Min})
    if (Range.contains(N))
      Add(Scalar::of(Ty, N));
  return Values;
}

/// The values at which overflow shows.
llvm::SmallVector<Scalar> extremesOf(Term Leaf,
                                     llvm::ArrayRef<Scalar> Allowed) {
  const Interval Range = Leaf->Ty.isFloat() ? Interval() : Leaf->Ty.range();
  llvm::SmallVector<Scalar> Values;
  for (const Integer &N : {Integer(1), Integer(-1), Range.Min, Range.Max,
                           powerOfTwo(Leaf->Ty.Width / 2), Integer(2)})
    for (const Scalar &S : Allowed)
      if (isSameValue(S, Scalar::of(Leaf->Ty, N)))
        Values.push_back(S);
  return Values;
}

/// Chooses the leaves one by one, and tests each fact as soon as its leaves
/// have values. Inputs that pass over fewer admissible values come first.
class Search {
public:
  Search(Input &Current, llvm::ArrayRef<Fact> Facts,
         llvm::function_ref<bool(const Input &)> Wanted)
      : Current(Current), Wanted(Wanted) {
    for (const Term Leaf : Current.leaves())
      if (llvm::none_of(Facts, [Leaf](const Fact &F) {
            return F.IsDefinition && F.Condition->left() == Leaf;
          })) {
        Stage[Leaf] = Free.size() + 1;
        Free.push_back(Leaf);
      }
    Ready.resize(Free.size() + 1);
    // A definition comes before the facts that mention its variable.
    for (const bool Defines : {true, false})
      for (const Fact &F : Facts)
        if (F.IsDefinition == Defines)
          schedule(F);
  }

  bool run(llvm::function_ref<llvm::SmallVector<Scalar>(Term)> ValuesFor) {
    Choices.clear();
    for (const Term Leaf : Free)
      Choices.push_back(ValuesFor(Leaf));
    Work = Budget(MaxInputs);
    for (size_t Skips = 0; !Work.isSpent(); ++Skips) {
      Exhausted = true;
      if (holdsAt(0) && choose(0, Skips))
        return true;
      if (Exhausted)
        break;
    }
    return false;
  }

  /// Bisects each value of the input that `run` found. Where several leaves
  /// share the work, the later ones are lowered first.
  void lower() {
    for (const Term Leaf : llvm::reverse(Free)) {
      if (!Leaf->Ty.isInteger())
        continue;
      Integer Low;
      Integer High = Current.valueOf(Leaf).asInteger();
      while (Low < High) {
        const Integer Middle = (Low + High) / 2;
        if (worksWith(Leaf, Middle))
          High = Middle;
        else
          Low = Middle + 1;
      }
      worksWith(Leaf, High);
    }
  }

private:
  bool worksWith(Term Leaf, const Integer &Value) {
    Current.set(Leaf, Scalar::of(Leaf->Ty, Value));
    return llvm::all_of(llvm::seq(Ready.size()),
                        [this](size_t Chosen) { return holdsAt(Chosen); }) &&
           Wanted(Current);
  }

  void schedule(const Fact &F) {
    size_t Last = 0;
    for (const Term Leaf : leavesOf(F.Condition))
      Last = std::max(Last, Stage.lookup(Leaf));
    Ready[Last].push_back(F);
    if (F.IsDefinition)
      Stage[F.Condition->left()] = Last;
  }

  bool holdsAt(size_t Chosen) {
    return llvm::all_of(Ready[Chosen], [this](const Fact &F) {
      const std::optional<Scalar> Value =
          Current.evaluate(F.IsDefinition ? F.Condition->right() : F.Condition);
      if (Value && F.IsDefinition)
        Current.set(F.Condition->left(), *Value);
      return Value && (F.IsDefinition || !Value->isZero());
    });
  }

  bool choose(size_t Chosen, size_t Skips) {
    if (Chosen == Free.size())
      return Skips == 0 && Wanted(Current);
    for (const Scalar &Value : Choices[Chosen]) {
      Current.set(Free[Chosen], Value);
      if (!Work.spend())
        return false;
      if (!holdsAt(Chosen + 1))
        continue;
      if (choose(Chosen + 1, Skips))
        return true;
      if (Skips-- == 0) {
        Exhausted = false;
        break;
      }
    }
    return false;
  }

  Input &Current;
  llvm::function_ref<bool(const Input &)> Wanted;
  llvm::SmallVector<Term> Free;
  llvm::SmallVector<llvm::SmallVector<Scalar>> Choices;
  /// After how many choices a leaf has its value, and which facts are due then.
  llvm::DenseMap<Term, size_t> Stage;
  llvm::SmallVector<llvm::SmallVector<Fact>> Ready;
  Budget Work;
  bool Exhausted = false;
};

} // namespace

Input::Input(llvm::ArrayRef<Term> Leaves, const Semantics &Dialect)
    : Leaves(Leaves), Dialect(&Dialect) {
  for (const Term Leaf : Leaves)
    Values.push_back(Scalar::of(Leaf->Ty, Integer()));
}

void Input::set(Term Leaf, const Scalar &Value) {
  Values[llvm::find(Leaves, Leaf) - Leaves.begin()] = Value;
}

const Scalar &Input::valueOf(Term Leaf) const {
  return Values[llvm::find(Leaves, Leaf) - Leaves.begin()];
}

std::optional<Scalar> Input::evaluate(Term T) const {
  return fold::evaluate(T, *Dialect,
                        [this](Term Leaf) { return valueOf(Leaf); });
}

std::optional<Input> findInput(Term T, llvm::ArrayRef<Fact> Facts,
                               const Semantics &Dialect,
                               llvm::function_ref<bool(const Input &)> Wanted) {
  llvm::SmallVector<Term> Leaves = leavesOf(T);
  for (const Fact &F : Facts)
    for (const Term Leaf : leavesOf(F.Condition))
      if (!llvm::is_contained(Leaves, Leaf))
        Leaves.push_back(Leaf);
  if (llvm::any_of(Leaves, [](Term Leaf) {
        return Leaf->Ty.isVector() || Leaf->Ty.Class == Rank::Pointer;
      }))
    return std::nullopt;

  const llvm::SmallVector<Integer> Numbers = numbersToTry(T, Facts);
  Input Result(Leaves, Dialect);
  Search Inputs(Result, Facts, Wanted);
  const auto Ordinary = [&](Term Leaf) {
    return valuesToTry(Leaf, Numbers, Dialect);
  };
  if (Inputs.run(Ordinary) ||
      Inputs.run([&](Term Leaf) { return extremesOf(Leaf, Ordinary(Leaf)); }))
    return Result;
  return std::nullopt;
}

std::optional<Input>
findSmallestInput(Term T, llvm::ArrayRef<Fact> Facts, const Semantics &Dialect,
                  llvm::function_ref<bool(const Input &)> Wanted) {
  std::optional<Input> Result = findInput(T, Facts, Dialect, Wanted);
  if (Result)
    Search(*Result, Facts, Wanted).lower();
  return Result;
}

} // namespace fold
