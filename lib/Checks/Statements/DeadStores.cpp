// Deletes assignments, expressions and variables that nothing depends on. This
// is the half of `fold-dead-code` that leaves the control flow as it is.

#include "Checks/Statements/Passes.h"
#include "clang/AST/Attr.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace fold::statements {
namespace {

/// Whether \p A leaves its target as it is. A store to memory goes only if it
/// was written that way, so that the tool's comparison can tell that it did
/// nothing.
bool changesNothing(const Action &A) {
  const Expression &E = *A.Root;
  if (!E.assigns() || !E.left().isDroppable())
    return false;
  if (E.is(Form::Assignment))
    return isSame(E.left(), E.right()) &&
           (E.left().is(Form::Variable) ||
            isSame(A.Original->left(), A.Original->right()));
  return E.is(Form::Update) && !E.isFloat() && !E.right().isFloat() &&
         E.right().isZero() && !E.Ty.IsUncertain &&
         (E.isPointer() || !E.Ty.Origin || E.Ty.Origin == LongOrigin) &&
         OpSet{Op::Add,    Op::Subtract,  Op::BitOr,
               Op::BitXor, Op::ShiftLeft, Op::ShiftRight}
             .contains(E.Operation);
}

/// Whether \p E is a call that can stand as a statement without a warning. A
/// system header may ask for one from GCC only.
bool isPlainCall(const Expression &E, const ASTContext &Context) {
  const auto *Call = dyn_cast_if_present<CallExpr>(E.Source);
  const Decl *Callee = E.is(Form::Call) ? Call->getCalleeDecl() : nullptr;
  return Callee && E.Own.contains(Effect::Stores) &&
         !Call->hasUnusedResultAttr(Context) &&
         !Context.getSourceManager().isInSystemHeader(Callee->getLocation()) &&
         !Callee->hasAttr<PureAttr>() && !Callee->hasAttr<ConstAttr>();
}

bool isWholeStatement(const Action &A) {
  return A.Owner->is(Role::Expression) && !A.Owner->IsInHeader;
}

void deleteIfDead(Action &A, Flow &Paths) {
  Body &Code = Paths.body();
  if (isWholeStatement(A) && (A.Root->isDroppable() || changesNothing(A))) {
    deleteAction(A, Paths);
    ++Code.Gone.Statements;
    return;
  }
  const Expression *Value = valueOf(A, Code.Make);
  if (!Value || !isDeletable(A, Paths) ||
      (!A.Initializes && !A.Root->left().isDroppable()))
    return;
  const auto Readers = Paths.readersOf(A);
  // In a loop, `n = f(n)` reads its own result. That read ends only if the
  // whole of it goes.
  const auto IsItself = [&](const Action *Reader) {
    return Reader == &A && Value->isDroppable();
  };
  if (!Readers || !llvm::all_of(*Readers, IsItself))
    return;
  // A literal may be there to quiet a compiler that cannot see so far.
  const bool IsFirstOfSeveral =
      A.Initializes && Paths.writesOf(*A.Initializes).size() > 1;
  if (IsFirstOfSeveral && Value->is(Form::Literal))
    return;
  if (Value->isDroppable())
    deleteAction(A, Paths);
  else if (!A.Initializes && isPlainCall(*Value, Code.Make.context()))
    Paths.change(A, &Code.Make.ungrouped(*Value));
  else
    return;
  ++Code.Gone.Statements;
}

/// Cuts the declarators of the removed locals out of \p S.
void cutDeclarators(Statement &S, Body &Code) {
  const auto IsGone = [](const Declarator &Part) {
    return Part.Variable && Part.Variable->IsRemoved;
  };
  if (llvm::all_of(S.Declarators, IsGone)) {
    S.IsRemoved = true;
    Code.Cuts.push_back(S.Text);
    return;
  }
  const auto *First = llvm::find_if_not(S.Declarators, IsGone);
  if (First != S.Declarators.begin())
    Code.Cuts.push_back({S.Declarators.front().Text.Begin, First->Text.Begin});
  for (const auto *Next = First + 1; Next != S.Declarators.end(); ++Next)
    if (IsGone(*Next))
      Code.Cuts.push_back({std::prev(Next)->Text.End, Next->Text.End});
}

} // namespace

bool isDeletable(const Action &A, Flow &Paths) {
  const Local *Variable = A.Initializes;
  if (!Variable)
    return isWholeStatement(A);
  // A variable that is written again can do without its initializer, unless it
  // takes its type from that.
  return Variable->IsRemovable &&
         (Paths.writesOf(*Variable).size() == 1 ||
          (A.Use.Sees != Slot::Exact && !Paths.body().Function.isConstexpr()));
}

void deleteAction(Action &A, Flow &Paths) {
  Body &Code = Paths.body();
  if (Local *Target = targetOf(A))
    Target->WasEdited = true;
  Paths.change(A, nullptr);
  if (!A.Initializes) {
    A.Owner->IsRemoved = true;
    Code.Cuts.push_back(A.Owner->Text);
    return;
  }
  Code.Cuts.push_back({A.Initializes->NameEnd, A.Text.End});
}

void deleteDeadActions(Flow &Paths) {
  for (Action &Next : llvm::reverse(Paths.body().Actions))
    if (Next.Root)
      deleteIfDead(Next, Paths);
}

void deleteUnusedLocals(Flow &Paths, bool EvenUnused) {
  Body &Code = Paths.body();
  forEachStatement(*Code.Root, [&](Statement &S) {
    bool Changed = false;
    for (const Declarator &Part : S.Declarators) {
      Local *Variable = Part.Variable;
      if (!Variable || Variable->IsRemoved || !Variable->IsRemovable ||
          !(EvenUnused || Variable->WasEdited) ||
          !Paths.readsOf(*Variable).empty() ||
          !Paths.writesOf(*Variable).empty())
        continue;
      Variable->IsRemoved = Changed = true;
      ++Code.Gone.Variables;
    }
    if (Changed)
      cutDeclarators(S, Code);
  });
}

} // namespace fold::statements
