#include "Simplify/Conditions.h"
#include "Simplify/BitTests.h"
#include "Simplify/RangeTests.h"
#include "Simplify/Rebuild.h"
#include "Simplify/Selections.h"
#include "llvm/ADT/STLExtras.h"

using llvm::ArrayRef;

namespace fold {
namespace {

/// Of a longer chain, the start counts as one member.
constexpr size_t MaxMembers = 12;
/// A truth table is made for at most this many tests.
constexpr size_t MaxTabulated = 4;

/// The operands of a chain of `&&` or `||`, in their order.
llvm::SmallVector<Term> membersOf(Term T) {
  llvm::SmallVector<Term> Members;
  for (llvm::SmallVector<Term> Pending = {T}; !Pending.empty();) {
    const Term Next = Pending.pop_back_val();
    if (Next->is(T->Kind) && Members.size() + Pending.size() < MaxMembers)
      Pending.append(Next->Operands);
    else
      Members.push_back(Next);
  }
  std::reverse(Members.begin(), Members.end());
  return Members;
}

/// Offers the chain with \p Merged in place of the members at \p Indices. It
/// stands where the first of them stood, so it guards all that they guarded.
void offerMerged(ArrayRef<Term> Members, ArrayRef<size_t> Indices, Term Merged,
                 Law By, Candidates &Out) {
  if (!Merged)
    return;
  TermPool &Pool = Out.pool();
  const Op Chain = Out.subject()->Kind;
  const bool Continues = Chain == Op::And;
  if (Merged->equals(Continues ? 0 : 1)) {
    Out.offer(Merged, By, RuleGroup::Logic);
    return;
  }
  Term Result = nullptr;
  Term Guard = nullptr;
  for (const auto [Index, Member] : llvm::enumerate(Members)) {
    const bool IsFirst = Index == Indices.front();
    if (IsFirst)
      Guard = Result;
    if (IsFirst ? Merged->isKnown() : llvm::is_contained(Indices, Index))
      continue;
    const Term Next = IsFirst ? Merged : Member;
    Result = Result ? Pool.apply(Chain, {Result, Next}) : Next;
  }
  Result = Result ? Result : Merged;
  if (!Out.wouldGain(Result))
    return;
  Prover There =
      Out.prover().under(Guard ? Guard : Pool.boolean(Continues), Continues);
  There.assumeDefined(Members[Indices.front()]);
  if (There.isDefined(Merged))
    Out.offer(Result, By, RuleGroup::Logic);
}

void mergeMembers(Candidates &Out) {
  const Term T = Out.subject();
  const llvm::SmallVector<Term> Members = membersOf(T);
  for (size_t Last = 1; Last < Members.size(); ++Last) {
    const uint64_t Leaves = Members[Last]->Leaves;
    // Pairs within the left operand were tried when that was simplified.
    if ((Leaves & T->right()->Leaves) == 0)
      continue;
    llvm::SmallVector<size_t> Indices;
    llvm::SmallVector<Term> Group;
    for (size_t Index = 0; Index <= Last; ++Index) {
      if (Members[Index]->Leaves == Leaves) {
        Indices.push_back(Index);
        Group.push_back(Members[Index]);
      }
      if (Index == Last || (Members[Index]->Leaves & Leaves) == 0)
        continue;
      const Term Pair[] = {Members[Index], Members[Last]};
      if (Pair[0]->Leaves == Leaves)
        offerMerged(Members, {Index, Last},
                    mergeRangeTests(Pair, T->Kind, Out.prover()), Law::ValueSet,
                    Out);
      offerMerged(Members, {Index, Last},
                  mergeBitTests(Pair[0], Pair[1], T->Kind, Out.pool()),
                  Law::MergeBitTests, Out);
    }
    if (Group.size() > 2)
      offerMerged(Members, Indices,
                  mergeRangeTests(Group, T->Kind, Out.prover()), Law::ValueSet,
                  Out);
  }
}

Term negated(Term Test, TermPool &Pool) {
  return isIntegerComparison(Test)
             ? Pool.make(opposite(Test->Kind), Test->Ty, Test->Operands)
             : Pool.apply(Op::Not, Test);
}

/// Whether \p B always has the value of \p A, or always the opposite one.
std::optional<bool> relationOf(Term A, Term B) {
  if (A == B)
    return true;
  if (!isIntegerComparison(A) || !isIntegerComparison(B))
    return std::nullopt;
  const bool IsMirrored = A->left() == B->right() && A->right() == B->left();
  if (!IsMirrored && A->Operands != B->Operands)
    return std::nullopt;
  const Op Kind =
      IsMirrored ? infoOf(B->Kind).Mirror.value_or(B->Kind) : B->Kind;
  if (Kind != A->Kind && Kind != opposite(A->Kind))
    return std::nullopt;
  return Kind == A->Kind;
}

/// A formula's outcome for each combination of some unrelated tests.
class TestTable {
public:
  explicit TestTable(ArrayRef<Term> Tests) {
    for (const Term Test : Tests)
      if (llvm::none_of(Inputs, [&](Term In) { return relationOf(In, Test); }))
        Inputs.push_back(Test);
  }

  /// Bit i is the outcome of \p T in row i, in which input k holds if i has
  /// bit k. Each test of \p T is an input, or the opposite of one.
  std::optional<uint32_t> of(Term T, TermPool &Pool) const {
    const llvm::SmallVector<Term> Tests = testsIn(T);
    uint32_t Result = 0;
    for (unsigned Row = 0; Row < rows(); ++Row) {
      const std::optional<bool> Holds = outcomeOf(
          T, Tests, [&](size_t Index) { return holdsIn(Row, Tests[Index]); },
          Pool);
      if (!Holds)
        return std::nullopt;
      Result |= (*Holds ? 1U : 0U) << Row;
    }
    return Result;
  }

