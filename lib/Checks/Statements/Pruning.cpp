// Removes decided branches, empty control flow and blocks that do nothing. This
// is the half of `fold-dead-code` that changes the tree of statements.

#include "Checks/Statements/Passes.h"
#include "clang/AST/Attr.h"

using namespace clang;

namespace fold::statements {
namespace {

using Statements = std::vector<Statement *>;

bool isRemoved(const Statement *S) { return S->IsRemoved; }

bool isEmpty(const Statement &Block) {
  return llvm::all_of(Block.Children, [](const Statement *S) {
    return S->IsRemoved || S->is(Role::Empty);
  });
}

bool mayDeclare(const Statement *S) {
  return !S->IsRemoved && (S->is(Role::Declaration) || S->is(Role::Opaque));
}

/// Whether \p Block holds no bare `if`, whose `else` could seem to dangle.
bool takesNoElse(const Statement &Block) {
  return Block.HasBraces ||
         llvm::all_of(Block.Children, [](const Statement *Inner) {
           return Inner->Children.empty() && !Inner->is(Role::Opaque);
         });
}

/// An instantiation can fail an assertion, even in code that never runs.
bool instantiatesTemplate(const Expression &E) {
  const auto *Call = dyn_cast_if_present<CallExpr>(E.Source);
  return Call && Call->getDirectCallee() && E.Own.contains(Effect::Stores) &&
         Call->getDirectCallee()->isTemplateInstantiation();
}

/// Whether \p E calls a function of which the compiler knows nothing.
bool callsUnseenCode(const Expression &E) {
  const auto *Call = dyn_cast_if_present<CallExpr>(E.Source);
  const FunctionDecl *Callee = Call ? Call->getDirectCallee() : nullptr;
  return Callee && !Callee->hasBody() && Callee->getBuiltinID() == 0 &&
         !Callee->hasAttr<PureAttr>() && !Callee->hasAttr<ConstAttr>();
}

Op oppositeOf(Op Comparison) {
  constexpr std::pair<Op, Op> Pairs[] = {{Op::Less, Op::GreaterEqual},
                                         {Op::Greater, Op::LessEqual},
                                         {Op::Equal, Op::NotEqual}};
  const auto *Found = llvm::find_if(Pairs, [Comparison](auto Pair) {
    return Pair.first == Comparison || Pair.second == Comparison;
  });
  return Found->first == Comparison ? Found->second : Found->first;
}

class Pruner {
public:
  explicit Pruner(Body &Code) : Code(Code) {
    forEachStatement(*Code.Root, [&](Statement &S) {
      if (S.is(Role::Goto))
        ++Jumps[S.Label];
    });
  }

  void run() {
    visitBlock(*Code.Root);
    const Statements &Top = Code.Root->Children;
    if (Top.size() > 1 && Top.back()->is(Role::Return) && !Top.back()->Main &&
        !Top[Top.size() - 2]->is(Role::Label) &&
        Code.Function.getReturnType()->isVoidType())
      remove(*Top.back());
  }

private:
  /// Deletes \p S with all in it, but not yet its text.
  void forget(Statement &S) {
    forEachStatement(S, [&](Statement &Part) {
      for (Action *Next : actionsOf(Part))
        Next->Root = nullptr;
      if (Part.is(Role::Goto))
        --Jumps[Part.Label];
    });
    S.IsRemoved = true;
  }

  void remove(Statement &S) {
    forget(S);
    Code.Cuts.push_back(S.Text);
    ++Code.Gone.Statements;
  }

  /// Whether \p S could go if no path led to its start.
  bool mayVanish(Statement &S) const {
    bool Result = !Code.isAnnotated(S.Text);
    forEachStatement(S, [&](const Statement &Part) {
      Result &=
          !Part.is(Role::Label) && !Part.is(Role::Case) &&
          !(Part.is(Role::Return) &&
            Code.Function.getDeclaredReturnType()->getContainedAutoType()) &&
          llvm::none_of(actionsOf(Part), [](const Action *A) {
            return A->Root->All.contains(Effect::Stays) ||
                   anyPart(*A->Root, instantiatesTemplate);
          });
    });
    return Result;
  }

