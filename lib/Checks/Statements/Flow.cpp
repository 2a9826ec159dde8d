#include "Checks/Statements/Flow.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace fold::statements {
namespace {

// These keep the work for one definition bounded.
constexpr unsigned MaxRunsVisited = 2048;
constexpr unsigned MaxEntriesCrossed = 512;

bool endsInJump(const Statement &Block) {
  const auto Last =
      llvm::find_if(llvm::reverse(Block.Children),
                    [](const Statement *S) { return !S->IsRemoved; });
  return Last != Block.Children.rend() &&
         llvm::is_contained(
             {Role::Return, Role::Goto, Role::Break, Role::Continue},
             (*Last)->Kind);
}

bool writesInside(const Expression &Root, const Local &Variable) {
  return llvm::any_of(Root.Operands, [&](const Expression *Operand) {
    return Operand->All.contains(Effect::WritesLocal) &&
           anyPart(*Operand, [&](const Expression &E) {
             return E.assigns() && E.left().Variable == &Variable;
           });
  });
}

} // namespace

/// Walks the statements once, and links the runs.
class Flow::Builder {
public:
  explicit Builder(Flow &Into) : Into(Into) {}

  void build(Statement &Root) {
    Anywhere = add();
    enter(add(), 0);
    visit(Root);
    Into.Runs[Current].End = Root.Last;
    for (const auto &[Label, Known] : Labels) {
      link(Anywhere, Known.RunIndex);
      Into.Entries[Known.Position] = {
          std::min(Known.Jumps.Earliest, HiddenJumps.Earliest),
          std::max(Known.Jumps.Latest, HiddenJumps.Latest)};
    }
  }

private:
  struct Target {
    unsigned RunIndex = 0;
    unsigned Position = 0;
    Entry Jumps;
  };

  unsigned add() {
    Into.Runs.emplace_back();
    return Into.Runs.size() - 1;
  }
  void link(unsigned From, unsigned To) { Into.Runs[From].Next.push_back(To); }
  /// Ends the present run, without linking it to \p Next.
  void enter(unsigned Next, unsigned Position) {
    Into.Runs[Current].End = Position;
    Into.Runs[Next].Begin = Position;
    Current = Next;
  }
  void fallInto(unsigned Next, unsigned Position) {
    link(Current, Next);
    enter(Next, Position);
  }
  static void note(Entry &Jumps, unsigned From) {
    Jumps = {std::min(Jumps.Earliest, From), std::max(Jumps.Latest, From)};
  }
  Target &targetOf(const LabelDecl *Label) {
    const auto [Found, IsNew] = Labels.try_emplace(Label);
    if (IsNew)
      Found->second.RunIndex = add();
    return Found->second;
  }
  const Guard *guard(Guard Inner) {
    Inner.Outer = Under;
    return &Into.Guards.emplace_back(Inner);
  }

  void visit(Action *A) {
    if (!A || !A->Root)
      return;
    Into.Places[A] = {Current, Horizon, Under};
    Into.index(*A, true);
    if (!A->Root->All.contains(Effect::Jumps))
      return;
    note(HiddenJumps, A->Position);
    for (const unsigned Next : {Anywhere, AfterBreak, AfterContinue})
      link(Current, Next);
    // Compilers disagree on which loop a jump in a loop's header belongs to.
    for (const unsigned Next : OuterExits)
      link(Current, Next);
    fallInto(add(), A->Position + 1);
  }

  void visitBlock(Statement &Block, const Guard *Inner) {
    const llvm::SaveAndRestore Guarding(Under, Inner);
    const llvm::SaveAndRestore Bounding(Horizon, Block.Last);
    for (Statement *Child : Block.Children)
      if (!Child->IsRemoved)
        visit(*Child);
  }

  void visitIf(Statement &S) {
    visit(S.Main);
    const unsigned Test = Current;
    const unsigned After = add();
    for (const auto [Index, Branch] : llvm::enumerate(S.Children)) {
      enter(add(), Branch->First);
      link(Test, Current);
      visitBlock(*Branch,
                 guard({S.Main, Index == 0, Branch->First, Branch->Last}));
      link(Current, After);
    }
    enter(After, S.Last);
    if (S.Children.size() > 1)
      return;
    link(Test, After);
    if (endsInJump(*S.Children.front()))
      Under = guard({S.Main, false, S.Last, Horizon});
  }

