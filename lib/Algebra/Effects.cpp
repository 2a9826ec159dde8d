#include "Algebra/Effects.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallPtrSet.h"

namespace fold {
namespace {

/// A leaf, or the start or the end of an operand that is evaluated only
/// sometimes.
struct Event {
  Op Kind;
  /// The leaf; or, if the operand has effects, the condition that leads to it.
  Term Subject = nullptr;
  size_t Operand = 0;

  bool operator==(const Event &) const = default;
};

/// Whether \p T puts a sequence point after an assignment. It must then stay:
/// without the `&&`, `i = i++ && 1` would be undefined.
bool sequencesAssignment(Term T) {
  const auto Assigns = [](Term Operand) {
    return Operand->HasEffects && anyPart(Operand, [](Term Part) {
             return Part->Own.contains(Trait::Assigns);
           });
  };
  return T->is(Op::Call) ? llvm::any_of(T->Operands, Assigns)
                         : T->isIn(BranchOps) && Assigns(T->left());
}

void trace(Term T, llvm::SmallVectorImpl<Event> &Events) {
  if (T->is(Op::Leaf))
    Events.push_back({Op::Leaf, T});
  if (T->is(Op::Call) && sequencesAssignment(T))
    Events.push_back({Op::Call, nullptr});
  for (const auto [Index, Operand] : llvm::enumerate(T->Operands)) {
    const bool IsBranch = T->isIn(BranchOps) && Index > 0;
    if (Operand->Leaves == 0 && !(IsBranch && sequencesAssignment(T)))
      continue;
    if (IsBranch)
      Events.push_back(Operand->HasEffects ? Event{T->Kind, T->left(), Index}
                                           : Event{T->Kind});
    trace(Operand, Events);
    if (IsBranch)
      Events.push_back({Op::Barrier});
  }
}

llvm::SmallVector<Event> trace(Term T) {
  llvm::SmallVector<Event> Events;
  trace(T, Events);
  return Events;
}

} // namespace

bool keepsEffects(Term Before, Term After) {
  return !Before->HasEffects || trace(Before) == trace(After);
}

bool keepsGuards(Term Before, Term After) {
  const auto HasSameLeaf = [](const Event &A, const Event &B) {
    return (A.Kind == Op::Leaf) == (B.Kind == Op::Leaf) &&
           (A.Kind == Op::Barrier) == (B.Kind == Op::Barrier) &&
           (A.Kind != Op::Leaf || A.Subject == B.Subject);
  };
  return std::ranges::equal(trace(Before), trace(After), HasSameLeaf);
}

bool repeatsLeaf(Term T) {
  llvm::SmallPtrSet<Term, 16> Seen;
  return llvm::any_of(trace(T), [&](const Event &E) {
    return E.Kind == Op::Leaf && !Seen.insert(E.Subject).second;
  });
}

} // namespace fold
