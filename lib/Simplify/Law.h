// A `Law` names one step of a procedure, as a `Rule` names one entry of a
// table. Laws.def lists them, and `nameOf` gives the name that the proofs use.

#ifndef FOLD_SIMPLIFY_LAW_H
#define FOLD_SIMPLIFY_LAW_H

#include "Algebra/EnumSet.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"

namespace fold {

enum class Law : uint8_t {
#define FOLD_LAW(Enumerator, Name) Enumerator,
#include "Simplify/Laws.def"
};

inline constexpr Law AllLaws[] = {
#define FOLD_LAW(Enumerator, Name) Law::Enumerator,
#include "Simplify/Laws.def"
};

using Laws = EnumSet<Law>;
static_assert(std::size(AllLaws) <= 64, "too many laws for an EnumSet");

llvm::StringRef nameOf(Law L);
/// The names of the members of \p Set, in the order of Laws.def.
llvm::SmallVector<llvm::StringRef, 2> namesOf(Laws Set);

} // namespace fold

#endif
