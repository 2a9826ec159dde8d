#include "Simplify/Effects.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallPtrSet.h"

namespace fold {
namespace {

/// A leaf, or the start or the end of an operand that is evaluated only
/// sometimes.
using Event = std::pair<Op, Term>;

/// Without the `&&`, `i = i++ && 1` would assign twice at once.
bool sequencesAssignment(Term T) {
  return T->isIn(BranchOps) && T->left()->HasEffects &&
         anyPart(T->left(),
                 [](Term Part) { return Part->Own.contains(Trait::Assigns); });
}

void trace(Term T, llvm::SmallVectorImpl<Event> &Events) {
  if (T->is(Op::Leaf))
    Events.emplace_back(Op::Leaf, T);
  for (const auto [Index, Operand] : llvm::enumerate(T->Operands)) {
    const bool IsBranch = T->isIn(BranchOps) && Index > 0;
    if (Operand->Leaves == 0 && !(IsBranch && sequencesAssignment(T)))
      continue;
    if (IsBranch)
      Events.emplace_back(T->Kind, nullptr);
    trace(Operand, Events);
    if (IsBranch)
      Events.emplace_back(Op::Keep, nullptr);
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

bool repeatsLeaf(Term T) {
  llvm::SmallPtrSet<Term, 16> Seen;
  return llvm::any_of(trace(T), [&](const Event &E) {
    return E.second && !Seen.insert(E.second).second;
  });
}

} // namespace fold