  void visitLoop(Statement &S) {
    const llvm::SaveAndRestore Bounding(Horizon, S.Last);
    OuterExits.append({AfterBreak, AfterContinue});
    const llvm::SaveAndRestore Breaking(AfterBreak, add());
    const llvm::SaveAndRestore Continuing(AfterContinue, add());
    if (S.Start && !S.Start->IsRemoved)
      visit(*S.Start);
    const unsigned Head = add();
    fallInto(Head, S.Head);
    Into.Entries[S.Head] = {S.Head, S.Last};
    Statement &Inner = *S.Children.front();
    if (!S.TestsLast) {
      visit(S.Main);
      link(Current, AfterBreak);
      fallInto(add(), S.Main ? S.Main->Position + 1 : Inner.First);
    }
    visitBlock(Inner, S.TestsLast
                          ? Under
                          : guard({S.Main, true, Inner.First, Inner.Last, &S}));
    fallInto(AfterContinue, Inner.Last);
    visit(S.TestsLast ? S.Main : S.Step);
    link(Current, Head);
    if (S.TestsLast)
      link(Current, AfterBreak);
    enter(AfterBreak, S.Last);
    OuterExits.pop_back_n(2);
  }

  void visitSwitch(Statement &S) {
    visit(S.Main);
    const llvm::SaveAndRestore Breaking(AfterBreak, add());
    const llvm::SaveAndRestore Choosing(Switch, {Current, S.Main->Position});
    link(Current, AfterBreak);
    enter(add(), S.Children.front()->First);
    visitBlock(*S.Children.front(), Under);
    fallInto(AfterBreak, S.Last);
  }

  void visit(Statement &S) {
    switch (S.Kind) {
    case Role::Block:
      return visitBlock(S, Under);
    case Role::If:
      return visitIf(S);
    case Role::Loop:
      return visitLoop(S);
    case Role::Switch:
      return visitSwitch(S);
    case Role::Label:
      targetOf(S.Label).Position = S.First;
      return fallInto(targetOf(S.Label).RunIndex, S.First);
    case Role::Case:
      fallInto(add(), S.First);
      link(Switch.RunIndex, Current);
      Into.Entries[S.First] = {Switch.Position, Switch.Position};
      return;
    case Role::Goto:
      note(targetOf(S.Label).Jumps, S.First);
      link(Current, targetOf(S.Label).RunIndex);
      return enter(add(), S.Last);
    case Role::Break:
    case Role::Continue:
      link(Current, S.is(Role::Break) ? AfterBreak : AfterContinue);
      return enter(add(), S.Last);
    default:
      for (Action *Next : actionsOf(S))
        visit(Next);
      if (S.is(Role::Return))
        enter(add(), S.Last);
    }
  }

  Flow &Into;
  unsigned Current = 0;
  /// An empty run that leads to every label.
  unsigned Anywhere = 0;
  unsigned AfterBreak = 0;
  unsigned AfterContinue = 0;
  llvm::SmallVector<unsigned> OuterExits;
  Target Switch;
  unsigned Horizon = 0;
  const Guard *Under = nullptr;
  llvm::DenseMap<const LabelDecl *, Target> Labels;
  Entry HiddenJumps;
};

Local *targetOf(const Action &A) {
  if (!A.Root || A.Root->All.contains(Effect::Jumps))
    return nullptr;
  if (A.Initializes)
    return A.Initializes;
  return A.Use.Sees == Slot::Discarded && A.Root->assigns()
             ? A.Root->left().Variable
             : nullptr;
}

const Expression *valueOf(const Action &A, Expressions &Make) {
  const Local *Target = targetOf(A);
  if (!Target)
    return nullptr;
  const Expression &Root = *A.Root;
  if (A.Initializes || Root.is(Form::Assignment))
    return A.Initializes ? &Root : &Root.right();
  const Expression &Old = *Target->Read;
  const Expression &Change =
      Root.is(Form::Update)
          ? Root.right()
          : Make.literal(Scalar::of(Make.dialect().intType(), 1), "1");
  if (!Change.Ty.Model || Root.left().All.contains(Effect::Stays) ||
      (Old.Ty.Model && Old.Ty.Model->isBool()) ||
      (Change.All.contains(Effect::Stays) && Change.Open.empty()))
    return nullptr;
  Expression Draft = Make.apply(Root.Operation, {&Old, &Change});
  if (Old.isPointer()) {
    Draft.Kind = Form::Mixed;
    Draft.Ty = Old.Ty;
  }
  return &Make.make(std::move(Draft));
}

Flow::Flow(Body &Code) : Code(Code) { Builder(*this).build(*Code.Root); }

void Flow::index(Action &A, bool IsAdded) {
  const auto Note = [&](std::map<const Local *, Accesses> &Table,
                        const Local *Variable) {
    if (Variable && IsAdded)
      Table[Variable][A.Position] = &A;
    else if (Variable)
      Table[Variable].erase(A.Position);
  };
  Note(Writes, A.Initializes);
  forEachPart(*A.Root, [&](const Expression &E) {
    if (!E.IsPlace)
      Note(Reads, E.Variable);
    if (E.assigns())
      Note(Writes, E.left().Variable);
    if (E.assigns() && !E.is(Form::Assignment))
      Note(Reads, E.left().Variable);
  });
  Stores.erase(A.Position);
  Observers.erase(A.Position);
  // A variable that is no `Local` lies in memory.
  const bool Initializes = A.Owner->is(Role::Declaration) && !A.Initializes;
  if (IsAdded && (Initializes || A.Root->All.contains(Effect::Stores)))
    Stores.insert(A.Position);
  if (IsAdded &&
      A.Root->All.intersects({Effect::Stores, Effect::Loads, Effect::MayTrap}))
    Observers.insert(A.Position);
}

