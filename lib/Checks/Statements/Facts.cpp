#include "Checks/Statements/Facts.h"
#include "Checks/Statements/Formulas.h"
#include "llvm/ADT/SetVector.h"

using namespace clang;

namespace fold::statements {
namespace {

constexpr unsigned MaxFacts = 12;
constexpr unsigned MaxGuards = 16;
constexpr unsigned MaxFactTokens = 48;

/// Whether \p E is integer arithmetic on locals, and on names that never
/// change.
bool isAboutLocals(const Expression &E) {
  return E.isDroppable() && !E.All.contains(Effect::Loads) &&
         E.Tokens <= MaxFactTokens && !anyPart(E, [](const Expression &Part) {
           const bool IsCallee =
               Part.Source && Part.Source->getType()->isFunctionType();
           return !(Part.isInteger() || IsCallee) || Part.IsMacro;
         });
}

class Gatherer {
public:
  Gatherer(const Action &Use, Flow &Paths) : Use(Use), Paths(Paths) {}

  llvm::SmallVector<Knowledge> gather(const Expression &E) {
    mention(E);
    // NOLINTNEXTLINE(modernize-loop-convert): the list grows meanwhile.
    for (size_t Index = 0; Index < Wanted.size() && !isFull(); ++Index)
      addDefinition(*Wanted[Index]);
    unsigned Count = 0;
    for (const Guard *Next = Paths.guardOf(Use); Next && ++Count <= MaxGuards;
         Next = Next->Outer) {
      if (Next->Loop)
        addCounter(*Next->Loop);
      const std::optional<unsigned> End =
          Paths.spanOf(Next->First, Use.Position);
      if (End && *End <= Next->Last && Next->Test && Next->Test->Root &&
          !Next->Test->Root->All.contains(Effect::WritesLocal))
        addCondition(*Next->Test->Root, Next->Holds, Next->Test->Position);
    }
    return Found;
  }

private:
  /// Half of the room is kept for conditions.
  bool isFull() const { return Found.size() >= MaxFacts / 2; }

  void mention(const Expression &E) {
    Expressions &Make = Paths.body().Make;
    // A call that may be skipped may be undefined.
    const bool RunsAll = !anyPart(
        E, [](const Expression &Part) { return Part.isOperator(BranchOps); });
    forEachPart(E, [&](const Expression &Part) {
      if (Part.Bound && Coordinates.insert(Part.Gaps.front()).second) {
        const Expression &Bound =
            Make.literal(Scalar::of(*Part.Ty.Model, *Part.Bound), "");
        Found.push_back(
            {Knowledge::Holds, &Make.apply(Op::LessEqual, {&Part, &Bound})});
      }
      if (const Expression *Value =
              RunsAll && !isFull() ? applied(Part, Make) : nullptr)
        Found.push_back({Knowledge::Equals, Value, &Part});
      if (Part.Variable && Part.isInteger())
        Wanted.insert(Part.Variable);
    });
  }

  bool stillHolds(const Expression &E, unsigned From) {
    const std::optional<unsigned> End = Paths.spanOf(From, Use.Position);
    return End && isAboutLocals(E) && Paths.keepsLocals(E, From, *End, Use);
  }

  void addDefinition(const Local &Variable) {
    const Action *Definition =
        Variable.IsNamedConstant ? nullptr : Paths.definitionOf(Variable, Use);
    const Expression *Value =
        Definition ? valueOf(*Definition, Paths.body().Make) : nullptr;
    if (!Value || !stillHolds(*Value, Definition->Position) ||
        anyPart(*Value,
                [&](const Expression &E) { return E.Variable == &Variable; }))
      return;
    Found.push_back({Knowledge::Equals, Value, Variable.Read});
    mention(*Value);
  }

  void addCondition(const Expression &E, bool Holds, unsigned From) {
    if (E.isOperator({Op::Not}))
      return addCondition(E.left(), !Holds, From);
    if (E.isOperator({Holds ? Op::And : Op::Or})) {
      addCondition(E.left(), Holds, From);
      return addCondition(E.right(), Holds, From);
    }
    const auto IsWanted = [&](const Expression &Part) {
      return Wanted.contains(Part.Variable) || Part.Bound;
    };
    if (Found.size() < MaxFacts && anyPart(E, IsWanted) && stillHolds(E, From))
      Found.push_back({Holds ? Knowledge::Holds : Knowledge::Fails, &E});
  }

  /// The counter of a loop stays on one side of its first value.
  void addCounter(const Statement &Loop) {
    const Local *Counter = Loop.Step ? targetOf(*Loop.Step) : nullptr;
    if (!Counter || !Loop.Start || !Wanted.contains(Counter))
      return;
    const Expression *Next = valueOf(*Loop.Step, Paths.body().Make);
    if (!Next || !Next->isOperator(SumOps) ||
        Next->left().Variable != Counter || !Next->right().is(Form::Literal) ||
        Next->right().Value->isNegative() || !Next->right().isInteger() ||
        !Next->right().Value->Ty.Signed ||
        Next->Ty.Model != Counter->Read->Ty.Model)
      return;
    const Flow::Accesses &Written = Paths.writesOf(*Counter);
    const auto InLoop = Written.lower_bound(Loop.Head);
    if (InLoop == Written.begin() || InLoop->second != Loop.Step)
      return;
    const Action &First = *std::prev(InLoop)->second;
    const Expression *Start =
        First.Owner == Loop.Start && targetOf(First) == Counter
            ? valueOf(First, Paths.body().Make)
            : nullptr;
    if (Start && Paths.spanOf(First.Position, Use.Position) == Loop.Last &&
        stillHolds(*Start, First.Position))
      Found.push_back(
          {Next->Operation == Op::Add ? Knowledge::AtLeast : Knowledge::AtMost,
           Start, Counter->Read});
  }

  const Action &Use;
  Flow &Paths;
  llvm::SmallSetVector<const Local *, 8> Wanted;
  llvm::StringSet<> Coordinates;
  llvm::SmallVector<Knowledge> Found;
};

} // namespace

llvm::SmallVector<Knowledge> factsAt(const Action &Use, const Expression &E,
                                     Flow &Paths) {
  return Gatherer(Use, Paths).gather(E);
}

} // namespace fold::statements
