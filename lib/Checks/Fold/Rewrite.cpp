#include "Checks/Fold/Rewrite.h"
#include "AST/TypeModel.h"
#include "Checks/Fold/Intent.h"

using namespace clang;

namespace fold {
namespace {

constexpr unsigned MaxRounds = 4;

/// Whether \p T divides something that is made of local variables and
/// constants.
bool dividesLocals(Term T, const Lifter &Terms) {
  const auto MayBeBounded = [&](Term Leaf) {
    return !Leaf->HasEffects &&
           !isa_and_present<MemberExpr, ArraySubscriptExpr, UnaryOperator>(
               Terms.expressionOf(Leaf));
  };
  return T->Contains.intersects(DivisionOps) && anyPart(T, [&](Term Part) {
           return Part->isIn(DivisionOps) && Part->Ty.isInteger() &&
                  !Part->left()->isKnown() &&
                  llvm::all_of(leavesOf(Part->left()), MayBeBounded);
         });
}

/// Facts cost a control-flow graph. Below `all`, few expressions are worth one.
bool canUseFacts(Term T, Level Shown, const Lifter &Terms) {
  if (Shown != Level::All)
    return dividesLocals(T, Terms);
  return T->Price.Operators > 1 || T->isIn(ComparisonOps) ||
         T->isIn({Op::BitAnd, Op::ShiftRight});
}

/// \p T with the `!= 0` that a truth value gets outside conditions.
Term asPrinted(Term T, bool IsCondition, TermPool &Pool) {
  if (!T->Contains.contains(Op::Truth))
    return T;
  llvm::SmallVector<Term, 3> Operands;
  for (const auto [Index, Operand] : llvm::enumerate(T->Operands))
    Operands.push_back(asPrinted(Operand,
                                 takesCondition(T->Kind, Index) ||
                                     (IsCondition && T->is(Op::Convert)),
                                 Pool));
  if (!T->is(Op::Truth) || IsCondition || T->left()->Ty.Class == Rank::Pointer)
    return Pool.withOperands(T, Operands);
  return Pool.apply(
      Op::NotEqual,
      {Operands.front(), Pool.number(Pool.semantics().intType(), Integer())});
}

} // namespace

Rewrite::Rewrite(Ancestors At, const Setting &Given, CheckContext &Ctx)
    : At(At), Given(Given), Ctx(Ctx),
      Terms(Ctx.context(),
            semanticsAt(*At.as<Expr>(), Ctx.context(), Given.Assume),
            Given.Lifting),
      Root(Terms.lift(*At.as<Expr>())) {
  if (!Root || Root->Value->Operands.empty())
    return;
  // The result may be worth the facts where the input was not.
  const bool WantsFacts = canUseFacts(Root->Value, Given.Shown, Terms);
  if (!WantsFacts)
    Derived = derive({});
  if (WantsFacts || (!Derived.Used.empty() && Given.Shown == Level::All)) {
    Facts = Ctx.factsAt(At, *Root->Inner, Terms);
    Derived = derive(Facts);
  }
  if (!Facts.empty() && (Derived.GaveUp || !Derived.Used.empty()))
    if (const Derivation Plain = derive({});
        Plain.Result->Price <= Derived.Result->Price) {
      Derived = Plain;
      LeansOnFacts = false;
    }
  if (!Derived.Used.empty())
    Text = printFitting(Derived.Result);
}

const UseContext &Rewrite::use() {
  if (!Context)
    Context = useOf(At, Ctx.context());
  return *Context;
}

std::optional<Printed> Rewrite::printFitting(Term Result) {
  std::optional<Printed> Candidate =
      print(Result, *Root, Terms, use().IsCondition);
  if (!Candidate ||
      !isIndistinguishable(use(), *Root, Result, *Candidate, Terms))
    return std::nullopt;
  return Candidate;
}

bool Rewrite::permits(const Step &Next) {
  const Occurrence *Place = Root->find([&](const Occurrence &S) {
    return S.Value == stripConversions(Next.Origin);
  });
  Place = Place ? Place : Root;
  if (!Ctx.options().Checks.contains(checkFor(Next.Kind)))
    return false;
  if (Given.Shown != Level::All &&
      (Next.Kind == RuleGroup::ErasedOperand ||
       looksDeliberate(Next, *Place, At, Terms, Ctx)))
    return false;
  if (Next.IsWhole && !printFitting(withoutBarriers(Next.After, Terms.pool())))
    return false;
  if (Location.isInvalid())
    Location = Ctx.sources().getFileLoc(Place->Inner->getExprLoc());
  return true;
}

Derivation Rewrite::derive(llvm::ArrayRef<KnownFact> Known) {
  const bool Everything = Given.Shown == Level::All;
  const auto From = [&](Term T) {
    return simplify(
        T, Terms.pool(),
        {.Facts = conditionsOf(Known),
         .Permits = [this](const Step &Next) { return permits(Next); },
         .Untouched = Given.Suspects ? Given.Suspects->complement() : OpSet(),
         .Reciprocals = Everything});
  };
  // A second run would start from the result as it is printed.
  Derivation Result = From(Root->Value);
  for (unsigned Round = 0;
       Round < MaxRounds && Everything && !Result.Used.empty(); ++Round) {
    const Derivation Further =
        From(asPrinted(Result.Result, use().IsCondition, Terms.pool()));
    if (Further.Used.empty())
      break;
    Result.Result = Further.Result;
    Result.Used.insert(Further.Used);
  }
  return Result;
}

llvm::SmallVector<KnownFact> Rewrite::neededFacts() {
  if (!LeansOnFacts)
    return {};
  llvm::SmallVector<KnownFact> Needed = Facts;
  for (size_t Index = Needed.size(); Index-- > 0;) {
    llvm::SmallVector<KnownFact> Fewer = Needed;
    Fewer.erase(Fewer.begin() + Index);
    if (derive(Fewer).Result == Derived.Result)
      Needed = std::move(Fewer);
  }
  return Needed;
}

CheckId checkFor(RuleGroup Group) {
  switch (Group) {
  case RuleGroup::ErasedOperand:
    return CheckId::ErasedOperand;
  case RuleGroup::Index:
    return CheckId::Index;
  case RuleGroup::Logic:
    return CheckId::Logic;
  case RuleGroup::Bitwise:
    return CheckId::Bitwise;
  case RuleGroup::Reassociate:
    return CheckId::Reassociate;
  case RuleGroup::Identity:
    return CheckId::Identity;
  case RuleGroup::Reciprocal:
    return CheckId::Reciprocal;
  case RuleGroup::Constant:
    return CheckId::Constant;
  }
  llvm_unreachable("not a group");
}

} // namespace fold