void Flow::change(Action &A, const Expression *Root) {
  index(A, false);
  A.Root = Root;
  if (Root)
    index(A, true);
}

std::optional<llvm::SmallVector<Action *>>
Flow::readersOf(const Action &Definition) {
  const Local &Variable = *targetOf(Definition);
  const Accesses &Read = readsOf(Variable);
  const Accesses &Written = writesOf(Variable);
  if (Read.empty() ||
      (Written.size() == 1 && !isa<ParmVarDecl>(Variable.Declaration)))
    return llvm::to_vector(llvm::make_second_range(Read));
  Accesses Found;
  llvm::SmallDenseSet<unsigned, 16> Seen;
  llvm::SmallVector<std::pair<unsigned, unsigned>> Pending = {
      {Places.lookup(&Definition).RunIndex, Definition.Position + 1}};
  for (unsigned Work = 0; !Pending.empty(); ++Work) {
    const auto [Index, Begin] = Pending.pop_back_val();
    const Run &Here = Runs[Index];
    auto Kill = Written.lower_bound(Begin);
    for (; Kill != Written.end() && Kill->first < Here.End &&
           targetOf(*Kill->second) != &Variable;
         ++Work)
      ++Kill;
    const bool IsKilled = Kill != Written.end() && Kill->first < Here.End;
    const unsigned End = IsKilled ? Kill->first + 1 : Here.End;
    for (auto Next = Read.lower_bound(Begin);
         Next != Read.end() && Next->first < End; ++Next)
      Found.insert(*Next);
    if (Work > MaxRunsVisited)
      return std::nullopt;
    for (const unsigned Next : Here.Next)
      if (!IsKilled && Seen.insert(Next).second)
        Pending.push_back({Next, Runs[Next].Begin});
  }
  return llvm::to_vector(llvm::make_second_range(Found));
}

std::optional<unsigned> Flow::spanOf(unsigned From, unsigned To) const {
  unsigned End = To;
  unsigned Crossed = 0;
  for (auto Next = Entries.upper_bound(From);
       Next != Entries.end() && Next->first <= End; ++Next) {
    if (Next->second.Earliest < From || ++Crossed > MaxEntriesCrossed)
      return std::nullopt;
    End = std::max(End, Next->second.Latest);
  }
  return From < To ? std::optional(End) : std::nullopt;
}

std::optional<unsigned> Flow::spanOf(const Action &Definition,
                                     const Action &Use) const {
  const unsigned Horizon = Places.lookup(&Definition).Horizon;
  const std::optional<unsigned> End = spanOf(Definition.Position, Use.Position);
  // Code beyond the block can be reached without passing through it.
  return End && *End <= Horizon ? End : std::nullopt;
}

bool Flow::keepsLocals(const Expression &E, unsigned From, unsigned End,
                       const Action &Use) {
  return !anyPart(E, [&](const Expression &Part) {
    if (!Part.Variable)
      return false;
    const Accesses &Written = writesOf(*Part.Variable);
    const auto Next = Written.upper_bound(From);
    if (Next == Written.end() || Next->first > End)
      return false;
    return Next->first != End || End != Use.Position ||
           writesInside(*Use.Root, *Part.Variable);
  });
}

bool Flow::storesBetween(unsigned From, unsigned To) const {
  const auto Next = Stores.upper_bound(From);
  return Next != Stores.end() && *Next < To;
}

bool Flow::areAdjacent(const Action &First, const Action &Second) const {
  const auto Next = Observers.upper_bound(First.Position);
  return Places.lookup(&First).RunIndex == Places.lookup(&Second).RunIndex &&
         (Next == Observers.end() || *Next >= Second.Position);
}

Action *Flow::definitionOf(const Local &Variable, const Action &Use) {
  const Accesses &Written = writesOf(Variable);
  const auto After = Written.lower_bound(Use.Position);
  Action *Last = After == Written.begin() ? nullptr : std::prev(After)->second;
  if (!Last || targetOf(*Last) != &Variable || Last->Owner->Step == Last)
    return nullptr;
  const std::optional<unsigned> End = spanOf(*Last, Use);
  return End && keepsLocals(*Variable.Read, Last->Position, *End, Use)
             ? Last
             : nullptr;
}

} // namespace fold::statements