  const Expression &negated(const Expression &Test) {
    if (Test.isOperator({Op::Not}))
      return Code.Make.ungrouped(Test.left());
    // A NaN fails both a comparison and its opposite.
    if (Test.is(Form::Arithmetic) && Test.isOperator(ComparisonOps) &&
        llvm::all_of(Test.Operands, [](const Expression *E) {
          return E->isInteger() && !mayBeFloat(*E) && !E->Ty.IsUncertain &&
                 !E->is(Form::Opaque);
        }))
      return Code.Make.apply(oppositeOf(Test.Operation), Test.Operands);
    return Code.Make.apply(Op::Not, &Test);
  }

  static bool isNegatable(const Expression &Test) {
    return !Test.is(Form::Opaque) && !Test.IsMacro &&
           (Test.Ty.Model || Test.isPointer()) &&
           !(Test.isOperator({Op::Not}) && Test.left().is(Form::Opaque));
  }

  /// Makes \p S the branch that its literal condition chooses.
  void decide(Statement &S) {
    const size_t Live = S.Main->Root->isZero() ? 1 : 0;
    Statement *Taken = Live < S.Children.size() ? S.Children[Live] : nullptr;
    Statement *Dead =
        1 - Live < S.Children.size() ? S.Children[1 - Live] : nullptr;
    const ByteRange Before{S.Text.Begin,
                           Taken ? Taken->Text.Begin : S.Text.End};
    const ByteRange After{Taken ? Taken->Text.End : S.Text.End, S.Text.End};
    if ((Dead && !mayVanish(*Dead)) || Code.isAnnotated(Before) ||
        (After.Begin < After.End && Code.isAnnotated(After)))
      return;
    if (!Taken)
      return remove(S);
    // A lone declaration has a scope of its own only while it is a branch.
    if (!Taken->HasBraces && Code.Make.dialect().CPlusPlus &&
        llvm::any_of(Taken->Children, mayDeclare))
      return;
    if (Dead)
      forget(*Dead);
    S.Main->Root = nullptr;
    Code.Cuts.insert(Code.Cuts.end(), {Before, After});
    ++Code.Gone.Statements;
    if (!Taken->HasBraces)
      outdent(Taken->Text, S.Text.Begin, Taken->Text.Begin);
    S = *Taken;
  }

  /// \p InBraces says that no `else` of an outer `if` can follow \p S.
  void visitIf(Statement &S, bool InBraces) {
    const Expression &Test = *S.Main->Root;
    if (Test.is(Form::Literal))
      return decide(S);
    Statement &Then = *S.Children.front();
    Statement *Else = S.Children.size() > 1 ? S.Children.back() : nullptr;
    if (isEmpty(Then) && (!Else || isEmpty(*Else)) && Test.isDroppable() &&
        !Code.isAnnotated(S.Text))
      return remove(S);
    if (!Else || !InBraces)
      return;
    if (const ByteRange Tail{Then.Text.End, S.Text.End};
        isEmpty(*Else) && !Code.isAnnotated(Tail) && takesNoElse(Then)) {
      Code.Cuts.push_back(Tail);
      S.Children.pop_back();
      ++Code.Gone.Statements;
    } else if (const ByteRange Head{Then.Text.Begin, Else->Text.Begin};
               isEmpty(Then) && !Code.isAnnotated(Head) && isNegatable(Test) &&
               takesNoElse(*Else)) {
      Code.Cuts.push_back(Head);
      S.Main->Root = &negated(Test);
      S.Children.erase(S.Children.begin());
      ++Code.Gone.Statements;
    }
  }

  /// Turns `for (;;) { if (c) break; ... }` into `while (!c) { ... }`.
  void visitLoop(Statement &S) {
    Statement &Inner = *S.Children.front();
    if (S.Main || S.Start || S.Step || !Inner.HasBraces ||
        Inner.Children.empty())
      return;
    Statement &Exit = *Inner.Children.front();
    if (!Exit.is(Role::If) || Exit.Children.size() != 1 ||
        Exit.Children.front()->Children.size() != 1 ||
        !Exit.Children.front()->Children.front()->is(Role::Break))
      return;
    const Expression &Test = *Exit.Main->Root;
    // C lets a compiler assume that a loop with a condition ends, unless it may
    // do input or output.
    const bool MayBeAssumedFinite =
        !Code.Make.dialect().CPlusPlus && !anyPart(Test, callsUnseenCode);
    if (MayBeAssumedFinite || !isNegatable(Test) ||
        Test.All.intersects({Effect::Stays, Effect::Jumps}) ||
        Code.isAnnotated({S.Text.Begin, Exit.Text.End}))
      return;
    S.Main = std::exchange(Exit.Main, nullptr);
    S.Main->Root = &negated(Test);
    S.Main->Owner = &S;
    S.BecomesWhile = true;
    remove(Exit);
  }

