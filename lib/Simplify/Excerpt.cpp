#include "Simplify/Excerpt.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/bit.h"

namespace fold {
namespace {

/// Roughly the cost of what is visible.
constexpr uint64_t Size = 24;

/// Above the numbers of the author's leaves.
constexpr unsigned FirstId = 1U << 30;

} // namespace

Excerpt::Excerpt(Term T, TermPool &Pool) : Pool(Pool), Visible(cut(T, Size)) {}

Term Excerpt::cut(Term T, uint64_t Room) {
  if (T->Price.Operators <= Room || T->isKnown())
    return T;
  // A conversion stays, since it decides how its operand may be written.
  const bool Converts = T->isIn({Op::Convert, Op::Truth});
  if (!Converts && (Room == 0 || T->isIn({Op::Barrier, Op::Call}))) {
    for (const auto &[Leaf, Part] : Hidden)
      if (Part == T)
        return Leaf;
    // Modulo 64, a leaf's number is its place in the text.
    const unsigned Id =
        FirstId + (64 * Hidden.size()) + (llvm::countr_zero(T->Leaves) % 64);
    return Hidden.emplace_back(Pool.leaf(T->Ty, Id), T).first;
  }
  Room -= Converts ? 0 : 1;
  llvm::SmallVector<Term, 3> Operands = T->Operands;
  for (Term &Operand : llvm::reverse(Operands)) {
    Operand = cut(Operand, &Operand == Operands.begin() ? Room : Room / 2);
    Room -= std::min(Room, Operand->Price.Operators);
  }
  return Pool.withOperands(T, Operands);
}

Term Excerpt::restore(Term T) const {
  return Pool.replace(T, [&](Term Leaf) -> Term {
    for (const auto &[StandIn, Part] : Hidden)
      if (StandIn == Leaf)
        return Part;
    return nullptr;
  });
}

} // namespace fold