  uint32_t ofInput(size_t Input) const {
    uint32_t Result = 0;
    for (unsigned Row = 0; Row < rows(); ++Row)
      Result |= (Row >> Input & 1) << Row;
    return Result;
  }
  unsigned rows() const { return 1U << Inputs.size(); }

  llvm::SmallVector<Term> Inputs;

private:
  bool holdsIn(unsigned Row, Term Test) const {
    for (const auto [Index, Input] : llvm::enumerate(Inputs))
      if (const std::optional<bool> Same = relationOf(Input, Test))
        return *Same == ((Row >> Index & 1) != 0);
    llvm_unreachable("not a test of the table");
  }
};

/// Offers each formula of at most two tests that has the subject's truth table.
void offerShortFormulas(ArrayRef<Term> Tests, Candidates &Out) {
  TermPool &Pool = Out.pool();
  const Term T = Out.subject();
  const TestTable Table(Tests);
  if (Table.Inputs.size() > MaxTabulated ||
      !Out.prover().budget().spend(Table.rows() * T->Price.Operators))
    return;
  const std::optional<uint32_t> Wanted = Table.of(T, Pool);
  if (!Wanted)
    return;
  const uint32_t All = (1U << Table.rows()) - 1;
  const auto Offer = [&](Term Form) {
    Out.offerIfDefined(Form, Law::TestTable, RuleGroup::Logic);
  };
  if (*Wanted == 0 || *Wanted == All)
    Offer(Pool.boolean(*Wanted == All));
  llvm::SmallVector<std::pair<Term, uint32_t>> Literals;
  for (const auto [Index, Input] : llvm::enumerate(Table.Inputs))
    Literals.append({{Input, Table.ofInput(Index)},
                     {negated(Input, Pool), All & ~Table.ofInput(Index)}});
  for (const auto [Index, First] : llvm::enumerate(Literals)) {
    if (First.second == *Wanted)
      Offer(First.first);
    for (const auto &[Second, Rows] :
         llvm::drop_begin(Literals, (Index | 1) + 1)) {
      const std::pair<Op, uint32_t> Joins[] = {
          {Op::And, First.second & Rows},
          {Op::Or, First.second | Rows},
          {Op::Equal, All & ~(First.second ^ Rows)},
          {Op::NotEqual, First.second ^ Rows}};
      for (const auto &[Kind, Joined] : Joins)
        if (Joined == *Wanted)
          Offer(Pool.apply(Kind, {First.first, Second}));
    }
  }
}

/// Whether some test is written twice in \p T, or \p T computes with tests.
/// Otherwise it is a plain formula that no truth table shortens.
bool mayHaveShorterTable(Term T, ArrayRef<Term> Tests) {
  uint64_t Operators = 0;
  for (const Term Test : TestTable(Tests).Inputs)
    Operators +=
        (Test->is(Op::Truth) ? Test->left() : Test)->Price.Operators + 1;
  return T->Price.Operators >= Operators || !T->isIn({Op::And, Op::Or});
}

/// Whether a member of the chain \p T ends it, wherever it is reached.
bool isCutShort(Term T, Prover &Here) {
  const bool Continues = T->is(Op::And);
  Prover There = Here.under(T->left(), Continues);
  There.assumeDefined(T->right());
  return decideCondition(T->right(), There) == !Continues;
}

} // namespace

void simplifyFormula(Candidates &Out) {
  const Term T = Out.subject();
  if (T->isIn({Op::And, Op::Or}) && (T->left()->Leaves & T->right()->Leaves))
    mergeMembers(Out);
  const llvm::SmallVector<Term> Tests = testsIn(T);
  if (Tests.empty() || Tests.front() == T ||
      (T->is(Op::Not) && Tests.front() == T->left()))
    return;
  const auto IsAboutSame = [&](Term Test) { return Test->Leaves == T->Leaves; };
  if (!T->isIn({Op::And, Op::Or}) && llvm::all_of(Tests, IsAboutSame))
    Out.offerIfDefined(mergeRangeTests(T, Op::And, Out.prover()), Law::ValueSet,
                       RuleGroup::Logic);
  if (mayHaveShorterTable(T, Tests))
    offerShortFormulas(Tests, Out);
}

std::optional<bool> decideCondition(Term T, Prover &Here) {
  if (const std::optional<bool> Value = Here.decide(T))
    return Value;
  if (T->HasEffects || !Here.budget().spend())
    return std::nullopt;
  if (T->is(Op::Not)) {
    const std::optional<bool> Inner = decideCondition(T->left(), Here);
    return Inner ? std::optional(!*Inner) : std::nullopt;
  }
  const auto IsConstant = [](Term Form) { return Form->isKnown(); };
  Candidates Out(T, Here, IsConstant);
  simplifyFormula(Out);
  if (!Out.best().Result)
    simplifyByCases(Out);
  if (const Term Value = Out.best().Result)
    return !Value->equals(0);
  if (!T->isIn({Op::And, Op::Or}))
    return std::nullopt;
  const bool Continues = T->is(Op::And);
  const std::optional<bool> Left = decideCondition(T->left(), Here);
  if (Left == !Continues || isCutShort(T, Here))
    return !Continues;
  return Left ? decideCondition(T->right(), Here) : std::nullopt;
}

} // namespace fold