  unsigned startOfLine(unsigned Offset) const {
    return Code.Buffer.rfind('\n', Offset) + 1;
  }

  unsigned indentAt(unsigned Offset) const {
    const unsigned Start = startOfLine(Offset);
    return Code.Buffer.find_first_not_of(" \t", Start) - Start;
  }

  /// Moves the lines that begin in \p Text left, from the indentation of the
  /// line at \p Inner to that of the line at \p Outer.
  void outdent(ByteRange Text, unsigned Outer, unsigned Inner) {
    const unsigned Wanted = indentAt(Outer);
    const unsigned Present = indentAt(Inner);
    // Blanks at the start of a line can be part of a string.
    if (Wanted >= Present || Code.textOf(Text).contains("R\"") ||
        Code.textOf(Text).contains("\\\n") ||
        Code.textOf(Text).contains("\\\r"))
      return;
    for (size_t Break = Code.Buffer.find('\n', Text.Begin); Break < Text.End;
         Break = Code.Buffer.find('\n', Break + 1))
      if (const unsigned Start = Break + 1; indentAt(Start) >= Present)
        Code.Cuts.push_back({Start + Wanted, Start + Present});
  }

  /// Appends the statements of \p Block to \p Into, without its braces.
  void unwrap(Statement &Block, Statements &Into) {
    if (Block.HasBraces) {
      const ByteRange Text = Block.Text;
      Code.Cuts.insert(Code.Cuts.end(), {{Text.Begin, Text.Begin + 1},
                                         {Text.End - 1, Text.End}});
      const size_t First =
          Code.Buffer.find_first_not_of(" \t\r\n", Text.Begin + 1);
      // The statements after a label stay indented.
      if (Into.empty() || !Into.back()->is(Role::Case) ||
          startOfLine(Into.back()->Text.End) != startOfLine(Text.Begin))
        outdent(Text, Text.End - 1, First);
      ++Code.Gone.Statements;
    }
    llvm::append_range(Into, Block.Children);
  }

  /// Removes the jumps to the next statement, and the labels that lose their
  /// last jump.
  void tidyJumps(Statements &List) {
    for (auto At = List.begin(); At != List.end(); ++At) {
      Statement &S = **At;
      for (auto Next = At + 1;
           S.is(Role::Goto) && !S.IsRemoved && Next != List.end() &&
           ((*Next)->is(Role::Label) || (*Next)->is(Role::Empty));
           ++Next)
        // Compilers warn of code that falls into a `case`.
        if ((*Next)->Label == S.Label &&
            (Next + 1 == List.end() || !Next[1]->is(Role::Case)))
          remove(S);
      if (!S.is(Role::Label) || Jumps.lookup(S.Label) > 0 ||
          !S.Label->isUsed() || Code.Hidden.contains(S.Label->getName()))
        continue;
      remove(S);
      if (At + 1 != List.end() && At[1]->is(Role::Empty))
        remove(*At[1]);
    }
  }

  void visitBlock(Statement &Block) {
    Statements Kept;
    for (Statement *S : Block.Children) {
      if (S->IsRemoved)
        continue;
      if (S->is(Role::Block))
        visitBlock(*S);
      else
        for (Statement *Inner : S->Children)
          visitBlock(*Inner);
      if (S->is(Role::If))
        visitIf(*S, Block.HasBraces);
      else if (S->is(Role::Loop))
        visitLoop(*S);
      if (S->is(Role::Block) &&
          (!S->HasBraces ||
           (Block.HasBraces && llvm::none_of(S->Children, mayDeclare))))
        unwrap(*S, Kept);
      else if (!S->IsRemoved)
        Kept.push_back(S);
    }
    tidyJumps(Kept);
    llvm::erase_if(Kept, isRemoved);
    Block.Children = std::move(Kept);
  }

  Body &Code;
  llvm::DenseMap<const LabelDecl *, unsigned> Jumps;
};

} // namespace

void prune(Body &Code) { Pruner(Code).run(); }

} // namespace fold::statements
