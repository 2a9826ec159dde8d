#include "Simplify/Counterexample.h"
#include "llvm/ADT/STLExtras.h"

namespace fold {
namespace {

/// How many inputs one search evaluates.
constexpr int64_t MaxInputs = 20000;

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
                                      const Semantics &Rules) {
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
  if (Rules.Assume.contains(Assumption::NonNegative) &&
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

/// Calls \p Try for each choice of one index a list whose indices add up to
/// \p Total, until it returns true.
bool forEachChoice(llvm::ArrayRef<llvm::SmallVector<Scalar>> Lists,
                   size_t Total, llvm::MutableArrayRef<Scalar> Chosen,
                   Budget &Work, llvm::function_ref<bool()> Try) {
  if (Lists.empty())
    return Work.spend() && Total == 0 && Try();
  const size_t First = Lists.size() == 1 ? Total : 0;
  for (size_t Index = First;
       Index <= Total && Index < Lists.front().size() && !Work.isSpent();
       ++Index) {
    Chosen.front() = Lists.front()[Index];
    if (forEachChoice(Lists.drop_front(), Total - Index, Chosen.drop_front(),
                      Work, Try))
      return true;
  }
  return false;
}

} // namespace

const Scalar &Input::valueOf(Term Leaf) const {
  return Values[llvm::find(Leaves, Leaf) - Leaves.begin()];
}

std::optional<Scalar> Input::evaluate(Term T) const {
  return fold::evaluate(T, *Rules, [this](Term Leaf) { return valueOf(Leaf); });
}

std::optional<Input> findInput(Term T, llvm::ArrayRef<Fact> Facts,
                               const Semantics &Rules,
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
  Input Result(Leaves, Rules);
  llvm::SmallVector<llvm::SmallVector<Scalar>> Lists;
  size_t MostTotal = 0;
  for (const Term Leaf : Leaves) {
    // A variable that was assigned a value has no choice.
    const bool IsDefined = llvm::any_of(Facts, [Leaf](const Fact &F) {
      return F.IsDefinition && F.Condition->left() == Leaf;
    });
    Lists.push_back(IsDefined
                        ? llvm::SmallVector{Scalar::of(Leaf->Ty, Integer())}
                        : valuesToTry(Leaf, Numbers, Rules));
    MostTotal += Lists.back().size() - 1;
  }
  Result.Values.resize(Leaves.size());

  const auto Satisfies = [&](const Fact &F) {
    const std::optional<Scalar> Value =
        Result.evaluate(F.IsDefinition ? F.Condition->right() : F.Condition);
    if (Value && F.IsDefinition)
      Result.Values[llvm::find(Leaves, F.Condition->left()) - Leaves.begin()] =
          *Value;
    return Value && (F.IsDefinition || !Value->isZero());
  };
  llvm::SmallVector<Fact> DefinitionsFirst;
  for (const bool Defines : {true, false})
    llvm::copy_if(
        Facts, std::back_inserter(DefinitionsFirst),
        [Defines](const Fact &F) { return F.IsDefinition == Defines; });
  Budget Work(MaxInputs);
  for (size_t Total = 0; Total <= MostTotal && !Work.isSpent(); ++Total)
    if (forEachChoice(Lists, Total, Result.Values, Work, [&] {
          return llvm::all_of(DefinitionsFirst, Satisfies) && Wanted(Result);
        }))
      return Result;
  return std::nullopt;
}

} // namespace fold
